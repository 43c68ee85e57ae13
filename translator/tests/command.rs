//! The `recomp81` command, as a user runs it.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Command, Stdio};
use std::{env, fs};
use tempfile::TempDir;

const HELLO: &str = "10 PRINT \"HELLO\";6*7\n";

/// A working folder that holds hello.bas.
struct Folder(TempDir);

impl Folder {
    fn new() -> Self {
        let folder = Self(tempfile::tempdir().unwrap());
        folder.write("hello.bas", HELLO);
        folder
    }

    fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        let path = self.0.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, contents).unwrap();
    }

    fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.0.path().join(name)).unwrap()
    }

    fn recomp81(&self, status: i32, args: &[&str]) -> String {
        expect(status, recomp81(self.0.path()).args(args))
    }

    /// The command that builds these programs into out/.
    fn build(&self, files: &[&str]) -> Command {
        let mut build = recomp81(self.0.path());
        build.args(["build", "--no-window", "--out-dir", "out"]);
        // Optimising the runtime would take longer than all the other tests.
        build.env("CARGO_PROFILE_RELEASE_OPT_LEVEL", "0");
        build.args(files);
        build
    }

    /// Runs a binary in out/, headless.
    fn play(&self, name: &str, args: &[&str]) -> String {
        let binary = format!("out/{name}{}", env::consts::EXE_SUFFIX);
        let mut game = Command::new(self.0.path().join(binary));
        expect(0, game.current_dir(&self.0).arg("--headless").args(args))
    }
}

fn recomp81(folder: &Path) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_recomp81"));
    command.env("RECOMP81_CACHE", env!("CARGO_TARGET_TMPDIR"));
    command.current_dir(folder);
    command
}

/// Checks the exit status, and returns the output of a success or the messages of a failure.
fn expect(status: i32, command: &mut Command) -> String {
    let output = command.output().unwrap();
    let messages = String::from_utf8(output.stderr).unwrap();
    assert_eq!(output.status.code(), Some(status), "{messages}");
    match status {
        0 => String::from_utf8(output.stdout).unwrap(),
        _ => messages,
    }
}

#[track_caller]
fn assert_has(text: &str, wanted: &str) {
    assert!(text.contains(wanted), "no {wanted:?} in:\n{text}");
}

#[test]
fn generated_is_fresh() {
    expect(0, recomp81(Path::new(".")).args(["refresh", "--check"]));
}

#[test]
fn a_stale_game_names_the_command_that_refreshes_it() {
    let folder = Folder::new();
    folder.write("generated/build.rs", "");
    folder.write(
        "games/a/game.toml",
        "version = 1\ntitle = 'A'\nsource = 'a.bas'",
    );
    for listing in [HELLO, "10 CLS"] {
        folder.write("games/a/a.bas", listing);
        let message = folder.recomp81(1, &["refresh", "--check"]);
        assert_has(
            &message,
            "game.rs: it is stale; run `cargo run -p recomp81 -- refresh`",
        );
        folder.recomp81(0, &["refresh"]);
        let rust = folder.recomp81(0, &["translate", "games/a"]);
        assert_eq!(folder.read("generated/a/src/game.rs"), rust.as_bytes());
    }
}

#[test]
fn a_packed_listing_lists_runs_and_translates_alike() {
    let folder = Folder::new();
    folder.recomp81(0, &["pack", "hello.bas", "-o", "hello.p"]);
    assert_eq!(folder.recomp81(0, &["list", "hello.p"]), HELLO);
    assert_has(
        &folder.recomp81(0, &["run", "hello.p", "--headless"]),
        "HELLO42",
    );
    let rust = folder.recomp81(0, &["translate", "hello.p"]);
    assert_has(&rust, HELLO);
    assert_eq!(rust, folder.recomp81(0, &["translate", "hello.bas"]));
}

#[test]
fn a_run_that_ends_in_any_report_succeeds() {
    let folder = Folder::new();
    folder.write("error.bas", "10 PRINT 1/0");
    folder.recomp81(0, &["run", "error.bas", "--headless", "--dump", "dump"]);
    assert_has(&String::from_utf8(folder.read("dump")).unwrap(), "6/10");
}

#[test]
fn bad_usage_has_status_2() {
    let folder = Folder::new();
    folder.recomp81(2, &[]);
    folder.recomp81(2, &["pack", "hello.bas"]);
    folder.recomp81(2, &["run", "hello.bas", "--ram", "3k"]);
}

#[test]
fn bad_input_has_status_1_and_a_message_with_the_cause_and_the_place() {
    let folder = Folder::new();
    folder.recomp81(0, &["pack", "hello.bas", "-o", "hello.p"]);
    folder.write("cut.p", &folder.read("hello.p")[..125]);
    folder.write("letter.p", "Dear Sir, I enclose no tape.");
    folder.write("letter.txt", "Dear Sir, I enclose no listing.");
    folder.write("slip.bas", "10 CLS\n20 PRINT (1;\n");
    for (file, wanted) in [
        (
            "cut.p",
            "cut.p: the tape is truncated: it ends at byte 125, in line 10",
        ),
        ("letter.p", "letter.p: not a ZX81 tape: D_FILE, at byte 3"),
        ("letter.txt", "neither a ZX81 tape nor a listing"),
        ("slip.bas", "slip.bas:2:12"),
        ("absent.p", "absent.p: cannot read it"),
    ] {
        for command in [
            &["translate"][..],
            &["list"],
            &["run", "--headless"],
            &["pack", "-o", "out"],
            &["build", "--out-dir", "out"],
        ] {
            assert_has(&folder.recomp81(1, &[command, &[file]].concat()), wanted);
        }
    }
    assert!(!folder.0.path().join("out").exists());
}

#[test]
fn no_output_replaces_an_input_or_another_output() {
    let folder = Folder::new();
    let hello = &format!("hello{}", env::consts::EXE_SUFFIX);
    folder.write(hello, HELLO);
    let message = folder.recomp81(1, &["pack", "hello.bas", "-o", "./hello.bas"]);
    assert_has(&message, "over an input");
    let message = folder.recomp81(
        1,
        &["run", "hello.bas", "--headless", "--dump", "hello.bas"],
    );
    assert_has(&message, "over an input");
    let message = folder.recomp81(1, &["build", hello, "--out-dir", "."]);
    assert_has(&message, "over an input");
    assert_eq!(folder.read("hello.bas"), HELLO.as_bytes());
    let message = folder.recomp81(1, &["build", hello, "hello.bas", "--out-dir", "out"]);
    assert_has(&message, &format!("both {hello} and hello.bas"));
    for other in ["--rom", "--printer"] {
        let run = [
            "run",
            "hello.bas",
            "--headless",
            other,
            "x",
            "--dump",
            "./x",
        ];
        assert_has(
            &folder.recomp81(1, &run),
            &format!("{other} and --dump both name it"),
        );
    }
}

#[test]
fn the_listing_of_a_tape_over_16k_packs_again() {
    let folder = Folder::new();
    let lines = (1..300).map(|number| format!("{number} REM {}\n", "X".repeat(70)));
    folder.write(
        "big.bas",
        "#!ram=32k\n".to_owned() + &String::from_iter(lines),
    );
    folder.recomp81(0, &["pack", "big.bas", "-o", "big.p"]);
    folder.write("again.bas", folder.recomp81(0, &["list", "big.p"]));
    folder.recomp81(0, &["pack", "again.bas", "-o", "again.p"]);
    assert!(folder.read("again.p") == folder.read("big.p"));
}

#[test]
fn build_makes_a_binary_for_each_file_whatever_its_name() {
    let folder = Folder::new();
    let names = ["3d maze", "fn", "build"];
    let files = names.map(|name| format!("{name}.bas"));
    for round in ["1", "2"] {
        for (name, file) in names.iter().zip(&files) {
            folder.write(file, format!("10 PRINT \"{name}\";{round}"));
        }
        expect(0, folder.build(&[]).args(&files));
        for name in names {
            let screen = folder.play(name, &[]);
            assert_has(&screen, &format!("{}{round}", name.to_uppercase()));
        }
    }
}

#[test]
fn a_title_and_a_rem_stay_text_whatever_they_hold() {
    const TITLE: &str = r##"a "b" {c} {} */ /* \ "# \u{41}"##;
    let folder = Folder::new();
    folder.write(
        "odd/odd.bas",
        "1 REM */ \"); /* \"\n2 PRINT \"*/ /* //\"\n3 REM /*",
    );
    folder.write(
        "odd/game.toml",
        format!("version = 1\ntitle = '{TITLE}'\nabout = '{TITLE}'"),
    );
    expect(0, &mut folder.build(&["odd"]));
    assert_has(&folder.play("odd", &[]), "*/ /* //\n[Report 0/3");
    assert_has(&folder.play("odd", &["--help"]), TITLE);
}

#[test]
fn a_built_game_loads_what_an_earlier_run_saved() {
    let folder = Folder::new();
    folder.write(
        "keeper.bas",
        "1 INPUT A\n2 IF NOT A THEN LOAD \"KEPT\"\n3 SAVE \"KEPT\"\n4 PRINT A*7",
    );
    expect(0, &mut folder.build(&["keeper.bas"]));
    for input in ["6", "0"] {
        let screen = folder.play("keeper", &["--tape-dir", "t", "--input", input]);
        assert_has(&screen, "42\n[Report 0/4");
    }
    assert_has(&folder.recomp81(0, &["list", "t/KEPT.p"]), "4 PRINT A*7");
}

#[test]
fn large_machine_code_runs_across_its_modules() {
    let folder = Folder::new();
    let count = " inc bc\n".repeat(1200);
    folder.write(
        "large/large.asm",
        format!("start: ld bc,0\n call last\n{count}last: inc bc\n ret"),
    );
    folder.write("large/large.bas", "2 PRINT USR @start");
    folder.write(
        "large/game.toml",
        "version = 1\ntitle = 'L'\n[[assembly]]\nsource = 'large.asm'\nline = 1",
    );
    assert_has(&folder.recomp81(0, &["translate", "large"]), "mod part_2");
    expect(0, &mut folder.build(&["large"]));
    assert_has(&folder.play("large", &[]), "1202\n");
}

#[test]
fn a_built_game_has_the_hardware_of_its_settings_and_warns_of_the_rest() {
    let folder = Folder::new();
    let listing = "1 POKE 8192,3\n2 POKE 8193,201\n3 POKE 40000,7\n\
        4 PRINT USR 8192;\" \";PEEK 16424;\" \";PEEK 16389\n";
    folder.write("fitted/fitted.bas", listing);
    let settings = "version = 1\ntitle = 'T'\nram = '48k'\nlow-ram = true\nhz = 60";
    folder.write("fitted/game.toml", settings);
    folder.write("bare.bas", listing);
    let built = folder.build(&["fitted", "bare.bas"]).output().unwrap();
    let messages = String::from_utf8_lossy(&built.stderr);
    assert_has(&messages, "bare.bas: it will play with --low-ram");

    assert_has(&folder.play("fitted", &[]), "8193 31 255");
    let options = ["--low-ram", "--ram", "32k", "--dump", "end.json"];
    assert_has(&folder.play("bare", &options), "8193 55 192");
    let dump = String::from_utf8(folder.read("end.json")).unwrap();
    assert_has(&dump, "\"interpreted_machine_code_seconds\": 0.0,");

    let mut built = Command::new(folder.0.path().join("out").join("bare"));
    let mut interpreted = recomp81(folder.0.path());
    for command in [&mut built, interpreted.args(["run", "bare.bas"])] {
        let messages = expect(1, command.arg("--headless"));
        assert_has(&messages, "seems to need --low-ram: line 1 writes to 8192");
    }
}

#[test]
fn a_tape_that_is_too_big_for_16k_gets_more() {
    let folder = Folder::new();
    let listing = format!(
        "#!ram=32k\n1 REM {}\n2 PRINT PEEK 16389\n",
        "X".repeat(20_000)
    );
    folder.write("big.bas", listing);
    folder.recomp81(0, &["pack", "big.bas", "-o", "big.p"]);
    assert_has(&folder.recomp81(0, &["run", "big.p", "--headless"]), "192");
    let refusal = folder.recomp81(1, &["run", "big.p", "--headless", "--ram", "16k"]);
    assert_has(&refusal, "16k has only 16384");
}

#[test]
fn a_build_shows_its_progress() {
    let folder = Folder::new();
    // A program that is not in the cache already.
    folder.write("new.bas", format!("1 REM {}", fastrand::u64(..)));
    let mut build = folder.build(&["new.bas"]);
    let output = build.env("CARGO_TERM_QUIET", "false").output().unwrap();
    assert!(output.status.success());
    assert_has(&String::from_utf8_lossy(&output.stderr), "Compiling");
}

#[test]
fn with_no_toolchain_build_points_to_run_which_works() {
    let folder = Folder::new();
    let bare = |status, command: &mut Command| {
        expect(status, command.env_remove("CARGO").env("PATH", "nowhere"))
    };
    let message = bare(1, &mut folder.build(&["hello.bas"]));
    assert_has(&message, "Install Rust, or use `recomp81 run`");
    let message = expect(1, folder.build(&["hello.bas"]).env("RUSTC", "nowhere"));
    assert_has(&message, "You can still use `recomp81 run`");
    let run = ["run", "hello.bas", "--headless"];
    assert_has(&bare(0, recomp81(folder.0.path()).args(run)), "HELLO42");
}

/// POKEs `ld bc,42` and `ret` above the program, and calls them.
fn loader(address: u16) -> String {
    let pokes = (1..).zip([1, 42, 0, 201]);
    let pokes = pokes.map(|(line, byte)| format!("{line} POKE {},{byte}\n", address + line - 1));
    String::from_iter(pokes) + &format!("9 PRINT USR {address}\n")
}

#[test]
fn recorded_hints_add_up_and_never_replace_another_file() {
    let folder = Folder::new();
    let record = |status, file| {
        folder.recomp81(
            status,
            &["run", "a.bas", "--headless", "--record-hints", file],
        )
    };
    for address in [0x7000, 0x7100] {
        folder.write("a.bas", loader(address));
        assert_has(&record(0, "a.toml"), "42");
    }
    let hints = String::from_utf8(folder.read("a.toml")).unwrap();
    assert_has(&hints, "0x7000 = \"01 2A 00 C9\"\n0x7100 = \"01 2A 00 C9\"");

    assert_has(
        &record(1, "hello.bas"),
        "hello.bas: what it holds is not hints: line 1",
    );
    assert_eq!(folder.read("hello.bas"), HELLO.as_bytes());
    assert_has(&record(1, "nowhere/a.toml"), "cannot write nowhere/a.toml");
}

#[test]
fn hints_reach_the_translation_from_a_file_a_folder_or_game_toml() {
    let folder = Folder::new();
    // The trial run does not guess the password.
    folder.write(
        "a/a.bas",
        loader(0x7000).replace("9 PRINT", "5 INPUT P\n9 IF P=1981 THEN PRINT"),
    );
    folder.write("a/game.toml", "version = 1\ntitle = 'a'\nhints = 'a.toml'");
    assert_has(&folder.recomp81(1, &["translate", "a"]), "a.toml");
    folder.write("a/a.toml", "version = 1");
    let plain = folder.recomp81(0, &["translate", "a"]);
    let run = ["run", "a", "--headless", "--input", "1981"];
    folder.recomp81(0, &[&run[..], &["--record-hints", "a/a.toml"]].concat());

    let hinted = folder.recomp81(0, &["translate", "a"]);
    assert!(hinted.contains("ld bc,$002A") && !plain.contains("ld bc,$002A"));
    for hints in ["a", "a/a.toml"] {
        let translation = folder.recomp81(0, &["translate", "a/a.bas", "--hints", hints]);
        assert_eq!(translation, hinted);
    }
}

#[test]
fn hints_that_are_damaged_or_fit_no_program_are_refused() {
    let folder = Folder::new();
    folder.write("b.bas", HELLO);
    folder.write("h/b.toml", "version = 1\nentries = [-1]");
    folder.write("h/c.toml", "version = 1");
    let build = ["build", "hello.bas", "b.bas", "--out-dir", "out", "--hints"];
    for (hints, message) in [
        ("h", "b.toml:2:12"),
        ("h/b.toml", "expected an address"),
        ("h/c.toml", "name a hints file after its program"),
        (".", "it has no NAME.toml"),
    ] {
        assert_has(
            &folder.recomp81(1, &[&build[..], &[hints]].concat()),
            message,
        );
    }
}

#[test]
fn a_trace_and_a_watch_are_printed_before_the_screen() {
    let folder = Folder::new();
    folder.write("a.bas", loader(0x7000));
    let printed = folder.recomp81(
        0,
        &["run", "a.bas", "--headless", "--trace", "--watch", "0x7001"],
    );
    assert_has(
        &printed,
        "2 POKE 28673,42\n28673 ($7001): 0 -> 42 by line 2",
    );
    assert_has(&printed, "9 PRINT USR 28672\n    $7000  ld bc,$002A ");
    assert_has(&printed, "ROM STACK-BC\n42\n[Report 0/9");
}

#[test]
fn an_endless_trace_streams_and_ends_with_its_reader() {
    let folder = Folder::new();
    folder.write("a.bas", "1 GOTO 1");
    let mut command = recomp81(folder.0.path());
    command.args(["run", "a.bas", "--headless", "--trace"]);
    let mut child = command.stdout(Stdio::piped()).spawn().unwrap();
    let first = BufReader::new(child.stdout.take().unwrap()).lines().next();
    assert_eq!(first.unwrap().unwrap(), "1 GOTO 1");
    assert!(child.wait().unwrap().success());
}

#[test]
fn add_makes_a_game_and_its_package_but_never_replaces_one() {
    let folder = Folder::new();
    folder.write("games/.keep", "");
    folder.write("generated/.keep", "");
    folder.write("3D Maze.BAS", HELLO);
    folder.recomp81(0, &["add", "3D Maze.BAS"]);
    folder.recomp81(0, &["refresh", "--check"]);
    let rust = String::from_utf8(folder.read("generated/game-3d-maze/src/game.rs")).unwrap();
    assert_has(&rust, "\"3D Maze\"");
    folder.write("3D Maze.BAS", "10 CLS\n");
    assert_has(
        &folder.recomp81(1, &["add", "3D Maze.BAS"]),
        "already a game",
    );
    assert_eq!(
        folder.read("games/game-3d-maze/game-3d-maze.BAS"),
        HELLO.as_bytes()
    );
}

#[test]
fn new_keeps_a_renamed_folders_settings_and_wants_an_empty_folder() {
    let folder = Folder::new();
    folder.write("My Game/My Game.bas", HELLO);
    folder.write(
        "My Game/game.toml",
        "version = 1\ntitle = \"Mine\"\nram = \"1k\"\n",
    );
    folder.recomp81(0, &["new", "My Game", "mine"]);
    let rust = folder.recomp81(0, &["translate", "My Game"]);
    assert_eq!(
        folder.recomp81(0, &["translate", "mine/games/my-game"]),
        rust
    );
    assert_has(
        &folder.recomp81(1, &["new", "hello.bas", "mine"]),
        "not empty",
    );
    assert_eq!(folder.read("mine/src/game.rs"), rust.as_bytes());
}

#[test]
#[ignore = "compiles the translator and the runtime again"]
fn a_new_project_plays_and_notices_stale_rust() {
    let folder = Folder::new();
    folder.recomp81(0, &["new", "hello.bas", "hello"]);
    let cargo = |subcommand| {
        let mut cargo = Command::new(env!("CARGO"));
        cargo.args([subcommand, "--no-default-features"]);
        cargo.env(
            "CARGO_TARGET_DIR",
            Path::new(env!("CARGO_TARGET_TMPDIR")).join("project"),
        );
        cargo.current_dir(folder.0.path().join("hello"));
        cargo
    };
    expect(0, &mut cargo("test"));
    folder.write("hello/games/hello/hello.bas", "10 PRINT 7*8\n");
    expect(101, &mut cargo("test"));
    expect(0, cargo("test").env("REFRESH", "1"));
    expect(0, &mut cargo("test"));
    assert_has(&expect(0, cargo("run").args(["--", "--headless"])), "56");
}

#[test]
fn a_program_is_chosen_from_a_tape_of_several() {
    let folder = Folder::new();
    folder.recomp81(0, &["pack", "hello.bas", "-o", "hello.p"]);
    let (tape, [a, b]) = (folder.read("hello.p"), [[0xA6], [0xA7]]);
    folder.write("TWO.P81", [&a, &tape[..], &b, &tape].concat());
    assert_has(&folder.recomp81(1, &["list", "TWO.P81"]), "2  \"B\"");
    assert_eq!(
        folder.recomp81(0, &["list", "TWO.P81", "--program", "b"]),
        HELLO
    );
    folder.write("long", [&b"RIFF....WAVE"[..], &vec![0; 2 << 20]].concat());
    assert_has(&folder.recomp81(1, &["list", "long"]), "a WAV recording");
}

#[test]
fn save_and_load_stay_in_the_tape_folder() {
    let folder = Folder::new();
    let run =
        |status, file| folder.recomp81(status, &["run", file, "--headless", "--tape-dir", "t"]);
    folder.write("save.bas", "1 LET A=42\n2 SAVE \"../X\"\n3 PRINT A");
    folder.write("load.bas", "1 LOAD \"../X\"");
    run(0, "save.bas");
    assert_eq!(fs::read_dir(folder.0.path()).unwrap().count(), 4);
    assert_has(&run(0, "t/---X.p"), "42\n");
    assert_has(&run(0, "load.bas"), "42\n");

    folder.write("again.bas", "1 SAVE \"OWN\"");
    folder.recomp81(0, &["pack", "again.bas", "-o", "t/OWN.p"]);
    assert_has(
        &run(1, "t/OWN.p"),
        "will not write over the game's own tape",
    );
}

#[test]
fn load_takes_the_next_tape_or_says_why_not() {
    let folder = Folder::new();
    folder.write("first.bas", "1 LOAD \"\"");
    folder.write(
        "big.bas",
        "1 DIM A(300)\n2 SAVE \"PART 2\"\n3 PRINT \"SECOND\"",
    );
    folder.write("t/torn.P", [0; 5]);
    folder.recomp81(0, &["pack", "first.bas", "-o", "t/a.p"]);
    folder.recomp81(0, &["run", "big.bas", "--headless", "--tape-dir", "t"]);
    assert_has(
        &folder.recomp81(0, &["run", "t/a.p", "--headless", "--tape-dir", "t"]),
        "SECOND",
    );
    for (name, cause) in [
        ("NONE", "there is no file NONE.p in t"),
        ("TORN", "torn.P: too short"),
        ("PART 2", "the RAM has room for 1011"),
    ] {
        folder.write("load.bas", format!("1 LOAD \"{name}\""));
        let args = [
            "run",
            "load.bas",
            "--headless",
            "--tape-dir",
            "t",
            "--ram",
            "1k",
        ];
        let output = recomp81(folder.0.path()).args(args).output().unwrap();
        assert_has(&String::from_utf8_lossy(&output.stdout), "Report D/1");
        assert_has(&String::from_utf8_lossy(&output.stderr), cause);
    }
}

#[test]
fn a_headless_run_keeps_its_tapes_in_memory() {
    let folder = Folder::new();
    let lines = "1 SAVE \"A\"\n2 PRINT PEEK 32000\n3 IF PEEK 32000 THEN STOP\n4 POKE 32000,7";
    folder.write("a.bas", format!("{lines}\n5 SAVE \"B\"\n6 LOAD \"A\""));
    let (data, mut command) = (folder.0.path().join("data"), recomp81(folder.0.path()));
    command.env("RECOMP81_DATA", &data);
    assert_has(
        &expect(0, command.args(["run", "a.bas", "--headless"])),
        "7\n[Report 9/3",
    );
    assert!(!data.exists());
}

#[test]
fn the_printer_writes_a_file() {
    let folder = Folder::new();
    folder.write(
        "a.bas",
        "1 LPRINT \"A\\::\";1\n2 PRINT \"B\"\n3 COPY\n4 LPRINT \"C\";",
    );
    folder.recomp81(0, &["run", "a.bas", "--headless", "--printer", "paper"]);
    let paper = String::from_utf8(folder.read("paper")).unwrap();
    assert_eq!(paper, format!("A█1\nB{}C\n", "\n".repeat(22)));
    folder.recomp81(1, &["run", "a.bas", "--headless", "--printer", "a.bas"]);
}

#[test]
fn a_file_that_is_no_rom_is_refused() {
    let folder = Folder::new();
    folder.write("short.rom", [0; 4096]);
    folder.write("empty.rom", [0; 8192]);
    for (rom, cause) in [
        ("short.rom", "has 8192 bytes, and this file has 4096"),
        ("empty.rom", "does not start and load a tape"),
        ("absent.rom", "os error"),
    ] {
        let messages = folder.recomp81(1, &["run", "hello.bas", "--headless", "--rom", rom]);
        assert_has(&messages, &format!("cannot use {rom} as the ROM"));
        assert_has(&messages, cause);
    }
}

#[test]
fn a_program_that_needs_the_rom_is_told_of_the_option() {
    let folder = Folder::new();
    folder.write("peek.bas", "1 PRINT PEEK 4000");
    folder.write("call.bas", "1 RAND USR 4001");
    for (file, news) in [
        ("peek.bas", "ROM's byte at 4000"),
        ("call.bas", "no ROM routine"),
    ] {
        let output = recomp81(folder.0.path())
            .args(["run", file, "--headless"])
            .output();
        let messages = String::from_utf8(output.unwrap().stderr).unwrap();
        assert_has(&messages, news);
        assert_has(&messages, "--rom");
    }
}
