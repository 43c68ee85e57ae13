//! The `Game` that a binary's `main` would build, less its translation, for the interpreter.

use crate::analysis::zx81::needs::{Certainty, Needs};
use crate::formats::{Content, Program};
use recomp81_player::Game;
use recomp81_zx81::Part;

impl Program {
    pub fn with_game<T>(&self, needs: &Needs, play: impl FnOnce(Game) -> T) -> T {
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
        let parts = Part::all_of(self.parts());
        let game = game.parts(&parts).keys(&keys).controls(&controls);
        let labels = self.labels();
        let pokes = Vec::from_iter(self.pokes().iter().map(|&(at, value)| (at.into(), value)));
        let game = game.labels(&labels).pokes(&pokes).pace(self.pace());
        let game = game.rom_data(
            self.rom_data()
                .and_then(|rom| rom.bytes())
                .unwrap_or_default(),
        );
        let (sure, possible) = (
            needs.table(Certainty::Sure),
            needs.table(Certainty::Possible),
        );
        let game = game.needs(&sure).may_need(&possible);
        play(self.about().map_or(game, |about| game.about(about)))
    }
}
