//! Keeps the score of the softest landing from one play to the next.

use super::prelude::*;

pub fn install(hooks: &mut Hooks) {
    hooks.before(LINE_80, show_best);
    hooks.after(LINE_890, |game| {
        // A crash scores less than nothing, and so is no best.
        let result = 100.0 + game.get(V)?;
        game.remember("best", game.recall("best").unwrap_or(0.0).max(result));
        show_best(game)
    });
}

fn show_best(game: &mut Game) -> Outcome {
    match game.recall("best") {
        Some(best) => game.print_at(19, 0, format!("BEST SCORE {best}")),
        None => Ok(()),
    }
}
