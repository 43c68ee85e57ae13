// Translated by recomp81. To change it, edit the ZX81 program.

// Line Renumbering.
// The idea is from "Not Only 30 Programs for the Sinclair ZX81" (1981).
//
// A line is stored as its number (high byte first), its length (low byte first)
// and its text, from 16509 on. The walk at 9900 POKEs a new number into each line
// below it. It cannot mend a GOTO, so it marks the lines that jump. This program
// survives because its jumps are computed: the walk notes in L() where each REM
// now stands, and GOTO L(2) goes to the second.
//   V(1), V(2)  the first line's new number, and the step; no step means only look
//   N           how many lines the walk has passed
//   A           the address of a line, and K that of the keyword that it obeys
//   N$(N)       the number that line N had, as four characters

// `zx.line(n)` runs line n of the BASIC. The host may take control between any two lines, and
// resumes by calling the function again. The lines before that place then do nothing, and
// `resuming_from(n)` says whether it is at line n or beyond. At all other times it is false.
// `goto_in(n, f)` resumes `f` at line n. Expressions are BASIC's: `.at` counts from 1, and a
// comparison gives 1 or 0. In a string, `%A` is an inverse A, and `\` starts a block graphic.
use recomp81_zx81::prelude::*;

/// LINE RENUMBERING
fn line_renumbering(mut zx: Runner) -> Flow {
    zx.line(3).rem()?;
    // 4 DIM L(50)
    zx.line(4).dim(L_ARRAY, 50)?;
    // 7 DIM V(2)
    zx.line(7).dim(V_ARRAY, 2)?;
    // 12 DIM N$(36,4)
    zx.line(12).dim(N_STR, (36, 4))?;
    // 13 LET B$="                                "
    zx.line(13).set(B_STR, "                                ")?;
    // 21 CLS
    zx.line(21).cls()?;
    // 22 PRINT "\::\::\::\::\::\::%*\::%L%I%N%E\::%R%E%N%U%M%B%E%R%I%N%G\::%*\::\::\::\::\::\::"
    zx.line(22)
        .println(
            r"\::\::\::\::\::\::%*\::%L%I%N%E\::%R%E%N%U%M%B%E%R%I%N%G\::%*\::\::\::\::\::\::",
        )?;
    // 25 PRINT AT 5,0;"I AM A PROGRAM WITH UNTIDY LINE NUMBERS. CHOOSE NEW ONES, AND I WILL POKE THEM
    //     INTO MYSELF.";AT 9,0;"THE SCREEN GOES BLANK FOR A FEW SECONDS WHILE I WORK.";AT 21,0;
    //     "ENTER TO SEE MY LINES"
    zx.line(25)
        .println((
            at(5, 0),
            "I AM A PROGRAM WITH UNTIDY LINE NUMBERS. CHOOSE NEW ONES, AND I WILL POKE THEM INTO MYSELF.",
            at(9, 0),
            "THE SCREEN GOES BLANK FOR A FEW SECONDS WHILE I WORK.",
            at(21, 0),
            "ENTER TO SEE MY LINES",
        ))?;
    // 26 INPUT A$
    zx.line(26).input(A_STR)?;
    // 38 PRINT AT 5,0;B$;B$;B$;B$;B$;B$;AT 1,0;"MY OWN LINES. %> MARKS A JUMP."
    zx.line(38)
        .println((
            at(5, 0),
            B_STR,
            B_STR,
            B_STR,
            B_STR,
            B_STR,
            B_STR,
            at(1, 0),
            "MY OWN LINES. %> MARKS A JUMP.",
        ))?;
    // 41 GOTO 9900
    zx.line(41).goto_in(9900, walk_through_the_lines)
}

/// ASK FOR THE NUMBERS
fn ask_for_the_numbers(mut zx: Runner) -> Flow {
    zx.line(77).rem()?;
    // 78 SLOW
    zx.line(78).slow()?;
    // 85 LET Q=1
    zx.line(85).set(Q, 1)?;
    // 101 REM READ ONE
    zx.line(101).rem()?;
    // 102 PRINT AT 21,0;"NEW FIRST LINE? (Q QUITS)       " AND Q=1;
    //     "AND THE STEP BETWEEN LINES?     " AND Q=2
    zx.line(102)
        .println((
            at(21, 0),
            text("NEW FIRST LINE? (Q QUITS)       ").and(Q.eq(1)),
            text("AND THE STEP BETWEEN LINES?     ").and(Q.eq(2)),
        ))?;
    // 115 INPUT A$
    zx.line(115).input(A_STR)?;
    // 116 IF A$="Q" THEN STOP
    if zx.line(116).test(A_STR.eq("Q"))? {
        return zx.then().stop();
    }
    // 123 PRINT AT 20,0;"TYPE A NUMBER FROM 1 TO 9899.   "
    zx.line(123).println((at(20, 0), "TYPE A NUMBER FROM 1 TO 9899.   "))?;
    // 150 IF A$="" OR LEN A$>4 THEN GOTO L(3)
    if zx.line(150).test(A_STR.eq("").or(len(A_STR).gt(4)))? {
        return zx.then().goto_computed(L_ARRAY.at(3));
    }
    // 151 FOR I=1 TO LEN A$, up to 153 NEXT I
    while zx.lines(151, 153).for_to(I, 1, len(A_STR))? {
        // 152 IF A$(I)<"0" OR A$(I)>"9" THEN GOTO L(3)
        if zx.line(152).test(A_STR.at(I).lt("0").or(A_STR.at(I).gt("9")))? {
            return zx.then().goto_computed(L_ARRAY.at(3));
        }
    }
    // 208 LET V(Q)=VAL A$
    zx.line(208).set(V_ARRAY.at(Q), val(A_STR))?;
    // 209 IF V(Q)<1 OR V(Q)>9899 THEN GOTO L(3)
    if zx.line(209).test(V_ARRAY.at(Q).lt(1).or(V_ARRAY.at(Q).gt(9899)))? {
        return zx.then().goto_computed(L_ARRAY.at(3));
    }
    // 222 PRINT AT 20,0;B$
    zx.line(222).println((at(20, 0), B_STR))?;
    // 256 LET Q=Q+1
    zx.line(256).set(Q, Q + 1)?;
    // 257 IF Q=2 THEN GOTO L(3)
    if zx.line(257).test(Q.eq(2))? {
        return zx.then().goto_computed(L_ARRAY.at(3));
    }
    // 314 IF V(1)+V(2)*(N-1)<9900 THEN GOTO 9900
    if zx.line(314).test((V_ARRAY.at(1) + V_ARRAY.at(2) * (N - 1)).lt(9900))? {
        return zx.then().goto_in(9900, walk_through_the_lines);
    }
    // 365 PRINT AT 20,0;"MY LAST LINE WOULD PASS 9899.   "
    zx.line(365).println((at(20, 0), "MY LAST LINE WOULD PASS 9899.   "))?;
    // 999 GOTO L(2)
    zx.line(999).goto_computed(L_ARRAY.at(2))
}

/// WALK THROUGH THE LINES
///
/// These lines keep their numbers, since NEXT and GOTO must find them mid-walk.
fn walk_through_the_lines(mut zx: Runner) -> Flow {
    zx.line(9900).rem()?;
    // 9902 FAST
    zx.line(9902).fast()?;
    // 9904 LET A=16509
    zx.line(9904).set(A, 16509)?;
    // 9906 LET N=0
    zx.line(9906).set(N, 0)?;
    // 9908 LET R=0
    zx.line(9908).set(R, 0)?;
    loop {
        // 9910 LET L=256*PEEK A+PEEK (A+1)
        zx.line(9910).set(L, 256 * peek(A) + peek(A + 1))?;
        // 9912 IF L>=9900 THEN GOTO 9970
        if zx.line(9912).test(L.ge(9900))? {
            return zx.then().goto_in(9970, from_line_9970);
        }
        // 9914 IF V(2) THEN LET L=V(1)+V(2)*N
        if zx.line(9914).test(V_ARRAY.at(2))? {
            zx.then().set(L, V_ARRAY.at(1) + V_ARRAY.at(2) * N)?;
        }
        // 9916 POKE A,INT (L/256)
        zx.line(9916).poke(A, int(L / 256))?;
        // 9918 POKE A+1,L-256*PEEK A
        zx.line(9918).poke(A + 1, L - 256 * peek(A))?;
        // 9920 LET N=N+1
        zx.line(9920).set(N, N + 1)?;
        // 9922 LET K=A+4
        zx.line(9922).set(K, A + 4)?;
        // 9924 LET A=K+PEEK (A+2)+256*PEEK (A+3)
        zx.line(9924).set(A, K + peek(A + 2) + 256 * peek(A + 3))?;
        // 9926 IF PEEK K=CODE "\EA" AND R<50 THEN GOSUB 9960
        if zx.line(9926).test(peek(K).eq(code(r"\EA")).and(R.lt(50)))? {
            zx.then().gosub(9960, subroutine_9960)?;
        }
        // 9928 IF N>36 THEN GOTO 9910
        if zx.line(9928).goto_if(N.gt(36), 9910)? {
            continue;
        }
        // In an IF, look back from the end of the line for what follows THEN.
        // 9930 IF PEEK K<>CODE "\FA" THEN GOTO 9938
        if !zx.line(9930).goto_if(peek(K).ne(code(r"\FA")), 9938)? {
            // 9932 FOR K=A-2 TO 0 STEP -1
            zx.line(9932).for_step(K, A - 2, 0, -1)?;
            // 9934 IF PEEK (K-1)<>CODE "\DE" THEN NEXT K
            while zx.line(9934).next_if(peek(K - 1).ne(code(r"\DE")), K)? {}
        }
        // STR$ would take as long as all the rest, so the digits are worked out here.
        // 9938 LET T=INT (L/10+.05)
        zx.line(9938).set(T, int(L / 10 + 0.05))?;
        // 9939 LET H=INT (T/10+.05)
        zx.line(9939).set(H, int(T / 10 + 0.05))?;
        // 9940 LET M=INT (H/10+.05)
        zx.line(9940).set(M, int(H / 10 + 0.05))?;
        // 9941 LET A$=CHR$ (28+M AND M)+CHR$ (28+H-10*M AND H)+CHR$ (28+T-10*H AND T)+CHR$ (28+L-10*T)
        zx.line(9941)
            .set(
                A_STR,
                chr((28 + M).and(M)) + chr((28 + H - 10 * M).and(H))
                    + chr((28 + T - 10 * H).and(T)) + chr(28 + L - 10 * T),
            )?;
        // 9942 LET J=PEEK K=CODE "\EC" OR PEEK K=CODE "\ED"
        zx.line(9942).set(J, peek(K).eq(code(r"\EC")).or(peek(K).eq(code(r"\ED"))))?;
        // 9944 PRINT AT N+1-18*(N>18),16*(N>18);N$(N);CHR$ (CODE ">"+128*J);A$;CHR$ PEEK K
        zx.line(9944)
            .println((
                at(N + 1 - 18 * N.gt(18), 16 * N.gt(18)),
                N_STR.at(N),
                chr(code(">") + 128 * J),
                A_STR,
                chr(peek(K)),
            ))?;
        // 9946 LET N$(N)=A$
        zx.line(9946).set(N_STR.at(N), A_STR)?;
        // 9948 GOTO 9910
        zx.line(9948).goto(9910)?;
    }
}

fn subroutine_9960(mut zx: Runner) -> Flow {
    // 9960 LET R=R+1
    zx.line(9960).set(R, R + 1)?;
    // 9962 LET L(R)=L
    zx.line(9962).set(L_ARRAY.at(R), L)?;
    // 9964 RETURN
    zx.line(9964).ret()
}

fn from_line_9970(mut zx: Runner) -> Flow {
    // 9970 IF V(2) THEN PRINT AT 20,0;"RENUMBERED, AND STILL RUNNING."
    if zx.line(9970).test(V_ARRAY.at(2))? {
        zx.then().println((at(20, 0), "RENUMBERED, AND STILL RUNNING."))?;
    }
    // 9972 GOTO L(2)
    zx.line(9972).goto_computed(L_ARRAY.at(2))
}

const A: Variable = variable("A");
const A_STR: StringVariable = string('A');
const B_STR: StringVariable = string('B');
const H: Variable = variable("H");
const I: Variable = variable("I");
const J: Variable = variable("J");
const K: Variable = variable("K");
const L: Variable = variable("L");
const L_ARRAY: Array = array('L');
const M: Variable = variable("M");
const N: Variable = variable("N");
const N_STR: StringVariable = string('N');
const Q: Variable = variable("Q");
const R: Variable = variable("R");
const T: Variable = variable("T");
const V_ARRAY: Array = array('V');

const REGIONS: &[(u16, Region)] = &[
    (3, line_renumbering),
    (77, ask_for_the_numbers),
    (9900, walk_through_the_lines),
    (9960, subroutine_9960),
    (9970, from_line_9970),
];
pub static TRANSLATION: Translation = Translation::new(REGIONS);

fn main() -> std::process::ExitCode {
    use recomp81_player::settings::{Span, Speed};
    let game = recomp81_player::Game::new("Line Renumbering", include_bytes!("game.p"))
        .about(
            "A program gives its own lines the numbers you choose, and goes on working.",
        )
        .keys(
            &[
                ("newline", "enter the first line number, and then the step"),
                ("Q", "quit to BASIC"),
            ],
        )
        .pace(&[(Span::All, Speed::Quick)])
        .translation(&TRANSLATION);
    recomp81_player::main(game)
}
