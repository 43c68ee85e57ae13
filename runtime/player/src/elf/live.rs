//! The Elf II with a person at its keypad.

use super::face::Face;
use super::keypad::Keypad;
use super::run::Run;
#[cfg(feature = "sound")]
use super::speaker::Speaker;
use super::{cycles, seconds};
use crate::error::Fault;
use crate::host::{Launcher, Played};
use crate::output::Results;
use crate::picture::Picture;
use crate::play::{Activity, Cell, Event, Machine, Section};
use recomp81_elf::Machine as _;
use recomp81_elf::{Key, Snapshot};
use std::cell::OnceCell;
use std::time::Duration;

const HELP: &str = "\
0 to 9 and A to F are the hex keys. The Elf keeps the last two as a byte, so type 05 for five.

Enter or Space is IN. Most programs take the byte when IN is pressed.

The two digits and the Q lamp show what the program puts there.";

pub struct Console<'a, 'game> {
    run: &'a mut Run,
    launcher: &'a mut Launcher<'game>,
    keypad: Keypad,
    /// Most frames are like the one before, and are not drawn again.
    face: Face,
    drawn: OnceCell<(Picture, Vec<Vec<Cell>>)>,
    #[cfg(feature = "sound")]
    speaker: Option<Speaker>,
}

impl<'a, 'game> Console<'a, 'game> {
    pub fn new(run: &'a mut Run, launcher: &'a mut Launcher<'game>) -> Self {
        Self {
            face: Face::of(&run.elf),
            run,
            keypad: Keypad::new(launcher.game.controls),
            launcher,
            drawn: OnceCell::new(),
            #[cfg(feature = "sound")]
            speaker: Speaker::open(),
        }
    }

    /// A lamp that `has_blinked` is lit, as a tone makes it look.
    fn look(&mut self, has_blinked: bool) {
        let mut face = Face::of(&self.run.elf);
        face.is_lit |= has_blinked;
        face.keys_down.clone_from(&self.keypad.down);
        if face != self.face {
            (self.face, self.drawn) = (face, OnceCell::new());
        }
    }

    fn drawn(&self) -> &(Picture, Vec<Vec<Cell>>) {
        let draw = || (self.face.picture(), self.face.cells());
        self.drawn.get_or_init(draw)
    }

    fn note_jump(&mut self) {
        self.keypad = Keypad::new(self.launcher.game.controls);
        self.run
            .elf
            .send(self.run.elf.now(), Key::In.going(false))
            .unwrap();
        self.look(false);
    }
}

impl Played for Console<'_, '_> {
    fn results(&self) -> Results {
        self.launcher.results(self.run)
    }
}

impl Machine for Console<'_, '_> {
    type State = Snapshot;

    fn now(&self) -> Duration {
        Duration::from_secs_f64(seconds(self.run.elf.now()))
    }

    fn handle(&mut self, event: Event) {
        self.keypad.handle(event);
    }

    fn advance(&mut self, time: Duration) -> Result<Activity, Fault> {
        let elf = &mut self.run.elf;
        self.keypad.press(elf);
        // A machine that has just been loaded starts to keep them now.
        elf.take_q_changes();
        #[cfg(feature = "sound")]
        let (start, q) = (elf.now(), elf.registers().q);
        self.run.run_until(cycles(time));
        let (changes, now) = (self.run.elf.take_q_changes(), self.run.elf.now());
        #[cfg(feature = "sound")]
        if let Some(speaker) = &mut self.speaker {
            speaker.play(start..now, q, &changes);
        }
        self.look(changes.len() > 1);
        Ok(if now < self.run.time_limit {
            Activity::Running
        } else {
            Activity::Finished
        })
    }

    fn picture(&self) -> Picture {
        self.drawn().0.clone()
    }

    fn cells(&self) -> Vec<Vec<Cell>> {
        self.drawn().1.clone()
    }

    fn caption(&self) -> Option<String> {
        None
    }

    fn help(&self) -> [Section; 2] {
        let machine = Section {
            heading: "The Elf II".into(),
            lines: HELP.lines().map(String::from).collect(),
        };
        let usual = "The keys are 0 to 9, A to F, and Enter for IN.";
        [crate::game_help::help(self.launcher.game, usual), machine]
    }

    fn state(&self) -> Snapshot {
        self.run.elf.snapshot()
    }

    fn restore(&mut self, state: &Snapshot) -> Result<(), String> {
        let restored = self.run.elf.restore(state);
        restored.map_err(|error| error.to_string())?;
        self.note_jump();
        Ok(())
    }

    fn restart(&mut self) -> Result<(), Fault> {
        self.launcher.restart(self.run)?;
        self.note_jump();
        Ok(())
    }

    fn take_notice(&mut self) -> Option<String> {
        None
    }
}
