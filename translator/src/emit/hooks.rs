//! What joins a game's own Rust to its translation: that file as a module, and the `prelude` of
//! typed names that it imports.
//!
//! This is a file apart from the translation, as it holds a path of the machine that builds it.

use crate::analysis::{Analysis, Code};
use crate::emit::code::{Names, Syntax, in_capitals};
use crate::emit::{rust, zx81};
use crate::formats::Error;
use crate::formats::annotations::Expression;
use proc_macro2::{Ident, TokenStream};
use quote::{format_ident, quote};
use recomp81_basic::system;
use recomp81_basic::tape::Tape;
use std::collections::{BTreeMap, BTreeSet, HashSet};

/// The name by which the translation includes it.
pub const FILE: &str = "hooks-prelude.rs";

/// The 1802's registers that only hooks name, so a label of the same name needs a `_` here. Labels
/// already avoid the names of the other registers.
const HOOKS_REGISTERS: [&str; 3] = ["D", "DF", "Q"];

/// The translation's `include!` of [`FILE`].
pub fn inclusion() -> TokenStream {
    let comment = rust::comments([
        "The game's own Rust, as the module `hooks`, and the `prelude` of names that it imports.",
    ]);
    quote!(#comment include!(#FILE);)
}

impl Analysis<'_> {
    /// The text of [`FILE`], if the game has hooks.
    pub(crate) fn hooks_prelude(&self) -> Result<Option<String>, Error> {
        let Some(file) = self.program().hooks() else {
            return Ok(None);
        };
        let path = file
            .canonicalize()
            .map_err(|cause| Error::new(file, cause))?;
        let not_text = || Error::new(&path, "the compiler takes only paths that are Unicode");
        let path = path.to_str().ok_or_else(not_text)?;
        let names = self.names();
        let mut prelude = Prelude::default();
        match self.code() {
            Code::Zx81 { tape, z80, .. } => {
                prelude.add_basic(tape, zx81::basic_items(tape, z80, &names));
                prelude.add_line_labels(&names.annotations().line_labels);
                let vocabulary = quote!(recomp81_zx81::hooks_prelude);
                prelude.add_code::<recomp81_z80::Decoded>(vocabulary, &names, system::VARIABLES);
            }
            Code::Elf(_) => {
                let vocabulary = quote!(recomp81_elf::hooks_prelude);
                prelude.add_code::<recomp81_cdp1802::Decoded>(vocabulary, &names, &[]);
            }
        }
        let items = prelude.items;
        Ok(Some(rust::module([
            quote!(#[path = #path] mod hooks;),
            quote!(#[allow(dead_code, unused_imports)] mod prelude { #items }),
        ])))
    }
}

#[derive(Default)]
struct Prelude {
    items: TokenStream,
    taken: HashSet<String>,
}

impl Prelude {
    fn declare(&mut self, mut name: String, definition: TokenStream) {
        while !self.taken.insert(name.clone()) {
            name.push('_');
        }
        let name = format_ident!("{name}");
        self.items.extend(quote!(pub const #name: #definition;));
    }

    /// Variables come first, so that each has the name that it has in the translation.
    fn add_basic(&mut self, tape: &Tape, basic: crate::emit::basic::Items) {
        for (name, spelling) in basic.variables.spellings() {
            let definition = match spelling.chars().last() {
                Some('$') => quote!(StringVariable = string(#spelling)),
                Some(')') => quote!(Array = array(#spelling)),
                _ => quote!(Variable = variable(#spelling)),
            };
            self.declare(name.into(), definition);
        }
        for number in BTreeSet::from_iter(tape.lines().map(|line| line.number)) {
            let literal = rust::integer(number);
            self.declare(format!("LINE_{number}"), quote!(Line = line(#literal)));
        }
        for (function, first) in basic.subroutines {
            let (name, first) = (function.to_string().to_uppercase(), rust::integer(first));
            self.declare(name, quote!(Subroutine = subroutine(line(#first))));
        }
    }

    /// A label that has named a subroutine's function stands for that, and so gets a `_` here.
    fn add_line_labels(&mut self, labels: &BTreeMap<String, u16>) {
        for (label, &number) in labels {
            let number = rust::integer(number);
            self.declare(in_capitals(label), quote!(Line = line(#number)));
        }
    }

    /// The processor's module has its registers and every label. A label can be named without the
    /// module too, unless BASIC has taken its name.
    fn add_code<I: Syntax>(&mut self, vocabulary: TokenStream, names: &Names, own: &[(&str, u16)]) {
        let mut definitions = Vec::from_iter(labels(names).chain(constants(names)));
        let written = HashSet::<_>::from_iter(definitions.iter().map(|(name, _)| *name));
        let machines = own.iter().filter(|(name, _)| !written.contains(name));
        definitions.extend(machines.map(|&(name, address)| (name, symbol(name, address, None))));
        let module = format_ident!("{}", I::MODULE);
        let name = |name: &str| match HOOKS_REGISTERS.contains(&name) {
            true => format_ident!("{name}_"),
            false => format_ident!("{name}"),
        };
        let free = definitions
            .iter()
            .filter(|(own, _)| !self.taken.contains(*own));
        let free = Vec::<Ident>::from_iter(free.map(|(own, _)| name(own)));
        let all = definitions.iter().map(|(own, definition)| {
            let own = name(own);
            quote!(pub const #own: #definition;)
        });
        self.items.extend(quote! {
            pub use #vocabulary::*;
            pub use #module::{#(#free),*};
            pub mod #module {
                use #vocabulary::{Symbol, label};
                pub use #vocabulary::registers::*;
                #(#all)*
            }
        });
    }
}

fn labels<'a>(names: &'a Names) -> impl Iterator<Item = (&'a str, TokenStream)> {
    let labels = names.labels().iter();
    labels.map(|(label, name)| {
        let size = names.annotations().size_of(label);
        (&**name, symbol(&label.name, label.address, size))
    })
}

fn symbol(name: &str, address: u16, size: Option<u16>) -> TokenStream {
    let (address, size) = (
        rust::hex(address.into(), 4),
        size.map(rust::integer).into_iter(),
    );
    quote!(Symbol = label(#name, #address) #(.sized(#size))*)
}

/// One that could be an address is a `u16`, and so can be read and written.
fn constants<'a>(names: &'a Names) -> impl Iterator<Item = (&'a str, TokenStream)> {
    names.constants().iter().map(|(constant, name)| {
        let value = rust::integer(constant.value as i32);
        let definition = match constant.definition {
            Expression::Register(number) => {
                let register = format_ident!("R{number:X}");
                quote!(Register = #register)
            }
            _ if u16::try_from(constant.value).is_ok() => quote!(u16 = #value),
            _ => quote!(i32 = #value),
        };
        (&**name, definition)
    })
}
