//! Switching on, loading a tape and starting it.

use super::{Native, Translation};
use crate::basic::Basic;
use crate::host::HostSide;
use crate::setup::Setup;
use crate::usr::Processor;
use recomp81_basic::system::RAMTOP;
use recomp81_basic::tape::Tape;
use recomp81_sinclair::Hardware;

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
        let mut native = Box::new(Self { processor });
        let basic = native.basic_mut();
        basic.reset(basic.hw.memory.top());
        basic.hw.memory.set_word(RAMTOP, setup.ramtop());
        basic.read_tape(tape.bytes());
        setup.set_frames(&mut basic.hw.memory);
        if let Some(start) = setup.start_for(tape) {
            basic.type_start(start);
        }
        basic.hw.clock.start();
        basic.display().restore();
        native
    }
}
