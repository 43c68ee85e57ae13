// Translated by recomp81. To change it, edit the ZX81 program.

// Random Patterns, after an idea in "Not Only 30 Programs for the Sinclair ZX81" (1981).
//
// A few random block graphics are repeated over the screen. The length of this
// motif never divides 32, so each row is shifted and the pattern is woven aslant.
//   S$    the set of graphics in use: "D" dark, "L" light or "M" mixed
//   P$    the motif, and then the whole pattern
//   HELD  1 while the pattern is to stay

// `zx.line(n)` runs line n of the BASIC. The host may take control between any two lines, and
// resumes by calling the function again. The lines before that place then do nothing, and
// `resuming_from(n)` says whether it is at line n or beyond. At all other times it is false.
// `goto_in(n, f)` resumes `f` at line n. Expressions are BASIC's: `.at` counts from 1, and a
// comparison gives 1 or 0. In a string, `%A` is an inverse A, and `\` starts a block graphic.
use recomp81_zx81::prelude::*;

/// RANDOM PATTERNS
fn random_patterns(mut zx: Runner) -> Flow {
    zx.line(10).rem()?;
    // 20 GOSUB 1000
    zx.line(20).gosub(1000, the_title)?;
    // 30 IF INKEY$="" THEN GOTO 30
    while zx.line(30).goto_if(INKEY.eq(""), 30)? {}
    // 40 RAND
    zx.line(40).rand(0)?;
    // 50 LET S$="M"
    zx.line(50).set(S_STR, "M")?;
    // 60 CLS
    zx.line(60).cls()?;
    // 70 PRINT "\::\::\::\::\::\::\::\::%R%A%N%D%O%M\::%P%A%T%T%E%R%N%S\::\::\::\::\::\::\::\::\::";
    //     AT 21,0;"%DARK %LIGHT %MIXED %HOLD %NEXT %QUIT"
    zx.line(70)
        .println((
            r"\::\::\::\::\::\::\::\::%R%A%N%D%O%M\::%P%A%T%T%E%R%N%S\::\::\::\::\::\::\::\::\::",
            at(21, 0),
            "%DARK %LIGHT %MIXED %HOLD %NEXT %QUIT",
        ))?;
    zx.continue_in(choose_a_motif)
}

/// CHOOSE A MOTIF
///
/// The graphics have codes 1 to 10, and their inverses are 128 higher.
fn choose_a_motif(mut zx: Runner) -> Flow {
    'line_100: loop {
        zx.line(100).rem()?;
        // 110 LET P$=""
        zx.line(110).set(P_STR, "")?;
        // 120 FOR I=1 TO VAL "35677779"(1+INT (RND*8)), up to 160 NEXT I
        while zx
            .lines(120, 160)
            .for_to(I, 1, val(text("35677779").slice(1 + int(RND * 8))))?
        {
            // 130 LET DARK=S$="D"
            zx.line(130).set(DARK, S_STR.eq("D"))?;
            // 140 IF S$="M" THEN LET DARK=INT (RND*2)
            if zx.line(140).test(S_STR.eq("M"))? {
                zx.then().set(DARK, int(RND * 2))?;
            }
            // 150 LET P$=P$+CHR$ (1+INT (RND*10)+128*DARK)
            zx.line(150).set(P_STR, P_STR + chr(1 + int(RND * 10) + 128 * DARK))?;
        }
        // Doubling the string makes 20 rows in a few steps, and one PRINT draws them.
        // 200 REM WEAVE IT
        zx.line(200).rem()?;
        loop {
            // 210 LET P$=P$+P$
            zx.line(210).set(P_STR, P_STR + P_STR)?;
            // 220 IF LEN P$<640 THEN GOTO 210
            if !zx.line(220).goto_if(len(P_STR).lt(640), 210)? {
                break;
            }
        }
        // 230 PRINT AT 1,0;P$( TO 640)
        zx.line(230).println((at(1, 0), P_STR.at(span_to(640))))?;
        // 240 LET HELD=0
        zx.line(240).set(HELD, 0)?;
        // 300 REM LET IT BE SEEN
        zx.line(300).rem()?;
        'line_310: loop {
            'line_400: {
                if zx.resuming_from(400) {
                    break 'line_400;
                }
                // 310 FOR I=1 TO 120, up to 340 NEXT I
                while zx.lines(310, 340).for_to(I, 1, 120)? {
                    // 320 LET K$=INKEY$
                    zx.line(320).set(K_STR, INKEY)?;
                    // 330 IF K$<>"" THEN GOTO 400
                    if zx.line(330).goto_if(K_STR.ne(""), 400)? {
                        break 'line_400;
                    }
                }
                // 350 IF HELD THEN GOTO 310
                if zx.line(350).goto_if(HELD, 310)? {
                    continue 'line_310;
                }
                // 360 GOTO 100
                zx.line(360).goto(100)?;
                continue 'line_100;
            }
            // 400 REM OBEY A KEY
            zx.line(400).rem()?;
            // 410 IF K$="Q" THEN GOTO 500
            if zx.line(410).goto_if(K_STR.eq("Q"), 500)? {
                break;
            }
            // 420 IF K$="D" OR K$="L" OR K$="M" THEN LET S$=K$
            if zx.line(420).test(K_STR.eq("D").or(K_STR.eq("L")).or(K_STR.eq("M")))? {
                zx.then().set(S_STR, K_STR)?;
            }
            // 430 IF K$="H" THEN GOTO 460
            if !zx.line(430).goto_if(K_STR.eq("H"), 460)? {
                // 440 PRINT AT 21,17;"%HOLD"
                zx.line(440).println((at(21, 17), "%HOLD"))?;
                // 450 GOTO 100
                zx.line(450).goto(100)?;
                continue 'line_100;
            }
            // 460 LET HELD=1
            zx.line(460).set(HELD, 1)?;
            // 470 PRINT AT 21,17;"%H%E%L%D"
            zx.line(470).println((at(21, 17), "%H%E%L%D"))?;
            // 480 GOTO 310
            zx.line(480).goto(310)?;
        }
        // Only a `continue` above goes round again.
        break;
    }
    // 500 PRINT AT 21,0;"THANK YOU FOR WATCHING.         "
    zx.line(500).println((at(21, 0), "THANK YOU FOR WATCHING.         "))?;
    // 510 STOP
    zx.line(510).stop()
}

/// THE TITLE
fn the_title(mut zx: Runner) -> Flow {
    zx.line(1000).rem()?;
    // 1010 PRINT "\::\::\::\::\::\::\::\::%R%A%N%D%O%M\::%P%A%T%T%E%R%N%S\::\::\::\::\::\::\::\::\::"
    zx.line(1010)
        .println(
            r"\::\::\::\::\::\::\::\::%R%A%N%D%O%M\::%P%A%T%T%E%R%N%S\::\::\::\::\::\::\::\::\::",
        )?;
    // 1020 FOR I=1 TO 16, up to 1040 NEXT I
    while zx.lines(1020, 1040).for_to(I, 1, 16)? {
        // 1030 PRINT "\.'\'.\##\.:\:.\##\':\:'";
        zx.line(1030).print(r"\.'\'.\##\.:\:.\##\':\:'")?;
    }
    // 1050 PRINT AT 6,0;"SIT BACK, AND THE ZX81 WEAVES A";AT 7,0;"NEW PATTERN EVERY FEW SECONDS."
    zx.line(1050)
        .println((
            at(6, 0),
            "SIT BACK, AND THE ZX81 WEAVES A",
            at(7, 0),
            "NEW PATTERN EVERY FEW SECONDS.",
        ))?;
    // 1060 PRINT AT 9,4;"%D  DARK GRAPHICS";AT 10,4;"%L  LIGHT GRAPHICS";AT 11,4;"%M  A MIXTURE OF BOTH"
    zx.line(1060)
        .println((
            at(9, 4),
            "%D  DARK GRAPHICS",
            at(10, 4),
            "%L  LIGHT GRAPHICS",
            at(11, 4),
            "%M  A MIXTURE OF BOTH",
        ))?;
    // 1070 PRINT AT 13,4;"%H  HOLD THIS PATTERN";AT 14,4;"%N  GO ON TO THE NEXT";AT 15,4;"%Q  QUIT"
    zx.line(1070)
        .println((
            at(13, 4),
            "%H  HOLD THIS PATTERN",
            at(14, 4),
            "%N  GO ON TO THE NEXT",
            at(15, 4),
            "%Q  QUIT",
        ))?;
    // 1080 PRINT AT 19,5;"PRESS ANY KEY TO START"
    zx.line(1080).println((at(19, 5), "PRESS ANY KEY TO START"))?;
    // 1090 RETURN
    zx.line(1090).ret()
}

const DARK: Variable = variable("DARK");
const HELD: Variable = variable("HELD");
const I: Variable = variable("I");
const K_STR: StringVariable = string('K');
const P_STR: StringVariable = string('P');
const S_STR: StringVariable = string('S');

const REGIONS: &[(u16, Region)] = &[
    (10, random_patterns),
    (100, choose_a_motif),
    (1000, the_title),
];
pub static TRANSLATION: Translation = Translation::new(REGIONS);

fn main() -> std::process::ExitCode {
    use recomp81_player::settings::{Span, Speed};
    let game = recomp81_player::Game::new("Random Patterns", include_bytes!("game.p"))
        .about("Watch the ZX81 weave endless patterns from its block graphics.")
        .keys(
            &[
                ("D", "use dark graphics"),
                ("L", "use light graphics"),
                ("M", "mix dark and light"),
                ("H", "hold this pattern"),
                ("N", "next pattern"),
                ("Q", "quit"),
            ],
        )
        .controls(&[("right", "N"), ("fire", "H")])
        .pace(
            &[
                (Span::Lines(40, 240), Speed::Quick),
                (Span::Lines(1000, 1090), Speed::Quick),
            ],
        )
        .translation(&TRANSLATION);
    recomp81_player::main(game)
}
