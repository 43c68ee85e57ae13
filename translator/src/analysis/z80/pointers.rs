//! Finds the words in memory that code loads and then uses as addresses.
//!
//! This is a taint analysis. From each instruction that mentions an address, it follows control a
//! short way and tracks which registers hold that address, and which hold bytes read through it:
//!
//! ```text
//! ld hl,table   ; H and L hold the address `table`
//! add hl,bc     ; and now that of some entry of it
//! ld e,(hl)     ; E holds the byte at `table`
//! inc hl
//! ld d,(hl)     ; D holds the next, so DE holds a word
//! ld a,(de)     ; which is used as an address
//! ```

mod taints;

use crate::analysis::code::MachineCode;
use recomp81_z80::Operation::*;
use recomp81_z80::{Control, Decoded, Operand};
use std::collections::{BTreeMap, BTreeSet, HashMap, VecDeque};
use taints::{Place, Stacked, Taints};

/// How many instructions are followed from each mention, on all paths together.
const MOST_STEPS: usize = 256;
/// Enough rounds of a loop to show how far it steps through a table.
const MOST_VISITS: usize = 3;
/// How many of a routine's callers are followed, when it returns what is being tracked.
const MOST_CALLERS: usize = 4;

/// A word that is used as an address.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct PointerUse {
    pub place: u16,
    /// If it is the first of a table, how far apart the entries are.
    pub stride: Option<u16>,
}

/// Those in the code that the program is loaded with.
pub fn pointer_uses(code: &MachineCode<Decoded>) -> BTreeSet<PointerUse> {
    let flow = Flow::of(code);
    let mentions = flow.instructions.values().filter(|(decoded, _)| {
        let is_word = |operand| matches!(operand, Operand::Word | Operand::AtWord);
        decoded.target().is_none() && decoded.instruction.operands.into_iter().any(is_word)
    });
    let uses = mentions.flat_map(|(mention, _)| flow.uses_from(mention));
    uses.collect()
}

struct Flow {
    /// Each with the entry of its routine.
    instructions: BTreeMap<u16, (Decoded, u16)>,
    /// Where the calls of each routine return to.
    returns: HashMap<u16, Vec<u16>>,
}

impl Flow {
    fn of(code: &MachineCode<Decoded>) -> Self {
        let (mut instructions, mut returns) = (BTreeMap::new(), HashMap::<_, Vec<_>>::new());
        for routine in code.routines.iter().filter(|routine| routine.layer == 0) {
            for decoded in routine.steps().map(|step| step.decoded) {
                instructions.insert(decoded.address, (decoded, routine.entry));
                if let (Call | CallIf, Some(callee)) =
                    (decoded.instruction.operation, decoded.target())
                {
                    returns.entry(callee).or_default().push(decoded.next());
                }
            }
        }
        Self {
            instructions,
            returns,
        }
    }

    fn uses_from(&self, mention: &Decoded) -> Vec<PointerUse> {
        let mut pending = VecDeque::from([(mention.next(), Taints::after(mention))]);
        let mut visits = HashMap::<u16, usize>::new();
        // The words that each instruction has used.
        let mut used = BTreeMap::<u16, BTreeSet<Place>>::new();
        for _ in 0..MOST_STEPS {
            let Some((address, mut taints)) = pending.pop_front() else {
                break;
            };
            let visits = visits.entry(address).or_default();
            *visits += 1;
            if let Some((decoded, routine)) = self.instructions.get(&address)
                && *visits <= MOST_VISITS
                && !taints.is_empty()
            {
                let used = used.entry(address).or_default();
                used.extend(taints.used_as_addresses(decoded));
                let patch = taints
                    .stored_word(decoded)
                    .filter(|&(_, to)| self.is_target(to));
                used.extend(patch.map(|(word, _)| word));
                taints.update(decoded);
                pending.extend(self.successors(decoded, *routine, taints));
            }
        }
        used.values().filter_map(table_or_word).collect()
    }

    /// Whether `address` is that of the operand of a call or a jump.
    fn is_target(&self, address: u16) -> bool {
        let owner = self.instructions.get(&address.wrapping_sub(1));
        owner.is_some_and(|(owner, _)| {
            matches!(owner.instruction.operation, Jp | JpIf | Call | CallIf)
        })
    }

    fn successors(&self, decoded: &Decoded, routine: u16, taints: Taints) -> Vec<(u16, Taints)> {
        let (control, mut successors) = (decoded.control(), Vec::new());
        if !matches!(
            control,
            Control::Jump | Control::ComputedJump | Control::Call | Control::Return
        ) {
            successors.push((decoded.next(), taints.clone()));
        }
        let mut taken = taints;
        let targets = match (control, decoded.target()) {
            (Control::Call | Control::ConditionalCall, Some(callee))
                if self.instructions.contains_key(&callee) =>
            {
                taken.call(decoded.next());
                vec![callee]
            }
            // The firmware's restarts keep the pairs. Its other routines may not.
            (Control::Call, _) => {
                if decoded.instruction.operation != Rst {
                    taken.forget_registers();
                }
                vec![decoded.next()]
            }
            (Control::Return | Control::ConditionalReturn, _) => match taken.unstack() {
                Some(Stacked::Return(address)) => vec![address],
                Some(Stacked::Pair(..)) => Vec::new(),
                None => {
                    let returns = self.returns.get(&routine).into_iter().flatten();
                    returns.take(MOST_CALLERS).copied().collect()
                }
            },
            (_, target) => Vec::from_iter(target),
        };
        successors.extend(targets.into_iter().map(|target| (target, taken.clone())));
        successors
    }
}

/// One instruction that uses a second word, in a later round of a loop, is stepping through a table.
fn table_or_word(places: &BTreeSet<Place>) -> Option<PointerUse> {
    let first = places.first()?;
    let mut steps = places.iter().map(|other| other.address - first.address);
    let stride = steps.find(|&step| step >= 2);
    Some(PointerUse {
        place: first.address,
        stride: stride.or(first.is_indexed.then_some(2)),
    })
}
