//! The final state as JSON, for `--dump`.

use super::time::seconds;
use recomp81_zx81::{Machine, Status, Zx81};

#[derive(serde::Serialize)]
pub struct Dump {
    version: u32,
    end: &'static str,
    report: Option<String>,
    lines: u64,
    seconds: f64,
    interpreted_seconds: f64,
    machine_code_seconds: f64,
    interpreted_machine_code_seconds: f64,
    printer: Vec<String>,
    ram: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    low_ram: Option<String>,
}

pub fn dump(zx: &Zx81, status: Status) -> Dump {
    let (end, report) = match status {
        Status::Report(report) => ("report", Some(report.to_string())),
        Status::Input(_) => ("input", None),
        Status::LineLimit => ("lines", None),
        Status::Stuck(_) => ("stuck", None),
        Status::Running => ("time", None),
    };
    let usage = zx.usage();
    Dump {
        version: 1,
        end,
        report,
        lines: zx.lines_started(),
        seconds: seconds(zx.now()),
        interpreted_seconds: seconds(usage.interpreted),
        machine_code_seconds: seconds(usage.machine_code),
        interpreted_machine_code_seconds: seconds(usage.interpreted_machine_code),
        printer: zx.printed().iter().map(hex::encode).collect(),
        ram: hex::encode(zx.ram()),
        low_ram: zx.low_ram().map(hex::encode),
    }
}
