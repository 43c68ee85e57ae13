//! The places that a person may name to a ZX81: its system variables, and the RAM that can be poked.

use crate::setup::Setup;
use recomp81_basic::system::{MEM, MEMBOT, RAM, VARIABLES};
use recomp81_engine::{Label, Labels};
use recomp81_sinclair::{LOW_RAM, ROM_SIZE, Ram};

/// A program's `own` labels, and the system variables.
pub fn labels(own: &[Label]) -> Labels {
    let next_starts = VARIABLES.iter().skip(1).map(|&(_, start)| start);
    let system = VARIABLES.iter().zip(next_starts.chain([0]));
    let system = system.map(|(&(name, address), next)| {
        // Spare bytes follow these two.
        let size = match address {
            MEM => 2,
            MEMBOT => 30,
            _ => next - address,
        };
        Label::new(name, address.into()).sized(size)
    });
    Labels::new(own, &Vec::from_iter(system))
}

/// An address at which no RAM is fitted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NotRam {
    #[error("{0} is in the ROM")]
    Rom(u16),
    #[error("there is no RAM at {0}, as `low-ram` is not fitted")]
    Low(u16),
    #[error("there is no RAM at {0}, as that of {1} ends at {last}", last = last_address(*.1))]
    High(u16, Ram),
}

fn last_address(ram: Ram) -> u16 {
    RAM + (ram.bytes() - 1)
}

impl Setup {
    /// An echo does not count, since a poke that was meant for more RAM would land elsewhere.
    pub fn check_is_ram(&self, address: u16) -> Result<(), NotRam> {
        match address {
            _ if self
                .model()
                .board_ram()
                .any(|ram| ram.contains(&address.into())) =>
            {
                Ok(())
            }
            _ if usize::from(address) < ROM_SIZE => Err(NotRam::Rom(address)),
            _ if LOW_RAM.contains(&address) && !self.low_ram => Err(NotRam::Low(address)),
            _ if address > last_address(self.ram) => Err(NotRam::High(address, self.ram)),
            _ => Ok(()),
        }
    }
}
