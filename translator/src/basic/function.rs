//! A region as a Rust function.

use super::expression::Writer;
use super::graph::{Graph, Node, Transfer};
use super::names::Names;
use super::regions::Region;
use super::shape::{self, Shape};
use crate::rust;
use proc_macro2::{Span, TokenStream};
use quote::quote;
use recomp81_basic::code::REM;
use recomp81_basic::text;
use std::collections::BTreeSet;
use std::ops::Range;
use syn::Lifetime;

pub fn emit(graph: &Graph, region: &Region, names: &mut Names) -> TokenStream {
    let mut function = Function {
        graph,
        region,
        names,
        loops: Vec::new(),
        lints: BTreeSet::new(),
    };
    let body = function.block(&shape::of(graph, region));
    let lints = function
        .lints
        .iter()
        .map(|lint| quote::format_ident!("{lint}"));
    let name = &region.name;
    quote! {
        #(#[allow(clippy::#lints)])*
        fn #name(zx: &mut Zx81) -> Flow {
            #body
            Ok(())
        }
    }
}

struct Function<'a> {
    graph: &'a Graph<'a>,
    region: &'a Region,
    names: &'a mut Names,
    /// The loops around the line that is being written, outermost first.
    loops: Vec<OpenLoop>,
    /// What clippy would object to in the BASIC itself.
    lints: BTreeSet<&'static str>,
}

struct OpenLoop {
    lines: Range<usize>,
    label: Option<Lifetime>,
}

impl Function<'_> {
    fn block(&mut self, shapes: &[Shape]) -> TokenStream {
        shapes.iter().map(|shape| self.shape(shape)).collect()
    }

    fn shape(&mut self, shape: &Shape) -> TokenStream {
        match shape {
            Shape::Line(index) => self.line(*index),
            Shape::Skip(index, skipped) => {
                let (jump, skipped) = (self.line(*index), self.block(skipped));
                quote!(#jump else { #skipped })
            }
            Shape::Loop(lines, body) => {
                self.loops.push(OpenLoop {
                    lines: lines.clone(),
                    label: None,
                });
                let body = self.block(body);
                let label = self.loops.pop().and_then(|open| open.label).into_iter();
                quote!(#(#label:)* loop { #body break; })
            }
        }
    }

    fn line(&mut self, index: usize) -> TokenStream {
        let node = &self.graph.nodes[index];
        let mut writer = Writer {
            codes: node.codes,
            names: self.names,
            lints: &mut self.lints,
        };
        let number = rust::integer(node.number);
        let mut guards = vec![quote!(zx.line(#number)?)];
        let mut calls = vec![quote!(zx.interpret())];
        if let Some(line) = &node.line {
            for condition in &line.conditions {
                let condition = writer.numeric(condition);
                guards.push(quote!(zx.test(#condition)?));
            }
            calls = writer.statement(&line.statement);
        }
        let body = match node.transfer {
            Transfer::Repeat(head) if self.is_open(head) => {
                guards.extend(calls.iter().map(|call| quote!(#call?)));
                self.go_to(index, head).unwrap_or_default()
            }
            Transfer::Jump(target) => match self.go_to(index, target) {
                Some(exit) => quote!(#(#calls?;)* #exit),
                None => quote!(return #(#calls)*;),
            },
            Transfer::Return | Transfer::Leave => quote!(return #(#calls)*;),
            Transfer::None | Transfer::Repeat(_) | Transfer::Call(_) => quote!(#(#calls?;)*),
        };
        let comment = rust::comments([source(node).as_str()]);
        match guards.split_last() {
            Some((only, [])) if body.is_empty() => quote!(#comment #only;),
            Some((last, others)) if body.is_empty() => quote!(#comment if #(#others)&&* { #last; }),
            _ => quote!(#comment if #(#guards)&&* { #body }),
        }
    }

    fn is_open(&self, head: usize) -> bool {
        self.loops.iter().any(|open| open.lines.start == head)
    }

    /// The `continue` or `break` that takes control from one line towards another, which is nothing
    /// if it lies further on in the same loop. `None` if the dispatcher must do it.
    fn go_to(&mut self, from: usize, to: usize) -> Option<TokenStream> {
        if let Some(level) = self.loops.iter().position(|open| open.lines.start == to) {
            let label = self.label(level);
            return Some(quote!(continue #label;));
        }
        if to <= from || !self.region.lines.contains(&to) {
            return None;
        }
        let left = self.loops.iter().position(|open| !open.lines.contains(&to));
        Some(
            left.map(|level| self.label(level))
                .map(|label| quote!(break #label;))
                .unwrap_or_default(),
        )
    }

    /// The label of an open loop. The innermost needs none.
    fn label(&mut self, level: usize) -> Option<Lifetime> {
        if level + 1 == self.loops.len() {
            return None;
        }
        let open = &mut self.loops[level];
        let name = format!("'line_{}", self.graph.nodes[open.lines.start].number);
        Some(
            open.label
                .insert(Lifetime::new(&name, Span::call_site()))
                .clone(),
        )
    }
}

/// The line as a listing shows it, but for a REM that holds data rather than words.
fn source(node: &Node) -> String {
    const LONGEST_ESCAPED_REM: usize = 80;
    let spelt = text::spell(node.codes);
    if node.codes.first() == Some(&REM) && spelt.contains('\\') && spelt.len() > LONGEST_ESCAPED_REM
    {
        format!("{} REM (data)", node.number)
    } else {
        format!("{} {spelt}", node.number)
    }
}
