// Translated by recomp81. To change it, edit the ZX81 program.

// Fruit Machine, after Neil Streeter's game.
// The idea is from "Not Only 30 Programs for the Sinclair ZX81" (1981).
//
// RND picks one of nine stops on a reel: one bar, three oranges, five cherries.
// Money is counted in halves of a dollar, so that it is always a whole number.
//   S$      the symbol at each stop, as a digit
//   P$(S)   the picture of symbol S: six rows of eight characters
//   W(S)    the halves that three of symbol S win
//   B$      a row of the reels as they spin
//   R(I)    the symbol on reel I

// `zx.line(n)` runs line n of the BASIC. The host may take control between any two lines, and
// resumes by calling the function again. The lines before that place then do nothing, and
// `resuming_from(n)` says whether it is at line n or beyond. At all other times it is false.
// `goto_in(n, f)` resumes `f` at line n. Expressions are BASIC's: `.at` counts from 1, and a
// comparison gives 1 or 0. In a string, `%A` is an inverse A, and `\` starts a block graphic.
use recomp81_zx81::prelude::*;

/// FRUIT MACHINE
fn fruit_machine(mut zx: Runner) -> Flow {
    zx.line(10).rem()?;
    // 20 FAST
    zx.line(20).fast()?;
    // 30 GOSUB 2000
    zx.line(30).gosub(2000, build_the_machine)?;
    // 40 SLOW
    zx.line(40).slow()?;
    zx.continue_in(a_new_purse)
}

/// A NEW PURSE
fn a_new_purse(mut zx: Runner) -> Flow {
    zx.line(100).rem()?;
    // 110 LET HALVES=20
    zx.line(110).set(HALVES, 20)?;
    // 120 LET PULLED=0
    zx.line(120).set(PULLED, 0)?;
    // 130 GOSUB 700
    zx.line(130).gosub(700, show_the_purse)?;
    // 140 PRINT AT 20,0;"MATCH ALL THREE, OR LOSE 50C.   "
    zx.line(140).println((at(20, 0), "MATCH ALL THREE, OR LOSE 50C.   "))?;
    zx.continue_in(wait_for_a_pull)
}

/// WAIT FOR A PULL
fn wait_for_a_pull(mut zx: Runner) -> Flow {
    zx.line(200).rem()?;
    // 210 PRINT AT 21,0;"ENTER TO PULL, Q TO CASH IN.    "
    zx.line(210).println((at(21, 0), "ENTER TO PULL, Q TO CASH IN.    "))?;
    loop {
        // 220 INPUT A$
        zx.line(220).input(A_STR)?;
        // 230 IF A$="Q" THEN GOTO 500
        if zx.line(230).test(A_STR.eq("Q"))? {
            return zx.then().goto_in(500, the_game_is_over);
        }
        // 240 IF A$="" THEN GOTO 300
        if !zx.line(240).goto_if(A_STR.eq(""), 300)? {
            // 250 PRINT AT 20,0;"JUST ENTER, OR Q AND ENTER.     "
            zx.line(250).println((at(20, 0), "JUST ENTER, OR Q AND ENTER.     "))?;
            // 260 GOTO 220
            zx.line(260).goto(220)?;
            continue;
        }
        // 300 REM SPIN THE REELS
        zx.line(300).rem()?;
        // 305 IF NOT PULLED THEN RAND
        if zx.line(305).test(not(PULLED))? {
            zx.then().rand(0)?;
        }
        // 310 LET PULLED=1
        zx.line(310).set(PULLED, 1)?;
        // 315 PRINT AT 20,0;E$;AT 3,31;" ";AT 4,31;" ";AT 5,31;" ";AT 6,31;"O"
        zx.line(315)
            .println((
                at(20, 0),
                E_STR,
                at(3, 31),
                " ",
                at(4, 31),
                " ",
                at(5, 31),
                " ",
                at(6, 31),
                "O",
            ))?;
        // 320 PRINT AT 4,2;B$;TAB 2;B$;TAB 2;B$;TAB 2;B$;TAB 2;B$;TAB 2;B$
        zx.line(320)
            .println((
                at(4, 2),
                B_STR,
                tab(2),
                B_STR,
                tab(2),
                B_STR,
                tab(2),
                B_STR,
                tab(2),
                B_STR,
                tab(2),
                B_STR,
            ))?;
        // 335 PRINT AT 3,31;"O";AT 4,31;"\: ";AT 5,31;"\: ";AT 6,31;"\: "
        zx.line(335)
            .println((
                at(3, 31),
                "O",
                at(4, 31),
                r"\: ",
                at(5, 31),
                r"\: ",
                at(6, 31),
                r"\: ",
            ))?;
        // 340 FOR I=1 TO 3, up to 370 NEXT I
        while zx.lines(340, 370).for_to(I, 1, 3)? {
            // 345 LET R(I)=CODE S$(INT (RND*9)+1)-28
            zx.line(345).set(R_ARRAY.at(I), code(S_STR.at(int(RND * 9) + 1)) - 28)?;
            // The reel rolls past another symbol before it comes to rest.
            // 350 FOR J=2 TO 3, up to 365 NEXT J
            while zx.lines(350, 365).for_to(J, 2, 3)? {
                // 355 LET S=R(I)+J-3*(R(I)+J>3)
                zx.line(355).set(S, R_ARRAY.at(I) + J - 3 * (R_ARRAY.at(I) + J).gt(3))?;
                // 360 GOSUB 600
                zx.line(360).gosub(600, show_symbol_s_on_reel_i)?;
            }
        }
        // 400 REM SETTLE UP
        zx.line(400).rem()?;
        // 410 IF R(1)=R(2) AND R(2)=R(3) THEN GOTO 470
        if !zx
            .line(410)
            .goto_if(
                R_ARRAY.at(1).eq(R_ARRAY.at(2)).and(R_ARRAY.at(2).eq(R_ARRAY.at(3))),
                470,
            )?
        {
            // 420 LET HALVES=HALVES-1
            zx.line(420).set(HALVES, HALVES - 1)?;
            // 430 PRINT AT 20,0;"NO MATCH. YOU LOSE 50C."
            zx.line(430).println((at(20, 0), "NO MATCH. YOU LOSE 50C."))?;
            // 440 GOSUB 700
            zx.line(440).gosub(700, show_the_purse)?;
            // 450 IF HALVES THEN GOTO 220
            if zx.line(450).goto_if(HALVES, 220)? {
                continue;
            }
            // 460 PRINT AT 20,0;"YOU ARE BROKE, AND NO CREDIT.   "
            zx.line(460).println((at(20, 0), "YOU ARE BROKE, AND NO CREDIT.   "))?;
            // 465 GOTO 520
            return zx.line(465).goto_in(520, from_line_520);
        }
        // 470 LET HALVES=HALVES+W(S)
        zx.line(470).set(HALVES, HALVES + W_ARRAY.at(S))?;
        // 475 PRINT AT 20,0;"\::%T%H%R%E%E\::%O%F\::%A\::%K%I%N%D\:: YOU WIN $";W(S)/2
        zx.line(475)
            .println((
                at(20, 0),
                r"\::%T%H%R%E%E\::%O%F\::%A\::%K%I%N%D\:: YOU WIN $",
                W_ARRAY.at(S) / 2,
            ))?;
        // 480 GOSUB 700
        zx.line(480).gosub(700, show_the_purse)?;
        // 490 GOTO 220
        zx.line(490).goto(220)?;
    }
}

/// THE GAME IS OVER
fn the_game_is_over(mut zx: Runner) -> Flow {
    zx.line(500).rem()?;
    // 510 PRINT AT 20,0;E$;AT 20,0;"YOU WALK AWAY WITH ";M$
    zx.line(510).println((at(20, 0), E_STR, at(20, 0), "YOU WALK AWAY WITH ", M_STR))?;
    zx.continue_in(from_line_520)
}

fn from_line_520(mut zx: Runner) -> Flow {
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

/// SHOW SYMBOL S ON REEL I
fn show_symbol_s_on_reel_i(mut zx: Runner) -> Flow {
    zx.line(600).rem()?;
    // 610 LET X=9*I-7
    zx.line(610).set(X, 9 * I - 7)?;
    // 620 PRINT AT 4,X;P$(S, TO 8);TAB X;P$(S,9 TO 16);TAB X;P$(S,17 TO 24);TAB X;P$(S,25 TO 32);TAB X;
    //     P$(S,33 TO 40);TAB X;P$(S,41 TO )
    zx.line(620)
        .println((
            at(4, X),
            P_STR.at((S, span_to(8))),
            tab(X),
            P_STR.at((S, span(9, 16))),
            tab(X),
            P_STR.at((S, span(17, 24))),
            tab(X),
            P_STR.at((S, span(25, 32))),
            tab(X),
            P_STR.at((S, span(33, 40))),
            tab(X),
            P_STR.at((S, span_from(41))),
        ))?;
    // 630 RETURN
    zx.line(630).ret()
}

/// SHOW THE PURSE
fn show_the_purse(mut zx: Runner) -> Flow {
    zx.line(700).rem()?;
    // 710 LET DOLLARS=INT (HALVES/2)
    zx.line(710).set(DOLLARS, int(HALVES / 2))?;
    // 720 LET M$="$"+STR$ DOLLARS+"."+CHR$ (28+5*(HALVES-2*DOLLARS))+"0"
    zx.line(720)
        .set(
            M_STR,
            text("$") + str(DOLLARS) + "." + chr(28 + 5 * (HALVES - 2 * DOLLARS)) + "0",
        )?;
    // 730 PRINT AT 12,7;" PURSE ";(M$+E$)( TO 9)
    zx.line(730).println((at(12, 7), " PURSE ", (M_STR + E_STR).slice(span_to(9))))?;
    // 740 RETURN
    zx.line(740).ret()
}

/// BUILD THE MACHINE
fn build_the_machine(mut zx: Runner) -> Flow {
    zx.line(2000).rem()?;
    // 2010 DIM E$(32)
    zx.line(2010).dim(E_STR, 32)?;
    // 2020 DIM R(3)
    zx.line(2020).dim(R_ARRAY, 3)?;
    // 2030 DIM W(3)
    zx.line(2030).dim(W_ARRAY, 3)?;
    // 2040 DIM P$(3,48)
    zx.line(2040).dim(P_STR, (3, 48))?;
    // 2050 LET S$="122233333"
    zx.line(2050).set(S_STR, "122233333")?;
    // 2055 LET B$="\##\##\##\##\##\##\##\##\::\##\##\##\##\##\##\##\##\::\##\##\##\##\##\##\##\##"
    zx.line(2055)
        .set(
            B_STR,
            r"\##\##\##\##\##\##\##\##\::\##\##\##\##\##\##\##\##\::\##\##\##\##\##\##\##\##",
        )?;
    // 2060 LET W(1)=100
    zx.line(2060).set(W_ARRAY.at(1), 100)?;
    // 2070 LET W(2)=6
    zx.line(2070).set(W_ARRAY.at(2), 6)?;
    // 2080 LET W(3)=2
    zx.line(2080).set(W_ARRAY.at(3), 2)?;
    // 2090 LET P$(1)="\ .\..\..\..\..\..\..\. "+"\ .\.. \ .\. \ .\.. "+"\ :\..\' \:.\.:\ :\..\' "+"\
    //     :\..\' \: \ :\ : \: "+"\ .\..\..\..\..\..\..\. "+"        "
    zx.line(2090)
        .set(
            P_STR.at(1),
            text(r"\ .\..\..\..\..\..\..\. ") + r"\ .\.. \ .\. \ .\.. "
                + r"\ :\..\' \:.\.:\ :\..\' " + r"\ :\..\' \: \ :\ : \: "
                + r"\ .\..\..\..\..\..\..\. " + "        ",
        )?;
    // 2100 LET P$(2)="    \.'\''  "+"  \##\##\##\##  "+" \##\##\##\##\##\## "+" \##\##\##\##\##\## "+"
    //     \##\##\##\##  "+" ORANGE "
    zx.line(2100)
        .set(
            P_STR.at(2),
            text(r"    \.'\''  ") + r"  \##\##\##\##  " + r" \##\##\##\##\##\## "
                + r" \##\##\##\##\##\## " + r"  \##\##\##\##  " + " ORANGE ",
        )?;
    // 2110 LET P$(3)="    \..\..  "+"  \ .\''\ '\.   "+" \..\:.  \.:\.. "+"\ :\::\::\: \ :\::\::\: "+"
    //     \''\''  \''\'' "+" CHERRY "
    zx.line(2110)
        .set(
            P_STR.at(3),
            text(r"    \..\..  ") + r"  \ .\''\ '\.   " + r" \..\:.  \.:\.. "
                + r"\ :\::\::\: \ :\::\::\: " + r" \''\''  \''\'' " + " CHERRY ",
        )?;
    // 2120 PRINT "\::%*\::%F\::%R\::%U\::%I\::%T\::\::\::%M\::%A\::%C\::%H\::%I\::%N\::%E\::%*\::\::"
    zx.line(2120)
        .println(
            r"\::%*\::%F\::%R\::%U\::%I\::%T\::\::\::%M\::%A\::%C\::%H\::%I\::%N\::%E\::%*\::\::",
        )?;
    // 2130 PRINT AT 2,0;"\ .\.:\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::
    //     \::\:.\. ";AT 3,0;"\::\::%$\::%$\::%$\::%$\::%$\::%$\::%$%$\::%$\::%$\::%$\::%$\::%$\::%$\::\::"
    zx.line(2130)
        .println((
            at(2, 0),
            r"\ .\.:\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\:.\. ",
            at(3, 0),
            r"\::\::%$\::%$\::%$\::%$\::%$\::%$\::%$%$\::%$\::%$\::%$\::%$\::%$\::%$\::\::",
        ))?;
    // 2140 FOR Y=4 TO 13, up to 2160 NEXT Y
    while zx.lines(2140, 2160).for_to(Y, 4, 13)? {
        // 2150 PRINT AT Y,0;"\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::
        //     \::\::\::"
        zx.line(2150)
            .println((
                at(Y, 0),
                r"\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::",
            ))?;
    }
    // 2170 PRINT AT 3,31;"O";AT 4,31;"\: ";AT 5,31;"\: ";AT 6,31;"\: ";AT 7,31;"\: ";AT 8,30;"\''\' "
    zx.line(2170)
        .println((
            at(3, 31),
            "O",
            at(4, 31),
            r"\: ",
            at(5, 31),
            r"\: ",
            at(6, 31),
            r"\: ",
            at(7, 31),
            r"\: ",
            at(8, 30),
            r"\''\' ",
        ))?;
    // 2180 FOR I=1 TO 3, up to 2210 NEXT I
    while zx.lines(2180, 2210).for_to(I, 1, 3)? {
        // 2190 LET S=I
        zx.line(2190).set(S, I)?;
        // 2200 GOSUB 600
        zx.line(2200).gosub(600, show_symbol_s_on_reel_i)?;
    }
    // 2220 PRINT AT 15,4;"THREE BARS ....... $50";TAB 4;"THREE ORANGES ....  $3";TAB 4;
    //     "THREE CHERRIES ...  $1"
    zx.line(2220)
        .println((
            at(15, 4),
            "THREE BARS ....... $50",
            tab(4),
            "THREE ORANGES ....  $3",
            tab(4),
            "THREE CHERRIES ...  $1",
        ))?;
    // 2230 RETURN
    zx.line(2230).ret()
}

const A_STR: StringVariable = string('A');
const B_STR: StringVariable = string('B');
const DOLLARS: Variable = variable("DOLLARS");
const E_STR: StringVariable = string('E');
const HALVES: Variable = variable("HALVES");
const I: Variable = variable("I");
const J: Variable = variable("J");
const M_STR: StringVariable = string('M');
const PULLED: Variable = variable("PULLED");
const P_STR: StringVariable = string('P');
const R_ARRAY: Array = array('R');
const S: Variable = variable("S");
const S_STR: StringVariable = string('S');
const W_ARRAY: Array = array('W');
const X: Variable = variable("X");
const Y: Variable = variable("Y");

const REGIONS: &[(u16, Region)] = &[
    (10, fruit_machine),
    (100, a_new_purse),
    (200, wait_for_a_pull),
    (500, the_game_is_over),
    (520, from_line_520),
    (600, show_symbol_s_on_reel_i),
    (700, show_the_purse),
    (2000, build_the_machine),
];
pub static TRANSLATION: Translation = Translation::new(REGIONS);

fn main() -> std::process::ExitCode {
    use recomp81_player::settings::{Span, Speed};
    let game = recomp81_player::Game::new("Fruit Machine", include_bytes!("game.p"))
        .about("Pull the handle with $10 in your purse, and hope for three of a kind.")
        .keys(&[("newline", "pull the handle"), ("Q", "cash in")])
        .pace(
            &[
                (Span::All, Speed::Quick),
                (Span::Lines(300, 370), Speed::Real),
                (Span::Lines(600, 630), Speed::Real),
                (Span::Fast, Speed::Quick),
            ],
        )
        .translation(&TRANSLATION);
    recomp81_player::main(game)
}
