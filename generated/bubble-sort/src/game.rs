// Translated by recomp81. To change it, edit the ZX81 program.

// Bubble Sort.
// The idea is from "Not Only 30 Programs for the Sinclair ZX81" (1981).
//
// Each pass compares neighbours from the bottom up and swaps those that are out
// of order, so the smallest number left rises to the top. A pass with no swap
// ends the sort. To use it elsewhere, take lines 100 to 310 without the PRINTs.
//   P(I)   the N numbers
//   R$(I)  each one's digits and bar, made once so that a swap is quick to draw
//   TOP    the highest place that is not yet settled
//   LAST   where this pass made its last swap: all above it is settled
//   B$     a blank row

// `zx.line(n)` runs line n of the BASIC. The host may take control between any two lines, and
// resumes by calling the function again. The lines before that place then do nothing, and
// `resuming_from(n)` says whether it is at line n or beyond. At all other times it is false.
// `goto_in(n, f)` resumes `f` at line n. Expressions are BASIC's: `.at` counts from 1, and a
// comparison gives 1 or 0. In a string, `%A` is an inverse A, and `\` starts a block graphic.
use recomp81_zx81::prelude::*;

/// BUBBLE SORT
fn bubble_sort(mut zx: Runner) -> Flow {
    zx.line(10).rem()?;
    // 20 GOTO 1000
    zx.line(20).goto_in(1000, get_ready)
}

/// ONE PASS
fn one_pass(mut zx: Runner) -> Flow {
    loop {
        zx.line(100).rem()?;
        // 110 LET LAST=N+1
        zx.line(110).set(LAST, N + 1)?;
        // 120 FOR I=N TO TOP+1 STEP -1, up to 240 NEXT I
        while zx.lines(120, 240).for_step(I, N, TOP + 1, -1)? {
            // 130 PRINT AT I+1,1;"%>";AT I+2,1;" "
            zx.line(130).println((at(I + 1, 1), "%>", at(I + 2, 1), " "))?;
            // 140 IF P(I)>=P(I-1) THEN GOTO 240
            if !zx.line(140).goto_if(P_ARRAY.at(I).ge(P_ARRAY.at(I - 1)), 240)? {
                // 150 LET T=P(I)
                zx.line(150).set(T, P_ARRAY.at(I))?;
                // 160 LET P(I)=P(I-1)
                zx.line(160).set(P_ARRAY.at(I), P_ARRAY.at(I - 1))?;
                // 170 LET P(I-1)=T
                zx.line(170).set(P_ARRAY.at(I - 1), T)?;
                // 180 LET A$=R$(I)
                zx.line(180).set(A_STR, R_STR.at(I))?;
                // 190 LET R$(I)=R$(I-1)
                zx.line(190).set(R_STR.at(I), R_STR.at(I - 1))?;
                // 200 LET R$(I-1)=A$
                zx.line(200).set(R_STR.at(I - 1), A_STR)?;
                // 210 PRINT AT I,3;A$;AT I+1,3;R$(I)
                zx.line(210).println((at(I, 3), A_STR, at(I + 1, 3), R_STR.at(I)))?;
                // 220 LET SWAPS=SWAPS+1
                zx.line(220).set(SWAPS, SWAPS + 1)?;
                // 230 LET LAST=I
                zx.line(230).set(LAST, I)?;
            }
        }
        // 250 LET TESTS=TESTS+N-TOP
        zx.line(250).set(TESTS, TESTS + N - TOP)?;
        // 260 PRINT AT TOP+2,1;" "
        zx.line(260).println((at(TOP + 2, 1), " "))?;
        // 270 FOR I=TOP TO LAST-1, up to 290 NEXT I
        while zx.lines(270, 290).for_to(I, TOP, LAST - 1)? {
            // 280 PRINT AT I+1,1;"*"
            zx.line(280).println((at(I + 1, 1), "*"))?;
        }
        // 300 LET TOP=LAST
        zx.line(300).set(TOP, LAST)?;
        // 310 IF TOP<N THEN GOTO 100
        if !zx.line(310).goto_if(TOP.lt(N), 100)? {
            break;
        }
    }
    zx.continue_in(sorted)
}

/// SORTED
fn sorted(mut zx: Runner) -> Flow {
    zx.line(400).rem()?;
    // 410 PRINT AT N+1,1;"*";AT 20,0;B$;AT 20,0;"SORTED: ";TESTS;" TESTS, ";SWAPS;" SWAP";
    //     "S" AND SWAPS<>1;"."
    zx.line(410)
        .println((
            at(N + 1, 1),
            "*",
            at(20, 0),
            B_STR,
            at(20, 0),
            "SORTED: ",
            TESTS,
            " TESTS, ",
            SWAPS,
            " SWAP",
            text("S").and(SWAPS.ne(1)),
            ".",
        ))?;
    // 420 PRINT AT 21,0;"SORT SOME MORE? Y OR N."
    zx.line(420).println((at(21, 0), "SORT SOME MORE? Y OR N."))?;
    // 430 GOSUB 500
    zx.line(430).gosub(500, read_y_or_n)?;
    // 440 IF A$="Y" THEN GOTO 1100
    if zx.line(440).test(A_STR.eq("Y"))? {
        return zx.then().goto_in(1100, a_new_set_of_numbers);
    }
    // 450 PRINT AT 21,0;"THANK YOU FOR WATCHING."
    zx.line(450).println((at(21, 0), "THANK YOU FOR WATCHING."))?;
    // 460 STOP
    zx.line(460).stop()
}

/// READ Y OR N
fn read_y_or_n(mut zx: Runner) -> Flow {
    zx.line(500).rem()?;
    loop {
        // 510 INPUT A$
        zx.line(510).input(A_STR)?;
        // 520 IF A$<>"Y" AND A$<>"YES" AND A$<>"N" AND A$<>"NO" THEN GOTO 510
        if !zx
            .line(520)
            .goto_if(
                A_STR
                    .ne("Y")
                    .and(A_STR.ne("YES"))
                    .and(A_STR.ne("N"))
                    .and(A_STR.ne("NO")),
                510,
            )?
        {
            break;
        }
    }
    // 530 LET A$=A$(1)
    zx.line(530).set(A_STR, A_STR.at(1))?;
    // 540 RETURN
    zx.line(540).ret()
}

/// READ A NUMBER INTO T
fn read_a_number_into_t(mut zx: Runner) -> Flow {
    zx.line(600).rem()?;
    // 610 PRINT AT I+1,1;"%?"
    zx.line(610).println((at(I + 1, 1), "%?"))?;
    loop {
        // 620 INPUT A$
        zx.line(620).input(A_STR)?;
        // 630 IF LEN A$=1 THEN LET A$="0"+A$
        if zx.line(630).test(len(A_STR).eq(1))? {
            zx.then().set(A_STR, text("0") + A_STR)?;
        }
        // 640 IF LEN A$<>2 THEN GOTO 690
        if !zx.line(640).goto_if(len(A_STR).ne(2), 690)? {
            // 650 IF A$(1)<"0" OR A$(1)>"9" OR A$(2)<"0" OR A$(2)>"9" THEN GOTO 690
            if !zx
                .line(650)
                .goto_if(
                    A_STR
                        .at(1)
                        .lt("0")
                        .or(A_STR.at(1).gt("9"))
                        .or(A_STR.at(2).lt("0"))
                        .or(A_STR.at(2).gt("9")),
                    690,
                )?
            {
                // 660 LET T=VAL A$
                zx.line(660).set(T, val(A_STR))?;
                // 670 PRINT AT 21,0;B$
                zx.line(670).println((at(21, 0), B_STR))?;
                // 680 RETURN
                return zx.line(680).ret();
            }
        }
        // 690 PRINT AT 21,0;"ONLY A WHOLE NUMBER, 0 TO 99."
        zx.line(690).println((at(21, 0), "ONLY A WHOLE NUMBER, 0 TO 99."))?;
        // 700 GOTO 620
        zx.line(700).goto(620)?;
    }
}

/// GET READY
fn get_ready(mut zx: Runner) -> Flow {
    zx.line(1000).rem()?;
    // 1010 LET N=15
    zx.line(1010).set(N, 15)?;
    // 1020 DIM P(N)
    zx.line(1020).dim(P_ARRAY, N)?;
    // 1030 DIM R$(N,29)
    zx.line(1030).dim(R_STR, (N, 29))?;
    // 1040 LET B$="                                "
    zx.line(1040).set(B_STR, "                                ")?;
    // 1050 LET F$="\..\..\..\..\..\..\..\..\..\..\..\..\..\..\..\..\..\..\..\..\..\..\..\..\.."
    zx.line(1050)
        .set(
            F_STR,
            r"\..\..\..\..\..\..\..\..\..\..\..\..\..\..\..\..\..\..\..\..\..\..\..\..\..",
        )?;
    zx.continue_in(a_new_set_of_numbers)
}

/// A NEW SET OF NUMBERS
fn a_new_set_of_numbers(mut zx: Runner) -> Flow {
    zx.line(1100).rem()?;
    // 1110 CLS
    zx.line(1110).cls()?;
    // 1120 PRINT "\::\::\::\::\::\::\::\::%*\::%B%U%B%B%L%E\::%S%O%R%T\::%*\::\::\::\::\::\::\::\::\::"
    zx.line(1120)
        .println(
            r"\::\::\::\::\::\::\::\::%*\::%B%U%B%B%L%E\::%S%O%R%T\::%*\::\::\::\::\::\::\::\::\::",
        )?;
    // 1130 PRINT AT 18,0;"SMALL NUMBERS BUBBLE TO THE TOP.";AT 19,0;"%> IS TESTED. * IS IN ITS PLACE."
    zx.line(1130)
        .println((
            at(18, 0),
            "SMALL NUMBERS BUBBLE TO THE TOP.",
            at(19, 0),
            "%> IS TESTED. * IS IN ITS PLACE.",
        ))?;
    // 1140 PRINT AT 20,0;"YOUR OWN 15 NUMBERS? Y OR N."
    zx.line(1140).println((at(20, 0), "YOUR OWN 15 NUMBERS? Y OR N."))?;
    // 1150 GOSUB 500
    zx.line(1150).gosub(500, read_y_or_n)?;
    // 1160 RAND
    zx.line(1160).rand(0)?;
    // 1170 LET OWN=A$="Y"
    zx.line(1170).set(OWN, A_STR.eq("Y"))?;
    // 1180 PRINT AT 20,0;B$;AT 20,0;"TYPE EACH NUMBER, FROM 0 TO 99." AND OWN
    zx.line(1180)
        .println((
            at(20, 0),
            B_STR,
            at(20, 0),
            text("TYPE EACH NUMBER, FROM 0 TO 99.").and(OWN),
        ))?;
    // 1190 FOR I=1 TO N, up to 1270 NEXT I
    while zx.lines(1190, 1270).for_to(I, 1, N)? {
        // 1200 IF OWN THEN GOSUB 600
        if zx.line(1200).test(OWN)? {
            zx.then().gosub(600, read_a_number_into_t)?;
        }
        // 1210 IF NOT OWN THEN LET T=INT (RND*100)
        if zx.line(1210).test(not(OWN))? {
            zx.then().set(T, int(RND * 100))?;
        }
        // 1220 LET P(I)=T
        zx.line(1220).set(P_ARRAY.at(I), T)?;
        // 1230 LET D=INT (T/10+.05)
        zx.line(1230).set(D, int(T / 10 + 0.05))?;
        // A bar has a whole character for every four, and half of one for the next two.
        // 1240 LET W=INT (T/4)
        zx.line(1240).set(W, int(T / 4))?;
        // 1250 LET R$(I)=CHR$ (28+D AND D>0)+CHR$ (28+T-10*D)+" "+F$( TO W)+("\. " AND T-4*W>1)
        zx.line(1250)
            .set(
                R_STR.at(I),
                chr((28 + D).and(D.gt(0))) + chr(28 + T - 10 * D) + " "
                    + F_STR.at(span_to(W)) + text(r"\. ").and((T - 4 * W).gt(1)),
            )?;
        // 1260 PRINT AT I+1,1;"  ";R$(I)
        zx.line(1260).println((at(I + 1, 1), "  ", R_STR.at(I)))?;
    }
    // 1280 PRINT AT 20,0;B$;AT 20,0;"SORTING..."
    zx.line(1280).println((at(20, 0), B_STR, at(20, 0), "SORTING..."))?;
    // 1290 LET TOP=1
    zx.line(1290).set(TOP, 1)?;
    // 1300 LET TESTS=0
    zx.line(1300).set(TESTS, 0)?;
    // 1310 LET SWAPS=0
    zx.line(1310).set(SWAPS, 0)?;
    // 1320 GOTO 100
    zx.line(1320).goto_in(100, one_pass)
}

const A_STR: StringVariable = string('A');
const B_STR: StringVariable = string('B');
const D: Variable = variable("D");
const F_STR: StringVariable = string('F');
const I: Variable = variable("I");
const LAST: Variable = variable("LAST");
const N: Variable = variable("N");
const OWN: Variable = variable("OWN");
const P_ARRAY: Array = array('P');
const R_STR: StringVariable = string('R');
const SWAPS: Variable = variable("SWAPS");
const T: Variable = variable("T");
const TESTS: Variable = variable("TESTS");
const TOP: Variable = variable("TOP");
const W: Variable = variable("W");

const REGIONS: &[(u16, Region)] = &[
    (10, bubble_sort),
    (100, one_pass),
    (400, sorted),
    (500, read_y_or_n),
    (600, read_a_number_into_t),
    (1000, get_ready),
    (1100, a_new_set_of_numbers),
];
pub static TRANSLATION: Translation = Translation::new(REGIONS);

fn main() -> std::process::ExitCode {
    use recomp81_player::settings::{Span, Speed};
    let game = recomp81_player::Game::new("Bubble Sort", include_bytes!("game.p"))
        .about("Watch the smallest of 15 numbers bubble to the top of a bar chart.")
        .keys(
            &[
                ("Y", "sort your own numbers"),
                ("N", "let the ZX81 choose them"),
                ("newline", "enter an answer"),
            ],
        )
        .pace(&[(Span::All, Speed::Quick), (Span::Lines(100, 310), Speed::Real)])
        .translation(&TRANSLATION);
    recomp81_player::main(game)
}
