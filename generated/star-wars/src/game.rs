// Translated by recomp81. To change it, edit the ZX81 program.

// `zx.line(n)` starts line n if that is the next to run, and otherwise is false. So a function
// can be entered at any of its lines, and a jump passes over the lines in between.
use recomp81_zx81::prelude::*;

const I: Variable = variable("I");
const K_STR: StringVariable = string('K');
const S: Variable = variable("S");
const T: Variable = variable("T");
const TENS: Variable = variable("TENS");
const X: Variable = variable("X");
const Y: Variable = variable("Y");

pub static TRANSLATION: Translation = Translation::new(REGIONS);
const REGIONS: &[(u16, Region)] = &[
    (10, from_line_10),
    (20, from_line_20),
    (420, subroutine_420),
    (430, subroutine_430),
    (440, subroutine_440),
    (450, subroutine_450),
    (460, subroutine_460),
    (470, from_line_470),
    (2700, subroutine_2700),
    (2800, subroutine_2800),
    (3000, from_line_3000),
];

fn from_line_10(zx: &mut Basic) -> Flow {
    // 10 GOTO 4000
    if zx.line(10)? {
        return zx.goto(4000);
    }
    Ok(())
}

fn from_line_20(zx: &mut Basic) -> Flow {
    // 20 FOR T=0 TO 124
    if zx.line(20)? {
        zx.for_to(T, 0, 124)?;
    }
    loop {
        // 30 FOR I=1 TO 6
        if zx.line(30)? {
            zx.for_to(I, 1, 6)?;
        }
        loop {
            // 40 PRINT AT Y,X;"\::\::\ :\:'\':\: \::\::";AT Y+1,X;"\::\::\ .\. \ .\. \::\::";AT 10,15;"%>%<"
            if zx.line(40)? {
                zx.at(Y, X)?;
                zx.print(r"\::\::\ :\:'\':\: \::\::")?;
                zx.at(Y + 1, X)?;
                zx.print(r"\::\::\ .\. \ .\. \::\::")?;
                zx.at(10, 15)?;
                zx.println("%>%<")?;
            }
            // 50 GOSUB 100+10*CODE INKEY$
            if zx.line(50)? {
                zx.gosub(100 + 10 * code(INKEY))?;
            }
            // 60 NEXT I
            if zx.line(60)? && zx.next(I)? {
                continue;
            }
            break;
        }
        // 70 GOSUB 430+10*INT (RND*4)
        if zx.line(70)? {
            zx.gosub(430 + 10 * int(RND * 4))?;
        }
        // 80 PRINT AT 19,30.4-T/5;" "
        if zx.line(80)? {
            zx.at(19, 30.4 - T / 5)?;
            zx.println(" ")?;
        }
        // 95 NEXT T
        if zx.line(95)? && zx.next(T)? {
            continue;
        }
        break;
    }
    // 96 GOTO 3000
    if zx.line(96)? {
        return zx.goto(3000);
    }
    Ok(())
}

fn subroutine_420(zx: &mut Basic) -> Flow {
    // 420 RETURN
    if zx.line(420)? {
        return zx.ret();
    }
    Ok(())
}

fn subroutine_430(zx: &mut Basic) -> Flow {
    // 430 LET X=X+(X<23)
    if zx.line(430)? {
        zx.set(X, X + X.lt(23))?;
    }
    // 435 RETURN
    if zx.line(435)? {
        return zx.ret();
    }
    Ok(())
}

fn subroutine_440(zx: &mut Basic) -> Flow {
    // 440 IF Y>2 THEN PRINT AT Y+1,X;"\::\::\::\::\::\::\::\::"
    if zx.line(440)? && zx.test(Y.gt(2))? {
        zx.at(Y + 1, X)?;
        zx.println(r"\::\::\::\::\::\::\::\::")?;
    }
    // 442 LET Y=Y-(Y>2)
    if zx.line(442)? {
        zx.set(Y, Y - Y.gt(2))?;
    }
    // 445 RETURN
    if zx.line(445)? {
        return zx.ret();
    }
    Ok(())
}

fn subroutine_450(zx: &mut Basic) -> Flow {
    // 450 IF Y<16 THEN PRINT AT Y,X;"\::\::\::\::\::\::\::\::"
    if zx.line(450)? && zx.test(Y.lt(16))? {
        zx.at(Y, X)?;
        zx.println(r"\::\::\::\::\::\::\::\::")?;
    }
    // 452 LET Y=Y+(Y<16)
    if zx.line(452)? {
        zx.set(Y, Y + Y.lt(16))?;
    }
    // 455 RETURN
    if zx.line(455)? {
        return zx.ret();
    }
    Ok(())
}

fn subroutine_460(zx: &mut Basic) -> Flow {
    // 460 LET X=X-(X>1)
    if zx.line(460)? {
        zx.set(X, X - X.gt(1))?;
    }
    // 465 RETURN
    if zx.line(465)? {
        return zx.ret();
    }
    Ok(())
}

fn from_line_470(zx: &mut Basic) -> Flow {
    // 470 GOTO 2800
    if zx.line(470)? {
        return zx.goto(2800);
    }
    Ok(())
}

fn subroutine_2700(zx: &mut Basic) -> Flow {
    // 2700 RETURN
    if zx.line(2700)? {
        return zx.ret();
    }
    Ok(())
}

fn subroutine_2800(zx: &mut Basic) -> Flow {
    // 2800 REM FIRE
    zx.line(2800)?;
    // 2810 PRINT AT 12,13;"\:'\::\::\::\::\':";AT 11,14;"\:'\::\::\':";AT 10,15;"%*%*";AT 12,13;"\::\::\::\::\::\::";AT 11,14;"\::\::\::\::"
    if zx.line(2810)? {
        zx.at(12, 13)?;
        zx.print(r"\:'\::\::\::\::\':")?;
        zx.at(11, 14)?;
        zx.print(r"\:'\::\::\':")?;
        zx.at(10, 15)?;
        zx.print("%*%*")?;
        zx.at(12, 13)?;
        zx.print(r"\::\::\::\::\::\::")?;
        zx.at(11, 14)?;
        zx.println(r"\::\::\::\::")?;
    }
    // 2820 IF Y<9 OR Y>10 OR X<11 OR X>13 THEN RETURN
    if zx.line(2820)? && zx.test(Y.lt(9).or(Y.gt(10)).or(X.lt(11)).or(X.gt(13)))? {
        return zx.ret();
    }
    // 2830 PRINT AT Y,X+2;"\'.\##\##\.'";AT Y+1,X+2;"\.'\##\##\'."
    if zx.line(2830)? {
        zx.at(Y, X + 2)?;
        zx.print(r"\'.\##\##\.'")?;
        zx.at(Y + 1, X + 2)?;
        zx.println(r"\.'\##\##\'.")?;
    }
    // 2840 LET S=S+1
    if zx.line(2840)? {
        zx.set(S, S + 1)?;
    }
    // 2850 LET TENS=INT (S/10)
    if zx.line(2850)? {
        zx.set(TENS, int(S / 10))?;
    }
    // 2860 PRINT AT 0,26;CHR$ (156+TENS);CHR$ (156+S-10*TENS)
    if zx.line(2860)? {
        zx.at(0, 26)?;
        zx.print(chr(156 + TENS))?;
        zx.println(chr(156 + S - 10 * TENS))?;
    }
    // 2870 PRINT AT Y,X+2;"\::\::\::\::";AT Y+1,X+2;"\::\::\::\::"
    if zx.line(2870)? {
        zx.at(Y, X + 2)?;
        zx.print(r"\::\::\::\::")?;
        zx.at(Y + 1, X + 2)?;
        zx.println(r"\::\::\::\::")?;
    }
    // 2900 REM ANOTHER FIGHTER
    zx.line(2900)?;
    // 2910 LET Y=2+INT (RND*15)
    if zx.line(2910)? {
        zx.set(Y, 2 + int(RND * 15))?;
    }
    // 2920 LET X=1+INT (RND*23)
    if zx.line(2920)? {
        zx.set(X, 1 + int(RND * 23))?;
    }
    // 2930 RETURN
    if zx.line(2930)? {
        return zx.ret();
    }
    Ok(())
}

fn from_line_3000(zx: &mut Basic) -> Flow {
    // 3000 REM TIME IS UP
    zx.line(3000)?;
    // 3010 IF S>=30 THEN PRINT AT 20,0;"YOU WIN. THE MOTHERSHIP IS SAFE."
    if zx.line(3010)? && zx.test(S.ge(30))? {
        zx.at(20, 0)?;
        zx.println("YOU WIN. THE MOTHERSHIP IS SAFE.")?;
    }
    // 3020 IF S<30 THEN PRINT AT 20,0;"TOO FEW. THE MOTHERSHIP IS LOST."
    if zx.line(3020)? && zx.test(S.lt(30))? {
        zx.at(20, 0)?;
        zx.println("TOO FEW. THE MOTHERSHIP IS LOST.")?;
    }
    // 3050 REM ANOTHER ROUND?
    zx.line(3050)?;
    // 3060 PRINT AT 21,0;"ANOTHER ROUND? Y OR N.          "
    if zx.line(3060)? {
        zx.at(21, 0)?;
        zx.println("ANOTHER ROUND? Y OR N.          ")?;
    }
    loop {
        // 3070 LET K$=INKEY$
        if zx.line(3070)? {
            zx.set(K_STR, INKEY)?;
        }
        // 3080 IF K$="Y" THEN GOTO 4200
        if zx.line(3080)? && zx.test(K_STR.eq("Y"))? {
            zx.goto(4200)?;
            break;
        }
        // 3090 IF K$<>"N" THEN GOTO 3070
        if zx.line(3090)? && zx.test(K_STR.ne("N"))? {
            zx.goto(3070)?;
            continue;
        }
        break;
    }
    // 3100 PRINT AT 21,0;"THANK YOU FOR PLAYING."
    if zx.line(3100)? {
        zx.at(21, 0)?;
        zx.println("THANK YOU FOR PLAYING.")?;
    }
    // 3110 STOP
    if zx.line(3110)? {
        return zx.stop();
    }
    // 4000 REM THE TITLE
    zx.line(4000)?;
    // 4010 PRINT "\::\::\::\::\::\::\::\::\::\::\::%S%T%A%R\::%W%A%R%S\::\::\::\::\::\::\::\::\::\::\::\::"
    if zx.line(4010)? {
        #[rustfmt::skip]
        zx.println(
            r"\::\::\::\::\::\::\::\::\::\::\::%S%T%A%R\::%W%A%R%S\::\::\::\::\::\::\::\::\::\::\::\::",
        )?;
    }
    // 4020 PRINT AT 3,4;"\: \ .\. \ :      \: \ .\. \ :      \: \ .\. \ :"
    if zx.line(4020)? {
        zx.at(3, 4)?;
        zx.println(r"\: \ .\. \ :      \: \ .\. \ :      \: \ .\. \ :")?;
    }
    // 4030 PRINT AT 4,4;"\:'\':\:'\':      \:'\':\:'\':      \:'\':\:'\':"
    if zx.line(4030)? {
        zx.at(4, 4)?;
        zx.println(r"\:'\':\:'\':      \:'\':\:'\':      \:'\':\:'\':")?;
    }
    // 4040 PRINT AT 8,0;"YOU ARE THE REAR GUNNER. SHOOT"
    if zx.line(4040)? {
        zx.at(8, 0)?;
        zx.println("YOU ARE THE REAR GUNNER. SHOOT")?;
    }
    // 4050 PRINT AT 9,0;"DOWN 30 FIGHTERS IN 3 MINUTES"
    if zx.line(4050)? {
        zx.at(9, 0)?;
        zx.println("DOWN 30 FIGHTERS IN 3 MINUTES")?;
    }
    // 4060 PRINT AT 10,0;"TO SAVE THE MOTHERSHIP."
    if zx.line(4060)? {
        zx.at(10, 0)?;
        zx.println("TO SAVE THE MOTHERSHIP.")?;
    }
    // 4070 PRINT AT 12,0;"%5 %6 %7 %8  SWING THE GUN LEFT,"
    if zx.line(4070)? {
        zx.at(12, 0)?;
        zx.println("%5 %6 %7 %8  SWING THE GUN LEFT,")?;
    }
    // 4080 PRINT AT 13,0;"         DOWN, UP AND RIGHT"
    if zx.line(4080)? {
        zx.at(13, 0)?;
        zx.println("         DOWN, UP AND RIGHT")?;
    }
    // 4090 PRINT AT 15,0;"%9        FIRES: GET A FIGHTER"
    if zx.line(4090)? {
        zx.at(15, 0)?;
        zx.println("%9        FIRES: GET A FIGHTER")?;
    }
    // 4100 PRINT AT 16,0;"         INTO THE >< SIGHT"
    if zx.line(4100)? {
        zx.at(16, 0)?;
        zx.println("         INTO THE >< SIGHT")?;
    }
    // 4110 PRINT AT 21,5;"PRESS A KEY TO START."
    if zx.line(4110)? {
        zx.at(21, 5)?;
        zx.println("PRESS A KEY TO START.")?;
    }
    loop {
        // 4120 IF INKEY$="" THEN GOTO 4120
        if zx.line(4120)? && zx.test(INKEY.eq(""))? {
            zx.goto(4120)?;
            continue;
        }
        break;
    }
    // 4130 RAND
    if zx.line(4130)? {
        zx.rand(0)?;
    }
    // 4200 REM A NEW ROUND
    zx.line(4200)?;
    // 4210 FAST
    if zx.line(4210)? {
        zx.fast()?;
    }
    // 4220 CLS
    if zx.line(4220)? {
        zx.cls()?;
    }
    // 4230 PRINT "\::%S%T%A%R\::%W%A%R%S\::\::\::\::\::\::\::\::\::\::\::%H%I%T%S\::%0%0%/%3%0\::"
    if zx.line(4230)? {
        #[rustfmt::skip]
        zx.println(
            r"\::%S%T%A%R\::%W%A%R%S\::\::\::\::\::\::\::\::\::\::\::%H%I%T%S\::%0%0%/%3%0\::",
        )?;
    }
    // 4240 PRINT "\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##"
    if zx.line(4240)? {
        #[rustfmt::skip]
        zx.println(
            r"\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##",
        )?;
    }
    // 4250 FOR Y=2 TO 17
    if zx.line(4250)? {
        zx.for_to(Y, 2, 17)?;
    }
    loop {
        // 4260 PRINT "\##\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\##"
        if zx.line(4260)? {
            #[rustfmt::skip]
            zx.println(
                r"\##\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\##",
            )?;
        }
        // 4270 NEXT Y
        if zx.line(4270)? && zx.next(Y)? {
            continue;
        }
        break;
    }
    // 4280 PRINT "\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##"
    if zx.line(4280)? {
        #[rustfmt::skip]
        zx.println(
            r"\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##",
        )?;
    }
    // 4290 PRINT "TIME  \..\..\..\..\..\..\..\..\..\..\..\..\..\..\..\..\..\..\..\..\..\..\..\..\.."
    if zx.line(4290)? {
        #[rustfmt::skip]
        zx.println(
            r"TIME  \..\..\..\..\..\..\..\..\..\..\..\..\..\..\..\..\..\..\..\..\..\..\..\..\..",
        )?;
    }
    // 4300 PRINT AT 21,0;"%5 LEFT %6 DOWN %7 UP %8 RIGHT %9 GUN"
    if zx.line(4300)? {
        zx.at(21, 0)?;
        zx.println("%5 LEFT %6 DOWN %7 UP %8 RIGHT %9 GUN")?;
    }
    // 4310 FOR I=1 TO 24
    if zx.line(4310)? {
        zx.for_to(I, 1, 24)?;
    }
    loop {
        // 4320 PRINT AT 2+RND*15,1+RND*29;"%."
        if zx.line(4320)? {
            zx.at(2 + RND * 15, 1 + RND * 29)?;
            zx.println("%.")?;
        }
        // 4330 NEXT I
        if zx.line(4330)? && zx.next(I)? {
            continue;
        }
        break;
    }
    // 4340 LET S=0
    if zx.line(4340)? {
        zx.set(S, 0)?;
    }
    // 4350 GOSUB 2900
    if zx.line(4350)? {
        zx.gosub(2900)?;
    }
    // 4360 SLOW
    if zx.line(4360)? {
        zx.slow()?;
    }
    // 4370 GOTO 20
    if zx.line(4370)? {
        return zx.goto(20);
    }
    Ok(())
}

#[rustfmt::skip]
fn main() -> std::process::ExitCode {
    let title = "Star Wars";
    let game = recomp81_player::Game::new(title, include_bytes!("game.p"));
    let about = "Swing the rear gun and shoot down 30 fighters in three minutes.";
    let game = game.about(about);
    let keys = [
        ("5", "swing the gun left"),
        ("6", "swing the gun down"),
        ("7", "swing the gun up"),
        ("8", "swing the gun right"),
        ("9", "fire"),
    ];
    let game = game.keys(&keys);
    let controls = [
        ("left", "5"),
        ("right", "8"),
        ("up", "7"),
        ("down", "6"),
        ("fire", "9"),
    ];
    let game = game.controls(&controls);
    recomp81_player::main(game.translation(&TRANSLATION))
}
