// Translated by recomp81. To change it, edit the ZX81 program.

// Leapfrogs, after an idea in "Not Only 30 Programs for the Sinclair ZX81" (1981).
//
// The pond is a string, so one comparison tells when the puzzle is solved.
//   P$(I)  "X" or "O" for the frog on pad I, or "-" for the free pad
//   F, T   the pad that a frog jumps from, and the free pad that it jumps to
//   Y, X   where a frog is drawn; pad I starts at column 3*I-1

// `zx.line(n)` runs line n of the BASIC. The host may take control between any two lines, and
// resumes by calling the function again. The lines before that place then do nothing, and
// `resuming_from(n)` says whether it is at line n or beyond. At all other times it is false.
// `goto_in(n, f)` resumes `f` at line n. Expressions are BASIC's: `.at` counts from 1, and a
// comparison gives 1 or 0. In a string, `%A` is an inverse A, and `\` starts a block graphic.
use recomp81_zx81::prelude::*;

/// LEAPFROGS
fn leapfrogs(mut zx: Runner) -> Flow {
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
        // 120 LET P$="XXXX-OOOO"
        zx.line(120).set(P_STR, "XXXX-OOOO")?;
        // 130 LET T=5
        zx.line(130).set(T, 5)?;
        // 140 LET MOVES=0
        zx.line(140).set(MOVES, 0)?;
        // 150 LET Y=12
        zx.line(150).set(Y, 12)?;
        // 160 FOR F=1 TO 9, up to 185 NEXT F
        while zx.lines(160, 185).for_to(F, 1, 9)? {
            // 170 LET X=3*F-1
            zx.line(170).set(X, 3 * F - 1)?;
            // 175 GOSUB 700
            zx.line(175).gosub(700, rub_out_a_frog)?;
            // 180 IF F<>T THEN GOSUB 600
            if zx.line(180).test(F.ne(T))? {
                zx.then().gosub(600, draw_the_frog_of_pad_f)?;
            }
        }
        // 190 PRINT AT 18,2;"MOVES 0     ";AT 21,0;"TYPE R TO START AGAIN.          "
        zx.line(190)
            .println((
                at(18, 2),
                "MOVES 0     ",
                at(21, 0),
                "TYPE R TO START AGAIN.          ",
            ))?;
        // 195 SLOW
        zx.line(195).slow()?;
        loop {
            // Only one pad is ever free, so the second digit of a move may be left out.
            // 200 REM ASK FOR A MOVE
            zx.line(200).rem()?;
            // 210 PRINT AT 20,0;"YOUR MOVE? FROM AND TO, AS IN 45"
            zx.line(210).println((at(20, 0), "YOUR MOVE? FROM AND TO, AS IN 45"))?;
            loop {
                // 220 INPUT A$
                zx.line(220).input(A_STR)?;
                // 230 IF A$="R" THEN GOTO 100
                if zx.line(230).goto_if(A_STR.eq("R"), 100)? {
                    continue 'line_100;
                }
                // 240 LET F=CODE A$-28
                zx.line(240).set(F, code(A_STR) - 28)?;
                // 250 IF LEN A$<3 AND F>0 AND F<10 THEN GOTO 270
                if !zx
                    .line(250)
                    .goto_if(len(A_STR).lt(3).and(F.gt(0)).and(F.lt(10)), 270)?
                {
                    // 260 PRINT AT 20,0;"TYPE TWO PADS, EACH FROM 1 TO 9."
                    zx.line(260)
                        .println((at(20, 0), "TYPE TWO PADS, EACH FROM 1 TO 9."))?;
                    // 265 GOTO 220
                    zx.line(265).goto(220)?;
                    continue;
                }
                // 270 IF LEN A$=1 OR A$(2 TO )=CHR$ (28+T) THEN GOTO 285
                if !zx
                    .line(270)
                    .goto_if(
                        len(A_STR).eq(1).or(A_STR.at(span_from(2)).eq(chr(28 + T))),
                        285,
                    )?
                {
                    // 275 PRINT AT 20,0;"A FROG MUST LAND ON THE FREE PAD"
                    zx.line(275)
                        .println((at(20, 0), "A FROG MUST LAND ON THE FREE PAD"))?;
                    // 280 GOTO 220
                    zx.line(280).goto(220)?;
                    continue;
                }
                // 285 IF F<>T AND ABS (F-T)<3 THEN GOTO 300
                if zx.line(285).goto_if(F.ne(T).and(abs(F - T).lt(3)), 300)? {
                    break;
                }
                // 290 PRINT AT 20,0;"PICK A FROG 1 OR 2 FROM THE GAP."
                zx.line(290).println((at(20, 0), "PICK A FROG 1 OR 2 FROM THE GAP."))?;
                // 295 GOTO 220
                zx.line(295).goto(220)?;
            }
            // 300 REM JUMP
            zx.line(300).rem()?;
            // 310 LET X=3*F-1
            zx.line(310).set(X, 3 * F - 1)?;
            // 320 GOSUB 700
            zx.line(320).gosub(700, rub_out_a_frog)?;
            // 330 LET Y=9
            zx.line(330).set(Y, 9)?;
            // 340 LET X=INT (3*(F+T)/2)-1
            zx.line(340).set(X, int(3 * (F + T) / 2) - 1)?;
            // 350 GOSUB 600
            zx.line(350).gosub(600, draw_the_frog_of_pad_f)?;
            // 360 LET MOVES=MOVES+1
            zx.line(360).set(MOVES, MOVES + 1)?;
            // 370 PRINT AT 18,8;MOVES
            zx.line(370).println((at(18, 8), MOVES))?;
            // 380 GOSUB 700
            zx.line(380).gosub(700, rub_out_a_frog)?;
            // 390 LET Y=12
            zx.line(390).set(Y, 12)?;
            // 400 LET X=3*T-1
            zx.line(400).set(X, 3 * T - 1)?;
            // 410 GOSUB 600
            zx.line(410).gosub(600, draw_the_frog_of_pad_f)?;
            // 420 LET P$(T)=P$(F)
            zx.line(420).set(P_STR.at(T), P_STR.at(F))?;
            // 430 LET P$(F)="-"
            zx.line(430).set(P_STR.at(F), "-")?;
            // 440 LET T=F
            zx.line(440).set(T, F)?;
            // 450 IF P$<>"OOOO-XXXX" THEN GOTO 200
            if !zx.line(450).goto_if(P_STR.ne("OOOO-XXXX"), 200)? {
                break;
            }
        }
        // Only a `continue` above goes round again.
        break;
    }
    zx.continue_in(solved)
}

/// SOLVED
fn solved(mut zx: Runner) -> Flow {
    zx.line(500).rem()?;
    // 510 IF MOVES=24 THEN PRINT AT 20,0;"\::\::%P%E%R%F%E%C%T%:\::%Y%O%U\::%W%I%N\::%I%N\::%2%4\::%M%O%V%
    //     E%S\::\::"
    if zx.line(510).test(MOVES.eq(24))? {
        zx.then()
            .println((
                at(20, 0),
                r"\::\::%P%E%R%F%E%C%T%:\::%Y%O%U\::%W%I%N\::%I%N\::%2%4\::%M%O%V%E%S\::\::",
            ))?;
    }
    // 520 IF MOVES>24 THEN PRINT AT 20,0;"YOU WIN. NOW TRY IN FEWER MOVES."
    if zx.line(520).test(MOVES.gt(24))? {
        zx.then().println((at(20, 0), "YOU WIN. NOW TRY IN FEWER MOVES."))?;
    }
    // 530 PRINT AT 21,0;"ANOTHER ROUND? Y OR N.          "
    zx.line(530).println((at(21, 0), "ANOTHER ROUND? Y OR N.          "))?;
    loop {
        // 540 INPUT A$
        zx.line(540).input(A_STR)?;
        // 550 IF A$="Y" OR A$="YES" OR A$="R" THEN GOTO 100
        if zx.line(550).test(A_STR.eq("Y").or(A_STR.eq("YES")).or(A_STR.eq("R")))? {
            return zx.then().goto_in(100, a_new_round);
        }
        // 560 IF A$<>"N" AND A$<>"NO" THEN GOTO 540
        if !zx.line(560).goto_if(A_STR.ne("N").and(A_STR.ne("NO")), 540)? {
            break;
        }
    }
    // 570 PRINT AT 21,0;"THANK YOU FOR PLAYING."
    zx.line(570).println((at(21, 0), "THANK YOU FOR PLAYING."))?;
    // 580 STOP
    zx.line(580).stop()
}

/// DRAW THE FROG OF PAD F
fn draw_the_frog_of_pad_f(mut zx: Runner) -> Flow {
    zx.line(600).rem()?;
    // 610 IF P$(F)="X" THEN PRINT AT Y,X;"\ . \. ";AT Y+1,X;"\ :%X\: ";AT Y+2,X;"\.'\''\'."
    if zx.line(610).test(P_STR.at(F).eq("X"))? {
        zx.then()
            .println((
                at(Y, X),
                r"\ . \. ",
                at(Y + 1, X),
                r"\ :%X\: ",
                at(Y + 2, X),
                r"\.'\''\'.",
            ))?;
    }
    // 620 IF P$(F)="O" THEN PRINT AT Y,X;"\ . \. ";AT Y+1,X;"(O)";AT Y+2,X;"\.'\''\'."
    if zx.line(620).test(P_STR.at(F).eq("O"))? {
        zx.then()
            .println((
                at(Y, X),
                r"\ . \. ",
                at(Y + 1, X),
                "(O)",
                at(Y + 2, X),
                r"\.'\''\'.",
            ))?;
    }
    // 630 RETURN
    zx.line(630).ret()
}

/// RUB OUT A FROG
fn rub_out_a_frog(mut zx: Runner) -> Flow {
    zx.line(700).rem()?;
    // 710 PRINT AT Y,X;"   ";AT Y+1,X;"   ";AT Y+2,X;"   "
    zx.line(710).println((at(Y, X), "   ", at(Y + 1, X), "   ", at(Y + 2, X), "   "))?;
    // 720 RETURN
    zx.line(720).ret()
}

/// LAY OUT THE SCREEN
fn lay_out_the_screen(mut zx: Runner) -> Flow {
    zx.line(2000).rem()?;
    // 2010 PRINT "\::\::\::\::\::\::\::\::\::\::\::%L%E%A%P%F%R%O%G%S\::\::\::\::\::\::\::\::\::\::\::\::"
    zx.line(2010)
        .println(
            r"\::\::\::\::\::\::\::\::\::\::\::%L%E%A%P%F%R%O%G%S\::\::\::\::\::\::\::\::\::\::\::\::",
        )?;
    // 2020 PRINT AT 2,0;"MAKE THE %X FROGS AND THE O FROGS";AT 3,0;"CHANGE SIDES."
    zx.line(2020)
        .println((
            at(2, 0),
            "MAKE THE %X FROGS AND THE O FROGS",
            at(3, 0),
            "CHANGE SIDES.",
        ))?;
    // 2030 PRINT AT 5,0;"A FROG CAN HOP TO THE FREE PAD";AT 6,0;"FROM BESIDE IT, OR LEAP TO IT";AT 7,0;
    //     "OVER ONE OTHER FROG."
    zx.line(2030)
        .println((
            at(5, 0),
            "A FROG CAN HOP TO THE FREE PAD",
            at(6, 0),
            "FROM BESIDE IT, OR LEAP TO IT",
            at(7, 0),
            "OVER ONE OTHER FROG.",
        ))?;
    // 2040 PRINT AT 15,0;"\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\#
    //     #\##\##\##\##\##";"\::\::\::%1\::\::%2\::\::%3\::\::%4\::\::%5\::\::%6\::\::%7\::\::%8\::\::%9\:
    //     :\::\::\::"
    zx.line(2040)
        .println((
            at(15, 0),
            r"\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##",
            r"\::\::\::%1\::\::%2\::\::%3\::\::%4\::\::%5\::\::%6\::\::%7\::\::%8\::\::%9\::\::\::\::",
        ))?;
    // 2050 PRINT AT 18,16;"24 IS PERFECT"
    zx.line(2050).println((at(18, 16), "24 IS PERFECT"))?;
    // 2060 RETURN
    zx.line(2060).ret()
}

const A_STR: StringVariable = string('A');
const F: Variable = variable("F");
const MOVES: Variable = variable("MOVES");
const P_STR: StringVariable = string('P');
const T: Variable = variable("T");
const X: Variable = variable("X");
const Y: Variable = variable("Y");

const REGIONS: &[(u16, Region)] = &[
    (10, leapfrogs),
    (100, a_new_round),
    (500, solved),
    (600, draw_the_frog_of_pad_f),
    (700, rub_out_a_frog),
    (2000, lay_out_the_screen),
];
pub static TRANSLATION: Translation = Translation::new(REGIONS);

fn main() -> std::process::ExitCode {
    use recomp81_player::settings::{Span, Speed};
    let game = recomp81_player::Game::new("Leapfrogs", include_bytes!("game.p"))
        .about(
            "Make two teams of frogs change sides in as few hops and leaps as you can.",
        )
        .keys(
            &[
                ("R", "start again"),
                (
                    "newline",
                    "enter a move: the pad to jump from, then the free pad, such as 45",
                ),
            ],
        )
        .pace(&[(Span::All, Speed::Quick), (Span::Lines(360, 380), Speed::Times(2.0))])
        .translation(&TRANSLATION);
    recomp81_player::main(game)
}
