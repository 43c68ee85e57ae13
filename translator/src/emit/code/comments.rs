//! The source's comments, and where each goes in a function.

use super::names::Names;
use super::operands;
use crate::analysis::code::plan::Plan;
use crate::analysis::code::{Instruction, Patch, Routine, Step};
use crate::emit::rust;
use crate::formats::annotations::Label;
use proc_macro2::TokenStream;
use recomp81_engine::Control;

pub struct Comments<'a, I> {
    plan: &'a Plan<'a, I>,
    names: &'a Names<'a>,
    /// The label whose comment describes the routine.
    heading: Option<&'a Label>,
}

impl<'a, I: Instruction> Comments<'a, I> {
    pub fn new(plan: &'a Plan<I>, names: &'a Names) -> Self {
        let places = [plan.routine.entry, plan.routine.blocks[0].start()];
        let mut labels = places.into_iter().filter_map(|place| names.label(place));
        Self {
            plan,
            names,
            heading: labels.find(|label| !label.comment.is_empty()),
        }
    }

    pub fn documentation(&self) -> TokenStream {
        let Routine { entry, blocks, .. } = self.plan.routine;
        let way_in = (*entry != blocks[0].start())
            .then(|| format!("It is entered at `{}`, below.", self.names.address(*entry)));
        let own = self.heading.iter().flat_map(|label| &label.comment);
        rust::documentation(own.chain(&way_in))
    }

    fn label_lines(&self, address: u16) -> &'a [String] {
        let label = self.names.label(address);
        let label = label.filter(|&own| Some(own) != self.heading);
        label.map_or(&[], |label| &label.comment)
    }

    /// For the statement that marks `address`.
    pub fn of_label(&self, address: u16) -> TokenStream {
        rust::comments(self.label_lines(address))
    }

    /// `callee` is the function that an 1802's SEP is expected to call.
    pub fn of_step(&self, step: &Step<I>, callee: Option<&str>) -> TokenStream {
        let (address, mut lines) = (step.decoded.address(), Vec::new());
        if self.names.label(address).is_some() && !self.plan.markers.contains_key(&address) {
            lines.extend_from_slice(self.label_lines(address));
            lines.push(format!("{}:", self.names.address(address)));
        }
        if let Some(source) = operands::source(&step.decoded, self.names) {
            lines.extend_from_slice(&source.above);
            let first = lines.len();
            lines.extend_from_slice(&source.beside);
            // Above an `if`, it would seem to describe the body, which is what the jump passes over.
            let target = step
                .target()
                .filter(|_| step.decoded.flow() == Control::Branch);
            if let (Some(line), Some(target)) = (lines.get_mut(first), target) {
                line.insert_str(0, &format!("To {}: ", self.names.address(target)));
            }
        }
        lines.extend(callee.map(|name| format!("Calls `{name}`.")));
        if step.patch == Patch::Opcode {
            lines.push("The program changes this instruction.".into());
        }
        rust::comments(lines)
    }
}
