//! The display routine, in the stages at which a program's own routine may join it.
//!
//! A picture depends on when each line starts, and on R. So each stage takes the real one's T-states
//! and counts its fetches, and ends by naming the next.

use super::keys;
use crate::addresses::{KEY_DEBOUNCE, PICTURE, SYNC};
use crate::basic::Basic;
use crate::flags::{DISPLAY_IS_ON, ENDLESS};
use recomp81_basic::system::{CDFLAG, D_FILE, DEBOUNCE, FRAMES, LAST_K, MARGIN, RAM};
use recomp81_sinclair::System;
use recomp81_z80::Register::{A, B, C};
use recomp81_z80::{Condition, Pair, Pair::*};

const AFTER_LAST_NMI: u16 = 0x007A;
const FRAME_COUNT: u16 = 0x0229;
const KEY_SCAN: u16 = 0x023E;
const END_OF_SYNC: u16 = 0x0277;
const AFTER_PICTURE: u16 = 0x028B;
const MARGIN_START: u16 = 0x0292;
const AFTER_FAST_MARGIN: u16 = 0x02B0;
const ROWS: u16 = 0x02B5;
const KEYBOARD: u16 = 0x02BB;

/// What the interrupted program gets back.
const SAVED: [Pair; 4] = [AF, BC, DE, HL];
const NMIS_ON: u16 = 0xFE;
const NMIS_OFF: u16 = 0xFD;

type Stage = fn(&mut Basic);

/// The name of the stage at `address`, if a program can join the display there.
pub fn name(address: u16) -> Option<&'static str> {
    named_stage(address).map(|(name, _)| name)
}

/// With the ULA running, the keyboard scan is also a stage: it starts the vertical sync.
pub(crate) fn stage(address: u16) -> Option<Stage> {
    match address {
        KEYBOARD => Some(scan_keys),
        _ => named_stage(address).map(|(_, stage)| stage),
    }
}

fn named_stage(address: u16) -> Option<(&'static str, Stage)> {
    Some(match address {
        0x0038 => ("INTERRUPT", end_line),
        0x0041 => ("WAIT-INT", start_line),
        0x0044 => ("WAIT-INT+3", |zx| go(zx, 4, 1, zx.hw.cpu.pair(HL))),
        0x0066 => ("NMI", count_blank_line),
        AFTER_LAST_NMI => ("NMI-CONT+11", stop_nmis),
        0x0220 => ("LOOP-11+10", |zx| {
            save_registers(zx);
            go(zx, 12, 1, FRAME_COUNT);
        }),
        FRAME_COUNT => ("DISPLAY-1", count_frame),
        KEY_SCAN => ("DISPLAY-2", |zx| call(zx, KEYBOARD, KEY_DEBOUNCE)),
        KEY_DEBOUNCE => ("DISPLAY-2+3", debounce),
        END_OF_SYNC => ("LOOP-B+13", |zx| {
            output(zx, 0xFF);
            go(zx, 0, 0, 0x0279);
        }),
        0x0279 => ("LOOP-B+15", |zx| {
            point_at_display_file(zx);
            go(zx, 0, 0, 0x027E);
        }),
        0x027E => ("LOOP-B+20", |zx| call(zx, MARGIN_START, PICTURE)),
        PICTURE => ("R-IX-1", |zx| {
            draw_rows(zx, [25, 1], 0xF5, (26, 4), AFTER_PICTURE)
        }),
        AFTER_PICTURE => ("R-IX-1+10", |zx| {
            step_back(zx);
            call(zx, MARGIN_START, SYNC);
        }),
        SYNC => ("R-IX-2", |zx| go(zx, 10, 1, FRAME_COUNT)),
        MARGIN_START => ("DISPLAY-3", start_margin),
        0x029B => ("DISPLAY-3+9", choose_margin),
        0x029E => ("DISPLAY-3+12", |zx| {
            zx.hw.cpu.set(A, 1u8.wrapping_sub(zx.hw.cpu.get(A)));
            go(zx, 12, 3, 0x02A1);
        }),
        0x02A1 => ("DISPLAY-3+15", |zx| {
            exchange_af(zx);
            go(zx, 4, 1, 0x02A2);
        }),
        0x02A2 => ("DISPLAY-3+16", |zx| {
            output(zx, NMIS_ON);
            go(zx, 0, 0, 0x02A4);
        }),
        0x02A4 => ("DISPLAY-3+18", |zx| restore(zx, HL)),
        0x02A5 => ("DISPLAY-3+19", |zx| restore(zx, DE)),
        0x02A6 => ("DISPLAY-3+20", |zx| restore(zx, BC)),
        0x02A7 => ("DISPLAY-3+21", |zx| restore(zx, AF)),
        0x02A8 => ("DISPLAY-3+22", |zx| go_back(zx, 10, 1)),
        AFTER_FAST_MARGIN => ("DISPLAY-4+7", |zx| {
            step_back(zx);
            go(zx, 46, 4, zx.hw.cpu.pair(IX));
        }),
        ROWS => ("DISPLAY-5", |zx| {
            start_line(zx);
            zx.hw.cpu.set(A, REFRESH_FOR_A_LINE);
            zx.hw.run_cycles(7, 1);
        }),
        _ => return None,
    })
}

/// From this, R brings the interrupt after 32 characters and a NEWLINE.
const REFRESH_FOR_A_LINE: u8 = 0xDD;

fn go(zx: &mut Basic, t_states: u64, fetches: u8, next: u16) {
    zx.hw.run_cycles(t_states, fetches);
    zx.hw.cpu.set_pc(next);
}

fn go_back(zx: &mut Basic, t_states: u64, fetches: u8) {
    zx.hw.run_cycles(t_states, fetches);
    zx.hw.ret();
}

fn call(zx: &mut Basic, routine: u16, following: u16) {
    zx.push(following);
    go(zx, 17, 1, routine);
}

fn output(zx: &mut Basic, port: u16) {
    zx.hw.run_cycles(11, 1);
    zx.hw.write_port(port, zx.hw.cpu.get(A));
}

fn exchange_af(zx: &mut Basic) {
    let own = zx.hw.cpu.pair(AF);
    let shadow = std::mem::replace(&mut zx.hw.cpu.shadows[AF as usize], own);
    zx.hw.cpu.set_pair(AF, shadow);
}

fn save_registers(zx: &mut Basic) {
    for pair in SAVED {
        zx.push(zx.hw.cpu.pair(pair));
        zx.hw.run_cycles(11, 1);
    }
}

fn restore(zx: &mut Basic, pair: Pair) {
    let value = zx.hw.pop();
    zx.hw.cpu.set_pair(pair, value);
    go(zx, 10, 1, zx.hw.cpu.pc() + 1);
}

fn point_at_display_file(zx: &mut Basic) {
    zx.hw.cpu.set_pair(HL, zx.hw.memory.word(D_FILE) | 0x8000);
    zx.hw.run_cycles(24, 3);
}

fn step_back(zx: &mut Basic) {
    zx.hw.cpu.set_pair(HL, zx.hw.cpu.pair(HL).wrapping_sub(1));
    zx.hw.run_cycles(6, 1);
}

/// The line at HL is run through the ULA, until R, starting from A, raises the interrupt.
fn start_line(zx: &mut Basic) {
    zx.hw.cpu.set_r(zx.hw.cpu.get(A));
    zx.hw.cpu.interrupts_enabled = [true; 2];
    go(zx, 17, 2, zx.hw.cpu.pair(HL));
}

/// C counts the lines of a row, and B the rows. The interrupt has pushed the start of the next.
fn end_line(zx: &mut Basic) {
    let (next_row, lines) = (zx.hw.pop(), zx.hw.cpu.get(C).wrapping_sub(1));
    if lines > 0 {
        zx.hw.cpu.set(C, lines);
        zx.hw.cpu.set_pair(DE, next_row);
    } else {
        let rows = zx.hw.cpu.get(B).wrapping_sub(1);
        zx.hw.cpu.set_pair(HL, next_row);
        zx.hw
            .cpu
            .set_pair(BC, u16::from_be_bytes([rows, if rows > 0 { 8 } else { 0 }]));
        zx.hw.cpu.set_zero(rows == 0);
        if rows == 0 {
            return go_back(zx, 39, 5);
        }
    }
    zx.hw.run_cycles(41, 0);
    start_line(zx);
}

fn draw_rows(zx: &mut Basic, counts: [u8; 2], refresh: u8, time: (u64, u8), following: u16) {
    zx.hw.cpu.set_pair(BC, u16::from_be_bytes(counts));
    zx.hw.cpu.set(A, refresh);
    zx.hw.run_cycles(time.0, time.1);
    call(zx, ROWS, following);
}

/// A' counts up. At zero the program is left, and the next NMI starts the line exactly.
fn count_blank_line(zx: &mut Basic) {
    let count = &mut zx.hw.cpu.shadows[AF as usize];
    *count = count.wrapping_add(0x100);
    match (*count >> 8) as i8 {
        ..0 => go_back(zx, 32, 5),
        1.. => go_back(zx, 39, 6),
        0 => {
            save_registers(zx);
            point_at_display_file(zx);
            go(zx, 38, 6, AFTER_LAST_NMI);
            zx.hw.ula.halt();
        }
    }
}

fn stop_nmis(zx: &mut Basic) {
    output(zx, NMIS_OFF);
    go(zx, 8, 2, zx.hw.cpu.pair(IX));
}

/// FRAMES counts down. Without its top bit it is timing a PAUSE, whose caller gets control at zero.
fn count_frame(zx: &mut Basic) {
    let frames = zx.hw.memory.word(FRAMES).wrapping_sub(1);
    let stored = if frames == ENDLESS { 0 } else { frames };
    zx.hw.memory.set_word(FRAMES, stored);
    zx.hw.cpu.set_pair(HL, stored);
    if frames == 0 {
        go_back(zx, 95, 12);
    } else {
        go(zx, 89, 12, KEY_SCAN);
    }
}

fn scan_keys(zx: &mut Basic) {
    const BEFORE_FIRST_READ: u64 = 32;
    zx.hw.lower_sync_in_rom(BEFORE_FIRST_READ as i64);
    zx.hw.start_sync(BEFORE_FIRST_READ);
    keys::give_scan(zx);
    // The scan for LAST_K does not count as the program reading the keys.
    if zx.hw.read_word(zx.hw.cpu.pair(SP)) != KEY_DEBOUNCE {
        zx.hw.keyboard.note_read();
    }
    go_back(zx, 755, 144);
}

/// The scan in HL goes to LAST_K. With the display off, a new key ends the wait for one.
fn debounce(zx: &mut Basic) {
    let scan = zx.hw.cpu.pair(HL);
    let is_new = zx.display().note_scan(scan);
    if is_new && !zx.hw.memory.has_bits(CDFLAG, DISPLAY_IS_ON) {
        return go_back(zx, 164, 21);
    }
    zx.hw
        .cpu
        .set_pair(BC, 0x1F00 | zx.hw.memory.word(LAST_K) & 0xFF);
    zx.hw.cpu.set(A, zx.hw.memory.byte(DEBOUNCE));
    zx.hw.cpu.set_pair(HL, DEBOUNCE);
    go(zx, 498, if is_new { 57 } else { 52 }, END_OF_SYNC);
}

/// The caller's return address goes to IX, to be run after the margin.
fn start_margin(zx: &mut Basic) {
    let routine = zx.hw.pop();
    let [lines, flags] =
        [MARGIN, CDFLAG].map(|at| zx.hw.read(zx.hw.cpu.pair(IY).wrapping_add(at - RAM)));
    zx.hw.cpu.set_pair(IX, routine);
    zx.hw.cpu.set(C, lines);
    zx.hw.cpu.set_zero(flags & DISPLAY_IS_ON == 0);
    go(zx, 53, 6, 0x029B);
}

/// With the display off the margin is drawn as an empty row, and the program gets none of it.
fn choose_margin(zx: &mut Basic) {
    if zx.hw.cpu.holds(Condition::Zero) {
        draw_rows(zx, [1, zx.hw.cpu.get(C)], 0xFC, (26, 3), AFTER_FAST_MARGIN);
    } else {
        zx.hw.cpu.set(A, zx.hw.cpu.get(C));
        go(zx, 11, 2, 0x029E);
    }
}
