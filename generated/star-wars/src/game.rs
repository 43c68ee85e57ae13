// Translated by recomp81. To change it, edit the ZX81 program.

// Star Wars, after Neil Streeter's game.
// The idea is from "Not Only 30 Programs for the Sinclair ZX81" (1981).
//
//   Y, X    the top left of the fighter's sprite, which has empty space at each side
//   F$, G$  its two rows, and B$ a row of empty space
//   BAR     the columns of the time bar for each 256 frames
//   S       the fighters shot down
//
// The sight stays still, so swinging the gun moves the fighter the other way. The
// space that is printed around it rubs out its last picture.
//
// The clock is FRAMES, at 16436 and 16437, which counts down whatever the player
// does. It is set so that the time is up when its high byte falls below 192.
//
// A key's code picks its subroutine: 5 to 9 are 33 to 37. A jump to a missing line
// goes on to the next, so every other key meets the RETURN at 420 or at 2700.

// `zx.line(n)` runs line n of the BASIC. The host may take control between any two lines, and
// resumes by calling the function again. The lines before that place then do nothing, and
// `resuming_from(n)` says whether it is at line n or beyond. At all other times it is false.
// `goto_in(n, f)` resumes `f` at line n. Expressions are BASIC's: `.at` counts from 1, and a
// comparison gives 1 or 0. In a string, `%A` is an inverse A, and `\` starts a block graphic.
use recomp81_zx81::prelude::*;

fn from_line_10(mut zx: Runner) -> Flow {
    // 10 GOTO 4000
    zx.line(10).goto_in(4000, the_title)
}

/// SIX LOOKS AT THE KEYS, AND THEN THE FIGHTER DODGES
fn six_looks_at_the_keys(mut zx: Runner) -> Flow {
    zx.line(20).rem()?;
    loop {
        // 30 FOR I=1 TO 6, up to 60 NEXT I
        while zx.lines(30, 60).for_to(I, 1, 6)? {
            // 40 PRINT AT Y,X;F$;AT Y+1,X;G$;AT 10,15;"%>%<"
            zx.line(40)
                .println((at(Y, X), F_STR, at(Y + 1, X), G_STR, at(10, 15), "%>%<"))?;
            // 50 GOSUB 100+10*CODE INKEY$
            zx.line(50).gosub_computed(100 + 10 * code(INKEY))?;
            // 55 IF PEEK 16437<192 THEN GOTO 3000
            if zx.line(55).test(peek(16437).lt(192))? {
                return zx.then().goto_in(3000, time_is_up);
            }
        }
        // 70 GOSUB 430+10*INT (RND*4)
        zx.line(70).gosub_computed(430 + 10 * int(RND * 4))?;
        // 80 PRINT AT 19,7+(PEEK 16437-192)*BAR;" "
        zx.line(80).println((at(19, 7 + (peek(16437) - 192) * BAR), " "))?;
        // 95 GOTO 30
        zx.line(95).goto(30)?;
    }
}

fn subroutine_420(mut zx: Runner) -> Flow {
    // 420 RETURN
    zx.line(420).ret()
}

fn subroutine_430(mut zx: Runner) -> Flow {
    // Left, down, up and right. A dodge uses these too.
    // 430 LET X=X+(X<23)
    zx.line(430).set(X, X + X.lt(23))?;
    // 435 RETURN
    zx.line(435).ret()
}

fn subroutine_440(mut zx: Runner) -> Flow {
    // 440 IF Y>2 THEN PRINT AT Y-1,X;F$;AT Y,X;G$;AT Y+1,X;B$;AT 10,15;"%>%<"
    if zx.line(440).test(Y.gt(2))? {
        zx.then()
            .println((
                at(Y - 1, X),
                F_STR,
                at(Y, X),
                G_STR,
                at(Y + 1, X),
                B_STR,
                at(10, 15),
                "%>%<",
            ))?;
    }
    // 442 LET Y=Y-(Y>2)
    zx.line(442).set(Y, Y - Y.gt(2))?;
    // 445 RETURN
    zx.line(445).ret()
}

fn subroutine_450(mut zx: Runner) -> Flow {
    // 450 IF Y<16 THEN PRINT AT Y+2,X;G$;AT Y+1,X;F$;AT Y,X;B$;AT 10,15;"%>%<"
    if zx.line(450).test(Y.lt(16))? {
        zx.then()
            .println((
                at(Y + 2, X),
                G_STR,
                at(Y + 1, X),
                F_STR,
                at(Y, X),
                B_STR,
                at(10, 15),
                "%>%<",
            ))?;
    }
    // 452 LET Y=Y+(Y<16)
    zx.line(452).set(Y, Y + Y.lt(16))?;
    // 455 RETURN
    zx.line(455).ret()
}

fn subroutine_460(mut zx: Runner) -> Flow {
    // 460 LET X=X-(X>1)
    zx.line(460).set(X, X - X.gt(1))?;
    // 465 RETURN
    zx.line(465).ret()
}

fn from_line_470(mut zx: Runner) -> Flow {
    // 470 GOTO 2800
    zx.line(470).goto_in(2800, fire)
}

fn subroutine_2700(mut zx: Runner) -> Flow {
    // 2700 RETURN
    zx.line(2700).ret()
}

/// FIRE
fn fire(mut zx: Runner) -> Flow {
    zx.line(2800).rem()?;
    // 2810 PRINT AT 12,13;"\:'";AT 12,18;"\':";AT 11,14;"\:'";AT 11,17;"\':";AT 10,15;"%*%*"
    zx.line(2810)
        .println((
            at(12, 13),
            r"\:'",
            at(12, 18),
            r"\':",
            at(11, 14),
            r"\:'",
            at(11, 17),
            r"\':",
            at(10, 15),
            "%*%*",
        ))?;
    // 2815 PRINT AT 12,13;B$( TO 6);AT 11,14;B$( TO 4);AT Y,X;F$;AT Y+1,X;G$;AT 10,15;"%>%<"
    zx.line(2815)
        .println((
            at(12, 13),
            B_STR.at(span_to(6)),
            at(11, 14),
            B_STR.at(span_to(4)),
            at(Y, X),
            F_STR,
            at(Y + 1, X),
            G_STR,
            at(10, 15),
            "%>%<",
        ))?;
    // 2820 IF Y<9 OR Y>10 OR X<11 OR X>13 THEN RETURN
    if zx.line(2820).test(Y.lt(9).or(Y.gt(10)).or(X.lt(11)).or(X.gt(13)))? {
        return zx.then().ret();
    }
    // 2830 PRINT AT Y,X+2;"\'.\##\##\.'";AT Y+1,X+2;"\.'\##\##\'."
    zx.line(2830)
        .println((at(Y, X + 2), r"\'.\##\##\.'", at(Y + 1, X + 2), r"\.'\##\##\'."))?;
    // 2840 LET S=S+1
    zx.line(2840).set(S, S + 1)?;
    // 2850 LET TENS=INT (S/10)
    zx.line(2850).set(TENS, int(S / 10))?;
    // 2860 PRINT AT 0,26;CHR$ (156+TENS);CHR$ (156+S-10*TENS)
    zx.line(2860).println((at(0, 26), chr(156 + TENS), chr(156 + S - 10 * TENS)))?;
    // 2870 PRINT AT Y,X+2;"\::\::\::\::";AT Y+1,X+2;"\::\::\::\::";AT 10,15;"%>%<"
    zx.line(2870)
        .println((
            at(Y, X + 2),
            r"\::\::\::\::",
            at(Y + 1, X + 2),
            r"\::\::\::\::",
            at(10, 15),
            "%>%<",
        ))?;
    zx.continue_in(another_fighter)
}

/// ANOTHER FIGHTER
fn another_fighter(mut zx: Runner) -> Flow {
    zx.line(2900).rem()?;
    // 2910 LET Y=2+INT (RND*15)
    zx.line(2910).set(Y, 2 + int(RND * 15))?;
    // 2920 LET X=1+INT (RND*23)
    zx.line(2920).set(X, 1 + int(RND * 23))?;
    // 2930 RETURN
    zx.line(2930).ret()
}

/// TIME IS UP
fn time_is_up(mut zx: Runner) -> Flow {
    zx.line(3000).rem()?;
    // 3005 PRINT AT 19,6;"                         "
    zx.line(3005).println((at(19, 6), "                         "))?;
    // 3010 IF S>=30 THEN PRINT AT 20,0;"YOU WIN. THE MOTHERSHIP IS SAFE."
    if zx.line(3010).test(S.ge(30))? {
        zx.then().println((at(20, 0), "YOU WIN. THE MOTHERSHIP IS SAFE."))?;
    }
    // 3020 IF S<30 THEN PRINT AT 20,0;"TOO FEW. THE MOTHERSHIP IS LOST."
    if zx.line(3020).test(S.lt(30))? {
        zx.then().println((at(20, 0), "TOO FEW. THE MOTHERSHIP IS LOST."))?;
    }
    zx.continue_in(another_round)
}

/// ANOTHER ROUND?
fn another_round(mut zx: Runner) -> Flow {
    zx.line(3050).rem()?;
    // 3060 PRINT AT 21,0;"ANOTHER ROUND? Y OR N.          "
    zx.line(3060).println((at(21, 0), "ANOTHER ROUND? Y OR N.          "))?;
    loop {
        // 3070 LET K$=INKEY$
        zx.line(3070).set(K_STR, INKEY)?;
        // 3080 IF K$="Y" THEN GOTO 4200
        if zx.line(3080).test(K_STR.eq("Y"))? {
            return zx.then().goto_in(4200, a_new_round);
        }
        // 3090 IF K$<>"N" THEN GOTO 3070
        if !zx.line(3090).goto_if(K_STR.ne("N"), 3070)? {
            break;
        }
    }
    // 3100 PRINT AT 21,0;"THANK YOU FOR PLAYING."
    zx.line(3100).println((at(21, 0), "THANK YOU FOR PLAYING."))?;
    // 3110 STOP
    zx.line(3110).stop()
}

/// THE TITLE
fn the_title(mut zx: Runner) -> Flow {
    zx.line(4000).rem()?;
    // 4010 PRINT "\::\::\::\::\::\::\::\::\::\::\::%S%T%A%R\::%W%A%R%S\::\::\::\::\::\::\::\::\::\::\::\::
    //     "
    zx.line(4010)
        .println(
            r"\::\::\::\::\::\::\::\::\::\::\::%S%T%A%R\::%W%A%R%S\::\::\::\::\::\::\::\::\::\::\::\::",
        )?;
    // 4020 PRINT AT 3,4;"\: \ .\. \ :      \: \ .\. \ :      \: \ .\. \ :"
    zx.line(4020)
        .println((at(3, 4), r"\: \ .\. \ :      \: \ .\. \ :      \: \ .\. \ :"))?;
    // 4030 PRINT AT 4,4;"\:'\':\:'\':      \:'\':\:'\':      \:'\':\:'\':"
    zx.line(4030)
        .println((at(4, 4), r"\:'\':\:'\':      \:'\':\:'\':      \:'\':\:'\':"))?;
    // 4040 PRINT AT 8,0;"YOU ARE THE REAR GUNNER. SHOOT"
    zx.line(4040).println((at(8, 0), "YOU ARE THE REAR GUNNER. SHOOT"))?;
    // 4050 PRINT AT 9,0;"DOWN 30 FIGHTERS IN 3 MINUTES"
    zx.line(4050).println((at(9, 0), "DOWN 30 FIGHTERS IN 3 MINUTES"))?;
    // 4060 PRINT AT 10,0;"TO SAVE THE MOTHERSHIP."
    zx.line(4060).println((at(10, 0), "TO SAVE THE MOTHERSHIP."))?;
    // 4070 PRINT AT 12,0;"%5 %6 %7 %8  SWING THE GUN LEFT,"
    zx.line(4070).println((at(12, 0), "%5 %6 %7 %8  SWING THE GUN LEFT,"))?;
    // 4080 PRINT AT 13,0;"         DOWN, UP AND RIGHT"
    zx.line(4080).println((at(13, 0), "         DOWN, UP AND RIGHT"))?;
    // 4090 PRINT AT 15,0;"%9        FIRES: GET A FIGHTER"
    zx.line(4090).println((at(15, 0), "%9        FIRES: GET A FIGHTER"))?;
    // 4100 PRINT AT 16,0;"         INTO THE >< SIGHT"
    zx.line(4100).println((at(16, 0), "         INTO THE >< SIGHT"))?;
    // 4110 PRINT AT 21,5;"PRESS A KEY TO START."
    zx.line(4110).println((at(21, 5), "PRESS A KEY TO START."))?;
    // 4120 IF INKEY$="" THEN GOTO 4120
    while zx.line(4120).goto_if(INKEY.eq(""), 4120)? {}
    // 4130 RAND
    zx.line(4130).rand(0)?;
    zx.continue_in(a_new_round)
}

/// A NEW ROUND
fn a_new_round(mut zx: Runner) -> Flow {
    zx.line(4200).rem()?;
    // 4210 FAST
    zx.line(4210).fast()?;
    // 4220 CLS
    zx.line(4220).cls()?;
    // 4230 PRINT "\::%S%T%A%R\::%W%A%R%S\::\::\::\::\::\::\::\::\::\::\::%H%I%T%S\::%0%0%/%3%0\::"
    zx.line(4230)
        .println(
            r"\::%S%T%A%R\::%W%A%R%S\::\::\::\::\::\::\::\::\::\::\::%H%I%T%S\::%0%0%/%3%0\::",
        )?;
    // 4240 PRINT "\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\
    //     ##\##\##"
    zx.line(4240)
        .println(
            r"\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##",
        )?;
    // 4250 FOR Y=2 TO 17, up to 4270 NEXT Y
    while zx.lines(4250, 4270).for_to(Y, 2, 17)? {
        // 4260 PRINT "\##\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\
        //     ::\::\##"
        zx.line(4260)
            .println(
                r"\##\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\##",
            )?;
    }
    // 4280 PRINT "\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\
    //     ##\##\##"
    zx.line(4280)
        .println(
            r"\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##",
        )?;
    // 4290 PRINT "TIME  \..\..\..\..\..\..\..\..\..\..\..\..\..\..\..\..\..\..\..\..\..\..\..\..\.."
    zx.line(4290)
        .println(
            r"TIME  \..\..\..\..\..\..\..\..\..\..\..\..\..\..\..\..\..\..\..\..\..\..\..\..\..",
        )?;
    // 4300 PRINT AT 21,0;"%5 LEFT %6 DOWN %7 UP %8 RIGHT %9 GUN"
    zx.line(4300).println((at(21, 0), "%5 LEFT %6 DOWN %7 UP %8 RIGHT %9 GUN"))?;
    // 4310 FOR I=1 TO 24, up to 4330 NEXT I
    while zx.lines(4310, 4330).for_to(I, 1, 24)? {
        // 4320 PRINT AT 2+RND*15,1+RND*29;"%."
        zx.line(4320).println((at(2 + RND * 15, 1 + RND * 29), "%."))?;
    }
    // 4340 LET S=0
    zx.line(4340).set(S, 0)?;
    // 4342 LET F$="\::\::\ :\:'\':\: \::\::"
    zx.line(4342).set(F_STR, r"\::\::\ :\:'\':\: \::\::")?;
    // 4344 LET G$="\::\::\ .\. \ .\. \::\::"
    zx.line(4344).set(G_STR, r"\::\::\ .\. \ .\. \::\::")?;
    // 4346 LET B$="\::\::\::\::\::\::\::\::"
    zx.line(4346).set(B_STR, r"\::\::\::\::\::\::\::\::")?;
    // 4350 GOSUB 2900
    zx.line(4350).gosub(2900, another_fighter)?;
    // Three minutes are 9116 frames. A 60 Hz machine, which has 31 at 16424, needs 10786.
    // 4352 LET T=9116+1670*(PEEK 16424=31)
    zx.line(4352).set(T, 9116 + 1670 * peek(16424).eq(31))?;
    // 4354 LET BAR=24/INT (T/256)
    zx.line(4354).set(BAR, 24 / int(T / 256))?;
    // 4356 POKE 16437,192+INT (T/256)
    zx.line(4356).poke(16437, 192 + int(T / 256))?;
    // 4358 POKE 16436,T-256*INT (T/256)
    zx.line(4358).poke(16436, T - 256 * int(T / 256))?;
    // 4360 SLOW
    zx.line(4360).slow()?;
    // 4370 GOTO 20
    zx.line(4370).goto_in(20, six_looks_at_the_keys)
}

const BAR: Variable = variable("BAR");
const B_STR: StringVariable = string('B');
const F_STR: StringVariable = string('F');
const G_STR: StringVariable = string('G');
const I: Variable = variable("I");
const K_STR: StringVariable = string('K');
const S: Variable = variable("S");
const T: Variable = variable("T");
const TENS: Variable = variable("TENS");
const X: Variable = variable("X");
const Y: Variable = variable("Y");

const REGIONS: &[(u16, Region)] = &[
    (10, from_line_10),
    (20, six_looks_at_the_keys),
    (420, subroutine_420),
    (430, subroutine_430),
    (440, subroutine_440),
    (450, subroutine_450),
    (460, subroutine_460),
    (470, from_line_470),
    (2700, subroutine_2700),
    (2800, fire),
    (2900, another_fighter),
    (3000, time_is_up),
    (3050, another_round),
    (4000, the_title),
    (4200, a_new_round),
];
pub static TRANSLATION: Translation = Translation::new(REGIONS);

// The game's own Rust, as the module `hooks`, and the `prelude` of names that it imports.
include!("hooks-prelude.rs");

fn main() -> std::process::ExitCode {
    use recomp81_player::settings::{Span, Speed};
    let game = recomp81_player::Game::new("Star Wars", include_bytes!("game.p"))
        .about("Swing the rear gun and shoot down 30 fighters in three minutes.")
        .keys(
            &[
                ("5", "swing the gun left"),
                ("6", "swing the gun down"),
                ("7", "swing the gun up"),
                ("8", "swing the gun right"),
                ("9", "fire"),
            ],
        )
        .controls(
            &[("left", "5"), ("right", "8"), ("up", "7"), ("down", "6"), ("fire", "9")],
        )
        .pace(
            &[
                (Span::Lines(4000, 4110), Speed::Quick),
                (Span::Lines(4200, 4360), Speed::Quick),
                (Span::Fast, Speed::Quick),
            ],
        )
        .hooks(hooks::install)
        .translation(&TRANSLATION);
    recomp81_player::main(game)
}
