//! A routine as a Rust function.

use super::names::{FunctionNames, Symbols};
use super::syntax::Syntax;
use crate::analysis::code::calls::{self, Call, Calls};
use crate::analysis::code::{Routine, Step};
use crate::emit::open_loops::OpenLoops;
use crate::emit::rust;
use proc_macro2::{Ident, TokenStream};
use quote::{format_ident, quote};
use recomp81_engine::Control;
use std::ops::Range;

/// Gives what writes any one of `routines`, with a visibility.
pub fn emitter<'a, I: Syntax>(
    routines: &'a [Routine<I>],
    names: &'a FunctionNames,
    symbols: Symbols<'a>,
) -> impl Fn(&'a Routine<I>, &TokenStream) -> TokenStream + 'a {
    let calls = Calls::new(routines);
    move |routine, visibility| {
        let function = Function {
            routine,
            calls: &calls,
            names,
            symbols,
            open: OpenLoops::new(0..routine.blocks.len()),
            recurses: calls::recurses(routine),
        };
        function.emit(visibility)
    }
}

struct Function<'a, 'b, I: Syntax> {
    routine: &'a Routine<I>,
    calls: &'b Calls<'a, I>,
    names: &'a FunctionNames,
    symbols: Symbols<'a>,
    open: OpenLoops,
    recurses: bool,
}

impl<I: Syntax> Function<'_, '_, I> {
    fn emit(mut self, visibility: &TokenStream) -> TokenStream {
        let routine = self.routine;
        let code = self.sequence(0..routine.blocks.len(), &calls::loops(routine));
        let (name, cpu) = (
            format_ident!("{}", self.names.of(routine)),
            format_ident!("{}", I::CPU),
        );
        let start = I::start(&self.calls.work(routine));
        let signature = quote!(#visibility fn #name(machine: &mut Machine) -> Flow);
        if !self.calls.is_copied(routine) {
            return quote!(#signature { #start(machine, |#cpu| { #code Ok(()) }) });
        }
        let body = self.body_of(routine);
        quote! {
            #signature { #start(machine, #body) }
            #[inline(always)]
            #visibility fn #body<const N: Layout>(#cpu: &mut Cpu<Machine, N>) -> Flow { #code Ok(()) }
        }
    }

    /// The function that has a routine's code without its start, for callers to inline.
    fn body_of(&self, routine: &Routine<I>) -> Ident {
        format_ident!("{}_body", self.names.of(routine))
    }

    /// `loops` are those that have not been opened yet.
    fn sequence(&mut self, blocks: Range<usize>, loops: &[Range<usize>]) -> TokenStream {
        let (mut code, mut index) = (TokenStream::new(), blocks.start);
        while index < blocks.end {
            match loops.iter().position(|body| body.start == index) {
                Some(position) => {
                    let body = loops[position].clone();
                    self.open.open(
                        body.clone(),
                        &format!("loop_{:04x}", self.routine.blocks[index].start()),
                    );
                    index = body.end;
                    let body = self.sequence(body, &loops[position + 1..]);
                    code.extend(self.open.close(body));
                }
                None => {
                    code.extend(self.block(index));
                    index += 1;
                }
            }
        }
        code
    }

    fn block(&mut self, index: usize) -> TokenStream {
        let block = &self.routine.blocks[index];
        let (start, layer) = (
            rust::hex(block.start().into(), 4),
            rust::integer(self.routine.layer),
        );
        let cpu = format_ident!("{}", I::CPU);
        let guard = if self.routine.layer == 0 {
            quote!(#cpu.at(#start))
        } else {
            quote!(#cpu.at_captured(#layer, #start))
        };
        let label = self
            .symbols
            .labels
            .get(&block.start())
            .map(|label| format!("{label}:"));
        let label = rust::comments(label.as_deref());
        let steps = block.steps.iter().map(|step| self.step(index, step));
        quote!(#label if #guard { #(#steps)* })
    }

    fn step(&mut self, block: usize, step: &Step<I>) -> TokenStream {
        let code = match self.calls.of(self.routine, step) {
            Some(call) => self.call(block, step, call),
            None => self.plain_step(block, step),
        };
        let address = step.decoded.address();
        let mut source = format!(
            "{address:04X}  {}",
            step.decoded.source(self.symbols.labels)
        );
        let routine = step.decoded.destination().and_then(self.symbols.firmware);
        source.extend(routine.map(|name| format!(" ; {name}")));
        let comment = rust::comments([source.as_str()]);
        quote!(#comment #code)
    }

    fn call(&mut self, block: usize, step: &Step<I>, call: Call<I>) -> TokenStream {
        let (method, callee) = match call {
            Call::Ordinary(callee) => {
                let name = callee.map_or("elsewhere", |callee| self.names.of(callee));
                (None, Some(format_ident!("{name}")))
            }
            Call::InLine(callee) => (Some("call_in_line"), Some(self.body_of(callee))),
            Call::Recursive => {
                let top = self.open.go(block, 0);
                return if step.decoded.flow() == Control::Call {
                    let call = I::call(step, Some("recurse"), None);
                    quote!(#call?; #top)
                } else {
                    let call = I::call(step, Some("recurse_if"), None);
                    quote!(if #call? { #top })
                };
            }
        };
        let call = I::call(step, method, callee);
        quote!(#call?;)
    }

    fn plain_step(&mut self, block: usize, step: &Step<I>) -> TokenStream {
        let (call, flow) = (I::call(step, None, None), step.decoded.flow());
        let target = match flow {
            Control::Return | Control::ConditionalReturn => self.recurses.then_some(0),
            Control::Jump | Control::Branch => calls::jump_from(self.routine, block),
            _ => None,
        };
        match (flow, target.and_then(|target| self.open.go(block, target))) {
            (Control::Repeat, _) => quote!(while #call? {}),
            (Control::Return | Control::Jump, Some(exit)) => quote!(#call?; #exit),
            (Control::Return | Control::Jump | Control::ComputedJump, _) => quote!(return #call;),
            (Control::ConditionalReturn | Control::Branch, None) => {
                quote!(if #call? { return Ok(()); })
            }
            (_, Some(exit)) if !exit.is_empty() => quote!(if #call? { #exit }),
            _ if step.decoded.can_exit() => quote!(#call?;),
            _ => quote!(#call;),
        }
    }
}
