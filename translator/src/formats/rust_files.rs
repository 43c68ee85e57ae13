//! The Rust in a game's folder. Only the compiler reads it as code.

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};
use syn::ext::IdentExt;
use syn::{Item, ItemMod};

/// `root`, and the file of each module that is declared under it. A file that does not parse is left
/// for the compiler to explain.
pub fn of(root: &Path) -> Vec<PathBuf> {
    let (mut files, mut seen) = (Vec::new(), HashSet::new());
    let mut waiting = vec![(root.to_owned(), root.with_file_name(""))];
    while let Some((file, folder)) = waiting.pop() {
        // Links can make a module its own child.
        if !file.canonicalize().is_ok_and(|real| seen.insert(real)) {
            continue;
        }
        let text = fs::read_to_string(&file).unwrap_or_default();
        let items = syn::parse_file(&text).map_or(Vec::new(), |parsed| parsed.items);
        waiting.extend(modules(&items, &folder));
        files.push(file);
    }
    files
}

/// Where each module among `items` may be, with the folder of its own modules.
fn modules(items: &[Item], folder: &Path) -> Vec<(PathBuf, PathBuf)> {
    let of_module = |ItemMod { ident, content, .. }: &ItemMod| {
        let own = folder.join(ident.unraw().to_string());
        match content {
            Some((_, items)) => modules(items, &own),
            None => vec![
                (own.with_extension("rs"), own.clone()),
                (own.join("mod.rs"), own),
            ],
        }
    };
    let declared = items.iter().filter_map(|item| match item {
        Item::Mod(module) => Some(module),
        _ => None,
    });
    declared.flat_map(of_module).collect()
}
