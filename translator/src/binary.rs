//! The source of a game's binary: the translation, the tape or image, and a `main` that plays them.

use crate::{Content, Error, Program, basic, cdp1802};
use proc_macro2::TokenStream;
use quote::{format_ident, quote};
use recomp81_files::atomic;
use recomp81_files::console::{self, escape};
use recomp81_settings::Value;
use recomp81_zx81::Need;
use std::path::Path;
use std::process::ExitCode;
use std::{env, fs};

const RUST_FILE: &str = "game.rs";

impl Program {
    /// The root of a binary crate that depends on `recomp81-player`, and on `recomp81-zx81` or
    /// `recomp81-elf`. It includes its tape from `game.p`, or its image from `game.bin`, in the same folder.
    pub fn to_rust(&self) -> String {
        let (kind, translation) = match self.content() {
            Content::Zx81 { tape, .. } => ("ZX81", basic::translate(tape, &self.options())),
            Content::Elf { image, .. } => ("1802", cdp1802::translate(image, &self.options())),
        };
        let main = self.main_function();
        format!(
            "// Translated by recomp81. To change it, edit the {kind} program.\n\n{translation}\n{main}"
        )
    }

    fn content_file(&self) -> &'static str {
        match self.content() {
            Content::Zx81 { .. } => "game.p",
            Content::Elf { .. } => "game.bin",
        }
    }

    /// rustfmt skips it, because it would lay out long strings otherwise than prettyplease does.
    fn main_function(&self) -> String {
        let (title, file) = (self.title(), self.content_file());
        let (new, translation, settings) = match self.content() {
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
        let about = self.about().into_iter();
        let tables = [("keys", self.keys()), ("controls", self.controls())];
        let tables = tables.iter().filter(|(_, pairs)| !pairs.is_empty());
        let tables = tables.map(|(table, pairs)| {
            let table = format_ident!("{table}");
            let pairs = pairs.iter().map(|(name, value)| quote!((#name, #value)));
            quote! {
                let #table = [#(#pairs),*];
                let game = game.#table(&#table);
            }
        });
        let needs = [("needs", true), ("may_need", false)].map(|(name, is_sure)| {
            let (name, table) = (format_ident!("{name}"), self.needs().table(is_sure));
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
            #[rustfmt::skip]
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

    /// Writes `game.rs` and the file it includes into `folder`. A file that would not change is left alone,
    /// so that cargo does not compile it again.
    pub fn write_sources(&self, folder: &Path) -> Result<(), Error> {
        fs::create_dir_all(folder).map_err(|cause| Error::new(folder, cause))?;
        let rust = self.to_rust();
        for (name, bytes) in [
            (RUST_FILE, rust.as_bytes()),
            (self.content_file(), self.content().bytes()),
        ] {
            let path = folder.join(name);
            if !fs::read(&path).is_ok_and(|old| old == bytes) {
                atomic::write(&path, bytes).map_err(|cause| Error::new(&path, cause))?;
            }
        }
        Ok(())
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

/// The whole of a game's build script: translates the tape, listing or game's folder at `path`
/// into `OUT_DIR`, and has cargo do so again whenever it changes.
///
/// ```no_run
/// fn main() -> std::process::ExitCode {
///     recomp81::build_script("my-game.bas")
/// }
/// ```
///
/// The package depends on `recomp81-player` and its machine's crate, and its main.rs is:
///
/// ```text
/// include!(concat!(env!("OUT_DIR"), "/game.rs"));
/// ```
pub fn build_script(path: impl AsRef<Path>) -> ExitCode {
    match translate_into_out_dir(path.as_ref()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            console::tell(error);
            ExitCode::FAILURE
        }
    }
}

fn translate_into_out_dir(path: &Path) -> Result<(), Error> {
    let out_dir = env::var_os("OUT_DIR")
        .ok_or_else(|| Error::new(path, "OUT_DIR is not set, so this is no build script"))?;
    let program = Program::open(path)?;
    let mut directives = String::new();
    for file in program.files() {
        directives += &format!("cargo::rerun-if-changed={}\n", escape(file.display()));
    }
    for line in program.warnings().unwrap_or_default().lines() {
        directives += &format!("cargo::warning={}\n", escape(line));
    }
    console::print(directives).map_err(|cause| Error::new(Path::new("standard output"), cause))?;
    program.write_sources(Path::new(&out_dir))
}
