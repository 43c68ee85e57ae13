//! The file that holds a state of any machine.

use crate::checksum::checksum;
use serde::{Serialize, de::DeserializeOwned};
use std::io;

pub const SIGNATURE: &str = "recomp81-state";
const VERSION: u32 = 1;
/// Far more than any state takes.
pub const LARGEST: u64 = 4 << 20;

#[derive(Debug, thiserror::Error)]
pub enum Refusal {
    #[error("the state cannot be read ({0})")]
    Unreadable(#[from] io::Error),
    #[error("the state is damaged")]
    Damaged,
    #[error("the state is another game's")]
    Foreign,
    #[error("the state needs a newer recomp81")]
    Newer,
    #[error("the state is another machine's, or needs a newer recomp81")]
    UnknownForm,
}

/// `program` is the [`checksum`] of the game's tape or image.
pub fn encode(program: &str, state: &impl Serialize) -> serde_json::Result<Vec<u8>> {
    let body = serde_json::to_string(state)? + "\n";
    let sum = checksum(body.as_bytes());
    Ok(format!("{SIGNATURE} {VERSION} {program} {sum}\n{body}").into())
}

pub fn decode<State: DeserializeOwned>(bytes: &[u8], program: &str) -> Result<State, Refusal> {
    let end = bytes.iter().position(|&byte| byte == b'\n');
    let (header, body) = bytes.split_at(end.ok_or(Refusal::Damaged)? + 1);
    let header = String::from_utf8_lossy(header);
    let words = Vec::from_iter(header.trim_end_matches('\n').split(' '));
    let [SIGNATURE, version, rest @ ..] = &words[..] else {
        return Err(Refusal::Damaged);
    };
    match (version.parse::<u32>(), rest) {
        (Ok(version), _) if version > VERSION => Err(Refusal::Newer),
        (Ok(VERSION), [game, sum]) if *sum == checksum(body) => {
            if *game != program {
                return Err(Refusal::Foreign);
            }
            serde_json::from_slice(body).map_err(|_| Refusal::UnknownForm)
        }
        _ => Err(Refusal::Damaged),
    }
}

/// The checksum of the program that the file says has saved it.
pub fn saver(bytes: &[u8]) -> Option<&str> {
    str::from_utf8(bytes.split(|&byte| byte == b' ').nth(2)?).ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    const PROGRAM: &str = "cbf43926";
    const VERSION_1: &str = "recomp81-state 1 cbf43926 ebfc31fc\n[1,2,3]\n";

    fn read_back(contents: &[u8], program: &str) -> Result<Vec<u8>, Refusal> {
        decode(contents, program)
    }

    #[test]
    fn version_1_is_written_and_read() {
        let written = encode(&checksum(b"123456789"), &[1, 2, 3]).unwrap();
        assert_eq!(written, VERSION_1.as_bytes());
        assert_eq!(read_back(VERSION_1.as_bytes(), PROGRAM).unwrap(), [1, 2, 3]);
    }

    #[test]
    fn a_file_that_is_cut_short_or_has_a_wrong_bit_is_refused() {
        for place in 0..VERSION_1.len() {
            let cut = read_back(&VERSION_1.as_bytes()[..place], PROGRAM);
            assert!(matches!(cut, Err(Refusal::Damaged)), "cut at {place}");
            for bit in 0..8 {
                let mut bytes = Vec::from(VERSION_1);
                bytes[place] ^= 1 << bit;
                assert!(read_back(&bytes, PROGRAM).is_err(), "bit {bit} of {place}");
            }
        }
    }

    #[test]
    fn a_foreign_or_newer_state_is_called_so() {
        let foreign = read_back(VERSION_1.as_bytes(), "00000000");
        assert!(matches!(foreign, Err(Refusal::Foreign)));
        let newer = read_back(b"recomp81-state 2\n\xFF", PROGRAM);
        assert!(matches!(newer, Err(Refusal::Newer)));
    }
}
