//! z88dk's map: `_main = $4082 ; addr, public, , main_c, code_compiler, main.c:4`.
//!
//! After the value come its type, its scope, and where it was defined.

use super::{Cause, Meaning, Scope, Symbol, number};

pub fn read(line: &str) -> Result<Option<Symbol>, Cause> {
    const EXPECTED: Cause = "expected a line of a map, such as `_main = $4082 ; addr, public, …`";
    let (definition, fields) = line.split_once(';').ok_or(EXPECTED)?;
    let (name, value) = definition.split_once('=').ok_or(EXPECTED)?;
    let name = name.trim();
    if name.is_empty() || name.contains(char::is_whitespace) {
        return Err(EXPECTED);
    }
    let digits = value.trim().strip_prefix('$');
    let value = digits.and_then(|digits| number(digits, 16));
    let value = value.ok_or("expected a number such as $4082")?;
    let mut fields = fields.split(',').map(str::trim);
    match fields.next() {
        Some("addr") => {}
        // The linker's `__code_head` and the like are among these.
        Some("const" | "comput" | "undef") => return Ok(None),
        _ => return Err("expected `addr` or `const` after the `;`"),
    }
    let scope = match fields.next() {
        Some("local") if is_compilers_own(name) => return Ok(None),
        Some("local") => Scope::Module,
        Some("public" | "global" | "extern") => Scope::Global,
        _ => return Err("expected `local` or `public` after `addr`"),
    };
    let (name, scope) = match name.strip_prefix('_') {
        _ if name.contains('@') => (name, Scope::Local),
        Some(in_c) if in_c.starts_with(char::is_alphabetic) => (in_c, Scope::C),
        _ => (name, scope),
    };
    Ok(Symbol::new(name, value, Meaning::Address, scope))
}

/// A mark for a line of source, or a numbered label such as sccz80's `i_4` or SDCC's `l_main_00102`.
fn is_compilers_own(name: &str) -> bool {
    let stem = name.trim_end_matches(|c: char| c.is_ascii_digit());
    let digits = name.len() - stem.len();
    name.starts_with("__C_LINE_")
        || name.starts_with("__ASM_LINE_")
        || (stem == "i_" && digits > 0)
        || (stem.starts_with("l_") && stem.ends_with('_') && digits == 5)
}
