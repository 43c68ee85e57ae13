//! The ULA and a program's own display, to and from their stored form.

use super::restore::{Checked, MOST_WORK, require};
use super::v3::{self, Bytes};
use crate::machine::Zx81;
use crate::own_display::Turn;
use crate::ula::{Dots, LINE, Television, Ula};

/// A restored machine's work is at least this, so that the ULA's times can lie before it.
pub(super) const ROOM_FOR_THE_PAST: u64 = MOST_WORK;

impl Zx81 {
    pub(super) fn stored_own_display(&self) -> Option<v3::OwnDisplay> {
        let turn = match self.own_display? {
            Turn::Margin { lines, end } => v3::Turn::Margin {
                lines,
                work_left: end.wrapping_sub(self.meter.work) as i64,
            },
            Turn::Unbroken => v3::Turn::Unbroken,
            Turn::Routine { stack, ahead } => v3::Turn::Routine { stack, ahead },
        };
        Some(v3::OwnDisplay {
            turn,
            usual_margins: self.usual_margins,
        })
    }

    pub(super) fn stored_ula(&self) -> Option<v3::Ula> {
        let (ula, now) = (&self.ula, self.meter.work);
        let television = &ula.television;
        self.dots_drawn().map(|finished| v3::Ula {
            finished: Bytes(finished.concat()),
            drawing: Bytes(television.drawing.concat()),
            line: television.line,
            since_line_start: now.saturating_sub(television.line_start),
            is_at_60_hz: television.is_at_60_hz,
            to_next_pulse: ula.next_pulse.wrapping_sub(now) as i64,
            since_sync: ula.held_sync.map(|start| now.saturating_sub(start)),
            row: ula.row,
            makes_nmis: ula.makes_nmis,
            is_nmi_due: ula.is_nmi_due,
            is_int_due: ula.is_int_due,
            is_halted: ula.is_halted,
        })
    }
}

/// `now` is the work that the machine is about to have.
pub(super) fn turn(stored: &v3::Turn, now: u64) -> Checked<Turn> {
    Ok(match *stored {
        v3::Turn::Margin { lines, work_left } => {
            require(lines > 0 && work_left.unsigned_abs() < MOST_WORK, "margin")?;
            let end = now.wrapping_add_signed(work_left);
            Turn::Margin { lines, end }
        }
        v3::Turn::Unbroken => Turn::Unbroken,
        v3::Turn::Routine { stack, ahead } => {
            require(ahead < MOST_WORK, "margin")?;
            Turn::Routine { stack, ahead }
        }
    })
}

pub(super) fn ula(stored: &v3::Ula, now: u64) -> Checked<Ula> {
    let longest_ago = stored.since_line_start.max(stored.since_sync.unwrap_or(0));
    let is_pulse_near = (1 - MOST_WORK as i64..=LINE as i64).contains(&stored.to_next_pulse);
    require(longest_ago < MOST_WORK && is_pulse_near, "ULA's time")?;
    require(
        stored.row < 8 && stored.line < Television::MOST_LINES,
        "line of the picture",
    )?;
    Ok(Ula {
        next_pulse: now.wrapping_add_signed(stored.to_next_pulse),
        row: stored.row,
        held_sync: stored.since_sync.map(|since| now - since),
        makes_nmis: stored.makes_nmis,
        is_nmi_due: stored.is_nmi_due,
        is_int_due: stored.is_int_due,
        is_halted: stored.is_halted,
        television: Television {
            line: stored.line,
            line_start: now - stored.since_line_start,
            is_at_60_hz: stored.is_at_60_hz,
            drawing: frame(&stored.drawing)?,
            finished: frame(&stored.finished)?,
        },
    })
}

fn frame(Bytes(bytes): &Bytes) -> Checked<Dots> {
    let mut frame = Television::BLANK;
    require(bytes.len() == frame.as_flattened().len(), "picture")?;
    frame.as_flattened_mut().copy_from_slice(bytes);
    Ok(frame)
}
