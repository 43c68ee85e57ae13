//! The labels, ranges and variables of `--trace`, `--trace-from` and `--watch`.

use crate::{Folder, assert_has};

const VARIABLES: &str = r#"10 LET A$="AB"
20 LET HI SCORE=1/3
30 DIM B(2,3)
40 FOR I=2 TO 2
50 LET B(I,3)=-1E20
60 LET A$=A$+"%C"
70 SCROLL
80 NEXT I
90 DIM C$(2,3)
100 LET C$(2)="XY"
110 INPUT N
120 LET N=N
130 DIM B(1)
140 CLEAR
"#;

/// What a run prints before its screen, without the registers and the padding.
fn rows(folder: &Folder, arguments: &str) -> Vec<String> {
    let printed = folder.line(0, &format!("run --headless {arguments}"));
    let is_event = |row: &&str| row.contains([' ', '$']) && !row.starts_with(['[', 'D']);
    let tidy = |row: &str| {
        let words = row.split_whitespace();
        let words = words.take_while(|word| !word.starts_with("AF=") && !word.starts_with("P="));
        Vec::from_iter(words).join(" ")
    };
    printed.lines().filter(is_event).map(tidy).collect()
}

#[test]
fn a_trace_names_places_and_operands_and_starts_where_it_is_asked_to() {
    let folder = Folder::new();
    let all = rows(folder.cat(""), "cat --trace --watch LIVES");
    let expected = [
        "10 LET LABELS=USR 16515",
        "$4083 die ld hl,lives",
        "$4086 lose dec (hl)",
        "16514 ($4082) lives: 3 -> 2 by $4086 dec (hl) at lose",
        "$4087 bonus ld a,$00",
        "$4089 bonus+2 add a,(hl)",
    ];
    assert_eq!(all[1..7], expected);
    let all = rows(&folder, "cat --trace");
    let last = all.len() - 1;
    for (place, skipped) in [
        ("10", 1),
        ("die", 2),
        ("16518", 3),
        ("BONUS+2", 5),
        ("0x1520", last - 1),
        ("show", last),
    ] {
        let from = rows(&folder, &format!("cat --trace-from {place}"));
        assert_eq!(from, all[skipped..], "{place}");
    }
    let elf = rows(folder.imp(""), "imp --trace-from stay --max-seconds 0.001");
    assert_eq!(elf[0], "$0003 stay br stay");
}

#[test]
fn a_watch_covers_a_range_or_a_size() {
    let folder = Folder::new();
    folder.cat("");
    let poked = |watch: &str| {
        let run = format!("cat --poke table=7,8,9 --poke 16529=118 --watch {watch}");
        let rows = rows(&folder, &run);
        let place = |row: &String| row.split([')', ':']).nth(1).unwrap().trim().to_owned();
        Vec::from_iter(rows.iter().map(place)).join(",")
    };
    assert_eq!(poked("table"), "table,table+1,table+2");
    assert_eq!(poked("table+1"), "table+1");
    assert_eq!(poked("16514-16527"), "table,table+1,lives");
    assert_eq!(poked("die..table"), "table,table+1,table+2");
    assert_eq!(poked("table+2-$4091,lives"), "table+2,,lives");
    let elf = rows(folder.imp(""), "imp --poke count=4 --watch start..count");
    assert_eq!(elf, ["5 ($0005) count: 3 -> 4 by a poke"]);
}

fn check_variables(firmware: &str) {
    let folder = Folder::new();
    folder.write("a.bas", VARIABLES);
    let changes = |watch: &str| {
        let rows = rows(
            &folder,
            &format!("a.bas{firmware} --input 4 --watch {watch}"),
        );
        let to_number = |row: &String| {
            let (change, line) = row.split_once(" by line ").unwrap();
            format!("{change} @{}", line.split(' ').next().unwrap())
        };
        Vec::from_iter(rows.iter().map(to_number))
    };
    let numbers = [
        "HISCORE: undefined -> 0.33333333 @20",
        "I: undefined -> 2 @40",
        "I: 2 -> 3 @80",
        "N: undefined -> 4 @110",
        "HISCORE: 0.33333333 -> undefined @140",
        "I: 3 -> undefined @140",
        "N: 4 -> undefined @140",
    ];
    assert_eq!(changes("hiscore,I,N,n"), numbers);
    let array = [
        "B(): undefined -> an array of 2 by 3 @30",
        "B(2,3): 0 -> -1E+20 @50",
        "B(): an array of 2 by 3 -> an array of 1 @130",
        "B(): an array of 1 -> undefined @140",
    ];
    assert_eq!(changes("B()"), array);
    let element = [
        "B(2,3): undefined -> 0 @30",
        "B(2,3): 0 -> -1E+20 @50",
        "B(2,3): -1E+20 -> undefined @130",
    ];
    assert_eq!(changes("B(2,3),B(9,9)"), element);
    let strings = [
        r#"A$: undefined -> "AB" @10"#,
        r#"A$: "AB" -> "AB%C" @60"#,
        r#"A$(3): undefined -> "%C" @60"#,
        "C$: undefined -> an array of 2 by 3 @90",
        r#"C$(2): " " -> "XY " @100"#,
    ];
    assert_eq!(changes("A$,A$(3),C$")[..5], strings);

    let run = format!("run a.bas --headless{firmware} --input 4 --max-lines 12 --dump");
    folder.line(0, &format!("{run} plain"));
    folder.line(0, &format!("{run} watched --watch A$,B(),N,0-65535"));
    assert!(folder.read("plain") == folder.read("watched"));
}

#[test]
fn a_watch_follows_variables_as_they_move() {
    check_variables("");
}

#[test]
#[ignore = "needs a ROM"]
fn under_a_rom_pokes_and_variables_are_the_same() {
    let rom = std::env::var("ZX81_ROM").unwrap();
    check_variables(&format!(" --rom {rom}"));
    let folder = Folder::new();
    let run = format!("run cat --headless --rom {rom} --poke lose=0");
    assert_has(&folder.cat("pokes.lives = 7").line(0, &run), "7A\n");
}

#[test]
fn a_name_that_is_a_label_and_a_variable_watches_both() {
    let folder = Folder::new();
    folder.write("a.bas", "1 LET SEED=5\n2 RAND 7");
    let both = [
        "SEED: undefined -> 5 by line 1 LET SEED=5",
        "16434 ($4032) SEED: 0 -> 7 by line 2 RAND 7",
    ];
    assert_eq!(rows(&folder, "a.bas --watch SEED"), both);
    assert_eq!(rows(&folder, "a.bas --watch SEED+0"), both[1..]);
}

#[test]
fn a_place_that_the_program_lacks_is_a_usage_error() {
    let folder = Folder::new();
    folder.imp("").write("a.bas", VARIABLES);
    for (arguments, cause) in [
        (
            "a.bas --watch I,hiscor",
            "`hiscor`; did you mean `HISCORE`?",
        ),
        ("a.bas --watch B", "variable `B`; did you mean `B()`?"),
        ("a.bas --watch Z$", "has no label or variable `Z$`"),
        ("a.bas --watch B(0)", "whole numbers from 1"),
        ("a.bas --watch B(1", "whole numbers from 1"),
        ("a.bas --watch 9-3", "ends at 3, before it starts at 9"),
        ("a.bas --watch 65536", "an address from 0 to 65535"),
        ("a.bas --trace-from 15", "the program has no line 15"),
        ("a.bas --trace-from top", "there is no label `top`"),
        ("imp --watch FRAMES", "there is no label `FRAMES`"),
        ("imp --watch \u{1b}[2J", "no label `\\u{1b}[2J`"),
    ] {
        assert_has(
            &folder.line(2, &format!("run --headless {arguments}")),
            cause,
        );
    }
}
