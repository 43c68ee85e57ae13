//! Keeps the longest sequence from one play to the next.

use super::prelude::*;

pub fn install(hooks: &mut Hooks) {
    hooks.keep(BEST).despite(LINE_2080);
    // The program has printed a 0 here.
    hooks.after(LINE_2080, |game| {
        game.print_at(11, 26, game.get(BEST)?.to_string())
    });
}
