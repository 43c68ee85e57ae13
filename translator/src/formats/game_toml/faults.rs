//! What can be wrong with a game.toml that parses, on either machine.

use super::{AssemblyFile, GameToml};
use crate::formats::MachineKind;
use crate::formats::assembler::{Target, name_at_start, z80::Z80};
use crate::formats::diagnostic::Diagnostic;
use std::ops::Range;
use std::path::{Component, PathBuf};
use std::slice;

impl GameToml {
    pub(super) fn faults(&self) -> Vec<Diagnostic> {
        let mut faults = self.path_faults();
        faults.extend(self.assembly_faults());
        faults.extend(self.label_faults());
        faults.extend(self.text_faults());
        faults
    }

    fn path_faults(&self) -> Vec<Diagnostic> {
        let mut faults = Vec::new();
        let files = [
            ("the source", &self.source),
            ("the hints", &self.hints),
            ("the hooks", &self.hooks),
        ];
        for (what, path) in files {
            if let Some(path) = path {
                faults.extend(outside_folder(
                    what,
                    slice::from_ref(path.get_ref()),
                    path.span(),
                ));
            }
        }
        for (what, list) in [("the symbols", &self.symbols), ("the parts", &self.parts)] {
            if let Some(list) = list {
                faults.extend(outside_folder(what, &list.get_ref().0, list.span()));
            }
        }
        faults
    }

    fn assembly_faults(&self) -> Vec<Diagnostic> {
        let mut faults = Vec::new();
        for (index, AssemblyFile { source, place }) in self.assembly.iter().enumerate() {
            let path = slice::from_ref(source.get_ref());
            faults.extend(outside_folder("assembly", path, source.span()));
            let earlier = &self.assembly[..index];
            if earlier.iter().any(|other| other.place == *place) {
                let cause = "other code is already in this place";
                faults.push(Diagnostic::new(cause, source.span()));
            }
        }
        faults
    }

    fn label_faults(&self) -> Vec<Diagnostic> {
        let (mut faults, is_zx81) = (Vec::new(), self.machine == MachineKind::Zx81);
        for (label, entry) in &self.labels {
            faults.extend(entry.faults());
            let name = label.get_ref();
            if name_at_start(name) != Some(name)
                || (is_zx81 && Z80.is_reserved(&name.to_ascii_lowercase()))
            {
                let fault = Diagnostic::new("this cannot be a label", label.span());
                faults.push(fault.help(
                    "use letters, digits and _, with no digit first, and no register's name",
                ));
            }
        }
        faults
    }

    fn text_faults(&self) -> impl Iterator<Item = Diagnostic> {
        let is_one_line = |text: &str| !text.trim().is_empty() && !text.contains(char::is_control);
        let texts = [&self.title].into_iter().chain(&self.about);
        let texts = texts.chain(self.keys.values());
        let faulty = texts.filter(move |text| !is_one_line(text.get_ref()));
        faulty.map(|text| Diagnostic::new("expected one line of text", text.span()))
    }
}

/// A fault at `span` if any of `paths` is absolute or has a `..`.
fn outside_folder(what: &str, paths: &[PathBuf], span: Range<usize>) -> Option<Diagnostic> {
    let goes_down = |part| matches!(part, Component::Normal(_) | Component::CurDir);
    let is_inside = paths.iter().all(|path| path.components().all(goes_down));
    let fault = || Diagnostic::new(format!("{what} must be inside the game's folder"), span);
    (!is_inside).then(fault)
}
