//! Lists of EQUs, in which a label and a constant look alike.
//!
//! pasmo writes `start EQU 04082H`. sjasmplus's `--sym` and `--exp` write `start: EQU 0x00004082`.

use super::{Cause, Meaning, Scope, Symbol, number};

pub fn read(line: &str) -> Result<Option<Symbol>, Cause> {
    const EXPECTED: Cause = "expected a name, EQU and a number, such as `start EQU 04082H`";
    let line = line.split_once(';').map_or(line, |(code, _)| code);
    let words = Vec::from_iter(line.split_whitespace().take(4));
    let [name, equ, value] = words[..] else {
        return Err(EXPECTED);
    };
    let name = name.strip_suffix(':').unwrap_or(name);
    if name.is_empty() || !equ.eq_ignore_ascii_case("equ") {
        return Err(EXPECTED);
    }
    let value = self::value(value).ok_or("expected a number such as 04082H or 0x00004082")?;
    let scope = match name.contains('.') {
        true => Scope::Local,
        false => Scope::Global,
    };
    Ok(Symbol::new(name, value, Meaning::AddressOrConstant, scope))
}

fn value(text: &str) -> Option<u64> {
    let prefixes = ["0x", "0X", "$", "#"];
    let prefixed = prefixes.iter().find_map(|prefix| text.strip_prefix(prefix));
    match prefixed.or(text.strip_suffix(['H', 'h'])) {
        Some(digits) => number(digits, 16),
        // This is pasmo's hex, cut off before its H.
        None if text.starts_with('0') && text != "0" => None,
        None => number(text, 10),
    }
}
