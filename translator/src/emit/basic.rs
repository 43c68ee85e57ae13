//! ZX81 BASIC as Rust. Each region of lines becomes one function.

mod comment;
mod expression;
mod function;
mod literal;
mod names;
mod statement;
#[cfg(test)]
mod tests;
mod titles;

use crate::analysis::basic::graph::{Graph, Node, Transfer};
use crate::analysis::basic::regions::{self, Region};
use crate::emit::rust;
use crate::formats::annotations::{Annotations, SourceLine};
use names::VariableNames;
use proc_macro2::{Ident, TokenStream};
use quote::quote;
use recomp81_basic::tape::Tape;
use std::collections::{BTreeMap, BTreeSet};

/// What is known of a program besides its tape.
pub struct Context<'a> {
    pub annotations: &'a Annotations,
    /// The path of the `i32` constant that stands for a name in the source, if it has this value.
    pub path_of: &'a dyn Fn(&str, i32) -> Option<TokenStream>,
    /// Where routines of machine code start.
    pub routines: &'a BTreeSet<u16>,
}

pub struct Items {
    /// The listing's opening comment.
    pub heading: TokenStream,
    /// A comment that says how to read the rest.
    pub legend: TokenStream,
    pub functions: Vec<TokenStream>,
    pub variables: VariableNames,
    /// Each function that is a subroutine, and the line that it is called at.
    pub subroutines: Vec<(Ident, u16)>,
    /// `REGIONS`, which has each function with the number of its first line.
    pub table: TokenStream,
}

pub fn items(tape: &Tape, context: &Context) -> Items {
    let graph = Graph::of(tape);
    let mut module = Module {
        regions: regions::of(&graph),
        graph,
        context,
        labels: context.annotations.label_names(),
        function_names: Vec::new(),
    };
    module.function_names = titles::function_names(&module);
    let mut variables = VariableNames::default();
    let functions =
        (module.regions.iter()).map(|region| function::emit(&module, region, &mut variables));
    let functions = Vec::from_iter(functions);
    let first_line = |region: &Region| rust::integer(module.first_line(region));
    let (firsts, names) = (
        module.regions.iter().map(first_line),
        &module.function_names,
    );
    Items {
        heading: rust::paragraph(&context.annotations.listing_heading),
        legend: rust::comments(LEGEND),
        functions,
        variables,
        subroutines: module.subroutines(),
        table: quote!(const REGIONS: &[(u16, Region)] = &[#((#firsts, #names)),*];),
    }
}

const LEGEND: [&str; 5] = [
    "`zx.line(n)` runs line n of the BASIC. The host may take control between any two lines, and",
    "resumes by calling the function again. The lines before that place then do nothing, and",
    "`resuming_from(n)` says whether it is at line n or beyond. At all other times it is false.",
    "`goto_in(n, f)` resumes `f` at line n. Expressions are BASIC's: `.at` counts from 1, and a",
    r"comparison gives 1 or 0. In a string, `%A` is an inverse A, and `\` starts a block graphic.",
];

/// What all of a program's functions share.
struct Module<'a> {
    graph: Graph<'a>,
    context: &'a Context<'a>,
    labels: BTreeMap<u16, String>,
    regions: Vec<Region>,
    /// One for each region.
    function_names: Vec<Ident>,
}

impl Module<'_> {
    fn first_line(&self, region: &Region) -> u16 {
        self.graph.nodes[region.lines.start].number
    }

    /// A GOSUB may go past the REM that opens its subroutine.
    fn subroutines(&self) -> Vec<(Ident, u16)> {
        let nodes = &self.graph.nodes;
        let called = BTreeSet::from_iter(nodes.iter().filter_map(|node| match node.transfer {
            Transfer::Call(target) => target,
            _ => None,
        }));
        let named = self.regions.iter().zip(&self.function_names);
        let subroutines = named.filter(|(region, _)| region.is_subroutine);
        Vec::from_iter(subroutines.map(|(region, name)| {
            let first = called.range(region.lines.clone()).next();
            (
                name.clone(),
                nodes[*first.unwrap_or(&region.lines.start)].number,
            )
        }))
    }

    /// The name of the function that has this node.
    fn function_with(&self, node: usize) -> &Ident {
        let is_earlier = |region: &Region| region.lines.end <= node;
        &self.function_names[self.regions.partition_point(is_earlier)]
    }

    fn source(&self, node: &Node) -> Option<&SourceLine> {
        self.context.annotations.lines.get(&node.number)
    }

    /// The `@name` that the listing has for the digits that start here in a line's text.
    fn reference(&self, node: &Node, start: usize) -> Option<&str> {
        let mut references = self.source(node)?.references.iter();
        let (_, name) = references.find(|(digits, _)| digits.start == start)?;
        Some(name)
    }
}
