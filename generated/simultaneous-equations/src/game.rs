// Translated by recomp81. To change it, edit the ZX81 program.

// Simultaneous Equations, after an idea in "Not Only 30 Programs for the Sinclair ZX81" (1981).
//
// Cramer's rule gives X and Y as two fractions with the same denominator, D.
// Each equation is a straight line, and D is zero when they are parallel.
//   V(1) to V(6)      A, B and C of the first equation, and then of the second
//   N(I), D(I), E(I)  V(I) exactly as it was typed: N over D, times 10 to the E
//   LOST              1 if the working needs a number that a ZX81 cannot hold
// The prompts are made with CHR$, as the code for A is 38.

// `zx.line(n)` runs line n of the BASIC. The host may take control between any two lines, and
// resumes by calling the function again. The lines before that place then do nothing, and
// `resuming_from(n)` says whether it is at line n or beyond. At all other times it is false.
// `goto_in(n, f)` resumes `f` at line n. Expressions are BASIC's: `.at` counts from 1, and a
// comparison gives 1 or 0. In a string, `%A` is an inverse A, and `\` starts a block graphic.
use recomp81_zx81::prelude::*;

/// SIMULTANEOUS EQUATIONS
fn simultaneous_equations(mut zx: Runner) -> Flow {
    zx.line(10).rem()?;
    // 20 DIM E$(32)
    zx.line(20).dim(E_STR, 32)?;
    // 30 DIM V(6)
    zx.line(30).dim(V_ARRAY, 6)?;
    // 40 DIM N(6)
    zx.line(40).dim(N_ARRAY, 6)?;
    // 50 DIM D(6)
    zx.line(50).dim(D_ARRAY, 6)?;
    // 60 DIM E(6)
    zx.line(60).dim(E_ARRAY, 6)?;
    zx.continue_in(ask_for_the_coefficients)
}

/// ASK FOR THE COEFFICIENTS
fn ask_for_the_coefficients(mut zx: Runner) -> Flow {
    zx.line(100).rem()?;
    // 110 CLS
    zx.line(110).cls()?;
    // 120 PRINT "\::\::\::%*\::%S%I%M%U%L%T%A%N%E%O%U%S\::%E%Q%U%A%T%I%O%N%S\::%*\::\::\::";AT 2,7;
    //     "%A*X + %B*Y + %C = 0";AT 4,1;"EQUATION 1";TAB 17;"EQUATION 2"
    zx.line(120)
        .println((
            r"\::\::\::%*\::%S%I%M%U%L%T%A%N%E%O%U%S\::%E%Q%U%A%T%I%O%N%S\::%*\::\::\::",
            at(2, 7),
            "%A*X + %B*Y + %C = 0",
            at(4, 1),
            "EQUATION 1",
            tab(17),
            "EQUATION 2",
        ))?;
    // 130 FOR Q=1 TO 2, up to 230 NEXT Q
    while zx.lines(130, 230).for_to(Q, 1, 2)? {
        // 140 FOR C=1 TO 3, up to 220 NEXT C
        while zx.lines(140, 220).for_to(C, 1, 3)? {
            // 145 LET I=3*Q-3+C
            zx.line(145).set(I, 3 * Q - 3 + C)?;
            // 150 PRINT AT 4+C,16*Q-15;CHR$ (165+C);" = ?";AT 21,0;"TYPE THE NUMBER ";CHR$ (37+C);", THEN ENTER."
            zx.line(150)
                .println((
                    at(4 + C, 16 * Q - 15),
                    chr(165 + C),
                    " = ?",
                    at(21, 0),
                    "TYPE THE NUMBER ",
                    chr(37 + C),
                    ", THEN ENTER.",
                ))?;
            loop {
                // 160 GOSUB 900
                zx.line(160).gosub(900, ask_for_coefficient_i)?;
                // 170 IF N OR C<>2 OR V(3*Q-2) THEN GOTO 210
                if zx.line(170).goto_if(N.or(C.ne(2)).or(V_ARRAY.at(3 * Q - 2)), 210)? {
                    break;
                }
                // 180 PRINT AT 20,0;"A AND B CANNOT BOTH BE 0.       "
                zx.line(180).println((at(20, 0), "A AND B CANNOT BOTH BE 0.       "))?;
                // 190 GOTO 160
                zx.line(190).goto(160)?;
            }
            // 210 PRINT AT 4+C,16*Q-11;A$
            zx.line(210).println((at(4 + C, 16 * Q - 11), A_STR))?;
        }
    }
    zx.continue_in(solve_them)
}

/// SOLVE THEM
fn solve_them(mut zx: Runner) -> Flow {
    zx.line(300).rem()?;
    // 305 PRINT AT 21,0;E$
    zx.line(305).println((at(21, 0), E_STR))?;
    // 307 LET LOST=0
    zx.line(307).set(LOST, 0)?;
    // 310 LET I=1
    zx.line(310).set(I, 1)?;
    // 315 LET K=2
    zx.line(315).set(K, 2)?;
    // 320 GOSUB 800
    zx.line(320).gosub(800, let_n_be_the_determinant)?;
    // 325 LET D=N
    zx.line(325).set(D, N)?;
    // 330 LET I=3
    zx.line(330).set(I, 3)?;
    // 335 GOSUB 800
    zx.line(335).gosub(800, let_n_be_the_determinant)?;
    // 340 LET X=-N
    zx.line(340).set(X, -N)?;
    // 345 LET K=1
    zx.line(345).set(K, 1)?;
    // 350 GOSUB 800
    zx.line(350).gosub(800, let_n_be_the_determinant)?;
    // 355 LET Y=N
    zx.line(355).set(Y, N)?;
    // 356 IF D THEN GOSUB 850
    if zx.line(356).test(D)? {
        zx.then().gosub(850, check_that_x_d)?;
    }
    // 357 SLOW
    zx.line(357).slow()?;
    // 358 IF LOST THEN GOTO 600
    if !zx.line(358).goto_if(LOST, 600)? {
        // 360 LET APART=D=0 AND (X<>0 OR Y<>0)
        zx.line(360).set(APART, D.eq(0).and(X.ne(0).or(Y.ne(0))))?;
        // 370 IF D THEN PRINT AT 18,0;"THE LINES CROSS AT";AT 19,0;"X = ";X/D;AT 20,0;"Y = ";Y/D
        if zx.line(370).test(D)? {
            zx.then()
                .println((
                    at(18, 0),
                    "THE LINES CROSS AT",
                    at(19, 0),
                    "X = ",
                    X / D,
                    at(20, 0),
                    "Y = ",
                    Y / D,
                ))?;
        }
        // 380 IF APART THEN PRINT AT 18,0;"DEGENERATE: PARALLEL LINES,";AT 19,0;"SO THERE IS NO SOLUTION."
        if zx.line(380).test(APART)? {
            zx.then()
                .println((
                    at(18, 0),
                    "DEGENERATE: PARALLEL LINES,",
                    at(19, 0),
                    "SO THERE IS NO SOLUTION.",
                ))?;
        }
        // 390 IF NOT D AND NOT APART THEN PRINT AT 18,0;"DEGENERATE: THE SAME LINE TWICE,";AT 19,0;
        //     "SO EVERY POINT ON IT SOLVES BOTH"
        if zx.line(390).test(not(D).and(not(APART)))? {
            zx.then()
                .println((
                    at(18, 0),
                    "DEGENERATE: THE SAME LINE TWICE,",
                    at(19, 0),
                    "SO EVERY POINT ON IT SOLVES BOTH",
                ))?;
        }
        // Each line has its true slope, and the picture is centred on where they meet.
        // 400 REM SKETCH THE LINES
        zx.line(400).rem()?;
        // 410 FOR E=1 TO 2, up to 530 NEXT E
        while zx.lines(410, 530).for_to(E, 1, 2)? {
            // 420 LET SIZE=ABS V(3*E-2)
            zx.line(420).set(SIZE, abs(V_ARRAY.at(3 * E - 2)))?;
            // 430 IF ABS V(3*E-1)>SIZE THEN LET SIZE=ABS V(3*E-1)
            if zx.line(430).test(abs(V_ARRAY.at(3 * E - 1)).gt(SIZE))? {
                zx.then().set(SIZE, abs(V_ARRAY.at(3 * E - 1)))?;
            }
            // 440 LET DX=V(3*E-1)/SIZE
            zx.line(440).set(DX, V_ARRAY.at(3 * E - 1) / SIZE)?;
            // 450 LET DY=-V(3*E-2)/SIZE
            zx.line(450).set(DY, -V_ARRAY.at(3 * E - 2) / SIZE)?;
            // 460 LET SHIFT=(4*E-6)*APART
            zx.line(460).set(SHIFT, (4 * E - 6) * APART)?;
            // 470 LET X=31+SHIFT*(ABS DY>=ABS DX)
            zx.line(470).set(X, 31 + SHIFT * abs(DY).ge(abs(DX)))?;
            // 480 LET Y=17+SHIFT*(ABS DY<ABS DX)
            zx.line(480).set(Y, 17 + SHIFT * abs(DY).lt(abs(DX)))?;
            // 490 LET REACH=7-2*APART
            zx.line(490).set(REACH, 7 - 2 * APART)?;
            // 500 FOR I=-REACH TO REACH, up to 520 NEXT I
            while zx.lines(500, 520).for_to(I, -REACH, REACH)? {
                // 510 PLOT X+I*DX,Y+I*DY
                zx.line(510).plot(X + I * DX, Y + I * DY)?;
            }
        }
        // 540 GOTO 700
        zx.line(540).goto(700)?;
    } else {
        // 600 PRINT AT 17,0;"THE PRECISION HAS RUN OUT:";AT 18,0;"THE WORKING NEEDS A NUMBER THAT";AT 19,0;
        //     "A ZX81 CANNOT HOLD."
        zx.line(600)
            .println((
                at(17, 0),
                "THE PRECISION HAS RUN OUT:",
                at(18, 0),
                "THE WORKING NEEDS A NUMBER THAT",
                at(19, 0),
                "A ZX81 CANNOT HOLD.",
            ))?;
    }
    // 700 PRINT AT 21,0;"ANOTHER PAIR? Y OR N."
    zx.line(700).println((at(21, 0), "ANOTHER PAIR? Y OR N."))?;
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

/// LET N BE THE DETERMINANT OF COLUMNS I AND K
fn let_n_be_the_determinant(mut zx: Runner) -> Flow {
    zx.line(800).rem()?;
    // 810 LET J=K+3
    zx.line(810).set(J, K + 3)?;
    // 820 LET L=I+3
    zx.line(820).set(L, I + 3)?;
    // 830 LET F=1
    zx.line(830).set(F, 1)?;
    // 840 GOTO 2000
    zx.line(840).goto_in(2000, let_n_be_v)
}

/// CHECK THAT X/D AND Y/D CAN BE HELD
///
/// E to the 85 is nearly the largest number, and logarithms cannot overflow.
fn check_that_x_d(mut zx: Runner) -> Flow {
    zx.line(850).rem()?;
    // 860 IF X THEN IF ABS (LN ABS X-LN ABS D)>85 THEN LET LOST=1
    if zx.line(860).test(X.and_if(abs(ln(abs(X)) - ln(abs(D))).gt(85)))? {
        zx.then().set(LOST, 1)?;
    }
    // 870 IF Y THEN IF ABS (LN ABS Y-LN ABS D)>85 THEN LET LOST=1
    if zx.line(870).test(Y.and_if(abs(ln(abs(Y)) - ln(abs(D))).gt(85)))? {
        zx.then().set(LOST, 1)?;
    }
    // 880 RETURN
    zx.line(880).ret()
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

const APART: Variable = variable("APART");
const A_STR: StringVariable = string('A');
const BAD: Variable = variable("BAD");
const C: Variable = variable("C");
const CARRY: Variable = variable("CARRY");
const COUNT: Variable = variable("COUNT");
const D: Variable = variable("D");
const DIGIT: Variable = variable("DIGIT");
const DX: Variable = variable("DX");
const DY: Variable = variable("DY");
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
const N: Variable = variable("N");
const N_ARRAY: Array = array('N');
const P: Variable = variable("P");
const Q: Variable = variable("Q");
const R: Variable = variable("R");
const REACH: Variable = variable("REACH");
const ROW: Variable = variable("ROW");
const SHIFT: Variable = variable("SHIFT");
const SIGN: Variable = variable("SIGN");
const SIZE: Variable = variable("SIZE");
const SUM: Variable = variable("SUM");
const TENS: Variable = variable("TENS");
const TOP: Variable = variable("TOP");
const T_STR: StringVariable = string('T');
const V_ARRAY: Array = array('V');
const W_ARRAY: Array = array('W');
const X: Variable = variable("X");
const Y: Variable = variable("Y");

const REGIONS: &[(u16, Region)] = &[
    (10, simultaneous_equations),
    (100, ask_for_the_coefficients),
    (300, solve_them),
    (800, let_n_be_the_determinant),
    (850, check_that_x_d),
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
            "Simultaneous Equations",
            include_bytes!("game.p"),
        )
        .about("Solve two linear equations in X and Y, and see where their lines cross.")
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
