//! What the page gives the game: `Host` in page/types.d.ts.

use super::player::Player;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = host)]
extern "C" {
    pub fn play(player: Player);
    pub fn fail(cause: &str);
    pub fn random() -> u32;
    /// The ROM and the recording that have been dropped on the page, if any.
    pub fn rom() -> Option<Vec<u8>>;
    pub fn replay() -> Option<String>;
    /// Asks the page to start taking samples.
    pub fn sound();

    /// The game's files, the newest first.
    pub fn names() -> Vec<String>;
    pub fn read(name: &str) -> Option<Vec<u8>>;
    /// Gives the cause, if that fails.
    pub fn write(name: &str, bytes: &[u8]) -> Option<String>;
    pub fn remove(name: &str);
}
