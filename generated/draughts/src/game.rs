// Translated by recomp81. To change it, edit the ZX81 program.

// Draughts. The idea is from "Not Only 30 Programs for the Sinclair ZX81" (1981).
//
// BASIC talks to the player. The machine code in lines 1 to 3 knows the rules
// (rules.asm), chooses moves (search.asm) and draws the board (picture.asm).
// A hop is one step or jump, and is passed in the bytes @from and @to.
//   M$    the move, or the hops of it that are still to be played
//   F, T  the squares that a hop leaves and reaches, numbered as in rules.asm
//   H$    a hop's name, such as "A6B5"
//   E$    a message for row 20
//   B$    a blank row
//   Z     takes the result of a USR that has none

// `zx.line(n)` runs line n of the BASIC. The host may take control between any two lines, and
// resumes by calling the function again. The lines before that place then do nothing, and
// `resuming_from(n)` says whether it is at line n or beyond. At all other times it is false.
// `goto_in(n, f)` resumes `f` at line n. Expressions are BASIC's: `.at` counts from 1, and a
// comparison gives 1 or 0. In a string, `%A` is an inverse A, and `\` starts a block graphic.
use recomp81_zx81::prelude::*;

/// DRAUGHTS
fn draughts(mut zx: Runner) -> Flow {
    // 1 REM (551 bytes of machine code)
    zx.line(1).rem()?;
    // 2 REM (527 bytes of machine code)
    zx.line(2).rem()?;
    // 3 REM (105 bytes of machine code)
    zx.line(3).rem()?;
    // 10 REM DRAUGHTS
    zx.line(10).rem()?;
    // 20 GOTO 2000
    zx.line(20).goto_in(2000, lay_out_the_screen)
}

/// YOUR TURN
fn your_turn(mut zx: Runner) -> Flow {
    zx.line(100).rem()?;
    // 110 GOSUB 900
    zx.line(110).gosub(900, show_the_position)?;
    // 120 IF NOT USR @choices THEN GOTO 1500
    if zx.line(120).test(not(usr(z80::CHOICES)))? {
        return zx.then().goto_in(1500, from_line_1500);
    }
    // 130 IF PEEK @quiet>=80 THEN GOTO 1600
    if zx.line(130).test(peek(z80::QUIET).ge(80))? {
        return zx.then().goto_in(1600, from_line_1600);
    }
    // 140 LET E$="YOUR MOVE."
    zx.line(140).set(E_STR, "YOUR MOVE.")?;
    // 150 GOSUB 800
    zx.line(150).gosub(800, name_the_hop)?;
    // 160 IF ABS (PEEK @from-PEEK @to)>5 THEN LET E$="YOUR MOVE. YOU MUST CAPTURE."
    if zx.line(160).test(abs(peek(z80::FROM) - peek(z80::TO)).gt(5))? {
        zx.then().set(E_STR, "YOUR MOVE. YOU MUST CAPTURE.")?;
    }
    // 170 IF PEEK @jumper THEN LET E$="JUMP ON, FROM "+H$( TO 2)+"."
    if zx.line(170).test(peek(z80::JUMPER))? {
        zx.then().set(E_STR, text("JUMP ON, FROM ") + H_STR.at(span_to(2)) + ".")?;
    }
    // 180 LET Z=USR @keep
    zx.line(180).set(Z, usr(z80::KEEP))?;
    zx.continue_in(read_a_move)
}

/// READ A MOVE
fn read_a_move(mut zx: Runner) -> Flow {
    loop {
        zx.line(200).rem()?;
        // 210 PRINT AT 20,0;E$;B$(LEN E$+1 TO )
        zx.line(210).println((at(20, 0), E_STR, B_STR.at(span_from(len(E_STR) + 1))))?;
        // 220 INPUT A$
        zx.line(220).input(A_STR)?;
        // 230 IF A$="H" THEN GOTO 1200
        if zx.line(230).test(A_STR.eq("H"))? {
            return zx.then().goto_in(1200, a_hint);
        }
        // 240 IF A$="R" THEN GOTO 1550
        if zx.line(240).test(A_STR.eq("R"))? {
            return zx.then().goto_in(1550, from_line_1550);
        }
        // 250 LET E$="TYPE FROM AND TO, SUCH AS A6B5."
        zx.line(250).set(E_STR, "TYPE FROM AND TO, SUCH AS A6B5.")?;
        // 260 IF LEN A$>30 THEN GOTO 200
        if !zx.line(260).goto_if(len(A_STR).gt(30), 200)? {
            break;
        }
    }
    // Spaces and dashes between the squares are dropped.
    // 270 LET M$=""
    zx.line(270).set(M_STR, "")?;
    // 280 FOR I=1 TO LEN A$, up to 300 NEXT I
    while zx.lines(280, 300).for_to(I, 1, len(A_STR))? {
        // 290 IF A$(I)<>" " AND A$(I)<>"-" THEN LET M$=M$+A$(I)
        if zx.line(290).test(A_STR.at(I).ne(" ").and(A_STR.at(I).ne("-")))? {
            zx.then().set(M_STR, M_STR + A_STR.at(I))?;
        }
    }
    zx.continue_in(play_its_hops)
}

/// PLAY ITS HOPS
fn play_its_hops(mut zx: Runner) -> Flow {
    'line_580: {
        if zx.resuming_from(580) {
            break 'line_580;
        }
        loop {
            zx.line(400).rem()?;
            // 410 IF LEN M$<4 THEN GOTO 1150
            if zx.line(410).test(len(M_STR).lt(4))? {
                return zx.then().goto_in(1150, from_line_1150);
            }
            // 420 LET C=CODE M$-CODE "A"
            zx.line(420).set(C, code(M_STR) - code("A"))?;
            // 430 LET R=CODE M$(2)-CODE "0"
            zx.line(430).set(R, code(M_STR.at(2)) - code("0"))?;
            // 440 LET X=CODE M$(3)-CODE "A"
            zx.line(440).set(X, code(M_STR.at(3)) - code("A"))?;
            // 450 LET Y=CODE M$(4)-CODE "0"
            zx.line(450).set(Y, code(M_STR.at(4)) - code("0"))?;
            // 460 IF C<0 OR C>7 OR X<0 OR X>7 OR R<1 OR R>8 OR Y<1 OR Y>8 THEN GOTO 1150
            if zx
                .line(460)
                .test(
                    C
                        .lt(0)
                        .or(C.gt(7))
                        .or(X.lt(0))
                        .or(X.gt(7))
                        .or(R.lt(1))
                        .or(R.gt(8))
                        .or(Y.lt(1))
                        .or(Y.gt(8)),
                )?
            {
                return zx.then().goto_in(1150, from_line_1150);
            }
            // 470 LET F=(9*R+C)/2
            zx.line(470).set(F, (9 * R + C) / 2)?;
            // 480 LET T=(9*Y+X)/2
            zx.line(480).set(T, (9 * Y + X) / 2)?;
            // 490 IF F<>INT F OR T<>INT T THEN GOTO 1130
            if zx.line(490).test(F.ne(int(F)).or(T.ne(int(T))))? {
                return zx.then().goto_in(1130, from_line_1130);
            }
            // 500 POKE @from,F
            zx.line(500).poke(z80::FROM, F)?;
            // 510 POKE @to,T
            zx.line(510).poke(z80::TO, T)?;
            // 520 IF NOT USR @attempt THEN GOTO 1000
            if zx.line(520).test(not(usr(z80::ATTEMPT)))? {
                return zx.then().goto_in(1000, say_why_not);
            }
            // 530 LET M$=M$(3 TO )
            zx.line(530).set(M_STR, M_STR.at(span_from(3)))?;
            // 540 IF LEN M$=2 THEN GOTO 580
            if zx.line(540).goto_if(len(M_STR).eq(2), 580)? {
                break 'line_580;
            }
            // 550 IF PEEK @jumper THEN GOTO 400
            if !zx.line(550).goto_if(peek(z80::JUMPER), 400)? {
                break;
            }
        }
        // 560 LET E$="THAT MOVE HAS TO END AT "+M$( TO 2)+"."
        zx.line(560)
            .set(E_STR, text("THAT MOVE HAS TO END AT ") + M_STR.at(span_to(2)) + ".")?;
        // 570 GOTO 1150
        return zx.line(570).goto_in(1150, from_line_1150);
    }
    // 580 IF PEEK @jumper THEN GOTO 100
    if zx.line(580).test(peek(z80::JUMPER))? {
        return zx.then().goto_in(100, your_turn);
    }
    zx.continue_in(my_turn)
}

/// MY TURN
fn my_turn(mut zx: Runner) -> Flow {
    zx.line(600).rem()?;
    // 610 GOSUB 900
    zx.line(610).gosub(900, show_the_position)?;
    // 620 IF NOT USR @choices THEN GOTO 1400
    if zx.line(620).test(not(usr(z80::CHOICES)))? {
        return zx.then().goto_in(1400, the_game_is_over);
    }
    // 630 IF PEEK @quiet>=80 THEN GOTO 1600
    if zx.line(630).test(peek(z80::QUIET).ge(80))? {
        return zx.then().goto_in(1600, from_line_1600);
    }
    // 640 PRINT AT 20,0;"THINKING...";B$(12 TO );AT 21,0;B$
    zx.line(640)
        .println((at(20, 0), "THINKING...", B_STR.at(span_from(12)), at(21, 0), B_STR))?;
    // 650 LET M$=""
    zx.line(650).set(M_STR, "")?;
    loop {
        // 660 POKE @whim,INT (RND*256)
        zx.line(660).poke(z80::WHIM, int(RND * 256))?;
        // 670 LET Z=USR @think
        zx.line(670).set(Z, usr(z80::THINK))?;
        // 680 GOSUB 800
        zx.line(680).gosub(800, name_the_hop)?;
        // 690 IF M$="" THEN LET M$=H$( TO 2)
        if zx.line(690).test(M_STR.eq(""))? {
            zx.then().set(M_STR, H_STR.at(span_to(2)))?;
        }
        // 700 LET M$=M$+H$(3 TO )
        zx.line(700).set(M_STR, M_STR + H_STR.at(span_from(3)))?;
        // 710 LET Z=USR @attempt
        zx.line(710).set(Z, usr(z80::ATTEMPT))?;
        // 720 LET Z=USR @draw
        zx.line(720).set(Z, usr(z80::DRAW))?;
        // 730 PRINT AT 21,0;"I PLAYED ";M$
        zx.line(730).println((at(21, 0), "I PLAYED ", M_STR))?;
        // 740 IF NOT PEEK @jumper THEN GOTO 100
        if zx.line(740).test(not(peek(z80::JUMPER)))? {
            return zx.then().goto_in(100, your_turn);
        }
        // 750 PAUSE 25
        zx.line(750).pause(25)?;
        // 760 GOTO 660
        zx.line(760).goto(660)?;
    }
}

/// NAME THE HOP
///
/// Twice a square's number is nine times its row, plus its column.
fn name_the_hop(mut zx: Runner) -> Flow {
    zx.line(800).rem()?;
    // 810 LET R=INT ((2*PEEK @from+1)/9-.05)
    zx.line(810).set(R, int((2 * peek(z80::FROM) + 1) / 9 - 0.05))?;
    // 820 LET Y=INT ((2*PEEK @to+1)/9-.05)
    zx.line(820).set(Y, int((2 * peek(z80::TO) + 1) / 9 - 0.05))?;
    // 830 LET H$=CHR$ (38+2*PEEK @from-9*R)+CHR$ (28+R)+CHR$ (38+2*PEEK @to-9*Y)+CHR$ (28+Y)
    zx.line(830)
        .set(
            H_STR,
            chr(38 + 2 * peek(z80::FROM) - 9 * R) + chr(28 + R)
                + chr(38 + 2 * peek(z80::TO) - 9 * Y) + chr(28 + Y),
        )?;
    // 840 RETURN
    zx.line(840).ret()
}

/// SHOW THE POSITION
fn show_the_position(mut zx: Runner) -> Flow {
    zx.line(900).rem()?;
    // 910 LET Z=USR @draw
    zx.line(910).set(Z, usr(z80::DRAW))?;
    // 920 PRINT AT 4,24;N$(2*PEEK @lights+1 TO 2*PEEK @lights+2);AT 7,24;
    //     N$(2*PEEK @darks+1 TO 2*PEEK @darks+2)
    zx.line(920)
        .println((
            at(4, 24),
            N_STR.at(span(2 * peek(z80::LIGHTS) + 1, 2 * peek(z80::LIGHTS) + 2)),
            at(7, 24),
            N_STR.at(span(2 * peek(z80::DARKS) + 1, 2 * peek(z80::DARKS) + 2)),
        ))?;
    // 930 RETURN
    zx.line(930).ret()
}

/// SAY WHY NOT
///
/// The machine code has refused the hop. The last reason that applies is given.
fn say_why_not(mut zx: Runner) -> Flow {
    zx.line(1000).rem()?;
    // 1010 LET Z=USR @choices
    zx.line(1010).set(Z, usr(z80::CHOICES))?;
    // 1020 LET D=ABS (X-C)
    zx.line(1020).set(D, abs(X - C))?;
    // 1030 LET U=R-Y
    zx.line(1030).set(U, R - Y)?;
    // 1040 GOSUB 800
    zx.line(1040).gosub(800, name_the_hop)?;
    // 1050 LET E$="YOU MUST CAPTURE, AS BY "+H$+"."
    zx.line(1050).set(E_STR, text("YOU MUST CAPTURE, AS BY ") + H_STR + ".")?;
    // 1060 IF D=2 AND PEEK (@board+INT ((F+T)/2))<>@LIGHT AND PEEK (@board+INT ((F+T)/2))<>@LIGHT+@KING
    //     THEN LET E$="YOU CAN JUMP ONLY OVER MY PIECES"
    if zx
        .line(1060)
        .test(
            D
                .eq(2)
                .and(peek(z80::BOARD + int((F + T) / 2)).ne(z80::LIGHT))
                .and(peek(z80::BOARD + int((F + T) / 2)).ne(num(z80::LIGHT) + z80::KING)),
        )?
    {
        zx.then().set(E_STR, "YOU CAN JUMP ONLY OVER MY PIECES")?;
    }
    // 1070 IF U<0 AND PEEK (@board+F)=@DARK THEN LET E$="ONLY A KING CAN GO BACKWARDS."
    if zx.line(1070).test(U.lt(0).and(peek(z80::BOARD + F).eq(z80::DARK)))? {
        zx.then().set(E_STR, "ONLY A KING CAN GO BACKWARDS.")?;
    }
    // 1080 IF PEEK (@board+T) THEN LET E$=M$(3 TO 4)+" IS NOT EMPTY."
    if zx.line(1080).test(peek(z80::BOARD + T))? {
        zx.then().set(E_STR, M_STR.at(span(3, 4)) + " IS NOT EMPTY.")?;
    }
    // 1090 IF D<>ABS U OR D<1 OR D>2 THEN LET E$="GO DIAGONALLY: STEP 1 OR JUMP 2."
    if zx.line(1090).test(D.ne(abs(U)).or(D.lt(1)).or(D.gt(2)))? {
        zx.then().set(E_STR, "GO DIAGONALLY: STEP 1 OR JUMP 2.")?;
    }
    // 1100 IF PEEK @jumper AND PEEK @jumper<>F THEN LET E$="YOU MUST JUMP ON, FROM "+H$( TO 2)+"."
    if zx.line(1100).test(peek(z80::JUMPER).and(peek(z80::JUMPER).ne(F)))? {
        zx.then()
            .set(E_STR, text("YOU MUST JUMP ON, FROM ") + H_STR.at(span_to(2)) + ".")?;
    }
    // 1110 IF PEEK (@board+F)<>@DARK AND PEEK (@board+F)<>@DARK+@KING THEN LET E$="YOU HAVE NO PIECE ON
    //     "+M$( TO 2)+"."
    if zx
        .line(1110)
        .test(
            peek(z80::BOARD + F)
                .ne(z80::DARK)
                .and(peek(z80::BOARD + F).ne(num(z80::DARK) + z80::KING)),
        )?
    {
        zx.then()
            .set(E_STR, text("YOU HAVE NO PIECE ON ") + M_STR.at(span_to(2)) + ".")?;
    }
    // 1120 GOTO 1150
    zx.line(1120).goto_in(1150, from_line_1150)
}

fn from_line_1130(mut zx: Runner) -> Flow {
    // 1130 LET E$="THE GREY SQUARES ARE NOT USED."
    zx.line(1130).set(E_STR, "THE GREY SQUARES ARE NOT USED.")?;
    zx.continue_in(from_line_1150)
}

fn from_line_1150(mut zx: Runner) -> Flow {
    // 1150 LET Z=USR @take_back
    zx.line(1150).set(Z, usr(z80::TAKE_BACK))?;
    // 1160 GOTO 200
    zx.line(1160).goto_in(200, read_a_move)
}

/// A HINT
fn a_hint(mut zx: Runner) -> Flow {
    zx.line(1200).rem()?;
    // 1210 PRINT AT 20,0;"THINKING...";B$(12 TO )
    zx.line(1210).println((at(20, 0), "THINKING...", B_STR.at(span_from(12))))?;
    // 1220 LET Z=USR @think
    zx.line(1220).set(Z, usr(z80::THINK))?;
    // 1230 GOSUB 800
    zx.line(1230).gosub(800, name_the_hop)?;
    // 1240 LET E$="TRY "+H$+"."
    zx.line(1240).set(E_STR, text("TRY ") + H_STR + ".")?;
    // 1250 GOTO 200
    zx.line(1250).goto_in(200, read_a_move)
}

/// THE GAME IS OVER
fn the_game_is_over(mut zx: Runner) -> Flow {
    zx.line(1400).rem()?;
    // 1410 LET E$="*** YOU WIN: I CANNOT MOVE ***"
    zx.line(1410).set(E_STR, "*** YOU WIN: I CANNOT MOVE ***")?;
    // 1420 GOTO 1700
    zx.line(1420).goto_in(1700, from_line_1700)
}

fn from_line_1500(mut zx: Runner) -> Flow {
    // 1500 LET E$="I WIN: YOU CANNOT MOVE."
    zx.line(1500).set(E_STR, "I WIN: YOU CANNOT MOVE.")?;
    // 1510 GOTO 1700
    zx.line(1510).goto_in(1700, from_line_1700)
}

fn from_line_1550(mut zx: Runner) -> Flow {
    // 1550 LET E$="YOU RESIGN, SO I WIN."
    zx.line(1550).set(E_STR, "YOU RESIGN, SO I WIN.")?;
    // 1560 GOTO 1700
    zx.line(1560).goto_in(1700, from_line_1700)
}

fn from_line_1600(mut zx: Runner) -> Flow {
    // 1600 LET E$="A DRAW: 40 MOVES, NO PROGRESS."
    zx.line(1600).set(E_STR, "A DRAW: 40 MOVES, NO PROGRESS.")?;
    zx.continue_in(from_line_1700)
}

fn from_line_1700(mut zx: Runner) -> Flow {
    // 1700 PRINT AT 20,0;E$;B$(LEN E$+1 TO );AT 21,0;"ANOTHER GAME? Y OR N.";B$(22 TO )
    zx.line(1700)
        .println((
            at(20, 0),
            E_STR,
            B_STR.at(span_from(len(E_STR) + 1)),
            at(21, 0),
            "ANOTHER GAME? Y OR N.",
            B_STR.at(span_from(22)),
        ))?;
    loop {
        // 1710 INPUT A$
        zx.line(1710).input(A_STR)?;
        // 1720 IF A$="Y" OR A$="YES" THEN GOTO 2200
        if zx.line(1720).test(A_STR.eq("Y").or(A_STR.eq("YES")))? {
            return zx.then().goto_in(2200, a_new_game);
        }
        // 1730 IF A$<>"N" AND A$<>"NO" THEN GOTO 1710
        if !zx.line(1730).goto_if(A_STR.ne("N").and(A_STR.ne("NO")), 1710)? {
            break;
        }
    }
    // 1740 PRINT AT 21,0;"THANK YOU FOR PLAYING."
    zx.line(1740).println((at(21, 0), "THANK YOU FOR PLAYING."))?;
    // 1750 STOP
    zx.line(1750).stop()
}

/// LAY OUT THE SCREEN
fn lay_out_the_screen(mut zx: Runner) -> Flow {
    zx.line(2000).rem()?;
    // 2010 LET B$="                                "
    zx.line(2010).set(B_STR, "                                ")?;
    // 2020 LET N$="0 1 2 3 4 5 6 7 8 9 101112"
    zx.line(2020).set(N_STR, "0 1 2 3 4 5 6 7 8 9 101112")?;
    // 2030 CLS
    zx.line(2030).cls()?;
    // 2040 PRINT "\::\::\::\::\::\::%*\::%D\::%R\::%A\::%U\::%G\::%H\::%T\::%S\::%*\::\::\::\::\::\::\::"
    zx.line(2040)
        .println(
            r"\::\::\::\::\::\::%*\::%D\::%R\::%A\::%U\::%G\::%H\::%T\::%S\::%*\::\::\::\::\::\::\::",
        )?;
    // 2050 PRINT AT 2,1;"\::%A\::%B\::%C\::%D\::%E\::%F\::%G\::%H\::\::";AT 19,1;
    //     "\''\''\''\''\''\''\''\''\''\''\''\''\''\''\''\''\''\''"
    zx.line(2050)
        .println((
            at(2, 1),
            r"\::%A\::%B\::%C\::%D\::%E\::%F\::%G\::%H\::\::",
            at(19, 1),
            r"\''\''\''\''\''\''\''\''\''\''\''\''\''\''\''\''\''\''",
        ))?;
    // 2060 FOR R=1 TO 8, up to 2080 NEXT R
    while zx.lines(2060, 2080).for_to(R, 1, 8)? {
        // 2070 PRINT AT 2*R+1,1;CHR$ (156+R);TAB 18;"\::";AT 2*R+2,1;"\::";TAB 18;"\::"
        zx.line(2070)
            .println((
                at(2 * R + 1, 1),
                chr(156 + R),
                tab(18),
                r"\::",
                at(2 * R + 2, 1),
                r"\::",
                tab(18),
                r"\::",
            ))?;
    }
    // 2090 PRINT AT 3,21;"\:'\': ZX81";AT 4,21;"\:.\.:";AT 6,21;"\.:\:. YOU";AT 7,21;"\':\:'"
    zx.line(2090)
        .println((
            at(3, 21),
            r"\:'\': ZX81",
            at(4, 21),
            r"\:.\.:",
            at(6, 21),
            r"\.:\:. YOU",
            at(7, 21),
            r"\':\:'",
        ))?;
    // 2100 PRINT AT 9,20;"TYPE A MOVE:";AT 10,21;"A6B5";AT 11,20;"OR JUMPS:";AT 12,21;"A6C4E2"
    zx.line(2100)
        .println((
            at(9, 20),
            "TYPE A MOVE:",
            at(10, 21),
            "A6B5",
            at(11, 20),
            "OR JUMPS:",
            at(12, 21),
            "A6C4E2",
        ))?;
    // 2110 PRINT AT 14,20;"CAPTURES ARE";AT 15,20;"COMPULSORY.";AT 17,20;"%H HINT";AT 18,20;"%R RESIGN"
    zx.line(2110)
        .println((
            at(14, 20),
            "CAPTURES ARE",
            at(15, 20),
            "COMPULSORY.",
            at(17, 20),
            "%H HINT",
            at(18, 20),
            "%R RESIGN",
        ))?;
    zx.continue_in(a_new_game)
}

/// A NEW GAME
fn a_new_game(mut zx: Runner) -> Flow {
    zx.line(2200).rem()?;
    // 2210 LET Z=USR @new_game
    zx.line(2210).set(Z, usr(z80::NEW_GAME))?;
    // 2220 GOSUB 900
    zx.line(2220).gosub(900, show_the_position)?;
    // 2230 PRINT AT 20,0;"HOW WELL SHALL I PLAY? TYPE     ";AT 21,0;"1 GENTLY, 2 WELL OR 3 MY BEST.  "
    zx.line(2230)
        .println((
            at(20, 0),
            "HOW WELL SHALL I PLAY? TYPE     ",
            at(21, 0),
            "1 GENTLY, 2 WELL OR 3 MY BEST.  ",
        ))?;
    loop {
        // 2240 INPUT A$
        zx.line(2240).input(A_STR)?;
        // 2250 IF A$<>"1" AND A$<>"2" AND A$<>"3" THEN GOTO 2240
        if !zx
            .line(2250)
            .goto_if(A_STR.ne("1").and(A_STR.ne("2")).and(A_STR.ne("3")), 2240)?
        {
            break;
        }
    }
    // 2260 RAND
    zx.line(2260).rand(0)?;
    // 2270 POKE @effort,(1 AND A$="1")+(6 AND A$="2")+(11 AND A$="3")
    zx.line(2270)
        .poke(
            z80::EFFORT,
            num(1).and(A_STR.eq("1")) + num(6).and(A_STR.eq("2"))
                + num(11).and(A_STR.eq("3")),
        )?;
    // 2280 PRINT AT 21,0;B$
    zx.line(2280).println((at(21, 0), B_STR))?;
    // 2290 GOTO 100
    zx.line(2290).goto_in(100, your_turn)
}

const A_STR: StringVariable = string('A');
const B_STR: StringVariable = string('B');
const C: Variable = variable("C");
const D: Variable = variable("D");
const E_STR: StringVariable = string('E');
const F: Variable = variable("F");
const H_STR: StringVariable = string('H');
const I: Variable = variable("I");
const M_STR: StringVariable = string('M');
const N_STR: StringVariable = string('N');
const R: Variable = variable("R");
const T: Variable = variable("T");
const U: Variable = variable("U");
const X: Variable = variable("X");
const Y: Variable = variable("Y");
const Z: Variable = variable("Z");

mod z80 {
    #![allow(dead_code, unused_imports, clippy::identity_op)]
    // Each call is one instruction, and a conditional jump says whether it is taken. The host may take
    // control at a `?`, and resumes by calling the function again, at an `entry` or after a call. The
    // instructions before that place then do nothing, and `resuming_from` says whether it is that far
    // on. At all other times it is false. Constants and addresses are at the end.
    // `at(HL)` is `(hl)`. What follows `Cpu`, the kinds of `call`, and `predicated` affect only speed.
    use recomp81_zx81::prelude::z80::*;

    // The position and the rules of English draughts, for both players.
    //
    // The squares in play are numbered so that every diagonal step is 4 or 5:
    //
    //          A  B  C  D  E  F  G  H
    //       1     5     6     7     8
    //       2  9    10    11    12          A step off the board lands on 0 to 4,
    //       3    14    15    16    17       13, 22, 31 or 40 to 44, which hold
    //       4 18    19    20    21          EDGE. The board starts a page of
    //       5    23    24    25    26       memory, so with PAGE in H a square's
    //       6 27    28    29    30          number in L is its address.
    //       7    32    33    34    35
    //       8 36    37    38    39
    //
    // A hop is one step or one jump. A multiple jump is several hops by one side.
    // Nothing touches IX, IY, I or AF', with which SLOW mode draws the screen.

    /// USR: sets out the pieces.
    fn new_game(z: &mut Cpu) -> Flow {
        z.entry(NEW_GAME)?;
        z.ld(HL, OPENING);
        z.jr(SET_POSITION)?;
        z.continue_at(SET_POSITION, take_back)
    }

    /// USR: remembers the position, in case a move turns out wrong part way through.
    fn keep(z: &mut Cpu) -> Flow {
        z.entry(KEEP)?;
        z.ld(HL, BOARD);
        z.ld(DE, KEPT);
        z.jr(COPY_POSITION)?;
        z.continue_at(COPY_POSITION, take_back)
    }

    /// USR: goes back to the position that was kept.
    fn take_back(z: &mut Cpu) -> Flow {
        z.entry(TAKE_BACK)?;
        z.ld(HL, KEPT);
        z.entry(SET_POSITION)?;
        z.ld(DE, BOARD);
        z.entry(COPY_POSITION)?;
        z.ld(BC, POSITION_SIZE);
        z.ldir()?;
        z.ret()
    }

    /// USR: gives the number of legal hops, and leaves the first in from and to.
    /// The list is at HL, and ends at DE.
    fn choices(z: &mut Cpu) -> Flow {
        z.entry(CHOICES)?;
        z.load_pair(HL, STKEND);
        z.store_pair(HOPS, HL)?;
        z.call(LIST_HOPS, list_hops)?;
        z.ld(BC, 0);
        if z.ret_if(Zero)? {
            return Ok(());
        }
        z.ld(C, at(HL));
        z.inc_pair(HL);
        z.ld(B, at(HL));
        z.dec_pair(HL);
        z.store_pair(TO, BC)?;
        z.ld(A, E);
        z.sub(L);
        // two bytes to a hop
        z.rrca();
        z.ld(C, A);
        z.ld(B, 0);
        z.ret()
    }

    /// USR: plays the hop in from and to and gives 1, or gives 0 if it is illegal.
    #[inline(always)]
    fn attempt(z: &mut Cpu<{ WORD_DE | WORD_HL }>) -> Flow {
        z.entry(ATTEMPT)?;
        z.load_pair(HL, TO);
        z.push(HL)?;
        z.call(CHOICES, choices)?;
        z.pop(DE);
        z.store_pair(TO, DE)?;
        z.inc(C);
        z.entry(FIND_HOP)?;
        loop {
            z.dec(C);
            if z.ret_if(Zero)? {
                return Ok(());
            }
            z.ld(A, at(HL));
            z.inc_pair(HL);
            z.cp(E);
            z.ld(A, at(HL));
            z.inc_pair(HL);
            if z.jr_if(NotZero, FIND_HOP)? {
                continue;
            }
            z.cp(D);
            if !z.jr_if(NotZero, FIND_HOP)? {
                break;
            }
        }
        z.ld(A, D);
        z.ld(at(VACATED), A)?;
        z.call(PLAY, play)?;
        'played: {
            z.ld(HL, QUIET);
            z.inc(at(HL))?;
            z.ld(A, C);
            z.and(BOTH);
            if !z.jr_if(NotZero, COUNT_CAPTURE)? {
                z.ld(A, B);
                z.and(KING);
                if z.jr_if(NotZero, PLAYED)? {
                    break 'played;
                }
                z.jr(PROGRESS)?;
            } else {
                // COUNT_CAPTURE:
                z.add((DARKS - DARK) & 255);
                z.ld(L, A);
                z.dec(at(HL))?;
            }
            // PROGRESS:
            z.xor(A);
            z.ld(at(QUIET), A)?;
        }
        // PLAYED:
        z.ld(BC, 1);
        z.ret()
    }

    /// Plays the hop from D to E, and passes the turn unless the piece must jump on.
    /// Gives the piece as it was in B and what it took in C, for undo. Keeps DE.
    #[inline(always)]
    fn play(z: &mut Cpu) -> Flow {
        z.entry(PLAY)?;
        z.ld(H, PAGE);
        z.ld(L, D);
        z.ld(B, at(HL));
        z.ld(C, EMPTY);
        z.ld(at(HL), C)?;
        z.ld(A, D);
        z.sub(E);
        z.add(5);
        // a step is from -5 to 5
        z.cp(11);
        if !z.jr_if(Carry, LAND)? {
            z.call(MIDWAY, midway)?;
            z.ld(C, at(HL));
            z.ld(at(HL), EMPTY)?;
        }
        'pass_turn: {
            // LAND:
            z.ld(L, E);
            z.ld(at(HL), B)?;
            z.ld(A, E);
            z.sub(ROW_2);
            z.cp(ROW_8 - ROW_2);
            if !z.jr_if(Carry, JUMP_ON)? {
                // an end row: a man can reach only the far one
                z.ld(A, B);
                z.or(KING);
                z.ld(at(HL), A)?;
                z.cp(B);
                // To PASS_TURN: being crowned ends the move
                if z.jr_if(NotZero, PASS_TURN)? {
                    break 'pass_turn;
                }
            }
            // JUMP_ON:
            z.ld(A, C);
            z.or(A);
            if !z.jr_if(Zero, PASS_TURN)? {
                z.ld(A, E);
                z.ld(at(JUMPER), A)?;
                z.push(BC)?;
                z.push(DE)?;
                z.call(LIST_JUMPS, list_jumps)?;
                z.pop(DE);
                z.pop(BC);
                if z.ret_if(NotZero)? {
                    return Ok(());
                }
            }
        }
        // PASS_TURN:
        z.xor(A);
        z.ld(at(JUMPER), A)?;
        z.ld(A, at(SIDE));
        z.xor(BOTH);
        z.ld(at(SIDE), A)?;
        z.ret()
    }

    /// Puts back the pieces, given BC and DE as play left them.
    fn undo(z: &mut Cpu) -> Flow {
        z.entry(UNDO)?;
        z.ld(H, PAGE);
        z.ld(L, E);
        z.ld(at(HL), EMPTY)?;
        z.ld(L, D);
        z.ld(at(HL), B)?;
        z.ld(A, C);
        z.or(A);
        if z.ret_if(Zero)? {
            return Ok(());
        }
        z.call(MIDWAY, midway)?;
        z.ld(at(HL), C)?;
        z.ret()
    }

    /// Gives in L the square between D and E.
    fn midway(z: &mut Cpu) -> Flow {
        z.entry(MIDWAY)?;
        z.ld(A, D);
        z.add(E);
        z.rra();
        z.ld(L, A);
        z.ret()
    }

    /// Lists the legal hops at (hops), each as its to and from, and then a zero.
    /// Gives the list in HL and its zero's address in DE, and Z if it is empty.
    #[inline(always)]
    fn list_hops(z: &mut Cpu<{ WORD_BC | WORD_HL }>) -> Flow {
        z.entry(LIST_HOPS)?;
        z.call(LIST_JUMPS, list_jumps)?;
        // capturing is compulsory
        if z.ret_if(NotZero)? {
            return Ok(());
        }
        z.ld(HL, BOARD + FIRST - 1);
        z.entry(NEXT_STEPPER)?;
        loop {
            z.inc(L);
            z.ld(A, at(HL));
            z.and(C);
            if z.jr_if(Zero, NEXT_STEPPER)? {
                continue;
            }
            z.ld(A, L);
            z.cp(BEYOND);
            if z.leaving().jr_if(Zero, END_LIST)? {
                return z.continue_at(END_LIST, list_jumps);
            }
            z.ld(A, at(HL));
            z.and(DARK | KING);
            if !z.jr_if(Zero, STEP_DOWN)? {
                z.ld(A, -5);
                z.call_in_line(LIST_STEP, list_step)?;
                z.ld(A, -4);
                z.call_in_line(LIST_STEP, list_step)?;
            }
            z.entry(STEP_DOWN)?;
            z.ld(A, at(HL));
            z.and(LIGHT | KING);
            if z.jr_if(Zero, NEXT_STEPPER)? {
                continue;
            }
            z.ld(A, 4);
            z.call_in_line(LIST_STEP, list_step)?;
            z.ld(A, 5);
            z.call_in_line(LIST_STEP, list_step)?;
            z.jr(NEXT_STEPPER)?;
        }
    }

    /// The same for jumps alone. It leaves the side to move in C.
    fn list_jumps(z: &mut Cpu<{ WORD_DE | WORD_HL }>) -> Flow {
        z.entry(LIST_JUMPS)?;
        z.load_pair(DE, HOPS);
        z.ld(A, at(SIDE));
        z.ld(C, A);
        z.xor(BOTH);
        z.ld(B, A);
        z.ld(HL, BOARD + FIRST - 1);
        z.ld(A, at(JUMPER));
        z.or(A);
        if z.leaving().jr_if(Zero, NEXT_JUMPER)? {
            return z.continue_at(NEXT_JUMPER, list_jumps);
        }
        z.ld(L, A);
        z.call(JUMPS_FROM, jumps_from)?;
        'end_list: {
            if !z.resuming_from(ANY_JUMPER) {
                z.jr(END_LIST)?;
                break 'end_list;
            }
            z.entry(ANY_JUMPER)?;
            loop {
                z.call(JUMPS_FROM, jumps_from)?;
                z.entry(NEXT_JUMPER)?;
                loop {
                    z.inc(L);
                    z.ld(A, at(HL));
                    z.and(C);
                    if !z.jr_if(Zero, NEXT_JUMPER)? {
                        break;
                    }
                }
                z.ld(A, L);
                z.cp(BEYOND);
                if !z.jr_if(NotZero, ANY_JUMPER)? {
                    break;
                }
            }
        }
        z.entry(END_LIST)?;
        z.xor(A);
        z.ld(at(DE), A)?;
        z.load_pair(HL, HOPS);
        z.or(at(HL));
        z.ret()
    }

    /// Adds at DE the jumps of the piece at HL over the side in B. The search spends
    /// most of its time here, so L walks round the neighbours without a call.
    #[inline(always)]
    fn jumps_from(z: &mut Cpu) -> Flow {
        z.entry(JUMPS_FROM)?;
        z.ld(A, at(HL));
        z.and(DARK | KING);
        if !z.jr_if(Zero, JUMP_DOWN)? {
            z.push(HL)?;
            z.ld(A, L);
            z.sub(5);
            z.ld(L, A);
            z.ld(A, at(HL));
            z.and(B);
            z.ld(A, -5);
            z.call_if(NotZero, LIST_JUMP, list_jump)?;
            z.inc(L);
            z.ld(A, at(HL));
            z.and(B);
            z.ld(A, -4);
            z.call_if(NotZero, LIST_JUMP, list_jump)?;
            z.pop(HL);
            z.ld(A, at(HL));
            z.and(KING);
            if z.ret_if(Zero)? {
                return Ok(());
            }
        }
        // JUMP_DOWN:
        z.push(HL)?;
        z.ld(A, L);
        z.add(4);
        z.ld(L, A);
        z.ld(A, at(HL));
        z.and(B);
        z.ld(A, 4);
        z.call_if(NotZero, LIST_JUMP, list_jump)?;
        z.inc(L);
        z.ld(A, at(HL));
        z.and(B);
        z.ld(A, 5);
        z.call_if(NotZero, LIST_JUMP, list_jump)?;
        z.pop(HL);
        z.ret()
    }

    /// Adds the jump in direction A over the piece at HL, if there is room to land.
    fn list_jump(z: &mut Cpu) -> Flow {
        z.entry(LIST_JUMP)?;
        z.push(HL)?;
        z.push(BC)?;
        z.ld(C, A);
        z.ld(A, L);
        z.sub(C);
        z.ld(B, A);
        z.ld(A, C);
        z.jr(LIST_IF_EMPTY)?;
        z.continue_at(LIST_IF_EMPTY, list_step::<IN_PLACE>)
    }

    /// Adds the step in direction A of the piece at HL, on the same condition.
    #[inline(always)]
    fn list_step<const N: Layout>(z: &mut Cpu<N>) -> Flow {
        z.entry(LIST_STEP)?;
        z.push(HL)?;
        z.push(BC)?;
        z.ld(B, L);
        z.entry(LIST_IF_EMPTY)?;
        z.add(L);
        z.ld(L, A);
        z.ld(A, at(HL));
        z.or(A);
        if !z.jr_if(NotZero, LISTED)? {
            z.ex_de_hl();
            z.ld(at(HL), E)?;
            z.inc_pair(HL);
            z.ld(at(HL), B)?;
            z.inc_pair(HL);
            z.ex_de_hl();
        }
        // LISTED:
        z.pop(BC);
        z.pop(HL);
        z.ret()
    }

    // The opponent: an alpha-beta search, one move deeper each time round, until
    // its budget of work is spent. Jumps do not count towards the depth, so an
    // exchange is followed past it. Every score is for the side to move.

    /// USR: leaves the best hop in from and to.
    fn think(z: &mut Cpu<{ WORD_BC | WORD_DE | WORD_HL }>) -> Flow {
        z.entry(THINK)?;
        z.call(CHOICES, choices)?;
        z.ld(A, C);
        z.cp(2);
        // nothing to choose between
        if z.ret_if(Carry)? {
            return Ok(());
        }
        z.inc_pair(DE);
        z.store_pair(HOPS, DE)?;
        z.ld(A, at(EFFORT));
        z.ld(D, A);
        z.ld(E, 0);
        z.store_pair(BUDGET, DE)?;
        z.ld(C, 0);
        z.entry(DEEPEN)?;
        loop {
            z.inc(C);
            z.push(BC)?;
            z.push(HL)?;
            z.ld(A, C);
            z.ld(at(DEPTH), A)?;
            z.call(RANK, rank)?;
            z.pop(HL);
            z.pop(BC);
            z.call_in_line(IS_SPENT, is_spent)?;
            if z.jr_if(NotZero, DECIDED)? {
                break;
            }
            z.ld(A, C);
            z.cp(DEEPEST);
            if !z.jr_if(Carry, DEEPEN)? {
                break;
            }
        }
        // DECIDED:
        z.ld(E, at(HL));
        z.inc_pair(HL);
        z.ld(D, at(HL));
        z.store_pair(TO, DE)?;
        z.ret()
    }

    /// Brings the best hop of the list at HL to the front. The last round's best is
    /// tried first, so a round that is cut short can only improve on it.
    #[inline(always)]
    fn rank(z: &mut Cpu<{ WORD_DE | WORD_HL }>) -> Flow {
        z.entry(RANK)?;
        z.ld(DE, -INFINITY);
        z.store_pair(ALPHA, DE)?;
        z.ld(DE, INFINITY);
        z.store_pair(BETA, DE)?;
        z.entry(NEXT_CANDIDATE)?;
        loop {
            z.ld(A, at(HL));
            z.or(A);
            if z.ret_if(Zero)? {
                return Ok(());
            }
            z.ld(E, A);
            z.inc_pair(HL);
            z.ld(D, at(HL));
            z.push(HL)?;
            z.ld(A, at(WHIM));
            z.xor(E);
            z.and(3);
            z.ld(L, A);
            z.ld(H, 0);
            // a slight liking for some squares
            z.store_pair(SCORE, HL)?;
            z.call(TRY_HOP, try_hop)?;
            z.call_in_line(IS_SPENT, is_spent)?;
            if z.jr_if(NotZero, CUT_SHORT)? {
                break;
            }
            z.call_in_line(RAISE_ALPHA, raise_alpha)?;
            z.pop(HL);
            z.call_if(Plus, PROMOTE, promote)?;
            z.inc_pair(HL);
            z.jr(NEXT_CANDIDATE)?;
        }
        // CUT_SHORT:
        z.pop(HL);
        z.ret()
    }

    /// Exchanges the first hop of the list with the one whose last byte is at HL.
    fn promote(z: &mut Cpu<{ WORD_DE | WORD_HL }>) -> Flow {
        z.entry(PROMOTE)?;
        z.push(HL)?;
        z.load_pair(DE, STKEND);
        z.inc_pair(DE);
        z.ld(B, 2);
        z.entry(SWAP_BYTE)?;
        loop {
            z.ld(A, at(DE));
            z.ld(C, at(HL));
            z.ld(at(HL), A)?;
            z.ld(A, C);
            z.ld(at(DE), A)?;
            z.dec_pair(HL);
            z.dec_pair(DE);
            if !z.djnz(SWAP_BYTE)? {
                break;
            }
        }
        z.pop(HL);
        z.ret()
    }

    /// Raises alpha to the worth of the position.
    #[inline(always)]
    fn search(z: &mut Cpu<{ WORD_DE | WORD_HL }>) -> Flow {
        z.entry(SEARCH)?;
        z.ld(DE, -1);
        z.call(SPEND, spend)?;
        'try_list: {
            if z.ret_if(NotZero)? {
                return Ok(());
            }
            z.ld(A, at(DEPTH));
            z.or(A);
            if !z.jr_if(NotZero, LOOK_AHEAD)? {
                z.load_pair(HL, SCORE);
                z.call(REACHES_BETA, reaches_beta::<IN_PLACE>)?;
                // To STAND: good enough without looking for a capture
                if !z.jp_if(Plus, STAND)? {
                    z.ld(DE, -LISTING_COST);
                    z.call(SPEND, spend)?;
                    z.call(LIST_JUMPS, list_jumps)?;
                    if z.jr_if(NotZero, TRY_LIST)? {
                        break 'try_list;
                    }
                }
                // STAND:
                z.load_pair(HL, SCORE);
                z.jr(RAISE_ALPHA)?;
                return z.continue_in(raise_alpha::<IN_PLACE>);
            }
            // LOOK_AHEAD:
            z.ld(DE, -2 * LISTING_COST);
            z.call(SPEND, spend)?;
            z.call(LIST_HOPS, list_hops)?;
            if !z.jr_if(NotZero, TRY_LIST)? {
                // no move loses, and the sooner the worse
                z.ld(A, at(DEPTH));
                z.add(A);
                z.add(A);
                z.ld(E, A);
                z.ld(D, 0);
                z.ld(HL, -WON);
                z.sbc_hl(DE);
                return z.continue_in(raise_alpha::<IN_PLACE>);
            }
        }
        // Tries the hops from HL to DE, until one is too good to be allowed.
        // TRY_LIST:
        z.push(HL)?;
        z.inc_pair(DE);
        z.store_pair(HOPS, DE)?;
        z.entry(NEXT_HOP)?;
        loop {
            z.ld(A, at(HL));
            z.or(A);
            if z.jr_if(Zero, DROP_LIST)? {
                break;
            }
            z.ld(E, A);
            z.inc_pair(HL);
            z.ld(D, at(HL));
            z.inc_pair(HL);
            z.push(HL)?;
            z.call(TRY_HOP, try_hop)?;
            z.call_in_line(RAISE_ALPHA, raise_alpha)?;
            z.call_in_line(REACHES_BETA, reaches_beta)?;
            z.pop(HL);
            if !z.jp_if(Minus, NEXT_HOP)? {
                break;
            }
        }
        // DROP_LIST:
        z.pop(HL);
        z.store_pair(HOPS, HL)?;
        z.ret()
    }

    /// Makes alpha HL if that is more, and then gives P; otherwise M.
    #[inline(always)]
    fn raise_alpha<const N: Layout>(z: &mut Cpu<N>) -> Flow {
        z.entry(RAISE_ALPHA)?;
        z.load_pair(DE, ALPHA);
        z.push(HL)?;
        z.scf();
        z.sbc_hl(DE);
        z.pop(HL);
        if z.ret_if(Minus)? {
            return Ok(());
        }
        z.store_pair(ALPHA, HL)?;
        z.ret()
    }

    /// Gives in HL the worth of the hop from D to E, and leaves all as it was.
    fn try_hop(z: &mut Cpu) -> Flow {
        z.entry(TRY_HOP)?;
        // and jumper
        z.load_pair(HL, SIDE);
        z.push(HL)?;
        z.ld(A, at(DEPTH));
        z.push(AF)?;
        z.load_pair(HL, SCORE);
        z.push(HL)?;
        z.load_pair(HL, ALPHA);
        z.push(HL)?;
        z.load_pair(HL, BETA);
        z.push(HL)?;
        z.call(PLAY, play)?;
        z.push(BC)?;
        z.push(DE)?;
        z.call(ADD_GAIN, add_gain)?;
        z.call(FOLLOW, follow)?;
        z.store_pair(RESULT, HL)?;
        z.pop(DE);
        z.pop(BC);
        z.call(UNDO, undo)?;
        z.pop(HL);
        z.store_pair(BETA, HL)?;
        z.pop(HL);
        z.store_pair(ALPHA, HL)?;
        z.pop(HL);
        z.store_pair(SCORE, HL)?;
        z.pop(AF);
        z.ld(at(DEPTH), A)?;
        z.pop(HL);
        z.store_pair(SIDE, HL)?;
        z.load_pair(HL, RESULT);
        z.ret()
    }

    /// Searches on from a hop that took C, and gives its worth to its player in HL.
    fn follow(z: &mut Cpu) -> Flow {
        z.entry(FOLLOW)?;
        z.ld(A, at(JUMPER));
        z.or(A);
        if !z.jr_if(Zero, REPLY)? {
            z.call(SEARCH, search)?;
            z.load_pair(HL, ALPHA);
            return z.ret();
        }
        // REPLY:
        z.or(C);
        if !z.jr_if(NotZero, TURN_TABLES)? {
            z.ld(HL, DEPTH);
            z.dec(at(HL))?;
        }
        // TURN_TABLES:
        z.load_pair(HL, SCORE);
        z.call(NEGATE, negate)?;
        z.store_pair(SCORE, HL)?;
        z.load_pair(HL, ALPHA);
        z.call(NEGATE, negate)?;
        z.ex_de_hl();
        z.load_pair(HL, BETA);
        z.call(NEGATE, negate)?;
        z.store_pair(ALPHA, HL)?;
        z.store_pair(BETA, DE)?;
        z.call(SEARCH, search)?;
        z.load_pair(HL, ALPHA);
        z.continue_in(negate)
    }

    fn negate(z: &mut Cpu) -> Flow {
        z.entry(NEGATE)?;
        z.xor(A);
        z.sub(L);
        z.ld(L, A);
        z.sbc(A);
        z.sub(H);
        z.ld(H, A);
        z.ret()
    }

    /// Adds to the score what a hop gained, given BC and DE from play. Keeps C.
    fn add_gain(z: &mut Cpu) -> Flow {
        z.entry(ADD_GAIN)?;
        z.ld(A, B);
        z.ld(L, D);
        z.call(WORTH, worth)?;
        z.neg();
        z.ld(B, A);
        z.ld(H, PAGE);
        z.ld(L, E);
        z.ld(A, at(HL));
        z.call(WORTH, worth)?;
        z.add(B);
        z.ld(B, A);
        z.call(MIDWAY, midway)?;
        z.ld(A, C);
        z.or(A);
        z.call_if(NotZero, WORTH, worth)?;
        z.add(B);
        z.ld(E, A);
        // extend the sign
        z.rla();
        z.sbc(A);
        z.ld(D, A);
        z.load_pair(HL, SCORE);
        z.add_pair(HL, DE);
        z.store_pair(SCORE, HL)?;
        z.ret()
    }

    /// Gives in A the worth of piece A on square L. Keeps BC and DE.
    fn worth(z: &mut Cpu) -> Flow {
        z.entry(WORTH)?;
        z.push(DE)?;
        z.ld(DE, KING_WORTH - FIRST);
        z.cp(KING);
        if !z.jr_if(NoCarry, LOOK_UP)? {
            z.ld(DE, MAN_WORTH - FIRST);
            z.cp(DARK);
            if !z.jr_if(Zero, LOOK_UP)? {
                // LIGHT sees the board upside down
                z.ld(A, BEYOND - 1);
                z.sub(L);
                z.ld(L, A);
            }
        }
        // LOOK_UP:
        z.ld(H, 0);
        z.add_pair(HL, DE);
        z.ld(A, at(HL));
        z.pop(DE);
        z.ret()
    }

    /// Gives P if HL is at least beta.
    #[inline(always)]
    fn reaches_beta<const N: Layout>(z: &mut Cpu<N>) -> Flow {
        z.entry(REACHES_BETA)?;
        z.load_pair(DE, BETA);
        z.or(A);
        z.sbc_hl(DE);
        z.ret()
    }

    /// Adds DE to the budget. Both entries give NZ if it has run out.
    fn spend(z: &mut Cpu) -> Flow {
        z.entry(SPEND)?;
        z.load_pair(HL, BUDGET);
        z.add_pair(HL, DE);
        z.store_pair(BUDGET, HL)?;
        z.continue_in(is_spent::<IN_PLACE>)
    }

    #[inline(always)]
    fn is_spent<const N: Layout>(z: &mut Cpu<N>) -> Flow {
        z.entry(IS_SPENT)?;
        z.ld(A, at(BUDGET + 1));
        z.and(128);
        z.ret()
    }

    // Draws the board straight into the display file, two characters square to a
    // square. The screen must be a full one, as CLS leaves it with 16K.

    /// USR: draws all 64 squares. C counts half squares, nine to a row, so it is even
    /// on the squares in play, and then twice their number.
    #[inline(always)]
    fn draw(z: &mut Cpu<{ WORD_BC | WORD_DE | WORD_HL }>) -> Flow {
        z.entry(DRAW)?;
        z.load_pair(HL, D_FILE);
        z.ld(DE, CORNER);
        z.add_pair(HL, DE);
        z.ld(C, 2 * FIRST - 1);
        z.entry(DRAW_ROW)?;
        loop {
            z.ld(B, 8);
            z.entry(DRAW_SQUARE)?;
            loop {
                z.call_in_line(CHOOSE_TILE, choose_tile)?;
                z.call_in_line(DRAW_TILE, draw_tile)?;
                z.inc(C);
                if !z.djnz(DRAW_SQUARE)? {
                    break;
                }
            }
            z.ld(DE, 2 * ROW - 16);
            z.add_pair(HL, DE);
            z.inc(C);
            z.ld(A, C);
            z.cp(2 * FIRST - 1 + 8 * 9);
            if !z.jr_if(Carry, DRAW_ROW)? {
                break;
            }
        }
        z.ret()
    }

    /// Gives in A the tile for half square C.
    #[inline(always)]
    fn choose_tile<const N: Layout>(z: &mut Cpu<N>) -> Flow {
        z.entry(CHOOSE_TILE)?;
        z.ld(E, C);
        z.srl(E);
        z.ld(A, UNUSED);
        if z.ret_if(Carry)? {
            return Ok(());
        }
        z.ld(A, at(VACATED));
        z.cp(E);
        z.ld(A, TRAIL);
        if z.ret_if(Zero)? {
            return Ok(());
        }
        z.ld(D, PAGE);
        z.ld(A, at(DE));
        z.ret()
    }

    /// Draws tile A at HL, and moves HL to the next square.
    #[inline(always)]
    fn draw_tile<const N: Layout>(z: &mut Cpu<N>) -> Flow {
        z.entry(DRAW_TILE)?;
        z.push(BC)?;
        z.ex_de_hl();
        z.add(A);
        z.add(A);
        z.ld(C, A);
        z.ld(B, 0);
        z.ld(HL, TILES);
        z.add_pair(HL, BC);
        z.ldi()?;
        z.ldi()?;
        z.push(DE)?;
        z.ex_de_hl();
        z.ld(BC, ROW - 2);
        z.add_pair(HL, BC);
        z.ex_de_hl();
        z.ldi()?;
        z.ldi()?;
        z.pop(HL);
        z.pop(BC);
        z.ret()
    }

    // The source's constants.

    pub const EMPTY: i32 = 0;
    /// the player, who moves up the board
    pub const DARK: i32 = 1;
    /// the ZX81
    pub const LIGHT: i32 = 2;
    pub const BOTH: i32 = DARK | LIGHT;
    pub const KING: i32 = 4;
    pub const EDGE: i32 = 8;
    /// the first square
    pub const FIRST: i32 = 5;
    pub const ROW_2: i32 = 9;
    pub const ROW_8: i32 = 36;
    /// holds BOTH, to stop a scan for either side
    pub const BEYOND: i32 = 45;
    pub const PAGE: i32 = BOARD >> 8;
    /// the system variable: where spare memory starts
    pub const STKEND: i32 = 16412;
    pub const POSITION_SIZE: i32 = 52;
    pub const DEEPEST: i32 = 12;
    pub const WON: i32 = 4000;
    pub const INFINITY: i32 = 8000;
    /// in visits to a position
    pub const LISTING_COST: i32 = 3;
    /// the system variable: where the screen starts
    pub const D_FILE: i32 = 16396;
    /// 32 characters and a NEWLINE
    pub const ROW: i32 = 33;
    /// row 3, column 2
    pub const CORNER: i32 = 1 + 3 * ROW + 2;
    /// two values that no piece has
    pub const UNUSED: i32 = 3;
    pub const TRAIL: i32 = 4;

    // Labels. The data shown above one is in the program's tape or image.

    //     db 0                    ; the hop that BASIC offers, or is offered
    pub const TO: i32 = 0x4082;
    //     db 0
    pub const FROM: i32 = TO + 1;
    //     dw 0                    ; where the next list of hops goes
    pub const HOPS: i32 = FROM + 1;
    //     ds POSITION_SIZE
    pub const KEPT: i32 = HOPS + 2;
    //     ds 5,EDGE
    //     ds 8,LIGHT
    //     db EDGE
    //     ds 4,LIGHT
    //     db EMPTY,EMPTY,EMPTY,EMPTY,EDGE,EMPTY,EMPTY,EMPTY,EMPTY
    //     ds 4,DARK
    //     db EDGE
    //     ds 8,DARK
    //     ds 5,EDGE
    //     db BOTH
    //     db DARK,0,0,12,12,0     ; side to vacated, as below
    //     ds -$ & 255
    pub const OPENING: i32 = KEPT + 52;
    //     ds BEYOND+1
    pub const BOARD: i32 = 0x4100;
    //     db 0                    ; DARK or LIGHT, to move
    pub const SIDE: i32 = BOARD + 46;
    //     db 0                    ; the square of a piece that must jump on, or 0
    pub const JUMPER: i32 = SIDE + 1;
    //     db 0                    ; moves since a capture or a man's move
    pub const QUIET: i32 = JUMPER + 1;
    //     db 0                    ; pieces left
    pub const DARKS: i32 = QUIET + 1;
    //     db 0
    pub const LIGHTS: i32 = DARKS + 1;
    //     db 0                    ; the square that the last hop left
    pub const VACATED: i32 = LIGHTS + 1;
    pub const NEW_GAME: i32 = VACATED + 1;
    pub const KEEP: i32 = NEW_GAME + 5;
    pub const TAKE_BACK: i32 = KEEP + 8;
    pub const SET_POSITION: i32 = TAKE_BACK + 3;
    pub const COPY_POSITION: i32 = SET_POSITION + 3;
    pub const CHOICES: i32 = TAKE_BACK + 12;
    pub const ATTEMPT: i32 = CHOICES + 28;
    pub const FIND_HOP: i32 = ATTEMPT + 13;
    pub const COUNT_CAPTURE: i32 = FIND_HOP + 35;
    pub const PROGRESS: i32 = COUNT_CAPTURE + 4;
    pub const PLAYED: i32 = PROGRESS + 4;
    pub const PLAY: i32 = ATTEMPT + 60;
    pub const LAND: i32 = PLAY + 21;
    pub const JUMP_ON: i32 = LAND + 16;
    pub const PASS_TURN: i32 = JUMP_ON + 16;
    pub const UNDO: i32 = PLAY + 66;
    pub const MIDWAY: i32 = UNDO + 15;
    pub const LIST_HOPS: i32 = MIDWAY + 5;
    pub const NEXT_STEPPER: i32 = LIST_HOPS + 7;
    pub const STEP_DOWN: i32 = NEXT_STEPPER + 25;
    pub const LIST_JUMPS: i32 = LIST_HOPS + 49;
    pub const ANY_JUMPER: i32 = LIST_JUMPS + 26;
    pub const NEXT_JUMPER: i32 = ANY_JUMPER + 3;
    pub const END_LIST: i32 = NEXT_JUMPER + 10;
    pub const JUMPS_FROM: i32 = LIST_JUMPS + 46;
    pub const JUMP_DOWN: i32 = JUMPS_FROM + 30;
    pub const LIST_JUMP: i32 = JUMPS_FROM + 52;
    pub const LIST_STEP: i32 = LIST_JUMP + 9;
    pub const LIST_IF_EMPTY: i32 = LIST_STEP + 3;
    pub const LISTED: i32 = LIST_IF_EMPTY + 12;
    //     db 0                    ; from BASIC: the budget, in units of 256
    pub const EFFORT: i32 = LISTED + 9;
    //     db 0                    ; from BASIC: a random byte, to vary the play
    pub const WHIM: i32 = EFFORT + 1;
    //     dw 0
    pub const BUDGET: i32 = WHIM + 1;
    //     db 0                    ; steps still to look ahead
    pub const DEPTH: i32 = BUDGET + 2;
    //     dw 0                    ; what has been gained since the real position
    pub const SCORE: i32 = DEPTH + 1;
    //     dw 0                    ; the most that this side is sure of
    pub const ALPHA: i32 = SCORE + 2;
    //     dw 0                    ; the most that the other side will allow it
    pub const BETA: i32 = ALPHA + 2;
    //     dw 0
    pub const RESULT: i32 = BETA + 2;
    /// What a man is worth on each square from 5 to 39, as DARK sees the board. It
    /// gains by advancing, by holding the centre and by guarding the back row.
    //     db   0,  0,  0,  0
    //     db 52, 54, 54, 54,      0
    //     db   50, 51, 51, 48
    //     db 45, 48, 49, 47,      0
    //     db   45, 47, 46, 43
    //     db 41, 44, 44, 43,      0
    //     db   41, 42, 42, 40
    //     db 43, 47, 46, 47
    pub const MAN_WORTH: i32 = RESULT + 2;
    /// A king is worth most in the centre, where it can hem the other side in.
    //     db   64, 64, 64, 62
    //     db 64, 67, 67, 66,      0
    //     db   68, 70, 70, 64
    //     db 64, 71, 72, 68,      0
    //     db   68, 72, 71, 64
    //     db 64, 70, 70, 68,      0
    //     db   66, 67, 67, 64
    //     db 62, 64, 64, 64
    pub const KING_WORTH: i32 = MAN_WORTH + 35;
    pub const THINK: i32 = LIST_STEP + 107;
    pub const DEEPEN: i32 = THINK + 24;
    pub const DECIDED: i32 = DEEPEN + 22;
    pub const RANK: i32 = THINK + 54;
    pub const NEXT_CANDIDATE: i32 = RANK + 14;
    pub const CUT_SHORT: i32 = NEXT_CANDIDATE + 37;
    pub const PROMOTE: i32 = RANK + 53;
    pub const SWAP_BYTE: i32 = PROMOTE + 8;
    pub const SEARCH: i32 = PROMOTE + 19;
    pub const STAND: i32 = SEARCH + 33;
    pub const LOOK_AHEAD: i32 = STAND + 5;
    pub const RAISE_ALPHA: i32 = SEARCH + 62;
    pub const TRY_LIST: i32 = RAISE_ALPHA + 14;
    pub const NEXT_HOP: i32 = TRY_LIST + 6;
    pub const DROP_LIST: i32 = NEXT_HOP + 22;
    pub const TRY_HOP: i32 = RAISE_ALPHA + 47;
    pub const FOLLOW: i32 = TRY_HOP + 63;
    pub const REPLY: i32 = FOLLOW + 13;
    pub const TURN_TABLES: i32 = REPLY + 7;
    pub const NEGATE: i32 = FOLLOW + 55;
    pub const ADD_GAIN: i32 = NEGATE + 7;
    pub const WORTH: i32 = ADD_GAIN + 38;
    pub const LOOK_UP: i32 = WORTH + 19;
    pub const REACHES_BETA: i32 = WORTH + 25;
    pub const SPEND: i32 = REACHES_BETA + 8;
    pub const IS_SPENT: i32 = SPEND + 7;
    /// The top pair and the bottom pair of characters, for each value of a square.
    /// The dark side is solid, and the light side is hollow.
    //     db "    "               ; EMPTY
    //     db "\.:\:.\':\:'"       ; DARK
    //     db "\:'\':\:.\.:"       ; LIGHT
    //     db "\##\##\##\##"       ; UNUSED
    //     db " .  "               ; TRAIL
    //     db "\:.\.:%K%K"         ; DARK|KING
    //     db "\:'\':KK"           ; LIGHT|KING
    pub const TILES: i32 = IS_SPENT + 12;
    pub const DRAW: i32 = IS_SPENT + 40;
    pub const DRAW_ROW: i32 = DRAW + 9;
    pub const DRAW_SQUARE: i32 = DRAW_ROW + 2;
    pub const CHOOSE_TILE: i32 = DRAW + 31;
    pub const DRAW_TILE: i32 = CHOOSE_TILE + 17;

    // The rest is for the runtime, which finds and guards the functions by it.
    const ROUTINES: &[Routine] = &[
        Routine::new(|z| new_game.run(z), &[(NEW_GAME, 5)], &[0, 0, 5]),
        Routine::new(|z| keep.run(z), &[(KEEP, 8)], &[0, 0, 8]),
        Routine::new(
            |z| take_back.run(z),
            &[(TAKE_BACK, 12)],
            &[0, 0, 3, 3, 0, 3, 3, 0, 3, 3, 0, 3],
        ),
        Routine::new(|z| choices.run(z), &[(CHOICES, 28)], &[0, 0, 9, 9, 0, 19]),
        Routine::new(
            |z| attempt.run(z),
            &[(ATTEMPT, 60)],
            &[0, 0, 7, 7, 0, 6, 6, 0, 19, 19, 0, 28],
        ),
        Routine::new(|z| play.run(z), &[(PLAY, 66)], &[0, 0, 66, 18, 0, 48, 32, 0, 16]),
        Routine::new(|z| undo.run(z), &[(UNDO, 15)], &[0, 0, 13, 13, 0, 2]),
        Routine::new(|z| midway.run(z), &[(MIDWAY, 5)], &[0, 0, 5]),
        Routine::new(
            |z| list_hops.run(z),
            &[(LIST_HOPS, 49)],
            &[0, 0, 3, 3, 0, 4, 4, 0, 20, 20, 0, 5, 5, 25, 10, 10, 0, 5, 5, 40, 2],
        ),
        Routine::new(
            |z| list_jumps.run(z),
            &[(LIST_JUMPS, 46)],
            &[0, 0, 24, 24, 0, 2, 2, 0, 3, 3, 3, 10, 10, 0, 7],
        ),
        Routine::new(
            |z| jumps_from.run(z),
            &[(JUMPS_FROM, 52)],
            &[0, 0, 42, 17, 0, 8, 8, 0, 17, 17, 0, 8, 8, 0, 2],
        ),
        Routine::new(|z| list_jump.run(z), &[(LIST_JUMP, 9)], &[0, 0, 9]),
        Routine::new(
            |z| list_step::<IN_PLACE>.run(z),
            &[(LIST_STEP, 18)],
            &[0, 0, 3, 3, 0, 15],
        ),
        Routine::new(
            |z| think.run(z),
            &[(THINK, 54)],
            &[0, 0, 3, 3, 0, 21, 21, 0, 10, 10, 0, 5, 5, 15, 15],
        ),
        Routine::new(
            |z| rank.run(z),
            &[(RANK, 53)],
            &[0, 0, 14, 14, 0, 22, 22, 0, 3, 3, 0, 14, 5, 0, 4, 4, 34, 3],
        ),
        Routine::new(|z| promote.run(z), &[(PROMOTE, 19)], &[0, 0, 8, 8, 0, 11]),
        Routine::new(
            |z| search.run(z),
            &[(SEARCH, 62), (TRY_LIST, 33)],
            &[
                0, 0, 6, 6, 0, 38, 13, 0, 19, 9, 0, 3, 3, 0, 51, 13, 0, 3, 3, 0, 35, 35, 0,
                27, 12, 0, 3, 3, 0, 3, 3, 18, 9,
            ],
        ),
        Routine::new(|z| raise_alpha::<IN_PLACE>.run(z), &[(RAISE_ALPHA, 14)], &[0, 0, 14]),
        Routine::new(
            |z| try_hop.run(z),
            &[(TRY_HOP, 63)],
            &[0, 0, 23, 23, 0, 5, 5, 0, 3, 3, 0, 8, 8, 0, 24],
        ),
        Routine::new(
            |z| follow.run(z),
            &[(FOLLOW, 55)],
            &[0, 0, 26, 9, 0, 4, 17, 0, 9, 9, 0, 7, 7, 0, 10, 10, 0, 3],
        ),
        Routine::new(|z| negate.run(z), &[(NEGATE, 7)], &[0, 0, 7]),
        Routine::new(
            |z| add_gain.run(z),
            &[(ADD_GAIN, 38)],
            &[0, 0, 5, 5, 0, 10, 10, 0, 5, 5, 0, 5, 5, 0, 13],
        ),
        Routine::new(|z| worth.run(z), &[(WORTH, 25)], &[0, 0, 25]),
        Routine::new(|z| reaches_beta::<IN_PLACE>.run(z), &[(REACHES_BETA, 8)], &[0, 0, 8]),
        Routine::new(|z| spend.run(z), &[(SPEND, 7)], &[0, 0, 7]),
        Routine::new(|z| is_spent::<IN_PLACE>.run(z), &[(IS_SPENT, 6)], &[0, 0, 6]),
        Routine::new(
            |z| draw.run(z),
            &[(DRAW, 31)],
            &[0, 0, 9, 9, 0, 2, 2, 0, 3, 3, 0, 3, 3, 8, 14],
        ),
        Routine::new(|z| choose_tile::<IN_PLACE>.run(z), &[(CHOOSE_TILE, 17)], &[0, 0, 17]),
        Routine::new(|z| draw_tile::<IN_PLACE>.run(z), &[(DRAW_TILE, 29)], &[0, 0, 29]),
    ];

    pub const LAYERS: &[Layer] = &[Layer::new(ROUTINES)];
}

const REGIONS: &[(u16, Region)] = &[
    (1, draughts),
    (100, your_turn),
    (200, read_a_move),
    (400, play_its_hops),
    (600, my_turn),
    (800, name_the_hop),
    (900, show_the_position),
    (1000, say_why_not),
    (1130, from_line_1130),
    (1150, from_line_1150),
    (1200, a_hint),
    (1400, the_game_is_over),
    (1500, from_line_1500),
    (1550, from_line_1550),
    (1600, from_line_1600),
    (1700, from_line_1700),
    (2000, lay_out_the_screen),
    (2200, a_new_game),
];
pub static TRANSLATION: Translation = Translation::with_z80(REGIONS, z80::LAYERS);

fn main() -> std::process::ExitCode {
    use recomp81_player::settings::{Span, Speed};
    let game = recomp81_player::Game::new("Draughts", include_bytes!("game.p"))
        .about(
            "Play English draughts against Z80 code that searches several moves ahead.",
        )
        .keys(
            &[
                ("newline", "enter a move, such as A6B5, or A6C4E2 for two jumps"),
                ("H", "ask for a hint"),
                ("R", "resign"),
            ],
        )
        .pace(&[(Span::All, Speed::Quick), (Span::Lines(650, 660), Speed::Times(0.2))])
        .labels(labels::ALL)
        .translation(&TRANSLATION);
    recomp81_player::main(game)
}

/// The names that `--trace`, `--watch` and `--poke` know.
mod labels {
    use super::z80;
    use recomp81_player::Label;
    pub const ALL: &[Label] = &[
        Label::constant("EMPTY", z80::EMPTY),
        Label::constant("DARK", z80::DARK),
        Label::constant("LIGHT", z80::LIGHT),
        Label::constant("BOTH", z80::BOTH),
        Label::constant("KING", z80::KING),
        Label::constant("EDGE", z80::EDGE),
        Label::constant("FIRST", z80::FIRST),
        Label::constant("ROW_2", z80::ROW_2),
        Label::constant("ROW_8", z80::ROW_8),
        Label::constant("BEYOND", z80::BEYOND),
        Label::constant("PAGE", z80::PAGE),
        Label::constant("STKEND", z80::STKEND),
        Label::constant("POSITION_SIZE", z80::POSITION_SIZE),
        Label::constant("DEEPEST", z80::DEEPEST),
        Label::constant("WON", z80::WON),
        Label::constant("INFINITY", z80::INFINITY),
        Label::constant("LISTING_COST", z80::LISTING_COST),
        Label::constant("D_FILE", z80::D_FILE),
        Label::constant("ROW", z80::ROW),
        Label::constant("CORNER", z80::CORNER),
        Label::constant("UNUSED", z80::UNUSED),
        Label::constant("TRAIL", z80::TRAIL),
        Label::new("to", z80::TO).sized(1),
        Label::new("from", z80::FROM).sized(1),
        Label::new("hops", z80::HOPS).sized(2),
        Label::new("kept", z80::KEPT).sized(52),
        Label::new("opening", z80::OPENING).sized(70),
        Label::new("board", z80::BOARD).sized(46),
        Label::new("side", z80::SIDE).sized(1),
        Label::new("jumper", z80::JUMPER).sized(1),
        Label::new("quiet", z80::QUIET).sized(1),
        Label::new("darks", z80::DARKS).sized(1),
        Label::new("lights", z80::LIGHTS).sized(1),
        Label::new("vacated", z80::VACATED).sized(1),
        Label::new("new_game", z80::NEW_GAME),
        Label::new("keep", z80::KEEP),
        Label::new("take_back", z80::TAKE_BACK),
        Label::new("set_position", z80::SET_POSITION),
        Label::new("copy_position", z80::COPY_POSITION),
        Label::new("choices", z80::CHOICES),
        Label::new("attempt", z80::ATTEMPT),
        Label::new("find_hop", z80::FIND_HOP),
        Label::new("count_capture", z80::COUNT_CAPTURE),
        Label::new("progress", z80::PROGRESS),
        Label::new("played", z80::PLAYED),
        Label::new("play", z80::PLAY),
        Label::new("land", z80::LAND),
        Label::new("jump_on", z80::JUMP_ON),
        Label::new("pass_turn", z80::PASS_TURN),
        Label::new("undo", z80::UNDO),
        Label::new("midway", z80::MIDWAY),
        Label::new("list_hops", z80::LIST_HOPS),
        Label::new("next_stepper", z80::NEXT_STEPPER),
        Label::new("step_down", z80::STEP_DOWN),
        Label::new("list_jumps", z80::LIST_JUMPS),
        Label::new("any_jumper", z80::ANY_JUMPER),
        Label::new("next_jumper", z80::NEXT_JUMPER),
        Label::new("end_list", z80::END_LIST),
        Label::new("jumps_from", z80::JUMPS_FROM),
        Label::new("jump_down", z80::JUMP_DOWN),
        Label::new("list_jump", z80::LIST_JUMP),
        Label::new("list_step", z80::LIST_STEP),
        Label::new("list_if_empty", z80::LIST_IF_EMPTY),
        Label::new("listed", z80::LISTED),
        Label::new("effort", z80::EFFORT).sized(1),
        Label::new("whim", z80::WHIM).sized(1),
        Label::new("budget", z80::BUDGET).sized(2),
        Label::new("depth", z80::DEPTH).sized(1),
        Label::new("score", z80::SCORE).sized(2),
        Label::new("alpha", z80::ALPHA).sized(2),
        Label::new("beta", z80::BETA).sized(2),
        Label::new("result", z80::RESULT).sized(2),
        Label::new("man_worth", z80::MAN_WORTH).sized(35),
        Label::new("king_worth", z80::KING_WORTH).sized(35),
        Label::new("think", z80::THINK),
        Label::new("deepen", z80::DEEPEN),
        Label::new("decided", z80::DECIDED),
        Label::new("rank", z80::RANK),
        Label::new("next_candidate", z80::NEXT_CANDIDATE),
        Label::new("cut_short", z80::CUT_SHORT),
        Label::new("promote", z80::PROMOTE),
        Label::new("swap_byte", z80::SWAP_BYTE),
        Label::new("search", z80::SEARCH),
        Label::new("stand", z80::STAND),
        Label::new("look_ahead", z80::LOOK_AHEAD),
        Label::new("raise_alpha", z80::RAISE_ALPHA),
        Label::new("try_list", z80::TRY_LIST),
        Label::new("next_hop", z80::NEXT_HOP),
        Label::new("drop_list", z80::DROP_LIST),
        Label::new("try_hop", z80::TRY_HOP),
        Label::new("follow", z80::FOLLOW),
        Label::new("reply", z80::REPLY),
        Label::new("turn_tables", z80::TURN_TABLES),
        Label::new("negate", z80::NEGATE),
        Label::new("add_gain", z80::ADD_GAIN),
        Label::new("worth", z80::WORTH),
        Label::new("look_up", z80::LOOK_UP),
        Label::new("reaches_beta", z80::REACHES_BETA),
        Label::new("spend", z80::SPEND),
        Label::new("is_spent", z80::IS_SPENT),
        Label::new("tiles", z80::TILES).sized(28),
        Label::new("draw", z80::DRAW),
        Label::new("draw_row", z80::DRAW_ROW),
        Label::new("draw_square", z80::DRAW_SQUARE),
        Label::new("choose_tile", z80::CHOOSE_TILE),
        Label::new("draw_tile", z80::DRAW_TILE),
    ];
}
