//! Finds the routines of an interpreter: the short handlers that computed jumps go to, and what they
//! come back to. Control passes among them every few instructions, so they are run as one *group*,
//! which keeps the registers in locals throughout.

use super::instruction::{Instruction, Step};
use super::plan::Plan;
use super::routine::Routine;
use recomp81_engine::Control;
use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

const FEWEST_HANDLERS: usize = 3;
/// The compiler takes the group as one function, and its time grows faster than a function's size.
/// It may have as many instructions again in copies of short routines.
pub(super) const LARGEST_GROUP: usize = 400;

pub struct Group<'a, I> {
    /// In order of entry.
    pub members: Vec<&'a Plan<'a, I>>,
    /// The address that the most handlers jump to, if several do, and the member that has it.
    pub hub: Option<(u16, &'a Plan<'a, I>)>,
}

impl<'a, I: Instruction> Group<'a, I> {
    /// That of one layer's `plans`, if they have an interpreter.
    pub fn of(plans: &'a [Plan<'a, I>]) -> Option<Self> {
        let jumpers = plans.iter().filter(|plan| jumps_anywhere(plan.routine));
        jumpers.clone().next()?;
        let steps = || plans.iter().flat_map(|plan| plan.routine.steps());
        let mut named = BTreeSet::from_iter(steps().filter_map(|step| step.target()));
        let calls = steps().filter(|step| step.is_call());
        named.extend(calls.map(|call| call.decoded.following()));
        let is_handler = |plan: &&Plan<I>| {
            let first = &plan.routine.blocks[0];
            is_light(plan) && first.is_arrival && !named.contains(&first.start())
        };
        let mut handlers = Vec::from_iter(plans.iter().filter(is_handler));
        if handlers.len() < FEWEST_HANDLERS {
            return None;
        }
        handlers.sort_by_key(|plan| size(plan));

        let jumps = shared_targets(&handlers, Step::jump);
        let calls = shared_targets(&handlers, |step| step.target().filter(|_| step.is_call()));
        let having = |address: &u16| plans.iter().find(|plan| plan.entries.contains(address));
        let hub = jumps.first().and_then(|at| Some((*at, having(at)?)));
        // A loop may call a computed jump, so that the handlers return to it.
        let is_caller = |plan: &&Plan<I>| {
            let mut steps = plan.steps_in_loops().into_iter();
            let is_jumper = |callee: &Plan<I>| jumps_anywhere(callee.routine);
            steps.any(|(depth, step)| {
                let callee = step.target().filter(|_| depth > 0 && step.is_call());
                callee.as_ref().and_then(having).is_some_and(is_jumper)
            })
        };
        let onward = handlers.iter().flat_map(|plan| plan.routine.steps());
        let onward = BTreeSet::from_iter(onward.filter_map(Step::jump));
        let is_linked = |plan: &&Plan<I>| {
            let goes_to_hub = |step: &Step<I>| step.jump().is_some_and(|to| jumps.contains(&to));
            is_light(plan)
                && (!plan.entries.is_disjoint(&onward) || plan.routine.steps().any(goes_to_hub))
        };
        let candidates = (jumps.iter().filter_map(having))
            .chain(jumpers.filter(|plan| is_light(plan)))
            .chain(calls.iter().filter_map(having))
            .chain(handlers.iter().copied())
            .chain(plans.iter().filter(is_linked))
            .chain(plans.iter().filter(is_caller));
        let (mut members, mut total) = (BTreeMap::new(), 0);
        for plan in candidates {
            if total + size(plan) <= LARGEST_GROUP
                && members.insert(plan.routine.entry, plan).is_none()
            {
                total += size(plan);
            }
        }
        let members = members.into_values().collect();
        Some(Self { members, hub })
    }

    pub fn layer(&self) -> u8 {
        self.members[0].routine.layer
    }
}

fn size<I: Instruction>(plan: &Plan<I>) -> usize {
    plan.routine.steps().count()
}

/// Whether it does so little that moving the registers would be much of its time.
fn is_light<I: Instruction>(plan: &Plan<I>) -> bool {
    const LONGEST: usize = 64;
    const MOST_CALLS: usize = 2;
    let calls = plan.routine.steps().filter(|step| step.is_call());
    size(plan) <= LONGEST && calls.count() <= MOST_CALLS
}

/// To push an address and return is a computed jump too.
fn jumps_anywhere<I: Instruction>(routine: &Routine<I>) -> bool {
    let mut pairs = routine.steps().zip(routine.steps().skip(1));
    (routine.steps()).any(|step| step.decoded.flow() == Control::ComputedJump)
        || pairs.any(|(one, next)| one.decoded.is_push() && next.decoded.flow() == Control::Return)
}

/// The targets that several handlers have outside themselves. The most used is first.
fn shared_targets<I: Instruction>(
    handlers: &[&Plan<I>],
    target: impl Fn(&Step<I>) -> Option<u16>,
) -> Vec<u16> {
    let mut counts = BTreeMap::<u16, usize>::new();
    for Plan { routine, .. } in handlers {
        let leaving = routine.steps().filter(|step| !routine.is_target_of(step));
        for target in BTreeSet::from_iter(leaving.filter_map(&target)) {
            *counts.entry(target).or_default() += 1;
        }
    }
    let mut shared = Vec::from_iter(counts.into_iter().filter(|&(_, count)| count > 1));
    shared.sort_by_key(|&(_, count)| Reverse(count));
    shared.into_iter().map(|(target, _)| target).collect()
}
