//! What each instruction does. A conditional branch or skip says whether it was taken.

use crate::cpu::{Bus, Cpu, Immediate, Register};
use recomp81_engine::{Exit, Flow};

/// Operations on D, each with the byte at R(X) and with an immediate byte.
macro_rules! arithmetic {
    ($($indexed:ident $immediate:ident: |$cpu:ident, $byte:ident| $effect:expr;)*) => {$(
        #[inline(always)]
        pub fn $indexed(&mut self) -> Flow {
            self.begin(2)?;
            let ($byte, $cpu) = (self.byte_at(self.x), self);
            $effect;
            Ok(())
        }

        #[inline(always)]
        pub fn $immediate(&mut self, operand: impl Immediate<u8>) -> Flow {
            self.begin(2)?;
            let $byte = operand.value(self);
            self.pc = self.pc.wrapping_add(1);
            let $cpu = self;
            $effect;
            Ok(())
        }
    )*};
}

/// Instructions with no operand and no way to fail.
macro_rules! plain {
    ($($name:ident $cycles:literal: |$cpu:pat_param| $effect:expr;)*) => {$(
        #[inline(always)]
        pub fn $name(&mut self) -> Flow {
            self.begin($cycles)?;
            let $cpu = self;
            $effect;
            Ok(())
        }
    )*};
}

/// The short branch, the long branch and the long skip on each condition, where they exist.
macro_rules! conditions {
    ($($(short $short:ident)? $(long $long:ident)? $(skip $skip:ident)?: $condition:expr;)*) => {$(
        conditions!(@short $($short)?; $condition);
        conditions!(@long $($long)?; $condition);
        conditions!(@skip $($skip)?; $condition);
    )*};
    (@$form:ident ; $condition:expr) => {};
    (@short $name:ident; $condition:expr) => {
        #[inline(always)]
        pub fn $name(&mut self, target: impl Immediate<u8>) -> Flow<bool> {
            self.branch(target, $condition)
        }
    };
    (@long $name:ident; $condition:expr) => {
        #[inline(always)]
        pub fn $name(&mut self, target: impl Immediate<u16>) -> Flow<bool> {
            self.long_branch(target, $condition)
        }
    };
    (@skip $name:ident; $condition:expr) => {
        #[inline(always)]
        pub fn $name(&mut self) -> Flow<bool> {
            self.long_skip($condition)
        }
    };
}

impl<B: Bus> Cpu<'_, B> {
    arithmetic! {
        ldx ldi: |cpu, byte| cpu.d = byte;
        or ori: |cpu, byte| cpu.d |= byte;
        and ani: |cpu, byte| cpu.d &= byte;
        xor xri: |cpu, byte| cpu.d ^= byte;
        add adi: |cpu, byte| cpu.sum(byte, cpu.d, false);
        adc adci: |cpu, byte| cpu.sum(byte, cpu.d, cpu.df);
        sd sdi: |cpu, byte| cpu.sum(byte, !cpu.d, true);
        sdb sdbi: |cpu, byte| cpu.sum(byte, !cpu.d, cpu.df);
        sm smi: |cpu, byte| cpu.sum(cpu.d, !byte, true);
        smb smbi: |cpu, byte| cpu.sum(cpu.d, !byte, cpu.df);
    }

    plain! {
        shr 2: |cpu| (cpu.d, cpu.df) = (cpu.d >> 1, cpu.d & 1 != 0);
        shl 2: |cpu| (cpu.d, cpu.df) = (cpu.d << 1, cpu.d >= 0x80);
        shrc 2: |cpu| (cpu.d, cpu.df) = (cpu.d >> 1 | u8::from(cpu.df) << 7, cpu.d & 1 != 0);
        shlc 2: |cpu| (cpu.d, cpu.df) = (cpu.d << 1 | u8::from(cpu.df), cpu.d >= 0x80);
        req 2: |cpu| cpu.set_q(false);
        seq 2: |cpu| cpu.set_q(true);
        nop 3: |cpu| _ = cpu;
        skp 2: |cpu| cpu.pc = cpu.pc.wrapping_add(1);
        lskp 3: |cpu| cpu.pc = cpu.pc.wrapping_add(2);
    }

    conditions! {
        short bq long lbq skip lsq: |cpu| cpu.bus.registers().q;
        short bnq long lbnq skip lsnq: |cpu| !cpu.bus.registers().q;
        short bz long lbz skip lsz: |cpu| cpu.d == 0;
        short bnz long lbnz skip lsnz: |cpu| cpu.d != 0;
        short bdf long lbdf skip lsdf: |cpu| cpu.df;
        short bnf long lbnf skip lsnf: |cpu| !cpu.df;
        skip lsie: |cpu| cpu.bus.registers().ie;
        short b1: |cpu| cpu.flag(1);
        short b2: |cpu| cpu.flag(2);
        short b3: |cpu| cpu.flag(3);
        short b4: |cpu| cpu.flag(4);
        short bn1: |cpu| !cpu.flag(1);
        short bn2: |cpu| !cpu.flag(2);
        short bn3: |cpu| !cpu.flag(3);
        short bn4: |cpu| !cpu.flag(4);
    }

    /// A subtraction adds the complement, so DF is set when there is no borrow.
    #[inline(always)]
    fn sum(&mut self, left: u8, right: u8, carry: bool) {
        let sum = u16::from(left) + u16::from(right) + u16::from(carry);
        (self.d, self.df) = (sum as u8, sum > 0xFF);
    }

    #[inline(always)]
    fn byte_at(&mut self, register: u8) -> u8 {
        let address = self.get(register);
        self.bus.read(address)
    }

    #[inline(always)]
    fn store_at(&mut self, register: u8, value: u8) -> Flow {
        let address = self.get(register);
        self.write(address, value)
    }

    #[inline(always)]
    fn step_register(&mut self, register: u8, step: i16) -> Flow {
        let value = self.get(register).wrapping_add_signed(step);
        self.put(register, value)
    }

    /// The flags are sampled as the instruction's second cycle begins.
    #[inline(always)]
    fn flag(&mut self, number: u8) -> bool {
        self.bus.flag(number, self.clock - 1)
    }

    #[inline(always)]
    fn set_q(&mut self, q: bool) {
        if self.bus.registers().q != q {
            self.bus.toggle_q(self.clock);
            self.bus.registers().q = q;
        }
    }

    /// It stays in the page of its operand, which need not be that of its opcode.
    #[inline(always)]
    fn branch(
        &mut self,
        target: impl Immediate<u8>,
        condition: impl FnOnce(&mut Self) -> bool,
    ) -> Flow<bool> {
        self.begin(2)?;
        let is_taken = condition(self);
        self.pc = if is_taken {
            self.pc & 0xFF00 | u16::from(target.value(self))
        } else {
            self.pc.wrapping_add(1)
        };
        Ok(is_taken)
    }

    #[inline(always)]
    fn long_branch(
        &mut self,
        target: impl Immediate<u16>,
        condition: impl FnOnce(&mut Self) -> bool,
    ) -> Flow<bool> {
        self.begin(3)?;
        let is_taken = condition(self);
        self.pc = if is_taken {
            target.value(self)
        } else {
            self.pc.wrapping_add(2)
        };
        Ok(is_taken)
    }

    #[inline(always)]
    fn long_skip(&mut self, condition: impl FnOnce(&mut Self) -> bool) -> Flow<bool> {
        self.begin(3)?;
        let is_taken = condition(self);
        self.pc = self.pc.wrapping_add(2 * u16::from(is_taken));
        Ok(is_taken)
    }

    #[inline(always)]
    pub fn br(&mut self, target: impl Immediate<u8>) -> Flow {
        self.branch(target, |_| true).map(drop)
    }

    #[inline(always)]
    pub fn lbr(&mut self, target: impl Immediate<u16>) -> Flow {
        self.long_branch(target, |_| true).map(drop)
    }

    #[inline(always)]
    pub fn idl(&mut self) -> Flow {
        self.begin(2)?;
        self.bus.registers().is_idle = true;
        Err(Exit::Due)
    }

    #[inline(always)]
    pub fn ldn(&mut self, register: Register) -> Flow {
        self.begin(2)?;
        self.d = self.byte_at(register as u8);
        Ok(())
    }

    #[inline(always)]
    pub fn lda(&mut self, register: Register) -> Flow {
        self.ldn(register)?;
        self.step_register(register as u8, 1)
    }

    #[inline(always)]
    pub fn str(&mut self, register: Register) -> Flow {
        self.begin(2)?;
        self.store_at(register as u8, self.d)
    }

    #[inline(always)]
    pub fn inc(&mut self, register: Register) -> Flow {
        self.begin(2)?;
        self.step_register(register as u8, 1)
    }

    #[inline(always)]
    pub fn dec(&mut self, register: Register) -> Flow {
        self.begin(2)?;
        self.step_register(register as u8, -1)
    }

    #[inline(always)]
    pub fn glo(&mut self, register: Register) -> Flow {
        self.begin(2)?;
        self.d = self.get(register as u8) as u8;
        Ok(())
    }

    #[inline(always)]
    pub fn ghi(&mut self, register: Register) -> Flow {
        self.begin(2)?;
        self.d = (self.get(register as u8) >> 8) as u8;
        Ok(())
    }

    #[inline(always)]
    pub fn plo(&mut self, register: Register) -> Flow {
        self.begin(2)?;
        let high = self.get(register as u8) & 0xFF00;
        self.put(register as u8, high | u16::from(self.d))
    }

    #[inline(always)]
    pub fn phi(&mut self, register: Register) -> Flow {
        self.begin(2)?;
        let low = self.get(register as u8) & 0xFF;
        self.put(register as u8, u16::from(self.d) << 8 | low)
    }

    #[inline(always)]
    pub fn sep(&mut self, register: Register) -> Flow {
        self.begin(2)?;
        self.set_p(register as u8);
        Ok(())
    }

    #[inline(always)]
    pub fn sex(&mut self, register: Register) -> Flow {
        self.begin(2)?;
        self.x = register as u8;
        Ok(())
    }

    #[inline(always)]
    pub fn irx(&mut self) -> Flow {
        self.inc(Register::numbered(self.x))
    }

    #[inline(always)]
    pub fn ldxa(&mut self) -> Flow {
        self.lda(Register::numbered(self.x))
    }

    #[inline(always)]
    pub fn stxd(&mut self) -> Flow {
        self.begin(2)?;
        let written = self.store_at(self.x, self.d);
        self.step_register(self.x, -1).and(written)
    }

    #[inline(always)]
    pub fn out(&mut self, port: i32) -> Flow {
        self.begin(2)?;
        let value = self.byte_at(self.x);
        self.bus.output(port as u8, value, self.clock);
        self.step_register(self.x, 1)
    }

    #[inline(always)]
    pub fn inp(&mut self, port: i32) -> Flow {
        self.begin(2)?;
        self.d = self.bus.input(port as u8, self.clock);
        self.store_at(self.x, self.d)
    }

    #[inline(always)]
    pub fn sav(&mut self) -> Flow {
        self.begin(2)?;
        let t = self.bus.registers().t;
        self.store_at(self.x, t)
    }

    #[inline(always)]
    pub fn mark(&mut self) -> Flow {
        self.begin(2)?;
        let t = self.x << 4 | self.p;
        (self.bus.registers().t, self.x) = (t, self.p);
        let written = self.store_at(2, t);
        self.step_register(2, -1).and(written)
    }

    #[inline(always)]
    pub fn ret(&mut self) -> Flow {
        self.go_back(true)
    }

    #[inline(always)]
    pub fn dis(&mut self) -> Flow {
        self.go_back(false)
    }

    #[inline(always)]
    fn go_back(&mut self, enables_interrupts: bool) -> Flow {
        self.begin(2)?;
        let saved = self.byte_at(self.x);
        // This is a jump in any case.
        self.step_register(self.x, 1).ok();
        self.x = saved >> 4;
        self.set_p(saved);
        self.bus.registers().ie = enables_interrupts;
        Ok(())
    }
}
