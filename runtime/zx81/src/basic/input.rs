//! INPUT: the statement, and the answer that the host brings later.

use super::interpreter::InSource;
use super::remainder::{Cut, Returned};
use super::strings::{Text, TextTarget};
use super::variables::Name;
use crate::dispatch::{Flow, Outcome, Stop};
use crate::expression::{Expression, Place};
use crate::load::COMMAND;
use crate::machine::{Activity, Zx81};
use crate::machine_code::Caller;
use crate::status::Wanted;
use recomp81_basic::code::{self, QUOTE};
use recomp81_basic::cost::Cost;
use recomp81_basic::report::Fault;
use recomp81_basic::syntax::{self, Parsed, SyntaxError, Textual};
use recomp81_basic::system::{DF_SZ, PPC};

/// Where an answer goes.
#[derive(Clone, Debug)]
pub enum Destination {
    Variable(String),
    /// By its offset from VARS.
    Element(u16),
    Text(TextTarget),
}

impl Destination {
    pub(crate) fn variable(name: Name) -> Self {
        Self::Variable(name.spelling.into())
    }

    pub(crate) fn element(zx: &Zx81, address: u16) -> Self {
        Self::Element(zx.variable_offset(address))
    }

    pub(crate) fn wants(&self) -> Wanted {
        if matches!(self, Self::Text(_)) {
            Wanted::Text
        } else {
            Wanted::Number
        }
    }
}

/// What has been typed for an INPUT, with its quotes if it is a string.
#[derive(Clone, Debug)]
pub(crate) struct Answer {
    pub codes: Vec<u8>,
    pub destination: Destination,
}

impl Zx81 {
    /// Leaves the machine waiting for [`answer`](Self::answer).
    #[inline(never)]
    pub fn input(&mut self, place: impl Place) -> Flow {
        let destination = place.destination(self)?;
        if self.memory.word(PPC) == COMMAND {
            return Err(Fault::InputAsCommand.into());
        }
        self.activity = Activity::Asking(destination);
        Err(Stop::Yield)
    }

    /// Answers the waiting INPUT with an expression, or with the characters between a string's
    /// quotes. If the machine's editor would refuse it, the INPUT goes on waiting.
    pub(crate) fn answer(&mut self, codes: &[u8]) -> Result<(), SyntaxError> {
        let destination = match self.activity.clone() {
            Activity::Asking(destination) => destination,
            Activity::Prompting => return self.answer_rom(codes),
            _ => return Ok(()),
        };
        let (codes, time) = match destination.wants() {
            Wanted::Number if codes.first() == Some(&code::STOP) => {
                self.activity = Activity::Running;
                let flow = self.redraw().and(Err(Fault::Break.into()));
                self.note(flow);
                return Ok(());
            }
            Wanted::Number => (
                codes.to_vec(),
                checked(syntax::typed_number(codes))?.time_if_typed(),
            ),
            Wanted::Text => {
                checked_text(codes).map(|(quoted, parsed)| (quoted, parsed.time_if_typed()))?
            }
        };
        self.activity = Activity::Running;
        let answer = Answer { codes, destination };
        let flow = self.redraw().and_then(|()| {
            self.meter.work += time;
            let codes = self.new_text(&answer.codes)?;
            self.store_answer(&answer, codes, None)
        });
        let flow = self.call_if_asked(flow, Caller::Answer(answer));
        self.note(flow);
        Ok(())
    }

    pub(crate) fn resume_answer(&mut self, answer: &Answer, returned: Returned) -> Flow {
        let codes = self.scratch_text(&answer.codes)?;
        self.store_answer(answer, codes, Some(returned))
    }

    fn store_answer(&mut self, answer: &Answer, codes: Text, returned: Option<Returned>) -> Flow {
        let number = |zx: &mut Self, returned| {
            zx.evaluate_answer(&syntax::typed_number(&answer.codes), codes, returned)
        };
        match answer.destination {
            Destination::Variable(ref spelling) => {
                let value = number(self, returned)?;
                self.store(Name::new(spelling), value)
            }
            Destination::Element(offset) => {
                let value = number(self, returned)?;
                self.memory.set_number(self.variable_address(offset), value);
                Ok(())
            }
            Destination::Text(target) => {
                let parsed = syntax::typed_text(&answer.codes);
                let value = self.evaluate_answer(&parsed, codes, returned)?;
                self.store_text(target, value)
            }
        }
    }

    fn evaluate_answer<T: Clone + Cut, V>(
        &mut self,
        parsed: &Parsed<T>,
        codes: Text,
        returned: Option<Returned>,
    ) -> Outcome<V>
    where
        for<'a> InSource<'a, T>: Expression<Value = V>,
    {
        let remainder = InSource::new(parsed, &parsed.tree, codes).after(self, returned);
        self.clear_calculator();
        remainder?.evaluate(self)
    }

    /// Stops the program at the waiting INPUT with report D, whatever kind of answer it wants.
    pub(crate) fn stop_input(&mut self) {
        if matches!(self.activity, Activity::Prompting) {
            self.stop_input_on_rom();
        } else if matches!(self.activity, Activity::Asking(_)) {
            self.activity = Activity::Running;
            self.note(Err(Fault::Break.into()));
        }
    }

    /// The ROM's editor would only mark a faulty answer, so it is checked here first.
    fn answer_rom(&mut self, codes: &[u8]) -> Result<(), SyntaxError> {
        match self.wanted_by_rom() {
            Wanted::Text => checked_text(codes).map(drop)?,
            Wanted::Number if codes.first() == Some(&code::STOP) => {}
            Wanted::Number => checked(syntax::typed_number(codes)).map(drop)?,
        }
        self.type_on_rom(codes.to_vec());
        Ok(())
    }

    /// The editor clears the lower screen to show the answer, and again to remove it.
    fn redraw(&mut self) -> Flow {
        const LOWER_ROWS: u8 = 2;
        self.meter.charge(Cost::Input);
        self.workspace.clear();
        let (position, rows) = (
            self.position(),
            self.memory.byte(DF_SZ).clamp(LOWER_ROWS, 24),
        );
        for rows in [rows, rows - 1, rows, rows - 1] {
            self.clear_bottom_rows(rows)?;
        }
        self.memory.set_byte(DF_SZ, LOWER_ROWS);
        self.want_leading_space(true);
        self.locate(position)
    }
}

fn checked<T>(mut parsed: Parsed<T>) -> Result<Parsed<T>, SyntaxError> {
    parsed.error.take().map_or(Ok(parsed), Err)
}

/// An answer between its quotes, and what that says.
fn checked_text(codes: &[u8]) -> Result<(Vec<u8>, Parsed<Textual>), SyntaxError> {
    let quoted = [&[QUOTE], codes, &[QUOTE]].concat();
    let unquote = |error: SyntaxError| SyntaxError {
        offset: error.offset.saturating_sub(1).min(codes.len()),
        ..error
    };
    let parsed = checked(syntax::typed_text(&quoted)).map_err(unquote)?;
    Ok((quoted, parsed))
}
