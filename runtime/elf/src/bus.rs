//! The Elf II as its processor and the dispatcher see it.

use crate::machine::Elf;
use crate::pixie::{BURST, Pixie};
use recomp81_cdp1802::{Bus, Cpu, Decoded, Operation, Registers, decode};
use recomp81_engine::{CodeMap, Control, Dispatch, Exit, Flow, Routine, Shape};

const DISPLAY_PORT: u8 = 1;
const PANEL_PORT: u8 = 4;

impl Elf {
    /// Sends the display a row, and gives the time afterwards.
    pub(crate) fn burst(&mut self, clock: u64) -> u64 {
        let bytes = std::array::from_fn(|_| {
            let address = self.cpu.dma();
            self.read(address)
        });
        self.pixie.draw(bytes);
        clock + BURST as u64
    }

    pub(crate) fn is_interrupted(&self, clock: u64) -> bool {
        self.cpu.ie && self.pixie.is_interrupting(clock)
    }

    pub(crate) fn schedule(&mut self, clock: u64) {
        self.next_event = self
            .pixie
            .next_event(clock)
            .map_or(self.until, |event| event.min(self.until));
    }

    /// DMA and IDL count for whichever engine ran last.
    #[inline(always)]
    fn put_time_down_to(&mut self, interpreter: bool) {
        if self.interpreting_since.is_some() != interpreter {
            self.interpreted = self.interpreted();
            self.interpreting_since = interpreter.then_some(self.clock);
        }
    }

    fn switch_display(&mut self, is_on: bool, clock: u64) {
        self.pixie.switch(is_on, clock);
        self.next_event = clock;
    }

    #[cold]
    fn write_to_code(&mut self, address: usize, value: u8) -> bool {
        self.observe_write(address, value);
        let is_change = std::mem::replace(&mut self.memory[address], value) != value;
        if is_change {
            self.code.check(address..address + 1, &self.memory);
        }
        is_change
    }

    /// Interprets one instruction, for those who want to hear of each.
    fn step_observed(&mut self) -> Flow {
        if self.clock >= self.next_event {
            self.clock = self.catch_up(self.clock, self.cpu.p).ok_or(Exit::Due)?;
        }
        if let Some(mut recorder) = self.recorder.take() {
            recorder.visit(self.place(), |address| self.shape_at(address));
            self.recorder = Some(recorder);
        }
        self.observe_instruction();
        Cpu::in_locals(self, |cpu| cpu.step())
    }

    pub(crate) fn instruction_at(&self, address: u16) -> Decoded {
        let bytes = [0, 1, 2].map(|offset| self.read(address.wrapping_add(offset)));
        decode(address, bytes)
    }

    /// The instruction at `address`. Nothing is known to follow an IDL, which is also empty memory.
    fn shape_at(&self, address: u16) -> Option<Shape> {
        let instruction = self.instruction_at(address);
        let goes_on = matches!(
            instruction.operation.control(),
            Control::Next | Control::Branch
        ) && instruction.operation != Operation::Idl;
        let successors = instruction
            .target()
            .into_iter()
            .chain(goes_on.then(|| instruction.next()));
        let successors = successors.map(|address| self.fold(address)).collect();
        let bytes = instruction.bytes().to_vec();
        let is_whole = usize::from(address) + bytes.len() <= self.ram().len();
        is_whole.then_some(Shape {
            operands: 1..bytes.len(),
            bytes,
            successors,
        })
    }
}

impl Dispatch for Elf {
    #[inline(always)]
    fn code(&self) -> &CodeMap<Routine<Self>> {
        &self.code
    }

    #[inline(always)]
    fn place(&self) -> u16 {
        self.fold(self.cpu.pc())
    }

    #[inline(always)]
    fn before_translated(&mut self) {
        self.put_time_down_to(false);
        if let Some(recorder) = &mut self.recorder {
            recorder.lose_track();
        }
    }

    fn fall_back(&mut self) -> Flow {
        self.put_time_down_to(true);
        if self.recorder.is_some() || self.observer.is_some() {
            self.step_observed()
        } else {
            Cpu::in_locals(self, |cpu| cpu.interpret())
        }
    }
}

impl Bus for Elf {
    #[inline(always)]
    fn registers(&mut self) -> &mut Registers {
        &mut self.cpu
    }

    #[inline(always)]
    fn clock(&mut self) -> &mut u64 {
        &mut self.clock
    }

    #[inline(always)]
    fn next_event(&self) -> u64 {
        self.next_event
    }

    /// DMA moves R0, so it can be done in passing unless R0 is the program counter.
    #[cold]
    fn catch_up(&mut self, clock: u64, p: u8) -> Option<u64> {
        let wants_burst = self.pixie.wants_burst(clock);
        let after = clock + BURST as u64 * u64::from(wants_burst);
        if after >= self.until || wants_burst && p == 0 || self.is_interrupted(clock) {
            return None;
        }
        if wants_burst {
            self.burst(clock);
        }
        self.schedule(after);
        Some(after)
    }

    #[inline(always)]
    fn read(&self, address: u16) -> u8 {
        self.memory[usize::from(self.fold(address))]
    }

    #[inline(always)]
    fn write(&mut self, address: u16, value: u8) -> bool {
        let address = usize::from(self.fold(address));
        if self.guarded[address] {
            return self.write_to_code(address, value);
        }
        self.memory[address] = value;
        false
    }

    #[inline]
    fn input(&mut self, port: u8, clock: u64) -> u8 {
        if port == DISPLAY_PORT {
            self.switch_display(true, clock);
        }
        if port == PANEL_PORT { self.latch } else { 0 }
    }

    #[inline]
    fn output(&mut self, port: u8, value: u8, clock: u64) {
        match port {
            DISPLAY_PORT => self.switch_display(false, clock),
            PANEL_PORT => self.digits = value,
            _ => {}
        }
    }

    #[inline]
    fn flag(&mut self, number: u8, clock: u64) -> bool {
        match number {
            1 => Pixie::is_warning(clock),
            4 => self.is_in_down,
            _ => false,
        }
    }

    #[inline]
    fn toggle_q(&mut self, clock: u64) {
        if let Some(changes) = &mut self.q_changes {
            changes.push(clock);
        }
    }

    #[inline(always)]
    fn fold(&self, address: u16) -> u16 {
        address & self.mask
    }

    #[inline(always)]
    fn is_valid(&self, layer: u8, address: u16) -> bool {
        self.code.is_valid(layer, address)
    }

    #[inline(always)]
    fn takes_over(&self, address: u16) -> bool {
        self.code.has_entry(self.fold(address))
    }
}
