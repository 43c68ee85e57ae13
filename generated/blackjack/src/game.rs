// Translated by recomp81. To change it, edit the ZX81 program.

// Blackjack, after Alistair Ogilvy's game.
// The idea is from "Not Only 30 Programs for the Sinclair ZX81" (1981).
//
// A number written in a line costs six hidden bytes each time, and a variable
// costs only its name. So the numbers used most are variables, and so is the
// line that deals. Hand H is the player's if it is YOU, and the dealer's if ZX.
//   P$    the cards left in the pack, as the codes 0 to 51
//   N(H)  how many cards hand H has
//   S(H)  their sum, with every ace as 1
//   A(H)  1 if the hand has an ace
//   T(H)  its total, with an ace as 11 if that does not bust it

// `zx.line(n)` runs line n of the BASIC. The host may take control between any two lines, and
// resumes by calling the function again. The lines before that place then do nothing, and
// `resuming_from(n)` says whether it is at line n or beyond. At all other times it is false.
// `goto_in(n, f)` resumes `f` at line n. Expressions are BASIC's: `.at` counts from 1, and a
// comparison gives 1 or 0. In a string, `%A` is an inverse A, and `\` starts a block graphic.
use recomp81_zx81::prelude::*;

/// BLACKJACK
fn blackjack(mut zx: Runner) -> Flow {
    zx.line(10).rem()?;
    // 20 LET YOU=1
    zx.line(20).set(YOU, 1)?;
    // 30 LET ZX=2
    zx.line(30).set(ZX, 2)?;
    // 40 LET BEST=21
    zx.line(40).set(BEST, 21)?;
    // 50 LET DEAL=700
    zx.line(50).set(DEAL, 700)?;
    // 60 FAST
    zx.line(60).fast()?;
    // 70 GOSUB 2000
    zx.line(70).gosub(2000, show_the_rules)?;
    // 80 SLOW
    zx.line(80).slow()?;
    zx.continue_in(a_new_purse)
}

/// A NEW PURSE
fn a_new_purse(mut zx: Runner) -> Flow {
    zx.line(100).rem()?;
    // 110 LET PURSE=100
    zx.line(110).set(PURSE, 100)?;
    // 120 LET DEALT=0
    zx.line(120).set(DEALT, 0)?;
    // 130 PRINT AT 18,7;PURSE;"    ";AT 20,0;"REACH $10000 TO BREAK THE BANK. "
    zx.line(130)
        .println((
            at(18, 7),
            PURSE,
            "    ",
            at(20, 0),
            "REACH $10000 TO BREAK THE BANK. ",
        ))?;
    zx.continue_in(take_the_bet)
}

/// TAKE THE BET
fn take_the_bet(mut zx: Runner) -> Flow {
    zx.line(200).rem()?;
    // 210 PRINT AT 21,0;"HOW MANY DOLLARS? Q QUITS.      "
    zx.line(210).println((at(21, 0), "HOW MANY DOLLARS? Q QUITS.      "))?;
    loop {
        // 220 INPUT A$
        zx.line(220).input(A_STR)?;
        // 225 IF A$="Q" THEN GOTO 620
        if zx.line(225).test(A_STR.eq("Q"))? {
            return zx.then().goto_in(620, from_line_620);
        }
        // 230 GOSUB 900
        zx.line(230).gosub(900, read_a_as_a_whole_number)?;
        // 240 IF N>0 AND N<=PURSE THEN GOTO 260
        if zx.line(240).goto_if(N.gt(0).and(N.le(PURSE)), 260)? {
            break;
        }
        // 250 PRINT AT 21,0;E$;AT 21,0;"WHOLE DOLLARS, 1 TO ";PURSE;"."
        zx.line(250)
            .println((at(21, 0), E_STR, at(21, 0), "WHOLE DOLLARS, 1 TO ", PURSE, "."))?;
        // 255 GOTO 220
        zx.line(255).goto(220)?;
    }
    // 260 IF NOT DEALT THEN RAND
    if zx.line(260).test(not(DEALT))? {
        zx.then().rand(0)?;
    }
    // 265 LET DEALT=1
    zx.line(265).set(DEALT, 1)?;
    // 270 PRINT AT 18,20;"BET $";A$;"   ";AT 20,0;E$;E$
    zx.line(270).println((at(18, 20), "BET $", A_STR, "   ", at(20, 0), E_STR, E_STR))?;
    // 275 GOSUB 1000
    zx.line(275).gosub(1000, gather_the_cards)?;
    // 280 LET H=ZX
    zx.line(280).set(H, ZX)?;
    // 285 GOSUB DEAL
    zx.line(285).gosub(DEAL, deal_a_card_to_hand_h)?;
    // 290 LET H=YOU
    zx.line(290).set(H, YOU)?;
    // 295 GOSUB DEAL
    zx.line(295).gosub(DEAL, deal_a_card_to_hand_h)?;
    zx.continue_in(the_player_draws)
}

/// THE PLAYER DRAWS
fn the_player_draws(mut zx: Runner) -> Flow {
    'line_560: {
        'line_540: {
            if zx.resuming_from(540) {
                break 'line_540;
            }
            'line_500: {
                'line_300: loop {
                    zx.line(300).rem()?;
                    // 310 GOSUB DEAL
                    zx.line(310).gosub(DEAL, deal_a_card_to_hand_h)?;
                    // 320 LET R$="YOU ARE BUST."
                    zx.line(320).set(R_STR, "YOU ARE BUST.")?;
                    // 330 IF T(H)>BEST THEN GOTO 500
                    if zx.line(330).goto_if(T_ARRAY.at(H).gt(BEST), 500)? {
                        break 'line_500;
                    }
                    // 335 LET GAIN=2*N
                    zx.line(335).set(GAIN, 2 * N)?;
                    // 340 LET R$="BLACKJACK."
                    zx.line(340).set(R_STR, "BLACKJACK.")?;
                    // 345 IF T(H)=BEST AND N(H)=2 THEN GOTO 540
                    if zx
                        .line(345)
                        .goto_if(T_ARRAY.at(H).eq(BEST).and(N_ARRAY.at(H).eq(2)), 540)?
                    {
                        break 'line_540;
                    }
                    // 350 LET R$="FIVE CARDS."
                    zx.line(350).set(R_STR, "FIVE CARDS.")?;
                    // 355 IF N(H)=5 THEN GOTO 540
                    if zx.line(355).goto_if(N_ARRAY.at(H).eq(5), 540)? {
                        break 'line_540;
                    }
                    // 360 IF T(H)=BEST THEN GOTO 400
                    if zx.line(360).goto_if(T_ARRAY.at(H).eq(BEST), 400)? {
                        break;
                    }
                    // 365 PRINT AT 21,0;"HIT? Y HITS, N STANDS, Q QUITS. "
                    zx.line(365)
                        .println((at(21, 0), "HIT? Y HITS, N STANDS, Q QUITS. "))?;
                    loop {
                        // 370 INPUT A$
                        zx.line(370).input(A_STR)?;
                        // 372 LET R$="YOU LEAVE."
                        zx.line(372).set(R_STR, "YOU LEAVE.")?;
                        // 373 IF A$="Q" THEN GOTO 500
                        if zx.line(373).goto_if(A_STR.eq("Q"), 500)? {
                            break 'line_500;
                        }
                        // 375 IF CODE A$=CODE "Y" THEN GOTO 300
                        if zx.line(375).goto_if(code(A_STR).eq(code("Y")), 300)? {
                            continue 'line_300;
                        }
                        // 380 IF CODE A$<>CODE "N" THEN GOTO 370
                        if !zx.line(380).goto_if(code(A_STR).ne(code("N")), 370)? {
                            break;
                        }
                    }
                    // Only a `continue` above goes round again.
                    break;
                }
                // 400 REM THE DEALER DRAWS
                zx.line(400).rem()?;
                // 410 PRINT AT 21,0;E$
                zx.line(410).println((at(21, 0), E_STR))?;
                // 420 LET H=ZX
                zx.line(420).set(H, ZX)?;
                loop {
                    // 430 GOSUB DEAL
                    zx.line(430).gosub(DEAL, deal_a_card_to_hand_h)?;
                    // 440 IF T(H)<17 THEN GOTO 430
                    if !zx.line(440).goto_if(T_ARRAY.at(H).lt(17), 430)? {
                        break;
                    }
                }
                // 450 LET GAIN=N
                zx.line(450).set(GAIN, N)?;
                // 460 LET R$="DEALER BUST."
                zx.line(460).set(R_STR, "DEALER BUST.")?;
                // 465 IF T(H)>BEST THEN GOTO 540
                if zx.line(465).goto_if(T_ARRAY.at(H).gt(BEST), 540)? {
                    break 'line_540;
                }
                // 470 LET R$="YOU ARE HIGHER."
                zx.line(470).set(R_STR, "YOU ARE HIGHER.")?;
                // 475 IF T(YOU)>T(ZX) THEN GOTO 540
                if zx.line(475).goto_if(T_ARRAY.at(YOU).gt(T_ARRAY.at(ZX)), 540)? {
                    break 'line_540;
                }
                // 480 LET R$="DEALER WINS"+(" TIES" AND T(YOU)=T(ZX))+"."
                zx.line(480)
                    .set(
                        R_STR,
                        text("DEALER WINS")
                            + text(" TIES").and(T_ARRAY.at(YOU).eq(T_ARRAY.at(ZX))) + ".",
                    )?;
            }
            // 500 REM SETTLE UP
            zx.line(500).rem()?;
            // 510 LET PURSE=PURSE-N
            zx.line(510).set(PURSE, PURSE - N)?;
            // 520 PRINT AT 20,0;R$;" YOU LOSE $";N
            zx.line(520).println((at(20, 0), R_STR, " YOU LOSE $", N))?;
            // 530 GOTO 560
            zx.line(530).goto(560)?;
            break 'line_560;
        }
        // 540 LET PURSE=PURSE+GAIN
        zx.line(540).set(PURSE, PURSE + GAIN)?;
        // 550 PRINT AT 20,0;R$;" %Y%O%U\::%W%I%N $";GAIN
        zx.line(550).println((at(20, 0), R_STR, r" %Y%O%U\::%W%I%N $", GAIN))?;
    }
    // 560 PRINT AT 18,7;PURSE;"    "
    zx.line(560).println((at(18, 7), PURSE, "    "))?;
    // 570 IF PURSE>0 AND PURSE<10000 AND A$<>"Q" THEN GOTO 200
    if zx.line(570).test(PURSE.gt(0).and(PURSE.lt(10000)).and(A_STR.ne("Q")))? {
        return zx.then().goto_in(200, take_the_bet);
    }
    zx.continue_in(the_game_is_over)
}

/// THE GAME IS OVER
fn the_game_is_over(mut zx: Runner) -> Flow {
    zx.line(600).rem()?;
    // 610 PRINT AT 19,0;"YOU HAVE LOST EVERYTHING." AND PURSE=0;
    //     "YOU HAVE BROKEN THE BANK." AND PURSE>=10000
    zx.line(610)
        .println((
            at(19, 0),
            text("YOU HAVE LOST EVERYTHING.").and(PURSE.eq(0)),
            text("YOU HAVE BROKEN THE BANK.").and(PURSE.ge(10000)),
        ))?;
    zx.continue_in(from_line_620)
}

fn from_line_620(mut zx: Runner) -> Flow {
    // 620 PRINT AT 21,0;"ANOTHER GAME? Y OR N.           "
    zx.line(620).println((at(21, 0), "ANOTHER GAME? Y OR N.           "))?;
    'line_680: {
        if zx.resuming_from(680) {
            break 'line_680;
        }
        loop {
            // 630 INPUT A$
            zx.line(630).input(A_STR)?;
            // 640 IF A$="N" OR A$="NO" OR A$="Q" THEN GOTO 680
            if zx
                .line(640)
                .goto_if(A_STR.eq("N").or(A_STR.eq("NO")).or(A_STR.eq("Q")), 680)?
            {
                break 'line_680;
            }
            // 650 IF A$<>"Y" AND A$<>"YES" THEN GOTO 630
            if !zx.line(650).goto_if(A_STR.ne("Y").and(A_STR.ne("YES")), 630)? {
                break;
            }
        }
        // 660 PRINT AT 19,0;E$
        zx.line(660).println((at(19, 0), E_STR))?;
        // 670 GOTO 100
        return zx.line(670).goto_in(100, a_new_purse);
    }
    // 680 PRINT AT 21,0;"THANK YOU FOR PLAYING.          "
    zx.line(680).println((at(21, 0), "THANK YOU FOR PLAYING.          "))?;
    // 690 STOP
    zx.line(690).stop()
}

/// DEAL A CARD TO HAND H
fn deal_a_card_to_hand_h(mut zx: Runner) -> Flow {
    zx.line(700).rem()?;
    // 710 LET I=INT (RND*LEN P$)+1
    zx.line(710).set(I, int(RND * len(P_STR)) + 1)?;
    // 720 LET SUIT=INT (CODE P$(I)/13)
    zx.line(720).set(SUIT, int(code(P_STR.at(I)) / 13))?;
    // 730 LET RANK=CODE P$(I)-13*SUIT+1
    zx.line(730).set(RANK, code(P_STR.at(I)) - 13 * SUIT + 1)?;
    // 740 LET P$=P$( TO I-1)+P$(I+1 TO )
    zx.line(740).set(P_STR, P_STR.at(span_to(I - 1)) + P_STR.at(span_from(I + 1)))?;
    // 750 LET C$="A 2 3 4 5 6 7 8 9 10J Q K "(2*RANK-1 TO 2*RANK)
    zx.line(750)
        .set(
            C_STR,
            text("A 2 3 4 5 6 7 8 9 10J Q K ").slice(span(2 * RANK - 1, 2 * RANK)),
        )?;
    // The cards overlap, so the ten that the dealer may need fit across the screen.
    // 760 LET X=3*N(H)
    zx.line(760).set(X, 3 * N_ARRAY.at(H))?;
    // 770 LET Y=18-8*H
    zx.line(770).set(Y, 18 - 8 * H)?;
    // 780 PRINT AT Y+1,X;"\:'\''\''\''\':";TAB X;"\: ";C$;" \ :";TAB X;"\: ";"%S%H%D%C"(SUIT+1);"  \ :";
    //     TAB X;"\:    \ :";TAB X;"\:   ";"%S%H%D%C"(SUIT+1);"\ :";TAB X;"\:.\..\..\..\.:"
    zx.line(780)
        .println((
            at(Y + 1, X),
            r"\:'\''\''\''\':",
            tab(X),
            r"\: ",
            C_STR,
            r" \ :",
            tab(X),
            r"\: ",
            text("%S%H%D%C").slice(SUIT + 1),
            r"  \ :",
            tab(X),
            r"\:    \ :",
            tab(X),
            r"\:   ",
            text("%S%H%D%C").slice(SUIT + 1),
            r"\ :",
            tab(X),
            r"\:.\..\..\..\.:",
        ))?;
    // 790 LET N(H)=N(H)+1
    zx.line(790).set(N_ARRAY.at(H), N_ARRAY.at(H) + 1)?;
    // 800 LET S(H)=S(H)+RANK-(RANK-10 AND RANK>10)
    zx.line(800)
        .set(S_ARRAY.at(H), S_ARRAY.at(H) + RANK - (RANK - 10).and(RANK.gt(10)))?;
    // 810 IF RANK=1 THEN LET A(H)=1
    if zx.line(810).test(RANK.eq(1))? {
        zx.then().set(A_ARRAY.at(H), 1)?;
    }
    // 820 LET T(H)=S(H)+(10 AND A(H) AND S(H)+10<=BEST)
    zx.line(820)
        .set(
            T_ARRAY.at(H),
            S_ARRAY.at(H) + num(10).and(A_ARRAY.at(H)).and((S_ARRAY.at(H) + 10).le(BEST)),
        )?;
    // 830 LET TENS=INT (T(H)/10)
    zx.line(830).set(TENS, int(T_ARRAY.at(H) / 10))?;
    // 840 PRINT AT Y,9;CHR$ (28+TENS AND TENS);CHR$ (28+T(H)-10*TENS)
    zx.line(840)
        .println((
            at(Y, 9),
            chr((28 + TENS).and(TENS)),
            chr(28 + T_ARRAY.at(H) - 10 * TENS),
        ))?;
    // 850 RETURN
    zx.line(850).ret()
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

/// GATHER THE CARDS
fn gather_the_cards(mut zx: Runner) -> Flow {
    zx.line(1000).rem()?;
    // 1010 LET P$=F$
    zx.line(1010).set(P_STR, F_STR)?;
    // 1020 DIM N(2)
    zx.line(1020).dim(N_ARRAY, 2)?;
    // 1030 DIM S(2)
    zx.line(1030).dim(S_ARRAY, 2)?;
    // 1040 DIM A(2)
    zx.line(1040).dim(A_ARRAY, 2)?;
    // 1050 DIM T(2)
    zx.line(1050).dim(T_ARRAY, 2)?;
    // 1060 PRINT AT 2,0;"\::%D%E%A%L%E%R\::";E$( TO 24);G$;G$;G$;G$;G$;G$;E$;"\::\::%Y%O%U\::\::\::";
    //     E$( TO 24);G$;G$;G$;G$;G$;G$
    zx.line(1060)
        .println((
            at(2, 0),
            r"\::%D%E%A%L%E%R\::",
            E_STR.at(span_to(24)),
            G_STR,
            G_STR,
            G_STR,
            G_STR,
            G_STR,
            G_STR,
            E_STR,
            r"\::\::%Y%O%U\::\::\::",
            E_STR.at(span_to(24)),
            G_STR,
            G_STR,
            G_STR,
            G_STR,
            G_STR,
            G_STR,
        ))?;
    // 1070 RETURN
    zx.line(1070).ret()
}

/// SHOW THE RULES
fn show_the_rules(mut zx: Runner) -> Flow {
    zx.line(2000).rem()?;
    // 2010 DIM E$(32)
    zx.line(2010).dim(E_STR, 32)?;
    // 2020 LET G$="\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##
    //     \##\##\##"
    zx.line(2020)
        .set(
            G_STR,
            r"\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##",
        )?;
    // 2030 LET F$=""
    zx.line(2030).set(F_STR, "")?;
    // 2040 FOR I=0 TO 51, up to 2060 NEXT I
    while zx.lines(2040, 2060).for_to(I, 0, 51)? {
        // 2050 LET F$=F$+CHR$ I
        zx.line(2050).set(F_STR, F_STR + chr(I))?;
    }
    // 2070 PRINT "\::\::\::\::\::%*\::%B\::%L\::%A\::%C\::%K\::%J\::%A\::%C\::%K\::%*\::\::\::\::\::\::"
    zx.line(2070)
        .println(
            r"\::\::\::\::\::%*\::%B\::%L\::%A\::%C\::%K\::%J\::%A\::%C\::%K\::%*\::\::\::\::\::\::",
        )?;
    // 2080 PRINT AT 2,0;"\:'\''\''\:'\''\''\''\':  GET NEARER TO 21 THAN";TAB 0;
    //     "\: A \: J  \ :  THE DEALER, BUT DO NOT";TAB 0;"\: %S \: %S  \ :  GO OVER IT.";TAB 0;
    //     "\:   \:    \ :";TAB 0;"\:   \:   %S\ :  J, Q AND K COUNT 10.";TAB 0;
    //     "\:.\..\..\:.\..\..\..\.:  AN ACE IS 1 OR 11."
    zx.line(2080)
        .println((
            at(2, 0),
            r"\:'\''\''\:'\''\''\''\':  GET NEARER TO 21 THAN",
            tab(0),
            r"\: A \: J  \ :  THE DEALER, BUT DO NOT",
            tab(0),
            r"\: %S \: %S  \ :  GO OVER IT.",
            tab(0),
            r"\:   \:    \ :",
            tab(0),
            r"\:   \:   %S\ :  J, Q AND K COUNT 10.",
            tab(0),
            r"\:.\..\..\:.\..\..\..\.:  AN ACE IS 1 OR 11.",
        ))?;
    // 2090 PRINT AT 10,0;"THE DEALER DRAWS TO 16, STANDS";TAB 0;"ON 17, AND WINS A TIE."
    zx.line(2090)
        .println((
            at(10, 0),
            "THE DEALER DRAWS TO 16, STANDS",
            tab(0),
            "ON 17, AND WINS A TIE.",
        ))?;
    // 2100 PRINT AT 13,0;"21 IN TWO CARDS PAYS DOUBLE, AS";TAB 0;"DO FIVE CARDS THAT DO NOT BUST."
    zx.line(2100)
        .println((
            at(13, 0),
            "21 IN TWO CARDS PAYS DOUBLE, AS",
            tab(0),
            "DO FIVE CARDS THAT DO NOT BUST.",
        ))?;
    // 2110 PRINT AT 18,0;"PURSE $"
    zx.line(2110).println((at(18, 0), "PURSE $"))?;
    // 2120 RETURN
    zx.line(2120).ret()
}

const A_ARRAY: Array = array('A');
const A_STR: StringVariable = string('A');
const BEST: Variable = variable("BEST");
const C_STR: StringVariable = string('C');
const DEAL: Variable = variable("DEAL");
const DEALT: Variable = variable("DEALT");
const E_STR: StringVariable = string('E');
const F_STR: StringVariable = string('F');
const GAIN: Variable = variable("GAIN");
const G_STR: StringVariable = string('G');
const H: Variable = variable("H");
const I: Variable = variable("I");
const N: Variable = variable("N");
const N_ARRAY: Array = array('N');
const PURSE: Variable = variable("PURSE");
const P_STR: StringVariable = string('P');
const RANK: Variable = variable("RANK");
const R_STR: StringVariable = string('R');
const SUIT: Variable = variable("SUIT");
const S_ARRAY: Array = array('S');
const TENS: Variable = variable("TENS");
const T_ARRAY: Array = array('T');
const X: Variable = variable("X");
const Y: Variable = variable("Y");
const YOU: Variable = variable("YOU");
const ZX: Variable = variable("ZX");

const REGIONS: &[(u16, Region)] = &[
    (10, blackjack),
    (100, a_new_purse),
    (200, take_the_bet),
    (300, the_player_draws),
    (600, the_game_is_over),
    (620, from_line_620),
    (700, deal_a_card_to_hand_h),
    (900, read_a_as_a_whole_number),
    (1000, gather_the_cards),
    (2000, show_the_rules),
];
pub static TRANSLATION: Translation = Translation::new(REGIONS);

fn main() -> std::process::ExitCode {
    use recomp81_player::settings::{Span, Speed};
    let game = recomp81_player::Game::new("Blackjack", include_bytes!("game.p"))
        .about("Draw cards to get nearer to 21 than the dealer, without going bust.")
        .keys(
            &[
                ("Y", "hit: take a card"),
                ("N", "stand"),
                ("newline", "give the stake or the answer you typed"),
                ("Q", "leave the table; in mid-hand, that loses the stake"),
            ],
        )
        .pace(&[(Span::All, Speed::Quick), (Span::Lines(700, 850), Speed::Times(3.0))])
        .translation(&TRANSLATION);
    recomp81_player::main(game)
}
