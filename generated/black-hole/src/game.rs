// Translated by recomp81. To change it, edit the ZX81 program.

// Black Hole, after Bill Eckel's puzzle of 1981 and the Elf II's Teaser.
//
// The nine places are numbered from the top left, row by row.
//   G$(P)       "*" if place P of the galaxy holds a star, "O" if it is a hole
//   R(P), C(P)  the row and column at which it is drawn
//   F$          the places that a shot flips
//
// A ZX81 takes half a second to print a number, so digits are drawn with CHR$,
// and only the places that change are drawn again.

// `zx.line(n)` runs line n of the BASIC. The host may take control between any two lines, and
// resumes by calling the function again. The lines before that place then do nothing, and
// `resuming_from(n)` says whether it is at line n or beyond. At all other times it is false.
// `goto_in(n, f)` resumes `f` at line n. Expressions are BASIC's: `.at` counts from 1, and a
// comparison gives 1 or 0. In a string, `%A` is an inverse A, and `\` starts a block graphic.
use recomp81_zx81::prelude::*;

/// BLACK HOLE
fn black_hole(mut zx: Runner) -> Flow {
    zx.line(10).rem()?;
    // 20 FAST
    zx.line(20).fast()?;
    // 30 GOSUB 2000
    zx.line(30).gosub(2000, lay_out_the_screen)?;
    zx.continue_in(a_new_round)
}

/// A NEW ROUND
fn a_new_round(mut zx: Runner) -> Flow {
    'line_100: loop {
        zx.line(100).rem()?;
        // 110 FAST
        zx.line(110).fast()?;
        // 120 LET SHOTS=0
        zx.line(120).set(SHOTS, 0)?;
        // Flipping every place of the goal sets up the start, and draws it.
        // 130 LET G$="****O****"
        zx.line(130).set(G_STR, "****O****")?;
        // 140 LET F$="123456789"
        zx.line(140).set(F_STR, "123456789")?;
        // 150 GOSUB 600
        zx.line(150).gosub(600, flip_the_places_in_f)?;
        // 160 PRINT AT 21,0;"TYPE A STAR NUMBER, THEN ENTER."
        zx.line(160).println((at(21, 0), "TYPE A STAR NUMBER, THEN ENTER."))?;
        // 170 SLOW
        zx.line(170).slow()?;
        loop {
            // The answer is read as text, because a mistyped number would stop the program.
            // 200 REM ASK FOR A STAR
            zx.line(200).rem()?;
            // 210 PRINT AT 20,0;"KEEP AT LEAST ONE STAR ALIGHT. "
            zx.line(210).println((at(20, 0), "KEEP AT LEAST ONE STAR ALIGHT. "))?;
            loop {
                // 220 INPUT A$
                zx.line(220).input(A_STR)?;
                // 230 LET P=CODE A$-28
                zx.line(230).set(P, code(A_STR) - 28)?;
                // 240 IF LEN A$=1 AND P>0 AND P<10 THEN GOTO 280
                if !zx
                    .line(240)
                    .goto_if(len(A_STR).eq(1).and(P.gt(0)).and(P.lt(10)), 280)?
                {
                    // 250 IF A$="R" THEN GOTO 100
                    if zx.line(250).goto_if(A_STR.eq("R"), 100)? {
                        continue 'line_100;
                    }
                    // 260 PRINT AT 20,0;"ONLY 1 TO 9, OR R TO RESTART. "
                    zx.line(260).println((at(20, 0), "ONLY 1 TO 9, OR R TO RESTART. "))?;
                    // 270 GOTO 220
                    zx.line(270).goto(220)?;
                    continue;
                }
                // 280 IF G$(P)="*" THEN GOTO 300
                if zx.line(280).goto_if(G_STR.at(P).eq("*"), 300)? {
                    break;
                }
                // 290 PRINT AT 20,0;A$;" IS A HOLE. SHOOT A STAR.    "
                zx.line(290)
                    .println((at(20, 0), A_STR, " IS A HOLE. SHOOT A STAR.    "))?;
                // 295 GOTO 220
                zx.line(295).goto(220)?;
            }
            // 300 REM SHOOT IT
            zx.line(300).rem()?;
            // 310 GOSUB 1000+10*P
            zx.line(310).gosub_computed(1000 + 10 * P)?;
            // 320 GOSUB 600
            zx.line(320).gosub(600, flip_the_places_in_f)?;
            // 330 LET SHOTS=SHOTS+1
            zx.line(330).set(SHOTS, SHOTS + 1)?;
            // 340 IF G$<>"****O****" AND G$<>"OOOOOOOOO" THEN GOTO 200
            if !zx
                .line(340)
                .goto_if(G_STR.ne("****O****").and(G_STR.ne("OOOOOOOOO")), 200)?
            {
                break;
            }
        }
        // Only a `continue` above goes round again.
        break;
    }
    zx.continue_in(the_round_is_over)
}

/// THE ROUND IS OVER
fn the_round_is_over(mut zx: Runner) -> Flow {
    zx.line(400).rem()?;
    // 410 IF G$(1)="*" THEN PRINT AT 20,0;"*** YOU WIN IN ";SHOTS;" SHOTS ***   "
    if zx.line(410).test(G_STR.at(1).eq("*"))? {
        zx.then().println((at(20, 0), "*** YOU WIN IN ", SHOTS, " SHOTS ***   "))?;
    }
    // 420 IF G$(1)="O" THEN PRINT AT 20,0;"YOU LOSE: LOST IN SPACE FOREVER"
    if zx.line(420).test(G_STR.at(1).eq("O"))? {
        zx.then().println((at(20, 0), "YOU LOSE: LOST IN SPACE FOREVER"))?;
    }
    // 430 PRINT AT 21,0;"ANOTHER ROUND? Y OR N.         "
    zx.line(430).println((at(21, 0), "ANOTHER ROUND? Y OR N.         "))?;
    loop {
        // 440 INPUT A$
        zx.line(440).input(A_STR)?;
        // 450 IF A$="Y" OR A$="YES" OR A$="R" THEN GOTO 100
        if zx.line(450).test(A_STR.eq("Y").or(A_STR.eq("YES")).or(A_STR.eq("R")))? {
            return zx.then().goto_in(100, a_new_round);
        }
        // 460 IF A$<>"N" AND A$<>"NO" THEN GOTO 440
        if !zx.line(460).goto_if(A_STR.ne("N").and(A_STR.ne("NO")), 440)? {
            break;
        }
    }
    // 470 PRINT AT 21,0;"THANK YOU FOR PLAYING."
    zx.line(470).println((at(21, 0), "THANK YOU FOR PLAYING."))?;
    // 480 STOP
    zx.line(480).stop()
}

/// FLIP THE PLACES IN F$
fn flip_the_places_in_f(mut zx: Runner) -> Flow {
    zx.line(600).rem()?;
    // 610 FOR I=1 TO LEN F$, up to 710 NEXT I
    while zx.lines(610, 710).for_to(I, 1, len(F_STR))? {
        // 620 LET P=CODE F$(I)-28
        zx.line(620).set(P, code(F_STR.at(I)) - 28)?;
        // 630 LET Y=R(P)
        zx.line(630).set(Y, R_ARRAY.at(P))?;
        // 640 LET X=C(P)
        zx.line(640).set(X, C_ARRAY.at(P))?;
        // 650 IF G$(P)="*" THEN GOTO 690
        if !zx.line(650).goto_if(G_STR.at(P).eq("*"), 690)? {
            // 660 LET G$(P)="*"
            zx.line(660).set(G_STR.at(P), "*")?;
            // 670 PRINT AT Y,X;"\.' \'.";AT Y+1,X;" ";F$(I);" ";AT Y+2,X;"\'. \.'"
            zx.line(670)
                .println((
                    at(Y, X),
                    r"\.' \'.",
                    at(Y + 1, X),
                    " ",
                    F_STR.at(I),
                    " ",
                    at(Y + 2, X),
                    r"\'. \.'",
                ))?;
            // 680 GOTO 710
            zx.line(680).goto(710)?;
        } else {
            // 690 LET G$(P)="O"
            zx.line(690).set(G_STR.at(P), "O")?;
            // 700 PRINT AT Y,X;"\::\::\::";AT Y+1,X;"\::";CHR$ (156+P);"\::";AT Y+2,X;"\::\::\::"
            zx.line(700)
                .println((
                    at(Y, X),
                    r"\::\::\::",
                    at(Y + 1, X),
                    r"\::",
                    chr(156 + P),
                    r"\::",
                    at(Y + 2, X),
                    r"\::\::\::",
                ))?;
        }
    }
    // 720 RETURN
    zx.line(720).ret()
}

/// THE PLACES THAT A SHOT FLIPS
fn the_places_that_a_shot_flips(mut zx: Runner) -> Flow {
    zx.line(1000).rem()?;
    // 1010 LET F$="1245"
    zx.line(1010).set(F_STR, "1245")?;
    // 1015 RETURN
    zx.line(1015).ret()
}

fn subroutine_1020(mut zx: Runner) -> Flow {
    // 1020 LET F$="213"
    zx.line(1020).set(F_STR, "213")?;
    // 1025 RETURN
    zx.line(1025).ret()
}

fn subroutine_1030(mut zx: Runner) -> Flow {
    // 1030 LET F$="3256"
    zx.line(1030).set(F_STR, "3256")?;
    // 1035 RETURN
    zx.line(1035).ret()
}

fn subroutine_1040(mut zx: Runner) -> Flow {
    // 1040 LET F$="417"
    zx.line(1040).set(F_STR, "417")?;
    // 1045 RETURN
    zx.line(1045).ret()
}

fn subroutine_1050(mut zx: Runner) -> Flow {
    // 1050 LET F$="52468"
    zx.line(1050).set(F_STR, "52468")?;
    // 1055 RETURN
    zx.line(1055).ret()
}

fn subroutine_1060(mut zx: Runner) -> Flow {
    // 1060 LET F$="639"
    zx.line(1060).set(F_STR, "639")?;
    // 1065 RETURN
    zx.line(1065).ret()
}

fn subroutine_1070(mut zx: Runner) -> Flow {
    // 1070 LET F$="7458"
    zx.line(1070).set(F_STR, "7458")?;
    // 1075 RETURN
    zx.line(1075).ret()
}

fn subroutine_1080(mut zx: Runner) -> Flow {
    // 1080 LET F$="879"
    zx.line(1080).set(F_STR, "879")?;
    // 1085 RETURN
    zx.line(1085).ret()
}

fn subroutine_1090(mut zx: Runner) -> Flow {
    // 1090 LET F$="9568"
    zx.line(1090).set(F_STR, "9568")?;
    // 1095 RETURN
    zx.line(1095).ret()
}

/// LAY OUT THE SCREEN
fn lay_out_the_screen(mut zx: Runner) -> Flow {
    zx.line(2000).rem()?;
    // 2010 PRINT "\::\::\::\::%*\::\::%B\::%L\::%A\::%C\::%K\::\::%H\::%O\::%L\::%E\::\::%*\::\::\::\::"
    zx.line(2010)
        .println(
            r"\::\::\::\::%*\::\::%B\::%L\::%A\::%C\::%K\::\::%H\::%O\::%L\::%E\::\::%*\::\::\::\::",
        )?;
    // 2020 FOR Y=2 TO 14, up to 2040 NEXT Y
    while zx.lines(2020, 2040).for_to(Y, 2, 14)? {
        // 2030 PRINT AT Y,0;"\::\::\::\::\::\::\::\::\::\::\::\::\::"
        zx.line(2030).println((at(Y, 0), r"\::\::\::\::\::\::\::\::\::\::\::\::\::"))?;
    }
    // 2050 PRINT AT 2,14;"ESCAPE BY MAKING";AT 3,14;"A RING OF 8 STARS."
    zx.line(2050)
        .println((at(2, 14), "ESCAPE BY MAKING", at(3, 14), "A RING OF 8 STARS."))?;
    // 2060 PRINT AT 5,14;"* * *  IT CAN BE";AT 6,14;"* O *  DONE IN 11";AT 7,14;"* * *  SHOTS."
    zx.line(2060)
        .println((
            at(5, 14),
            "* * *  IT CAN BE",
            at(6, 14),
            "* O *  DONE IN 11",
            at(7, 14),
            "* * *  SHOTS.",
        ))?;
    // 2070 PRINT AT 10,14;"A STAR YOU SHOOT";AT 11,14;"BECOMES A HOLE,";AT 12,14;"AND FLIPS OTHERS";
    //     AT 13,14;"FROM STAR TO HOLE";AT 14,14;"OR HOLE TO STAR:"
    zx.line(2070)
        .println((
            at(10, 14),
            "A STAR YOU SHOOT",
            at(11, 14),
            "BECOMES A HOLE,",
            at(12, 14),
            "AND FLIPS OTHERS",
            at(13, 14),
            "FROM STAR TO HOLE",
            at(14, 14),
            "OR HOLE TO STAR:",
        ))?;
    // 2080 PRINT AT 16,0;"1 3 7 9  THE THREE IT TOUCHES"
    zx.line(2080).println((at(16, 0), "1 3 7 9  THE THREE IT TOUCHES"))?;
    // 2090 PRINT "2 4 6 8  THE CORNERS BESIDE IT"
    zx.line(2090).println("2 4 6 8  THE CORNERS BESIDE IT")?;
    // 2100 PRINT "5        2, 4, 6 AND 8"
    zx.line(2100).println("5        2, 4, 6 AND 8")?;
    // 2110 DIM R(9)
    zx.line(2110).dim(R_ARRAY, 9)?;
    // 2120 DIM C(9)
    zx.line(2120).dim(C_ARRAY, 9)?;
    // 2130 LET P=1
    zx.line(2130).set(P, 1)?;
    // 2140 FOR Y=3 TO 11 STEP 4, up to 2200 NEXT Y
    while zx.lines(2140, 2200).for_step(Y, 3, 11, 4)? {
        // 2150 FOR X=1 TO 9 STEP 4, up to 2190 NEXT X
        while zx.lines(2150, 2190).for_step(X, 1, 9, 4)? {
            // 2160 LET R(P)=Y
            zx.line(2160).set(R_ARRAY.at(P), Y)?;
            // 2170 LET C(P)=X
            zx.line(2170).set(C_ARRAY.at(P), X)?;
            // 2180 LET P=P+1
            zx.line(2180).set(P, P + 1)?;
        }
    }
    // 2210 RETURN
    zx.line(2210).ret()
}

const A_STR: StringVariable = string('A');
const C_ARRAY: Array = array('C');
const F_STR: StringVariable = string('F');
const G_STR: StringVariable = string('G');
const I: Variable = variable("I");
const P: Variable = variable("P");
const R_ARRAY: Array = array('R');
const SHOTS: Variable = variable("SHOTS");
const X: Variable = variable("X");
const Y: Variable = variable("Y");

const REGIONS: &[(u16, Region)] = &[
    (10, black_hole),
    (100, a_new_round),
    (400, the_round_is_over),
    (600, flip_the_places_in_f),
    (1000, the_places_that_a_shot_flips),
    (1020, subroutine_1020),
    (1030, subroutine_1030),
    (1040, subroutine_1040),
    (1050, subroutine_1050),
    (1060, subroutine_1060),
    (1070, subroutine_1070),
    (1080, subroutine_1080),
    (1090, subroutine_1090),
    (2000, lay_out_the_screen),
];
pub static TRANSLATION: Translation = Translation::new(REGIONS);

fn main() -> std::process::ExitCode {
    use recomp81_player::settings::{Span, Speed};
    let game = recomp81_player::Game::new("Black Hole", include_bytes!("game.p"))
        .about(
            "Shoot stars to turn a galaxy inside out, leaving one black hole at its centre.",
        )
        .keys(
            &[
                ("1", "choose star 1, and likewise 2 to 9"),
                ("R", "start the round again"),
                ("newline", "shoot the star, or give the answer, that you typed"),
            ],
        )
        .pace(&[(Span::All, Speed::Quick)])
        .translation(&TRANSLATION);
    recomp81_player::main(game)
}
