//! A build of today's program, given a state of an earlier one, runs the earlier one.

use crate::games::{count, sum};
use crate::{Game, play};
use recomp81::Program;
use recomp81_basic::{tape::Tape, text::tokens};
use recomp81_elf::{Elf, FRAME, Ram};
use recomp81_player::DataFolder;
use recomp81_session::states::{States, Version};
use recomp81_zx81::Input;
use recomp81_zx81::Machine as _;
use recomp81_zx81::{CLOCK_HZ, Deck, Setup, Zx81};
use serde::{Serialize, de::DeserializeOwned};
use std::{fs, rc::Rc, sync::mpsc};

/// What `game` finds after an earlier `program` has saved `state`.
fn found<State: Serialize + DeserializeOwned, T>(
    game: &Game<T>,
    program: &[u8],
    state: State,
) -> State {
    let data = tempfile::tempdir().unwrap();
    let earlier = States::new(Rc::new(DataFolder::under(data.path(), game.title)), program);
    earlier.save(Version::Current, &state).unwrap();
    let (version, state) = game.states(&data).load().unwrap();
    assert_eq!(version, Version::Earlier);
    state
}

/// edited/sum.bas as it was when it had `then` in place of `now`.
fn earlier_sum(now: &str, then: &str) -> Tape {
    let (folder, listing) = (tempfile::tempdir().unwrap(), include_str!("edited/sum.bas"));
    let path = folder.path().join("sum.bas");
    fs::write(&path, listing.replace(now, then)).unwrap();
    Program::open(path).unwrap().tape().unwrap().clone()
}

struct Recorder(mpsc::Sender<Tape>);

impl Deck for Recorder {
    fn save(&mut self, _: &str, image: &[u8]) {
        self.0.send(Tape::from_bytes(image).unwrap()).unwrap();
    }

    fn load(&mut self, _: &str, _: usize) -> Option<Tape> {
        None
    }
}

#[test]
fn old_lines_and_old_machine_code_run_and_are_saved_and_the_new_come_back() {
    for (now, then, result) in [
        ("S+I", "S-I", "-5010 9/70"),
        ("TO 100", "TO 200", "20140 9/70"),
        ("S+2*USR", "S+3*USR", "5110 9/70"),
        ("40 NEXT", "35 LET S=S+1\n40 NEXT", "5190 9/70"),
        ("50 GOSUB 80\n", "", "5050 9/70"),
        ("70 STOP", "75 STOP", "5090 9/75"),
        (r"\14\00\C9", r"\15\00\C9", "5092 9/70"),
        (r"\14\00\C9", r"\14\00\03\03\C9", "5094 9/70"),
    ] {
        let tape = earlier_sum(now, then);
        // In the FOR loop, and in the USR or after the end.
        for time in [CLOCK_HZ / 2, 6 * CLOCK_HZ] {
            let mut earlier = Zx81::load(&tape, Setup::default(), None).unwrap();
            earlier.run_until(time);
            assert_eq!(
                earlier.is_in_machine_code(),
                time > CLOCK_HZ && !then.is_empty()
            );
            let state = found(&sum::GAME, tape.bytes(), earlier.snapshot());
            for mut zx in sum::GAME.machines() {
                let start = zx.snapshot();
                zx.restore(&state).unwrap();
                assert_eq!(play(&mut zx, &[]), result, "{then}");

                let (sender, saved) = mpsc::channel();
                zx.connect_deck(Recorder(sender));
                zx.send(zx.now(), Input::Line(tokens("SAVE \"A\"").unwrap()))
                    .unwrap();
                play(&mut zx, &[]);
                assert_eq!(saved.try_recv().unwrap().program(), tape.program());

                // As when the load is rewound.
                zx.restore(&start).unwrap();
                assert_eq!(play(&mut zx, &[]), "5090 9/70", "{then}");
            }
        }
    }
}

#[test]
fn only_the_entries_that_lead_to_changed_code_are_interpreted() {
    // The loops are entries of their own, which the count before them does not guard.
    let tape = earlier_sum(r"\1E\02", r"\1E\03");
    let state = Zx81::load(&tape, Setup::default(), None)
        .unwrap()
        .snapshot();
    let [mut zx, _] = sum::GAME.machines();
    zx.restore(&state).unwrap();
    play(&mut zx, &[]);
    let usage = zx.usage();
    assert!((1..usage.machine_code / 100).contains(&usage.interpreted_machine_code));
}

/// edited/count.hex counts down, and then shows the operand of the LDI at address 8.
#[test]
fn an_elfs_old_code_runs_in_its_old_ram_and_the_new_comes_back() {
    let mut image = count::GAME.bytes.to_vec();
    image[9] = 0x17;
    let setup = recomp81_elf::Setup {
        ram: Ram::B256,
        ..Default::default()
    };
    let mut earlier = Elf::load(&image, setup, None).unwrap();
    earlier.run_until(FRAME);
    assert!(!earlier.registers().q);
    let earlier = found(&count::GAME, &image, earlier.snapshot());
    for mut elf in count::GAME.machines() {
        let start = elf.snapshot();
        for (state, ending) in [(&earlier, (0x17, 0x100)), (&start, (0x42, 0x1_0000))] {
            elf.restore(state).unwrap();
            elf.run_until(60 * FRAME);
            assert_eq!((elf.digits(), elf.ram().len()), ending);
        }
    }
}
