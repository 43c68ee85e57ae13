// Translated by recomp81. To change it, edit the ZX81 program.

// Pinch, or Go in one dimension, after an idea in
// "Not Only 30 Programs for the Sinclair ZX81" (1981).
//
// The board is a string with a wall at each end, so point N is character N+1.
//   B$    the board: "X", "O", "-" for a free point and "=" for a wall
//   T$    the board as it would be after the move that is being tried
//   D$    the board as it is drawn
//   L$(W) the board after the last turn of player W, which W may not bring back
//   W     whose turn it is; M$ is that player's stone and E$ is the enemy's
//   S(W)  how many stones player W has taken

// `zx.line(n)` runs line n of the BASIC. The host may take control between any two lines, and
// resumes by calling the function again. The lines before that place then do nothing, and
// `resuming_from(n)` says whether it is at line n or beyond. At all other times it is false.
// `goto_in(n, f)` resumes `f` at line n. Expressions are BASIC's: `.at` counts from 1, and a
// comparison gives 1 or 0. In a string, `%A` is an inverse A, and `\` starts a block graphic.
use recomp81_zx81::prelude::*;

/// PINCH
fn pinch(mut zx: Runner) -> Flow {
    zx.line(10).rem()?;
    // 20 GOTO 2000
    zx.line(20).goto_in(2000, lay_out_the_screen)
}

/// TRY A STONE AT P
///
/// Sets T$, TAKEN, and FREE to the number of free points beside the new group.
fn try_a_stone_at_p(mut zx: Runner) -> Flow {
    zx.line(30).rem()?;
    // 32 LET T$=B$
    zx.line(32).set(T_STR, B_STR)?;
    // 34 LET T$(P)=M$
    zx.line(34).set(T_STR.at(P), M_STR)?;
    // 36 LET TAKEN=0
    zx.line(36).set(TAKEN, 0)?;
    // 38 LET FREE=0
    zx.line(38).set(FREE, 0)?;
    'line_60: {
        if zx.resuming_from(60) {
            break 'line_60;
        }
        // 40 FOR D=-1 TO 1 STEP 2, up to 54 NEXT D
        while zx.lines(40, 54).for_step(D, -1, 1, 2)? {
            // 42 LET Q=P+D
            zx.line(42).set(Q, P + D)?;
            // 44 IF T$(Q)=E$ THEN GOTO 60
            if zx.line(44).goto_if(T_STR.at(Q).eq(E_STR), 60)? {
                break 'line_60;
            }
            loop {
                // 46 IF T$(Q)<>M$ THEN GOTO 52
                if zx.line(46).goto_if(T_STR.at(Q).ne(M_STR), 52)? {
                    break;
                }
                // 48 LET Q=Q+D
                zx.line(48).set(Q, Q + D)?;
                // 50 GOTO 46
                zx.line(50).goto(46)?;
            }
            // 52 IF T$(Q)="-" THEN LET FREE=FREE+1
            if zx.line(52).test(T_STR.at(Q).eq("-"))? {
                zx.then().set(FREE, FREE + 1)?;
            }
        }
        // 56 RETURN
        return zx.line(56).ret();
    }
    loop {
        // An enemy group is pinched unless there is a free point at its far end.
        // 60 LET Q=Q+D
        zx.line(60).set(Q, Q + D)?;
        // 62 IF T$(Q)=E$ THEN GOTO 60
        if !zx.line(62).goto_if(T_STR.at(Q).eq(E_STR), 60)? {
            break;
        }
    }
    // 64 IF T$(Q)="-" THEN GOTO 54
    if zx.line(64).test(T_STR.at(Q).eq("-"))? {
        return zx.then().goto_in(54, try_a_stone_at_p);
    }
    // 66 FOR J=P+D TO Q-D STEP D, up to 72 NEXT J
    while zx.lines(66, 72).for_step(J, P + D, Q - D, D)? {
        // 68 LET T$(J)="-"
        zx.line(68).set(T_STR.at(J), "-")?;
        // 70 LET TAKEN=TAKEN+1
        zx.line(70).set(TAKEN, TAKEN + 1)?;
    }
    // 74 LET FREE=FREE+1
    zx.line(74).set(FREE, FREE + 1)?;
    // 76 GOTO 54
    zx.line(76).goto_in(54, try_a_stone_at_p)
}

/// A NEW ROUND
fn a_new_round(mut zx: Runner) -> Flow {
    zx.line(100).rem()?;
    // 110 LET B$="=---------="
    zx.line(110).set(B_STR, "=---------=")?;
    // 120 DIM L$(2,11)
    zx.line(120).dim(L_STR, (2, 11))?;
    // 130 DIM S(2)
    zx.line(130).dim(S_ARRAY, 2)?;
    // 140 LET W=1
    zx.line(140).set(W, 1)?;
    // 150 LET PASSES=0
    zx.line(150).set(PASSES, 0)?;
    // 160 GOSUB 1000
    zx.line(160).gosub(1000, draw_what_has_changed)?;
    // 170 PRINT AT 20,0;"X GOES FIRST.                   "
    zx.line(170).println((at(20, 0), "X GOES FIRST.                   "))?;
    zx.continue_in(a_turn)
}

/// A TURN
fn a_turn(mut zx: Runner) -> Flow {
    zx.line(200).rem()?;
    // 210 LET M$="XO"(W)
    zx.line(210).set(M_STR, text("XO").slice(W))?;
    // 220 LET E$="OX"(W)
    zx.line(220).set(E_STR, text("OX").slice(W))?;
    // 230 IF W>PLAYERS THEN GOTO 700
    if zx.line(230).test(W.gt(PLAYERS))? {
        return zx.then().goto_in(700, the_zx81_chooses);
    }
    // 240 PRINT AT 21,0;M$;" TO PLAY: 1 TO 9, OR P TO PASS."
    zx.line(240).println((at(21, 0), M_STR, " TO PLAY: 1 TO 9, OR P TO PASS."))?;
    loop {
        // 250 INPUT A$
        zx.line(250).input(A_STR)?;
        // 260 IF A$="P" THEN GOTO 500
        if zx.line(260).test(A_STR.eq("P"))? {
            return zx.then().goto_in(500, pass);
        }
        // 270 LET P=CODE A$-27
        zx.line(270).set(P, code(A_STR) - 27)?;
        // 280 LET R$="THE POINTS ARE 1 TO 9."
        zx.line(280).set(R_STR, "THE POINTS ARE 1 TO 9.")?;
        'line_370: {
            // 290 IF LEN A$<>1 OR P<2 OR P>10 THEN GOTO 370
            if zx.line(290).goto_if(len(A_STR).ne(1).or(P.lt(2)).or(P.gt(10)), 370)? {
                break 'line_370;
            }
            // 300 LET R$="THAT POINT IS TAKEN."
            zx.line(300).set(R_STR, "THAT POINT IS TAKEN.")?;
            // 310 IF B$(P)<>"-" THEN GOTO 370
            if zx.line(310).goto_if(B_STR.at(P).ne("-"), 370)? {
                break 'line_370;
            }
            // 320 GOSUB 30
            zx.line(320).gosub(30, try_a_stone_at_p)?;
            // 330 LET R$="YOU MAY NOT PINCH YOURSELF."
            zx.line(330).set(R_STR, "YOU MAY NOT PINCH YOURSELF.")?;
            // 340 IF NOT FREE THEN GOTO 370
            if zx.line(340).goto_if(not(FREE), 370)? {
                break 'line_370;
            }
            // 350 IF T$<>L$(W) THEN GOTO 400
            if zx.line(350).test(T_STR.ne(L_STR.at(W)))? {
                return zx.then().goto_in(400, place_the_stone);
            }
            // 360 LET R$="THAT REPEATS YOUR LAST POSITION."
            zx.line(360).set(R_STR, "THAT REPEATS YOUR LAST POSITION.")?;
        }
        // 370 PRINT AT 20,0;R$
        zx.line(370).println((at(20, 0), R_STR))?;
        // 380 GOTO 250
        zx.line(380).goto(250)?;
    }
}

/// PLACE THE STONE
fn place_the_stone(mut zx: Runner) -> Flow {
    zx.line(400).rem()?;
    // 410 LET B$=T$
    zx.line(410).set(B_STR, T_STR)?;
    // 420 LET S(W)=S(W)+TAKEN
    zx.line(420).set(S_ARRAY.at(W), S_ARRAY.at(W) + TAKEN)?;
    // 430 LET PASSES=0
    zx.line(430).set(PASSES, 0)?;
    // 440 LET R$=M$+" PLAYS "+CHR$ (27+P)+((" AND TAKES "+CHR$ (28+TAKEN)) AND TAKEN)+"."
    zx.line(440)
        .set(
            R_STR,
            M_STR + " PLAYS " + chr(27 + P)
                + (text(" AND TAKES ") + chr(28 + TAKEN)).and(TAKEN) + ".",
        )?;
    // 450 GOSUB 1000
    zx.line(450).gosub(1000, draw_what_has_changed)?;
    // 460 GOTO 530
    zx.line(460).goto_in(530, from_line_530)
}

/// PASS
fn pass(mut zx: Runner) -> Flow {
    zx.line(500).rem()?;
    // 510 LET PASSES=PASSES+1
    zx.line(510).set(PASSES, PASSES + 1)?;
    // 520 LET R$=M$+" PASSES."
    zx.line(520).set(R_STR, M_STR + " PASSES.")?;
    zx.continue_in(from_line_530)
}

fn from_line_530(mut zx: Runner) -> Flow {
    // 530 PRINT AT 20,0;R$
    zx.line(530).println((at(20, 0), R_STR))?;
    // 540 IF S(W)>=5 OR PASSES=2 THEN GOTO 600
    if zx.line(540).test(S_ARRAY.at(W).ge(5).or(PASSES.eq(2)))? {
        return zx.then().goto_in(600, the_round_is_over);
    }
    // 550 LET L$(W)=B$
    zx.line(550).set(L_STR.at(W), B_STR)?;
    // 560 LET W=3-W
    zx.line(560).set(W, 3 - W)?;
    // 570 GOTO 200
    zx.line(570).goto_in(200, a_turn)
}

/// THE ROUND IS OVER
fn the_round_is_over(mut zx: Runner) -> Flow {
    zx.line(600).rem()?;
    // 610 IF S(1)>S(2) THEN PRINT AT 20,0;"\::\::\::\::\::\::\::\::\::\::\::\::\::%X\::%W%I%N%S\::\::\::\:
    //     :\::\::\::\::\::\::\::\::\::"
    if zx.line(610).test(S_ARRAY.at(1).gt(S_ARRAY.at(2)))? {
        zx.then()
            .println((
                at(20, 0),
                r"\::\::\::\::\::\::\::\::\::\::\::\::\::%X\::%W%I%N%S\::\::\::\::\::\::\::\::\::\::\::\::\::",
            ))?;
    }
    // 620 IF S(1)<S(2) THEN PRINT AT 20,0;"\::\::\::\::\::\::\::\::\::\::\::\::\::%O\::%W%I%N%S\::\::\::\:
    //     :\::\::\::\::\::\::\::\::\::"
    if zx.line(620).test(S_ARRAY.at(1).lt(S_ARRAY.at(2)))? {
        zx.then()
            .println((
                at(20, 0),
                r"\::\::\::\::\::\::\::\::\::\::\::\::\::%O\::%W%I%N%S\::\::\::\::\::\::\::\::\::\::\::\::\::",
            ))?;
    }
    // 630 IF S(1)=S(2) THEN PRINT AT 20,0;"\::\::\::\::\::\::\::\::\::\::\::\::\::%A\::%D%R%A%W\::\::\::\:
    //     :\::\::\::\::\::\::\::\::\::"
    if zx.line(630).test(S_ARRAY.at(1).eq(S_ARRAY.at(2)))? {
        zx.then()
            .println((
                at(20, 0),
                r"\::\::\::\::\::\::\::\::\::\::\::\::\::%A\::%D%R%A%W\::\::\::\::\::\::\::\::\::\::\::\::\::",
            ))?;
    }
    // 640 PRINT AT 21,0;"ANOTHER ROUND? Y OR N.          "
    zx.line(640).println((at(21, 0), "ANOTHER ROUND? Y OR N.          "))?;
    loop {
        // 650 INPUT A$
        zx.line(650).input(A_STR)?;
        // 660 IF A$="Y" OR A$="YES" THEN GOTO 100
        if zx.line(660).test(A_STR.eq("Y").or(A_STR.eq("YES")))? {
            return zx.then().goto_in(100, a_new_round);
        }
        // 670 IF A$<>"N" AND A$<>"NO" THEN GOTO 650
        if !zx.line(670).goto_if(A_STR.ne("N").and(A_STR.ne("NO")), 650)? {
            break;
        }
    }
    // 680 PRINT AT 21,0;"THANK YOU FOR PLAYING."
    zx.line(680).println((at(21, 0), "THANK YOU FOR PLAYING."))?;
    // 690 STOP
    zx.line(690).stop()
}

/// THE ZX81 CHOOSES
///
/// It likes to take stones, and to leave its own group free at both ends.
fn the_zx81_chooses(mut zx: Runner) -> Flow {
    zx.line(700).rem()?;
    // 710 PRINT AT 21,0;"THE ZX81 IS THINKING.           "
    zx.line(710).println((at(21, 0), "THE ZX81 IS THINKING.           "))?;
    // 715 FAST
    zx.line(715).fast()?;
    // 720 LET BEST=0
    zx.line(720).set(BEST, 0)?;
    // 730 FOR P=2 TO 10, up to 810 NEXT P
    while zx.lines(730, 810).for_to(P, 2, 10)? {
        // 740 IF B$(P)<>"-" THEN GOTO 810
        if zx.line(740).goto_if(B_STR.at(P).ne("-"), 810)? {
            continue;
        }
        // 750 GOSUB 30
        zx.line(750).gosub(30, try_a_stone_at_p)?;
        // 760 IF NOT FREE OR T$=L$(W) THEN GOTO 810
        if zx.line(760).goto_if(not(FREE).or(T_STR.eq(L_STR.at(W))), 810)? {
            continue;
        }
        // 770 LET V=2*TAKEN+FREE+RND
        zx.line(770).set(V, 2 * TAKEN + FREE + RND)?;
        // 780 IF V<BEST THEN GOTO 810
        if zx.line(780).goto_if(V.lt(BEST), 810)? {
            continue;
        }
        // 790 LET BEST=V
        zx.line(790).set(BEST, V)?;
        // 800 LET CHOICE=P
        zx.line(800).set(CHOICE, P)?;
    }
    // 815 SLOW
    zx.line(815).slow()?;
    // 820 IF NOT BEST THEN GOTO 500
    if zx.line(820).test(not(BEST))? {
        return zx.then().goto_in(500, pass);
    }
    // 830 LET P=CHOICE
    zx.line(830).set(P, CHOICE)?;
    // 840 GOSUB 30
    zx.line(840).gosub(30, try_a_stone_at_p)?;
    // 850 GOTO 400
    zx.line(850).goto_in(400, place_the_stone)
}

/// DRAW WHAT HAS CHANGED
fn draw_what_has_changed(mut zx: Runner) -> Flow {
    zx.line(1000).rem()?;
    // 1010 FOR I=2 TO 10, up to 1070 NEXT I
    while zx.lines(1010, 1070).for_to(I, 2, 10)? {
        // 1020 IF B$(I)=D$(I) THEN GOTO 1070
        if !zx.line(1020).goto_if(B_STR.at(I).eq(D_STR.at(I)), 1070)? {
            // 1030 LET X=3*I-4
            zx.line(1030).set(X, 3 * I - 4)?;
            // 1040 IF B$(I)="X" THEN PRINT AT 11,X;"\ .\..\. ";AT 12,X;"\ :%X\: ";AT 13,X;"\ '\''\' "
            if zx.line(1040).test(B_STR.at(I).eq("X"))? {
                zx.then()
                    .println((
                        at(11, X),
                        r"\ .\..\. ",
                        at(12, X),
                        r"\ :%X\: ",
                        at(13, X),
                        r"\ '\''\' ",
                    ))?;
            }
            // 1050 IF B$(I)="O" THEN PRINT AT 11,X;"\.'\''\'.";AT 12,X;"\: O\ :";AT 13,X;"\'.\..\.'"
            if zx.line(1050).test(B_STR.at(I).eq("O"))? {
                zx.then()
                    .println((
                        at(11, X),
                        r"\.'\''\'.",
                        at(12, X),
                        r"\: O\ :",
                        at(13, X),
                        r"\'.\..\.'",
                    ))?;
            }
            // 1060 IF B$(I)="-" THEN PRINT AT 11,X;"   ";AT 12,X;"-+-";AT 13,X;"   "
            if zx.line(1060).test(B_STR.at(I).eq("-"))? {
                zx.then()
                    .println((at(11, X), "   ", at(12, X), "-+-", at(13, X), "   "))?;
            }
        }
    }
    // 1080 LET D$=B$
    zx.line(1080).set(D_STR, B_STR)?;
    // 1090 PRINT AT 18,13;S(1);AT 18,29;S(2)
    zx.line(1090).println((at(18, 13), S_ARRAY.at(1), at(18, 29), S_ARRAY.at(2)))?;
    // 1100 RETURN
    zx.line(1100).ret()
}

/// LAY OUT THE SCREEN
fn lay_out_the_screen(mut zx: Runner) -> Flow {
    zx.line(2000).rem()?;
    // 2010 FAST
    zx.line(2010).fast()?;
    // 2020 PRINT "\::\::\::\::\::\::\::\::\::\::\::\::\::%P%I%N%C%H\::\::\::\::\::\::\::\::\::\::\::\::\::
    //     \::"
    zx.line(2020)
        .println(
            r"\::\::\::\::\::\::\::\::\::\::\::\::\::%P%I%N%C%H\::\::\::\::\::\::\::\::\::\::\::\::\::\::",
        )?;
    // 2030 PRINT AT 2,0;"TAKE TURNS TO PLACE A STONE.";AT 3,0;"SHUT IN A ROW OF ENEMY STONES,";AT 4,0;
    //     "WITH YOURS OR A WALL AT EACH";AT 5,0;"END, TO TAKE THEM."
    zx.line(2030)
        .println((
            at(2, 0),
            "TAKE TURNS TO PLACE A STONE.",
            at(3, 0),
            "SHUT IN A ROW OF ENEMY STONES,",
            at(4, 0),
            "WITH YOURS OR A WALL AT EACH",
            at(5, 0),
            "END, TO TAKE THEM.",
        ))?;
    // 2040 PRINT AT 7,0;"TAKE 5 TO WIN. IF BOTH PASS,";AT 8,0;"WHOEVER HAS TAKEN MORE WINS."
    zx.line(2040)
        .println((
            at(7, 0),
            "TAKE 5 TO WIN. IF BOTH PASS,",
            at(8, 0),
            "WHOEVER HAS TAKEN MORE WINS.",
        ))?;
    // 2050 PRINT AT 10,1;"\,,\,,\,,\,,\,,\,,\,,\,,\,,\,,\,,\,,\,,\,,\,,\,,\,,\,,\,,\,,\,,\,,\,,\,,\,,\,,\,
    //     ,\,,\,,";AT 14,1;"\~~\~~\~~\~~\~~\~~\~~\~~\~~\~~\~~\~~\~~\~~\~~\~~\~~\~~\~~\~~\~~\~~\~~\~~\~~\~~
    //     \~~\~~\~~"
    zx.line(2050)
        .println((
            at(10, 1),
            r"\,,\,,\,,\,,\,,\,,\,,\,,\,,\,,\,,\,,\,,\,,\,,\,,\,,\,,\,,\,,\,,\,,\,,\,,\,,\,,\,,\,,\,,",
            at(14, 1),
            r"\~~\~~\~~\~~\~~\~~\~~\~~\~~\~~\~~\~~\~~\~~\~~\~~\~~\~~\~~\~~\~~\~~\~~\~~\~~\~~\~~\~~\~~",
        ))?;
    // 2060 PRINT AT 11,1;"\##";TAB 29;"\##";AT 12,1;"\##-+--+--+--+--+--+--+--+--+-\##";AT 13,1;"\##";
    //     TAB 29;"\##"
    zx.line(2060)
        .println((
            at(11, 1),
            r"\##",
            tab(29),
            r"\##",
            at(12, 1),
            r"\##-+--+--+--+--+--+--+--+--+-\##",
            at(13, 1),
            r"\##",
            tab(29),
            r"\##",
        ))?;
    // 2070 PRINT AT 15,3;"1  2  3  4  5  6  7  8  9";AT 18,1;"%X HAS TAKEN 0   O HAS TAKEN 0"
    zx.line(2070)
        .println((
            at(15, 3),
            "1  2  3  4  5  6  7  8  9",
            at(18, 1),
            "%X HAS TAKEN 0   O HAS TAKEN 0",
        ))?;
    // 2080 PRINT AT 20,0;"HOW MANY PLAYERS? TYPE 2, OR 1";AT 21,0;"TO PLAY X AGAINST THE ZX81."
    zx.line(2080)
        .println((
            at(20, 0),
            "HOW MANY PLAYERS? TYPE 2, OR 1",
            at(21, 0),
            "TO PLAY X AGAINST THE ZX81.",
        ))?;
    // 2090 DIM D$(11)
    zx.line(2090).dim(D_STR, 11)?;
    // R$ has a fixed length, so each remark rubs out the one before.
    // 2100 DIM R$(32)
    zx.line(2100).dim(R_STR, 32)?;
    // 2110 SLOW
    zx.line(2110).slow()?;
    loop {
        // 2120 INPUT A$
        zx.line(2120).input(A_STR)?;
        // 2130 IF A$<>"1" AND A$<>"2" THEN GOTO 2120
        if !zx.line(2130).goto_if(A_STR.ne("1").and(A_STR.ne("2")), 2120)? {
            break;
        }
    }
    // 2140 LET PLAYERS=VAL A$
    zx.line(2140).set(PLAYERS, val(A_STR))?;
    // 2150 RAND
    zx.line(2150).rand(0)?;
    // 2160 GOTO 100
    zx.line(2160).goto_in(100, a_new_round)
}

const A_STR: StringVariable = string('A');
const BEST: Variable = variable("BEST");
const B_STR: StringVariable = string('B');
const CHOICE: Variable = variable("CHOICE");
const D: Variable = variable("D");
const D_STR: StringVariable = string('D');
const E_STR: StringVariable = string('E');
const FREE: Variable = variable("FREE");
const I: Variable = variable("I");
const J: Variable = variable("J");
const L_STR: StringVariable = string('L');
const M_STR: StringVariable = string('M');
const P: Variable = variable("P");
const PASSES: Variable = variable("PASSES");
const PLAYERS: Variable = variable("PLAYERS");
const Q: Variable = variable("Q");
const R_STR: StringVariable = string('R');
const S_ARRAY: Array = array('S');
const TAKEN: Variable = variable("TAKEN");
const T_STR: StringVariable = string('T');
const V: Variable = variable("V");
const W: Variable = variable("W");
const X: Variable = variable("X");

const REGIONS: &[(u16, Region)] = &[
    (10, pinch),
    (30, try_a_stone_at_p),
    (100, a_new_round),
    (200, a_turn),
    (400, place_the_stone),
    (500, pass),
    (530, from_line_530),
    (600, the_round_is_over),
    (700, the_zx81_chooses),
    (1000, draw_what_has_changed),
    (2000, lay_out_the_screen),
];
pub static TRANSLATION: Translation = Translation::new(REGIONS);

fn main() -> std::process::ExitCode {
    use recomp81_player::settings::{Span, Speed};
    let game = recomp81_player::Game::new("Pinch", include_bytes!("game.p"))
        .about("Play Go on a single line of nine points, against a friend or the ZX81.")
        .keys(&[("P", "pass"), ("newline", "enter the point for your stone, 1 to 9")])
        .pace(&[(Span::All, Speed::Quick)])
        .translation(&TRANSLATION);
    recomp81_player::main(game)
}
