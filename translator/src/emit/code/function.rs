//! A routine as a Rust function.

use super::names::Names;
use super::operands::{self, Operands};
use super::syntax::Syntax;
use crate::analysis::code::calls::{Call, Calls};
use crate::analysis::code::plan::{Marker, Part, Plan};
use crate::analysis::code::{CodeBlock, Instruction, Patch, Routine, Step};
use crate::emit::rust;
use crate::emit::structure::{self, Commented, Language};
use crate::formats::annotations::Label;
use proc_macro2::{Ident, TokenStream};
use quote::{format_ident, quote};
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
    let mut function = Function {
        plan,
        calls,
        names,
        cpu: &cpu,
    };
    let body = structure::body(&mut function, &plan.pieces, &plan.shapes).code;
    let name = format_ident!("{}", names.function(routine));
    let own = heading(routine, names).map_or(&[][..], |label| &label.comment);
    let way_in = (routine.entry != routine.blocks[0].start()).then(|| {
        format!(
            "It is entered at `{}`, below.",
            names.address(routine.entry)
        )
    });
    let comment = rust::documentation(own.iter().chain(&way_in));
    if calls.is_copied(routine) {
        return quote! {
            #comment
            #[inline(always)]
            #visibility fn #name<const N: Layout>(#cpu: &mut Cpu<N>) -> Flow { #body }
        };
    }
    let work = calls.work(plan);
    let inline = (work.steps.len() > ALWAYS_INLINED).then(|| quote!(#[inline(always)]));
    let layout = I::layout(&work).into_iter();
    quote!(#comment #inline #visibility fn #name(#cpu: &mut Cpu #(<#layout>)*) -> Flow { #body })
}

/// The label whose comment describes a routine: that of its entry, or of code that lies before it.
fn heading<'a>(routine: &Routine<impl Instruction>, names: &Names<'a>) -> Option<&'a Label> {
    let labels = [routine.entry, routine.blocks[0].start()].map(|address| names.label(address));
    labels
        .into_iter()
        .flatten()
        .find(|label| !label.comment.is_empty())
}

/// The function for an ordinary call of `routine`.
pub fn callee<I: Instruction>(
    routine: &Routine<I>,
    calls: &Calls<I>,
    names: &Names,
) -> TokenStream {
    let name = format_ident!("{}", names.function(routine));
    let layout = calls.is_copied(routine).then(|| quote!(::<IN_PLACE>));
    quote!(#name #layout)
}

struct Function<'a, I: Syntax> {
    plan: &'a Plan<'a, I>,
    calls: &'a Calls<'a, I>,
    names: &'a Names<'a>,
    cpu: &'a Ident,
}

impl<I: Syntax> Language for Function<'_, I> {
    fn plain(&mut self, piece: usize) -> (TokenStream, Option<Commented>) {
        let block = match self.plan.parts[piece] {
            Part::Block(block) => block,
            Part::RunOn(address) => return (quote!(), Some(self.run_on(address))),
        };
        let (lead, last) = self.block(block);
        let (step, goes_on) = (block.last(), self.plan.pieces[piece].falls_through);
        if !goes_on && (step.decoded.comes_back() || !step.decoded.can_go_on()) {
            let Commented { comment, code } = last;
            let onward = self.destination(step);
            let comment = quote!(#comment #onward);
            return (lead, Some(Commented { comment, code }));
        }
        let last = self.statement(step, last);
        let exit = (!goes_on).then(|| self.run_on(step.decoded.following()));
        (quote!(#lead #last), exit)
    }

    fn jump(&mut self, piece: usize) -> (TokenStream, Commented) {
        match self.plan.parts[piece] {
            Part::Block(block) => self.block(block),
            Part::RunOn(_) => unreachable!("it has no jump"),
        }
    }

    fn turn(&mut self, _: &std::ops::Range<usize>) -> Commented {
        unreachable!("machine code has no counted loops")
    }

    fn above_loop(&mut self, piece: usize) -> TokenStream {
        self.label_at(self.plan.parts[piece].start(), Marker::AboveLoop)
    }

    fn has_reached(&mut self, piece: usize) -> TokenStream {
        self.has_reached_address(self.plan.parts[piece].start())
    }

    fn label(&mut self, piece: usize) -> String {
        self.names.lifetime(self.plan.parts[piece].start())
    }

    fn end(&mut self) -> Commented {
        unreachable!("the last piece does not fall through")
    }
}

impl<I: Syntax> Function<'_, I> {
    fn has_reached_address(&self, address: u16) -> TokenStream {
        let (cpu, address) = (self.cpu, self.names.address(address));
        quote!(#cpu.reached(#address))
    }

    /// The label for `address`, if it has one that stands in this place.
    fn label_at(&self, address: u16, place: Marker) -> TokenStream {
        if self.plan.labels.get(&address) != Some(&place) {
            return TokenStream::new();
        }
        let (cpu, comment) = (self.cpu, self.label_comment(address));
        let address = self.names.address(address);
        quote!(#comment #cpu.label(#address)?;)
    }

    /// The statements before a block's last instruction, and that.
    fn block(&self, block: &CodeBlock<I>) -> (TokenStream, Commented) {
        let mut lead = self.label_at(block.start(), Marker::InBlock);
        let earlier = &block.steps[..block.steps.len() - 1];
        lead.extend(
            earlier
                .iter()
                .map(|step| self.statement(step, self.step(step))),
        );
        (lead, self.step(block.last()))
    }

    /// The statement for an instruction that goes on, or else leaves the function.
    fn statement(&self, step: &Step<I>, Commented { comment, code }: Commented) -> TokenStream {
        if !matches!(
            step.decoded.flow(),
            Control::Branch | Control::ConditionalReturn
        ) {
            let check = step.decoded.can_exit().then(|| quote!(?));
            return quote!(#comment #code #check;);
        }
        // A function that is resuming would take this jump, and leave before it had begun.
        let (following, last_entry) = (step.decoded.following(), self.plan.entries.last());
        let is_tempting =
            |target: &u16| step.decoded.address() < *target && Some(target) <= last_entry;
        let guard = step.target().filter(is_tempting).map(|target| {
            let has_reached = self.has_reached_address(following.min(target));
            quote!(!#has_reached &&)
        });
        let onward = self.destination(step);
        quote!(#comment if #guard #code? { #onward return Ok(()); })
    }

    fn step(&self, step: &Step<I>) -> Commented {
        let mut method = step.decoded.method();
        let mut arguments = step.decoded.arguments(&mut Operands::new(step, self.names));
        match self.calls.of(self.plan.routine, step) {
            None => {}
            Some(Call::Ordinary(Some(routine))) => {
                arguments.push(callee(routine, self.calls, self.names))
            }
            Some(Call::Ordinary(None)) => arguments.push(self.stranger(step)),
            Some(Call::InLine(routine)) => {
                let name = format_ident!("{}", self.names.function(routine));
                method = "call_in_line";
                arguments.push(quote!(#name));
            }
            Some(Call::Recursive) if step.decoded.flow() == Control::Call => method = "recurse",
            Some(Call::Recursive) => method = "recurse_if",
        }
        let (cpu, method) = (self.cpu, format_ident!("{method}"));
        Commented {
            comment: self.comment(step),
            code: quote!(#cpu.#method(#(#arguments),*)),
        }
    }

    /// What stands for a routine that has no function.
    fn stranger(&self, call: &Step<I>) -> TokenStream {
        let is_built_in = |target| self.names.is_built_in(target);
        match call.target().is_some_and(is_built_in) {
            true => quote!(rom),
            false => quote!(elsewhere),
        }
    }

    /// The comment of the label at `address`, unless that heads the function.
    fn label_comment(&self, address: u16) -> TokenStream {
        let heading = heading(self.plan.routine, self.names);
        let label = self
            .names
            .label(address)
            .filter(|&own| Some(own) != heading);
        rust::comments(label.iter().flat_map(|label| &label.comment))
    }

    fn comment(&self, step: &Step<I>) -> TokenStream {
        let address = step.decoded.address();
        let label = (!self.plan.labels.contains_key(&address)).then(|| self.label_comment(address));
        let source = operands::source(&step.decoded, self.names);
        let own = rust::comments(source.iter().flat_map(|source| &source.comment));
        let is_changed = step.patch == Patch::Opcode;
        let warning = rust::comments(is_changed.then_some("The program changes this instruction."));
        quote!(#label #own #warning)
    }

    /// Says where a jump that leaves the function goes on, unless its operand says as much.
    fn destination(&self, step: &Step<I>) -> Option<TokenStream> {
        let target = step.jump()?;
        let routine = self.calls.owner_of(self.plan.routine.layer, target)?;
        let is_plain = routine.entry == target && step.decoded.flow() == Control::Jump;
        (!is_plain).then(|| self.goes_on_in(routine))
    }

    fn goes_on_in(&self, routine: &Routine<I>) -> TokenStream {
        rust::comments([match routine.key() == self.plan.routine.key() {
            true => "Rust has no such jump, so the runtime resumes this function there.".into(),
            false => format!("Goes on in `{}`.", self.names.function(routine)),
        }])
    }

    fn run_on(&self, address: u16) -> Commented {
        let comment = match self.calls.owner_of(self.plan.routine.layer, address) {
            Some(routine) => self.goes_on_in(routine),
            None => rust::comments(["What follows is not translated."]),
        };
        let code = quote!(Ok(()));
        Commented { comment, code }
    }
}
