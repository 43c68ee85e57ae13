// Translated by recomp81. To change it, edit the ZX81 program.

// Horse Races, after Neil Streeter's game.
// The idea is from "Not Only 30 Programs for the Sinclair ZX81" (1981).
//
// At each stride RND picks one of the three horses to move up, so their chances
// are equal, and PLOT lengthens its black bar. Without RAND, the same horses
// would win in the same order at every launch.
//   X(H)  the column of horse H
//   L$(F) the legs, stretched and gathered, of which F is drawn next

// `zx.line(n)` runs line n of the BASIC. The host may take control between any two lines, and
// resumes by calling the function again. The lines before that place then do nothing, and
// `resuming_from(n)` says whether it is at line n or beyond. At all other times it is false.
// `goto_in(n, f)` resumes `f` at line n. Expressions are BASIC's: `.at` counts from 1, and a
// comparison gives 1 or 0. In a string, `%A` is an inverse A, and `\` starts a block graphic.
use recomp81_zx81::prelude::*;

/// HORSE RACES
fn horse_races(mut zx: Runner) -> Flow {
    zx.line(10).rem()?;
    // 20 GOTO 2000
    zx.line(20).goto_in(2000, lay_out_the_course)
}

/// THE RACE
fn the_race(mut zx: Runner) -> Flow {
    zx.line(30).rem()?;
    loop {
        // 35 LET H=INT (RND*3)+1
        zx.line(35).set(H, int(RND * 3) + 1)?;
        // 40 LET X=X(H)+1
        zx.line(40).set(X, X_ARRAY.at(H) + 1)?;
        // 45 LET X(H)=X
        zx.line(45).set(X_ARRAY.at(H), X)?;
        // 50 LET F=3-F
        zx.line(50).set(F, 3 - F)?;
        // 55 PRINT AT 5*H-2,X;T$;TAB X;B$;TAB X;L$(F)
        zx.line(55)
            .println((at(5 * H - 2, X), T_STR, tab(X), B_STR, tab(X), L_STR.at(F)))?;
        // 60 PLOT X+X+10,40-10*H
        zx.line(60).plot(X + X + 10, 40 - 10 * H)?;
        // 65 PLOT X+X+11,40-10*H
        zx.line(65).plot(X + X + 11, 40 - 10 * H)?;
        // 70 IF X<24 THEN GOTO 35
        if !zx.line(70).goto_if(X.lt(24), 35)? {
            break;
        }
    }
    // 75 RETURN
    zx.line(75).ret()
}

/// A NEW PURSE
fn a_new_purse(mut zx: Runner) -> Flow {
    zx.line(100).rem()?;
    // 110 LET PURSE=500
    zx.line(110).set(PURSE, 500)?;
    // 120 LET RACED=0
    zx.line(120).set(RACED, 0)?;
    // 130 PRINT AT 19,0;"A WINNER PAYS 2 TO 1.           ";"REACH $10000 TO RUIN THE BOOKIE."
    zx.line(130)
        .println((
            at(19, 0),
            "A WINNER PAYS 2 TO 1.           ",
            "REACH $10000 TO RUIN THE BOOKIE.",
        ))?;
    // 140 GOSUB 800
    zx.line(140).gosub(800, show_the_purse)?;
    zx.continue_in(take_the_bet)
}

/// TAKE THE BET
fn take_the_bet(mut zx: Runner) -> Flow {
    'line_520: {
        loop {
            zx.line(200).rem()?;
            // 210 PRINT AT 21,0;"HOW MANY DOLLARS? Q QUITS.      "
            zx.line(210).println((at(21, 0), "HOW MANY DOLLARS? Q QUITS.      "))?;
            loop {
                // 220 INPUT A$
                zx.line(220).input(A_STR)?;
                // 225 IF A$="Q" THEN GOTO 520
                if zx.line(225).goto_if(A_STR.eq("Q"), 520)? {
                    break 'line_520;
                }
                // 230 GOSUB 900
                zx.line(230).gosub(900, read_a_as_a_whole_number)?;
                // 240 IF N>0 AND N<=PURSE THEN GOTO 270
                if zx.line(240).goto_if(N.gt(0).and(N.le(PURSE)), 270)? {
                    break;
                }
                // 250 PRINT AT 21,0;E$;AT 21,0;"WHOLE DOLLARS, 1 TO ";PURSE;"."
                zx.line(250)
                    .println((
                        at(21, 0),
                        E_STR,
                        at(21, 0),
                        "WHOLE DOLLARS, 1 TO ",
                        PURSE,
                        ".",
                    ))?;
                // 260 GOTO 220
                zx.line(260).goto(220)?;
            }
            // 270 PRINT AT 21,0;"ON WHICH HORSE? 1, 2 OR 3.      "
            zx.line(270).println((at(21, 0), "ON WHICH HORSE? 1, 2 OR 3.      "))?;
            loop {
                // 280 INPUT H$
                zx.line(280).input(H_STR)?;
                // 285 IF H$="Q" THEN GOTO 520
                if zx.line(285).goto_if(H_STR.eq("Q"), 520)? {
                    break 'line_520;
                }
                // 290 IF H$="1" OR H$="2" OR H$="3" THEN GOTO 300
                if zx
                    .line(290)
                    .goto_if(H_STR.eq("1").or(H_STR.eq("2")).or(H_STR.eq("3")), 300)?
                {
                    break;
                }
                // 294 PRINT AT 21,0;"ONLY 1, 2 AND 3 ARE RUNNING.    "
                zx.line(294).println((at(21, 0), "ONLY 1, 2 AND 3 ARE RUNNING.    "))?;
                // 296 GOTO 280
                zx.line(296).goto(280)?;
            }
            // 300 REM THEY ARE OFF
            zx.line(300).rem()?;
            // 310 IF NOT RACED THEN RAND
            if zx.line(310).test(not(RACED))? {
                zx.then().rand(0)?;
            }
            // 320 LET RACED=1
            zx.line(320).set(RACED, 1)?;
            // 330 PRINT AT 19,0;E$;E$;E$;AT 19,0;"$";A$;" ON ";N$(VAL H$)
            zx.line(330)
                .println((
                    at(19, 0),
                    E_STR,
                    E_STR,
                    E_STR,
                    at(19, 0),
                    "$",
                    A_STR,
                    " ON ",
                    N_STR.at(val(H_STR)),
                ))?;
            // 340 IF X>3 THEN GOSUB 700
            if zx.line(340).test(X.gt(3))? {
                zx.then().gosub(700, line_the_horses_up)?;
            }
            // 350 PRINT AT 20,0;"AND THEY ARE OFF..."
            zx.line(350).println((at(20, 0), "AND THEY ARE OFF..."))?;
            // 360 GOSUB 30
            zx.line(360).gosub(30, the_race)?;
            // 400 REM SETTLE UP
            zx.line(400).rem()?;
            // 410 PRINT AT 19,0;E$;E$;AT 19,0;"FIRST HOME: ";N$(H);AT 5*H-1,8;"\::%W%I%N%N%E%R\::"
            zx.line(410)
                .println((
                    at(19, 0),
                    E_STR,
                    E_STR,
                    at(19, 0),
                    "FIRST HOME: ",
                    N_STR.at(H),
                    at(5 * H - 1, 8),
                    r"\::%W%I%N%N%E%R\::",
                ))?;
            // 420 IF H=VAL H$ THEN GOTO 460
            if !zx.line(420).goto_if(H.eq(val(H_STR)), 460)? {
                // 430 LET PURSE=PURSE-N
                zx.line(430).set(PURSE, PURSE - N)?;
                // 440 PRINT AT 20,0;"YOU LOSE $";A$;"."
                zx.line(440).println((at(20, 0), "YOU LOSE $", A_STR, "."))?;
                // 450 GOTO 480
                zx.line(450).goto(480)?;
            } else {
                // 460 LET PURSE=PURSE+2*N
                zx.line(460).set(PURSE, PURSE + 2 * N)?;
                // 470 PRINT AT 20,0;"\::%Y%O%U\::%W%I%N\:: $";2*N
                zx.line(470).println((at(20, 0), r"\::%Y%O%U\::%W%I%N\:: $", 2 * N))?;
            }
            // 480 GOSUB 800
            zx.line(480).gosub(800, show_the_purse)?;
            // 490 IF PURSE>0 AND PURSE<10000 THEN GOTO 200
            if !zx.line(490).goto_if(PURSE.gt(0).and(PURSE.lt(10000)), 200)? {
                break;
            }
        }
        // 500 REM THE MEETING IS OVER
        zx.line(500).rem()?;
        // 510 PRINT AT 20,0;"YOU HAVE LOST EVERYTHING." AND PURSE=0;"YOU HAVE RUINED THE BOOKIE." AND PURSE>0
        zx.line(510)
            .println((
                at(20, 0),
                text("YOU HAVE LOST EVERYTHING.").and(PURSE.eq(0)),
                text("YOU HAVE RUINED THE BOOKIE.").and(PURSE.gt(0)),
            ))?;
    }
    // 520 PRINT AT 21,0;"ANOTHER GAME? Y OR N.           "
    zx.line(520).println((at(21, 0), "ANOTHER GAME? Y OR N.           "))?;
    loop {
        // 530 INPUT A$
        zx.line(530).input(A_STR)?;
        // 540 IF A$="Y" OR A$="YES" THEN GOTO 100
        if zx.line(540).test(A_STR.eq("Y").or(A_STR.eq("YES")))? {
            return zx.then().goto_in(100, a_new_purse);
        }
        // 550 IF A$<>"N" AND A$<>"NO" AND A$<>"Q" THEN GOTO 530
        if !zx
            .line(550)
            .goto_if(A_STR.ne("N").and(A_STR.ne("NO")).and(A_STR.ne("Q")), 530)?
        {
            break;
        }
    }
    // 560 PRINT AT 21,0;"THANK YOU FOR PLAYING.          "
    zx.line(560).println((at(21, 0), "THANK YOU FOR PLAYING.          "))?;
    // 570 STOP
    zx.line(570).stop()
}

/// LINE THE HORSES UP
fn line_the_horses_up(mut zx: Runner) -> Flow {
    zx.line(700).rem()?;
    // 710 LET X=3
    zx.line(710).set(X, 3)?;
    // 720 FOR H=1 TO 3, up to 750 NEXT H
    while zx.lines(720, 750).for_to(H, 1, 3)? {
        // 730 LET X(H)=X
        zx.line(730).set(X_ARRAY.at(H), X)?;
        // 740 PRINT AT 5*H-2,0;"   ";T$;E$( TO 21);"\.'\.'";CHR$ (156+H);"  ";B$;E$( TO 21);"\.'\.'";"   ";
        //     L$(1);E$( TO 21);"\.'\.'";"\..\..\..\..\..\..\..\..\..";E$( TO 21);"\.'\.'"
        zx.line(740)
            .println((
                at(5 * H - 2, 0),
                "   ",
                T_STR,
                E_STR.at(span_to(21)),
                r"\.'\.'",
                chr(156 + H),
                "  ",
                B_STR,
                E_STR.at(span_to(21)),
                r"\.'\.'",
                "   ",
                L_STR.at(1),
                E_STR.at(span_to(21)),
                r"\.'\.'",
                r"\..\..\..\..\..\..\..\..\..",
                E_STR.at(span_to(21)),
                r"\.'\.'",
            ))?;
    }
    // 760 RETURN
    zx.line(760).ret()
}

/// SHOW THE PURSE
fn show_the_purse(mut zx: Runner) -> Flow {
    zx.line(800).rem()?;
    // 810 PRINT AT 1,0;"PURSE $";PURSE;"    "
    zx.line(810).println((at(1, 0), "PURSE $", PURSE, "    "))?;
    // 820 RETURN
    zx.line(820).ret()
}

/// READ A$ AS A WHOLE NUMBER N, OR 0 IF IT IS NOT ONE
fn read_a_as_a_whole_number(mut zx: Runner) -> Flow {
    zx.line(900).rem()?;
    // 910 LET N=0
    zx.line(910).set(N, 0)?;
    // 920 IF A$="" OR LEN A$>5 THEN RETURN
    if zx.line(920).test(A_STR.eq("").or(len(A_STR).gt(5)))? {
        return zx.then().ret();
    }
    // 930 FOR I=1 TO LEN A$, up to 950 NEXT I
    while zx.lines(930, 950).for_to(I, 1, len(A_STR))? {
        // 940 IF A$(I)<"0" OR A$(I)>"9" THEN RETURN
        if zx.line(940).test(A_STR.at(I).lt("0").or(A_STR.at(I).gt("9")))? {
            return zx.then().ret();
        }
    }
    // 960 LET N=VAL A$
    zx.line(960).set(N, val(A_STR))?;
    // 970 RETURN
    zx.line(970).ret()
}

/// LAY OUT THE COURSE
fn lay_out_the_course(mut zx: Runner) -> Flow {
    zx.line(2000).rem()?;
    // 2010 FAST
    zx.line(2010).fast()?;
    // 2020 LET H=1
    zx.line(2020).set(H, 1)?;
    // 2030 LET X=3
    zx.line(2030).set(X, 3)?;
    // 2040 LET F=1
    zx.line(2040).set(F, 1)?;
    // 2050 DIM X(3)
    zx.line(2050).dim(X_ARRAY, 3)?;
    // Each row of a horse starts with a space, which rubs out where it was.
    // 2060 LET T$="  \ .\: \.:\:."
    zx.line(2060).set(T_STR, r"  \ .\: \.:\:.")?;
    // 2070 LET B$=" \:'\::\::\:: "
    zx.line(2070).set(B_STR, r" \:'\::\::\:: ")?;
    // 2080 DIM L$(2,6)
    zx.line(2080).dim(L_STR, (2, 6))?;
    // 2090 LET L$(1)=" \ .\'  \ '\. "
    zx.line(2090).set(L_STR.at(1), r" \ .\'  \ '\. ")?;
    // 2100 LET L$(2)="  \'. \.' "
    zx.line(2100).set(L_STR.at(2), r"  \'. \.' ")?;
    // 2110 DIM E$(32)
    zx.line(2110).dim(E_STR, 32)?;
    // 2120 DIM N$(3,13)
    zx.line(2120).dim(N_STR, (3, 13))?;
    // 2130 LET N$(1)="1 RAM PACK"
    zx.line(2130).set(N_STR.at(1), "1 RAM PACK")?;
    // 2140 LET N$(2)="2 SLOW MODE"
    zx.line(2140).set(N_STR.at(2), "2 SLOW MODE")?;
    // 2150 LET N$(3)="3 LUCKY GOSUB"
    zx.line(2150).set(N_STR.at(3), "3 LUCKY GOSUB")?;
    // 2160 PRINT "\::\::\::%*\::%H\::%O\::%R\::%S\::%E\::\::\::%R\::%A\::%C\::%E\::%S\::%*\::\::\::\::";
    //     AT 1,26;"FINISH"
    zx.line(2160)
        .println((
            r"\::\::\::%*\::%H\::%O\::%R\::%S\::%E\::\::\::%R\::%A\::%C\::%E\::%S\::%*\::\::\::\::",
            at(1, 26),
            "FINISH",
        ))?;
    // 2170 FOR H=1 TO 4, up to 2200 NEXT H
    while zx.lines(2170, 2200).for_to(H, 1, 4)? {
        // 2180 PRINT AT 5*H-3,0;"--------------------------------"
        zx.line(2180).println((at(5 * H - 3, 0), "--------------------------------"))?;
        // 2190 IF H<4 THEN PRINT AT 5*H-3,10;N$(H,2 TO )
        if zx.line(2190).test(H.lt(4))? {
            zx.then().println((at(5 * H - 3, 10), N_STR.at((H, span_from(2)))))?;
        }
    }
    // 2210 GOSUB 700
    zx.line(2210).gosub(700, line_the_horses_up)?;
    // 2220 SLOW
    zx.line(2220).slow()?;
    // 2230 GOTO 100
    zx.line(2230).goto_in(100, a_new_purse)
}

const A_STR: StringVariable = string('A');
const B_STR: StringVariable = string('B');
const E_STR: StringVariable = string('E');
const F: Variable = variable("F");
const H: Variable = variable("H");
const H_STR: StringVariable = string('H');
const I: Variable = variable("I");
const L_STR: StringVariable = string('L');
const N: Variable = variable("N");
const N_STR: StringVariable = string('N');
const PURSE: Variable = variable("PURSE");
const RACED: Variable = variable("RACED");
const T_STR: StringVariable = string('T');
const X: Variable = variable("X");
const X_ARRAY: Array = array('X');

const REGIONS: &[(u16, Region)] = &[
    (10, horse_races),
    (30, the_race),
    (100, a_new_purse),
    (200, take_the_bet),
    (700, line_the_horses_up),
    (800, show_the_purse),
    (900, read_a_as_a_whole_number),
    (2000, lay_out_the_course),
];
pub static TRANSLATION: Translation = Translation::new(REGIONS);

fn main() -> std::process::ExitCode {
    use recomp81_player::settings::{Span, Speed};
    let game = recomp81_player::Game::new("Horse Races", include_bytes!("game.p"))
        .about("Back one of three evenly matched horses and cheer it to the post.")
        .keys(
            &[
                ("1", "back horse 1"),
                ("2", "back horse 2"),
                ("3", "back horse 3"),
                ("newline", "give the stake or the horse you typed"),
                ("Q", "leave the course"),
            ],
        )
        .pace(&[(Span::All, Speed::Quick), (Span::Lines(30, 75), Speed::Real)])
        .translation(&TRANSLATION);
    recomp81_player::main(game)
}
