// Translated by recomp81. To change it, edit the ZX81 program.

// Doctor ZX81.
// The idea is from "Not Only 30 Programs for the Sinclair ZX81" (1981).
//
// The doctor's sentences are PEEKed from the REM in line 1, a byte to a word
// (speech.asm). This doctor listens, too: a keyword chooses the sentence, and what
// followed it can be said back with I and YOU exchanged.
//   A$, L$  what the patient said, and said last time
//   W$      a word of it; P$ and O$ are the two before, and X$ the one after
//   T$      that word as the doctor would put it, or nothing if that is unclear
//   E$      the words since the keyword, as the doctor would put them
//   DONE    1 once their clause has ended; UNSURE is 1 if any was unclear
//   S       the address of the sentence to say; K is one that a keyword suggests
//   STOCK   the address of the next stock sentence
//   N$      the patient's name
//   Y, X    where the next word is printed

// `zx.line(n)` runs line n of the BASIC. The host may take control between any two lines, and
// resumes by calling the function again. The lines before that place then do nothing, and
// `resuming_from(n)` says whether it is at line n or beyond. At all other times it is false.
// `goto_in(n, f)` resumes `f` at line n. Expressions are BASIC's: `.at` counts from 1, and a
// comparison gives 1 or 0. In a string, `%A` is an inverse A, and `\` starts a block graphic.
use recomp81_zx81::prelude::*;

/// DOCTOR ZX81
fn doctor_zx81(mut zx: Runner) -> Flow {
    // 1 REM (318 bytes of data)
    zx.line(1).rem()?;
    // 10 REM DOCTOR ZX81
    zx.line(10).rem()?;
    // 20 GOTO 2000
    zx.line(20).goto_in(2000, lay_out_the_surgery)
}

/// LISTEN
fn listen(mut zx: Runner) -> Flow {
    loop {
        zx.line(100).rem()?;
        // 110 INPUT A$
        zx.line(110).input(A_STR)?;
        // The screen blinks while the doctor thinks, which is four times as quick.
        // 115 FAST
        zx.line(115).fast()?;
        // 120 LET S=0
        zx.line(120).set(S, 0)?;
        // 130 IF A$=L$ THEN LET S=@repeated
        if zx.line(130).test(A_STR.eq(L_STR))? {
            zx.then().set(S, z80::REPEATED)?;
        }
        // 140 IF A$="" THEN LET S=@silence
        if zx.line(140).test(A_STR.eq(""))? {
            zx.then().set(S, z80::SILENCE)?;
        }
        // 150 IF LEN A$>96 THEN LET S=@too_long
        if zx.line(150).test(len(A_STR).gt(96))? {
            zx.then().set(S, z80::TOO_LONG)?;
        }
        // 160 IF LEN A$>96 THEN LET A$=A$( TO 93)+"..."
        if zx.line(160).test(len(A_STR).gt(96))? {
            zx.then().set(A_STR, A_STR.at(span_to(93)) + "...")?;
        }
        // 170 LET L$=A$
        zx.line(170).set(L_STR, A_STR)?;
        // 180 PRINT AT 16,0;B$;B$;B$;AT 16,0;
        zx.line(180).print((at(16, 0), B_STR, B_STR, B_STR, at(16, 0)))?;
        // A keyword, such as THEN, would print as several characters.
        // 190 FOR I=1 TO LEN A$, up to 210 NEXT I
        while zx.lines(190, 210).for_to(I, 1, len(A_STR))? {
            // 200 IF CODE A$(I)>63 THEN LET A$(I)=" "
            if zx.line(200).test(code(A_STR.at(I)).gt(63))? {
                zx.then().set(A_STR.at(I), " ")?;
            }
        }
        // 220 PRINT A$
        zx.line(220).println(A_STR)?;
        // 230 GOSUB 1400
        zx.line(230).gosub(1400, empty_the_bubble)?;
        // 240 IF S THEN GOTO 410
        if !zx.line(240).goto_if(S, 410)? {
            // 250 LET A$=A$+". "
            zx.line(250).set(A_STR, A_STR + ". ")?;
            // 260 LET E$=""
            zx.line(260).set(E_STR, "")?;
            // 270 LET W$=""
            zx.line(270).set(W_STR, "")?;
            // 272 LET P$=""
            zx.line(272).set(P_STR, "")?;
            // 274 LET DONE=0
            zx.line(274).set(DONE, 0)?;
            // 276 LET UNSURE=0
            zx.line(276).set(UNSURE, 0)?;
            // 280 LET F=1
            zx.line(280).set(F, 1)?;
            // 290 FOR I=1 TO LEN A$-1, up to 330 NEXT I
            while zx.lines(290, 330).for_to(I, 1, len(A_STR) - 1)? {
                // 300 IF A$(I)>="0" THEN NEXT I
                while zx.line(300).next_if(A_STR.at(I).ge("0"), I)? {}
                // 310 IF I>F THEN GOSUB 600
                if zx.line(310).test(I.gt(F))? {
                    zx.then().gosub(600, take_in_a_word)?;
                }
                // Punctuation ends a clause, and so the echo, unless it is within a number.
                // 312 IF A$(I)=" " OR A$(I)="-" OR CODE A$(I)=11 OR A$(I+1)>="0" AND A$(I+1)<="9" THEN GOTO 320
                if !zx
                    .line(312)
                    .goto_if(
                        A_STR
                            .at(I)
                            .eq(" ")
                            .or(A_STR.at(I).eq("-"))
                            .or(code(A_STR.at(I)).eq(11))
                            .or(A_STR.at(I + 1).ge("0").and(A_STR.at(I + 1).le("9"))),
                        320,
                    )?
                {
                    // 314 LET W$=""
                    zx.line(314).set(W_STR, "")?;
                    // 316 IF S THEN LET DONE=1
                    if zx.line(316).test(S)? {
                        zx.then().set(DONE, 1)?;
                    }
                }
                // 320 LET F=I+1
                zx.line(320).set(F, I + 1)?;
            }
            // A sentence that would echo nothing, or might be bad grammar, gives way to a stock one.
            // 340 IF (E$="" OR UNSURE) AND S>=@feel AND S<=@my THEN LET S=0
            if zx
                .line(340)
                .test(E_STR.eq("").or(UNSURE).and(S.ge(z80::FEEL_)).and(S.le(z80::MY)))?
            {
                zx.then().set(S, 0)?;
            }
            // 350 IF S THEN GOTO 410
            if !zx.line(350).goto_if(S, 410)? {
                // 360 LET S=STOCK
                zx.line(360).set(S, STOCK)?;
                // 370 GOSUB 700
                zx.line(370).gosub(700, say_the_sentence_at_s)?;
                // 380 LET STOCK=S
                zx.line(380).set(STOCK, S)?;
                // 390 IF STOCK=@stock_end THEN LET STOCK=@stock
                if zx.line(390).test(STOCK.eq(z80::STOCK_END))? {
                    zx.then().set(STOCK, z80::STOCK)?;
                }
                // 400 GOTO 100
                zx.line(400).goto(100)?;
                continue;
            }
        }
        // 410 LET BYE=S=@goodbye
        zx.line(410).set(BYE, S.eq(z80::GOODBYE_))?;
        // 420 GOSUB 700
        zx.line(420).gosub(700, say_the_sentence_at_s)?;
        // 430 IF NOT BYE THEN GOTO 100
        if !zx.line(430).goto_if(not(BYE), 100)? {
            break;
        }
    }
    // 440 PRINT AT 20,0;"IS THERE ANOTHER PATIENT?       ";AT 21,0;"TYPE Y OR N.                    "
    zx.line(440)
        .println((
            at(20, 0),
            "IS THERE ANOTHER PATIENT?       ",
            at(21, 0),
            "TYPE Y OR N.                    ",
        ))?;
    loop {
        // 450 INPUT A$
        zx.line(450).input(A_STR)?;
        // 460 IF A$="Y" OR A$="YES" THEN GOTO 2200
        if zx.line(460).test(A_STR.eq("Y").or(A_STR.eq("YES")))? {
            return zx.then().goto_in(2200, a_new_patient);
        }
        // 470 IF A$<>"N" AND A$<>"NO" THEN GOTO 450
        if !zx.line(470).goto_if(A_STR.ne("N").and(A_STR.ne("NO")), 450)? {
            break;
        }
    }
    // 480 PRINT AT 20,0;B$;"THE SURGERY IS CLOSED."
    zx.line(480).println((at(20, 0), B_STR, "THE SURGERY IS CLOSED."))?;
    // 490 STOP
    zx.line(490).stop()
}

/// TAKE IN A WORD
fn take_in_a_word(mut zx: Runner) -> Flow {
    zx.line(600).rem()?;
    // 605 LET O$=P$
    zx.line(605).set(O_STR, P_STR)?;
    // 610 LET P$=W$
    zx.line(610).set(P_STR, W_STR)?;
    // 620 LET W$=A$(F TO I-1)
    zx.line(620).set(W_STR, A_STR.at(span(F, I - 1)))?;
    // 630 LET T$=W$
    zx.line(630).set(T_STR, W_STR)?;
    // 640 LET K=0
    zx.line(640).set(K, 0)?;
    // 650 IF W$>="A" THEN GOSUB 1000+10*(CODE W$-37)
    if zx.line(650).test(W_STR.ge("A"))? {
        zx.then().gosub_computed(1000 + 10 * (code(W_STR) - 37))?;
    }
    // 655 IF T$="" AND NOT DONE THEN LET UNSURE=1
    if zx.line(655).test(T_STR.eq("").and(not(DONE)))? {
        zx.then().set(UNSURE, 1)?;
    }
    // 660 IF NOT DONE THEN LET E$=E$+T$+" "
    if zx.line(660).test(not(DONE))? {
        zx.then().set(E_STR, E_STR + T_STR + " ")?;
    }
    // 670 IF S OR NOT K THEN RETURN
    if zx.line(670).test(S.or(not(K)))? {
        return zx.then().ret();
    }
    // 680 LET S=K
    zx.line(680).set(S, K)?;
    // 690 LET E$=""
    zx.line(690).set(E_STR, "")?;
    // 692 LET UNSURE=0
    zx.line(692).set(UNSURE, 0)?;
    // 695 RETURN
    zx.line(695).ret()
}

/// SAY THE SENTENCE AT S
fn say_the_sentence_at_s(mut zx: Runner) -> Flow {
    zx.line(700).rem()?;
    // 705 SLOW
    zx.line(705).slow()?;
    // 710 LET Y=4
    zx.line(710).set(Y, 4)?;
    // 720 LET X=12
    zx.line(720).set(X, 12)?;
    'line_730: loop {
        // 730 LET K=PEEK S
        zx.line(730).set(K, peek(S))?;
        // 740 LET S=S+1
        zx.line(740).set(S, S + 1)?;
        'line_870: {
            if zx.resuming_from(870) {
                break 'line_870;
            }
            // 750 IF K<=@STATE THEN GOTO 850
            if !zx.line(750).goto_if(K.le(z80::STATE), 850)? {
                // 760 LET T$=(N$ AND K=@PATIENT)+(E$ AND K=@ECHO)
                zx.line(760)
                    .set(
                        T_STR,
                        N_STR.and(K.eq(z80::PATIENT)) + E_STR.and(K.eq(z80::ECHO)),
                    )?;
                // 770 IF K<@FIRST_WORD THEN GOTO 870
                if zx.line(770).goto_if(K.lt(z80::FIRST_WORD), 870)? {
                    break 'line_870;
                }
                // 780 LET K=K+@vocabulary
                zx.line(780).set(K, K + z80::VOCABULARY)?;
                loop {
                    // 790 LET T$=T$+CHR$ PEEK K
                    zx.line(790).set(T_STR, T_STR + chr(peek(K)))?;
                    // 800 LET K=K+1
                    zx.line(800).set(K, K + 1)?;
                    // 810 IF PEEK (K-1)<128 THEN GOTO 790
                    if !zx.line(810).goto_if(peek(K - 1).lt(128), 790)? {
                        break;
                    }
                }
                // 820 LET T$(LEN T$)=CHR$ (PEEK (K-1)-128)
                zx.line(820).set(T_STR.at(len(T_STR)), chr(peek(K - 1) - 128))?;
                // 830 GOSUB 1300
                zx.line(830).gosub(1300, print_t_in_the_bubble)?;
                // 840 GOTO 730
                zx.line(840).goto(730)?;
                continue 'line_730;
            }
            // 850 PRINT AT Y,X-1;"?."(K+1)
            zx.line(850).println((at(Y, X - 1), text("?.").slice(K + 1)))?;
            // 860 RETURN
            return zx.line(860).ret();
        }
        // 870 LET A$=T$
        zx.line(870).set(A_STR, T_STR)?;
        // 880 LET F=1
        zx.line(880).set(F, 1)?;
        // 890 FOR I=1 TO LEN A$, up to 940 NEXT I
        while zx.lines(890, 940).for_to(I, 1, len(A_STR))? {
            // 900 IF A$(I)<>" " THEN NEXT I
            while zx.line(900).next_if(A_STR.at(I).ne(" "), I)? {}
            // 910 LET T$=A$(F TO I-1)
            zx.line(910).set(T_STR, A_STR.at(span(F, I - 1)))?;
            // 920 GOSUB 1300
            zx.line(920).gosub(1300, print_t_in_the_bubble)?;
            // 930 LET F=I+1
            zx.line(930).set(F, I + 1)?;
        }
        // 950 GOTO 730
        zx.line(950).goto(730)?;
    }
}

/// KEYWORDS, BY FIRST LETTER
///
/// A GOSUB to a letter with no lines of its own reaches the next RETURN.
fn keywords(mut zx: Runner) -> Flow {
    zx.line(1000).rem()?;
    // 1010 IF W$="AM" AND P$="I" THEN LET K=@am
    if zx.line(1010).test(W_STR.eq("AM").and(P_STR.eq("I")))? {
        zx.then().set(K, z80::AM_)?;
    }
    // 1011 IF W$="ARE" AND P$="YOU" THEN LET K=@you_are
    if zx.line(1011).test(W_STR.eq("ARE").and(P_STR.eq("YOU")))? {
        zx.then().set(K, z80::YOU_ARE)?;
    }
    // 1012 IF W$="AM" THEN LET T$="ARE"
    if zx.line(1012).test(W_STR.eq("AM"))? {
        zx.then().set(T_STR, "ARE")?;
    }
    // 1013 IF W$="ARE" OR W$="ARENT" THEN GOTO 1700
    if zx.line(1013).test(W_STR.eq("ARE").or(W_STR.eq("ARENT")))? {
        return zx.then().goto_in(1700, make_are);
    }
    // 1014 RETURN
    zx.line(1014).ret()
}

fn subroutine_1020(mut zx: Runner) -> Flow {
    // 1020 IF W$="BECAUSE" THEN LET K=@because
    if zx.line(1020).test(W_STR.eq("BECAUSE"))? {
        zx.then().set(K, z80::BECAUSE)?;
    }
    // 1021 IF W$="BROTHER" THEN LET S=@family
    if zx.line(1021).test(W_STR.eq("BROTHER"))? {
        zx.then().set(S, z80::FAMILY_)?;
    }
    // 1022 IF W$="BYE" THEN LET S=@goodbye
    if zx.line(1022).test(W_STR.eq("BYE"))? {
        zx.then().set(S, z80::GOODBYE_)?;
    }
    // 1023 RETURN
    zx.line(1023).ret()
}

fn subroutine_1030(mut zx: Runner) -> Flow {
    // 1030 IF (W$="CANT" OR W$="CANNOT") AND P$="I" THEN LET K=@cannot
    if zx.line(1030).test(W_STR.eq("CANT").or(W_STR.eq("CANNOT")).and(P_STR.eq("I")))? {
        zx.then().set(K, z80::CANNOT)?;
    }
    // 1031 IF W$="COMPUTER" OR W$="COMPUTERS" THEN LET S=@machine
    if zx.line(1031).test(W_STR.eq("COMPUTER").or(W_STR.eq("COMPUTERS")))? {
        zx.then().set(S, z80::MACHINE)?;
    }
    // 1032 RETURN
    zx.line(1032).ret()
}

fn subroutine_1040(mut zx: Runner) -> Flow {
    // 1040 IF W$="DREAM" OR W$="DREAMS" THEN LET K=@dream
    if zx.line(1040).test(W_STR.eq("DREAM").or(W_STR.eq("DREAMS")))? {
        zx.then().set(K, z80::DREAM_)?;
    }
    // 1041 IF W$="DAD" THEN LET S=@family
    if zx.line(1041).test(W_STR.eq("DAD"))? {
        zx.then().set(S, z80::FAMILY_)?;
    }
    // 1042 RETURN
    zx.line(1042).ret()
}

fn subroutine_1050(mut zx: Runner) -> Flow {
    // 1050 RETURN
    zx.line(1050).ret()
}

fn subroutine_1060(mut zx: Runner) -> Flow {
    // 1060 IF W$="FEEL" AND P$="I" THEN LET K=@feel
    if zx.line(1060).test(W_STR.eq("FEEL").and(P_STR.eq("I")))? {
        zx.then().set(K, z80::FEEL_)?;
    }
    // 1061 IF W$="FATHER" THEN LET S=@family
    if zx.line(1061).test(W_STR.eq("FATHER"))? {
        zx.then().set(S, z80::FAMILY_)?;
    }
    // 1062 RETURN
    zx.line(1062).ret()
}

fn subroutine_1070(mut zx: Runner) -> Flow {
    // 1070 IF W$="GOODBYE" THEN LET S=@goodbye
    if zx.line(1070).test(W_STR.eq("GOODBYE"))? {
        zx.then().set(S, z80::GOODBYE_)?;
    }
    // 1071 RETURN
    zx.line(1071).ret()
}

fn subroutine_1080(mut zx: Runner) -> Flow {
    // 1080 IF W$="HOW" AND P$="" THEN LET K=@question
    if zx.line(1080).test(W_STR.eq("HOW").and(P_STR.eq("")))? {
        zx.then().set(K, z80::QUESTION)?;
    }
    // 1081 RETURN
    zx.line(1081).ret()
}

fn subroutine_1090(mut zx: Runner) -> Flow {
    // 1090 IF W$="I" THEN LET T$="YOU"
    if zx.line(1090).test(W_STR.eq("I"))? {
        zx.then().set(T_STR, "YOU")?;
    }
    // 1091 IF W$="IM" THEN LET T$="YOU ARE"
    if zx.line(1091).test(W_STR.eq("IM"))? {
        zx.then().set(T_STR, "YOU ARE")?;
    }
    // 1092 IF W$="IM" THEN LET K=@am
    if zx.line(1092).test(W_STR.eq("IM"))? {
        zx.then().set(K, z80::AM_)?;
    }
    // 1093 IF W$="IVE" THEN LET T$="YOU HAVE"
    if zx.line(1093).test(W_STR.eq("IVE"))? {
        zx.then().set(T_STR, "YOU HAVE")?;
    }
    // 1094 IF W$="ID" AND (P$="FEEL" OR P$="THAT") THEN LET T$="YOU WOULD"
    if zx.line(1094).test(W_STR.eq("ID").and(P_STR.eq("FEEL").or(P_STR.eq("THAT"))))? {
        zx.then().set(T_STR, "YOU WOULD")?;
    }
    // 1095 IF W$="I" AND (P$="WAS" OR P$="WASNT") THEN LET T$=""
    if zx.line(1095).test(W_STR.eq("I").and(P_STR.eq("WAS").or(P_STR.eq("WASNT"))))? {
        zx.then().set(T_STR, "")?;
    }
    // 1096 RETURN
    zx.line(1096).ret()
}

fn subroutine_1120(mut zx: Runner) -> Flow {
    // 1120 RETURN
    zx.line(1120).ret()
}

fn subroutine_1130(mut zx: Runner) -> Flow {
    // 1130 IF W$="ME" THEN LET T$="YOU"
    if zx.line(1130).test(W_STR.eq("ME"))? {
        zx.then().set(T_STR, "YOU")?;
    }
    // 1131 IF W$="MYSELF" THEN LET T$="YOURSELF"
    if zx.line(1131).test(W_STR.eq("MYSELF"))? {
        zx.then().set(T_STR, "YOURSELF")?;
    }
    // 1132 IF W$="MY" THEN LET T$="YOUR"
    if zx.line(1132).test(W_STR.eq("MY"))? {
        zx.then().set(T_STR, "YOUR")?;
    }
    // 1133 IF W$="MY" THEN LET K=@my
    if zx.line(1133).test(W_STR.eq("MY"))? {
        zx.then().set(K, z80::MY)?;
    }
    // 1134 IF W$="MOTHER" OR W$="MUM" THEN LET S=@family
    if zx.line(1134).test(W_STR.eq("MOTHER").or(W_STR.eq("MUM")))? {
        zx.then().set(S, z80::FAMILY_)?;
    }
    // 1135 IF W$="MINE" AND P$<>"A" AND P$<>"THE" THEN LET T$="YOURS"
    if zx.line(1135).test(W_STR.eq("MINE").and(P_STR.ne("A")).and(P_STR.ne("THE")))? {
        zx.then().set(T_STR, "YOURS")?;
    }
    // 1136 RETURN
    zx.line(1136).ret()
}

fn subroutine_1140(mut zx: Runner) -> Flow {
    // 1140 IF W$="NO" AND P$="" THEN LET K=@no
    if zx.line(1140).test(W_STR.eq("NO").and(P_STR.eq("")))? {
        zx.then().set(K, z80::NO)?;
    }
    // 1141 IF W$="NEED" AND P$="I" THEN LET K=@want
    if zx.line(1141).test(W_STR.eq("NEED").and(P_STR.eq("I")))? {
        zx.then().set(K, z80::WANT_)?;
    }
    // 1142 RETURN
    zx.line(1142).ret()
}

fn subroutine_1150(mut zx: Runner) -> Flow {
    // 1150 IF W$="OUR" OR W$="OURS" OR W$="OURSELVES" THEN LET T$="Y"+W$
    if zx
        .line(1150)
        .test(W_STR.eq("OUR").or(W_STR.eq("OURS")).or(W_STR.eq("OURSELVES")))?
    {
        zx.then().set(T_STR, text("Y") + W_STR)?;
    }
    // 1180 RETURN
    zx.line(1180).ret()
}

fn subroutine_1190(mut zx: Runner) -> Flow {
    // 1190 IF W$="SORRY" THEN LET S=@sorry
    if zx.line(1190).test(W_STR.eq("SORRY"))? {
        zx.then().set(S, z80::SORRY)?;
    }
    // 1191 IF W$="SISTER" THEN LET S=@family
    if zx.line(1191).test(W_STR.eq("SISTER"))? {
        zx.then().set(S, z80::FAMILY_)?;
    }
    // 1192 RETURN
    zx.line(1192).ret()
}

fn subroutine_1210(mut zx: Runner) -> Flow {
    // 1210 IF W$="US" AND P$<>"THE" THEN LET T$="YOU"
    if zx.line(1210).test(W_STR.eq("US").and(P_STR.ne("THE")))? {
        zx.then().set(T_STR, "YOU")?;
    }
    // 1220 RETURN
    zx.line(1220).ret()
}

fn subroutine_1230(mut zx: Runner) -> Flow {
    // 1230 IF W$="WANT" AND P$="I" THEN LET K=@want
    if zx.line(1230).test(W_STR.eq("WANT").and(P_STR.eq("I")))? {
        zx.then().set(K, z80::WANT_)?;
    }
    // 1231 IF (W$="WHY" OR W$="WHAT" OR W$="WHO") AND P$="" THEN LET K=@question
    if zx
        .line(1231)
        .test(
            W_STR.eq("WHY").or(W_STR.eq("WHAT")).or(W_STR.eq("WHO")).and(P_STR.eq("")),
        )?
    {
        zx.then().set(K, z80::QUESTION)?;
    }
    // 1232 IF W$="WE" THEN LET T$="YOU"
    if zx.line(1232).test(W_STR.eq("WE"))? {
        zx.then().set(T_STR, "YOU")?;
    }
    // 1233 IF W$="WAS" OR W$="WASNT" OR W$="WERE" OR W$="WERENT" THEN GOTO 1700
    if zx
        .line(1233)
        .test(
            W_STR
                .eq("WAS")
                .or(W_STR.eq("WASNT"))
                .or(W_STR.eq("WERE"))
                .or(W_STR.eq("WERENT")),
        )?
    {
        return zx.then().goto_in(1700, make_are);
    }
    // 1234 RETURN
    zx.line(1234).ret()
}

fn subroutine_1240(mut zx: Runner) -> Flow {
    // 1240 RETURN
    zx.line(1240).ret()
}

fn subroutine_1250(mut zx: Runner) -> Flow {
    // 1250 IF W$="YES" THEN LET K=@yes
    if zx.line(1250).test(W_STR.eq("YES"))? {
        zx.then().set(K, z80::YES)?;
    }
    // 1251 IF W$="YOU" THEN GOTO 1500
    if zx.line(1251).test(W_STR.eq("YOU"))? {
        return zx.then().goto_in(1500, turn_you_round);
    }
    // 1252 IF W$="YOUR" THEN LET T$="MY"
    if zx.line(1252).test(W_STR.eq("YOUR"))? {
        zx.then().set(T_STR, "MY")?;
    }
    // 1253 IF W$="YOURSELF" THEN LET T$="MYSELF"
    if zx.line(1253).test(W_STR.eq("YOURSELF"))? {
        zx.then().set(T_STR, "MYSELF")?;
    }
    // 1254 IF W$="YOURS" THEN LET T$="MINE"
    if zx.line(1254).test(W_STR.eq("YOURS"))? {
        zx.then().set(T_STR, "MINE")?;
    }
    // 1255 IF W$="YOURE" THEN LET T$="I AM"
    if zx.line(1255).test(W_STR.eq("YOURE"))? {
        zx.then().set(T_STR, "I AM")?;
    }
    // 1256 IF W$="YOURE" THEN LET K=@you_are
    if zx.line(1256).test(W_STR.eq("YOURE"))? {
        zx.then().set(K, z80::YOU_ARE)?;
    }
    // 1257 IF W$="YOUVE" THEN LET T$="I HAVE"
    if zx.line(1257).test(W_STR.eq("YOUVE"))? {
        zx.then().set(T_STR, "I HAVE")?;
    }
    // 1258 IF W$="YOULL" THEN LET T$="I WILL"
    if zx.line(1258).test(W_STR.eq("YOULL"))? {
        zx.then().set(T_STR, "I WILL")?;
    }
    // 1259 IF W$="YOUD" THEN LET T$="I WOULD"
    if zx.line(1259).test(W_STR.eq("YOUD"))? {
        zx.then().set(T_STR, "I WOULD")?;
    }
    // 1260 RETURN
    zx.line(1260).ret()
}

/// PRINT T$ IN THE BUBBLE
fn print_t_in_the_bubble(mut zx: Runner) -> Flow {
    zx.line(1300).rem()?;
    // 1310 IF LEN T$>17 THEN LET T$=T$( TO 17)
    if zx.line(1310).test(len(T_STR).gt(17))? {
        zx.then().set(T_STR, T_STR.at(span_to(17)))?;
    }
    // 1320 IF X+LEN T$<30 THEN GOTO 1360
    if !zx.line(1320).goto_if((X + len(T_STR)).lt(30), 1360)? {
        // 1330 IF Y=11 THEN RETURN
        if zx.line(1330).test(Y.eq(11))? {
            return zx.then().ret();
        }
        // 1340 LET Y=Y+1
        zx.line(1340).set(Y, Y + 1)?;
        // 1350 LET X=12
        zx.line(1350).set(X, 12)?;
    }
    // 1360 PRINT AT Y,X;T$;AT 9,4;"\:'\''\':";AT 9,4;"\'.\..\.'"
    zx.line(1360)
        .println((at(Y, X), T_STR, at(9, 4), r"\:'\''\':", at(9, 4), r"\'.\..\.'"))?;
    // 1370 LET X=X+LEN T$+1
    zx.line(1370).set(X, X + len(T_STR) + 1)?;
    // 1380 RETURN
    zx.line(1380).ret()
}

/// EMPTY THE BUBBLE
fn empty_the_bubble(mut zx: Runner) -> Flow {
    zx.line(1400).rem()?;
    // 1410 FOR Y=4 TO 11, up to 1430 NEXT Y
    while zx.lines(1410, 1430).for_to(Y, 4, 11)? {
        // 1420 PRINT AT Y,12;B$( TO 18)
        zx.line(1420).println((at(Y, 12), B_STR.at(span_to(18))))?;
    }
    // 1440 RETURN
    zx.line(1440).ret()
}

/// TURN YOU ROUND
///
/// YOU becomes I as a subject and ME as an object. The words on each side of it tell
/// which it is. If they say nothing, or disagree, T$ is left empty.
fn turn_you_round(mut zx: Runner) -> Flow {
    zx.line(1500).rem()?;
    // 1510 LET J=I
    zx.line(1510).set(J, I)?;
    loop {
        // 1512 IF A$(J)=" " THEN LET J=J+1
        if zx.line(1512).test(A_STR.at(J).eq(" "))? {
            zx.then().set(J, J + 1)?;
        }
        // 1514 IF A$(J)=" " THEN GOTO 1512
        if !zx.line(1514).goto_if(A_STR.at(J).eq(" "), 1512)? {
            break;
        }
    }
    // 1516 LET X$=""
    zx.line(1516).set(X_STR, "")?;
    loop {
        // 1518 IF A$(J)<"0" THEN GOTO 1530
        if zx.line(1518).goto_if(A_STR.at(J).lt("0"), 1530)? {
            break;
        }
        // 1520 LET X$=X$+A$(J)
        zx.line(1520).set(X_STR, X_STR + A_STR.at(J))?;
        // 1522 LET J=J+1
        zx.line(1522).set(J, J + 1)?;
        // 1524 GOTO 1518
        zx.line(1524).goto(1518)?;
    }
    // A word that starts a clause comes before a subject, and an auxiliary verb after it.
    // 1530 LET OPENS=P$="" OR P$="THAT" OR P$="IF" OR P$="WHEN" OR P$="WHENEVER" OR P$="WHILE" OR
    //     P$="BECAUSE" OR P$="THOUGH" OR P$="ALTHOUGH" OR P$="UNLESS" OR P$="BUT" OR P$="SO" OR P$="WHAT"
    //     OR P$="WHY" OR P$="HOW" OR P$="WHERE" OR P$="WHO" OR P$="WHETHER"
    zx.line(1530)
        .set(
            OPENS,
            P_STR
                .eq("")
                .or(P_STR.eq("THAT"))
                .or(P_STR.eq("IF"))
                .or(P_STR.eq("WHEN"))
                .or(P_STR.eq("WHENEVER"))
                .or(P_STR.eq("WHILE"))
                .or(P_STR.eq("BECAUSE"))
                .or(P_STR.eq("THOUGH"))
                .or(P_STR.eq("ALTHOUGH"))
                .or(P_STR.eq("UNLESS"))
                .or(P_STR.eq("BUT"))
                .or(P_STR.eq("SO"))
                .or(P_STR.eq("WHAT"))
                .or(P_STR.eq("WHY"))
                .or(P_STR.eq("HOW"))
                .or(P_STR.eq("WHERE"))
                .or(P_STR.eq("WHO"))
                .or(P_STR.eq("WHETHER")),
        )?;
    // 1535 LET OPENS=OPENS OR P$="FEEL" OR P$="FEELS" OR P$="THINK" OR P$="THINKS" OR P$="SAY" OR
    //     P$="SAYS" OR P$="SAID" OR P$="KNOW" OR P$="KNOWS" OR P$="BELIEVE" OR P$="HOPE" OR P$="WISH" OR
    //     P$="SURE" OR P$="AFRAID" OR P$="GLAD" OR P$="LIKE" AND O$="FEEL"
    zx.line(1535)
        .set(
            OPENS,
            OPENS
                .or(P_STR.eq("FEEL"))
                .or(P_STR.eq("FEELS"))
                .or(P_STR.eq("THINK"))
                .or(P_STR.eq("THINKS"))
                .or(P_STR.eq("SAY"))
                .or(P_STR.eq("SAYS"))
                .or(P_STR.eq("SAID"))
                .or(P_STR.eq("KNOW"))
                .or(P_STR.eq("KNOWS"))
                .or(P_STR.eq("BELIEVE"))
                .or(P_STR.eq("HOPE"))
                .or(P_STR.eq("WISH"))
                .or(P_STR.eq("SURE"))
                .or(P_STR.eq("AFRAID"))
                .or(P_STR.eq("GLAD"))
                .or(P_STR.eq("LIKE").and(O_STR.eq("FEEL"))),
        )?;
    // 1540 LET VERB=X$="ARE" OR X$="ARENT" OR X$="WERE" OR X$="WERENT" OR X$="DO" OR X$="DONT" OR
    //     X$="DID" OR X$="DIDNT" OR X$="HAVE" OR X$="HAVENT" OR X$="HAD" OR X$="CAN" OR X$="CANT" OR
    //     X$="CANNOT" OR X$="COULD" OR X$="WILL" OR X$="WONT" OR X$="WOULD" OR X$="SHOULD" OR X$="MUST"
    //     OR X$="NEVER"
    zx.line(1540)
        .set(
            VERB,
            X_STR
                .eq("ARE")
                .or(X_STR.eq("ARENT"))
                .or(X_STR.eq("WERE"))
                .or(X_STR.eq("WERENT"))
                .or(X_STR.eq("DO"))
                .or(X_STR.eq("DONT"))
                .or(X_STR.eq("DID"))
                .or(X_STR.eq("DIDNT"))
                .or(X_STR.eq("HAVE"))
                .or(X_STR.eq("HAVENT"))
                .or(X_STR.eq("HAD"))
                .or(X_STR.eq("CAN"))
                .or(X_STR.eq("CANT"))
                .or(X_STR.eq("CANNOT"))
                .or(X_STR.eq("COULD"))
                .or(X_STR.eq("WILL"))
                .or(X_STR.eq("WONT"))
                .or(X_STR.eq("WOULD"))
                .or(X_STR.eq("SHOULD"))
                .or(X_STR.eq("MUST"))
                .or(X_STR.eq("NEVER")),
        )?;
    // A preposition or a transitive verb comes before an object, and no verb after it.
    // 1550 LET TAKES=P$="TO" OR P$="WITH" OR P$="FOR" OR P$="AT" OR P$="OF" OR P$="ABOUT" OR P$="FROM" OR
    //     P$="BY" OR P$="ON" OR P$="IN" OR P$="WITHOUT" OR P$="WANT" OR P$="NEED" OR P$="TELL" OR
    //     P$="TOLD" OR P$="ASK" OR P$="SEE" OR P$="HEAR" OR P$="HELP" OR P$="TRUST" OR P$="LOVE" OR
    //     P$="LOVES" OR P$="HATE" OR P$="HATES" OR P$="LIKES" OR P$="MAKE" OR P$="LET"
    zx.line(1550).interpret()?;
    // 1560 LET ENDS=X$="" OR X$="TO" OR X$="A" OR X$="AN" OR X$="THE" OR X$="MY" OR X$="YOUR" OR X$="AT"
    //     OR X$="IN" OR X$="ON" OR X$="FOR" OR X$="WITH" OR X$="ABOUT" OR X$="ANY" OR X$="ANYMORE" OR
    //     X$="VERY" OR X$="AGAIN" OR X$="TODAY" OR X$="BECAUSE" OR X$="BUT"
    zx.line(1560)
        .set(
            ENDS,
            X_STR
                .eq("")
                .or(X_STR.eq("TO"))
                .or(X_STR.eq("A"))
                .or(X_STR.eq("AN"))
                .or(X_STR.eq("THE"))
                .or(X_STR.eq("MY"))
                .or(X_STR.eq("YOUR"))
                .or(X_STR.eq("AT"))
                .or(X_STR.eq("IN"))
                .or(X_STR.eq("ON"))
                .or(X_STR.eq("FOR"))
                .or(X_STR.eq("WITH"))
                .or(X_STR.eq("ABOUT"))
                .or(X_STR.eq("ANY"))
                .or(X_STR.eq("ANYMORE"))
                .or(X_STR.eq("VERY"))
                .or(X_STR.eq("AGAIN"))
                .or(X_STR.eq("TODAY"))
                .or(X_STR.eq("BECAUSE"))
                .or(X_STR.eq("BUT")),
        )?;
    // 1570 LET SUBJECT=VERB OR OPENS AND NOT ENDS
    zx.line(1570).set(SUBJECT, VERB.or(OPENS.and(not(ENDS))))?;
    // 1580 LET OBJECT=TAKES OR ENDS
    zx.line(1580).set(OBJECT, TAKES.or(ENDS))?;
    // 1590 LET T$=("I" AND SUBJECT AND NOT OBJECT)+("ME" AND OBJECT AND NOT SUBJECT)
    zx.line(1590)
        .set(
            T_STR,
            text("I").and(SUBJECT).and(not(OBJECT))
                + text("ME").and(OBJECT).and(not(SUBJECT)),
        )?;
    // A question, such as WHO ARE YOU, or a pair, such as YOU AND I, needs more than a swap.
    // 1600 IF P$="ARE" OR P$="ARENT" OR P$="WERE" OR P$="DO" OR P$="DONT" OR P$="DID" OR P$="CAN" OR
    //     P$="WILL" OR P$="WOULD" OR SUBJECT AND (X$="AND" OR X$="OR") OR P$="AND" AND (X$="ARE" OR
    //     X$="ARENT" OR X$="WERE" OR X$="WERENT") THEN LET T$=""
    if zx
        .line(1600)
        .test(
            P_STR
                .eq("ARE")
                .or(P_STR.eq("ARENT"))
                .or(P_STR.eq("WERE"))
                .or(P_STR.eq("DO"))
                .or(P_STR.eq("DONT"))
                .or(P_STR.eq("DID"))
                .or(P_STR.eq("CAN"))
                .or(P_STR.eq("WILL"))
                .or(P_STR.eq("WOULD"))
                .or(SUBJECT.and(X_STR.eq("AND").or(X_STR.eq("OR"))))
                .or(
                    P_STR
                        .eq("AND")
                        .and(
                            X_STR
                                .eq("ARE")
                                .or(X_STR.eq("ARENT"))
                                .or(X_STR.eq("WERE"))
                                .or(X_STR.eq("WERENT")),
                        ),
                ),
        )?
    {
        zx.then().set(T_STR, "")?;
    }
    // 1610 RETURN
    zx.line(1610).ret()
}

/// MAKE ARE, WAS OR WERE AGREE
///
/// Its subject, V$, is the word before it, or the one before an adverb.
fn make_are(mut zx: Runner) -> Flow {
    zx.line(1700).rem()?;
    // 1710 LET V$=P$
    zx.line(1710).set(V_STR, P_STR)?;
    // 1720 IF ("  "+P$)(LEN P$+1 TO )="LY" OR P$="NEVER" OR P$="ALWAYS" OR P$="JUST" OR P$="ALSO" OR
    //     P$="STILL" OR P$="OFTEN" OR P$="TOO" THEN LET V$=O$
    if zx
        .line(1720)
        .test(
            (text("  ") + P_STR)
                .slice(span_from(len(P_STR) + 1))
                .eq("LY")
                .or(P_STR.eq("NEVER"))
                .or(P_STR.eq("ALWAYS"))
                .or(P_STR.eq("JUST"))
                .or(P_STR.eq("ALSO"))
                .or(P_STR.eq("STILL"))
                .or(P_STR.eq("OFTEN"))
                .or(P_STR.eq("TOO")),
        )?
    {
        zx.then().set(V_STR, O_STR)?;
    }
    // 1730 IF V$="I" AND W$( TO 3)="WAS" THEN LET T$="WERE"+W$(4 TO )
    if zx.line(1730).test(V_STR.eq("I").and(W_STR.at(span_to(3)).eq("WAS")))? {
        zx.then().set(T_STR, text("WERE") + W_STR.at(span_from(4)))?;
    }
    // 1740 IF V$="YOU" AND W$( TO 3)="WER" THEN LET T$="WAS"+W$(5 TO )
    if zx.line(1740).test(V_STR.eq("YOU").and(W_STR.at(span_to(3)).eq("WER")))? {
        zx.then().set(T_STR, text("WAS") + W_STR.at(span_from(5)))?;
    }
    // 1750 IF V$="YOU" AND W$( TO 3)="ARE" THEN LET T$="AM"+(" NOT" AND W$="ARENT")
    if zx.line(1750).test(V_STR.eq("YOU").and(W_STR.at(span_to(3)).eq("ARE")))? {
        zx.then().set(T_STR, text("AM") + text(" NOT").and(W_STR.eq("ARENT")))?;
    }
    // 1760 IF V$="AND" OR V$="BUT" OR V$="OR" THEN LET T$=""
    if zx.line(1760).test(V_STR.eq("AND").or(V_STR.eq("BUT")).or(V_STR.eq("OR")))? {
        zx.then().set(T_STR, "")?;
    }
    // 1770 RETURN
    zx.line(1770).ret()
}

/// LAY OUT THE SURGERY
fn lay_out_the_surgery(mut zx: Runner) -> Flow {
    zx.line(2000).rem()?;
    // 2005 FAST
    zx.line(2005).fast()?;
    // 2010 LET B$="                                "
    zx.line(2010).set(B_STR, "                                ")?;
    // 2020 CLS
    zx.line(2020).cls()?;
    // 2030 PRINT "\::\::\::\::\::\::\::\::%*\::%D%O%C%T%O%R\::%Z%X%8%1\::%*\::\::\::\::\::\::\::\::\::"
    zx.line(2030)
        .println(
            r"\::\::\::\::\::\::\::\::%*\::%D%O%C%T%O%R\::%Z%X%8%1\::%*\::\::\::\::\::\::\::\::\::",
        )?;
    // 2040 PRINT AT 2,10;"\ .\..\..\..\..\..\..\..\..\..\..\..\..\..\..\..\..\..\..\..\..\. "
    zx.line(2040)
        .println((
            at(2, 10),
            r"\ .\..\..\..\..\..\..\..\..\..\..\..\..\..\..\..\..\..\..\..\..\. ",
        ))?;
    // 2050 FOR Y=3 TO 12, up to 2070 NEXT Y
    while zx.lines(2050, 2070).for_to(Y, 3, 12)? {
        // 2060 PRINT AT Y,10;"\ :";TAB 31;"\: "
        zx.line(2060).println((at(Y, 10), r"\ :", tab(31), r"\: "))?;
    }
    // 2080 PRINT AT 13,10;"\ '\''\''\''\''\''\''\''\''\''\''\''\''\''\''\''\''\''\''\''\''\' ";AT 9,9;"-<"
    zx.line(2080)
        .println((
            at(13, 10),
            r"\ '\''\''\''\''\''\''\''\''\''\''\''\''\''\''\''\''\''\''\''\''\' ",
            at(9, 9),
            "-<",
        ))?;
    // 2090 PRINT AT 3,2;"\.:\::\::\::\::\::\:.";AT 4,1;"\ :\::\::\::%O\::\::\::\: "
    zx.line(2090)
        .println((
            at(3, 2),
            r"\.:\::\::\::\::\::\:.",
            at(4, 1),
            r"\ :\::\::\::%O\::\::\::\: ",
        ))?;
    // 2100 PRINT AT 5,1;"\ :       \: ";AT 6,1;"\::-(O-O)-\::";AT 7,1;"\ :   L   \: "
    zx.line(2100)
        .println((
            at(5, 1),
            r"\ :       \: ",
            at(6, 1),
            r"\::-(O-O)-\::",
            at(7, 1),
            r"\ :   L   \: ",
        ))?;
    // 2110 PRINT AT 8,1;"\ : \##\##\##\##\## \: ";AT 9,2;"\:  \'.\..\.' \ :";AT 10,2;
    //     "\'.\..\..\..\..\..\.'"
    zx.line(2110)
        .println((
            at(8, 1),
            r"\ : \##\##\##\##\## \: ",
            at(9, 2),
            r"\:  \'.\..\.' \ :",
            at(10, 2),
            r"\'.\..\..\..\..\..\.'",
        ))?;
    // 2120 PRINT AT 11,1;"\..\..\.. \## \..\..\..";AT 12,0;"\.:\::\::\::\::\##\::\::%+\::";AT 13,0;
    //     "\::\::\::\::\::\##\::\::\::\::"
    zx.line(2120)
        .println((
            at(11, 1),
            r"\..\..\.. \## \..\..\..",
            at(12, 0),
            r"\.:\::\::\::\::\##\::\::%+\::",
            at(13, 0),
            r"\::\::\::\::\::\##\::\::\::\::",
        ))?;
    // 2130 PRINT AT 15,0;"%Y%O%U"
    zx.line(2130).println((at(15, 0), "%Y%O%U"))?;
    zx.continue_in(a_new_patient)
}

/// A NEW PATIENT
fn a_new_patient(mut zx: Runner) -> Flow {
    zx.line(2200).rem()?;
    // 2210 GOSUB 1400
    zx.line(2210).gosub(1400, empty_the_bubble)?;
    // 2220 PRINT AT 16,0;B$;B$;B$;B$;"TYPE YOUR NAME, THEN ENTER.     ";B$
    zx.line(2220)
        .println((
            at(16, 0),
            B_STR,
            B_STR,
            B_STR,
            B_STR,
            "TYPE YOUR NAME, THEN ENTER.     ",
            B_STR,
        ))?;
    // 2230 LET N$=""
    zx.line(2230).set(N_STR, "")?;
    // 2240 LET E$=""
    zx.line(2240).set(E_STR, "")?;
    // 2250 LET L$=""
    zx.line(2250).set(L_STR, "")?;
    // 2260 LET S=@hello
    zx.line(2260).set(S, z80::HELLO)?;
    // 2270 GOSUB 700
    zx.line(2270).gosub(700, say_the_sentence_at_s)?;
    loop {
        // 2280 INPUT N$
        zx.line(2280).input(N_STR)?;
        'line_2450: {
            // 2290 IF N$="" OR LEN N$>16 THEN GOTO 2450
            if zx.line(2290).goto_if(N_STR.eq("").or(len(N_STR).gt(16)), 2450)? {
                break 'line_2450;
            }
            // 2300 FOR I=1 TO LEN N$, up to 2320 NEXT I
            while zx.lines(2300, 2320).for_to(I, 1, len(N_STR))? {
                // 2310 IF CODE N$(I)>63 THEN GOTO 2450
                if zx.line(2310).goto_if(code(N_STR.at(I)).gt(63), 2450)? {
                    break 'line_2450;
                }
            }
            // 2330 IF N$(1)<"A" THEN GOTO 2450
            if zx.line(2330).goto_if(N_STR.at(1).lt("A"), 2450)? {
                break 'line_2450;
            }
            // 2340 LET N$=N$+" "
            zx.line(2340).set(N_STR, N_STR + " ")?;
            // Each visit starts the stock sentences at a different one.
            // 2350 RAND
            zx.line(2350).rand(0)?;
            // 2360 LET STOCK=@stock
            zx.line(2360).set(STOCK, z80::STOCK)?;
            // 2370 FOR I=1 TO INT (RND*6), up to 2400 NEXT I
            while zx.lines(2370, 2400).for_to(I, 1, int(RND * 6))? {
                loop {
                    // 2380 LET STOCK=STOCK+1
                    zx.line(2380).set(STOCK, STOCK + 1)?;
                    // 2390 IF PEEK (STOCK-1)>@STATE THEN GOTO 2380
                    if !zx.line(2390).goto_if(peek(STOCK - 1).gt(z80::STATE), 2380)? {
                        break;
                    }
                }
            }
            // 2410 PRINT AT 20,0;"SAY WHAT IS ON YOUR MIND.       ";"TYPE BYE TO LEAVE.              "
            zx.line(2410)
                .println((
                    at(20, 0),
                    "SAY WHAT IS ON YOUR MIND.       ",
                    "TYPE BYE TO LEAVE.              ",
                ))?;
            // 2420 GOSUB 1400
            zx.line(2420).gosub(1400, empty_the_bubble)?;
            // 2430 LET S=@begin
            zx.line(2430).set(S, z80::BEGIN)?;
            // 2440 GOTO 410
            return zx.line(2440).goto_in(410, listen);
        }
        // 2450 PRINT AT 21,0;"A NAME HAS 1 TO 16 LETTERS."
        zx.line(2450).println((at(21, 0), "A NAME HAS 1 TO 16 LETTERS."))?;
        // 2460 GOTO 2280
        zx.line(2460).goto(2280)?;
    }
}

const A_STR: StringVariable = string('A');
const BYE: Variable = variable("BYE");
const B_STR: StringVariable = string('B');
const DONE: Variable = variable("DONE");
const ENDS: Variable = variable("ENDS");
const E_STR: StringVariable = string('E');
const F: Variable = variable("F");
const I: Variable = variable("I");
const J: Variable = variable("J");
const K: Variable = variable("K");
const L_STR: StringVariable = string('L');
const N_STR: StringVariable = string('N');
const OBJECT: Variable = variable("OBJECT");
const OPENS: Variable = variable("OPENS");
const O_STR: StringVariable = string('O');
const P_STR: StringVariable = string('P');
const S: Variable = variable("S");
const STOCK: Variable = variable("STOCK");
const SUBJECT: Variable = variable("SUBJECT");
const TAKES: Variable = variable("TAKES");
const T_STR: StringVariable = string('T');
const UNSURE: Variable = variable("UNSURE");
const VERB: Variable = variable("VERB");
const V_STR: StringVariable = string('V');
const W_STR: StringVariable = string('W');
const X: Variable = variable("X");
const X_STR: StringVariable = string('X');
const Y: Variable = variable("Y");

mod z80 {
    #![allow(dead_code, unused_imports, clippy::identity_op)]
    use recomp81_zx81::prelude::z80::*;

    // All that the doctor can say. There is no machine code here, only a REM's bytes.
    // A sentence has one byte for each word: the word's place in the vocabulary.

    // The source's constants.

    /// ends a sentence with a question mark
    pub const ASK: i32 = 0;
    /// ends it with a full stop
    pub const STATE: i32 = 1;
    /// stands for the patient's name
    pub const PATIENT: i32 = 2;
    /// stands for the patient's words, turned round
    pub const ECHO: i32 = 3;
    pub const FIRST_WORD: i32 = 4;
    /// A word ends at its inverse letter. The org makes each label a place, and a db
    /// above will not assemble if its word starts beyond 255.
    pub const VOCABULARY: i32 = 16659;

    // Labels. The data shown above one is in the program's tape or image.

    //     db "ABOU%T"
    pub const ABOUT: i32 = 0x0004;
    //     db "A%M"
    pub const AM: i32 = 0x0009;
    //     db "AR%E"
    pub const ARE: i32 = 0x000B;
    //     db "BEE%N"
    pub const BEEN: i32 = 0x000E;
    //     db "COUL%D"
    pub const COULD: i32 = 0x0012;
    //     db "D%O"
    pub const DO: i32 = 0x0017;
    //     db "DREA%M"
    pub const DREAM: i32 = 0x0019;
    //     db "FAMIL%Y"
    pub const FAMILY: i32 = 0x001E;
    //     db "FEE%L"
    pub const FEEL: i32 = 0x0024;
    //     db "FRIEND%S"
    pub const FRIENDS: i32 = 0x0028;
    //     db "G%O"
    pub const GO: i32 = 0x002F;
    //     db "GOODBY%E"
    pub const GOODBYE: i32 = 0x0031;
    //     db "HAV%E"
    pub const HAVE: i32 = 0x0038;
    //     db "HO%W"
    pub const HOW: i32 = 0x003C;
    //     db "%I"
    pub const I: i32 = 0x003F;
    //     db "I%F"
    pub const IF: i32 = 0x0040;
    //     db "I%S"
    pub const IS: i32 = 0x0042;
    //     db "LON%G"
    pub const LONG: i32 = 0x0044;
    //     db "MACHINE%S"
    pub const MACHINES: i32 = 0x0048;
    //     db "M%E"
    pub const ME: i32 = 0x0050;
    //     db "MOR%E"
    pub const MORE: i32 = 0x0052;
    //     db "MUC%H"
    pub const MUCH: i32 = 0x0056;
    //     db "NAM%E"
    pub const NAME: i32 = 0x005A;
    //     db "NORMA%L"
    pub const NORMAL: i32 = 0x005E;
    //     db "NO%T"
    pub const NOT: i32 = 0x0064;
    //     db "OFTE%N"
    pub const OFTEN: i32 = 0x0067;
    //     db "O%N"
    pub const ON: i32 = 0x006C;
    //     db "REA%L"
    pub const REAL: i32 = 0x006E;
    //     db "REASO%N"
    pub const REASON: i32 = 0x0072;
    //     db "SA%Y"
    pub const SAY: i32 = 0x0078;
    //     db "S%O"
    pub const SO: i32 = 0x007B;
    //     db "SUR%E"
    pub const SURE: i32 = 0x007D;
    //     db "TEL%L"
    pub const TELL: i32 = 0x0081;
    //     db "THA%T"
    pub const THAT: i32 = 0x0085;
    //     db "TH%E"
    pub const THE: i32 = 0x0089;
    //     db "THIN%K"
    pub const THINK: i32 = 0x008C;
    //     db "TODA%Y"
    pub const TODAY: i32 = 0x0091;
    //     db "WAN%T"
    pub const WANT: i32 = 0x0096;
    //     db "WHA%T"
    pub const WHAT: i32 = 0x009A;
    //     db "WH%Y"
    pub const WHY: i32 = 0x009E;
    //     db "WORR%Y"
    pub const WORRY: i32 = 0x00A1;
    //     db "YO%U"
    pub const YOU: i32 = 0x00A6;
    //     db "YOU%R"
    pub const YOUR: i32 = 0x00A9;
    //     db _WHAT,_IS,_YOUR,_NAME,ASK
    pub const HELLO: i32 = 0x4082;
    //     db _HOW,_DO,_YOU,_FEEL,_TODAY,PATIENT,ASK
    pub const BEGIN: i32 = HELLO + 5;
    //     db _WHY,_DO,_YOU,_FEEL,ECHO,ASK
    pub const FEEL_: i32 = BEGIN + 7;
    //     db _HOW,_LONG,_HAVE,_YOU,_BEEN,ECHO,ASK
    pub const AM_: i32 = FEEL_ + 6;
    //     db _WHY,_DO,_YOU,_WANT,ECHO,ASK
    pub const WANT_: i32 = AM_ + 7;
    //     db _WHAT,_IF,_YOU,_COULD,ECHO,ASK
    pub const CANNOT: i32 = WANT_ + 6;
    //     db _WHY,_DO,_YOU,_THINK,_I,_AM,ECHO,ASK
    pub const YOU_ARE: i32 = CANNOT + 6;
    //     db _WHY,_DO,_YOU,_SAY,_YOUR,ECHO,ASK
    pub const MY: i32 = YOU_ARE + 8;
    //     db _TELL,_ME,_ABOUT,_YOUR,_FAMILY,PATIENT,STATE
    pub const FAMILY_: i32 = MY + 7;
    //     db _IS,_THAT,_THE,_REAL,_REASON,ASK
    pub const BECAUSE: i32 = FAMILY_ + 7;
    //     db _ARE,_YOU,_SURE,PATIENT,ASK
    pub const YES: i32 = BECAUSE + 6;
    //     db _WHY,_NOT,ASK
    pub const NO: i32 = YES + 5;
    //     db _WHAT,_DO,_YOU,_THINK,ASK
    pub const QUESTION: i32 = NO + 3;
    //     db _DO,_YOU,_OFTEN,_DREAM,ASK
    pub const DREAM_: i32 = QUESTION + 5;
    //     db _DO,_MACHINES,_WORRY,_YOU,ASK
    pub const MACHINE: i32 = DREAM_ + 5;
    //     db _DO,_NOT,_WORRY,PATIENT,STATE
    pub const SORRY: i32 = MACHINE + 5;
    //     db _YOU,_DO,_NOT,_SAY,_MUCH,STATE
    pub const SILENCE: i32 = SORRY + 5;
    //     db _YOU,_SAY,_THAT,_OFTEN,STATE
    pub const REPEATED: i32 = SILENCE + 6;
    //     db _DO,_NOT,_SAY,_SO,_MUCH,PATIENT,STATE
    pub const TOO_LONG: i32 = REPEATED + 5;
    //     db _GOODBYE,PATIENT,STATE
    pub const GOODBYE_: i32 = TOO_LONG + 7;
    /// These are said in turn, when nothing else fits.
    //     db _GO,_ON,PATIENT,STATE
    //     db _HOW,_DO,_YOU,_FEEL,_ABOUT,_THAT,ASK
    //     db _DO,_YOUR,_FRIENDS,_THINK,_THAT,_IS,_NORMAL,ASK
    //     db _WHY,_DO,_YOU,_SAY,_THAT,ASK
    //     db _WHAT,_DO,_YOU,_WANT,_TODAY,ASK
    //     db _TELL,_ME,_MORE,STATE
    pub const STOCK: i32 = GOODBYE_ + 3;
    pub const STOCK_END: i32 = STOCK + 35;
}

const REGIONS: &[(u16, Region)] = &[
    (1, doctor_zx81),
    (100, listen),
    (600, take_in_a_word),
    (700, say_the_sentence_at_s),
    (1000, keywords),
    (1020, subroutine_1020),
    (1030, subroutine_1030),
    (1040, subroutine_1040),
    (1050, subroutine_1050),
    (1060, subroutine_1060),
    (1070, subroutine_1070),
    (1080, subroutine_1080),
    (1090, subroutine_1090),
    (1120, subroutine_1120),
    (1130, subroutine_1130),
    (1140, subroutine_1140),
    (1150, subroutine_1150),
    (1190, subroutine_1190),
    (1210, subroutine_1210),
    (1230, subroutine_1230),
    (1240, subroutine_1240),
    (1250, subroutine_1250),
    (1300, print_t_in_the_bubble),
    (1400, empty_the_bubble),
    (1500, turn_you_round),
    (1700, make_are),
    (2000, lay_out_the_surgery),
    (2200, a_new_patient),
];
pub static TRANSLATION: Translation = Translation::new(REGIONS);

fn main() -> std::process::ExitCode {
    use recomp81_player::settings::{Span, Speed};
    let game = recomp81_player::Game::new("Doctor ZX81", include_bytes!("game.p"))
        .about("Tell your troubles to a doctor whose every word takes one byte.")
        .keys(&[("newline", "say what you have typed; BYE ends the visit")])
        .pace(&[(Span::All, Speed::Quick)])
        .labels(labels::ALL)
        .translation(&TRANSLATION);
    recomp81_player::main(game)
}

/// The names that `--trace`, `--watch` and `--poke` know.
mod labels {
    use super::z80;
    use recomp81_player::Label;
    pub const ALL: &[Label] = &[
        Label::constant("ASK", z80::ASK),
        Label::constant("STATE", z80::STATE),
        Label::constant("PATIENT", z80::PATIENT),
        Label::constant("ECHO", z80::ECHO),
        Label::constant("FIRST_WORD", z80::FIRST_WORD),
        Label::constant("vocabulary", z80::VOCABULARY),
        Label::new("_ABOUT", z80::ABOUT).sized(5),
        Label::new("_AM", z80::AM).sized(2),
        Label::new("_ARE", z80::ARE).sized(3),
        Label::new("_BEEN", z80::BEEN).sized(4),
        Label::new("_COULD", z80::COULD).sized(5),
        Label::new("_DO", z80::DO).sized(2),
        Label::new("_DREAM", z80::DREAM).sized(5),
        Label::new("_FAMILY", z80::FAMILY).sized(6),
        Label::new("_FEEL", z80::FEEL).sized(4),
        Label::new("_FRIENDS", z80::FRIENDS).sized(7),
        Label::new("_GO", z80::GO).sized(2),
        Label::new("_GOODBYE", z80::GOODBYE).sized(7),
        Label::new("_HAVE", z80::HAVE).sized(4),
        Label::new("_HOW", z80::HOW).sized(3),
        Label::new("_I", z80::I).sized(1),
        Label::new("_IF", z80::IF).sized(2),
        Label::new("_IS", z80::IS).sized(2),
        Label::new("_LONG", z80::LONG).sized(4),
        Label::new("_MACHINES", z80::MACHINES).sized(8),
        Label::new("_ME", z80::ME).sized(2),
        Label::new("_MORE", z80::MORE).sized(4),
        Label::new("_MUCH", z80::MUCH).sized(4),
        Label::new("_NAME", z80::NAME).sized(4),
        Label::new("_NORMAL", z80::NORMAL).sized(6),
        Label::new("_NOT", z80::NOT).sized(3),
        Label::new("_OFTEN", z80::OFTEN).sized(5),
        Label::new("_ON", z80::ON).sized(2),
        Label::new("_REAL", z80::REAL).sized(4),
        Label::new("_REASON", z80::REASON).sized(6),
        Label::new("_SAY", z80::SAY).sized(3),
        Label::new("_SO", z80::SO).sized(2),
        Label::new("_SURE", z80::SURE).sized(4),
        Label::new("_TELL", z80::TELL).sized(4),
        Label::new("_THAT", z80::THAT).sized(4),
        Label::new("_THE", z80::THE).sized(3),
        Label::new("_THINK", z80::THINK).sized(5),
        Label::new("_TODAY", z80::TODAY).sized(5),
        Label::new("_WANT", z80::WANT).sized(4),
        Label::new("_WHAT", z80::WHAT).sized(4),
        Label::new("_WHY", z80::WHY).sized(3),
        Label::new("_WORRY", z80::WORRY).sized(5),
        Label::new("_YOU", z80::YOU).sized(3),
        Label::new("_YOUR", z80::YOUR).sized(4),
        Label::new("hello", z80::HELLO).sized(5),
        Label::new("begin", z80::BEGIN).sized(7),
        Label::new("feel", z80::FEEL_).sized(6),
        Label::new("am", z80::AM_).sized(7),
        Label::new("want", z80::WANT_).sized(6),
        Label::new("cannot", z80::CANNOT).sized(6),
        Label::new("you_are", z80::YOU_ARE).sized(8),
        Label::new("my", z80::MY).sized(7),
        Label::new("family", z80::FAMILY_).sized(7),
        Label::new("because", z80::BECAUSE).sized(6),
        Label::new("yes", z80::YES).sized(5),
        Label::new("no", z80::NO).sized(3),
        Label::new("question", z80::QUESTION).sized(5),
        Label::new("dream", z80::DREAM_).sized(5),
        Label::new("machine", z80::MACHINE).sized(5),
        Label::new("sorry", z80::SORRY).sized(5),
        Label::new("silence", z80::SILENCE).sized(6),
        Label::new("repeated", z80::REPEATED).sized(5),
        Label::new("too_long", z80::TOO_LONG).sized(7),
        Label::new("goodbye", z80::GOODBYE_).sized(3),
        Label::new("stock", z80::STOCK).sized(35),
        Label::new("stock_end", z80::STOCK_END),
    ];
}
