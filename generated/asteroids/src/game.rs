// Translated by recomp81. To change it, edit the ZX81 program.

// Asteroids, after Neil Streeter's game.
// The idea is from "Not Only 30 Programs for the Sinclair ZX81" (1981).
//
//   X     the left column of your ship, which stays on the top row
//   N     an address in the course, which holds the column of what is on the top row
//   O$    the picture of a meteor or of a ship
//   H, W  you crash if it is less than W columns from X-H
//
// SCROLL would carry your ship off the screen until it was printed again, so the
// machine code in line 1 (fly.asm) scrolls everything else past it. A crash is found
// from the course, which is dealt in advance because RND is slow. It is kept in spare
// RAM, from 30001.

// `zx.line(n)` runs line n of the BASIC. The host may take control between any two lines, and
// resumes by calling the function again. The lines before that place then do nothing, and
// `resuming_from(n)` says whether it is at line n or beyond. At all other times it is false.
// `goto_in(n, f)` resumes `f` at line n. Expressions are BASIC's: `.at` counts from 1, and a
// comparison gives 1 or 0. In a string, `%A` is an inverse A, and `\` starts a block graphic.
use recomp81_zx81::prelude::*;

/// ASTEROIDS
fn asteroids(mut zx: Runner) -> Flow {
    // 1 REM (63 bytes of machine code)
    zx.line(1).rem()?;
    // 10 REM ASTEROIDS
    zx.line(10).rem()?;
    // 20 GOTO 1000
    zx.line(20).goto_in(1000, the_title)
}

/// FLY ONE STAGE
fn fly_one_stage(mut zx: Runner) -> Flow {
    zx.line(100).rem()?;
    // 110 FOR N=30001 TO 30150, up to 190 NEXT N
    while zx.lines(110, 190).for_to(N, 30001, 30150)? {
        // 120 LET K=CODE INKEY$
        zx.line(120).set(K, code(INKEY))?;
        // 33 is the code of 5, and 36 of 8.
        // 130 IF K=33 THEN LET X=X-SGN X
        if zx.line(130).test(K.eq(33))? {
            zx.then().set(X, X - sgn(X))?;
        }
        // 140 IF K=36 THEN LET X=X+(X<30)
        if zx.line(140).test(K.eq(36))? {
            zx.then().set(X, X + X.lt(30))?;
        }
        // 150 POKE @column,X
        zx.line(150).poke(z80::COLUMN, X)?;
        // 155 LET K=USR @fly
        zx.line(155).set(K, usr(z80::FLY))?;
        // 160 IF N<30130 THEN PRINT AT 21,PEEK (N+21);O$
        if zx.line(160).test(N.lt(30130))? {
            zx.then().println((at(21, peek(N + 21)), O_STR))?;
        }
        // 180 IF ABS (PEEK N+H-X)<W THEN GOTO 300
        if zx.line(180).test(abs(peek(N) + H - X).lt(W))? {
            return zx.then().goto_in(300, a_crash);
        }
    }
    // 200 RETURN
    zx.line(200).ret()
}

/// A CRASH
fn a_crash(mut zx: Runner) -> Flow {
    zx.line(300).rem()?;
    // 310 PRINT AT 0,X;"%*%*";AT 1,X;"\.'\'."
    zx.line(310).println((at(0, X), "%*%*", at(1, X), r"\.'\'."))?;
    // 320 LET HIT=1
    zx.line(320).set(HIT, 1)?;
    // 330 RETURN
    zx.line(330).ret()
}

/// THE TITLE
fn the_title(mut zx: Runner) -> Flow {
    zx.line(1000).rem()?;
    // 1010 PRINT "\::\::\::\::\::\::\::%A%S%T%E%R%O%I%D%S\::%I%N\::%S%P%A%C%E\::\::\::\::\::\::\::"
    zx.line(1010)
        .println(
            r"\::\::\::\::\::\::\::%A%S%T%E%R%O%I%D%S\::%I%N\::%S%P%A%C%E\::\::\::\::\::\::\::",
        )?;
    // 1020 PRINT AT 3,5;"*     \':\:'        *"
    zx.line(1020).println((at(3, 5), r"*     \':\:'        *"))?;
    // 1030 PRINT AT 4,5;"    *        *      \.:\:."
    zx.line(1030).println((at(4, 5), r"    *        *      \.:\:."))?;
    // 1040 PRINT AT 8,0;"STEER THROUGH THE METEOR STORM."
    zx.line(1040).println((at(8, 0), "STEER THROUGH THE METEOR STORM."))?;
    // 1050 PRINT AT 9,0;"BEYOND IT YOU ARE GOING THE"
    zx.line(1050).println((at(9, 0), "BEYOND IT YOU ARE GOING THE"))?;
    // 1060 PRINT AT 10,0;"WRONG WAY UP THE SPACE LANES."
    zx.line(1060).println((at(10, 0), "WRONG WAY UP THE SPACE LANES."))?;
    // 1070 PRINT AT 12,0;"LAST 300 PARSECS TO GET HOME."
    zx.line(1070).println((at(12, 0), "LAST 300 PARSECS TO GET HOME."))?;
    // 1080 PRINT AT 14,0;"%5  STEERS LEFT"
    zx.line(1080).println((at(14, 0), "%5  STEERS LEFT"))?;
    // 1090 PRINT AT 16,0;"%8  STEERS RIGHT"
    zx.line(1090).println((at(16, 0), "%8  STEERS RIGHT"))?;
    // 1100 PRINT AT 21,5;"PRESS A KEY TO START."
    zx.line(1100).println((at(21, 5), "PRESS A KEY TO START."))?;
    // 1110 IF INKEY$="" THEN GOTO 1110
    while zx.line(1110).goto_if(INKEY.eq(""), 1110)? {}
    // 1120 RAND
    zx.line(1120).rand(0)?;
    zx.continue_in(a_new_round)
}

/// A NEW ROUND
fn a_new_round(mut zx: Runner) -> Flow {
    zx.line(1200).rem()?;
    // 1210 LET X=15
    zx.line(1210).set(X, 15)?;
    // 1220 LET K=0
    zx.line(1220).set(K, 0)?;
    // 1230 LET N=0
    zx.line(1230).set(N, 0)?;
    // 1240 LET H=-.5
    zx.line(1240).set(H, -0.5)?;
    // 1250 LET W=1
    zx.line(1250).set(W, 1)?;
    // 1260 LET HIT=0
    zx.line(1260).set(HIT, 0)?;
    // 1270 FAST
    zx.line(1270).fast()?;
    // 1275 CLS
    zx.line(1275).cls()?;
    // Column 99 keeps the first 21 moves clear.
    // 1280 FOR N=30001 TO 30021, up to 1310 NEXT N
    while zx.lines(1280, 1310).for_to(N, 30001, 30021)? {
        // 1290 POKE N,99
        zx.line(1290).poke(N, 99)?;
    }
    // 1320 FOR N=30022 TO 30150, up to 1340 NEXT N
    while zx.lines(1320, 1340).for_to(N, 30022, 30150)? {
        // 1330 POKE N,INT (RND*31)
        zx.line(1330).poke(N, int(RND * 31))?;
    }
    // 1360 PRINT AT 0,X;"\':\:'";AT 21,1;"\::%M%E%T%E%O%R\::%S%T%O%R%M\:: %5 LEFT  %8 RIGHT"
    zx.line(1360)
        .println((
            at(0, X),
            r"\':\:'",
            at(21, 1),
            r"\::%M%E%T%E%O%R\::%S%T%O%R%M\:: %5 LEFT  %8 RIGHT",
        ))?;
    // 1370 SLOW
    zx.line(1370).slow()?;
    // 1380 LET O$="*"
    zx.line(1380).set(O_STR, "*")?;
    // 1390 LET SCORE=0
    zx.line(1390).set(SCORE, 0)?;
    // 1400 GOSUB 100
    zx.line(1400).gosub(100, fly_one_stage)?;
    // 1410 IF HIT THEN GOTO 1600
    if !zx.line(1410).goto_if(HIT, 1600)? {
        // 1420 LET K=USR @fly
        zx.line(1420).set(K, usr(z80::FLY))?;
        // 1430 PRINT AT 21,4;"\::%W%R%O%N%G\::%W%A%Y%:\::%S%H%I%P%S\::%A%H%E%A%D\::"
        zx.line(1430)
            .println((
                at(21, 4),
                r"\::%W%R%O%N%G\::%W%A%Y%:\::%S%H%I%P%S\::%A%H%E%A%D\::",
            ))?;
        // 1440 LET O$="\.:\:."
        zx.line(1440).set(O_STR, r"\.:\:.")?;
        // 1450 LET H=0
        zx.line(1450).set(H, 0)?;
        // 1460 LET W=2
        zx.line(1460).set(W, 2)?;
        // 1470 LET SCORE=150
        zx.line(1470).set(SCORE, 150)?;
        // 1480 GOSUB 100
        zx.line(1480).gosub(100, fly_one_stage)?;
    }
    // 1600 REM THE SURVIVAL RATING
    zx.line(1600).rem()?;
    // 1610 PRINT AT 19,0;"                                ";AT 20,0;"                                "
    zx.line(1610)
        .println((
            at(19, 0),
            "                                ",
            at(20, 0),
            "                                ",
        ))?;
    // 1620 IF HIT THEN PRINT AT 20,0;"\::%C%R%A%S%H\:: SURVIVAL RATING ";SCORE+N-30001
    if zx.line(1620).test(HIT)? {
        zx.then()
            .println((
                at(20, 0),
                r"\::%C%R%A%S%H\:: SURVIVAL RATING ",
                SCORE + N - 30001,
            ))?;
    }
    // 1630 IF NOT HIT THEN PRINT AT 20,0;"\::%Y%O%U\::%W%I%N\:: HOME WITH RATING 300"
    if zx.line(1630).test(not(HIT))? {
        zx.then().println((at(20, 0), r"\::%Y%O%U\::%W%I%N\:: HOME WITH RATING 300"))?;
    }
    zx.continue_in(another_round)
}

/// ANOTHER ROUND?
fn another_round(mut zx: Runner) -> Flow {
    zx.line(1650).rem()?;
    // 1660 PRINT AT 21,0;"ANOTHER ROUND? Y OR N.          "
    zx.line(1660).println((at(21, 0), "ANOTHER ROUND? Y OR N.          "))?;
    loop {
        // 1670 LET K$=INKEY$
        zx.line(1670).set(K_STR, INKEY)?;
        // 1680 IF K$="Y" THEN GOTO 1200
        if zx.line(1680).test(K_STR.eq("Y"))? {
            return zx.then().goto_in(1200, a_new_round);
        }
        // 1690 IF K$<>"N" THEN GOTO 1670
        if !zx.line(1690).goto_if(K_STR.ne("N"), 1670)? {
            break;
        }
    }
    // 1700 PRINT AT 21,0;"THANK YOU FOR PLAYING."
    zx.line(1700).println((at(21, 0), "THANK YOU FOR PLAYING."))?;
    // 1710 STOP
    zx.line(1710).stop()
}

const H: Variable = variable("H");
const HIT: Variable = variable("HIT");
const K: Variable = variable("K");
const K_STR: StringVariable = string('K');
const N: Variable = variable("N");
const O_STR: StringVariable = string('O');
const SCORE: Variable = variable("SCORE");
const W: Variable = variable("W");
const X: Variable = variable("X");

mod z80 {
    #![allow(dead_code, unused_imports, clippy::identity_op)]
    // Each call is one instruction, and a conditional jump says whether it is taken. The host may take
    // control at a `?`, and resumes by calling the function again, at an `entry` or after a call. The
    // instructions before that place then do nothing, and `resuming_from` says whether it is that far
    // on. At all other times it is false. Constants and addresses are at the end.
    // `at(HL)` is `(hl)`. What follows `Cpu`, the kinds of `call`, and `predicated` affect only speed.
    use recomp81_zx81::prelude::z80::*;

    // Scrolls the screen up past the ship, which never leaves the top row. The screen must be a
    // full one, as CLS leaves it with 16K.

    /// USR: makes one move. It starts with a frame, so that it is done before the next is shown.
    #[inline(always)]
    fn fly(z: &mut Cpu<{ WORD_BC | WORD_DE | WORD_HL }>) -> Flow {
        z.entry(FLY)?;
        z.ld(HL, FRAMES);
        z.entry(WAIT)?;
        loop {
            z.ld(A, at(HL));
            z.entry(SAME_FRAME)?;
            loop {
                z.cp(at(HL));
                if !z.jr_if(Zero, SAME_FRAME)? {
                    break;
                }
            }
            z.ld(A, at(MOVED));
            z.sub(at(HL));
            z.cp(PERIOD);
            if !z.jr_if(Carry, WAIT)? {
                break;
            }
        }
        z.ld(A, at(HL));
        z.ld(at(MOVED), A)?;
        // The ship goes into the second row, and the scroll carries it to the top.
        z.load_pair(HL, D_FILE);
        z.inc_pair(HL);
        z.push(HL)?;
        z.ld(DE, ROW);
        z.add_pair(HL, DE);
        z.push(HL)?;
        z.ld(A, at(COLUMN));
        z.ld(E, A);
        z.add_pair(HL, DE);
        z.load_pair(DE, SHIP);
        z.ld(at(HL), E)?;
        z.inc_pair(HL);
        z.ld(at(HL), D)?;
        z.pop(HL);
        z.pop(DE);
        z.ld(BC, 21 * ROW);
        z.ldir()?;
        // DE is now at the bottom row, which is cleared
        z.ld(H, D);
        z.ld(L, E);
        z.inc_pair(DE);
        z.ld(at(HL), 0)?;
        z.ld(BC, COLUMNS - 1);
        z.ldir()?;
        z.ret()
    }

    // The source's constants.

    /// the system variable: where the screen starts
    pub const D_FILE: i32 = 16396;
    /// the system variable that counts down, once a frame
    pub const FRAMES: i32 = 16436;
    pub const COLUMNS: i32 = 32;
    /// with its NEWLINE
    pub const ROW: i32 = COLUMNS + 1;
    /// frames from one move to the next
    pub const PERIOD: i32 = 11;

    // Labels. The data shown above one is in the program's tape or image.

    //     db 0                    ; the ship's left column, which BASIC sets
    pub const COLUMN: i32 = 0x4082;
    //     db 0                    ; FRAMES at the last move
    pub const MOVED: i32 = COLUMN + 1;
    //     db "\':\:'"
    pub const SHIP: i32 = MOVED + 1;
    pub const FLY: i32 = SHIP + 2;
    pub const WAIT: i32 = FLY + 3;
    pub const SAME_FRAME: i32 = WAIT + 1;

    // The rest is for the runtime, which finds and guards the functions by it.
    const ROUTINES: &[Routine] = &[
        Routine::new(
            |z| fly.run(z),
            &[(FLY, 59)],
            &[0, 0, 3, 3, 0, 1, 1, 1, 42, 42, 0, 10, 10, 0, 3],
        ),
    ];

    pub const LAYERS: &[Layer] = &[Layer::new(ROUTINES)];
}

const REGIONS: &[(u16, Region)] = &[
    (1, asteroids),
    (100, fly_one_stage),
    (300, a_crash),
    (1000, the_title),
    (1200, a_new_round),
    (1650, another_round),
];
pub static TRANSLATION: Translation = Translation::with_z80(REGIONS, z80::LAYERS);

// The game's own Rust, as the module `hooks`, and the `prelude` of names that it imports.
include!("hooks-prelude.rs");

fn main() -> std::process::ExitCode {
    use recomp81_player::settings::{Span, Speed};
    let game = recomp81_player::Game::new("Asteroids", include_bytes!("game.p"))
        .about("Steer through a meteor storm, then the wrong way up the space lanes.")
        .keys(&[("5", "steer left"), ("8", "steer right")])
        .controls(&[("left", "5"), ("right", "8")])
        .pace(
            &[
                (Span::Lines(1000, 1100), Speed::Quick),
                (Span::Lines(1200, 1390), Speed::Quick),
            ],
        )
        .labels(labels::ALL)
        .hooks(hooks::install)
        .translation(&TRANSLATION);
    recomp81_player::main(game)
}

/// The names that `--trace`, `--watch` and `--poke` know.
mod labels {
    use super::z80;
    use recomp81_player::Label;
    pub const ALL: &[Label] = &[
        Label::constant("D_FILE", z80::D_FILE),
        Label::constant("FRAMES", z80::FRAMES),
        Label::constant("COLUMNS", z80::COLUMNS),
        Label::constant("ROW", z80::ROW),
        Label::constant("PERIOD", z80::PERIOD),
        Label::new("column", z80::COLUMN).sized(1),
        Label::new("moved", z80::MOVED).sized(1),
        Label::new("ship", z80::SHIP).sized(2),
        Label::new("fly", z80::FLY),
        Label::new("wait", z80::WAIT),
        Label::new("same_frame", z80::SAME_FRAME),
    ];
}
