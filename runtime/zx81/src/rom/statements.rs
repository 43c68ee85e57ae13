//! The routines that carry out statements, from the text at CH_ADD or from numbers on the stack.

use super::room;
use super::scanner::{self, Reading, is_checking};
use super::text;
use crate::dispatch::{Flow, Stop};
use crate::machine::{Activity, Zx81};
use recomp81_basic::syntax::{self, Line, Statement};
use recomp81_basic::system::{ERR_NR, ERR_SP};
use recomp81_z80::Pair::SP;

/// Runs the statement at CH_ADD as a line is run: with an empty stack, and no report so far.
pub(super) fn run_line(zx: &mut Zx81) -> Flow {
    if zx.returned.is_none() {
        room::empty_stack(zx)?;
        zx.memory.set_byte(ERR_NR, u8::MAX);
    }
    run_statement(zx)
}

pub(super) fn run_statement(zx: &mut Zx81) -> Flow {
    let reading = scanner::read(zx, syntax::line)?;
    execute(zx, &reading)
}

/// The same from just after the statement's keyword.
pub(super) fn with_operands<const KEYWORD: u8>(zx: &mut Zx81) -> Flow {
    let reading = scanner::read(zx, |codes, literals| {
        syntax::operands(KEYWORD, codes, literals)
    })?;
    execute(zx, &reading)?;
    text::current(zx)
}

fn execute(zx: &mut Zx81, reading: &Reading<Line>) -> Flow {
    if is_checking(zx) {
        return Ok(());
    }
    let line = &reading.parsed;
    let callers_cost = std::mem::replace(&mut zx.cost_when_true, line.cost_when_true as u32);
    let run = |zx: &mut Zx81| reading.run(zx, &line.tree, |line, zx| line.execute(zx));
    let flow = match line.tree.statement {
        Statement::Gosub(_) | Statement::Return => on_machine_stack(zx, run),
        _ => run(zx),
    };
    zx.cost_when_true = callers_cost;
    zx.check_basics_areas();
    let has_erased = line.tree.statement == Statement::New && flow == Err(Stop::Yield);
    if has_erased || matches!(zx.activity, Activity::Asking(_)) {
        return zx.abandon_line();
    }
    flow
}

/// GOSUB and RETURN keep line numbers just under their own return address, wherever that is.
fn on_machine_stack(zx: &mut Zx81, statement: impl FnOnce(&mut Zx81) -> Flow) -> Flow {
    let (usual, top) = (zx.memory.word(ERR_SP), zx.cpu.pair(SP));
    zx.set_line_stack(top);
    let flow = statement(zx);
    match zx.memory.word(ERR_SP) {
        moved if moved != top => zx.cpu.set_pair(SP, moved),
        _ => zx.memory.set_word(ERR_SP, usual),
    }
    flow
}

pub(super) fn gosub(zx: &mut Zx81) -> Flow {
    let line = zx.pop_number();
    on_machine_stack(zx, |zx| zx.enter_subroutine(line))
}

pub(super) fn ret(zx: &mut Zx81) -> Flow {
    on_machine_stack(zx, Zx81::ret)
}

pub(super) fn goto(zx: &mut Zx81) -> Flow {
    let line = operand(zx);
    zx.goto(line)
}

pub(super) fn run(zx: &mut Zx81) -> Flow {
    let line = operand(zx);
    zx.run(line)
}

pub(super) fn seed(zx: &mut Zx81) -> Flow {
    let seed = operand(zx);
    zx.rand(seed)
}

pub(super) fn poke(zx: &mut Zx81) -> Flow {
    let (value, address) = (operand(zx), operand(zx));
    zx.poke(address, value)
}

pub(super) fn list(zx: &mut Zx81) -> Flow {
    let from = operand(zx);
    zx.list(from)
}

pub(super) fn list_on_printer(zx: &mut Zx81) -> Flow {
    let from = operand(zx);
    zx.llist(from)
}

fn operand(zx: &mut Zx81) -> f64 {
    zx.pop_number().to_f64()
}
