//! A recording is refused at one of its lines, or replays. Once accepted, it replays the same.

use crate::samples::{children, in_project};
use recomp81::Program;
use recomp81_session::elf::ElfRun;
use recomp81_session::recording::{Recording, Verdict};
use recomp81_session::zx81::Zx81Run;
use recomp81_session::{Config, Error, Game, Mode, Run};
use std::cell::Cell;
use std::fs;
use std::rc::Rc;

const FOLDER: &str = "translator/tests/command/replays";
/// A file may be a day long.
const MOST_SECONDS: u32 = 30;

pub fn samples() -> Vec<Vec<u8>> {
    let mut paths = children("games/teaser/plays");
    paths.push(in_project(FOLDER).join("version-1.replay"));
    let by_hand = "recomp81-replay 1\nmachine zx81\nhz 60\nseed 5\npoke 16507,1\nload nothing\n\
        +0 inkeys none*2,A\n+0 recall {\"values\":{\"A\":[1,2]}}\n+0.1 queued keys shift+P\n+1 type PI\n+1 end\n";
    let files = paths.iter().map(|path| fs::read(path).unwrap());
    files.chain([by_hand.into()]).collect()
}

pub fn replay(bytes: &[u8]) -> bool {
    let text = recomp81_files::text::decode(bytes);
    match run(&text) {
        Ok((_, Some(accepted))) => {
            assert_eq!(run(&accepted).unwrap(), (Verdict::Same, Some(accepted)));
            true
        }
        Ok((_, None)) => true,
        Err(Error::Replay(flaw)) => {
            assert!((1..=text.split(['\n', '\r']).count()).contains(&flaw.line));
            false
        }
        Err(other) => panic!("{other}"),
    }
}

/// The verdict, and the file as it would be accepted.
fn run(text: &str) -> Result<(Verdict, Option<String>), Error> {
    thread_local! {
        static PROGRAMS: [Program; 2] = [in_project(FOLDER).join("sum.bas"), in_project("games/teaser")]
            .map(|path| Program::open(path).unwrap());
    }
    let recording = Recording::read(text)?;
    let is_elf = recording.setting("machine") == Some("elf");
    let config = Config {
        mode: Mode::Headless,
        replay: Some(Rc::new(recording)),
        ..Config::default()
    };
    PROGRAMS.with(|programs| {
        let [tape, image] = programs.each_ref().map(|own| own.content().bytes());
        match is_elf {
            true => finish(ElfRun::load(
                Game::<()>::elf("", image),
                config,
                Default::default(),
            )?),
            false => finish(Zx81Run::load(
                Game::<()>::new("", tape),
                config,
                Default::default(),
            )?),
        }
    })
}

fn finish(mut run: impl Run) -> Result<(Verdict, Option<String>), Error> {
    let seconds = Cell::new(0);
    run.finish(|| seconds.replace(seconds.get() + 1) > MOST_SECONDS)?;
    Ok((run.verdict().unwrap(), run.accepted()))
}
