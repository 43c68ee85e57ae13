// Translated by recomp81. To change it, edit the ZX81 program.

// Kings and Queens, after an idea in "Not Only 30 Programs for the Sinclair ZX81" (1981).
//
// K$ is a table in one string. Each entry has 17 characters: the year in which
// a reign ended, and the ruler's name. The first entry that ends after a year
// is the one who reigned in it.
//   K     where the right answer's entry starts
//   C(J)  where the entry for choice J starts
//   U$    has a star at K for each reign already asked about

// `zx.line(n)` runs line n of the BASIC. The host may take control between any two lines, and
// resumes by calling the function again. The lines before that place then do nothing, and
// `resuming_from(n)` says whether it is at line n or beyond. At all other times it is false.
// `goto_in(n, f)` resumes `f` at line n. Expressions are BASIC's: `.at` counts from 1, and a
// comparison gives 1 or 0. In a string, `%A` is an inverse A, and `\` starts a block graphic.
use recomp81_zx81::prelude::*;

/// KINGS AND QUEENS
fn kings_and_queens(mut zx: Runner) -> Flow {
    zx.line(10).rem()?;
    // 20 GOSUB 2000
    zx.line(20).gosub(2000, the_reigns)?;
    // 30 INPUT A$
    zx.line(30).input(A_STR)?;
    // 40 RAND
    zx.line(40).rand(0)?;
    zx.continue_in(a_new_quiz)
}

/// A NEW QUIZ
fn a_new_quiz(mut zx: Runner) -> Flow {
    'line_100: loop {
        if zx.resuming_from(580) {
            break;
        }
        zx.line(100).rem()?;
        // 110 LET SCORE=0
        zx.line(110).set(SCORE, 0)?;
        // 120 DIM U$(LEN K$)
        zx.line(120).dim(U_STR, len(K_STR))?;
        // 130 PRINT AT 19,0;E$;AT 19,1;"-  -  -  -  -  -  -  -  -  -"
        zx.line(130)
            .println((at(19, 0), E_STR, at(19, 1), "-  -  -  -  -  -  -  -  -  -"))?;
        // 140 FOR Q=1 TO 10, up to 490 NEXT Q
        while zx.lines(140, 490).for_to(Q, 1, 10)? {
            // 150 PRINT AT 9,0;E$;E$;E$;E$;E$;E$;E$;E$;E$;AT 21,0;E$
            zx.line(150)
                .println((
                    at(9, 0),
                    E_STR,
                    E_STR,
                    E_STR,
                    E_STR,
                    E_STR,
                    E_STR,
                    E_STR,
                    E_STR,
                    E_STR,
                    at(21, 0),
                    E_STR,
                ))?;
            // 200 REM PICK A YEAR AND FIND ITS RULER
            zx.line(200).rem()?;
            loop {
                // 210 LET Y$=STR$ (1067+INT (RND*955))
                zx.line(210).set(Y_STR, str(1067 + int(RND * 955)))?;
                // 220 FOR K=18 TO LEN K$ STEP 17
                zx.line(220).for_step(K, 18, len(K_STR), 17)?;
                // 230 IF K$(K TO K+3)<=Y$ THEN NEXT K
                while zx.line(230).next_if(K_STR.at(span(K, K + 3)).le(Y_STR), K)? {}
                // A year with two rulers is unfair. Henry VI was briefly restored in 1470.
                // 240 IF U$(K)<>" " OR Y$=K$(K-17 TO K-14) OR Y$="1470" OR Y$="1471" THEN GOTO 210
                if !zx
                    .line(240)
                    .goto_if(
                        U_STR
                            .at(K)
                            .ne(" ")
                            .or(Y_STR.eq(K_STR.at(span(K - 17, K - 14))))
                            .or(Y_STR.eq("1470"))
                            .or(Y_STR.eq("1471")),
                        210,
                    )?
                {
                    break;
                }
            }
            // 250 LET U$(K)="*"
            zx.line(250).set(U_STR.at(K), "*")?;
            // 300 REM OFFER IT AMONG TWO NEIGHBOURS
            zx.line(300).rem()?;
            // 305 PRINT AT 9,0;"WHO RULED ENGLAND IN ";Y$;"?"
            zx.line(305).println((at(9, 0), "WHO RULED ENGLAND IN ", Y_STR, "?"))?;
            // 310 DIM C(3)
            zx.line(310).dim(C_ARRAY, 3)?;
            // 315 LET RIGHT=INT (RND*3)+1
            zx.line(315).set(RIGHT, int(RND * 3) + 1)?;
            // 320 LET C(RIGHT)=K
            zx.line(320).set(C_ARRAY.at(RIGHT), K)?;
            // 325 FOR J=1 TO 3, up to 355 NEXT J
            while zx.lines(325, 355).for_to(J, 1, 3)? {
                // 330 IF J=RIGHT THEN GOTO 350
                if !zx.line(330).goto_if(J.eq(RIGHT), 350)? {
                    loop {
                        // 335 LET C=K+17*(INT (RND*9)-4)
                        zx.line(335).set(C, K + 17 * (int(RND * 9) - 4))?;
                        // 340 IF C<1 OR C>LEN K$ OR C=C(1) OR C=C(2) OR C=C(3) THEN GOTO 335
                        if !zx
                            .line(340)
                            .goto_if(
                                C
                                    .lt(1)
                                    .or(C.gt(len(K_STR)))
                                    .or(C.eq(C_ARRAY.at(1)))
                                    .or(C.eq(C_ARRAY.at(2)))
                                    .or(C.eq(C_ARRAY.at(3))),
                                335,
                            )?
                        {
                            break;
                        }
                    }
                    // 345 LET C(J)=C
                    zx.line(345).set(C_ARRAY.at(J), C)?;
                }
                // 350 PRINT AT 9+2*J,6;"\::";CHR$ (156+J);"\:: ";K$(C(J)+4 TO C(J)+16)
                zx.line(350)
                    .println((
                        at(9 + 2 * J, 6),
                        r"\::",
                        chr(156 + J),
                        r"\:: ",
                        K_STR.at(span(C_ARRAY.at(J) + 4, C_ARRAY.at(J) + 16)),
                    ))?;
            }
            // 400 REM MARK THE ANSWER
            zx.line(400).rem()?;
            // 405 PRINT AT 21,0;"TYPE 1, 2 OR 3, THEN ENTER."
            zx.line(405).println((at(21, 0), "TYPE 1, 2 OR 3, THEN ENTER."))?;
            loop {
                // 410 INPUT A$
                zx.line(410).input(A_STR)?;
                // 415 IF A$="1" OR A$="2" OR A$="3" THEN GOTO 430
                if zx
                    .line(415)
                    .goto_if(A_STR.eq("1").or(A_STR.eq("2")).or(A_STR.eq("3")), 430)?
                {
                    break;
                }
                // 420 PRINT AT 21,0;"ONLY 1, 2 OR 3, IF YOU PLEASE.  "
                zx.line(420).println((at(21, 0), "ONLY 1, 2 OR 3, IF YOU PLEASE.  "))?;
                // 425 GOTO 410
                zx.line(425).goto(410)?;
            }
            // 430 LET GOOD=VAL A$=RIGHT
            zx.line(430).set(GOOD, val(A_STR).eq(RIGHT))?;
            // 435 LET SCORE=SCORE+GOOD
            zx.line(435).set(SCORE, SCORE + GOOD)?;
            // 440 PRINT AT 9+2*RIGHT,3;"->";AT 19,3*Q-2;"X%*"(GOOD+1)
            zx.line(440)
                .println((
                    at(9 + 2 * RIGHT, 3),
                    "->",
                    at(19, 3 * Q - 2),
                    text("X%*").slice(GOOD + 1),
                ))?;
            // 450 PRINT AT 17,0;"%Y%E%S " AND GOOD;"NO: " AND NOT GOOD;K$(K-17 TO K-14);"-";K$(K TO K+3);" ";
            //     K$(K+4 TO K+16)
            zx.line(450)
                .println((
                    at(17, 0),
                    text("%Y%E%S ").and(GOOD),
                    text("NO: ").and(not(GOOD)),
                    K_STR.at(span(K - 17, K - 14)),
                    "-",
                    K_STR.at(span(K, K + 3)),
                    " ",
                    K_STR.at(span(K + 4, K + 16)),
                ))?;
            // 460 IF Q=10 THEN GOTO 500
            if zx.line(460).goto_if(Q.eq(10), 500)? {
                break;
            }
            // 470 PRINT AT 21,0;"PRESS ENTER FOR THE NEXT ONE.   "
            zx.line(470).println((at(21, 0), "PRESS ENTER FOR THE NEXT ONE.   "))?;
            // 480 INPUT A$
            zx.line(480).input(A_STR)?;
        }
        // 500 REM THE VERDICT
        zx.line(500).rem()?;
        // 510 PRINT AT 20,0;SCORE;" OF 10. ";"OFF WITH YOUR HEAD." AND SCORE<5;
        //     "ARISE, A KNIGHT." AND SCORE>4 AND SCORE<9;"THE CROWN IS YOURS." AND SCORE>8
        zx.line(510)
            .println((
                at(20, 0),
                SCORE,
                " OF 10. ",
                text("OFF WITH YOUR HEAD.").and(SCORE.lt(5)),
                text("ARISE, A KNIGHT.").and(SCORE.gt(4)).and(SCORE.lt(9)),
                text("THE CROWN IS YOURS.").and(SCORE.gt(8)),
            ))?;
        // 520 PRINT AT 21,0;"ANOTHER QUIZ? Y OR N.           "
        zx.line(520).println((at(21, 0), "ANOTHER QUIZ? Y OR N.           "))?;
        loop {
            // 530 INPUT A$
            zx.line(530).input(A_STR)?;
            // 540 IF A$="N" OR A$="NO" THEN GOTO 580
            if zx.line(540).goto_if(A_STR.eq("N").or(A_STR.eq("NO")), 580)? {
                break 'line_100;
            }
            // 550 IF A$<>"Y" AND A$<>"YES" THEN GOTO 530
            if !zx.line(550).goto_if(A_STR.ne("Y").and(A_STR.ne("YES")), 530)? {
                break;
            }
        }
        // 560 PRINT AT 20,0;E$
        zx.line(560).println((at(20, 0), E_STR))?;
        // 570 GOTO 100
        zx.line(570).goto(100)?;
    }
    // 580 PRINT AT 21,0;"THANK YOU FOR PLAYING.          "
    zx.line(580).println((at(21, 0), "THANK YOU FOR PLAYING.          "))?;
    // 590 STOP
    zx.line(590).stop()
}

/// THE REIGNS
fn the_reigns(mut zx: Runner) -> Flow {
    zx.line(2000).rem()?;
    // 2010 LET K$="1066HAROLD II    1087WILLIAM I    1100WILLIAM II   1135HENRY I      "
    zx.line(2010)
        .set(
            K_STR,
            "1066HAROLD II    1087WILLIAM I    1100WILLIAM II   1135HENRY I      ",
        )?;
    // 2020 LET K$=K$+"1154STEPHEN      1189HENRY II     1199RICHARD I    1216JOHN         "
    zx.line(2020)
        .set(
            K_STR,
            K_STR
                + "1154STEPHEN      1189HENRY II     1199RICHARD I    1216JOHN         ",
        )?;
    // 2030 LET K$=K$+"1272HENRY III    1307EDWARD I     1327EDWARD II    1377EDWARD III   "
    zx.line(2030)
        .set(
            K_STR,
            K_STR
                + "1272HENRY III    1307EDWARD I     1327EDWARD II    1377EDWARD III   ",
        )?;
    // 2040 LET K$=K$+"1399RICHARD II   1413HENRY IV     1422HENRY V      1461HENRY VI     "
    zx.line(2040)
        .set(
            K_STR,
            K_STR
                + "1399RICHARD II   1413HENRY IV     1422HENRY V      1461HENRY VI     ",
        )?;
    // 2050 LET K$=K$+"1483EDWARD IV    1483EDWARD V     1485RICHARD III  1509HENRY VII    "
    zx.line(2050)
        .set(
            K_STR,
            K_STR
                + "1483EDWARD IV    1483EDWARD V     1485RICHARD III  1509HENRY VII    ",
        )?;
    // 2060 LET K$=K$+"1547HENRY VIII   1553EDWARD VI    1558MARY I       1603ELIZABETH I  "
    zx.line(2060)
        .set(
            K_STR,
            K_STR
                + "1547HENRY VIII   1553EDWARD VI    1558MARY I       1603ELIZABETH I  ",
        )?;
    // 2070 LET K$=K$+"1625JAMES I      1649CHARLES I    1660NO MONARCH   1685CHARLES II   "
    zx.line(2070)
        .set(
            K_STR,
            K_STR
                + "1625JAMES I      1649CHARLES I    1660NO MONARCH   1685CHARLES II   ",
        )?;
    // 2080 LET K$=K$+"1688JAMES II     1689INTERREGNUM  1702WILLIAM III  1714ANNE         "
    zx.line(2080)
        .set(
            K_STR,
            K_STR
                + "1688JAMES II     1689INTERREGNUM  1702WILLIAM III  1714ANNE         ",
        )?;
    // 2090 LET K$=K$+"1727GEORGE I     1760GEORGE II    1820GEORGE III   1830GEORGE IV    "
    zx.line(2090)
        .set(
            K_STR,
            K_STR
                + "1727GEORGE I     1760GEORGE II    1820GEORGE III   1830GEORGE IV    ",
        )?;
    // 2100 LET K$=K$+"1837WILLIAM IV   1901VICTORIA     1910EDWARD VII   1936GEORGE V     "
    zx.line(2100)
        .set(
            K_STR,
            K_STR
                + "1837WILLIAM IV   1901VICTORIA     1910EDWARD VII   1936GEORGE V     ",
        )?;
    // 2110 LET K$=K$+"1936EDWARD VIII  1952GEORGE VI    2022ELIZABETH II "
    zx.line(2110)
        .set(K_STR, K_STR + "1936EDWARD VIII  1952GEORGE VI    2022ELIZABETH II ")?;
    zx.continue_in(the_title)
}

/// THE TITLE
fn the_title(mut zx: Runner) -> Flow {
    zx.line(2200).rem()?;
    // 2210 DIM E$(32)
    zx.line(2210).dim(E_STR, 32)?;
    // 2220 PRINT "\::\::\::\::\::\::%*\::%K%I%N%G%S\::%A%N%D\::%Q%U%E%E%N%S\::%*\::\::\::\::\::\::"
    zx.line(2220)
        .println(
            r"\::\::\::\::\::\::%*\::%K%I%N%G%S\::%A%N%D\::%Q%U%E%E%N%S\::%*\::\::\::\::\::\::",
        )?;
    // 2230 PRINT AT 2,10;"O    OO    O";TAB 10;"\:.   \ .\::\::\.    \.:";TAB 10;
    //     "\::\::\..\.:\::\::\::\::\:.\..\::\::";TAB 10;"\ :\::%*\::\::%*%*\::\::%*\::\: ";TAB 10;
    //     "\ '\##\##\##\##\##\##\##\##\##\##\' "
    zx.line(2230)
        .println((
            at(2, 10),
            "O    OO    O",
            tab(10),
            r"\:.   \ .\::\::\.    \.:",
            tab(10),
            r"\::\::\..\.:\::\::\::\::\:.\..\::\::",
            tab(10),
            r"\ :\::%*\::\::%*%*\::\::%*\::\: ",
            tab(10),
            r"\ '\##\##\##\##\##\##\##\##\##\##\' ",
        ))?;
    // 2240 PRINT AT 10,0;"TEN QUESTIONS ON THE RULERS OF";TAB 0;"ENGLAND, FROM 1066 TO 2022.";AT 13,0;
    //     "I NAME A YEAR AND THREE RULERS.";TAB 0;"YOU SAY WHICH ONE REIGNED THEN.";AT 16,0;
    //     "GET NINE RIGHT TO WIN THE CROWN."
    zx.line(2240)
        .println((
            at(10, 0),
            "TEN QUESTIONS ON THE RULERS OF",
            tab(0),
            "ENGLAND, FROM 1066 TO 2022.",
            at(13, 0),
            "I NAME A YEAR AND THREE RULERS.",
            tab(0),
            "YOU SAY WHICH ONE REIGNED THEN.",
            at(16, 0),
            "GET NINE RIGHT TO WIN THE CROWN.",
        ))?;
    // 2250 PRINT AT 21,0;"PRESS ENTER TO BEGIN."
    zx.line(2250).println((at(21, 0), "PRESS ENTER TO BEGIN."))?;
    // 2260 RETURN
    zx.line(2260).ret()
}

const A_STR: StringVariable = string('A');
const C: Variable = variable("C");
const C_ARRAY: Array = array('C');
const E_STR: StringVariable = string('E');
const GOOD: Variable = variable("GOOD");
const J: Variable = variable("J");
const K: Variable = variable("K");
const K_STR: StringVariable = string('K');
const Q: Variable = variable("Q");
const RIGHT: Variable = variable("RIGHT");
const SCORE: Variable = variable("SCORE");
const U_STR: StringVariable = string('U');
const Y_STR: StringVariable = string('Y');

const REGIONS: &[(u16, Region)] = &[
    (10, kings_and_queens),
    (100, a_new_quiz),
    (2000, the_reigns),
    (2200, the_title),
];
pub static TRANSLATION: Translation = Translation::new(REGIONS);

fn main() -> std::process::ExitCode {
    use recomp81_player::settings::{Span, Speed};
    let game = recomp81_player::Game::new("Kings and Queens", include_bytes!("game.p"))
        .about("Say who ruled England in each of ten years, and win the crown.")
        .keys(
            &[
                ("1", "choose the first ruler"),
                ("2", "choose the second"),
                ("3", "choose the third"),
                ("newline", "give your answer, or go on"),
            ],
        )
        .pace(&[(Span::All, Speed::Quick)])
        .translation(&TRANSLATION);
    recomp81_player::main(game)
}
