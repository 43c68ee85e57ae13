//! INPUT: the statement, and the answer that the host brings later.

use super::interpreter::InSource;
use super::strings::TextTarget;
use super::variables::Name;
use crate::dispatch::{Flow, Stop};
use crate::expression::{Expression, Place};
use crate::load::COMMAND;
use crate::machine::{Activity, Zx81};
use crate::status::Wanted;
use recomp81_basic::code::{self, QUOTE};
use recomp81_basic::cost::Cost;
use recomp81_basic::number::Number;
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

impl Zx81 {
    /// Leaves the machine waiting for [`answer`](Self::answer).
    #[inline(never)]
    pub fn input(&mut self, place: impl Place) -> Flow {
        let destination = place.destination(self)?;
        if self.memory.word(PPC) == COMMAND {
            return Err(Fault::InputAsCommand.into());
        }
        self.activity = Activity::Asking(destination);
        Err(Stop::YIELD)
    }

    /// Answers the waiting INPUT with an expression, or with the characters between a string's
    /// quotes. If the machine's editor would refuse it, the INPUT goes on waiting.
    pub fn answer(&mut self, codes: &[u8]) -> Result<(), SyntaxError> {
        let destination = match self.activity.clone() {
            Activity::Asking(destination) => destination,
            Activity::Prompting => return self.answer_rom(codes),
            _ => return Ok(()),
        };
        let flow = match destination {
            Destination::Text(target) => {
                let (quoted, parsed) = checked_text(codes)?;
                self.evaluate_answer(&quoted, &parsed)
                    .and_then(|text| self.store_text(target, text))
            }
            _ if codes.first() == Some(&code::STOP) => self.redraw().and(Err(Fault::Break.into())),
            Destination::Variable(spelling) => self
                .numeric_answer(codes)?
                .and_then(|value| self.store(Name::new(&spelling), value)),
            Destination::Element(offset) => self
                .numeric_answer(codes)?
                .map(|value| self.memory.set_number(self.variable_address(offset), value)),
        };
        if matches!(self.activity, Activity::Asking(_)) {
            self.activity = Activity::Running;
        }
        self.note(flow);
        Ok(())
    }

    /// Stops the program at the waiting INPUT with report D, whatever kind of answer it wants.
    pub fn stop_input(&mut self) {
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

    fn numeric_answer(&mut self, codes: &[u8]) -> Result<Result<Number, Stop>, SyntaxError> {
        let parsed = checked(syntax::typed_number(codes))?;
        Ok(self.evaluate_answer(codes, &parsed))
    }

    fn evaluate_answer<T, V>(&mut self, codes: &[u8], parsed: &Parsed<T>) -> Result<V, Stop>
    where
        for<'a> InSource<'a, T>: Expression<Value = V>,
    {
        self.redraw()?;
        self.activity = Activity::Running;
        self.charge_for_typed(parsed);
        let source = self.new_text(codes)?;
        self.evaluate_typed(parsed, source)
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
