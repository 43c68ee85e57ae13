//! Keeps the best score from one play to the next.

use super::prelude::*;

pub fn install(hooks: &mut Hooks) {
    hooks.before(LINE_1110, show_best);
    hooks.after(LINE_360, |game| {
        // R is 6 once the fare is delivered.
        let result = (31.0 * game.get(R)? + game.get(X)? - 32.0).min(155.0);
        game.remember_highest("best", result);
        show_best(game)
    });
}

fn show_best(game: &mut Game) -> Outcome {
    match game.recall("best") {
        Some(best) => game.print_at(22, 0, format!("BEST SCORE {best}")),
        None => Ok(()),
    }
}
