//! The cargo workspace in which `build` works. It is kept, so that the runtime is compiled once.

use crate::{carried, output, windows};
use recomp81::{Error, cargo};
use recomp81_files::console;
use std::fs::{File, TryLockError};
use std::path::{Path, PathBuf};
use std::{env, io};
use toml::{Table, toml};

const PACKAGE: &str = "recomp81-games";

/// What a game's Rust knows as `recomp81_player`.
#[derive(Clone, Copy)]
pub enum Player {
    Desktop {
        window: bool,
    },
    #[cfg(feature = "web")]
    Web,
}

impl Player {
    fn main(self) -> String {
        let has_window = matches!(self, Self::Desktop { window: true });
        let attributes = if has_window { windows::NO_CONSOLE } else { "" };
        format!("{attributes}include!(\"game.rs\");\n")
    }

    fn dependency(self) -> Table {
        match self {
            Self::Desktop { window } => {
                let mut features = Vec::from_iter(cfg!(feature = "sound").then_some("sound"));
                if window {
                    features.extend(["no-logging", "window"]);
                }
                toml! {
                    workspace = true
                    features = features
                }
            }
            #[cfg(feature = "web")]
            Self::Web => toml! {
                package = "recomp81-web"
                path = "runtime/web"
            },
        }
    }
}

/// The workspace, which no other build uses while this value lives.
pub struct Cache {
    folder: PathBuf,
    _lock: File,
}

impl Cache {
    /// Waits for any other build, and unpacks the runtime.
    pub fn open() -> Result<Self, Error> {
        // Always a folder of our own, since files in it are replaced and removed.
        let folder = root()?.join(concat!("build-", env!("CARGO_PKG_VERSION")));
        output::create_folder(&folder)?;
        let lock = lock(&folder).map_err(|cause| Error::new(&folder, cause))?;
        carried::unpack_runtime(&folder)?;
        output::update(&folder.join("Cargo.lock"), carried::LOCK_FILE.as_bytes())?;
        let (path, config) = carried::CARGO_CONFIG;
        let config = format!("{config}\n{}", anonymous_paths());
        output::update(&folder.join(path), config.as_bytes())?;
        Ok(Self {
            folder,
            _lock: lock,
        })
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }

    /// Makes the root a package with one binary for each name, whose source is in [`Self::sources`].
    pub fn write_manifest(&self, binaries: &[String], player: Player) -> Result<(), Error> {
        for binary in binaries {
            let main = self.sources(binary).join("main.rs");
            output::update(&main, player.main().as_bytes())?;
        }
        let (is_desktop, player) = (
            matches!(player, Player::Desktop { .. }),
            player.dependency(),
        );
        let binaries = binaries.iter().map(|name| {
            let (name, path) = (name.as_str(), format!("games/{name}/main.rs"));
            toml! {
                name = name
                path = path
            }
        });
        let mut manifest = carried::workspace(PACKAGE);
        // Cargo warns of settings for crates that a page does not use.
        carried::package_settings(&mut manifest, "release")
            .retain(|name, _| is_desktop || name == PACKAGE);
        manifest.insert("bin".into(), binaries.collect::<Vec<_>>().into());
        manifest.extend(toml! {
            [package]
            name = PACKAGE
            edition = { workspace = true }

            [dependencies]
            recomp81-player = player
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

/// Where the command keeps what it can make again.
pub fn root() -> Result<PathBuf, Error> {
    const VARIABLE: &str = "RECOMP81_CACHE";
    let chosen = env::var_os(VARIABLE).filter(|folder| !folder.is_empty());
    let usual = || Some(dirs::cache_dir()?.join("recomp81"));
    let root = chosen.map(PathBuf::from).or_else(usual);
    root.ok_or_else(|| Error::new(Path::new(VARIABLE), "set it to a cache folder"))
}

/// Cargo's settings for keeping the user's name out of a binary, which is for giving away. They leave
/// out a page, whose paths page.rs blanks.
fn anonymous_paths() -> Table {
    let remap = |home: PathBuf| format!("--remap-path-prefix={}=~", home.display());
    let flags = Vec::from_iter(cargo::homes().map(remap));
    toml! {
        [target."cfg(any(unix, windows))"]
        rustflags = flags
    }
}

fn lock(folder: &Path) -> io::Result<File> {
    let file = File::create(folder.join("lock"))?;
    match file.try_lock() {
        Err(TryLockError::WouldBlock) => {
            console::tell(format!("Waiting for another build in {}", folder.display()));
            file.lock()?;
        }
        locked => locked?,
    }
    Ok(file)
}
