//! Changes to BASIC's memory that a hook makes from outside any statement.

use crate::basic::{Activity, Basic};
use crate::display::Turn;
use crate::hook_error::HookFault;

/// Whether no line is part of the way through, with addresses that a move would spoil.
pub fn is_between_lines(basic: &Basic) -> bool {
    matches!(
        basic.activity(),
        Activity::Running | Activity::Pausing { .. }
    ) && !basic.is_in_call()
        && !matches!(basic.display_state().turn(), Some(Turn::Routine { .. }))
}

/// Puts `new` in place of the `old_length` bytes at `start`, which belong to `owner`.
pub fn splice(
    basic: &mut Basic,
    owner: &'static str,
    (start, old_length): (u16, usize),
    new: &[u8],
) -> Result<(), HookFault> {
    let length = |bytes: usize| u16::try_from(bytes).map_err(|_| HookFault::NoRoom);
    let (old_length, new_length) = (length(old_length)?, length(new.len())?);
    if old_length != new_length && !is_between_lines(basic) {
        return Err(HookFault::CannotMove(owner));
    }
    let place = start.wrapping_add(old_length.min(new_length));
    if new_length > old_length {
        let grown = basic.make_room(place, new_length - old_length);
        grown.map_err(|_| HookFault::NoRoom)?;
    } else if new_length < old_length {
        basic.reclaim(place, old_length - new_length);
    }
    overwrite(basic, start, new);
    Ok(())
}

pub fn overwrite(basic: &mut Basic, start: u16, bytes: &[u8]) {
    for (address, &byte) in (start..=u16::MAX).zip(bytes) {
        basic.write(address, byte);
    }
}
