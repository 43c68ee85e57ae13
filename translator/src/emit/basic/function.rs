//! A region as a Rust function.

use super::expression::LineWriter;
use super::names::VariableNames;
use crate::analysis::basic::graph::{Graph, Node, Transfer};
use crate::analysis::basic::regions::Region;
use crate::analysis::basic::shape::{self, Shape};
use crate::emit::open_loops::OpenLoops;
use crate::emit::rust;
use proc_macro2::{Ident, TokenStream};
use quote::{format_ident, quote};
use recomp81_basic::code::REM;
use recomp81_basic::text;
use std::collections::BTreeSet;

pub fn emit(graph: &Graph, region: &Region, names: &mut VariableNames) -> TokenStream {
    let mut function = Function {
        graph,
        names,
        loops: OpenLoops::new(region.lines.clone()),
        lints: BTreeSet::new(),
    };
    let body = function.block(&shape::of(graph, region));
    let lints = function.lints.iter().map(|lint| format_ident!("{lint}"));
    let name = name(graph, region);
    quote! {
        #(#[allow(clippy::#lints)])*
        fn #name(zx: &mut Basic) -> Flow {
            #body
            Ok(())
        }
    }
}

pub fn name(graph: &Graph, region: &Region) -> Ident {
    let kind = if region.is_subroutine {
        "subroutine"
    } else {
        "from_line"
    };
    format_ident!("{kind}_{}", graph.nodes[region.lines.start].number)
}

struct Function<'a> {
    graph: &'a Graph<'a>,
    names: &'a mut VariableNames,
    loops: OpenLoops,
    /// What clippy would object to in the BASIC itself.
    lints: BTreeSet<&'static str>,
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
                self.loops.open(
                    lines.clone(),
                    &format!("line_{}", self.graph.nodes[lines.start].number),
                );
                let body = self.block(body);
                self.loops.close(body)
            }
        }
    }

    fn line(&mut self, index: usize) -> TokenStream {
        let node = &self.graph.nodes[index];
        let mut writer = LineWriter {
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
            Transfer::Repeat(head) if self.loops.starts_at(head) => {
                guards.extend(calls.iter().map(|call| quote!(#call?)));
                self.loops.go(index, head).unwrap_or_default()
            }
            Transfer::Jump(target) => match self.loops.go(index, target) {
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
