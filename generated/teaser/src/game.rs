// Translated by recomp81. To change it, edit the 1802 program.

mod cdp1802 {
    #![allow(dead_code, clippy::identity_op)]
    // Each call is one instruction, and a conditional jump says whether it is taken. `?` leaves when
    // time is up; the runtime then comes back in, at a `label` or after a call. What comes before
    // that place is passed over, and `reached` says whether it is that far on. After any return the
    // runtime goes on from the program counter. Names and addresses are at the end.
    use recomp81_elf::prelude::*;

    // Teaser, the puzzle of Black Hole, for the Elf II.
    //
    // Nine places each hold a star or a hole. Shooting a star turns over its place and some of those
    // around it. Eight stars round a hole win, and no stars at all lose.
    //
    // No branch is long, because the third cycle of one would shake the picture.

    fn reset(cpu: &mut Cpu) -> Flow {
        cpu.label(0x0000)?;
        cpu.ldi(high(START))?;
        cpu.phi(MAIN)?;
        cpu.ldi(low(START))?;
        cpu.plo(MAIN)?;
        cpu.sep(MAIN)
    }

    #[inline(always)]
    fn start(cpu: &mut Cpu) -> Flow {
        cpu.label(START)?;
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
        cpu.label(ROUND)?;
        cpu.req()?;
        cpu.ldi(high(SCREEN + 255))?;
        cpu.phi(PEN)?;
        cpu.ldi(low(SCREEN + 255))?;
        cpu.plo(PEN)?;
        cpu.label(WIPE)?;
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
        cpu.sep(DRAW)?;
        // Each place starts as a hole beside its number, and then the middle one is turned over.
        cpu.ldi(low(PLACES))?;
        cpu.plo(PLACE)?;
        cpu.label(NUMBER)?;
        loop {
            cpu.lda(PLACE)?;
            cpu.plo(SPOT)?;
            cpu.lda(PLACE)?;
            cpu.sep(DRAW)?;
            cpu.ldi(low(HOLE))?;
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
        // Goes on in `turn`.
        Ok(())
    }

    /// Turns over the chosen places, on the screen and then in `board`.
    #[inline(always)]
    fn turn(cpu: &mut Cpu) -> Flow {
        'tell: {
            'lose: {
                if cpu.reached(LOSE) {
                    break 'lose;
                }
                cpu.label(TURN)?;
                while !cpu.reached(WIN) {
                    cpu.ldi(low(PLACES))?;
                    cpu.plo(PLACE)?;
                    cpu.label(NEXT)?;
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
                            cpu.ldi(low(HOLE))?;
                            cpu.sep(DRAW)?;
                            cpu.ldi(low(STAR))?;
                            cpu.sep(DRAW)?;
                        }
                        cpu.label(PASSED)?;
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
                    cpu.label(AIM)?;
                    loop {
                        if cpu.b4(AIM)? {
                            continue;
                        }
                        cpu.label(FIRE)?;
                        loop {
                            if !cpu.bn4(FIRE)? {
                                break;
                            }
                        }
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
                        // A hole.
                        if !cpu.bz(AIM)? {
                            break;
                        }
                    }
                    cpu.irx()?;
                    cpu.ldxa()?;
                    cpu.phi(CHOSEN)?;
                    cpu.ldx()?;
                    cpu.plo(CHOSEN)?;
                    cpu.inc(MOVES)?;
                    cpu.br(TURN)?;
                }
                cpu.seq()?;
                cpu.ldi(low(WON))?;
                cpu.br(TELL)?;
                break 'tell;
            }
            cpu.ldi(low(LOST))?;
        }
        cpu.plo(SHAPE)?;
        cpu.ldi(19 * ROW + PANEL)?;
        cpu.plo(SPOT)?;
        cpu.glo(SHAPE)?;
        cpu.sep(DRAW)?;
        cpu.ldi(26 * ROW + PANEL)?;
        cpu.plo(SPOT)?;
        cpu.ldi(low(PRESS))?;
        cpu.sep(DRAW)?;
        cpu.label(HELD)?;
        loop {
            if !cpu.b4(HELD)? {
                break;
            }
        }
        cpu.label(AGAIN)?;
        loop {
            if !cpu.bn4(AGAIN)? {
                break;
            }
        }
        // Goes on in `start`.
        cpu.br(ROUND)
    }

    /// Inverts the pixels of the shape whose low address is in D, at `spot`. So drawing twice erases.
    /// It is entered at `DRAW_SHAPE`, below.
    fn draw_shape(cpu: &mut Cpu) -> Flow {
        cpu.label(DRAWN)?;
        'drawn: loop {
            cpu.sep(MAIN)?;
            cpu.label(DRAW_SHAPE)?;
            cpu.plo(SHAPE)?;
            cpu.lda(SHAPE)?;
            cpu.plo(ROWS)?;
            cpu.sex(SHAPE)?;
            cpu.glo(SPOT)?;
            cpu.label(LINE)?;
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
                if cpu.bz(DRAWN)? {
                    continue 'drawn;
                }
                cpu.glo(PEN)?;
                cpu.adi(ROW - 1)?;
                cpu.br(LINE)?;
            }
        }
    }

    /// The 1861's interrupt, which shows each row on four lines. The first line starts 29 cycles after
    /// `frame`, and there are six cycles between lines.
    /// It is entered at `FRAME`, below.
    fn frame(cpu: &mut Cpu) -> Flow {
        cpu.label(RESUME)?;
        loop {
            if !cpu.reached(FRAME) {
                cpu.ldxa()?;
                return cpu.ret();
            }
            cpu.label(FRAME)?;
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
            cpu.label(REPEAT)?;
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
                // After the fourth. EF1 marks the last row.
                if !cpu.bn1(REPEAT)? {
                    break;
                }
            }
            cpu.br(RESUME)?;
        }
    }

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
    pub const DRAWN: i32 = AGAIN + 52;
    pub const DRAW_SHAPE: i32 = TURN + 178;
    pub const LINE: i32 = DRAW_SHAPE + 5;
    pub const RESUME: i32 = LINE + 22;
    pub const FRAME: i32 = DRAW_SHAPE + 29;
    pub const REPEAT: i32 = FRAME + 13;
    pub const PLACES: i32 = REPEAT + 15;
    pub const PLACES_END: i32 = PLACES + 54;
    /// A shape is its height, and then its rows of 16 pixels. All are in one page.
    pub const SHAPES: i32 = PLACES_END + 144;
    pub const STAR: i32 = SHAPES;
    pub const HOLE: i32 = STAR + 19;
    pub const GOAL: i32 = HOLE + 19;
    pub const WON: i32 = GOAL + 29;
    pub const LOST: i32 = WON + 11;
    pub const PRESS: i32 = LOST + 11;
    pub const DIGIT1: i32 = PRESS + 11;
    pub const DIGIT2: i32 = DIGIT1 + 11;
    pub const DIGIT3: i32 = DIGIT2 + 11;
    pub const DIGIT4: i32 = DIGIT3 + 11;
    pub const DIGIT5: i32 = DIGIT4 + 11;
    pub const DIGIT6: i32 = DIGIT5 + 11;
    pub const DIGIT7: i32 = DIGIT6 + 11;
    pub const DIGIT8: i32 = DIGIT7 + 11;
    pub const DIGIT9: i32 = DIGIT8 + 11;

    // For the runtime: each function, the bytes that it stands for, and the distances between its entries.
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
        Routine::new(|z| draw_shape.run(z), &[(DRAWN, 28)], &[0, 0, 1, 1, 0, 5, 5, 6, 22]),
        Routine::new(|z| frame.run(z), &[(RESUME, 30)], &[0, 0, 2, 2, 0, 13, 13, 15, 15]),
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
        .elf_translation(&TRANSLATION);
    recomp81_player::main(game)
}
