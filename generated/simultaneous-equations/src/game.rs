// Translated by recomp81. To change it, edit the ZX81 program.

// Simultaneous Equations, after an idea in "Not Only 30 Programs for the Sinclair ZX81" (1981).
//
// Cramer's rule gives X and Y as two fractions with the same denominator, D.
// Each equation is a straight line, and D is zero when they are parallel.
//   V(E,1), V(E,2), V(E,3)  A, B and C of equation E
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
    // 30 DIM V(2,3)
    zx.line(30).dim(V_ARRAY, (2, 3))?;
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
    // 130 FOR E=1 TO 2, up to 230 NEXT E
    while zx.lines(130, 230).for_to(E, 1, 2)? {
        // 140 FOR I=1 TO 3, up to 220 NEXT I
        while zx.lines(140, 220).for_to(I, 1, 3)? {
            // 150 PRINT AT 4+I,16*E-15;CHR$ (165+I);" = ?";AT 21,0;"TYPE THE NUMBER ";CHR$ (37+I);", THEN ENTER."
            zx.line(150)
                .println((
                    at(4 + I, 16 * E - 15),
                    chr(165 + I),
                    " = ?",
                    at(21, 0),
                    "TYPE THE NUMBER ",
                    chr(37 + I),
                    ", THEN ENTER.",
                ))?;
            loop {
                // 160 GOSUB 900
                zx.line(160).gosub(900, ask_for_a_number_n)?;
                // 170 IF N OR I<>2 OR V(E,1) THEN GOTO 200
                if zx.line(170).goto_if(N.or(I.ne(2)).or(V_ARRAY.at((E, 1))), 200)? {
                    break;
                }
                // 180 PRINT AT 20,0;"A AND B CANNOT BOTH BE 0."
                zx.line(180).println((at(20, 0), "A AND B CANNOT BOTH BE 0."))?;
                // 190 GOTO 160
                zx.line(190).goto(160)?;
            }
            // 200 LET V(E,I)=N
            zx.line(200).set(V_ARRAY.at((E, I)), N)?;
            // 210 PRINT AT 4+I,16*E-11;A$
            zx.line(210).println((at(4 + I, 16 * E - 11), A_STR))?;
        }
    }
    zx.continue_in(solve_them)
}

/// SOLVE THEM
fn solve_them(mut zx: Runner) -> Flow {
    zx.line(300).rem()?;
    // 305 PRINT AT 21,0;E$
    zx.line(305).println((at(21, 0), E_STR))?;
    // 310 LET I=1
    zx.line(310).set(I, 1)?;
    // 315 LET J=2
    zx.line(315).set(J, 2)?;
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
    // 345 LET J=1
    zx.line(345).set(J, 1)?;
    // 350 GOSUB 800
    zx.line(350).gosub(800, let_n_be_the_determinant)?;
    // 355 LET Y=N
    zx.line(355).set(Y, N)?;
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
    zx.continue_in(sketch_the_lines)
}

/// SKETCH THE LINES
///
/// Each line has its true slope, and the picture is centred on where they meet.
fn sketch_the_lines(mut zx: Runner) -> Flow {
    zx.line(400).rem()?;
    // 410 FOR E=1 TO 2, up to 530 NEXT E
    while zx.lines(410, 530).for_to(E, 1, 2)? {
        // 420 LET SIZE=ABS V(E,1)
        zx.line(420).set(SIZE, abs(V_ARRAY.at((E, 1))))?;
        // 430 IF ABS V(E,2)>SIZE THEN LET SIZE=ABS V(E,2)
        if zx.line(430).test(abs(V_ARRAY.at((E, 2))).gt(SIZE))? {
            zx.then().set(SIZE, abs(V_ARRAY.at((E, 2))))?;
        }
        // 440 LET DX=V(E,2)/SIZE
        zx.line(440).set(DX, V_ARRAY.at((E, 2)) / SIZE)?;
        // 450 LET DY=-V(E,1)/SIZE
        zx.line(450).set(DY, -V_ARRAY.at((E, 1)) / SIZE)?;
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

/// LET N BE THE DETERMINANT OF COLUMNS I AND J
///
/// A difference no bigger than the rounding error in it is really zero.
fn let_n_be_the_determinant(mut zx: Runner) -> Flow {
    zx.line(800).rem()?;
    // 810 LET P=V(1,I)*V(2,J)
    zx.line(810).set(P, V_ARRAY.at((1, I)) * V_ARRAY.at((2, J)))?;
    // 820 LET N=P-V(1,J)*V(2,I)
    zx.line(820).set(N, P - V_ARRAY.at((1, J)) * V_ARRAY.at((2, I)))?;
    // 830 IF ABS N<ABS P*1E-9 THEN LET N=0
    if zx.line(830).test(abs(N).lt(abs(P) * exact(1e-9)))? {
        zx.then().set(N, 0)?;
    }
    // 840 RETURN
    zx.line(840).ret()
}

/// ASK FOR A NUMBER N
///
/// VAL stops the program if it is given junk, so the text is checked first.
/// Nine characters are too few for a number that could overflow the working.
fn ask_for_a_number_n(mut zx: Runner) -> Flow {
    zx.line(900).rem()?;
    loop {
        // 905 INPUT A$
        zx.line(905).input(A_STR)?;
        // 910 IF A$="" OR LEN A$>9 THEN GOTO 980
        if !zx.line(910).goto_if(A_STR.eq("").or(len(A_STR).gt(9)), 980)? {
            // 915 LET DIGITS=0
            zx.line(915).set(DIGITS, 0)?;
            // 920 LET DOTS=0
            zx.line(920).set(DOTS, 0)?;
            // 925 FOR K=1 TO LEN A$, up to 940 NEXT K
            while zx.lines(925, 940).for_to(K, 1, len(A_STR))? {
                // 930 IF A$(K)>="0" AND A$(K)<="9" THEN LET DIGITS=DIGITS+1
                if zx.line(930).test(A_STR.at(K).ge("0").and(A_STR.at(K).le("9")))? {
                    zx.then().set(DIGITS, DIGITS + 1)?;
                }
                // 935 IF A$(K)="." THEN LET DOTS=DOTS+1
                if zx.line(935).test(A_STR.at(K).eq("."))? {
                    zx.then().set(DOTS, DOTS + 1)?;
                }
            }
            // 945 LET SIGNED=A$(1)="-" OR A$(1)="+"
            zx.line(945).set(SIGNED, A_STR.at(1).eq("-").or(A_STR.at(1).eq("+")))?;
            // 950 IF DIGITS=0 OR DOTS>1 OR SIGNED+DIGITS+DOTS<>LEN A$ THEN GOTO 980
            if !zx
                .line(950)
                .goto_if(
                    DIGITS
                        .eq(0)
                        .or(DOTS.gt(1))
                        .or((SIGNED + DIGITS + DOTS).ne(len(A_STR))),
                    980,
                )?
            {
                // 955 IF A$(1)="+" THEN LET A$=A$(2 TO )
                if zx.line(955).test(A_STR.at(1).eq("+"))? {
                    zx.then().set(A_STR, A_STR.at(span_from(2)))?;
                }
                // 960 LET N=VAL A$
                zx.line(960).set(N, val(A_STR))?;
                // 965 PRINT AT 20,0;E$
                zx.line(965).println((at(20, 0), E_STR))?;
                // 970 RETURN
                return zx.line(970).ret();
            }
        }
        // 980 PRINT AT 20,0;"LIKE 3 OR -0.25, UP TO 9 KEYS.  "
        zx.line(980).println((at(20, 0), "LIKE 3 OR -0.25, UP TO 9 KEYS.  "))?;
        // 990 GOTO 905
        zx.line(990).goto(905)?;
    }
}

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

const REGIONS: &[(u16, Region)] = &[
    (10, simultaneous_equations),
    (100, ask_for_the_coefficients),
    (300, solve_them),
    (400, sketch_the_lines),
    (800, let_n_be_the_determinant),
    (900, ask_for_a_number_n),
];
pub static TRANSLATION: Translation = Translation::new(REGIONS);

fn main() -> std::process::ExitCode {
    let game = recomp81_player::Game::new(
            "Simultaneous Equations",
            include_bytes!("game.p"),
        )
        .about("Solve two linear equations in X and Y, and see where their lines cross.")
        .keys(&[("newline", "give the coefficient you typed, such as 3 or -0.25")])
        .translation(&TRANSLATION);
    recomp81_player::main(game)
}
