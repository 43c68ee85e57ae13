//! Writes loops, and the `break` or `continue` that stands for a jump inside them.

use proc_macro2::{Span, TokenStream};
use quote::quote;
use std::ops::Range;
use syn::Lifetime;

/// The loops around the piece that is being written, outermost first.
pub struct OpenLoops {
    /// The pieces of the whole function.
    pieces: Range<usize>,
    open: Vec<OpenLoop>,
}

struct OpenLoop {
    body: Range<usize>,
    label: Lifetime,
    is_labelled: bool,
}

impl OpenLoops {
    pub fn new(pieces: Range<usize>) -> Self {
        Self {
            pieces,
            open: Vec::new(),
        }
    }

    pub fn open(&mut self, body: Range<usize>, label: &str) {
        let label = Lifetime::new(&format!("'{label}"), Span::call_site());
        self.open.push(OpenLoop {
            body,
            label,
            is_labelled: false,
        });
    }

    /// Wraps the innermost loop around its `body`.
    pub fn close(&mut self, body: TokenStream) -> TokenStream {
        let label = self
            .open
            .pop()
            .filter(|open| open.is_labelled)
            .map(|open| open.label)
            .into_iter();
        quote!(#(#label:)* loop { #body break; })
    }

    pub fn starts_at(&self, piece: usize) -> bool {
        self.open.iter().any(|open| open.body.start == piece)
    }

    /// The `continue` or `break` that takes control from one piece towards another, which is nothing
    /// if it lies further on in the same loop. `None` if the dispatcher must do it.
    pub fn go(&mut self, from: usize, to: usize) -> Option<TokenStream> {
        if let Some(level) = self.open.iter().position(|open| open.body.start == to) {
            let label = self.label(level);
            return Some(quote!(continue #label;));
        }
        if to <= from || !self.pieces.contains(&to) {
            return None;
        }
        let left = self.open.iter().position(|open| !open.body.contains(&to));
        Some(
            left.map(|level| self.label(level))
                .map(|label| quote!(break #label;))
                .unwrap_or_default(),
        )
    }

    /// The innermost loop needs no label.
    fn label(&mut self, level: usize) -> Option<Lifetime> {
        let is_outer = level + 1 < self.open.len();
        let open = &mut self.open[level];
        open.is_labelled |= is_outer;
        is_outer.then(|| open.label.clone())
    }
}
