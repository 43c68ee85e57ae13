//! The ZX81's settings.

use crate::declare::settings;
use crate::value::Choice;
use recomp81_basic::tape::Tape;
use recomp81_zx81::{Hz, Need, Ram, Setup, Start};

settings! {
    /// What is asked of a ZX81.
    pub struct Zx81Settings {
        /// The RAM that is fitted from 16K up.
        "ram" => ram: Ram,
        /// Whether there is RAM from 8K to 16K.
        "low-ram" => low_ram: bool,
        /// The frames in a second.
        "hz" => hz: Hz,
        /// The command that is typed after loading.
        "start" => start: Start,
    }
}

impl Choice for Ram {}
impl Choice for Hz {}
impl Choice for Start {}

impl Zx81Settings {
    /// The machine for `tape`, fitted for those of `needs` that no setting decides.
    pub fn setup(self, tape: &Tape, needs: impl IntoIterator<Item = Need>) -> Setup {
        let mut setup = Setup {
            ram: self.ram.unwrap_or(recomp81_zx81::ram_to_load(tape)),
            low_ram: self.low_ram.unwrap_or_default(),
            hz: self.hz.unwrap_or_default(),
            start: self.start,
            ..Setup::default()
        };
        for need in needs.into_iter().filter(|&need| self.leaves_open(need)) {
            setup.fit(need);
        }
        setup
    }

    /// A need is only inferred, so it counts for nothing against a setting for the same hardware.
    pub fn leaves_open(self, need: Need) -> bool {
        match need {
            Need::Ram(_) => self.ram.is_none(),
            Need::LowRam => self.low_ram.is_none(),
            Need::Board(_) => true,
        }
    }
}
