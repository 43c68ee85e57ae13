//! The directives that give the rest of a tape: its variables, screen, start and system variables.

use super::entries::Text;
use super::markup::{Markup, bytes};
use super::sections::{Screen, Sections, Value, offset, system_variables};
use crate::formats::diagnostic::Diagnostic;
use crate::formats::image::{COLUMNS, ROWS, SLOW_MODE};
use recomp81_basic::notation;
use recomp81_basic::system::{CDFLAG, D_FILE, DF_CC, PROGRAM};
use recomp81_zx81::Ram;

pub const EXPECTED_HEX: &str = "expected bytes in hex, with spaces between them";
const RAM_SIZE: &str = "#!ram";
const VARIABLES: &str = "#!basic-vars";

/// A directive's name, and what follows the sign or space after it.
pub fn split(entry: &Text) -> (&str, &str) {
    entry
        .text
        .split_once(['=', ':', ' ', '\t'])
        .unwrap_or((&entry.text, ""))
}

/// Obeys a directive, and says whether it is a known one.
pub fn apply(entry: &Text, markup: &Markup, sections: &mut Sections) -> Result<bool, Diagnostic> {
    let (name, rest) = split(entry);
    let fault = |cause: &str| entry.whole_fault(cause);
    let hex = || bytes(rest, 16).ok_or_else(|| fault(EXPECTED_HEX));
    let value = rest.trim();
    match name {
        RAM_SIZE => drop(value.parse::<Ram>().map_err(|cause| fault(&cause))?),
        "#AUTOSTART" if value == "0" => sections.start = None,
        "#!basic-start" | "#AUTOSTART" => {
            sections.start = Some(value.parse().map_err(|_| fault("expected a line number"))?);
        }
        VARIABLES => {
            let list = decimal_list(value).ok_or_else(|| fault("expected bytes, as in [1,2,3]"))?;
            sections.variables.extend(list);
        }
        "#!no-end-marker" => sections.has_end_marker = false,
        "#!dfile-collapsed" => sections.is_collapsed = true,
        "#!dfile-bytes" | "#D_FILE" => match &mut sections.screen {
            Screen::Bytes(display) => display.extend(hex()?),
            screen => *screen = Screen::Bytes(hex()?),
        },
        "#!dfile" => {
            let row = markup.literal(&markup.rewrite(entry, rest)?)?;
            match &mut sections.screen {
                Screen::Rows(rows) if rows.len() < ROWS && row.len() <= COLUMNS => rows.push(row),
                _ => return Err(fault("the screen has only 24 rows of 32 characters")),
            }
        }
        "#!system-vars" => sections.system.push(system_variable(value).map_err(fault)?),
        "#SYSVARS" => {
            let all = hex()?;
            let all = all
                .get(..offset(PROGRAM))
                .ok_or_else(|| fault("expected 116 bytes"))?;
            // Those that point into the tape are worked out afresh.
            let kept = system_variables().filter(|(name, ..)| {
                !["D_FILE", "DF_CC", "VARS", "E_LINE", "NXTLIN"].contains(name)
            });
            sections.system.extend(kept.map(|(_, address, size)| {
                (
                    address,
                    Value::Bytes(all[offset(address)..][..size].to_vec()),
                )
            }));
            let word = |at: usize| u16::from_le_bytes([all[at], all[at + 1]]);
            let [display, position] = [D_FILE, DF_CC].map(|address| word(offset(address)));
            sections
                .system
                .push((DF_CC, Value::InDisplay(position.wrapping_sub(display))));
        }
        "#FAST" => sections.system.push((
            CDFLAG,
            Value::Bytes(vec![if value == "0" { SLOW_MODE } else { 0 }]),
        )),
        "#VARS" => {
            let help = "write it as a LET or DIM with no line number, and give `--dialect typed`";
            return Err(fault("zx81-decompile's #VARS is not supported").help(help));
        }
        // LOAD never reads the workspace, and the reader has dealt with the others.
        "#WORKSPACE" | "#!dialect" | super::BYTES_DIRECTIVE => {}
        _ => return Ok(false),
    }
    Ok(true)
}

/// The bytes of variables that the directives give.
pub fn variables(entries: &[Text]) -> Vec<u8> {
    let lists = entries.iter().filter_map(|entry| match split(entry) {
        (VARIABLES, list) => decimal_list(list.trim()),
        _ => None,
    });
    lists.flatten().collect()
}

/// The RAM that the last `#!ram` declares. A bad one is reported when it is applied.
pub fn ram(entries: &[Text]) -> Option<Ram> {
    entries.iter().rev().find_map(|entry| match split(entry) {
        (RAM_SIZE, size) => size.trim().parse().ok(),
        _ => None,
    })
}

fn decimal_list(text: &str) -> Option<Vec<u8>> {
    let list = text.strip_prefix('[')?.strip_suffix(']')?;
    list.split_terminator(',')
        .map(|byte| byte.trim().parse().ok())
        .collect()
}

fn system_variable(setting: &str) -> Result<(u16, Value), &'static str> {
    let (name, text) = setting.split_once('=').ok_or("expected NAME=VALUE")?;
    let found = system_variables().find(|(known, ..)| known.eq_ignore_ascii_case(name.trim()));
    let (_, address, size) = found.ok_or("a tape holds no system variable of this name")?;
    let text = text.trim();
    let value = match (text.strip_prefix("D_FILE+"), size) {
        (Some(distance), 2) => distance.parse().ok().map(Value::InDisplay),
        _ if text.starts_with('[') => decimal_list(text)
            .filter(|list| list.len() <= size)
            .map(Value::Bytes),
        (_, 1) => text.parse().ok().map(|byte| Value::Bytes(vec![byte])),
        _ => text
            .parse()
            .ok()
            .map(|word: u16| Value::Bytes(word.to_le_bytes().into())),
    };
    Ok((
        address,
        value.ok_or("expected a number or a list of bytes that fits this variable")?,
    ))
}

/// The directives for all of `sections` but the program.
pub fn write(sections: &Sections) -> String {
    let list = |bytes: &[u8]| format!("{bytes:?}").replace(' ', "");
    let mut lines = Vec::from_iter(sections.start.map(|line| format!("basic-start={line}")));
    lines.extend(
        sections
            .variables
            .chunks(COLUMNS)
            .map(|chunk| format!("basic-vars:{}", list(chunk))),
    );
    lines.extend((!sections.has_end_marker).then(|| "no-end-marker".into()));
    lines.extend(sections.is_collapsed.then(|| "dfile-collapsed".into()));
    match &sections.screen {
        Screen::Rows(rows) => lines.extend(rows.iter().map(|row| {
            let text = notation::show(row);
            // Editors trim a space at the end of a line.
            match row.split_last() {
                Some((last, most)) if text.ends_with(' ') => {
                    format!("dfile:{}\\{last:02X}", notation::show(most))
                }
                _ => format!("dfile:{text}"),
            }
        })),
        Screen::Bytes(display) => lines.push(format!("dfile-bytes {}", in_hex(display))),
    }
    for (address, value) in &sections.system {
        let text = match value {
            Value::InDisplay(distance) => format!("D_FILE+{distance}"),
            Value::Bytes(bytes) => match bytes[..] {
                [byte] => byte.to_string(),
                [low, high] => u16::from_le_bytes([low, high]).to_string(),
                _ => list(bytes),
            },
        };
        let named = system_variables().find(|(_, known, _)| known == address);
        lines.extend(named.map(|(name, ..)| format!("system-vars:{name}={text}")));
    }
    String::from_iter(lines.iter().map(|line| format!("#!{line}\n")))
}

pub fn in_hex(bytes: &[u8]) -> String {
    Vec::from_iter(bytes.iter().map(|byte| format!("{byte:02X}"))).join(" ")
}
