//! The copies of the workspace's own files that the command carries.

use crate::carried::CARGO_CONFIG;
use recomp81::Error;
use std::fs;
use std::path::Path;
use toml::{Table, Value};

/// Where they are in a checkout.
pub const FOLDER: &str = "translator/src/command/carried";

/// The name and the right text of each copy of a file in the checkout at `root`.
pub fn of(root: &Path) -> Result<[(&'static str, String); 4], Error> {
    let read = |name| {
        let path = root.join(name);
        fs::read_to_string(&path).map_err(|cause| Error::new(&path, cause))
    };
    let parse = |name| {
        let table = read(name)?.parse::<Table>();
        table.map_err(|cause| Error::new(&root.join(name), cause))
    };
    let mut manifest = parse("Cargo.toml")?;
    // These name packages that are not carried.
    for (table, key) in [
        ("workspace", "members"),
        ("workspace", "exclude"),
        ("profile", "dev"),
    ] {
        if let Some(Value::Table(table)) = manifest.get_mut(table) {
            table.remove(key);
        }
    }
    let mut lock = parse("Cargo.lock")?;
    if let Some(Value::Array(packages)) = lock.get_mut("package") {
        // Without the games, so that adding one does not make the copy stale.
        packages.retain(|package| {
            let name = package.get("name").and_then(Value::as_str);
            package.get("source").is_some() || name.is_some_and(|name| name.starts_with("recomp81"))
        });
    }
    let marked = |table| format!("# Written by recomp81.\n\n{table}");
    Ok([
        ("workspace.toml", marked(manifest)),
        ("lock.toml", marked(lock)),
        ("config.toml", read(CARGO_CONFIG.0)?),
        ("LICENSE", read("LICENSE")?),
    ])
}
