// Translated by recomp81. To change it, edit the ZX81 program.

// `zx.line(n)` starts line n if that is the next to run, and otherwise is false. So a function
// can be entered at any of its lines, and a jump passes over the lines in between.
use recomp81_zx81::prelude::*;

const A_STR: StringVariable = string('A');
const BEST: Variable = variable("BEST");
const B_STR: StringVariable = string('B');
const D: Variable = variable("D");
const H: Variable = variable("H");
const K: Variable = variable("K");
const M: Variable = variable("M");
const M_STR: StringVariable = string('M');
const P_STR: StringVariable = string('P');
const Q_STR: StringVariable = string('Q');
const R: Variable = variable("R");
const S_STR: StringVariable = string('S');
const T: Variable = variable("T");
const V: Variable = variable("V");
const Y: Variable = variable("Y");

pub static TRANSLATION: Translation = Translation::new(REGIONS);
const REGIONS: &[(u16, Region)] = &[
    (10, from_line_10),
    (100, from_line_100),
    (200, from_line_200),
    (400, from_line_400),
    (500, from_line_500),
    (600, from_line_600),
    (700, from_line_700),
    (1200, subroutine_1200),
    (1220, subroutine_1220),
    (1230, subroutine_1230),
    (1240, subroutine_1240),
    (1300, subroutine_1300),
    (1500, subroutine_1500),
    (1600, subroutine_1600),
    (1700, subroutine_1700),
    (1800, from_line_1800),
];

fn from_line_10(zx: &mut Basic) -> Flow {
    // 10 REM CAVES AND PITFALLS
    zx.line(10)?;
    // 20 GOTO 2000
    if zx.line(20)? {
        return zx.goto(2000);
    }
    Ok(())
}

fn from_line_100(zx: &mut Basic) -> Flow {
    // 100 REM THE TUNNEL FORKS
    zx.line(100)?;
    // 110 LET P$="\::\::\::\::\::\::\::\::\::\::\::\::\::\''\..\..\''\::\::\''\..\..\''\::\: \::\::\::\::\ :\: \::\::\::\::\ :\ :\::\''\''\::\: \ :\::\''\''\::\: \ :\: \::\::\ :\: \ :\: \::\::\ :\: \ :\: \''\''\ :\: \ :\: \''\''\ :\: \ '\.:\::\::\:.\' \ '\.:\::\::\:.\' \.:\::\::\::\::\:.\.:\::\::\::\::\:."
    if zx.line(110)? {
        #[rustfmt::skip]
        zx.set(
            P_STR,
            r"\::\::\::\::\::\::\::\::\::\::\::\::\::\''\..\..\''\::\::\''\..\..\''\::\: \::\::\::\::\ :\: \::\::\::\::\ :\ :\::\''\''\::\: \ :\::\''\''\::\: \ :\: \::\::\ :\: \ :\: \::\::\ :\: \ :\: \''\''\ :\: \ :\: \''\''\ :\: \ '\.:\::\::\:.\' \ '\.:\::\::\:.\' \.:\::\::\::\::\:.\.:\::\::\::\::\:.",
        )?;
    }
    // 120 GOSUB 1600
    if zx.line(120)? {
        zx.gosub(1600)?;
    }
    // 130 LET S$="THE TUNNEL FORKS."
    if zx.line(130)? {
        zx.set(S_STR, "THE TUNNEL FORKS.")?;
    }
    // 140 LET Q$="%1 GO LEFT   %2 GO RIGHT"
    if zx.line(140)? {
        zx.set(Q_STR, "%1 GO LEFT   %2 GO RIGHT")?;
    }
    // 150 GOSUB 1500
    if zx.line(150)? {
        zx.gosub(1500)?;
    }
    // 160 LET D=D+1
    if zx.line(160)? {
        zx.set(D, D + 1)?;
    }
    // 170 LET R=INT (RND*(5+(D>5)))
    if zx.line(170)? {
        zx.set(R, int(RND * (5 + D.gt(5))))?;
    }
    // 180 GOTO 200+100*VAL "011234"(R+1)
    if zx.line(180)? {
        return zx.goto(200 + 100 * val(text("011234").slice(R + 1)));
    }
    Ok(())
}

fn from_line_200(zx: &mut Basic) -> Flow {
    // 200 REM A DOOR
    zx.line(200)?;
    // 210 LET P$="\::\::\::\:'\'.\..\..\.'\':\::\::\::\::\::\:'\.:\: \::\::\ :\:.\':\::\::\::\::\: \''\' \''\''\ '\''\ :\::\::\::\::\: \::\: \::\::\ :\::\ :\::\::\::\::\: \::\: \: \ :\ :\::\ :\::\::\::\::\: \''\' \''\''\ '\''\ :\::\::\::\::\: \::\: \::\::\ :\::\ :\::\::\..\..\..\..\..\..\..\..\..\..\..\.."
    if zx.line(210)? {
        #[rustfmt::skip]
        zx.set(
            P_STR,
            r"\::\::\::\:'\'.\..\..\.'\':\::\::\::\::\::\:'\.:\: \::\::\ :\:.\':\::\::\::\::\: \''\' \''\''\ '\''\ :\::\::\::\::\: \::\: \::\::\ :\::\ :\::\::\::\::\: \::\: \: \ :\ :\::\ :\::\::\::\::\: \''\' \''\''\ '\''\ :\::\::\::\::\: \::\: \::\::\ :\::\ :\::\::\..\..\..\..\..\..\..\..\..\..\..\..",
        )?;
    }
    // 220 GOSUB 1600
    if zx.line(220)? {
        zx.gosub(1600)?;
    }
    // 230 LET S$="YOU COME TO AN OLD OAK DOOR."
    if zx.line(230)? {
        zx.set(S_STR, "YOU COME TO AN OLD OAK DOOR.")?;
    }
    // 240 LET Q$="%1 OPEN IT   %2 PASS BY"
    if zx.line(240)? {
        zx.set(Q_STR, "%1 OPEN IT   %2 PASS BY")?;
    }
    // 250 GOSUB 1500
    if zx.line(250)? {
        zx.gosub(1500)?;
    }
    // 260 IF A$="2" THEN GOTO 100
    if zx.line(260)? && zx.test(A_STR.eq("2"))? {
        return zx.goto(100);
    }
    // 270 IF RND<.5 THEN GOTO 500
    if zx.line(270)? && zx.test(RND.lt(0.4999999999))? {
        return zx.goto(500);
    }
    // 300 REM A MONSTER
    zx.line(300)?;
    // 310 LET M=INT (RND*4)+1
    if zx.line(310)? {
        zx.set(M, int(RND * 4) + 1)?;
    }
    // 320 GOSUB 1200+10*M
    if zx.line(320)? {
        zx.gosub(1200 + 10 * M)?;
    }
    // 330 GOSUB 1600
    if zx.line(330)? {
        zx.gosub(1600)?;
    }
    // 340 LET S$="A "+M$+" ADVANCES. YOUR CHANCE"
    if zx.line(340)? {
        zx.set(S_STR, text("A ") + M_STR + " ADVANCES. YOUR CHANCE")?;
    }
    // 350 GOSUB 1400
    if zx.line(350)? {
        zx.gosub(1400)?;
    }
    // 360 LET S$="OF BEATING IT IS "+CHR$ (37-M)+" IN 10."
    if zx.line(360)? {
        zx.set(S_STR, text("OF BEATING IT IS ") + chr(37 - M) + " IN 10.")?;
    }
    // 370 LET Q$="%1 FIGHT     %2 FLEE"
    if zx.line(370)? {
        zx.set(Q_STR, "%1 FIGHT     %2 FLEE")?;
    }
    // 380 GOSUB 1500
    if zx.line(380)? {
        zx.gosub(1500)?;
    }
    // 390 GOTO 700
    if zx.line(390)? {
        return zx.goto(700);
    }
    Ok(())
}

fn from_line_400(zx: &mut Basic) -> Flow {
    // 400 REM A PIT
    zx.line(400)?;
    // 410 LET P$="\::\::\::\::\':\:'\':\:'\::\::\::\::\::\::\::\::\:.\' \ '\.:\::\::\::\::   \::\::\'.\.'\::\::   \ '  \::\:.\::\::\.:\::  \'  \ ' \::\::\::\::\::\:: \'   \. \ '\::\::\::\::\::\::\' \ .    \: \::\ :\: \::\ :   \ '          \' "
    if zx.line(410)? {
        #[rustfmt::skip]
        zx.set(
            P_STR,
            r"\::\::\::\::\':\:'\':\:'\::\::\::\::\::\::\::\::\:.\' \ '\.:\::\::\::\::   \::\::\'.\.'\::\::   \ '  \::\:.\::\::\.:\::  \'  \ ' \::\::\::\::\::\:: \'   \. \ '\::\::\::\::\::\::\' \ .    \: \::\ :\: \::\ :   \ '          \' ",
        )?;
    }
    // 420 GOSUB 1600
    if zx.line(420)? {
        zx.gosub(1600)?;
    }
    // 430 LET S$="THE FLOOR GIVES WAY: A PIT."
    if zx.line(430)? {
        zx.set(S_STR, "THE FLOOR GIVES WAY: A PIT.")?;
    }
    // 440 LET Q$="%1 CLIMB OUT %2 EXPLORE IT"
    if zx.line(440)? {
        zx.set(Q_STR, "%1 CLIMB OUT %2 EXPLORE IT")?;
    }
    // 450 GOSUB 1500
    if zx.line(450)? {
        zx.gosub(1500)?;
    }
    // 460 GOTO 1000
    if zx.line(460)? {
        return zx.goto(1000);
    }
    Ok(())
}

fn from_line_500(zx: &mut Basic) -> Flow {
    // 500 REM TREASURE
    zx.line(500)?;
    // 510 LET P$="\::\':\::\.'\::\: \ :\::\'.\::\:'\::\::\:.\::\''\''\''\''\''\''\::\.:\::\::\::\'.\:'\':\''\''\:'\':\.'\::\::\::\::\..\..\..\..\..\..\..\..\::\::\::\::\ .  \ .\.   \. \::\::\::\::\ :  \ '\'   \: \::\::\::\::\ '      \' \::\::\::\::\::\::\::\::\::\::\::\::\::\::"
    if zx.line(510)? {
        #[rustfmt::skip]
        zx.set(
            P_STR,
            r"\::\':\::\.'\::\: \ :\::\'.\::\:'\::\::\:.\::\''\''\''\''\''\''\::\.:\::\::\::\'.\:'\':\''\''\:'\':\.'\::\::\::\::\..\..\..\..\..\..\..\..\::\::\::\::\ .  \ .\.   \. \::\::\::\::\ :  \ '\'   \: \::\::\::\::\ '      \' \::\::\::\::\::\::\::\::\::\::\::\::\::\::",
        )?;
    }
    // 520 GOSUB 1600
    if zx.line(520)? {
        zx.gosub(1600)?;
    }
    // 530 LET M=1
    if zx.line(530)? {
        zx.set(M, 1)?;
    }
    // 540 GOSUB 1300
    if zx.line(540)? {
        zx.gosub(1300)?;
    }
    // 550 GOTO 920
    if zx.line(550)? {
        return zx.goto(920);
    }
    Ok(())
}

fn from_line_600(zx: &mut Basic) -> Flow {
    // 600 REM THE WAY OUT
    zx.line(600)?;
    // 610 LET P$="\::\::\:'\::\::\: \ :\::\::\':\::\::\::\::\::\.:\:'\''\''\':\:.\::\::\::\::\..\':\:'    \':\:'\..\::\:'\''\::\:     \ :\::\''\':\''\''\''\''\''\''\''\''\''\''\''\''\::\::\''\''\''\''\''\''\''\''\::\::\::\::\::\:'\''\''\''\''\':\::\::\::\::\::\::\::\:'\''\''\':\::\::\::\::"
    if zx.line(610)? {
        #[rustfmt::skip]
        zx.set(
            P_STR,
            r"\::\::\:'\::\::\: \ :\::\::\':\::\::\::\::\::\.:\:'\''\''\':\:.\::\::\::\::\..\':\:'    \':\:'\..\::\:'\''\::\:     \ :\::\''\':\''\''\''\''\''\''\''\''\''\''\''\''\::\::\''\''\''\''\''\''\''\''\::\::\::\::\::\:'\''\''\''\''\':\::\::\::\::\::\::\::\:'\''\''\':\::\::\::\::",
        )?;
    }
    // 620 GOSUB 1600
    if zx.line(620)? {
        zx.gosub(1600)?;
    }
    // 630 LET S$="DAYLIGHT. THIS IS A WAY OUT."
    if zx.line(630)? {
        zx.set(S_STR, "DAYLIGHT. THIS IS A WAY OUT.")?;
    }
    // 640 LET Q$="%1 GO HOME   %2 GO DEEPER"
    if zx.line(640)? {
        zx.set(Q_STR, "%1 GO HOME   %2 GO DEEPER")?;
    }
    // 650 GOSUB 1500
    if zx.line(650)? {
        zx.gosub(1500)?;
    }
    // 660 IF A$="2" THEN GOTO 100
    if zx.line(660)? && zx.test(A_STR.eq("2"))? {
        return zx.goto(100);
    }
    // 670 LET S$="*** YOU ESCAPE ALIVE ***"
    if zx.line(670)? {
        zx.set(S_STR, "*** YOU ESCAPE ALIVE ***")?;
    }
    // 680 GOTO 1800
    if zx.line(680)? {
        return zx.goto(1800);
    }
    Ok(())
}

fn from_line_700(zx: &mut Basic) -> Flow {
    // 700 REM FIGHT OR FLEE
    zx.line(700)?;
    // 710 IF A$="2" THEN GOTO 870
    if zx.line(710)? && zx.test(A_STR.eq("2"))? {
        zx.goto(870)?;
    } else {
        // 720 IF RND*10>=9-M THEN GOTO 780
        if zx.line(720)? && zx.test((RND * 10).ge(9 - M))? {
            zx.goto(780)?;
        } else {
            // 730 LET S$="YOU KILL THE "+M$+"."
            if zx.line(730)? {
                zx.set(S_STR, text("YOU KILL THE ") + M_STR + ".")?;
            }
            // 740 GOSUB 1400
            if zx.line(740)? {
                zx.gosub(1400)?;
            }
            // 750 LET K=K+1
            if zx.line(750)? {
                zx.set(K, K + 1)?;
            }
            // 760 GOSUB 1300
            if zx.line(760)? {
                zx.gosub(1300)?;
            }
            // 770 GOTO 920
            if zx.line(770)? {
                zx.goto(920)?;
            }
        }
        // 780 LET H=H-1-(M>2)
        if zx.line(780)? {
            zx.set(H, H - 1 - M.gt(2))?;
        }
        // 790 LET S$="THE "+M$+" KILLS YOU. R.I.P."
        if zx.line(790)? {
            zx.set(S_STR, text("THE ") + M_STR + " KILLS YOU. R.I.P.")?;
        }
        // 800 IF H<1 THEN GOTO 1100
        if zx.line(800)? && zx.test(H.lt(1))? {
            zx.goto(1100)?;
        }
        // 810 LET S$="THE "+M$+" WOUNDS YOU, AND"
        if zx.line(810)? {
            zx.set(S_STR, text("THE ") + M_STR + " WOUNDS YOU, AND")?;
        }
        // 820 GOSUB 1400
        if zx.line(820)? {
            zx.gosub(1400)?;
        }
        // 830 LET S$="YOU LOSE HALF OF YOUR TREASURE."
        if zx.line(830)? {
            zx.set(S_STR, "YOU LOSE HALF OF YOUR TREASURE.")?;
        }
        // 840 IF NOT T THEN LET S$="YOU CRAWL AWAY."
        if zx.line(840)? && zx.test(not(T))? {
            zx.set(S_STR, "YOU CRAWL AWAY.")?;
        }
        // 850 LET T=INT (T/2)
        if zx.line(850)? {
            zx.set(T, int(T / 2))?;
        }
        // 860 GOTO 910
        if zx.line(860)? {
            zx.goto(910)?;
        }
    }
    // 870 LET S$="YOU GET AWAY."
    if zx.line(870)? {
        zx.set(S_STR, "YOU GET AWAY.")?;
    }
    // 880 IF T<10 THEN GOTO 910
    if zx.line(880)? && zx.test(T.lt(10))? {
        zx.goto(910)?;
    } else {
        // 890 LET T=T-INT (T/10)
        if zx.line(890)? {
            zx.set(T, T - int(T / 10))?;
        }
        // 900 LET S$="YOU RUN, SPILLING A FEW COINS."
        if zx.line(900)? {
            zx.set(S_STR, "YOU RUN, SPILLING A FEW COINS.")?;
        }
    }
    loop {
        // 910 GOSUB 1400
        if zx.line(910)? {
            zx.gosub(1400)?;
        }
        // 920 GOSUB 1700
        if zx.line(920)? {
            zx.gosub(1700)?;
        }
        // 930 LET Q$="ENTER TO GO ON"
        if zx.line(930)? {
            zx.set(Q_STR, "ENTER TO GO ON")?;
        }
        // 940 PRINT AT 21,0;Q$
        if zx.line(940)? {
            zx.at(21, 0)?;
            zx.println(Q_STR)?;
        }
        // 950 INPUT A$
        if zx.line(950)? {
            zx.input(A_STR)?;
        }
        // 960 GOTO 100
        if zx.line(960)? {
            return zx.goto(100);
        }
        // 1000 REM IN THE PIT
        zx.line(1000)?;
        // 1010 IF A$="2" THEN GOTO 300+200*(RND<.4)
        if zx.line(1010)? && zx.test(A_STR.eq("2"))? {
            return zx.goto(300 + 200 * RND.lt(0.3999999999));
        }
        // 1020 LET S$="YOU SCRAMBLE OUT UNHURT."
        if zx.line(1020)? {
            zx.set(S_STR, "YOU SCRAMBLE OUT UNHURT.")?;
        }
        // 1030 IF RND<.7 THEN GOTO 910
        if zx.line(1030)? && zx.test(RND.lt(0.7))? {
            zx.goto(910)?;
            continue;
        }
        // 1040 LET H=H-1
        if zx.line(1040)? {
            zx.set(H, H - 1)?;
        }
        // 1050 LET S$="YOU SLIP, AND CLIMB OUT BRUISED."
        if zx.line(1050)? {
            zx.set(S_STR, "YOU SLIP, AND CLIMB OUT BRUISED.")?;
        }
        // 1060 IF H>0 THEN GOTO 910
        if zx.line(1060)? && zx.test(H.gt(0))? {
            zx.goto(910)?;
            continue;
        }
        break;
    }
    // 1070 LET S$="YOU FALL ON THE SPIKES. R.I.P."
    if zx.line(1070)? {
        zx.set(S_STR, "YOU FALL ON THE SPIKES. R.I.P.")?;
    }
    // 1100 REM THE END
    zx.line(1100)?;
    // 1110 LET H=0
    if zx.line(1110)? {
        zx.set(H, 0)?;
    }
    // 1120 LET P$="\::\::\::\'     \ '\::\::\::\::\::\: \ .\..  \..\. \ :\::\::\::\::\: \ :\::  \::\: \ :\::\::\::\::\::\.  \ :\:  \ .\::\::\::\::\''\::\::\ .\ .\. \. \::\::\''\::\::\..\. \''\':\::\::\:'\''\ .\..\::\::\::\:'\''\'.\..\..\.'\''\':\::\::\:: \..\::\::\::\::\::\::\.. \::"
    if zx.line(1120)? {
        #[rustfmt::skip]
        zx.set(
            P_STR,
            r"\::\::\::\'     \ '\::\::\::\::\::\: \ .\..  \..\. \ :\::\::\::\::\: \ :\::  \::\: \ :\::\::\::\::\::\.  \ :\:  \ .\::\::\::\::\''\::\::\ .\ .\. \. \::\::\''\::\::\..\. \''\':\::\::\:'\''\ .\..\::\::\::\:'\''\'.\..\..\.'\''\':\::\::\:: \..\::\::\::\::\::\::\.. \::",
        )?;
    }
    // 1130 GOSUB 1600
    if zx.line(1130)? {
        zx.gosub(1600)?;
    }
    // 1140 GOTO 1800
    if zx.line(1140)? {
        return zx.goto(1800);
    }
    Ok(())
}

fn subroutine_1200(zx: &mut Basic) -> Flow {
    // 1200 REM THE MONSTERS
    zx.line(1200)?;
    // 1210 LET M$="ZOMBIE"
    if zx.line(1210)? {
        zx.set(M_STR, "ZOMBIE")?;
    }
    // 1212 LET P$="\::\::\::\:'    \':\::\::\::\:'\:'\::\: \::  \::\ :\::\':\':\:. \::\:. \ '\'  \.:\:: \.:\:: \':\::\.'\ '\' \'.\::\:' \::\::\:.\.  \ .  \.  \ .\.:\::\::\::\::\:: \. \ . \::\::\::\::\::\::\::\:: \ .\.  \::\::\::\::\::\::\::\'' \::\:: \''\::\::\::"
    if zx.line(1212)? {
        #[rustfmt::skip]
        zx.set(
            P_STR,
            r"\::\::\::\:'    \':\::\::\::\:'\:'\::\: \::  \::\ :\::\':\':\:. \::\:. \ '\'  \.:\:: \.:\:: \':\::\.'\ '\' \'.\::\:' \::\::\:.\.  \ .  \.  \ .\.:\::\::\::\::\:: \. \ . \::\::\::\::\::\::\::\:: \ .\.  \::\::\::\::\::\::\::\'' \::\:: \''\::\::\::",
        )?;
    }
    // 1214 RETURN
    if zx.line(1214)? {
        return zx.ret();
    }
    Ok(())
}

fn subroutine_1220(zx: &mut Basic) -> Flow {
    // 1220 LET M$="WRAITH"
    if zx.line(1220)? {
        zx.set(M_STR, "WRAITH")?;
    }
    // 1222 LET P$="\::\::\::\::\:'  \':\::\::\::\::\::\::\::\:' \.:\:. \':\::\::\::\:'\::\::\: \ :\.:\:.\: \ :\::\::\':\:.\ '\':\'  \':\:' \ '\:'\' \.:\::\.         \ .\::\::\::\.:      \:.\::\::\::\::\:       \ :\::\::\::\:'\ .\.:\ .\.:\:.\. \:.\. \':\::"
    if zx.line(1222)? {
        #[rustfmt::skip]
        zx.set(
            P_STR,
            r"\::\::\::\::\:'  \':\::\::\::\::\::\::\::\:' \.:\:. \':\::\::\::\:'\::\::\: \ :\.:\:.\: \ :\::\::\':\:.\ '\':\'  \':\:' \ '\:'\' \.:\::\.         \ .\::\::\::\.:      \:.\::\::\::\::\:       \ :\::\::\::\:'\ .\.:\ .\.:\:.\. \:.\. \':\::",
        )?;
    }
    // 1224 RETURN
    if zx.line(1224)? {
        return zx.ret();
    }
    Ok(())
}

fn subroutine_1230(zx: &mut Basic) -> Flow {
    // 1230 LET M$="HYDRA"
    if zx.line(1230)? {
        zx.set(M_STR, "HYDRA")?;
    }
    // 1232 LET P$="\::\::\::\::\'.  \.'\::\::\::\::\'. \ '\::\. \. \ .\ .\::\'  \.'\ .\ . \::\::  \::\:: \. \. \::\:: \':\::  \::\:' \::\::\::\::\:. \''  \'' \.:\::\::\::\::\::\'     \ '\::\::\::\::\::\:       \ :\::\::\::\::\'' \::\..\..\:: \''\::\::"
    if zx.line(1232)? {
        #[rustfmt::skip]
        zx.set(
            P_STR,
            r"\::\::\::\::\'.  \.'\::\::\::\::\'. \ '\::\. \. \ .\ .\::\'  \.'\ .\ . \::\::  \::\:: \. \. \::\:: \':\::  \::\:' \::\::\::\::\:. \''  \'' \.:\::\::\::\::\::\'     \ '\::\::\::\::\::\:       \ :\::\::\::\::\'' \::\..\..\:: \''\::\::",
        )?;
    }
    // 1234 RETURN
    if zx.line(1234)? {
        return zx.ret();
    }
    Ok(())
}

fn subroutine_1240(zx: &mut Basic) -> Flow {
    // 1240 LET M$="DRAGON"
    if zx.line(1240)? {
        zx.set(M_STR, "DRAGON")?;
    }
    // 1242 LET P$="\':\::\::\::\ '\::\::\' \::\::\::\:' \':\::\::\'   \ '\::\::\:'   \':\::\ '\' \ '\' \::\:'     \':\: \. \ .\ :\:'       \''  \''    \ .\: \.:\ .    \. \:.\ :\. \::\::\::\:'\ .  \. \':\::\::\::\::\::\:'\. \.'\::\::\'.\ .\':\::\::"
    if zx.line(1242)? {
        #[rustfmt::skip]
        zx.set(
            P_STR,
            r"\':\::\::\::\ '\::\::\' \::\::\::\:' \':\::\::\'   \ '\::\::\:'   \':\::\ '\' \ '\' \::\:'     \':\: \. \ .\ :\:'       \''  \''    \ .\: \.:\ .    \. \:.\ :\. \::\::\::\:'\ .  \. \':\::\::\::\::\::\:'\. \.'\::\::\'.\ .\':\::\::",
        )?;
    }
    // 1244 RETURN
    if zx.line(1244)? {
        return zx.ret();
    }
    Ok(())
}

fn subroutine_1300(zx: &mut Basic) -> Flow {
    // 1300 REM FIND TREASURE, MORE FOR A GREATER M
    zx.line(1300)?;
    // 1310 LET R=1+(RND<.4)
    if zx.line(1310)? {
        zx.set(R, 1 + RND.lt(0.3999999999))?;
    }
    // 1320 LET V=R*M*5+INT (RND*10)
    if zx.line(1320)? {
        zx.set(V, R * M * 5 + int(RND * 10))?;
    }
    // 1330 LET T=T+V
    if zx.line(1330)? {
        zx.set(T, T + V)?;
    }
    // 1340 LET S$="YOU FIND "+("SILVER" AND R=1)+("GOLD" AND R=2)+" WORTH "+STR$ V+"."
    if zx.line(1340)? {
        #[rustfmt::skip]
        zx.set(
            S_STR,
            text("YOU FIND ") + text("SILVER").and(R.eq(1)) + text("GOLD").and(R.eq(2))
                + " WORTH " + str(V) + ".",
        )?;
    }
    // 1400 REM TELL A LINE OF THE STORY
    zx.line(1400)?;
    // 1410 PRINT AT Y,0;S$
    if zx.line(1410)? {
        zx.at(Y, 0)?;
        zx.println(S_STR)?;
    }
    // 1420 LET Y=Y+1
    if zx.line(1420)? {
        zx.set(Y, Y + 1)?;
    }
    // 1430 RETURN
    if zx.line(1430)? {
        return zx.ret();
    }
    Ok(())
}

fn subroutine_1500(zx: &mut Basic) -> Flow {
    // 1500 REM TELL ONE, AND ASK
    zx.line(1500)?;
    // 1510 GOSUB 1400
    if zx.line(1510)? {
        zx.gosub(1400)?;
    }
    // 1520 PRINT AT 21,0;Q$
    if zx.line(1520)? {
        zx.at(21, 0)?;
        zx.println(Q_STR)?;
    }
    loop {
        // 1530 INPUT A$
        if zx.line(1530)? {
            zx.input(A_STR)?;
        }
        // 1540 IF A$="1" OR A$="2" THEN GOTO 1570
        if zx.line(1540)? && zx.test(A_STR.eq("1").or(A_STR.eq("2")))? {
            zx.goto(1570)?;
            break;
        }
        // 1550 PRINT AT 20,0;"TYPE 1 OR 2, THEN ENTER."
        if zx.line(1550)? {
            zx.at(20, 0)?;
            zx.println("TYPE 1 OR 2, THEN ENTER.")?;
        }
        // 1560 GOTO 1530
        if zx.line(1560)? {
            zx.goto(1530)?;
            continue;
        }
        break;
    }
    // 1570 PRINT AT 20,0;B$;B$
    if zx.line(1570)? {
        zx.at(20, 0)?;
        zx.print(B_STR)?;
        zx.println(B_STR)?;
    }
    // 1580 LET Y=Y+1
    if zx.line(1580)? {
        zx.set(Y, Y + 1)?;
    }
    // 1590 RETURN
    if zx.line(1590)? {
        return zx.ret();
    }
    Ok(())
}

fn subroutine_1600(zx: &mut Basic) -> Flow {
    // 1600 REM A NEW SCENE
    zx.line(1600)?;
    // 1610 FOR Y=0 TO 7
    if zx.line(1610)? {
        zx.for_to(Y, 0, 7)?;
    }
    loop {
        // 1620 PRINT AT Y+3,2;P$(12*Y+1 TO 12*Y+12)
        if zx.line(1620)? {
            zx.at(Y + 3, 2)?;
            zx.println(P_STR.at(span(12 * Y + 1, 12 * Y + 12)))?;
        }
        // 1630 NEXT Y
        if zx.line(1630)? && zx.next(Y)? {
            continue;
        }
        break;
    }
    // 1640 PRINT AT 14,0;B$;B$;B$;B$;B$;B$;B$;B$
    if zx.line(1640)? {
        zx.at(14, 0)?;
        zx.print(B_STR)?;
        zx.print(B_STR)?;
        zx.print(B_STR)?;
        zx.print(B_STR)?;
        zx.print(B_STR)?;
        zx.print(B_STR)?;
        zx.print(B_STR)?;
        zx.println(B_STR)?;
    }
    // 1650 LET Y=14
    if zx.line(1650)? {
        zx.set(Y, 14)?;
    }
    // 1660 RETURN
    if zx.line(1660)? {
        return zx.ret();
    }
    Ok(())
}

fn subroutine_1700(zx: &mut Basic) -> Flow {
    // 1700 REM SHOW THE SCORE
    zx.line(1700)?;
    // 1710 PRINT AT 3,18;"*****"( TO H);"....."(H+1 TO );AT 6,18;T;"   ";AT 9,18;K;"  ";AT 12,18;T*K;"     "
    if zx.line(1710)? {
        zx.at(3, 18)?;
        zx.print(text("*****").slice(span_to(H)))?;
        zx.print(text(".....").slice(span_from(H + 1)))?;
        zx.at(6, 18)?;
        zx.print(T)?;
        zx.print("   ")?;
        zx.at(9, 18)?;
        zx.print(K)?;
        zx.print("  ")?;
        zx.at(12, 18)?;
        zx.print(T * K)?;
        zx.println("     ")?;
    }
    // 1720 RETURN
    if zx.line(1720)? {
        return zx.ret();
    }
    Ok(())
}

fn from_line_1800(zx: &mut Basic) -> Flow {
    // 1800 REM THE SCORE, AND ANOTHER GO
    zx.line(1800)?;
    // 1810 GOSUB 1400
    if zx.line(1810)? {
        zx.gosub(1400)?;
    }
    // 1820 GOSUB 1700
    if zx.line(1820)? {
        zx.gosub(1700)?;
    }
    // 1830 IF T*K>BEST THEN LET BEST=T*K
    if zx.line(1830)? && zx.test((T * K).gt(BEST))? {
        zx.set(BEST, T * K)?;
    }
    // 1840 LET S$="YOU SCORED "+STR$ (T*K)+". BEST: "+STR$ BEST+"."
    if zx.line(1840)? {
        #[rustfmt::skip]
        zx.set(S_STR, text("YOU SCORED ") + str(T * K) + ". BEST: " + str(BEST) + ".")?;
    }
    // 1850 LET Q$="%1 PLAY AGAIN   %2 STOP"
    if zx.line(1850)? {
        zx.set(Q_STR, "%1 PLAY AGAIN   %2 STOP")?;
    }
    // 1860 GOSUB 1500
    if zx.line(1860)? {
        zx.gosub(1500)?;
    }
    // 1870 IF A$="1" THEN GOTO 2200
    if zx.line(1870)? && zx.test(A_STR.eq("1"))? {
        zx.goto(2200)?;
    } else {
        // 1880 PRINT AT 21,0;"THANK YOU FOR PLAYING."
        if zx.line(1880)? {
            zx.at(21, 0)?;
            zx.println("THANK YOU FOR PLAYING.")?;
        }
        // 1890 STOP
        if zx.line(1890)? {
            return zx.stop();
        }
        // 2000 REM LAY OUT THE SCREEN
        zx.line(2000)?;
        // 2010 LET B$="                                "
        if zx.line(2010)? {
            zx.set(B_STR, "                                ")?;
        }
        // 2020 LET BEST=0
        if zx.line(2020)? {
            zx.set(BEST, 0)?;
        }
        // 2030 CLS
        if zx.line(2030)? {
            zx.cls()?;
        }
        // 2040 PRINT "\::\::\::\::\::%*\::%C%A%V%E%S\::%A%N%D\::%P%I%T%F%A%L%L%S\::%*\::\::\::\::\::"
        if zx.line(2040)? {
            #[rustfmt::skip]
            zx.println(
                r"\::\::\::\::\::%*\::%C%A%V%E%S\::%A%N%D\::%P%I%T%F%A%L%L%S\::%*\::\::\::\::\::",
            )?;
        }
        // 2050 FOR Y=2 TO 11
        if zx.line(2050)? {
            zx.for_to(Y, 2, 11)?;
        }
        loop {
            // 2060 PRINT AT Y,0;"\##\::\::\::\::\::\::\::\::\::\::\::\::\::\::\##"
            if zx.line(2060)? {
                zx.at(Y, 0)?;
                zx.println(r"\##\::\::\::\::\::\::\::\::\::\::\::\::\::\::\##")?;
            }
            // 2070 NEXT Y
            if zx.line(2070)? && zx.next(Y)? {
                continue;
            }
            break;
        }
        // 2080 PRINT AT 12,0;"\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##";AT 2,18;"%H%E%A%L%T%H";AT 5,18;"%T%R%E%A%S%U%R%E";AT 8,18;"%K%I%L%L%S";AT 11,18;"%S%C%O%R%E"
        if zx.line(2080)? {
            zx.at(12, 0)?;
            zx.print(r"\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##")?;
            zx.at(2, 18)?;
            zx.print("%H%E%A%L%T%H")?;
            zx.at(5, 18)?;
            zx.print("%T%R%E%A%S%U%R%E")?;
            zx.at(8, 18)?;
            zx.print("%K%I%L%L%S")?;
            zx.at(11, 18)?;
            zx.println("%S%C%O%R%E")?;
        }
        // 2090 LET P$="\':\::\::\::\ '\::\::\' \::\::\::\:' \':\::\::\'   \ '\::\::\:'   \':\::\ '\' \ '\' \::\:'     \':\: \. \ .\ :\:'       \''  \''    \ .\: \.:\ .    \. \:.\ :\. \::\::\::\:'\ .  \. \':\::\::\::\::\::\:'\. \.'\::\::\'.\ .\':\::\::"
        if zx.line(2090)? {
            #[rustfmt::skip]
            zx.set(
                P_STR,
                r"\':\::\::\::\ '\::\::\' \::\::\::\:' \':\::\::\'   \ '\::\::\:'   \':\::\ '\' \ '\' \::\:'     \':\: \. \ .\ :\:'       \''  \''    \ .\: \.:\ .    \. \:.\ :\. \::\::\::\:'\ .  \. \':\::\::\::\::\::\:'\. \.'\::\::\'.\ .\':\::\::",
            )?;
        }
        // 2100 GOSUB 1600
        if zx.line(2100)? {
            zx.gosub(1600)?;
        }
        // 2110 PRINT AT 14,0;"SLAY MONSTERS, GATHER TREASURE","AND FIND THE WAY OUT. YOUR SCORE";"IS YOUR TREASURE TIMES KILLS."
        if zx.line(2110)? {
            zx.at(14, 0)?;
            zx.print("SLAY MONSTERS, GATHER TREASURE")?;
            zx.comma()?;
            zx.print("AND FIND THE WAY OUT. YOUR SCORE")?;
            zx.println("IS YOUR TREASURE TIMES KILLS.")?;
        }
        // 2120 PRINT AT 18,0;"ANSWER EACH CHOICE WITH 1 OR 2.";AT 21,0;"ENTER TO GO IN"
        if zx.line(2120)? {
            zx.at(18, 0)?;
            zx.print("ANSWER EACH CHOICE WITH 1 OR 2.")?;
            zx.at(21, 0)?;
            zx.println("ENTER TO GO IN")?;
        }
        // 2130 INPUT A$
        if zx.line(2130)? {
            zx.input(A_STR)?;
        }
        // 2140 RAND
        if zx.line(2140)? {
            zx.rand(0)?;
        }
    }
    // 2200 REM A NEW ADVENTURE
    zx.line(2200)?;
    // 2210 LET T=0
    if zx.line(2210)? {
        zx.set(T, 0)?;
    }
    // 2220 LET K=0
    if zx.line(2220)? {
        zx.set(K, 0)?;
    }
    // 2230 LET H=5
    if zx.line(2230)? {
        zx.set(H, 5)?;
    }
    // 2240 LET D=0
    if zx.line(2240)? {
        zx.set(D, 0)?;
    }
    // 2250 GOSUB 1700
    if zx.line(2250)? {
        zx.gosub(1700)?;
    }
    // 2260 GOTO 100
    if zx.line(2260)? {
        return zx.goto(100);
    }
    Ok(())
}

#[rustfmt::skip]
fn main() -> std::process::ExitCode {
    let title = "Caves and Pitfalls";
    let game = recomp81_player::Game::new(title, include_bytes!("game.p"));
    let about = "Wander the caves, fight or flee their monsters, and bring the treasure out alive.";
    let game = game.about(about);
    let keys = [
        ("1", "take the first choice: go left, open, fight or leave"),
        ("2", "take the second: go right, pass by, flee or stay"),
        ("newline", "enter the choice"),
    ];
    let game = game.keys(&keys);
    recomp81_player::main(game.translation(&TRANSLATION))
}
