// Translated by recomp81. To change it, edit the ZX81 program.

// Craps, after Neil Streeter's game.
// The idea is from "Not Only 30 Programs for the Sinclair ZX81" (1981).
//
// Two dice are two calls of RND. One call for a number from 2 to 12 would make
// every total as likely as the next, and the chart shows that they are not.
//   D$(F)  the three rows of spots on face F, five characters each
//   H(T)   the height of the chart's bar for the total T
//   POINT  the total to be matched

// `zx.line(n)` runs line n of the BASIC. The host may take control between any two lines, and
// resumes by calling the function again. The lines before that place then do nothing, and
// `resuming_from(n)` says whether it is at line n or beyond. At all other times it is false.
// `goto_in(n, f)` resumes `f` at line n. Expressions are BASIC's: `.at` counts from 1, and a
// comparison gives 1 or 0. In a string, `%A` is an inverse A, and `\` starts a block graphic.
use recomp81_zx81::prelude::*;

/// CRAPS
fn craps(mut zx: Runner) -> Flow {
    zx.line(10).rem()?;
    // 20 FAST
    zx.line(20).fast()?;
    // 30 GOSUB 2000
    zx.line(30).gosub(2000, lay_out_the_table)?;
    // 40 SLOW
    zx.line(40).slow()?;
    zx.continue_in(wait_for_the_player)
}

/// WAIT FOR THE PLAYER
fn wait_for_the_player(mut zx: Runner) -> Flow {
    loop {
        zx.line(100).rem()?;
        loop {
            // 110 INPUT A$
            zx.line(110).input(A_STR)?;
            // 120 IF A$="N" OR A$="NO" THEN GOTO 500
            if zx.line(120).test(A_STR.eq("N").or(A_STR.eq("NO")))? {
                return zx.then().goto_in(500, from_line_500);
            }
            // 130 IF A$="" OR A$="Y" OR A$="YES" THEN GOTO 200
            if zx
                .line(130)
                .goto_if(A_STR.eq("").or(A_STR.eq("Y")).or(A_STR.eq("YES")), 200)?
            {
                break;
            }
            // 140 PRINT AT 21,0;"ENTER OR Y TO THROW, N TO STOP. "
            zx.line(140).println((at(21, 0), "ENTER OR Y TO THROW, N TO STOP. "))?;
            // 150 GOTO 110
            zx.line(150).goto(110)?;
        }
        // 200 REM THE FIRST THROW
        zx.line(200).rem()?;
        // 210 IF WON+LOST=0 THEN RAND
        if zx.line(210).test((WON + LOST).eq(0))? {
            zx.then().rand(0)?;
        }
        // 220 PRINT AT 10,6;"--";AT 20,0;"COMING OUT...                   ";E$
        zx.line(220)
            .println((
                at(10, 6),
                "--",
                at(20, 0),
                "COMING OUT...                   ",
                E_STR,
            ))?;
        // 230 GOSUB 600
        zx.line(230).gosub(600, throw_the_dice)?;
        'line_450: {
            'line_430: {
                if zx.resuming_from(430) {
                    break 'line_430;
                }
                // 240 IF T=7 OR T=11 THEN GOTO 400
                if !zx.line(240).goto_if(T.eq(7).or(T.eq(11)), 400)? {
                    // 250 IF T=2 OR T=3 OR T=12 THEN GOTO 430
                    if zx.line(250).goto_if(T.eq(2).or(T.eq(3)).or(T.eq(12)), 430)? {
                        break 'line_430;
                    }
                    // 260 LET POINT=T
                    zx.line(260).set(POINT, T)?;
                    // 270 PRINT AT 10,6;T$;" ";AT 20,0;"THROW ";T$;" AGAIN BEFORE A 7..."
                    zx.line(270)
                        .println((
                            at(10, 6),
                            T_STR,
                            " ",
                            at(20, 0),
                            "THROW ",
                            T_STR,
                            " AGAIN BEFORE A 7...",
                        ))?;
                    // 300 REM THROW FOR THE POINT
                    zx.line(300).rem()?;
                    loop {
                        // 310 PAUSE 25
                        zx.line(310).pause(25)?;
                        // 320 GOSUB 600
                        zx.line(320).gosub(600, throw_the_dice)?;
                        // 330 IF T=7 THEN GOTO 430
                        if zx.line(330).goto_if(T.eq(7), 430)? {
                            break 'line_430;
                        }
                        // 340 IF T<>POINT THEN GOTO 310
                        if !zx.line(340).goto_if(T.ne(POINT), 310)? {
                            break;
                        }
                    }
                }
                // 400 REM THE RESULT
                zx.line(400).rem()?;
                // 405 LET WON=WON+1
                zx.line(405).set(WON, WON + 1)?;
                // 410 PRINT AT 20,0;E$;AT 20,0;"\::%Y%O%U\::%W%I%N\:: WITH ";T$;AT 10,16;WON
                zx.line(410)
                    .println((
                        at(20, 0),
                        E_STR,
                        at(20, 0),
                        r"\::%Y%O%U\::%W%I%N\:: WITH ",
                        T_STR,
                        at(10, 16),
                        WON,
                    ))?;
                // 420 GOTO 450
                zx.line(420).goto(450)?;
                break 'line_450;
            }
            // 430 LET LOST=LOST+1
            zx.line(430).set(LOST, LOST + 1)?;
            // 440 PRINT AT 20,0;E$;AT 20,0;"YOU LOSE WITH ";T$;AT 10,27;LOST
            zx.line(440)
                .println((
                    at(20, 0),
                    E_STR,
                    at(20, 0),
                    "YOU LOSE WITH ",
                    T_STR,
                    at(10, 27),
                    LOST,
                ))?;
        }
        // 450 PRINT AT 21,0;"ANOTHER ROUND? Y OR N.          "
        zx.line(450).println((at(21, 0), "ANOTHER ROUND? Y OR N.          "))?;
        // 460 GOTO 100
        zx.line(460).goto(100)?;
    }
}

fn from_line_500(mut zx: Runner) -> Flow {
    // 500 PRINT AT 21,0;"THANK YOU FOR PLAYING.          "
    zx.line(500).println((at(21, 0), "THANK YOU FOR PLAYING.          "))?;
    // 510 STOP
    zx.line(510).stop()
}

/// THROW THE DICE FOR A TOTAL T
fn throw_the_dice(mut zx: Runner) -> Flow {
    zx.line(600).rem()?;
    // 610 FOR I=1 TO 3, up to 650 NEXT I
    while zx.lines(610, 650).for_to(I, 1, 3)? {
        // 620 LET A=INT (RND*6)+1
        zx.line(620).set(A, int(RND * 6) + 1)?;
        // 630 LET B=INT (RND*6)+1
        zx.line(630).set(B, int(RND * 6) + 1)?;
        // 640 PRINT AT 3,1;D$(A, TO 5);TAB 9;D$(B, TO 5);AT 5,1;D$(A,6 TO 10);TAB 9;D$(B,6 TO 10);AT 7,1;
        //     D$(A,11 TO );TAB 9;D$(B,11 TO )
        zx.line(640)
            .println((
                at(3, 1),
                D_STR.at((A, span_to(5))),
                tab(9),
                D_STR.at((B, span_to(5))),
                at(5, 1),
                D_STR.at((A, span(6, 10))),
                tab(9),
                D_STR.at((B, span(6, 10))),
                at(7, 1),
                D_STR.at((A, span_from(11))),
                tab(9),
                D_STR.at((B, span_from(11))),
            ))?;
    }
    // 660 LET T=A+B
    zx.line(660).set(T, A + B)?;
    // 670 LET T$=CHR$ (28+T)
    zx.line(670).set(T_STR, chr(28 + T))?;
    // 680 IF T>9 THEN LET T$="1"+CHR$ (18+T)
    if zx.line(680).test(T.gt(9))? {
        zx.then().set(T_STR, text("1") + chr(18 + T))?;
    }
    // 700 IF H(T)=12 THEN GOSUB 800
    if zx.line(700).test(H_ARRAY.at(T).eq(12))? {
        zx.then().gosub(800, start_a_new_chart)?;
    }
    // 710 PLOT 6*T-12,8+H(T)
    zx.line(710).plot(6 * T - 12, 8 + H_ARRAY.at(T))?;
    // 720 PLOT 6*T-11,8+H(T)
    zx.line(720).plot(6 * T - 11, 8 + H_ARRAY.at(T))?;
    // 730 LET H(T)=H(T)+1
    zx.line(730).set(H_ARRAY.at(T), H_ARRAY.at(T) + 1)?;
    // 740 RETURN
    zx.line(740).ret()
}

/// START A NEW CHART
fn start_a_new_chart(mut zx: Runner) -> Flow {
    zx.line(800).rem()?;
    // 810 DIM H(12)
    zx.line(810).dim(H_ARRAY, 12)?;
    // 820 PRINT AT 12,0;E$;E$;E$;E$;E$;E$
    zx.line(820).println((at(12, 0), E_STR, E_STR, E_STR, E_STR, E_STR, E_STR))?;
    // 830 RETURN
    zx.line(830).ret()
}

/// LAY OUT THE TABLE
fn lay_out_the_table(mut zx: Runner) -> Flow {
    zx.line(2000).rem()?;
    // 2010 DIM E$(32)
    zx.line(2010).dim(E_STR, 32)?;
    // 2020 DIM H(12)
    zx.line(2020).dim(H_ARRAY, 12)?;
    // 2030 DIM D$(6,15)
    zx.line(2030).dim(D_STR, (6, 15))?;
    // 2040 LET D$(1)="\::\::\::\::\::\::\:: \::\::\::\::\::\::\::"
    zx.line(2040).set(D_STR.at(1), r"\::\::\::\::\::\::\:: \::\::\::\::\::\::\::")?;
    // 2050 LET D$(2)=" \::\::\::\::\::\::\::\::\::\::\::\::\:: "
    zx.line(2050).set(D_STR.at(2), r" \::\::\::\::\::\::\::\::\::\::\::\::\:: ")?;
    // 2060 LET D$(3)=" \::\::\::\::\::\:: \::\::\::\::\::\:: "
    zx.line(2060).set(D_STR.at(3), r" \::\::\::\::\::\:: \::\::\::\::\::\:: ")?;
    // 2070 LET D$(4)=" \::\::\:: \::\::\::\::\:: \::\::\:: "
    zx.line(2070).set(D_STR.at(4), r" \::\::\:: \::\::\::\::\:: \::\::\:: ")?;
    // 2080 LET D$(5)=" \::\::\:: \::\:: \::\:: \::\::\:: "
    zx.line(2080).set(D_STR.at(5), r" \::\::\:: \::\:: \::\:: \::\::\:: ")?;
    // 2090 LET D$(6)=" \::\::\::  \::\::\::  \::\::\:: "
    zx.line(2090).set(D_STR.at(6), r" \::\::\::  \::\::\::  \::\::\:: ")?;
    // 2100 LET WON=0
    zx.line(2100).set(WON, 0)?;
    // 2110 LET LOST=0
    zx.line(2110).set(LOST, 0)?;
    // 2120 PRINT "\::\::\::\::\::\::\::\::\::%*\::%C\::%R\::%A\::%P\::%S\::%*\::\::\::\::\::\::\::\::\::\:
    //     :"
    zx.line(2120)
        .println(
            r"\::\::\::\::\::\::\::\::\::%*\::%C\::%R\::%A\::%P\::%S\::%*\::\::\::\::\::\::\::\::\::\::",
        )?;
    // 2130 PRINT AT 2,0;"\.:\::\::\::\::\::\:. \.:\::\::\::\::\::\:.  %F%I%R%S%T\::%T%H%R%O%W"
    zx.line(2130)
        .println((
            at(2, 0),
            r"\.:\::\::\::\::\::\:. \.:\::\::\::\::\::\:.  %F%I%R%S%T\::%T%H%R%O%W",
        ))?;
    // 2140 PRINT "\:: \::\::\:: \:: \:: \::\::\::\::\::  7 OR 11 WINS."
    zx.line(2140).println(r"\:: \::\::\:: \:: \:: \::\::\::\::\::  7 OR 11 WINS.")?;
    // 2150 PRINT "\::\::\::\::\::\::\:: \::\::\::\::\::\::\::  2, 3, 12 LOSE."
    zx.line(2150)
        .println(r"\::\::\::\::\::\::\:: \::\::\::\::\::\::\::  2, 3, 12 LOSE.")?;
    // 2160 PRINT "\::\::\::\::\::\::\:: \::\::\:: \::\::\::  ANY OTHER IS"
    zx.line(2160).println(r"\::\::\::\::\::\::\:: \::\::\:: \::\::\::  ANY OTHER IS")?;
    // 2170 PRINT "\::\::\::\::\::\::\:: \::\::\::\::\::\::\::  YOUR POINT: HIT"
    zx.line(2170)
        .println(r"\::\::\::\::\::\::\:: \::\::\::\::\::\::\::  YOUR POINT: HIT")?;
    // 2180 PRINT AT 7,0;"\:: \::\::\:: \:: \::\::\::\::\:: \::  IT AGAIN BEFORE"
    zx.line(2180)
        .println((at(7, 0), r"\:: \::\::\:: \:: \::\::\::\::\:: \::  IT AGAIN BEFORE"))?;
    // 2190 PRINT AT 8,0;"\':\::\::\::\::\::\:' \':\::\::\::\::\::\:'  A 7 TO WIN."
    zx.line(2190)
        .println((
            at(8, 0),
            r"\':\::\::\::\::\::\:' \':\::\::\::\::\::\:'  A 7 TO WIN.",
        ))?;
    // 2200 PRINT AT 10,0;"POINT --    WON 0     LOST 0"
    zx.line(2200).println((at(10, 0), "POINT --    WON 0     LOST 0"))?;
    // 2210 PRINT AT 18,0;"2  3  4  5  6  7  8  9  10 11 12"
    zx.line(2210).println((at(18, 0), "2  3  4  5  6  7  8  9  10 11 12"))?;
    // 2220 PRINT AT 20,0;"THE CHART COUNTS YOUR THROWS.";AT 21,0;"PRESS ENTER TO THROW THE DICE."
    zx.line(2220)
        .println((
            at(20, 0),
            "THE CHART COUNTS YOUR THROWS.",
            at(21, 0),
            "PRESS ENTER TO THROW THE DICE.",
        ))?;
    // 2230 RETURN
    zx.line(2230).ret()
}

const A: Variable = variable("A");
const A_STR: StringVariable = string('A');
const B: Variable = variable("B");
const D_STR: StringVariable = string('D');
const E_STR: StringVariable = string('E');
const H_ARRAY: Array = array('H');
const I: Variable = variable("I");
const LOST: Variable = variable("LOST");
const POINT: Variable = variable("POINT");
const T: Variable = variable("T");
const T_STR: StringVariable = string('T');
const WON: Variable = variable("WON");

const REGIONS: &[(u16, Region)] = &[
    (10, craps),
    (100, wait_for_the_player),
    (500, from_line_500),
    (600, throw_the_dice),
    (800, start_a_new_chart),
    (2000, lay_out_the_table),
];
pub static TRANSLATION: Translation = Translation::new(REGIONS);

fn main() -> std::process::ExitCode {
    use recomp81_player::settings::{Span, Speed};
    let game = recomp81_player::Game::new("Craps", include_bytes!("game.p"))
        .about(
            "Throw two dice for a 7 or an 11, or make your point before a 7 turns up.",
        )
        .keys(
            &[("newline", "throw the dice"), ("Y", "play another round"), ("N", "stop")],
        )
        .pace(&[(Span::All, Speed::Quick), (Span::Lines(600, 650), Speed::Real)])
        .translation(&TRANSLATION);
    recomp81_player::main(game)
}
