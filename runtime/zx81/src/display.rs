//! What our firmware does once a frame: it counts FRAMES down and scans the keyboard.
//!
//! In SLOW mode nothing is done frame by frame. The frames that have passed are caught up with
//! when something is about to look at their effects.

mod turns;

pub use turns::{Turn, has_moved_ix, steers_display};

use crate::addresses::PICTURE;
use crate::flags::{DISPLAY_IS_ON, ENDLESS, KEY_IS_NEW, SLOW_IS_WANTED};
use crate::host::{Cause, Observer};
use recomp81_basic::system::{CDFLAG, DEBOUNCE, FRAMES, LAST_K, MARGIN};
use recomp81_sinclair::{Hardware, Hz, Keys};
use recomp81_z80::Pair;

/// After this many frames, a scan no longer depends on the ones before.
const SCANS_REMEMBERED: u64 = 8;

/// The blank lines above the picture, and again below it.
fn margin(hz: Hz) -> u8 {
    match hz {
        Hz::Fifty => 55,
        Hz::Sixty => 31,
    }
}

#[derive(Clone, Copy, Default)]
pub struct Display {
    /// The time of the first frame that has not been caught up with.
    next_frame: u64,
    /// None unless the program has a display routine of its own, for which the ULA runs.
    turn: Option<Turn>,
    /// How many margins running have ended in the usual routine.
    usual_margins: u8,
}

impl Display {
    pub fn restored(next_frame: u64, own: Option<(Turn, u8)>) -> Self {
        Self {
            next_frame,
            turn: own.map(|(turn, _)| turn),
            usual_margins: own.map_or(0, |(_, usual_margins)| usual_margins),
        }
    }

    pub fn next_frame(&self) -> u64 {
        self.next_frame
    }

    pub fn usual_margins(&self) -> u8 {
        self.usual_margins
    }

    #[inline]
    pub fn on<'a>(&'a mut self, hw: &'a mut Hardware, observer: &'a mut Observer) -> Driver<'a> {
        Driver {
            state: self,
            hw,
            observer,
        }
    }
}

/// The display with the hardware that it drives.
pub struct Driver<'a> {
    state: &'a mut Display,
    hw: &'a mut Hardware,
    observer: &'a mut Observer,
}

impl Driver<'_> {
    /// The keys that are down now.
    pub fn keys(&mut self) -> Keys {
        self.catch_up();
        self.hw.keys()
    }

    #[inline]
    pub fn catch_up(&mut self) {
        let (clock, next_frame) = (&self.hw.clock, self.state.next_frame);
        if clock.is_slow() && clock.now() >= next_frame {
            self.pass_frames((clock.now() - next_frame) / clock.slow_frame() + 1);
        }
    }

    fn pass_frames(&mut self, count: u64) {
        if steers_display(self.hw) {
            return self.start_own(1);
        }
        let (first, length) = (self.state.next_frame, self.hw.clock.slow_frame());
        self.observer.changes(&self.hw.memory, Cause::Program);
        self.count_down(count as u16);
        for frame in count.saturating_sub(SCANS_REMEMBERED)..count {
            self.scan_keyboard(first + frame * length);
        }
        self.state.next_frame = first.saturating_add(count * length);
        self.observer.changes(&self.hw.memory, Cause::Display);
    }

    fn count_down(&mut self, count: u16) {
        let memory = &mut self.hw.memory;
        let frames = memory.word(FRAMES);
        let remaining = frames.wrapping_sub(count) & !ENDLESS;
        let is_endless = remaining != 0 && (frames >= ENDLESS || frames < count);
        memory.set_word(FRAMES, remaining | if is_endless { ENDLESS } else { 0 });
    }

    fn scan_keyboard(&mut self, time: u64) -> bool {
        let scan = self.hw.keyboard.at(time).scan();
        self.set_margin();
        self.note_scan(scan)
    }

    /// Every scan of the keyboard reads which television to draw for, and so undoes a POKE to MARGIN.
    pub fn set_margin(&mut self) {
        self.hw.memory.set_byte(MARGIN, margin(self.hw.clock.hz()));
    }

    /// Whether a key counts as newly pressed: down for two frames, after five with none.
    pub fn note_scan(&mut self, scan: u16) -> bool {
        let memory = &mut self.hw.memory;
        let (before, debounce) = (memory.word(LAST_K), memory.byte(DEBOUNCE));
        let was_down = before < 0xFE00;
        let is_new = was_down && scan == before && debounce == 0;
        memory.set_word(LAST_K, scan);
        memory.set_bits(CDFLAG, KEY_IS_NEW, is_new);
        let debounce = if was_down {
            0x0F
        } else {
            (debounce & 0x1F) >> 1
        };
        memory.set_byte(DEBOUNCE, debounce);
        is_new
    }

    /// Makes a key that is down count no more until it has been let go.
    pub fn wait_for_a_new_key(&mut self) {
        self.catch_up();
        self.hw.memory.set_bits(CDFLAG, KEY_IS_NEW, false);
        self.hw.memory.set_byte(DEBOUNCE, 0xFF);
    }

    /// Records which of FAST and SLOW the program wants, and goes over to it.
    pub fn choose_slow(&mut self, is_slow: bool) {
        self.hw.memory.set_bits(CDFLAG, SLOW_IS_WANTED, is_slow);
        self.restore();
    }

    /// Goes back to the mode that the program wants.
    pub fn restore(&mut self) {
        self.switch(self.hw.memory.has_bits(CDFLAG, SLOW_IS_WANTED));
    }

    /// Starting the display brings back the usual routine, if the program had its own.
    pub fn switch(&mut self, is_on: bool) {
        if !is_on || !self.hw.is_interrupted() {
            if is_on {
                self.hw.cpu.set_pair(Pair::IX, PICTURE);
                self.hw.end_tone();
            }
            self.set_pace(is_on);
            self.stop_ula();
        }
        self.hw.memory.set_bits(CDFLAG, DISPLAY_IS_ON, is_on);
    }

    fn set_pace(&mut self, is_slow: bool) {
        if is_slow != self.hw.clock.is_slow() {
            self.catch_up();
            self.hw.clock.set_slow(is_slow);
            self.state.next_frame = self.hw.clock.now();
        }
    }

    pub fn begin_pause(&mut self, frames: u16) {
        self.switch(false);
        self.hw.memory.set_word(FRAMES, frames);
        self.hw.memory.set_byte(DEBOUNCE, 0xFF);
    }

    /// Shows one frame of a PAUSE. Says whether its count or a new key ends it.
    pub fn pause_for_a_frame(&mut self, is_endless: bool) -> bool {
        let now = self.hw.clock.now();
        let is_new_key = self.scan_keyboard(now);
        self.observer.changes(&self.hw.memory, Cause::Display);
        if is_new_key {
            self.hw.keyboard.note_read();
            return true;
        }
        let clock = &mut self.hw.clock;
        clock.wait_until(now.saturating_add(clock.pause_frame()));
        self.count_down(1);
        self.observer.changes(&self.hw.memory, Cause::Display);
        !is_endless && self.hw.memory.word(FRAMES) == 0
    }

    pub fn end_pause(&mut self) {
        self.hw.memory.set_byte(FRAMES + 1, 0xFF);
        self.wait_for_a_new_key();
        self.restore();
    }
}
