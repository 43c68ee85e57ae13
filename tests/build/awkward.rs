//! Listings that nobody would write, whose translations must still be narrow, compile and run.

/// Each with its name.
pub fn listings() -> Vec<(&'static str, String)> {
    let nested = |open: &str, depth| format!("{}1{}", open.repeat(depth), ")".repeat(depth));
    let graphics = r#"\"\::"#.repeat(40);
    let name = "LONG".repeat(80);
    let wide = [
        format!("LET {name}A=1"),
        format!("LET {name}B={name}A+1"),
        format!("LET A={}", nested("X(1,", 22)),
        format!("IF {} THEN GOTO 9000", nested("1-ABS (", 7)),
        format!("FOR Z=1 TO {}", nested("X(1,", 22)),
        format!("LET A=X(1,X(1,X(1,X(1,SGN CODE \"{graphics}\"))))"),
        "NEXT Z".into(),
        format!("PRINT AT {0},{0};\"{graphics}\"", nested("X(1,", 20)),
        format!("LPRINT {}", "A;,".repeat(80)),
        format!("{}CLS", "IF A THEN ".repeat(20)),
        format!("{}CLS", "IF A THEN ".repeat(200)),
        format!("REM {}", "WORD".repeat(100)),
    ];
    let letters = || "BCDEFGHIJKLMNOPQRS".chars();
    let deep = ["DIM X(1,1)".into(), "LET X(1,1)=1".into()].into_iter();
    let deep = deep
        .chain(letters().map(|letter| format!("FOR {letter}=1 TO 1")))
        .chain(wide)
        .chain(letters().rev().map(|letter| format!("NEXT {letter}")));
    let titles = [
        "MAIN",
        "LEN",
        "FN",
        "GEN",
        "SELF",
        "ZX",
        "TWICE",
        "TWICE",
        "SUBROUTINE 90",
        "1. FIRST",
        "- DASH",
        "***",
        "OK",
        "DROP",
        &name,
    ];
    let subroutines = titles.map(|title| [format!("REM {title}"), "RETURN".into()]);
    let calls = (0..titles.len()).map(|index| format!("GOSUB {}", 2 * index + titles.len() + 2));
    let named = calls
        .chain(["STOP".into()])
        .chain(subroutines.into_iter().flatten());
    let odd = [
        "LET COMMA=3.14159",
        "PRINT COMMA-COMMA,",
        "PRINT ;",
        "LPRINT",
        "IF COMMA THEN REM",
        "FOR I=1 TO 2",
        "GOTO 9",
        "NEXT I",
        "FOR J=2 TO 1",
        "RETURN",
        "NEXT J",
        "GOTO 12.6",
        "IF -.5 THEN GOTO 14",
        "IF NOT PI THEN NEXT K",
        "GOSUB 16",
        "GOTO 9999",
    ];
    vec![
        ("deep", numbered(deep)),
        ("named", numbered(named)),
        ("odd", numbered(odd.map(String::from).into_iter())),
    ]
}

fn numbered(statements: impl Iterator<Item = String>) -> String {
    let line = |(number, statement)| format!("{number} {statement}\n");
    (1..).zip(statements).map(line).collect()
}
