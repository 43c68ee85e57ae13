// Translated by recomp81. To change it, edit the ZX81 program.

// `zx.line(n)` starts line n if that is the next to run, and otherwise is false. So a function
// can be entered at any of its lines, and a jump passes over the lines in between.
use recomp81_zx81::prelude::*;

const A_STR: StringVariable = string('A');
const B_STR: StringVariable = string('B');
const E_STR: StringVariable = string('E');
const H_STR: StringVariable = string('H');
const I: Variable = variable("I");
const P: Variable = variable("P");
const V: Variable = variable("V");

pub static TRANSLATION: Translation = Translation::with_z80(REGIONS, z80::LAYERS);
const REGIONS: &[(u16, Region)] = &[
    (10, from_line_10),
    (50, from_line_50),
    (550, subroutine_550),
    (580, subroutine_580),
    (650, from_line_650),
    (800, from_line_800),
    (9001, from_line_9001),
];

fn from_line_10(zx: &mut Basic) -> Flow {
    // 10 REM (data)
    zx.line(10)?;
    // 20 REM (data)
    zx.line(20)?;
    // 30 REM MACHINE CODE EDITOR
    zx.line(30)?;
    // 40 GOTO 650
    if zx.line(40)? {
        return zx.goto(650);
    }
    Ok(())
}

fn from_line_50(zx: &mut Basic) -> Flow {
    'line_50: loop {
        // 50 REM READ AN ENTRY
        zx.line(50)?;
        // 60 POKE 16619,P
        if zx.line(60)? {
            zx.poke(16619, P)?;
        }
        // 70 LET V=USR 16620
        if zx.line(70)? {
            zx.set(V, usr(16620))?;
        }
        // 80 PRINT AT 21,0;E$;B$(LEN E$+1 TO )
        if zx.line(80)? {
            zx.at(21, 0)?;
            zx.print(E_STR)?;
            zx.println(B_STR.at(span_from(len(E_STR) + 1)))?;
        }
        // 90 INPUT H$
        if zx.line(90)? {
            zx.input(H_STR)?;
        }
        // 100 LET E$="THAT IS TOO LONG FOR ONE ENTRY."
        if zx.line(100)? {
            zx.set(E_STR, "THAT IS TOO LONG FOR ONE ENTRY.")?;
        }
        // 110 IF LEN H$>60 THEN GOTO 50
        if zx.line(110)? && zx.test(len(H_STR).gt(60))? {
            zx.goto(50)?;
            continue;
        }
        // 120 LET A$=""
        if zx.line(120)? {
            zx.set(A_STR, "")?;
        }
        // 130 FOR I=1 TO LEN H$
        if zx.line(130)? {
            zx.for_to(I, 1, len(H_STR))?;
        }
        loop {
            // 140 IF H$(I)<>" " THEN LET A$=A$+H$(I)
            if zx.line(140)? && zx.test(H_STR.at(I).ne(" "))? {
                zx.set(A_STR, A_STR + H_STR.at(I))?;
            }
            // 150 NEXT I
            if zx.line(150)? && zx.next(I)? {
                continue;
            }
            break;
        }
        // 160 IF A$="Q" THEN GOTO 800
        if zx.line(160)? && zx.test(A_STR.eq("Q"))? {
            return zx.goto(800);
        }
        // 170 IF A$="" THEN GOTO 360
        if zx.line(170)? && zx.test(A_STR.eq(""))? {
            zx.goto(360)?;
        } else {
            // 180 LET H$=A$
            if zx.line(180)? {
                zx.set(H_STR, A_STR)?;
            }
            // 190 IF A$(1)="G" OR A$(1)="R" THEN LET H$=A$(2 TO )
            if zx.line(190)? && zx.test(A_STR.at(1).eq("G").or(A_STR.at(1).eq("R")))? {
                zx.set(H_STR, A_STR.at(span_from(2)))?;
            }
            // 200 LET E$="A BYTE IS TWO OF 0-9 AND A-F."
            if zx.line(200)? {
                zx.set(E_STR, "A BYTE IS TWO OF 0-9 AND A-F.")?;
            }
            // 210 IF H$="" OR LEN H$<>2*INT (LEN H$/2) THEN GOTO 50
            if zx.line(210)? && zx.test(H_STR.eq("").or(len(H_STR).ne(2 * int(len(H_STR) / 2))))? {
                zx.goto(50)?;
                continue;
            }
            // 220 FOR I=1 TO LEN H$
            if zx.line(220)? {
                zx.for_to(I, 1, len(H_STR))?;
            }
            loop {
                // 230 IF H$(I)<"0" OR H$(I)>"F" THEN GOTO 50
                if zx.line(230)? && zx.test(H_STR.at(I).lt("0").or(H_STR.at(I).gt("F")))? {
                    zx.goto(50)?;
                    continue 'line_50;
                }
                // 240 NEXT I
                if zx.line(240)? && zx.next(I)? {
                    continue;
                }
                break;
            }
            // 250 IF H$<>A$ THEN GOTO 400
            if zx.line(250)? && zx.test(H_STR.ne(A_STR))? {
                zx.goto(400)?;
            }
            // 260 REM STORE BYTES
            zx.line(260)?;
            // 270 LET E$="THAT WOULD RUN OFF THE PAGE."
            if zx.line(270)? {
                zx.set(E_STR, "THAT WOULD RUN OFF THE PAGE.")?;
            }
            // 280 IF P+LEN H$/2>96 THEN GOTO 50
            if zx.line(280)? && zx.test((P + len(H_STR) / 2).gt(96))? {
                zx.goto(50)?;
                continue;
            }
            // 290 FOR I=1 TO LEN H$ STEP 2
            if zx.line(290)? {
                zx.for_step(I, 1, len(H_STR), 2)?;
            }
            loop {
                // 300 GOSUB 550
                if zx.line(300)? {
                    zx.gosub(550)?;
                }
                // 310 POKE 16514+P,V
                if zx.line(310)? {
                    zx.poke(16514 + P, V)?;
                }
                // 320 LET P=P+1
                if zx.line(320)? {
                    zx.set(P, P + 1)?;
                }
                // 330 NEXT I
                if zx.line(330)? && zx.next(I)? {
                    continue;
                }
                break;
            }
            // 340 LET E$="STORED."
            if zx.line(340)? {
                zx.set(E_STR, "STORED.")?;
            }
            // 350 GOTO 380
            if zx.line(350)? {
                zx.goto(380)?;
            }
        }
        // 360 LET P=P+1
        if zx.line(360)? {
            zx.set(P, P + 1)?;
        }
        // 370 LET E$=""
        if zx.line(370)? {
            zx.set(E_STR, "")?;
        }
        // 380 IF P=96 THEN LET P=0
        if zx.line(380)? && zx.test(P.eq(96))? {
            zx.set(P, 0)?;
        }
        // 390 GOTO 50
        if zx.line(390)? {
            zx.goto(50)?;
            continue;
        }
        // 400 REM GO TO A PLACE
        zx.line(400)?;
        // 410 LET I=1
        if zx.line(410)? {
            zx.set(I, 1)?;
        }
        // 420 GOSUB 550
        if zx.line(420)? {
            zx.gosub(550)?;
        }
        // 430 LET E$="A PLACE IS FROM 00 TO 5F."
        if zx.line(430)? {
            zx.set(E_STR, "A PLACE IS FROM 00 TO 5F.")?;
        }
        // 440 IF LEN H$>2 OR V>=96 THEN GOTO 50
        if zx.line(440)? && zx.test(len(H_STR).gt(2).or(V.ge(96)))? {
            zx.goto(50)?;
            continue;
        }
        // 450 LET P=V
        if zx.line(450)? {
            zx.set(P, V)?;
        }
        // 460 LET E$=""
        if zx.line(460)? {
            zx.set(E_STR, "")?;
        }
        // 470 IF A$(1)="G" THEN GOTO 50
        if zx.line(470)? && zx.test(A_STR.at(1).eq("G"))? {
            zx.goto(50)?;
            continue;
        }
        // 480 REM RUN IT
        zx.line(480)?;
        // 490 IF 16514+P=16514 THEN LET V=USR 16514
        if zx.line(490)? && zx.test((16514 + P).eq(16514))? {
            zx.set(V, usr(16514))?;
        }
        // 500 IF 16514+P=16530 THEN LET V=USR 16530
        if zx.line(500)? && zx.test((16514 + P).eq(16530))? {
            zx.set(V, usr(16530))?;
        }
        // 510 IF 16514+P<>16514 AND 16514+P<>16530 THEN LET V=USR (16514+P)
        if zx.line(510)? && zx.test((16514 + P).ne(16514).and((16514 + P).ne(16530)))? {
            zx.set(V, usr(16514 + P))?;
        }
        // 520 LET E$="USR "+STR$ (16514+P)+" GAVE "+STR$ V
        if zx.line(520)? {
            zx.set(E_STR, text("USR ") + str(16514 + P) + " GAVE " + str(V))?;
        }
        // 530 IF 16514+P=16530 THEN GOSUB 580
        if zx.line(530)? && zx.test((16514 + P).eq(16530))? {
            zx.gosub(580)?;
        }
        // 540 GOTO 50
        if zx.line(540)? {
            zx.goto(50)?;
            continue;
        }
        break;
    }
    Ok(())
}

fn subroutine_550(zx: &mut Basic) -> Flow {
    // 550 REM THE BYTE AT H$(I)
    zx.line(550)?;
    // 560 LET V=16*(CODE H$(I)-28)+CODE H$(I+1)-28
    if zx.line(560)? {
        #[rustfmt::skip]
        zx.set(V, 16 * (code(H_STR.at(I)) - 28) + code(H_STR.at(I + 1)) - 28)?;
    }
    // 570 RETURN
    if zx.line(570)? {
        return zx.ret();
    }
    Ok(())
}

fn subroutine_580(zx: &mut Basic) -> Flow {
    // 580 REM SHOW THE LAST LINE NUMBERS
    zx.line(580)?;
    // 590 LET V=PEEK 16396+256*PEEK 16397
    if zx.line(590)? {
        zx.set(V, peek(16396) + 256 * peek(16397))?;
    }
    // 600 PRINT AT 19,0;B$;AT 19,4;"LAST LINES:";
    if zx.line(600)? {
        zx.at(19, 0)?;
        zx.print(B_STR)?;
        zx.at(19, 4)?;
        zx.print("LAST LINES:")?;
    }
    // 610 FOR I=V-36 TO V-12 STEP 12
    if zx.line(610)? {
        zx.for_step(I, V - 36, V - 12, 12)?;
    }
    loop {
        // 620 PRINT " ";256*PEEK I+PEEK (I+1);
        if zx.line(620)? {
            zx.print(" ")?;
            zx.print(256 * peek(I) + peek(I + 1))?;
        }
        // 630 NEXT I
        if zx.line(630)? && zx.next(I)? {
            continue;
        }
        break;
    }
    // 640 RETURN
    if zx.line(640)? {
        return zx.ret();
    }
    Ok(())
}

fn from_line_650(zx: &mut Basic) -> Flow {
    // 650 REM LAY OUT THE SCREEN
    zx.line(650)?;
    // 660 LET B$="                                "
    if zx.line(660)? {
        zx.set(B_STR, "                                ")?;
    }
    // 670 CLS
    if zx.line(670)? {
        zx.cls()?;
    }
    // 680 PRINT "\::\::\::\::%*\::%M%A%C%H%I%N%E\::%C%O%D%E\::%E%D%I%T%O%R\::%*\::\::\::\::\::"
    if zx.line(680)? {
        #[rustfmt::skip]
        zx.println(
            r"\::\::\::\::%*\::%M%A%C%H%I%N%E\::%C%O%D%E\::%E%D%I%T%O%R\::%*\::\::\::\::\::",
        )?;
    }
    // 690 FOR I=0 TO 11
    if zx.line(690)? {
        zx.for_to(I, 0, 11)?;
    }
    loop {
        // 700 PRINT AT I+2,2;CHR$ (156+INT (I/2));CHR$ (156+8*(I-2*INT (I/2)))
        if zx.line(700)? {
            zx.at(I + 2, 2)?;
            zx.print(chr(156 + int(I / 2)))?;
            zx.println(chr(156 + 8 * (I - 2 * int(I / 2))))?;
        }
        // 710 NEXT I
        if zx.line(710)? && zx.next(I)? {
            continue;
        }
        break;
    }
    // 720 PRINT AT 15,0;"%H%E%X STORES BYTES  %G%3%0 GOES TO 30"
    if zx.line(720)? {
        zx.at(15, 0)?;
        zx.println("%H%E%X STORES BYTES  %G%3%0 GOES TO 30")?;
    }
    // 730 PRINT "%R%3%0 RUNS FROM 30  %Q QUITS"
    if zx.line(730)? {
        zx.println("%R%3%0 RUNS FROM 30  %Q QUITS")?;
    }
    // 740 PRINT "%R%0%0 COUNTS THE FREE MEMORY"
    if zx.line(740)? {
        zx.println("%R%0%0 COUNTS THE FREE MEMORY")?;
    }
    // 750 PRINT "%R%1%0 RENUMBERS THIS PROGRAM"
    if zx.line(750)? {
        zx.println("%R%1%0 RENUMBERS THIS PROGRAM")?;
    }
    // 760 GOSUB 580
    if zx.line(760)? {
        zx.gosub(580)?;
    }
    // 770 LET P=16562-16514
    if zx.line(770)? {
        zx.set(P, num(16562) - 16514)?;
    }
    // 780 LET E$="TRY 01 2A 00 (LD BC,42) THEN R30"
    if zx.line(780)? {
        zx.set(E_STR, "TRY 01 2A 00 (LD BC,42) THEN R30")?;
    }
    // 790 GOTO 50
    if zx.line(790)? {
        return zx.goto(50);
    }
    Ok(())
}

fn from_line_800(zx: &mut Basic) -> Flow {
    // 800 PRINT AT 21,0;"YOUR CODE IS KEPT IN LINE 10.   "
    if zx.line(800)? {
        zx.at(21, 0)?;
        zx.println("YOUR CODE IS KEPT IN LINE 10.   ")?;
    }
    // 810 STOP
    if zx.line(810)? {
        return zx.stop();
    }
    Ok(())
}

fn from_line_9001(zx: &mut Basic) -> Flow {
    // 9001 REM PLEASE
    zx.line(9001)?;
    // 9017 REM NUMBER
    zx.line(9017)?;
    // 9342 REM US TOO
    zx.line(9342)?;
    Ok(())
}

mod z80 {
    // `z.at(a)` is true if the block at a is the next to run and still matches memory. So a function
    // can be entered at any of its blocks, and a jump forwards passes over those in between. An
    // instruction's last argument is those of its flags that anything can read.
    use recomp81_zx81::prelude::z80::*;

    pub const LAYERS: &[Layer] = &[(BLOCKS, &[], &[])];

    // Each block's bytes, its function, and the blocks that it relies on.
    const BLOCKS: &[Block] = &[
        (0x4082..0x408F, free_memory, &[]),
        (0x4092..0x4098, renumber, &[]),
        (0x4098..0x40AB, renumber, &[]),
        (0x40AB..0x40AE, renumber, &[]),
        (0x40EC..0x40F8, dump, &[0x40F8]),
        (0x40F8..0x4100, dump, &[0x4100, 0x4102]),
        (0x4100..0x4102, dump, &[]),
        (0x4102..0x410A, dump, &[]),
        (0x410A..0x410E, dump, &[]),
        (0x410E..0x4116, dump, &[]),
        (0x4116..0x4121, dump, &[]),
        (0x4121..0x4122, dump, &[]),
        (0x4122..0x4128, dump_digit, &[]),
    ];

    fn free_memory(machine: &mut Machine) -> Flow {
        Cpu::in_machine(machine, |z| {
            // free_memory:
            if z.at(0x4082) {
                // 4082  ld hl,$0000
                z.ld(HL, 0x0000);
                // 4085  add hl,sp
                z.add_pair(HL, SP, CF);
                // 4086  ld bc,($401C)
                z.load_pair(BC, 0x401C);
                // 408A  sbc hl,bc
                z.sbc_hl(BC, ALL_FLAGS);
                // 408C  ld b,h
                z.ld(B, H);
                // 408D  ld c,l
                z.ld(C, L);
                // 408E  ret
                return z.ret();
            }
            Ok(())
        })
    }

    fn renumber(machine: &mut Machine) -> Flow {
        Cpu::in_words::<WORD_HL>(machine, |z| {
            // renumber:
            if z.at(0x4092) {
                // 4092  ld hl,$407D
                z.ld(HL, 0x407D);
                // 4095  ld bc,$000A
                z.ld(BC, 0x000A);
            }
            loop {
                // number_line:
                if z.at(0x4098) {
                    // 4098  ld (hl),b
                    z.ld(at(HL), B)?;
                    // 4099  inc hl
                    z.inc_pair(HL);
                    // 409A  ld (hl),c
                    z.ld(at(HL), C)?;
                    // 409B  inc hl
                    z.inc_pair(HL);
                    // 409C  ld e,(hl)
                    z.ld(E, at(HL));
                    // 409D  inc hl
                    z.inc_pair(HL);
                    // 409E  ld d,(hl)
                    z.ld(D, at(HL));
                    // 409F  inc hl
                    z.inc_pair(HL);
                    // 40A0  add hl,de
                    z.add_pair(HL, DE, NO_FLAGS);
                    // 40A1  ld a,(hl)
                    z.ld(A, at(HL));
                    // 40A2  cp $76
                    z.cp(0x76, ALL_FLAGS);
                    // 40A4  ret z
                    if z.ret_if(Zero)? {
                        return Ok(());
                    }
                    // 40A5  ld a,c
                    z.ld(A, C);
                    // 40A6  add a,$0A
                    z.add(0x0A, ALL_FLAGS);
                    // 40A8  ld c,a
                    z.ld(C, A);
                    // 40A9  jr nc,number_line
                    if z.jr_if(NoCarry, 0x4098)? {
                        continue;
                    }
                }
                if z.at(0x40AB) {
                    // 40AB  inc b
                    z.inc(B, ALL_FLAGS);
                    // 40AC  jr number_line
                    z.jr(0x4098)?;
                    continue;
                }
                break;
            }
            Ok(())
        })
    }

    fn dump(machine: &mut Machine) -> Flow {
        Cpu::in_words::<{ WORD_DE | WORD_HL }>(machine, |z| {
            // dump:
            if z.at(0x40EC) {
                // 40EC  ld hl,($400C)
                z.load_pair(HL, 0x400C);
                // 40EF  ld de,$0049
                z.ld(DE, 0x0049);
                // 40F2  add hl,de
                z.add_pair(HL, DE, NO_FLAGS);
                // 40F3  ld de,free_memory
                z.ld(DE, 0x4082);
                // 40F6  ld b,$00
                z.ld(B, 0x00);
            }
            loop {
                // dump_byte:
                if z.at(0x40F8) {
                    // 40F8  ld c,$1C
                    z.ld(C, 0x1C);
                    // 40FA  ld a,(cursor)
                    z.ld(A, at(0x40EB));
                    // 40FD  cp b
                    z.cp(B, SF | ZF | PF);
                    // 40FE  jr nz,dump_digits
                    z.jr_if(NotZero, 0x4102)?;
                }
                if z.at(0x4100) {
                    // 4100  ld c,$9C
                    z.ld(C, 0x9C);
                }
                // dump_digits:
                if z.at(0x4102) {
                    // 4102  ld a,(de)
                    z.ld(A, at(DE));
                    // 4103  rrca
                    z.rrca(SF);
                    // 4104  rrca
                    z.rrca(SF);
                    // 4105  rrca
                    z.rrca(SF);
                    // 4106  rrca
                    z.rrca(ALL_FLAGS);
                    // 4107  call dump_digit
                    z.call_in_line(0x4122, dump_digit_body)?;
                }
                if z.at(0x410A) {
                    // 410A  ld a,(de)
                    z.ld(A, at(DE));
                    // 410B  call dump_digit
                    z.call_in_line(0x4122, dump_digit_body)?;
                }
                if z.at(0x410E) {
                    // 410E  inc hl
                    z.inc_pair(HL);
                    // 410F  inc de
                    z.inc_pair(DE);
                    // 4110  inc b
                    z.inc(B, NO_FLAGS);
                    // 4111  ld a,b
                    z.ld(A, B);
                    // 4112  and $07
                    z.and(0x07, ALL_FLAGS);
                    // 4114  jr nz,dump_byte
                    if z.jr_if(NotZero, 0x40F8)? {
                        continue;
                    }
                }
                if z.at(0x4116) {
                    // 4116  push de
                    z.push(DE)?;
                    // 4117  ld de,$0009
                    z.ld(DE, 0x0009);
                    // 411A  add hl,de
                    z.add_pair(HL, DE, NO_FLAGS);
                    // 411B  pop de
                    z.pop(DE);
                    // 411C  ld a,b
                    z.ld(A, B);
                    // 411D  cp $60
                    z.cp(0x60, ALL_FLAGS);
                    // 411F  jr c,dump_byte
                    if z.jr_if(Carry, 0x40F8)? {
                        continue;
                    }
                }
                break;
            }
            if z.at(0x4121) {
                // 4121  ret
                return z.ret();
            }
            Ok(())
        })
    }

    fn dump_digit(machine: &mut Machine) -> Flow {
        Cpu::in_machine(machine, dump_digit_body)
    }
    #[inline(always)]
    fn dump_digit_body<const N: Layout>(z: &mut Cpu<Machine, N>) -> Flow {
        // dump_digit:
        if z.at(0x4122) {
            // 4122  and $0F
            z.and(0x0F, NO_FLAGS);
            // 4124  add a,c
            z.add(C, ALL_FLAGS);
            // 4125  ld (hl),a
            z.ld(at(HL), A)?;
            // 4126  inc hl
            z.inc_pair(HL);
            // 4127  ret
            return z.ret();
        }
        Ok(())
    }
}

#[rustfmt::skip]
fn main() -> std::process::ExitCode {
    let title = "Machine Code Editor";
    let game = recomp81_player::Game::new(title, include_bytes!("game.p"));
    let about = "Edit Z80 code in hex and run it with USR, starting from routines that renumber lines and count free memory.";
    let game = game.about(about);
    let keys = [
        ("newline", "enter bytes in hex, or alone go to the next byte"),
        ("G", "go to a place, as in G30"),
        ("R", "run the code at a place, as in R30"),
        ("Q", "quit to BASIC"),
    ];
    let game = game.keys(&keys);
    recomp81_player::main(game.translation(&TRANSLATION))
}
