//! The hardware to and from its stored form.

use super::sound::has_chip;
use super::{Expansion, Hardware};
use crate::boards::Boards;
use crate::clock::Clock;
use crate::keyboard::Keyboard;
use crate::model::{LOW_RAM, Model, RAM, Ram};
use crate::sound::Chip;
use crate::stored::{self, Bytes, Damaged, require};
use crate::ula::Ula;
use recomp81_z80::Pair::{self, *};
use recomp81_z80::Registers;

const PAIRS: [Pair; 7] = [AF, BC, DE, HL, IX, IY, SP];

/// A stored state that is known to be possible, so that restoring it cannot fail half way.
pub struct CheckedState<'a> {
    stored: &'a stored::Hardware,
    model: Model,
    expansion: Expansion,
    cpu: Registers,
    clock: Clock,
    keyboard: Keyboard,
    ula: Ula,
    chip: Option<Chip>,
}

impl<'a> CheckedState<'a> {
    pub fn of(stored: &'a stored::Hardware) -> Result<Self, Damaged> {
        let ram = Ram::of_size(stored.ram.0.len()).ok_or(Damaged("size of RAM"))?;
        let low_ram = stored.low_ram.as_ref();
        require(
            low_ram.is_none_or(|bytes| bytes.0.len() == LOW_RAM.len()),
            "low RAM",
        )?;
        let clock = Clock::restored(&stored.clock)?;
        let ula = stored
            .ula
            .as_ref()
            .map(|ula| Ula::restored(ula, clock.work()));
        require(ula.is_none() || !clock.is_slow(), "pace")?;
        let boards = stored.boards.as_ref();
        let fitted = boards.map_or(Ok(Boards::NONE), |boards| boards.fitted.parse());
        let model = Model {
            ram,
            has_low_ram: low_ram.is_some(),
            hz: clock.hz(),
            boards: fitted.map_err(|_| Damaged("list of boards"))?,
        };
        let board_ram = model.board_ram().flatten().count();
        require(stored.board_ram().len() == board_ram, "boards' RAM")?;
        let expansion = boards.map(|boards| Expansion::restored(boards, model.boards));
        require(
            stored.sound.is_none() || has_chip(model.boards),
            "sound chip",
        )?;
        let chip = (stored.sound.as_ref()).map(|chip| Chip::restored(chip, clock.now()));
        Ok(Self {
            stored,
            model,
            expansion: expansion.transpose()?.unwrap_or_default(),
            chip: chip.transpose()?,
            cpu: registers(&stored.processor)?,
            clock,
            keyboard: Keyboard::restored(&stored.keyboard)?,
            ula: ula.transpose()?.unwrap_or_default(),
        })
    }

    pub fn ram(&self) -> Ram {
        self.model.ram
    }

    pub fn clock(&self) -> &Clock {
        &self.clock
    }
}

impl Hardware {
    pub fn stored(&self) -> stored::Hardware {
        let cpu = &self.cpu;
        stored::Hardware {
            ram: Bytes(self.memory.main_ram().to_vec()),
            low_ram: self.memory.low_ram().map(|bytes| Bytes(bytes.to_vec())),
            processor: stored::Processor {
                pairs: PAIRS.map(|pair| cpu.pair(pair)),
                shadows: cpu.shadows,
                pc: cpu.pc(),
                i: cpu.i,
                r: cpu.r(),
                memptr: cpu.memptr,
                iff: cpu.interrupts_enabled,
                interrupt_mode: cpu.interrupt_mode,
            },
            clock: self.clock.stored(),
            keyboard: self.keyboard.stored(),
            ula: self.ula.stored(self.clock.work()),
            sound: self.sound.stored(self.clock.now()),
            boards: Some(
                self.expansion
                    .stored(self.boards(), self.memory.board_ram()),
            ),
        }
    }

    /// Fits the hardware that `state` was saved with. The ROM and the watched bytes stay as they are.
    /// So do the boards, if the state is from before there were any.
    pub fn restore(&mut self, state: CheckedState) {
        let stored::Hardware { ram, low_ram, .. } = state.stored;
        let boards = match state.stored.boards {
            Some(_) => state.model.boards,
            None => self.boards(),
        };
        self.memory.refit(Model {
            boards,
            ..state.model
        });
        self.memory.set_board_ram(state.stored.board_ram());
        self.expansion = state.expansion;
        self.memory.set_bytes(RAM, &ram.0);
        if let Some(low_ram) = low_ram {
            self.memory.set_bytes(LOW_RAM.start, &low_ram.0);
        }
        (self.cpu, self.clock) = (state.cpu, state.clock);
        (self.keyboard, self.ula) = (state.keyboard, state.ula);
        self.sound.restore(state.chip, self.clock.now());
    }
}

fn registers(stored: &stored::Processor) -> Result<Registers, Damaged> {
    require(stored.interrupt_mode <= 2, "interrupt mode")?;
    let mut cpu = Registers::default();
    for (pair, value) in PAIRS.into_iter().zip(stored.pairs) {
        cpu.set_pair(pair, value);
    }
    cpu.set_pc(stored.pc);
    cpu.set_r(stored.r);
    (cpu.shadows, cpu.i, cpu.memptr) = (stored.shadows, stored.i, stored.memptr);
    (cpu.interrupts_enabled, cpu.interrupt_mode) = (stored.iff, stored.interrupt_mode);
    Ok(cpu)
}
