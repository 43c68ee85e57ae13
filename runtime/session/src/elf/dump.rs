//! The final state as JSON, for `--dump`.

use super::time::seconds;
use recomp81_elf::{Elf, Machine};
use serde::Serialize;

#[derive(Serialize)]
pub struct Dump {
    version: u32,
    end: &'static str,
    seconds: f64,
    interpreted_seconds: f64,
    hex: u8,
    q: u8,
    picture: String,
    ram: String,
}

pub fn dump(elf: &Elf) -> Dump {
    Dump {
        version: 1,
        end: "time",
        seconds: seconds(elf.now()),
        interpreted_seconds: seconds(elf.interpreted()),
        hex: elf.digits(),
        q: elf.registers().q.into(),
        picture: hex::encode(elf.picture().as_flattened()),
        ram: hex::encode(elf.ram()),
    }
}
