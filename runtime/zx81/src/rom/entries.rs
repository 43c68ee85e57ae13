//! Every entry point, under its customary name.

use super::{After, Entry, calculator, control, keys, numbers, output, room, text};
use crate::machine::Zx81;

/// The number is the routine's time in T-states, beyond what the work that it shares with BASIC
/// charges.
macro_rules! entries {
    ($($address:literal $name:literal $after:ident $time:literal $routine:path,)*) => {
        /// The routine that starts at `address`, if it is one that we have.
        pub fn entry(address: u16) -> Option<&'static Entry> {
            match address {
                $($address => Some(const {
                    &Entry {
                        address: $address,
                        name: $name,
                        after: After::$after,
                        run: |zx| {
                            zx.meter.work += $time;
                            let flow = $routine(zx);
                            if After::$after == After::Returns {
                                zx.z80_return();
                            }
                            flow
                        },
                    }
                }),)*
                _ => None,
            }
        }
    };
}

entries! {
    0x0000 "START"      Never       0 control::restart,
    0x0008 "ERROR-1"    Never     230 control::report,
    0x0010 "PRINT-A"    Returns    14 output::character,
    0x0018 "GET-CHAR"   Returns    38 text::current,
    0x0020 "NEXT-CHAR"  Returns    44 text::next,
    0x0028 "FP-CALC"    Literals  112 calculator::start,
    0x0030 "BC-SPACES"  Returns   160 room::spaces,
    0x0049 "CH-ADD+1"   Returns    16 text::step,
    0x004C "TEMP-PTR1"  Returns     0 text::point_after,
    0x004D "TEMP-PTR2"  Returns     0 text::point_at,
    0x0207 "SLOW/FAST"  Returns    40 control::resume_display,
    0x02BB "KEYBOARD"   Returns   755 keys::scan,
    0x02E7 "SET-FAST"   Returns    31 control::suspend_display,
    0x03C3 "NEW"        Never       0 control::erase,
    0x066C "NEXT-LINE"  Never       0 control::run_line,
    0x0676 "LINE-DONE"  Never       0 Zx81::abandon_line,
    0x07BD "DECODE"     Returns   133 keys::decode,
    0x07EB "OUT-CODE"   Returns    22 output::digit,
    0x07EE "OUT-CH"     Returns    11 output::character,
    0x07F1 "PRINT-CH"   Returns     0 output::visible_character,
    0x07F5 "PRINT-SP"   Returns     0 output::spacing_character,
    0x0808 "ENTER-CH"   Returns   161 output::screen_character,
    0x0869 "COPY"       Returns     0 Zx81::copy,
    0x08F5 "PRINT-AT"   Returns   150 output::move_to,
    0x0918 "LOC-ADDR"   Returns    30 output::locate,
    0x094B "TOKENS"     Returns     0 output::keyword,
    0x099B "ONE-SPACE"  Returns    10 room::open_one,
    0x099E "MAKE-ROOM"  Returns     0 room::open,
    0x09D8 "LINE-ADDR"  Returns   110 room::find_line,
    0x09F2 "NEXT-ONE"   Returns   155 room::measure,
    0x0A17 "DIFFER"     Returns    52 room::difference,
    0x0A2A "CLS"        Returns     7 output::clear,
    0x0A2C "B-LINES"    Returns     0 output::clear_rows,
    0x0A5D "RECLAIM-1"  Returns    69 room::close_between,
    0x0A60 "RECLAIM-2"  Returns     0 room::close,
    0x0A98 "OUT-NUM"    Returns   640 output::whole_number,
    0x0AA5 "OUT-NO"     Returns   640 output::line_number,
    0x0B6B "PR-STRING"  Returns    25 output::text,
    0x0BAF "PLOT/UNP"   Returns   520 output::plot_from_stack,
    0x0BB2 "PLOT-BC"    Returns   500 output::plot,
    0x0BF5 "STK-TO-BC"  Returns   200 numbers::pop_coordinates,
    0x0C02 "STK-TO-A"   Returns   115 numbers::pop_coordinate,
    0x0C0E "SCROLL"     Returns   200 output::scroll,
    0x0CDC "STOP"       Never     240 Zx81::stop,
    0x0E86 "GOTO-2"     Returns   170 control::choose_line,
    0x0EA7 "FIND-INT"   Returns    35 numbers::pop_address,
    0x0EC5 "TEST-ROOM"  Returns    85 room::test,
    0x0EC8 "TEST-ROOM+3" Returns   69 room::test_above,
    0x0F23 "FAST"       Returns    81 Zx81::fast,
    0x0F2B "SLOW"       Returns    73 Zx81::slow,
    0x0F32 "PAUSE"      Returns   300 control::pause_from_stack,
    0x0F35 "PAUSE+3"    Returns   250 control::pause,
    0x0F46 "BREAK-1"    Returns    75 keys::test_break,
    0x0F4B "D-BOUNCE"   Returns    53 keys::debounce,
    0x12C3 "STK-STORE"  Returns   337 numbers::push_registers,
    0x1305 "HL=HL*DE"   Returns  1100 numbers::multiply,
    0x1309 "HL=HL*DE+4" Returns  1050 numbers::multiply,
    0x13F8 "STK-FETCH"  Returns   107 numbers::pop_registers,
    0x149A "CLEAR"      Returns   106 room::clear_variables,
    0x151D "STACK-A"    Returns    11 numbers::push_a,
    0x1520 "STACK-BC"   Returns     0 numbers::push_bc,
    0x158A "FP-TO-BC"   Returns     0 numbers::pop_word,
    0x15CD "FP-TO-A"    Returns    74 numbers::pop_byte,
    0x15DB "PRINT-FP"   Returns     0 output::number,
    0x19A4 "GEN-ENT-2"  Literals    0 calculator::resume,
    0x19F6 "MOVE-FP"    Returns   291 numbers::copy,
    0x1BD5 "STR$"       Returns     0 calculator::spell_number,
    0x1C37 "N-MOD-M"    Returns     0 calculator::divide_with_remainder,
}
