// Translated by recomp81. To change it, edit the ZX81 program.

// Battleships, after an idea in "Not Only 30 Programs for the Sinclair ZX81" (1981).
//
// A square is known by the number that the player types: 52 is row 5, column 2.
//   S(P)    the ship that lies on square P, 0 for open sea, or -1 once fired at
//   B(N)    the bow of ship N
//   E(N)    its stern, 1 or 10 further on
//   H(N)    the hits that it has taken
//   SHOTS   the torpedoes that are left

// `zx.line(n)` runs line n of the BASIC. The host may take control between any two lines, and
// resumes by calling the function again. The lines before that place then do nothing, and
// `resuming_from(n)` says whether it is at line n or beyond. At all other times it is false.
// `goto_in(n, f)` resumes `f` at line n. Expressions are BASIC's: `.at` counts from 1, and a
// comparison gives 1 or 0. In a string, `%A` is an inverse A, and `\` starts a block graphic.
use recomp81_zx81::prelude::*;

/// BATTLESHIPS
fn battleships(mut zx: Runner) -> Flow {
    zx.line(10).rem()?;
    // 20 GOSUB 2000
    zx.line(20).gosub(2000, the_orders)?;
    // 30 INPUT A$
    zx.line(30).input(A_STR)?;
    // 40 RAND
    zx.line(40).rand(0)?;
    zx.continue_in(hide_the_fleet)
}

/// HIDE THE FLEET
fn hide_the_fleet(mut zx: Runner) -> Flow {
    zx.line(100).rem()?;
    // 105 FAST
    zx.line(105).fast()?;
    // 110 DIM S(99)
    zx.line(110).dim(S_ARRAY, 99)?;
    // 115 DIM B(4)
    zx.line(115).dim(B_ARRAY, 4)?;
    // 120 DIM E(4)
    zx.line(120).dim(E_ARRAY, 4)?;
    // 125 DIM H(4)
    zx.line(125).dim(H_ARRAY, 4)?;
    // 130 FOR N=1 TO 4, up to 165 NEXT N
    while zx.lines(130, 165).for_to(N, 1, 4)? {
        loop {
            // 135 LET DOWN=INT (RND*2)
            zx.line(135).set(DOWN, int(RND * 2))?;
            // 140 LET B(N)=10*INT (1+RND*(9-DOWN))+INT (1+RND*(8+DOWN))
            zx.line(140)
                .set(
                    B_ARRAY.at(N),
                    10 * int(1 + RND * (9 - DOWN)) + int(1 + RND * (8 + DOWN)),
                )?;
            // 145 LET E(N)=B(N)+1+9*DOWN
            zx.line(145).set(E_ARRAY.at(N), B_ARRAY.at(N) + 1 + 9 * DOWN)?;
            // 150 IF S(B(N)) OR S(E(N)) THEN GOTO 135
            if !zx
                .line(150)
                .goto_if(S_ARRAY.at(B_ARRAY.at(N)).or(S_ARRAY.at(E_ARRAY.at(N))), 135)?
            {
                break;
            }
        }
        // 155 LET S(B(N))=N
        zx.line(155).set(S_ARRAY.at(B_ARRAY.at(N)), N)?;
        // 160 LET S(E(N))=N
        zx.line(160).set(S_ARRAY.at(E_ARRAY.at(N)), N)?;
    }
    // 170 LET SHOTS=45
    zx.line(170).set(SHOTS, 45)?;
    // 175 LET AFLOAT=4
    zx.line(175).set(AFLOAT, 4)?;
    // 180 GOSUB 1000
    zx.line(180).gosub(1000, draw_the_chart)?;
    // 190 SLOW
    zx.line(190).slow()?;
    zx.continue_in(take_aim)
}

/// TAKE AIM
fn take_aim(mut zx: Runner) -> Flow {
    loop {
        zx.line(200).rem()?;
        loop {
            // 210 INPUT A$
            zx.line(210).input(A_STR)?;
            // 220 LET R=CODE A$-28
            zx.line(220).set(R, code(A_STR) - 28)?;
            // 230 LET C=CODE A$(2 TO )-28
            zx.line(230).set(C, code(A_STR.at(span_from(2))) - 28)?;
            // 240 IF LEN A$=2 AND R>0 AND R<10 AND C>0 AND C<10 THEN GOTO 270
            if !zx
                .line(240)
                .goto_if(
                    len(A_STR)
                        .eq(2)
                        .and(R.gt(0))
                        .and(R.lt(10))
                        .and(C.gt(0))
                        .and(C.lt(10)),
                    270,
                )?
            {
                // 250 PRINT AT 20,0;"TYPE TWO DIGITS, EACH 1 TO 9.   "
                zx.line(250).println((at(20, 0), "TYPE TWO DIGITS, EACH 1 TO 9.   "))?;
                // 260 GOTO 210
                zx.line(260).goto(210)?;
                continue;
            }
            // 270 LET N=S(10*R+C)
            zx.line(270).set(N, S_ARRAY.at(10 * R + C))?;
            // 280 IF N>=0 THEN GOTO 300
            if zx.line(280).goto_if(N.ge(0), 300)? {
                break;
            }
            // 290 PRINT AT 20,0;"YOU HAVE FIRED THERE ALREADY.   "
            zx.line(290).println((at(20, 0), "YOU HAVE FIRED THERE ALREADY.   "))?;
            // 295 GOTO 210
            zx.line(295).goto(210)?;
        }
        // 300 REM FIRE
        zx.line(300).rem()?;
        // 310 LET S(10*R+C)=-1
        zx.line(310).set(S_ARRAY.at(10 * R + C), -1)?;
        // 320 LET SHOTS=SHOTS-1
        zx.line(320).set(SHOTS, SHOTS - 1)?;
        // 330 PRINT AT 2*R,2*C;"*";AT 18,22;SHOTS;" "
        zx.line(330).println((at(2 * R, 2 * C), "*", at(18, 22), SHOTS, " "))?;
        // 340 IF N THEN GOTO 370
        if !zx.line(340).goto_if(N, 370)? {
            // 350 PRINT AT 2*R,2*C;"O";AT 20,0;"SPLASH. NOTHING THERE.          "
            zx.line(350)
                .println((
                    at(2 * R, 2 * C),
                    "O",
                    at(20, 0),
                    "SPLASH. NOTHING THERE.          ",
                ))?;
            // 360 GOTO 430
            zx.line(360).goto(430)?;
        } else {
            // 370 PRINT AT 2*R,2*C;"%X";AT 20,0;"A HIT. WHERE IS THE OTHER HALF? "
            zx.line(370)
                .println((
                    at(2 * R, 2 * C),
                    "%X",
                    at(20, 0),
                    "A HIT. WHERE IS THE OTHER HALF? ",
                ))?;
            // 380 LET H(N)=H(N)+1
            zx.line(380).set(H_ARRAY.at(N), H_ARRAY.at(N) + 1)?;
            // 390 IF H(N)=1 THEN GOTO 430
            if !zx.line(390).goto_if(H_ARRAY.at(N).eq(1), 430)? {
                // 400 LET AFLOAT=AFLOAT-1
                zx.line(400).set(AFLOAT, AFLOAT - 1)?;
                // 410 GOSUB 700
                zx.line(410).gosub(700, show_ship_n_on_the_chart)?;
                // 420 PRINT AT 3*N,22;"  SUNK   ";AT 3*N+1,22;"\,,\,,\,,\.:\:.\,,\,,\,,\,,";AT 20,0;
                //     "YOU HAVE SUNK A BATTLESHIP.     "
                zx.line(420)
                    .println((
                        at(3 * N, 22),
                        "  SUNK   ",
                        at(3 * N + 1, 22),
                        r"\,,\,,\,,\.:\:.\,,\,,\,,\,,",
                        at(20, 0),
                        "YOU HAVE SUNK A BATTLESHIP.     ",
                    ))?;
            }
        }
        // 430 IF AFLOAT AND SHOTS THEN GOTO 200
        if !zx.line(430).goto_if(AFLOAT.and(SHOTS), 200)? {
            break;
        }
    }
    zx.continue_in(the_battle_is_over)
}

/// THE BATTLE IS OVER
fn the_battle_is_over(mut zx: Runner) -> Flow {
    zx.line(500).rem()?;
    // 510 IF NOT AFLOAT THEN PRINT AT 20,0;"\::\::\::%Y%O%U\::%W%I%N%:\::%T%H%E\::%F%L%E%E%T\::%I%S\::%S%U
    //     %N%K\::\::\::"
    if zx.line(510).test(not(AFLOAT))? {
        zx.then()
            .println((
                at(20, 0),
                r"\::\::\::%Y%O%U\::%W%I%N%:\::%T%H%E\::%F%L%E%E%T\::%I%S\::%S%U%N%K\::\::\::",
            ))?;
    }
    // 520 IF AFLOAT THEN PRINT AT 20,0;"\::\::%N%O\::%T%O%R%P%E%D%O%E%S\::%L%E%F%T%:\::%Y%O%U\::%L%O%S%E\:
    //     :\::\::"
    if zx.line(520).test(AFLOAT)? {
        zx.then()
            .println((
                at(20, 0),
                r"\::\::%N%O\::%T%O%R%P%E%D%O%E%S\::%L%E%F%T%:\::%Y%O%U\::%L%O%S%E\::\::\::",
            ))?;
    }
    // 530 FOR N=1 TO 4, up to 550 NEXT N
    while zx.lines(530, 550).for_to(N, 1, 4)? {
        // 540 IF H(N)<2 THEN GOSUB 700
        if zx.line(540).test(H_ARRAY.at(N).lt(2))? {
            zx.then().gosub(700, show_ship_n_on_the_chart)?;
        }
    }
    // 560 PRINT AT 21,0;"ANOTHER PATROL? Y OR N.         "
    zx.line(560).println((at(21, 0), "ANOTHER PATROL? Y OR N.         "))?;
    loop {
        // 570 INPUT A$
        zx.line(570).input(A_STR)?;
        // 580 IF A$="Y" OR A$="YES" THEN GOTO 100
        if zx.line(580).test(A_STR.eq("Y").or(A_STR.eq("YES")))? {
            return zx.then().goto_in(100, hide_the_fleet);
        }
        // 590 IF A$<>"N" AND A$<>"NO" THEN GOTO 570
        if !zx.line(590).goto_if(A_STR.ne("N").and(A_STR.ne("NO")), 570)? {
            break;
        }
    }
    // 600 PRINT AT 21,0;"THANK YOU FOR PLAYING. "
    zx.line(600).println((at(21, 0), "THANK YOU FOR PLAYING. "))?;
    // 610 STOP
    zx.line(610).stop()
}

/// SHOW SHIP N ON THE CHART
fn show_ship_n_on_the_chart(mut zx: Runner) -> Flow {
    zx.line(700).rem()?;
    // 710 LET R=INT (B(N)/10)
    zx.line(710).set(R, int(B_ARRAY.at(N) / 10))?;
    // 720 LET Y=2*R
    zx.line(720).set(Y, 2 * R)?;
    // 730 LET X=2*(B(N)-10*R)
    zx.line(730).set(X, 2 * (B_ARRAY.at(N) - 10 * R))?;
    // 740 LET DOWN=E(N)-B(N)>1
    zx.line(740).set(DOWN, (E_ARRAY.at(N) - B_ARRAY.at(N)).gt(1))?;
    // 750 PRINT AT Y,X;"\::%X"(1+(S(B(N))<0));AT Y+DOWN,X+1-DOWN;"\::";AT Y+2*DOWN,X+2-2*DOWN;
    //     "\::%X"(1+(S(E(N))<0))
    zx.line(750)
        .println((
            at(Y, X),
            text(r"\::%X").slice(1 + S_ARRAY.at(B_ARRAY.at(N)).lt(0)),
            at(Y + DOWN, X + 1 - DOWN),
            r"\::",
            at(Y + 2 * DOWN, X + 2 - 2 * DOWN),
            text(r"\::%X").slice(1 + S_ARRAY.at(E_ARRAY.at(N)).lt(0)),
        ))?;
    // 760 RETURN
    zx.line(760).ret()
}

/// DRAW THE CHART
fn draw_the_chart(mut zx: Runner) -> Flow {
    zx.line(1000).rem()?;
    // 1010 CLS
    zx.line(1010).cls()?;
    // 1020 PRINT "\::\::\::\::\::\::\::\::\::\::%B%A%T%T%L%E%S%H%I%P%S\::\::\::\::\::\::\::\::\::\::\::";
    //     AT 1,0;"\::\::%1\::%2\::%3\::%4\::%5\::%6\::%7\::%8\::%9\::\::"
    zx.line(1020)
        .println((
            r"\::\::\::\::\::\::\::\::\::\::%B%A%T%T%L%E%S%H%I%P%S\::\::\::\::\::\::\::\::\::\::\::",
            at(1, 0),
            r"\::\::%1\::%2\::%3\::%4\::%5\::%6\::%7\::%8\::%9\::\::",
        ))?;
    // 1030 FOR R=1 TO 9, up to 1050 NEXT R
    while zx.lines(1030, 1050).for_to(R, 1, 9)? {
        // 1040 PRINT CHR$ (156+R);" . . . . . . . . . \::";TAB 0;"\::";TAB 20;"\::"
        zx.line(1040)
            .println((
                chr(156 + R),
                r" . . . . . . . . . \::",
                tab(0),
                r"\::",
                tab(20),
                r"\::",
            ))?;
    }
    // 1060 FOR N=1 TO 4, up to 1080 NEXT N
    while zx.lines(1060, 1080).for_to(N, 1, 4)? {
        // 1070 PRINT AT 3*N,22;" \ .\. \.:\:.\ .\.   ";AT 3*N+1,22;"\':\::\::\::\::\::\::\::\' "
        zx.line(1070)
            .println((
                at(3 * N, 22),
                r" \ .\. \.:\:.\ .\.   ",
                at(3 * N + 1, 22),
                r"\':\::\::\::\::\::\::\::\' ",
            ))?;
    }
    // 1090 PRINT AT 19,1;"\..\..\..\..\..\..\..\..\..\..\..\..\..\..\..\..\..\..\..";AT 17,22;"TORPEDOES";
    //     AT 18,22;SHOTS;AT 21,0;"FIRE AT? ROW THEN COLUMN: 52"
    zx.line(1090)
        .println((
            at(19, 1),
            r"\..\..\..\..\..\..\..\..\..\..\..\..\..\..\..\..\..\..\..",
            at(17, 22),
            "TORPEDOES",
            at(18, 22),
            SHOTS,
            at(21, 0),
            "FIRE AT? ROW THEN COLUMN: 52",
        ))?;
    // 1100 RETURN
    zx.line(1100).ret()
}

/// THE ORDERS
fn the_orders(mut zx: Runner) -> Flow {
    zx.line(2000).rem()?;
    // 2010 PRINT "\::\::\::\::\::\::\::\::\::\::%B%A%T%T%L%E%S%H%I%P%S\::\::\::\::\::\::\::\::\::\::\::"
    zx.line(2010)
        .println(
            r"\::\::\::\::\::\::\::\::\::\::%B%A%T%T%L%E%S%H%I%P%S\::\::\::\::\::\::\::\::\::\::\::",
        )?;
    // 2020 PRINT AT 2,14;"\:  \. ";AT 3,13;"\ :\::\ :\: ";AT 4,7;
    //     "\''\''\::\. \ .\::\::\::\::\::\::\. \ .\::\''\''";AT 5,5;
    //     "\':\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\:'";AT 6,0;
    //     "\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\#
    //     #"
    zx.line(2020)
        .println((
            at(2, 14),
            r"\:  \. ",
            at(3, 13),
            r"\ :\::\ :\: ",
            at(4, 7),
            r"\''\''\::\. \ .\::\::\::\::\::\::\. \ .\::\''\''",
            at(5, 5),
            r"\':\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\:'",
            at(6, 0),
            r"\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##",
        ))?;
    // 2030 PRINT AT 8,0;"FOUR BATTLESHIPS ARE HUNTING";AT 9,0;"YOUR SUBMARINE, AND THE RADAR IS";AT 10,0;
    //     "OUT. EACH COVERS TWO SQUARES,";AT 11,0;"ACROSS OR DOWN."
    zx.line(2030)
        .println((
            at(8, 0),
            "FOUR BATTLESHIPS ARE HUNTING",
            at(9, 0),
            "YOUR SUBMARINE, AND THE RADAR IS",
            at(10, 0),
            "OUT. EACH COVERS TWO SQUARES,",
            at(11, 0),
            "ACROSS OR DOWN.",
        ))?;
    // 2040 PRINT AT 13,0;"SINK THEM WITH 45 TORPEDOES.";AT 14,0;"52 FIRES AT ROW 5, COLUMN 2.";AT 16,5;
    //     "%X A HIT     O A MISS"
    zx.line(2040)
        .println((
            at(13, 0),
            "SINK THEM WITH 45 TORPEDOES.",
            at(14, 0),
            "52 FIRES AT ROW 5, COLUMN 2.",
            at(16, 5),
            "%X A HIT     O A MISS",
        ))?;
    // 2050 PRINT AT 20,6;"PRESS ENTER TO DIVE"
    zx.line(2050).println((at(20, 6), "PRESS ENTER TO DIVE"))?;
    // 2060 RETURN
    zx.line(2060).ret()
}

const AFLOAT: Variable = variable("AFLOAT");
const A_STR: StringVariable = string('A');
const B_ARRAY: Array = array('B');
const C: Variable = variable("C");
const DOWN: Variable = variable("DOWN");
const E_ARRAY: Array = array('E');
const H_ARRAY: Array = array('H');
const N: Variable = variable("N");
const R: Variable = variable("R");
const SHOTS: Variable = variable("SHOTS");
const S_ARRAY: Array = array('S');
const X: Variable = variable("X");
const Y: Variable = variable("Y");

const REGIONS: &[(u16, Region)] = &[
    (10, battleships),
    (100, hide_the_fleet),
    (200, take_aim),
    (500, the_battle_is_over),
    (700, show_ship_n_on_the_chart),
    (1000, draw_the_chart),
    (2000, the_orders),
];
pub static TRANSLATION: Translation = Translation::new(REGIONS);

fn main() -> std::process::ExitCode {
    use recomp81_player::settings::{Span, Speed};
    let game = recomp81_player::Game::new("Battleships", include_bytes!("game.p"))
        .about("Find and sink four hidden battleships before your torpedoes run out.")
        .keys(
            &[("newline", "fire at the row and column that you have typed, such as 52")],
        )
        .pace(&[(Span::All, Speed::Quick)])
        .translation(&TRANSLATION);
    recomp81_player::main(game)
}
