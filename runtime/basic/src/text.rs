//! A statement as people write it, to and from the codes that the ZX81's keyword keys would give.

use crate::code::{self, KEYWORDS, NEWLINE, NUMBER, QUOTE, QUOTE_IMAGE, SPACE};
use crate::notation::{self, UnknownCharacter};
use std::ops::Range;

/// How other BASICs spell some statements.
const OTHER_SPELLINGS: &[(u8, &str)] = &[
    (code::GOTO, "GO TO"),
    (code::GOSUB, "GO SUB"),
    (code::CONT, "CONTINUE"),
    (code::RAND, "RANDOMIZE"),
    (code::RAND, "RANDOMISE"),
];

/// A code, and the bytes of the text that stand for it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Token {
    pub code: u8,
    pub span: Range<usize>,
}

/// The codes of one statement or expression, without hidden numbers.
///
/// Letter case does not matter. Outside strings and REM, keywords are recognised and spaces dropped.
pub fn tokens(line: &str) -> Result<Vec<u8>, UnknownCharacter> {
    let tokens = located_tokens(line)?;
    Ok(tokens.iter().map(|token| token.code).collect())
}

/// [`tokens`], each with its place in `line`.
pub fn located_tokens(line: &str) -> Result<Vec<Token>, UnknownCharacter> {
    let capitals = line.to_ascii_uppercase();
    let (mut tokens, mut place, mut rest) = (Vec::new(), Place::Statement, capitals.as_str());
    loop {
        rest = place.skip_spaces(rest);
        if rest.is_empty() {
            return Ok(tokens);
        }
        let start = line.len() - rest.len();
        let (code, after) = place
            .split_token(rest)
            .ok_or_else(|| UnknownCharacter::at(line, start))?;
        let span = start..line.len() - after.len();
        tokens.push(Token { code, span });
        (place, rest) = (place.after(code), after);
    }
}

/// A stored line's text as a listing shows it, without hidden numbers or the final NEWLINE.
///
/// A code is written in hex where [`tokens`] would take its usual spelling for something else.
pub fn spell(line_text: &[u8]) -> String {
    let (usual, tokens) = spell_as_usual(line_text);
    let (mut text, mut place, mut end) = (String::new(), Place::Statement, 0);
    for Token { code, span } in tokens {
        text += &usual[end..span.start];
        place.skip_spaces(&usual[end..span.start]);
        if place.split_token(&usual[span.start..]) == Some((code, &usual[span.end..]))
            && (code != SPACE || place.is_literal())
        {
            text += &usual[span.clone()];
        } else {
            text += &format!("\\{code:02X}");
        }
        (place, end) = (place.after(code), span.end);
    }
    text
}

fn spell_as_usual(line_text: &[u8]) -> (String, Vec<Token>) {
    let mut codes = line_text
        .strip_suffix(&[NEWLINE])
        .unwrap_or(line_text)
        .iter();
    let (mut text, mut tokens) = (String::new(), Vec::new());
    let (mut place, mut owes_space) = (Place::Statement, false);
    while let Some(&code) = codes.next() {
        if code == NUMBER && !place.is_literal() {
            codes.nth(4);
            continue;
        }
        let keyword = code::keyword(code).filter(|_| !place.is_literal());
        let (before, after) = keyword.map_or((false, false), |_| code::keyword_spacing(code));
        if owes_space || (before && !text.is_empty()) {
            text.push(' ');
        }
        let start = text.len();
        text += &keyword.map_or_else(|| notation::show(&[code]), String::from);
        let span = start..text.len();
        tokens.push(Token { code, span });
        (place, owes_space) = (place.after(code), after);
    }
    (text, tokens)
}

/// What has just been read, which decides whether letters are a keyword.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Place {
    /// A statement starts here.
    Statement,
    /// An operand starts here.
    Operand,
    /// An operand has ended.
    Operator,
    /// Straight after a letter.
    Name,
    /// Straight after a digit in a name.
    NameDigit,
    String,
    /// Straight after REM, which owns one space.
    RemarkStart,
    Remark,
}

impl Place {
    fn is_literal(self) -> bool {
        matches!(self, Self::String | Self::RemarkStart | Self::Remark)
    }

    fn after(self, code: u8) -> Self {
        match (self, code) {
            (Self::RemarkStart | Self::Remark, _) => Self::Remark,
            (Self::String, QUOTE) => Self::Operator,
            (Self::String, _) | (_, QUOTE) => Self::String,
            (_, code::REM) => Self::RemarkStart,
            (_, code::THEN) => Self::Statement,
            (_, code::A..=code::Z) => Self::Name,
            (Self::Name | Self::NameDigit, _) if code::is_digit(code) => Self::NameDigit,
            (_, code::CLOSE | code::DOLLAR | code::POINT..=code::PI) => Self::Operator,
            _ => Self::Operand,
        }
    }

    /// Passes the spaces that stand for no code. They end a name.
    fn skip_spaces<'a>(&mut self, text: &'a str) -> &'a str {
        let rest = match self {
            Self::String | Self::Remark => text,
            Self::RemarkStart => text.strip_prefix([' ', '\t']).unwrap_or(text),
            _ => text.trim_start(),
        };
        if matches!(self, Self::Name | Self::NameDigit) && rest.len() < text.len() {
            *self = Self::Operator;
        }
        rest
    }

    /// The code written at the start of `text`, and the text after it.
    fn split_token(self, text: &str) -> Option<(u8, &str)> {
        let token = match self {
            Self::String => text.strip_prefix("\"\"").map(|rest| (QUOTE_IMAGE, rest)),
            Self::RemarkStart | Self::Remark => None,
            _ => self.split_keyword(text),
        };
        token.or_else(|| notation::split_character(text))
    }

    fn split_keyword(self, text: &str) -> Option<(u8, &str)> {
        let others = if self == Self::Statement {
            OTHER_SPELLINGS
        } else {
            &[]
        };
        others.iter().chain(KEYWORDS).find_map(|&(code, word)| {
            let rest = text.strip_prefix(word)?;
            self.is_keyword(code, word, rest).then_some((code, rest))
        })
    }

    /// Whether `word`, before `rest`, is the keyword `code` and not a part of a name.
    fn is_keyword(self, code: u8, word: &str, rest: &str) -> bool {
        let is_letter = |character: char| character.is_ascii_alphabetic();
        if !word.starts_with(is_letter) {
            return true;
        }
        let joins_operands = matches!(code, code::OR | code::AND | code::THEN..=code::STEP);
        let starts_a_word = match self {
            Self::Name => false,
            Self::NameDigit => joins_operands && rest.starts_with(char::is_whitespace),
            _ => true,
        };
        let ends_a_word = match rest.chars().next() {
            _ if !word.ends_with(is_letter) => true,
            // LN2 is a name, but no name can stand where GOTO10 or 1TO9 does.
            Some('0'..='9') => {
                self == Self::Statement || (self == Self::Operator && joins_operands)
            }
            next => !next.is_some_and(is_letter),
        };
        starts_a_word && ends_a_word
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The codes of `line`, with keywords in hex.
    fn shown(line: &str) -> String {
        notation::show(&tokens(line).unwrap())
    }

    #[test]
    fn ways_of_typing_a_line_give_the_same_codes() {
        for (usual, other) in [
            ("GOTO 10", "go to 10"),
            ("GOSUB 10", "GOSUB10"),
            ("FOR I=1 TO 9 STEP 2", "for\ti = 1to9step2 "),
            ("IF A1 THEN GOTO 5", "IF A1THEN GO TO5"),
            (r#"PRINT "A\"B%C";"""#, r#"print"a""b%c";"""#),
            (r#"PRINT "\"""#, r#"PRINT """""#),
            ("RAND", "Randomize"),
        ] {
            assert_eq!(tokens(other).unwrap(), tokens(usual).unwrap(), "{other}");
        }
    }

    #[test]
    fn no_keyword_is_found_inside_a_name() {
        for name in ["TOTAL", "AUTO", "LN2", "TO1", "X2PI", "A1TO", "CONTINUE"] {
            assert_eq!(shown(&format!("LET {name}=1")), format!(r"\F1{name}=1"));
        }
    }

    #[test]
    fn strings_and_remarks_are_literal() {
        assert_eq!(shown(r#"VAL "\CF\42 PI""#), r#"\C5"\CF\42 PI""#);
        assert_eq!(shown(r#"REM  TO "" "#), r#"\EA TO "" "#);
    }

    #[test]
    fn tokens_know_their_places() {
        let tokens = located_tokens(r#"GO TO  "£\::"#).unwrap();
        let spans: Vec<_> = tokens.into_iter().map(|token| token.span).collect();
        assert_eq!(spans, [0..5, 7..8, 8..10, 10..13]);
        assert_eq!(located_tokens("PRINT é").unwrap_err().span, 6..8);
    }

    #[test]
    fn spelling_undoes_tokenising() {
        for line in [
            r#"IF A<=RND*2 AND NOT B THEN PRINT AT 1,2;"\E3 \"";CHR$ PI"#,
            r"LET \35I=A\00B",
            r"REM  \7E\76 X",
            r"LET A$=B$( TO 2)",
            "CLS",
        ] {
            assert_eq!(spell(&tokens(line).unwrap()), line);
        }
    }

    #[test]
    fn hidden_numbers_are_not_spelt() {
        let line = [code::GOTO, 29, NUMBER, 129, 0, 0, 0, NEWLINE, NEWLINE];
        assert_eq!(spell(&line), "GOTO 1");
    }
}
