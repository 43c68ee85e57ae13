//! The routines that carry out statements, from the text at CH_ADD or from numbers on the stack.

use super::room;
use super::scanner::{self, Reading, is_checking};
use super::text;
use crate::basic::{Activity, Basic, Flow, Stop};
use recomp81_basic::syntax::{self, Line, Statement};
use recomp81_basic::system::{ERR_NR, ERR_SP};
use recomp81_z80::Pair::SP;

/// Runs the statement at CH_ADD as a line is run: with an empty stack, and no report so far.
pub(super) fn run_line(zx: &mut Basic) -> Flow {
    if zx.returned().is_none() {
        room::empty_stack(zx)?;
        zx.hw.memory.set_byte(ERR_NR, u8::MAX);
    }
    run_statement(zx)
}

pub(super) fn run_statement(zx: &mut Basic) -> Flow {
    let reading = scanner::read(zx, syntax::line)?;
    execute(zx, &reading)
}

/// The same from just after the statement's keyword.
pub(super) fn with_operands<const KEYWORD: u8>(zx: &mut Basic) -> Flow {
    let reading = scanner::read(zx, |codes, literals| {
        syntax::operands(KEYWORD, codes, literals)
    })?;
    execute(zx, &reading)?;
    text::current(zx)
}

fn execute(zx: &mut Basic, reading: &Reading<Line>) -> Flow {
    if is_checking(zx) {
        return Ok(());
    }
    let line = &reading.parsed;
    let run = |zx: &mut Basic| reading.run(zx, &line.tree, |line, zx| line.execute(zx));
    let flow = zx.with_cost_when_true(line.cost_when_true as u32, |zx| match line.tree.statement {
        Statement::Gosub(_) | Statement::Return => on_machine_stack(zx, run),
        _ => run(zx),
    });
    zx.note_changes_in_own_areas();
    let has_erased = line.tree.statement == Statement::New && flow == Err(Stop::Replaced);
    if has_erased || matches!(zx.activity(), Activity::Asking(_)) {
        return Err(zx.abandon_line());
    }
    flow
}

/// GOSUB and RETURN keep line numbers just under their own return address, wherever that is.
fn on_machine_stack(zx: &mut Basic, statement: impl FnOnce(&mut Basic) -> Flow) -> Flow {
    let (usual, top) = (zx.hw.memory.word(ERR_SP), zx.hw.cpu.pair(SP));
    zx.set_line_stack(top);
    let flow = statement(zx);
    match zx.hw.memory.word(ERR_SP) {
        moved if moved != top => zx.hw.cpu.set_pair(SP, moved),
        _ => zx.hw.memory.set_word(ERR_SP, usual),
    }
    flow
}

pub(super) fn gosub(zx: &mut Basic) -> Flow {
    let line = zx.pop_number();
    on_machine_stack(zx, |zx| zx.enter_subroutine(line))
}

pub(super) fn ret(zx: &mut Basic) -> Flow {
    on_machine_stack(zx, Basic::ret)
}

pub(super) fn goto(zx: &mut Basic) -> Flow {
    let line = operand(zx);
    zx.goto_computed(line)
}

pub(super) fn run(zx: &mut Basic) -> Flow {
    let line = operand(zx);
    zx.run(line)
}

pub(super) fn seed(zx: &mut Basic) -> Flow {
    let seed = operand(zx);
    zx.rand(seed)
}

pub(super) fn poke(zx: &mut Basic) -> Flow {
    let (value, address) = (operand(zx), operand(zx));
    zx.poke(address, value)
}

pub(super) fn list(zx: &mut Basic) -> Flow {
    let from = operand(zx);
    zx.list(from)
}

pub(super) fn list_on_printer(zx: &mut Basic) -> Flow {
    let from = operand(zx);
    zx.llist(from)
}

fn operand(zx: &mut Basic) -> f64 {
    zx.pop_number().to_f64()
}
