//! Hooks on random lines and addresses of any tape.

use recomp81_basic::system::{D_FILE, PROGRAM};
use recomp81_basic::tape::Tape;
use recomp81_engine::hooks::{Code, Point};
use recomp81_zx81::Zx81;
use recomp81_zx81::hooks_prelude::registers::{AF, HL};
use recomp81_zx81::hooks_prelude::*;
use std::cell::{Cell, RefCell};
use std::hash::{DefaultHasher, Hash, Hasher};

thread_local! {
    static POINTS: RefCell<Vec<Point>> = const { RefCell::new(Vec::new()) };
    static SEEN: Cell<Seen> = const { Cell::new(Seen { calls: 0, digest: 0 }) };
}

/// What the hooks have seen, and in what order.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Seen {
    pub calls: u64,
    digest: u64,
}

pub fn take_seen() -> Seen {
    SEEN.take()
}

/// Hooks about one line in four and one byte in eight, with hooks that change nothing.
pub fn install(zx: &mut Zx81, tape: &[u8], seed: u64) {
    let (tape, mut random) = (
        Tape::from_bytes(tape).unwrap(),
        fastrand::Rng::with_seed(seed),
    );
    let lines = tape.lines().map(|own| line(own.number));
    let lines = lines.flat_map(|line| [line.point(), subroutine(line).point()]);
    let code = (PROGRAM..tape.word(D_FILE)).flat_map(|at| [instruction(at), routine(at)]);
    let is_chosen = |point: &Point| random.u8(..if point.line().is_some() { 8 } else { 16 }) == 0;
    POINTS.set(lines.chain(code).filter(is_chosen).collect());
    let hook_all = |hooks: &mut Hooks| {
        for point in POINTS.take() {
            hooks.before(point, move |game| see(game, 0, Some(point)));
            hooks.after(point, move |game| see(game, 1, Some(point)));
        }
        hooks.each_frame(|game| see(game, 2, None));
    };
    zx.install(hook_all, &tape);
}

fn see(game: &Game, when: u8, point: Option<Point>) {
    let (seen, mut hasher) = (SEEN.get(), DefaultHasher::new());
    let place = point.map(|point| (point.line(), point.address()));
    let registers = [game.register(AF), game.register(HL)];
    (
        seen.digest,
        when,
        place,
        registers,
        game.read_bytes(16384, 60),
    )
        .hash(&mut hasher);
    SEEN.set(Seen {
        calls: seen.calls + 1,
        digest: hasher.finish(),
    });
}
