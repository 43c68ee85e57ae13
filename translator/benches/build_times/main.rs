//! Times `recomp81 translate` and `recomp81 build` on full programs, and on a tenth of each.

mod programs;

use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;
use std::{fmt, fs};

type Generator = fn(&Path, usize);

/// Each kind of program, and its full length in lines or blocks.
const KINDS: [(&str, Generator, usize); 3] = [
    ("varied BASIC", programs::varied_basic, 860),
    ("GOTO A", programs::computed_jumps, 1000),
    ("machine code", programs::machine_code, 2180),
];
const TRANSLATIONS: u32 = 20;

/// In seconds.
struct Time {
    wall: f64,
    cpu: f64,
}

impl fmt::Display for Time {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:.3} s (CPU {:.3} s)", self.wall, self.cpu)
    }
}

/// The user and system time of the children that have ended. Only Linux gives a number.
fn cpu_seconds() -> f64 {
    const TICKS_PER_SECOND: f64 = 100.0;
    let status = fs::read_to_string("/proc/self/stat").unwrap_or_default();
    status.rsplit_once(')').map_or(f64::NAN, |(_, fields)| {
        let ticks = fields.split_whitespace().skip(13).take(2);
        ticks.map(|n| n.parse::<f64>().unwrap()).sum::<f64>() / TICKS_PER_SECOND
    })
}

/// Runs the command in `folder` so many times, and gives the mean.
fn time(folder: &Path, args: &[&str], runs: u32) -> Time {
    let mut command = Command::new(env!("CARGO_BIN_EXE_recomp81"));
    command.env("RECOMP81_CACHE", env!("CARGO_TARGET_TMPDIR"));
    command.env("CARGO_TERM_QUIET", "true");
    command.args(args).current_dir(folder).stdout(Stdio::null());
    let (start, cpu_before) = (Instant::now(), cpu_seconds());
    for _ in 0..runs {
        assert!(command.status().unwrap().success(), "{args:?} failed");
    }
    Time {
        wall: start.elapsed().as_secs_f64() / f64::from(runs),
        cpu: (cpu_seconds() - cpu_before) / f64::from(runs),
    }
}

/// The tape's size, and the times to translate and to build it. Every tape has the same name, so
/// each replaces the last in the cache, and none is found already built.
fn measure(generate: Generator, length: usize) -> (u64, Time, Time) {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    generate(folder, length);
    time(folder, &["pack", ".", "-o", "timed.p"], 1);
    let build = ["build", "timed.p", "--no-window", "--out-dir", "out"];
    (
        fs::metadata(folder.join("timed.p")).unwrap().len(),
        time(folder, &["translate", "timed.p"], TRANSLATIONS),
        time(folder, &build, 1),
    )
}

fn main() {
    let report = |name, generate, length| {
        let (bytes, translate, build) = measure(generate, length);
        println!("{name}, a tape of {bytes} bytes: translate {translate}, build {build}");
        [translate.cpu, build.cpu]
    };
    // The first build also compiles the runtime.
    measure(programs::computed_jumps, 2);
    let fixed = report("one line", programs::computed_jumps, 1);
    for (name, generate, length) in KINDS {
        let [tenth, full] = [length / 10, length].map(|length| report(name, generate, length));
        let [translate, build] = [0, 1].map(|i| (full[i] - fixed[i]) / (tenth[i] - fixed[i]));
        println!("  CPU time beyond one line's grows {translate:.1}x and {build:.1}x");
    }
}
