//! Tells of the hardware that a program's binary will fit or will warn of, and of its ROM.

use recomp81::{Certainty, Needs, Program};
use recomp81_files::console;

pub fn tell(program: &Program, needs: &Needs) {
    let file = program.files()[0].display();
    if let Some(rom) = program.rom_data() {
        console::tell(format!(
            "note: {}: {}",
            console::escape(&file),
            rom.notice()
        ));
    }
    for finding in needs.findings() {
        let (need, evidence) = (finding.need, &finding.evidence);
        console::tell(console::escape(match finding.certainty {
            Certainty::Sure => format!(
                "note: {file}: it will run with {}: {evidence}",
                need.remedy()
            ),
            Certainty::Possible => format!("warning: {file}: {}", need.warning(evidence)),
        }));
    }
}
