//! How a recording spells a ZX81's inputs, and what its checkpoints hold.

mod conditions;
mod reel;

pub use conditions::Conditions;
pub use reel::Reel;

use super::screen;
use super::script::KeyScript;
use crate::recording::{Appearance, Clock, Delivery, Recordable, Stop};
use crate::view::Cell;
use recomp81_basic::{notation, text};
use recomp81_engine::CRC32;
use recomp81_zx81::{Boards, CLOCK_HZ, Colour, Input, Keys, Status, Wanted, Zx81};

/// The player's space bar, which unlike `space` never stops the program.
const SOFT_SPACE: &str = "soft-space";

impl Recordable for Zx81 {
    const NAME: &str = "zx81";
    const CLOCK: Clock = Clock {
        ticks_in_16_seconds: 16 * CLOCK_HZ,
    };

    fn write_input(input: &Input) -> String {
        match input {
            Input::Keys(keys) => format!("keys {}", write_keys(*keys)),
            Input::Inkeys(entries) => {
                let entries = entries.iter().map(|&(keys, times)| match times {
                    1 => write_keys(keys),
                    _ => format!("{}*{times}", write_keys(keys)),
                });
                format!("inkeys {}", Vec::from_iter(entries).join(","))
            }
            Input::Line(codes) => format!("type {}", write_line(codes)),
            Input::Break => "break".into(),
        }
    }

    fn read_input(word: &str, rest: &str) -> Option<Result<Input, String>> {
        Some(match word {
            "keys" => read_keys(rest).map(Input::Keys),
            "inkeys" => (rest.parse()).map(|all: KeyScript| Input::Inkeys(all.entries().to_vec())),
            "type" => read_line(rest).map(Input::Line),
            "break" if rest.is_empty() => Ok(Input::Break),
            "break" => Err("nothing may follow `break`".into()),
            _ => return None,
        })
    }

    fn delivery(input: &Input) -> Delivery {
        match input {
            Input::Keys(_) => Delivery::Queueable,
            Input::Inkeys(_) => Delivery::OnTime,
            Input::Line(_) | Input::Break => Delivery::AtPrompt,
        }
    }

    fn stop(status: Status) -> Option<Stop> {
        match status {
            Status::Running => None,
            Status::Input(_) | Status::Report(_) | Status::Stuck(_) => Some(Stop::Prompt),
            Status::LineLimit => Some(Stop::Limit),
        }
    }

    fn idle_until(&mut self, time: u64) {
        Zx81::idle_until(self, time);
    }

    fn appearance(&self, prompt: Option<Status>) -> Appearance {
        let (codes, mut hasher) = (self.screen(), CRC32.digest());
        hasher.update(codes.as_flattened());
        let has_boards = self.boards() != Boards::NONE;
        let frame = (has_boards || self.has_own_display()).then(|| self.render(&codes));
        let cells = match &frame {
            Some(frame) if self.has_own_display() => {
                hasher.update(frame.dots());
                screen::braille_cells(frame)
            }
            _ => screen::cells(&codes),
        };
        if let Some(frame) = frame.filter(|frame| frame.border().is_some()) {
            let attributes = (0..frame.dots().len()).map(|dot| frame.attribute(dot));
            let colours = attributes.flat_map(|own| [own.ink(), own.paper()]);
            hasher.update(&Vec::from_iter(colours.map(Colour::number)));
        }
        let character = |cell: &Cell| match cell.is_inverse {
            true => cell.character.to_ascii_lowercase(),
            false => cell.character,
        };
        let mut rows = Vec::from_iter(cells.iter().map(|row| row.iter().map(character).collect()));
        rows.extend(prompt.map(|status| match status {
            Status::Input(Wanted::Number) => "[Waiting for a number]".into(),
            Status::Input(Wanted::Text) => "[Waiting for text]".into(),
            Status::Report(report) => format!("[Report {report}]"),
            _ => "[Cannot go on]".into(),
        }));
        hasher.update(rows[cells.len()..].concat().as_bytes());
        let ram = [
            self.low_ram().unwrap_or_default(),
            self.ram(),
            &self.board_ram(),
        ]
        .concat();
        Appearance {
            ram: CRC32.checksum(&ram),
            screen: hasher.finalize(),
            rows,
        }
    }
}

fn write_keys(keys: Keys) -> String {
    let legends = Keys::LEGENDS.chars().enumerate();
    let down = legends.filter(|&(index, _)| keys.contains(Keys::at(index)));
    let names = down.map(|(_, legend)| match legend {
        '\n' => "newline".into(),
        ' ' if keys.has_break() => "space".into(),
        ' ' => SOFT_SPACE.into(),
        _ => legend.to_string(),
    });
    let shift = keys.has_shift().then(|| "shift".into());
    let switches = Keys::JOYSTICK
        .into_iter()
        .filter(|&(_, switch)| keys.contains(switch));
    let names = names.chain(switches.map(|(name, _)| name.into()));
    match Vec::from_iter(shift.into_iter().chain(names)) {
        names if names.is_empty() => "none".into(),
        names => names.join("+"),
    }
}

fn read_keys(names: &str) -> Result<Keys, String> {
    let mut keys = names.split('+').map(|name| match name.trim() {
        name if name.eq_ignore_ascii_case(SOFT_SPACE) => Ok(Keys::SPACE),
        name => name.parse(),
    });
    keys.try_fold(Keys::NONE, |all, key| Ok(all | key?))
}

/// In quotes, character by character, unless it reads better with its keywords spelt out.
fn write_line(codes: &[u8]) -> String {
    let (shown, spelt) = (notation::show(codes), text::spell(codes));
    let spelt = spelt.trim();
    match shown.contains('\\') && read_line(spelt).is_ok_and(|read| read == codes) {
        true => spelt.into(),
        false => format!("\"{shown}\""),
    }
}

fn read_line(written: &str) -> Result<Vec<u8>, String> {
    let codes = match written.strip_prefix('"') {
        Some(rest) => {
            let inside = rest
                .strip_suffix('"')
                .ok_or("expected the closing quote last; a comment needs its own line")?;
            notation::characters(&inside.to_ascii_uppercase())
        }
        None => text::tokens(written),
    };
    codes.map_err(|cause| cause.to_string())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn inputs_are_spelt_as_a_person_would() {
        let line = |text| Input::Line(text::tokens(text).unwrap());
        let keys = |names: &str| names.parse::<Keys>().unwrap();
        for (input, written) in [
            (Input::Keys(Keys::NONE), "keys none"),
            (Input::Keys(keys("newline+P+shift")), "keys shift+P+newline"),
            (Input::Keys(keys("JOY-LEFT+5")), "keys 5+joy-left"),
            (Input::Keys(Keys::BREAK), "keys space"),
            (Input::Keys(Keys::SPACE | keys(".")), "keys soft-space+."),
            (
                Input::Inkeys(vec![(keys("5"), 3), (Keys::NONE, 1)]),
                "inkeys 5*3,none",
            ),
            (line("-1.5"), r#"type "-1.5""#),
            (line(""), r#"type """#),
            (line(r#"PRINT "A";PI"#), r#"type PRINT "A";PI"#),
            (line(r#""A"+STR$ 1"#), r#"type ""A"+\D51""#),
            (
                Input::Line(notation::characters(" PI ").unwrap()),
                r#"type " PI ""#,
            ),
        ] {
            assert_eq!(Zx81::write_input(&input), written);
            let (word, rest) = written.split_once(' ').unwrap();
            assert_eq!(Zx81::read_input(word, rest), Some(Ok(input)));
        }
    }

    #[test]
    fn any_two_codes_are_read_back() {
        for codes in (0..=u16::MAX).step_by(7).map(u16::to_le_bytes) {
            assert_eq!(read_line(&write_line(&codes)), Ok(codes.to_vec()));
        }
    }
}
