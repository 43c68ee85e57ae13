//! Makes a game's web page: cargo compiles the game for a browser, and that goes into one file with all that plays it.

use crate::cargo::{self, WEB_TARGET};
use crate::formats::{Error, MachineKind, Program};
use base64::prelude::{BASE64_STANDARD, Engine};
use recomp81_files::console;
use recomp81_files::output::{Guard, Kind};
use recomp81_session::key_list;
use recomp81_web::page::{self, About, Pad};
use std::cmp::Reverse;
use std::num::NonZero;
use std::path::Path;
use std::process::ExitCode;
use std::{env, fs};
use wasm_bindgen_cli_support::Bindgen;

/// Writes `site/index.html` for a package whose one binary is the game at `path`, as `recomp81 new`
/// makes. It is to be run in that package's folder.
///
/// ```no_run
/// fn main() -> std::process::ExitCode {
///     recomp81::build_page("games/my-game")
/// }
/// ```
pub fn build_page(path: impl AsRef<Path>) -> ExitCode {
    match write_site(path.as_ref(), Path::new("site")) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            console::tell(error);
            ExitCode::FAILURE
        }
    }
}

fn write_site(path: &Path, site: &Path) -> Result<(), Error> {
    let (program, file) = (Program::open(path)?, site.join("index.html"));
    fs::create_dir_all(site).map_err(|cause| Error::new(site, cause))?;
    let output = Guard::new(program.files()).approve("the page", &file, Kind::Page);
    let output = output.map_err(|cause| Error::new(&file, cause))?;
    let package = env::current_dir().map_err(|cause| Error::new(Path::new("."), cause))?;
    let module = cargo::build_for_web(&package)?.into_values().next();
    let missing = || Error::new(&package, format!("cargo made no binary for {WEB_TARGET}"));
    let text = program.to_page(&module.ok_or_else(missing)?)?;
    output
        .write(text.as_bytes())
        .map_err(|cause| Error::new(&file, cause))?;
    console::tell(format!("Wrote {}", file.display()));
    Ok(())
}

impl Program {
    /// `module` is what cargo has made of it for a browser.
    pub fn to_page(&self, module: &Path) -> Result<String, Error> {
        let bound = bind(module, &self.private_folders(module));
        let (bindings, wasm) = bound.map_err(|cause| Error::new(module, cause))?;
        let (keys, controls, machine) = (self.keys(), self.controls(), self.content().machine());
        // A bare tape says nothing of its keys, and many take 5 to 8 and 0.
        let is_bare_tape =
            machine == MachineKind::Zx81 && self.about().is_none() && keys.is_empty();
        let about = About {
            title: self.title(),
            description: self.about(),
            machine: &machine.to_string(),
            keys: &key_list(&keys, &controls),
            pad: match controls.is_empty() {
                false => Pad::Own,
                true if is_bare_tape => Pad::Usual,
                true => Pad::Unused,
            },
        };
        Ok(page::of_game(
            about,
            &bindings,
            &BASE64_STANDARD.encode(wasm),
        ))
    }

    /// Those that may hold the sources of `module`, the longest first.
    fn private_folders(&self, module: &Path) -> Vec<String> {
        let hooks = self.hooks().and_then(|file| file.canonicalize().ok());
        let target = module.ancestors().find(|own| own.ends_with("target"));
        let owners = [hooks.as_deref(), target].map(|own| Some(own?.parent()?.to_owned()));
        let owners = owners.into_iter().flatten();
        let folders = owners.filter(|own| cargo::can_hide(own));
        let folders = folders.chain(cargo::homes());
        let mut folders = Vec::from_iter(folders.map(|own| own.join("").display().to_string()));
        folders.sort_by_key(|folder| Reverse(folder.len()));
        folders
    }
}

/// The compiler puts sources' paths into a module, for panics, and a page is for publishing. Its own
/// `--remap-path-prefix` would be lost to RUSTFLAGS, and would rebuild the runtime for each game's folder.
fn blank_out(wasm: &mut [u8], folder: &[u8]) {
    for start in 0..wasm.len() {
        let is_source = |path: &[u8]| {
            let path = path.split(u8::is_ascii_control).next().unwrap_or_default();
            path.windows(3).any(|end| end == b".rs")
        };
        if wasm[start..].strip_prefix(folder).is_some_and(is_source) {
            // The last separator stays, so that the file keeps its name.
            wasm[start..][..folder.len() - 1].fill(b'.');
        }
    }
}

/// The script through which the page calls `module`, and the module as that expects it, in gzip.
fn bind(
    module: &Path,
    private_folders: &[String],
) -> Result<(String, Vec<u8>), Box<dyn std::error::Error>> {
    let mut bindgen = Bindgen::new();
    bindgen
        .input_path(module)
        .no_modules(true)?
        .typescript(false);
    let mut bound = bindgen
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate_output()?;
    // Further passes save next to nothing.
    let options = zopfli::Options {
        iteration_count: NonZero::<u64>::MIN,
        ..zopfli::Options::default()
    };
    let (mut wasm, mut packed) = (bound.wasm_mut().emit_wasm(), Vec::new());
    for folder in private_folders {
        blank_out(&mut wasm, folder.as_bytes());
    }
    zopfli::compress(options, zopfli::Format::Gzip, &wasm[..], &mut packed)?;
    Ok((bound.js().into(), packed))
}
