//! Fits the cost model to the recordings in the folders given, and rewrites its weights.
//!
//! A run's time is linear in the weights. Raising each in turn shows how often the run pays it, and
//! coordinate descent then minimises the squared relative errors with no weight below zero.

mod replay;

use recomp81_basic::cost::{Cost, RAISED};
use recomp81_basic::system::{CDFLAG, RAM};
use recomp81_zx81::CLOCK_HZ;
use replay::{Outcome, Recording, run};
use std::path::Path;
use std::{env, fs};

const WEIGHTS: &str = concat!(
    env!("CARGO_MANIFEST_DIR"),
    "/../runtime/basic/src/cost/weights.rs"
);
const RAISE: u64 = 16;
/// How firmly a weight is held to its present value. It settles those that always occur together.
const INERTIA: f64 = 1e-3;
const SWEEPS: usize = 20_000;
/// In SLOW mode a run's time depends on where in a frame it starts, by up to this many seconds.
const FRAME_NOISE: f64 = 0.02;

/// One run, in units of the error that is tolerable for it.
struct Observation {
    error: f64,
    /// The time that one more T-state in each weight would add.
    slopes: Vec<f64>,
}

fn observe(tape: &[u8], recording: &Recording) -> Outcome<Option<Observation>> {
    let seconds = |raised| -> Outcome<f64> {
        RAISED.set(raised);
        Ok(run(tape, None, &recording.args)?.0.now() as f64 / CLOCK_HZ as f64)
    };
    RAISED.set(None);
    let (zx, _) = run(tape, None, &recording.args)?;
    if recording.seconds == 0.0 || recording.state["lines"] != zx.lines_started() {
        return Ok(None);
    }
    let (ours, is_slow) = (seconds(None)?, zx.ram()[usize::from(CDFLAG - RAM)] >= 0x80);
    let scale = recording.seconds
        + if is_slow {
            50.0 * FRAME_NOISE
        } else {
            FRAME_NOISE
        };
    let slope = |&cost| Ok((seconds(Some((cost, RAISE)))? - ours) / RAISE as f64 / scale);
    let slopes = Cost::ALL.iter().map(slope).collect::<Outcome<_>>()?;
    Ok(Some(Observation {
        error: (ours - recording.seconds) / scale,
        slopes,
    }))
}

fn observe_folder(folder: &Path, observations: &mut Vec<Observation>) -> Outcome<()> {
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        if path
            .extension()
            .is_some_and(|extension| extension == "json")
        {
            let tape = fs::read(path.with_extension("p"))?;
            for recording in serde_json::from_slice::<Vec<Recording>>(&fs::read(&path)?)? {
                observations.extend(observe(&tape, &recording)?);
            }
        }
    }
    Ok(())
}

fn fit(observations: &mut [Observation]) -> Vec<f64> {
    let present: Vec<f64> = Cost::ALL.iter().map(|cost| cost.weight() as f64).collect();
    let mut weights = present.clone();
    for index in (0..SWEEPS).flat_map(|_| 0..present.len()) {
        let mut curvature = INERTIA / (present[index] + 20.0).powi(2);
        let mut gradient = curvature * (weights[index] - present[index]);
        for Observation { error, slopes } in &*observations {
            gradient += error * slopes[index];
            curvature += slopes[index].powi(2);
        }
        let change = (-gradient / curvature).max(-weights[index]);
        weights[index] += change;
        observations
            .iter_mut()
            .for_each(|run| run.error += change * run.slopes[index]);
    }
    weights
}

fn main() -> Outcome<()> {
    let mut observations = Vec::new();
    for folder in env::args_os().skip(1) {
        observe_folder(folder.as_ref(), &mut observations)?;
    }
    if observations.is_empty() {
        return Err("name one or more folders of recordings".into());
    }
    RAISED.set(None);
    let weights = fit(&mut observations);
    let mut source = fs::read_to_string(WEIGHTS)?;
    for (cost, weight) in Cost::ALL.iter().zip(weights) {
        let row = |weight: u64| format!(" {cost:?} = {weight},");
        source = source.replace(&row(cost.weight()), &row(weight.round() as u64));
    }
    fs::write(WEIGHTS, source)?;
    let squares: f64 = observations.iter().map(|run| run.error.powi(2)).sum();
    let spread = 100.0 * (squares / observations.len() as f64).sqrt();
    println!(
        "fitted to {} runs, with a root-mean-square error of {spread:.2}%",
        observations.len()
    );
    Ok(())
}
