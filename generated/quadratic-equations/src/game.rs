// Translated by recomp81. To change it, edit the ZX81 program.

// `zx.line(n)` starts line n if that is the next to run, and otherwise is false. So a function
// can be entered at any of its lines, and a jump passes over the lines in between.
use recomp81_zx81::prelude::*;

const A: Variable = variable("A");
const AXIS: Variable = variable("AXIS");
const A_STR: StringVariable = string('A');
const B: Variable = variable("B");
const C: Variable = variable("C");
const D: Variable = variable("D");
const DIGITS: Variable = variable("DIGITS");
const DOTS: Variable = variable("DOTS");
const E_STR: StringVariable = string('E');
const I: Variable = variable("I");
const K: Variable = variable("K");
const MIDDLE: Variable = variable("MIDDLE");
const N: Variable = variable("N");
const Q: Variable = variable("Q");
const SIGNED: Variable = variable("SIGNED");
const UP: Variable = variable("UP");
const V_ARRAY: Array = array('V');
const X: Variable = variable("X");

pub static TRANSLATION: Translation = Translation::new(REGIONS);
const REGIONS: &[(u16, Region)] = &[
    (10, from_line_10),
    (400, from_line_400),
    (450, from_line_450),
    (900, subroutine_900),
];

fn from_line_10(zx: &mut Basic) -> Flow {
    // 10 REM QUADRATIC EQUATIONS
    zx.line(10)?;
    // 20 DIM E$(32)
    if zx.line(20)? {
        zx.dim(E_STR, 32)?;
    }
    // 30 DIM V(3)
    if zx.line(30)? {
        zx.dim(V_ARRAY, 3)?;
    }
    // 100 REM ASK FOR THE COEFFICIENTS
    zx.line(100)?;
    // 110 CLS
    if zx.line(110)? {
        zx.cls()?;
    }
    // 120 PRINT "\::\::\::\::%*\::%Q%U%A%D%R%A%T%I%C\::%E%Q%U%A%T%I%O%N%S\::%*\::\::\::\::\::";AT 2,5;"%A*X*X + %B*X + %C = 0"
    if zx.line(120)? {
        #[rustfmt::skip]
        zx.print(r"\::\::\::\::%*\::%Q%U%A%D%R%A%T%I%C\::%E%Q%U%A%T%I%O%N%S\::%*\::\::\::\::\::")?;
        zx.at(2, 5)?;
        zx.println("%A*X*X + %B*X + %C = 0")?;
    }
    // 130 FOR I=1 TO 3
    if zx.line(130)? {
        zx.for_to(I, 1, 3)?;
    }
    loop {
        // 140 PRINT AT 3+I,5;CHR$ (165+I);" = ?";AT 21,0;"TYPE THE NUMBER ";CHR$ (37+I);", THEN ENTER."
        if zx.line(140)? {
            zx.at(3 + I, 5)?;
            zx.print(chr(165 + I))?;
            zx.print(" = ?")?;
            zx.at(21, 0)?;
            zx.print("TYPE THE NUMBER ")?;
            zx.print(chr(37 + I))?;
            zx.println(", THEN ENTER.")?;
        }
        loop {
            // 150 GOSUB 900
            if zx.line(150)? {
                zx.gosub(900)?;
            }
            // 160 IF N OR I>1 THEN GOTO 190
            if zx.line(160)? && zx.test(N.or(I.gt(1)))? {
                zx.goto(190)?;
                break;
            }
            // 170 PRINT AT 20,0;"IF A IS 0 IT IS NOT A QUADRATIC."
            if zx.line(170)? {
                zx.at(20, 0)?;
                zx.println("IF A IS 0 IT IS NOT A QUADRATIC.")?;
            }
            // 180 GOTO 150
            if zx.line(180)? {
                zx.goto(150)?;
                continue;
            }
            break;
        }
        // 190 LET V(I)=N
        if zx.line(190)? {
            zx.set(V_ARRAY.at(I), N)?;
        }
        // 200 PRINT AT 3+I,9;A$
        if zx.line(200)? {
            zx.at(3 + I, 9)?;
            zx.println(A_STR)?;
        }
        // 210 NEXT I
        if zx.line(210)? && zx.next(I)? {
            continue;
        }
        break;
    }
    // 300 REM SOLVE IT
    zx.line(300)?;
    // 305 PRINT AT 21,0;E$
    if zx.line(305)? {
        zx.at(21, 0)?;
        zx.println(E_STR)?;
    }
    // 310 LET A=V(1)
    if zx.line(310)? {
        zx.set(A, V_ARRAY.at(1))?;
    }
    // 315 LET B=V(2)
    if zx.line(315)? {
        zx.set(B, V_ARRAY.at(2))?;
    }
    // 320 LET C=V(3)
    if zx.line(320)? {
        zx.set(C, V_ARRAY.at(3))?;
    }
    // 325 LET D=B*B-4*A*C
    if zx.line(325)? {
        zx.set(D, B * B - 4 * A * C)?;
    }
    // 330 IF ABS D<B*B*1E-9 THEN LET D=0
    if zx.line(330)? && zx.test(abs(D).lt(B * B * 1e-9))? {
        zx.set(D, 0)?;
    }
    // 335 LET MIDDLE=-B/(2*A)
    if zx.line(335)? {
        zx.set(MIDDLE, -B / (2 * A))?;
    }
    // 340 GOTO 450+50*SGN D
    if zx.line(340)? {
        return zx.goto(450 + 50 * sgn(D));
    }
    Ok(())
}

fn from_line_400(zx: &mut Basic) -> Flow {
    // 400 PRINT AT 17,0;"THE ROOTS ARE COMPLEX:";AT 18,0;"X = ";MIDDLE;AT 19,0;"+/- ";SQR -D/ABS (2*A);" I";AT 20,0;"I IS THE SQUARE ROOT OF -1."
    if zx.line(400)? {
        zx.at(17, 0)?;
        zx.print("THE ROOTS ARE COMPLEX:")?;
        zx.at(18, 0)?;
        zx.print("X = ")?;
        zx.print(MIDDLE)?;
        zx.at(19, 0)?;
        zx.print("+/- ")?;
        zx.print(sqr(-D) / abs(2 * A))?;
        zx.print(" I")?;
        zx.at(20, 0)?;
        zx.println("I IS THE SQUARE ROOT OF -1.")?;
    }
    // 410 GOTO 600
    if zx.line(410)? {
        return zx.goto(600);
    }
    Ok(())
}

fn from_line_450(zx: &mut Basic) -> Flow {
    // 450 PRINT AT 17,0;"THERE IS ONE REAL ROOT, TWICE:";AT 18,0;"X = ";MIDDLE
    if zx.line(450)? {
        zx.at(17, 0)?;
        zx.print("THERE IS ONE REAL ROOT, TWICE:")?;
        zx.at(18, 0)?;
        zx.print("X = ")?;
        zx.println(MIDDLE)?;
    }
    // 460 GOTO 600
    if zx.line(460)? {
        zx.goto(600)?;
    }
    // 500 LET Q=-(B+SQR D*(1-2*(B<0)))/2
    if zx.line(500)? {
        zx.set(Q, -(B + sqr(D) * (1 - 2 * B.lt(0))) / 2)?;
    }
    // 510 PRINT AT 17,0;"THE ROOTS ARE REAL:";AT 18,0;"X = ";Q/A;AT 19,0;"X = ";C/Q
    if zx.line(510)? {
        zx.at(17, 0)?;
        zx.print("THE ROOTS ARE REAL:")?;
        zx.at(18, 0)?;
        zx.print("X = ")?;
        zx.print(Q / A)?;
        zx.at(19, 0)?;
        zx.print("X = ")?;
        zx.println(C / Q)?;
    }
    // 600 REM SKETCH THE CURVE
    zx.line(600)?;
    // 610 LET UP=SGN A
    if zx.line(610)? {
        zx.set(UP, sgn(A))?;
    }
    // 620 LET AXIS=20+UP*(5*(D>0)-2*(D<0)-6)
    if zx.line(620)? {
        zx.set(AXIS, 20 + UP * (5 * D.gt(0) - 2 * D.lt(0) - 6))?;
    }
    // 630 FOR X=8 TO 54 STEP 2
    if zx.line(630)? {
        zx.for_step(X, 8, 54, 2)?;
    }
    loop {
        // 640 PLOT X,AXIS
        if zx.line(640)? {
            zx.plot(X, AXIS)?;
        }
        // 650 NEXT X
        if zx.line(650)? && zx.next(X)? {
            continue;
        }
        break;
    }
    // 660 FOR X=-14 TO 14
    if zx.line(660)? {
        zx.for_to(X, -14, 14)?;
    }
    loop {
        // 670 PLOT 31+X,20+UP*(X*X/15-6)
        if zx.line(670)? {
            zx.plot(31 + X, 20 + UP * (X * X / 15 - 6))?;
        }
        // 680 NEXT X
        if zx.line(680)? && zx.next(X)? {
            continue;
        }
        break;
    }
    // 690 PRINT AT 21-INT (AXIS/2),28;"X"
    if zx.line(690)? {
        zx.at(21 - int(AXIS / 2), 28)?;
        zx.println("X")?;
    }
    // 700 PRINT AT 21,0;"ANOTHER EQUATION? Y OR N."
    if zx.line(700)? {
        zx.at(21, 0)?;
        zx.println("ANOTHER EQUATION? Y OR N.")?;
    }
    loop {
        // 710 INPUT A$
        if zx.line(710)? {
            zx.input(A_STR)?;
        }
        // 720 IF A$="Y" OR A$="YES" THEN GOTO 100
        if zx.line(720)? && zx.test(A_STR.eq("Y").or(A_STR.eq("YES")))? {
            return zx.goto(100);
        }
        // 730 IF A$<>"N" AND A$<>"NO" THEN GOTO 710
        if zx.line(730)? && zx.test(A_STR.ne("N").and(A_STR.ne("NO")))? {
            zx.goto(710)?;
            continue;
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
    let title = "Quadratic Equations";
    let game = recomp81_player::Game::new(title, include_bytes!("game.p"));
    let about = "Solve a quadratic equation for its real or complex roots, and see its curve.";
    let game = game.about(about);
    let keys = [("newline", "give the coefficient you typed, such as 3 or -0.25")];
    let game = game.keys(&keys);
    recomp81_player::main(game.translation(&TRANSLATION))
}
