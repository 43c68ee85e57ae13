// Translated by recomp81. To change it, edit the ZX81 program.

// Caves and Pitfalls, after Clifford Ramshaw's game.
// The idea is from "Not Only 30 Programs for the Sinclair ZX81" (1981).
//
// There is no map. Each turning is a computed GOTO to a random hundred: a door, a
// monster, a pit, and so on. The score is the treasure times the monsters killed.
//   T, K    treasure, and kills
//   H       health, from 5 down to 0
//   D       turnings taken; the way out is never among the first few
//   M       the monster, from 1, the weakest, to 4; M$ is its name
//   P$      a picture, 12 characters by 8
//   S$, Q$  a line of the story, and the two choices
//   Y       the row for the next line of the story
//   A$      the choice: "1" or "2"

// `zx.line(n)` runs line n of the BASIC. The host may take control between any two lines, and
// resumes by calling the function again. The lines before that place then do nothing, and
// `resuming_from(n)` says whether it is at line n or beyond. At all other times it is false.
// `goto_in(n, f)` resumes `f` at line n. Expressions are BASIC's: `.at` counts from 1, and a
// comparison gives 1 or 0. In a string, `%A` is an inverse A, and `\` starts a block graphic.
use recomp81_zx81::prelude::*;

/// CAVES AND PITFALLS
fn caves_and_pitfalls(mut zx: Runner) -> Flow {
    zx.line(10).rem()?;
    // 20 GOTO 2000
    zx.line(20).goto_in(2000, lay_out_the_screen)
}

/// THE TUNNEL FORKS
fn the_tunnel_forks(mut zx: Runner) -> Flow {
    loop {
        zx.line(100).rem()?;
        // 110 LET P$="\::\::\::\::\::\::\::\::\::\::\::\::\::\''\..\..\''\::\::\''\..\..\''\::\:
        //     \::\::\::\::\ :\: \::\::\::\::\ :\ :\::\''\''\::\: \ :\::\''\''\::\: \ :\: \::\::\ :\: \ :\:
        //     \::\::\ :\: \ :\: \''\''\ :\: \ :\: \''\''\ :\: \ '\.:\::\::\:.\' \ '\.:\::\::\:.\'
        //     \.:\::\::\::\::\:.\.:\::\::\::\::\:."
        zx.line(110)
            .set(
                P_STR,
                concat!(
                    r"\::\::\::\::\::\::\::\::\::\::\::\::\::\''\..\..\''\::\::\''\..\..\''\::\: \::\::\::\::\ :\: \::",
                    r"\::\::\::\ :\ :\::\''\''\::\: \ :\::\''\''\::\: \ :\: \::\::\ :\: \ :\: \::\::\ :\: \ :\: \''\''",
                    r"\ :\: \ :\: \''\''\ :\: \ '\.:\::\::\:.\' \ '\.:\::\::\:.\' \.:\::\::\::\::\:.\.:\::\::\::\::\:.",
                ),
            )?;
        // 120 GOSUB 1600
        zx.line(120).gosub(1600, a_new_scene)?;
        // 130 LET S$="THE TUNNEL FORKS."
        zx.line(130).set(S_STR, "THE TUNNEL FORKS.")?;
        // 140 LET Q$="%1 GO LEFT   %2 GO RIGHT"
        zx.line(140).set(Q_STR, "%1 GO LEFT   %2 GO RIGHT")?;
        // 150 GOSUB 1500
        zx.line(150).gosub(1500, tell_one)?;
        // 160 LET D=D+1
        zx.line(160).set(D, D + 1)?;
        // 170 LET R=INT (RND*(5+(D>5)))
        zx.line(170).set(R, int(RND * (5 + D.gt(5))))?;
        if !zx.resuming_from(200) {
            // 180 GOTO 200+100*VAL "011234"(R+1)
            return zx
                .line(180)
                .goto_computed(200 + 100 * val(text("011234").slice(R + 1)));
        }
        // 200 REM A DOOR
        zx.line(200).rem()?;
        // 210 LET P$="\::\::\::\:'\'.\..\..\.'\':\::\::\::\::\::\:'\.:\: \::\::\ :\:.\':\::\::\::\::\: \''\'
        //     \''\''\ '\''\ :\::\::\::\::\: \::\: \::\::\ :\::\ :\::\::\::\::\: \::\: \: \ :\ :\::\
        //     :\::\::\::\::\: \''\' \''\''\ '\''\ :\::\::\::\::\: \::\: \::\::\ :\::\
        //     :\::\::\..\..\..\..\..\..\..\..\..\..\..\.."
        zx.line(210)
            .set(
                P_STR,
                concat!(
                    r"\::\::\::\:'\'.\..\..\.'\':\::\::\::\::\::\:'\.:\: \::\::\ :\:.\':\::\::\::\::\: \''\' \''\''\ '",
                    r"\''\ :\::\::\::\::\: \::\: \::\::\ :\::\ :\::\::\::\::\: \::\: \: \ :\ :\::\ :\::\::\::\::\: \''",
                    r"\' \''\''\ '\''\ :\::\::\::\::\: \::\: \::\::\ :\::\ :\::\::\..\..\..\..\..\..\..\..\..\..\..\..",
                ),
            )?;
        // 220 GOSUB 1600
        zx.line(220).gosub(1600, a_new_scene)?;
        // 230 LET S$="YOU COME TO AN OLD OAK DOOR."
        zx.line(230).set(S_STR, "YOU COME TO AN OLD OAK DOOR.")?;
        // 240 LET Q$="%1 OPEN IT   %2 PASS BY"
        zx.line(240).set(Q_STR, "%1 OPEN IT   %2 PASS BY")?;
        // 250 GOSUB 1500
        zx.line(250).gosub(1500, tell_one)?;
        // 260 IF A$="2" THEN GOTO 100
        if !zx.line(260).goto_if(A_STR.eq("2"), 100)? {
            break;
        }
    }
    // 270 IF RND<.5 THEN GOTO 500
    if zx.line(270).test(RND.lt(0.5))? {
        return zx.then().goto_in(500, treasure);
    }
    // 300 REM A MONSTER
    zx.line(300).rem()?;
    // 310 LET M=INT (RND*4)+1
    zx.line(310).set(M, int(RND * 4) + 1)?;
    // 320 GOSUB 1200+10*M
    zx.line(320).gosub_computed(1200 + 10 * M)?;
    // 330 GOSUB 1600
    zx.line(330).gosub(1600, a_new_scene)?;
    // 340 LET S$="A "+M$+" ADVANCES. YOUR CHANCE"
    zx.line(340).set(S_STR, text("A ") + M_STR + " ADVANCES. YOUR CHANCE")?;
    // 350 GOSUB 1400
    zx.line(350).gosub(1400, tell_a_line_of_the_story)?;
    // 360 LET S$="OF BEATING IT IS "+CHR$ (37-M)+" IN 10."
    zx.line(360).set(S_STR, text("OF BEATING IT IS ") + chr(37 - M) + " IN 10.")?;
    // 370 LET Q$="%1 FIGHT     %2 FLEE"
    zx.line(370).set(Q_STR, "%1 FIGHT     %2 FLEE")?;
    // 380 GOSUB 1500
    zx.line(380).gosub(1500, tell_one)?;
    // 390 GOTO 700
    zx.line(390).goto_in(700, fight_or_flee)
}

/// A PIT
fn a_pit(mut zx: Runner) -> Flow {
    zx.line(400).rem()?;
    // 410 LET P$="\::\::\::\::\':\:'\':\:'\::\::\::\::\::\::\::\::\:.\' \ '\.:\::\::\::\::
    //     \::\::\'.\.'\::\::   \ '  \::\:.\::\::\.:\::  \'  \ ' \::\::\::\::\::\:: \'   \. \
    //     '\::\::\::\::\::\::\' \ .    \: \::\ :\: \::\ :   \ '          \' "
    zx.line(410)
        .set(
            P_STR,
            concat!(
                r"\::\::\::\::\':\:'\':\:'\::\::\::\::\::\::\::\::\:.\' \ '\.:\::\::\::\::   \::\::\'.\.'\::",
                r"\::   \ '  \::\:.\::\::\.:\::  \'  \ ' \::\::\::\::\::\:: \'   \. \ '\::",
                r"\::\::\::\::\::\' \ .    \: \::\ :\: \::\ :   \ '          \' ",
            ),
        )?;
    // 420 GOSUB 1600
    zx.line(420).gosub(1600, a_new_scene)?;
    // 430 LET S$="THE FLOOR GIVES WAY: A PIT."
    zx.line(430).set(S_STR, "THE FLOOR GIVES WAY: A PIT.")?;
    // 440 LET Q$="%1 CLIMB OUT %2 EXPLORE IT"
    zx.line(440).set(Q_STR, "%1 CLIMB OUT %2 EXPLORE IT")?;
    // 450 GOSUB 1500
    zx.line(450).gosub(1500, tell_one)?;
    // 460 GOTO 1000
    zx.line(460).goto_in(1000, in_the_pit)
}

/// TREASURE
fn treasure(mut zx: Runner) -> Flow {
    zx.line(500).rem()?;
    // 510 LET P$="\::\':\::\.'\::\: \ :\::\'.\::\:'\::\::\:.\::\''\''\''\''\''\''\::\.:\::\::\::\'.\:'\':\
    //     ''\''\:'\':\.'\::\::\::\::\..\..\..\..\..\..\..\..\::\::\::\::\ .  \ .\.   \. \::\::\::\::\ :
    //     \ '\'   \: \::\::\::\::\ '      \' \::\::\::\::\::\::\::\::\::\::\::\::\::\::"
    zx.line(510)
        .set(
            P_STR,
            concat!(
                r"\::\':\::\.'\::\: \ :\::\'.\::\:'\::\::\:.\::\''\''\''\''\''\''\::\.:\::\::\::\'.\:'\':\''\''\:'",
                r"\':\.'\::\::\::\::\..\..\..\..\..\..\..\..\::\::\::\::\ .  \ .\.   \. \::\::\::\::\ : ",
                r" \ '\'   \: \::\::\::\::\ '      \' \::\::\::\::\::\::\::\::\::\::\::\::\::\::",
            ),
        )?;
    // 520 GOSUB 1600
    zx.line(520).gosub(1600, a_new_scene)?;
    // 530 LET M=1
    zx.line(530).set(M, 1)?;
    // 540 GOSUB 1300
    zx.line(540).gosub(1300, find_treasure)?;
    // 550 GOTO 920
    zx.line(550).goto_in(920, fight_or_flee)
}

/// THE WAY OUT
fn the_way_out(mut zx: Runner) -> Flow {
    zx.line(600).rem()?;
    // 610 LET P$="\::\::\:'\::\::\: \ :\::\::\':\::\::\::\::\::\.:\:'\''\''\':\:.\::\::\::\::\..\':\:'
    //     \':\:'\..\::\:'\''\::\:     \ :\::\''\':\''\''\''\''\''\''\''\''\''\''\''\''\::\::\''\''\''\''\'
    //     '\''\''\''\::\::\::\::\::\:'\''\''\''\''\':\::\::\::\::\::\::\::\:'\''\''\':\::\::\::\::"
    zx.line(610)
        .set(
            P_STR,
            concat!(
                r"\::\::\:'\::\::\: \ :\::\::\':\::\::\::\::\::\.:\:'\''\''\':\:.\::\::\::\::\..\':\:'    ",
                r"\':\:'\..\::\:'\''\::\:     \ :\::\''\':\''\''\''\''\''\''\''\''\''\''\''\''\::\::\''\''",
                r"\''\''\''\''\''\''\::\::\::\::\::\:'\''\''\''\''\':\::\::\::\::\::\::\::\:'\''\''\':\::\::\::\::",
            ),
        )?;
    // 620 GOSUB 1600
    zx.line(620).gosub(1600, a_new_scene)?;
    // 630 LET S$="DAYLIGHT. THIS IS A WAY OUT."
    zx.line(630).set(S_STR, "DAYLIGHT. THIS IS A WAY OUT.")?;
    // 640 LET Q$="%1 GO HOME   %2 GO DEEPER"
    zx.line(640).set(Q_STR, "%1 GO HOME   %2 GO DEEPER")?;
    // 650 GOSUB 1500
    zx.line(650).gosub(1500, tell_one)?;
    // 660 IF A$="2" THEN GOTO 100
    if zx.line(660).test(A_STR.eq("2"))? {
        return zx.then().goto_in(100, the_tunnel_forks);
    }
    // 670 LET S$="*** YOU ESCAPE ALIVE ***"
    zx.line(670).set(S_STR, "*** YOU ESCAPE ALIVE ***")?;
    // 680 GOTO 1800
    zx.line(680).goto_in(1800, the_score)
}

/// FIGHT OR FLEE
fn fight_or_flee(mut zx: Runner) -> Flow {
    zx.line(700).rem()?;
    'line_920: {
        // 710 IF A$="2" THEN GOTO 870
        if !zx.line(710).goto_if(A_STR.eq("2"), 870)? {
            // 720 IF RND*10>=9-M THEN GOTO 780
            if !zx.line(720).goto_if((RND * 10).ge(9 - M), 780)? {
                // 730 LET S$="YOU KILL THE "+M$+"."
                zx.line(730).set(S_STR, text("YOU KILL THE ") + M_STR + ".")?;
                // 740 GOSUB 1400
                zx.line(740).gosub(1400, tell_a_line_of_the_story)?;
                // 750 LET K=K+1
                zx.line(750).set(K, K + 1)?;
                // 760 GOSUB 1300
                zx.line(760).gosub(1300, find_treasure)?;
                // 770 GOTO 920
                zx.line(770).goto(920)?;
                break 'line_920;
            }
            // 780 LET H=H-1-(M>2)
            zx.line(780).set(H, H - 1 - M.gt(2))?;
            // 790 LET S$="THE "+M$+" KILLS YOU. R.I.P."
            zx.line(790).set(S_STR, text("THE ") + M_STR + " KILLS YOU. R.I.P.")?;
            // 800 IF H<1 THEN GOTO 1100
            if zx.line(800).test(H.lt(1))? {
                return zx.then().goto_in(1100, the_end);
            }
            // 810 LET S$="THE "+M$+" WOUNDS YOU, AND"
            zx.line(810).set(S_STR, text("THE ") + M_STR + " WOUNDS YOU, AND")?;
            // 820 GOSUB 1400
            zx.line(820).gosub(1400, tell_a_line_of_the_story)?;
            // 830 LET S$="YOU LOSE HALF OF YOUR TREASURE."
            zx.line(830).set(S_STR, "YOU LOSE HALF OF YOUR TREASURE.")?;
            // 840 IF NOT T THEN LET S$="YOU CRAWL AWAY."
            if zx.line(840).test(not(T))? {
                zx.then().set(S_STR, "YOU CRAWL AWAY.")?;
            }
            // 850 LET T=INT (T/2)
            zx.line(850).set(T, int(T / 2))?;
            // 860 GOTO 910
            zx.line(860).goto(910)?;
        } else {
            // 870 LET S$="YOU GET AWAY."
            zx.line(870).set(S_STR, "YOU GET AWAY.")?;
            // 880 IF T<10 THEN GOTO 910
            if !zx.line(880).goto_if(T.lt(10), 910)? {
                // 890 LET T=T-INT (T/10)
                zx.line(890).set(T, T - int(T / 10))?;
                // 900 LET S$="YOU RUN, SPILLING A FEW COINS."
                zx.line(900).set(S_STR, "YOU RUN, SPILLING A FEW COINS.")?;
            }
        }
        // 910 GOSUB 1400
        zx.line(910).gosub(1400, tell_a_line_of_the_story)?;
    }
    // 920 GOSUB 1700
    zx.line(920).gosub(1700, show_the_score)?;
    // 930 LET Q$="ENTER TO GO ON"
    zx.line(930).set(Q_STR, "ENTER TO GO ON")?;
    // 940 PRINT AT 21,0;Q$
    zx.line(940).println((at(21, 0), Q_STR))?;
    // 950 INPUT A$
    zx.line(950).input(A_STR)?;
    // 960 GOTO 100
    zx.line(960).goto_in(100, the_tunnel_forks)
}

/// IN THE PIT
fn in_the_pit(mut zx: Runner) -> Flow {
    zx.line(1000).rem()?;
    // 1010 IF A$="2" THEN GOTO 300+200*(RND<.4)
    if zx.line(1010).test(A_STR.eq("2"))? {
        return zx.then().goto_computed(300 + 200 * RND.lt(0.4));
    }
    // 1020 LET S$="YOU SCRAMBLE OUT UNHURT."
    zx.line(1020).set(S_STR, "YOU SCRAMBLE OUT UNHURT.")?;
    // 1030 IF RND<.7 THEN GOTO 910
    if zx.line(1030).test(RND.lt(0.7))? {
        return zx.then().goto_in(910, fight_or_flee);
    }
    // 1040 LET H=H-1
    zx.line(1040).set(H, H - 1)?;
    // 1050 LET S$="YOU SLIP, AND CLIMB OUT BRUISED."
    zx.line(1050).set(S_STR, "YOU SLIP, AND CLIMB OUT BRUISED.")?;
    // 1060 IF H>0 THEN GOTO 910
    if zx.line(1060).test(H.gt(0))? {
        return zx.then().goto_in(910, fight_or_flee);
    }
    // 1070 LET S$="YOU FALL ON THE SPIKES. R.I.P."
    zx.line(1070).set(S_STR, "YOU FALL ON THE SPIKES. R.I.P.")?;
    zx.continue_in(the_end)
}

/// THE END
fn the_end(mut zx: Runner) -> Flow {
    zx.line(1100).rem()?;
    // 1110 LET H=0
    zx.line(1110).set(H, 0)?;
    // 1120 LET P$="\::\::\::\'     \ '\::\::\::\::\::\: \ .\..  \..\. \ :\::\::\::\::\: \ :\::  \::\: \
    //     :\::\::\::\::\::\.  \ :\:  \ .\::\::\::\::\''\::\::\ .\ .\. \. \::\::\''\::\::\..\.
    //     \''\':\::\::\:'\''\ .\..\::\::\::\:'\''\'.\..\..\.'\''\':\::\::\:: \..\::\::\::\::\::\::\.. \::"
    zx.line(1120)
        .set(
            P_STR,
            concat!(
                r"\::\::\::\'     \ '\::\::\::\::\::\: \ .\..  \..\. \ :\::\::\::\::\: \ :\::  \::",
                r"\: \ :\::\::\::\::\::\.  \ :\:  \ .\::\::\::\::\''\::\::\ .\ .\. \. \::\::\''\::\::\..\. \''",
                r"\':\::\::\:'\''\ .\..\::\::\::\:'\''\'.\..\..\.'\''\':\::\::\:: \..\::\::\::\::\::\::\.. \::",
            ),
        )?;
    // 1130 GOSUB 1600
    zx.line(1130).gosub(1600, a_new_scene)?;
    // 1140 GOTO 1800
    zx.line(1140).goto_in(1800, the_score)
}

/// THE MONSTERS
fn the_monsters(mut zx: Runner) -> Flow {
    zx.line(1200).rem()?;
    // 1210 LET M$="ZOMBIE"
    zx.line(1210).set(M_STR, "ZOMBIE")?;
    // 1212 LET P$="\::\::\::\:'    \':\::\::\::\:'\:'\::\: \::  \::\ :\::\':\':\:. \::\:. \ '\'  \.:\::
    //     \.:\:: \':\::\.'\ '\' \'.\::\:' \::\::\:.\.  \ .  \.  \ .\.:\::\::\::\::\:: \. \ .
    //     \::\::\::\::\::\::\::\:: \ .\.  \::\::\::\::\::\::\::\'' \::\:: \''\::\::\::"
    zx.line(1212)
        .set(
            P_STR,
            concat!(
                r"\::\::\::\:'    \':\::\::\::\:'\:'\::\: \::  \::\ :\::\':\':\:. \::\:. \ '\'  ",
                r"\.:\:: \.:\:: \':\::\.'\ '\' \'.\::\:' \::\::\:.\.  \ .  \.  \ .\.:\::\::\::\::\::",
                r" \. \ . \::\::\::\::\::\::\::\:: \ .\.  \::\::\::\::\::\::\::\'' \::\:: \''\::\::\::",
            ),
        )?;
    // 1214 RETURN
    zx.line(1214).ret()
}

fn subroutine_1220(mut zx: Runner) -> Flow {
    // 1220 LET M$="WRAITH"
    zx.line(1220).set(M_STR, "WRAITH")?;
    // 1222 LET P$="\::\::\::\::\:'  \':\::\::\::\::\::\::\::\:' \.:\:. \':\::\::\::\:'\::\::\: \
    //     :\.:\:.\: \ :\::\::\':\:.\ '\':\'  \':\:' \ '\:'\' \.:\::\.         \ .\::\::\::\.:
    //     \:.\::\::\::\::\:       \ :\::\::\::\:'\ .\.:\ .\.:\:.\. \:.\. \':\::"
    zx.line(1222)
        .set(
            P_STR,
            concat!(
                r"\::\::\::\::\:'  \':\::\::\::\::\::\::\::\:' \.:\:. \':\::\::\::\:'\::\::\: \ :\.:\:.\: ",
                r"\ :\::\::\':\:.\ '\':\'  \':\:' \ '\:'\' \.:\::\.         \ .\::\::\::\.: ",
                r"     \:.\::\::\::\::\:       \ :\::\::\::\:'\ .\.:\ .\.:\:.\. \:.\. \':\::",
            ),
        )?;
    // 1224 RETURN
    zx.line(1224).ret()
}

fn subroutine_1230(mut zx: Runner) -> Flow {
    // 1230 LET M$="HYDRA"
    zx.line(1230).set(M_STR, "HYDRA")?;
    // 1232 LET P$="\::\::\::\::\'.  \.'\::\::\::\::\'. \ '\::\. \. \ .\ .\::\'  \.'\ .\ . \::\::  \::\::
    //     \. \. \::\:: \':\::  \::\:' \::\::\::\::\:. \''  \'' \.:\::\::\::\::\::\'     \
    //     '\::\::\::\::\::\:       \ :\::\::\::\::\'' \::\..\..\:: \''\::\::"
    zx.line(1232)
        .set(
            P_STR,
            concat!(
                r"\::\::\::\::\'.  \.'\::\::\::\::\'. \ '\::\. \. \ .\ .\::\'  \.'\ .\ . \::\::  \::",
                r"\:: \. \. \::\:: \':\::  \::\:' \::\::\::\::\:. \''  \'' \.:\::\::\::\::\::\' ",
                r"    \ '\::\::\::\::\::\:       \ :\::\::\::\::\'' \::\..\..\:: \''\::\::",
            ),
        )?;
    // 1234 RETURN
    zx.line(1234).ret()
}

fn subroutine_1240(mut zx: Runner) -> Flow {
    // 1240 LET M$="DRAGON"
    zx.line(1240).set(M_STR, "DRAGON")?;
    // 1242 LET P$="\':\::\::\::\ '\::\::\' \::\::\::\:' \':\::\::\'   \ '\::\::\:'   \':\::\ '\' \ '\'
    //     \::\:'     \':\: \. \ .\ :\:'       \''  \''    \ .\: \.:\ .    \. \:.\ :\. \::\::\::\:'\ .  \.
    //     \':\::\::\::\::\::\:'\. \.'\::\::\'.\ .\':\::\::"
    zx.line(1242)
        .set(
            P_STR,
            concat!(
                r"\':\::\::\::\ '\::\::\' \::\::\::\:' \':\::\::\'   \ '\::\::\:'   \':\::\ '\' \ '\' ",
                r"\::\:'     \':\: \. \ .\ :\:'       \''  \''    \ .\: \.:\ .",
                r"    \. \:.\ :\. \::\::\::\:'\ .  \. \':\::\::\::\::\::\:'\. \.'\::\::\'.\ .\':\::\::",
            ),
        )?;
    // 1244 RETURN
    zx.line(1244).ret()
}

/// FIND TREASURE, MORE FOR A GREATER M
fn find_treasure(mut zx: Runner) -> Flow {
    zx.line(1300).rem()?;
    // 1310 LET R=1+(RND<.4)
    zx.line(1310).set(R, 1 + RND.lt(0.4))?;
    // 1320 LET V=R*M*5+INT (RND*10)
    zx.line(1320).set(V, R * M * 5 + int(RND * 10))?;
    // 1330 LET T=T+V
    zx.line(1330).set(T, T + V)?;
    // 1340 LET S$="YOU FIND "+("SILVER" AND R=1)+("GOLD" AND R=2)+" WORTH "+STR$ V+"."
    zx.line(1340)
        .set(
            S_STR,
            text("YOU FIND ") + text("SILVER").and(R.eq(1)) + text("GOLD").and(R.eq(2))
                + " WORTH " + str(V) + ".",
        )?;
    zx.continue_in(tell_a_line_of_the_story)
}

/// TELL A LINE OF THE STORY
fn tell_a_line_of_the_story(mut zx: Runner) -> Flow {
    zx.line(1400).rem()?;
    // 1410 PRINT AT Y,0;S$
    zx.line(1410).println((at(Y, 0), S_STR))?;
    // 1420 LET Y=Y+1
    zx.line(1420).set(Y, Y + 1)?;
    // 1430 RETURN
    zx.line(1430).ret()
}

/// TELL ONE, AND ASK
fn tell_one(mut zx: Runner) -> Flow {
    zx.line(1500).rem()?;
    // 1510 GOSUB 1400
    zx.line(1510).gosub(1400, tell_a_line_of_the_story)?;
    // 1520 PRINT AT 21,0;Q$
    zx.line(1520).println((at(21, 0), Q_STR))?;
    loop {
        // 1530 INPUT A$
        zx.line(1530).input(A_STR)?;
        // 1540 IF A$="1" OR A$="2" THEN GOTO 1570
        if zx.line(1540).goto_if(A_STR.eq("1").or(A_STR.eq("2")), 1570)? {
            break;
        }
        // 1550 PRINT AT 20,0;"TYPE 1 OR 2, THEN ENTER."
        zx.line(1550).println((at(20, 0), "TYPE 1 OR 2, THEN ENTER."))?;
        // 1560 GOTO 1530
        zx.line(1560).goto(1530)?;
    }
    // 1570 PRINT AT 20,0;B$;B$
    zx.line(1570).println((at(20, 0), B_STR, B_STR))?;
    // 1580 LET Y=Y+1
    zx.line(1580).set(Y, Y + 1)?;
    // 1590 RETURN
    zx.line(1590).ret()
}

/// A NEW SCENE
fn a_new_scene(mut zx: Runner) -> Flow {
    zx.line(1600).rem()?;
    // 1610 FOR Y=0 TO 7, up to 1630 NEXT Y
    while zx.lines(1610, 1630).for_to(Y, 0, 7)? {
        // 1620 PRINT AT Y+3,2;P$(12*Y+1 TO 12*Y+12)
        zx.line(1620).println((at(Y + 3, 2), P_STR.at(span(12 * Y + 1, 12 * Y + 12))))?;
    }
    // 1640 PRINT AT 14,0;B$;B$;B$;B$;B$;B$;B$;B$
    zx.line(1640)
        .println((at(14, 0), B_STR, B_STR, B_STR, B_STR, B_STR, B_STR, B_STR, B_STR))?;
    // 1650 LET Y=14
    zx.line(1650).set(Y, 14)?;
    // 1660 RETURN
    zx.line(1660).ret()
}

/// SHOW THE SCORE
fn show_the_score(mut zx: Runner) -> Flow {
    zx.line(1700).rem()?;
    // 1710 PRINT AT 3,18;"*****"( TO H);"....."(H+1 TO );AT 6,18;T;"   ";AT 9,18;K;"  ";AT 12,18;T*K;
    //     "     "
    zx.line(1710)
        .println((
            at(3, 18),
            text("*****").slice(span_to(H)),
            text(".....").slice(span_from(H + 1)),
            at(6, 18),
            T,
            "   ",
            at(9, 18),
            K,
            "  ",
            at(12, 18),
            T * K,
            "     ",
        ))?;
    // 1720 RETURN
    zx.line(1720).ret()
}

/// THE SCORE, AND ANOTHER GO
fn the_score(mut zx: Runner) -> Flow {
    zx.line(1800).rem()?;
    // 1810 GOSUB 1400
    zx.line(1810).gosub(1400, tell_a_line_of_the_story)?;
    // 1820 GOSUB 1700
    zx.line(1820).gosub(1700, show_the_score)?;
    // 1830 IF T*K>BEST THEN LET BEST=T*K
    if zx.line(1830).test((T * K).gt(BEST))? {
        zx.then().set(BEST, T * K)?;
    }
    // 1840 LET S$="YOU SCORED "+STR$ (T*K)+". BEST: "+STR$ BEST+"."
    zx.line(1840)
        .set(S_STR, text("YOU SCORED ") + str(T * K) + ". BEST: " + str(BEST) + ".")?;
    // 1850 LET Q$="%1 PLAY AGAIN   %2 STOP"
    zx.line(1850).set(Q_STR, "%1 PLAY AGAIN   %2 STOP")?;
    // 1860 GOSUB 1500
    zx.line(1860).gosub(1500, tell_one)?;
    // 1870 IF A$="1" THEN GOTO 2200
    if zx.line(1870).test(A_STR.eq("1"))? {
        return zx.then().goto_in(2200, a_new_adventure);
    }
    // 1880 PRINT AT 21,0;"THANK YOU FOR PLAYING."
    zx.line(1880).println((at(21, 0), "THANK YOU FOR PLAYING."))?;
    // 1890 STOP
    zx.line(1890).stop()
}

/// LAY OUT THE SCREEN
fn lay_out_the_screen(mut zx: Runner) -> Flow {
    zx.line(2000).rem()?;
    // 2010 LET B$="                                "
    zx.line(2010).set(B_STR, "                                ")?;
    // 2020 LET BEST=0
    zx.line(2020).set(BEST, 0)?;
    // 2030 CLS
    zx.line(2030).cls()?;
    // 2040 PRINT "\::\::\::\::\::%*\::%C%A%V%E%S\::%A%N%D\::%P%I%T%F%A%L%L%S\::%*\::\::\::\::\::"
    zx.line(2040)
        .println(
            r"\::\::\::\::\::%*\::%C%A%V%E%S\::%A%N%D\::%P%I%T%F%A%L%L%S\::%*\::\::\::\::\::",
        )?;
    // 2050 FOR Y=2 TO 11, up to 2070 NEXT Y
    while zx.lines(2050, 2070).for_to(Y, 2, 11)? {
        // 2060 PRINT AT Y,0;"\##\::\::\::\::\::\::\::\::\::\::\::\::\::\::\##"
        zx.line(2060)
            .println((at(Y, 0), r"\##\::\::\::\::\::\::\::\::\::\::\::\::\::\::\##"))?;
    }
    // 2080 PRINT AT 12,0;"\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##";AT 2,18;"%H%E%A%L%T%H";
    //     AT 5,18;"%T%R%E%A%S%U%R%E";AT 8,18;"%K%I%L%L%S";AT 11,18;"%S%C%O%R%E"
    zx.line(2080)
        .println((
            at(12, 0),
            r"\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##\##",
            at(2, 18),
            "%H%E%A%L%T%H",
            at(5, 18),
            "%T%R%E%A%S%U%R%E",
            at(8, 18),
            "%K%I%L%L%S",
            at(11, 18),
            "%S%C%O%R%E",
        ))?;
    // 2090 LET P$="\':\::\::\::\ '\::\::\' \::\::\::\:' \':\::\::\'   \ '\::\::\:'   \':\::\ '\' \ '\'
    //     \::\:'     \':\: \. \ .\ :\:'       \''  \''    \ .\: \.:\ .    \. \:.\ :\. \::\::\::\:'\ .  \.
    //     \':\::\::\::\::\::\:'\. \.'\::\::\'.\ .\':\::\::"
    zx.line(2090)
        .set(
            P_STR,
            concat!(
                r"\':\::\::\::\ '\::\::\' \::\::\::\:' \':\::\::\'   \ '\::\::\:'   \':\::\ '\' \ '\' ",
                r"\::\:'     \':\: \. \ .\ :\:'       \''  \''    \ .\: \.:\ .",
                r"    \. \:.\ :\. \::\::\::\:'\ .  \. \':\::\::\::\::\::\:'\. \.'\::\::\'.\ .\':\::\::",
            ),
        )?;
    // 2100 GOSUB 1600
    zx.line(2100).gosub(1600, a_new_scene)?;
    // 2110 PRINT AT 14,0;"SLAY MONSTERS, GATHER TREASURE","AND FIND THE WAY OUT. YOUR SCORE";
    //     "IS YOUR TREASURE TIMES KILLS."
    zx.line(2110)
        .println((
            at(14, 0),
            "SLAY MONSTERS, GATHER TREASURE",
            COMMA,
            "AND FIND THE WAY OUT. YOUR SCORE",
            "IS YOUR TREASURE TIMES KILLS.",
        ))?;
    // 2120 PRINT AT 18,0;"ANSWER EACH CHOICE WITH 1 OR 2.";AT 21,0;"ENTER TO GO IN"
    zx.line(2120)
        .println((
            at(18, 0),
            "ANSWER EACH CHOICE WITH 1 OR 2.",
            at(21, 0),
            "ENTER TO GO IN",
        ))?;
    // 2130 INPUT A$
    zx.line(2130).input(A_STR)?;
    // 2140 RAND
    zx.line(2140).rand(0)?;
    zx.continue_in(a_new_adventure)
}

/// A NEW ADVENTURE
fn a_new_adventure(mut zx: Runner) -> Flow {
    zx.line(2200).rem()?;
    // 2210 LET T=0
    zx.line(2210).set(T, 0)?;
    // 2220 LET K=0
    zx.line(2220).set(K, 0)?;
    // 2230 LET H=5
    zx.line(2230).set(H, 5)?;
    // 2240 LET D=0
    zx.line(2240).set(D, 0)?;
    // 2250 GOSUB 1700
    zx.line(2250).gosub(1700, show_the_score)?;
    // 2260 GOTO 100
    zx.line(2260).goto_in(100, the_tunnel_forks)
}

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

const REGIONS: &[(u16, Region)] = &[
    (10, caves_and_pitfalls),
    (100, the_tunnel_forks),
    (400, a_pit),
    (500, treasure),
    (600, the_way_out),
    (700, fight_or_flee),
    (1000, in_the_pit),
    (1100, the_end),
    (1200, the_monsters),
    (1220, subroutine_1220),
    (1230, subroutine_1230),
    (1240, subroutine_1240),
    (1300, find_treasure),
    (1400, tell_a_line_of_the_story),
    (1500, tell_one),
    (1600, a_new_scene),
    (1700, show_the_score),
    (1800, the_score),
    (2000, lay_out_the_screen),
    (2200, a_new_adventure),
];
pub static TRANSLATION: Translation = Translation::new(REGIONS);

fn main() -> std::process::ExitCode {
    use recomp81_player::settings::{Span, Speed};
    let game = recomp81_player::Game::new("Caves and Pitfalls", include_bytes!("game.p"))
        .about(
            "Wander the caves, fight or flee their monsters, and bring the treasure out alive.",
        )
        .keys(
            &[
                ("1", "take the first choice: go left, open, fight or leave"),
                ("2", "take the second: go right, pass by, flee or stay"),
                ("newline", "enter the choice"),
            ],
        )
        .pace(&[(Span::All, Speed::Quick)])
        .translation(&TRANSLATION);
    recomp81_player::main(game)
}
