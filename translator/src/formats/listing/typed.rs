//! Types a transcript at a machine, whose commands set variables before the tape is saved.

use super::entries::Text;
use super::markup::Markup;
use crate::formats::diagnostic::Diagnostic;
use crate::formats::image;
use recomp81_basic::tape::Tape;
use recomp81_basic::text;
use recomp81_zx81::Input;
use recomp81_zx81::Machine as _;
use recomp81_zx81::{CLOCK_HZ, Deck, Ram, Setup, Status, Wanted, Zx81};
use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;

/// For all the commands together, on the machine's clock.
const MOST_MINUTES: u64 = 10;
/// A RAMTOP this low keeps the display file collapsed, so that a small tape loads in 1K.
const COLLAPSE_DISPLAY: &str = "POKE 16389,76";

pub enum Step<'a> {
    /// The codes of a numbered line or of a command.
    Type(Vec<u8>),
    /// The text that answers a later INPUT.
    Answer(&'a Text),
}

/// Keeps what was saved last.
#[derive(Clone, Default)]
struct Recorder(Rc<RefCell<Option<Tape>>>);

impl Deck for Recorder {
    fn save(&mut self, _: &str, image: &[u8]) {
        self.0.replace(Tape::from_bytes(image).ok());
    }

    fn load(&mut self, _: &str, room: usize) -> Option<Tape> {
        self.0
            .borrow()
            .clone()
            .filter(|tape| tape.bytes().len() <= room)
    }
}

struct Typist<'a> {
    zx: Box<Zx81>,
    markup: &'a Markup<'a>,
    answers: VecDeque<&'a Text>,
    time_left: u64,
}

/// The tape that the transcript last saves, or else the one that SAVE gives at its end.
pub fn tape(steps: &[(&Text, Step)], markup: &Markup, ram: Ram) -> Result<Tape, Diagnostic> {
    // Typing takes more room than the tape will.
    let setup = Setup {
        ram: ram.max(Ram::K16),
        ..Setup::default()
    };
    let empty = image::of_program(&[]).expect("an empty program fits");
    let mut typist = Typist {
        zx: Zx81::load(&empty, setup, None).expect("an empty program loads"),
        markup,
        answers: VecDeque::new(),
        time_left: MOST_MINUTES * 60 * CLOCK_HZ,
    };
    let recorder = Recorder::default();
    typist.zx.connect_deck(recorder.clone());
    let own = |command| text::tokens(command).expect("a valid command");
    let mut place = &Text::empty_at(0);
    typist.finish(place)?;
    typist.enter(place, &own(COLLAPSE_DISPLAY))?;
    for (entry, step) in steps {
        place = entry;
        match step {
            Step::Type(codes) => typist.enter(place, codes)?,
            Step::Answer(answer) => typist.answers.push_back(answer),
        }
    }
    if recorder.0.borrow().is_none() {
        typist.enter(place, &own("SAVE \"X\""))?;
    }
    let tape = recorder.0.take();
    tape.ok_or_else(|| place.whole_fault("after this line, the machine saves no usable tape"))
}

impl Typist<'_> {
    fn enter(&mut self, place: &Text, codes: &[u8]) -> Result<(), Diagnostic> {
        self.zx
            .send(self.zx.now(), Input::Line(codes.to_vec()))
            .map_err(|cause| place.whole_fault(cause))?;
        self.finish(place)
    }

    /// Runs the machine to its next report.
    fn finish(&mut self, place: &Text) -> Result<(), Diagnostic> {
        let limit = self.zx.now() + self.time_left;
        let cause = loop {
            match self.zx.run_until(limit) {
                Status::Input(wanted) => self.answer(place, wanted)?,
                // The end of the program, STOP and BREAK are no faults.
                Status::Report(report) if report.to_string().starts_with(['0', '9', 'D']) => {
                    self.time_left = limit.saturating_sub(self.zx.now());
                    return Ok(());
                }
                Status::Report(report) => {
                    break format!("this ends with report {report}: {}", report.meaning());
                }
                Status::Stuck(obstacle) => break obstacle.to_string(),
                Status::Running | Status::LineLimit => {
                    break format!(
                        "the commands have not ended after {MOST_MINUTES} minutes of the ZX81's time"
                    );
                }
            }
        };
        Err(place.whole_fault(cause))
    }

    fn answer(&mut self, place: &Text, wanted: Wanted) -> Result<(), Diagnostic> {
        let entry = self.answers.pop_front().ok_or_else(|| {
            let fault = place.whole_fault("this reaches an INPUT, and no answer is left");
            fault.help("give each answer before the command, on a line such as `> 42`")
        })?;
        let answer = &entry.text[1..];
        let answer = self
            .markup
            .rewrite(entry, answer.strip_prefix(' ').unwrap_or(answer))?;
        let codes = match wanted {
            Wanted::Text => self.markup.literal(&answer)?,
            Wanted::Number => {
                text::tokens(&answer.text).map_err(|cause| answer.whole_fault(cause))?
            }
        };
        self.zx
            .send(self.zx.now(), Input::Line(codes.to_vec()))
            .map_err(|cause| answer.whole_fault(cause))
    }
}
