//! A function's [`Shape`]s as Rust's loops, branches and blocks, for any language.

use crate::analysis::structure::{Piece, Route, Shape};
use crate::emit::rust;
use proc_macro2::{Delimiter, Span, TokenStream, TokenTree};
use quote::quote;
use std::ops::Range;
use syn::Lifetime;

/// An expression, and the comment for the statement that holds it.
pub struct Commented {
    pub comment: TokenStream,
    pub code: TokenStream,
}

/// What a language writes of a function. Each number is the index of a piece.
pub trait Language {
    /// The statements of a piece whose jump, if it has one, leaves the function. If control cannot go
    /// on from it, they are followed by the `Flow` to return.
    fn plain(&mut self, piece: usize) -> (TokenStream, Option<Commented>);

    /// The statements of a piece before its jump, and the jump. That is a `Result`, which for a
    /// conditional jump says whether it is taken.
    fn jump(&mut self, piece: usize) -> (TokenStream, Commented);

    /// A `Result` that says whether a counted loop is to run its body.
    fn turn(&mut self, pieces: &Range<usize>) -> Commented;

    /// What stands above the plain loop that starts at this piece.
    fn above_loop(&mut self, _piece: usize) -> TokenStream {
        TokenStream::new()
    }

    /// A test that the function is resuming at this piece or beyond.
    fn is_resuming_from(&mut self, piece: usize) -> TokenStream;

    /// The name for a loop that starts at this piece, or for a block that ends there.
    fn label(&mut self, piece: usize) -> String;

    /// The `Flow` to return where control runs off the end of the function.
    fn end(&mut self) -> Commented;
}

/// A function's statements.
pub struct Body {
    pub code: TokenStream,
    /// Whether a loop is always left before its second turn, to which clippy objects.
    pub has_loop_of_one_turn: bool,
}

pub fn body(language: &mut impl Language, pieces: &[Piece], shapes: &[Shape]) -> Body {
    let mut writer = Writer {
        language,
        pieces,
        scopes: Vec::new(),
        has_loop_of_one_turn: false,
    };
    let (earlier, last) = match shapes {
        [earlier @ .., Shape::Piece(last, Route::None)] => (earlier, Some(*last)),
        _ => (shapes, None),
    };
    let Statements { code, completes } = writer.sequence(earlier);
    let (last, exit) = last.map_or_else(Default::default, |last| writer.language.plain(last));
    let exit = exit.or_else(|| completes.then(|| writer.language.end()));
    let exit = exit.map(|Commented { comment, code }| quote!(#comment #code));
    Body {
        code: quote!(#code #last #exit),
        has_loop_of_one_turn: writer.has_loop_of_one_turn,
    }
}

struct Statements {
    code: TokenStream,
    /// Whether the compiler sees a way to their end. Otherwise nothing may follow them.
    completes: bool,
}

impl Statements {
    fn new(code: TokenStream, completes: bool) -> Self {
        Self { code, completes }
    }
}

/// A loop or a block that is being written.
struct Scope {
    /// The route by which it is continued, if it is a loop.
    again: Option<Route>,
    end: usize,
    /// The piece that it is named after.
    namesake: usize,
    label: Option<Lifetime>,
    is_broken: bool,
    is_continued: bool,
}

struct Writer<'a, L> {
    language: &'a mut L,
    pieces: &'a [Piece],
    /// Outermost first.
    scopes: Vec<Scope>,
    has_loop_of_one_turn: bool,
}

impl<L: Language> Writer<'_, L> {
    fn sequence(&mut self, shapes: &[Shape]) -> Statements {
        let mut all = Statements::new(TokenStream::new(), true);
        for shape in shapes {
            let Statements { code, completes } = self.shape(shape);
            all.code.extend(code);
            all.completes = completes;
        }
        all
    }

    fn shape(&mut self, shape: &Shape) -> Statements {
        match shape {
            &Shape::Piece(piece, route) => self.piece(piece, route),
            Shape::If {
                test,
                then,
                otherwise,
            } => {
                let (lead, Commented { comment, code }) = self.language.jump(*test);
                let Statements { code, completes } = self.branch(code, quote!(), then, otherwise);
                Statements::new(quote!(#lead #comment #code), completes)
            }
            Shape::Loop {
                pieces,
                body,
                is_guarded,
            } => self.plain_loop(pieces, body, *is_guarded),
            Shape::Counted { pieces, body } => self.counted_loop(pieces, body),
            Shape::Block {
                end,
                body,
                is_guarded,
            } => self.block(*end, body, *is_guarded),
            Shape::Guard { end, body } => {
                let (body, is_resuming_from) =
                    (self.shape(body).code, self.language.is_resuming_from(*end));
                Statements::new(quote!(if !#is_resuming_from { #body }), true)
            }
        }
    }

    fn piece(&mut self, piece: usize, route: Route) -> Statements {
        if route == Route::None {
            let (lead, exit) = self.language.plain(piece);
            let exit = exit.map(|Commented { comment, code }| quote!(#comment return #code;));
            return Statements::new(quote!(#lead #exit), exit.is_none());
        }
        let (lead, Commented { comment, code }) = self.language.jump(piece);
        let (is_conditional, escape) = (self.pieces[piece].falls_through, self.escape(route));
        let jump = match &escape {
            Some(escape) if is_conditional => quote!(if #code? { #escape }),
            _ => quote!(#code?; #escape),
        };
        let completes = is_conditional || escape.is_none();
        Statements::new(quote!(#lead #comment #jump), completes)
    }

    /// The `break` or `continue` that takes `route`, if it needs one.
    fn escape(&mut self, route: Route) -> Option<TokenStream> {
        let is_wanted =
            |scope: &Scope| [scope.again, Some(Route::Break(scope.end))].contains(&Some(route));
        let level = self.scopes.iter().rposition(is_wanted)?;
        let is_innermost = level + 1 == self.scopes.len();
        let scope = &mut self.scopes[level];
        let label = (!is_innermost || scope.again.is_none()).then(|| {
            let mut name = self.language.label(scope.namesake);
            // A plain loop and a counted one may start together.
            if matches!(scope.again, Some(Route::Next(_))) {
                name.insert_str(0, "for_");
            }
            let label = Lifetime::new(&format!("'{name}"), Span::call_site());
            scope.label.insert(label).clone()
        });
        Some(if scope.again == Some(route) {
            scope.is_continued = true;
            quote!(continue #label;)
        } else {
            scope.is_broken = true;
            quote!(break #label;)
        })
    }

    /// An `if` whose `then` runs unless `jump` is taken, and opens with `comment`.
    fn branch(
        &mut self,
        jump: TokenStream,
        comment: TokenStream,
        then: &[Shape],
        otherwise: &[Shape],
    ) -> Statements {
        let (then, other) = (self.sequence(then), self.alternative(otherwise));
        let (completes, then, other) = (then.completes || other.completes, then.code, other.code);
        let then = quote!(#comment #then);
        let code = match lone_if(&then).filter(|_| other.is_empty()) {
            Some(inner) => quote!(if !#jump? && #inner),
            None => quote!(if !#jump? { #then } #other),
        };
        Statements::new(code, completes)
    }

    /// An `else`, if there are any `shapes`. After one there is no place for a comment but inside.
    fn alternative(&mut self, shapes: &[Shape]) -> Statements {
        if let [
            Shape::If {
                test,
                then,
                otherwise,
            },
        ] = shapes
        {
            let (lead, Commented { comment, code }) = self.language.jump(*test);
            let (above, inside) = match lead.is_empty() {
                true => (quote!(), comment),
                false => (quote!(#lead #comment), quote!()),
            };
            let Statements { code, completes } = self.branch(code, inside, then, otherwise);
            let code = match above.is_empty() {
                true => quote!(else #code),
                false => quote!(else { #above #code }),
            };
            return Statements::new(code, completes);
        }
        let Statements { code, completes } = self.sequence(shapes);
        let code = match lone_if(&code) {
            _ if shapes.is_empty() => code,
            Some(_) => quote!(else #code),
            None => quote!(else { #code }),
        };
        Statements::new(code, completes)
    }

    /// Writes `body` inside a new scope, and gives that back with its label.
    fn scoped(
        &mut self,
        (again, end, namesake): (Option<Route>, usize, usize),
        body: impl FnOnce(&mut Self) -> Statements,
    ) -> (Statements, Scope, TokenStream) {
        self.scopes.push(Scope {
            again,
            end,
            namesake,
            label: None,
            is_broken: false,
            is_continued: false,
        });
        let body = body(self);
        let scope = self.scopes.pop().expect("it was pushed above");
        let label = scope.label.iter();
        let label = quote!(#(#label:)*);
        (body, scope, label)
    }

    fn plain_loop(
        &mut self,
        pieces: &Range<usize>,
        body: &[Shape],
        is_guarded: bool,
    ) -> Statements {
        let (again, exit) = (Route::Repeat(pieces.start), Route::Break(pieces.end));
        let above = self.language.above_loop(pieces.start);
        if let &[Shape::Piece(only, _)] = body
            && self.pieces[only].falls_through
        {
            let (lead, Commented { comment, code }) = self.language.jump(only);
            let code = match lead.is_empty() {
                true => quote!(#comment while #code? {}),
                false => quote!(loop { #lead #comment if !#code? { break; } }),
            };
            return Statements::new(quote!(#above #code), true);
        }
        let scope = (Some(again), pieces.end, pieces.start);
        let (body, scope, label) = self.scoped(scope, |writer| {
            let guard = is_guarded.then(|| writer.guard(pieces.end));
            let code = writer.turn(body, again, exit);
            Statements::new(quote!(#guard #code), true)
        });
        let body = body.code;
        Statements::new(quote!(#above #label loop { #body }), scope.is_broken)
    }

    /// The statements of a plain loop, which goes round by `again` and is left by `exit`.
    fn turn(&mut self, body: &[Shape], again: Route, exit: Route) -> TokenStream {
        match body {
            [earlier @ .., Shape::Piece(last, route)] if *route == again => {
                let earlier = self.sequence(earlier).code;
                let (lead, Commented { comment, code }) = self.language.jump(*last);
                if !self.pieces[*last].falls_through {
                    return quote!(#earlier #lead #comment #code?;);
                }
                let exit = self.escape(exit);
                quote!(#earlier #lead #comment if !#code? { #exit })
            }
            _ => {
                let Statements { code, completes } = self.sequence(body);
                let comment = rust::comments(["Only a `continue` above goes round again."]);
                let exit = completes.then(|| self.escape(exit)).flatten();
                let exit = exit.map(|exit| quote!(#comment #exit));
                quote!(#code #exit)
            }
        }
    }

    /// Leaves the loop or block that ends at `end`, if the function is resuming there or beyond.
    fn guard(&mut self, end: usize) -> TokenStream {
        let (is_resuming_from, exit) = (
            self.language.is_resuming_from(end),
            self.escape(Route::Break(end)),
        );
        quote!(if #is_resuming_from { #exit })
    }

    fn counted_loop(&mut self, pieces: &Range<usize>, body: &[Shape]) -> Statements {
        let Commented { comment, code } = self.language.turn(pieces);
        let scope = (Some(Route::Next(pieces.end - 1)), pieces.end, pieces.start);
        let (body, scope, label) = self.scoped(scope, |writer| writer.sequence(body));
        self.has_loop_of_one_turn |= !body.completes && !scope.is_continued;
        let body = body.code;
        Statements::new(quote!(#comment #label while #code? { #body }), true)
    }

    fn block(&mut self, end: usize, body: &[Shape], is_guarded: bool) -> Statements {
        let (body, _, label) = self.scoped((None, end, end), |writer| {
            let guard = is_guarded.then(|| writer.guard(end));
            let body = writer.sequence(body).code;
            Statements::new(quote!(#guard #body), true)
        });
        let body = body.code;
        Statements::new(quote!(#label { #body }), true)
    }
}

/// The condition and the body of `statements`, if they are one `if` with no comment and no `else`.
fn lone_if(statements: &TokenStream) -> Option<TokenStream> {
    let mut tokens = statements.clone().into_iter();
    let is_if = matches!(tokens.next()?, TokenTree::Ident(word) if word == "if");
    let is_body = |token: &TokenTree| matches!(token, TokenTree::Group(own) if own.delimiter() == Delimiter::Brace);
    let after_body = tokens.clone().skip_while(|token| !is_body(token)).nth(1);
    (is_if && after_body.is_none()).then(|| tokens.collect())
}
