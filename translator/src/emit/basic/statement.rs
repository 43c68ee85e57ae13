//! Statements as calls on the machine.

use super::expression::LineWriter;
use proc_macro2::TokenStream;
use quote::{ToTokens, quote};
use recomp81_basic::syntax::{Device, Numeric, PrintItem, Statement};

/// `zx.method(arguments)`, where each argument may borrow the writer in turn.
macro_rules! call {
    ($method:ident $(, $argument:expr)*) => {{
        let arguments: Vec<TokenStream> = vec![$(ToTokens::into_token_stream($argument)),*];
        quote!(zx.$method(#(#arguments),*))
    }};
}

impl LineWriter<'_> {
    /// The calls that carry out a statement, each of which gives a `Result`.
    pub fn statement(&mut self, statement: &Statement) -> Vec<TokenStream> {
        vec![match statement {
            Statement::Rem => return Vec::new(),
            Statement::Print(Device::Screen, items) => return self.print(items),
            Statement::Print(Device::Printer, items) => match &self.print(items)[..] {
                [] => return Vec::new(),
                calls => quote!(zx.lprint(|zx| { #(#calls?;)* Ok(()) })),
            },
            Statement::Let(place, value) => {
                call!(set, self.numeric_place(place), self.numeric(value))
            }
            Statement::LetText(place, value) => {
                call!(set, self.text_place(place), self.textual(value))
            }
            Statement::Input(place) => call!(input, self.numeric_place(place)),
            Statement::InputText(place) => call!(input, self.text_place(place)),
            Statement::Dim(letter, sizes) => {
                call!(dim, self.names.array(*letter), self.indices(sizes))
            }
            Statement::DimText(letter, sizes) => {
                call!(dim, self.names.string(*letter), self.indices(sizes))
            }
            Statement::For {
                variable,
                start,
                limit,
                step,
            } => {
                let variable = self.names.variable(&variable.to_string());
                let (start, limit) = (self.numeric(start), self.numeric(limit));
                match step {
                    Some(step) => call!(for_step, variable, start, limit, self.numeric(step)),
                    None => call!(for_to, variable, start, limit),
                }
            }
            Statement::Next(variable) => call!(next, self.names.variable(&variable.to_string())),
            Statement::Goto(line) => call!(goto, self.numeric(line)),
            Statement::Gosub(line) => call!(gosub, self.numeric(line)),
            Statement::Return => call!(ret),
            Statement::Run(line) => call!(run, self.or_zero(line)),
            Statement::Cont => call!(cont),
            Statement::Stop => call!(stop),
            Statement::New => call!(erase),
            Statement::Clear => call!(clear),
            Statement::List(Device::Screen, from) => call!(list, self.or_zero(from)),
            Statement::List(Device::Printer, from) => call!(llist, self.or_zero(from)),
            Statement::Copy => call!(copy),
            Statement::Cls => call!(cls),
            Statement::Scroll => call!(scroll),
            Statement::Plot(x, y) => call!(plot, self.numeric(x), self.numeric(y)),
            Statement::Unplot(x, y) => call!(unplot, self.numeric(x), self.numeric(y)),
            Statement::Poke(address, value) => {
                call!(poke, self.numeric(address), self.numeric(value))
            }
            Statement::Rand(seed) => call!(rand, self.or_zero(seed)),
            Statement::Pause(frames) => call!(pause, self.numeric(frames)),
            Statement::Fast => call!(fast),
            Statement::Slow => call!(slow),
            Statement::Save(_) | Statement::Load(_) | Statement::Nonsense => call!(interpret),
        }]
    }

    fn print(&mut self, items: &[PrintItem]) -> Vec<TokenStream> {
        let mut items = items.iter().peekable();
        let mut calls = Vec::new();
        while let Some(item) = items.next() {
            let mut shown = |value| match items.next_if_eq(&&PrintItem::Newline) {
                Some(_) => call!(println, value),
                None => call!(print, value),
            };
            calls.push(match item {
                PrintItem::Number(number) => shown(self.numeric(number)),
                PrintItem::Text(text) => shown(self.textual(text)),
                PrintItem::At(row, column) => call!(at, self.numeric(row), self.numeric(column)),
                PrintItem::Tab(column) => call!(tab, self.numeric(column)),
                PrintItem::Comma => call!(comma),
                PrintItem::Newline => call!(newline),
            });
        }
        calls
    }

    fn or_zero(&mut self, number: &Option<Numeric>) -> TokenStream {
        number.as_ref().map_or(quote!(0), |number| {
            ToTokens::into_token_stream(self.numeric(number))
        })
    }
}
