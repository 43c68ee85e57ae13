//! Keeps the best survival rating from one play to the next.

use super::prelude::*;

pub fn install(hooks: &mut Hooks) {
    hooks.before(LINE_1100, show_best);
    hooks.after(LINE_1660, |game| {
        let result = match game.get(HIT)? != 0.0 {
            true => game.get(SCORE)? + game.get(N)? - 30001.0,
            false => 300.0,
        };
        game.remember_highest("best", result);
        show_best(game)
    });
}

fn show_best(game: &mut Game) -> Outcome {
    match game.recall("best") {
        Some(best) => game.print_at(22, 0, format!("BEST RATING {best}")),
        None => Ok(()),
    }
}
