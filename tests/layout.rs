//! The rules of docs/architecture.md that the compiler does not keep by itself.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};
use syn::visit::{self, Visit};
use syn::{Item, UseTree};

/// For each top-level module of a crate, the others that it uses.
type Imports = BTreeMap<String, BTreeSet<String>>;

fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap()
}

fn entries(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().path())
}

fn parse(path: &Path) -> syn::File {
    syn::parse_file(&fs::read_to_string(path).unwrap()).unwrap()
}

/// The first name of each path in `tree` if `wants_first`, and else the name that each imports.
fn names(tree: &UseTree, wants_first: bool) -> Vec<String> {
    match tree {
        UseTree::Path(path) if wants_first => vec![path.ident.to_string()],
        UseTree::Path(path) => names(&path.tree, wants_first),
        UseTree::Name(name) => vec![name.ident.to_string()],
        UseTree::Rename(rename) if wants_first => vec![rename.ident.to_string()],
        UseTree::Rename(rename) => vec![rename.rename.to_string()],
        UseTree::Group(group) => {
            Vec::from_iter(group.items.iter().flat_map(|tree| names(tree, wants_first)))
        }
        UseTree::Glob(_) => Vec::new(),
    }
}

/// Collects what follows `crate::` outside tests.
#[derive(Default)]
struct FromRoot(BTreeSet<String>);

impl Visit<'_> for FromRoot {
    fn visit_item_mod(&mut self, module: &syn::ItemMod) {
        if module.ident != "tests" {
            visit::visit_item_mod(self, module);
        }
    }

    fn visit_use_path(&mut self, path: &syn::UsePath) {
        if path.ident == "crate" {
            self.0.extend(names(&path.tree, true));
        }
    }

    fn visit_path(&mut self, path: &syn::Path) {
        if path.segments.len() > 1 && path.segments[0].ident == "crate" {
            self.0.insert(path.segments[1].ident.to_string());
        }
        visit::visit_path(self, path);
    }
}

impl FromRoot {
    fn read(&mut self, path: &Path) {
        if path.is_dir() {
            entries(path).for_each(|path| self.read(&path));
        } else if path.extension() == Some("rs".as_ref()) && !path.ends_with("tests.rs") {
            self.visit_file(&parse(path));
        }
    }
}

fn imports(sources: &Path) -> Imports {
    let items = parse(&sources.join("lib.rs")).items;
    // A name that the root re-exports counts as its module's.
    let mut homes = BTreeMap::new();
    for item in &items {
        match item {
            Item::Use(item) => homes.extend(
                names(&item.tree, false)
                    .into_iter()
                    .map(|name| (name, names(&item.tree, true).remove(0))),
            ),
            Item::Mod(item) => _ = homes.insert(item.ident.to_string(), item.ident.to_string()),
            _ => {}
        }
    }
    let mut imports = Imports::new();
    for path in entries(sources).filter(|path| !path.ends_with("lib.rs")) {
        let module = path.file_stem().unwrap().to_str().unwrap().to_owned();
        let mut used = FromRoot::default();
        used.read(&path);
        let others = used
            .0
            .iter()
            .filter_map(|name| homes.get(name))
            .filter(|&home| *home != module);
        let others = Vec::from_iter(others.cloned());
        imports.entry(module).or_default().extend(others);
    }
    imports
}

/// The modules that are in a cycle, or that use one that is.
fn tangled(mut imports: Imports) -> Imports {
    loop {
        let left = BTreeSet::from_iter(imports.keys().cloned());
        imports
            .values_mut()
            .for_each(|used| used.retain(|name| left.contains(name)));
        imports.retain(|_, used| !used.is_empty());
        if imports.len() == left.len() {
            return imports;
        }
    }
}

#[test]
fn no_crate_has_a_cycle_among_its_top_level_modules() {
    let crates = entries(&root().join("runtime")).chain([root().join("translator")]);
    let tangles = crates.map(|folder| (tangled(imports(&folder.join("src"))), folder));
    let tangles = Vec::from_iter(tangles.filter(|(modules, _)| !modules.is_empty()));
    assert!(tangles.is_empty(), "{tangles:?}");
}

#[test]
fn a_cycle_is_found_through_a_folder_and_a_re_export() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("b")).unwrap();
    for (path, text) in [
        ("lib.rs", "mod a; mod b; mod c; pub use a::A;"),
        ("a.rs", "use crate::{b::B, c};"),
        ("b/inner.rs", "fn f(_: crate::A) {}"),
        ("c.rs", "mod tests { use crate::a; }"),
    ] {
        fs::write(folder.path().join(path), text).unwrap();
    }
    assert!(tangled(imports(folder.path())).keys().eq(["a", "b"]));
}

#[test]
fn the_hardware_cannot_name_basic() {
    let manifest = fs::read_to_string(root().join("runtime/sinclair/Cargo.toml")).unwrap();
    let ours = manifest.lines().filter(|line| line.starts_with("recomp81"));
    let chips = ["recomp81-ay8912", "recomp81-z80"];
    assert_eq!(
        Vec::from_iter(ours),
        chips.map(|chip| format!("{chip}.workspace = true"))
    );
}
