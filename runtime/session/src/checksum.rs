//! A CRC-32 as states and recordings spell it. That of a program tells its versions apart.

use recomp81_engine::CRC32;

pub fn checksum(bytes: &[u8]) -> String {
    in_hex(CRC32.checksum(bytes))
}

pub fn in_hex(crc32: u32) -> String {
    format!("{crc32:08x}")
}
