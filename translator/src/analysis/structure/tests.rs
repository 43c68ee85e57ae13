//! Runs the shapes of random functions as Rust would, beside the jumps that they came from.

use super::*;
use fastrand::Rng;

/// The pieces that run, where `choices` decides each conditional jump in turn.
struct Run<'a> {
    pieces: &'a [Piece],
    choices: Rng,
    /// The piece to resume at, until it is reached.
    resuming: Option<usize>,
    /// Where the jumps say that control is.
    expected: usize,
    steps_left: usize,
}

/// How a shape ends, if not at its closing brace.
#[derive(PartialEq)]
enum Escape {
    By(Route),
    Return,
}

impl Run<'_> {
    /// Whether the piece jumps.
    fn piece(&mut self, index: usize, route_is_shown: bool) -> Result<bool, Escape> {
        let Piece {
            jump,
            falls_through,
        } = self.pieces[index];
        if let Some(wanted) = self.resuming.filter(|&wanted| wanted > index) {
            let is_skipped = |to: usize| route_is_shown && index < to && to <= wanted;
            return Ok(!falls_through || jump.is_some_and(is_skipped));
        }
        self.resuming = None;
        assert_eq!(index, self.expected);
        self.steps_left = self.steps_left.checked_sub(1).ok_or(Escape::Return)?;
        let jumps = !falls_through || (jump.is_some() && self.choices.bool());
        self.expected = jump.filter(|_| jumps).unwrap_or(index + 1);
        Ok(jumps)
    }

    fn has_reached(&self, end: usize) -> bool {
        self.resuming.is_some_and(|wanted| wanted >= end)
    }

    fn all(&mut self, shapes: &[Shape]) -> Result<(), Escape> {
        shapes.iter().try_for_each(|shape| self.shape(shape))
    }

    fn shape(&mut self, shape: &Shape) -> Result<(), Escape> {
        match *shape {
            Shape::Piece(index, route) => match (self.piece(index, route != Route::None)?, route) {
                (false, _) | (true, Route::Onward) => Ok(()),
                (true, Route::None) => Err(Escape::Return),
                (true, Route::Repeat(_)) if self.resuming.is_some() => panic!("it never ends"),
                (true, route) => Err(Escape::By(route)),
            },
            Shape::If {
                test,
                ref then,
                ref otherwise,
            } => match self.piece(test, true)? {
                true => self.all(otherwise),
                false => self.all(then),
            },
            Shape::Loop {
                ref pieces,
                ref body,
                is_guarded,
            } => {
                while !(is_guarded && self.has_reached(pieces.end)) {
                    match self.all(body) {
                        Err(Escape::By(Route::Repeat(to))) if to == pieces.start => {}
                        Err(Escape::By(Route::Break(to))) if to == pieces.end => break,
                        other => return other,
                    }
                }
                Ok(())
            }
            Shape::Counted {
                ref pieces,
                ref body,
            } => self.counted(pieces, body),
            Shape::Block {
                end,
                is_guarded: true,
                ..
            }
            | Shape::Guard { end, .. }
                if self.has_reached(end) =>
            {
                Ok(())
            }
            Shape::Block { end, ref body, .. } => match self.all(body) {
                Err(Escape::By(Route::Break(to))) if to == end => Ok(()),
                other => other,
            },
            Shape::Guard { ref body, .. } => self.shape(body),
        }
    }

    fn counted(&mut self, pieces: &Range<usize>, body: &[Shape]) -> Result<(), Escape> {
        let last = pieces.end - 1;
        self.piece(pieces.start, true)?;
        loop {
            match (!self.has_reached(last)).then(|| self.all(body)) {
                None | Some(Ok(())) => {}
                Some(Err(Escape::By(Route::Next(to)))) if to == last => {}
                Some(Err(Escape::By(Route::Break(to)))) if to == pieces.end => return Ok(()),
                Some(escape) => return escape,
            }
            if !self.piece(last, true)? {
                return Ok(());
            }
        }
    }
}

fn random_function(random: &mut Rng) -> (Vec<Piece>, Vec<Range<usize>>) {
    let count = random.usize(1..40);
    let reach = random.usize(2..20);
    let mut piece = |index: usize| Piece {
        jump: (random.u8(..3) == 0)
            .then(|| random.usize(index.saturating_sub(reach / 3)..count.min(index + reach))),
        falls_through: random.u8(..5) != 0,
    };
    let mut pieces = Vec::from_iter((0..count).map(&mut piece));
    let (mut counted, mut taken) = (Vec::new(), BTreeSet::new());
    for first in 0..count {
        let last = first + random.usize(1..=reach);
        if last < count && random.u8(..8) == 0 && taken.insert(first) && taken.insert(last) {
            for (index, jump) in [(first, None), (last, Some(first + 1))] {
                (pieces[index].jump, pieces[index].falls_through) = (jump, true);
            }
            counted.push(first..last + 1);
        }
    }
    (pieces, counted)
}

#[test]
fn shapes_follow_the_jumps_from_any_piece() {
    let mut kinds = BTreeSet::new();
    for seed in 0..3000 {
        let (pieces, counted) = random_function(&mut Rng::with_seed(seed));
        let shapes = of(&pieces, &counted);
        for start in 0..pieces.len() {
            let mut run = Run {
                pieces: &pieces,
                choices: Rng::with_seed(start as u64),
                resuming: Some(start),
                expected: start,
                steps_left: 60,
            };
            match run.all(&shapes) {
                Ok(()) => assert_eq!(run.expected, pieces.len(), "seed {seed}"),
                Err(escape) => assert!(escape == Escape::Return, "seed {seed}"),
            }
            assert_eq!(run.resuming, None, "seed {seed} from {start}");
        }
        for shape in &shapes {
            shape.walk(&mut |shape| _ = kinds.insert(format!("{shape:?}")[..2].to_owned()));
        }
    }
    assert_eq!(Vec::from_iter(kinds), ["Bl", "Co", "Gu", "If", "Lo", "Pi"]);
}

#[test]
fn only_a_plain_jump_from_just_above_a_loop_falls_into_it() {
    let piece = |jump, falls_through| Piece {
        jump,
        falls_through,
    };
    let (straight, repeat) = (piece(None, true), piece(Some(2), true));
    let jumps = |first, second| {
        let mut pieces = vec![first, second, straight, repeat];
        (
            Vec::from_iter(with_loop_jumps(&mut pieces).1),
            pieces[1].jump,
        )
    };
    let (always, sometimes) = (piece(Some(3), false), piece(Some(3), true));
    assert_eq!(jumps(straight, always), (vec![(1, 3)], None));
    assert_eq!(jumps(straight, sometimes), (vec![], Some(3)));
    assert_eq!(jumps(always, straight), (vec![], None));
}

#[test]
fn a_long_row_of_tests_is_not_nested_without_bound() {
    let test = |index: usize| Piece {
        jump: Some(40 + index),
        falls_through: true,
    };
    let end = Piece {
        jump: None,
        falls_through: false,
    };
    let pieces = Vec::from_iter((0..40).map(test).chain([end; 40]));
    assert_eq!(shape::depth(&of(&pieces, &[])), DEEPEST);
}
