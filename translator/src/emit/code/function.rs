//! A routine as a Rust function.

use super::comments::Comments;
use super::names::Names;
use super::operands::Operands;
use super::syntax::Syntax;
use crate::analysis::code::calls::{Call, Calls};
use crate::analysis::code::plan::{Marker, Part, Plan};
use crate::analysis::code::{CodeBlock, Instruction, Routine, Step};
use crate::emit::rust;
use crate::emit::structure::{self, Commented, Language};
use proc_macro2::{Ident, TokenStream};
use quote::{ToTokens, format_ident, quote};
use recomp81_engine::Control;

/// A function is fast only once it is inlined where its registers are. Unasked, the compiler does
/// that only for one of up to about twice this many instructions.
const ALWAYS_INLINED: usize = 32;

pub fn emit<I: Syntax>(
    plan: &Plan<I>,
    calls: &Calls<I>,
    names: &Names,
    visibility: &TokenStream,
) -> TokenStream {
    let (routine, cpu) = (plan.routine, format_ident!("{}", I::CPU));
    let work = (!calls.has_generic_layout(routine)).then(|| calls.work(plan));
    let layout = work.as_ref().and_then(I::layout);
    let mut function = Function {
        plan,
        calls,
        names,
        comments: Comments::new(plan, names),
        cpu: &cpu,
        has_locals: layout.is_some() || work.is_none(),
        rejoins_after: None,
    };
    let body = structure::body(&mut function, &plan.pieces, &plan.shapes).code;
    let name = format_ident!("{}", names.function(routine));
    let comment = function.comments.documentation();
    let Some(work) = work else {
        return quote! {
            #comment
            #[inline(always)]
            #visibility fn #name<const N: Layout>(#cpu: &mut Cpu<N>) -> Flow { #body }
        };
    };
    let inline =
        (work.steps.len() > ALWAYS_INLINED || work.recurses).then(|| quote!(#[inline(always)]));
    let layout = layout.into_iter();
    quote!(#comment #inline #visibility fn #name(#cpu: &mut Cpu #(<#layout>)*) -> Flow { #body })
}

/// The function for an ordinary call of `routine`.
pub fn callee<I: Instruction>(
    routine: &Routine<I>,
    calls: &Calls<I>,
    names: &Names,
) -> TokenStream {
    let name = format_ident!("{}", names.function(routine));
    let layout = calls
        .has_generic_layout(routine)
        .then(|| quote!(::<IN_PLACE>));
    quote!(#name #layout)
}

struct Function<'a, I: Syntax> {
    plan: &'a Plan<'a, I>,
    calls: &'a Calls<'a, I>,
    names: &'a Names<'a>,
    comments: Comments<'a, I>,
    cpu: &'a Ident,
    /// Whether its registers may be in locals.
    has_locals: bool,
    /// The piece that the last branch skips, if that branch was written as predicated.
    rejoins_after: Option<usize>,
}

impl<I: Syntax> Language for Function<'_, I> {
    fn plain(&mut self, piece: usize) -> (TokenStream, Option<Commented>) {
        let exit = |target| Commented {
            comment: quote!(),
            code: self.exit(target),
        };
        let block = match self.plan.parts[piece] {
            Part::Block(block) => block,
            Part::RunOn(address) => return (quote!(), Some(exit(Some(address)))),
        };
        let (lead, step) = (self.lead(block), block.last());
        let (layer, following) = (self.plan.routine.layer, step.decoded.following());
        if let Some(&to) = self.plan.loop_jumps.get(&piece) {
            let (jump, cpu) = (self.statement(step), self.cpu);
            let address = self.names.address(self.plan.parts[to].start());
            return (quote!(#lead #jump #cpu.pass_over_to(#address);), None);
        }
        let exit = match step.decoded.flow() {
            _ if self.plan.pieces[piece].falls_through => None,
            Control::Jump => Some(exit(step.target())),
            _ if !step.decoded.can_go_on() => return (lead, Some(self.step(step, self.cpu))),
            _ if step.decoded.comes_back() && self.calls.owner_of(layer, following).is_none() => {
                let Commented { mut comment, code } = self.step(step, self.cpu);
                let warning = "Data follows this call, so it comes back further on, if at all.";
                comment.extend(rust::comments(step.is_call().then_some(warning)));
                return (lead, Some(Commented { comment, code }));
            }
            _ => Some(exit(Some(following))),
        };
        let (last, cpu) = (self.statement(step), self.cpu);
        let rejoin = (self.rejoins_after == Some(piece)).then(|| quote!(#cpu.rejoin();));
        (quote!(#lead #last #rejoin), exit)
    }

    fn jump(&mut self, piece: usize) -> (TokenStream, Commented) {
        self.rejoins_after = self.can_predicate(piece).then_some(piece + 1);
        let (cpu, predicated) = (self.cpu, self.rejoins_after.map(|_| quote!(.predicated())));
        match self.plan.parts[piece] {
            Part::Block(block) => (
                self.lead(block),
                self.step(block.last(), quote!(#cpu #predicated)),
            ),
            Part::RunOn(_) => unreachable!("it has no jump"),
        }
    }

    fn turn(&mut self, _: &std::ops::Range<usize>) -> Commented {
        unreachable!("machine code has no counted loops")
    }

    fn above_loop(&mut self, piece: usize) -> TokenStream {
        self.marker(self.plan.parts[piece].start(), true)
    }

    fn is_resuming_from(&mut self, piece: usize) -> TokenStream {
        let (cpu, address) = (self.cpu, self.names.address(self.plan.parts[piece].start()));
        quote!(#cpu.resuming_from(#address))
    }

    fn label(&mut self, piece: usize) -> String {
        self.names.lifetime(self.plan.parts[piece].start())
    }

    fn end(&mut self) -> Commented {
        Commented {
            comment: quote!(),
            code: self.exit(None),
        }
    }
}

impl<I: Syntax> Function<'_, I> {
    /// Whether `piece` branches over the next one, and that is best run either way.
    fn can_predicate(&self, piece: usize) -> bool {
        let skipped = self.plan.skipped_by(piece).filter(|_| self.has_locals);
        skipped.is_some_and(|(block, skipped)| I::can_predicate(&block.steps, &skipped.steps))
    }

    /// The statement that marks `address`, if it has one that stands in this place.
    fn marker(&self, address: u16, is_above_loop: bool) -> TokenStream {
        let marker = self.plan.markers.get(&address);
        let Some(&marker) = marker.filter(|&&own| (own == Marker::EntryAboveLoop) == is_above_loop)
        else {
            return TokenStream::new();
        };
        let (cpu, comment) = (self.cpu, self.comments.of_label(address));
        let address = self.names.address(address);
        match marker {
            Marker::Label => quote!(#comment #cpu.label(#address);),
            _ => quote!(#comment #cpu.entry(#address)?;),
        }
    }

    /// The statements before a block's last instruction.
    fn lead(&self, block: &CodeBlock<I>) -> TokenStream {
        let mut lead = self.marker(block.start(), false);
        let earlier = &block.steps[..block.steps.len() - 1];
        lead.extend(earlier.iter().map(|step| self.statement(step)));
        lead
    }

    /// The statement for an instruction whose jump, if it has one, leaves the function.
    fn statement(&self, step: &Step<I>) -> TokenStream {
        let (cpu, flow) = (self.cpu, step.decoded.flow());
        let leaving =
            (flow == Control::Branch && step.target().is_some()).then(|| quote!(.leaving()));
        let Commented { comment, code } = self.step(step, quote!(#cpu #leaving));
        let exit = match flow {
            Control::Branch => self.exit(step.target()),
            Control::ConditionalReturn => quote!(Ok(())),
            _ if step.decoded.can_exit() => return quote!(#comment #code?;),
            _ => return quote!(#comment #code;),
        };
        quote!(#comment if #code? { return #exit; })
    }

    fn step(&self, step: &Step<I>, cpu: impl ToTokens) -> Commented {
        let mut method = step.decoded.method();
        let mut arguments = step.decoded.arguments(&mut Operands::new(step, self.names));
        match self.calls.of(self.plan.routine, step) {
            None => {}
            Some(Call::Ordinary(Some(routine))) => {
                arguments.push(callee(routine, self.calls, self.names))
            }
            Some(Call::Ordinary(None)) => arguments.push(self.untranslated_callee(step)),
            Some(call @ (Call::InLine(routine) | Call::InGroup(routine))) => {
                let name = format_ident!("{}", self.names.function(routine));
                method = match call {
                    Call::InLine(_) => "call_in_line",
                    _ => "call_in_group",
                };
                arguments.push(quote!(#name));
            }
            Some(Call::Recursive) if step.decoded.flow() == Control::Call => method = "recurse",
            Some(Call::Recursive) => method = "recurse_if",
        }
        let method = format_ident!("{method}");
        Commented {
            comment: self.comments.of_step(step, self.switch(step)),
            code: quote!(#cpu.#method(#(#arguments),*)),
        }
    }

    /// What stands for a routine that has no function.
    fn untranslated_callee(&self, call: &Step<I>) -> TokenStream {
        let is_built_in = |target| self.names.is_built_in(target);
        match call.target().is_some_and(is_built_in) {
            true => quote!(Rom),
            false => quote!(Elsewhere),
        }
    }

    /// The function that an 1802's SEP is expected to call. One that ends its routine or comes before
    /// a jump is likely to be a return, which goes back to any caller.
    fn switch(&self, step: &Step<I>) -> Option<&str> {
        let (own, target) = (self.plan.routine, step.switches_to?);
        let is_next = |next: &&Step<I>| next.decoded.address() == step.decoded.following();
        let is_call = own.steps().find(is_next)?.decoded.flow() != Control::Jump;
        let routine = self.calls.owner_of(own.layer, target)?;
        (is_call && routine.entry == target).then(|| self.names.function(routine))
    }

    /// The `Flow` with which to leave for `target`, which is `None` if that is not known.
    fn exit(&self, target: Option<u16>) -> TokenStream {
        let (cpu, layer) = (self.cpu, self.plan.routine.layer);
        let Some(target) = target else {
            return quote!(#cpu.continue_elsewhere());
        };
        let Some(routine) = self.calls.owner_of(layer, target) else {
            return match self.names.is_built_in(target) {
                true => quote!(#cpu.continue_in(Rom)),
                false => quote!(#cpu.continue_elsewhere()),
            };
        };
        if self.calls.is_grouped(self.plan.routine) && self.calls.is_grouped(routine) {
            let function = format_ident!("{}", self.names.function(routine));
            let address = self.names.address(target);
            return quote!(#cpu.continue_in_group(#address, #function));
        }
        let (function, address) = (
            callee(routine, self.calls, self.names),
            self.names.address(target),
        );
        match routine.entry == target {
            true => quote!(#cpu.continue_in(#function)),
            false => quote!(#cpu.continue_at(#address, #function)),
        }
    }
}
