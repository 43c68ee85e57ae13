//! The ZX81's settings.

use crate::declare::settings;
use crate::value::{Choice, Setting, Value};
use recomp81_basic::tape::Tape;
use recomp81_zx81::{Board, Boards, Hz, Need, Ram, Setup, Start};
use serde::de::{Deserialize, Deserializer, Error};

settings! {
    /// What is asked of a ZX81.
    pub struct Zx81Settings {
        /// The RAM that is fitted from 16K up.
        "ram" => ram: Ram,
        /// Whether there is RAM from 8K to 16K.
        "low-ram" => low_ram: bool,
        /// The frames in a second.
        "hz" => hz: Hz,
        /// The add-ons that are fitted.
        "boards" => boards: Boards,
        /// The command that is typed after loading.
        "start" => start: Start,
    }
}

impl Choice for Ram {}
impl Choice for Hz {}
impl Choice for Start {}

#[derive(serde::Deserialize)]
#[serde(untagged, expecting = "expected a list of boards' names")]
enum Names {
    One(String),
    List(Vec<String>),
}

impl Setting for Boards {
    fn read<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let names = match Names::deserialize(deserializer)? {
            Names::List(names) if names.is_empty() => return Ok(Self::NONE),
            Names::List(names) => names.join(","),
            Names::One(name) => name,
        };
        names.parse().map_err(D::Error::custom)
    }

    fn describe(self, name: &'static str) -> Value {
        Value::Set {
            name,
            member: "Board",
            variants: Vec::from_iter(self.iter().map(|board| format!("{board:?}"))),
        }
    }
}

impl Zx81Settings {
    /// The machine for `tape`, fitted for those of `needs` that no setting decides.
    pub fn setup(self, tape: &Tape, needs: impl IntoIterator<Item = Need>) -> Setup {
        let mut setup = Setup {
            ram: self.ram.unwrap_or(recomp81_zx81::ram_to_load(tape)),
            low_ram: self.low_ram.unwrap_or_default(),
            hz: self.hz.unwrap_or_default(),
            boards: self.boards.unwrap_or_default(),
            start: self.start,
            ..Setup::default()
        };
        for need in needs.into_iter().filter(|&need| self.leaves_open(need)) {
            setup.fit(need);
        }
        // It brings RAM for the code that it lets run.
        if setup.boards.has(Board::M1Not) && self.ram.is_none() {
            setup.fit(Need::Ram(Ram::K32));
        }
        setup
    }

    /// A need is only inferred, so it counts for nothing against a setting for the same hardware.
    pub fn leaves_open(self, need: Need) -> bool {
        match need {
            Need::Ram(_) => self.ram.is_none(),
            Need::LowRam => self.low_ram.is_none(),
            // One is of no use without RAM above 32K, and the other would lie over it.
            Need::Board(Board::M1Not) if self.ram.is_some_and(|ram| ram <= Ram::K16) => false,
            Need::Board(Board::QuicksilvaCharacters) if self.ram > Some(Ram::K16) => false,
            Need::Board(_) => self.boards.is_none(),
            Need::Unsupported(_) => true,
        }
    }
}
