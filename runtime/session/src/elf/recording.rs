//! How a recording spells an Elf II's setup and inputs, and what its checkpoints hold.

use super::face::Face;
use crate::recording::{Appearance, Clock, Delivery, Flaw, Header, Recordable, Settings, Stop};
use recomp81_elf::{CYCLES_PER_16_SECONDS, Elf, Input, Key, Ram, Setup};
use recomp81_engine::CRC32;
use recomp81_settings::ElfSettings;

pub fn write_setup(setup: Setup, header: &mut Header) {
    header.set("ram", Some(setup.ram));
}

/// Refuses a header that contradicts what the user has `asked` for.
pub fn read_setup(
    header: &mut Settings,
    asked: ElfSettings,
    game: ElfSettings,
) -> Result<Setup, Flaw> {
    let ram = header.setting("ram", Some(Ram::default()), [asked.ram, game.ram])?;
    Ok(ElfSettings { ram }.setup())
}

impl Recordable for Elf {
    const NAME: &str = "elf";
    const CLOCK: Clock = Clock {
        ticks_in_16_seconds: CYCLES_PER_16_SECONDS,
    };

    fn write_input(input: &Input) -> String {
        let name = |key| match key {
            Key::Hex(digit) => format!("{digit:X}"),
            Key::In => "in".into(),
        };
        match *input {
            Input::Down(key) => format!("down {}", name(key)),
            Input::Up(key) => format!("up {}", name(key)),
        }
    }

    fn read_input(word: &str, rest: &str) -> Option<Result<Input, String>> {
        Some(match word {
            "down" => rest.parse().map(Input::Down),
            "up" => rest.parse().map(Input::Up),
            _ => return None,
        })
    }

    fn delivery(_: &Input) -> Delivery {
        Delivery::OnTime
    }

    fn stop((): ()) -> Option<Stop> {
        None
    }

    /// An 1802 has no prompt.
    fn idle_until(&mut self, _: u64) {}

    fn appearance(&self, _: Option<()>) -> Appearance {
        let face = Face::of(self);
        let panel = [face.digits, face.is_lit.into()];
        // The digits come first, so that they keep their row when the screen goes dark.
        let text = face.text();
        let mut lines = text.lines();
        let digits = lines.next_back().into_iter();
        let screen = lines.filter_map(|line| line.strip_prefix('│')?.strip_suffix('│'));
        Appearance {
            ram: CRC32.checksum(self.ram()),
            screen: CRC32.checksum(&[face.screen.as_flattened(), &panel].concat()),
            rows: digits.chain(screen).map(String::from).collect(),
        }
    }
}
