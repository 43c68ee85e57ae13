//! `--poke`, and `pokes` in game.toml.

use crate::{Folder, assert_has, expect};

/// `lives` is at 16514. It prints the lives that are left after a death, and a word.
const CODE: &str = "\
lives:  db 3
die:    ld hl,lives
lose:   dec (hl)
bonus:  ld a,0
        add a,(hl)
        ld c,a
        ld b,0
        ret
table:  db 1,2,3
";
const LISTING: &str = "10 LET LABELS=USR @die\n@show: PRINT LABELS;\"A\"\n";
const HEAD: &str = "version = 1\ntitle = 'T'\n";

/// `count` is at 5, and it shows that on the digits.
const ELF_CODE: &str = "start: sex r0\n out 4\n db 0\nstay: br stay\ncount: db 3\n";

impl Folder {
    /// Writes the game `cat`, with these lines in its game.toml.
    pub fn cat(&self, lines: &str) -> &Self {
        self.write("cat/cat.asm", CODE);
        self.write("cat/cat.bas", LISTING);
        let parts = "assembly = [{ source = 'cat.asm', line = 1 }]";
        self.write("cat/game.toml", format!("{HEAD}{parts}\n{lines}"));
        self
    }

    /// The same for `imp`, which is an Elf's.
    pub fn imp(&self, lines: &str) -> &Self {
        self.write("imp/imp.asm", ELF_CODE);
        self.write("imp/game.toml", format!("{HEAD}machine = 'elf'\n{lines}"));
        self
    }

    fn first_row(&self, arguments: &str) -> String {
        let screen = self.line(0, &format!("run --headless {arguments}"));
        screen.lines().next().unwrap().into()
    }
}

/// The address of the A that line 12 prints.
fn letter(folder: &Folder) -> usize {
    folder.line(0, "pack cat -o plain.p");
    let tape = folder.read("plain.p");
    16393 + 1 + tape.windows(3).position(|at| at == [11, 38, 11]).unwrap()
}

#[test]
fn a_poke_is_made_before_the_first_line_and_the_command_line_wins() {
    let folder = Folder::new();
    for (settings, options, row) in [
        ("", "", "2A"),
        ("", " --poke LIVES=9", "8A"),
        ("", " --poke 16514,0x10 --poke bonus+1=5", "20A"),
        ("", " --poke lose=0,62,1", "4A"),
        ("pokes = ['POKE 16514,7']", "", "6A"),
        ("[pokes]\nlives = 7\n'bonus+1' = '$10'", "", "22A"),
        ("[pokes]\nlose = [0, 62, 1]\n0x4082 = 7", "", "8A"),
        ("[pokes]\nlives = 7", " --poke lives=5", "4A"),
    ] {
        let printed = folder.cat(settings).first_row(&format!("cat{options}"));
        assert_eq!(printed, row, "{settings}{options}");
    }
    let run = "run imp --headless --max-seconds 1";
    assert_has(&folder.imp("pokes.2 = 0x42").line(0, run), "Display 42");
    let poked = folder.line(0, &format!("{run} --poke start+2=$17"));
    assert_has(&poked, "Display 17");
}

#[test]
fn a_bad_poke_is_refused_with_its_cause() {
    let folder = Folder::new();
    for (poke, cause) in [
        ("livs=1", "no label `livs`; did you mean `lives`?"),
        ("lives=256", "`256` is not a byte"),
        ("lives=1,2", "2 bytes do not fit `lives`, whose size is 1"),
        ("8191=0", "8191 is in the ROM"),
        ("8192=0", "no RAM at 8192, as `low-ram` is not fitted"),
        ("32767=0,0", "no RAM at 32768, as that of 16k ends at 32767"),
    ] {
        let run = format!("run cat --headless --poke {poke}");
        assert_has(&folder.cat("").line(2, &run), cause);
        let (place, values) = poke.split_once('=').unwrap();
        for (lines, at) in [
            (format!("pokes = [\n  '{poke}']"), "game.toml:5:3"),
            (format!("[pokes]\n{place} = [{values}]"), "game.toml:5:1"),
        ] {
            let message = folder.cat(&lines).line(1, "translate cat");
            assert_has(&message, cause);
            assert_has(&message, at);
        }
    }
    let run = "run imp --headless --ram 256";
    assert_has(&folder.imp("pokes.256 = 1").line(2, run), "no RAM at 256");
    let message = folder.cat("pokes = 3").line(1, "list cat");
    assert_has(&message, "expected a table such as");
}

#[test]
fn pack_puts_the_pokes_on_the_tape_or_refuses() {
    let folder = Folder::new();
    let letter = letter(folder.cat(""));
    folder.cat(&format!("[pokes]\nlives = 7\n{letter} = 39"));
    folder.line(0, "pack cat -o cat.p");
    assert_eq!(folder.first_row("cat"), "6B");
    assert_eq!(folder.first_row("cat.p"), "6B");

    let message = folder.cat("pokes.30000 = 1").line(1, "pack cat -o no.p");
    assert_has(&message, "a tape cannot hold the poke to 30000");
    assert!(!folder.path("no.p").exists());

    folder.imp("[pokes]\ncount = 9\n7 = 1");
    folder.line(0, "pack imp -o imp.bin");
    assert_eq!(folder.read("imp.bin"), [0xE0, 0x64, 0, 0x30, 3, 9, 0, 1]);
}

#[test]
fn a_binary_has_its_labels_and_pokes_and_stays_native() {
    let folder = Folder::new();
    let letter = letter(folder.cat(""));
    folder.cat("[pokes]\nlives = 7\n'bonus+1' = 10");
    folder.imp("");
    expect(0, &mut folder.build(&["cat", "imp"]));

    assert_has(&folder.play("cat", &["--dump", "end.json"]), "16A\n");
    let dump = folder.text("end.json");
    assert_has(&dump, "\"interpreted_machine_code_seconds\": 0.0,");
    // These change translated code: an opcode, and a line.
    let options = ["--poke", "LOSE=0", "--poke", &format!("{letter}=39")];
    assert_has(&folder.play("cat", &options), "17B\n");
    assert_has(
        &folder.play("imp", &["--poke", "start+2=$17"]),
        "Display 17",
    );
    assert_has(&folder.play("imp", &["--poke", "start+1=$7B"]), "Q on");

    for (game, options) in [
        ("cat", "--trace --watch table,lives,LABELS"),
        ("cat", "--trace-from show"),
        ("imp", "--trace-from stay --max-seconds 0.001"),
    ] {
        let built = folder.play(game, &Vec::from_iter(options.split(' ')));
        let run = format!("run {game} --headless {options}");
        assert_eq!(built, folder.line(0, &run));
    }
}
