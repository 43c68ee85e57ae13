//! The constants that stand for a program's variables.

use super::literal;
use proc_macro2::{Ident, Literal, TokenStream};
use quote::{ToTokens, format_ident, quote};
use recomp81_basic::syntax::Letter;
use std::collections::{BTreeMap, HashMap};

/// The other constants that a translation can see.
pub const TAKEN: [&str; 6] = ["COMMA", "INKEY", "PI", "REGIONS", "RND", "TRANSLATION"];
const ARRAY: &str = "_ARRAY";
const STRING: &str = "_STR";
const LONGEST: usize = 32;

#[derive(Default)]
pub struct VariableNames {
    /// Each constant's declaration, and its variable as in `SCORE`, `A$` or `A()`.
    declarations: BTreeMap<String, (TokenStream, String)>,
    /// A number for each spelling that is too long to be a name.
    long_spellings: HashMap<String, usize>,
}

impl VariableNames {
    pub fn variable(&mut self, spelling: &str) -> Ident {
        let mut name = spelling.replace(' ', "_");
        let mut written = spelling.to_token_stream();
        if name.len() > LONGEST {
            let count = self.long_spellings.len();
            let number = self
                .long_spellings
                .entry(spelling.into())
                .or_insert(count + 1);
            name = format!("{}_{number}", &name[..LONGEST]);
            let pieces = spelling
                .as_bytes()
                .chunks(2 * LONGEST)
                .map(String::from_utf8_lossy);
            written = literal::concatenated(pieces.map(|piece| Literal::string(&piece)));
        } else if TAKEN.contains(&name.as_str()) || name.ends_with(ARRAY) || name.ends_with(STRING)
        {
            name.push('_');
        }
        self.declare(
            name,
            || spelling.replace(' ', ""),
            || quote!(Variable = variable(#written)),
        )
    }

    pub fn array(&mut self, letter: Letter) -> Ident {
        self.declare(
            format!("{letter}{ARRAY}"),
            || format!("{letter}()"),
            || quote!(Array = array(#letter)),
        )
    }

    pub fn string(&mut self, letter: Letter) -> Ident {
        self.declare(
            format!("{letter}{STRING}"),
            || format!("{letter}$"),
            || quote!(StringVariable = string(#letter)),
        )
    }

    fn declare(
        &mut self,
        name: String,
        spelling: impl Fn() -> String,
        definition: impl Fn() -> TokenStream,
    ) -> Ident {
        let constant = format_ident!("{name}");
        self.declarations.entry(name).or_insert_with(|| {
            let definition = definition();
            (quote!(const #constant: #definition;), spelling())
        });
        constant
    }

    pub fn declarations(self) -> TokenStream {
        self.declarations.into_values().map(|own| own.0).collect()
    }

    /// Each constant's name, and its variable's.
    pub fn spellings(&self) -> impl Iterator<Item = (&str, &str)> {
        (self.declarations.iter()).map(|(name, (_, spelling))| (&**name, &**spelling))
    }
}
