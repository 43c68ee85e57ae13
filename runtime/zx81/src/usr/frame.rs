//! What BASIC has on the machine stack and in the system variables when it calls machine code.

use crate::addresses::{RE_ENTRY, STACK_BC};
use crate::basic::{Basic, Call};
use crate::routines;
use recomp81_basic::code;
use recomp81_basic::syntax::{Binary, CallSite, Role, Statement, Unfinished};
use recomp81_basic::system::{FLAGS, T_ADDR};
use recomp81_sinclair::Hardware;
use recomp81_sinclair::System;
use recomp81_z80::Pair::{HL, SP};

// The places in the ROM at which unfinished work would go on.
const NEXT_OPERAND: u16 = 0x0CF4;
const AFTER_OPTIONAL_NUMBER: u16 = 0x0D2D;
const AFTER_NUMBER: u16 = 0x0D95;
const AFTER_BRACKET: u16 = 0x0FCD;
const AFTER_NAME: u16 = 0x03AB;
const SCANNERS_LAST_LITERAL: u16 = 0x10D2;

/// An operation waits as its priority and its literal, with these bits if it gives and takes numbers.
const GIVES_NUMBER: u8 = 0x80;
const TAKES_NUMBER: u8 = 0x40;
const NUMERIC: u8 = GIVES_NUMBER | TAKES_NUMBER;
const USR_LITERAL: u8 = 0x29;
const WAITING_USR: u16 = u16::from_be_bytes([16, USR_LITERAL | NUMERIC]);
/// Priority 0 starts an expression, and ends it.
const START_IN_BRACKETS: u16 = 0x00D8;
const NO_OPERATOR: u16 = 0x00C3;

/// Makes all ready for `call`, but for the main registers.
pub(super) fn lay(zx: &mut Basic, call: &Call) {
    if !zx.is_in_call() {
        zx.hw.cpu.set_pair(SP, zx.line_stack());
    }
    let point = &call.suspension.point;
    let in_line = call.site_in_line();
    let in_line =
        in_line.map(|(line, ordinal)| (line.address, ordinal, zx.tree_of(line, point.site)));
    let mut site = None;
    if let Some((address, ordinal, parsed)) = &in_line {
        site = parsed.calls.get(usize::from(*ordinal));
        zx.point_past_usr(*address, *ordinal, parsed);
        if site.is_some_and(|site| site.keyword == code::LET) {
            zx.set_last_value_numeric(matches!(parsed.tree.statement, Statement::Let(..)));
            routines::describe_destination(zx, *address, parsed, point.assigning.as_ref());
        }
    }
    lay_statement(zx, site.unwrap_or(&CallSite::default()));
    zx.set_last_value_numeric(true);
    let shadow = std::mem::replace(&mut zx.hw.cpu.shadows[HL as usize], SCANNERS_LAST_LITERAL);
    push_all(zx, &[WAITING_USR, shadow, RE_ENTRY, STACK_BC]);
}

fn lay_statement(zx: &mut Basic, site: &CallSite) {
    use Role::*;
    use code::{FOR, LET, LIST, LLIST, LOAD, LPRINT, PRINT, RAND, RUN, SAVE};
    let flags = u16::from_be_bytes([zx.hw.memory.byte(FLAGS), 0]);
    let words: &[u16] = match (site.keyword, site.role) {
        (LET, _) => &[flags, 0x0D73, 2],
        (RAND | RUN | LIST | LLIST, _) => &[NEXT_OPERAND, AFTER_OPTIONAL_NUMBER, AFTER_NUMBER, 3],
        (PRINT | LPRINT, First) => &[0x0AE3, AFTER_NUMBER, 0],
        (PRINT | LPRINT, Second) => &[0x0AEC, AFTER_NUMBER, 0],
        (PRINT | LPRINT, Tab) => &[0x0B02, AFTER_NUMBER, 0],
        (PRINT | LPRINT, _) => &[0x0B34, 0],
        (FOR, Step) => &[0x0DC1, AFTER_NUMBER, 0],
        (SAVE, _) => &[0x02F9, AFTER_NAME, 0],
        (LOAD, _) => &[0x0343, AFTER_NAME, 0],
        _ => &[NEXT_OPERAND, AFTER_NUMBER, 6],
    };
    push_all(zx, words);
    if let Some(address) = place_in_syntax(site) {
        zx.hw.memory.set_word(T_ADDR, address);
    }
    for &unfinished in &site.unfinished {
        match unfinished {
            Unfinished::Bracket => push_all(zx, &[AFTER_BRACKET, START_IN_BRACKETS]),
            Unfinished::Prefix { code, priority } => {
                zx.push(u16::from_be_bytes([priority, waiting_prefix(code)]));
            }
            Unfinished::Operator {
                operator,
                priority,
                follows_text,
            } => zx.push(waiting_operator(operator, priority, follows_text)),
        }
    }
    zx.push(site.following.map_or(NO_OPERATOR, |(operator, priority)| {
        waiting_operator(operator, priority, false)
    }));
}

fn push_all(zx: &mut Basic, words: &[u16]) {
    words.iter().for_each(|&word| zx.push(word));
}

/// Whether a jump to RE-ENTRY ends the call. Otherwise HL' points to literals of the code's own.
pub(super) fn is_returning_to_basic(hw: &Hardware) -> bool {
    is_frame_on_top(hw) || !hw.memory.runs_code_at(hw.cpu.shadows[HL as usize])
}

fn is_frame_on_top(hw: &Hardware) -> bool {
    hw.memory.word(hw.cpu.pair(SP).wrapping_add(2)) == WAITING_USR
}

/// Undoes [`lay`]. False if there is no such frame, as in a state from release 0.1, and so CH_ADD was not set.
pub(super) fn lift(zx: &mut Basic) -> bool {
    zx.set_last_value_numeric(true);
    let was_laid =
        is_frame_on_top(&zx.hw) || zx.hw.cpu.shadows[HL as usize] == SCANNERS_LAST_LITERAL;
    if is_frame_on_top(&zx.hw) {
        zx.hw.cpu.shadows[HL as usize] = zx.hw.pop();
    }
    was_laid
}

/// T_ADDR: how far the machine is through its description of the statement.
fn place_in_syntax(site: &CallSite) -> Option<u16> {
    let later = match site.role {
        Role::Second => 2,
        Role::Step => 3,
        _ => 0,
    };
    Some(match site.keyword {
        code::LET => 0x0C4B,
        code::GOTO => 0x0C4C,
        code::IF => 0x0C50,
        code::GOSUB => 0x0C55,
        code::FOR => 0x0C61 + later,
        code::PRINT => 0x0C6B,
        code::INPUT => 0x0C6E,
        code::DIM => 0x0C72,
        code::RUN => 0x0C7B,
        code::LIST => 0x0C7E,
        code::POKE => 0x0C81 + later,
        code::RAND => 0x0C87,
        code::LOAD => 0x0C8A,
        code::SAVE => 0x0C8D,
        code::PLOT => 0x0C99 + later,
        code::UNPLOT => 0x0C9F + later,
        code::PAUSE => 0x0CA8,
        code::LPRINT => 0x0CB5,
        code::LLIST => 0x0CB8,
        _ => return None,
    })
}

fn waiting_prefix(prefix: u8) -> u8 {
    const NEGATE_LITERAL: u8 = 0x18;
    // The functions' literals follow that one, in the order of their keywords.
    let literal = NEGATE_LITERAL + prefix.saturating_sub(code::CODE - 1);
    match prefix {
        code::CODE | code::VAL | code::LEN => literal | GIVES_NUMBER,
        code::STR | code::CHR => literal | TAKES_NUMBER,
        _ => literal | NUMERIC,
    }
}

fn waiting_operator(operator: Binary, priority: u8, follows_text: bool) -> u16 {
    const FOR_TEXTS: u8 = 8;
    let literal = routines::byte_of(operator);
    let byte = match operator {
        _ if !follows_text => literal | NUMERIC,
        Binary::And => (literal + FOR_TEXTS) | TAKES_NUMBER,
        Binary::Add => literal + FOR_TEXTS,
        _ => (literal + FOR_TEXTS) | GIVES_NUMBER,
    };
    u16::from_be_bytes([priority, byte])
}
