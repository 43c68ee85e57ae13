//! What happens once a frame: FRAMES counts down and the keyboard is scanned.
//!
//! In SLOW mode nothing is done frame by frame. The frames that have passed are caught up with
//! when something is about to look at their effects.

use crate::keyboard::Keys;
use crate::machine::{Activity, Zx81};
use crate::observer::Cause;
use crate::rom::display;
use recomp81_basic::system::{CDFLAG, DEBOUNCE, FRAMES, LAST_K};
use recomp81_engine::Machine;
use recomp81_z80::Pair;

pub(crate) const DISPLAY_IS_ON: u8 = 0x80;
const SLOW_IS_WANTED: u8 = 0x40;
const KEY_IS_NEW: u8 = 0x01;
/// Set in FRAMES unless a PAUSE is counting it down to an end.
pub(crate) const ENDLESS: u16 = 0x8000;
/// After this many frames, a scan no longer depends on the ones before.
const SCANS_REMEMBERED: u64 = 8;

impl Zx81 {
    /// The keys that are down now.
    pub(crate) fn keys(&mut self) -> Keys {
        self.catch_up_with_frames();
        self.keyboard.at(self.now())
    }

    #[inline]
    pub(crate) fn catch_up_with_frames(&mut self) {
        if self.clock.is_slow() && self.now() >= self.next_frame {
            self.pass_frames((self.now() - self.next_frame) / self.clock.slow_frame() + 1);
        }
    }

    fn pass_frames(&mut self, count: u64) {
        if self.has_moved_ix() {
            return self.start_own_display(1);
        }
        self.observe_changes(Cause::Program);
        self.count_down(count as u16);
        for frame in count.saturating_sub(SCANS_REMEMBERED)..count {
            self.scan_keyboard(self.next_frame + frame * self.clock.slow_frame());
        }
        self.next_frame = self
            .next_frame
            .saturating_add(count * self.clock.slow_frame());
        self.observe_changes(Cause::Display);
    }

    fn count_down(&mut self, count: u16) {
        let frames = self.memory.word(FRAMES);
        let remaining = frames.wrapping_sub(count) & !ENDLESS;
        let is_endless = remaining != 0 && (frames >= ENDLESS || frames < count);
        self.memory
            .set_word(FRAMES, remaining | if is_endless { ENDLESS } else { 0 });
    }

    fn scan_keyboard(&mut self, time: u64) -> bool {
        let scan = self.keyboard.at(time).scan();
        self.note_scan(scan)
    }

    /// Whether a key counts as newly pressed: down for two frames, after five with none.
    pub(crate) fn note_scan(&mut self, scan: u16) -> bool {
        let before = self.memory.word(LAST_K);
        let was_down = before < 0xFE00;
        let debounce = self.memory.byte(DEBOUNCE);
        let is_new = was_down && scan == before && debounce == 0;
        self.memory.set_word(LAST_K, scan);
        self.memory.set_bits(CDFLAG, KEY_IS_NEW, is_new);
        self.memory.set_byte(
            DEBOUNCE,
            if was_down {
                0x0F
            } else {
                (debounce & 0x1F) >> 1
            },
        );
        is_new
    }

    /// Records which of FAST and SLOW the program wants, and goes over to it.
    pub(crate) fn choose_slow(&mut self, is_slow: bool) {
        self.memory.set_bits(CDFLAG, SLOW_IS_WANTED, is_slow);
        self.restore_display();
    }

    /// Goes back to the mode that the program wants.
    pub(crate) fn restore_display(&mut self) {
        self.set_display(self.memory.has_bits(CDFLAG, SLOW_IS_WANTED));
    }

    /// Starting the display brings back the ROM's routine, if the program had its own.
    pub(crate) fn set_display(&mut self, is_on: bool) {
        if !is_on || !self.is_interrupted() {
            if is_on {
                self.cpu.set_pair(Pair::IX, display::PICTURE);
            }
            self.set_pace(is_on);
            self.own_display = None;
        }
        self.memory.set_bits(CDFLAG, DISPLAY_IS_ON, is_on);
    }

    pub(crate) fn set_pace(&mut self, is_slow: bool) {
        if is_slow != self.clock.is_slow() {
            self.catch_up_with_frames();
            self.clock.set_slow(self.meter.work, is_slow);
            self.next_frame = self.now();
            self.set_deadline();
        }
    }

    pub(crate) fn begin_pause(&mut self, frames: u16) {
        self.set_display(false);
        self.memory.set_word(FRAMES, frames);
        self.memory.set_byte(DEBOUNCE, 0xFF);
        self.activity = Activity::Pausing {
            is_endless: frames >= ENDLESS,
        };
        if frames == 0 || frames >= ENDLESS && self.skips_endless_pauses {
            self.end_pause();
        }
    }

    /// Shows one frame of a PAUSE, which its count or a new key may end.
    pub(crate) fn pause_for_a_frame(&mut self, is_endless: bool) {
        let is_new_key = self.scan_keyboard(self.now());
        self.observe_changes(Cause::Display);
        if is_new_key {
            self.keyboard.was_read = true;
            return self.end_pause();
        }
        self.clock.wait_until(
            self.meter.work,
            self.now().saturating_add(self.clock.pause_frame()),
        );
        self.count_down(1);
        self.observe_changes(Cause::Display);
        if !is_endless && self.memory.word(FRAMES) == 0 {
            self.end_pause();
        }
    }

    fn end_pause(&mut self) {
        self.memory.set_byte(FRAMES + 1, 0xFF);
        self.wait_for_a_new_key();
        self.restore_display();
        self.activity = Activity::Running;
    }

    /// Makes a key that is down count no more until it has been let go.
    pub(crate) fn wait_for_a_new_key(&mut self) {
        self.catch_up_with_frames();
        self.memory.set_bits(CDFLAG, KEY_IS_NEW, false);
        self.memory.set_byte(DEBOUNCE, 0xFF);
    }
}
