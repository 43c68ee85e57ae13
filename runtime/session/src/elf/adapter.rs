//! The Elf II with a person at its keypad.

use super::face::Face;
use super::keypad::Keypad;
use super::panel;
use super::run::ElfRun;
use super::time::{cycles, seconds};
use crate::adapter::{Activity, Adapter};
use crate::error::Error;
use crate::game::{Game, Launcher};
use crate::help::{Section, of_game};
use crate::input::{Event, Key};
use crate::picture::Picture;
use crate::recording::{Mark, Progress};
use crate::run::{Results, Run};
use crate::sound::SharedListener;
use crate::view::Cell;
use recomp81_elf::{Machine, Snapshot};
use recomp81_engine::Audible;
use recomp81_engine::hooks::Kept;
use std::cell::OnceCell;
use std::time::Duration;

const HELP: &str = "\
0 to 9 and A to F are the hex keys. The Elf keeps the last two as a byte, so type 05 for five.

Enter or Space is IN. Most programs take the byte when IN is pressed. In a window you can also click the keys.

The two digits and the Q lamp show what the program puts there.";

const USUAL_CONTROLS: &str = "The keys are 0 to 9, A to F, and Enter for IN.";

pub struct ElfAdapter {
    run: ElfRun,
    keypad: Keypad,
    game_help: Section,
    /// Most frames are like the one before, and are not drawn again.
    face: Face,
    drawn: OnceCell<(Picture, Vec<Vec<Cell>>)>,
}

impl ElfAdapter {
    pub fn new(run: ElfRun, game: Game<impl Launcher>) -> Self {
        Self {
            face: Face::of(run.machine()),
            run,
            keypad: Keypad::new(game.bindings()),
            game_help: Self::game_help(game),
            drawn: OnceCell::new(),
        }
    }

    /// What the help says of `game`.
    pub fn game_help(game: Game<impl Launcher>) -> Section {
        of_game(game, Some(USUAL_CONTROLS))
    }

    /// A lamp that `has_blinked` is lit, as a tone makes it look.
    fn look(&mut self, has_blinked: bool) {
        let mut face = Face::of(self.run.machine());
        face.is_lit |= has_blinked;
        face.keys_down = self.keypad.keys_down().to_vec();
        if face != self.face {
            (self.face, self.drawn) = (face, OnceCell::new());
        }
    }

    fn drawn(&self) -> &(Picture, Vec<Vec<Cell>>) {
        let draw = || (panel::draw(&self.face), self.face.cells());
        self.drawn.get_or_init(draw)
    }

    fn note_jump(&mut self) {
        self.run.end_replay();
        self.keypad.reset(self.run.machine_mut());
        self.look(false);
    }
}

impl Adapter for ElfAdapter {
    type State = Snapshot;

    fn now(&self) -> Duration {
        Duration::from_secs_f64(seconds(self.run.machine().now()))
    }

    fn handle(&mut self, event: Event) {
        if !self.run.is_replaying() {
            self.keypad.handle(event);
        }
    }

    fn advance(&mut self, time: Duration) -> Result<Activity, Error> {
        let elf = self.run.machine_mut();
        self.keypad.press(elf);
        let q_changes = elf.q_changes();
        let progress = self.run.run_until(cycles(time))?;
        let elf = self.run.machine_mut();
        if progress == Progress::Ended {
            self.keypad.reset(elf);
        }
        let has_blinked = elf.q_changes() > q_changes + 1;
        self.look(has_blinked);
        Ok(if self.run.cannot_go_on() {
            Activity::Finished
        } else {
            Activity::of(progress)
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
        [self.game_help.clone(), machine]
    }

    fn button_in_picture(x: u32, y: u32) -> Option<Key> {
        Some(match panel::key_at(x, y)? {
            recomp81_elf::Key::Hex(digit) => Key::Character(char::from_digit(digit.into(), 16)?),
            recomp81_elf::Key::In => Key::Enter,
        })
    }

    fn listen(&mut self, listener: SharedListener) {
        self.run.listen(listener);
    }

    fn is_sounding(&self) -> bool {
        self.run.machine().is_sounding()
    }

    fn state(&self) -> Snapshot {
        self.run.machine().snapshot()
    }

    fn mark(&mut self) -> Mark {
        self.run.machine_mut().mark()
    }

    fn restore(&mut self, state: &Snapshot, mark: Option<Mark>) -> Result<(), String> {
        let restored = self.run.machine_mut().go_to(state, mark);
        restored.map_err(|error| error.to_string())?;
        self.note_jump();
        Ok(())
    }

    fn restart(&mut self) -> Result<(), Error> {
        self.run.restart()?;
        self.note_jump();
        Ok(())
    }

    fn keeps(&self) -> bool {
        self.run.keeps()
    }

    fn suspend_hooks(state: &mut Snapshot) {
        state.as_mut().suspend();
    }

    fn kept(&self) -> Kept {
        self.run.machine().kept()
    }

    fn recall(&mut self, kept: Kept) {
        self.run.machine_mut().recall(kept);
    }

    fn take_notice(&mut self) -> Option<String> {
        None
    }

    fn results(&self) -> &dyn Results {
        &self.run
    }
}
