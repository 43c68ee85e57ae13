//! The machine as a host sees it.

use crate::addresses::FONT;
use crate::hooks::Install;
use crate::host::{Deck, HostSide, Step, Survey, Usage, VariablePart};
use crate::input::Input;
use crate::native::{Native, TranslatedParts, Translation};
use crate::real_rom::RealRom;
use crate::rom_data::RomData;
use crate::setup::{LoadError, Setup};
use crate::snapshot::{self, RestoreError, Snapshot};
use crate::status::{Position, Status};
use crate::variables::{self, VariableName};
use crate::{screen, stand_in};
use recomp81_basic::number::Number;
use recomp81_basic::syntax::SyntaxError;
use recomp81_basic::tape::Tape;
use recomp81_engine::hooks::Kept;
use recomp81_engine::{Audible, Hints, Machine, Tracer};
use recomp81_sinclair::{Boards, Frame, Hardware, LOW_RAM, MissingRomRead, Screen, System};

/// A ZX81 with a program loaded.
pub struct Zx81(Firmware);

/// Each owns the hardware, and what the host has connected to it.
enum Firmware {
    Native(Box<Native>),
    Rom(Box<RealRom>),
}

/// A web page has no `--rom`, so this keeps that firmware out of its download.
const CAN_RUN_ROM: bool = !cfg!(target_family = "wasm");

/// Calls a method that both firmwares have.
macro_rules! either {
    ($firmware:expr, $method:ident($($argument:expr),*)) => {
        match $firmware {
            Firmware::Native(firmware) => firmware.$method($($argument),*),
            Firmware::Rom(firmware) if CAN_RUN_ROM => firmware.$method($($argument),*),
            Firmware::Rom(_) => unreachable!("none is made"),
        }
    };
}

impl Zx81 {
    /// A machine that is about to run the first line. `translation` must be that of `tape`.
    pub fn load(
        tape: &Tape,
        setup: Setup,
        translation: Option<&'static Translation>,
    ) -> Result<Box<Self>, LoadError> {
        setup.check_room_for(tape)?;
        Ok(Box::new(Self(match &setup.rom {
            Some(rom) if CAN_RUN_ROM => Firmware::Rom(RealRom::boot(rom, tape, &setup)?),
            Some(_) => return Err(LoadError::ForeignRom),
            None => Firmware::Native(Native::load(tape, &setup, translation)),
        })))
    }

    /// The same for a run that the host follows. It is interpreted, so translated code pays nothing.
    pub fn load_observed(
        tape: &Tape,
        setup: Setup,
        tracer: Tracer<Step>,
    ) -> Result<Box<Self>, LoadError> {
        let mut zx = Self::load(tape, setup, None)?;
        let (hw, host) = zx.parts_mut();
        host.observer.start(tracer, &mut hw.memory);
        Ok(zx)
    }

    /// Adds hooks that were written for `tape`, before the first line. A user's ROM runs none.
    pub fn install(&mut self, install: Install, tape: &Tape) {
        if let Firmware::Native(native) = &mut self.0 {
            native.install(install, tape);
        }
    }

    /// Has the tracer of [`load_observed`](Self::load_observed) hear of changes to a variable too.
    pub fn watch_variable(&mut self, part: VariablePart) {
        let (hw, host) = self.parts_mut();
        host.observer.watch_variable(part, &hw.memory);
    }

    /// Writes a byte as POKE does, but in no time. The caches and translated code hear of it.
    pub fn poke(&mut self, address: u16, value: u8) {
        match &mut self.0 {
            Firmware::Native(native) => native.basic_mut().write(address, value),
            Firmware::Rom(rom) => _ = rom.write_watched(address, value),
        }
    }

    /// Tells the tracer what the last line has done, if the run has stopped between two.
    fn tell_of_stop(&mut self, status: Status) {
        let is_native = matches!(self.0, Firmware::Native(_));
        let is_between_lines = status != Status::Running || is_native && !self.is_in_machine_code();
        let (hw, host) = self.parts_mut();
        if is_between_lines {
            host.observer.between_lines(&hw.memory);
        }
        if let Status::Report(_) = status {
            host.observer.at_report();
        }
    }

    fn hardware(&self) -> &Hardware {
        either!(&self.0, parts()).0
    }

    fn host(&self) -> &HostSide {
        either!(&self.0, parts()).1
    }

    fn parts_mut(&mut self) -> (&mut Hardware, &mut HostSide) {
        either!(&mut self.0, parts_mut())
    }

    pub fn connect_deck(&mut self, deck: impl Deck + 'static) {
        self.parts_mut().1.cassette.connect(Box::new(deck));
    }

    /// Gives LOAD the game's other programs, before the first line.
    pub fn connect_parts(&mut self, parts: &TranslatedParts) {
        self.parts_mut().1.cassette.insert(parts.tapes().clone());
        if let Firmware::Native(native) = &mut self.0 {
            native.translate_parts(parts);
        }
    }

    /// The index of the part that was loaded last.
    pub fn part(&self) -> usize {
        self.host().cassette.part()
    }

    /// For a trial run: has a fresh machine start `part`, as if an `earlier` one with the same
    /// hardware had loaded it. False if it does not fit, or the firmware is a user's.
    pub fn skip_to_part(&mut self, part: usize, earlier: &Self) -> bool {
        match &mut self.0 {
            Firmware::Native(native) => native.skip_to_part(part, &earlier.hardware().memory),
            Firmware::Rom(_) => false,
        }
    }

    /// Lets time pass at an INPUT or a report.
    pub fn idle_until(&mut self, time: u64) {
        if time > self.now() {
            either!(&mut self.0, idle_until(time));
        }
    }

    /// The character in each cell of the display file.
    pub fn screen(&self) -> Screen {
        screen::read(&self.hardware().memory)
    }

    /// The last frame that the ULA drew if it is running, and else `screen` in the machine's characters.
    pub fn render(&self, screen: &Screen) -> Frame {
        let (hw, page) = (self.hardware(), self.character_page());
        let is_redrawn = self.keeps_own_font() && page & !0x100 == FONT && !self.has_own_display();
        hw.render_raster()
            .filter(|_| !is_redrawn)
            .unwrap_or_else(|| {
                let addresses = screen::addresses(&hw.memory);
                hw.render_characters(screen, &addresses, |code| self.glyph_in(page, code))
            })
    }

    /// A picture that has only its border.
    pub fn render_blank(&self) -> Frame {
        self.hardware().render_blank()
    }

    fn keeps_own_font(&self) -> bool {
        self.host().rom_data.as_ref().is_some_and(RomData::is_spare) && !self.has_used_rom_data()
    }

    /// A character's rows of dots in the usual font, whatever the program has pointed I at.
    pub fn glyph(&self, code: u8) -> [u8; 8] {
        self.glyph_in(FONT, code)
    }

    fn glyph_in(&self, page: u16, code: u8) -> [u8; 8] {
        let is_in_font = self.hardware().pattern_in(page, code) & !0x1FF == FONT;
        match is_in_font && self.keeps_own_font() {
            true => stand_in::glyph(code),
            false => self.hardware().glyph_in(page, code),
        }
    }

    /// What is fitted. A state brings its own.
    pub fn boards(&self) -> Boards {
        self.hardware().boards()
    }

    /// Whether there is a picture. In FAST mode there is none while the program works.
    pub fn is_displaying(&self) -> bool {
        match &self.0 {
            Firmware::Native(native) => native.is_displaying(),
            Firmware::Rom(_) => true,
        }
    }

    /// Whether the picture may be something other than the display file's characters.
    pub fn has_own_display(&self) -> bool {
        either!(&self.0, has_own_display())
    }

    /// The address that I points to.
    pub fn character_page(&self) -> u16 {
        self.hardware().character_page()
    }

    pub fn missing_rom_read(&self) -> Option<MissingRomRead> {
        let read = self.hardware().missing_rom_read(FONT);
        read.filter(|_| self.host().rom_data.is_none())
    }

    /// Whether the picture is now made of bytes that the ROM's stand-in lacks.
    pub fn lacks_picture(&self) -> bool {
        let page = self.hardware().memory.fold(self.character_page());
        let uses_page = self.has_own_display() || stand_in::lacks(page);
        uses_page && matches!(self.missing_rom_read(), Some(MissingRomRead::Patterns(_)))
    }

    /// Where the usual display takes its characters from, if that is low RAM which is not fitted.
    pub fn missing_character_ram(&self) -> Option<u16> {
        let is_missing = self.low_ram().is_none() && !self.has_own_display();
        Some(self.character_page()).filter(|page| is_missing && LOW_RAM.contains(page))
    }

    /// Whether the run would have gone otherwise without its [`RomData`].
    pub fn has_used_rom_data(&self) -> bool {
        self.host().rom_data.is_some() && self.hardware().missing_rom_read(FONT).is_some()
    }

    /// Whether the program has looked at the keyboard since the keys last changed.
    pub fn key_was_read(&self) -> bool {
        self.hardware().keyboard.was_seen()
    }

    /// A count that changes whenever the program looks at the keyboard.
    pub fn keyboard_reads(&self) -> u32 {
        self.hardware().keyboard.reads()
    }

    /// None in a PAUSE, at a prompt, and under a user's ROM.
    pub fn position(&self) -> Option<Position> {
        match &self.0 {
            Firmware::Native(native) => native.position(),
            Firmware::Rom(_) => None,
        }
    }

    pub fn is_in_machine_code(&self) -> bool {
        either!(&self.0, is_in_machine_code())
    }

    pub fn ram(&self) -> &[u8] {
        self.hardware().memory.main_ram()
    }

    /// The RAM from 8K to 16K, if that is fitted.
    pub fn low_ram(&self) -> Option<&[u8]> {
        self.hardware().memory.low_ram()
    }

    /// The RAM that only boards bring.
    pub fn board_ram(&self) -> Vec<u8> {
        self.hardware().memory.board_ram()
    }

    /// The value of a numeric variable, whose name is in capitals.
    pub fn variable(&self, name: &str) -> Option<Number> {
        let name = VariableName::Number(name.replace(' ', ""));
        let stored = variables::find(&self.hardware().memory, &name)?;
        Some(Number::from_bytes(*stored.bytes.first_chunk()?))
    }

    /// The rows that have gone to the printer, if the setup keeps them.
    pub fn printed(&self) -> &[Vec<u8>] {
        self.host().paper.rows()
    }

    /// The row that LPRINT has begun, and that has yet to go to the printer.
    pub fn unfinished_row(&self) -> Option<&[u8]> {
        screen::unfinished_row(&self.hardware().memory)
    }

    pub fn lines_started(&self) -> u64 {
        self.host().lines.started()
    }

    /// It counts afresh after a restore.
    pub fn usage(&self) -> Usage {
        self.host().accounts.usage(self.now())
    }

    pub fn start_survey(&mut self) {
        let (hw, host) = self.parts_mut();
        host.survey.start(&mut hw.memory);
    }

    pub fn take_survey(&mut self) -> Survey {
        self.parts_mut().1.survey.take()
    }
}

impl Audible for Zx81 {
    fn listen(&mut self) {
        self.parts_mut().0.listen();
    }

    fn take_sound(&mut self, hear: impl FnMut(u64, i16)) {
        self.parts_mut().0.take_sound(hear);
    }

    fn is_sounding(&self) -> bool {
        self.hardware().is_sounding()
    }
}

impl Machine for Zx81 {
    type Input = Input;
    type Refusal = SyntaxError;
    type Status = Status;
    type Snapshot = Snapshot;
    type RestoreError = RestoreError;
    type Step = Step;

    /// The T-states since the first line started.
    fn now(&self) -> u64 {
        self.hardware().clock.now()
    }

    fn run_until(&mut self, time: u64) -> Status {
        let status = either!(&mut self.0, run_until(time));
        self.tell_of_stop(status);
        status
    }

    fn send(&mut self, time: u64, input: Input) -> Result<(), SyntaxError> {
        match input {
            Input::Keys(keys) => {
                let from = time.max(self.now());
                self.parts_mut().0.keyboard.hold(from, keys);
            }
            Input::Inkeys(entries) => {
                self.parts_mut().1.inkey_script = entries.into_iter().collect()
            }
            Input::Line(codes) => {
                self.idle_until(time);
                either!(&mut self.0, type_line(&codes))?;
            }
            Input::Break => {
                self.idle_until(time);
                either!(&mut self.0, stop_input());
            }
        }
        Ok(())
    }

    fn snapshot(&self) -> Snapshot {
        match &self.0 {
            Firmware::Native(native) => snapshot::of_native(native),
            Firmware::Rom(rom) => snapshot::of_rom(rom),
        }
    }

    /// The keys are then as they were at that moment, until the host says otherwise.
    fn restore(&mut self, snapshot: &Snapshot) -> Result<(), RestoreError> {
        match &mut self.0 {
            Firmware::Native(native) => snapshot.restore_native(native),
            Firmware::Rom(rom) => snapshot.restore_rom(rom),
        }?;
        let (hw, host) = self.parts_mut();
        host.observer.look_afresh(&hw.memory);
        Ok(())
    }

    fn kept(&self) -> Kept {
        match &self.0 {
            Firmware::Native(native) => native.processor().kept(),
            Firmware::Rom(_) => Kept::default(),
        }
    }

    fn recall(&mut self, kept: Kept) {
        if let Firmware::Native(native) = &mut self.0 {
            native.recall(kept);
        }
    }

    fn hints(&self) -> Hints {
        self.host().hints()
    }
}
