//! The kinds of file that recomp81 writes, and how to know one that is already there.

use crate::format::{AUDIO_WRITER, Format, PAGE_GENERATOR, WRITER};
use crate::printout;
use crate::text::{decode, is_text};
use std::fmt;
use std::path::Path;

/// All that either processor can address. No more of a file is needed to tell its kind.
pub const LARGEST_PROGRAM: usize = 1 << 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// One ZX81 program, as in a .p file.
    Tape,
    /// A TZX file that `recomp81 pack` wrote.
    Tzx,
    /// A WAV file that `recomp81 pack` wrote.
    Wav,
    /// An Elf's memory.
    Image,
    /// Bytes that a ZX81 program has saved with a ZXpand.
    Data,
    Executable,
    /// A game's web page, or an index of those.
    Page,
    /// Rust or a manifest that `recomp81 refresh` wrote.
    Generated,
    Dump,
    Screenshot,
    /// The sound of a run.
    Audio,
    Printout,
    Hints,
    /// A recorded play.
    Recording,
}

impl Kind {
    /// Whether the file is named for this kind and holds one short word at most, such as `{}`. People
    /// make such a file to give it its owner or its mode.
    pub(crate) fn has_placeholder(self, path: &Path, head: &[u8]) -> bool {
        const LONGEST: usize = 16;
        let extension = match self {
            Self::Dump => "json",
            Self::Screenshot => "png",
            Self::Audio => "wav",
            Self::Printout => "txt",
            _ => return false,
        };
        let word = head.trim_ascii();
        let is_word = word.len() <= LONGEST && word.iter().all(u8::is_ascii_alphabetic);
        path.extension() == Some(extension.as_ref()) && (is_word || word == b"{}")
    }

    /// Whether the file at `path`, whose first bytes are `head`, is of this kind.
    pub(crate) fn matches(self, path: &Path, head: &[u8]) -> bool {
        let (format, text) = (Format::by_content(head), String::from_utf8_lossy(head));
        let is_whole = head.len() <= LARGEST_PROGRAM;
        match self {
            Self::Tape => is_whole && format == Some(Format::Tape),
            Self::Tzx => format == Some(Format::Tzx) && text.contains(WRITER),
            Self::Wav => format == Some(Format::Wav) && text.contains(WRITER),
            // Any bytes could be an image, so nothing may say that these are something else.
            Self::Image => {
                let is_named_so = matches!(Format::by_name(path), None | Some(Format::Image));
                is_whole && is_named_so && format.is_none() && !is_text(head)
            }
            // Scores and the ZX81's own characters often pass for text, but seldom for lines of words.
            Self::Data => {
                let has_words = head.contains(&b'\n')
                    && head
                        .windows(3)
                        .any(|three| three.iter().all(u8::is_ascii_alphabetic));
                is_whole && format.is_none() && !(has_words && is_text(head))
            }
            Self::Executable => format == Some(Format::Executable),
            Self::Page => text.contains(PAGE_GENERATOR),
            Self::Generated => text.lines().next().is_some_and(|line| {
                line.contains("Written by `recomp81") || line.contains("Translated by recomp81")
            }),
            Self::Dump => {
                let json = String::from_iter(text.split_whitespace());
                json.starts_with(r#"{"version":"#) && json.contains(r#","interpreted_seconds":"#)
            }
            Self::Screenshot => format == Some(Format::Png),
            Self::Audio => format == Some(Format::Wav) && text.contains(AUDIO_WRITER),
            Self::Printout if is_whole => printout::could_be(&text),
            Self::Printout => text
                .rfind('\n')
                .is_some_and(|end| printout::could_be(&text[..=end])),
            Self::Recording => {
                let text = decode(head);
                let mut lines = text.split(['\n', '\r']).map(str::trim);
                let first = lines.find(|line| !line.is_empty() && !line.starts_with('#'));
                Format::by_signature(first.unwrap_or_default().as_bytes())
                    == Some(Format::Recording)
            }
            // Only reading it all can tell.
            Self::Hints => true,
        }
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(match self {
            Self::Tape => "a ZX81 tape of one program",
            Self::Tzx => "a TZX tape that `pack` wrote",
            Self::Wav => "a WAV recording that `pack` wrote",
            Self::Image => "a raw image",
            Self::Data => "a program's data",
            Self::Executable => "a binary",
            Self::Page => "a page that recomp81 wrote",
            Self::Generated => "generated code",
            Self::Dump => "a dump",
            Self::Screenshot => "a PNG picture",
            Self::Audio => "a WAV file that --audio wrote",
            Self::Printout => "a printout",
            Self::Hints => "hints",
            Self::Recording => "a recorded play",
        })
    }
}
