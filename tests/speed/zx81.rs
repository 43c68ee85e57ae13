//! The ZX81's benchmarks. They run in FAST mode to their end.

use crate::{Row, peer, plain_rust, speed};
use recomp81_basic::notation;
use recomp81_basic::tape::Tape;
use recomp81_zx81::Machine as _;
use recomp81_zx81::{CLOCK_HZ, Setup, Status, Translation, Zx81};
use std::hint::black_box;
use std::path::Path;

include!(concat!(env!("OUT_DIR"), "/benchmarks/index.rs"));

const AN_HOUR: u64 = 3600 * CLOCK_HZ;

pub fn basic(peer: Option<f64>) -> Vec<Row> {
    rows("bench-", |_| peer)
}

pub fn machine_code() -> Vec<Row> {
    rows("z80-bench-", |tape| {
        let entry = recomp81::bare::first_routine(tape);
        Some(peer::speed_of(&ram_at_first_call(tape), entry?))
    })
}

fn load(tape: &Tape, translation: Option<&'static Translation>) -> Box<Zx81> {
    Zx81::load(tape, Setup::default(), translation).expect("it fits")
}

fn rows(prefix: &str, peer: impl Fn(&Tape) -> Option<f64>) -> Vec<Row> {
    let row = |&(path, bytes, translation): &(&str, &[u8], &'static Translation)| {
        let stem = Path::new(path).file_stem()?.to_str()?;
        let name = stem.strip_prefix(prefix)?;
        let tape = Tape::from_bytes(bytes).expect("it is a tape");
        let [(translated, one), (interpreted, other)] =
            [Some(translation), None].map(|translation| {
                let run = |zx: &mut Box<Zx81>| {
                    assert!(matches!(zx.run_until(AN_HOUR), Status::Report(_)), "{name}");
                    zx.now() as f64 / CLOCK_HZ as f64
                };
                speed(|| load(&tape, translation), run)
            });
        assert!(
            (one.now(), one.screen()) == (other.now(), other.screen()),
            "{name}"
        );
        let plain_rust = plain_rust::version_of(stem).map(|version| {
            let checksum = format!("CHECKSUM {}", version());
            let mut rows = one.screen().into_iter().map(|row| notation::show(&row));
            assert!(
                rows.any(|row| row.trim_end() == checksum),
                "{name}: {checksum}"
            );
            let run = |(): &mut ()| {
                black_box(version());
                one.now() as f64 / CLOCK_HZ as f64
            };
            speed(|| (), run).0
        });
        Some(Row {
            name: name.into(),
            translated,
            interpreted,
            peer: peer(&tape),
            plain_rust,
        })
    };
    PROGRAMS.iter().filter_map(row).collect()
}

fn ram_at_first_call(tape: &Tape) -> Vec<u8> {
    let mut zx = load(tape, None);
    loop {
        let ram = zx.ram().to_vec();
        assert_eq!(zx.run_until(zx.now() + 1), Status::Running);
        if zx.is_in_machine_code() {
            return ram;
        }
    }
}
