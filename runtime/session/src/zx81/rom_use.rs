//! What the user is told of a program that needs Sinclair's ROM.

use super::config::RomSource;
use recomp81_zx81::{Obstacle, zxpand};

/// How to give a run the ROM's data.
pub fn advice(is_replay: bool, source: &RomSource) -> String {
    match (is_replay, source) {
        (true, _) => "The play was recorded with no ROM.".into(),
        (false, RomSource::OptionOr(way)) => {
            format!("Give --rom-data FILE with a ZX81's ROM, or {way}.")
        }
        (false, RomSource::Dropped) => {
            "Drop a ZX81's ROM on this page, or open one in Files.".into()
        }
        (false, RomSource::Option) => "Give --rom-data FILE with a ZX81's ROM.".into(),
    }
}

/// For a character set at `page`, where no RAM is fitted. A ROM would not help, so none is asked for.
pub fn of_echoed_characters(page: u16) -> String {
    format!(
        "the characters are at {page}, where there is no RAM, so the picture is wrong. Give --low-ram."
    )
}

/// `advice` is absent if the run has the ROM's data.
pub fn of_obstacle(obstacle: Obstacle, advice: Option<&str>) -> String {
    const ALL_ON_ROM: &str = "Give --rom FILE to run it all on a ROM of your own.";
    let help = match obstacle {
        Obstacle::Hook(_) => return obstacle.to_string(),
        Obstacle::NoRoutine { address, .. } | Obstacle::NoRoutineForDisplay { address, .. } => {
            match address {
                zxpand::JOYSTICK => {
                    "That is where a ZXpand reads its joystick: give --board zxpand."
                }
                _ if zxpand::FILE_CALLS.contains(&address) => {
                    "That is a ZXpand's low-level file interface, which is not supported."
                }
                ..0x2000 => advice.unwrap_or(ALL_ON_ROM),
                0x2000..0x8000 => "That is where a board's ROM would be, or --low-ram.",
                0x8000.. => {
                    "That is past the end of RAM. It may be a later part, or want --ram 32k and --board m1not."
                }
            }
        }
        _ => ALL_ON_ROM,
    };
    format!("{obstacle}\n{help}")
}
