//! Keeps the most bricks knocked out from one play to the next.

use super::prelude::*;

pub fn install(hooks: &mut Hooks) {
    hooks.before(LINE_1100, show_best);
    hooks.after(LINE_810, |game| {
        let result = 18.0 - game.get(LEFT)?;
        game.remember_highest("best", result);
        show_best(game)
    });
}

fn show_best(game: &mut Game) -> Outcome {
    match game.recall("best") {
        Some(best) => game.print_at(22, 0, format!("BEST: {best} OF 18 BRICKS")),
        None => Ok(()),
    }
}
