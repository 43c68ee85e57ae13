//! Chooses where a routine keeps the registers. Any choice gives the same results.

use crate::analysis::code::Step;
use crate::analysis::code::calls::Work;
use proc_macro2::TokenStream;
use quote::{format_ident, quote};
use recomp81_z80::{Control, Decoded, Operand, Operation, Pair};

/// How many times each loop is taken to go round.
const TURNS: i64 = 8;
const DEEPEST_COUNTED: usize = 8;
/// Copying the registers out and back takes about as long as locals save in this many instructions.
const COST_OF_COPYING: i64 = 8;

/// The layout, unless the registers are best left in the machine.
pub fn choose(work: &Work<Decoded>) -> Option<TokenStream> {
    let steps = &work.steps;
    let total = |gain: &dyn Fn(&Step<Decoded>) -> i64| -> i64 {
        let turns = |depth: usize| TURNS.pow(depth.min(DEEPEST_COUNTED) as u32);
        steps
            .iter()
            .map(|&(depth, step)| turns(depth) * gain(step))
            .sum()
    };
    let loops = steps.iter().any(|&(depth, _)| depth > 0);
    if !(work.recurses || work.is_group || loops && total(&gain_from_locals) > 0) {
        return None;
    }
    let pairs = [Pair::BC, Pair::DE, Pair::HL, Pair::IX, Pair::IY].into_iter();
    let words = pairs.filter(|&pair| total(&|step| gain_from_word(step, pair)) > 0);
    let words = words.map(|pair| format_ident!("{}", format!("WORD_{pair:?}")));
    let recursive = work.recurses.then(|| format_ident!("RECURSIVE"));
    Some(match &Vec::from_iter(words.chain(recursive))[..] {
        [] => quote!(IN_LOCALS),
        [only] => quote!(#only),
        several => quote!({ #(#several)|* }),
    })
}

fn gain_from_locals(step: &Step<Decoded>) -> i64 {
    use Operation::*;
    let calls = matches!(
        step.decoded.control(),
        Control::Call | Control::ConditionalCall
    );
    // The machine needs the registers in place for these too.
    let uses_a_port = matches!(
        step.decoded.instruction.operation,
        InA | OutA
            | InC
            | OutC
            | InFlags
            | OutZero
            | Ini
            | Ind
            | Inir
            | Indr
            | Outi
            | Outd
            | Otir
            | Otdr
    );
    if calls || uses_a_port {
        -COST_OF_COPYING
    } else {
        1
    }
}

/// What `step` gains if `pair` is kept as one word and not as two bytes. Using the pair then needs no
/// shift and OR, but writing one half needs a mask.
fn gain_from_word(step: &Step<Decoded>, pair: Pair) -> i64 {
    use Operation::*;
    let instruction = step.decoded.instruction;
    let [first, second] = instruction.operands;
    let is_whole = |operand| matches!(operand, Operand::Pair(own) | Operand::AtPair(own) | Operand::Indexed(own, _) if own == pair);
    let is_half = |operand| matches!(operand, Operand::Register(own) if own.pair() == pair);
    const WHOLE: i64 = 3;
    const HALF: i64 = -2;
    match instruction.operation {
        Ldi | Ldd if matches!(pair, Pair::BC | Pair::DE | Pair::HL) => WHOLE,
        Cpi | Cpd if matches!(pair, Pair::BC | Pair::HL) => WHOLE,
        Djnz if pair == Pair::BC => HALF,
        Ld | Inc | Dec | InC | Rlc | Rrc | Rl | Rr | Sla | Sra | Sll | Srl if is_half(first) => {
            HALF
        }
        Res | Set if is_half(second) => HALF,
        _ if is_whole(first) || is_whole(second) => WHOLE,
        _ => 0,
    }
}
