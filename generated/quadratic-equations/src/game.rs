// Translated by recomp81. To change it, edit the ZX81 program.

// Quadratic Equations, after Neil Streeter's program.
// The idea is from "Not Only 30 Programs for the Sinclair ZX81" (1981).
//
// The sign of the discriminant D says whether the roots are real. The square of
// B is B*B, because a ZX81 cannot raise a negative number to a power.
//   V(1), V(2), V(3)  the coefficients A, B and C
//   N(I), D(I), E(I)  V(I) exactly as it was typed: N over D, times 10 to the E
//   LOST              1 if the working needs a number that a ZX81 cannot hold

// `zx.line(n)` runs line n of the BASIC. The host may take control between any two lines, and
// resumes by calling the function again. The lines before that place then do nothing, and
// `resuming_from(n)` says whether it is at line n or beyond. At all other times it is false.
// `goto_in(n, f)` resumes `f` at line n. Expressions are BASIC's: `.at` counts from 1, and a
// comparison gives 1 or 0. In a string, `%A` is an inverse A, and `\` starts a block graphic.
use recomp81_zx81::prelude::*;

/// QUADRATIC EQUATIONS
fn quadratic_equations(mut zx: Runner) -> Flow {
    zx.line(10).rem()?;
    // 20 DIM E$(32)
    zx.line(20).dim(E_STR, 32)?;
    // 30 DIM V(3)
    zx.line(30).dim(V_ARRAY, 3)?;
    // 40 DIM N(3)
    zx.line(40).dim(N_ARRAY, 3)?;
    // 50 DIM D(3)
    zx.line(50).dim(D_ARRAY, 3)?;
    // 60 DIM E(3)
    zx.line(60).dim(E_ARRAY, 3)?;
    zx.continue_in(ask_for_the_coefficients)
}

/// ASK FOR THE COEFFICIENTS
fn ask_for_the_coefficients(mut zx: Runner) -> Flow {
    zx.line(100).rem()?;
    // 110 CLS
    zx.line(110).cls()?;
    // 120 PRINT "\::\::\::\::%*\::%Q%U%A%D%R%A%T%I%C\::%E%Q%U%A%T%I%O%N%S\::%*\::\::\::\::\::";AT 2,5;
    //     "%A*X*X + %B*X + %C = 0"
    zx.line(120)
        .println((
            r"\::\::\::\::%*\::%Q%U%A%D%R%A%T%I%C\::%E%Q%U%A%T%I%O%N%S\::%*\::\::\::\::\::",
            at(2, 5),
            "%A*X*X + %B*X + %C = 0",
        ))?;
    // 130 FOR I=1 TO 3, up to 210 NEXT I
    while zx.lines(130, 210).for_to(I, 1, 3)? {
        // 140 PRINT AT 3+I,5;CHR$ (165+I);" = ?";AT 21,0;"TYPE THE NUMBER ";CHR$ (37+I);", THEN ENTER."
        zx.line(140)
            .println((
                at(3 + I, 5),
                chr(165 + I),
                " = ?",
                at(21, 0),
                "TYPE THE NUMBER ",
                chr(37 + I),
                ", THEN ENTER.",
            ))?;
        loop {
            // 150 GOSUB 900
            zx.line(150).gosub(900, ask_for_coefficient_i)?;
            // 160 IF N OR I>1 THEN GOTO 190
            if zx.line(160).goto_if(N.or(I.gt(1)), 190)? {
                break;
            }
            // 170 PRINT AT 20,0;"IF A IS 0 IT IS NOT A QUADRATIC."
            zx.line(170).println((at(20, 0), "IF A IS 0 IT IS NOT A QUADRATIC."))?;
            // 180 GOTO 150
            zx.line(180).goto(150)?;
        }
        // 190 PRINT AT 3+I,9;A$
        zx.line(190).println((at(3 + I, 9), A_STR))?;
    }
    zx.continue_in(solve_it)
}

/// SOLVE IT
fn solve_it(mut zx: Runner) -> Flow {
    zx.line(300).rem()?;
    // 305 PRINT AT 21,0;E$
    zx.line(305).println((at(21, 0), E_STR))?;
    // 310 LET A=V(1)
    zx.line(310).set(A, V_ARRAY.at(1))?;
    // 315 LET B=V(2)
    zx.line(315).set(B, V_ARRAY.at(2))?;
    // 320 LET C=V(3)
    zx.line(320).set(C, V_ARRAY.at(3))?;
    // 321 LET LOST=0
    zx.line(321).set(LOST, 0)?;
    // 322 LET I=2
    zx.line(322).set(I, 2)?;
    // 323 LET J=2
    zx.line(323).set(J, 2)?;
    // 324 LET F=4
    zx.line(324).set(F, 4)?;
    // 325 LET K=1
    zx.line(325).set(K, 1)?;
    // 326 LET L=3
    zx.line(326).set(L, 3)?;
    // 327 GOSUB 2000
    zx.line(327).gosub(2000, let_n_be_v)?;
    // 328 SLOW
    zx.line(328).slow()?;
    // 329 IF LOST THEN GOTO 550
    if zx.line(329).test(LOST)? {
        return zx.then().goto_in(550, from_line_550);
    }
    // 330 LET D=N
    zx.line(330).set(D, N)?;
    // SQR can be wrong in the eighth digit, which one step of Newton's method mends.
    // 331 LET ROOT=SQR ABS D
    zx.line(331).set(ROOT, sqr(abs(D)))?;
    // 332 IF D THEN LET ROOT=(ROOT+ABS D/ROOT)/2
    if zx.line(332).test(D)? {
        zx.then().set(ROOT, (ROOT + abs(D) / ROOT) / 2)?;
    }
    // 335 LET MIDDLE=-B/(2*A)
    zx.line(335).set(MIDDLE, -B / (2 * A))?;
    // 340 GOTO 450+50*SGN D
    zx.line(340).goto_computed(450 + 50 * sgn(D))
}

fn from_line_400(mut zx: Runner) -> Flow {
    // 400 PRINT AT 17,0;"THE ROOTS ARE COMPLEX:";AT 18,0;"X = ";MIDDLE;AT 19,0;"+/- ";ROOT/ABS (2*A);" I";
    //     AT 20,0;"I IS THE SQUARE ROOT OF -1."
    zx.line(400)
        .println((
            at(17, 0),
            "THE ROOTS ARE COMPLEX:",
            at(18, 0),
            "X = ",
            MIDDLE,
            at(19, 0),
            "+/- ",
            ROOT / abs(2 * A),
            " I",
            at(20, 0),
            "I IS THE SQUARE ROOT OF -1.",
        ))?;
    // 410 GOTO 600
    zx.line(410).goto_in(600, sketch_the_curve)
}

fn from_line_450(mut zx: Runner) -> Flow {
    // 450 PRINT AT 17,0;"THERE IS ONE REAL ROOT, TWICE:";AT 18,0;"X = ";MIDDLE
    zx.line(450)
        .println((
            at(17, 0),
            "THERE IS ONE REAL ROOT, TWICE:",
            at(18, 0),
            "X = ",
            MIDDLE,
        ))?;
    // 460 GOTO 600
    zx.line(460).goto_in(600, sketch_the_curve)
}

fn from_line_500(mut zx: Runner) -> Flow {
    // Subtracting ROOT from a B of nearly its size would lose digits. So one root
    // comes from adding them, and the other from the roots' product, which is C/A.
    // 500 LET Q=-(B+ROOT*(1-2*(B<0)))/2
    zx.line(500).set(Q, -(B + ROOT * (1 - 2 * B.lt(0))) / 2)?;
    // 510 PRINT AT 17,0;"THE ROOTS ARE REAL:";AT 18,0;"X = ";Q/A;AT 19,0;"X = ";C/Q
    zx.line(510)
        .println((
            at(17, 0),
            "THE ROOTS ARE REAL:",
            at(18, 0),
            "X = ",
            Q / A,
            at(19, 0),
            "X = ",
            C / Q,
        ))?;
    // 520 IF ROOT<ABS Q*1E-7 THEN PRINT AT 20,0;"THEY ARE CLOSE, BUT NOT EQUAL."
    if zx.line(520).test(ROOT.lt(abs(Q) * exact(9.999999998e-8)))? {
        zx.then().println((at(20, 0), "THEY ARE CLOSE, BUT NOT EQUAL."))?;
    }
    // 530 GOTO 600
    zx.line(530).goto_in(600, sketch_the_curve)
}

fn from_line_550(mut zx: Runner) -> Flow {
    // 550 PRINT AT 17,0;"THE PRECISION HAS RUN OUT:";AT 18,0;"THE WORKING NEEDS A NUMBER THAT";AT 19,0;
    //     "A ZX81 CANNOT HOLD."
    zx.line(550)
        .println((
            at(17, 0),
            "THE PRECISION HAS RUN OUT:",
            at(18, 0),
            "THE WORKING NEEDS A NUMBER THAT",
            at(19, 0),
            "A ZX81 CANNOT HOLD.",
        ))?;
    // 560 GOTO 700
    zx.line(560).goto_in(700, from_line_700)
}

/// SKETCH THE CURVE
///
/// With suitable scales, every parabola is the same curve. Only its way up and
/// its height above the axis differ.
fn sketch_the_curve(mut zx: Runner) -> Flow {
    zx.line(600).rem()?;
    // 610 LET UP=SGN A
    zx.line(610).set(UP, sgn(A))?;
    // 620 LET AXIS=20+UP*(5*(D>0)-2*(D<0)-6)
    zx.line(620).set(AXIS, 20 + UP * (5 * D.gt(0) - 2 * D.lt(0) - 6))?;
    // 630 FOR X=8 TO 54 STEP 2, up to 650 NEXT X
    while zx.lines(630, 650).for_step(X, 8, 54, 2)? {
        // 640 PLOT X,AXIS
        zx.line(640).plot(X, AXIS)?;
    }
    // 660 FOR X=-14 TO 14, up to 680 NEXT X
    while zx.lines(660, 680).for_to(X, -14, 14)? {
        // 670 PLOT 31+X,20+UP*(X*X/15-6)
        zx.line(670).plot(31 + X, 20 + UP * (X * X / 15 - 6))?;
    }
    // 690 PRINT AT 21-INT (AXIS/2),28;"X"
    zx.line(690).println((at(21 - int(AXIS / 2), 28), "X"))?;
    zx.continue_in(from_line_700)
}

fn from_line_700(mut zx: Runner) -> Flow {
    // 700 PRINT AT 21,0;"ANOTHER EQUATION? Y OR N."
    zx.line(700).println((at(21, 0), "ANOTHER EQUATION? Y OR N."))?;
    loop {
        // 710 INPUT A$
        zx.line(710).input(A_STR)?;
        // 720 IF A$="Y" OR A$="YES" THEN GOTO 100
        if zx.line(720).test(A_STR.eq("Y").or(A_STR.eq("YES")))? {
            return zx.then().goto_in(100, ask_for_the_coefficients);
        }
        // 730 IF A$<>"N" AND A$<>"NO" THEN GOTO 710
        if !zx.line(730).goto_if(A_STR.ne("N").and(A_STR.ne("NO")), 710)? {
            break;
        }
    }
    // 740 PRINT AT 21,0;"GOODBYE.                        "
    zx.line(740).println((at(21, 0), "GOODBYE.                        "))?;
    // 750 STOP
    zx.line(750).stop()
}

/// ASK FOR COEFFICIENT I
///
/// A number is checked and read a character at a time, since VAL would stop the program
/// on junk, and would round. Its size is limited so that no product can overflow.
fn ask_for_coefficient_i(mut zx: Runner) -> Flow {
    zx.line(900).rem()?;
    loop {
        // 905 INPUT A$
        zx.line(905).input(A_STR)?;
        // 910 LET BAD=2*(LEN A$>10)
        zx.line(910).set(BAD, 2 * len(A_STR).gt(10))?;
        // 915 IF BAD THEN GOTO 990
        if !zx.line(915).goto_if(BAD, 990)? {
            // 920 LET T$=A$+" "
            zx.line(920).set(T_STR, A_STR + " ")?;
            // 922 LET K=1
            zx.line(922).set(K, 1)?;
            // 924 GOSUB 1000
            zx.line(924).gosub(1000, read_a_decimal_from_t)?;
            // 926 LET N(I)=N
            zx.line(926).set(N_ARRAY.at(I), N)?;
            // 928 LET D(I)=1
            zx.line(928).set(D_ARRAY.at(I), 1)?;
            // 930 LET E(I)=E
            zx.line(930).set(E_ARRAY.at(I), E)?;
            // 932 IF T$(K)<>"/" THEN GOTO 944
            if !zx.line(932).goto_if(T_STR.at(K).ne("/"), 944)? {
                // 934 LET K=K+1
                zx.line(934).set(K, K + 1)?;
                // 936 GOSUB 1000
                zx.line(936).gosub(1000, read_a_decimal_from_t)?;
                // 938 LET N(I)=N(I)*SGN N
                zx.line(938).set(N_ARRAY.at(I), N_ARRAY.at(I) * sgn(N))?;
                // 940 LET D(I)=ABS N
                zx.line(940).set(D_ARRAY.at(I), abs(N))?;
                // 942 LET E(I)=E(I)-E
                zx.line(942).set(E_ARRAY.at(I), E_ARRAY.at(I) - E)?;
            }
            // 944 IF BAD OR K<LEN T$ OR D(I)=0 THEN GOTO 990
            if !zx
                .line(944)
                .goto_if(BAD.or(K.lt(len(T_STR))).or(D_ARRAY.at(I).eq(0)), 990)?
            {
                // 946 LET N=N(I)/D(I)
                zx.line(946).set(N, N_ARRAY.at(I) / D_ARRAY.at(I))?;
                'line_980: {
                    if zx.resuming_from(980) {
                        break 'line_980;
                    }
                    // 948 IF N=0 OR E(I)=0 THEN GOTO 970
                    if !zx.line(948).goto_if(N.eq(0).or(E_ARRAY.at(I).eq(0)), 970)? {
                        // 950 IF ABS (LN ABS N/LN 10+E(I))>18.00001 THEN GOTO 980
                        if zx
                            .line(950)
                            .goto_if(
                                abs(ln(abs(N)) / ln(10) + E_ARRAY.at(I)).gt(18.00001),
                                980,
                            )?
                        {
                            break 'line_980;
                        }
                        // 952 LET M=1
                        zx.line(952).set(M, 1)?;
                        // 954 FOR K=1 TO ABS E(I), up to 958 NEXT K
                        while zx.lines(954, 958).for_to(K, 1, abs(E_ARRAY.at(I)))? {
                            // 956 LET M=M*10
                            zx.line(956).set(M, M * 10)?;
                        }
                        // 960 IF E(I)>0 THEN LET N=N*M
                        if zx.line(960).test(E_ARRAY.at(I).gt(0))? {
                            zx.then().set(N, N * M)?;
                        }
                        // 962 IF E(I)<0 THEN LET N=N/M
                        if zx.line(962).test(E_ARRAY.at(I).lt(0))? {
                            zx.then().set(N, N / M)?;
                        }
                    }
                    // 970 LET V(I)=N
                    zx.line(970).set(V_ARRAY.at(I), N)?;
                    // 972 PRINT AT 20,0;E$
                    zx.line(972).println((at(20, 0), E_STR))?;
                    // 974 RETURN
                    return zx.line(974).ret();
                }
                // 980 PRINT AT 20,0;"PLEASE KEEP FROM 1E-18 TO 1E18. "
                zx.line(980).println((at(20, 0), "PLEASE KEEP FROM 1E-18 TO 1E18. "))?;
                // 985 GOTO 905
                zx.line(985).goto(905)?;
                continue;
            }
        }
        // 990 PRINT AT 20,0;"TRY 3, -0.25, 1/2 OR 1E3.       " AND BAD<2;
        //     "AT MOST 9 DIGITS, AND 10 KEYS.  " AND BAD=2
        zx.line(990)
            .println((
                at(20, 0),
                text("TRY 3, -0.25, 1/2 OR 1E3.       ").and(BAD.lt(2)),
                text("AT MOST 9 DIGITS, AND 10 KEYS.  ").and(BAD.eq(2)),
            ))?;
        // 995 GOTO 905
        zx.line(995).goto(905)?;
    }
}

/// READ A DECIMAL FROM T$(K), AS N TIMES 10 TO THE E
fn read_a_decimal_from_t(mut zx: Runner) -> Flow {
    zx.line(1000).rem()?;
    // 1010 GOSUB 1200
    zx.line(1010).gosub(1200, read_a_sign)?;
    // 1020 LET COUNT=K-FIRST
    zx.line(1020).set(COUNT, K - FIRST)?;
    // 1030 LET E=0
    zx.line(1030).set(E, 0)?;
    // 1040 IF T$(K)<>"." THEN GOTO 1090
    if !zx.line(1040).goto_if(T_STR.at(K).ne("."), 1090)? {
        // 1050 LET K=K+1
        zx.line(1050).set(K, K + 1)?;
        // 1060 LET FIRST=K
        zx.line(1060).set(FIRST, K)?;
        // 1070 GOSUB 1300
        zx.line(1070).gosub(1300, read_more_digits)?;
        // 1080 LET E=FIRST-K
        zx.line(1080).set(E, FIRST - K)?;
    }
    // 1090 IF COUNT=0 AND E=0 THEN LET BAD=1
    if zx.line(1090).test(COUNT.eq(0).and(E.eq(0)))? {
        zx.then().set(BAD, 1)?;
    }
    // 1100 IF M>1E9 THEN LET BAD=2
    if zx.line(1100).test(M.gt(1000000000))? {
        zx.then().set(BAD, 2)?;
    }
    // 1110 LET N=SIGN*M
    zx.line(1110).set(N, SIGN * M)?;
    // 1120 IF T$(K)<>"E" THEN RETURN
    if zx.line(1120).test(T_STR.at(K).ne("E"))? {
        return zx.then().ret();
    }
    // 1130 LET K=K+1
    zx.line(1130).set(K, K + 1)?;
    // 1140 GOSUB 1200
    zx.line(1140).gosub(1200, read_a_sign)?;
    // 1150 IF K=FIRST THEN LET BAD=1
    if zx.line(1150).test(K.eq(FIRST))? {
        zx.then().set(BAD, 1)?;
    }
    // 1160 LET E=E+SIGN*M
    zx.line(1160).set(E, E + SIGN * M)?;
    // 1170 RETURN
    zx.line(1170).ret()
}

/// READ A SIGN, AND DIGITS INTO M
fn read_a_sign(mut zx: Runner) -> Flow {
    zx.line(1200).rem()?;
    // 1210 LET SIGN=1-2*(T$(K)="-")
    zx.line(1210).set(SIGN, 1 - 2 * T_STR.at(K).eq("-"))?;
    // 1220 LET K=K+(T$(K)="-" OR T$(K)="+")
    zx.line(1220).set(K, K + T_STR.at(K).eq("-").or(T_STR.at(K).eq("+")))?;
    // 1230 LET FIRST=K
    zx.line(1230).set(FIRST, K)?;
    // 1240 LET M=0
    zx.line(1240).set(M, 0)?;
    zx.continue_in(read_more_digits)
}

/// READ MORE DIGITS
fn read_more_digits(mut zx: Runner) -> Flow {
    zx.line(1300).rem()?;
    loop {
        // 1310 IF T$(K)<"0" OR T$(K)>"9" THEN RETURN
        if zx.line(1310).test(T_STR.at(K).lt("0").or(T_STR.at(K).gt("9")))? {
            return zx.then().ret();
        }
        // 1320 LET M=10*M+(CODE T$(K)-28)
        zx.line(1320).set(M, 10 * M + (code(T_STR.at(K)) - 28))?;
        // 1330 LET K=K+1
        zx.line(1330).set(K, K + 1)?;
        // 1340 GOTO 1310
        zx.line(1340).goto(1310)?;
    }
}

/// LET N BE V(I)*V(J)-F*V(K)*V(L)
///
/// Products of about the same size cancel, and leave only their rounding errors. So then
/// both are worked out again exactly, as whole numbers over a common denominator, in the
/// rows of W. Each element is a digit in base 32768, and the lowest comes first.
fn let_n_be_v(mut zx: Runner) -> Flow {
    zx.line(2000).rem()?;
    // 2010 LET P=V(I)*V(J)
    zx.line(2010).set(P, V_ARRAY.at(I) * V_ARRAY.at(J))?;
    // 2020 LET N=P-F*V(K)*V(L)
    zx.line(2020).set(N, P - F * V_ARRAY.at(K) * V_ARRAY.at(L))?;
    // 2030 IF ABS N>=ABS P/2 THEN RETURN
    if zx.line(2030).test(abs(N).ge(abs(P) / 2))? {
        return zx.then().ret();
    }
    // That is a lot of work, so the screen goes off until the answer is ready.
    // 2035 FAST
    zx.line(2035).fast()?;
    // 2040 DIM W(2,9)
    zx.line(2040).dim(W_ARRAY, (2, 9))?;
    // 2050 LET W(1,1)=1
    zx.line(2050).set(W_ARRAY.at((1, 1)), 1)?;
    // 2060 LET W(2,1)=F
    zx.line(2060).set(W_ARRAY.at((2, 1)), F)?;
    // 2070 LET TOP=1
    zx.line(2070).set(TOP, 1)?;
    // 2080 LET R=1
    zx.line(2080).set(R, 1)?;
    // 2090 LET G=I
    zx.line(2090).set(G, I)?;
    // 2100 GOSUB 2400
    zx.line(2100).gosub(2400, bring_coefficient_g_into_row_r)?;
    // 2110 LET G=J
    zx.line(2110).set(G, J)?;
    // 2120 GOSUB 2400
    zx.line(2120).gosub(2400, bring_coefficient_g_into_row_r)?;
    // 2130 LET R=2
    zx.line(2130).set(R, 2)?;
    // 2140 LET G=K
    zx.line(2140).set(G, K)?;
    // 2150 GOSUB 2400
    zx.line(2150).gosub(2400, bring_coefficient_g_into_row_r)?;
    // 2160 LET G=L
    zx.line(2160).set(G, L)?;
    // 2170 GOSUB 2400
    zx.line(2170).gosub(2400, bring_coefficient_g_into_row_r)?;
    // 2180 LET TENS=E(I)+E(J)-E(K)-E(L)
    zx.line(2180)
        .set(TENS, E_ARRAY.at(I) + E_ARRAY.at(J) - E_ARRAY.at(K) - E_ARRAY.at(L))?;
    // 2190 LET ROW=1+(TENS<0)
    zx.line(2190).set(ROW, 1 + TENS.lt(0))?;
    // 2200 LET M=10
    zx.line(2200).set(M, 10)?;
    // 2210 FOR G=1 TO ABS TENS, up to 2230 NEXT G
    while zx.lines(2210, 2230).for_to(G, 1, abs(TENS))? {
        // 2220 GOSUB 2500
        zx.line(2220).gosub(2500, multiply_a_row_by_m)?;
    }
    // 2240 LET N=0
    zx.line(2240).set(N, 0)?;
    // 2250 LET M=0
    zx.line(2250).set(M, 0)?;
    // 2260 FOR H=TOP TO 1 STEP -1, up to 2290 NEXT H
    while zx.lines(2260, 2290).for_step(H, TOP, 1, -1)? {
        // 2270 LET N=N*32768+(W(1,H)-W(2,H))
        zx.line(2270).set(N, N * 32768 + (W_ARRAY.at((1, H)) - W_ARRAY.at((2, H))))?;
        // 2280 LET M=M*32768+W(1,H)
        zx.line(2280).set(M, M * 32768 + W_ARRAY.at((1, H)))?;
    }
    // 2300 IF N=0 THEN RETURN
    if zx.line(2300).test(N.eq(0))? {
        return zx.then().ret();
    }
    // 2310 LET N=P*(N/M)
    zx.line(2310).set(N, P * (N / M))?;
    // 2320 IF ABS N<1E-37 THEN LET LOST=1
    if zx.line(2320).test(abs(N).lt(exact(9.999999994e-38)))? {
        zx.then().set(LOST, 1)?;
    }
    // 2330 RETURN
    zx.line(2330).ret()
}

/// BRING COEFFICIENT G INTO ROW R
///
/// Its numerator multiplies that row, and its denominator the other.
fn bring_coefficient_g_into_row_r(mut zx: Runner) -> Flow {
    zx.line(2400).rem()?;
    // 2410 LET ROW=R
    zx.line(2410).set(ROW, R)?;
    // 2420 LET M=ABS N(G)
    zx.line(2420).set(M, abs(N_ARRAY.at(G)))?;
    // 2430 GOSUB 2500
    zx.line(2430).gosub(2500, multiply_a_row_by_m)?;
    // 2440 LET ROW=3-R
    zx.line(2440).set(ROW, 3 - R)?;
    // 2450 LET M=D(G)
    zx.line(2450).set(M, D_ARRAY.at(G))?;
    zx.continue_in(multiply_a_row_by_m)
}

/// MULTIPLY A ROW BY M
///
/// M is two digits at most, so each sum fits in the 32 bits that a ZX81 keeps.
fn multiply_a_row_by_m(mut zx: Runner) -> Flow {
    zx.line(2500).rem()?;
    // 2510 IF M=1 THEN RETURN
    if zx.line(2510).test(M.eq(1))? {
        return zx.then().ret();
    }
    // 2520 LET HIGH=INT (M/32768)
    zx.line(2520).set(HIGH, int(M / 32768))?;
    // 2530 LET LOW=M-32768*HIGH
    zx.line(2530).set(LOW, M - 32768 * HIGH)?;
    // 2540 LET CARRY=0
    zx.line(2540).set(CARRY, 0)?;
    // 2550 FOR H=1 TO 9
    zx.line(2550).for_to(H, 1, 9)?;
    loop {
        // 2560 LET DIGIT=W(ROW,H)
        zx.line(2560).set(DIGIT, W_ARRAY.at((ROW, H)))?;
        // 2570 LET SUM=DIGIT*LOW+CARRY
        zx.line(2570).set(SUM, DIGIT * LOW + CARRY)?;
        // 2580 LET CARRY=INT (SUM/32768)
        zx.line(2580).set(CARRY, int(SUM / 32768))?;
        // 2590 LET W(ROW,H)=SUM-32768*CARRY
        zx.line(2590).set(W_ARRAY.at((ROW, H)), SUM - 32768 * CARRY)?;
        // 2600 LET CARRY=CARRY+DIGIT*HIGH
        zx.line(2600).set(CARRY, CARRY + DIGIT * HIGH)?;
        // 2610 IF CARRY OR H<TOP THEN NEXT H
        if !zx.line(2610).next_if(CARRY.or(H.lt(TOP)), H)? {
            break;
        }
    }
    // 2620 LET TOP=H
    zx.line(2620).set(TOP, H)?;
    // 2630 RETURN
    zx.line(2630).ret()
}

const A: Variable = variable("A");
const AXIS: Variable = variable("AXIS");
const A_STR: StringVariable = string('A');
const B: Variable = variable("B");
const BAD: Variable = variable("BAD");
const C: Variable = variable("C");
const CARRY: Variable = variable("CARRY");
const COUNT: Variable = variable("COUNT");
const D: Variable = variable("D");
const DIGIT: Variable = variable("DIGIT");
const D_ARRAY: Array = array('D');
const E: Variable = variable("E");
const E_ARRAY: Array = array('E');
const E_STR: StringVariable = string('E');
const F: Variable = variable("F");
const FIRST: Variable = variable("FIRST");
const G: Variable = variable("G");
const H: Variable = variable("H");
const HIGH: Variable = variable("HIGH");
const I: Variable = variable("I");
const J: Variable = variable("J");
const K: Variable = variable("K");
const L: Variable = variable("L");
const LOST: Variable = variable("LOST");
const LOW: Variable = variable("LOW");
const M: Variable = variable("M");
const MIDDLE: Variable = variable("MIDDLE");
const N: Variable = variable("N");
const N_ARRAY: Array = array('N');
const P: Variable = variable("P");
const Q: Variable = variable("Q");
const R: Variable = variable("R");
const ROOT: Variable = variable("ROOT");
const ROW: Variable = variable("ROW");
const SIGN: Variable = variable("SIGN");
const SUM: Variable = variable("SUM");
const TENS: Variable = variable("TENS");
const TOP: Variable = variable("TOP");
const T_STR: StringVariable = string('T');
const UP: Variable = variable("UP");
const V_ARRAY: Array = array('V');
const W_ARRAY: Array = array('W');
const X: Variable = variable("X");

const REGIONS: &[(u16, Region)] = &[
    (10, quadratic_equations),
    (100, ask_for_the_coefficients),
    (300, solve_it),
    (400, from_line_400),
    (450, from_line_450),
    (500, from_line_500),
    (550, from_line_550),
    (600, sketch_the_curve),
    (700, from_line_700),
    (900, ask_for_coefficient_i),
    (1000, read_a_decimal_from_t),
    (1200, read_a_sign),
    (1300, read_more_digits),
    (2000, let_n_be_v),
    (2400, bring_coefficient_g_into_row_r),
    (2500, multiply_a_row_by_m),
];
pub static TRANSLATION: Translation = Translation::new(REGIONS);

fn main() -> std::process::ExitCode {
    use recomp81_player::settings::{Span, Speed};
    let game = recomp81_player::Game::new(
            "Quadratic Equations",
            include_bytes!("game.p"),
        )
        .about(
            "Solve a quadratic equation for its real or complex roots, and see its curve.",
        )
        .keys(
            &[
                (
                    "newline",
                    "give the coefficient you typed, such as 3, -0.25, 1/2 or 1E3",
                ),
            ],
        )
        .pace(&[(Span::All, Speed::Quick)])
        .translation(&TRANSLATION);
    recomp81_player::main(game)
}
