//! ZX81 BASIC to Rust.
//!
//! The lines become a control-flow graph, which is cut into regions of bounded size. Each region's
//! jumps are shaped into loops and branches, and each becomes one function.

pub(crate) mod constant;
mod expression;
mod function;
mod graph;
mod names;
mod regions;
mod shape;
mod statement;

pub(crate) use statement::why_interpreted;

use crate::{rust, z80};
use graph::Graph;
use names::Names;
use quote::quote;
use recomp81_basic::tape::Tape;

/// The items of a module that defines `TRANSLATION` for `tape`.
pub fn translate(tape: &Tape, options: &z80::Options) -> String {
    let machine_code = Some(z80::analyse(tape, options)).filter(|found| !found.routines.is_empty());
    let graph = Graph::of(tape);
    let mut names = Names::default();
    let regions = regions::of(&graph);
    let functions: Vec<_> = regions
        .iter()
        .map(|region| function::emit(&graph, region, &mut names))
        .collect();
    let entries = regions.iter().map(|region| {
        let (first, name) = (
            rust::integer(graph.nodes[region.lines.start].number),
            &region.name,
        );
        quote!((#first, #name))
    });
    let heading = rust::comments([
        "`zx.line(n)` starts line n if that is the next to run, and otherwise is false. So a function",
        "can be entered at any of its lines, and a jump passes over the lines in between.",
    ]);
    let translation = match machine_code {
        Some(_) => quote!(
            pub static TRANSLATION: Translation = Translation::with_z80(REGIONS, z80::LAYERS);
        ),
        None => quote!(
            pub static TRANSLATION: Translation = Translation::new(REGIONS);
        ),
    };
    let preamble = [
        quote!(#heading use recomp81_zx81::prelude::*;),
        names.declarations(),
        quote! {
            #translation
            const REGIONS: &[(u16, Region)] = &[#(#entries),*];
        },
    ];
    let basic = rust::module(preamble.into_iter().chain(functions));
    match machine_code {
        Some(analysis) => format!("{basic}\n{}", z80::module(&analysis, options)),
        None => basic,
    }
}
