//! Decides how each call is made. A call between Rust functions must spill and reload every register,
//! so calls in loops to short leaf routines are inlined, and recursion stays inside its function, as do
//! calls within a [group](super::group).

use super::group::{Group, LARGEST_GROUP};
use super::instruction::{Instruction, Step};
use super::plan::Plan;
use super::routine::Routine;
use recomp81_engine::{Control, LAYERS};
use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

/// The most copies of other routines in one.
const MOST_IN_LINE: usize = 4;

pub enum Call<'a, I> {
    /// To the function that has the target, if any does.
    Ordinary(Option<&'a Routine<I>>),
    Recursive,
    InLine(&'a Routine<I>),
    InGroup(&'a Routine<I>),
}

/// The instructions that run with a routine's registers.
pub struct Work<'a, I> {
    /// Each with how many loops it is in.
    pub steps: Vec<(usize, &'a Step<I>)>,
    pub recurses: bool,
    pub is_group: bool,
}

pub struct Calls<'a, I> {
    /// The plan that has each block, by layer and address.
    owners: HashMap<(u8, u16), &'a Plan<'a, I>>,
    /// The calls that are made in line, by layer and address, and the routines that they call.
    in_line: HashSet<(u8, u16)>,
    copied: HashSet<(u8, u16)>,
    /// At most one for each layer.
    groups: Vec<Group<'a, I>>,
    grouped: HashSet<(u8, u16)>,
}

impl<'a, I: Instruction> Calls<'a, I> {
    pub fn new(plans: &'a [Plan<'a, I>], makes_groups: bool) -> Self {
        let layers = plans.chunk_by(|one, other| one.routine.layer == other.routine.layer);
        let groups = Vec::from_iter(layers.filter(|_| makes_groups).filter_map(Group::of));
        let members = groups.iter().flat_map(|group| &group.members);
        let owners = plans.iter().flat_map(|plan| {
            let blocks = plan.routine.blocks.iter();
            blocks.map(move |block| ((plan.routine.layer, block.start()), plan))
        });
        let mut calls = Self {
            owners: owners.collect(),
            in_line: HashSet::new(),
            copied: HashSet::new(),
            grouped: members.map(|plan| plan.routine.key()).collect(),
            groups,
        };
        let mut copied_in_groups = [0; LAYERS];
        for plan in plans {
            for (step, callee) in calls.worth_copying(plan) {
                if calls.is_grouped(plan.routine) {
                    let copied = &mut copied_in_groups[usize::from(plan.routine.layer)];
                    *copied += callee.steps().count();
                    if *copied > LARGEST_GROUP {
                        continue;
                    }
                }
                let place = (plan.routine.layer, step.decoded.address());
                calls.in_line.insert(place);
                calls.copied.insert(callee.key());
            }
        }
        calls
    }

    /// The calls that a routine makes to short leaves from its loops, innermost first.
    fn worth_copying(&self, plan: &Plan<'a, I>) -> Vec<(&'a Step<I>, &'a Routine<I>)> {
        let mut steps = plan.steps_in_loops();
        let repeats = recurses(plan.routine) || self.is_grouped(plan.routine);
        steps.retain(|(depth, step)| (*depth > 0 || repeats) && is_plain_call(step));
        steps.sort_by_key(|&(depth, _)| Reverse(depth));
        let calls = steps.into_iter().filter_map(|(_, step)| {
            let callee = self.callee(plan.routine, step)?.routine;
            callee.is_short_leaf().then_some((step, callee))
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
            Some(callee)
                if is_plain_call(step)
                    && self.is_grouped(caller)
                    && self.is_grouped(callee.routine) =>
            {
                Call::InGroup(callee.routine)
            }
            callee => Call::Ordinary(callee.map(|callee| callee.routine)),
        })
    }

    /// Whether it runs with the registers of a caller or of a group.
    pub fn has_generic_layout(&self, routine: &Routine<I>) -> bool {
        self.copied.contains(&routine.key()) || self.is_grouped(routine)
    }

    pub fn is_grouped(&self, routine: &Routine<I>) -> bool {
        self.grouped.contains(&routine.key())
    }

    pub fn groups(&self) -> &[Group<'a, I>] {
        &self.groups
    }

    pub fn work_of_group(&self, group: &Group<'a, I>) -> Work<'a, I> {
        let steps = group.members.iter().flat_map(|plan| self.work(plan).steps);
        Work {
            steps: steps.collect(),
            recurses: false,
            is_group: true,
        }
    }

    pub fn work(&self, plan: &Plan<'a, I>) -> Work<'a, I> {
        let (routine, mut steps) = (plan.routine, Vec::new());
        for (depth, step) in plan.steps_in_loops() {
            match (self.of(routine, step), self.callee(routine, step)) {
                (Some(Call::Recursive | Call::InGroup(_)), _) => {}
                (Some(Call::InLine(_)), Some(callee)) => {
                    let inner = callee.steps_in_loops().into_iter();
                    steps.extend(inner.map(|(own, step)| (depth + own, step)));
                }
                _ => steps.push((depth, step)),
            }
        }
        Work {
            steps,
            recurses: recurses(routine),
            is_group: false,
        }
    }
}

/// It is shorter and quicker than other calls, so it is always made in the ordinary way.
fn is_restart<I: Instruction>(call: &Step<I>) -> bool {
    call.decoded.codes().len() == 1
}

/// Neither conditional nor a restart.
fn is_plain_call<I: Instruction>(step: &Step<I>) -> bool {
    step.decoded.flow() == Control::Call && !is_restart(step)
}

fn is_recursive<I: Instruction>(routine: &Routine<I>, step: &Step<I>) -> bool {
    step.is_call() && !is_restart(step) && routine.is_target_of(step)
}

fn recurses<I: Instruction>(routine: &Routine<I>) -> bool {
    routine.steps().any(|step| is_recursive(routine, step))
}
