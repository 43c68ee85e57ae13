//! The cargo workspace in which `build` works. It is kept, so that the runtime is compiled once.

use crate::output;
use include_dir::{Dir, DirEntry};
use recomp81::Error;
use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};
use std::{env, io};
use toml::{Table, toml};

/// The project's own manifest and lock file give the profile and the versions that were tested.
const WORKSPACE: &str = include_str!("../../../Cargo.toml");
const LOCK_FILE: &str = include_str!("../../../Cargo.lock");
/// Each runtime crate's folder in the workspace, with its manifest and sources.
const RUNTIME: [(&str, (&str, Dir)); 8] = [
    ("runtime/basic", recomp81_basic::SOURCES),
    ("runtime/cdp1802", recomp81_cdp1802::SOURCES),
    ("runtime/code", recomp81_code::SOURCES),
    ("runtime/elf", recomp81_elf::SOURCES),
    ("runtime/files", recomp81_files::SOURCES),
    ("runtime/player", recomp81_player::SOURCES),
    ("runtime/z80", recomp81_z80::SOURCES),
    ("runtime/zx81", recomp81_zx81::SOURCES),
];

/// The workspace, which no other build uses while this value lives.
pub struct Cache {
    folder: PathBuf,
    _lock: File,
}

impl Cache {
    /// Waits for any other build, and unpacks the runtime.
    pub fn open() -> Result<Self, Error> {
        let folder = folder()?;
        output::create_folder(&folder)?;
        let lock = lock(&folder).map_err(|cause| Error::new(&folder, cause))?;
        for (path, (manifest, sources)) in &RUNTIME {
            let package = folder.join(path);
            output::update(&package.join("Cargo.toml"), manifest.as_bytes())?;
            unpack(sources, &package.join("src"))?;
        }
        output::update(&folder.join("Cargo.lock"), LOCK_FILE.as_bytes())?;
        Ok(Self {
            folder,
            _lock: lock,
        })
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }

    /// Makes the root a package with one binary for each name, whose source is in [`Self::sources`].
    pub fn write_manifest(&self, binaries: &[String], window: bool) -> Result<(), Error> {
        let sound = cfg!(feature = "sound").then_some("sound");
        let features = Vec::from_iter(window.then_some("window").into_iter().chain(sound));
        let binaries = binaries.iter().map(|name| {
            let (name, path) = (name.as_str(), format!("games/{name}/game.rs"));
            toml! {
                name = name
                path = path
            }
        });
        let mut manifest: Table = WORKSPACE.parse().expect("cargo has read it");
        manifest["workspace"]["members"] = Vec::<String>::new().into();
        // These settings name packages that are not here.
        manifest["profile"]["dev"] = Table::new().into();
        manifest.insert("bin".into(), binaries.collect::<Vec<_>>().into());
        manifest.extend(toml! {
            [package]
            name = "recomp81-games"
            edition = { workspace = true }

            [dependencies]
            recomp81-player = { workspace = true, features = features }
            recomp81-elf = { workspace = true }
            recomp81-zx81 = { workspace = true }
        });
        let path = self.folder.join("Cargo.toml");
        output::update(&path, manifest.to_string().as_bytes())
    }

    /// The folder for one binary's source.
    pub fn sources(&self, binary: &str) -> PathBuf {
        self.folder.join("games").join(binary)
    }
}

fn folder() -> Result<PathBuf, Error> {
    const VARIABLE: &str = "RECOMP81_CACHE";
    let chosen = env::var_os(VARIABLE).filter(|folder| !folder.is_empty());
    let usual = || Some(dirs::cache_dir()?.join("recomp81"));
    let root = chosen.map(PathBuf::from).or_else(usual);
    let root = root.ok_or_else(|| Error::new(Path::new(VARIABLE), "set it to a cache folder"))?;
    // Always a folder of our own, since files in it are replaced and removed.
    Ok(root.join(concat!("build-", env!("CARGO_PKG_VERSION"))))
}

fn lock(folder: &Path) -> io::Result<File> {
    let file = File::create(folder.join("lock"))?;
    match file.try_lock() {
        Err(TryLockError::WouldBlock) => {
            eprintln!("Waiting for another build in {}", folder.display());
            file.lock()?;
        }
        locked => locked?,
    }
    Ok(file)
}

/// Makes the files of `sources`, whose paths start from `root`, the only ones there.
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
        DirEntry::Dir(folder) => unpack(folder, root),
        DirEntry::File(file) => output::update(&root.join(file.path()), file.contents()),
    })
}
