//! States go on in later builds of their games, translated and interpreted.

mod edited;
mod kept;
mod loose;
mod released;
mod replayed;
mod sound;

use recomp81_basic::{notation, tape::Tape};
use recomp81_elf::Elf;
use recomp81_player::DataFolder;
use recomp81_session::states::States;
use recomp81_zx81::Input;
use recomp81_zx81::Machine as _;
use recomp81_zx81::{CLOCK_HZ, Setup, Status, Zx81};
use std::path::Path;
use std::rc::Rc;

#[expect(dead_code, reason = "each game's `main` is for its binary")]
mod games {
    include!(concat!(env!("OUT_DIR"), "/index.rs"));
}

/// A program as it is today.
struct Game<Translation: 'static> {
    title: &'static str,
    bytes: &'static [u8],
    translation: &'static Translation,
}

impl<Translation> Game<Translation> {
    fn states(&self, data_folder: impl AsRef<Path>) -> States {
        let storage = DataFolder::under(data_folder.as_ref(), self.title);
        States::new(Rc::new(storage), self.bytes)
    }
}

impl Game<recomp81_zx81::Translation> {
    /// Translated, and interpreted.
    fn machines(&self) -> [Box<Zx81>; 2] {
        let tape = Tape::from_bytes(self.bytes).unwrap();
        [Some(self.translation), None]
            .map(|native| Zx81::load(&tape, Setup::default(), native).unwrap())
    }
}

impl Game<recomp81_elf::Translation> {
    /// Translated, and interpreted.
    fn machines(&self) -> [Box<Elf>; 2] {
        let load = |native| Elf::load(self.bytes, Default::default(), native).unwrap();
        [Some(self.translation), None].map(load)
    }
}

/// Runs for up to five minutes, answering each INPUT. Gives the screen, and then any report.
fn play(zx: &mut Zx81, answers: &[&str]) -> String {
    let (end, mut answers) = (zx.now() + 300 * CLOCK_HZ, answers.iter());
    let mut status = zx.run_until(end);
    while let (Status::Input(_), Some(answer)) = (status, answers.next()) {
        zx.send(zx.now(), Input::Line(notation::characters(answer).unwrap()))
            .unwrap();
        status = zx.run_until(end);
    }
    let rows = Vec::from_iter(zx.screen().iter().map(|row| notation::show(row)));
    let screen = rows.join("\n").trim().to_owned();
    match status {
        Status::Report(report) => format!("{screen} {report}"),
        _ => screen,
    }
}
