//! A program's labels and constants, as the names by which a person may give a place.

use super::Program;
use crate::formats::Content;
use crate::formats::annotations::Expression;
use recomp81_engine::{Label, Labels};

impl Program {
    /// Its names that stand for addresses or lines, or that may.
    pub(crate) fn labels(&self) -> Vec<Label<'_>> {
        let constants = self.annotations.constants.iter();
        let constants = constants.filter(|own| !matches!(own.definition, Expression::Register(_)));
        let constants = constants.filter_map(|own| {
            let address = u16::try_from(own.value).ok()?;
            Some(Label::constant(&own.name, address.into()))
        });
        let labels = self.annotations.labels.iter().map(|own| Label {
            size: self.annotations.size_of(own),
            ..Label::new(&own.name, own.address.into())
        });
        let lines = self.annotations.line_labels.iter();
        let lines = lines.map(|(name, &number)| Label::line(name, number));
        constants.chain(labels).chain(lines).collect()
    }

    /// The names that a poke may use.
    pub(crate) fn indexed_labels(&self) -> Labels {
        match self.content {
            Content::Zx81 { .. } => recomp81_zx81::labels(&self.labels()),
            Content::Elf { .. } => Labels::new(&self.labels(), &[]),
        }
    }
}
