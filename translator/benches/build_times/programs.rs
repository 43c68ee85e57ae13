//! Programs of any length, the same in every run. Each function fills a game's folder.

use fastrand::Rng;
use std::fs;
use std::path::Path;

const SETTINGS: &str = "version = 1\ntitle = 'Timed'\nsource = 'timed.bas'\n";

pub fn varied_basic(folder: &Path, lines: usize) {
    let mut rng = Rng::with_seed(81);
    let statement = |line: usize| {
        let [a, b, c] = [(); 3].map(|()| rng.uppercase());
        let (number, anywhere) = (rng.u8(1..22), rng.usize(1..=lines));
        let nearby = rng.usize(line.saturating_sub(12).max(1)..=lines.min(line + 12));
        match (line % 20, rng.u8(..12)) {
            (5, _) => format!("FOR I={a} TO {number}"),
            (10, _) => "NEXT I".into(),
            (0, _) => "RETURN".into(),
            (_, 0) => format!("LET {a}={b}*{number}+{c}"),
            (_, 1) => format!("LET {a}=INT (RND*{b})-SQR ABS {c}"),
            (_, 2) => format!("LET {a}({b})={a}({c})/{number}"),
            (_, 3) => format!("LET {a}$={b}$( TO {c})+CHR$ {a}"),
            (_, 4) => format!("PRINT AT {a},{b};\"SCORE \";{c}"),
            (_, 5) => format!("IF {a}>{b} AND {c}<>{number} THEN GOTO {nearby}"),
            (_, 6) => format!("IF INKEY$=\"{a}\" THEN LET {b}={b}+1"),
            (_, 7) => format!("IF {a}$={b}$ THEN GOTO {anywhere}"),
            (_, 8) => format!("GOSUB {}", anywhere / 20 * 20 + 1),
            (_, 9) => format!("POKE {a}+{b},PEEK {c}"),
            (_, 10) => format!("PLOT {a},{b}*SIN {c}"),
            _ => format!("INPUT {a}"),
        }
    };
    write_basic(folder, (1..=lines).map(statement));
}

/// Any line may be the next after any other.
pub fn computed_jumps(folder: &Path, lines: usize) {
    write_basic(folder, (0..lines).map(|_| "GOTO A".into()));
}

/// Blocks of three instructions and a branch that may not be taken, so all of them are reached.
pub fn machine_code(folder: &Path, blocks: usize) {
    const PLAIN: [&str; 12] = [
        "ld a,(hl)",
        "ld (de),a",
        "inc hl",
        "add a,c",
        "cp 28",
        "xor e",
        "rla",
        "ld c,(ix+5)",
        "add hl,de",
        "ld de,33",
        "dec c",
        "bit 3,a",
    ];
    let mut rng = Rng::with_seed(80);
    let block = |index: usize| {
        let [a, b, c] = [(); 3].map(|()| PLAIN[rng.usize(..PLAIN.len())]);
        let condition = ["z", "nz", "c", "nc"][rng.usize(..4)];
        let nearby = rng.usize(index.saturating_sub(6)..blocks.min(index + 6));
        let anywhere = rng.usize(..blocks);
        let branch = match rng.u8(..8) {
            0 => format!("call block{}", anywhere / 16 * 16),
            1 => format!("jp {condition},block{anywhere}"),
            2 => format!("ret {condition}"),
            3 => format!("djnz block{nearby}"),
            _ => format!("jr {condition},block{nearby}"),
        };
        format!("block{index}: {a}\n {b}\n {c}\n {branch}\n")
    };
    let source = String::from_iter((0..blocks).map(block)) + " ret\n";
    fs::write(folder.join("timed.asm"), source).unwrap();
    fs::write(folder.join("timed.bas"), "2 RAND USR @block0\n").unwrap();
    let assembly = "[[assembly]]\nsource = 'timed.asm'\nline = 1\n";
    fs::write(folder.join("game.toml"), [SETTINGS, assembly].concat()).unwrap();
}

fn write_basic(folder: &Path, statements: impl Iterator<Item = String>) {
    let lines = (1..).zip(statements);
    let listing = String::from_iter(lines.map(|(number, text)| format!("{number} {text}\n")));
    fs::write(folder.join("timed.bas"), listing).unwrap();
    fs::write(folder.join("game.toml"), SETTINGS).unwrap();
}
