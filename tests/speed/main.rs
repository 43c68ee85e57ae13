//! Times translated code, our interpreters, the z80emu crate and plain Rust in one run, and prints the table of
//! docs/performance.md. `--write-chart` also draws its chart.

mod chart;
mod elf;
mod peer;
mod plain_rust;
mod zx81;

use std::error::Error;
use std::time::{Duration, Instant};

/// Each program is run at least so often, and for at least so long.
const ROUNDS: usize = 5;
const PATIENCE: Duration = Duration::from_secs(2);

/// Speeds as multiples of the real machine's.
struct Row {
    name: String,
    translated: f64,
    interpreted: f64,
    peer: Option<f64>,
    plain_rust: Option<f64>,
}

/// The best of several runs of what `prepare` gives. `run` says how many seconds it has emulated.
fn speed<M>(prepare: impl Fn() -> M, run: impl Fn(&mut M) -> f64) -> (f64, M) {
    let round = |_| {
        let mut machine = prepare();
        let start = Instant::now();
        (run(&mut machine) / start.elapsed().as_secs_f64(), machine)
    };
    let end = Instant::now() + PATIENCE;
    let rounds = (0..).take_while(|&done| done < ROUNDS || Instant::now() < end);
    let best = rounds
        .map(round)
        .max_by(|one, other| one.0.total_cmp(&other.0));
    best.expect("there are some rounds")
}

fn geometric_mean(values: impl ExactSizeIterator<Item = f64>) -> f64 {
    assert_ne!(values.len(), 0, "the programs are missing");
    let count = values.len() as f64;
    (values.map(f64::ln).sum::<f64>() / count).exp()
}

fn mean_of(name: &str, rows: &[Row]) -> Row {
    let peers: Option<Vec<_>> = rows.iter().map(|row| row.peer).collect();
    Row {
        name: name.into(),
        translated: geometric_mean(rows.iter().map(|row| row.translated)),
        interpreted: geometric_mean(rows.iter().map(|row| row.interpreted)),
        peer: peers.map(|peers| geometric_mean(peers.into_iter())),
        plain_rust: None,
    }
}

fn print(name: &str, row: &Row) {
    let ratio = |speed: Option<f64>, other: Option<f64>| match speed.zip(other) {
        Some((speed, other)) => format!("{:.1}", speed / other),
        None => String::new(),
    };
    println!(
        "| {name} | {:.0} | {:.1} | {} | {} | {} |",
        row.translated,
        row.translated / row.interpreted,
        ratio(Some(row.translated), row.peer),
        ratio(Some(row.interpreted), row.peer),
        ratio(row.plain_rust, Some(row.translated)),
    );
}

fn main() -> Result<(), Box<dyn Error>> {
    let z80 = zx81::machine_code();
    // An emulator runs BASIC as the ROM's machine code, at about the speed of any other.
    let basic = zx81::basic(mean_of("", &z80).peer);
    println!(
        "| Program | Translated / real | Translated / interpreted | Translated / z80emu | Interpreted / z80emu | Plain Rust / translated |"
    );
    println!("|---|---|---|---|---|---|");
    let means = [("BASIC", basic), ("Z80", z80), ("1802", elf::rows())].map(|(kind, rows)| {
        let mean = mean_of(kind, &rows);
        print(&format!("**{kind}**"), &mean);
        rows.iter().for_each(|row| print(&row.name, row));
        mean
    });
    if std::env::args().any(|argument| argument == "--write-chart") {
        chart::write(&means)?;
    }
    Ok(())
}
