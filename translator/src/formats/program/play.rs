//! Hands a program to the player, for the interpreter.

use super::Program;
use crate::formats::Content;
use recomp81_player::Game;

impl Program {
    pub fn with_game<T>(&self, play: impl FnOnce(Game) -> T) -> T {
        let game = match *self.content() {
            Content::Zx81 { ref tape, settings } => {
                Game::new(self.title(), tape.bytes()).settings(settings)
            }
            Content::Elf {
                ref image,
                settings,
            } => Game::elf(self.title(), image).elf_settings(settings),
        };
        let (keys, controls) = (self.keys(), self.controls());
        let game = game.keys(&keys).controls(&controls);
        let [needs, may_need] = [true, false].map(|is_sure| self.needs().table(is_sure));
        let game = game.needs(&needs).may_need(&may_need);
        play(self.about().map_or(game, |about| game.about(about)))
    }
}
