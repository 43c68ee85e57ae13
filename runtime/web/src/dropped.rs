//! Decides what a file is that the player has brought, before anything is stored or replaced.

use recomp81_basic::tape::Tape;
use recomp81_session::zx81::is_tape;
use recomp81_session::{kept_file, recording, states};
use recomp81_zx81::RomData;

const LARGEST_DATA: usize = 1 << 16;

/// The kinds of file that a game has a use for, beside states and replays.
#[derive(Clone, Copy, Default)]
pub struct Uses {
    pub kept_values: bool,
    /// And a ROM.
    pub tapes: bool,
    /// A ZXpand's.
    pub data_files: bool,
}

impl Uses {
    /// A `FileKind` of page/types.d.ts, or the reason to refuse the file.
    pub fn classify(self, name: &str, bytes: &[u8]) -> Result<&'static str, String> {
        let extension = name.rsplit('.').next().unwrap_or_default();
        let has_extension = |own: &str| extension.eq_ignore_ascii_case(own);
        let is =
            |own, signature: &str| has_extension(own) || bytes.starts_with(signature.as_bytes());
        let (kind, is_used) = if is("state", states::SIGNATURE) {
            ("state", true)
        } else if is("replay", recording::SIGNATURE) {
            ("replay", true)
        } else if name.eq_ignore_ascii_case(kept_file::NAME) {
            kept_file::parse(bytes).map_err(|cause| cause.to_string())?;
            ("kept", self.kept_values)
        } else if is_tape(name.as_ref()) {
            Tape::from_bytes(bytes).map_err(|cause| cause.to_string())?;
            ("tape", self.tapes)
        } else {
            match RomData::new(bytes) {
                Ok(_) => ("rom", self.tapes),
                Err(cause) if has_extension("rom") => return Err(cause.to_string()),
                Err(_) => ("data", self.data_files && bytes.len() <= LARGEST_DATA),
            }
        };
        let refusal = || "this game has no use for such a file".into();
        is_used.then_some(kind).ok_or_else(refusal)
    }
}
