//! A region as a Rust function.

use super::Module;
use super::comment::wrapped;
use super::expression::LineWriter;
use super::names::VariableNames;
use crate::analysis::basic::graph::{Node, Transfer};
use crate::analysis::basic::regions::Region;
use crate::analysis::basic::shape;
use crate::emit::rust;
use crate::emit::structure::{self, Commented, Language};
use proc_macro2::TokenStream;
use quote::{format_ident, quote};
use recomp81_basic::syntax::Statement;
use std::collections::BTreeSet;
use std::ops::Range;

pub fn emit(module: &Module, region: &Region, names: &mut VariableNames) -> TokenStream {
    let heading = module.heading(&region.lines);
    let at_top = heading
        .iter()
        .zip(region.lines.clone())
        .take_while(|((own, _), next)| own == next);
    let shaped = shape::of(&module.graph, &region.lines);
    let mut function = Function {
        module,
        nodes: &shaped.nodes,
        end: region.lines.end,
        documented: region.lines.start..region.lines.start + at_top.count(),
        names,
        lints: BTreeSet::new(),
    };
    let body = structure::body(&mut function, &shaped.pieces, &shaped.shapes);
    let mut lints = function.lints;
    lints.extend(body.has_loop_of_one_turn.then_some("never_loop"));
    let lints = lints.iter().map(|lint| format_ident!("{lint}"));
    let documentation = rust::documentation(module.documentation(&heading));
    let (name, body) = (module.function_with(region.lines.start), body.code);
    quote! {
        #documentation
        #(#[allow(clippy::#lints)])*
        fn #name(mut zx: Runner) -> Flow {
            #body
        }
    }
}

struct Function<'a> {
    module: &'a Module<'a>,
    /// The node of each piece.
    nodes: &'a [usize],
    /// The node after the region's last.
    end: usize,
    /// The first REMs, which are shown just above the function and so need no comment.
    documented: Range<usize>,
    names: &'a mut VariableNames,
    /// What clippy would object to in the BASIC itself.
    lints: BTreeSet<&'static str>,
}

impl<'a> Function<'a> {
    fn node(&self, piece: usize) -> &'a Node<'a> {
        &self.module.graph.nodes[self.nodes[piece]]
    }

    fn writer(&mut self, piece: usize) -> LineWriter<'_> {
        LineWriter::new(self.module, self.node(piece), self.names, &mut self.lints)
    }

    fn comment(&self, piece: usize) -> TokenStream {
        let (module, own) = (self.module, self.nodes[piece]);
        // Any lines between two pieces are REMs that nothing leads to.
        let first = self.nodes[..piece]
            .last()
            .map_or(own, |previous| previous + 1);
        let shown = (first..=own).filter(|index| !self.documented.contains(index));
        rust::comments(
            shown
                .map(|index| &module.graph.nodes[index])
                .flat_map(|node| {
                    module
                        .notes(node)
                        .into_iter()
                        .chain(wrapped(&module.listed(node)))
                }),
        )
    }

    fn line(&self, piece: usize) -> TokenStream {
        let number = rust::integer(self.node(piece).number);
        quote!(zx.line(#number))
    }

    /// The `Flow` that says where control goes, when NXTLIN already points to this node.
    fn continue_at(&self, node: usize) -> TokenStream {
        let function = self.module.function_with(node);
        quote!(zx.continue_in(#function))
    }
}

impl Language for Function<'_> {
    fn plain(&mut self, piece: usize) -> (TokenStream, Option<Commented>) {
        let (node, comment, line) = (self.node(piece), self.comment(piece), self.line(piece));
        if let Some(Statement::Next(_)) = node.statement() {
            let call = self.writer(piece).jump();
            let exit = node
                .target()
                .map_or(quote!(Ok(())), |head| self.continue_at(head));
            return (quote!(#comment if #line.#call? { return #exit; }), None);
        }
        let mut writer = self.writer(piece);
        let (condition, call) = (writer.condition(), writer.statement());
        let leaves = !matches!(node.transfer, Transfer::None | Transfer::Call(_));
        let code = match condition {
            None if leaves => {
                let code = quote!(#line.#call);
                return (quote!(), Some(Commented { comment, code }));
            }
            None => quote!(#line.#call?;),
            Some(test) if node.statement() == Some(&Statement::Rem) => quote!(#line.test(#test)?;),
            Some(test) if leaves => quote!(if #line.test(#test)? { return zx.then().#call; }),
            Some(test) => quote!(if #line.test(#test)? { zx.then().#call?; }),
        };
        (quote!(#comment #code), None)
    }

    fn jump(&mut self, piece: usize) -> (TokenStream, Commented) {
        let (comment, line) = (self.comment(piece), self.line(piece));
        let call = self.writer(piece).jump();
        let code = quote!(#line.#call);
        (quote!(), Commented { comment, code })
    }

    fn turn(&mut self, pieces: &Range<usize>) -> Commented {
        let module = self.module;
        let nodes = [pieces.start, pieces.end - 1].map(|piece| self.node(piece));
        let [first, last] = nodes.map(|node| module.listed(node));
        let notes = nodes.into_iter().flat_map(|node| module.notes(node));
        let comment = rust::comments(notes.chain(wrapped(&format!("{first}, up to {last}"))));
        let [first, last] = nodes.map(|node| rust::integer(node.number));
        let call = self.writer(pieces.start).statement();
        let code = quote!(zx.lines(#first, #last).#call);
        Commented { comment, code }
    }

    fn is_resuming_from(&mut self, piece: usize) -> TokenStream {
        let number = rust::integer(self.node(piece).number);
        quote!(zx.resuming_from(#number))
    }

    fn label(&mut self, piece: usize) -> String {
        format!("line_{}", self.node(piece).number)
    }

    fn end(&mut self) -> Commented {
        let (comment, code) = match self.end < self.module.graph.nodes.len() {
            true => (quote!(), self.continue_at(self.end)),
            false => (rust::comments(["The program ends."]), quote!(Ok(()))),
        };
        Commented { comment, code }
    }
}
