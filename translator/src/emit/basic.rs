//! ZX81 BASIC as Rust. Each region of lines becomes one function.

mod expression;
mod function;
mod names;
mod statement;

use crate::analysis::basic::graph::Graph;
use crate::analysis::basic::regions;
use crate::emit::rust;
use names::VariableNames;
use proc_macro2::TokenStream;
use quote::quote;
use recomp81_basic::tape::Tape;

pub struct Items {
    /// A constant for each variable.
    pub variables: TokenStream,
    /// `REGIONS`, which has each function with the number of its first line.
    pub table: TokenStream,
    pub functions: Vec<TokenStream>,
}

pub fn items(tape: &Tape) -> Items {
    let graph = Graph::of(tape);
    let regions = regions::of(&graph);
    let mut names = VariableNames::default();
    let functions = regions
        .iter()
        .map(|region| function::emit(&graph, region, &mut names));
    let functions = Vec::from_iter(functions);
    let entries = regions.iter().map(|region| {
        let first = rust::integer(graph.nodes[region.lines.start].number);
        let name = function::name(&graph, region);
        quote!((#first, #name))
    });
    Items {
        variables: names.declarations(),
        table: quote!(const REGIONS: &[(u16, Region)] = &[#(#entries),*];),
        functions,
    }
}
