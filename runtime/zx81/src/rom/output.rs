//! The routines that print and plot.

use super::numbers;
use crate::basic::Text;
use crate::dispatch::Flow;
use crate::display::{Position, ROWS};
use crate::flags::NO_LEADING_SPACE;
use crate::machine::Zx81;
use recomp81_basic::code::{INVERSE, NEWLINE, SPACE, ZERO};
use recomp81_basic::system::{D_FILE, DF_CC, FLAGS, PRBUFF, S_POSN, T_ADDR, VARS};
use recomp81_z80::Bus;
use recomp81_z80::Pair::{BC, DE, HL};
use recomp81_z80::Register::{A, B, C, D, E};

/// PLOT and UNPLOT tell which they are by whether T_ADDR's low byte has come this far.
const UNPLOT_SYNTAX: u8 = 0x9E;
/// The T-states for each character of a string, beyond what PRINT is charged.
const TEXT_STEP: u64 = 31;

pub(super) fn character(zx: &mut Zx81) -> Flow {
    zx.cpu.set_zero(false);
    zx.put(zx.cpu.get(A))
}

pub(super) fn digit(zx: &mut Zx81) -> Flow {
    zx.cpu.set(E, ZERO);
    zx.cpu.set(A, zx.cpu.get(A).wrapping_add(ZERO));
    character(zx)
}

/// A keyword that comes next will have a space before it, even if this is one.
pub(super) fn visible_character(zx: &mut Zx81) -> Flow {
    zx.want_leading_space(true);
    character(zx)
}

/// This has no bearing on the space before a keyword.
pub(super) fn spacing_character(zx: &mut Zx81) -> Flow {
    let was_wanted = !zx.memory.has_bits(FLAGS, NO_LEADING_SPACE);
    character(zx)?;
    zx.want_leading_space(was_wanted && zx.cpu.get(A) != NEWLINE);
    Ok(())
}

/// Leaves the new print position in HL.
pub(super) fn screen_character(zx: &mut Zx81) -> Flow {
    let code = zx.cpu.get(A);
    zx.cpu.set(D, code);
    zx.cpu.set_pair(BC, zx.memory.word(S_POSN));
    zx.put_on_screen(code)?;
    if code == NEWLINE {
        zx.want_leading_space(false);
    }
    zx.cpu.set_pair(HL, zx.memory.word(DF_CC));
    Ok(())
}

pub(super) fn keyword(zx: &mut Zx81) -> Flow {
    zx.put_keyword(zx.cpu.get(A))
}

/// Prints the BC characters at DE, and leaves DE after them.
pub(super) fn text(zx: &mut Zx81) -> Flow {
    let (start, length) = (zx.cpu.pair(DE), zx.cpu.pair(BC));
    zx.meter.work += TEXT_STEP * u64::from(length);
    zx.put_text(Text::in_memory(zx.memory.fold(start), length))?;
    zx.cpu.set_pair(DE, start.wrapping_add(length));
    zx.cpu.set_pair(BC, u16::MAX);
    zx.cpu.set(A, 0);
    zx.cpu.set_zero(true);
    zx.cpu.set_carry(false);
    Ok(())
}

pub(super) fn number(zx: &mut Zx81) -> Flow {
    let number = zx.pop_number();
    zx.put_number(number)
}

/// Prints BC as a report's line number, which is 0 for a command.
pub(super) fn whole_number(zx: &mut Zx81) -> Flow {
    let number = (zx.cpu.pair(BC) as i16).max(0);
    zx.put_line_number(number as u16, None)
}

/// Prints one digit: how many times -BC goes into HL, which keeps the rest. In place of a zero it
/// prints E, unless that is negative.
pub(super) fn leading_digit(zx: &mut Zx81) -> Flow {
    const SUBTRACTION: u64 = 27;
    let (number, unit) = (zx.cpu.pair(HL), zx.cpu.pair(BC).wrapping_neg());
    let count = number.checked_div(unit).unwrap_or(0);
    zx.meter.work += SUBTRACTION * u64::from(count);
    zx.cpu.set_pair(HL, number - count * unit);
    zx.cpu.set(
        A,
        if count == 0 {
            zx.cpu.get(E)
        } else {
            count as u8
        },
    );
    match count {
        0 if (zx.cpu.get(E) as i8).is_negative() => Ok(()),
        0 => visible_character(zx),
        _ => digit(zx),
    }
}

/// Prints the number of the line at HL in four columns, and leaves HL at its second byte.
pub(super) fn line_number(zx: &mut Zx81) -> Flow {
    let first = zx.cpu.pair(HL);
    let second = first.wrapping_add(1);
    zx.cpu.set_pair(HL, second);
    let bytes = [first, second].map(|address| zx.read(address));
    zx.put_line_number(u16::from_be_bytes(bytes), Some(SPACE))
}

/// Prints HL in four columns, for a caller that has pushed DE and HL and jumped here.
pub(super) fn spaced_number(zx: &mut Zx81) -> Flow {
    zx.cpu.set(E, SPACE);
    padded_number(zx)
}

/// The same with the character in E for leading zeros, or with none if its top bit is set.
pub(super) fn padded_number(zx: &mut Zx81) -> Flow {
    let padding = Some(zx.cpu.get(E)).filter(|&code| code < INVERSE);
    zx.put_line_number(zx.cpu.pair(HL), padding)?;
    for pair in [HL, DE] {
        let saved = zx.z80_pop();
        zx.cpu.set_pair(pair, saved);
    }
    Ok(())
}

/// Goes to row B and column C.
pub(super) fn move_to(zx: &mut Zx81) -> Flow {
    let (row, column) = (zx.cpu.get(B), zx.cpu.get(C));
    reposition(zx, |zx| zx.move_to(row, column))
}

/// The same, with both counted as S_POSN counts them.
pub(super) fn locate(zx: &mut Zx81) -> Flow {
    let (row, column) = (zx.cpu.get(B), zx.cpu.get(C));
    reposition(zx, |zx| zx.locate(Position { column, row }))
}

pub(super) fn clear(zx: &mut Zx81) -> Flow {
    zx.cpu.set(B, ROWS);
    clear_rows(zx)
}

/// Clears the last B rows.
pub(super) fn clear_rows(zx: &mut Zx81) -> Flow {
    zx.select_screen();
    reposition(zx, |zx| zx.clear_bottom_rows(zx.cpu.get(B)))?;
    zx.cpu.set_pair(BC, 0);
    Ok(())
}

pub(super) fn scroll(zx: &mut Zx81) -> Flow {
    zx.scroll_screen()?;
    zx.cpu.set_pair(BC, 0);
    zx.cpu.set_pair(HL, zx.memory.word(D_FILE).wrapping_add(1));
    Ok(())
}

/// Sends the first D rows of the screen to the printer.
pub(super) fn copy_rows(zx: &mut Zx81) -> Flow {
    zx.cpu.set_pair(HL, zx.memory.word(D_FILE).wrapping_add(1));
    send_rows(zx)
}

/// Sends the D rows at HL to the printer.
pub(super) fn send_rows(zx: &mut Zx81) -> Flow {
    zx.send_rows(zx.memory.fold(zx.cpu.pair(HL)), zx.cpu.get(D));
    Ok(())
}

pub(super) fn send_buffer(zx: &mut Zx81) -> Flow {
    zx.send_printer_buffer();
    Ok(())
}

pub(super) fn clear_buffer(zx: &mut Zx81) -> Flow {
    zx.clear_printer_buffer();
    zx.cpu.set_pair(HL, PRBUFF);
    zx.cpu.set(B, 0);
    Ok(())
}

pub(super) fn plot_from_stack(zx: &mut Zx81) -> Flow {
    numbers::pop_coordinates(zx)?;
    plot(zx)
}

/// Takes x in C and y in B. Leaves the cell's address in HL and its new code in A.
pub(super) fn plot(zx: &mut Zx81) -> Flow {
    let is_black = (zx.memory.byte(T_ADDR).wrapping_sub(UNPLOT_SYNTAX) as i8).is_negative();
    zx.set_pixel(zx.cpu.get(C), zx.cpu.get(B), is_black)?;
    let cell = zx.memory.word(DF_CC).wrapping_sub(1);
    zx.cpu.set_pair(HL, cell);
    zx.cpu.set(A, zx.read(cell));
    zx.cpu.set_pair(BC, zx.memory.word(S_POSN).wrapping_add(1));
    Ok(())
}

/// Leaves the address of the new print position in HL, and in BC the spaces that its row gained.
fn reposition(zx: &mut Zx81, go: impl FnOnce(&mut Zx81) -> Flow) -> Flow {
    let end = zx.memory.word(VARS);
    go(zx)?;
    zx.cpu.set_pair(HL, zx.memory.word(DF_CC));
    zx.cpu.set_pair(BC, zx.memory.word(VARS).wrapping_sub(end));
    zx.cpu.set(A, NEWLINE);
    zx.cpu.set(D, zx.position().column);
    zx.cpu.set_carry(true);
    Ok(())
}
