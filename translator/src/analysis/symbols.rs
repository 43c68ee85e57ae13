//! Whether a program's symbol files are of the same build as the program.

use crate::analysis::code::{Instruction, MachineCode, Routine};
use crate::analysis::declared::Declared;
use crate::analysis::{elf, zx81};
use crate::formats::symbols::SymbolFile;
use crate::formats::{Content, Program};
use recomp81_basic::system::{PROGRAM, RAM, VERSN};
use recomp81_files::console::escape;
use std::collections::BTreeSet;
use std::ops::Range;

impl Program {
    /// A warning for each symbol file whose names do not fit its code.
    pub fn symbol_warnings(&self) -> Vec<String> {
        if self.symbol_files().is_empty() {
            return Vec::new();
        }
        let declared = &Declared::by(&self.annotations().labels);
        let landmarks = match self.content() {
            Content::Zx81 { tape, .. } => Landmarks::of(
                &zx81::Reading::of(tape).machine_code(self.hints(), declared),
                PROGRAM.into()..usize::from(VERSN) + tape.bytes().len(),
                RAM..PROGRAM,
            ),
            Content::Elf { image, .. } => {
                let code = elf::analyse(image, self.hints(), declared);
                Landmarks::of(&code, 0..image.len(), 0..0)
            }
        };
        let warning = |file: &SymbolFile| {
            let (path, misfit) = (escape(file.path.display()), landmarks.misfit(file)?);
            Some(format!(
                "warning: {path}: these symbols seem to be of another build: {misfit}"
            ))
        };
        self.symbol_files().iter().filter_map(warning).collect()
    }
}

/// The addresses at which labels are to be expected, and those at which they are not.
struct Landmarks {
    program: Range<usize>,
    /// These are the same in every build, so they tell nothing.
    system_variables: Range<u16>,
    starts: BTreeSet<u16>,
    /// The bytes of instructions, other than their first.
    interiors: BTreeSet<u16>,
    /// The instructions that are called or jumped to.
    targets: BTreeSet<u16>,
}

impl Landmarks {
    fn of(
        code: &MachineCode<impl Instruction>,
        program: Range<usize>,
        system_variables: Range<u16>,
    ) -> Self {
        let loaded = code.routines.iter().filter(|routine| routine.layer == 0);
        let all = Vec::from_iter(loaded.flat_map(Routine::steps).map(|step| step.decoded));
        let starts = BTreeSet::from_iter(all.iter().map(Instruction::address));
        let bytes = all.iter().flat_map(|one| one.address()..one.following());
        let targets = all.iter().filter_map(Instruction::destination);
        Self {
            program,
            system_variables,
            interiors: bytes.filter(|byte| !starts.contains(byte)).collect(),
            targets: targets.filter(|target| starts.contains(target)).collect(),
            starts,
        }
    }

    fn misfit(&self, file: &SymbolFile) -> Option<String> {
        let count = |test: &dyn Fn(&u16) -> bool| file.names.keys().filter(|at| test(at)).count();
        let all = count(&|at| !self.system_variables.contains(at));
        if 10 * count(&|&at| self.program.contains(&at.into())) <= all {
            return Some("hardly any of them is an address in the program".into());
        }
        // By chance about half of another build's labels fall inside instructions. So do those of
        // patched operands, but then the targets of jumps have names too.
        let inside = count(&|at| self.interiors.contains(at));
        let in_code = inside + count(&|at| self.starts.contains(at));
        let names_most_targets =
            4 * count(&|at| self.targets.contains(at)) > 3 * self.targets.len();
        (5 * inside > in_code && !names_most_targets).then(|| {
            format!("of the {in_code} in its code, {inside} fall in the middle of an instruction")
        })
    }
}
