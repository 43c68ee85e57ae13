// Translated by recomp81. To change it, edit the ZX81 program.

// Simple Simon, after an idea in "Not Only 30 Programs for the Sinclair ZX81" (1981).
//
// The shape of the character with code C is the eight bytes from 7680+8*C, one for
// each row of dots. Here every dot is drawn as a whole character.
//   S$        the sequence so far, of length N
//   H$(V+1)   the four dots that half a byte, V, stands for
//   G$(I,R)   row R of the large form of S$(I), kept so that it can be flashed up

// `zx.line(n)` runs line n of the BASIC. The host may take control between any two lines, and
// resumes by calling the function again. The lines before that place then do nothing, and
// `resuming_from(n)` says whether it is at line n or beyond. At all other times it is false.
// `goto_in(n, f)` resumes `f` at line n. Expressions are BASIC's: `.at` counts from 1, and a
// comparison gives 1 or 0. In a string, `%A` is an inverse A, and `\` starts a block graphic.
use recomp81_zx81::prelude::*;

/// SIMPLE SIMON
fn simple_simon(mut zx: Runner) -> Flow {
    zx.line(10).rem()?;
    // 20 FAST
    zx.line(20).fast()?;
    // 30 GOSUB 2000
    zx.line(30).gosub(2000, lay_out_the_screen)?;
    // 40 SLOW
    zx.line(40).slow()?;
    // 50 INPUT A$
    zx.line(50).input(A_STR)?;
    // 60 RAND
    zx.line(60).rand(0)?;
    zx.continue_in(a_new_round)
}

/// A NEW ROUND
fn a_new_round(mut zx: Runner) -> Flow {
    zx.line(100).rem()?;
    // 110 LET S$=""
    zx.line(110).set(S_STR, "")?;
    // 120 PRINT AT 17,6;"...................."
    zx.line(120).println((at(17, 6), "...................."))?;
    // 130 FOR N=1 TO 20, up to 490 NEXT N
    while zx.lines(130, 490).for_to(N, 1, 20)? {
        // 0 and 1 are left out, as they look like O and I.
        // 200 REM ADD A CHARACTER
        zx.line(200).rem()?;
        // 210 PRINT AT 19,0;"                                ";"WATCH CLOSELY.                  ";
        //     "                                "
        zx.line(210)
            .println((
                at(19, 0),
                "                                ",
                "WATCH CLOSELY.                  ",
                "                                ",
            ))?;
        // 220 LET C=CODE "2"+INT (RND*34)
        zx.line(220).set(C, code("2") + int(RND * 34))?;
        // 230 LET S$=S$+CHR$ C
        zx.line(230).set(S_STR, S_STR + chr(C))?;
        // 240 FOR R=1 TO 8, up to 280 NEXT R
        while zx.lines(240, 280).for_to(R, 1, 8)? {
            // 250 LET DOTS=PEEK (7679+8*C+R)
            zx.line(250).set(DOTS, peek(7679 + 8 * C + R))?;
            // 260 LET V=INT (DOTS/16)
            zx.line(260).set(V, int(DOTS / 16))?;
            // 270 LET G$(N,R)=H$(V+1)+H$(DOTS-16*V+1)
            zx.line(270)
                .set(G_STR.at((N, R)), H_STR.at(V + 1) + H_STR.at(DOTS - 16 * V + 1))?;
        }
        // An empty loop times each flash, because PAUSE makes the picture jump.
        // 300 REM SHOW THE SEQUENCE
        zx.line(300).rem()?;
        // 310 FOR I=1 TO N, up to 360 NEXT I
        while zx.lines(310, 360).for_to(I, 1, N)? {
            // 320 GOSUB 700
            zx.line(320).gosub(700, show_character_i)?;
            // 330 FOR T=N TO 23 STEP .5, up to 340 NEXT T
            while zx.lines(330, 340).for_step(T, N, 23, 0.5)? {}
            // 350 GOSUB 800
            zx.line(350).gosub(800, rub_it_out)?;
        }
        // 400 REM HEAR IT BACK
        zx.line(400).rem()?;
        // 410 PRINT AT 20,0;"WHAT DID SIMON SAY?";AT 21,0;"TYPE ";"ALL " AND N>1;N;", THEN ENTER."
        zx.line(410)
            .println((
                at(20, 0),
                "WHAT DID SIMON SAY?",
                at(21, 0),
                "TYPE ",
                text("ALL ").and(N.gt(1)),
                N,
                ", THEN ENTER.",
            ))?;
        loop {
            // 420 INPUT A$
            zx.line(420).input(A_STR)?;
            // 430 IF LEN A$=N THEN GOTO 460
            if zx.line(430).goto_if(len(A_STR).eq(N), 460)? {
                break;
            }
            // 440 PRINT AT 20,0;"THAT IS THE WRONG LENGTH.       "
            zx.line(440).println((at(20, 0), "THAT IS THE WRONG LENGTH.       "))?;
            // 450 GOTO 420
            zx.line(450).goto(420)?;
        }
        // 460 IF A$<>S$ THEN GOTO 520
        if zx.line(460).test(A_STR.ne(S_STR))? {
            return zx.then().goto_in(520, show_the_first_mistake);
        }
        // 470 IF N>BEST THEN LET BEST=N
        if zx.line(470).test(N.gt(BEST))? {
            zx.then().set(BEST, N)?;
        }
        // 480 PRINT AT 17,5+N;"\::";AT 11,26;BEST
        zx.line(480).println((at(17, 5 + N), r"\::", at(11, 26), BEST))?;
    }
    // 500 PRINT AT 20,0;"\::\::\::%A%L%L\::%T%W%E%N%T%Y\::%R%I%G%H%T%:\::%Y%O%U\::%W%I%N\::\::\::\::"
    zx.line(500)
        .println((
            at(20, 0),
            r"\::\::\::%A%L%L\::%T%W%E%N%T%Y\::%R%I%G%H%T%:\::%Y%O%U\::%W%I%N\::\::\::\::",
        ))?;
    // 510 GOTO 600
    zx.line(510).goto_in(600, the_round_is_over)
}

/// SHOW THE FIRST MISTAKE
fn show_the_first_mistake(mut zx: Runner) -> Flow {
    zx.line(520).rem()?;
    // 530 FOR I=1 TO N
    zx.line(530).for_to(I, 1, N)?;
    // 540 IF A$(I)=S$(I) THEN NEXT I
    while zx.line(540).next_if(A_STR.at(I).eq(S_STR.at(I)), I)? {}
    // 550 GOSUB 700
    zx.line(550).gosub(700, show_character_i)?;
    // 560 PRINT AT 19,0;"SIMON SAID ";S$;AT 20,0;"WRONG: NOT                      ";AT 20,11;A$
    zx.line(560)
        .println((
            at(19, 0),
            "SIMON SAID ",
            S_STR,
            at(20, 0),
            "WRONG: NOT                      ",
            at(20, 11),
            A_STR,
        ))?;
    zx.continue_in(the_round_is_over)
}

/// THE ROUND IS OVER
fn the_round_is_over(mut zx: Runner) -> Flow {
    zx.line(600).rem()?;
    // 610 PRINT AT 21,0;"ANOTHER ROUND? Y OR N.          "
    zx.line(610).println((at(21, 0), "ANOTHER ROUND? Y OR N.          "))?;
    'line_670: {
        if zx.resuming_from(670) {
            break 'line_670;
        }
        loop {
            // 620 INPUT A$
            zx.line(620).input(A_STR)?;
            // 630 IF A$="N" OR A$="NO" THEN GOTO 670
            if zx.line(630).goto_if(A_STR.eq("N").or(A_STR.eq("NO")), 670)? {
                break 'line_670;
            }
            // 640 IF A$<>"Y" AND A$<>"YES" THEN GOTO 620
            if !zx.line(640).goto_if(A_STR.ne("Y").and(A_STR.ne("YES")), 620)? {
                break;
            }
        }
        // 650 GOSUB 800
        zx.line(650).gosub(800, rub_it_out)?;
        // 660 GOTO 100
        return zx.line(660).goto_in(100, a_new_round);
    }
    // 670 PRINT AT 21,0;"THANK YOU FOR PLAYING."
    zx.line(670).println((at(21, 0), "THANK YOU FOR PLAYING."))?;
    // 680 STOP
    zx.line(680).stop()
}

/// SHOW CHARACTER I
fn show_character_i(mut zx: Runner) -> Flow {
    zx.line(700).rem()?;
    // 710 PRINT AT 7,12;G$(I,1);AT 8,12;G$(I,2);AT 9,12;G$(I,3);AT 10,12;G$(I,4);AT 11,12;G$(I,5);
    //     AT 12,12;G$(I,6);AT 13,12;G$(I,7);AT 14,12;G$(I,8)
    zx.line(710)
        .println((
            at(7, 12),
            G_STR.at((I, 1)),
            at(8, 12),
            G_STR.at((I, 2)),
            at(9, 12),
            G_STR.at((I, 3)),
            at(10, 12),
            G_STR.at((I, 4)),
            at(11, 12),
            G_STR.at((I, 5)),
            at(12, 12),
            G_STR.at((I, 6)),
            at(13, 12),
            G_STR.at((I, 7)),
            at(14, 12),
            G_STR.at((I, 8)),
        ))?;
    // 720 RETURN
    zx.line(720).ret()
}

/// RUB IT OUT
fn rub_it_out(mut zx: Runner) -> Flow {
    zx.line(800).rem()?;
    // 810 PRINT AT 7,12;E$;AT 8,12;E$;AT 9,12;E$;AT 10,12;E$;AT 11,12;E$;AT 12,12;E$;AT 13,12;E$;AT 14,12;
    //     E$
    zx.line(810)
        .println((
            at(7, 12),
            E_STR,
            at(8, 12),
            E_STR,
            at(9, 12),
            E_STR,
            at(10, 12),
            E_STR,
            at(11, 12),
            E_STR,
            at(12, 12),
            E_STR,
            at(13, 12),
            E_STR,
            at(14, 12),
            E_STR,
        ))?;
    // 820 RETURN
    zx.line(820).ret()
}

/// LAY OUT THE SCREEN
fn lay_out_the_screen(mut zx: Runner) -> Flow {
    zx.line(2000).rem()?;
    // 2010 PRINT "\::\::\::\::\::\::\::\::\::\::%S%I%M%P%L%E\::%S%I%M%O%N\::\::\::\::\::\::\::\::\::\::"
    zx.line(2010)
        .println(
            r"\::\::\::\::\::\::\::\::\::\::%S%I%M%P%L%E\::%S%I%M%O%N\::\::\::\::\::\::\::\::\::\::",
        )?;
    // 2020 PRINT AT 2,0;"SIMON FLASHES UP LETTERS AND";AT 3,0;"DIGITS, ONE MORE EACH TIME. TYPE";AT 4,0;
    //     "THEM BACK IN ORDER. 20 WINS."
    zx.line(2020)
        .println((
            at(2, 0),
            "SIMON FLASHES UP LETTERS AND",
            at(3, 0),
            "DIGITS, ONE MORE EACH TIME. TYPE",
            at(4, 0),
            "THEM BACK IN ORDER. 20 WINS.",
        ))?;
    // 2030 PRINT AT 6,10;"\##\##\##\##\##\##\##\##\##\##\##\##";AT 15,10;
    //     "\##\##\##\##\##\##\##\##\##\##\##\##"
    zx.line(2030)
        .println((
            at(6, 10),
            r"\##\##\##\##\##\##\##\##\##\##\##\##",
            at(15, 10),
            r"\##\##\##\##\##\##\##\##\##\##\##\##",
        ))?;
    // 2040 FOR R=7 TO 14, up to 2060 NEXT R
    while zx.lines(2040, 2060).for_to(R, 7, 14)? {
        // 2050 PRINT AT R,10;"\##          \##"
        zx.line(2050).println((at(R, 10), r"\##          \##"))?;
    }
    // 2070 PRINT AT 10,25;"BEST";AT 11,26;"0";AT 20,0;"PRESS ENTER WHEN YOU ARE READY."
    zx.line(2070)
        .println((
            at(10, 25),
            "BEST",
            at(11, 26),
            "0",
            at(20, 0),
            "PRESS ENTER WHEN YOU ARE READY.",
        ))?;
    // 2080 LET BEST=0
    zx.line(2080).set(BEST, 0)?;
    // 2090 DIM E$(8)
    zx.line(2090).dim(E_STR, 8)?;
    // 2100 DIM G$(20,8,8)
    zx.line(2100).dim(G_STR, (20, 8, 8))?;
    // 2110 DIM H$(16,4)
    zx.line(2110).dim(H_STR, (16, 4))?;
    // Each pair of dots is a slice of one string: none, right, left, both.
    // 2120 LET D$="   \::\:: \::\::"
    zx.line(2120).set(D_STR, r"   \::\:: \::\::")?;
    // 2130 FOR I=0 TO 3, up to 2170 NEXT I
    while zx.lines(2130, 2170).for_to(I, 0, 3)? {
        // 2140 FOR R=0 TO 3, up to 2160 NEXT R
        while zx.lines(2140, 2160).for_to(R, 0, 3)? {
            // 2150 LET H$(4*I+R+1)=D$(2*I+1 TO 2*I+2)+D$(2*R+1 TO 2*R+2)
            zx.line(2150)
                .set(
                    H_STR.at(4 * I + R + 1),
                    D_STR.at(span(2 * I + 1, 2 * I + 2))
                        + D_STR.at(span(2 * R + 1, 2 * R + 2)),
                )?;
        }
    }
    // 2180 RETURN
    zx.line(2180).ret()
}

const A_STR: StringVariable = string('A');
const BEST: Variable = variable("BEST");
const C: Variable = variable("C");
const DOTS: Variable = variable("DOTS");
const D_STR: StringVariable = string('D');
const E_STR: StringVariable = string('E');
const G_STR: StringVariable = string('G');
const H_STR: StringVariable = string('H');
const I: Variable = variable("I");
const N: Variable = variable("N");
const R: Variable = variable("R");
const S_STR: StringVariable = string('S');
const T: Variable = variable("T");
const V: Variable = variable("V");

const REGIONS: &[(u16, Region)] = &[
    (10, simple_simon),
    (100, a_new_round),
    (520, show_the_first_mistake),
    (600, the_round_is_over),
    (700, show_character_i),
    (800, rub_it_out),
    (2000, lay_out_the_screen),
];
pub static TRANSLATION: Translation = Translation::new(REGIONS);

// The game's own Rust, as the module `hooks`, and the `prelude` of names that it imports.
include!("hooks-prelude.rs");

fn main() -> std::process::ExitCode {
    use recomp81_player::settings::{Span, Speed};
    let game = recomp81_player::Game::new("Simple Simon", include_bytes!("game.p"))
        .about(
            "Remember an ever longer and faster sequence of giant letters and digits.",
        )
        .keys(&[("newline", "enter the sequence that you have typed")])
        .pace(
            &[
                (Span::All, Speed::Quick),
                (Span::Lines(220, 230), Speed::Times(0.2)),
                (Span::Lines(300, 360), Speed::Real),
                (Span::Lines(700, 820), Speed::Real),
            ],
        )
        .hooks(hooks::install)
        .translation(&TRANSLATION);
    recomp81_player::main(game)
}
