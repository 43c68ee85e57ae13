//! Some of the benchmarks as a Rust programmer would write them. They keep no time and no memory of
//! a ZX81's, so no exact translation can be as fast.

use std::hint::black_box;

/// The program that gives the checksum of the benchmark with this name.
pub fn version_of(name: &str) -> Option<fn() -> String> {
    Some(match name {
        "bench-mandelbrot" => || mandelbrot(black_box(20)).to_string(),
        "bench-sieve" => || {
            (black_box([4000, 8000, 12000])
                .map(sum_of_primes)
                .iter()
                .sum::<usize>())
            .to_string()
        },
        "z80-bench-crc32" => || format!("{:08X}", crc32(black_box(768))),
        "z80-bench-recursion" => || {
            let numbers = (30..=33).map(|n| u32::from(fibonacci(black_box(n))));
            numbers.sum::<u32>().to_string()
        },
        _ => return None,
    })
}

fn mandelbrot(most: u32) -> u32 {
    let iterations = |u: f64, v: f64| {
        let (mut a, mut b, mut count) = (0.0, 0.0, 0);
        while count < most && a * a + b * b <= 4.0 {
            (a, b, count) = (a * a - b * b + u, 2.0 * a * b + v, count + 1);
        }
        count
    };
    let points = (2..=43).flat_map(|y| (0..64).map(move |x| (f64::from(x), f64::from(y))));
    (points.map(|(x, y)| iterations((x - 44.0) / 20.0, (y - 23.0) / 18.0))).sum()
}

fn sum_of_primes(limit: usize) -> usize {
    let (mut is_struck, mut sum) = (vec![false; limit + 1], 0);
    for number in 2..=limit {
        if !is_struck[number] {
            sum += number;
            for multiple in (number * number..=limit).step_by(number) {
                is_struck[multiple] = true;
            }
        }
    }
    sum
}

/// A bit at a time, as the Z80 does it.
fn crc32(passes: usize) -> u32 {
    let bytes = Vec::from_iter((0..4096).map(|index: u32| (5 * index) as u8));
    let mut crc = u32::MAX;
    for &byte in bytes.iter().cycle().take(passes * bytes.len()) {
        crc ^= u32::from(byte);
        for _ in 0..8 {
            crc = crc >> 1 ^ if crc & 1 != 0 { 0xEDB8_8320 } else { 0 };
        }
    }
    !crc
}

fn fibonacci(n: u8) -> u16 {
    match n {
        0 | 1 => n.into(),
        _ => fibonacci(n - 1).wrapping_add(fibonacci(n - 2)),
    }
}
