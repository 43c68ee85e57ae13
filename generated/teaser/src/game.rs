// Translated by recomp81. To change it, edit the 1802 program.

mod cdp1802 {
    #![allow(dead_code, unused_imports, clippy::identity_op)]
    // Each call is one instruction, and a conditional jump says whether it is taken. The host may take
    // control at a `?`, and resumes by calling the function again, at an `entry` or after a call. The
    // instructions before that place then do nothing, and `resuming_from` says whether it is that far
    // on. At all other times it is false. Constants and addresses are at the end.
    // `sep` changes the program counter, and the function goes on after it when that is changed back.
    use recomp81_elf::prelude::*;

    // Teaser, the puzzle of Black Hole, for the Elf II.
    //
    // Nine places each hold a star or a hole. Shooting a star turns over its place and some of those
    // around it. Eight stars round a hole win, and no stars at all lose.
    //
    // The last hex key lights up its place, and dots those that a shot there would turn over. While
    // that key is 0, as it is at the start, the picture of the rule is shown instead.
    //
    // No branch is long, because the third cycle of one would shake the picture.

    fn reset(cpu: &mut Cpu) -> Flow {
        cpu.entry(0x0000)?;
        cpu.ldi(high(START))?;
        cpu.phi(MAIN)?;
        cpu.ldi(low(START))?;
        cpu.plo(MAIN)?;
        cpu.sep(MAIN)?;
        cpu.continue_in(start)
    }

    #[inline(always)]
    fn start(cpu: &mut Cpu) -> Flow {
        cpu.entry(START)?;
        cpu.ldi(high(FRAME))?;
        cpu.phi(HANDLER)?;
        cpu.ldi(low(FRAME))?;
        cpu.plo(HANDLER)?;
        cpu.ldi(high(TOP))?;
        cpu.phi(STACK)?;
        cpu.ldi(low(TOP))?;
        cpu.plo(STACK)?;
        cpu.ldi(high(DRAW_SHAPE))?;
        cpu.phi(DRAW)?;
        cpu.ldi(low(DRAW_SHAPE))?;
        cpu.plo(DRAW)?;
        cpu.ldi(high(CHOOSE_PLACE))?;
        cpu.phi(CHOOSE)?;
        cpu.ldi(low(CHOOSE_PLACE))?;
        cpu.plo(CHOOSE)?;
        cpu.ldi(high(MARK_PLACES))?;
        cpu.phi(MARK)?;
        cpu.ldi(low(MARK_PLACES))?;
        cpu.plo(MARK)?;
        cpu.ldi(high(RULE))?;
        cpu.phi(VIEW)?;
        cpu.ldi(high(PLACES))?;
        cpu.phi(PLACE)?;
        cpu.ldi(high(SHAPES))?;
        cpu.phi(SHAPE)?;
        cpu.sex(STACK)?;
        cpu.inp(PIXIE)?;
        cpu.entry(ROUND)?;
        cpu.req()?;
        cpu.ldi(high(SCREEN + 255))?;
        cpu.phi(PEN)?;
        cpu.ldi(low(SCREEN + 255))?;
        cpu.plo(PEN)?;
        cpu.entry(WIPE)?;
        loop {
            cpu.ldi(0)?;
            cpu.str(PEN)?;
            cpu.glo(PEN)?;
            cpu.dec(PEN)?;
            if !cpu.bnz(WIPE)? {
                break;
            }
        }
        // Back into the screen's page, where it stays.
        cpu.inc(PEN)?;
        cpu.plo(MOVES)?;
        cpu.plo(BOARD)?;
        cpu.phi(BOARD)?;
        cpu.phi(CHOSEN)?;
        cpu.ldi(PANEL)?;
        cpu.plo(SPOT)?;
        cpu.ldi(low(GOAL))?;
        // Calls `draw_shape`.
        cpu.sep(DRAW)?;
        // Each place starts as a hole beside its number, and then the middle one is turned over.
        cpu.ldi(low(PLACES))?;
        cpu.plo(PLACE)?;
        cpu.entry(NUMBER)?;
        loop {
            cpu.lda(PLACE)?;
            cpu.plo(SPOT)?;
            cpu.lda(PLACE)?;
            // Calls `draw_shape`.
            cpu.sep(DRAW)?;
            cpu.ldi(low(HOLE))?;
            // Calls `draw_shape`.
            cpu.sep(DRAW)?;
            cpu.glo(PLACE)?;
            cpu.adi(ENTRY - 2)?;
            cpu.plo(PLACE)?;
            cpu.xri(low(PLACES_END))?;
            if !cpu.bnz(NUMBER)? {
                break;
            }
        }
        cpu.ldi(S5)?;
        cpu.plo(CHOSEN)?;
        // Turns over the chosen places, on the screen and then in `board`.
        cpu.entry(TURN)?;
        cpu.ldi(low(PLACES))?;
        cpu.plo(PLACE)?;
        cpu.continue_in(next)
    }

    #[inline(always)]
    fn next(cpu: &mut Cpu) -> Flow {
        cpu.entry(NEXT)?;
        loop {
            'passed: {
                cpu.lda(PLACE)?;
                cpu.plo(SPOT)?;
                cpu.inc(PLACE)?;
                cpu.sex(PLACE)?;
                cpu.ghi(CHOSEN)?;
                cpu.and()?;
                cpu.irx()?;
                if !cpu.bnz(SWAP)? {
                    cpu.glo(CHOSEN)?;
                    cpu.and()?;
                    if cpu.bz(PASSED)? {
                        break 'passed;
                    }
                }
                // SWAP:
                cpu.ldi(low(HOLE))?;
                // Calls `draw_shape`.
                cpu.sep(DRAW)?;
                cpu.ldi(low(STAR))?;
                // Calls `draw_shape`.
                cpu.sep(DRAW)?;
            }
            cpu.entry(PASSED)?;
            cpu.inc(PLACE)?;
            cpu.inc(PLACE)?;
            cpu.inc(PLACE)?;
            cpu.glo(PLACE)?;
            cpu.xri(low(PLACES_END))?;
            if !cpu.bnz(NEXT)? {
                break;
            }
        }
        cpu.sex(STACK)?;
        cpu.ghi(CHOSEN)?;
        cpu.str(STACK)?;
        cpu.ghi(BOARD)?;
        cpu.xor()?;
        cpu.phi(BOARD)?;
        cpu.glo(CHOSEN)?;
        cpu.str(STACK)?;
        cpu.glo(BOARD)?;
        cpu.xor()?;
        cpu.plo(BOARD)?;
        cpu.glo(MOVES)?;
        cpu.str(STACK)?;
        cpu.out(DIGITS)?;
        cpu.dec(STACK)?;
        // Is the game over?
        cpu.glo(BOARD)?;
        cpu.str(STACK)?;
        cpu.ghi(BOARD)?;
        cpu.or()?;
        if !cpu.bz(LOSE)? {
            'win: {
                if cpu.resuming_from(WIN) {
                    break 'win;
                }
                cpu.ghi(BOARD)?;
                cpu.xri(high(RING))?;
                if !cpu.bnz(AIM)? {
                    cpu.glo(BOARD)?;
                    cpu.xri(low(RING))?;
                    if cpu.bz(WIN)? {
                        break 'win;
                    }
                }
                // The last hex key before IN names the place.
                cpu.entry(AIM)?;
                while cpu.b4(AIM)? {}
                cpu.entry(LOOK)?;
                'look: loop {
                    if cpu.resuming_from(FIRE) {
                        break;
                    }
                    // Calls `choose_place`.
                    cpu.sep(CHOOSE)?;
                    // Calls `mark_places`.
                    cpu.sep(MARK)?;
                    cpu.sex(STACK)?;
                    cpu.entry(WAIT)?;
                    loop {
                        if cpu.b4(FIRE)? {
                            break 'look;
                        }
                        cpu.inp(KEYPAD)?;
                        cpu.glo(VIEW)?;
                        cpu.xor()?;
                        cpu.ani(0x0F)?;
                        if !cpu.bz(WAIT)? {
                            break;
                        }
                    }
                    cpu.sep(MARK)?;
                    cpu.br(LOOK)?;
                }
                // FIRE:
                // Calls `mark_places`.
                cpu.sep(MARK)?;
                // Again, for a key that came along with IN.
                cpu.sep(CHOOSE)?;
                return cpu.continue_in(after_fire);
            }
            // WIN:
            cpu.seq()?;
            cpu.ldi(low(WON))?;
            cpu.br(TELL)?;
        } else {
            // LOSE:
            cpu.ldi(low(LOST))?;
        }
        // TELL:
        cpu.plo(SHAPE)?;
        cpu.ldi(19 * ROW + PANEL)?;
        cpu.plo(SPOT)?;
        cpu.glo(SHAPE)?;
        // Calls `draw_shape`.
        cpu.sep(DRAW)?;
        cpu.ldi(26 * ROW + PANEL)?;
        cpu.plo(SPOT)?;
        cpu.ldi(low(PRESS))?;
        cpu.sep(DRAW)?;
        cpu.continue_in(held)
    }

    fn after_fire(cpu: &mut Cpu) -> Flow {
        cpu.entry(FIRE + 2)?;
        cpu.glo(CHOSEN)?;
        if !cpu.bnz(SHOOT)? {
            cpu.ghi(CHOSEN)?;
            if cpu.leaving().bz(AIM)? {
                return cpu.continue_at(AIM, next);
            }
        }
        // SHOOT:
        cpu.inc(MOVES)?;
        cpu.br(TURN)?;
        cpu.continue_at(TURN, start)
    }

    fn held(cpu: &mut Cpu) -> Flow {
        cpu.entry(HELD)?;
        while cpu.b4(HELD)? {}
        cpu.entry(AGAIN)?;
        while cpu.bn4(AGAIN)? {}
        cpu.br(ROUND)?;
        cpu.continue_at(ROUND, start)
    }

    /// Returns, and leaves `draw` pointing at `draw_shape` for the next call.
    fn drawn(cpu: &mut Cpu) -> Flow {
        cpu.entry(DRAWN)?;
        cpu.sep(MAIN)?;
        cpu.continue_in(draw_shape)
    }

    /// Inverts the pixels of the shape whose low address is in D, at `spot`. So drawing twice erases.
    fn draw_shape(cpu: &mut Cpu) -> Flow {
        cpu.entry(DRAW_SHAPE)?;
        cpu.plo(SHAPE)?;
        cpu.lda(SHAPE)?;
        cpu.plo(ROWS)?;
        cpu.sex(SHAPE)?;
        cpu.glo(SPOT)?;
        cpu.entry(LINE)?;
        loop {
            cpu.plo(PEN)?;
            cpu.ldn(PEN)?;
            cpu.xor()?;
            cpu.irx()?;
            cpu.str(PEN)?;
            cpu.glo(PEN)?;
            cpu.adi(1)?;
            cpu.plo(PEN)?;
            cpu.ldn(PEN)?;
            cpu.xor()?;
            cpu.irx()?;
            cpu.str(PEN)?;
            cpu.dec(ROWS)?;
            cpu.glo(ROWS)?;
            if cpu.leaving().bz(DRAWN)? {
                return cpu.continue_in(drawn);
            }
            cpu.glo(PEN)?;
            cpu.adi(ROW - 1)?;
            cpu.br(LINE)?;
        }
    }

    /// Ends the interrupt, and leaves `handler` pointing at `frame` for the next.
    fn resume(cpu: &mut Cpu) -> Flow {
        cpu.entry(RESUME)?;
        cpu.ldxa()?;
        cpu.ret()
    }

    /// The 1861's interrupt, which shows each row on four lines. The first line starts 29 cycles after
    /// `frame`, and there are six cycles between lines.
    fn frame(cpu: &mut Cpu) -> Flow {
        cpu.entry(FRAME)?;
        cpu.dec(STACK)?;
        cpu.sav()?;
        cpu.dec(STACK)?;
        cpu.str(STACK)?;
        cpu.nop()?;
        cpu.nop()?;
        cpu.nop()?;
        cpu.ghi(VIEW)?;
        cpu.phi(VIDEO)?;
        cpu.ldi(0)?;
        cpu.plo(VIDEO)?;
        cpu.entry(REPEAT)?;
        loop {
            cpu.glo(VIDEO)?;
            cpu.sex(STACK)?;
            // After the first line.
            cpu.sex(STACK)?;
            cpu.dec(VIDEO)?;
            cpu.plo(VIDEO)?;
            // After the second.
            cpu.sex(STACK)?;
            cpu.dec(VIDEO)?;
            cpu.plo(VIDEO)?;
            // After the third.
            cpu.sex(STACK)?;
            cpu.dec(VIDEO)?;
            cpu.plo(VIDEO)?;
            // To REPEAT: After the fourth. EF1 marks the last row.
            if !cpu.bn1(REPEAT)? {
                break;
            }
        }
        cpu.br(RESUME)?;
        cpu.continue_in(resume)
    }

    fn chose(cpu: &mut Cpu) -> Flow {
        cpu.entry(CHOSE)?;
        cpu.sep(MAIN)?;
        cpu.continue_in(choose_place)
    }

    /// Reads the last hex key. Sets `spot` to its place, and `chosen` to what a shot there would turn
    /// over, which is nothing if it is a hole.
    #[inline(always)]
    fn choose_place(cpu: &mut Cpu) -> Flow {
        cpu.entry(CHOOSE_PLACE)?;
        cpu.ldi(0)?;
        cpu.phi(CHOSEN)?;
        cpu.plo(CHOSEN)?;
        cpu.ldi(NOWHERE)?;
        cpu.plo(SPOT)?;
        cpu.sex(STACK)?;
        cpu.inp(KEYPAD)?;
        cpu.ani(0x0F)?;
        cpu.plo(VIEW)?;
        if !cpu.bnz(NAMED)? {
            cpu.ldi(high(RULE))?;
            cpu.phi(VIEW)?;
            cpu.br(CHOSE)?;
            return cpu.continue_in(chose);
        }
        // NAMED:
        cpu.ldi(high(SCREEN))?;
        cpu.phi(VIEW)?;
        cpu.glo(VIEW)?;
        cpu.smi(10)?;
        if cpu.leaving().bdf(CHOSE)? {
            return cpu.continue_in(chose);
        }
        cpu.adi(9)?;
        cpu.shl()?;
        cpu.str(STACK)?;
        cpu.shl()?;
        // Times ENTRY.
        cpu.add()?;
        cpu.adi(low(PLACES))?;
        cpu.plo(PLACE)?;
        cpu.lda(PLACE)?;
        cpu.plo(SPOT)?;
        cpu.inc(PLACE)?;
        cpu.sex(PLACE)?;
        cpu.ghi(BOARD)?;
        cpu.and()?;
        cpu.irx()?;
        if !cpu.bnz(IS_STAR)? {
            cpu.glo(BOARD)?;
            cpu.and()?;
            if cpu.leaving().bz(CHOSE)? {
                return cpu.continue_in(chose);
            }
        }
        // IS_STAR:
        cpu.irx()?;
        cpu.ldxa()?;
        cpu.phi(CHOSEN)?;
        cpu.ldx()?;
        cpu.plo(CHOSEN)?;
        cpu.br(CHOSE)?;
        cpu.continue_in(chose)
    }

    fn marked(cpu: &mut Cpu) -> Flow {
        cpu.entry(MARKED)?;
        cpu.sep(MAIN)?;
        cpu.continue_in(mark_places)
    }

    /// Inverts the place at `spot`, and a dot under the number of each chosen one. So marking twice erases.
    #[inline(always)]
    fn mark_places(cpu: &mut Cpu) -> Flow {
        cpu.entry(MARK_PLACES)?;
        cpu.glo(SPOT)?;
        cpu.xri(NOWHERE)?;
        if cpu.leaving().bz(MARKED)? {
            return cpu.continue_in(marked);
        }
        cpu.ldi(9)?;
        cpu.plo(ROWS)?;
        cpu.glo(SPOT)?;
        cpu.entry(LIGHT)?;
        loop {
            cpu.plo(PEN)?;
            cpu.ldn(PEN)?;
            cpu.xri(0b00011111)?;
            cpu.str(PEN)?;
            cpu.inc(PEN)?;
            cpu.ldn(PEN)?;
            cpu.xri(0b11111100)?;
            cpu.str(PEN)?;
            cpu.dec(ROWS)?;
            cpu.glo(ROWS)?;
            if cpu.bz(DOTS)? {
                break;
            }
            cpu.glo(PEN)?;
            cpu.adi(ROW - 1)?;
            cpu.br(LIGHT)?;
        }
        // DOTS:
        cpu.ldi(low(PLACES))?;
        cpu.plo(PLACE)?;
        cpu.sex(PLACE)?;
        cpu.entry(DOT)?;
        loop {
            'plain: {
                cpu.lda(PLACE)?;
                cpu.adi(7 * ROW)?;
                cpu.plo(PEN)?;
                cpu.inc(PLACE)?;
                cpu.ghi(CHOSEN)?;
                cpu.and()?;
                cpu.irx()?;
                if !cpu.bnz(DOTTED)? {
                    cpu.glo(CHOSEN)?;
                    cpu.and()?;
                    if cpu.bz(PLAIN)? {
                        break 'plain;
                    }
                }
                // DOTTED:
                cpu.ldn(PEN)?;
                cpu.xri(0b11000000)?;
                cpu.str(PEN)?;
                cpu.glo(PEN)?;
                cpu.adi(ROW)?;
                cpu.plo(PEN)?;
                cpu.ldn(PEN)?;
                cpu.xri(0b11000000)?;
                cpu.str(PEN)?;
            }
            // PLAIN:
            cpu.inc(PLACE)?;
            cpu.inc(PLACE)?;
            cpu.inc(PLACE)?;
            cpu.glo(PLACE)?;
            cpu.xri(low(PLACES_END))?;
            if !cpu.bnz(DOT)? {
                break;
            }
        }
        cpu.br(MARKED)?;
        cpu.continue_in(marked)
    }

    // The source's constants.

    /// The 1861 shows what this points at.
    pub const VIDEO: Register = R0;
    pub const HANDLER: Register = R1;
    pub const STACK: Register = R2;
    pub const MAIN: Register = R3;
    /// The program counter of `draw_shape`.
    pub const DRAW: Register = R4;
    /// A bit for each place, set for a star.
    pub const BOARD: Register = R5;
    /// The places to turn over.
    pub const CHOSEN: Register = R6;
    /// Points into `places`.
    pub const PLACE: Register = R7;
    pub const SHAPE: Register = R8;
    /// Where a shape goes on the screen.
    pub const SPOT: Register = R9;
    pub const PEN: Register = RA;
    pub const ROWS: Register = RB;
    pub const MOVES: Register = RC;
    /// The program counter of `choose_place`.
    pub const CHOOSE: Register = RD;
    /// The program counter of `mark_places`.
    pub const MARK: Register = RE;
    /// The page that is shown, and in the low byte the last hex key.
    pub const VIEW: Register = RF;
    /// Ports.
    pub const PIXIE: i32 = 1;
    pub const KEYPAD: i32 = 4;
    pub const DIGITS: i32 = 4;
    /// 64 by 32 pixels, in one page.
    pub const SCREEN: i32 = 0x0500;
    pub const ROW: i32 = 8;
    /// The column to the right of the board.
    pub const PANEL: i32 = 6;
    /// Of the stack.
    pub const TOP: i32 = 0x06FF;
    /// The spot of a key that names no place.
    pub const NOWHERE: i32 = 0xFF;
    pub const S1: i32 = 1 << 0;
    pub const S2: i32 = 1 << 1;
    pub const S3: i32 = 1 << 2;
    pub const S4: i32 = 1 << 3;
    pub const S5: i32 = 1 << 4;
    pub const S6: i32 = 1 << 5;
    pub const S7: i32 = 1 << 6;
    pub const S8: i32 = 1 << 7;
    pub const S9: i32 = 1 << 8;
    pub const RING: i32 = S1 + S2 + S3 + S4 + S6 + S7 + S8 + S9;
    /// For each place: its spot and its number's shape, then its bit and those that a shot turns over.
    pub const ENTRY: i32 = 6;

    // Labels. The data shown above one is in the program's tape or image.

    pub const START: i32 = 0x0007;
    pub const ROUND: i32 = START + 41;
    pub const WIPE: i32 = ROUND + 7;
    pub const NUMBER: i32 = WIPE + 21;
    pub const TURN: i32 = NUMBER + 18;
    pub const NEXT: i32 = START + 90;
    pub const SWAP: i32 = NEXT + 13;
    pub const PASSED: i32 = SWAP + 6;
    pub const AIM: i32 = PASSED + 39;
    pub const LOOK: i32 = AIM + 2;
    pub const WAIT: i32 = LOOK + 3;
    pub const FIRE: i32 = WAIT + 12;
    pub const SHOOT: i32 = FIRE + 8;
    pub const WIN: i32 = SHOOT + 3;
    pub const LOSE: i32 = WIN + 5;
    pub const TELL: i32 = LOSE + 2;
    pub const HELD: i32 = NEXT + 105;
    pub const AGAIN: i32 = HELD + 2;
    pub const DRAWN: i32 = 0x0100;
    pub const DRAW_SHAPE: i32 = DRAWN + 1;
    pub const LINE: i32 = DRAW_SHAPE + 5;
    pub const RESUME: i32 = DRAW_SHAPE + 27;
    pub const FRAME: i32 = RESUME + 2;
    pub const REPEAT: i32 = FRAME + 12;
    //     db 0*ROW+0,low digit1
    //     dw S1,S1+S2+S4+S5
    //     db 0*ROW+2,low digit2
    //     dw S2,S1+S2+S3
    //     db 0*ROW+4,low digit3
    //     dw S3,S2+S3+S5+S6
    //     db 11*ROW+0,low digit4
    //     dw S4,S1+S4+S7
    //     db 11*ROW+2,low digit5
    //     dw S5,S2+S4+S5+S6+S8
    //     db 11*ROW+4,low digit6
    //     dw S6,S3+S6+S9
    //     db 22*ROW+0,low digit7
    //     dw S7,S4+S5+S7+S8
    //     db 22*ROW+2,low digit8
    //     dw S8,S7+S8+S9
    //     db 22*ROW+4,low digit9
    //     dw S9,S5+S6+S8+S9
    pub const PLACES: i32 = REPEAT + 15;
    pub const PLACES_END: i32 = PLACES + 54;
    /// A shape is its height, and then its rows of 16 pixels. All are in one page.
    pub const SHAPES: i32 = 0x0200;
    //     db 9
    //     dw %0000000010000000
    //     dw %0000000010000000
    //     dw %0000000111000000
    //     dw %0000111111111000
    //     dw %0000011111110000
    //     dw %0000001111100000
    //     dw %0000001111100000
    //     dw %0000011101110000
    //     dw %0000010000010000
    pub const STAR: i32 = 0x0200;
    //     db 9
    //     dw %0000000000000000
    //     dw %0000000111000000
    //     dw %0000001000100000
    //     dw %0000010000010000
    //     dw %0000010000010000
    //     dw %0000010000010000
    //     dw %0000001000100000
    //     dw %0000000111000000
    //     dw %0000000000000000
    pub const HOLE: i32 = STAR + 19;
    //     db 14
    //     dw %0111011100100100
    //     dw %0100010101010100
    //     dw %0101010101110100
    //     dw %0101010101010100
    //     dw %0111011101010111
    //     dw %0000000000000000
    //     dw %0000110110110000
    //     dw %0000110110110000
    //     dw %0000000000000000
    //     dw %0000110000110000
    //     dw %0000110000110000
    //     dw %0000000000000000
    //     dw %0000110110110000
    //     dw %0000110110110000
    pub const GOAL: i32 = HOLE + 19;
    //     db 5
    //     dw %0100010111010010
    //     dw %0100010101011010
    //     dw %0101010101010110
    //     dw %0101010101010010
    //     dw %0010100111010010
    pub const WON: i32 = GOAL + 29;
    //     db 5
    //     dw %0100011101110111
    //     dw %0100010101000010
    //     dw %0100010101110010
    //     dw %0100010100010010
    //     dw %0111011101110010
    pub const LOST: i32 = WON + 11;
    //     db 5
    //     dw %0010001110100100
    //     dw %0011000100110100
    //     dw %0011100100101100
    //     dw %0011000100100100
    //     dw %0010001110100100
    pub const PRESS: i32 = LOST + 11;
    //     db 5
    //     dw %0100000000000000
    //     dw %1100000000000000
    //     dw %0100000000000000
    //     dw %0100000000000000
    //     dw %1110000000000000
    pub const DIGIT1: i32 = PRESS + 11;
    //     db 5
    //     dw %1100000000000000
    //     dw %0010000000000000
    //     dw %0100000000000000
    //     dw %1000000000000000
    //     dw %1110000000000000
    pub const DIGIT2: i32 = DIGIT1 + 11;
    //     db 5
    //     dw %1100000000000000
    //     dw %0010000000000000
    //     dw %0100000000000000
    //     dw %0010000000000000
    //     dw %1100000000000000
    pub const DIGIT3: i32 = DIGIT2 + 11;
    //     db 5
    //     dw %1010000000000000
    //     dw %1010000000000000
    //     dw %1110000000000000
    //     dw %0010000000000000
    //     dw %0010000000000000
    pub const DIGIT4: i32 = DIGIT3 + 11;
    //     db 5
    //     dw %1110000000000000
    //     dw %1000000000000000
    //     dw %1100000000000000
    //     dw %0010000000000000
    //     dw %1100000000000000
    pub const DIGIT5: i32 = DIGIT4 + 11;
    //     db 5
    //     dw %0110000000000000
    //     dw %1000000000000000
    //     dw %1110000000000000
    //     dw %1010000000000000
    //     dw %1110000000000000
    pub const DIGIT6: i32 = DIGIT5 + 11;
    //     db 5
    //     dw %1110000000000000
    //     dw %0010000000000000
    //     dw %0100000000000000
    //     dw %0100000000000000
    //     dw %0100000000000000
    pub const DIGIT7: i32 = DIGIT6 + 11;
    //     db 5
    //     dw %1110000000000000
    //     dw %1010000000000000
    //     dw %1110000000000000
    //     dw %1010000000000000
    //     dw %1110000000000000
    pub const DIGIT8: i32 = DIGIT7 + 11;
    //     db 5
    //     dw %1110000000000000
    //     dw %1010000000000000
    //     dw %1110000000000000
    //     dw %0010000000000000
    //     dw %1100000000000000
    pub const DIGIT9: i32 = DIGIT8 + 11;
    pub const CHOSE: i32 = 0x0300;
    pub const CHOOSE_PLACE: i32 = CHOSE + 1;
    pub const NAMED: i32 = CHOOSE_PLACE + 19;
    pub const IS_STAR: i32 = NAMED + 30;
    pub const MARKED: i32 = CHOOSE_PLACE + 56;
    pub const MARK_PLACES: i32 = MARKED + 1;
    pub const LIGHT: i32 = MARK_PLACES + 9;
    pub const DOTS: i32 = LIGHT + 19;
    pub const DOT: i32 = DOTS + 4;
    pub const DOTTED: i32 = DOT + 14;
    pub const PLAIN: i32 = DOTTED + 12;
    // A whole picture, which reads:
    //   SHOOT A STAR TO
    //   FLIP IT AND THE
    //   DOTTED PLACES.
    //   MAKE A RING.
    //   KEY 1-9 THEN IN
    //     dw %0000011010101110,%1110111000001000,%0001101110010011,%0000011101110000
    //     dw %0000100010101010,%1010010000010100,%0010000100101010,%1000001001010000
    //     dw %0000010011101010,%1010010000011100,%0001000100111011,%0000001001010000
    //     dw %0000001010101010,%1010010000010100,%0000100100101010,%1000001001010000
    //     dw %0000110010101110,%1110010000010100,%0011000100101010,%1000001001110000
    //     dw %0000000000000000,%0000000000000000,%0000000000000000,%0000000000000000
    //     dw %0001110100011101,%1000001110111000,%0010010010110000,%0111010101110000
    //     dw %0001000100001001,%0100000100010000,%0101011010101000,%0010010101000000
    //     dw %0001100100001001,%1000000100010000,%0111010110101000,%0010011101100000
    //     dw %0001000100001001,%0000000100010000,%0101010010101000,%0010010101000000
    //     dw %0001000111011101,%0000001110010000,%0101010010110000,%0010010101110000
    //     dw %0000000000000000,%0000000000000000,%0000000000000000,%0000000000000000
    //     dw %0000001100111011,%1011101110110000,%0110010000100011,%0111001100000000
    //     dw %0000001010101001,%0001001000101000,%0101010001010100,%0100010000000000
    //     dw %0000001010101001,%0001001100101000,%0110010001110100,%0110001000000000
    //     dw %0000001010101001,%0001001000101000,%0100010001010100,%0100000100000000
    //     dw %0000001100111001,%0001001110110000,%0100011101010011,%0111011001000000
    //     dw %0000000000000000,%0000000000000000,%0000000000000000,%0000000000000000
    //     dw %0000000000000000,%0000000000000000,%0000000000000000,%0000000000000000
    //     dw %0000000010001001,%0010101110000010,%0000110011101001,%0011100000000000
    //     dw %0000000011011010,%1010101000000101,%0000101001001101,%0100000000000000
    //     dw %0000000010101011,%1011001100000111,%0000110001001011,%0101100000000000
    //     dw %0000000010001010,%1010101000000101,%0000101001001001,%0100100000000000
    //     dw %0000000010001010,%1010101110000101,%0000101011101001,%0011101000000000
    //     dw %0000000000000000,%0000000000000000,%0000000000000000,%0000000000000000
    //     dw %0000000000000000,%0000000000000000,%0000000000000000,%0000000000000000
    //     dw %0000000000000000,%0000000000000000,%0000000000000000,%0000000000000000
    //     dw %0001010111010100,%0001000001110000,%1110101011101001,%0000111010010000
    //     dw %0001010100010100,%0011000001010000,%0100101010001101,%0000010011010000
    //     dw %0001100110001000,%0001001101110000,%0100111011001011,%0000010010110000
    //     dw %0001010100001000,%0001000000010000,%0100101010001001,%0000010010010000
    //     dw %0001010111001000,%0011100001100000,%0100101011101001,%0000111010010000
    pub const RULE: i32 = 0x0400;

    // The rest is for the runtime, which finds and guards the functions by it.
    const ROUTINES: &[Routine] = &[
        Routine::new(|z| reset.run(z), &[(0x0000, 7)], &[0, 0, 7]),
        Routine::new(
            |z| start.run(z),
            &[(START, 90)],
            &[0, 0, 41, 41, 0, 7, 7, 0, 18, 18, 0, 3, 3, 0, 4, 4, 0, 3, 3, 7, 11, 11, 0, 3],
        ),
        Routine::new(
            |z| next.run(z),
            &[(NEXT, 77), (WIN, 19)],
            &[
                0, 0, 16, 16, 0, 3, 3, 19, 80, 39, 0, 2, 2, 0, 1, 1, 0, 1, 1, 0, 1, 1, 0, 13,
                10, 13, 2, 3, 0, 1, 23, 0, 6,
            ],
        ),
        Routine::new(|z| after_fire.run(z), &[(FIRE + 2, 9)], &[0, 0, 9]),
        Routine::new(|z| held.run(z), &[(HELD, 6)], &[0, 0, 2, 2, 0, 4]),
        Routine::new(|z| drawn.run(z), &[(DRAWN, 1)], &[0, 0, 1]),
        Routine::new(|z| draw_shape.run(z), &[(DRAW_SHAPE, 27)], &[0, 0, 5, 5, 0, 22]),
        Routine::new(|z| resume.run(z), &[(RESUME, 2)], &[0, 0, 2]),
        Routine::new(|z| frame.run(z), &[(FRAME, 27)], &[0, 0, 12, 12, 0, 15]),
        Routine::new(|z| chose.run(z), &[(CHOSE, 1)], &[0, 0, 1]),
        Routine::new(|z| choose_place.run(z), &[(CHOOSE_PLACE, 56)], &[0, 0, 56]),
        Routine::new(|z| marked.run(z), &[(MARKED, 1)], &[0, 0, 1]),
        Routine::new(
            |z| mark_places.run(z),
            &[(MARK_PLACES, 68)],
            &[0, 0, 9, 9, 0, 23, 23, 0, 36],
        ),
    ];

    pub const LAYERS: &[Layer] = &[Layer::new(ROUTINES)];
}

use recomp81_elf::Translation;
pub static TRANSLATION: Translation = Translation::new(cdp1802::LAYERS);

fn main() -> std::process::ExitCode {
    let game = recomp81_player::Game::elf("Teaser", include_bytes!("game.bin"))
        .about(
            "Shoot stars, each of which flips itself and some neighbours, until eight ring a black hole.",
        )
        .keys(
            &[
                (
                    "1",
                    "aim at star 1, and likewise 2 to 9; dots show what it would flip",
                ),
                ("0", "show the rule"),
                ("in", "IN: shoot, or play again; the red digits count shots, in hex"),
            ],
        )
        .elf_settings(
            recomp81_player::settings::ElfSettings::NONE
                .ram(recomp81_player::settings::ElfRam::K4),
        )
        .labels(labels::ALL)
        .elf_translation(&TRANSLATION);
    recomp81_player::main(game)
}

/// The names that `--trace`, `--watch` and `--poke` know.
mod labels {
    use super::cdp1802;
    use recomp81_player::Label;
    pub const ALL: &[Label] = &[
        Label::constant("PIXIE", cdp1802::PIXIE),
        Label::constant("KEYPAD", cdp1802::KEYPAD),
        Label::constant("DIGITS", cdp1802::DIGITS),
        Label::constant("screen", cdp1802::SCREEN),
        Label::constant("ROW", cdp1802::ROW),
        Label::constant("PANEL", cdp1802::PANEL),
        Label::constant("TOP", cdp1802::TOP),
        Label::constant("NOWHERE", cdp1802::NOWHERE),
        Label::constant("S1", cdp1802::S1),
        Label::constant("S2", cdp1802::S2),
        Label::constant("S3", cdp1802::S3),
        Label::constant("S4", cdp1802::S4),
        Label::constant("S5", cdp1802::S5),
        Label::constant("S6", cdp1802::S6),
        Label::constant("S7", cdp1802::S7),
        Label::constant("S8", cdp1802::S8),
        Label::constant("S9", cdp1802::S9),
        Label::constant("RING", cdp1802::RING),
        Label::constant("ENTRY", cdp1802::ENTRY),
        Label::new("start", cdp1802::START),
        Label::new("round", cdp1802::ROUND),
        Label::new("wipe", cdp1802::WIPE),
        Label::new("number", cdp1802::NUMBER),
        Label::new("turn", cdp1802::TURN),
        Label::new("next", cdp1802::NEXT),
        Label::new("swap", cdp1802::SWAP),
        Label::new("passed", cdp1802::PASSED),
        Label::new("aim", cdp1802::AIM),
        Label::new("look", cdp1802::LOOK),
        Label::new("wait", cdp1802::WAIT),
        Label::new("fire", cdp1802::FIRE),
        Label::new("shoot", cdp1802::SHOOT),
        Label::new("win", cdp1802::WIN),
        Label::new("lose", cdp1802::LOSE),
        Label::new("tell", cdp1802::TELL),
        Label::new("held", cdp1802::HELD),
        Label::new("again", cdp1802::AGAIN),
        Label::new("drawn", cdp1802::DRAWN),
        Label::new("draw_shape", cdp1802::DRAW_SHAPE),
        Label::new("line", cdp1802::LINE),
        Label::new("resume", cdp1802::RESUME),
        Label::new("frame", cdp1802::FRAME),
        Label::new("repeat", cdp1802::REPEAT),
        Label::new("places", cdp1802::PLACES).sized(54),
        Label::new("places_end", cdp1802::PLACES_END),
        Label::new("shapes", cdp1802::SHAPES).sized(19),
        Label::new("star", cdp1802::STAR).sized(19),
        Label::new("hole", cdp1802::HOLE).sized(19),
        Label::new("goal", cdp1802::GOAL).sized(29),
        Label::new("won", cdp1802::WON).sized(11),
        Label::new("lost", cdp1802::LOST).sized(11),
        Label::new("press", cdp1802::PRESS).sized(11),
        Label::new("digit1", cdp1802::DIGIT1).sized(11),
        Label::new("digit2", cdp1802::DIGIT2).sized(11),
        Label::new("digit3", cdp1802::DIGIT3).sized(11),
        Label::new("digit4", cdp1802::DIGIT4).sized(11),
        Label::new("digit5", cdp1802::DIGIT5).sized(11),
        Label::new("digit6", cdp1802::DIGIT6).sized(11),
        Label::new("digit7", cdp1802::DIGIT7).sized(11),
        Label::new("digit8", cdp1802::DIGIT8).sized(11),
        Label::new("digit9", cdp1802::DIGIT9).sized(11),
        Label::new("chose", cdp1802::CHOSE),
        Label::new("choose_place", cdp1802::CHOOSE_PLACE),
        Label::new("named", cdp1802::NAMED),
        Label::new("is_star", cdp1802::IS_STAR),
        Label::new("marked", cdp1802::MARKED),
        Label::new("mark_places", cdp1802::MARK_PLACES),
        Label::new("light", cdp1802::LIGHT),
        Label::new("dots", cdp1802::DOTS),
        Label::new("dot", cdp1802::DOT),
        Label::new("dotted", cdp1802::DOTTED),
        Label::new("plain", cdp1802::PLAIN),
        Label::new("rule", cdp1802::RULE).sized(256),
    ];
}
