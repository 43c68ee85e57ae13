//! Reads pokes, as people type them and as lists of cheats print them.

use super::{Labels, PlaceError, number};

impl Labels {
    /// Each address and its byte, from `lives=9`, `16514=0,0,0` or `POKE 16514,0: POKE 16600,201`.
    pub fn pokes(&self, text: &str) -> Result<Vec<(u16, u8)>, PlaceError> {
        let mut pokes = Vec::new();
        for poke in text.trim_end_matches([':', ';', ' ']).split([':', ';']) {
            let parts = without_keyword(poke).split_once(['=', ',']);
            let (place, values) = parts.ok_or(PlaceError::NoValue)?;
            pokes.extend(self.poke(place, values)?);
        }
        Ok(pokes)
    }

    /// The same for one `place`, and `values` that have commas or spaces between them.
    pub fn poke(&self, place: &str, values: &str) -> Result<Vec<(u16, u8)>, PlaceError> {
        let (address, size) = self.read(place)?;
        let mut bytes = Vec::new();
        for between_commas in values.split(',') {
            if between_commas.trim().is_empty() {
                return Err(PlaceError::NoValue);
            }
            for value in between_commas.split_whitespace() {
                let byte = number(value).and_then(|word| u8::try_from(word).ok());
                bytes.push(byte.ok_or_else(|| PlaceError::NoByte(value.into()))?);
            }
        }
        let (addresses, given) = (address..=u16::MAX, bytes.len());
        match size {
            Some(size) if given > size.into() => {
                let name = place.trim().into();
                Err(PlaceError::TooMany { name, size, given })
            }
            _ if given > addresses.len() => Err(PlaceError::PastTheEnd),
            _ => Ok(addresses.zip(bytes).collect()),
        }
    }
}

/// A label may itself be called `poke`.
fn without_keyword(poke: &str) -> &str {
    let starts_place = |rest: &str| !rest.trim_start().starts_with(['=', ',', '+']);
    match poke.trim_start().split_once(char::is_whitespace) {
        Some((word, rest)) if word.eq_ignore_ascii_case("poke") && starts_place(rest) => rest,
        _ => poke,
    }
}
