// Translated by recomp81. To change it, edit the ZX81 program.

// Lunar Lander, after Neil Streeter and Beam Software's game.
// The idea is from "Not Only 30 Programs for the Sinclair ZX81" (1981).
//
//   H, V  the height in feet, and the speed in feet a second, upwards
//   FUEL  the fuel left; a second of thrust F burns 10*F
//   F, T  the thrust, and the seconds for which it is held
//   A     the acceleration: a thrust of 32 just balances gravity
//   Y     the row of the lander in the inset
//
// A burn is flown a second at a time by the laws of motion, which also give the
// exact speed at which the lander meets the ground.

// `zx.line(n)` runs line n of the BASIC. The host may take control between any two lines, and
// resumes by calling the function again. The lines before that place then do nothing, and
// `resuming_from(n)` says whether it is at line n or beyond. At all other times it is false.
// `goto_in(n, f)` resumes `f` at line n. Expressions are BASIC's: `.at` counts from 1, and a
// comparison gives 1 or 0. In a string, `%A` is an inverse A, and `\` starts a block graphic.
use recomp81_zx81::prelude::*;

/// LUNAR LANDER
fn lunar_lander(mut zx: Runner) -> Flow {
    zx.line(10).rem()?;
    // 20 PRINT "\::\::\::\::\::\::\::\::\::\::%L%U%N%A%R\::%L%A%N%D%E%R\::\::\::\::\::\::\::\::\::\::"
    zx.line(20)
        .println(
            r"\::\::\::\::\::\::\::\::\::\::%L%U%N%A%R\::%L%A%N%D%E%R\::\::\::\::\::\::\::\::\::\::",
        )?;
    // 30 PRINT AT 2,14;"\.:\:.";AT 3,13;"\ .\':\:'\. ";AT 4,13;"\' \##\##\ '"
    zx.line(30)
        .println((
            at(2, 14),
            r"\.:\:.",
            at(3, 13),
            r"\ .\':\:'\. ",
            at(4, 13),
            r"\' \##\##\ '",
        ))?;
    // 40 PRINT AT 6,0;"YOU ARE 2000 FEET UP AND RISING.";"TOUCH DOWN AT 100 FEET A SECOND","OR LESS.
    //     SOFTER SCORES MORE."
    zx.line(40)
        .println((
            at(6, 0),
            "YOU ARE 2000 FEET UP AND RISING.",
            "TOUCH DOWN AT 100 FEET A SECOND",
            COMMA,
            "OR LESS. SOFTER SCORES MORE.",
        ))?;
    // 50 PRINT AT 10,0;"EACH TURN, CHOOSE A THRUST AND","HOW MANY SECONDS TO HOLD IT."
    zx.line(50)
        .println((
            at(10, 0),
            "EACH TURN, CHOOSE A THRUST AND",
            COMMA,
            "HOW MANY SECONDS TO HOLD IT.",
        ))?;
    // 60 PRINT AT 13,0;"THRUST %0%0  FALL FREELY";AT 14,7;"%3%2  KEEP YOUR SPEED";AT 15,7;
    //     "%9%9  BRAKE HARD"
    zx.line(60)
        .println((
            at(13, 0),
            "THRUST %0%0  FALL FREELY",
            at(14, 7),
            "%3%2  KEEP YOUR SPEED",
            at(15, 7),
            "%9%9  BRAKE HARD",
        ))?;
    // 70 PRINT AT 17,0;"FUEL USED IS 10*THRUST*SECONDS.";AT 21,5;"PRESS ENTER TO START."
    zx.line(70)
        .println((
            at(17, 0),
            "FUEL USED IS 10*THRUST*SECONDS.",
            at(21, 5),
            "PRESS ENTER TO START.",
        ))?;
    // 80 INPUT A$
    zx.line(80).input(A_STR)?;
    // 90 RAND
    zx.line(90).rand(0)?;
    zx.continue_in(a_new_round)
}

/// A NEW ROUND
fn a_new_round(mut zx: Runner) -> Flow {
    zx.line(200).rem()?;
    // 210 FAST
    zx.line(210).fast()?;
    // 220 CLS
    zx.line(220).cls()?;
    // 230 PRINT "\::\::\::\::\::\::\::\::\::\::%L%U%N%A%R\::%L%A%N%D%E%R\::\::\::\::\::\::\::\::\::\::"
    zx.line(230)
        .println(
            r"\::\::\::\::\::\::\::\::\::\::%L%U%N%A%R\::%L%A%N%D%E%R\::\::\::\::\::\::\::\::\::\::",
        )?;
    // 240 FOR Y=1 TO 17, up to 260 NEXT Y
    while zx.lines(240, 260).for_to(Y, 1, 17)? {
        // 250 PRINT "\::\::\::\::\::\::\::\::\::\::"
        zx.line(250).println(r"\::\::\::\::\::\::\::\::\::\::")?;
    }
    // 270 PRINT "\##\##\##\''\''\''\''\##\##\##";AT 2,1;"%.";AT 4,8;"%*";AT 8,0;"%.";AT 11,8;"%.";AT 14,1;
    //     "%."
    zx.line(270)
        .println((
            r"\##\##\##\''\''\''\''\##\##\##",
            at(2, 1),
            "%.",
            at(4, 8),
            "%*",
            at(8, 0),
            "%.",
            at(11, 8),
            "%.",
            at(14, 1),
            "%.",
        ))?;
    // 280 PRINT AT 2,12;"HEIGHT";AT 4,12;"SPEED";AT 6,12;"FUEL"
    zx.line(280).println((at(2, 12), "HEIGHT", at(4, 12), "SPEED", at(6, 12), "FUEL"))?;
    // 290 PRINT AT 12,12;"LAND AT 100 OR LESS";AT 14,12;"THRUST  0 FALLS";AT 15,19;"32 HOLDS";AT 16,19;
    //     "99 BRAKES"
    zx.line(290)
        .println((
            at(12, 12),
            "LAND AT 100 OR LESS",
            at(14, 12),
            "THRUST  0 FALLS",
            at(15, 19),
            "32 HOLDS",
            at(16, 19),
            "99 BRAKES",
        ))?;
    // 300 LET H=2000
    zx.line(300).set(H, 2000)?;
    // 310 LET V=1+INT (RND*499)
    zx.line(310).set(V, 1 + int(RND * 499))?;
    // 320 LET FUEL=6000
    zx.line(320).set(FUEL, 6000)?;
    // 330 LET F=0
    zx.line(330).set(F, 0)?;
    // 340 LET Y=1
    zx.line(340).set(Y, 1)?;
    // 350 SLOW
    zx.line(350).slow()?;
    // 360 GOSUB 1000
    zx.line(360).gosub(1000, draw_the_lander)?;
    zx.continue_in(ask_for_a_burn)
}

/// ASK FOR A BURN
fn ask_for_a_burn(mut zx: Runner) -> Flow {
    loop {
        zx.line(400).rem()?;
        // 410 GOSUB 1100
        zx.line(410).gosub(1100, the_instruments)?;
        // 420 LET F=0
        zx.line(420).set(F, 0)?;
        // 430 LET T=6
        zx.line(430).set(T, 6)?;
        // 440 IF FUEL<10 THEN GOTO 600
        if !zx.line(440).goto_if(FUEL.lt(10), 600)? {
            // 450 LET Q$="THRUST, 0 TO 99?"
            zx.line(450).set(Q_STR, "THRUST, 0 TO 99?")?;
            // 460 LET LOW=0
            zx.line(460).set(LOW, 0)?;
            // 470 LET HIGH=99
            zx.line(470).set(HIGH, 99)?;
            // 480 GOSUB 1200
            zx.line(480).gosub(1200, ask_q_for_a_number_n)?;
            // 490 LET F=N
            zx.line(490).set(F, N)?;
            // 500 LET Q$="SECONDS, 1 TO 6?"
            zx.line(500).set(Q_STR, "SECONDS, 1 TO 6?")?;
            // 510 LET LOW=1
            zx.line(510).set(LOW, 1)?;
            // 520 LET HIGH=6
            zx.line(520).set(HIGH, 6)?;
            // 530 GOSUB 1200
            zx.line(530).gosub(1200, ask_q_for_a_number_n)?;
            // 540 LET T=N
            zx.line(540).set(T, N)?;
        }
        // 600 REM FLY IT
        zx.line(600).rem()?;
        // 610 PRINT AT 21,0;"                                "
        zx.line(610).println((at(21, 0), "                                "))?;
        // 620 FOR I=1 TO T, up to 710 NEXT I
        while zx.lines(620, 710).for_to(I, 1, T)? {
            // 630 IF 10*F>FUEL THEN LET F=FUEL/10
            if zx.line(630).test((10 * F).gt(FUEL))? {
                zx.then().set(F, FUEL / 10)?;
            }
            // 640 LET FUEL=INT (FUEL-10*F+.5)
            zx.line(640).set(FUEL, int(FUEL - 10 * F + 0.5))?;
            // 650 LET A=2*(F-32)
            zx.line(650).set(A, 2 * (F - 32))?;
            // D is the square of the speed at the ground. Braking may graze it in mid-second.
            // 660 LET D=V*V-2*A*H
            zx.line(660).set(D, V * V - 2 * A * H)?;
            // 670 LET H=H+V+A/2
            zx.line(670).set(H, H + V + A / 2)?;
            // 680 IF H<=0 OR V<0 AND V+A>0 AND D>=0 THEN GOTO 800
            if zx.line(680).test(H.le(0).or(V.lt(0).and((V + A).gt(0)).and(D.ge(0))))? {
                return zx.then().goto_in(800, on_the_ground);
            }
            // 690 LET V=V+A
            zx.line(690).set(V, V + A)?;
            // 700 GOSUB 1000
            zx.line(700).gosub(1000, draw_the_lander)?;
        }
        // 720 GOTO 400
        zx.line(720).goto(400)?;
    }
}

/// ON THE GROUND
fn on_the_ground(mut zx: Runner) -> Flow {
    zx.line(800).rem()?;
    // 810 LET V=-INT (SQR ABS D+.5)
    zx.line(810).set(V, -int(sqr(abs(D)) + 0.5))?;
    // 820 LET H=0
    zx.line(820).set(H, 0)?;
    // 830 LET F=0
    zx.line(830).set(F, 0)?;
    // 840 GOSUB 1000
    zx.line(840).gosub(1000, draw_the_lander)?;
    // 850 IF V<-100 THEN PRINT AT 16,3;"%*%.%.%*";AT 17,2;"\:'\##\.'\'.\##\':"
    if zx.line(850).test(V.lt(-100))? {
        zx.then().println((at(16, 3), "%*%.%.%*", at(17, 2), r"\:'\##\.'\'.\##\':"))?;
    }
    // 860 GOSUB 1100
    zx.line(860).gosub(1100, the_instruments)?;
    // 870 IF V<-100 THEN PRINT AT 20,0;"\::%C%R%A%S%H\:: YOU MADE A NEW CRATER."
    if zx.line(870).test(V.lt(-100))? {
        zx.then().println((at(20, 0), r"\::%C%R%A%S%H\:: YOU MADE A NEW CRATER."))?;
    }
    // 880 IF V>=-100 THEN PRINT AT 20,0;"\::%L%A%N%D%E%D\:: YOU SCORE ";100+V;" OF 100."
    if zx.line(880).test(V.ge(-100))? {
        zx.then()
            .println((
                at(20, 0),
                r"\::%L%A%N%D%E%D\:: YOU SCORE ",
                100 + V,
                " OF 100.",
            ))?;
    }
    // 890 PRINT AT 21,0;"ANOTHER ROUND? Y OR N."
    zx.line(890).println((at(21, 0), "ANOTHER ROUND? Y OR N."))?;
    loop {
        // 900 INPUT A$
        zx.line(900).input(A_STR)?;
        // 910 IF A$="Y" OR A$="YES" THEN GOTO 200
        if zx.line(910).test(A_STR.eq("Y").or(A_STR.eq("YES")))? {
            return zx.then().goto_in(200, a_new_round);
        }
        // 920 IF A$<>"N" AND A$<>"NO" THEN GOTO 900
        if !zx.line(920).goto_if(A_STR.ne("N").and(A_STR.ne("NO")), 900)? {
            break;
        }
    }
    // 930 PRINT AT 21,0;"THANK YOU FOR PLAYING."
    zx.line(930).println((at(21, 0), "THANK YOU FOR PLAYING."))?;
    // 940 STOP
    zx.line(940).stop()
}

/// DRAW THE LANDER
fn draw_the_lander(mut zx: Runner) -> Flow {
    zx.line(1000).rem()?;
    // 1010 LET OLD=Y
    zx.line(1010).set(OLD, Y)?;
    // 1030 LET Y=16-INT ((H+269)/270)
    zx.line(1030).set(Y, 16 - int((H + 269) / 270))?;
    // 1040 IF Y<1 THEN LET Y=1
    if zx.line(1040).test(Y.lt(1))? {
        zx.then().set(Y, 1)?;
    }
    // One PRINT rubs out the last picture and draws the next, so that it does not flicker.
    // 1050 PRINT AT OLD,3;"\::\::\::\::";AT OLD+1,3;"\::\::\::\::";AT OLD+2,4;"\::\::" AND OLD<16;AT Y,4;
    //     "\' \ '";AT Y+1,3;"\:'\.'\'.\':";AT Y+2,4;"\##\##" AND F AND Y<16
    zx.line(1050)
        .println((
            at(OLD, 3),
            r"\::\::\::\::",
            at(OLD + 1, 3),
            r"\::\::\::\::",
            at(OLD + 2, 4),
            text(r"\::\::").and(OLD.lt(16)),
            at(Y, 4),
            r"\' \ '",
            at(Y + 1, 3),
            r"\:'\.'\'.\':",
            at(Y + 2, 4),
            text(r"\##\##").and(F).and(Y.lt(16)),
        ))?;
    // 1070 RETURN
    zx.line(1070).ret()
}

/// THE INSTRUMENTS
fn the_instruments(mut zx: Runner) -> Flow {
    zx.line(1100).rem()?;
    // 1110 PRINT AT 2,19;(STR$ INT (H+.5)+" FT     ")( TO 9)
    zx.line(1110)
        .println((at(2, 19), (str(int(H + 0.5)) + " FT     ").slice(span_to(9))))?;
    // 1120 PRINT AT 4,19;(STR$ ABS V+(" UP" AND V>0)+(" DOWN" AND V<0)+"        ")( TO 9)
    zx.line(1120)
        .println((
            at(4, 19),
            (str(abs(V)) + text(" UP").and(V.gt(0)) + text(" DOWN").and(V.lt(0))
                + "        ")
                .slice(span_to(9)),
        ))?;
    // 1130 PRINT AT 6,19;(STR$ FUEL+"    ")( TO 5);"%E%M%P%T%Y" AND FUEL=0
    zx.line(1130)
        .println((
            at(6, 19),
            (str(FUEL) + "    ").slice(span_to(5)),
            text("%E%M%P%T%Y").and(FUEL.eq(0)),
        ))?;
    // 1140 PRINT AT 7,19;("\..\..\..\..\..\..\..\..\..\..\..\.."( TO FUEL/500)+"            ")( TO 12)
    zx.line(1140)
        .println((
            at(7, 19),
            (text(r"\..\..\..\..\..\..\..\..\..\..\..\..").slice(span_to(FUEL / 500))
                + "            ")
                .slice(span_to(12)),
        ))?;
    // 1150 RETURN
    zx.line(1150).ret()
}

/// ASK Q$ FOR A NUMBER N
///
/// The answer is read as text, because a mistyped number would stop the program.
fn ask_q_for_a_number_n(mut zx: Runner) -> Flow {
    zx.line(1200).rem()?;
    // 1210 PRINT AT 21,0;Q$
    zx.line(1210).println((at(21, 0), Q_STR))?;
    loop {
        // 1220 INPUT A$
        zx.line(1220).input(A_STR)?;
        'line_1320: {
            // 1230 IF A$="" OR LEN A$>2 THEN GOTO 1320
            if zx.line(1230).goto_if(A_STR.eq("").or(len(A_STR).gt(2)), 1320)? {
                break 'line_1320;
            }
            // 1240 LET N=0
            zx.line(1240).set(N, 0)?;
            // 1250 FOR I=1 TO LEN A$, up to 1280 NEXT I
            while zx.lines(1250, 1280).for_to(I, 1, len(A_STR))? {
                // 1260 IF A$(I)<"0" OR A$(I)>"9" THEN GOTO 1320
                if zx
                    .line(1260)
                    .goto_if(A_STR.at(I).lt("0").or(A_STR.at(I).gt("9")), 1320)?
                {
                    break 'line_1320;
                }
                // 1270 LET N=10*N+CODE A$(I)-28
                zx.line(1270).set(N, 10 * N + code(A_STR.at(I)) - 28)?;
            }
            // 1290 IF N<LOW OR N>HIGH THEN GOTO 1320
            if zx.line(1290).goto_if(N.lt(LOW).or(N.gt(HIGH)), 1320)? {
                break 'line_1320;
            }
            // 1300 PRINT AT 21,17;"          "
            zx.line(1300).println((at(21, 17), "          "))?;
            // 1310 RETURN
            return zx.line(1310).ret();
        }
        // 1320 PRINT AT 21,17;"TRY AGAIN."
        zx.line(1320).println((at(21, 17), "TRY AGAIN."))?;
        // 1330 GOTO 1220
        zx.line(1330).goto(1220)?;
    }
}

const A: Variable = variable("A");
const A_STR: StringVariable = string('A');
const D: Variable = variable("D");
const F: Variable = variable("F");
const FUEL: Variable = variable("FUEL");
const H: Variable = variable("H");
const HIGH: Variable = variable("HIGH");
const I: Variable = variable("I");
const LOW: Variable = variable("LOW");
const N: Variable = variable("N");
const OLD: Variable = variable("OLD");
const Q_STR: StringVariable = string('Q');
const T: Variable = variable("T");
const V: Variable = variable("V");
const Y: Variable = variable("Y");

const REGIONS: &[(u16, Region)] = &[
    (10, lunar_lander),
    (200, a_new_round),
    (400, ask_for_a_burn),
    (800, on_the_ground),
    (1000, draw_the_lander),
    (1100, the_instruments),
    (1200, ask_q_for_a_number_n),
];
pub static TRANSLATION: Translation = Translation::new(REGIONS);

// The game's own Rust, as the module `hooks`, and the `prelude` of names that it imports.
include!("hooks-prelude.rs");

fn main() -> std::process::ExitCode {
    use recomp81_player::settings::{Span, Speed};
    let game = recomp81_player::Game::new("Lunar Lander", include_bytes!("game.p"))
        .about(
            "Choose each burn's thrust and length, and touch down before the fuel runs out.",
        )
        .keys(&[("newline", "give the thrust (0 to 99) or the seconds (1 to 6)")])
        .pace(&[(Span::All, Speed::Quick), (Span::Lines(620, 710), Speed::Real)])
        .hooks(hooks::install)
        .translation(&TRANSLATION);
    recomp81_player::main(game)
}
