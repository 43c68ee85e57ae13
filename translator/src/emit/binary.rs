//! The source of a game's binary: the translation, the tape or image, and a `main` that plays them.

use crate::analysis::zx81::needs::Certainty;
use crate::analysis::{Analysis, Code};
use crate::emit::{elf, zx81};
use crate::formats::Content;
use proc_macro2::TokenStream;
use quote::{format_ident, quote};
use recomp81_settings::Value;
use recomp81_zx81::Need;

impl Analysis<'_> {
    /// The root of a binary crate that depends on `recomp81-player`, and on `recomp81-zx81` or
    /// `recomp81-elf`. It includes its tape from `game.p`, or its image from `game.bin`, in the same folder.
    pub fn to_rust(&self) -> String {
        let labels = &self.program().labels();
        let (kind, translation) = match self.code() {
            Code::Zx81 { tape, z80, .. } => (
                "ZX81",
                zx81::translation(tape, z80, self.program().annotations()),
            ),
            Code::Elf(code) => ("1802", elf::translation(code, labels)),
        };
        let main = self.main_function();
        format!(
            "// Translated by recomp81. To change it, edit the {kind} program.\n\n{translation}\n{main}"
        )
    }

    /// The name by which [`to_rust`](Self::to_rust) includes the tape or image.
    pub(crate) fn content_file(&self) -> &'static str {
        match self.program().content() {
            Content::Zx81 { .. } => "game.p",
            Content::Elf { .. } => "game.bin",
        }
    }

    fn main_function(&self) -> String {
        let (title, file) = (self.program().title(), self.content_file());
        let (new, translation, settings) = match self.program().content() {
            Content::Zx81 { settings, .. } => (
                quote!(new),
                quote!(translation),
                apply(quote!(settings), quote!(Zx81Settings), settings.given()),
            ),
            Content::Elf { settings, .. } => (
                quote!(elf),
                quote!(elf_translation),
                apply(quote!(elf_settings), quote!(ElfSettings), settings.given()),
            ),
        };
        let about = self.program().about().into_iter();
        let tables = [
            ("keys", self.program().keys()),
            ("controls", self.program().controls()),
        ];
        let tables = tables.iter().filter(|(_, pairs)| !pairs.is_empty());
        let tables = tables.map(|(table, pairs)| {
            let table = format_ident!("{table}");
            let pairs = pairs.iter().map(|(name, value)| quote!((#name, #value)));
            quote! {
                let #table = [#(#pairs),*];
                let game = game.#table(&#table);
            }
        });
        let needs = [
            ("needs", Certainty::Sure),
            ("may_need", Certainty::Possible),
        ]
        .map(|(name, certainty)| {
            let (name, table) = (format_ident!("{name}"), self.needs().table(certainty));
            let pairs = table.iter().map(|&(need, evidence)| {
                let need = spelling(need);
                quote!((recomp81_player::Need::#need, #evidence))
            });
            (!table.is_empty()).then(|| {
                quote! {
                    let #name = [#(#pairs),*];
                    let game = game.#name(&#name);
                }
            })
        });
        prettyplease::unparse(&syn::parse_quote! {
            fn main() -> std::process::ExitCode {
                let title = #title;
                let game = recomp81_player::Game::#new(title, include_bytes!(#file));
                #(let about = #about; let game = game.about(about);)*
                #(#tables)*
                #settings
                #(#needs)*
                recomp81_player::main(game.#translation(&TRANSLATION))
            }
        })
    }
}

/// The statements that build settings of type `kind`, and give them to the game's `method`.
fn apply(method: TokenStream, kind: TokenStream, given: Vec<(&str, Value)>) -> TokenStream {
    if given.is_empty() {
        return TokenStream::new();
    }
    let calls = given.into_iter().map(|(setting, value)| {
        let setting = format_ident!("{setting}");
        match value {
            Value::Switch(is_on) => quote!(#setting(#is_on)),
            Value::Choice { name, variant } => {
                let name = format_ident!("{name}");
                let variant: TokenStream =
                    variant.parse().expect("`Debug` writes a variant as Rust");
                quote!(#setting(recomp81_player::settings::#name::#variant))
            }
        }
    });
    quote! {
        let settings = recomp81_player::settings::#kind::NONE;
        #(let settings = settings.#calls;)*
        let game = game.#method(settings);
    }
}

fn spelling(need: Need) -> TokenStream {
    match need {
        Need::Ram(ram) => {
            let ram = format_ident!("{}", format!("{ram:?}"));
            quote!(Ram(recomp81_player::Ram::#ram))
        }
        Need::LowRam => quote!(LowRam),
        Need::Board(board) => {
            let board = format_ident!("{}", format!("{board:?}"));
            quote!(Board(recomp81_player::Board::#board))
        }
    }
}
