//! Hands a program to the player, for the interpreter.

use super::Program;
use crate::formats::Content;
use recomp81_player::Game;

impl Program {
    pub fn with_game<T>(&self, play: impl FnOnce(Game) -> T) -> T {
        let game = match *self.content() {
            Content::Zx81 {
                ref tape,
                ram,
                start,
            } => {
                let game = Game::new(self.title(), tape.bytes());
                let game = ram.map_or(game, |ram| game.ram(ram));
                let game = self.low_ram.map_or(game, |fitted| game.low_ram(fitted));
                let game = self.hz.map_or(game, |hz| game.hz(hz));
                start.map_or(game, |start| game.start(start))
            }
            Content::Elf { ref image, ram } => {
                let game = Game::elf(self.title(), image);
                ram.map_or(game, |ram| game.elf_ram(ram))
            }
        };
        let (keys, controls) = (self.keys(), self.controls());
        let game = game.keys(&keys).controls(&controls);
        let [needs, may_need] = [true, false].map(|is_sure| self.needs().table(is_sure));
        let game = game.needs(&needs).may_need(&may_need);
        play(self.about().map_or(game, |about| game.about(about)))
    }
}
