//! Bytes as text.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

/// Tells the detector to expect a British file, so that a lone byte A3 is a pound sign.
const DOMAIN: &[u8] = b"uk";

/// The text of a file in UTF-8, UTF-16 with a byte order mark, or a code page such as Windows-1252.
pub fn decode(bytes: &[u8]) -> String {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    let encoding = detector.guess(Some(DOMAIN), Utf8Detection::Allow);
    encoding.decode(bytes).0.into_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn unicode_is_read_without_its_mark() {
        for bytes in [
            "£–".as_bytes(),
            "\u{FEFF}£–".as_bytes(),
            b"\xFF\xFE\xA3\x00\x13\x20",
            b"\xFE\xFF\x00\xA3\x20\x13",
        ] {
            assert_eq!(decode(bytes), "£–");
        }
    }

    /// The detector is statistical, and these give it the least to go on.
    #[test]
    fn a_lone_western_sign_is_not_taken_for_another_script() {
        let sides = ["", " ", "A", "ab", "5", "\""];
        let bytes = b"\xA3\x96\x97\x91\x92\x93\x94\x85\xA0";
        for (&byte, sign) in bytes.iter().zip("£–—‘’“”…\u{A0}".chars()) {
            for (left, right) in sides.iter().flat_map(|a| sides.map(|b| (a, b))) {
                let file = [left.as_bytes(), &[byte], right.as_bytes()].concat();
                assert_eq!(decode(&file), format!("{left}{sign}{right}"));
            }
        }
    }
}
