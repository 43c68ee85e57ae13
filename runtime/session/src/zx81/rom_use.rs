//! What the user is told of a program that needs Sinclair's ROM.

use recomp81_zx81::{MissingRomRead, Obstacle};

const ADVICE: &str = "Give --rom-data FILE with a ZX81's ROM, or leave one in the data folder.";

pub fn of_read(read: MissingRomRead) -> String {
    format!("{read}. {ADVICE}")
}

pub fn of_obstacle(obstacle: Obstacle, has_rom_data: bool) -> String {
    match obstacle {
        Obstacle::Hook(_) => obstacle.to_string(),
        _ if obstacle.is_beyond_rom() => {
            format!("{obstacle}\nThat is where a board's ROM would be, or --low-ram.")
        }
        Obstacle::NoRoutine { .. } | Obstacle::NoRoutineForDisplay { .. } if !has_rom_data => {
            format!("{obstacle}\n{ADVICE}")
        }
        _ => format!("{obstacle}\nGive --rom FILE to run it all on a ROM of your own."),
    }
}
