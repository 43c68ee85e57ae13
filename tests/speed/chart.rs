//! Draws docs/speed.svg.

use crate::Row;
use plotters::prelude::*;
use std::error::Error;

const PATH: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../docs/speed.svg");
const SLOWEST: f64 = 100.0;
const TRANSLATED: RGBColor = RGBColor(0x1F, 0x5F, 0xA8);
const INTERPRETED: RGBColor = RGBColor(0x8F, 0xB8, 0xE0);
const PEER: RGBColor = RGBColor(0xA0, 0xA0, 0xA0);

pub fn write(means: &[Row]) -> Result<(), Box<dyn Error>> {
    let bars = means.iter().flat_map(|row| {
        let ways = [
            ("translated", Some(row.translated), TRANSLATED),
            ("interpreted", Some(row.interpreted), INTERPRETED),
            ("z80emu", row.peer, PEER),
        ];
        ways.map(|(way, speed, colour)| Some((format!("{}, {way}", row.name), speed?, colour)))
    });
    let bars = Vec::from_iter(bars.flatten().rev());
    let fastest = bars.iter().map(|bar| bar.1).fold(SLOWEST, f64::max);

    let area = SVGBackend::new(PATH, (720, 320)).into_drawing_area();
    area.fill(&WHITE)?;
    let mut chart = ChartBuilder::on(&area)
        .margin(16)
        .x_label_area_size(44)
        .y_label_area_size(150)
        .build_cartesian_2d(
            (SLOWEST..2.0 * fastest).log_scale(),
            (0..bars.len() - 1).into_segmented(),
        )?;
    chart
        .configure_mesh()
        .disable_y_mesh()
        .label_style(("sans-serif", 16))
        .x_desc("Times the real machine's speed")
        .x_label_formatter(&|speed| format!("{speed:.0}"))
        .y_label_formatter(&|place| match place {
            SegmentValue::CenterOf(index) => bars[*index].0.clone(),
            _ => String::new(),
        })
        .draw()?;
    chart.draw_series(bars.iter().enumerate().map(|(index, &(_, speed, colour))| {
        let corners = [
            (SLOWEST, SegmentValue::Exact(index)),
            (speed, SegmentValue::Exact(index + 1)),
        ];
        let mut bar = Rectangle::new(corners, colour.filled());
        bar.set_margin(4, 4, 0, 0);
        bar
    }))?;
    Ok(area.present()?)
}
