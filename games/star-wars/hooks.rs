//! Keeps the most fighters shot down from one play to the next.

use super::prelude::*;

pub fn install(hooks: &mut Hooks) {
    hooks.before(LINE_4110, show_best);
    hooks.after(LINE_3060, |game| {
        let result = game.get(S)?;
        game.remember_highest("best", result);
        show_best(game)
    });
}

fn show_best(game: &mut Game) -> Outcome {
    match game.recall("best") {
        Some(best) => game.print_at(22, 0, format!("MOST HITS {best}")),
        None => Ok(()),
    }
}
