//! A routine as a Rust function.

use super::{Block, Instruction, Routine, Step};
use crate::nesting::{self, OpenLoops};
use crate::rust;
use proc_macro2::TokenStream;
use quote::{format_ident, quote};
use recomp81_code::Control;
use std::collections::{BTreeMap, HashMap};
use std::ops::Range;

/// Gives what writes any one of `routines`.
pub fn emitter<'a, I: Instruction>(
    routines: &'a [Routine<I>],
    labels: &'a BTreeMap<u16, String>,
) -> impl Fn(&Routine<I>) -> TokenStream + Sync + 'a {
    let owners = routines.iter().flat_map(|routine| {
        routine
            .blocks
            .iter()
            .map(|block| ((routine.layer, block.start()), routine.name.as_str()))
    });
    let owners = owners.collect();
    move |routine| {
        let open = OpenLoops::new(0..routine.blocks.len());
        Function {
            routine,
            owners: &owners,
            labels,
            open,
        }
        .emit()
    }
}

struct Function<'a, I: Instruction> {
    routine: &'a Routine<I>,
    /// The function that has each block, by layer and address.
    owners: &'a HashMap<(u8, u16), &'a str>,
    labels: &'a BTreeMap<u16, String>,
    open: OpenLoops,
}

fn is_call<I: Instruction>(step: &Step<I>) -> bool {
    matches!(
        step.decoded.flow(),
        Control::Call | Control::ConditionalCall
    )
}

impl<I: Instruction> Function<'_, I> {
    fn emit(mut self) -> TokenStream {
        let blocks = &self.routine.blocks;
        let all = 0..blocks.len();
        let loops = nesting::loops(&all, blocks.len(), |index| self.jump_from(index));
        let (name, body) = (
            format_ident!("{}", self.routine.name),
            self.sequence(all, &loops),
        );
        let cpu = format_ident!("{}", I::CPU);
        let start = I::start(blocks, &loops);
        quote! {
            fn #name(machine: &mut Machine) -> Flow {
                #start(machine, |#cpu| { #body Ok(()) })
            }
        }
    }

    /// The block of this routine that a block jumps to.
    fn jump_from(&self, index: usize) -> Option<usize> {
        let last = Some(self.routine.blocks[index].last()).filter(|last| !is_call(last))?;
        self.routine
            .blocks
            .binary_search_by_key(&last.target()?, Block::start)
            .ok()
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
            .labels
            .get(&block.start())
            .map(|label| format!("{label}:"));
        let label = rust::comments(label.as_deref());
        let steps = block.steps.iter().map(|step| self.step(index, step));
        quote!(#label if #guard { #(#steps)* })
    }

    fn step(&mut self, block: usize, step: &Step<I>) -> TokenStream {
        let owner = step
            .target()
            .and_then(|target| self.owners.get(&(self.routine.layer, target)));
        let callee = format_ident!("{}", owner.unwrap_or(&"elsewhere"));
        let call = I::call(step, is_call(step).then(|| quote!(#callee)));
        let mut onward = || {
            self.jump_from(block)
                .and_then(|target| self.open.go(block, target))
        };
        let code = match step.decoded.flow() {
            Control::Repeat => quote!(while #call? {}),
            Control::Return | Control::ComputedJump => quote!(return #call;),
            Control::ConditionalReturn => quote!(if #call? { return Ok(()); }),
            Control::Jump => onward().map_or(quote!(return #call;), |exit| quote!(#call?; #exit)),
            Control::Branch => match onward() {
                Some(exit) if exit.is_empty() => quote!(#call?;),
                Some(exit) => quote!(if #call? { #exit }),
                None => quote!(if #call? { return Ok(()); }),
            },
            _ if step.decoded.can_exit() => quote!(#call?;),
            _ => quote!(#call;),
        };
        let source = format!(
            "{:04X}  {}",
            step.decoded.address(),
            step.decoded.source(self.labels)
        );
        let comment = rust::comments([source.as_str()]);
        quote!(#comment #code)
    }
}
