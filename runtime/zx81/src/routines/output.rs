//! The routines that print and plot.

use super::numbers;
use crate::basic::{Basic, Flow, Position, Text};
use crate::flags::NO_LEADING_SPACE;
use recomp81_basic::code::{INVERSE, NEWLINE, SPACE, ZERO};
use recomp81_basic::system::{D_FILE, DF_CC, FLAGS, PRBUFF, S_POSN, T_ADDR, VARS};
use recomp81_sinclair::ROWS;
use recomp81_z80::Pair::{BC, DE, HL};
use recomp81_z80::Register::{A, B, C, D, E};

/// PLOT and UNPLOT tell which they are by whether T_ADDR's low byte has come this far.
const UNPLOT_SYNTAX: u8 = 0x9E;
/// The T-states for each character of a string, beyond what PRINT is charged.
const TEXT_STEP: u64 = 31;

pub(super) fn character(zx: &mut Basic) -> Flow {
    zx.hw.cpu.set_zero(false);
    zx.put(zx.hw.cpu.get(A))
}

pub(super) fn digit(zx: &mut Basic) -> Flow {
    zx.hw.cpu.set(E, ZERO);
    zx.hw.cpu.set(A, zx.hw.cpu.get(A).wrapping_add(ZERO));
    character(zx)
}

/// A keyword that comes next will have a space before it, even if this is one.
pub(super) fn visible_character(zx: &mut Basic) -> Flow {
    zx.want_leading_space(true);
    character(zx)
}

/// This has no bearing on the space before a keyword.
pub(super) fn spacing_character(zx: &mut Basic) -> Flow {
    let was_wanted = !zx.hw.memory.has_bits(FLAGS, NO_LEADING_SPACE);
    character(zx)?;
    zx.want_leading_space(was_wanted && zx.hw.cpu.get(A) != NEWLINE);
    Ok(())
}

/// Leaves the new print position in HL.
pub(super) fn screen_character(zx: &mut Basic) -> Flow {
    let code = zx.hw.cpu.get(A);
    zx.hw.cpu.set(D, code);
    zx.hw.cpu.set_pair(BC, zx.hw.memory.word(S_POSN));
    zx.put_on_screen(code)?;
    if code == NEWLINE {
        zx.want_leading_space(false);
    }
    zx.hw.cpu.set_pair(HL, zx.hw.memory.word(DF_CC));
    Ok(())
}

pub(super) fn keyword(zx: &mut Basic) -> Flow {
    zx.put_keyword(zx.hw.cpu.get(A))
}

/// Prints the BC characters at DE, and leaves DE after them.
pub(super) fn text(zx: &mut Basic) -> Flow {
    let (start, length) = (zx.hw.cpu.pair(DE), zx.hw.cpu.pair(BC));
    zx.hw.clock.spend(TEXT_STEP * u64::from(length));
    zx.put_text(Text::in_memory(zx.hw.memory.fold(start), length))?;
    zx.hw.cpu.set_pair(DE, start.wrapping_add(length));
    zx.hw.cpu.set_pair(BC, u16::MAX);
    zx.hw.cpu.set(A, 0);
    zx.hw.cpu.set_zero(true);
    zx.hw.cpu.set_carry(false);
    Ok(())
}

pub(super) fn number(zx: &mut Basic) -> Flow {
    let number = zx.pop_number();
    zx.put_number(number)
}

/// Prints BC as a report's line number, which is 0 for a command.
pub(super) fn whole_number(zx: &mut Basic) -> Flow {
    let number = (zx.hw.cpu.pair(BC) as i16).max(0);
    zx.put_line_number(number as u16, None)
}

/// Prints one digit: how many times -BC goes into HL, which keeps the rest. In place of a zero it
/// prints E, unless that is negative.
pub(super) fn leading_digit(zx: &mut Basic) -> Flow {
    const SUBTRACTION: u64 = 27;
    let (number, unit) = (zx.hw.cpu.pair(HL), zx.hw.cpu.pair(BC).wrapping_neg());
    let count = number.checked_div(unit).unwrap_or(0);
    zx.hw.clock.spend(SUBTRACTION * u64::from(count));
    zx.hw.cpu.set_pair(HL, number - count * unit);
    zx.hw.cpu.set(
        A,
        if count == 0 {
            zx.hw.cpu.get(E)
        } else {
            count as u8
        },
    );
    match count {
        0 if (zx.hw.cpu.get(E) as i8).is_negative() => Ok(()),
        0 => visible_character(zx),
        _ => digit(zx),
    }
}

/// Prints the number of the line at HL in four columns, and leaves HL at its second byte.
pub(super) fn line_number(zx: &mut Basic) -> Flow {
    let first = zx.hw.cpu.pair(HL);
    let second = first.wrapping_add(1);
    zx.hw.cpu.set_pair(HL, second);
    let bytes = [first, second].map(|address| zx.hw.read(address));
    zx.put_line_number(u16::from_be_bytes(bytes), Some(SPACE))
}

/// Prints HL in four columns, for a caller that has pushed DE and HL and jumped here.
pub(super) fn spaced_number(zx: &mut Basic) -> Flow {
    zx.hw.cpu.set(E, SPACE);
    padded_number(zx)
}

/// The same with the character in E for leading zeros, or with none if its top bit is set.
pub(super) fn padded_number(zx: &mut Basic) -> Flow {
    let padding = Some(zx.hw.cpu.get(E)).filter(|&code| code < INVERSE);
    zx.put_line_number(zx.hw.cpu.pair(HL), padding)?;
    for pair in [HL, DE] {
        let saved = zx.hw.pop();
        zx.hw.cpu.set_pair(pair, saved);
    }
    Ok(())
}

/// Goes to row B and column C.
pub(super) fn move_to(zx: &mut Basic) -> Flow {
    let (row, column) = (zx.hw.cpu.get(B), zx.hw.cpu.get(C));
    reposition(zx, |zx| zx.move_to(row, column))
}

/// The same, with both counted as S_POSN counts them.
pub(super) fn locate(zx: &mut Basic) -> Flow {
    let (row, column) = (zx.hw.cpu.get(B), zx.hw.cpu.get(C));
    reposition(zx, |zx| zx.locate(Position { column, row }))
}

pub(super) fn clear(zx: &mut Basic) -> Flow {
    zx.hw.cpu.set(B, ROWS);
    clear_rows(zx)
}

/// Clears the last B rows.
pub(super) fn clear_rows(zx: &mut Basic) -> Flow {
    zx.select_screen();
    reposition(zx, |zx| zx.clear_bottom_rows(zx.hw.cpu.get(B)))?;
    zx.hw.cpu.set_pair(BC, 0);
    Ok(())
}

pub(super) fn scroll(zx: &mut Basic) -> Flow {
    zx.scroll_screen()?;
    zx.hw.cpu.set_pair(BC, 0);
    zx.hw
        .cpu
        .set_pair(HL, zx.hw.memory.word(D_FILE).wrapping_add(1));
    Ok(())
}

/// Sends the first D rows of the screen to the printer.
pub(super) fn copy_rows(zx: &mut Basic) -> Flow {
    zx.hw
        .cpu
        .set_pair(HL, zx.hw.memory.word(D_FILE).wrapping_add(1));
    send_rows(zx)
}

/// Sends the D rows at HL to the printer.
pub(super) fn send_rows(zx: &mut Basic) -> Flow {
    zx.send_rows(zx.hw.memory.fold(zx.hw.cpu.pair(HL)), zx.hw.cpu.get(D));
    Ok(())
}

pub(super) fn send_buffer(zx: &mut Basic) -> Flow {
    zx.send_printer_buffer();
    Ok(())
}

pub(super) fn clear_buffer(zx: &mut Basic) -> Flow {
    zx.clear_printer_buffer();
    zx.hw.cpu.set_pair(HL, PRBUFF);
    zx.hw.cpu.set(B, 0);
    Ok(())
}

pub(super) fn plot_from_stack(zx: &mut Basic) -> Flow {
    numbers::pop_coordinates(zx)?;
    plot(zx)
}

/// Takes x in C and y in B. Leaves the cell's address in HL and its new code in A.
pub(super) fn plot(zx: &mut Basic) -> Flow {
    let is_black = (zx.hw.memory.byte(T_ADDR).wrapping_sub(UNPLOT_SYNTAX) as i8).is_negative();
    zx.set_pixel(zx.hw.cpu.get(C), zx.hw.cpu.get(B), is_black)?;
    let cell = zx.hw.memory.word(DF_CC).wrapping_sub(1);
    zx.hw.cpu.set_pair(HL, cell);
    zx.hw.cpu.set(A, zx.hw.read(cell));
    zx.hw
        .cpu
        .set_pair(BC, zx.hw.memory.word(S_POSN).wrapping_add(1));
    Ok(())
}

/// Leaves the address of the new print position in HL, and in BC the spaces that its row gained.
fn reposition(zx: &mut Basic, go: impl FnOnce(&mut Basic) -> Flow) -> Flow {
    let end = zx.hw.memory.word(VARS);
    go(zx)?;
    zx.hw.cpu.set_pair(HL, zx.hw.memory.word(DF_CC));
    zx.hw
        .cpu
        .set_pair(BC, zx.hw.memory.word(VARS).wrapping_sub(end));
    zx.hw.cpu.set(A, NEWLINE);
    zx.hw.cpu.set(D, zx.position().column);
    zx.hw.cpu.set_carry(true);
    Ok(())
}
