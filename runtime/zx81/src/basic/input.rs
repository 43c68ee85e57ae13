//! INPUT: the statement, and the answer that the host brings later.

use super::editor::LOWER_ROWS;
use super::expression::{Expression, Place};
use super::interpreter::InSource;
use super::remainder::{Cut, Returned};
use super::room::depth;
use super::strings::{Text, TextTarget};
use super::variables::Name;
use super::{Activity, Basic, Flow, Outcome, Stop};
use crate::flags::IN_COMMAND;
use crate::status::Wanted;
use crate::typed;
use recomp81_basic::cost::Cost;
use recomp81_basic::report::Fault;
use recomp81_basic::syntax::{self, Parsed, SyntaxError};
use recomp81_basic::system::{DF_SZ, PPC};
use recomp81_sinclair::ROWS;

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

    pub(crate) fn element(zx: &Basic, address: u16) -> Self {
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

impl Basic {
    /// Leaves the machine waiting for an answer.
    #[inline(never)]
    pub fn input(&mut self, place: impl Place) -> Flow {
        let destination = place.destination(self)?;
        if self.hw.memory.word(PPC) == IN_COMMAND {
            return Err(Fault::InputAsCommand.into());
        }
        self.activity = Activity::Asking(destination);
        Err(Stop::Waiting)
    }

    /// Takes the answer to an INPUT, if one is waiting, and gives it with the end of its evaluation.
    pub(crate) fn answer(&mut self, codes: &[u8]) -> Result<Option<(Answer, Flow)>, SyntaxError> {
        let Activity::Asking(destination) = self.activity.clone() else {
            return Ok(None);
        };
        let checked = typed::check_answer(destination.wants(), codes)?;
        self.activity = Activity::Running;
        let (codes, time) = checked.unzip();
        let answer = Answer {
            codes: codes.unwrap_or_default(),
            destination,
        };
        let flow = self.redraw().and_then(|()| {
            self.hw.clock.spend(time.ok_or(Fault::Break)?);
            let codes = self.new_text(&answer.codes)?;
            self.store_answer(&answer, codes, None)
        });
        Ok(Some((answer, flow)))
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
                self.store_element(offset, value);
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
        self.test_room_at(parsed.room.ample.saturating_add(depth::ANY), 0)?;
        let remainder = InSource::new(parsed, &parsed.tree, codes).after(self, returned);
        self.clear_calculator();
        self.val_depth += 1;
        let value = remainder.and_then(|remainder| remainder.evaluate(self));
        self.val_depth -= 1;
        value
    }

    /// Stops the program at the waiting INPUT with report D, whatever kind of answer it wants.
    pub(crate) fn stop_input(&mut self) {
        if matches!(self.activity, Activity::Asking(_)) {
            self.activity = Activity::Running;
            self.note(Err(Fault::Break.into()));
        }
    }

    /// The editor clears the lower screen to show the answer, and again to remove it.
    fn redraw(&mut self) -> Flow {
        self.charge(Cost::Input);
        self.scratch.start_line();
        let (position, rows) = (
            self.position(),
            self.hw.memory.byte(DF_SZ).clamp(LOWER_ROWS, ROWS),
        );
        for rows in [rows, rows - 1, rows, rows - 1] {
            self.clear_bottom_rows(rows)?;
        }
        self.hw.memory.set_byte(DF_SZ, LOWER_ROWS);
        self.want_leading_space(true);
        self.locate(position)
    }
}
