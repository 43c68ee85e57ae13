use crate::error::Fault;
use crate::options::Particular;
use crate::{ElfRam, Options, elf, zx81};
use recomp81_zx81::{Hz, Need, Ram, Start, Translation};

/// A kind of machine. A binary links only those that its games name.
pub(crate) struct Model {
    /// What `--machine` calls it.
    pub name: &'static str,
    /// The options that mean nothing to it.
    pub lacks: &'static [Particular],
    pub host: fn(Game, &Options) -> Result<(), Fault>,
}

/// A program, and the settings that its options default to.
#[derive(Clone, Copy)]
#[must_use]
pub struct Game<'a> {
    pub(crate) title: &'a str,
    pub(crate) about: Option<&'a str>,
    pub(crate) keys: &'a [(&'a str, &'a str)],
    pub(crate) controls: &'a [(&'a str, &'a str)],
    pub(crate) model: &'static Model,
    pub(crate) program: &'a [u8],
    pub(crate) ram: Option<Ram>,
    pub(crate) low_ram: Option<bool>,
    pub(crate) hz: Option<Hz>,
    pub(crate) needs: &'a [(Need, &'a str)],
    pub(crate) may_need: &'a [(Need, &'a str)],
    pub(crate) start: Option<Start>,
    pub(crate) translation: Option<&'static Translation>,
    pub(crate) elf_ram: Option<ElfRam>,
    pub(crate) elf_translation: Option<&'static recomp81_elf::Translation>,
}

impl<'a> Game<'a> {
    /// A game that interprets `tape`, the contents of a .p file.
    pub const fn new(title: &'a str, tape: &'a [u8]) -> Self {
        Self::on(&zx81::MODEL, title, tape)
    }

    /// A game for the Elf II that interprets `image`, its memory from address 0.
    pub const fn elf(title: &'a str, image: &'a [u8]) -> Self {
        Self::on(&elf::MODEL, title, image)
    }

    const fn on(model: &'static Model, title: &'a str, program: &'a [u8]) -> Self {
        Self {
            title,
            about: None,
            keys: &[],
            controls: &[],
            model,
            program,
            ram: None,
            low_ram: None,
            hz: None,
            needs: &[],
            may_need: &[],
            start: None,
            translation: None,
            elf_ram: None,
            elf_translation: None,
        }
    }

    /// Gives the help a sentence that says what the game is.
    pub const fn about(mut self, about: &'a str) -> Self {
        self.about = Some(about);
        self
    }

    /// Gives the help each key's name and what it does.
    pub const fn keys(mut self, keys: &'a [(&'a str, &'a str)]) -> Self {
        self.keys = keys;
        self
    }

    /// Names the keys that `left`, `right`, `up`, `down` and `fire` press, as in `("fire", "0")`.
    pub const fn controls(mut self, controls: &'a [(&'a str, &'a str)]) -> Self {
        self.controls = controls;
        self
    }

    /// Sets the default of `--ram`.
    pub const fn ram(mut self, ram: Ram) -> Self {
        self.ram = Some(ram);
        self
    }

    /// The same for an Elf II.
    pub const fn elf_ram(mut self, ram: ElfRam) -> Self {
        self.elf_ram = Some(ram);
        self
    }

    /// Says whether a ZX81 has RAM from 8K to 16K, unless the command line does.
    pub const fn low_ram(mut self, is_fitted: bool) -> Self {
        self.low_ram = Some(is_fitted);
        self
    }

    /// Sets the default of `--hz`.
    pub const fn hz(mut self, hz: Hz) -> Self {
        self.hz = Some(hz);
        self
    }

    /// Names hardware that the program needs, each with the evidence. Where no option or setting
    /// decides, it is fitted.
    pub const fn needs(mut self, needs: &'a [(Need, &'a str)]) -> Self {
        self.needs = needs;
        self
    }

    /// The same for hardware that is only ever warned of.
    pub const fn may_need(mut self, needs: &'a [(Need, &'a str)]) -> Self {
        self.may_need = needs;
        self
    }

    /// Runs an Elf II's image as this native code.
    pub const fn elf_translation(
        mut self,
        translation: &'static recomp81_elf::Translation,
    ) -> Self {
        self.elf_translation = Some(translation);
        self
    }

    /// Sets the default of `--start`.
    pub const fn start(mut self, start: Start) -> Self {
        self.start = Some(start);
        self
    }

    /// Runs the tape's lines as this native code.
    pub const fn translation(mut self, translation: &'static Translation) -> Self {
        self.translation = Some(translation);
        self
    }
}
