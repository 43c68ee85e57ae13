//! Switching on, loading a tape and starting it.

use super::{Native, Translation};
use crate::basic::Basic;
use crate::host::HostSide;
use crate::setup::Setup;
use crate::usr::Processor;
use recomp81_basic::system::{RAMTOP, VERSN};
use recomp81_basic::tape::Tape;
use recomp81_sinclair::{Hardware, LOW_RAM, Memory};

impl Native {
    pub fn load(
        tape: &Tape,
        setup: &Setup,
        translation: Option<&'static Translation>,
    ) -> Box<Self> {
        let hw = Hardware::new(setup.model(), setup.rom_image());
        let regions = translation.map(|own| own.regions);
        let basic = Basic::new(hw, HostSide::new(tape, setup), tape, regions);
        let layers = translation.map_or(&[][..], |own| own.layers);
        let processor = Processor::new(basic, tape, layers);
        let mut native = Box::new(Self {
            processor,
            translation,
        });
        let basic = native.basic_mut();
        basic.reset(basic.hw.memory.top());
        basic.hw.memory.set_word(RAMTOP, setup.ramtop());
        basic.read_tape(tape.bytes());
        setup.set_frames(&mut basic.hw.memory);
        if let Some(start) = setup.start_for(tape) {
            basic.type_start(start);
        }
        basic.hw.start_clock();
        basic.display().restore();
        native
    }

    /// Starts `part` on a fresh machine, with all that a LOAD would have left of the `earlier` memory.
    /// False if it does not fit.
    pub fn skip_to_part(&mut self, part: usize, earlier: &Memory) -> bool {
        const EMPTY_STACK: u16 = 4;
        let basic = self.basic_mut();
        let (tape, top) = (
            basic.host.cassette.parts().tape(part).clone(),
            basic.hw.memory.top(),
        );
        let end = VERSN + tape.bytes().len() as u16;
        let fits = |ramtop: &u16| (end.saturating_add(EMPTY_STACK)..=top).contains(ramtop);
        let Some(ramtop) = [earlier.word(RAMTOP), top].into_iter().find(fits) else {
            return false;
        };
        basic.reset(ramtop);
        let low_ram = LOW_RAM.filter(|_| earlier.low_ram().is_some());
        for address in low_ram.chain(end..ramtop - EMPTY_STACK).chain(ramtop..top) {
            basic.write(address, earlier.byte(address));
        }
        basic.host.cassette.wind_past(part);
        basic.follow_cassette();
        basic.read_tape(tape.bytes());
        if let Some(start) = Setup::default().start_for(&tape) {
            basic.type_start(start);
        }
        basic.display().restore();
        true
    }
}
