//! What generated code says of a game.

use crate::input::GameControl;
use recomp81_engine::{Label, Labels};
use recomp81_settings::{ElfSettings, Span, Speed, Zx81Settings};
use recomp81_zx81::{Need, Part, Translation};

/// A host's way to start a game on each machine. A game holds only its own machine's, so that a
/// binary links no other.
pub trait Launcher: Copy {
    const ZX81: Self;
    const ELF: Self;
}

/// For a host that loads a run itself.
impl Launcher for () {
    const ZX81: Self = ();
    const ELF: Self = ();
}

/// A program, and the settings that its options default to.
#[derive(Clone, Copy)]
#[must_use]
pub struct Game<'a, L> {
    launcher: L,
    pub(crate) title: &'a str,
    pub(crate) about: Option<&'a str>,
    pub(crate) keys: &'a [(&'a str, &'a str)],
    pub(crate) controls: &'a [(&'a str, &'a str)],
    pub(crate) program: &'a [u8],
    pub(crate) parts: &'a [Part<'a>],
    pub(crate) labels: &'a [Label<'a>],
    pub(crate) pokes: &'a [(i32, u8)],
    pub(crate) pace: &'a [(Span, Speed)],
    pub(crate) rom_data: &'a [u8],
    pub(crate) settings: Zx81Settings,
    pub(crate) needs: &'a [(Need, &'a str)],
    pub(crate) may_need: &'a [(Need, &'a str)],
    pub(crate) translation: Option<&'static Translation>,
    pub(crate) hooks: Option<recomp81_zx81::Install>,
    pub(crate) elf_settings: ElfSettings,
    pub(crate) elf_translation: Option<&'static recomp81_elf::Translation>,
    pub(crate) elf_hooks: Option<recomp81_elf::Install>,
}

impl<'a, L: Launcher> Game<'a, L> {
    /// A game that interprets `tape`, the contents of a .p file.
    pub const fn new(title: &'a str, tape: &'a [u8]) -> Self {
        Self::on(L::ZX81, title, tape)
    }

    /// A game for the Elf II that interprets `image`, its memory from address 0.
    pub const fn elf(title: &'a str, image: &'a [u8]) -> Self {
        Self::on(L::ELF, title, image)
    }

    const fn on(launcher: L, title: &'a str, program: &'a [u8]) -> Self {
        Self {
            launcher,
            title,
            about: None,
            keys: &[],
            controls: &[],
            program,
            parts: &[],
            labels: &[],
            pokes: &[],
            pace: &[],
            rom_data: &[],
            settings: Zx81Settings::NONE,
            needs: &[],
            may_need: &[],
            translation: None,
            hooks: None,
            elf_settings: ElfSettings::NONE,
            elf_translation: None,
            elf_hooks: None,
        }
    }

    pub const fn launcher(&self) -> L {
        self.launcher
    }

    pub const fn title(&self) -> &'a str {
        self.title
    }

    /// What [`about`](Self::about) was given.
    pub const fn description(&self) -> Option<&'a str> {
        self.about
    }

    /// The tape or the image.
    pub const fn program(&self) -> &'a [u8] {
        self.program
    }

    /// Its labels, and a ZX81's system variables.
    pub fn zx81_labels(&self) -> Labels {
        recomp81_zx81::labels(self.labels)
    }

    /// An Elf II has no names of its own.
    pub fn elf_labels(&self) -> Labels {
        Labels::new(self.labels, &[])
    }

    /// Each control that the game uses, with the name of the machine's key that it presses.
    pub fn bindings(&self) -> impl Iterator<Item = (GameControl, &'a str)> + use<'a, L> {
        GameControl::bindings(self.controls)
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

    /// Gives LOAD the programs on a ZX81 game's cassette, in their order.
    pub const fn parts(mut self, parts: &'a [Part<'a>]) -> Self {
        self.parts = parts;
        self
    }

    /// Names addresses, for tracing, watching and poking.
    pub const fn labels(mut self, labels: &'a [Label<'a>]) -> Self {
        self.labels = labels;
        self
    }

    /// Gives each address that is to be poked at every start, and its byte.
    pub const fn pokes(mut self, pokes: &'a [(i32, u8)]) -> Self {
        self.pokes = pokes;
        self
    }

    /// Says how fast each span of a ZX81's program is played.
    pub const fn pace(mut self, pace: &'a [(Span, Speed)]) -> Self {
        self.pace = pace;
        self
    }

    /// Builds in a ZX81's ROM, unless `image` is empty.
    pub const fn rom_data(mut self, image: &'a [u8]) -> Self {
        self.rom_data = image;
        self
    }

    /// Says how a ZX81 is set up, where the user does not.
    pub const fn settings(mut self, settings: Zx81Settings) -> Self {
        self.settings = settings;
        self
    }

    /// The same for an Elf II.
    pub const fn elf_settings(mut self, settings: ElfSettings) -> Self {
        self.elf_settings = settings;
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

    /// Gives a ZX81 the hooks that `install` adds.
    pub const fn hooks(mut self, install: recomp81_zx81::Install) -> Self {
        self.hooks = Some(install);
        self
    }

    /// The same for an Elf II.
    pub const fn elf_hooks(mut self, install: recomp81_elf::Install) -> Self {
        self.elf_hooks = Some(install);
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

    /// Runs the tape's lines as this native code.
    pub const fn translation(mut self, translation: &'static Translation) -> Self {
        self.translation = Some(translation);
        self
    }
}
