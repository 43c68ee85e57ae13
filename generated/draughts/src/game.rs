// Translated by recomp81. To change it, edit the ZX81 program.

// `zx.line(n)` starts line n if that is the next to run, and otherwise is false. So a function
// can be entered at any of its lines, and a jump passes over the lines in between.
use recomp81_zx81::prelude::*;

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

pub static TRANSLATION: Translation = Translation::with_z80(REGIONS, z80::LAYERS);
const REGIONS: &[(u16, Region)] = &[
    (1, from_line_1),
    (100, from_line_100),
    (800, subroutine_800),
    (900, subroutine_900),
    (1000, from_line_1000),
    (1200, from_line_1200),
    (1400, from_line_1400),
    (1500, from_line_1500),
    (1550, from_line_1550),
];

fn from_line_1(zx: &mut Basic) -> Flow {
    // 1 REM (data)
    zx.line(1)?;
    // 2 REM (data)
    zx.line(2)?;
    // 3 REM (data)
    zx.line(3)?;
    // 10 REM DRAUGHTS
    zx.line(10)?;
    // 20 GOTO 2000
    if zx.line(20)? {
        return zx.goto(2000);
    }
    Ok(())
}

fn from_line_100(zx: &mut Basic) -> Flow {
    'line_100: loop {
        // 100 REM YOUR TURN
        zx.line(100)?;
        // 110 GOSUB 900
        if zx.line(110)? {
            zx.gosub(900)?;
        }
        // 120 IF NOT USR 16717 THEN GOTO 1500
        if zx.line(120)? && zx.test(not(usr(16717)))? {
            return zx.goto(1500);
        }
        // 130 IF PEEK 16688>=80 THEN GOTO 1600
        if zx.line(130)? && zx.test(peek(16688).ge(80))? {
            return zx.goto(1600);
        }
        // 140 LET E$="YOUR MOVE."
        if zx.line(140)? {
            zx.set(E_STR, "YOUR MOVE.")?;
        }
        // 150 GOSUB 800
        if zx.line(150)? {
            zx.gosub(800)?;
        }
        // 160 IF ABS (PEEK 16515-PEEK 16514)>5 THEN LET E$="YOUR MOVE. YOU MUST CAPTURE."
        if zx.line(160)? && zx.test(abs(peek(16515) - peek(16514)).gt(5))? {
            zx.set(E_STR, "YOUR MOVE. YOU MUST CAPTURE.")?;
        }
        // 170 IF PEEK 16687 THEN LET E$="JUMP ON, FROM "+H$( TO 2)+"."
        if zx.line(170)? && zx.test(peek(16687))? {
            zx.set(E_STR, text("JUMP ON, FROM ") + H_STR.at(span_to(2)) + ".")?;
        }
        // 180 LET Z=USR 16697
        if zx.line(180)? {
            zx.set(Z, usr(16697))?;
        }
        loop {
            // 200 REM READ A MOVE
            zx.line(200)?;
            // 210 PRINT AT 20,0;E$;B$(LEN E$+1 TO )
            if zx.line(210)? {
                zx.at(20, 0)?;
                zx.print(E_STR)?;
                zx.println(B_STR.at(span_from(len(E_STR) + 1)))?;
            }
            // 220 INPUT A$
            if zx.line(220)? {
                zx.input(A_STR)?;
            }
            // 230 IF A$="H" THEN GOTO 1200
            if zx.line(230)? && zx.test(A_STR.eq("H"))? {
                return zx.goto(1200);
            }
            // 240 IF A$="R" THEN GOTO 1550
            if zx.line(240)? && zx.test(A_STR.eq("R"))? {
                return zx.goto(1550);
            }
            // 250 LET E$="TYPE FROM AND TO, SUCH AS A6B5."
            if zx.line(250)? {
                zx.set(E_STR, "TYPE FROM AND TO, SUCH AS A6B5.")?;
            }
            // 260 IF LEN A$>30 THEN GOTO 200
            if zx.line(260)? && zx.test(len(A_STR).gt(30))? {
                zx.goto(200)?;
                continue;
            }
            break;
        }
        // 270 LET M$=""
        if zx.line(270)? {
            zx.set(M_STR, "")?;
        }
        // 280 FOR I=1 TO LEN A$
        if zx.line(280)? {
            zx.for_to(I, 1, len(A_STR))?;
        }
        loop {
            // 290 IF A$(I)<>" " AND A$(I)<>"-" THEN LET M$=M$+A$(I)
            if zx.line(290)? && zx.test(A_STR.at(I).ne(" ").and(A_STR.at(I).ne("-")))? {
                zx.set(M_STR, M_STR + A_STR.at(I))?;
            }
            // 300 NEXT I
            if zx.line(300)? && zx.next(I)? {
                continue;
            }
            break;
        }
        loop {
            // 400 REM PLAY ITS HOPS
            zx.line(400)?;
            // 410 IF LEN M$<4 THEN GOTO 1150
            if zx.line(410)? && zx.test(len(M_STR).lt(4))? {
                return zx.goto(1150);
            }
            // 420 LET C=CODE M$-CODE "A"
            if zx.line(420)? {
                zx.set(C, code(M_STR) - code("A"))?;
            }
            // 430 LET R=CODE M$(2)-CODE "0"
            if zx.line(430)? {
                zx.set(R, code(M_STR.at(2)) - code("0"))?;
            }
            // 440 LET X=CODE M$(3)-CODE "A"
            if zx.line(440)? {
                zx.set(X, code(M_STR.at(3)) - code("A"))?;
            }
            // 450 LET Y=CODE M$(4)-CODE "0"
            if zx.line(450)? {
                zx.set(Y, code(M_STR.at(4)) - code("0"))?;
            }
            // 460 IF C<0 OR C>7 OR X<0 OR X>7 OR R<1 OR R>8 OR Y<1 OR Y>8 THEN GOTO 1150
            #[rustfmt::skip]
            if zx.line(460)?
                && zx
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
                return zx.goto(1150);
            };
            // 470 LET F=(9*R+C)/2
            if zx.line(470)? {
                zx.set(F, (9 * R + C) / 2)?;
            }
            // 480 LET T=(9*Y+X)/2
            if zx.line(480)? {
                zx.set(T, (9 * Y + X) / 2)?;
            }
            // 490 IF F<>INT F OR T<>INT T THEN GOTO 1130
            if zx.line(490)? && zx.test(F.ne(int(F)).or(T.ne(int(T))))? {
                return zx.goto(1130);
            }
            // 500 POKE 16515,F
            if zx.line(500)? {
                zx.poke(16515, F)?;
            }
            // 510 POKE 16514,T
            if zx.line(510)? {
                zx.poke(16514, T)?;
            }
            // 520 IF NOT USR 16745 THEN GOTO 1000
            if zx.line(520)? && zx.test(not(usr(16745)))? {
                return zx.goto(1000);
            }
            // 530 LET M$=M$(3 TO )
            if zx.line(530)? {
                zx.set(M_STR, M_STR.at(span_from(3)))?;
            }
            // 540 IF LEN M$=2 THEN GOTO 580
            if zx.line(540)? && zx.test(len(M_STR).eq(2))? {
                zx.goto(580)?;
                break;
            }
            // 550 IF PEEK 16687 THEN GOTO 400
            if zx.line(550)? && zx.test(peek(16687))? {
                zx.goto(400)?;
                continue;
            }
            break;
        }
        // 560 LET E$="THAT MOVE HAS TO END AT "+M$( TO 2)+"."
        if zx.line(560)? {
            #[rustfmt::skip]
            zx.set(E_STR, text("THAT MOVE HAS TO END AT ") + M_STR.at(span_to(2)) + ".")?;
        }
        // 570 GOTO 1150
        if zx.line(570)? {
            return zx.goto(1150);
        }
        // 580 IF PEEK 16687 THEN GOTO 100
        if zx.line(580)? && zx.test(peek(16687))? {
            zx.goto(100)?;
            continue;
        }
        // 600 REM MY TURN
        zx.line(600)?;
        // 610 GOSUB 900
        if zx.line(610)? {
            zx.gosub(900)?;
        }
        // 620 IF NOT USR 16717 THEN GOTO 1400
        if zx.line(620)? && zx.test(not(usr(16717)))? {
            return zx.goto(1400);
        }
        // 630 IF PEEK 16688>=80 THEN GOTO 1600
        if zx.line(630)? && zx.test(peek(16688).ge(80))? {
            return zx.goto(1600);
        }
        // 640 PRINT AT 20,0;"THINKING...";B$(12 TO );AT 21,0;B$
        if zx.line(640)? {
            zx.at(20, 0)?;
            zx.print("THINKING...")?;
            zx.print(B_STR.at(span_from(12)))?;
            zx.at(21, 0)?;
            zx.println(B_STR)?;
        }
        // 650 LET M$=""
        if zx.line(650)? {
            zx.set(M_STR, "")?;
        }
        loop {
            // 660 POKE 17072,INT (RND*256)
            if zx.line(660)? {
                zx.poke(17072, int(RND * 256))?;
            }
            // 670 LET Z=USR 17154
            if zx.line(670)? {
                zx.set(Z, usr(17154))?;
            }
            // 680 GOSUB 800
            if zx.line(680)? {
                zx.gosub(800)?;
            }
            // 690 IF M$="" THEN LET M$=H$( TO 2)
            if zx.line(690)? && zx.test(M_STR.eq(""))? {
                zx.set(M_STR, H_STR.at(span_to(2)))?;
            }
            // 700 LET M$=M$+H$(3 TO )
            if zx.line(700)? {
                zx.set(M_STR, M_STR + H_STR.at(span_from(3)))?;
            }
            // 710 LET Z=USR 16745
            if zx.line(710)? {
                zx.set(Z, usr(16745))?;
            }
            // 720 LET Z=USR 17632
            if zx.line(720)? {
                zx.set(Z, usr(17632))?;
            }
            // 730 PRINT AT 21,0;"I PLAYED ";M$
            if zx.line(730)? {
                zx.at(21, 0)?;
                zx.print("I PLAYED ")?;
                zx.println(M_STR)?;
            }
            // 740 IF NOT PEEK 16687 THEN GOTO 100
            if zx.line(740)? && zx.test(not(peek(16687)))? {
                zx.goto(100)?;
                continue 'line_100;
            }
            // 750 PAUSE 25
            if zx.line(750)? {
                zx.pause(25)?;
            }
            // 760 GOTO 660
            if zx.line(760)? {
                zx.goto(660)?;
                continue;
            }
            break;
        }
        break;
    }
    Ok(())
}

fn subroutine_800(zx: &mut Basic) -> Flow {
    // 800 REM NAME THE HOP
    zx.line(800)?;
    // 810 LET R=INT ((2*PEEK 16515+1)/9-.05)
    if zx.line(810)? {
        zx.set(R, int((2 * peek(16515) + 1) / 9 - 0.04999999999))?;
    }
    // 820 LET Y=INT ((2*PEEK 16514+1)/9-.05)
    if zx.line(820)? {
        zx.set(Y, int((2 * peek(16514) + 1) / 9 - 0.04999999999))?;
    }
    // 830 LET H$=CHR$ (38+2*PEEK 16515-9*R)+CHR$ (28+R)+CHR$ (38+2*PEEK 16514-9*Y)+CHR$ (28+Y)
    if zx.line(830)? {
        #[rustfmt::skip]
        zx.set(
            H_STR,
            chr(38 + 2 * peek(16515) - 9 * R) + chr(28 + R)
                + chr(38 + 2 * peek(16514) - 9 * Y) + chr(28 + Y),
        )?;
    }
    // 840 RETURN
    if zx.line(840)? {
        return zx.ret();
    }
    Ok(())
}

fn subroutine_900(zx: &mut Basic) -> Flow {
    // 900 REM SHOW THE POSITION
    zx.line(900)?;
    // 910 LET Z=USR 17632
    if zx.line(910)? {
        zx.set(Z, usr(17632))?;
    }
    // 920 PRINT AT 4,24;N$(2*PEEK 16690+1 TO 2*PEEK 16690+2);AT 7,24;N$(2*PEEK 16689+1 TO 2*PEEK 16689+2)
    if zx.line(920)? {
        zx.at(4, 24)?;
        zx.print(N_STR.at(span(2 * peek(16690) + 1, 2 * peek(16690) + 2)))?;
        zx.at(7, 24)?;
        zx.println(N_STR.at(span(2 * peek(16689) + 1, 2 * peek(16689) + 2)))?;
    }
    // 930 RETURN
    if zx.line(930)? {
        return zx.ret();
    }
    Ok(())
}

fn from_line_1000(zx: &mut Basic) -> Flow {
    // 1000 REM SAY WHY NOT
    zx.line(1000)?;
    // 1010 LET Z=USR 16717
    if zx.line(1010)? {
        zx.set(Z, usr(16717))?;
    }
    // 1020 LET D=ABS (X-C)
    if zx.line(1020)? {
        zx.set(D, abs(X - C))?;
    }
    // 1030 LET U=R-Y
    if zx.line(1030)? {
        zx.set(U, R - Y)?;
    }
    // 1040 GOSUB 800
    if zx.line(1040)? {
        zx.gosub(800)?;
    }
    // 1050 LET E$="YOU MUST CAPTURE, AS BY "+H$+"."
    if zx.line(1050)? {
        zx.set(E_STR, text("YOU MUST CAPTURE, AS BY ") + H_STR + ".")?;
    }
    // 1060 IF D=2 AND PEEK (16640+INT ((F+T)/2))<>2 AND PEEK (16640+INT ((F+T)/2))<>2+4 THEN LET E$="YOU CAN JUMP ONLY OVER MY PIECES"
    #[rustfmt::skip]
    if zx.line(1060)?
        && zx
            .test(
                D
                    .eq(2)
                    .and(peek(16640 + int((F + T) / 2)).ne(2))
                    .and(peek(16640 + int((F + T) / 2)).ne(num(2) + 4)),
            )?
    {
        zx.set(E_STR, "YOU CAN JUMP ONLY OVER MY PIECES")?;
    };
    // 1070 IF U<0 AND PEEK (16640+F)=1 THEN LET E$="ONLY A KING CAN GO BACKWARDS."
    if zx.line(1070)? && zx.test(U.lt(0).and(peek(16640 + F).eq(1)))? {
        zx.set(E_STR, "ONLY A KING CAN GO BACKWARDS.")?;
    }
    // 1080 IF PEEK (16640+T) THEN LET E$=M$(3 TO 4)+" IS NOT EMPTY."
    if zx.line(1080)? && zx.test(peek(16640 + T))? {
        zx.set(E_STR, M_STR.at(span(3, 4)) + " IS NOT EMPTY.")?;
    }
    // 1090 IF D<>ABS U OR D<1 OR D>2 THEN LET E$="GO DIAGONALLY: STEP 1 OR JUMP 2."
    if zx.line(1090)? && zx.test(D.ne(abs(U)).or(D.lt(1)).or(D.gt(2)))? {
        zx.set(E_STR, "GO DIAGONALLY: STEP 1 OR JUMP 2.")?;
    }
    // 1100 IF PEEK 16687 AND PEEK 16687<>F THEN LET E$="YOU MUST JUMP ON, FROM "+H$( TO 2)+"."
    if zx.line(1100)? && zx.test(peek(16687).and(peek(16687).ne(F)))? {
        #[rustfmt::skip]
        zx.set(E_STR, text("YOU MUST JUMP ON, FROM ") + H_STR.at(span_to(2)) + ".")?;
    }
    // 1110 IF PEEK (16640+F)<>1 AND PEEK (16640+F)<>1+4 THEN LET E$="YOU HAVE NO PIECE ON "+M$( TO 2)+"."
    if zx.line(1110)? && zx.test(peek(16640 + F).ne(1).and(peek(16640 + F).ne(num(1) + 4)))? {
        #[rustfmt::skip]
        zx.set(E_STR, text("YOU HAVE NO PIECE ON ") + M_STR.at(span_to(2)) + ".")?;
    }
    // 1120 GOTO 1150
    if zx.line(1120)? {
        zx.goto(1150)?;
    }
    // 1130 LET E$="THE GREY SQUARES ARE NOT USED."
    if zx.line(1130)? {
        zx.set(E_STR, "THE GREY SQUARES ARE NOT USED.")?;
    }
    // 1150 LET Z=USR 16705
    if zx.line(1150)? {
        zx.set(Z, usr(16705))?;
    }
    // 1160 GOTO 200
    if zx.line(1160)? {
        return zx.goto(200);
    }
    Ok(())
}

fn from_line_1200(zx: &mut Basic) -> Flow {
    // 1200 REM A HINT
    zx.line(1200)?;
    // 1210 PRINT AT 20,0;"THINKING...";B$(12 TO )
    if zx.line(1210)? {
        zx.at(20, 0)?;
        zx.print("THINKING...")?;
        zx.println(B_STR.at(span_from(12)))?;
    }
    // 1220 LET Z=USR 17154
    if zx.line(1220)? {
        zx.set(Z, usr(17154))?;
    }
    // 1230 GOSUB 800
    if zx.line(1230)? {
        zx.gosub(800)?;
    }
    // 1240 LET E$="TRY "+H$+"."
    if zx.line(1240)? {
        zx.set(E_STR, text("TRY ") + H_STR + ".")?;
    }
    // 1250 GOTO 200
    if zx.line(1250)? {
        return zx.goto(200);
    }
    Ok(())
}

fn from_line_1400(zx: &mut Basic) -> Flow {
    // 1400 REM THE GAME IS OVER
    zx.line(1400)?;
    // 1410 LET E$="*** YOU WIN: I CANNOT MOVE ***"
    if zx.line(1410)? {
        zx.set(E_STR, "*** YOU WIN: I CANNOT MOVE ***")?;
    }
    // 1420 GOTO 1700
    if zx.line(1420)? {
        return zx.goto(1700);
    }
    Ok(())
}

fn from_line_1500(zx: &mut Basic) -> Flow {
    // 1500 LET E$="I WIN: YOU CANNOT MOVE."
    if zx.line(1500)? {
        zx.set(E_STR, "I WIN: YOU CANNOT MOVE.")?;
    }
    // 1510 GOTO 1700
    if zx.line(1510)? {
        return zx.goto(1700);
    }
    Ok(())
}

fn from_line_1550(zx: &mut Basic) -> Flow {
    // 1550 LET E$="YOU RESIGN, SO I WIN."
    if zx.line(1550)? {
        zx.set(E_STR, "YOU RESIGN, SO I WIN.")?;
    }
    // 1560 GOTO 1700
    if zx.line(1560)? {
        zx.goto(1700)?;
    }
    // 1600 LET E$="A DRAW: 40 MOVES, NO PROGRESS."
    if zx.line(1600)? {
        zx.set(E_STR, "A DRAW: 40 MOVES, NO PROGRESS.")?;
    }
    // 1700 PRINT AT 20,0;E$;B$(LEN E$+1 TO );AT 21,0;"ANOTHER GAME? Y OR N.";B$(22 TO )
    if zx.line(1700)? {
        zx.at(20, 0)?;
        zx.print(E_STR)?;
        zx.print(B_STR.at(span_from(len(E_STR) + 1)))?;
        zx.at(21, 0)?;
        zx.print("ANOTHER GAME? Y OR N.")?;
        zx.println(B_STR.at(span_from(22)))?;
    }
    loop {
        // 1710 INPUT A$
        if zx.line(1710)? {
            zx.input(A_STR)?;
        }
        // 1720 IF A$="Y" OR A$="YES" THEN GOTO 2200
        if zx.line(1720)? && zx.test(A_STR.eq("Y").or(A_STR.eq("YES")))? {
            zx.goto(2200)?;
            break;
        }
        // 1730 IF A$<>"N" AND A$<>"NO" THEN GOTO 1710
        if zx.line(1730)? && zx.test(A_STR.ne("N").and(A_STR.ne("NO")))? {
            zx.goto(1710)?;
            continue;
        }
        break;
    }
    // 1740 PRINT AT 21,0;"THANK YOU FOR PLAYING."
    if zx.line(1740)? {
        zx.at(21, 0)?;
        zx.println("THANK YOU FOR PLAYING.")?;
    }
    // 1750 STOP
    if zx.line(1750)? {
        return zx.stop();
    }
    // 2000 REM LAY OUT THE SCREEN
    zx.line(2000)?;
    // 2010 LET B$="                                "
    if zx.line(2010)? {
        zx.set(B_STR, "                                ")?;
    }
    // 2020 LET N$="0 1 2 3 4 5 6 7 8 9 101112"
    if zx.line(2020)? {
        zx.set(N_STR, "0 1 2 3 4 5 6 7 8 9 101112")?;
    }
    // 2030 CLS
    if zx.line(2030)? {
        zx.cls()?;
    }
    // 2040 PRINT "\::\::\::\::\::\::%*\::%D\::%R\::%A\::%U\::%G\::%H\::%T\::%S\::%*\::\::\::\::\::\::\::"
    if zx.line(2040)? {
        #[rustfmt::skip]
        zx.println(
            r"\::\::\::\::\::\::%*\::%D\::%R\::%A\::%U\::%G\::%H\::%T\::%S\::%*\::\::\::\::\::\::\::",
        )?;
    }
    // 2050 PRINT AT 2,1;"\::%A\::%B\::%C\::%D\::%E\::%F\::%G\::%H\::\::";AT 19,1;"\''\''\''\''\''\''\''\''\''\''\''\''\''\''\''\''\''\''"
    if zx.line(2050)? {
        zx.at(2, 1)?;
        zx.print(r"\::%A\::%B\::%C\::%D\::%E\::%F\::%G\::%H\::\::")?;
        zx.at(19, 1)?;
        zx.println(r"\''\''\''\''\''\''\''\''\''\''\''\''\''\''\''\''\''\''")?;
    }
    // 2060 FOR R=1 TO 8
    if zx.line(2060)? {
        zx.for_to(R, 1, 8)?;
    }
    loop {
        // 2070 PRINT AT 2*R+1,1;CHR$ (156+R);TAB 18;"\::";AT 2*R+2,1;"\::";TAB 18;"\::"
        if zx.line(2070)? {
            zx.at(2 * R + 1, 1)?;
            zx.print(chr(156 + R))?;
            zx.tab(18)?;
            zx.print(r"\::")?;
            zx.at(2 * R + 2, 1)?;
            zx.print(r"\::")?;
            zx.tab(18)?;
            zx.println(r"\::")?;
        }
        // 2080 NEXT R
        if zx.line(2080)? && zx.next(R)? {
            continue;
        }
        break;
    }
    // 2090 PRINT AT 3,21;"\ .\.  ZX81";AT 4,21;"\ '\' ";AT 6,21;"\.:\:. YOU";AT 7,21;"\':\:'"
    if zx.line(2090)? {
        zx.at(3, 21)?;
        zx.print(r"\ .\.  ZX81")?;
        zx.at(4, 21)?;
        zx.print(r"\ '\' ")?;
        zx.at(6, 21)?;
        zx.print(r"\.:\:. YOU")?;
        zx.at(7, 21)?;
        zx.println(r"\':\:'")?;
    }
    // 2100 PRINT AT 9,20;"TYPE A MOVE:";AT 10,21;"A6B5";AT 11,20;"OR JUMPS:";AT 12,21;"A6C4E2"
    if zx.line(2100)? {
        zx.at(9, 20)?;
        zx.print("TYPE A MOVE:")?;
        zx.at(10, 21)?;
        zx.print("A6B5")?;
        zx.at(11, 20)?;
        zx.print("OR JUMPS:")?;
        zx.at(12, 21)?;
        zx.println("A6C4E2")?;
    }
    // 2110 PRINT AT 14,20;"CAPTURES ARE";AT 15,20;"COMPULSORY.";AT 17,20;"%H HINT";AT 18,20;"%R RESIGN"
    if zx.line(2110)? {
        zx.at(14, 20)?;
        zx.print("CAPTURES ARE")?;
        zx.at(15, 20)?;
        zx.print("COMPULSORY.")?;
        zx.at(17, 20)?;
        zx.print("%H HINT")?;
        zx.at(18, 20)?;
        zx.println("%R RESIGN")?;
    }
    // 2200 REM A NEW GAME
    zx.line(2200)?;
    // 2210 LET Z=USR 16692
    if zx.line(2210)? {
        zx.set(Z, usr(16692))?;
    }
    // 2220 GOSUB 900
    if zx.line(2220)? {
        zx.gosub(900)?;
    }
    // 2230 PRINT AT 20,0;"HOW WELL SHALL I PLAY? TYPE     ";AT 21,0;"1 GENTLY, 2 WELL OR 3 MY BEST.  "
    if zx.line(2230)? {
        zx.at(20, 0)?;
        zx.print("HOW WELL SHALL I PLAY? TYPE     ")?;
        zx.at(21, 0)?;
        zx.println("1 GENTLY, 2 WELL OR 3 MY BEST.  ")?;
    }
    loop {
        // 2240 INPUT A$
        if zx.line(2240)? {
            zx.input(A_STR)?;
        }
        // 2250 IF A$<>"1" AND A$<>"2" AND A$<>"3" THEN GOTO 2240
        if zx.line(2250)? && zx.test(A_STR.ne("1").and(A_STR.ne("2")).and(A_STR.ne("3")))? {
            zx.goto(2240)?;
            continue;
        }
        break;
    }
    // 2260 RAND
    if zx.line(2260)? {
        zx.rand(0)?;
    }
    // 2270 POKE 17071,(1 AND A$="1")+(6 AND A$="2")+(11 AND A$="3")
    if zx.line(2270)? {
        #[rustfmt::skip]
        zx.poke(
            17071,
            num(1).and(A_STR.eq("1")) + num(6).and(A_STR.eq("2"))
                + num(11).and(A_STR.eq("3")),
        )?;
    }
    // 2280 PRINT AT 21,0;B$
    if zx.line(2280)? {
        zx.at(21, 0)?;
        zx.println(B_STR)?;
    }
    // 2290 GOTO 100
    if zx.line(2290)? {
        return zx.goto(100);
    }
    Ok(())
}

mod z80 {
    // `z.at(a)` is true if the block at a is the next to run and still matches memory. So a function
    // can be entered at any of its blocks, and a jump forwards passes over those in between. An
    // instruction's last argument is those of its flags that anything can read.
    use recomp81_zx81::prelude::z80::*;

    pub const LAYERS: &[Layer] = &[(BLOCKS, &[], &[])];

    // Each block's bytes, its function, and the blocks that it relies on.
    const BLOCKS: &[Block] = &[
        (0x4134..0x4139, new_game, &[]),
        (0x4139..0x4141, keep, &[]),
        (0x4141..0x4144, take_back, &[]),
        (0x4144..0x4147, take_back, &[]),
        (0x4147..0x414A, take_back, &[]),
        (0x414A..0x414D, take_back, &[]),
        (0x414D..0x4156, choices, &[]),
        (0x4156..0x4169, choices, &[]),
        (0x4169..0x4170, attempt, &[]),
        (0x4170..0x4176, attempt, &[0x4176]),
        (0x4176..0x417F, attempt, &[0x417F]),
        (0x417F..0x4182, attempt, &[]),
        (0x4182..0x4189, attempt, &[]),
        (0x4189..0x4192, attempt, &[0x4192, 0x4199]),
        (0x4192..0x4197, attempt, &[]),
        (0x4197..0x4199, attempt, &[]),
        (0x4199..0x419D, attempt, &[]),
        (0x419D..0x41A1, attempt, &[]),
        (0x41A1..0x41A5, attempt, &[]),
        (0x41A5..0x41B4, play, &[]),
        (0x41B4..0x41B7, play, &[]),
        (0x41B7..0x41BA, play, &[]),
        (0x41BA..0x41C3, play, &[0x41C3, 0x41CA]),
        (0x41C3..0x41CA, play, &[0x41CA, 0x41DA]),
        (0x41CA..0x41CE, play, &[]),
        (0x41CE..0x41D7, play, &[]),
        (0x41D7..0x41DA, play, &[]),
        (0x41DA..0x41E7, play, &[]),
        (0x41E7..0x41F4, undo, &[]),
        (0x41F4..0x41F6, undo, &[]),
        (0x41F6..0x41FB, midway, &[]),
        (0x41FB..0x41FE, list_hops, &[]),
        (0x41FE..0x4202, list_hops, &[]),
        (0x4202..0x4207, list_hops, &[0x4207]),
        (0x4207..0x420C, list_hops, &[0x420C, 0x4253]),
        (0x420C..0x4211, list_hops, &[]),
        (0x4211..0x4216, list_hops, &[]),
        (0x4216..0x421B, list_hops, &[]),
        (0x421B..0x4220, list_hops, &[]),
        (0x4220..0x4225, list_hops, &[]),
        (0x4225..0x422A, list_hops, &[]),
        (0x422A..0x422C, list_hops, &[]),
        (0x422C..0x4240, list_jumps, &[]),
        (0x4240..0x4244, list_jumps, &[]),
        (0x4244..0x4246, list_jumps, &[]),
        (0x4246..0x4249, list_jumps, &[]),
        (0x4249..0x424E, list_jumps, &[0x424E]),
        (0x424E..0x4253, list_jumps, &[]),
        (0x4253..0x425A, list_jumps, &[]),
        (0x425A..0x425F, jumps_from, &[]),
        (0x425F..0x426B, jumps_from, &[]),
        (0x426B..0x4273, jumps_from, &[]),
        (0x4273..0x4278, jumps_from, &[]),
        (0x4278..0x4284, jumps_from, &[]),
        (0x4284..0x428C, jumps_from, &[]),
        (0x428C..0x428E, jumps_from, &[]),
        (0x428E..0x4297, list_jump, &[0x429A]),
        (0x4297..0x429A, list_step, &[]),
        (0x429A..0x42A0, list_step, &[]),
        (0x42A0..0x42A6, list_step, &[]),
        (0x42A6..0x42A9, list_step, &[]),
        (0x4302..0x4305, think, &[]),
        (0x4305..0x431A, think, &[]),
        (0x431A..0x4324, think, &[]),
        (0x4324..0x4329, think, &[]),
        (0x4329..0x432B, think, &[]),
        (0x432B..0x4330, think, &[]),
        (0x4330..0x4338, think, &[]),
        (0x4338..0x4346, rank, &[]),
        (0x4346..0x435C, rank, &[]),
        (0x435C..0x435F, rank, &[]),
        (0x435F..0x4361, rank, &[]),
        (0x4361..0x4364, rank, &[]),
        (0x4364..0x4368, rank, &[]),
        (0x4368..0x436B, rank, &[]),
        (0x436B..0x436D, rank, &[]),
        (0x436D..0x4375, promote, &[]),
        (0x4375..0x437E, promote, &[]),
        (0x437E..0x4380, promote, &[]),
        (0x4380..0x4386, search, &[]),
        (0x4386..0x438D, search, &[]),
        (0x438D..0x4393, search, &[]),
        (0x4393..0x4396, search, &[]),
        (0x4396..0x439C, search, &[]),
        (0x439C..0x439F, search, &[]),
        (0x439F..0x43A1, search, &[]),
        (0x43A1..0x43A6, search, &[]),
        (0x43A6..0x43AC, search, &[]),
        (0x43AC..0x43AF, search, &[]),
        (0x43AF..0x43B1, search, &[]),
        (0x43B1..0x43BE, search, &[]),
        (0x43CC..0x43D2, search, &[]),
        (0x43D2..0x43D6, search, &[]),
        (0x43D6..0x43DE, search, &[]),
        (0x43DE..0x43E1, search, &[]),
        (0x43E1..0x43E4, search, &[]),
        (0x43E4..0x43E8, search, &[]),
        (0x43E8..0x43ED, search, &[]),
        (0x43BE..0x43CC, raise_alpha, &[]),
        (0x43ED..0x4404, try_hop, &[]),
        (0x4404..0x4409, try_hop, &[]),
        (0x4409..0x440C, try_hop, &[]),
        (0x440C..0x4414, try_hop, &[]),
        (0x4414..0x442C, try_hop, &[]),
        (0x442C..0x4432, follow, &[]),
        (0x4432..0x4435, follow, &[]),
        (0x4435..0x4439, follow, &[]),
        (0x4439..0x443C, follow, &[]),
        (0x443C..0x4440, follow, &[]),
        (0x4440..0x4446, follow, &[]),
        (0x4446..0x444F, follow, &[]),
        (0x444F..0x4456, follow, &[]),
        (0x4456..0x4460, follow, &[]),
        (0x4460..0x4463, follow, &[]),
        (0x4463..0x446A, negate, &[]),
        (0x446A..0x446F, add_gain, &[]),
        (0x446F..0x4479, add_gain, &[]),
        (0x4479..0x447E, add_gain, &[]),
        (0x447E..0x4483, add_gain, &[]),
        (0x4483..0x4490, add_gain, &[]),
        (0x4490..0x4498, worth, &[0x4498, 0x44A3]),
        (0x4498..0x449F, worth, &[0x449F, 0x44A3]),
        (0x449F..0x44A3, worth, &[0x44A3]),
        (0x44A3..0x44A9, worth, &[]),
        (0x44A9..0x44B1, reaches_beta, &[]),
        (0x44B1..0x44B8, spend, &[]),
        (0x44B8..0x44BE, is_spent, &[]),
        (0x44E0..0x44E9, draw, &[]),
        (0x44E9..0x44EB, draw, &[]),
        (0x44EB..0x44EE, draw, &[]),
        (0x44EE..0x44F1, draw, &[]),
        (0x44F1..0x44F4, draw, &[]),
        (0x44F4..0x44FE, draw, &[]),
        (0x44FE..0x44FF, draw, &[]),
        (0x44FF..0x4510, choose_tile, &[]),
        (0x4510..0x452D, draw_tile, &[]),
    ];

    fn new_game(machine: &mut Machine) -> Flow {
        Cpu::in_machine(machine, |z| {
            // new_game:
            if z.at(0x4134) {
                // 4134  ld hl,opening
                z.ld(HL, 0x40BA);
                // 4137  jr set_position
                return z.jr(0x4144);
            }
            Ok(())
        })
    }

    fn keep(machine: &mut Machine) -> Flow {
        Cpu::in_machine(machine, |z| {
            // keep:
            if z.at(0x4139) {
                // 4139  ld hl,board
                z.ld(HL, 0x4100);
                // 413C  ld de,kept
                z.ld(DE, 0x4086);
                // 413F  jr copy_position
                return z.jr(0x4147);
            }
            Ok(())
        })
    }

    fn take_back(machine: &mut Machine) -> Flow {
        Cpu::in_machine(machine, |z| {
            // take_back:
            if z.at(0x4141) {
                // 4141  ld hl,kept
                z.ld(HL, 0x4086);
            }
            // set_position:
            if z.at(0x4144) {
                // 4144  ld de,board
                z.ld(DE, 0x4100);
            }
            // copy_position:
            if z.at(0x4147) {
                // 4147  ld bc,$0034
                z.ld(BC, 0x0034);
            }
            if z.at(0x414A) {
                // 414A  ldir
                while z.ldir(ALL_FLAGS)? {}
                // 414C  ret
                return z.ret();
            }
            Ok(())
        })
    }

    fn choices(machine: &mut Machine) -> Flow {
        Cpu::in_machine(machine, |z| {
            // choices:
            if z.at(0x414D) {
                // 414D  ld hl,($401C)
                z.load_pair(HL, 0x401C);
                // 4150  ld (hops),hl
                z.store_pair(0x4084, HL)?;
                // 4153  call list_hops
                z.call(0x41FB, list_hops)?;
            }
            if z.at(0x4156) {
                // 4156  ld bc,$0000
                z.ld(BC, 0x0000);
                // 4159  ret z
                if z.ret_if(Zero)? {
                    return Ok(());
                }
                // 415A  ld c,(hl)
                z.ld(C, at(HL));
                // 415B  inc hl
                z.inc_pair(HL);
                // 415C  ld b,(hl)
                z.ld(B, at(HL));
                // 415D  dec hl
                z.dec_pair(HL);
                // 415E  ld (to),bc
                z.store_pair(0x4082, BC)?;
                // 4162  ld a,e
                z.ld(A, E);
                // 4163  sub l
                z.sub(L, SF | ZF | PF);
                // 4164  rrca
                z.rrca(ALL_FLAGS);
                // 4165  ld c,a
                z.ld(C, A);
                // 4166  ld b,$00
                z.ld(B, 0x00);
                // 4168  ret
                return z.ret();
            }
            Ok(())
        })
    }

    fn attempt(machine: &mut Machine) -> Flow {
        Cpu::in_words::<{ WORD_DE | WORD_HL }>(machine, |z| {
            // attempt:
            if z.at(0x4169) {
                // 4169  ld hl,(to)
                z.load_pair(HL, 0x4082);
                // 416C  push hl
                z.push(HL)?;
                // 416D  call choices
                z.call(0x414D, choices)?;
            }
            if z.at(0x4170) {
                // 4170  pop de
                z.pop(DE);
                // 4171  ld (to),de
                z.store_pair(0x4082, DE)?;
                // 4175  inc c
                z.inc(C, NO_FLAGS);
            }
            loop {
                // find_hop:
                if z.at(0x4176) {
                    // 4176  dec c
                    z.dec(C, ALL_FLAGS);
                    // 4177  ret z
                    if z.ret_if(Zero)? {
                        return Ok(());
                    }
                    // 4178  ld a,(hl)
                    z.ld(A, at(HL));
                    // 4179  inc hl
                    z.inc_pair(HL);
                    // 417A  cp e
                    z.cp(E, ZF | CF);
                    // 417B  ld a,(hl)
                    z.ld(A, at(HL));
                    // 417C  inc hl
                    z.inc_pair(HL);
                    // 417D  jr nz,find_hop
                    if z.jr_if(NotZero, 0x4176)? {
                        continue;
                    }
                }
                if z.at(0x417F) {
                    // 417F  cp d
                    z.cp(D, ALL_FLAGS);
                    // 4180  jr nz,find_hop
                    if z.jr_if(NotZero, 0x4176)? {
                        continue;
                    }
                }
                break;
            }
            if z.at(0x4182) {
                // 4182  ld a,d
                z.ld(A, D);
                // 4183  ld (vacated),a
                z.ld(at(0x4133), A)?;
                // 4186  call play
                z.call(0x41A5, play)?;
            }
            if z.at(0x4189) {
                // 4189  ld hl,quiet
                z.ld(HL, 0x4130);
                // 418C  inc (hl)
                z.inc(at(HL), ALL_FLAGS)?;
                // 418D  ld a,c
                z.ld(A, C);
                // 418E  and $03
                z.and(0x03, ZF);
                // 4190  jr nz,count_capture
                z.jr_if(NotZero, 0x4199)?;
            }
            if z.at(0x4192) {
                // 4192  ld a,b
                z.ld(A, B);
                // 4193  and $04
                z.and(0x04, ALL_FLAGS);
                // 4195  jr nz,played
                z.jr_if(NotZero, 0x41A1)?;
            }
            if z.at(0x4197) {
                // 4197  jr progress
                z.jr(0x419D)?;
            }
            // count_capture:
            if z.at(0x4199) {
                // 4199  add a,$30
                z.add(0x30, CF);
                // 419B  ld l,a
                z.ld(L, A);
                // 419C  dec (hl)
                z.dec(at(HL), ALL_FLAGS)?;
            }
            // progress:
            if z.at(0x419D) {
                // 419D  xor a
                z.xor(A, ALL_FLAGS);
                // 419E  ld (quiet),a
                z.ld(at(0x4130), A)?;
            }
            // played:
            if z.at(0x41A1) {
                // 41A1  ld bc,$0001
                z.ld(BC, 0x0001);
                // 41A4  ret
                return z.ret();
            }
            Ok(())
        })
    }

    fn play(machine: &mut Machine) -> Flow {
        Cpu::in_machine(machine, |z| {
            // play:
            if z.at(0x41A5) {
                // 41A5  ld h,$41
                z.ld(H, 0x41);
                // 41A7  ld l,d
                z.ld(L, D);
                // 41A8  ld b,(hl)
                z.ld(B, at(HL));
                // 41A9  ld c,$00
                z.ld(C, 0x00);
                // 41AB  ld (hl),c
                z.ld(at(HL), C)?;
                // 41AC  ld a,d
                z.ld(A, D);
                // 41AD  sub e
                z.sub(E, NO_FLAGS);
                // 41AE  add a,$05
                z.add(0x05, NO_FLAGS);
                // 41B0  cp $0B
                z.cp(0x0B, ALL_FLAGS);
                // 41B2  jr c,land
                z.jr_if(Carry, 0x41BA)?;
            }
            if z.at(0x41B4) {
                // 41B4  call midway
                z.call(0x41F6, midway)?;
            }
            if z.at(0x41B7) {
                // 41B7  ld c,(hl)
                z.ld(C, at(HL));
                // 41B8  ld (hl),$00
                z.ld(at(HL), 0x00)?;
            }
            // land:
            if z.at(0x41BA) {
                // 41BA  ld l,e
                z.ld(L, E);
                // 41BB  ld (hl),b
                z.ld(at(HL), B)?;
                // 41BC  ld a,e
                z.ld(A, E);
                // 41BD  sub $09
                z.sub(0x09, NO_FLAGS);
                // 41BF  cp $1B
                z.cp(0x1B, CF);
                // 41C1  jr c,jump_on
                z.jr_if(Carry, 0x41CA)?;
            }
            if z.at(0x41C3) {
                // 41C3  ld a,b
                z.ld(A, B);
                // 41C4  or $04
                z.or(0x04, ALL_FLAGS);
                // 41C6  ld (hl),a
                z.ld(at(HL), A)?;
                // 41C7  cp b
                z.cp(B, ZF);
                // 41C8  jr nz,pass_turn
                z.jr_if(NotZero, 0x41DA)?;
            }
            // jump_on:
            if z.at(0x41CA) {
                // 41CA  ld a,c
                z.ld(A, C);
                // 41CB  or a
                z.or(A, ALL_FLAGS);
                // 41CC  jr z,pass_turn
                z.jr_if(Zero, 0x41DA)?;
            }
            if z.at(0x41CE) {
                // 41CE  ld a,e
                z.ld(A, E);
                // 41CF  ld (jumper),a
                z.ld(at(0x412F), A)?;
                // 41D2  push bc
                z.push(BC)?;
                // 41D3  push de
                z.push(DE)?;
                // 41D4  call list_jumps
                z.call(0x422C, list_jumps)?;
            }
            if z.at(0x41D7) {
                // 41D7  pop de
                z.pop(DE);
                // 41D8  pop bc
                z.pop(BC);
                // 41D9  ret nz
                if z.ret_if(NotZero)? {
                    return Ok(());
                }
            }
            // pass_turn:
            if z.at(0x41DA) {
                // 41DA  xor a
                z.xor(A, ALL_FLAGS);
                // 41DB  ld (jumper),a
                z.ld(at(0x412F), A)?;
                // 41DE  ld a,(side)
                z.ld(A, at(0x412E));
                // 41E1  xor $03
                z.xor(0x03, ALL_FLAGS);
                // 41E3  ld (side),a
                z.ld(at(0x412E), A)?;
                // 41E6  ret
                return z.ret();
            }
            Ok(())
        })
    }

    fn undo(machine: &mut Machine) -> Flow {
        Cpu::in_machine(machine, |z| {
            // undo:
            if z.at(0x41E7) {
                // 41E7  ld h,$41
                z.ld(H, 0x41);
                // 41E9  ld l,e
                z.ld(L, E);
                // 41EA  ld (hl),$00
                z.ld(at(HL), 0x00)?;
                // 41EC  ld l,d
                z.ld(L, D);
                // 41ED  ld (hl),b
                z.ld(at(HL), B)?;
                // 41EE  ld a,c
                z.ld(A, C);
                // 41EF  or a
                z.or(A, ALL_FLAGS);
                // 41F0  ret z
                if z.ret_if(Zero)? {
                    return Ok(());
                }
                // 41F1  call midway
                z.call(0x41F6, midway)?;
            }
            if z.at(0x41F4) {
                // 41F4  ld (hl),c
                z.ld(at(HL), C)?;
                // 41F5  ret
                return z.ret();
            }
            Ok(())
        })
    }

    fn midway(machine: &mut Machine) -> Flow {
        Cpu::in_machine(machine, |z| {
            // midway:
            if z.at(0x41F6) {
                // 41F6  ld a,d
                z.ld(A, D);
                // 41F7  add a,e
                z.add(E, SF | ZF | PF | CF);
                // 41F8  rra
                z.rra(ALL_FLAGS);
                // 41F9  ld l,a
                z.ld(L, A);
                // 41FA  ret
                return z.ret();
            }
            Ok(())
        })
    }

    fn list_hops(machine: &mut Machine) -> Flow {
        Cpu::in_words::<{ WORD_BC | WORD_HL }>(machine, |z| {
            // list_hops:
            if z.at(0x41FB) {
                // 41FB  call list_jumps
                z.call(0x422C, list_jumps)?;
            }
            if z.at(0x41FE) {
                // 41FE  ret nz
                if z.ret_if(NotZero)? {
                    return Ok(());
                }
                // 41FF  ld hl,$4104
                z.ld(HL, 0x4104);
            }
            loop {
                // next_stepper:
                if z.at(0x4202) {
                    // 4202  inc l
                    z.inc(L, NO_FLAGS);
                    // 4203  ld a,(hl)
                    z.ld(A, at(HL));
                    // 4204  and c
                    z.and(C, ZF);
                    // 4205  jr z,next_stepper
                    if z.jr_if(Zero, 0x4202)? {
                        continue;
                    }
                }
                if z.at(0x4207) {
                    // 4207  ld a,l
                    z.ld(A, L);
                    // 4208  cp $2D
                    z.cp(0x2D, ZF);
                    // 420A  jr z,end_list
                    if z.jr_if(Zero, 0x4253)? {
                        return Ok(());
                    }
                }
                if z.at(0x420C) {
                    // 420C  ld a,(hl)
                    z.ld(A, at(HL));
                    // 420D  and $05
                    z.and(0x05, ALL_FLAGS);
                    // 420F  jr z,step_down
                    z.jr_if(Zero, 0x421B)?;
                }
                if z.at(0x4211) {
                    // 4211  ld a,$FB
                    z.ld(A, 0xFB);
                    // 4213  call list_step
                    z.call_in_line(0x4297, list_step_body)?;
                }
                if z.at(0x4216) {
                    // 4216  ld a,$FC
                    z.ld(A, 0xFC);
                    // 4218  call list_step
                    z.call_in_line(0x4297, list_step_body)?;
                }
                // step_down:
                if z.at(0x421B) {
                    // 421B  ld a,(hl)
                    z.ld(A, at(HL));
                    // 421C  and $06
                    z.and(0x06, ALL_FLAGS);
                    // 421E  jr z,next_stepper
                    if z.jr_if(Zero, 0x4202)? {
                        continue;
                    }
                }
                if z.at(0x4220) {
                    // 4220  ld a,$04
                    z.ld(A, 0x04);
                    // 4222  call list_step
                    z.call_in_line(0x4297, list_step_body)?;
                }
                if z.at(0x4225) {
                    // 4225  ld a,$05
                    z.ld(A, 0x05);
                    // 4227  call list_step
                    z.call_in_line(0x4297, list_step_body)?;
                }
                if z.at(0x422A) {
                    // 422A  jr next_stepper
                    z.jr(0x4202)?;
                    continue;
                }
                break;
            }
            Ok(())
        })
    }

    fn list_jumps(machine: &mut Machine) -> Flow {
        Cpu::in_words::<{ WORD_DE | WORD_HL }>(machine, |z| {
            // list_jumps:
            if z.at(0x422C) {
                // 422C  ld de,(hops)
                z.load_pair(DE, 0x4084);
                // 4230  ld a,(side)
                z.ld(A, at(0x412E));
                // 4233  ld c,a
                z.ld(C, A);
                // 4234  xor $03
                z.xor(0x03, NO_FLAGS);
                // 4236  ld b,a
                z.ld(B, A);
                // 4237  ld hl,$4104
                z.ld(HL, 0x4104);
                // 423A  ld a,(jumper)
                z.ld(A, at(0x412F));
                // 423D  or a
                z.or(A, ALL_FLAGS);
                // 423E  jr z,next_jumper
                z.jr_if(Zero, 0x4249)?;
            }
            if z.at(0x4240) {
                // 4240  ld l,a
                z.ld(L, A);
                // 4241  call jumps_from
                z.call(0x425A, jumps_from)?;
            }
            if z.at(0x4244) {
                // 4244  jr end_list
                z.jr(0x4253)?;
            }
            loop {
                // any_jumper:
                if z.at(0x4246) {
                    // 4246  call jumps_from
                    z.call(0x425A, jumps_from)?;
                }
                loop {
                    // next_jumper:
                    if z.at(0x4249) {
                        // 4249  inc l
                        z.inc(L, NO_FLAGS);
                        // 424A  ld a,(hl)
                        z.ld(A, at(HL));
                        // 424B  and c
                        z.and(C, ZF);
                        // 424C  jr z,next_jumper
                        if z.jr_if(Zero, 0x4249)? {
                            continue;
                        }
                    }
                    break;
                }
                if z.at(0x424E) {
                    // 424E  ld a,l
                    z.ld(A, L);
                    // 424F  cp $2D
                    z.cp(0x2D, ALL_FLAGS);
                    // 4251  jr nz,any_jumper
                    if z.jr_if(NotZero, 0x4246)? {
                        continue;
                    }
                }
                break;
            }
            // end_list:
            if z.at(0x4253) {
                // 4253  xor a
                z.xor(A, ALL_FLAGS);
                // 4254  ld (de),a
                z.ld(at(DE), A)?;
                // 4255  ld hl,(hops)
                z.load_pair(HL, 0x4084);
                // 4258  or (hl)
                z.or(at(HL), ALL_FLAGS);
                // 4259  ret
                return z.ret();
            }
            Ok(())
        })
    }

    fn jumps_from(machine: &mut Machine) -> Flow {
        Cpu::in_machine(machine, |z| {
            // jumps_from:
            if z.at(0x425A) {
                // 425A  ld a,(hl)
                z.ld(A, at(HL));
                // 425B  and $05
                z.and(0x05, ALL_FLAGS);
                // 425D  jr z,jump_down
                z.jr_if(Zero, 0x4278)?;
            }
            if z.at(0x425F) {
                // 425F  push hl
                z.push(HL)?;
                // 4260  ld a,l
                z.ld(A, L);
                // 4261  sub $05
                z.sub(0x05, NO_FLAGS);
                // 4263  ld l,a
                z.ld(L, A);
                // 4264  ld a,(hl)
                z.ld(A, at(HL));
                // 4265  and b
                z.and(B, ALL_FLAGS);
                // 4266  ld a,$FB
                z.ld(A, 0xFB);
                // 4268  call nz,list_jump
                z.call_if(NotZero, 0x428E, list_jump)?;
            }
            if z.at(0x426B) {
                // 426B  inc l
                z.inc(L, NO_FLAGS);
                // 426C  ld a,(hl)
                z.ld(A, at(HL));
                // 426D  and b
                z.and(B, ALL_FLAGS);
                // 426E  ld a,$FC
                z.ld(A, 0xFC);
                // 4270  call nz,list_jump
                z.call_if(NotZero, 0x428E, list_jump)?;
            }
            if z.at(0x4273) {
                // 4273  pop hl
                z.pop(HL);
                // 4274  ld a,(hl)
                z.ld(A, at(HL));
                // 4275  and $04
                z.and(0x04, ALL_FLAGS);
                // 4277  ret z
                if z.ret_if(Zero)? {
                    return Ok(());
                }
            }
            // jump_down:
            if z.at(0x4278) {
                // 4278  push hl
                z.push(HL)?;
                // 4279  ld a,l
                z.ld(A, L);
                // 427A  add a,$04
                z.add(0x04, NO_FLAGS);
                // 427C  ld l,a
                z.ld(L, A);
                // 427D  ld a,(hl)
                z.ld(A, at(HL));
                // 427E  and b
                z.and(B, ALL_FLAGS);
                // 427F  ld a,$04
                z.ld(A, 0x04);
                // 4281  call nz,list_jump
                z.call_if(NotZero, 0x428E, list_jump)?;
            }
            if z.at(0x4284) {
                // 4284  inc l
                z.inc(L, NO_FLAGS);
                // 4285  ld a,(hl)
                z.ld(A, at(HL));
                // 4286  and b
                z.and(B, ALL_FLAGS);
                // 4287  ld a,$05
                z.ld(A, 0x05);
                // 4289  call nz,list_jump
                z.call_if(NotZero, 0x428E, list_jump)?;
            }
            if z.at(0x428C) {
                // 428C  pop hl
                z.pop(HL);
                // 428D  ret
                return z.ret();
            }
            Ok(())
        })
    }

    fn list_jump(machine: &mut Machine) -> Flow {
        Cpu::in_machine(machine, |z| {
            // list_jump:
            if z.at(0x428E) {
                // 428E  push hl
                z.push(HL)?;
                // 428F  push bc
                z.push(BC)?;
                // 4290  ld c,a
                z.ld(C, A);
                // 4291  ld a,l
                z.ld(A, L);
                // 4292  sub c
                z.sub(C, NO_FLAGS);
                // 4293  ld b,a
                z.ld(B, A);
                // 4294  ld a,c
                z.ld(A, C);
                // 4295  jr list_if_empty
                return z.jr(0x429A);
            }
            Ok(())
        })
    }

    fn list_step(machine: &mut Machine) -> Flow {
        Cpu::in_machine(machine, list_step_body)
    }
    #[inline(always)]
    fn list_step_body<const N: Layout>(z: &mut Cpu<Machine, N>) -> Flow {
        // list_step:
        if z.at(0x4297) {
            // 4297  push hl
            z.push(HL)?;
            // 4298  push bc
            z.push(BC)?;
            // 4299  ld b,l
            z.ld(B, L);
        }
        // list_if_empty:
        if z.at(0x429A) {
            // 429A  add a,l
            z.add(L, NO_FLAGS);
            // 429B  ld l,a
            z.ld(L, A);
            // 429C  ld a,(hl)
            z.ld(A, at(HL));
            // 429D  or a
            z.or(A, ALL_FLAGS);
            // 429E  jr nz,listed
            z.jr_if(NotZero, 0x42A6)?;
        }
        if z.at(0x42A0) {
            // 42A0  ex de,hl
            z.ex_de_hl();
            // 42A1  ld (hl),e
            z.ld(at(HL), E)?;
            // 42A2  inc hl
            z.inc_pair(HL);
            // 42A3  ld (hl),b
            z.ld(at(HL), B)?;
            // 42A4  inc hl
            z.inc_pair(HL);
            // 42A5  ex de,hl
            z.ex_de_hl();
        }
        // listed:
        if z.at(0x42A6) {
            // 42A6  pop bc
            z.pop(BC);
            // 42A7  pop hl
            z.pop(HL);
            // 42A8  ret
            return z.ret();
        }
        Ok(())
    }

    fn think(machine: &mut Machine) -> Flow {
        Cpu::in_words::<{ WORD_BC | WORD_HL }>(machine, |z| {
            // think:
            if z.at(0x4302) {
                // 4302  call choices
                z.call(0x414D, choices)?;
            }
            if z.at(0x4305) {
                // 4305  ld a,c
                z.ld(A, C);
                // 4306  cp $02
                z.cp(0x02, ALL_FLAGS);
                // 4308  ret c
                if z.ret_if(Carry)? {
                    return Ok(());
                }
                // 4309  inc de
                z.inc_pair(DE);
                // 430A  ld (hops),de
                z.store_pair(0x4084, DE)?;
                // 430E  ld a,(effort)
                z.ld(A, at(0x42AF));
                // 4311  ld d,a
                z.ld(D, A);
                // 4312  ld e,$00
                z.ld(E, 0x00);
                // 4314  ld (budget),de
                z.store_pair(0x42B1, DE)?;
                // 4318  ld c,$00
                z.ld(C, 0x00);
            }
            loop {
                // deepen:
                if z.at(0x431A) {
                    // 431A  inc c
                    z.inc(C, ALL_FLAGS);
                    // 431B  push bc
                    z.push(BC)?;
                    // 431C  push hl
                    z.push(HL)?;
                    // 431D  ld a,c
                    z.ld(A, C);
                    // 431E  ld (depth),a
                    z.ld(at(0x42B3), A)?;
                    // 4321  call rank
                    z.call(0x4338, rank)?;
                }
                if z.at(0x4324) {
                    // 4324  pop hl
                    z.pop(HL);
                    // 4325  pop bc
                    z.pop(BC);
                    // 4326  call is_spent
                    z.call_in_line(0x44B8, is_spent_body)?;
                }
                if z.at(0x4329) {
                    // 4329  jr nz,decided
                    if z.jr_if(NotZero, 0x4330)? {
                        break;
                    }
                }
                if z.at(0x432B) {
                    // 432B  ld a,c
                    z.ld(A, C);
                    // 432C  cp $0C
                    z.cp(0x0C, ALL_FLAGS);
                    // 432E  jr c,deepen
                    if z.jr_if(Carry, 0x431A)? {
                        continue;
                    }
                }
                break;
            }
            // decided:
            if z.at(0x4330) {
                // 4330  ld e,(hl)
                z.ld(E, at(HL));
                // 4331  inc hl
                z.inc_pair(HL);
                // 4332  ld d,(hl)
                z.ld(D, at(HL));
                // 4333  ld (to),de
                z.store_pair(0x4082, DE)?;
                // 4337  ret
                return z.ret();
            }
            Ok(())
        })
    }

    fn rank(machine: &mut Machine) -> Flow {
        Cpu::in_words::<{ WORD_DE | WORD_HL }>(machine, |z| {
            // rank:
            if z.at(0x4338) {
                // 4338  ld de,$E0C0
                z.ld(DE, 0xE0C0);
                // 433B  ld (alpha),de
                z.store_pair(0x42B6, DE)?;
                // 433F  ld de,$1F40
                z.ld(DE, 0x1F40);
                // 4342  ld (beta),de
                z.store_pair(0x42B8, DE)?;
            }
            loop {
                // next_candidate:
                if z.at(0x4346) {
                    // 4346  ld a,(hl)
                    z.ld(A, at(HL));
                    // 4347  or a
                    z.or(A, ALL_FLAGS);
                    // 4348  ret z
                    if z.ret_if(Zero)? {
                        return Ok(());
                    }
                    // 4349  ld e,a
                    z.ld(E, A);
                    // 434A  inc hl
                    z.inc_pair(HL);
                    // 434B  ld d,(hl)
                    z.ld(D, at(HL));
                    // 434C  push hl
                    z.push(HL)?;
                    // 434D  ld a,(whim)
                    z.ld(A, at(0x42B0));
                    // 4350  xor e
                    z.xor(E, NO_FLAGS);
                    // 4351  and $03
                    z.and(0x03, ALL_FLAGS);
                    // 4353  ld l,a
                    z.ld(L, A);
                    // 4354  ld h,$00
                    z.ld(H, 0x00);
                    // 4356  ld (score),hl
                    z.store_pair(0x42B4, HL)?;
                    // 4359  call try_hop
                    z.call(0x43ED, try_hop)?;
                }
                if z.at(0x435C) {
                    // 435C  call is_spent
                    z.call_in_line(0x44B8, is_spent_body)?;
                }
                if z.at(0x435F) {
                    // 435F  jr nz,cut_short
                    if z.jr_if(NotZero, 0x436B)? {
                        break;
                    }
                }
                if z.at(0x4361) {
                    // 4361  call raise_alpha
                    z.call_in_line(0x43BE, raise_alpha_body)?;
                }
                if z.at(0x4364) {
                    // 4364  pop hl
                    z.pop(HL);
                    // 4365  call p,promote
                    z.call_if(Plus, 0x436D, promote)?;
                }
                if z.at(0x4368) {
                    // 4368  inc hl
                    z.inc_pair(HL);
                    // 4369  jr next_candidate
                    z.jr(0x4346)?;
                    continue;
                }
                break;
            }
            // cut_short:
            if z.at(0x436B) {
                // 436B  pop hl
                z.pop(HL);
                // 436C  ret
                return z.ret();
            }
            Ok(())
        })
    }

    fn promote(machine: &mut Machine) -> Flow {
        Cpu::in_words::<{ WORD_DE | WORD_HL }>(machine, |z| {
            // promote:
            if z.at(0x436D) {
                // 436D  push hl
                z.push(HL)?;
                // 436E  ld de,($401C)
                z.load_pair(DE, 0x401C);
                // 4372  inc de
                z.inc_pair(DE);
                // 4373  ld b,$02
                z.ld(B, 0x02);
            }
            loop {
                // swap_byte:
                if z.at(0x4375) {
                    // 4375  ld a,(de)
                    z.ld(A, at(DE));
                    // 4376  ld c,(hl)
                    z.ld(C, at(HL));
                    // 4377  ld (hl),a
                    z.ld(at(HL), A)?;
                    // 4378  ld a,c
                    z.ld(A, C);
                    // 4379  ld (de),a
                    z.ld(at(DE), A)?;
                    // 437A  dec hl
                    z.dec_pair(HL);
                    // 437B  dec de
                    z.dec_pair(DE);
                    // 437C  djnz swap_byte
                    if z.djnz(0x4375)? {
                        continue;
                    }
                }
                break;
            }
            if z.at(0x437E) {
                // 437E  pop hl
                z.pop(HL);
                // 437F  ret
                return z.ret();
            }
            Ok(())
        })
    }

    fn search(machine: &mut Machine) -> Flow {
        Cpu::in_words::<{ WORD_DE | WORD_HL }>(machine, |z| {
            // search:
            if z.at(0x4380) {
                // 4380  ld de,$FFFF
                z.ld(DE, 0xFFFF);
                // 4383  call spend
                z.call(0x44B1, spend)?;
            }
            if z.at(0x4386) {
                // 4386  ret nz
                if z.ret_if(NotZero)? {
                    return Ok(());
                }
                // 4387  ld a,(depth)
                z.ld(A, at(0x42B3));
                // 438A  or a
                z.or(A, ALL_FLAGS);
                // 438B  jr nz,look_ahead
                z.jr_if(NotZero, 0x43A6)?;
            }
            if z.at(0x438D) {
                // 438D  ld hl,(score)
                z.load_pair(HL, 0x42B4);
                // 4390  call reaches_beta
                z.call(0x44A9, reaches_beta)?;
            }
            if z.at(0x4393) {
                // 4393  jp p,stand
                z.jp_if(Plus, 0x43A1)?;
            }
            if z.at(0x4396) {
                // 4396  ld de,$FFFD
                z.ld(DE, 0xFFFD);
                // 4399  call spend
                z.call(0x44B1, spend)?;
            }
            if z.at(0x439C) {
                // 439C  call list_jumps
                z.call(0x422C, list_jumps)?;
            }
            if z.at(0x439F) {
                // 439F  jr nz,try_list
                z.jr_if(NotZero, 0x43CC)?;
            }
            // stand:
            if z.at(0x43A1) {
                // 43A1  ld hl,(score)
                z.load_pair(HL, 0x42B4);
                // 43A4  jr raise_alpha
                return z.jr(0x43BE);
            }
            // look_ahead:
            if z.at(0x43A6) {
                // 43A6  ld de,$FFFA
                z.ld(DE, 0xFFFA);
                // 43A9  call spend
                z.call(0x44B1, spend)?;
            }
            if z.at(0x43AC) {
                // 43AC  call list_hops
                z.call(0x41FB, list_hops)?;
            }
            if z.at(0x43AF) {
                // 43AF  jr nz,try_list
                z.jr_if(NotZero, 0x43CC)?;
            }
            if z.at(0x43B1) {
                // 43B1  ld a,(depth)
                z.ld(A, at(0x42B3));
                // 43B4  add a,a
                z.add(A, NO_FLAGS);
                // 43B5  add a,a
                z.add(A, CF);
                // 43B6  ld e,a
                z.ld(E, A);
                // 43B7  ld d,$00
                z.ld(D, 0x00);
                // 43B9  ld hl,$F060
                z.ld(HL, 0xF060);
                // 43BC  sbc hl,de
                z.sbc_hl(DE, ALL_FLAGS);
            }
            // try_list:
            if z.at(0x43CC) {
                // 43CC  push hl
                z.push(HL)?;
                // 43CD  inc de
                z.inc_pair(DE);
                // 43CE  ld (hops),de
                z.store_pair(0x4084, DE)?;
            }
            loop {
                // next_hop:
                if z.at(0x43D2) {
                    // 43D2  ld a,(hl)
                    z.ld(A, at(HL));
                    // 43D3  or a
                    z.or(A, ALL_FLAGS);
                    // 43D4  jr z,drop_list
                    if z.jr_if(Zero, 0x43E8)? {
                        break;
                    }
                }
                if z.at(0x43D6) {
                    // 43D6  ld e,a
                    z.ld(E, A);
                    // 43D7  inc hl
                    z.inc_pair(HL);
                    // 43D8  ld d,(hl)
                    z.ld(D, at(HL));
                    // 43D9  inc hl
                    z.inc_pair(HL);
                    // 43DA  push hl
                    z.push(HL)?;
                    // 43DB  call try_hop
                    z.call(0x43ED, try_hop)?;
                }
                if z.at(0x43DE) {
                    // 43DE  call raise_alpha
                    z.call_in_line(0x43BE, raise_alpha_body)?;
                }
                if z.at(0x43E1) {
                    // 43E1  call reaches_beta
                    z.call_in_line(0x44A9, reaches_beta_body)?;
                }
                if z.at(0x43E4) {
                    // 43E4  pop hl
                    z.pop(HL);
                    // 43E5  jp m,next_hop
                    if z.jp_if(Minus, 0x43D2)? {
                        continue;
                    }
                }
                break;
            }
            // drop_list:
            if z.at(0x43E8) {
                // 43E8  pop hl
                z.pop(HL);
                // 43E9  ld (hops),hl
                z.store_pair(0x4084, HL)?;
                // 43EC  ret
                return z.ret();
            }
            Ok(())
        })
    }

    fn raise_alpha(machine: &mut Machine) -> Flow {
        Cpu::in_machine(machine, raise_alpha_body)
    }
    #[inline(always)]
    fn raise_alpha_body<const N: Layout>(z: &mut Cpu<Machine, N>) -> Flow {
        // raise_alpha:
        if z.at(0x43BE) {
            // 43BE  ld de,(alpha)
            z.load_pair(DE, 0x42B6);
            // 43C2  push hl
            z.push(HL)?;
            // 43C3  scf
            z.scf(CF);
            // 43C4  sbc hl,de
            z.sbc_hl(DE, ALL_FLAGS);
            // 43C6  pop hl
            z.pop(HL);
            // 43C7  ret m
            if z.ret_if(Minus)? {
                return Ok(());
            }
            // 43C8  ld (alpha),hl
            z.store_pair(0x42B6, HL)?;
            // 43CB  ret
            return z.ret();
        }
        Ok(())
    }

    fn try_hop(machine: &mut Machine) -> Flow {
        Cpu::in_machine(machine, |z| {
            // try_hop:
            if z.at(0x43ED) {
                // 43ED  ld hl,(side)
                z.load_pair(HL, 0x412E);
                // 43F0  push hl
                z.push(HL)?;
                // 43F1  ld a,(depth)
                z.ld(A, at(0x42B3));
                // 43F4  push af
                z.push(AF)?;
                // 43F5  ld hl,(score)
                z.load_pair(HL, 0x42B4);
                // 43F8  push hl
                z.push(HL)?;
                // 43F9  ld hl,(alpha)
                z.load_pair(HL, 0x42B6);
                // 43FC  push hl
                z.push(HL)?;
                // 43FD  ld hl,(beta)
                z.load_pair(HL, 0x42B8);
                // 4400  push hl
                z.push(HL)?;
                // 4401  call play
                z.call(0x41A5, play)?;
            }
            if z.at(0x4404) {
                // 4404  push bc
                z.push(BC)?;
                // 4405  push de
                z.push(DE)?;
                // 4406  call add_gain
                z.call(0x446A, add_gain)?;
            }
            if z.at(0x4409) {
                // 4409  call follow
                z.call(0x442C, follow)?;
            }
            if z.at(0x440C) {
                // 440C  ld (result),hl
                z.store_pair(0x42BA, HL)?;
                // 440F  pop de
                z.pop(DE);
                // 4410  pop bc
                z.pop(BC);
                // 4411  call undo
                z.call(0x41E7, undo)?;
            }
            if z.at(0x4414) {
                // 4414  pop hl
                z.pop(HL);
                // 4415  ld (beta),hl
                z.store_pair(0x42B8, HL)?;
                // 4418  pop hl
                z.pop(HL);
                // 4419  ld (alpha),hl
                z.store_pair(0x42B6, HL)?;
                // 441C  pop hl
                z.pop(HL);
                // 441D  ld (score),hl
                z.store_pair(0x42B4, HL)?;
                // 4420  pop af
                z.pop(AF);
                // 4421  ld (depth),a
                z.ld(at(0x42B3), A)?;
                // 4424  pop hl
                z.pop(HL);
                // 4425  ld (side),hl
                z.store_pair(0x412E, HL)?;
                // 4428  ld hl,(result)
                z.load_pair(HL, 0x42BA);
                // 442B  ret
                return z.ret();
            }
            Ok(())
        })
    }

    fn follow(machine: &mut Machine) -> Flow {
        Cpu::in_machine(machine, |z| {
            // follow:
            if z.at(0x442C) {
                // 442C  ld a,(jumper)
                z.ld(A, at(0x412F));
                // 442F  or a
                z.or(A, ALL_FLAGS);
                // 4430  jr z,reply
                z.jr_if(Zero, 0x4439)?;
            }
            if z.at(0x4432) {
                // 4432  call search
                z.call(0x4380, search)?;
            }
            if z.at(0x4435) {
                // 4435  ld hl,(alpha)
                z.load_pair(HL, 0x42B6);
                // 4438  ret
                return z.ret();
            }
            // reply:
            if z.at(0x4439) {
                // 4439  or c
                z.or(C, ALL_FLAGS);
                // 443A  jr nz,turn_tables
                z.jr_if(NotZero, 0x4440)?;
            }
            if z.at(0x443C) {
                // 443C  ld hl,depth
                z.ld(HL, 0x42B3);
                // 443F  dec (hl)
                z.dec(at(HL), ALL_FLAGS)?;
            }
            // turn_tables:
            if z.at(0x4440) {
                // 4440  ld hl,(score)
                z.load_pair(HL, 0x42B4);
                // 4443  call negate
                z.call(0x4463, negate)?;
            }
            if z.at(0x4446) {
                // 4446  ld (score),hl
                z.store_pair(0x42B4, HL)?;
                // 4449  ld hl,(alpha)
                z.load_pair(HL, 0x42B6);
                // 444C  call negate
                z.call(0x4463, negate)?;
            }
            if z.at(0x444F) {
                // 444F  ex de,hl
                z.ex_de_hl();
                // 4450  ld hl,(beta)
                z.load_pair(HL, 0x42B8);
                // 4453  call negate
                z.call(0x4463, negate)?;
            }
            if z.at(0x4456) {
                // 4456  ld (alpha),hl
                z.store_pair(0x42B6, HL)?;
                // 4459  ld (beta),de
                z.store_pair(0x42B8, DE)?;
                // 445D  call search
                z.call(0x4380, search)?;
            }
            if z.at(0x4460) {
                // 4460  ld hl,(alpha)
                z.load_pair(HL, 0x42B6);
            }
            Ok(())
        })
    }

    fn negate(machine: &mut Machine) -> Flow {
        Cpu::in_machine(machine, |z| {
            // negate:
            if z.at(0x4463) {
                // 4463  xor a
                z.xor(A, NO_FLAGS);
                // 4464  sub l
                z.sub(L, CF);
                // 4465  ld l,a
                z.ld(L, A);
                // 4466  sbc a,a
                z.sbc(A, NO_FLAGS);
                // 4467  sub h
                z.sub(H, ALL_FLAGS);
                // 4468  ld h,a
                z.ld(H, A);
                // 4469  ret
                return z.ret();
            }
            Ok(())
        })
    }

    fn add_gain(machine: &mut Machine) -> Flow {
        Cpu::in_machine(machine, |z| {
            // add_gain:
            if z.at(0x446A) {
                // 446A  ld a,b
                z.ld(A, B);
                // 446B  ld l,d
                z.ld(L, D);
                // 446C  call worth
                z.call(0x4490, worth)?;
            }
            if z.at(0x446F) {
                // 446F  neg
                z.neg(ALL_FLAGS);
                // 4471  ld b,a
                z.ld(B, A);
                // 4472  ld h,$41
                z.ld(H, 0x41);
                // 4474  ld l,e
                z.ld(L, E);
                // 4475  ld a,(hl)
                z.ld(A, at(HL));
                // 4476  call worth
                z.call(0x4490, worth)?;
            }
            if z.at(0x4479) {
                // 4479  add a,b
                z.add(B, ALL_FLAGS);
                // 447A  ld b,a
                z.ld(B, A);
                // 447B  call midway
                z.call(0x41F6, midway)?;
            }
            if z.at(0x447E) {
                // 447E  ld a,c
                z.ld(A, C);
                // 447F  or a
                z.or(A, ALL_FLAGS);
                // 4480  call nz,worth
                z.call_if(NotZero, 0x4490, worth)?;
            }
            if z.at(0x4483) {
                // 4483  add a,b
                z.add(B, CF);
                // 4484  ld e,a
                z.ld(E, A);
                // 4485  rla
                z.rla(CF);
                // 4486  sbc a,a
                z.sbc(A, SF | ZF | PF);
                // 4487  ld d,a
                z.ld(D, A);
                // 4488  ld hl,(score)
                z.load_pair(HL, 0x42B4);
                // 448B  add hl,de
                z.add_pair(HL, DE, ALL_FLAGS);
                // 448C  ld (score),hl
                z.store_pair(0x42B4, HL)?;
                // 448F  ret
                return z.ret();
            }
            Ok(())
        })
    }

    fn worth(machine: &mut Machine) -> Flow {
        Cpu::in_machine(machine, |z| {
            // worth:
            if z.at(0x4490) {
                // 4490  push de
                z.push(DE)?;
                // 4491  ld de,$42DA
                z.ld(DE, 0x42DA);
                // 4494  cp $04
                z.cp(0x04, SF | ZF | PF | CF);
                // 4496  jr nc,look_up
                z.jr_if(NoCarry, 0x44A3)?;
            }
            if z.at(0x4498) {
                // 4498  ld de,$42B7
                z.ld(DE, 0x42B7);
                // 449B  cp $01
                z.cp(0x01, SF | ZF | PF);
                // 449D  jr z,look_up
                z.jr_if(Zero, 0x44A3)?;
            }
            if z.at(0x449F) {
                // 449F  ld a,$2C
                z.ld(A, 0x2C);
                // 44A1  sub l
                z.sub(L, SF | ZF | PF);
                // 44A2  ld l,a
                z.ld(L, A);
            }
            // look_up:
            if z.at(0x44A3) {
                // 44A3  ld h,$00
                z.ld(H, 0x00);
                // 44A5  add hl,de
                z.add_pair(HL, DE, ALL_FLAGS);
                // 44A6  ld a,(hl)
                z.ld(A, at(HL));
                // 44A7  pop de
                z.pop(DE);
                // 44A8  ret
                return z.ret();
            }
            Ok(())
        })
    }

    fn reaches_beta(machine: &mut Machine) -> Flow {
        Cpu::in_machine(machine, reaches_beta_body)
    }
    #[inline(always)]
    fn reaches_beta_body<const N: Layout>(z: &mut Cpu<Machine, N>) -> Flow {
        // reaches_beta:
        if z.at(0x44A9) {
            // 44A9  ld de,(beta)
            z.load_pair(DE, 0x42B8);
            // 44AD  or a
            z.or(A, CF);
            // 44AE  sbc hl,de
            z.sbc_hl(DE, ALL_FLAGS);
            // 44B0  ret
            return z.ret();
        }
        Ok(())
    }

    fn spend(machine: &mut Machine) -> Flow {
        Cpu::in_machine(machine, |z| {
            // spend:
            if z.at(0x44B1) {
                // 44B1  ld hl,(budget)
                z.load_pair(HL, 0x42B1);
                // 44B4  add hl,de
                z.add_pair(HL, DE, ALL_FLAGS);
                // 44B5  ld (budget),hl
                z.store_pair(0x42B1, HL)?;
            }
            Ok(())
        })
    }

    fn is_spent(machine: &mut Machine) -> Flow {
        Cpu::in_machine(machine, is_spent_body)
    }
    #[inline(always)]
    fn is_spent_body<const N: Layout>(z: &mut Cpu<Machine, N>) -> Flow {
        // is_spent:
        if z.at(0x44B8) {
            // 44B8  ld a,($42B2)
            z.ld(A, at(0x42B2));
            // 44BB  and $80
            z.and(0x80, ALL_FLAGS);
            // 44BD  ret
            return z.ret();
        }
        Ok(())
    }

    fn draw(machine: &mut Machine) -> Flow {
        Cpu::in_words::<{ WORD_BC | WORD_DE | WORD_HL | WORD_IX | WORD_IY }>(machine, |z| {
            // draw:
            if z.at(0x44E0) {
                // 44E0  ld hl,($400C)
                z.load_pair(HL, 0x400C);
                // 44E3  ld de,$0066
                z.ld(DE, 0x0066);
                // 44E6  add hl,de
                z.add_pair(HL, DE, ALL_FLAGS);
                // 44E7  ld c,$09
                z.ld(C, 0x09);
            }
            loop {
                // draw_row:
                if z.at(0x44E9) {
                    // 44E9  ld b,$08
                    z.ld(B, 0x08);
                }
                loop {
                    // draw_square:
                    if z.at(0x44EB) {
                        // 44EB  call choose_tile
                        z.call_in_line(0x44FF, choose_tile_body)?;
                    }
                    if z.at(0x44EE) {
                        // 44EE  call draw_tile
                        z.call_in_line(0x4510, draw_tile_body)?;
                    }
                    if z.at(0x44F1) {
                        // 44F1  inc c
                        z.inc(C, ALL_FLAGS);
                        // 44F2  djnz draw_square
                        if z.djnz(0x44EB)? {
                            continue;
                        }
                    }
                    break;
                }
                if z.at(0x44F4) {
                    // 44F4  ld de,$0032
                    z.ld(DE, 0x0032);
                    // 44F7  add hl,de
                    z.add_pair(HL, DE, NO_FLAGS);
                    // 44F8  inc c
                    z.inc(C, NO_FLAGS);
                    // 44F9  ld a,c
                    z.ld(A, C);
                    // 44FA  cp $51
                    z.cp(0x51, ALL_FLAGS);
                    // 44FC  jr c,draw_row
                    if z.jr_if(Carry, 0x44E9)? {
                        continue;
                    }
                }
                break;
            }
            if z.at(0x44FE) {
                // 44FE  ret
                return z.ret();
            }
            Ok(())
        })
    }

    fn choose_tile(machine: &mut Machine) -> Flow {
        Cpu::in_machine(machine, choose_tile_body)
    }
    #[inline(always)]
    fn choose_tile_body<const N: Layout>(z: &mut Cpu<Machine, N>) -> Flow {
        // choose_tile:
        if z.at(0x44FF) {
            // 44FF  ld e,c
            z.ld(E, C);
            // 4500  srl e
            z.srl(E, ALL_FLAGS);
            // 4502  ld a,$03
            z.ld(A, 0x03);
            // 4504  ret c
            if z.ret_if(Carry)? {
                return Ok(());
            }
            // 4505  ld a,(vacated)
            z.ld(A, at(0x4133));
            // 4508  cp e
            z.cp(E, ALL_FLAGS);
            // 4509  ld a,$04
            z.ld(A, 0x04);
            // 450B  ret z
            if z.ret_if(Zero)? {
                return Ok(());
            }
            // 450C  ld d,$41
            z.ld(D, 0x41);
            // 450E  ld a,(de)
            z.ld(A, at(DE));
            // 450F  ret
            return z.ret();
        }
        Ok(())
    }

    fn draw_tile(machine: &mut Machine) -> Flow {
        Cpu::in_machine(machine, draw_tile_body)
    }
    #[inline(always)]
    fn draw_tile_body<const N: Layout>(z: &mut Cpu<Machine, N>) -> Flow {
        // draw_tile:
        if z.at(0x4510) {
            // 4510  push bc
            z.push(BC)?;
            // 4511  ex de,hl
            z.ex_de_hl();
            // 4512  add a,a
            z.add(A, NO_FLAGS);
            // 4513  add a,a
            z.add(A, SF | ZF);
            // 4514  ld c,a
            z.ld(C, A);
            // 4515  ld b,$00
            z.ld(B, 0x00);
            // 4517  ld hl,tiles
            z.ld(HL, 0x44C4);
            // 451A  add hl,bc
            z.add_pair(HL, BC, SF | CF);
            // 451B  ldi
            z.ldi(ALL_FLAGS)?;
            // 451D  ldi
            z.ldi(ALL_FLAGS)?;
            // 451F  push de
            z.push(DE)?;
            // 4520  ex de,hl
            z.ex_de_hl();
            // 4521  ld bc,$001F
            z.ld(BC, 0x001F);
            // 4524  add hl,bc
            z.add_pair(HL, BC, SF | CF);
            // 4525  ex de,hl
            z.ex_de_hl();
            // 4526  ldi
            z.ldi(ALL_FLAGS)?;
            // 4528  ldi
            z.ldi(ALL_FLAGS)?;
            // 452A  pop hl
            z.pop(HL);
            // 452B  pop bc
            z.pop(BC);
            // 452C  ret
            return z.ret();
        }
        Ok(())
    }
}

#[rustfmt::skip]
fn main() -> std::process::ExitCode {
    let title = "Draughts";
    let game = recomp81_player::Game::new(title, include_bytes!("game.p"));
    let about = "Play English draughts against Z80 code that searches several moves ahead.";
    let game = game.about(about);
    let keys = [
        ("newline", "enter a move, such as A6B5, or A6C4E2 for two jumps"),
        ("H", "ask for a hint"),
        ("R", "resign"),
    ];
    let game = game.keys(&keys);
    recomp81_player::main(game.translation(&TRANSLATION))
}
