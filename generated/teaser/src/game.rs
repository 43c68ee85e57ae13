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
        cpu.continue_in(turn)
    }

    /// Turns over the chosen places, on the screen and then in `board`.
    #[inline(always)]
    fn turn(cpu: &mut Cpu) -> Flow {
        'tell: {
            'lose: {
                if cpu.resuming_from(LOSE) {
                    break 'lose;
                }
                cpu.entry(TURN)?;
                loop {
                    if cpu.resuming_from(WIN) {
                        break;
                    }
                    cpu.ldi(low(PLACES))?;
                    cpu.plo(PLACE)?;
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
                    if cpu.bz(LOSE)? {
                        break 'lose;
                    }
                    cpu.ghi(BOARD)?;
                    cpu.xri(high(RING))?;
                    if !cpu.bnz(AIM)? {
                        cpu.glo(BOARD)?;
                        cpu.xri(low(RING))?;
                        if cpu.bz(WIN)? {
                            break;
                        }
                    }
                    // The last hex key before IN names the place.
                    cpu.entry(AIM)?;
                    loop {
                        if cpu.b4(AIM)? {
                            continue;
                        }
                        cpu.entry(FIRE)?;
                        while cpu.bn4(FIRE)? {}
                        cpu.sex(STACK)?;
                        cpu.inp(KEYPAD)?;
                        cpu.ani(0x0F)?;
                        cpu.smi(1)?;
                        if cpu.bnf(AIM)? {
                            continue;
                        }
                        cpu.smi(9)?;
                        if cpu.bdf(AIM)? {
                            continue;
                        }
                        cpu.adi(9)?;
                        cpu.shl()?;
                        cpu.str(STACK)?;
                        cpu.shl()?;
                        // Times ENTRY.
                        cpu.add()?;
                        cpu.adi(low(PLACES) + 2)?;
                        cpu.plo(PLACE)?;
                        cpu.sex(PLACE)?;
                        cpu.ghi(BOARD)?;
                        cpu.and()?;
                        cpu.irx()?;
                        if cpu.bnz(SHOOT)? {
                            break;
                        }
                        cpu.glo(BOARD)?;
                        cpu.and()?;
                        // To AIM: A hole.
                        if !cpu.bz(AIM)? {
                            break;
                        }
                    }
                    // SHOOT:
                    cpu.irx()?;
                    cpu.ldxa()?;
                    cpu.phi(CHOSEN)?;
                    cpu.ldx()?;
                    cpu.plo(CHOSEN)?;
                    cpu.inc(MOVES)?;
                    cpu.br(TURN)?;
                }
                // WIN:
                cpu.seq()?;
                cpu.ldi(low(WON))?;
                cpu.br(TELL)?;
                break 'tell;
            }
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
        // Calls `draw_shape`.
        cpu.sep(DRAW)?;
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
        cpu.ldi(high(SCREEN))?;
        cpu.phi(VIDEO)?;
        cpu.ldi(low(SCREEN))?;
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
    /// Ports.
    pub const PIXIE: i32 = 1;
    pub const KEYPAD: i32 = 4;
    pub const DIGITS: i32 = 4;
    /// 64 by 32 pixels, in one page.
    pub const SCREEN: i32 = 0x0300;
    pub const ROW: i32 = 8;
    /// The column to the right of the board.
    pub const PANEL: i32 = 6;
    /// Of the stack.
    pub const TOP: i32 = 0x04FF;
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
    pub const ROUND: i32 = START + 26;
    pub const WIPE: i32 = ROUND + 7;
    pub const NUMBER: i32 = WIPE + 21;
    pub const TURN: i32 = START + 72;
    pub const NEXT: i32 = TURN + 3;
    pub const SWAP: i32 = NEXT + 13;
    pub const PASSED: i32 = SWAP + 6;
    pub const AIM: i32 = PASSED + 39;
    pub const FIRE: i32 = AIM + 2;
    pub const SHOOT: i32 = FIRE + 33;
    pub const WIN: i32 = SHOOT + 8;
    pub const LOSE: i32 = WIN + 5;
    pub const TELL: i32 = LOSE + 2;
    pub const HELD: i32 = TELL + 12;
    pub const AGAIN: i32 = HELD + 2;
    pub const DRAWN: i32 = 0x0100;
    pub const DRAW_SHAPE: i32 = DRAWN + 1;
    pub const LINE: i32 = DRAW_SHAPE + 5;
    pub const RESUME: i32 = DRAW_SHAPE + 27;
    pub const FRAME: i32 = RESUME + 2;
    pub const REPEAT: i32 = FRAME + 13;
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

    // The rest is for the runtime, which finds and guards the functions by it.
    const ROUTINES: &[Routine] = &[
        Routine::new(|z| reset.run(z), &[(0x0000, 7)], &[0, 0, 7]),
        Routine::new(
            |z| start.run(z),
            &[(START, 72)],
            &[0, 0, 26, 26, 0, 7, 7, 0, 18, 18, 0, 3, 3, 0, 4, 4, 0, 3, 3, 7, 11],
        ),
        Routine::new(
            |z| turn.run(z),
            &[(TURN, 129)],
            &[
                0, 0, 3, 3, 0, 16, 16, 0, 3, 3, 19, 95, 39, 0, 2, 2, 63, 41, 54, 0, 6, 6, 0,
                2, 2, 0, 4,
            ],
        ),
        Routine::new(|z| drawn.run(z), &[(DRAWN, 1)], &[0, 0, 1]),
        Routine::new(|z| draw_shape.run(z), &[(DRAW_SHAPE, 27)], &[0, 0, 5, 5, 0, 22]),
        Routine::new(|z| resume.run(z), &[(RESUME, 2)], &[0, 0, 2]),
        Routine::new(|z| frame.run(z), &[(FRAME, 28)], &[0, 0, 13, 13, 0, 15]),
    ];

    pub const LAYERS: &[Layer] = &[Layer::new(ROUTINES)];
}

use recomp81_elf::Translation;
pub static TRANSLATION: Translation = Translation::new(cdp1802::LAYERS);

fn main() -> std::process::ExitCode {
    let game = recomp81_player::Game::elf("Teaser", include_bytes!("game.bin"))
        .about(
            "Shoot stars until they ring a black hole: press a star's number, and then IN.",
        )
        .keys(&[("1", "aim at a star, and so 2 to 9"), ("in", "shoot, or play again")])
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
    ];
}
