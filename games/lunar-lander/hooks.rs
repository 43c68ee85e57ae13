//! Keeps the score of the softest landing from one play to the next.

use super::prelude::*;

pub fn install(hooks: &mut Hooks) {
    hooks.before(LINE_80, show_best);
    hooks.after(LINE_890, |game| {
        // A crash, at more than 100 feet a second, scores nothing.
        let result = (100.0 + game.get(V)?).max(0.0);
        game.remember_highest("best", result);
        show_best(game)
    });
}

fn show_best(game: &mut Game) -> Outcome {
    match game.recall("best") {
        Some(best) => game.print_at(19, 0, format!("BEST SCORE {best}")),
        None => Ok(()),
    }
}
