//! The symbol files of pasmo, sjasmplus and z88dk.

use crate::*;

/// `start` is at $4082, `draw` at $408C, its loop at $408D and `score` at $4091.
const SOURCE: &str = "start: call draw\n ld hl,(16396)\n ld (30000),hl\n ret
    draw: xor a\nloop: rst $10\n djnz loop\n ret\nscore: inc a\n ret";

const PASMO: &str = "\
.loop\t\tEQU 0408DH
00000000\tEQU 0408CH
BUFFER\t\tEQU 07530H
LIVES\t\tEQU 00010H
SCREEN\t\tEQU 0400CH
TOP_SCORE\tEQU 0408CH
draw\t\tEQU 0408CH
score\t\tEQU 04091H
start\t\tEQU 04082H
start_end\tEQU 0408CH
";

const SJASMPLUS: &str = "\
start: EQU 0x00004082
draw: EQU 0x0000408C
draw.top: EQU 0x0000408C
draw.loop: EQU 0x0000408D
score: EQU 0x00004091
MINUS: EQU 0xFFFF408C
";

const SLD: &str = "\
|SLD.data.version|1
||K|KEYWORDS|WPMEM
a.asm|1||0|-1|-1|Z|pages.size:16384,pages.count:4,slots.count:4,slots.adr:0,16384,32768,49152
a.asm|3||0|1|16514|F|start
a.asm|3||0|1|16514|L|,start,
a.asm|3||0|1|16514|T|
a.asm|4||0|1|16517|K|; WPMEM a|b
a.asm|7||0|1|16524|L|,draw,,+used
a.asm|7||0|-1|16524|L|sprites,,,+module
a.asm|8||0|-1|16524|D|LIMIT
a.asm|8||0|1|16524|L|,LIMIT,,+equ
a.asm|9:1:7||2|1|16525|L|,0,again,+local,+macro
a.asm|9||0|1|16525|L|,draw,loop,+local,+used
a.asm|12||0|1|16529|L|,score,
a.asm|13||0|-1|16530|L|,SIZE,,+equ
";

const SLD_0: &str = "\
|SLD.data.version|0
a.asm|3||0|1|16514|F|start
a.asm|7||0|1|16524|F|draw
a.asm|8||0|-1|16524|D|LIMIT
a.asm|9||0|1|16525|F|draw.loop
a.asm|12||0|1|16529|F|score
";

const MAP: &str = "\
__C_LINE_4_a_2ec                = $4085 ; addr, local, , a_c, code_compiler, a.c::start::1::1:4
i_4                             = $4088 ; addr, local, , a_c, code_compiler, a.c:9
l_start_00102                   = $408B ; addr, local, , a_c, code_compiler, a.c:9
_start                          = $4082 ; addr, public, , a_c, code_compiler, a.c:3
__Start                         = $4082 ; addr, public, , crt0, , crt0.asm:3
_draw                           = $408C ; addr, public, , draw, code_clib, draw.asm:2
asm_draw                        = $408C ; addr, public, , draw, code_clib, draw.asm:3
draw@loop                       = $408D ; addr, local, , draw, code_clib, draw.asm:5
_score                          = $4091 ; addr, local, , a_c, data_compiler, a.c:1
SIZE                            = $4092 ; const, local, , draw, , draw.asm:1
MINUS                           = $FFFFFFFFFFFFFFFF ; const, local, , draw, , a,b.asm:1
__code_clib_head                = $408C ; const, public, def, , ,
";

fn with_symbols(settings: &str, main: &[u8], symbols: impl AsRef<[u8]>) -> Result<Program, Error> {
    let files = [("main", main), ("a.sym", symbols.as_ref())];
    game(&format!("symbols = 'a.sym'\n{settings}"), &files)
}

fn program(symbols: impl AsRef<[u8]>) -> Program {
    with_symbols("", &tape(SOURCE), symbols).unwrap_or_else(|error| panic!("{error}"))
}

/// The labels that its disassembly defines within the code.
fn labels(program: &Program) -> Vec<String> {
    let source = disassembly(program);
    let rows = source.lines().filter(|row| !row.starts_with(';'));
    Vec::from_iter(rows.filter_map(|row| Some(row.strip_suffix(':')?.into())))
}

#[test]
fn each_format_names_the_routines_and_turns_no_data_into_code() {
    for symbols in [PASMO, SJASMPLUS, SLD, SLD_0, MAP] {
        let program = program(symbols);
        assert_eq!(routines(&program), ["$4082 start", "$408C draw"]);
        let local = if symbols == MAP {
            "draw_loop"
        } else {
            "draw.loop"
        };
        assert_eq!(
            labels(&program),
            ["start", "draw", local, "score"],
            "{symbols}"
        );
        assert_has(&disassembly(&program), "score:\ndb $3C,$C9\n");
        assert_eq!(program.symbol_warnings(), [""; 0]);
    }
}

#[test]
fn a_value_that_may_be_a_constant_names_only_what_is_surely_an_address() {
    let tape = tape(" ld hl,(16396)\n ld (30000),hl\n ld hl,20000\n ld hl,16\n jp 16");
    let program = with_symbols("", &tape, format!("{PASMO}DELAY EQU 04E20H")).unwrap();
    let source = disassembly(&program);
    assert_has(&source, "ld hl,(SCREEN)\n");
    assert_has(&source, "ld (BUFFER),hl\nld hl,$4E20\n");
    assert_lacks(&source, "LIVES");

    let image = elf_image(" ldi 1\nblink: seq\n br blink");
    let program = with_symbols("machine = 'elf'", &image, "STACK equ 3\nblink equ 2").unwrap();
    assert_eq!(labels(&program), ["code_0000", "blink"]);
}

#[test]
fn the_way_that_a_file_was_saved_makes_no_difference() {
    for symbols in [PASMO, SJASMPLUS, SLD, MAP] {
        let windows = format!("\u{FEFF}{}\r\n", symbols.replace('\n', " \r\n"));
        let utf_16 = Vec::from_iter(windows.encode_utf16().flat_map(u16::to_le_bytes));
        let commented = format!("; £5\n\n{}", symbols.trim_end());
        for saved in [windows.into_bytes(), utf_16, commented.into_bytes()] {
            assert_eq!(program(saved).to_assembly(), program(symbols).to_assembly());
        }
    }
}

#[test]
fn game_toml_wins_and_then_the_earlier_file() {
    let settings = "symbols = ['a.sym', 'b.sym']\n[labels]\npaint = 16524\nscore = 16530";
    let second = b"begin equ 16514\nspare equ 16517";
    let files = [
        ("main", &*tape(SOURCE)),
        ("a.sym", SJASMPLUS.as_bytes()),
        ("b.sym", second),
    ];
    let program = game(settings, &files).unwrap();
    assert_eq!(
        labels(&program),
        ["start", "spare", "paint", "draw.loop", "score"]
    );
    assert_has(&disassembly(&program), "score:\ndb $C9\n");
}

#[test]
fn any_name_is_mended_for_the_assembler() {
    let names = ".EQU ..a hl NZ af' r1 R12 ra equ macro endm if include end org db ld low high mod and \
                 a.0 x x.1 . .. a?b a@b a!b größe 名前 */ \"a\" // # $ twin twin twin_2 code_4082";
    let names = Vec::from_iter(names.split(' '));
    // Each names an instruction of three bytes, or its operand, which is the address of the next.
    for offset in [0, 1] {
        let symbols = |origin: usize| {
            let line = |(index, name): (usize, _)| {
                format!(
                    "{name} = ${:X} ; addr, local\n",
                    origin + 3 * index + offset
                )
            };
            String::from_iter((0..).zip(&names).map(line))
        };
        let code = |jump: &str| format!(" {jump} $+3\n").repeat(names.len());
        let tape = tape(&(code("jp") + " ret"));
        let program = with_symbols("", &tape, symbols(16514)).unwrap();
        let source = disassembly(&program);
        for mended in ["hl_", "a_b", "twin_3", "__a", ".EQU_"] {
            assert_has(&source, &format!("\n{mended}{}", [":", " equ $+1"][offset]));
        }
        syn::parse_file(&Analysis::of(&program).to_rust()).unwrap();
        let image = elf_image(&(code("lbr") + " idl"));
        disassembly(&with_symbols("machine = 'elf'", &image, symbols(0)).unwrap());
    }
}

#[test]
fn symbols_of_another_build_get_a_warning() {
    let warnings = |symbols: &str| program(symbols).symbol_warnings().concat();
    let moved = "start equ 16515\ndraw equ 16525\nloop equ 16527";
    assert_has(
        &warnings(moved),
        "a.sym: these symbols seem to be of another build",
    );
    assert_has(
        &warnings(moved),
        "of the 3 in its code, 2 fall in the middle",
    );
    assert_has(&warnings("start equ 8000h\nD_FILE equ 400Ch"), "hardly any");
    assert_has(&warnings(&MAP.replace("$40", "$80")), "hardly any");
    let patched = format!("{SJASMPLUS}a equ 16515\nb equ 16518\nc equ 16521");
    assert_eq!(warnings(&patched), "");
    assert_eq!(warnings("draw equ 16524"), "");
}

#[test]
fn errors_name_the_file_the_line_and_the_cause() {
    for (symbols, line, cause) in [
        ("\n10 PRINT\n".into(), 2, "not a symbol file"),
        ("_main = $4082 ; G main".into(), 1, "not a symbol file"),
        (
            format!("start EQU\n{PASMO}"),
            1,
            "expected a name, EQU and a number",
        ),
        (format!("{PASMO}last EQU 040"), 11, "expected a number"),
        (
            format!("{SJASMPLUS}last: EQU 0x4O82"),
            7,
            "expected a number",
        ),
        (
            format!("{SJASMPLUS}a\x1Bb: EQU 0x4082"),
            7,
            "control character",
        ),
        (format!("{MAP}_last = $4082 ; ad"), 13, "`addr` or `const`"),
        (format!("{MAP}{PASMO}"), 13, "a line of a map"),
        (format!("{SLD}a.asm|3||0|1|165"), 16, "eight fields"),
        (format!("{SLD}a.asm|3||0|1|x|T|"), 16, "expected numbers"),
        (
            format!("{SLD}a.asm|3||0|1|1|L|,sta"),
            16,
            "a module, a label",
        ),
        (SLD.replace("version|1", "version|2"), 1, "versions 0 and 1"),
    ] {
        let error = with_symbols("", CALL.as_bytes(), symbols)
            .unwrap_err()
            .to_string();
        assert_has(&error, &format!("a.sym:{line}:1\n"));
        assert_has(&error, cause);
    }
    for (value, cause) in [
        ("'../a.sym'", "inside the game's folder"),
        ("['a.sym', '/a.sym']", "inside the game's folder"),
        ("1", "a file's name, or a list"),
        ("'a.sym'", "a.sym: cannot read it"),
    ] {
        let error = game(&format!("symbols = {value}"), &[("main", CALL.as_bytes())]);
        assert_has(&error.unwrap_err().to_string(), cause);
    }
}

#[test]
fn a_hundred_thousand_symbols_with_one_name_are_told_apart() {
    let line = |number: u32| format!("_a = ${:04X} ; addr, local, , a_c, , a.c:1\n", number / 2);
    let source = program(String::from_iter((0..100_000).map(line))).to_assembly();
    // They are counted from the end of the ROM.
    assert_has(&source, &format!("call a_{} ", 0x408C - 0x2000 + 1));
}
