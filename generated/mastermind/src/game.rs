// Translated by recomp81. To change it, edit the ZX81 program.

// Mastermind, after an idea in "Not Only 30 Programs for the Sinclair ZX81" (1981).
//
// Numbers are kept as strings, so they may start with 0 and are quick to compare.
//   C$      the secret number, of N different digits
//   U$(D+1) "*" if the guess has the digit D
//   RIGHT   how many of the secret digits are in the guess
//   PLACED  how many of those are also in the correct place
//   Y       the row for this guess; a full board starts again from the top

// `zx.line(n)` runs line n of the BASIC. The host may take control between any two lines, and
// resumes by calling the function again. The lines before that place then do nothing, and
// `resuming_from(n)` says whether it is at line n or beyond. At all other times it is false.
// `goto_in(n, f)` resumes `f` at line n. Expressions are BASIC's: `.at` counts from 1, and a
// comparison gives 1 or 0. In a string, `%A` is an inverse A, and `\` starts a block graphic.
use recomp81_zx81::prelude::*;

/// MASTERMIND
fn mastermind(mut zx: Runner) -> Flow {
    zx.line(10).rem()?;
    // 20 GOSUB 2000
    zx.line(20).gosub(2000, the_rules)?;
    zx.continue_in(a_new_round)
}

/// A NEW ROUND
fn a_new_round(mut zx: Runner) -> Flow {
    zx.line(100).rem()?;
    // 110 PRINT AT 21,0;"HOW MANY DIGITS? 3 TO 7.        "
    zx.line(110).println((at(21, 0), "HOW MANY DIGITS? 3 TO 7.        "))?;
    loop {
        // 120 INPUT A$
        zx.line(120).input(A_STR)?;
        // 130 IF LEN A$<>1 OR A$<"3" OR A$>"7" THEN GOTO 120
        if !zx
            .line(130)
            .goto_if(len(A_STR).ne(1).or(A_STR.lt("3")).or(A_STR.gt("7")), 120)?
        {
            break;
        }
    }
    // 140 LET N=VAL A$
    zx.line(140).set(N, val(A_STR))?;
    // 145 RAND
    zx.line(145).rand(0)?;
    // 150 FAST
    zx.line(150).fast()?;
    // Each digit is taken out of the pool, so none can come twice.
    // 155 LET P$="0123456789"
    zx.line(155).set(P_STR, "0123456789")?;
    // 160 LET C$=""
    zx.line(160).set(C_STR, "")?;
    // 165 FOR I=1 TO N, up to 185 NEXT I
    while zx.lines(165, 185).for_to(I, 1, N)? {
        // 170 LET D=1+INT (RND*LEN P$)
        zx.line(170).set(D, 1 + int(RND * len(P_STR)))?;
        // 175 LET C$=C$+P$(D)
        zx.line(175).set(C_STR, C_STR + P_STR.at(D))?;
        // 180 LET P$=P$( TO D-1)+P$(D+1 TO )
        zx.line(180).set(P_STR, P_STR.at(span_to(D - 1)) + P_STR.at(span_from(D + 1)))?;
    }
    // 190 GOSUB 1000
    zx.line(190).gosub(1000, draw_the_board)?;
    // 195 SLOW
    zx.line(195).slow()?;
    zx.continue_in(ask_for_a_guess)
}

/// ASK FOR A GUESS
fn ask_for_a_guess(mut zx: Runner) -> Flow {
    loop {
        zx.line(200).rem()?;
        // 210 PRINT AT 20,0;"GUESS MY ";CHR$ (28+N);" DIGITS.              "
        zx.line(210)
            .println((at(20, 0), "GUESS MY ", chr(28 + N), " DIGITS.              "))?;
        'line_220: loop {
            if zx.resuming_from(350) {
                break;
            }
            // 220 INPUT A$
            zx.line(220).input(A_STR)?;
            // 230 IF A$="Q" THEN GOTO 550
            if zx.line(230).test(A_STR.eq("Q"))? {
                return zx.then().goto_in(550, from_line_550);
            }
            'line_310: {
                // 240 IF LEN A$<>N THEN GOTO 310
                if !zx.line(240).goto_if(len(A_STR).ne(N), 310)? {
                    // 250 DIM U$(10)
                    zx.line(250).dim(U_STR, 10)?;
                    // 260 FOR I=1 TO N, up to 290 NEXT I
                    while zx.lines(260, 290).for_to(I, 1, N)? {
                        // 270 IF A$(I)<"0" OR A$(I)>"9" THEN GOTO 310
                        if zx
                            .line(270)
                            .goto_if(A_STR.at(I).lt("0").or(A_STR.at(I).gt("9")), 310)?
                        {
                            break 'line_310;
                        }
                        // 280 LET U$(CODE A$(I)-27)="*"
                        zx.line(280).set(U_STR.at(code(A_STR.at(I)) - 27), "*")?;
                    }
                    // 300 GOTO 350
                    zx.line(300).goto(350)?;
                    break 'line_220;
                }
            }
            // 310 PRINT AT 20,0;"TYPE EXACTLY ";CHR$ (28+N);" DIGITS, 0 TO 9."
            zx.line(310)
                .println((at(20, 0), "TYPE EXACTLY ", chr(28 + N), " DIGITS, 0 TO 9."))?;
            // 320 GOTO 220
            zx.line(320).goto(220)?;
        }
        // 350 REM MARK IT
        zx.line(350).rem()?;
        // 360 LET RIGHT=0
        zx.line(360).set(RIGHT, 0)?;
        // 370 LET PLACED=0
        zx.line(370).set(PLACED, 0)?;
        // 380 FOR I=1 TO N, up to 410 NEXT I
        while zx.lines(380, 410).for_to(I, 1, N)? {
            // 390 IF U$(CODE C$(I)-27)="*" THEN LET RIGHT=RIGHT+1
            if zx.line(390).test(U_STR.at(code(C_STR.at(I)) - 27).eq("*"))? {
                zx.then().set(RIGHT, RIGHT + 1)?;
            }
            // 400 IF A$(I)=C$(I) THEN LET PLACED=PLACED+1
            if zx.line(400).test(A_STR.at(I).eq(C_STR.at(I)))? {
                zx.then().set(PLACED, PLACED + 1)?;
            }
        }
        // 420 LET TRIES=TRIES+1
        zx.line(420).set(TRIES, TRIES + 1)?;
        // 430 PRINT AT Y,0;" "
        zx.line(430).println((at(Y, 0), " "))?;
        // 440 LET Y=Y+1-(14 AND Y=18)
        zx.line(440).set(Y, Y + 1 - num(14).and(Y.eq(18)))?;
        // 450 PRINT AT Y,0;">";TRIES;TAB 5;A$;TAB 15;CHR$ (28+RIGHT);TAB 21;CHR$ (28+PLACED);TAB 25;
        //     "%*%*%*%*%*%*%*"( TO PLACED);"OOOOOOO"(PLACED+1 TO RIGHT);"......."(RIGHT+1 TO N)
        zx.line(450)
            .println((
                at(Y, 0),
                ">",
                TRIES,
                tab(5),
                A_STR,
                tab(15),
                chr(28 + RIGHT),
                tab(21),
                chr(28 + PLACED),
                tab(25),
                text("%*%*%*%*%*%*%*").slice(span_to(PLACED)),
                text("OOOOOOO").slice(span(PLACED + 1, RIGHT)),
                text(".......").slice(span(RIGHT + 1, N)),
            ))?;
        // 460 IF PLACED<N THEN GOTO 200
        if !zx.line(460).goto_if(PLACED.lt(N), 200)? {
            break;
        }
    }
    zx.continue_in(the_round_is_over)
}

/// THE ROUND IS OVER
fn the_round_is_over(mut zx: Runner) -> Flow {
    zx.line(500).rem()?;
    // 510 PRINT AT 20,0;"                                ";AT 20,0;"YOU WIN IN ";TRIES;" GUESS";
    //     "ES" AND TRIES>1;"."
    zx.line(510)
        .println((
            at(20, 0),
            "                                ",
            at(20, 0),
            "YOU WIN IN ",
            TRIES,
            " GUESS",
            text("ES").and(TRIES.gt(1)),
            ".",
        ))?;
    // 520 GOTO 560
    zx.line(520).goto_in(560, from_line_560)
}

fn from_line_550(mut zx: Runner) -> Flow {
    // 550 PRINT AT 20,0;"YOU GAVE UP. THERE IS MY NUMBER."
    zx.line(550).println((at(20, 0), "YOU GAVE UP. THERE IS MY NUMBER."))?;
    zx.continue_in(from_line_560)
}

fn from_line_560(mut zx: Runner) -> Flow {
    // 560 PRINT AT 2,5;C$;AT 21,0;"ANOTHER ROUND? Y OR N.          "
    zx.line(560)
        .println((at(2, 5), C_STR, at(21, 0), "ANOTHER ROUND? Y OR N.          "))?;
    loop {
        // 570 INPUT A$
        zx.line(570).input(A_STR)?;
        // 580 IF A$="Y" OR A$="YES" THEN GOTO 100
        if zx.line(580).test(A_STR.eq("Y").or(A_STR.eq("YES")))? {
            return zx.then().goto_in(100, a_new_round);
        }
        // 590 IF A$<>"N" AND A$<>"NO" THEN GOTO 570
        if !zx.line(590).goto_if(A_STR.ne("N").and(A_STR.ne("NO")), 570)? {
            break;
        }
    }
    // 600 PRINT AT 21,0;"THANK YOU FOR PLAYING."
    zx.line(600).println((at(21, 0), "THANK YOU FOR PLAYING."))?;
    // 610 STOP
    zx.line(610).stop()
}

/// DRAW THE BOARD
fn draw_the_board(mut zx: Runner) -> Flow {
    zx.line(1000).rem()?;
    // 1010 CLS
    zx.line(1010).cls()?;
    // 1020 PRINT "\::\::\::\::\::\::\::\::\::\::\::%M%A%S%T%E%R%M%I%N%D\::\::\::\::\::\::\::\::\::\::\::"
    zx.line(1020)
        .println(
            r"\::\::\::\::\::\::\::\::\::\::\::%M%A%S%T%E%R%M%I%N%D\::\::\::\::\::\::\::\::\::\::\::",
        )?;
    // 1030 PRINT AT 2,5;"%?%?%?%?%?%?%?"( TO N);AT 2,14;"%* PLACED  O ASTRAY"
    zx.line(1030)
        .println((
            at(2, 5),
            text("%?%?%?%?%?%?%?").slice(span_to(N)),
            at(2, 14),
            "%* PLACED  O ASTRAY",
        ))?;
    // 1040 PRINT AT 4,0;" %T%R%Y %G%U%E%S%S   %R%I%G%H%T %P%L%A%C%E%D"
    zx.line(1040).println((at(4, 0), " %T%R%Y %G%U%E%S%S   %R%I%G%H%T %P%L%A%C%E%D"))?;
    // 1050 FOR Y=5 TO 18, up to 1070 NEXT Y
    while zx.lines(1050, 1070).for_to(Y, 5, 18)? {
        // 1060 PRINT AT Y,5;"......."( TO N)
        zx.line(1060).println((at(Y, 5), text(".......").slice(span_to(N))))?;
    }
    // 1080 PRINT "\~~\~~\~~\~~\~~\~~\~~\~~\~~\~~\~~\~~\~~\~~\~~\~~\~~\~~\~~\~~\~~\~~\~~\~~\~~\~~\~~\~~\~~\
    //     ~~\~~\~~";AT 21,0;"Q GIVES UP."
    zx.line(1080)
        .println((
            r"\~~\~~\~~\~~\~~\~~\~~\~~\~~\~~\~~\~~\~~\~~\~~\~~\~~\~~\~~\~~\~~\~~\~~\~~\~~\~~\~~\~~\~~\~~\~~\~~",
            at(21, 0),
            "Q GIVES UP.",
        ))?;
    // 1090 LET Y=4
    zx.line(1090).set(Y, 4)?;
    // 1100 LET TRIES=0
    zx.line(1100).set(TRIES, 0)?;
    // 1110 RETURN
    zx.line(1110).ret()
}

/// THE RULES
fn the_rules(mut zx: Runner) -> Flow {
    zx.line(2000).rem()?;
    // 2010 PRINT "\::\::\::\::\::\::\::\::\::\::\::%M%A%S%T%E%R%M%I%N%D\::\::\::\::\::\::\::\::\::\::\::"
    zx.line(2010)
        .println(
            r"\::\::\::\::\::\::\::\::\::\::\::%M%A%S%T%E%R%M%I%N%D\::\::\::\::\::\::\::\::\::\::\::",
        )?;
    // 2020 PRINT AT 2,8;"\ .\..\.  \ .\..\.  \ .\..\.  \ .\..\. ";AT 3,8;
    //     "\ :%?\:  \ :%?\:  \ :%?\:  \ :%?\: ";AT 4,8;"\ '\''\'  \ '\''\'  \ '\''\'  \ '\''\' "
    zx.line(2020)
        .println((
            at(2, 8),
            r"\ .\..\.  \ .\..\.  \ .\..\.  \ .\..\. ",
            at(3, 8),
            r"\ :%?\:  \ :%?\:  \ :%?\:  \ :%?\: ",
            at(4, 8),
            r"\ '\''\'  \ '\''\'  \ '\''\'  \ '\''\' ",
        ))?;
    // 2030 PRINT AT 6,0;"I THINK OF A NUMBER WHOSE DIGITS";AT 7,0;"ARE ALL DIFFERENT. IT MAY START";
    //     AT 8,0;"WITH 0. I MARK EACH GUESS:"
    zx.line(2030)
        .println((
            at(6, 0),
            "I THINK OF A NUMBER WHOSE DIGITS",
            at(7, 0),
            "ARE ALL DIFFERENT. IT MAY START",
            at(8, 0),
            "WITH 0. I MARK EACH GUESS:",
        ))?;
    // 2040 PRINT AT 10,0;"%R%I%G%H%T   HOW MANY OF MY DIGITS";AT 11,8;"ARE IN YOUR GUESS";AT 13,0;
    //     "%P%L%A%C%E%D  HOW MANY OF THOSE ARE";AT 14,8;"IN THE CORRECT PLACE"
    zx.line(2040)
        .println((
            at(10, 0),
            "%R%I%G%H%T   HOW MANY OF MY DIGITS",
            at(11, 8),
            "ARE IN YOUR GUESS",
            at(13, 0),
            "%P%L%A%C%E%D  HOW MANY OF THOSE ARE",
            at(14, 8),
            "IN THE CORRECT PLACE",
        ))?;
    // 2050 PRINT AT 16,0;"IF MINE IS 4071, THEN 1079 HAS";AT 17,0;"3 RIGHT AND 2 PLACED: %*%*O."
    zx.line(2050)
        .println((
            at(16, 0),
            "IF MINE IS 4071, THEN 1079 HAS",
            at(17, 0),
            "3 RIGHT AND 2 PLACED: %*%*O.",
        ))?;
    // 2060 RETURN
    zx.line(2060).ret()
}

const A_STR: StringVariable = string('A');
const C_STR: StringVariable = string('C');
const D: Variable = variable("D");
const I: Variable = variable("I");
const N: Variable = variable("N");
const PLACED: Variable = variable("PLACED");
const P_STR: StringVariable = string('P');
const RIGHT: Variable = variable("RIGHT");
const TRIES: Variable = variable("TRIES");
const U_STR: StringVariable = string('U');
const Y: Variable = variable("Y");

const REGIONS: &[(u16, Region)] = &[
    (10, mastermind),
    (100, a_new_round),
    (200, ask_for_a_guess),
    (500, the_round_is_over),
    (550, from_line_550),
    (560, from_line_560),
    (1000, draw_the_board),
    (2000, the_rules),
];
pub static TRANSLATION: Translation = Translation::new(REGIONS);

fn main() -> std::process::ExitCode {
    use recomp81_player::settings::{Span, Speed};
    let game = recomp81_player::Game::new("Mastermind", include_bytes!("game.p"))
        .about(
            "Work out the ZX81's secret number of three to seven digits from its clues.",
        )
        .keys(&[("newline", "enter your guess"), ("Q", "give up, and see the number")])
        .pace(&[(Span::All, Speed::Quick)])
        .translation(&TRANSLATION);
    recomp81_player::main(game)
}
