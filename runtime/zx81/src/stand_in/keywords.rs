//! The table of the keywords' spellings, in which the last character of each is inverse.

use recomp81_basic::code::{self, INVERSE, PI, QUOTE_IMAGE, RND};

/// It starts with what stands for a code that is no keyword.
pub fn codes() -> impl Iterator<Item = u8> {
    spellings().flat_map(|spelling| {
        let is_last = move |index| index + 1 == spelling.len();
        let codes = spelling.chars().filter_map(code::from_char).enumerate();
        codes.map(move |(index, code)| if is_last(index) { code | INVERSE } else { code })
    })
}

pub fn spellings() -> impl Iterator<Item = &'static str> {
    let keywords = [0].into_iter().chain(QUOTE_IMAGE..=u8::MAX).chain(RND..=PI);
    keywords.map(|code| match code {
        QUOTE_IMAGE => "\"\"",
        _ => code::keyword(code).unwrap_or("?"),
    })
}
