//! The needs of a game in several parts. Its hardware cannot change between them.

use super::{Certainty, Finding, Needs};
use recomp81_zx81::{Need, Ram};
use std::cmp::Reverse;

impl Needs {
    /// Adds what has been found of the part with this number.
    pub(in crate::analysis::zx81) fn add_part(&mut self, number: usize, part: Self) {
        let in_part = |evidence| format!("in part {number}, {evidence}");
        self.findings
            .extend(part.findings.into_iter().map(|own| Finding {
                evidence: in_part(own.evidence),
                ..own
            }));
        self.picture = self.picture.take().or(part.picture);
    }

    /// Adds the RAM that such a part declares, if that is more than usual.
    pub(in crate::analysis::zx81) fn add_declared_ram(&mut self, number: usize, ram: Ram) {
        let finding = Finding::sure(Need::Ram(ram), format!("part {number} declares it"));
        self.findings.extend((ram > Ram::K16).then_some(finding));
    }

    /// Adds the needs of the `later` parts, and keeps the strongest of each kind.
    pub(in crate::analysis::zx81) fn with_later_parts(mut self, later: Self) -> Self {
        // A collapsed display file would be every part's.
        let is_collapsed =
            |own: &&mut Finding| matches!(own.need, Need::Ram(ram) if ram < Ram::K16);
        for finding in self.findings.iter_mut().filter(is_collapsed) {
            finding.certainty = Certainty::Possible;
        }
        self.findings.extend(later.findings);
        self.findings.sort_by_key(|own| match own.need {
            Need::Ram(ram) => (!own.is_sure(), Reverse(Some(ram))),
            _ => (!own.is_sure(), Reverse(None)),
        });
        let mut findings = Vec::<Finding>::new();
        for finding in self.findings {
            let covers = |kept: &Finding| match (kept.need, finding.need) {
                (Need::Ram(kept), Need::Ram(ram)) => kept >= ram,
                (kept, need) => kept == need,
            };
            if !findings.iter().any(covers) {
                findings.push(finding);
            }
        }
        let picture = self.picture.or(later.picture);
        Self { findings, picture }
    }
}
