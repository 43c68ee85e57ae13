// Translated by recomp81. To change it, edit the ZX81 program.

// `zx.line(n)` starts line n if that is the next to run, and otherwise is false. So a function
// can be entered at any of its lines, and a jump passes over the lines in between.
use recomp81_zx81::prelude::*;

const APART: Variable = variable("APART");
const A_STR: StringVariable = string('A');
const D: Variable = variable("D");
const DIGITS: Variable = variable("DIGITS");
const DOTS: Variable = variable("DOTS");
const DX: Variable = variable("DX");
const DY: Variable = variable("DY");
const E: Variable = variable("E");
const E_STR: StringVariable = string('E');
const I: Variable = variable("I");
const J: Variable = variable("J");
const K: Variable = variable("K");
const N: Variable = variable("N");
const P: Variable = variable("P");
const REACH: Variable = variable("REACH");
const SHIFT: Variable = variable("SHIFT");
const SIGNED: Variable = variable("SIGNED");
const SIZE: Variable = variable("SIZE");
const V_ARRAY: Array = array('V');
const X: Variable = variable("X");
const Y: Variable = variable("Y");

pub static TRANSLATION: Translation = Translation::new(REGIONS);
const REGIONS: &[(u16, Region)] = &[
    (10, from_line_10),
    (800, subroutine_800),
    (900, subroutine_900),
];

fn from_line_10(zx: &mut Basic) -> Flow {
    // 10 REM SIMULTANEOUS EQUATIONS
    zx.line(10)?;
    // 20 DIM E$(32)
    if zx.line(20)? {
        zx.dim(E_STR, 32)?;
    }
    // 30 DIM V(2,3)
    if zx.line(30)? {
        zx.dim(V_ARRAY, (2, 3))?;
    }
    'line_100: loop {
        // 100 REM ASK FOR THE COEFFICIENTS
        zx.line(100)?;
        // 110 CLS
        if zx.line(110)? {
            zx.cls()?;
        }
        // 120 PRINT "\::\::\::%*\::%S%I%M%U%L%T%A%N%E%O%U%S\::%E%Q%U%A%T%I%O%N%S\::%*\::\::\::";AT 2,7;"%A*X + %B*Y + %C = 0";AT 4,1;"EQUATION 1";TAB 17;"EQUATION 2"
        if zx.line(120)? {
            #[rustfmt::skip]
            zx.print(r"\::\::\::%*\::%S%I%M%U%L%T%A%N%E%O%U%S\::%E%Q%U%A%T%I%O%N%S\::%*\::\::\::")?;
            zx.at(2, 7)?;
            zx.print("%A*X + %B*Y + %C = 0")?;
            zx.at(4, 1)?;
            zx.print("EQUATION 1")?;
            zx.tab(17)?;
            zx.println("EQUATION 2")?;
        }
        // 130 FOR E=1 TO 2
        if zx.line(130)? {
            zx.for_to(E, 1, 2)?;
        }
        loop {
            // 140 FOR I=1 TO 3
            if zx.line(140)? {
                zx.for_to(I, 1, 3)?;
            }
            loop {
                // 150 PRINT AT 4+I,16*E-15;CHR$ (165+I);" = ?";AT 21,0;"TYPE THE NUMBER ";CHR$ (37+I);", THEN ENTER."
                if zx.line(150)? {
                    zx.at(4 + I, 16 * E - 15)?;
                    zx.print(chr(165 + I))?;
                    zx.print(" = ?")?;
                    zx.at(21, 0)?;
                    zx.print("TYPE THE NUMBER ")?;
                    zx.print(chr(37 + I))?;
                    zx.println(", THEN ENTER.")?;
                }
                loop {
                    // 160 GOSUB 900
                    if zx.line(160)? {
                        zx.gosub(900)?;
                    }
                    // 170 IF N OR I<>2 OR V(E,1) THEN GOTO 200
                    if zx.line(170)? && zx.test(N.or(I.ne(2)).or(V_ARRAY.at((E, 1))))? {
                        zx.goto(200)?;
                        break;
                    }
                    // 180 PRINT AT 20,0;"A AND B CANNOT BOTH BE 0."
                    if zx.line(180)? {
                        zx.at(20, 0)?;
                        zx.println("A AND B CANNOT BOTH BE 0.")?;
                    }
                    // 190 GOTO 160
                    if zx.line(190)? {
                        zx.goto(160)?;
                        continue;
                    }
                    break;
                }
                // 200 LET V(E,I)=N
                if zx.line(200)? {
                    zx.set(V_ARRAY.at((E, I)), N)?;
                }
                // 210 PRINT AT 4+I,16*E-11;A$
                if zx.line(210)? {
                    zx.at(4 + I, 16 * E - 11)?;
                    zx.println(A_STR)?;
                }
                // 220 NEXT I
                if zx.line(220)? && zx.next(I)? {
                    continue;
                }
                break;
            }
            // 230 NEXT E
            if zx.line(230)? && zx.next(E)? {
                continue;
            }
            break;
        }
        // 300 REM SOLVE THEM
        zx.line(300)?;
        // 305 PRINT AT 21,0;E$
        if zx.line(305)? {
            zx.at(21, 0)?;
            zx.println(E_STR)?;
        }
        // 310 LET I=1
        if zx.line(310)? {
            zx.set(I, 1)?;
        }
        // 315 LET J=2
        if zx.line(315)? {
            zx.set(J, 2)?;
        }
        // 320 GOSUB 800
        if zx.line(320)? {
            zx.gosub(800)?;
        }
        // 325 LET D=N
        if zx.line(325)? {
            zx.set(D, N)?;
        }
        // 330 LET I=3
        if zx.line(330)? {
            zx.set(I, 3)?;
        }
        // 335 GOSUB 800
        if zx.line(335)? {
            zx.gosub(800)?;
        }
        // 340 LET X=-N
        if zx.line(340)? {
            zx.set(X, -N)?;
        }
        // 345 LET J=1
        if zx.line(345)? {
            zx.set(J, 1)?;
        }
        // 350 GOSUB 800
        if zx.line(350)? {
            zx.gosub(800)?;
        }
        // 355 LET Y=N
        if zx.line(355)? {
            zx.set(Y, N)?;
        }
        // 360 LET APART=D=0 AND (X<>0 OR Y<>0)
        if zx.line(360)? {
            zx.set(APART, D.eq(0).and(X.ne(0).or(Y.ne(0))))?;
        }
        // 370 IF D THEN PRINT AT 18,0;"THE LINES CROSS AT";AT 19,0;"X = ";X/D;AT 20,0;"Y = ";Y/D
        if zx.line(370)? && zx.test(D)? {
            zx.at(18, 0)?;
            zx.print("THE LINES CROSS AT")?;
            zx.at(19, 0)?;
            zx.print("X = ")?;
            zx.print(X / D)?;
            zx.at(20, 0)?;
            zx.print("Y = ")?;
            zx.println(Y / D)?;
        }
        // 380 IF APART THEN PRINT AT 18,0;"DEGENERATE: PARALLEL LINES,";AT 19,0;"SO THERE IS NO SOLUTION."
        if zx.line(380)? && zx.test(APART)? {
            zx.at(18, 0)?;
            zx.print("DEGENERATE: PARALLEL LINES,")?;
            zx.at(19, 0)?;
            zx.println("SO THERE IS NO SOLUTION.")?;
        }
        // 390 IF NOT D AND NOT APART THEN PRINT AT 18,0;"DEGENERATE: THE SAME LINE TWICE,";AT 19,0;"SO EVERY POINT ON IT SOLVES BOTH"
        if zx.line(390)? && zx.test(not(D).and(not(APART)))? {
            zx.at(18, 0)?;
            zx.print("DEGENERATE: THE SAME LINE TWICE,")?;
            zx.at(19, 0)?;
            zx.println("SO EVERY POINT ON IT SOLVES BOTH")?;
        }
        // 400 REM SKETCH THE LINES
        zx.line(400)?;
        // 410 FOR E=1 TO 2
        if zx.line(410)? {
            zx.for_to(E, 1, 2)?;
        }
        loop {
            // 420 LET SIZE=ABS V(E,1)
            if zx.line(420)? {
                zx.set(SIZE, abs(V_ARRAY.at((E, 1))))?;
            }
            // 430 IF ABS V(E,2)>SIZE THEN LET SIZE=ABS V(E,2)
            if zx.line(430)? && zx.test(abs(V_ARRAY.at((E, 2))).gt(SIZE))? {
                zx.set(SIZE, abs(V_ARRAY.at((E, 2))))?;
            }
            // 440 LET DX=V(E,2)/SIZE
            if zx.line(440)? {
                zx.set(DX, V_ARRAY.at((E, 2)) / SIZE)?;
            }
            // 450 LET DY=-V(E,1)/SIZE
            if zx.line(450)? {
                zx.set(DY, -V_ARRAY.at((E, 1)) / SIZE)?;
            }
            // 460 LET SHIFT=(4*E-6)*APART
            if zx.line(460)? {
                zx.set(SHIFT, (4 * E - 6) * APART)?;
            }
            // 470 LET X=31+SHIFT*(ABS DY>=ABS DX)
            if zx.line(470)? {
                zx.set(X, 31 + SHIFT * abs(DY).ge(abs(DX)))?;
            }
            // 480 LET Y=17+SHIFT*(ABS DY<ABS DX)
            if zx.line(480)? {
                zx.set(Y, 17 + SHIFT * abs(DY).lt(abs(DX)))?;
            }
            // 490 LET REACH=7-2*APART
            if zx.line(490)? {
                zx.set(REACH, 7 - 2 * APART)?;
            }
            // 500 FOR I=-REACH TO REACH
            if zx.line(500)? {
                zx.for_to(I, -REACH, REACH)?;
            }
            loop {
                // 510 PLOT X+I*DX,Y+I*DY
                if zx.line(510)? {
                    zx.plot(X + I * DX, Y + I * DY)?;
                }
                // 520 NEXT I
                if zx.line(520)? && zx.next(I)? {
                    continue;
                }
                break;
            }
            // 530 NEXT E
            if zx.line(530)? && zx.next(E)? {
                continue;
            }
            break;
        }
        // 700 PRINT AT 21,0;"ANOTHER PAIR? Y OR N."
        if zx.line(700)? {
            zx.at(21, 0)?;
            zx.println("ANOTHER PAIR? Y OR N.")?;
        }
        loop {
            // 710 INPUT A$
            if zx.line(710)? {
                zx.input(A_STR)?;
            }
            // 720 IF A$="Y" OR A$="YES" THEN GOTO 100
            if zx.line(720)? && zx.test(A_STR.eq("Y").or(A_STR.eq("YES")))? {
                zx.goto(100)?;
                continue 'line_100;
            }
            // 730 IF A$<>"N" AND A$<>"NO" THEN GOTO 710
            if zx.line(730)? && zx.test(A_STR.ne("N").and(A_STR.ne("NO")))? {
                zx.goto(710)?;
                continue;
            }
            break;
        }
        break;
    }
    // 740 PRINT AT 21,0;"GOODBYE.                        "
    if zx.line(740)? {
        zx.at(21, 0)?;
        zx.println("GOODBYE.                        ")?;
    }
    // 750 STOP
    if zx.line(750)? {
        return zx.stop();
    }
    Ok(())
}

fn subroutine_800(zx: &mut Basic) -> Flow {
    // 800 REM LET N BE THE DETERMINANT OF COLUMNS I AND J
    zx.line(800)?;
    // 810 LET P=V(1,I)*V(2,J)
    if zx.line(810)? {
        zx.set(P, V_ARRAY.at((1, I)) * V_ARRAY.at((2, J)))?;
    }
    // 820 LET N=P-V(1,J)*V(2,I)
    if zx.line(820)? {
        zx.set(N, P - V_ARRAY.at((1, J)) * V_ARRAY.at((2, I)))?;
    }
    // 830 IF ABS N<ABS P*1E-9 THEN LET N=0
    if zx.line(830)? && zx.test(abs(N).lt(abs(P) * 1e-9))? {
        zx.set(N, 0)?;
    }
    // 840 RETURN
    if zx.line(840)? {
        return zx.ret();
    }
    Ok(())
}

fn subroutine_900(zx: &mut Basic) -> Flow {
    // 900 REM ASK FOR A NUMBER N
    zx.line(900)?;
    loop {
        // 905 INPUT A$
        if zx.line(905)? {
            zx.input(A_STR)?;
        }
        // 910 IF A$="" OR LEN A$>9 THEN GOTO 980
        if zx.line(910)? && zx.test(A_STR.eq("").or(len(A_STR).gt(9)))? {
            zx.goto(980)?;
        } else {
            // 915 LET DIGITS=0
            if zx.line(915)? {
                zx.set(DIGITS, 0)?;
            }
            // 920 LET DOTS=0
            if zx.line(920)? {
                zx.set(DOTS, 0)?;
            }
            // 925 FOR K=1 TO LEN A$
            if zx.line(925)? {
                zx.for_to(K, 1, len(A_STR))?;
            }
            loop {
                // 930 IF A$(K)>="0" AND A$(K)<="9" THEN LET DIGITS=DIGITS+1
                if zx.line(930)? && zx.test(A_STR.at(K).ge("0").and(A_STR.at(K).le("9")))? {
                    zx.set(DIGITS, DIGITS + 1)?;
                }
                // 935 IF A$(K)="." THEN LET DOTS=DOTS+1
                if zx.line(935)? && zx.test(A_STR.at(K).eq("."))? {
                    zx.set(DOTS, DOTS + 1)?;
                }
                // 940 NEXT K
                if zx.line(940)? && zx.next(K)? {
                    continue;
                }
                break;
            }
            // 945 LET SIGNED=A$(1)="-" OR A$(1)="+"
            if zx.line(945)? {
                zx.set(SIGNED, A_STR.at(1).eq("-").or(A_STR.at(1).eq("+")))?;
            }
            // 950 IF DIGITS=0 OR DOTS>1 OR SIGNED+DIGITS+DOTS<>LEN A$ THEN GOTO 980
            #[rustfmt::skip]
            if zx.line(950)?
                && zx
                    .test(
                        DIGITS
                            .eq(0)
                            .or(DOTS.gt(1))
                            .or((SIGNED + DIGITS + DOTS).ne(len(A_STR))),
                    )?
            {
                zx.goto(980)?;
            };
            // 955 IF A$(1)="+" THEN LET A$=A$(2 TO )
            if zx.line(955)? && zx.test(A_STR.at(1).eq("+"))? {
                zx.set(A_STR, A_STR.at(span_from(2)))?;
            }
            // 960 LET N=VAL A$
            if zx.line(960)? {
                zx.set(N, val(A_STR))?;
            }
            // 965 PRINT AT 20,0;E$
            if zx.line(965)? {
                zx.at(20, 0)?;
                zx.println(E_STR)?;
            }
            // 970 RETURN
            if zx.line(970)? {
                return zx.ret();
            }
        }
        // 980 PRINT AT 20,0;"LIKE 3 OR -0.25, UP TO 9 KEYS.  "
        if zx.line(980)? {
            zx.at(20, 0)?;
            zx.println("LIKE 3 OR -0.25, UP TO 9 KEYS.  ")?;
        }
        // 990 GOTO 905
        if zx.line(990)? {
            zx.goto(905)?;
            continue;
        }
        break;
    }
    Ok(())
}

#[rustfmt::skip]
fn main() -> std::process::ExitCode {
    let title = "Simultaneous Equations";
    let game = recomp81_player::Game::new(title, include_bytes!("game.p"));
    let about = "Solve two linear equations in X and Y, and see where their lines cross.";
    let game = game.about(about);
    let keys = [("newline", "give the coefficient you typed, such as 3 or -0.25")];
    let game = game.keys(&keys);
    recomp81_player::main(game.translation(&TRANSLATION))
}
