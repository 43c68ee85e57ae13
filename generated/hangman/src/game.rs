// Translated by recomp81. To change it, edit the ZX81 program.

// Hangman, after an idea in "Not Only 30 Programs for the Sinclair ZX81" (1981).
//
// Each wrong guess draws one more part of the picture, by a computed GOSUB.
//   W$      the secret word
//   X       the column before its first letter; the letters are two columns apart
//   U$(L)   "*" once letter L of the alphabet has been tried
//   HIDDEN  the letters of the word that are still to be found
//   WRONG   the wrong guesses so far
//   D$      the ZX81's own words, each filled out to eight characters

// `zx.line(n)` runs line n of the BASIC. The host may take control between any two lines, and
// resumes by calling the function again. The lines before that place then do nothing, and
// `resuming_from(n)` says whether it is at line n or beyond. At all other times it is false.
// `goto_in(n, f)` resumes `f` at line n. Expressions are BASIC's: `.at` counts from 1, and a
// comparison gives 1 or 0. In a string, `%A` is an inverse A, and `\` starts a block graphic.
use recomp81_zx81::prelude::*;

/// HANGMAN
fn hangman(mut zx: Runner) -> Flow {
    zx.line(10).rem()?;
    // 20 GOSUB 3000
    zx.line(20).gosub(3000, the_words)?;
    zx.continue_in(get_a_secret_word)
}

/// GET A SECRET WORD
fn get_a_secret_word(mut zx: Runner) -> Flow {
    zx.line(100).rem()?;
    // 110 GOSUB 2000
    zx.line(110).gosub(2000, the_rules)?;
    loop {
        // 120 INPUT W$
        zx.line(120).input(W_STR)?;
        // 130 IF W$="" THEN GOTO 200
        if zx.line(130).goto_if(W_STR.eq(""), 200)? {
            break;
        }
        // 140 IF LEN W$<2 OR LEN W$>16 THEN GOTO 180
        if !zx.line(140).goto_if(len(W_STR).lt(2).or(len(W_STR).gt(16)), 180)? {
            // 150 FOR I=1 TO LEN W$
            zx.line(150).for_to(I, 1, len(W_STR))?;
            // 160 IF W$(I)>="A" AND W$(I)<="Z" THEN NEXT I
            while zx.line(160).next_if(W_STR.at(I).ge("A").and(W_STR.at(I).le("Z")), I)?
            {}
            // 170 IF I>LEN W$ THEN GOTO 250
            if zx.line(170).test(I.gt(len(W_STR)))? {
                return zx.then().goto_in(250, set_the_scene);
            }
        }
        // 180 PRINT AT 21,0;"2 TO 16 LETTERS ONLY, PLEASE.   "
        zx.line(180).println((at(21, 0), "2 TO 16 LETTERS ONLY, PLEASE.   "))?;
        // 190 GOTO 120
        zx.line(190).goto(120)?;
    }
    // 200 IF NOT DEALT THEN RAND
    if zx.line(200).test(not(DEALT))? {
        zx.then().rand(0)?;
    }
    // 205 LET DEALT=1
    zx.line(205).set(DEALT, 1)?;
    // 210 LET I=8*INT (RND*LEN D$/8)
    zx.line(210).set(I, 8 * int(RND * len(D_STR) / 8))?;
    // 220 LET W$=D$(I+1 TO I+8)
    zx.line(220).set(W_STR, D_STR.at(span(I + 1, I + 8)))?;
    loop {
        // 230 IF W$(LEN W$)<>" " THEN GOTO 250
        if zx.line(230).test(W_STR.at(len(W_STR)).ne(" "))? {
            return zx.then().goto_in(250, set_the_scene);
        }
        // 235 LET W$=W$( TO LEN W$-1)
        zx.line(235).set(W_STR, W_STR.at(span_to(len(W_STR) - 1)))?;
        // 240 GOTO 230
        zx.line(240).goto(230)?;
    }
}

/// SET THE SCENE
fn set_the_scene(mut zx: Runner) -> Flow {
    zx.line(250).rem()?;
    // 255 CLS
    zx.line(255).cls()?;
    // 260 DIM U$(26)
    zx.line(260).dim(U_STR, 26)?;
    // 265 LET WRONG=0
    zx.line(265).set(WRONG, 0)?;
    // 270 LET HIDDEN=LEN W$
    zx.line(270).set(HIDDEN, len(W_STR))?;
    // 275 LET X=14-HIDDEN
    zx.line(275).set(X, 14 - HIDDEN)?;
    // 280 PRINT "\::\::\::\::\::\::\::\::\::\::\::\::%H%A%N%G%M%A%N\::\::\::\::\::\::\::\::\::\::\::\::\::
    //     ";AT 3,19;"LIVES 10";AT 6,19;"NOT IN IT:";AT 15,0;
    //     "\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\#
    //     #"
    zx.line(280)
        .println((
            r"\::\::\::\::\::\::\::\::\::\::\::\::%H%A%N%G%M%A%N\::\::\::\::\::\::\::\::\::\::\::\::\::",
            at(3, 19),
            "LIVES 10",
            at(6, 19),
            "NOT IN IT:",
            at(15, 0),
            r"\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##",
        ))?;
    // 285 PRINT AT 18,X+2;"\'' \'' \'' \'' \'' \'' \'' \'' \'' \'' \'' \'' \'' \'' \'' \''"( TO
    //     2*HIDDEN-1)
    zx.line(285)
        .println((
            at(18, X + 2),
            text(r"\'' \'' \'' \'' \'' \'' \'' \'' \'' \'' \'' \'' \'' \'' \'' \''")
                .slice(span_to(2 * HIDDEN - 1)),
        ))?;
    // 290 PRINT AT 20,0;"THE WORD HAS ";HIDDEN;" LETTERS.";AT 21,0;"GUESS A LETTER, THEN ENTER."
    zx.line(290)
        .println((
            at(20, 0),
            "THE WORD HAS ",
            HIDDEN,
            " LETTERS.",
            at(21, 0),
            "GUESS A LETTER, THEN ENTER.",
        ))?;
    zx.continue_in(ask_for_a_letter)
}

/// ASK FOR A LETTER
fn ask_for_a_letter(mut zx: Runner) -> Flow {
    'line_650: {
        loop {
            zx.line(300).rem()?;
            loop {
                // 310 INPUT A$
                zx.line(310).input(A_STR)?;
                // 320 LET L=CODE A$-37
                zx.line(320).set(L, code(A_STR) - 37)?;
                // 330 IF LEN A$=1 AND L>0 AND L<27 THEN GOTO 360
                if !zx
                    .line(330)
                    .goto_if(len(A_STR).eq(1).and(L.gt(0)).and(L.lt(27)), 360)?
                {
                    // 340 PRINT AT 20,0;"ONE LETTER AT A TIME, A TO Z.   "
                    zx.line(340)
                        .println((at(20, 0), "ONE LETTER AT A TIME, A TO Z.   "))?;
                    // 350 GOTO 310
                    zx.line(350).goto(310)?;
                    continue;
                }
                // 360 IF U$(L)=" " THEN GOTO 400
                if zx.line(360).goto_if(U_STR.at(L).eq(" "), 400)? {
                    break;
                }
                // 370 PRINT AT 20,0;"YOU HAVE TRIED THAT ONE.        "
                zx.line(370).println((at(20, 0), "YOU HAVE TRIED THAT ONE.        "))?;
                // 380 GOTO 310
                zx.line(380).goto(310)?;
            }
            // 400 REM LOOK FOR IT
            zx.line(400).rem()?;
            // 410 LET U$(L)="*"
            zx.line(410).set(U_STR.at(L), "*")?;
            // 420 LET BEFORE=HIDDEN
            zx.line(420).set(BEFORE, HIDDEN)?;
            // 430 FOR I=1 TO LEN W$, up to 470 NEXT I
            while zx.lines(430, 470).for_to(I, 1, len(W_STR))? {
                // 440 IF W$(I)<>A$ THEN GOTO 470
                if !zx.line(440).goto_if(W_STR.at(I).ne(A_STR), 470)? {
                    // 450 PRINT AT 17,X+2*I;A$
                    zx.line(450).println((at(17, X + 2 * I), A_STR))?;
                    // 460 LET HIDDEN=HIDDEN-1
                    zx.line(460).set(HIDDEN, HIDDEN - 1)?;
                }
            }
            // 480 IF HIDDEN=BEFORE THEN GOTO 530
            if !zx.line(480).goto_if(HIDDEN.eq(BEFORE), 530)? {
                // 490 PRINT AT 20,0;"YES, WELL GUESSED.              "
                zx.line(490).println((at(20, 0), "YES, WELL GUESSED.              "))?;
                // 500 IF HIDDEN THEN GOTO 300
                if zx.line(500).goto_if(HIDDEN, 300)? {
                    continue;
                }
                // 510 PRINT AT 20,0;"\::\::\::\::\::%Y%O%U\::%W%I%N%:\::%H%E\::%G%O%E%S\::%F%R%E%E\::\::\::\::\::\::"
                zx.line(510)
                    .println((
                        at(20, 0),
                        r"\::\::\::\::\::%Y%O%U\::%W%I%N%:\::%H%E\::%G%O%E%S\::%F%R%E%E\::\::\::\::\::\::",
                    ))?;
                // 520 GOTO 650
                zx.line(520).goto(650)?;
                break 'line_650;
            }
            // 530 LET WRONG=WRONG+1
            zx.line(530).set(WRONG, WRONG + 1)?;
            // 540 PRINT AT 3,25;CHR$ (38-WRONG);" ";AT 8,18+WRONG;A$;AT 20,0;"NO, THAT IS NOT IN THE WORD.    "
            zx.line(540)
                .println((
                    at(3, 25),
                    chr(38 - WRONG),
                    " ",
                    at(8, 18 + WRONG),
                    A_STR,
                    at(20, 0),
                    "NO, THAT IS NOT IN THE WORD.    ",
                ))?;
            // 550 GOSUB 1000+10*WRONG
            zx.line(550).gosub_computed(1000 + 10 * WRONG)?;
            // 560 IF WRONG<10 THEN GOTO 300
            if !zx.line(560).goto_if(WRONG.lt(10), 300)? {
                break;
            }
        }
        // 600 REM SHOW THE MISSING LETTERS
        zx.line(600).rem()?;
        // 610 PRINT AT 20,0;"\::\::\::\::\::%Y%O%U\::%L%O%S%E%:\::%H%E\::%I%S\::%H%A%N%G%E%D\::\::\::\::\::"
        zx.line(610)
            .println((
                at(20, 0),
                r"\::\::\::\::\::%Y%O%U\::%L%O%S%E%:\::%H%E\::%I%S\::%H%A%N%G%E%D\::\::\::\::\::",
            ))?;
        // 620 FOR I=1 TO LEN W$, up to 640 NEXT I
        while zx.lines(620, 640).for_to(I, 1, len(W_STR))? {
            // 630 IF U$(CODE W$(I)-37)=" " THEN PRINT AT 17,X+2*I;CHR$ (128+CODE W$(I))
            if zx.line(630).test(U_STR.at(code(W_STR.at(I)) - 37).eq(" "))? {
                zx.then().println((at(17, X + 2 * I), chr(128 + code(W_STR.at(I)))))?;
            }
        }
    }
    // 650 PRINT AT 21,0;"ANOTHER ROUND? Y OR N.          "
    zx.line(650).println((at(21, 0), "ANOTHER ROUND? Y OR N.          "))?;
    loop {
        // 660 INPUT A$
        zx.line(660).input(A_STR)?;
        // 670 IF A$="Y" OR A$="YES" THEN GOTO 100
        if zx.line(670).test(A_STR.eq("Y").or(A_STR.eq("YES")))? {
            return zx.then().goto_in(100, get_a_secret_word);
        }
        // 680 IF A$<>"N" AND A$<>"NO" THEN GOTO 660
        if !zx.line(680).goto_if(A_STR.ne("N").and(A_STR.ne("NO")), 660)? {
            break;
        }
    }
    // 690 PRINT AT 21,0;"THANK YOU FOR PLAYING."
    zx.line(690).println((at(21, 0), "THANK YOU FOR PLAYING."))?;
    // 700 STOP
    zx.line(700).stop()
}

/// THE TEN PARTS
///
/// Base, post, beam, rope, head, body, two arms and two legs.
fn the_ten_parts(mut zx: Runner) -> Flow {
    zx.line(1000).rem()?;
    // 1010 PRINT AT 14,1;"\.:\::\::\::\::\::\::\:."
    zx.line(1010).println((at(14, 1), r"\.:\::\::\::\::\::\::\:."))?;
    // 1015 RETURN
    zx.line(1015).ret()
}

fn subroutine_1020(mut zx: Runner) -> Flow {
    // 1020 FOR Y=2 TO 13, up to 1024 NEXT Y
    while zx.lines(1020, 1024).for_to(Y, 2, 13)? {
        // 1022 PRINT AT Y,3;"\::"
        zx.line(1022).println((at(Y, 3), r"\::"))?;
    }
    // 1025 RETURN
    zx.line(1025).ret()
}

fn subroutine_1030(mut zx: Runner) -> Flow {
    // 1030 PRINT AT 2,4;"\::\::\::\::\::\::\::\::\::\::";AT 3,4;" \.'";AT 4,4;"\.'"
    zx.line(1030)
        .println((
            at(2, 4),
            r"\::\::\::\::\::\::\::\::\::\::",
            at(3, 4),
            r" \.'",
            at(4, 4),
            r"\.'",
        ))?;
    // 1035 RETURN
    zx.line(1035).ret()
}

fn subroutine_1040(mut zx: Runner) -> Flow {
    // 1040 PRINT AT 3,12;"\##";AT 4,12;"\##"
    zx.line(1040).println((at(3, 12), r"\##", at(4, 12), r"\##"))?;
    // 1045 RETURN
    zx.line(1045).ret()
}

fn subroutine_1050(mut zx: Runner) -> Flow {
    // 1050 PRINT AT 5,11;"\.'\''\'.";AT 6,11;"\: \"\ :";AT 7,11;"\'.\..\.'"
    zx.line(1050)
        .println((
            at(5, 11),
            r"\.'\''\'.",
            at(6, 11),
            r#"\: \"\ :"#,
            at(7, 11),
            r"\'.\..\.'",
        ))?;
    // 1055 RETURN
    zx.line(1055).ret()
}

fn subroutine_1060(mut zx: Runner) -> Flow {
    // 1060 PRINT AT 8,12;"\::";AT 9,12;"\::";AT 10,12;"\::"
    zx.line(1060).println((at(8, 12), r"\::", at(9, 12), r"\::", at(10, 12), r"\::"))?;
    // 1065 RETURN
    zx.line(1065).ret()
}

fn subroutine_1070(mut zx: Runner) -> Flow {
    // 1070 PRINT AT 8,11;"\ .";AT 9,10;"\ .\' ";AT 10,10;"\' "
    zx.line(1070)
        .println((at(8, 11), r"\ .", at(9, 10), r"\ .\' ", at(10, 10), r"\' "))?;
    // 1075 RETURN
    zx.line(1075).ret()
}

fn subroutine_1080(mut zx: Runner) -> Flow {
    // 1080 PRINT AT 8,13;"\. ";AT 9,13;"\ '\. ";AT 10,14;"\ '"
    zx.line(1080)
        .println((at(8, 13), r"\. ", at(9, 13), r"\ '\. ", at(10, 14), r"\ '"))?;
    // 1085 RETURN
    zx.line(1085).ret()
}

fn subroutine_1090(mut zx: Runner) -> Flow {
    // 1090 PRINT AT 11,11;"\ :";AT 12,11;"\.:"
    zx.line(1090).println((at(11, 11), r"\ :", at(12, 11), r"\.:"))?;
    // 1095 RETURN
    zx.line(1095).ret()
}

fn subroutine_1100(mut zx: Runner) -> Flow {
    // 1100 PRINT AT 11,13;"\: ";AT 12,13;"\:."
    zx.line(1100).println((at(11, 13), r"\: ", at(12, 13), r"\:."))?;
    // 1105 RETURN
    zx.line(1105).ret()
}

/// THE RULES
fn the_rules(mut zx: Runner) -> Flow {
    zx.line(2000).rem()?;
    // 2010 CLS
    zx.line(2010).cls()?;
    // 2020 PRINT "\::\::\::\::\::\::\::\::\::\::\::\::%H%A%N%G%M%A%N\::\::\::\::\::\::\::\::\::\::\::\::\:
    //     :"
    zx.line(2020)
        .println(
            r"\::\::\::\::\::\::\::\::\::\::\::\::%H%A%N%G%M%A%N\::\::\::\::\::\::\::\::\::\::\::\::\::",
        )?;
    // 2030 FOR I=1010 TO 1040 STEP 10, up to 2050 NEXT I
    while zx.lines(2030, 2050).for_step(I, 1010, 1040, 10)? {
        // 2040 GOSUB I
        zx.line(2040).gosub_computed(I)?;
    }
    // 2060 PRINT AT 4,16;"GUESS THE WORD,";AT 5,16;"ONE LETTER AT A";AT 6,16;"TIME.";AT 8,16;
    //     "TEN WRONG, AND";AT 9,16;"THE MAN HANGS."
    zx.line(2060)
        .println((
            at(4, 16),
            "GUESS THE WORD,",
            at(5, 16),
            "ONE LETTER AT A",
            at(6, 16),
            "TIME.",
            at(8, 16),
            "TEN WRONG, AND",
            at(9, 16),
            "THE MAN HANGS.",
        ))?;
    // 2070 PRINT AT 16,0;"%T%W%O\::%P%L%A%Y%E%R%S TYPE A SECRET WORD";AT 17,0;
    //     "WHILE YOUR FRIEND LOOKS AWAY.";AT 19,0;"%O%N%E\::%P%L%A%Y%E%R JUST PRESS ENTER."
    zx.line(2070)
        .println((
            at(16, 0),
            r"%T%W%O\::%P%L%A%Y%E%R%S TYPE A SECRET WORD",
            at(17, 0),
            "WHILE YOUR FRIEND LOOKS AWAY.",
            at(19, 0),
            r"%O%N%E\::%P%L%A%Y%E%R JUST PRESS ENTER.",
        ))?;
    // 2080 RETURN
    zx.line(2080).ret()
}

/// THE WORDS
fn the_words(mut zx: Runner) -> Flow {
    zx.line(3000).rem()?;
    // 3010 LET DEALT=0
    zx.line(3010).set(DEALT, 0)?;
    // 3020 LET D$=""
    zx.line(3020).set(D_STR, "")?;
    // 3030 LET D$=D$+"ANCHOR  BADGER  BALLOON BICYCLE BISCUIT BLIZZARDCACTUS  CASSETTE"
    zx.line(3030)
        .set(
            D_STR,
            D_STR + "ANCHOR  BADGER  BALLOON BICYCLE BISCUIT BLIZZARDCACTUS  CASSETTE",
        )?;
    // 3040 LET D$=D$+"CASTLE  CHIMNEY COMPASS CRYSTAL DOLPHIN DRAGON  ECLIPSE ELEPHANT"
    zx.line(3040)
        .set(
            D_STR,
            D_STR + "CASTLE  CHIMNEY COMPASS CRYSTAL DOLPHIN DRAGON  ECLIPSE ELEPHANT",
        )?;
    // 3050 LET D$=D$+"FEATHER FJORD   FOSSIL  GALAXY  GIRAFFE GLACIER HAMMOCK HARBOUR "
    zx.line(3050)
        .set(
            D_STR,
            D_STR + "FEATHER FJORD   FOSSIL  GALAXY  GIRAFFE GLACIER HAMMOCK HARBOUR ",
        )?;
    // 3060 LET D$=D$+"HEDGEHOGIGLOO   JIGSAW  JUNGLE  KANGAROOKEYBOARDLANTERN LIBRARY "
    zx.line(3060)
        .set(
            D_STR,
            D_STR + "HEDGEHOGIGLOO   JIGSAW  JUNGLE  KANGAROOKEYBOARDLANTERN LIBRARY ",
        )?;
    // 3070 LET D$=D$+"MAGNET  MONKEY  MUSHROOMNUTMEG  OCTOPUS ORCHARD OXYGEN  PENGUIN "
    zx.line(3070)
        .set(
            D_STR,
            D_STR + "MAGNET  MONKEY  MUSHROOMNUTMEG  OCTOPUS ORCHARD OXYGEN  PENGUIN ",
        )?;
    // 3080 LET D$=D$+"PIRATE  PUZZLE  PYRAMID QUARTZ  RAINBOW RHYTHM  ROCKET  SANDWICH"
    zx.line(3080)
        .set(
            D_STR,
            D_STR + "PIRATE  PUZZLE  PYRAMID QUARTZ  RAINBOW RHYTHM  ROCKET  SANDWICH",
        )?;
    // 3090 LET D$=D$+"SPHINX  SQUIRRELTEAPOT  THUNDER TRUMPET UMBRELLAVAMPIRE VIOLIN  "
    zx.line(3090)
        .set(
            D_STR,
            D_STR + "SPHINX  SQUIRRELTEAPOT  THUNDER TRUMPET UMBRELLAVAMPIRE VIOLIN  ",
        )?;
    // 3100 LET D$=D$+"VOLCANO WALRUS  WHISTLE WINDMILLWIZARD  YACHT   ZEBRA   ZODIAC  "
    zx.line(3100)
        .set(
            D_STR,
            D_STR + "VOLCANO WALRUS  WHISTLE WINDMILLWIZARD  YACHT   ZEBRA   ZODIAC  ",
        )?;
    // 3200 RETURN
    zx.line(3200).ret()
}

const A_STR: StringVariable = string('A');
const BEFORE: Variable = variable("BEFORE");
const DEALT: Variable = variable("DEALT");
const D_STR: StringVariable = string('D');
const HIDDEN: Variable = variable("HIDDEN");
const I: Variable = variable("I");
const L: Variable = variable("L");
const U_STR: StringVariable = string('U');
const WRONG: Variable = variable("WRONG");
const W_STR: StringVariable = string('W');
const X: Variable = variable("X");
const Y: Variable = variable("Y");

const REGIONS: &[(u16, Region)] = &[
    (10, hangman),
    (100, get_a_secret_word),
    (250, set_the_scene),
    (300, ask_for_a_letter),
    (1000, the_ten_parts),
    (1020, subroutine_1020),
    (1030, subroutine_1030),
    (1040, subroutine_1040),
    (1050, subroutine_1050),
    (1060, subroutine_1060),
    (1070, subroutine_1070),
    (1080, subroutine_1080),
    (1090, subroutine_1090),
    (1100, subroutine_1100),
    (2000, the_rules),
    (3000, the_words),
];
pub static TRANSLATION: Translation = Translation::new(REGIONS);

fn main() -> std::process::ExitCode {
    use recomp81_player::settings::{Span, Speed};
    let game = recomp81_player::Game::new("Hangman", include_bytes!("game.p"))
        .about(
            "Guess a friend's secret word, or one of the ZX81's, before ten mistakes hang the man.",
        )
        .keys(
            &[
                (
                    "newline",
                    "enter a secret word or a letter; with no word, the ZX81 picks one",
                ),
            ],
        )
        .pace(&[(Span::All, Speed::Quick)])
        .translation(&TRANSLATION);
    recomp81_player::main(game)
}
