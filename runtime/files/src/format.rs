//! The one list of the formats that recomp81 knows, whether or not it reads them.

use crate::text::is_text;
use recomp81_basic::code::INVERSE;
use recomp81_basic::system::RAM;
use recomp81_basic::tape::{LONGEST_NAME, Tape};
use std::fmt;
use std::path::Path;

/// The note by which a TZX or WAV file is known to be ours, and not someone's only copy of a tape.
pub const WRITER: &str = "Written by recomp81 pack";
/// The same near the top of a web page.
pub const PAGE_GENERATOR: &str = r#"<meta name="generator" content="recomp81">"#;
/// The same for the sound of a run.
pub const AUDIO_WRITER: &str = "Written by recomp81 --audio";

macro_rules! formats {
    ($($format:ident $description:literal $extensions:literal [$($signature:literal),*];)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Format {
            $($format),*
        }

        /// Each format's extensions, and the bytes that it may start with.
        const FORMATS: &[(Format, &str, &[&[u8]])] =
            &[$((Format::$format, $extensions, &[$($signature),*])),*];

        impl fmt::Display for Format {
            fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
                out.write_str(match self {
                    $(Self::$format => $description),*
                })
            }
        }
    };
}

formats! {
    Tape "a ZX81 tape" "p 81" [];
    P81 "a ZX81 tape of named programs" "p81" [];
    Tzx "a TZX tape" "tzx" [b"ZXTape!\x1A"];
    T81 "an EightyOne T81 tape" "t81" [b"EO81"];
    OtherTape "another machine's tape" "cas" [];
    Image "an Elf's raw image" "cos" [];
    Rom "a ROM" "rom" [
        b"\xD3\xFD\x01\xFF\x7F\xC3", b"\x21\xFF\x7F\x3E\x3F\xC3", b"\xF3\xAF\x11\xFF\xFF\xC3"
    ];
    Zx80 "a ZX80 program" "o 80" [];
    Spectrum "a ZX Spectrum file" "tap pzx scr" [b"PLUS3DOS", b"PZXT"];
    Chip8 "a CHIP-8 program" "ch8 c8 c8x ch10 sc8 xo8" [];
    Vip "a COSMAC VIP program" "vip" [];
    Studio "an RCA Studio II cartridge" "st2" [b"RCA2"];
    Sna "a snapshot of a ZX Spectrum" "sna sp" [];
    Z80 "a snapshot, most likely of a ZX Spectrum" "z80" [];
    Szx "an SZX snapshot of a ZX Spectrum" "szx" [b"ZXST"];
    Rzx "an RZX recording of a ZX Spectrum" "rzx" [b"RZX!"];
    Ace "a snapshot of a Jupiter Ace" "ace" [];
    EightyOne "an EightyOne snapshot" "z81" [b"[MACHINE]", b"[CPU]"];
    Zesarux "a ZEsarUX snapshot" "zsf zx" [b"ZSF ZEsarUX"];
    Mame "a MAME snapshot" "" [b"MAMESAVE"];
    RetroArch "a RetroArch snapshot" "" [b"RASTATE", b"#RZIPv"];
    State "a saved state" "state" [b"recomp81-state"];
    Recording "a recorded play" "replay" [b"recomp81-replay"];
    Wav "a WAV recording of sound" "wav" [];
    Rwa "a ZEsarUX recording of sound" "rwa" [];
    Csw "a CSW recording of sound" "csw" [b"Compressed Square Wave"];
    Sound "a recording of sound" "voc aif aiff au flac m4a mp3 ogg opus" [
        b"Creative Voice File\x1A", b"fLaC", b"OggS\0", b"ID3\x03", b"ID3\x04"
    ];
    Png "a PNG picture" "png" [b"\x89PNG\r\n\x1A\n"];
    Picture "a picture" "jpg jpeg gif bmp" [b"\xFF\xD8\xFF", b"GIF87a", b"GIF89a"];
    Riff "a RIFF file of pictures or sound" "avi webp" [];
    Zip "a ZIP archive" "zip" [b"PK\x03\x04", b"PK\x05\x06"];
    Gzip "a gzip archive" "gz" [b"\x1F\x8B\x08"];
    Archive "an archive" "tar 7z xz" [b"7z\xBC\xAF\x27\x1C", b"\xFD7zXZ\0"];
    Executable "a native binary" "exe" [b"\x7FELF", b"\xCF\xFA\xED\xFE", b"\xCA\xFE\xBA\xBE"];
    Pdf "a PDF document" "pdf" [b"%PDF-"];
    Rtf "an RTF document" "rtf" [br"{\rtf"];
    Document "a document" "txt md json html csv lst" [];
    Source "source text" "bas b81 asm s hex ihx ihex srec s19 rs toml" [];
}

impl Format {
    /// What a file's name promises.
    pub fn by_name(path: &Path) -> Option<Self> {
        let own = path.extension()?;
        let is_own = |all: &str| {
            all.split_whitespace()
                .any(|one| own.eq_ignore_ascii_case(one))
        };
        Some(FORMATS.iter().find(|(_, all, _)| is_own(all))?.0)
    }

    /// What a file surely is, by the way that it starts.
    pub fn by_signature(bytes: &[u8]) -> Option<Self> {
        match bytes {
            [
                b'R',
                b'I',
                b'F',
                b'F',
                _,
                _,
                _,
                _,
                b'W',
                b'A',
                b'V',
                b'E',
                ..,
            ] => Some(Self::Wav),
            // These are so short that a listing's title could start with them.
            [b'R', b'I', b'F', b'F', ..] if !is_text(bytes) => Some(Self::Riff),
            [b'M', b'Z', ..] if !is_text(bytes) => Some(Self::Executable),
            _ => {
                let is_signed = |all: &[&[u8]]| all.iter().any(|one| bytes.starts_with(one));
                Some(FORMATS.iter().find(|(_, _, all)| is_signed(all))?.0)
            }
        }
    }

    /// What a file is by its signature, or else by the layout of a tape that has none.
    pub fn by_content(bytes: &[u8]) -> Option<Self> {
        Self::by_signature(bytes)
            .or(is_spectrum_tap(bytes).then_some(Self::Spectrum))
            .or(is_zx80(bytes).then_some(Self::Zx80))
            .or_else(|| is_tape(bytes).then_some(Self::Tape))
            .or_else(|| is_p81(bytes).then_some(Self::P81))
    }
}

/// A long text may have a tape's pointers by chance, but not the zero that a ZX81 starts it with.
fn is_tape(bytes: &[u8]) -> bool {
    Tape::from_bytes(bytes).is_ok() && (bytes.starts_with(&[0]) || !is_text(bytes))
}

/// It starts with a name whose last character is inverse, and then a program.
fn is_p81(bytes: &[u8]) -> bool {
    let mut name = bytes.iter().take(LONGEST_NAME);
    let last = name.position(|&code| code >= INVERSE);
    last.is_some_and(|last| is_tape(&bytes[last + 1..]))
}

/// It starts with a header block: a length of 19, a flag of 0, and a checksum that holds.
fn is_spectrum_tap(bytes: &[u8]) -> bool {
    let sum = |block: &[u8]| block.iter().fold(0, |sum, byte| sum ^ byte);
    bytes.starts_with(&[19, 0, 0]) && bytes.get(2..21).map(sum) == Some(0)
}

/// A ZX80 saves from the start of RAM. Its ERR_NR comes first, and VARS and E_LINE are at byte 8.
fn is_zx80(bytes: &[u8]) -> bool {
    const PROGRAM: usize = 40;
    const END_OF_VARIABLES: u8 = 0x80;
    let offset = |at: usize| {
        let address = u16::from_le_bytes(*bytes.get(at..)?.first_chunk()?);
        address.checked_sub(RAM).map(usize::from)
    };
    let (Some(variables), Some(end)) = (offset(8), offset(10)) else {
        return false;
    };
    // Machine code may overwrite the marker, but SAVE is nearly always a command, as PPC shows.
    let was_typed = bytes[2..4] == [0xFE, 0xFF];
    bytes[0] == u8::MAX
        && (PROGRAM..end).contains(&variables)
        && bytes
            .get(end - 1)
            .is_some_and(|&last| last == END_OF_VARIABLES || was_typed)
}
