//! The source of a game's binary: the translation, the tape or image, and a `main` that plays them.

use crate::analysis::zx81::needs::Certainty;
use crate::analysis::{Analysis, Code};
use crate::emit::code::Names;
use crate::emit::{elf, hooks, labels, rust, zx81};
use crate::formats::Content;
use proc_macro2::{Literal, TokenStream};
use quote::{format_ident, quote};
use recomp81_settings::{Span, Speed, Value};
use recomp81_zx81::Need;

/// The name by which a binary's source includes the user's ROM.
pub const ROM_FILE: &str = "game.rom";

impl Analysis<'_> {
    /// The root of a binary crate that depends on `recomp81-player`, and on `recomp81-zx81` or
    /// `recomp81-elf`. It includes its tape from `game.p`, or its image from `game.bin`, in the same folder.
    /// Any other parts are there too, as `part-2.p` and so on.
    pub fn to_rust(&self) -> String {
        let names = self.names();
        let (kind, translation) = match self.code() {
            Code::Zx81 { tape, z80, .. } => ("ZX81", zx81::translation(tape, z80, &names)),
            Code::Elf(code) => ("1802", elf::translation(code, &names)),
        };
        let (parts, main) = (self.part_modules(), self.main_function(&names));
        format!(
            "// Translated by recomp81. To change it, edit the {kind} program.\n\n{translation}\n{parts}{main}"
        )
    }

    /// What generated code calls its routines and addresses.
    pub(crate) fn names(&self) -> Names<'_> {
        let (content, annotations) = (self.program().content(), self.program().annotations());
        match self.code() {
            Code::Zx81 { tape, z80, .. } => zx81::names(tape, z80, annotations),
            Code::Elf(code) => elf::names(content.bytes(), code, annotations),
        }
    }

    /// The name by which [`to_rust`](Self::to_rust) includes the tape or image.
    pub(crate) fn content_file(&self) -> &'static str {
        match self.program().content() {
            Content::Zx81 { .. } => "game.p",
            Content::Elf { .. } => "game.bin",
        }
    }

    fn main_function(&self, names: &Names) -> String {
        let (title, file) = (self.program().title(), self.content_file());
        let (new, translation, give_hooks, settings) = match self.program().content() {
            Content::Zx81 { settings, .. } => (
                quote!(new),
                quote!(translation),
                quote!(hooks),
                apply(quote!(settings), quote!(Zx81Settings), settings.given()),
            ),
            Content::Elf { settings, .. } => (
                quote!(elf),
                quote!(elf_translation),
                quote!(elf_hooks),
                apply(quote!(elf_settings), quote!(ElfSettings), settings.given()),
            ),
        };
        let about = self.program().about().into_iter();
        let pairs = |pairs: Vec<(&str, &str)>| {
            Vec::from_iter(pairs.iter().map(|(name, value)| quote!((#name, #value))))
        };
        let needs = |certainty| {
            let table = self.needs().table(certainty).into_iter();
            Vec::from_iter(table.map(|(need, evidence)| {
                let need = spelling(need);
                quote!((recomp81_player::Need::#need, #evidence))
            }))
        };
        let tables = [
            (quote!(keys), pairs(self.program().keys())),
            (quote!(controls), pairs(self.program().controls())),
            (quote!(pokes), labels::pokes(self.program(), names)),
            (quote!(pace), pace(self.program().pace())),
            (quote!(needs), needs(Certainty::Sure)),
            (quote!(may_need), needs(Certainty::Possible)),
        ];
        let tables = tables.iter().filter(|(_, rows)| !rows.is_empty());
        let tables = tables.map(|(method, rows)| quote!(.#method(&[#(#rows),*])));
        let labels = labels::table(self.program(), names);
        let give_labels = labels.is_some().then(|| quote!(.labels(labels::ALL)));
        let rom_data =
            (self.program().rom_data()).map(|_| quote!(.rom_data(include_bytes!(#ROM_FILE))));
        let has_hooks = self.program().hooks().is_some();
        let give_hooks = has_hooks.then(|| quote!(.#give_hooks(hooks::install)));
        let parts = self.parts_table();
        let give_parts = parts.is_some().then(|| quote!(.parts(&parts)));
        let imports = (!self.program().pace().is_empty()).then(|| {
            quote!(
                use recomp81_player::settings::{Span, Speed};
            )
        });
        let main = quote! {
            fn main() -> std::process::ExitCode {
                #imports
                #parts
                let game = recomp81_player::Game::#new(#title, include_bytes!(#file))
                    #(.about(#about))*
                    #(#tables)*
                    #settings
                    #give_parts
                    #give_labels
                    #give_hooks
                    #rom_data
                    .#translation(&TRANSLATION);
                recomp81_player::main(game)
            }
        };
        rust::module(
            has_hooks
                .then(hooks::inclusion)
                .into_iter()
                .chain([main])
                .chain(labels),
        )
    }
}

/// The call of the game's `method` that gives it settings of type `kind`.
fn apply(method: TokenStream, kind: TokenStream, given: Vec<(&str, Value)>) -> Option<TokenStream> {
    let calls = given.iter().map(|(setting, value)| {
        let setting = format_ident!("{setting}");
        match value {
            Value::Switch(is_on) => quote!(#setting(#is_on)),
            Value::Choice { name, variant } => {
                let name = format_ident!("{name}");
                let variant: TokenStream =
                    variant.parse().expect("`Debug` writes a variant as Rust");
                quote!(#setting(recomp81_player::settings::#name::#variant))
            }
            Value::Set {
                name,
                member,
                variants,
            } => {
                let [name, member] = [name, member].map(|name| format_ident!("{name}"));
                let variants = variants.iter().map(|variant| format_ident!("{variant}"));
                let members = quote!(#(.with(recomp81_player::settings::#member::#variants))*);
                quote!(#setting(recomp81_player::settings::#name::NONE #members))
            }
        }
    });
    (!given.is_empty())
        .then(|| quote!(.#method(recomp81_player::settings::#kind::NONE #(.#calls)*)))
}

fn pace(pace: &[(Span, Speed)]) -> Vec<TokenStream> {
    let number = Literal::u16_unsuffixed;
    let row = |&(span, speed): &(Span, Speed)| {
        let range = |first, last| {
            let (first, last) = (number(first), number(last));
            quote!((#first, #last))
        };
        let (span, ends) = match span {
            Span::All => (quote!(All), None),
            Span::Fast => (quote!(Fast), None),
            Span::Lines(first, last) => (quote!(Lines), Some(range(first, last))),
            Span::Code(first, last) => (quote!(Code), Some(range(first, last))),
        };
        let speed = match speed {
            Speed::Real => quote!(Real),
            Speed::Quick => quote!(Quick),
            Speed::Times(multiple) => {
                let multiple = Literal::f64_unsuffixed(multiple);
                quote!(Times(#multiple))
            }
        };
        quote!((Span::#span #ends, Speed::#speed))
    };
    pace.iter().map(row).collect()
}

fn spelling(need: Need) -> TokenStream {
    let (kind, variant) = match need {
        Need::Ram(ram) => (quote!(Ram), format!("{ram:?}")),
        Need::LowRam => return quote!(LowRam),
        Need::Board(board) => (quote!(Board), format!("{board:?}")),
        Need::Unsupported(board) => (quote!(Unsupported), format!("{board:?}")),
    };
    let variant = format_ident!("{variant}");
    quote!(#kind(recomp81_player::#kind::#variant))
}
