//! The hardware that a ZX81 program is given, and that which it seems to need besides.

use super::Program;
use crate::needs::Needs;
use recomp81_basic::tape::Tape;
use recomp81_zx81::Setup;

impl Program {
    /// The machine that its settings ask for.
    pub(crate) fn setup(&self, tape: &Tape) -> Setup {
        self.zx81_settings().setup(tape, [])
    }

    /// Leaves out whatever its settings decide.
    pub(crate) fn needs(&self) -> &Needs {
        self.needs.get_or_init(|| {
            let needs = self.tape().map(|tape| Needs::of(tape, &self.setup(tape)));
            let mut needs = needs.unwrap_or_default();
            needs
                .findings
                .retain(|finding| self.zx81_settings().leaves_open(finding.need));
            needs
        })
    }

    /// A line for each thing that its binary will fit, or will warn of.
    pub fn hardware_messages(&self) -> Vec<String> {
        let file = self.files[0].display();
        let findings = self.needs().findings.iter();
        Vec::from_iter(findings.map(|finding| {
            let (need, evidence) = (finding.need, &finding.evidence);
            match finding.is_sure {
                true => format!(
                    "note: {file}: it will run with {}: {evidence}",
                    need.remedy()
                ),
                false => format!("warning: {file}: {}", need.warning(evidence)),
            }
        }))
    }
}
