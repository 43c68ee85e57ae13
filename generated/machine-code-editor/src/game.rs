// Translated by recomp81. To change it, edit the ZX81 program.

// Machine Code Editor.
// The idea is from "Not Only 30 Programs for the Sinclair ZX81" (1981).
//
// Line 10 is the REM that is edited (page.asm), and line 20 shows it (dump.asm).
// The editor's lines already run in tens, so renumbering leaves its GOTOs right.
// Change the routine's first number or step, and they will be wrong after it runs.
// The three untidy lines at the end are there to be renumbered.
//   P   the cursor's place in the page
//   A$  the entry, without its spaces; H$ is the hex in it
//   V   a byte, a place, or what USR gave
//   E$  a message for row 21
//   B$  a blank row

// `zx.line(n)` runs line n of the BASIC. The host may take control between any two lines, and
// resumes by calling the function again. The lines before that place then do nothing, and
// `resuming_from(n)` says whether it is at line n or beyond. At all other times it is false.
// `goto_in(n, f)` resumes `f` at line n. Expressions are BASIC's: `.at` counts from 1, and a
// comparison gives 1 or 0. In a string, `%A` is an inverse A, and `\` starts a block graphic.
use recomp81_zx81::prelude::*;

/// MACHINE CODE EDITOR
fn machine_code_editor(mut zx: Runner) -> Flow {
    // 10 REM (99 bytes of machine code)
    zx.line(10).rem()?;
    // 20 REM (61 bytes of machine code)
    zx.line(20).rem()?;
    // 30 REM MACHINE CODE EDITOR
    zx.line(30).rem()?;
    // 40 GOTO 650
    zx.line(40).goto_in(650, lay_out_the_screen)
}

/// READ AN ENTRY
fn read_an_entry(mut zx: Runner) -> Flow {
    'line_50: loop {
        zx.line(50).rem()?;
        // 60 POKE @cursor,P
        zx.line(60).poke(z80::CURSOR, P)?;
        // 70 LET V=USR @dump
        zx.line(70).set(V, usr(z80::DUMP))?;
        // 80 PRINT AT 21,0;E$;B$(LEN E$+1 TO )
        zx.line(80).println((at(21, 0), E_STR, B_STR.at(span_from(len(E_STR) + 1))))?;
        // 90 INPUT H$
        zx.line(90).input(H_STR)?;
        // 100 LET E$="THAT IS TOO LONG FOR ONE ENTRY."
        zx.line(100).set(E_STR, "THAT IS TOO LONG FOR ONE ENTRY.")?;
        // 110 IF LEN H$>60 THEN GOTO 50
        if zx.line(110).goto_if(len(H_STR).gt(60), 50)? {
            continue;
        }
        // 120 LET A$=""
        zx.line(120).set(A_STR, "")?;
        // 130 FOR I=1 TO LEN H$, up to 150 NEXT I
        while zx.lines(130, 150).for_to(I, 1, len(H_STR))? {
            // 140 IF H$(I)<>" " THEN LET A$=A$+H$(I)
            if zx.line(140).test(H_STR.at(I).ne(" "))? {
                zx.then().set(A_STR, A_STR + H_STR.at(I))?;
            }
        }
        // 160 IF A$="Q" THEN GOTO 800
        if zx.line(160).test(A_STR.eq("Q"))? {
            return zx.then().goto_in(800, from_line_800);
        }
        // 170 IF A$="" THEN GOTO 360
        if !zx.line(170).goto_if(A_STR.eq(""), 360)? {
            // 180 LET H$=A$
            zx.line(180).set(H_STR, A_STR)?;
            // 190 IF A$(1)="G" OR A$(1)="R" THEN LET H$=A$(2 TO )
            if zx.line(190).test(A_STR.at(1).eq("G").or(A_STR.at(1).eq("R")))? {
                zx.then().set(H_STR, A_STR.at(span_from(2)))?;
            }
            // 200 LET E$="A BYTE IS TWO OF 0-9 AND A-F."
            zx.line(200).set(E_STR, "A BYTE IS TWO OF 0-9 AND A-F.")?;
            // 210 IF H$="" OR LEN H$<>2*INT (LEN H$/2) THEN GOTO 50
            if zx
                .line(210)
                .goto_if(H_STR.eq("").or(len(H_STR).ne(2 * int(len(H_STR) / 2))), 50)?
            {
                continue;
            }
            // 220 FOR I=1 TO LEN H$, up to 240 NEXT I
            while zx.lines(220, 240).for_to(I, 1, len(H_STR))? {
                // 230 IF H$(I)<"0" OR H$(I)>"F" THEN GOTO 50
                if zx.line(230).goto_if(H_STR.at(I).lt("0").or(H_STR.at(I).gt("F")), 50)?
                {
                    continue 'line_50;
                }
            }
            // 250 IF H$<>A$ THEN GOTO 400
            if zx.line(250).test(H_STR.ne(A_STR))? {
                return zx.then().goto_in(400, go_to_a_place);
            }
            // 260 REM STORE BYTES
            zx.line(260).rem()?;
            // 270 LET E$="THAT WOULD RUN OFF THE PAGE."
            zx.line(270).set(E_STR, "THAT WOULD RUN OFF THE PAGE.")?;
            // 280 IF P+LEN H$/2>@PAGE_SIZE THEN GOTO 50
            if zx.line(280).goto_if((P + len(H_STR) / 2).gt(z80::PAGE_SIZE), 50)? {
                continue;
            }
            // 290 FOR I=1 TO LEN H$ STEP 2, up to 330 NEXT I
            while zx.lines(290, 330).for_step(I, 1, len(H_STR), 2)? {
                // 300 GOSUB 550
                zx.line(300).gosub(550, the_byte_at_h)?;
                // 310 POKE @page+P,V
                zx.line(310).poke(z80::PAGE + P, V)?;
                // 320 LET P=P+1
                zx.line(320).set(P, P + 1)?;
            }
            // 340 LET E$="STORED."
            zx.line(340).set(E_STR, "STORED.")?;
            // 350 GOTO 380
            zx.line(350).goto(380)?;
        } else {
            // 360 LET P=P+1
            zx.line(360).set(P, P + 1)?;
            // 370 LET E$=""
            zx.line(370).set(E_STR, "")?;
        }
        // 380 IF P=@PAGE_SIZE THEN LET P=0
        if zx.line(380).test(P.eq(z80::PAGE_SIZE))? {
            zx.then().set(P, 0)?;
        }
        // 390 GOTO 50
        zx.line(390).goto(50)?;
    }
}

/// GO TO A PLACE
fn go_to_a_place(mut zx: Runner) -> Flow {
    zx.line(400).rem()?;
    // 410 LET I=1
    zx.line(410).set(I, 1)?;
    // 420 GOSUB 550
    zx.line(420).gosub(550, the_byte_at_h)?;
    // 430 LET E$="A PLACE IS FROM 00 TO 5F."
    zx.line(430).set(E_STR, "A PLACE IS FROM 00 TO 5F.")?;
    // 440 IF LEN H$>2 OR V>=@PAGE_SIZE THEN GOTO 50
    if zx.line(440).test(len(H_STR).gt(2).or(V.ge(z80::PAGE_SIZE)))? {
        return zx.then().goto_in(50, read_an_entry);
    }
    // 450 LET P=V
    zx.line(450).set(P, V)?;
    // 460 LET E$=""
    zx.line(460).set(E_STR, "")?;
    // 470 IF A$(1)="G" THEN GOTO 50
    if zx.line(470).test(A_STR.at(1).eq("G"))? {
        return zx.then().goto_in(50, read_an_entry);
    }
    zx.continue_in(run_it)
}

/// RUN IT
///
/// The two routines are called by name, which lets them be compiled ahead of time.
fn run_it(mut zx: Runner) -> Flow {
    zx.line(480).rem()?;
    // 490 IF @page+P=@free_memory THEN LET V=USR @free_memory
    if zx.line(490).test((z80::PAGE + P).eq(z80::FREE_MEMORY))? {
        zx.then().set(V, usr(z80::FREE_MEMORY))?;
    }
    // 500 IF @page+P=@renumber THEN LET V=USR @renumber
    if zx.line(500).test((z80::PAGE + P).eq(z80::RENUMBER))? {
        zx.then().set(V, usr(z80::RENUMBER))?;
    }
    // 510 IF @page+P<>@free_memory AND @page+P<>@renumber THEN LET V=USR (@page+P)
    if zx
        .line(510)
        .test(
            (z80::PAGE + P).ne(z80::FREE_MEMORY).and((z80::PAGE + P).ne(z80::RENUMBER)),
        )?
    {
        zx.then().set(V, usr(z80::PAGE + P))?;
    }
    // 520 LET E$="USR "+STR$ (@page+P)+" GAVE "+STR$ V
    zx.line(520).set(E_STR, text("USR ") + str(z80::PAGE + P) + " GAVE " + str(V))?;
    // 530 IF @page+P=@renumber THEN GOSUB 580
    if zx.line(530).test((z80::PAGE + P).eq(z80::RENUMBER))? {
        zx.then().gosub(580, show_the_last_line_numbers)?;
    }
    // 540 GOTO 50
    zx.line(540).goto_in(50, read_an_entry)
}

/// THE BYTE AT H$(I)
///
/// The codes of 0 to 9 and A to F run on from 28.
fn the_byte_at_h(mut zx: Runner) -> Flow {
    zx.line(550).rem()?;
    // 560 LET V=16*(CODE H$(I)-28)+CODE H$(I+1)-28
    zx.line(560).set(V, 16 * (code(H_STR.at(I)) - 28) + code(H_STR.at(I + 1)) - 28)?;
    // 570 RETURN
    zx.line(570).ret()
}

/// SHOW THE LAST LINE NUMBERS
///
/// Each of the last three lines takes 12 bytes, and the display file follows them.
fn show_the_last_line_numbers(mut zx: Runner) -> Flow {
    zx.line(580).rem()?;
    // 590 LET V=PEEK 16396+256*PEEK 16397
    zx.line(590).set(V, peek(16396) + 256 * peek(16397))?;
    // 600 PRINT AT 19,0;B$;AT 19,4;"LAST LINES:";
    zx.line(600).print((at(19, 0), B_STR, at(19, 4), "LAST LINES:"))?;
    // 610 FOR I=V-36 TO V-12 STEP 12, up to 630 NEXT I
    while zx.lines(610, 630).for_step(I, V - 36, V - 12, 12)? {
        // 620 PRINT " ";256*PEEK I+PEEK (I+1);
        zx.line(620).print((" ", 256 * peek(I) + peek(I + 1)))?;
    }
    // 640 RETURN
    zx.line(640).ret()
}

/// LAY OUT THE SCREEN
fn lay_out_the_screen(mut zx: Runner) -> Flow {
    zx.line(650).rem()?;
    // 660 LET B$="                                "
    zx.line(660).set(B_STR, "                                ")?;
    // 670 CLS
    zx.line(670).cls()?;
    // 680 PRINT "\::\::\::\::%*\::%M%A%C%H%I%N%E\::%C%O%D%E\::%E%D%I%T%O%R\::%*\::\::\::\::\::"
    zx.line(680)
        .println(
            r"\::\::\::\::%*\::%M%A%C%H%I%N%E\::%C%O%D%E\::%E%D%I%T%O%R\::%*\::\::\::\::\::",
        )?;
    // 690 FOR I=0 TO 11, up to 710 NEXT I
    while zx.lines(690, 710).for_to(I, 0, 11)? {
        // 700 PRINT AT I+2,2;CHR$ (156+INT (I/2));CHR$ (156+8*(I-2*INT (I/2)))
        zx.line(700)
            .println((
                at(I + 2, 2),
                chr(156 + int(I / 2)),
                chr(156 + 8 * (I - 2 * int(I / 2))),
            ))?;
    }
    // 720 PRINT AT 15,0;"%H%E%X STORES BYTES  %G%3%0 GOES TO 30"
    zx.line(720).println((at(15, 0), "%H%E%X STORES BYTES  %G%3%0 GOES TO 30"))?;
    // 730 PRINT "%R%3%0 RUNS FROM 30  %Q QUITS"
    zx.line(730).println("%R%3%0 RUNS FROM 30  %Q QUITS")?;
    // 740 PRINT "%R%0%0 COUNTS THE FREE MEMORY"
    zx.line(740).println("%R%0%0 COUNTS THE FREE MEMORY")?;
    // 750 PRINT "%R%1%0 RENUMBERS THIS PROGRAM"
    zx.line(750).println("%R%1%0 RENUMBERS THIS PROGRAM")?;
    // 760 GOSUB 580
    zx.line(760).gosub(580, show_the_last_line_numbers)?;
    // 770 LET P=@yours-@page
    zx.line(770).set(P, num(z80::YOURS) - z80::PAGE)?;
    // 780 LET E$="TRY 01 2A 00 (LD BC,42) THEN R30"
    zx.line(780).set(E_STR, "TRY 01 2A 00 (LD BC,42) THEN R30")?;
    // 790 GOTO 50
    zx.line(790).goto_in(50, read_an_entry)
}

fn from_line_800(mut zx: Runner) -> Flow {
    // 800 PRINT AT 21,0;"YOUR CODE IS KEPT IN LINE 10.   "
    zx.line(800).println((at(21, 0), "YOUR CODE IS KEPT IN LINE 10.   "))?;
    // 810 STOP
    zx.line(810).stop()
}

/// PLEASE
/// NUMBER
/// US TOO
fn please(mut zx: Runner) -> Flow {
    zx.line(9001).rem()?;
    zx.line(9017).rem()?;
    zx.line(9342).rem()?;
    // The program ends.
    Ok(())
}

const A_STR: StringVariable = string('A');
const B_STR: StringVariable = string('B');
const E_STR: StringVariable = string('E');
const H_STR: StringVariable = string('H');
const I: Variable = variable("I");
const P: Variable = variable("P");
const V: Variable = variable("V");

mod z80 {
    #![allow(dead_code, unused_imports, clippy::identity_op)]
    // Each call is one instruction, and a conditional jump says whether it is taken. The host may take
    // control at a `?`, and resumes by calling the function again, at an `entry` or after a call. The
    // instructions before that place then do nothing, and `resuming_from` says whether it is that far
    // on. At all other times it is false. Constants and addresses are at the end.
    // `at(HL)` is `(hl)`. What follows `Cpu`, the kinds of `call`, and `predicated` affect only speed.
    use recomp81_zx81::prelude::z80::*;

    // The page that the editor shows. It is the first line's REM, so it starts at
    // 16514. Code for SLOW mode must leave IX, IY, I and AF' alone.

    /// USR 16514 gives the bytes between the top of BASIC's data and the Z80's stack.
    fn free_memory(z: &mut Cpu) -> Flow {
        z.entry(FREE_MEMORY)?;
        z.ld(HL, 0);
        // which clears carry
        z.add_pair(HL, SP);
        z.load_pair(BC, STKEND);
        z.sbc_hl(BC);
        z.ld(B, H);
        z.ld(C, L);
        z.ret()
    }

    /// USR 16530 renumbers every line, and gives the last number. It does not change
    /// GOTO or GOSUB. A line is its number, high byte first, its length, low byte
    /// first, and its text. The NEWLINE that starts the display file ends the program.
    fn renumber(z: &mut Cpu<WORD_HL>) -> Flow {
        z.entry(RENUMBER)?;
        z.ld(HL, PROGRAM);
        z.ld(BC, FIRST_LINE);
        z.entry(NUMBER_LINE)?;
        loop {
            z.ld(at(HL), B)?;
            z.inc_pair(HL);
            z.ld(at(HL), C)?;
            z.inc_pair(HL);
            z.ld(E, at(HL));
            z.inc_pair(HL);
            z.ld(D, at(HL));
            z.inc_pair(HL);
            z.add_pair(HL, DE);
            z.ld(A, at(HL));
            z.cp(NEWLINE);
            if z.ret_if(Zero)? {
                return Ok(());
            }
            z.ld(A, C);
            z.add(LINE_STEP);
            z.ld(C, A);
            if z.jr_if(NoCarry, NUMBER_LINE)? {
                continue;
            }
            z.inc(B);
            z.jr(NUMBER_LINE)?;
        }
    }

    /// The rest is the player's.
    fn yours(z: &mut Cpu) -> Flow {
        z.entry(YOURS)?;
        z.ret()
    }

    fn after_yours(z: &mut Cpu) -> Flow {
        z.entry(YOURS + 3)?;
        z.ret()
    }

    // Shows the page in hex, eight bytes to a row. BASIC would take six seconds.

    #[inline(always)]
    fn dump(z: &mut Cpu<{ WORD_DE | WORD_HL }>) -> Flow {
        z.entry(DUMP)?;
        z.load_pair(HL, D_FILE);
        z.ld(DE, CORNER);
        z.add_pair(HL, DE);
        z.ld(DE, PAGE);
        // the place
        z.ld(B, 0);
        z.entry(DUMP_BYTE)?;
        loop {
            // the ZX81's letters follow its digits
            z.ld(C, 28);
            z.ld(A, at(CURSOR));
            z.cp(B);
            if !z.jr_if(NotZero, DUMP_DIGITS)? {
                z.ld(C, 28 + INVERSE);
            }
            // DUMP_DIGITS:
            z.ld(A, at(DE));
            z.rrca();
            z.rrca();
            z.rrca();
            z.rrca();
            z.call_in_line(DUMP_DIGIT, dump_digit)?;
            z.ld(A, at(DE));
            z.call_in_line(DUMP_DIGIT, dump_digit)?;
            z.inc_pair(HL);
            z.inc_pair(DE);
            z.inc(B);
            z.ld(A, B);
            z.and(7);
            if z.jr_if(NotZero, DUMP_BYTE)? {
                continue;
            }
            z.push(DE)?;
            z.ld(DE, ROW - 8 * 3);
            z.add_pair(HL, DE);
            z.pop(DE);
            z.ld(A, B);
            z.cp(PAGE_SIZE);
            if !z.jr_if(Carry, DUMP_BYTE)? {
                break;
            }
        }
        z.ret()
    }

    /// Shows the low four bits of A at HL, counting from the character in C.
    #[inline(always)]
    fn dump_digit<const N: Layout>(z: &mut Cpu<N>) -> Flow {
        z.entry(DUMP_DIGIT)?;
        z.and(15);
        z.add(C);
        z.ld(at(HL), A)?;
        z.inc_pair(HL);
        z.ret()
    }

    /// The rest is the player's.
    fn yours_capture_1(z: &mut Cpu) -> Flow {
        z.entry(YOURS)?;
        z.ld(BC, 0x002A);
        z.continue_elsewhere()
    }

    // The source's constants.

    pub const PAGE_SIZE: i32 = 96;
    /// fills the gaps, so that running one is harmless
    pub const RET_CODE: i32 = 0xC9;
    /// the first line
    pub const PROGRAM: i32 = 16509;
    /// the system variable: where spare memory starts
    pub const STKEND: i32 = 16412;
    pub const FIRST_LINE: i32 = 10;
    pub const LINE_STEP: i32 = 10;
    pub const NEWLINE: i32 = 118;
    /// the system variable: where the screen starts
    pub const D_FILE: i32 = 16396;
    /// 32 characters and a NEWLINE
    pub const ROW: i32 = 33;
    /// row 2, column 6
    pub const CORNER: i32 = 1 + 2 * ROW + 6;
    pub const INVERSE: i32 = 128;

    // Labels. The data shown above one is in the program's tape or image.

    pub const PAGE: i32 = 0x4082;
    pub const FREE_MEMORY: i32 = PAGE;
    pub const RENUMBER: i32 = FREE_MEMORY + 16;
    pub const NUMBER_LINE: i32 = RENUMBER + 6;
    //     ds page+PAGE_SIZE-$,RET_CODE
    //     ds 3,RET_CODE           ; stops code that runs off the end
    pub const YOURS: i32 = RENUMBER + 32;
    //     db 0                    ; from BASIC: the place to show in inverse
    pub const CURSOR: i32 = YOURS + 57;
    pub const DUMP: i32 = YOURS + 58;
    pub const DUMP_BYTE: i32 = DUMP + 12;
    pub const DUMP_DIGITS: i32 = DUMP_BYTE + 10;
    pub const DUMP_DIGIT: i32 = DUMP + 54;

    // The rest is for the runtime, which finds and guards the functions by it.
    const ROUTINES: &[Routine] = &[
        Routine::new(|z| free_memory.run(z), &[(FREE_MEMORY, 13)], &[0, 0, 13]),
        Routine::new(|z| renumber.run(z), &[(RENUMBER, 28)], &[0, 0, 6, 6, 0, 22]),
        Routine::new(|z| yours.run(z), &[(YOURS, 1)], &[0, 0, 1]),
        Routine::new(|z| after_yours.run(z), &[(YOURS + 3, 1)], &[0, 0, 1]),
        Routine::new(
            |z| dump.run(z),
            &[(DUMP, 54)],
            &[0, 0, 12, 12, 0, 18, 18, 0, 4, 4, 22, 20],
        ),
        Routine::new(|z| dump_digit::<IN_PLACE>.run(z), &[(DUMP_DIGIT, 6)], &[0, 0, 6]),
    ];

    const ROUTINES_1: &[Routine] = &[
        Routine::new(|z| yours_capture_1.run(z), &[(YOURS, 3)], &[0, 0, 3]),
    ];

    pub const LAYERS: &[Layer] = &[
        Layer::new(ROUTINES),
        Layer::new(ROUTINES_1).captured(&[(0x40B2, "012A00")]),
    ];
}

const REGIONS: &[(u16, Region)] = &[
    (10, machine_code_editor),
    (50, read_an_entry),
    (400, go_to_a_place),
    (480, run_it),
    (550, the_byte_at_h),
    (580, show_the_last_line_numbers),
    (650, lay_out_the_screen),
    (800, from_line_800),
    (9001, please),
];
pub static TRANSLATION: Translation = Translation::with_z80(REGIONS, z80::LAYERS);

fn main() -> std::process::ExitCode {
    use recomp81_player::settings::{Span, Speed};
    let game = recomp81_player::Game::new(
            "Machine Code Editor",
            include_bytes!("game.p"),
        )
        .about(
            "Edit Z80 code in hex and run it with USR, starting from routines that renumber lines and count free memory.",
        )
        .keys(
            &[
                ("newline", "enter bytes in hex, or alone go to the next byte"),
                ("G", "go to a place, as in G30"),
                ("R", "run the code at a place, as in R30"),
                ("Q", "quit to BASIC"),
            ],
        )
        .pace(&[(Span::All, Speed::Quick), (Span::Code(16514, 16609), Speed::Real)])
        .labels(labels::ALL)
        .translation(&TRANSLATION);
    recomp81_player::main(game)
}

/// The names that `--trace`, `--watch` and `--poke` know.
mod labels {
    use super::z80;
    use recomp81_player::Label;
    pub const ALL: &[Label] = &[
        Label::constant("PAGE_SIZE", z80::PAGE_SIZE),
        Label::constant("RET_CODE", z80::RET_CODE),
        Label::constant("PROGRAM", z80::PROGRAM),
        Label::constant("STKEND", z80::STKEND),
        Label::constant("FIRST_LINE", z80::FIRST_LINE),
        Label::constant("LINE_STEP", z80::LINE_STEP),
        Label::constant("NEWLINE", z80::NEWLINE),
        Label::constant("D_FILE", z80::D_FILE),
        Label::constant("ROW", z80::ROW),
        Label::constant("CORNER", z80::CORNER),
        Label::constant("INVERSE", z80::INVERSE),
        Label::new("page", z80::PAGE),
        Label::new("free_memory", z80::FREE_MEMORY),
        Label::new("renumber", z80::RENUMBER),
        Label::new("number_line", z80::NUMBER_LINE),
        Label::new("yours", z80::YOURS).sized(51),
        Label::new("cursor", z80::CURSOR).sized(1),
        Label::new("dump", z80::DUMP),
        Label::new("dump_byte", z80::DUMP_BYTE),
        Label::new("dump_digits", z80::DUMP_DIGITS),
        Label::new("dump_digit", z80::DUMP_DIGIT),
    ];
}
