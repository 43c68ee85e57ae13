// Translated by recomp81. To change it, edit the ZX81 program.

// `zx.line(n)` starts line n if that is the next to run, and otherwise is false. So a function
// can be entered at any of its lines, and a jump passes over the lines in between.
use recomp81_zx81::prelude::*;

const H: Variable = variable("H");
const I: Variable = variable("I");
const J: Variable = variable("J");
const K: Variable = variable("K");
const K_STR: StringVariable = string('K');
const L: Variable = variable("L");
const R: Variable = variable("R");
const X: Variable = variable("X");
const Y: Variable = variable("Y");

pub static TRANSLATION: Translation = Translation::new(REGIONS);
const REGIONS: &[(u16, Region)] = &[
    (10, from_line_10),
    (100, from_line_100),
    (1000, from_line_1000),
];

fn from_line_10(zx: &mut Basic) -> Flow {
    // 10 REM SPACE TAXI
    zx.line(10)?;
    // 20 GOTO 1000
    if zx.line(20)? {
        return zx.goto(1000);
    }
    Ok(())
}

fn from_line_100(zx: &mut Basic) -> Flow {
    // 100 REM CROSS A RANGE
    zx.line(100)?;
    // 110 FOR X=1 TO 31
    if zx.line(110)? {
        zx.for_to(X, 1, 31)?;
    }
    loop {
        // 120 LET K=CODE INKEY$
        if zx.line(120)? {
            zx.set(K, code(INKEY))?;
        }
        // 130 PRINT AT Y,X-1;"\::";
        if zx.line(130)? {
            zx.at(Y, X - 1)?;
            zx.print(r"\::")?;
        }
        // 140 IF K=50 THEN LET Y=Y+1
        if zx.line(140)? && zx.test(K.eq(50))? {
            zx.set(Y, Y + 1)?;
        }
        // 150 IF K=63 THEN LET Y=Y-(Y>1)
        if zx.line(150)? && zx.test(K.eq(63))? {
            zx.set(Y, Y - Y.gt(1))?;
        }
        // 160 IF K THEN PRINT AT Y,X;
        if zx.line(160)? && zx.test(K)? {
            zx.at(Y, X)?;
        }
        // 170 IF PEEK (PEEK 16398+256*PEEK 16399)<>128 THEN GOTO 300
        if zx.line(170)? && zx.test(peek(peek(16398) + 256 * peek(16399)).ne(128))? {
            zx.goto(300)?;
            break;
        }
        // 180 PRINT "%>"
        if zx.line(180)? {
            zx.println("%>")?;
        }
        // 190 NEXT X
        if zx.line(190)? && zx.next(X)? {
            continue;
        }
        break;
    }
    // 200 LET R=R+1
    if zx.line(200)? {
        zx.set(R, R + 1)?;
    }
    // 210 IF R<6 THEN GOTO 1300
    if zx.line(210)? && zx.test(R.lt(6))? {
        return zx.goto(1300);
    }
    // 220 PRINT AT 20,0;"\::%Y%O%U\::%W%I%N\:: FARE DELIVERED: 155"
    if zx.line(220)? {
        zx.at(20, 0)?;
        zx.println(r"\::%Y%O%U\::%W%I%N\:: FARE DELIVERED: 155")?;
    }
    // 230 GOTO 350
    if zx.line(230)? {
        zx.goto(350)?;
    }
    // 300 REM A CRASH
    zx.line(300)?;
    // 310 FOR I=1 TO 8
    if zx.line(310)? {
        zx.for_to(I, 1, 8)?;
    }
    loop {
        // 320 PRINT AT Y,X;"*";AT Y,X;"%*"
        if zx.line(320)? {
            zx.at(Y, X)?;
            zx.print("*")?;
            zx.at(Y, X)?;
            zx.println("%*")?;
        }
        // 330 NEXT I
        if zx.line(330)? && zx.next(I)? {
            continue;
        }
        break;
    }
    // 340 PRINT AT 20,0;"\::%C%R%A%S%H\:: YOU SCORE ";31*R+X-32;" OF 155."
    if zx.line(340)? {
        zx.at(20, 0)?;
        zx.print(r"\::%C%R%A%S%H\:: YOU SCORE ")?;
        zx.print(31 * R + X - 32)?;
        zx.println(" OF 155.")?;
    }
    // 350 REM ANOTHER ROUND?
    zx.line(350)?;
    // 360 PRINT AT 21,0;"ANOTHER ROUND? Y OR N.          "
    if zx.line(360)? {
        zx.at(21, 0)?;
        zx.println("ANOTHER ROUND? Y OR N.          ")?;
    }
    loop {
        // 370 LET K$=INKEY$
        if zx.line(370)? {
            zx.set(K_STR, INKEY)?;
        }
        // 380 IF K$="Y" THEN GOTO 1200
        if zx.line(380)? && zx.test(K_STR.eq("Y"))? {
            return zx.goto(1200);
        }
        // 390 IF K$<>"N" THEN GOTO 370
        if zx.line(390)? && zx.test(K_STR.ne("N"))? {
            zx.goto(370)?;
            continue;
        }
        break;
    }
    // 400 PRINT AT 21,0;"THANK YOU FOR PLAYING."
    if zx.line(400)? {
        zx.at(21, 0)?;
        zx.println("THANK YOU FOR PLAYING.")?;
    }
    // 410 STOP
    if zx.line(410)? {
        return zx.stop();
    }
    Ok(())
}

fn from_line_1000(zx: &mut Basic) -> Flow {
    // 1000 REM THE TITLE
    zx.line(1000)?;
    // 1010 PRINT "\::\::\::\::\::\::\::\::\::\::\::%S%P%A%C%E\::%T%A%X%I\::\::\::\::\::\::\::\::\::\::\::"
    if zx.line(1010)? {
        #[rustfmt::skip]
        zx.println(
            r"\::\::\::\::\::\::\::\::\::\::\::%S%P%A%C%E\::%T%A%X%I\::\::\::\::\::\::\::\::\::\::\::",
        )?;
    }
    // 1020 PRINT AT 3,4;"\::%>\::\::\::\::\::\::\##\::\::\::\::\::\::\::\::\::\::\##\::\::\::\::"
    if zx.line(1020)? {
        zx.at(3, 4)?;
        #[rustfmt::skip]
        zx.println(r"\::%>\::\::\::\::\::\::\##\::\::\::\::\::\::\::\::\::\::\##\::\::\::\::")?;
    }
    // 1030 PRINT AT 4,4;"\::\::\::\::\:'\':\::\::\::\::\::\::\:'  \':\::\::\::\::\::\::\::\::"
    if zx.line(1030)? {
        zx.at(4, 4)?;
        #[rustfmt::skip]
        zx.println(r"\::\::\::\::\:'\':\::\::\::\::\::\::\:'  \':\::\::\::\::\::\::\::\::")?;
    }
    // 1040 PRINT AT 5,4;"\::\::\:'    \':\::\::\:'      \':\::\::\:'  \':"
    if zx.line(1040)? {
        zx.at(5, 4)?;
        zx.println(r"\::\::\:'    \':\::\::\:'      \':\::\::\:'  \':")?;
    }
    // 1050 PRINT AT 8,0;"FLY YOUR FARE OVER FIVE RANGES"
    if zx.line(1050)? {
        zx.at(8, 0)?;
        zx.println("FLY YOUR FARE OVER FIVE RANGES")?;
    }
    // 1060 PRINT AT 9,0;"OF WHITE MOUNTAINS, DODGING THE"
    if zx.line(1060)? {
        zx.at(9, 0)?;
        zx.println("OF WHITE MOUNTAINS, DODGING THE")?;
    }
    // 1070 PRINT AT 10,0;"GREY ROCKS. THE LATER RANGES ARE"
    if zx.line(1070)? {
        zx.at(10, 0)?;
        zx.println("GREY ROCKS. THE LATER RANGES ARE")?;
    }
    // 1080 PRINT AT 11,0;"MORE CROWDED."
    if zx.line(1080)? {
        zx.at(11, 0)?;
        zx.println("MORE CROWDED.")?;
    }
    // 1090 PRINT AT 13,0;"%Z  CLIMBS"
    if zx.line(1090)? {
        zx.at(13, 0)?;
        zx.println("%Z  CLIMBS")?;
    }
    // 1100 PRINT AT 15,0;"%M  DIVES"
    if zx.line(1100)? {
        zx.at(15, 0)?;
        zx.println("%M  DIVES")?;
    }
    // 1110 PRINT AT 21,5;"PRESS A KEY TO START."
    if zx.line(1110)? {
        zx.at(21, 5)?;
        zx.println("PRESS A KEY TO START.")?;
    }
    loop {
        // 1120 IF INKEY$="" THEN GOTO 1120
        if zx.line(1120)? && zx.test(INKEY.eq(""))? {
            zx.goto(1120)?;
            continue;
        }
        break;
    }
    // 1130 RAND
    if zx.line(1130)? {
        zx.rand(0)?;
    }
    // 1200 REM A NEW ROUND
    zx.line(1200)?;
    // 1210 LET X=0
    if zx.line(1210)? {
        zx.set(X, 0)?;
    }
    // 1220 LET Y=5
    if zx.line(1220)? {
        zx.set(Y, 5)?;
    }
    // 1230 LET K=0
    if zx.line(1230)? {
        zx.set(K, 0)?;
    }
    // 1240 LET R=1
    if zx.line(1240)? {
        zx.set(R, 1)?;
    }
    // 1300 REM DRAW A RANGE
    zx.line(1300)?;
    // 1310 FAST
    if zx.line(1310)? {
        zx.fast()?;
    }
    // 1320 CLS
    if zx.line(1320)? {
        zx.cls()?;
    }
    // 1330 PRINT "\::%S%P%A%C%E\::%T%A%X%I\::\::\::\::\::\::\::\::%R%A%N%G%E\::";CHR$ (156+R);"\::%O%F\::%5\::"
    if zx.line(1330)? {
        #[rustfmt::skip]
        zx.print(r"\::%S%P%A%C%E\::%T%A%X%I\::\::\::\::\::\::\::\::%R%A%N%G%E\::")?;
        zx.print(chr(156 + R))?;
        zx.println(r"\::%O%F\::%5\::")?;
    }
    // 1340 FOR I=1 TO 16
    if zx.line(1340)? {
        zx.for_to(I, 1, 16)?;
    }
    loop {
        // 1350 PRINT "\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::"
        if zx.line(1350)? {
            #[rustfmt::skip]
            zx.println(
                r"\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::\::",
            )?;
        }
        // 1360 NEXT I
        if zx.line(1360)? && zx.next(I)? {
            continue;
        }
        break;
    }
    // 1370 PRINT AT 18,0;"\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##";AT 21,7;"%Z CLIMBS   %M DIVES"
    if zx.line(1370)? {
        zx.at(18, 0)?;
        #[rustfmt::skip]
        zx.print(
            r"\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##",
        )?;
        zx.at(21, 7)?;
        zx.println("%Z CLIMBS   %M DIVES")?;
    }
    // 1380 LET H=17
    if zx.line(1380)? {
        zx.set(H, 17)?;
    }
    // 1390 LET L=2+INT (RND*8)
    if zx.line(1390)? {
        zx.set(L, 2 + int(RND * 8))?;
    }
    // 1400 IF ABS (L-Y)>4 THEN LET L=Y+4*SGN (L-Y)
    if zx.line(1400)? && zx.test(abs(L - Y).gt(4))? {
        zx.set(L, Y + 4 * sgn(L - Y))?;
    }
    // 1410 FOR X=6 TO 30 STEP 2
    if zx.line(1410)? {
        zx.for_step(X, 6, 30, 2)?;
    }
    loop {
        // 1420 LET H=H+INT (RND*5)-3+(H<13)
        if zx.line(1420)? {
            zx.set(H, H + int(RND * 5) - 3 + H.lt(13))?;
        }
        // 1430 IF H>16 THEN LET H=16
        if zx.line(1430)? && zx.test(H.gt(16))? {
            zx.set(H, 16)?;
        }
        // 1440 IF H<9 THEN LET H=9
        if zx.line(1440)? && zx.test(H.lt(9))? {
            zx.set(H, 9)?;
        }
        // 1450 LET L=L+INT (RND*3)-1
        if zx.line(1450)? {
            zx.set(L, L + int(RND * 3) - 1)?;
        }
        // 1460 IF L<2 THEN LET L=2
        if zx.line(1460)? && zx.test(L.lt(2))? {
            zx.set(L, 2)?;
        }
        // 1470 IF H<L+3 THEN LET L=L-1
        if zx.line(1470)? && zx.test(H.lt(L + 3))? {
            zx.set(L, L - 1)?;
        }
        // 1480 IF H<L+3 THEN LET H=L+3
        if zx.line(1480)? && zx.test(H.lt(L + 3))? {
            zx.set(H, L + 3)?;
        }
        // 1490 IF H<17 THEN PRINT AT H,X;"\' \ '"
        if zx.line(1490)? && zx.test(H.lt(17))? {
            zx.at(H, X)?;
            zx.println(r"\' \ '")?;
        }
        // 1500 FOR I=H+1 TO 16
        if zx.line(1500)? {
            zx.for_to(I, H + 1, 16)?;
        }
        loop {
            // 1510 PRINT AT I,X;"  "
            if zx.line(1510)? {
                zx.at(I, X)?;
                zx.println("  ")?;
            }
            // 1520 NEXT I
            if zx.line(1520)? && zx.next(I)? {
                continue;
            }
            break;
        }
        // 1530 FOR I=0 TO R/2
        if zx.line(1530)? {
            zx.for_to(I, 0, R / 2)?;
        }
        loop {
            // 1540 LET J=1+INT (RND*(H-1))
            if zx.line(1540)? {
                zx.set(J, 1 + int(RND * (H - 1)))?;
            }
            // 1550 IF J<17 AND ABS (J-L)>1 THEN PRINT AT J,X;"\##"
            if zx.line(1550)? && zx.test(J.lt(17).and(abs(J - L).gt(1)))? {
                zx.at(J, X)?;
                zx.println(r"\##")?;
            }
            // 1560 NEXT I
            if zx.line(1560)? && zx.next(I)? {
                continue;
            }
            break;
        }
        // 1570 NEXT X
        if zx.line(1570)? && zx.next(X)? {
            continue;
        }
        break;
    }
    // 1580 PRINT AT Y,0;"%>"
    if zx.line(1580)? {
        zx.at(Y, 0)?;
        zx.println("%>")?;
    }
    // 1590 SLOW
    if zx.line(1590)? {
        zx.slow()?;
    }
    // 1600 FOR I=1 TO 40
    if zx.line(1600)? {
        zx.for_to(I, 1, 40)?;
    }
    loop {
        // 1610 NEXT I
        if zx.line(1610)? && zx.next(I)? {
            continue;
        }
        break;
    }
    // 1620 GOTO 100
    if zx.line(1620)? {
        return zx.goto(100);
    }
    Ok(())
}

#[rustfmt::skip]
fn main() -> std::process::ExitCode {
    let title = "Space Taxi";
    let game = recomp81_player::Game::new(title, include_bytes!("game.p"));
    let about = "Fly your fare over five ranges of white mountains, dodging what hangs above them.";
    let game = game.about(about);
    let keys = [("Z", "climb"), ("M", "dive")];
    let game = game.keys(&keys);
    let controls = [("up", "Z"), ("down", "M")];
    let game = game.controls(&controls);
    recomp81_player::main(game.translation(&TRANSLATION))
}
