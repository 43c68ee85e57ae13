//! The Elf II as its processor and the dispatcher see it.

use super::Elf;
use crate::pixie::{BURST, Pixie};
use recomp81_cdp1802::{Bus, Cpu, Decoded, Operation, Registers, decode};
use recomp81_engine::{CodeMap, Control, Dispatch, Exit, Flow, Function, Owner, Shape};

const DISPLAY_PORT: u8 = 1;
const PANEL_PORT: u8 = 4;

impl Elf {
    /// Sends the display a row, and gives the time afterwards.
    pub(super) fn burst(&mut self, clock: u64) -> u64 {
        let bytes = std::array::from_fn(|_| {
            let address = self.cpu.dma();
            self.read(address)
        });
        self.pixie.draw(bytes);
        clock + BURST as u64
    }

    pub(super) fn is_interrupted(&self, clock: u64) -> bool {
        self.cpu.ie && self.pixie.is_interrupting(clock)
    }

    pub(super) fn schedule(&mut self, clock: u64) {
        self.next_event = self
            .pixie
            .next_event(clock)
            .map_or(self.until, |event| event.min(self.until));
    }

    fn switch_display(&mut self, is_on: bool, clock: u64) {
        self.pixie.switch(is_on, clock);
        self.next_event = clock;
    }

    #[cold]
    fn write_guarded(&mut self, cell: u16, value: u8) -> bool {
        let old = self.memory.replace(cell, value);
        if let Some(observer) = &mut self.observer {
            observer.wrote(cell, old, value);
        }
        if old != value {
            let cell = usize::from(cell);
            self.code.check(cell..cell + 1, self.memory.cells());
        }
        old != value
    }

    /// Interprets one instruction, with its hooks. DMA and interrupts come first, so that nobody
    /// hears of an instruction twice.
    fn step_slowly(&mut self) -> Flow {
        if self.clock >= self.next_event {
            self.clock = self.catch_up(self.clock, self.cpu.p).ok_or(Exit::Due)?;
        }
        match self.code.is_trap(self.place()) {
            true => self.with_hooks(Self::step_hooked).unwrap_or(Ok(())),
            false => self.step_observed(),
        }
    }

    pub(super) fn step_observed(&mut self) -> Flow {
        if let Some(mut recorder) = self.recorder.take() {
            recorder.visit(self.place(), |address| self.shape_at(address));
            self.recorder = Some(recorder);
        }
        if let Some(mut observer) = self.observer.take() {
            observer.start(self.place(), self.instruction_at(self.cpu.pc()), self.cpu);
            self.observer = Some(observer);
        }
        Cpu::in_locals(self, |cpu| cpu.step())
    }

    pub(super) fn instruction_at(&self, address: u16) -> Decoded {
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
    fn code(&self) -> &CodeMap<Function<Self>> {
        &self.code
    }

    #[inline(always)]
    fn place(&self) -> u16 {
        self.fold(self.cpu.pc())
    }

    #[inline(always)]
    fn before_translated(&mut self) {
        self.interpreting.set_running(false, self.clock);
        if let Some(recorder) = &mut self.recorder {
            recorder.lose_track();
        }
    }

    fn fall_back(&mut self) -> Flow {
        self.interpreting.set_running(true, self.clock);
        if self.recorder.is_some() || self.observer.is_some() || self.code.is_trap(self.place()) {
            self.step_slowly()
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
        self.memory.read(address)
    }

    #[inline(always)]
    fn write(&mut self, address: u16, value: u8) -> bool {
        let cell = self.fold(address);
        if self.memory.is_guarded(cell) {
            return self.write_guarded(cell, value);
        }
        self.memory.replace(cell, value);
        false
    }

    #[inline]
    fn input(&mut self, port: u8, clock: u64) -> u8 {
        if port == DISPLAY_PORT {
            self.switch_display(true, clock);
        }
        if port == PANEL_PORT {
            self.panel.latch()
        } else {
            0
        }
    }

    #[inline]
    fn output(&mut self, port: u8, value: u8, clock: u64) {
        match port {
            DISPLAY_PORT => self.switch_display(false, clock),
            PANEL_PORT => self.panel.show(value),
            _ => {}
        }
    }

    #[inline]
    fn flag(&mut self, number: u8, clock: u64) -> bool {
        match number {
            1 => Pixie::is_warning(clock),
            4 => self.panel.is_in_down(),
            _ => false,
        }
    }

    #[inline]
    fn toggle_q(&mut self, clock: u64) {
        self.q_changes += 1;
        if let Some(speaker) = &mut self.speaker {
            speaker.toggle(clock);
        }
    }

    #[inline(always)]
    fn fold(&self, address: u16) -> u16 {
        self.memory.fold(address)
    }

    #[inline(always)]
    fn owner(&self, address: u16) -> Owner {
        self.code.owner(address)
    }

    #[inline(always)]
    fn takes_over(&self, address: u16) -> bool {
        self.code.wants_control_at(self.fold(address))
    }
}
