//! The crates that the command carries, so that it needs neither a checkout nor a registry.
//!
//! A package can hold nothing from outside its folder, so `refresh` keeps copies of the
//! workspace's own files in carried/.

use crate::output;
use include_dir::{Dir, DirEntry, include_dir};
use recomp81::Error;
use std::fs;
use std::path::Path;
use toml::{Table, Value, toml};

pub const CARGO_CONFIG: (&str, &str) = (".cargo/config.toml", include_str!("carried/config.toml"));
pub const LICENCE: &str = include_str!("carried/LICENSE");
/// The versions that were tested.
pub const LOCK_FILE: &str = include_str!("carried/lock.toml");
const WORKSPACE: &str = include_str!("carried/workspace.toml");

/// A crate's folder in the workspace, with its manifest and sources.
type Crate = (&'static str, (&'static str, Dir<'static>));

const RUNTIME: &[Crate] = &[
    ("runtime/ay8912", recomp81_ay8912::SOURCES),
    ("runtime/basic", recomp81_basic::SOURCES),
    ("runtime/cdp1802", recomp81_cdp1802::SOURCES),
    ("runtime/engine", recomp81_engine::SOURCES),
    ("runtime/elf", recomp81_elf::SOURCES),
    ("runtime/files", recomp81_files::SOURCES),
    ("runtime/player", recomp81_player::SOURCES),
    ("runtime/session", recomp81_session::SOURCES),
    ("runtime/settings", recomp81_settings::SOURCES),
    ("runtime/sinclair", recomp81_sinclair::SOURCES),
    ("runtime/web", recomp81_web::SOURCES),
    ("runtime/z80", recomp81_z80::SOURCES),
    ("runtime/zx81", recomp81_zx81::SOURCES),
];
const TRANSLATOR: Crate = (
    "translator",
    (
        include_str!("../../Cargo.toml"),
        include_dir!("$CARGO_MANIFEST_DIR/src"),
    ),
);

/// The manifest that the crates inherit from, with no members, and with a release profile that
/// lets a large program in `package` compile on several cores.
pub fn workspace(package: &str) -> Table {
    let mut manifest: Table = WORKSPACE.parse().expect("refresh wrote it");
    for (profile, is_stripped) in [("release", true), ("web", false)] {
        // In a package's own settings, cargo does not inherit `strip`.
        let own = toml! {
            codegen-units = 16
            strip = is_stripped
        };
        package_settings(&mut manifest, profile).insert(package.into(), own.into());
    }
    manifest
}

/// Those of a `profile` in the manifest that [`workspace`] gives.
pub fn package_settings<'a>(manifest: &'a mut Table, profile: &str) -> &'a mut Table {
    ["profile", profile, "package"]
        .into_iter()
        .fold(manifest, |table, key| {
            let inner = table.entry(key).or_insert(Table::new().into());
            inner.as_table_mut().expect("it is a table")
        })
}

pub fn unpack_runtime(workspace: &Path) -> Result<(), Error> {
    RUNTIME
        .iter()
        .try_for_each(|package| unpack_library(package, workspace))
}

pub fn unpack_translator(workspace: &Path) -> Result<(), Error> {
    unpack_library(&TRANSLATOR, workspace)
}

fn unpack_library((path, (manifest, sources)): &Crate, workspace: &Path) -> Result<(), Error> {
    let package = workspace.join(path);
    output::update(
        &package.join("Cargo.toml"),
        library_manifest(manifest).as_bytes(),
    )?;
    unpack(sources, &package.join("src"))
}

/// `cargo package` rewrites a manifest to name every target, and to look for our crates in a
/// registry. This leaves only the library, and finds them in the workspace.
fn library_manifest(text: &str) -> String {
    let mut manifest: Table = text.parse().expect("cargo has read it");
    for unused in ["bin", "test", "bench", "example", "dev-dependencies"] {
        manifest.remove(unused);
    }
    inherit_siblings(&mut manifest);
    let targets = manifest.get_mut("target").and_then(Value::as_table_mut);
    let targets = targets.into_iter().flatten();
    (targets.filter_map(|(_, target)| target.as_table_mut())).for_each(inherit_siblings);
    manifest.to_string()
}

fn inherit_siblings(section: &mut Table) {
    let dependencies = section
        .get_mut("dependencies")
        .and_then(Value::as_table_mut);
    for (name, dependency) in dependencies.into_iter().flatten() {
        if let Some(dependency) = dependency.as_table_mut()
            && name.starts_with("recomp81")
        {
            dependency.remove("version");
            dependency.insert("workspace".into(), true.into());
        }
    }
}

/// Makes the library's files in `sources`, whose paths start from `root`, the only ones there.
fn unpack(sources: &Dir, root: &Path) -> Result<(), Error> {
    let present = fs::read_dir(root.join(sources.path()))
        .into_iter()
        .flatten();
    for old in present.flatten() {
        if !sources.contains(sources.path().join(old.file_name())) {
            let old = old.path();
            let removed = fs::remove_file(&old).or_else(|_| fs::remove_dir_all(&old));
            removed.map_err(|cause| Error::new(&old, cause))?;
        }
    }
    sources.entries().iter().try_for_each(|entry| match entry {
        DirEntry::Dir(folder) if folder.path() == Path::new("command") => Ok(()),
        DirEntry::Dir(folder) => unpack(folder, root),
        DirEntry::File(file) => output::update(&root.join(file.path()), file.contents()),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_game_may_have_the_name_of_a_crate_that_has_settings() {
        let mut manifest = workspace("pixels");
        let settings = package_settings(&mut manifest, "release");
        assert!(settings["pixels"].get("opt-level").is_none());
        assert!(settings["winit"].get("opt-level").is_some());
    }

    #[test]
    fn a_packaged_manifest_finds_its_siblings_in_the_workspace() {
        let packaged = r#"
            test = [{ name = "typing", path = "tests/typing.rs" }]
            dependencies.hex.version = "0.4"
            dependencies.recomp81-z80 = { version = "0.1.0", optional = true }
            target.wasm.dependencies.recomp81-zx81.version = "0.1.0"
        "#;
        let expected = toml::toml! {
            [dependencies]
            hex = { version = "0.4" }
            recomp81-z80 = { workspace = true, optional = true }

            [target.wasm.dependencies]
            recomp81-zx81 = { workspace = true }
        };
        assert_eq!(library_manifest(packaged).parse(), Ok(expected));
    }
}
