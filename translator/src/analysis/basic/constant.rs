//! The values that expressions are expected to have, in the machine's own arithmetic.
//!
//! Small programs save memory by writing `VAL "100"`, `CODE "A"` or `NOT PI` for a number, and by
//! keeping one in a variable. These values only guide the translation: a wrong one costs speed.

use recomp81_basic::cost::Meter;
use recomp81_basic::number::Number;
use recomp81_basic::syntax::{self, Measure, Numeric, NumericPlace, Statement, Textual};
use recomp81_basic::tape::Tape;
use recomp81_zx81::{Setup, Start, Zx81, ram_to_load};
use std::collections::HashMap;

/// What is known of a program's variables. The default knows nothing.
#[derive(Default)]
pub struct Constants {
    /// Each variable that the program assigns to, and its value if that is always the same.
    assigned: HashMap<String, Option<Number>>,
    /// A machine that holds the variables saved on the tape.
    loaded: Option<Box<Zx81>>,
}

impl Constants {
    pub fn of(tape: &Tape) -> Self {
        let setup = Setup {
            ram: ram_to_load(tape),
            start: Some(Start::Line(0)),
            ..Setup::default()
        };
        let loaded = (!tape.variables().is_empty())
            .then(|| Zx81::load(tape, setup, None).ok())
            .flatten();
        let mut constants = Self {
            assigned: HashMap::new(),
            loaded,
        };
        constants.note_assignments(tape);
        constants
    }

    /// The same without the variables that were set from others, which then changed.
    pub fn settled(tape: &Tape) -> Self {
        const LONGEST_CHAIN: usize = 8;
        let mut constants = Self::of(tape);
        let is_settled = (0..LONGEST_CHAIN).any(|_| !constants.note_assignments(tape));
        if is_settled {
            constants
        } else {
            Self::default()
        }
    }

    /// Says whether any variable has turned out not to be constant.
    fn note_assignments(&mut self, tape: &Tape) -> bool {
        let mut has_changed = false;
        for (line, parsed) in tape.translatable_lines() {
            let (name, value) = match &parsed.tree.statement {
                Statement::Let(NumericPlace::Variable(name), value) => {
                    (name.clone(), self.value(value, line.text))
                }
                Statement::Input(NumericPlace::Variable(name)) => (name.clone(), None),
                Statement::For { variable, .. } => (variable.to_string(), None),
                _ => continue,
            };
            let known = self.assigned.entry(name).or_insert(value);
            has_changed |= known.take_if(|known| Some(*known) != value).is_some();
        }
        has_changed
    }

    /// The value of `expression`, which was parsed from `codes`.
    pub fn value(&self, expression: &Numeric, codes: &[u8]) -> Option<Number> {
        let meter = &mut Meter::default();
        match expression {
            Numeric::Literal(number) => Some(*number),
            Numeric::Pi => Some(Number::PI),
            Numeric::Place(NumericPlace::Variable(name)) => match self.assigned.get(name) {
                Some(value) => *value,
                None => self.loaded.as_ref()?.variable(name),
            },
            Numeric::Unary(function, operand) => {
                function.apply(self.value(operand, codes)?, meter)?.ok()
            }
            Numeric::Binary(operator, left, right) => operator
                .apply(self.value(left, codes)?, self.value(right, codes)?, meter)
                .ok(),
            Numeric::Measure(measure, text) => {
                let Textual::Literal(offsets) = &**text else {
                    return None;
                };
                self.measured(*measure, &codes[offsets.clone()])
            }
            _ => None,
        }
    }

    fn measured(&self, measure: Measure, text: &[u8]) -> Option<Number> {
        match measure {
            Measure::Code => Some(text.first().copied().unwrap_or(0).into()),
            Measure::Len => Some((text.len() as u16).into()),
            Measure::Val => {
                let parsed = syntax::typed_number(text);
                self.value(&parsed.tree, text)
                    .filter(|_| parsed.error.is_none())
            }
        }
    }
}
