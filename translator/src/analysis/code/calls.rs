//! Decides how each call is made. A call between Rust functions must spill and reload every register,
//! so calls in loops to short leaf routines are inlined, and recursion stays inside its function.

use super::instruction::{Instruction, Step};
use super::plan::Plan;
use super::routine::Routine;
use recomp81_engine::Control;
use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

/// The most instructions in a routine that is copied into its callers, and the most copies in one.
const LONGEST_IN_LINE: usize = 32;
const MOST_IN_LINE: usize = 4;

pub enum Call<'a, I> {
    /// To the function that has the target, if any does.
    Ordinary(Option<&'a Routine<I>>),
    Recursive,
    InLine(&'a Routine<I>),
}

/// The instructions that run with a routine's registers.
pub struct Work<'a, I> {
    /// Each with how many loops it is in.
    pub steps: Vec<(usize, &'a Step<I>)>,
    pub recurses: bool,
}

pub struct Calls<'a, I> {
    /// The plan that has each block, by layer and address.
    owners: HashMap<(u8, u16), &'a Plan<'a, I>>,
    /// The calls that are made in line, by layer and address, and the routines that they call.
    in_line: HashSet<(u8, u16)>,
    copied: HashSet<(u8, u16)>,
}

impl<'a, I: Instruction> Calls<'a, I> {
    pub fn new(plans: &'a [Plan<'a, I>]) -> Self {
        let owners = plans.iter().flat_map(|plan| {
            let blocks = plan.routine.blocks.iter();
            blocks.map(move |block| ((plan.routine.layer, block.start()), plan))
        });
        let mut calls = Self {
            owners: owners.collect(),
            in_line: HashSet::new(),
            copied: HashSet::new(),
        };
        for plan in plans {
            for (step, callee) in calls.worth_copying(plan) {
                let place = (plan.routine.layer, step.decoded.address());
                calls.in_line.insert(place);
                calls.copied.insert(callee.key());
            }
        }
        calls
    }

    /// The calls that a routine makes to short leaves from its loops, innermost first.
    fn worth_copying(&self, plan: &Plan<'a, I>) -> Vec<(&'a Step<I>, &'a Routine<I>)> {
        let (mut steps, recurses) = (plan.steps_in_loops(), recurses(plan.routine));
        steps.retain(|(depth, step)| {
            (*depth > 0 || recurses) && step.decoded.flow() == Control::Call && !is_restart(step)
        });
        steps.sort_by_key(|&(depth, _)| Reverse(depth));
        let calls = steps.into_iter().filter_map(|(_, step)| {
            let callee = self.callee(plan.routine, step)?.routine;
            is_short_leaf(callee).then_some((step, callee))
        });
        calls.take(MOST_IN_LINE).collect()
    }

    pub fn owner_of(&self, layer: u8, address: u16) -> Option<&'a Routine<I>> {
        Some(self.owners.get(&(layer, address))?.routine)
    }

    fn callee(&self, caller: &Routine<I>, step: &Step<I>) -> Option<&'a Plan<'a, I>> {
        self.owners.get(&(caller.layer, step.target()?)).copied()
    }

    pub fn of(&self, caller: &Routine<I>, step: &Step<I>) -> Option<Call<'a, I>> {
        let is_in_line = || (self.in_line).contains(&(caller.layer, step.decoded.address()));
        step.is_call().then(|| match self.callee(caller, step) {
            _ if is_recursive(caller, step) => Call::Recursive,
            Some(callee) if is_in_line() => Call::InLine(callee.routine),
            callee => Call::Ordinary(callee.map(|callee| callee.routine)),
        })
    }

    pub fn is_copied(&self, routine: &Routine<I>) -> bool {
        self.copied.contains(&routine.key())
    }

    pub fn work(&self, plan: &Plan<'a, I>) -> Work<'a, I> {
        let (routine, mut steps) = (plan.routine, Vec::new());
        for (depth, step) in plan.steps_in_loops() {
            match (self.of(routine, step), self.callee(routine, step)) {
                (Some(Call::Recursive), _) => {}
                (Some(Call::InLine(_)), Some(callee)) => {
                    let inner = callee.steps_in_loops().into_iter();
                    steps.extend(inner.map(|(own, step)| (depth + own, step)));
                }
                _ => steps.push((depth, step)),
            }
        }
        let recurses = recurses(routine);
        Work { steps, recurses }
    }
}

fn is_short_leaf<I: Instruction>(routine: &Routine<I>) -> bool {
    let leaves = |step: &Step<I>| match step.decoded.flow() {
        Control::Jump | Control::Branch => !routine.is_target_of(step),
        flow => flow == Control::ComputedJump || step.is_call(),
    };
    let returns = routine.blocks.last().is_some_and(|block| {
        matches!(block.last().decoded.flow(), Control::Return | Control::Jump)
    });
    routine.steps().nth(LONGEST_IN_LINE).is_none() && !routine.steps().any(leaves) && returns
}

/// It is shorter and quicker than other calls, so it is always made in the ordinary way.
fn is_restart<I: Instruction>(call: &Step<I>) -> bool {
    call.decoded.codes().len() == 1
}

fn is_recursive<I: Instruction>(routine: &Routine<I>, step: &Step<I>) -> bool {
    step.is_call() && !is_restart(step) && routine.is_target_of(step)
}

fn recurses<I: Instruction>(routine: &Routine<I>) -> bool {
    routine.steps().any(|step| is_recursive(routine, step))
}
