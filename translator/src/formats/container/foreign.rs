//! What to say of a file that is easily taken for a ZX81 tape.

use recomp81_files::format::Format;
use std::path::Path;

pub fn refusal(format: Format) -> String {
    match format {
        Format::Csw | Format::Sound => format!("this is {format}: convert it to a .wav file first"),
        Format::Archive => "this is an archive other than ZIP or gzip: unpack it first".into(),
        _ => format!("this is {format}, and not a ZX81 tape"),
    }
}

pub fn is_foreign(format: Format) -> bool {
    use Format::{Gzip, P81, Rwa, T81, Tape, Tzx, Wav, Zip};
    !matches!(format, Tape | P81 | Tzx | T81 | Wav | Rwa | Zip | Gzip)
}

/// Why the file is no ZX81 tape, if its first bytes tell.
pub fn by_content(bytes: &[u8]) -> Option<String> {
    Format::by_content(bytes)
        .filter(|&format| is_foreign(format))
        .map(refusal)
}

/// What a file that is no ZX81 tape claims to be.
pub fn by_extension(path: &Path) -> Option<String> {
    match Format::by_name(path)? {
        // A listing may have the name of any text.
        Format::Source | Format::Document => None,
        format @ (Format::T81 | Format::Wav | Format::Zip | Format::Gzip) => Some(format!(
            "it is named as {format}, but does not start as one"
        )),
        format => is_foreign(format).then(|| format!("by its name {}", refusal(format))),
    }
}

pub fn is_zx80(bytes: &[u8]) -> bool {
    Format::by_content(bytes) == Some(Format::Zx80)
}
