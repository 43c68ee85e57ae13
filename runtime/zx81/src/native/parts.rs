//! A game in several parts, each with a translation of its own.

use super::{Native, Translation};
use crate::host::Parts;
use recomp81_basic::tape::{Tape, TapeError};

/// One program on a game's cassette, as generated code states it.
#[derive(Clone, Copy)]
#[must_use]
pub struct Part<'a> {
    name: &'a str,
    /// None for the game's own.
    image: Option<&'a [u8]>,
    translation: Option<&'static Translation>,
}

impl<'a> Part<'a> {
    /// `image` is the contents of a .p file.
    pub const fn new(name: &'a str, image: &'a [u8]) -> Self {
        Self {
            image: Some(image),
            ..Self::own(name)
        }
    }

    /// Gives the name and the place of the program that the game starts with.
    pub const fn own(name: &'a str) -> Self {
        Self {
            name,
            image: None,
            translation: None,
        }
    }

    pub const fn translation(mut self, translation: &'static Translation) -> Self {
        self.translation = Some(translation);
        self
    }

    /// Each of `parts`, with no translation.
    pub fn all_of(parts: &'a Parts) -> Vec<Self> {
        Vec::from_iter((0..parts.len()).map(|index| match index == parts.own() {
            true => Self::own(parts.name(index)),
            false => Self::new(parts.name(index), parts.tape(index).bytes()),
        }))
    }
}

/// A game's parts, and whatever translations they have.
#[derive(Clone, Default)]
pub struct TranslatedParts {
    tapes: Parts,
    translations: Vec<Option<&'static Translation>>,
}

impl TranslatedParts {
    /// `own` is the game's own tape, which comes first unless `parts` gives it a place.
    pub fn read(parts: &[Part], own: &Tape) -> Result<Self, TapeError> {
        let place = parts.iter().position(|part| part.image.is_none());
        let first = place.is_none().then_some(Part::own(""));
        let all = first.iter().chain(parts);
        let read = |part: &Part| {
            let tape = part.image.map_or_else(|| Ok(own.clone()), Tape::from_bytes);
            Ok((part.name.into(), tape?))
        };
        let tapes = all.clone().map(read).collect::<Result<_, _>>()?;
        Ok(Self {
            tapes: Parts::new(tapes, place.unwrap_or_default()),
            translations: all.map(|part| part.translation).collect(),
        })
    }

    pub fn tapes(&self) -> &Parts {
        &self.tapes
    }
}

impl From<Parts> for TranslatedParts {
    fn from(tapes: Parts) -> Self {
        let translations = vec![None; tapes.len()];
        Self {
            tapes,
            translations,
        }
    }
}

impl Native {
    /// A machine that interprets its own program interprets the other parts too.
    pub fn translate_parts(&mut self, parts: &TranslatedParts) {
        if self.translation.is_none() || parts.tapes.is_empty() {
            return;
        }
        let mut all = parts.translations.clone();
        all[parts.tapes.own()] = self.translation;
        let regions = all.iter().map(|part| part.map(|own| own.regions));
        self.basic_mut().connect_parts(regions.collect());
        let layers = all
            .iter()
            .map(|part| part.map_or(&[][..], |own| own.layers));
        self.processor.connect_parts(layers.collect());
    }
}
