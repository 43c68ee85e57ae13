// Translated by recomp81. To change it, edit the ZX81 program.

// `zx.line(n)` starts line n if that is the next to run, and otherwise is false. So a function
// can be entered at any of its lines, and a jump passes over the lines in between.
use recomp81_zx81::prelude::*;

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
const Q_STR: StringVariable = string('Q');
const T: Variable = variable("T");
const V: Variable = variable("V");
const Y: Variable = variable("Y");

pub static TRANSLATION: Translation = Translation::new(REGIONS);
const REGIONS: &[(u16, Region)] = &[
    (10, from_line_10),
    (200, from_line_200),
    (1000, subroutine_1000),
    (1100, subroutine_1100),
    (1200, subroutine_1200),
];

fn from_line_10(zx: &mut Basic) -> Flow {
    // 10 REM LUNAR LANDER
    zx.line(10)?;
    // 20 PRINT "\::\::\::\::\::\::\::\::\::\::%L%U%N%A%R\::%L%A%N%D%E%R\::\::\::\::\::\::\::\::\::\::"
    if zx.line(20)? {
        #[rustfmt::skip]
        zx.println(
            r"\::\::\::\::\::\::\::\::\::\::%L%U%N%A%R\::%L%A%N%D%E%R\::\::\::\::\::\::\::\::\::\::",
        )?;
    }
    // 30 PRINT AT 2,14;"\.:\:.";AT 3,13;"\ .\':\:'\. ";AT 4,13;"\' \##\##\ '"
    if zx.line(30)? {
        zx.at(2, 14)?;
        zx.print(r"\.:\:.")?;
        zx.at(3, 13)?;
        zx.print(r"\ .\':\:'\. ")?;
        zx.at(4, 13)?;
        zx.println(r"\' \##\##\ '")?;
    }
    // 40 PRINT AT 6,0;"YOU ARE 2000 FEET UP AND RISING.";"TOUCH DOWN AT 100 FEET A SECOND","OR LESS. SOFTER SCORES MORE."
    if zx.line(40)? {
        zx.at(6, 0)?;
        zx.print("YOU ARE 2000 FEET UP AND RISING.")?;
        zx.print("TOUCH DOWN AT 100 FEET A SECOND")?;
        zx.comma()?;
        zx.println("OR LESS. SOFTER SCORES MORE.")?;
    }
    // 50 PRINT AT 10,0;"EACH TURN, CHOOSE A THRUST AND","HOW MANY SECONDS TO HOLD IT."
    if zx.line(50)? {
        zx.at(10, 0)?;
        zx.print("EACH TURN, CHOOSE A THRUST AND")?;
        zx.comma()?;
        zx.println("HOW MANY SECONDS TO HOLD IT.")?;
    }
    // 60 PRINT AT 13,0;"THRUST %0%0  FALL FREELY";AT 14,7;"%3%2  KEEP YOUR SPEED";AT 15,7;"%9%9  BRAKE HARD"
    if zx.line(60)? {
        zx.at(13, 0)?;
        zx.print("THRUST %0%0  FALL FREELY")?;
        zx.at(14, 7)?;
        zx.print("%3%2  KEEP YOUR SPEED")?;
        zx.at(15, 7)?;
        zx.println("%9%9  BRAKE HARD")?;
    }
    // 70 PRINT AT 17,0;"FUEL USED IS 10*THRUST*SECONDS.";AT 21,5;"PRESS ENTER TO START."
    if zx.line(70)? {
        zx.at(17, 0)?;
        zx.print("FUEL USED IS 10*THRUST*SECONDS.")?;
        zx.at(21, 5)?;
        zx.println("PRESS ENTER TO START.")?;
    }
    // 80 INPUT A$
    if zx.line(80)? {
        zx.input(A_STR)?;
    }
    // 90 RAND
    if zx.line(90)? {
        zx.rand(0)?;
    }
    Ok(())
}

fn from_line_200(zx: &mut Basic) -> Flow {
    'line_200: loop {
        // 200 REM A NEW ROUND
        zx.line(200)?;
        // 210 FAST
        if zx.line(210)? {
            zx.fast()?;
        }
        // 220 CLS
        if zx.line(220)? {
            zx.cls()?;
        }
        // 230 PRINT "\::\::\::\::\::\::\::\::\::\::%L%U%N%A%R\::%L%A%N%D%E%R\::\::\::\::\::\::\::\::\::\::"
        if zx.line(230)? {
            #[rustfmt::skip]
            zx.println(
                r"\::\::\::\::\::\::\::\::\::\::%L%U%N%A%R\::%L%A%N%D%E%R\::\::\::\::\::\::\::\::\::\::",
            )?;
        }
        // 240 FOR Y=1 TO 17
        if zx.line(240)? {
            zx.for_to(Y, 1, 17)?;
        }
        loop {
            // 250 PRINT "\::\::\::\::\::\::\::\::\::\::"
            if zx.line(250)? {
                zx.println(r"\::\::\::\::\::\::\::\::\::\::")?;
            }
            // 260 NEXT Y
            if zx.line(260)? && zx.next(Y)? {
                continue;
            }
            break;
        }
        // 270 PRINT "\##\##\##\''\''\''\''\##\##\##";AT 2,1;"%.";AT 4,8;"%*";AT 8,0;"%.";AT 11,8;"%.";AT 14,1;"%."
        if zx.line(270)? {
            zx.print(r"\##\##\##\''\''\''\''\##\##\##")?;
            zx.at(2, 1)?;
            zx.print("%.")?;
            zx.at(4, 8)?;
            zx.print("%*")?;
            zx.at(8, 0)?;
            zx.print("%.")?;
            zx.at(11, 8)?;
            zx.print("%.")?;
            zx.at(14, 1)?;
            zx.println("%.")?;
        }
        // 280 PRINT AT 2,12;"HEIGHT";AT 4,12;"SPEED";AT 6,12;"FUEL"
        if zx.line(280)? {
            zx.at(2, 12)?;
            zx.print("HEIGHT")?;
            zx.at(4, 12)?;
            zx.print("SPEED")?;
            zx.at(6, 12)?;
            zx.println("FUEL")?;
        }
        // 290 PRINT AT 12,12;"LAND AT 100 OR LESS";AT 14,12;"THRUST  0 FALLS";AT 15,19;"32 HOLDS";AT 16,19;"99 BRAKES"
        if zx.line(290)? {
            zx.at(12, 12)?;
            zx.print("LAND AT 100 OR LESS")?;
            zx.at(14, 12)?;
            zx.print("THRUST  0 FALLS")?;
            zx.at(15, 19)?;
            zx.print("32 HOLDS")?;
            zx.at(16, 19)?;
            zx.println("99 BRAKES")?;
        }
        // 300 LET H=2000
        if zx.line(300)? {
            zx.set(H, 2000)?;
        }
        // 310 LET V=1+INT (RND*499)
        if zx.line(310)? {
            zx.set(V, 1 + int(RND * 499))?;
        }
        // 320 LET FUEL=6000
        if zx.line(320)? {
            zx.set(FUEL, 6000)?;
        }
        // 330 LET F=0
        if zx.line(330)? {
            zx.set(F, 0)?;
        }
        // 340 LET Y=1
        if zx.line(340)? {
            zx.set(Y, 1)?;
        }
        // 350 SLOW
        if zx.line(350)? {
            zx.slow()?;
        }
        // 360 GOSUB 1000
        if zx.line(360)? {
            zx.gosub(1000)?;
        }
        'line_400: loop {
            // 400 REM ASK FOR A BURN
            zx.line(400)?;
            // 410 GOSUB 1100
            if zx.line(410)? {
                zx.gosub(1100)?;
            }
            // 420 LET F=0
            if zx.line(420)? {
                zx.set(F, 0)?;
            }
            // 430 LET T=6
            if zx.line(430)? {
                zx.set(T, 6)?;
            }
            // 440 IF FUEL<10 THEN GOTO 600
            if zx.line(440)? && zx.test(FUEL.lt(10))? {
                zx.goto(600)?;
            } else {
                // 450 LET Q$="THRUST, 0 TO 99?"
                if zx.line(450)? {
                    zx.set(Q_STR, "THRUST, 0 TO 99?")?;
                }
                // 460 LET LOW=0
                if zx.line(460)? {
                    zx.set(LOW, 0)?;
                }
                // 470 LET HIGH=99
                if zx.line(470)? {
                    zx.set(HIGH, 99)?;
                }
                // 480 GOSUB 1200
                if zx.line(480)? {
                    zx.gosub(1200)?;
                }
                // 490 LET F=N
                if zx.line(490)? {
                    zx.set(F, N)?;
                }
                // 500 LET Q$="SECONDS, 1 TO 6?"
                if zx.line(500)? {
                    zx.set(Q_STR, "SECONDS, 1 TO 6?")?;
                }
                // 510 LET LOW=1
                if zx.line(510)? {
                    zx.set(LOW, 1)?;
                }
                // 520 LET HIGH=6
                if zx.line(520)? {
                    zx.set(HIGH, 6)?;
                }
                // 530 GOSUB 1200
                if zx.line(530)? {
                    zx.gosub(1200)?;
                }
                // 540 LET T=N
                if zx.line(540)? {
                    zx.set(T, N)?;
                }
            }
            // 600 REM FLY IT
            zx.line(600)?;
            // 610 PRINT AT 21,0;"                                "
            if zx.line(610)? {
                zx.at(21, 0)?;
                zx.println("                                ")?;
            }
            // 620 FOR I=1 TO T
            if zx.line(620)? {
                zx.for_to(I, 1, T)?;
            }
            loop {
                // 630 IF 10*F>FUEL THEN LET F=FUEL/10
                if zx.line(630)? && zx.test((10 * F).gt(FUEL))? {
                    zx.set(F, FUEL / 10)?;
                }
                // 640 LET FUEL=INT (FUEL-10*F+.5)
                if zx.line(640)? {
                    zx.set(FUEL, int(FUEL - 10 * F + 0.4999999999))?;
                }
                // 650 LET A=2*(F-32)
                if zx.line(650)? {
                    zx.set(A, 2 * (F - 32))?;
                }
                // 660 LET D=V*V-2*A*H
                if zx.line(660)? {
                    zx.set(D, V * V - 2 * A * H)?;
                }
                // 670 LET H=H+V+A/2
                if zx.line(670)? {
                    zx.set(H, H + V + A / 2)?;
                }
                // 680 IF H<=0 OR V<0 AND V+A>0 AND D>=0 THEN GOTO 800
                if zx.line(680)? && zx.test(H.le(0).or(V.lt(0).and((V + A).gt(0)).and(D.ge(0))))? {
                    zx.goto(800)?;
                    break 'line_400;
                }
                // 690 LET V=V+A
                if zx.line(690)? {
                    zx.set(V, V + A)?;
                }
                // 700 GOSUB 1000
                if zx.line(700)? {
                    zx.gosub(1000)?;
                }
                // 710 NEXT I
                if zx.line(710)? && zx.next(I)? {
                    continue;
                }
                break;
            }
            // 720 GOTO 400
            if zx.line(720)? {
                zx.goto(400)?;
                continue;
            }
            break;
        }
        // 800 REM ON THE GROUND
        zx.line(800)?;
        // 810 LET V=-INT (SQR ABS D+.5)
        if zx.line(810)? {
            zx.set(V, -int(sqr(abs(D)) + 0.4999999999))?;
        }
        // 820 LET H=0
        if zx.line(820)? {
            zx.set(H, 0)?;
        }
        // 830 LET F=0
        if zx.line(830)? {
            zx.set(F, 0)?;
        }
        // 840 GOSUB 1000
        if zx.line(840)? {
            zx.gosub(1000)?;
        }
        // 850 IF V<-100 THEN PRINT AT 16,3;"%*%.%.%*";AT 17,2;"\:'\##\.'\'.\##\':"
        if zx.line(850)? && zx.test(V.lt(-100))? {
            zx.at(16, 3)?;
            zx.print("%*%.%.%*")?;
            zx.at(17, 2)?;
            zx.println(r"\:'\##\.'\'.\##\':")?;
        }
        // 860 GOSUB 1100
        if zx.line(860)? {
            zx.gosub(1100)?;
        }
        // 870 IF V<-100 THEN PRINT AT 20,0;"\::%C%R%A%S%H\:: YOU MADE A NEW CRATER."
        if zx.line(870)? && zx.test(V.lt(-100))? {
            zx.at(20, 0)?;
            zx.println(r"\::%C%R%A%S%H\:: YOU MADE A NEW CRATER.")?;
        }
        // 880 IF V>=-100 THEN PRINT AT 20,0;"\::%L%A%N%D%E%D\:: YOU SCORE ";100+V;" OF 100."
        if zx.line(880)? && zx.test(V.ge(-100))? {
            zx.at(20, 0)?;
            zx.print(r"\::%L%A%N%D%E%D\:: YOU SCORE ")?;
            zx.print(100 + V)?;
            zx.println(" OF 100.")?;
        }
        // 890 PRINT AT 21,0;"ANOTHER ROUND? Y OR N."
        if zx.line(890)? {
            zx.at(21, 0)?;
            zx.println("ANOTHER ROUND? Y OR N.")?;
        }
        loop {
            // 900 INPUT A$
            if zx.line(900)? {
                zx.input(A_STR)?;
            }
            // 910 IF A$="Y" OR A$="YES" THEN GOTO 200
            if zx.line(910)? && zx.test(A_STR.eq("Y").or(A_STR.eq("YES")))? {
                zx.goto(200)?;
                continue 'line_200;
            }
            // 920 IF A$<>"N" AND A$<>"NO" THEN GOTO 900
            if zx.line(920)? && zx.test(A_STR.ne("N").and(A_STR.ne("NO")))? {
                zx.goto(900)?;
                continue;
            }
            break;
        }
        break;
    }
    // 930 PRINT AT 21,0;"THANK YOU FOR PLAYING."
    if zx.line(930)? {
        zx.at(21, 0)?;
        zx.println("THANK YOU FOR PLAYING.")?;
    }
    // 940 STOP
    if zx.line(940)? {
        return zx.stop();
    }
    Ok(())
}

fn subroutine_1000(zx: &mut Basic) -> Flow {
    // 1000 REM DRAW THE LANDER
    zx.line(1000)?;
    // 1010 PRINT AT Y,3;"\::\::\::\::";AT Y+1,3;"\::\::\::\::"
    if zx.line(1010)? {
        zx.at(Y, 3)?;
        zx.print(r"\::\::\::\::")?;
        zx.at(Y + 1, 3)?;
        zx.println(r"\::\::\::\::")?;
    }
    // 1020 IF Y<16 THEN PRINT AT Y+2,4;"\::\::"
    if zx.line(1020)? && zx.test(Y.lt(16))? {
        zx.at(Y + 2, 4)?;
        zx.println(r"\::\::")?;
    }
    // 1030 LET Y=16-INT ((H+269)/270)
    if zx.line(1030)? {
        zx.set(Y, 16 - int((H + 269) / 270))?;
    }
    // 1040 IF Y<1 THEN LET Y=1
    if zx.line(1040)? && zx.test(Y.lt(1))? {
        zx.set(Y, 1)?;
    }
    // 1050 PRINT AT Y,4;"\' \ '";AT Y+1,3;"\:'\.'\'.\':"
    if zx.line(1050)? {
        zx.at(Y, 4)?;
        zx.print(r"\' \ '")?;
        zx.at(Y + 1, 3)?;
        zx.println(r"\:'\.'\'.\':")?;
    }
    // 1060 IF F AND Y<16 THEN PRINT AT Y+2,4;"\##\##"
    if zx.line(1060)? && zx.test(F.and(Y.lt(16)))? {
        zx.at(Y + 2, 4)?;
        zx.println(r"\##\##")?;
    }
    // 1070 RETURN
    if zx.line(1070)? {
        return zx.ret();
    }
    Ok(())
}

fn subroutine_1100(zx: &mut Basic) -> Flow {
    // 1100 REM THE INSTRUMENTS
    zx.line(1100)?;
    // 1110 PRINT AT 2,19;(STR$ INT (H+.5)+" FT     ")( TO 9)
    if zx.line(1110)? {
        zx.at(2, 19)?;
        zx.println((str(int(H + 0.4999999999)) + " FT     ").slice(span_to(9)))?;
    }
    // 1120 PRINT AT 4,19;(STR$ ABS V+(" UP" AND V>0)+(" DOWN" AND V<0)+"        ")( TO 9)
    if zx.line(1120)? {
        zx.at(4, 19)?;
        #[rustfmt::skip]
        zx.println(
            (str(abs(V)) + text(" UP").and(V.gt(0)) + text(" DOWN").and(V.lt(0))
                + "        ")
                .slice(span_to(9)),
        )?;
    }
    // 1130 PRINT AT 6,19;(STR$ FUEL+"    ")( TO 5);"%E%M%P%T%Y" AND FUEL=0
    if zx.line(1130)? {
        zx.at(6, 19)?;
        zx.print((str(FUEL) + "    ").slice(span_to(5)))?;
        zx.println(text("%E%M%P%T%Y").and(FUEL.eq(0)))?;
    }
    // 1140 PRINT AT 7,19;("\..\..\..\..\..\..\..\..\..\..\..\.."( TO FUEL/500)+"            ")( TO 12)
    if zx.line(1140)? {
        zx.at(7, 19)?;
        #[rustfmt::skip]
        zx.println(
            (text(r"\..\..\..\..\..\..\..\..\..\..\..\..").slice(span_to(FUEL / 500))
                + "            ")
                .slice(span_to(12)),
        )?;
    }
    // 1150 RETURN
    if zx.line(1150)? {
        return zx.ret();
    }
    Ok(())
}

fn subroutine_1200(zx: &mut Basic) -> Flow {
    // 1200 REM ASK Q$ FOR A NUMBER N
    zx.line(1200)?;
    // 1210 PRINT AT 21,0;Q$
    if zx.line(1210)? {
        zx.at(21, 0)?;
        zx.println(Q_STR)?;
    }
    loop {
        // 1220 INPUT A$
        if zx.line(1220)? {
            zx.input(A_STR)?;
        }
        // 1230 IF A$="" OR LEN A$>2 THEN GOTO 1320
        if zx.line(1230)? && zx.test(A_STR.eq("").or(len(A_STR).gt(2)))? {
            zx.goto(1320)?;
        } else {
            // 1240 LET N=0
            if zx.line(1240)? {
                zx.set(N, 0)?;
            }
            // 1250 FOR I=1 TO LEN A$
            if zx.line(1250)? {
                zx.for_to(I, 1, len(A_STR))?;
            }
            loop {
                // 1260 IF A$(I)<"0" OR A$(I)>"9" THEN GOTO 1320
                if zx.line(1260)? && zx.test(A_STR.at(I).lt("0").or(A_STR.at(I).gt("9")))? {
                    zx.goto(1320)?;
                    break;
                }
                // 1270 LET N=10*N+CODE A$(I)-28
                if zx.line(1270)? {
                    zx.set(N, 10 * N + code(A_STR.at(I)) - 28)?;
                }
                // 1280 NEXT I
                if zx.line(1280)? && zx.next(I)? {
                    continue;
                }
                break;
            }
            // 1290 IF N<LOW OR N>HIGH THEN GOTO 1320
            if zx.line(1290)? && zx.test(N.lt(LOW).or(N.gt(HIGH)))? {
                zx.goto(1320)?;
            }
            // 1300 PRINT AT 21,17;"          "
            if zx.line(1300)? {
                zx.at(21, 17)?;
                zx.println("          ")?;
            }
            // 1310 RETURN
            if zx.line(1310)? {
                return zx.ret();
            }
        }
        // 1320 PRINT AT 21,17;"TRY AGAIN."
        if zx.line(1320)? {
            zx.at(21, 17)?;
            zx.println("TRY AGAIN.")?;
        }
        // 1330 GOTO 1220
        if zx.line(1330)? {
            zx.goto(1220)?;
            continue;
        }
        break;
    }
    Ok(())
}

#[rustfmt::skip]
fn main() -> std::process::ExitCode {
    let title = "Lunar Lander";
    let game = recomp81_player::Game::new(title, include_bytes!("game.p"));
    let about = "Choose each burn's thrust and length, and touch down before the fuel runs out.";
    let game = game.about(about);
    let keys = [("newline", "give the thrust (0 to 99) or the seconds (1 to 6)")];
    let game = game.keys(&keys);
    recomp81_player::main(game.translation(&TRANSLATION))
}
