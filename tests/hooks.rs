//! Hooks, written as a game's are. The tests are in each game's hooks.rs, under hooks/.

#[path = "hooks/log.rs"]
mod log;

mod elf {
    include!(concat!(env!("OUT_DIR"), "/hooks/elf/game.rs"));
    const IMAGE: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/hooks/elf/game.bin"));
}

mod zx81 {
    include!(concat!(env!("OUT_DIR"), "/hooks/zx81/game.rs"));
    const TAPE: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/hooks/zx81/game.p"));
}
