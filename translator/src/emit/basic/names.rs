//! The constants that stand for a program's variables.

use proc_macro2::{Ident, TokenStream};
use quote::{format_ident, quote};
use recomp81_basic::syntax::Letter;
use std::collections::BTreeMap;

/// The other constants that a translation can see.
const TAKEN: [&str; 5] = ["INKEY", "PI", "REGIONS", "RND", "TRANSLATION"];
const ARRAY: &str = "_ARRAY";
const STRING: &str = "_STR";

#[derive(Default)]
pub struct VariableNames {
    declarations: BTreeMap<String, TokenStream>,
}

impl VariableNames {
    pub fn variable(&mut self, spelling: &str) -> Ident {
        let mut name = spelling.replace(' ', "_");
        if TAKEN.contains(&name.as_str()) || name.ends_with(ARRAY) || name.ends_with(STRING) {
            name.push('_');
        }
        self.declare(name, || quote!(Variable = variable(#spelling)))
    }

    pub fn array(&mut self, letter: Letter) -> Ident {
        self.declare(
            format!("{letter}{ARRAY}"),
            || quote!(Array = array(#letter)),
        )
    }

    pub fn string(&mut self, letter: Letter) -> Ident {
        self.declare(
            format!("{letter}{STRING}"),
            || quote!(StringVariable = string(#letter)),
        )
    }

    fn declare(&mut self, name: String, definition: impl Fn() -> TokenStream) -> Ident {
        let constant = format_ident!("{name}");
        self.declarations.entry(name).or_insert_with(|| {
            let definition = definition();
            quote!(const #constant: #definition;)
        });
        constant
    }

    pub fn declarations(self) -> TokenStream {
        self.declarations.into_values().collect()
    }
}
