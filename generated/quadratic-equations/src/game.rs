// Translated by recomp81. To change it, edit the ZX81 program.

// Quadratic Equations, after an idea in "Not Only 30 Programs for the Sinclair ZX81" (1981).
//
// The sign of the discriminant D says whether the roots are real. The square of
// B is B*B, because a ZX81 cannot raise a negative number to a power.
//   V(1), V(2), V(3)  the coefficients A, B and C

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
            zx.line(150).gosub(900, ask_for_a_number_n)?;
            // 160 IF N OR I>1 THEN GOTO 190
            if zx.line(160).goto_if(N.or(I.gt(1)), 190)? {
                break;
            }
            // 170 PRINT AT 20,0;"IF A IS 0 IT IS NOT A QUADRATIC."
            zx.line(170).println((at(20, 0), "IF A IS 0 IT IS NOT A QUADRATIC."))?;
            // 180 GOTO 150
            zx.line(180).goto(150)?;
        }
        // 190 LET V(I)=N
        zx.line(190).set(V_ARRAY.at(I), N)?;
        // 200 PRINT AT 3+I,9;A$
        zx.line(200).println((at(3 + I, 9), A_STR))?;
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
    // 325 LET D=B*B-4*A*C
    zx.line(325).set(D, B * B - 4 * A * C)?;
    // A discriminant no bigger than the rounding error in it is really zero.
    // 330 IF ABS D<B*B*1E-9 THEN LET D=0
    if zx.line(330).test(abs(D).lt(B * B * exact(1e-9)))? {
        zx.then().set(D, 0)?;
    }
    // 335 LET MIDDLE=-B/(2*A)
    zx.line(335).set(MIDDLE, -B / (2 * A))?;
    // 340 GOTO 450+50*SGN D
    zx.line(340).goto_computed(450 + 50 * sgn(D))
}

fn from_line_400(mut zx: Runner) -> Flow {
    // 400 PRINT AT 17,0;"THE ROOTS ARE COMPLEX:";AT 18,0;"X = ";MIDDLE;AT 19,0;"+/- ";SQR -D/ABS (2*A);
    //     " I";AT 20,0;"I IS THE SQUARE ROOT OF -1."
    zx.line(400)
        .println((
            at(17, 0),
            "THE ROOTS ARE COMPLEX:",
            at(18, 0),
            "X = ",
            MIDDLE,
            at(19, 0),
            "+/- ",
            sqr(-D) / abs(2 * A),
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
    // Subtracting SQR D from a B of nearly its size would lose digits. So one root
    // comes from adding them, and the other from the roots' product, which is C/A.
    // 500 LET Q=-(B+SQR D*(1-2*(B<0)))/2
    zx.line(500).set(Q, -(B + sqr(D) * (1 - 2 * B.lt(0))) / 2)?;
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
    zx.continue_in(sketch_the_curve)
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

const REGIONS: &[(u16, Region)] = &[
    (10, quadratic_equations),
    (100, ask_for_the_coefficients),
    (300, solve_it),
    (400, from_line_400),
    (450, from_line_450),
    (500, from_line_500),
    (600, sketch_the_curve),
    (900, ask_for_a_number_n),
];
pub static TRANSLATION: Translation = Translation::new(REGIONS);

fn main() -> std::process::ExitCode {
    let game = recomp81_player::Game::new(
            "Quadratic Equations",
            include_bytes!("game.p"),
        )
        .about(
            "Solve a quadratic equation for its real or complex roots, and see its curve.",
        )
        .keys(&[("newline", "give the coefficient you typed, such as 3 or -0.25")])
        .translation(&TRANSLATION);
    recomp81_player::main(game)
}
