//! What is known of the program's lines: where they are, and which still match their translation.

mod translated;

use super::variables::Jump;
use super::{Basic, Flow, Outcome, Region, Runner, Stop};
use crate::host::Engine;
use recomp81_basic::cost::Cost;
use recomp81_basic::syntax::{self, Line, Literals, Parsed};
use recomp81_basic::system::{D_FILE, NXTLIN, PROGRAM, RAM};
use recomp81_basic::tape::{LINE_HEADER, Tape};
use recomp81_engine::{ADDRESSES, table};
use recomp81_sinclair::Watcher;
use std::rc::Rc;
use translated::{OtherParts, Regions, Translated, TranslatedLines};

/// Stands for the typed command where a line's address is wanted. No line is so low.
pub(super) const COMMAND_LINE: u16 = 0x2000;
const LINE_NUMBERS: usize = 16384;
const HEADER: u16 = LINE_HEADER as u16;

/// Where a jump to a number lands, and what finding that costs. The address is 0 until it is known.
#[derive(Clone, Copy, Default)]
struct Landing {
    address: u16,
    cost: u32,
}

pub(crate) struct Program {
    translated: TranslatedLines,
    other_parts: OtherParts,
    landings: Box<[Landing; LINE_NUMBERS]>,
    known_landings: Vec<u16>,
    /// The address of each line in memory, and of their end. Empty while they are not indexed.
    addresses: Vec<u16>,
    /// The address of the line that was started last, unless it was run wholly by speculation.
    pub running_line: u16,
    /// The lines that the interpreter has met, by address.
    parsed: Vec<(u16, Rc<Parsed<Line>>)>,
    /// For each address, where in `parsed` to look. The entry there may be for another.
    parsed_index: Box<[u16; ADDRESSES]>,
}

/// What starting a line costs, and what each of its conditions adds if it holds.
pub(crate) fn costs(parsed: &Parsed<Line>) -> (u64, u32) {
    (parsed.cost, parsed.cost_when_true as u32)
}

impl Program {
    pub fn new(tape: &Tape, regions: Option<&[(u16, Region)]>) -> Self {
        Self {
            translated: TranslatedLines::new(tape, regions),
            other_parts: OtherParts::default(),
            landings: table(Landing::default()),
            known_landings: Vec::new(),
            addresses: Vec::new(),
            running_line: 0,
            parsed: Vec::new(),
            parsed_index: table(0),
        }
    }
}

impl Basic {
    /// `regions` has an item for each part of the game.
    pub(crate) fn connect_parts(&mut self, regions: Vec<Option<Regions>>) {
        self.program.other_parts = OtherParts::new(regions, self.host.cassette.part());
    }

    /// Changes to the translation of the part that the cassette is at.
    pub(crate) fn follow_cassette(&mut self) {
        self.forget_lines();
        let (program, cassette) = (&mut self.program, &self.host.cassette);
        let (parts, part) = (cassette.parts(), cassette.part());
        (program.other_parts).exchange(&mut program.translated, parts, part);
        self.host.record_for_part();
    }

    /// Whether NXTLIN points to this line, and it still matches its translation.
    #[inline(always)]
    pub(super) fn is_next_to_run(&self, number: u16) -> bool {
        self.address_of_translated(number) == self.hw.memory.word(NXTLIN)
    }

    #[inline(always)]
    pub(super) fn translated(&self, number: u16) -> &Translated {
        &self.program.translated.by_number[usize::from(number) % LINE_NUMBERS]
    }

    /// Starts that line.
    #[cfg_attr(not(debug_assertions), inline)]
    pub(super) fn start_translated(&mut self, number: u16) -> Flow {
        let line = self.translated(number);
        let (address, next, costs) = (line.address, line.next, (line.cost, line.cost_when_true));
        self.program.running_line = address;
        self.start_line(number, next, costs)
    }

    /// The translated code for the next line, if it has any that is still valid, and that line's number.
    #[inline(always)]
    pub(super) fn next_region(&self) -> Option<(Region, u16)> {
        let address = self.hw.memory.word(NXTLIN);
        let number = u16::from_be_bytes(self.hw.memory.array(address));
        let line = self.translated(number);
        let region = line.region?;
        (line.address == address && address != 0).then_some((region, number))
    }

    /// Runs translated code from the next line, and says whether that started any.
    #[inline]
    pub(crate) fn run_translated(&mut self) -> Outcome<bool> {
        let Some((region, first)) = self.next_region() else {
            return Ok(false);
        };
        let started = self.host.lines.started();
        self.attribute_time(Engine::TranslatedBasic);
        let flow = region(Runner::new(self, first));
        self.write_back();
        match flow {
            Ok(()) | Err(Stop::Unwind) => Ok(self.host.lines.started() != started),
            Err(stop) => Err(stop),
        }
    }

    #[inline(always)]
    pub(crate) fn address_of_translated(&self, number: u16) -> u16 {
        self.translated(number).address
    }

    /// Leaves a line to the interpreter from now on. No translated code may be running.
    pub(crate) fn untranslate(&mut self, number: u16) {
        if self.program.translated.originals.remove(&number).is_some() {
            self.program.translated.by_number[usize::from(number)].address = 0;
        }
    }

    /// The same for the line at which a jump to `number` lands.
    pub(crate) fn untranslate_landing(&mut self, number: u16) {
        let passed = self.lines_before(number);
        if let Some(landing) = self.line_number_at(self.program.addresses[passed]) {
            self.untranslate(landing);
        }
    }

    /// Starts the next line, which has this number, and does no more of it.
    pub(crate) fn skip_line(&mut self, number: u16) -> Flow {
        let address = self.hw.memory.word(NXTLIN);
        self.host
            .observer
            .line(&self.hw.memory, number, address + HEADER);
        let next = self.line_after(address);
        self.start_line(number, next, (Cost::Line.weight(), 0))
    }

    pub(crate) fn next_line_number(&self) -> Option<u16> {
        self.line_number_at(self.hw.memory.word(NXTLIN))
    }

    /// The number of the line at `address`, unless what is there ends the program.
    #[inline]
    pub(crate) fn line_number_at(&self, address: u16) -> Option<u16> {
        let number = u16::from_be_bytes(self.hw.memory.array(address));
        let is_in_ram = (RAM..self.hw.memory.top() - HEADER).contains(&address);
        (is_in_ram && usize::from(number) < LINE_NUMBERS).then_some(number)
    }

    /// Where the length of the line at `address` says that the next begins. It never goes back.
    #[inline]
    pub(crate) fn line_after(&self, address: u16) -> u16 {
        (address + HEADER).saturating_add(self.hw.memory.word(address + 2))
    }

    /// The address of the first line numbered at least `number`, or of the end of the program.
    #[cold]
    pub(crate) fn find_line(&mut self, number: u16) -> u16 {
        self.known_line(number).unwrap_or_else(|| {
            let landing = self.search_for_line(number);
            self.hw.clock.spend(u64::from(landing.cost));
            landing.address
        })
    }

    /// The same if it has been found before.
    #[inline(always)]
    pub(crate) fn known_line(&mut self, number: u16) -> Option<u16> {
        let jump = self.known_landing(number)?;
        self.hw.clock.spend(jump.cost);
        Some(jump.address)
    }

    /// The same, with its cost not yet paid.
    #[inline(always)]
    pub(super) fn known_landing(&self, number: u16) -> Option<Jump> {
        let landing = self.program.landings.get(usize::from(number))?;
        let (address, cost) = (landing.address, landing.cost.into());
        (address != 0).then_some(Jump { address, cost })
    }

    /// How many lines a search for `number` passes.
    fn lines_before(&mut self, number: u16) -> usize {
        self.index_lines();
        let addresses = &self.program.addresses;
        let is_earlier = |&&at: &&u16| self.line_number_at(at).is_some_and(|found| found < number);
        let lines = addresses[..addresses.len() - 1].iter();
        lines.take_while(is_earlier).count()
    }

    fn search_for_line(&mut self, number: u16) -> Landing {
        let passed = self.lines_before(number);
        let cost = (Cost::LinePassed.weight() * passed as u64) as u32;
        let landing = Landing {
            address: self.program.addresses[passed],
            cost,
        };
        if let Some(known) = self.program.landings.get_mut(usize::from(number)) {
            *known = landing;
            self.program.known_landings.push(number);
        }
        landing
    }

    #[inline]
    pub(crate) fn has_indexed_lines(&self) -> bool {
        !self.program.addresses.is_empty()
    }

    /// The lines have moved, or one's number or length has changed. They are not found again until
    /// they are wanted, since machine code may use the program's memory for anything meanwhile.
    pub(crate) fn forget_lines(&mut self) {
        self.program.parsed.clear();
        if !self.has_indexed_lines() {
            return;
        }
        let program = &mut self.program;
        for number in program.known_landings.drain(..) {
            program.landings[usize::from(number)].address = 0;
        }
        for &number in program.translated.originals.keys() {
            program.translated.by_number[usize::from(number)].address = 0;
        }
        program.addresses.clear();
        self.variables.forget_back_edges();
        self.hw.memory.unwatch_all(Watcher::Firmware);
    }

    /// Finds every line, unless that has been done.
    pub(crate) fn index_lines(&mut self) {
        if self.has_indexed_lines() {
            return;
        }
        let mut address = PROGRAM;
        while self.line_number_at(address).is_some() {
            self.program.addresses.push(address);
            self.hw
                .memory
                .watch(address, LINE_HEADER, Watcher::Firmware);
            self.compare_with_original(address);
            address = self.line_after(address);
        }
        self.program.addresses.push(address);
        self.hw.memory.watch(address, 1, Watcher::Firmware);
    }

    /// Lets translated code run the line at `address` if, and only if, it is what was translated.
    fn compare_with_original(&mut self, address: u16) {
        let Some(number) = self.line_number_at(address) else {
            return;
        };
        let Some(original) = self.program.translated.originals.get(&number) else {
            return;
        };
        let (text, next) = (address + HEADER, self.line_after(address));
        self.hw
            .memory
            .watch(text, original.len(), Watcher::Firmware);
        let is_same = self.hw.memory.between(text, next).starts_with(original);
        let line = &mut self.program.translated.by_number[usize::from(number)];
        // Of two lines with one number, the first that matches has the translation.
        if line.address == 0 || line.address == address {
            (line.address, line.next) = (if is_same { address } else { 0 }, next);
        }
    }

    pub(crate) fn notice_change_to_lines(&mut self, address: u16) {
        let program = &mut self.program;
        program.parsed.retain(|(start, parsed)| {
            usize::from(address.wrapping_sub(*start)) >= LINE_HEADER + parsed.extent
        });
        let earlier = program.addresses.partition_point(|&start| start <= address);
        match program.addresses[..earlier].last() {
            Some(&start) if address - start < HEADER => self.forget_lines(),
            Some(&start) => self.compare_with_original(start),
            None => {}
        }
    }

    /// The codes from the start of a line's text to the end of the memory.
    pub(super) fn text_of_line(&self, address: u16) -> &[u8] {
        match address {
            COMMAND_LINE => self.command(),
            _ => (self.hw.memory).between(address.saturating_add(HEADER), self.hw.memory.top()),
        }
    }

    /// The tree of the line at `address`, as it stands now.
    pub(crate) fn parsed_line(&mut self, address: u16) -> Rc<Parsed<Line>> {
        let program = &mut self.program;
        let index = &mut program.parsed_index[usize::from(address)];
        let is_wanted = |(start, _): &(u16, _)| *start == address;
        if !program
            .parsed
            .get(usize::from(*index))
            .is_some_and(is_wanted)
        {
            *index = program
                .parsed
                .iter()
                .position(is_wanted)
                .unwrap_or(program.parsed.len()) as u16;
        }
        if let Some((_, parsed)) = program.parsed.get(usize::from(*index)) {
            return Rc::clone(parsed);
        }
        let parsed = Rc::new(syntax::line(self.text_of_line(address), Literals::Stored));
        // Above the program, memory changes without notice.
        let length = LINE_HEADER + parsed.extent;
        if address >= PROGRAM && usize::from(address) + length <= self.hw.memory.word(D_FILE).into()
        {
            self.hw.memory.watch(address, length, Watcher::Firmware);
            self.program.parsed.push((address, Rc::clone(&parsed)));
        }
        parsed
    }
}
