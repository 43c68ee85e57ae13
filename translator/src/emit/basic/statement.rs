//! Statements as calls of methods.

use super::expression::LineWriter;
use crate::analysis::basic::graph::Transfer;
use crate::emit::rust;
use proc_macro2::TokenStream;
use quote::{ToTokens, quote};
use recomp81_basic::syntax::{Device, Measure, Numeric, PrintItem, Statement};

/// The longest tuple that the runtime prints.
const MOST_ITEMS: usize = 24;

/// `method(arguments)`, where each argument may borrow the writer in turn.
macro_rules! call {
    ($writer:ident . $method:ident $(, $argument:expr)*) => {{
        let arguments: Vec<TokenStream> = vec![$({
            let argument = ToTokens::into_token_stream($argument);
            $writer.with_parts(argument)
        }),*];
        quote!($method(#(#arguments),*))
    }};
}

impl LineWriter<'_> {
    /// All of the line's conditions as one. A line is written from left to right, so this comes first.
    pub fn condition(&mut self) -> Option<TokenStream> {
        let conditions = self.node.line.as_ref()?.conditions.iter();
        let conditions = Vec::from_iter(conditions.map(|condition| self.numeric(condition)));
        let all = conditions
            .into_iter()
            .reduce(|all, next| all.method("and_if", next))?;
        Some(self.with_parts(all.into_token_stream()))
    }

    /// The whole of a NEXT, or of a GOTO within its function.
    pub fn jump(&mut self) -> TokenStream {
        match (self.condition(), self.node.statement()) {
            (None, Some(Statement::Goto(line))) => call!(self.goto, self.known(line)),
            (Some(test), Some(Statement::Goto(line))) => {
                call!(self.goto_if, test, self.known(line))
            }
            (Some(test), Some(Statement::Next(letter))) => {
                call!(self.next_if, test, self.names.variable(&letter.to_string()))
            }
            _ => self.statement(),
        }
    }

    /// What follows the conditions. A GOTO here leaves the function.
    pub fn statement(&mut self) -> TokenStream {
        let Some(statement) = self.node.statement() else {
            return call!(self.interpret);
        };
        match statement {
            Statement::Rem => call!(self.rem),
            Statement::Print(device, items) => self.print(*device, items),
            Statement::Let(place, value) => {
                call!(self.set, self.numeric_place(place), self.numeric(value))
            }
            Statement::LetText(place, value) => {
                call!(self.set, self.text_place(place), self.textual(value))
            }
            Statement::Input(place) => call!(self.input, self.numeric_place(place)),
            Statement::InputText(place) => call!(self.input, self.text_place(place)),
            Statement::Dim(letter, sizes) => {
                call!(self.dim, self.names.array(*letter), self.indices(sizes))
            }
            Statement::DimText(letter, sizes) => {
                call!(self.dim, self.names.string(*letter), self.indices(sizes))
            }
            Statement::For {
                variable,
                start,
                limit,
                step,
            } => {
                let variable = self.names.variable(&variable.to_string());
                match step {
                    Some(step) => call!(
                        self.for_step,
                        variable,
                        self.numeric(start),
                        self.numeric(limit),
                        self.numeric(step)
                    ),
                    None => call!(
                        self.for_to,
                        variable,
                        self.numeric(start),
                        self.numeric(limit)
                    ),
                }
            }
            Statement::Next(letter) => call!(self.next, self.names.variable(&letter.to_string())),
            Statement::Goto(line) => match self.node.transfer {
                Transfer::Jump(to) => call!(
                    self.goto_in,
                    self.target(line),
                    self.module.function_with(to)
                ),
                _ => call!(self.goto_computed, self.numeric(line)),
            },
            Statement::Gosub(line) => match self.node.transfer {
                Transfer::Call(Some(to)) => {
                    call!(self.gosub, self.target(line), self.module.function_with(to))
                }
                _ => call!(self.gosub_computed, self.numeric(line)),
            },
            Statement::Return => call!(self.ret),
            Statement::Run(line) => call!(self.run, self.or_zero(line)),
            Statement::Cont => call!(self.cont),
            Statement::Stop => call!(self.stop),
            Statement::New => call!(self.erase),
            Statement::Clear => call!(self.clear),
            Statement::List(Device::Screen, from) => call!(self.list, self.or_zero(from)),
            Statement::List(Device::Printer, from) => call!(self.llist, self.or_zero(from)),
            Statement::Copy => call!(self.copy),
            Statement::Cls => call!(self.cls),
            Statement::Scroll => call!(self.scroll),
            Statement::Plot(x, y) => call!(self.plot, self.numeric(x), self.numeric(y)),
            Statement::Unplot(x, y) => call!(self.unplot, self.numeric(x), self.numeric(y)),
            Statement::Poke(address, value) => {
                call!(self.poke, self.address(address), self.numeric(value))
            }
            Statement::Rand(seed) => call!(self.rand, self.or_zero(seed)),
            Statement::Pause(frames) => call!(self.pause, self.numeric(frames)),
            Statement::Fast => call!(self.fast),
            Statement::Slow => call!(self.slow),
            Statement::Save(_) | Statement::Load(_) | Statement::Nonsense => call!(self.interpret),
        }
    }

    /// A constant line number, with its value unless that is plain to see.
    fn target(&mut self, line: &Numeric) -> TokenStream {
        match line {
            Numeric::Measure(Measure::Val, _) | Numeric::Place(_) => {
                self.numeric(line).into_token_stream()
            }
            _ => self.known(line),
        }
    }

    /// The same where the runtime needs the value, to pass over the line.
    fn known(&mut self, line: &Numeric) -> TokenStream {
        let (written, number) = (self.numeric(line), self.node.target_number);
        match number.map(rust::integer) {
            Some(number) if number.to_string() != written.to_token_stream().to_string() => {
                written.method("giving", number).into_token_stream()
            }
            _ => written.into_token_stream(),
        }
    }

    fn print(&mut self, device: Device, items: &[PrintItem]) -> TokenStream {
        let before_newline = items.strip_suffix(&[PrintItem::Newline]);
        let items = before_newline.unwrap_or(items);
        let tuple = tuple(items.iter().map(|item| self.print_item(item)).collect());
        match (device, before_newline) {
            (Device::Screen, Some([])) => call!(self.newline),
            (Device::Screen, Some(_)) => call!(self.println, tuple),
            (Device::Screen, None) => call!(self.print, tuple),
            (Device::Printer, Some(_)) => call!(self.lprintln, tuple),
            (Device::Printer, None) => call!(self.lprint, tuple),
        }
    }

    fn print_item(&mut self, item: &PrintItem) -> TokenStream {
        let item = match item {
            PrintItem::Number(number) => self.numeric(number).into_token_stream(),
            PrintItem::Text(text) => self.textual(text).into_token_stream(),
            PrintItem::At(row, column) => call!(self.at, self.numeric(row), self.numeric(column)),
            PrintItem::Tab(column) => call!(self.tab, self.numeric(column)),
            PrintItem::Comma => quote!(COMMA),
            PrintItem::Newline => unreachable!("it can only be the last"),
        };
        self.with_parts(item)
    }

    fn or_zero(&mut self, number: &Option<Numeric>) -> TokenStream {
        number.as_ref().map_or(quote!(0), |number| {
            ToTokens::into_token_stream(self.numeric(number))
        })
    }
}

/// Items of a PRINT, in tuples within tuples if there are many.
fn tuple(items: Vec<TokenStream>) -> TokenStream {
    match &items[..] {
        [only] => only.clone(),
        items if items.len() <= MOST_ITEMS => quote!((#(#items),*)),
        items => tuple(
            items
                .chunks(MOST_ITEMS)
                .map(|few| tuple(few.to_vec()))
                .collect(),
        ),
    }
}
