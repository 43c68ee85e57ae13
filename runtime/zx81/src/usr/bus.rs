//! The hardware as machine code sees it, whether that is translated or interpreted.

use super::Processor;
use recomp81_engine::{Dispatch, Owner};
use recomp81_sinclair::{Hardware, System, switches_nmis};
use recomp81_z80::{Bus, Exit, Flow, Registers};

impl System for Processor {
    #[inline(always)]
    fn hardware(&self) -> &Hardware {
        &self.basic.hw
    }

    #[inline(always)]
    fn hardware_mut(&mut self) -> &mut Hardware {
        &mut self.basic.hw
    }

    fn write_watched(&mut self, address: u16, value: u8) -> bool {
        self.basic.write(address, value);
        self.check_code()
    }
}

impl Bus for Processor {
    #[inline(always)]
    fn registers(&mut self) -> &mut Registers {
        &mut self.basic.hw.cpu
    }

    #[inline(always)]
    fn clock(&mut self) -> &mut u64 {
        self.basic.hw.clock.work_mut()
    }

    #[inline(always)]
    fn deadline(&self) -> u64 {
        self.basic.hw.clock.deadline()
    }

    #[inline(always)]
    fn read(&self, address: u16) -> u8 {
        self.basic.hw.read(address)
    }

    #[inline(always)]
    fn write(&mut self, address: u16, value: u8) -> bool {
        self.store_byte(address, value)
    }

    #[inline(always)]
    fn read_word(&self, address: u16) -> u16 {
        self.basic.hw.read_word(address)
    }

    #[inline(always)]
    fn write_word(&mut self, address: u16, value: u16) -> bool {
        self.store_word(address, value)
    }

    #[inline(always)]
    fn write_at(&mut self, address: u16, value: u8, offset: i64) -> bool {
        self.store_byte_at(address, value, offset)
    }

    #[inline(always)]
    fn write_word_at(&mut self, address: u16, value: u16, offset: i64) -> bool {
        self.store_word_at(address, value, offset)
    }

    fn copy(&mut self, from: u16, to: u16, count: u16, direction: i16) -> bool {
        let basic = &mut self.basic;
        !basic.host.observer.is_on() && basic.hw.memory.copy_block(from, to, count, direction)
    }

    fn input(&mut self, port: u16) -> u8 {
        match self.is_in_display_routine() {
            true => self.basic.hw.finish_undisturbed(),
            false => self.basic.host.survey.input(port),
        }
        self.basic.hw.read_port(port)
    }

    fn output(&mut self, port: u16, value: u8) {
        if self.is_in_display_routine() {
            self.basic.hw.finish_undisturbed();
            return self.basic.hw.write_port(port, value);
        }
        self.basic.host.survey.output(port);
        self.basic.display().write_port(port, value);
    }

    #[inline(always)]
    fn intercepts_output(&mut self, port: u8) -> bool {
        switches_nmis(port.into()) == Some(true) && self.intercepts_interrupts()
    }

    #[inline(always)]
    fn intercepts_interrupts(&mut self) -> bool {
        self.has_intercepted = self.is_in_display_routine();
        self.has_intercepted
    }

    fn wakes(&mut self) -> bool {
        self.basic.display().halt()
    }

    #[inline(always)]
    fn owner(&self, address: u16) -> Owner {
        self.code.owner(address)
    }

    #[inline(always)]
    fn takes_over(&self, address: u16) -> bool {
        !self.basic.hw.memory.runs_code_at(address) || self.code.wants_control_at(address)
    }

    fn run_native(&mut self) -> Flow {
        let pc = self.place();
        match self.code.function(pc) {
            Some(function) => {
                self.before_translated();
                function(self)
            }
            None if self.basic.hw.memory.runs_code_at(pc) || self.code.is_trap(pc) => {
                Err(Exit::Leave)
            }
            None if !self.is_in_display_routine() => self.run_rom(),
            None if self.is_undisturbed_above_code() => self.run_above_code(),
            None => Err(Exit::Leave),
        }
    }

    #[inline(always)]
    fn call_depth(&mut self) -> &mut u8 {
        &mut self.call_depth
    }
}
