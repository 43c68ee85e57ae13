//! The ULA and what runs under it, to and from their stored form.

use super::restore::{Checked, MOST_WORK, RestoreError, require};
use super::v1::Bytes;
use super::v2::{self, Driver};
use crate::machine::{Activity, Zx81};
use crate::own_display::Turn;
use crate::ula::{Frame, LINE, Television, Ula};

/// A restored machine's work is at least this, so that the ULA's times can lie before it.
pub(super) const ROOM_FOR_THE_PAST: u64 = MOST_WORK;

/// A stored ULA that has been checked.
pub(super) struct Restored {
    ula: Ula,
    driver: Driver,
}

impl Zx81 {
    pub(super) fn stored_ula(&self) -> Option<v2::Ula> {
        let (ula, now) = (&self.ula, self.meter.work);
        let until = |time: u64| time.wrapping_sub(now) as i64;
        let driver = match (&self.socket, self.own_display) {
            (Some(socket), _) => Driver::Rom {
                crc32: crc32fast::hash(&socket.rom.0),
                typed: socket.typed.clone().map(Bytes),
                is_at_input: matches!(self.activity, Activity::Prompting),
            },
            (_, Some(Turn::Margin { lines, end })) => Driver::Margin {
                lines,
                work_left: until(end),
            },
            (_, Some(Turn::Unbroken)) => Driver::Unbroken,
            (_, Some(Turn::Routine { stack, ahead })) => Driver::Routine { stack, ahead },
            (None, None) => return None,
        };
        let television = &ula.television;
        Some(v2::Ula {
            finished: Bytes(television.finished.concat()),
            drawing: Bytes(television.drawing.concat()),
            line: television.line,
            since_line_start: now.saturating_sub(television.line_start),
            is_at_60_hz: television.is_at_60_hz,
            to_next_pulse: until(ula.next_pulse),
            since_sync: ula.held_sync.map(|start| now.saturating_sub(start)),
            row: ula.row,
            makes_nmis: ula.makes_nmis,
            is_nmi_due: ula.is_nmi_due,
            is_int_due: ula.is_int_due,
            is_halted: ula.is_halted,
            usual_margins: ula.usual_margins,
            driver,
        })
    }

    /// `now` is the work that the machine is about to have.
    pub(super) fn check_ula(
        &self,
        stored: Option<&v2::Ula>,
        now: u64,
    ) -> Checked<Option<Restored>> {
        let wanted = stored.and_then(|stored| match stored.driver {
            Driver::Rom { crc32, .. } => Some(crc32),
            _ => None,
        });
        match (
            wanted,
            self.socket.as_ref().map(|own| crc32fast::hash(&own.rom.0)),
        ) {
            (wanted, fitted) if wanted == fitted => {}
            (Some(crc32), _) => return Err(RestoreError::NeedsRom { crc32 }),
            (None, _) => return Err(RestoreError::NeedsNoRom),
        }
        let Some(stored) = stored else {
            return Ok(None);
        };
        let (span, ahead) = match stored.driver {
            Driver::Margin { lines, work_left } => {
                require(lines > 0, "margin")?;
                (work_left.unsigned_abs(), 0)
            }
            Driver::Routine { ahead, .. } => (0, ahead),
            _ => (0, 0),
        };
        let spans = [
            span,
            ahead,
            stored.since_line_start,
            stored.since_sync.unwrap_or(0),
        ];
        let is_pulse_near = (1 - MOST_WORK as i64..=LINE as i64).contains(&stored.to_next_pulse);
        require(
            spans.iter().all(|&span| span < MOST_WORK) && is_pulse_near,
            "ULA's time",
        )?;
        require(
            stored.row < 8 && stored.line < Television::MOST_LINES,
            "line of the picture",
        )?;
        let ula = Ula {
            next_pulse: now.wrapping_add_signed(stored.to_next_pulse),
            row: stored.row,
            held_sync: stored.since_sync.map(|since| now - since),
            makes_nmis: stored.makes_nmis,
            is_nmi_due: stored.is_nmi_due,
            is_int_due: stored.is_int_due,
            is_halted: stored.is_halted,
            usual_margins: stored.usual_margins,
            television: Television {
                line: stored.line,
                line_start: now - stored.since_line_start,
                is_at_60_hz: stored.is_at_60_hz,
                drawing: frame(&stored.drawing)?,
                finished: frame(&stored.finished)?,
            },
        };
        let driver = stored.driver.clone();
        Ok(Some(Restored { ula, driver }))
    }

    pub(super) fn restore_ula(&mut self, restored: Option<Restored>) {
        self.own_display = None;
        let Some(Restored { ula, driver }) = restored else {
            return;
        };
        *self.ula = ula;
        match driver {
            Driver::Rom {
                typed, is_at_input, ..
            } => {
                if let Some(socket) = &mut self.socket {
                    socket.typed = typed.map(|typed| typed.0);
                }
                if is_at_input {
                    self.activity = Activity::Prompting;
                }
            }
            Driver::Margin { lines, work_left } => {
                let end = self.meter.work.wrapping_add_signed(work_left);
                self.own_display = Some(Turn::Margin { lines, end });
            }
            Driver::Unbroken => self.own_display = Some(Turn::Unbroken),
            Driver::Routine { stack, ahead } => {
                self.own_display = Some(Turn::Routine { stack, ahead })
            }
        }
    }
}

fn frame(Bytes(bytes): &Bytes) -> Checked<Frame> {
    let mut frame = Television::BLANK;
    require(bytes.len() == frame.as_flattened().len(), "picture")?;
    frame.as_flattened_mut().copy_from_slice(bytes);
    Ok(frame)
}
