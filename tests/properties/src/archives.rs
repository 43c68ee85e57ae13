//! Good archives, which hold the other samples.

use crate::samples;
use flate2::Compression;
use flate2::write::GzEncoder;
use std::io::Write;

pub fn samples() -> Vec<Vec<u8>> {
    let listing = b"#!ram=2k\n1 LOAD \"B\"";
    let forms = |tape: Vec<u8>| {
        let inner = zip(&[("b.p", &tape)]);
        let mixed = zip(&[
            ("readme.txt", b"Have fun."),
            ("game/a.bas", listing),
            ("game/b.p.gz", &gzip(&tape)),
            ("c.zip", &inner),
        ]);
        [gzip(&tape), gzip(&inner), inner, mixed]
    };
    let tapes = samples::containers().into_iter().step_by(29);
    tapes.flat_map(forms).chain([gzip(listing)]).collect()
}

/// Its entries are stored as they are, so that a change to one byte changes no others.
fn zip(entries: &[(&str, &[u8])]) -> Vec<u8> {
    let mut archive = rawzip::ZipArchiveWriter::new(Vec::new());
    for (name, bytes) in entries {
        let (mut entry, config) = archive.new_file(*name).start().unwrap();
        let mut writer = config.wrap(&mut entry);
        writer.write_all(bytes).unwrap();
        let (_, descriptor) = writer.finish().unwrap();
        entry.finish(descriptor).unwrap();
    }
    archive.finish().unwrap()
}

fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::fast());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}
