// Translated by recomp81. To change it, edit the ZX81 program.

// `zx.line(n)` starts line n if that is the next to run, and otherwise is false. So a function
// can be entered at any of its lines, and a jump passes over the lines in between.
use recomp81_zx81::prelude::*;

const A_ARRAY: Array = array('A');
const A_STR: StringVariable = string('A');
const BEST: Variable = variable("BEST");
const C_ARRAY: Array = array('C');
const DRAWS: Variable = variable("DRAWS");
const I: Variable = variable("I");
const L: Variable = variable("L");
const L_STR: StringVariable = string('L');
const M: Variable = variable("M");
const MARK: Variable = variable("MARK");
const MIDDLE: Variable = variable("MIDDLE");
const P: Variable = variable("P");
const R_ARRAY: Array = array('R');
const S_ARRAY: Array = array('S');
const T_ARRAY: Array = array('T');
const V: Variable = variable("V");
const WINS: Variable = variable("WINS");
const W_ARRAY: Array = array('W');
const Y: Variable = variable("Y");

pub static TRANSLATION: Translation = Translation::new(REGIONS);
const REGIONS: &[(u16, Region)] = &[
    (10, from_line_10),
    (500, from_line_500),
    (800, subroutine_800),
    (900, subroutine_900),
    (2000, subroutine_2000),
];

fn from_line_10(zx: &mut Basic) -> Flow {
    // 10 REM NOUGHTS AND CROSSES
    zx.line(10)?;
    // 20 FAST
    if zx.line(20)? {
        zx.fast()?;
    }
    // 30 GOSUB 2000
    if zx.line(30)? {
        zx.gosub(2000)?;
    }
    // 100 REM A NEW ROUND
    zx.line(100)?;
    // 110 FAST
    if zx.line(110)? {
        zx.fast()?;
    }
    // 120 DIM S(9)
    if zx.line(120)? {
        zx.dim(S_ARRAY, 9)?;
    }
    // 125 LET S(9)=5
    if zx.line(125)? {
        zx.set(S_ARRAY.at(9), 5)?;
    }
    // 130 FOR P=1 TO 8
    if zx.line(130)? {
        zx.for_to(P, 1, 8)?;
    }
    loop {
        // 140 PRINT AT R(P)-1,C(P)-1;"   ";AT R(P),C(P)-1;" ";CHR$ (28+P);" ";AT R(P)+1,C(P)-1;"   "
        if zx.line(140)? {
            zx.at(R_ARRAY.at(P) - 1, C_ARRAY.at(P) - 1)?;
            zx.print("   ")?;
            zx.at(R_ARRAY.at(P), C_ARRAY.at(P) - 1)?;
            zx.print(" ")?;
            zx.print(chr(28 + P))?;
            zx.print(" ")?;
            zx.at(R_ARRAY.at(P) + 1, C_ARRAY.at(P) - 1)?;
            zx.println("   ")?;
        }
        // 150 IF P>4 THEN LET S(P)=1
        if zx.line(150)? && zx.test(P.gt(4))? {
            zx.set(S_ARRAY.at(P), 1)?;
        }
        // 160 NEXT P
        if zx.line(160)? && zx.next(P)? {
            continue;
        }
        break;
    }
    // 170 GOSUB 800
    if zx.line(170)? {
        zx.gosub(800)?;
    }
    // 180 PRINT AT 17,28;WINS;AT 18,28;DRAWS;AT 21,0;"TYPE ITS NUMBER, THEN ENTER.    "
    if zx.line(180)? {
        zx.at(17, 28)?;
        zx.print(WINS)?;
        zx.at(18, 28)?;
        zx.print(DRAWS)?;
        zx.at(21, 0)?;
        zx.println("TYPE ITS NUMBER, THEN ENTER.    ")?;
    }
    // 190 SLOW
    if zx.line(190)? {
        zx.slow()?;
    }
    // 200 FOR M=1 TO 4
    if zx.line(200)? {
        zx.for_to(M, 1, 4)?;
    }
    // 210 REM THE PLAYER MOVES
    zx.line(210)?;
    // 220 PRINT AT 20,0;"YOUR TURN. WHICH SQUARE?        "
    if zx.line(220)? {
        zx.at(20, 0)?;
        zx.println("YOUR TURN. WHICH SQUARE?        ")?;
    }
    loop {
        // 230 INPUT A$
        if zx.line(230)? {
            zx.input(A_STR)?;
        }
        // 240 LET P=CODE A$-28
        if zx.line(240)? {
            zx.set(P, code(A_STR) - 28)?;
        }
        // 250 IF LEN A$=1 AND P>0 AND P<9 THEN GOTO 280
        if zx.line(250)? && zx.test(len(A_STR).eq(1).and(P.gt(0)).and(P.lt(9)))? {
            zx.goto(280)?;
        } else {
            // 260 PRINT AT 20,0;"THE SQUARES ARE 1 TO 8.         "
            if zx.line(260)? {
                zx.at(20, 0)?;
                zx.println("THE SQUARES ARE 1 TO 8.         ")?;
            }
            // 270 GOTO 230
            if zx.line(270)? {
                zx.goto(230)?;
                continue;
            }
        }
        // 280 IF PEEK A(P)=28+P THEN GOTO 310
        if zx.line(280)? && zx.test(peek(A_ARRAY.at(P)).eq(28 + P))? {
            zx.goto(310)?;
            break;
        }
        // 290 PRINT AT 20,0;"THAT SQUARE IS TAKEN.           "
        if zx.line(290)? {
            zx.at(20, 0)?;
            zx.println("THAT SQUARE IS TAKEN.           ")?;
        }
        // 300 GOTO 230
        if zx.line(300)? {
            zx.goto(230)?;
            continue;
        }
        break;
    }
    // 310 IF M=1 THEN RAND
    if zx.line(310)? && zx.test(M.eq(1))? {
        zx.rand(0)?;
    }
    // 320 PRINT AT R(P)-1,C(P)-1;"\.'\''\'.";AT R(P),C(P)-1;"\:  \ :";AT R(P)+1,C(P)-1;"\'.\..\.'";AT 20,0;"MY TURN.                        "
    if zx.line(320)? {
        zx.at(R_ARRAY.at(P) - 1, C_ARRAY.at(P) - 1)?;
        zx.print(r"\.'\''\'.")?;
        zx.at(R_ARRAY.at(P), C_ARRAY.at(P) - 1)?;
        zx.print(r"\:  \ :")?;
        zx.at(R_ARRAY.at(P) + 1, C_ARRAY.at(P) - 1)?;
        zx.print(r"\'.\..\.'")?;
        zx.at(20, 0)?;
        zx.println("MY TURN.                        ")?;
    }
    // 330 LET MARK=4
    if zx.line(330)? {
        zx.set(MARK, 4)?;
    }
    // 340 GOSUB 900
    if zx.line(340)? {
        zx.gosub(900)?;
    }
    // 400 REM THE ZX81 MOVES
    zx.line(400)?;
    // 410 LET BEST=-1
    if zx.line(410)? {
        zx.set(BEST, -1)?;
    }
    // 420 FOR I=1 TO 8
    if zx.line(420)? {
        zx.for_to(I, 1, 8)?;
    }
    loop {
        // 430 IF PEEK A(I)<>28+I THEN GOTO 480
        if zx.line(430)? && zx.test(peek(A_ARRAY.at(I)).ne(28 + I))? {
            zx.goto(480)?;
        } else {
            // 440 LET V=W(S(T(I,1))+1)+W(S(T(I,2))+1)+W(S(T(I,3))+1)+RND
            if zx.line(440)? {
                #[rustfmt::skip]
                zx.set(
                    V,
                    W_ARRAY.at(S_ARRAY.at(T_ARRAY.at((I, 1))) + 1)
                        + W_ARRAY.at(S_ARRAY.at(T_ARRAY.at((I, 2))) + 1)
                        + W_ARRAY.at(S_ARRAY.at(T_ARRAY.at((I, 3))) + 1) + RND,
                )?;
            }
            // 450 IF V<BEST THEN GOTO 480
            if zx.line(450)? && zx.test(V.lt(BEST))? {
                zx.goto(480)?;
            }
            // 460 LET BEST=V
            if zx.line(460)? {
                zx.set(BEST, V)?;
            }
            // 470 LET P=I
            if zx.line(470)? {
                zx.set(P, I)?;
            }
        }
        // 480 NEXT I
        if zx.line(480)? && zx.next(I)? {
            continue;
        }
        break;
    }
    // 490 GOSUB 800
    if zx.line(490)? {
        zx.gosub(800)?;
    }
    Ok(())
}

fn from_line_500(zx: &mut Basic) -> Flow {
    // 500 LET MARK=1
    if zx.line(500)? {
        zx.set(MARK, 1)?;
    }
    // 510 GOSUB 900
    if zx.line(510)? {
        zx.gosub(900)?;
    }
    // 520 IF BEST>=W(3) THEN GOTO 600
    if zx.line(520)? && zx.test(BEST.ge(W_ARRAY.at(3)))? {
        zx.goto(600)?;
    } else {
        // 530 NEXT M
        if zx.line(530)? {
            zx.next(M)?;
        }
        // 540 LET DRAWS=DRAWS+1
        if zx.line(540)? {
            zx.set(DRAWS, DRAWS + 1)?;
        }
        // 550 PRINT AT 20,0;"\::\::\::\::\::%A\::%D%R%A%W%.\::%W%E%L%L\::%D%E%F%E%N%D%E%D\::\::\::\::\::\::"
        if zx.line(550)? {
            zx.at(20, 0)?;
            #[rustfmt::skip]
            zx.println(
                r"\::\::\::\::\::%A\::%D%R%A%W%.\::%W%E%L%L\::%D%E%F%E%N%D%E%D\::\::\::\::\::\::",
            )?;
        }
        // 560 GOTO 720
        if zx.line(560)? {
            zx.goto(720)?;
        }
    }
    // 600 REM LIGHT UP THE WINNING LINE
    zx.line(600)?;
    // 605 PRINT AT 20,0;"\::\::\::\::\::%T%H%R%E%E\::%I%N\::%A\::%R%O%W%:\::%I\::%W%I%N\::\::\::\::\::\::"
    if zx.line(605)? {
        zx.at(20, 0)?;
        #[rustfmt::skip]
        zx.println(
            r"\::\::\::\::\::%T%H%R%E%E\::%I%N\::%A\::%R%O%W%:\::%I\::%W%I%N\::\::\::\::\::\::",
        )?;
    }
    // 610 FOR L=1 TO 8
    if zx.line(610)? {
        zx.for_to(L, 1, 8)?;
    }
    loop {
        // 615 IF S(L)<>3 THEN NEXT L
        if zx.line(615)? && zx.test(S_ARRAY.at(L).ne(3))? && zx.next(L)? {
            continue;
        }
        break;
    }
    // 620 FOR I=3*L-2 TO 3*L
    if zx.line(620)? {
        zx.for_to(I, 3 * L - 2, 3 * L)?;
    }
    loop {
        // 630 LET MIDDLE=A(CODE L$(I)-28)
        if zx.line(630)? {
            zx.set(MIDDLE, A_ARRAY.at(code(L_STR.at(I)) - 28))?;
        }
        // 640 POKE MIDDLE-33,CODE "*"
        if zx.line(640)? {
            zx.poke(MIDDLE - 33, code("*"))?;
        }
        // 650 POKE MIDDLE-1,CODE "*"
        if zx.line(650)? {
            zx.poke(MIDDLE - 1, code("*"))?;
        }
        // 660 POKE MIDDLE,CODE "%*"
        if zx.line(660)? {
            zx.poke(MIDDLE, code("%*"))?;
        }
        // 670 POKE MIDDLE+1,CODE "*"
        if zx.line(670)? {
            zx.poke(MIDDLE + 1, code("*"))?;
        }
        // 680 POKE MIDDLE+33,CODE "*"
        if zx.line(680)? {
            zx.poke(MIDDLE + 33, code("*"))?;
        }
        // 690 NEXT I
        if zx.line(690)? && zx.next(I)? {
            continue;
        }
        break;
    }
    // 710 LET WINS=WINS+1
    if zx.line(710)? {
        zx.set(WINS, WINS + 1)?;
    }
    // 720 PRINT AT 17,28;WINS;AT 18,28;DRAWS;AT 21,0;"ANOTHER ROUND? Y OR N.          "
    if zx.line(720)? {
        zx.at(17, 28)?;
        zx.print(WINS)?;
        zx.at(18, 28)?;
        zx.print(DRAWS)?;
        zx.at(21, 0)?;
        zx.println("ANOTHER ROUND? Y OR N.          ")?;
    }
    loop {
        // 730 INPUT A$
        if zx.line(730)? {
            zx.input(A_STR)?;
        }
        // 740 IF A$="Y" OR A$="YES" THEN GOTO 100
        if zx.line(740)? && zx.test(A_STR.eq("Y").or(A_STR.eq("YES")))? {
            return zx.goto(100);
        }
        // 750 IF A$<>"N" AND A$<>"NO" THEN GOTO 730
        if zx.line(750)? && zx.test(A_STR.ne("N").and(A_STR.ne("NO")))? {
            zx.goto(730)?;
            continue;
        }
        break;
    }
    // 760 PRINT AT 21,0;"THANK YOU FOR PLAYING."
    if zx.line(760)? {
        zx.at(21, 0)?;
        zx.println("THANK YOU FOR PLAYING.")?;
    }
    // 770 STOP
    if zx.line(770)? {
        return zx.stop();
    }
    Ok(())
}

fn subroutine_800(zx: &mut Basic) -> Flow {
    // 800 REM DRAW A CROSS IN SQUARE P
    zx.line(800)?;
    // 810 PRINT AT R(P)-1,C(P)-1;"\'. \.'";AT R(P),C(P)-1;" \:: ";AT R(P)+1,C(P)-1;"\.' \'."
    if zx.line(810)? {
        zx.at(R_ARRAY.at(P) - 1, C_ARRAY.at(P) - 1)?;
        zx.print(r"\'. \.'")?;
        zx.at(R_ARRAY.at(P), C_ARRAY.at(P) - 1)?;
        zx.print(r" \:: ")?;
        zx.at(R_ARRAY.at(P) + 1, C_ARRAY.at(P) - 1)?;
        zx.println(r"\.' \'.")?;
    }
    // 820 RETURN
    if zx.line(820)? {
        return zx.ret();
    }
    Ok(())
}

fn subroutine_900(zx: &mut Basic) -> Flow {
    // 900 REM COUNT THE MARK IN ITS LINES
    zx.line(900)?;
    // 910 FOR I=1 TO 3
    if zx.line(910)? {
        zx.for_to(I, 1, 3)?;
    }
    loop {
        // 920 LET L=T(P,I)
        if zx.line(920)? {
            zx.set(L, T_ARRAY.at((P, I)))?;
        }
        // 930 IF L<9 THEN LET S(L)=S(L)+MARK
        if zx.line(930)? && zx.test(L.lt(9))? {
            zx.set(S_ARRAY.at(L), S_ARRAY.at(L) + MARK)?;
        }
        // 940 NEXT I
        if zx.line(940)? && zx.next(I)? {
            continue;
        }
        break;
    }
    // 950 RETURN
    if zx.line(950)? {
        return zx.ret();
    }
    Ok(())
}

fn subroutine_2000(zx: &mut Basic) -> Flow {
    // 2000 REM LAY OUT THE SCREEN
    zx.line(2000)?;
    // 2010 CLS
    if zx.line(2010)? {
        zx.cls()?;
    }
    // 2020 PRINT "\::\::\::\::\::\::%N%O%U%G%H%T%S\::%A%N%D\::%C%R%O%S%S%E%S\::\::\::\::\::\::\::"
    if zx.line(2020)? {
        #[rustfmt::skip]
        zx.println(
            r"\::\::\::\::\::\::%N%O%U%G%H%T%S\::%A%N%D\::%C%R%O%S%S%E%S\::\::\::\::\::\::\::",
        )?;
    }
    // 2030 FOR Y=2 TO 18
    if zx.line(2030)? {
        zx.for_to(Y, 2, 18)?;
    }
    loop {
        // 2040 PRINT AT Y,6;"\##     \##"
        if zx.line(2040)? {
            zx.at(Y, 6)?;
            zx.println(r"\##     \##")?;
        }
        // 2050 NEXT Y
        if zx.line(2050)? && zx.next(Y)? {
            continue;
        }
        break;
    }
    // 2060 PRINT AT 7,1;"\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##";AT 13,1;"\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##"
    if zx.line(2060)? {
        zx.at(7, 1)?;
        zx.print(r"\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##")?;
        zx.at(13, 1)?;
        zx.println(r"\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##")?;
    }
    // 2070 PRINT AT 2,20;"I AM X, AND";AT 3,20;"I GO FIRST.";AT 5,20;"YOU ARE O."
    if zx.line(2070)? {
        zx.at(2, 20)?;
        zx.print("I AM X, AND")?;
        zx.at(3, 20)?;
        zx.print("I GO FIRST.")?;
        zx.at(5, 20)?;
        zx.println("YOU ARE O.")?;
    }
    // 2080 PRINT AT 7,20;"THREE IN A";AT 8,20;"ROW WINS.";AT 10,20;"CAN YOU HOLD";AT 11,20;"ME TO A";AT 12,20;"DRAW?"
    if zx.line(2080)? {
        zx.at(7, 20)?;
        zx.print("THREE IN A")?;
        zx.at(8, 20)?;
        zx.print("ROW WINS.")?;
        zx.at(10, 20)?;
        zx.print("CAN YOU HOLD")?;
        zx.at(11, 20)?;
        zx.print("ME TO A")?;
        zx.at(12, 20)?;
        zx.println("DRAW?")?;
    }
    // 2090 PRINT AT 17,20;"MY WINS";AT 18,20;"DRAWS"
    if zx.line(2090)? {
        zx.at(17, 20)?;
        zx.print("MY WINS")?;
        zx.at(18, 20)?;
        zx.println("DRAWS")?;
    }
    // 2100 LET WINS=0
    if zx.line(2100)? {
        zx.set(WINS, 0)?;
    }
    // 2110 LET DRAWS=0
    if zx.line(2110)? {
        zx.set(DRAWS, 0)?;
    }
    // 2200 REM MAKE THE TABLES
    zx.line(2200)?;
    // 2210 DIM R(9)
    if zx.line(2210)? {
        zx.dim(R_ARRAY, 9)?;
    }
    // 2220 DIM C(9)
    if zx.line(2220)? {
        zx.dim(C_ARRAY, 9)?;
    }
    // 2230 DIM A(9)
    if zx.line(2230)? {
        zx.dim(A_ARRAY, 9)?;
    }
    // 2240 DIM T(9,3)
    if zx.line(2240)? {
        zx.dim(T_ARRAY, (9, 3))?;
    }
    // 2250 FOR P=1 TO 9
    if zx.line(2250)? {
        zx.for_to(P, 1, 9)?;
    }
    loop {
        // 2260 LET R(P)=4+6*VAL "000122211"(P)
        if zx.line(2260)? {
            zx.set(R_ARRAY.at(P), 4 + 6 * val(text("000122211").slice(P)))?;
        }
        // 2270 LET C(P)=3+6*VAL "012221001"(P)
        if zx.line(2270)? {
            zx.set(C_ARRAY.at(P), 3 + 6 * val(text("012221001").slice(P)))?;
        }
        // 2280 LET A(P)=PEEK 16396+256*PEEK 16397+1+33*R(P)+C(P)
        if zx.line(2280)? {
            #[rustfmt::skip]
            zx.set(
                A_ARRAY.at(P),
                peek(16396) + 256 * peek(16397) + 1 + 33 * R_ARRAY.at(P) + C_ARRAY.at(P),
            )?;
        }
        // 2290 FOR I=1 TO 3
        if zx.line(2290)? {
            zx.for_to(I, 1, 3)?;
        }
        loop {
            // 2300 LET T(P,I)=CODE "145169127289235369347489999"(3*P-3+I)-28
            if zx.line(2300)? {
                #[rustfmt::skip]
                zx.set(
                    T_ARRAY.at((P, I)),
                    code(text("145169127289235369347489999").slice(3 * P - 3 + I)) - 28,
                )?;
            }
            // 2310 NEXT I
            if zx.line(2310)? && zx.next(I)? {
                continue;
            }
            break;
        }
        // 2320 NEXT P
        if zx.line(2320)? && zx.next(P)? {
            continue;
        }
        break;
    }
    // 2330 LET L$="123345567781195296397498"
    if zx.line(2330)? {
        zx.set(L_STR, "123345567781195296397498")?;
    }
    // 2340 DIM W(13)
    if zx.line(2340)? {
        zx.dim(W_ARRAY, 13)?;
    }
    // 2350 LET W(3)=200
    if zx.line(2350)? {
        zx.set(W_ARRAY.at(3), 200)?;
    }
    // 2360 LET W(9)=50
    if zx.line(2360)? {
        zx.set(W_ARRAY.at(9), 50)?;
    }
    // 2370 LET W(2)=6
    if zx.line(2370)? {
        zx.set(W_ARRAY.at(2), 6)?;
    }
    // 2380 LET W(5)=2
    if zx.line(2380)? {
        zx.set(W_ARRAY.at(5), 2)?;
    }
    // 2390 LET W(1)=2
    if zx.line(2390)? {
        zx.set(W_ARRAY.at(1), 2)?;
    }
    // 2400 RETURN
    if zx.line(2400)? {
        return zx.ret();
    }
    Ok(())
}

#[rustfmt::skip]
fn main() -> std::process::ExitCode {
    let title = "Noughts and Crosses";
    let game = recomp81_player::Game::new(title, include_bytes!("game.p"));
    let about = "Try to hold the ZX81 to a draw when it always opens in the centre.";
    let game = game.about(about);
    let keys = [("newline", "enter the number of a free square, 1 to 8")];
    let game = game.keys(&keys);
    recomp81_player::main(game.translation(&TRANSLATION))
}
