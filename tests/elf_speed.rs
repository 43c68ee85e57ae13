//! Times translated 1802 code beside the interpreter, with the display off.

use recomp81_elf::{Elf, Setup, Translation};
use std::time::{Duration, Instant};

include!(concat!(env!("OUT_DIR"), "/elf_benchmarks.rs"));

const CYCLES: u64 = 40_000_000;
const REPEATS: usize = 9;

/// The shortest of several runs, and the state that they end in.
fn time(image: &[u8], translation: Option<&'static Translation>) -> (Duration, Box<Elf>) {
    let run = |_| {
        let mut elf = Elf::load(image, Setup::default(), translation).expect("it fits");
        let start = Instant::now();
        elf.run_until(CYCLES);
        (start.elapsed(), elf)
    };
    (0..REPEATS)
        .map(run)
        .min_by_key(|(taken, _)| *taken)
        .expect("there are some runs")
}

fn main() {
    let mut product = 1.0;
    for &(name, image, translation) in PROGRAMS {
        let ((fast, translated), (slow, interpreted)) =
            (time(image, Some(translation)), time(image, None));
        assert_eq!(translated.registers(), interpreted.registers(), "{name}");
        let ratio = slow.div_duration_f64(fast);
        println!("{name}: {fast:.1?} against {slow:.1?}, {ratio:.1}x");
        product *= ratio;
    }
    println!(
        "{:.1}x the interpreter (geometric mean)",
        product.powf(1.0 / PROGRAMS.len() as f64)
    );
}
