//! Writes random BASIC programs from a small grammar.
//!
//! A program sets up its variables and then loops. Whatever is likely to end it with a report is
//! done only now and then, by RND, so that one program gives many long and different runs.

use fastrand::Rng;

/// Each `{name}` in a rule is replaced by one of the rules of that name; `\n` starts a new line.
/// In a statement, `@` is its own line number, and `@[25]` and `@[-20]` are that plus a constant.
#[rustfmt::skip]
fn rules(name: &str) -> &'static [&'static str] {
    match name {
        "variable" => &["A", "B", "A", "B", "SUM"],
        "small" => &["1", "2", "3", "1", "2", "3", "INT (RND*3)+1", "2+SGN {variable}"],
        "plain number" => &[
            "{variable}", "{variable}", "{variable}", "{small}", "0", "7", "255", "65536", ".5",
            "1.1", "2147483647", "PI", "RND", "X({small})", "W({small},{small})", "LEN A$",
        ],
        "number" => &[
            "{plain number}", "{plain number}", "{number}+{number}", "{number}-{number}",
            "{number}*{small}", "{plain number}*{plain number}/1E3", "({number})/{small}",
            "-{plain number}", "INT ({number})", "ABS {plain number}", "SGN {plain number}",
            "SQR ABS {plain number}", "SIN {small}", "COS RND", "ATN {plain number}", "EXP RND",
            "LN ({small})", "({small})**2", "({condition})", "({number} AND {condition})",
            "CODE ({text})", "VAL \"A+B\"", "VAL STR$ {plain number}", "PEEK {address}",
        ],
        "plain text" => &["A$", "A$", "\"\"", "\"ZX\"", "\"%8%1\\::\"", "S$({small})", "INKEY$"],
        "text" => &[
            "{plain text}", "{plain text}+{plain text}", "CHR$ (37+{small})", "STR$ ({number})",
            "S$({small},{small})", "S$({small},{small} TO {small})", "A$( TO LEN A$)",
            "(A$+\"ABC\")({small} TO )", "({text} AND ({condition}))",
        ],
        "comparison" => &["=", "<>", "<", ">", "<=", ">="],
        "condition" => &[
            "{number}{comparison}{number}", "{variable}{comparison}{small}", "RND<.5",
            "{text}{comparison}{text}", "NOT {variable}", "{condition} AND {condition}",
            "{condition} OR {condition}",
        ],
        // PPC, FRAMES, S_POSN and NXTLIN; free memory; the variables; the screen.
        "address" => &["16391", "16436", "16441", "16425", "30001", "({in variables})", "(PEEK 16396+256*PEEK 16397+1)"],
        "in variables" => &["PEEK 16400+256*PEEK 16401+{small}"],
        "next line" => &["PEEK 16425+256*PEEK 16426"],
        "assignment" => &[
            "LET {variable}={number}", "LET {variable}={variable}+1", "LET X({small})={number}",
            "LET {variable}=INT (RND*9)", "LET A$=({text}+\"ABC\")( TO {small})",
            "LET S$({small})={text}", "LET S$({small},2 TO 3)={text}", "LET C={number}",
            "LET B$={text}", "LET W({small},{small})={number}", "LET S$({small},{small})={text}",
        ],
        "simple" => &[
            "{assignment}", "{assignment}", "{assignment}", "{assignment}", "{assignment}",
            "PRINT AT {small},{small};{number};{text}", "PRINT AT 0,0;{text},TAB {small};{number}",
            "{screen}", "{other}", "GOSUB 900", "GOSUB 900+10*({small})",
        ],
        "screen" => &["PRINT {number};", "PLOT {small},40", "UNPLOT {small},40", "CLS", "SCROLL"],
        "other" => &[
            "FAST", "SLOW", "PAUSE {small}", "REM IDLE", "INPUT {variable}", "INPUT A$",
            "LPRINT {text}", "DIM X(3)", "DIM S$(3,3)", "POKE 16507,{small}", "POKE 30001,{small}",
            "POKE {in variables},INT (RND*128)",
        ],
        "risky" => &[
            "STOP", "RETURN", "NEXT K", "CLEAR", "RUN", "CONT", "LIST 900", "LLIST 900", "COPY",
            "RAND {small}", "SAVE \"\"", "LET A=C+LEN B$", "LET A=1/INT RND", "LET A=X({number})",
            "LET A=ASN {plain number}+ACS RND+TAN B", "LET A$=A$({number} TO )", "DIM Y(900,{small})",
            "PRINT AT {number},0;A", "LET A=VAL A$", "LET A$=A$+A$+A$", "GOTO INT (RND*900)",
            "GOSUB @", "POKE {next line}+{small},{small}", "POKE 16509+RND*200,RND*255",
            "POKE PEEK 16400+256*PEEK 16401,103",
        ],
        "counter" => &["1 TO {small}", "{small} TO 2", "3 TO 1 STEP -1", "0 TO 1 STEP .3", "4 TO 0 STEP -2", "-2 TO 2"],
        "inner" => &[
            "{simple}", "{simple}", "IF {condition} THEN {simple}", "IF {condition} THEN GOTO @[20]",
            "IF RND<.04 THEN {risky}",
        ],
        "maybe" => &["IF {condition} THEN", "IF RND<.5 THEN", "IF RND<.7 THEN IF {condition} THEN"],
        "flow" => &[
            // Diamonds, with targets that are written in other ways or that no line has.
            "{maybe} GOTO @[30]\n{inner}\nGOTO @[20]\n{inner}",
            "{maybe} GOTO VAL \"@[25]\"\n{simple}\nGOTO @[45]\n{maybe} GOTO @[30]\n{simple}\nGOTO @[20]\n{simple}",
            "{maybe} GOTO @[30]\n{maybe} GOTO @[30]\n{simple}\n{simple}",
            "FOR I=1 TO 2\n{maybe} GOTO @[40]\n{simple}\nGOTO @[30]\nREM ELSE\n{simple}\nNEXT I",
            // A test at the top, crossed loops, and jumps into loops.
            "LET N=0\nIF N>2 THEN GOTO @[40]\nLET N=N+1\n{inner}\nGOTO @[-30]",
            "{simple}\n{simple}\nIF RND<.4 THEN GOTO @[-20]\n{simple}\nIF RND<.4 THEN GOTO @[-30]",
            "FOR I=1 TO 2\nFOR J=1 TO 2\n{simple}\nNEXT I\nNEXT J",
            "{maybe} GOTO @[20]\n{simple}\n{simple}\nIF RND<.5 THEN GOTO @[-20]",
            "FOR I=1 TO 3\n{simple}\nNEXT I\nIF RND<.3 THEN GOTO @[-20]",
            // Several NEXTs for one FOR, and a FOR that is left or begun again.
            "FOR I={counter}\n{maybe} NEXT I\n{simple}\nNEXT I",
            "FOR I={counter}\n{maybe} GOTO @[40]\n{simple}\nNEXT I\nGOTO @[30]\n{simple}\nNEXT I",
            "FOR I={counter}\n{maybe} GOTO @[30]\nIF RND<.2 THEN GOTO @[-20]\nNEXT I",
            "FOR I=1 TO 2\n{maybe} FOR I={counter}\n{simple}\nNEXT I",
            "GOSUB @[20]\nGOTO @[40]\nREM HELPER\n{simple}\nRETURN",
            // These turn a GOTO, a FOR and a NEXT into REMs and back, and move a GOTO's target.
            "POKE {next line}+4,234+2*(RND<.5)\nGOTO @[20]\n{simple}",
            "FOR I=1 TO 1\nPOKE {next line}+4,234+(RND<.5)\nFOR I=1 TO 2\n{simple}\nNEXT I",
            "FOR I=1 TO 3\n{simple}\nPOKE {next line}+4,234+9*(RND<.7)\nNEXT I",
            "POKE {next line}+10,PEEK ({next line}+10)+(RND<.2)\nGOTO @[20]\n{simple}",
        ],
        "block" => &[
            "{inner}", "{inner}", "{inner}", "IF RND<.04 THEN {risky}",
            "FOR I={counter}\n{inner}\nLET SUM=SUM+I\nNEXT I",
            "FOR I={counter}\nFOR J={counter}\nLET X({small})=I*J\n{simple}\nNEXT J\nNEXT I",
            "FOR I=1 TO 6\nIF {condition} THEN LET I=I+1\nNEXT I",
            "LET N=0\nLET N=N+1\n{assignment}\nIF N<4 THEN GOTO @[-20]",
            "GOTO @+10*({small})\n{simple}\n{simple}",
            "{flow}", "{flow}", "{flow}", "{flow}", "{flow}",
            // These change the next line, and sometimes change it back: its operator, its
            // hidden number, its keyword (to REM), and its line number.
            "POKE {next line}+8,20+{small}\nLET A=B+PI",
            "POKE {next line}+9,128+{small}\nLET B=1",
            "POKE {next line}+4,234+7*(RND<.5)\nLET A=A+1",
            "POKE {next line}+1,@+9+{small}-256*INT ((@+10)/256)\n{assignment}",
        ],
        _ => panic!("the grammar has no {name}"),
    }
}

/// Past this depth only a name's first rule is used, and none of those is recursive for long.
const DEEPEST: usize = 6;

fn expand(rule: &str, depth: usize, rng: &mut Rng) -> String {
    let Some((before, rest)) = rule.split_once('{') else {
        return rule.into();
    };
    let (name, after) = rest.split_once('}').expect("braces come in pairs");
    let choices = rules(name);
    let choice = if depth < DEEPEST {
        rng.usize(..choices.len())
    } else {
        0
    };
    let expanded = expand(choices[choice], depth + 1, rng);
    format!("{before}{expanded}{}", expand(after, depth, rng))
}

/// Every third program is short enough for 1K.
pub fn listing(seed: u64) -> String {
    let rng = &mut Rng::with_seed(seed);
    let (length, subroutines) = if seed.is_multiple_of(3) {
        (100, "RETURN")
    } else {
        (
            900,
            "{assignment}\nIF {condition} THEN RETURN\n{assignment}\nRETURN",
        )
    };
    let mut body = String::new();
    while body.len() < length && body.lines().count() < 60 {
        body += &expand("{block}\n", 0, rng);
    }
    let start =
        "RAND\nLET A=PI\nLET B=SGN A\nLET SUM=B\nLET A$=\"\"\nDIM X(A)\nDIM W(A,A)\nDIM S$(A,A)";
    let last_subroutine = 940 - 10 * subroutines.lines().count();
    [
        numbered(start, 10),
        numbered(&body, 100),
        numbered("CLS\nGOTO 100", 880),
        numbered(&expand(subroutines, 0, rng), last_subroutine),
    ]
    .concat()
}

fn numbered(statements: &str, first: usize) -> String {
    let line = |(statement, number): (&str, usize)| {
        let mut statement = statement.to_owned();
        while let Some((before, rest)) = statement.split_once("@[") {
            let (distance, after) = rest.split_once(']').expect("brackets come in pairs");
            let distance = distance.parse().expect("it is a number");
            statement = format!("{before}{}{after}", number.saturating_add_signed(distance));
        }
        let statement = statement.replace('@', &number.to_string());
        format!("{number} {statement}\n")
    };
    statements
        .lines()
        .zip((first..).step_by(10))
        .map(line)
        .collect()
}
