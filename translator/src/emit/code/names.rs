//! The names in translated machine code.

use super::syntax::{Mention, Syntax};
use crate::analysis::code::{Instruction, Routine};
use crate::emit::rust;
use crate::formats::annotations::{Annotations, Constant, Expression, Label};
use heck::ToShoutySnakeCase;
use proc_macro2::TokenStream;
use quote::{ToTokens, format_ident, quote};
use std::collections::{BTreeMap, HashMap, HashSet};
use std::ops::Range;

const LONGEST_NAME: usize = 48;
/// Code further than this from a label is not described by it.
const FURTHEST_OFFSET: u16 = 1024;
/// The other names in a module of machine code, in capitals.
const TAKEN: [&str; 2] = ["LAYERS", "PATCHED"];
/// The same for functions.
const TAKEN_BY_FUNCTIONS: [&str; 6] = ["at", "cpu", "high", "indexed", "low", "z"];

/// What is known of a program's addresses.
pub struct Symbols<'a> {
    pub annotations: &'a Annotations,
    /// Where the program is loaded. An edit moves what is there, and nothing else.
    pub loaded: Range<usize>,
    /// Where the machine itself starts the program, and what to call that routine.
    pub start: Option<(u16, &'static str)>,
    /// The machine's own name for an address, such as a routine of its ROM.
    pub built_in: fn(u16, Mention) -> Option<&'static str>,
}

/// What a name in an expression stands for.
pub struct Meaning<'a> {
    pub rust: &'a str,
    pub value: i64,
    pub is_register: bool,
}

/// A different Rust name for each label, constant and routine.
pub struct Names<'a> {
    symbols: Symbols<'a>,
    labels: Vec<(&'a Label, String)>,
    constants: Vec<(&'a Constant, String)>,
    built_in: BTreeMap<u16, String>,
    /// Indices into `labels`: the one to call each address by, and those at which code starts.
    by_address: BTreeMap<u16, usize>,
    in_code: BTreeMap<u16, usize>,
    /// By the name in the source: an index into `labels`, and then into `constants`.
    by_name: HashMap<&'a str, usize>,
    functions: HashMap<(u8, u16), String>,
}

/// The names that are in use.
struct Scope {
    taken: HashSet<String>,
    /// How many times each has been asked for, so that a clash is settled at once.
    counts: HashMap<String, usize>,
}

impl Scope {
    fn new<'a>(taken: impl IntoIterator<Item = &'a str>) -> Self {
        Self {
            taken: taken.into_iter().map(String::from).collect(),
            counts: HashMap::new(),
        }
    }

    fn claim(&mut self, wanted: String) -> String {
        let is_word = rust::is_identifier(&wanted);
        let stem = wanted.trim_end_matches('_');
        loop {
            let count = self.counts.entry(wanted.clone()).or_default();
            *count += 1;
            let name = match *count {
                1 if is_word => wanted.clone(),
                1 | 2 => format!("{stem}_"),
                count => format!("{stem}_{count}"),
            };
            if self.taken.insert(name.clone()) {
                return name;
            }
        }
    }
}

/// A source's name, which may be any text, in capitals and underscores.
pub fn in_capitals(name: &str) -> String {
    let plain = name.replace(|c: char| !c.is_ascii_alphanumeric(), "_");
    let mut name = plain.to_shouty_snake_case();
    name.truncate(LONGEST_NAME);
    let name = match name.starts_with(|c: char| c.is_ascii_alphabetic()) {
        true => name,
        false => format!("LABEL_{name}"),
    };
    name.trim_end_matches('_').into()
}

impl<'a> Names<'a> {
    pub fn new<I: Syntax>(routines: &[Routine<I>], symbols: Symbols<'a>) -> Self {
        let Annotations {
            labels, constants, ..
        } = symbols.annotations;
        let mut scope = Scope::new(TAKEN.iter().chain(I::RESERVED).copied());
        scope
            .taken
            .extend(routines.iter().map(|routine| table(routine.layer)));
        let mut claim = |name: &str| scope.claim(in_capitals(name));
        let sources = labels.iter().map(|label| &*label.name);
        let sources = sources.chain(constants.iter().map(|constant| &*constant.name));
        let mut names = Self {
            labels: Vec::from_iter(labels.iter().map(|own| (own, claim(&own.name)))),
            constants: Vec::from_iter(constants.iter().map(|own| (own, claim(&own.name)))),
            built_in: BTreeMap::new(),
            by_address: (labels.iter().map(|label| label.address).zip(0..)).collect(),
            in_code: BTreeMap::new(),
            by_name: sources.zip(0..).collect(),
            functions: HashMap::new(),
            symbols,
        };
        for step in routines.iter().flat_map(Routine::steps) {
            let address = step.decoded.address();
            let label = names.by_address.get(&address);
            names.in_code.extend(label.map(|&index| (address, index)));
            if let Some((word, mention)) = step.decoded.mention()
                && let Some(name) = (names.symbols.built_in)(word, mention)
                && !names.by_address.contains_key(&word)
                && !names.is_named_in_source(address)
            {
                names.built_in.entry(word).or_insert_with(|| claim(name));
            }
        }
        names.name_functions(routines);
        names
    }

    fn is_named_in_source(&self, instruction: u16) -> bool {
        let source = self.annotations().instructions.get(&instruction);
        let mut operands = source.iter().flat_map(|source| &source.operands);
        operands.any(|operand| !matches!(operand, Expression::Number(..)))
    }

    /// A routine has its label's name, that of the label before it or the machine's, or else its address.
    fn name_functions(&mut self, routines: &[Routine<impl Instruction>]) {
        let mut scope = Scope::new(TAKEN_BY_FUNCTIONS);
        (scope.taken).extend(routines.iter().map(|routine| group(routine.layer)));
        for routine in routines {
            let name = match self.anchor(routine.entry) {
                Some((label, 0)) => label.to_lowercase(),
                Some((label, _)) => format!("after_{}", label.to_lowercase()),
                None => match self.symbols.start {
                    Some((start, name)) if start == routine.entry => name.into(),
                    _ => format!("routine_{:04x}", routine.entry),
                },
            };
            let name = match routine.layer {
                0 => name,
                layer => format!("{}_capture_{layer}", name.trim_end_matches('_')),
            };
            self.functions.insert(routine.key(), scope.claim(name));
        }
    }

    pub fn annotations(&self) -> &'a Annotations {
        self.symbols.annotations
    }

    pub fn is_loaded(&self, address: i64) -> bool {
        usize::try_from(address).is_ok_and(|address| self.symbols.loaded.contains(&address))
    }

    pub fn labels(&self) -> &[(&'a Label, String)] {
        &self.labels
    }

    pub fn constants(&self) -> &[(&'a Constant, String)] {
        &self.constants
    }

    pub fn built_in(&self) -> &BTreeMap<u16, String> {
        &self.built_in
    }

    /// Whether the machine has a routine of its own at `address`.
    pub fn is_built_in(&self, address: u16) -> bool {
        (self.symbols.built_in)(address, Mention::Code).is_some()
    }

    /// The path of a source's name from outside the module, if it stands for `value`.
    pub fn path<I: Syntax>(&self, name: &str, value: i32) -> Option<TokenStream> {
        let meaning = self
            .meaning(name)
            .filter(|own| own.value == i64::from(value) && !own.is_register)?;
        let (module, name) = (
            format_ident!("{}", I::MODULE),
            format_ident!("{}", meaning.rust),
        );
        Some(quote!(#module::#name))
    }

    pub fn is_empty(&self) -> bool {
        self.labels.is_empty() && self.constants.is_empty() && self.built_in.is_empty()
    }

    pub fn function(&self, routine: &Routine<impl Instruction>) -> &str {
        &self.functions[&routine.key()]
    }

    pub fn label(&self, address: u16) -> Option<&'a Label> {
        Some(self.labels[*self.by_address.get(&address)?].0)
    }

    pub fn is_code(&self, address: u16) -> bool {
        self.in_code.contains_key(&address)
    }

    pub fn meaning(&self, name: &str) -> Option<Meaning<'_>> {
        let index = *self.by_name.get(name)?;
        Some(match self.labels.get(index) {
            Some((label, rust)) => Meaning {
                rust,
                value: label.address.into(),
                is_register: false,
            },
            None => {
                let (constant, rust) = &self.constants[index - self.labels.len()];
                Meaning {
                    rust,
                    value: constant.value,
                    is_register: matches!(constant.definition, Expression::Register(_)),
                }
            }
        })
    }

    /// The label at `address`, or else that of the code or the sized data that it is in, and how far
    /// back that is.
    fn anchor(&self, address: u16) -> Option<(&str, u16)> {
        let nearest = |labels: &BTreeMap<u16, usize>| {
            let (label, name) = &self.labels[*labels.range(..=address).next_back()?.1];
            Some((&**name, address - label.address, label.size))
        };
        let covering = nearest(&self.by_address).filter(|own| own.1 < own.2.unwrap_or(1).max(1));
        let is_loaded = self.is_loaded(address.into());
        let near = || nearest(&self.in_code).filter(|own| is_loaded && own.1 < FURTHEST_OFFSET);
        covering.or_else(near).map(|own| (own.0, own.1))
    }

    /// An address in the code, in terms that stay true when the code moves.
    pub fn address(&self, address: u16) -> TokenStream {
        match self.anchor(address) {
            Some((name, offset)) => offset_from(name, offset),
            None => self.word(address),
        }
    }

    /// A word that may be an address, by name if something says what is there.
    pub fn word(&self, word: u16) -> TokenStream {
        let covering = self.anchor(word).filter(|&(_, offset)| {
            let label = self.label(word - offset);
            offset == 0 || label.is_some_and(|label| label.size.is_some_and(|size| offset < size))
        });
        match covering.or_else(|| Some((self.built_in.get(&word)?, 0))) {
            Some((name, offset)) => offset_from(name, offset),
            None => rust::hex(word.into(), 4).into_token_stream(),
        }
    }

    /// The name for a loop or a block of Rust.
    pub fn lifetime(&self, address: u16) -> String {
        match self.anchor(address) {
            Some((name, 0)) if rust::is_identifier(&name.to_lowercase()) => name.to_lowercase(),
            Some((name, offset)) => format!("{}_plus_{offset}", name.to_lowercase()),
            None => format!("at_{address:04x}"),
        }
    }
}

/// The name of the table of a layer's routines.
pub fn table(layer: u8) -> String {
    match layer {
        0 => "ROUTINES".into(),
        _ => format!("ROUTINES_{layer}"),
    }
}

pub fn offset_from(name: &str, offset: u16) -> TokenStream {
    let (name, distance) = (format_ident!("{name}"), rust::integer(offset));
    match offset {
        0 => quote!(#name),
        _ => quote!(#name + #distance),
    }
}

/// The function of a layer's group.
pub fn group(layer: u8) -> String {
    match layer {
        0 => "run_handlers".into(),
        _ => format!("run_handlers_capture_{layer}"),
    }
}
