//! The statements that translated code tries by [speculation](Speculation) first.

use crate::basic::expression::{Condition, Expression, Numeric, Place, Variable};
use crate::basic::flow::{self, EnteredGosub};
use crate::basic::variables::Found;
use crate::basic::{Basic, Outcome, Speculation};
use recomp81_basic::cost::Meter;
use recomp81_basic::number::Number;
use recomp81_basic::system::NXTLIN;

pub(super) trait Statement {
    type Value;
    const CAN_SPECULATE: bool;
    /// False for IF, whose line goes on after THEN, so that a miss must return to the caller.
    const ENDS_LINE: bool = true;

    /// None, with nothing done, if it has to be executed instead.
    fn speculate(&self, zx: Speculation) -> Option<Self::Value>;

    /// Runs it in the general way, once its line has been started.
    fn execute(self, zx: &mut Basic) -> Outcome<Self::Value>;
}

/// Each is a struct of operands, with the two ways to run it.
macro_rules! statements {
    ($(
        $(#[$doc:meta])*
        $name:ident [$($generic:ident: $bound:path),*] ($($operand:ident: $type:ty),*) -> $value:ty {
            $(ends line: $ends_line:literal,)?
            speculate |$guess:pat_param| $quickly:expr,
            execute |$zx:pat_param| $generally:expr,
        }
    )*) => {$(
        $(#[$doc])*
        pub(super) struct $name<$($generic),*>($(pub $type),*);

        impl<$($generic: $bound),*> Statement for $name<$($generic),*> {
            type Value = $value;
            const CAN_SPECULATE: bool = true $(&& $generic::CAN_SPECULATE)*;
            $(const ENDS_LINE: bool = $ends_line;)?

            #[cfg_attr(not(debug_assertions), inline(always))]
            fn speculate(&self, $guess: Speculation) -> Option<$value> {
                let Self($($operand),*) = self;
                $quickly
            }

            #[cfg_attr(not(debug_assertions), inline(always))]
            fn execute(self, $zx: &mut Basic) -> Outcome<$value> {
                let Self($($operand),*) = self;
                $generally
            }
        }
    )*};
}

statements! {
    Rem[]() -> () {
        speculate |zx| zx.commit().map(drop),
        execute |_| Ok(()),
    }

    /// IF, up to its last THEN.
    If[C: Condition](condition: C) -> bool {
        ends line: false,
        speculate |mut zx| match condition.speculate_on(&mut zx)? {
            true => zx.commit_part().map(|_| true),
            false => zx.commit().map(|_| false),
        },
        execute |zx| zx.test(condition),
    }

    Goto[L: Numeric](line: L) -> () {
        speculate |mut zx| {
            let line = zx.word(line)?;
            zx.jump(line)?;
            zx.commit().map(drop)
        },
        execute |zx| zx.goto_computed(line),
    }

    /// Says whether the jump is taken.
    GotoIf[C: Condition, L: Numeric](condition: C, line: L) -> bool {
        speculate |mut zx| {
            if !condition.speculate_on(&mut zx)? {
                return zx.commit().map(|_| false);
            }
            let line = zx.word(line)?;
            zx.jump(line)?;
            zx.commit().map(|_| true)
        },
        execute |zx| Ok(zx.test(condition)? && zx.goto_computed(line).map(|()| true)?),
    }

    /// GOSUB, up to its jump.
    Gosub[L: Numeric](line: L) -> Option<EnteredGosub> {
        speculate |mut zx| {
            let line = zx.word(line)?;
            zx.gosub(line).map(Some)
        },
        execute |zx| {
            let line = line.evaluate(zx)?;
            zx.begin_gosub(line).map(Some)
        },
    }

    Return[]() -> () {
        speculate |zx| zx.ret(),
        execute |zx| zx.ret(),
    }

    Poke[A: Numeric, V: Numeric](address: A, value: V) -> () {
        speculate |mut zx| {
            let (address, value) = (zx.word(address)?, value.speculate(&mut zx)?.to_poked_byte().ok()?);
            (zx.is_up_to_date(address) && zx.memory().takes_plain_writes::<1>(address)).then_some(())?;
            zx.commit()?.hw.memory.set_byte(address, value);
            Some(())
        },
        execute |zx| zx.poke(address, value),
    }

    /// Says whether the next line is to run.
    For[F: Numeric, L: Numeric, S: Numeric](variable: Variable, start: F, limit: L, step: S) -> bool {
        speculate |mut zx| {
            let (value, limit) = (start.speculate(&mut zx)?, limit.speculate(&mut zx)?);
            let (step, first_line) = (step.speculate(&mut zx)?, zx.line_number().wrapping_add(1));
            if !zx.charged_entry(variable.0)?.is_loop || flow::is_past(value, limit, step, zx.meter()).ok()? {
                return None;
            }
            let basic = zx.commit()?;
            let back_edge = basic.back_edge_to(first_line);
            let found = basic.variables.mark_loop_dirty(variable.0);
            found.begin_loop([value, limit, step], first_line);
            found.back_edge = back_edge;
            Some(true)
        },
        execute |zx| {
            let body = zx.hw.memory.word(NXTLIN);
            zx.for_step(variable, start, limit, step)?;
            Ok(zx.hw.memory.word(NXTLIN) == body)
        },
    }

    /// Says whether the loop goes round again.
    Next[](variable: Variable) -> bool {
        speculate |mut zx| {
            let found = *zx.charged_entry(variable.0)?;
            // The usual turn commits by itself, as sharing the end below would cost it a few tests.
            if let Some(value) = found.stride.advance(found.value, zx.meter()) {
                zx.go(found.back_edge);
                zx.commit()?.variables.mark_dirty(variable.0).value = value;
                return Some(true);
            }
            let (value, is_past, cost) = advance_slowly(zx.entry(variable.0)?)?;
            zx.spend(cost);
            if !is_past {
                zx.go(found.back_edge);
            }
            zx.commit()?.variables.mark_dirty(variable.0).value = value;
            Some(!is_past)
        },
        execute |zx| zx.next(variable),
    }
}

/// For a loop's last turn, and for any that its stride does not suit. It gives the time too.
#[inline(never)]
fn advance_slowly(found: &Found) -> Option<(Number, bool, Meter)> {
    let mut meter = Meter::default();
    let value = found.value.plus(found.step, &mut meter).ok()?;
    let is_past = flow::is_past(value, found.limit, found.step, &mut meter).ok()?;
    found.is_loop.then_some((value, is_past, meter))
}

pub(super) struct Let<P, V>(pub P, pub V);

impl<P: Place, V: Expression<Value = P::Value>> Statement for Let<P, V> {
    type Value = ();
    const CAN_SPECULATE: bool = P::CAN_ASSIGN_IN_SPECULATION && V::CAN_SPECULATE;

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn speculate(&self, zx: Speculation) -> Option<()> {
        self.0.assign_in_speculation(zx, &self.1)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn execute(self, zx: &mut Basic) -> Outcome<()> {
        zx.set(self.0, self.1)
    }
}
