//! What to say of a file that is easily taken for a ZX81 tape.

use recomp81_files::format::Format;
use std::path::Path;

pub fn refusal(format: Format) -> String {
    match format {
        Format::Wav | Format::Csw | Format::Sound => {
            format!("this is {format}: convert it to a .p file first")
        }
        Format::T81 => format!("this is {format}: convert it to a .p or .tzx file first"),
        _ => format!("this is {format}, and not a ZX81 tape"),
    }
}

fn is_foreign(format: &Format) -> bool {
    !matches!(format, Format::Tape | Format::P81 | Format::Tzx)
}

/// Why the file is no ZX81 tape, if its first bytes tell.
pub fn by_content(bytes: &[u8]) -> Option<String> {
    Format::by_content(bytes).filter(is_foreign).map(refusal)
}

/// What a file that is no ZX81 tape claims to be.
pub fn by_extension(path: &Path) -> Option<String> {
    // A listing may have the name of any text.
    let is_text = |format: &Format| matches!(format, Format::Source | Format::Document);
    let format = Format::by_name(path).filter(|format| is_foreign(format) && !is_text(format))?;
    Some(format!("by its name {}", refusal(format)))
}

pub fn is_zx80(bytes: &[u8]) -> bool {
    Format::by_content(bytes) == Some(Format::Zx80)
}
