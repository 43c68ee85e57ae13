//! What an output may replace, and what becomes of streams and messages.

use crate::{Folder, HELLO, assert_has, expect, recomp81};
use std::env;

const ELF: &str = ":040000007B7A3000D7\n:00000001FF\n";

#[test]
fn an_output_replaces_its_own_kind_and_no_other() {
    let folder = Folder::new();
    folder.write("print.bas", "1 LPRINT \"ROW\"");
    folder.write("elf.hex", ELF);
    let writers = [
        "pack hello.bas -o",
        "pack --machine elf elf.hex -o",
        "run hello.bas --headless --dump",
        "run hello.bas --headless --screenshot",
        "run print.bas --headless --printer",
        "run hello.bas --headless --record-hints",
    ];
    folder.write("notes", "Dear diary\r\n\x1A");
    folder.write("other.bas", HELLO);
    folder.write("package.json", "{\"version\": 1}");
    let mut files = Vec::from(["notes", "other.bas", "package.json"].map(String::from));
    for (number, writer) in writers.iter().enumerate() {
        folder.write(&format!("own-{number}"), "");
        for _ in 0..2 {
            folder.line(0, &format!("{writer} own-{number}"));
        }
        files.push(format!("own-{number}"));
    }
    for (number, writer) in writers.iter().enumerate() {
        for file in files
            .iter()
            .filter(|&file| *file != format!("own-{number}"))
        {
            let before = folder.read(file);
            assert_has(&folder.line(1, &format!("{writer} {file}")), file);
            assert_eq!(folder.read(file), before, "{writer} {file}");
        }
    }
}

#[track_caller]
fn assert_kept(folder: &Folder, writer: &str, name: &str, contents: &[u8]) -> String {
    folder.write(name, contents);
    let message = folder.line(1, &format!("{writer} {name}"));
    assert_eq!(folder.read(name), contents, "{message}");
    message
}

#[test]
fn a_name_gives_no_right_to_replace() {
    let folder = Folder::new();
    for (option, name, contents) in [
        ("--screenshot", "notes.png", "Dear diary\n"),
        ("--dump", "notes.json", "Dear diary\n"),
        ("--dump", "notes.json", "[1]"),
        ("--dump", "notes.json", r#"{"a":1,"interpreted_seconds":2}"#),
        ("--printer", "notes.txt", "Dear diary\n"),
        (
            "--printer",
            "notes.txt",
            "DEAR DIARY, THIS IS WIDER THAN THE PAPER\n",
        ),
        ("--printer", "notes.txt", "DEAR DIARY!\n"),
    ] {
        let run = format!("run hello.bas --headless {option}");
        let message = assert_kept(&folder, &run, name, contents.as_bytes());
        assert_has(&message, "what it holds is not");
    }
}

#[test]
fn a_printout_spares_a_program_and_is_kept_beside_it() {
    let folder = Folder::new();
    folder.write("print.bas", "1 LPRINT \"ROW\"");
    for program in [
        HELLO,
        "MAZE\n  10 CLS\n",
        "10 GO TO 10\n",
        "10PRINTA\n",
        "0000 7B 7A 30 00\n",
        ELF,
        "TOP: SEQ\n BR TOP\n",
    ] {
        let run = "run print.bas --headless --printer";
        let message = assert_kept(&folder, run, "a.txt", program.as_bytes());
        let (_, spare) = message.split_once("the printout is in ").unwrap();
        assert_eq!(folder.text(spare.trim()), "ROW\n");
    }
    let message = folder.line(1, "run print.bas --headless --printer new.bas");
    assert_has(&message, "that name is for source text");
}

#[test]
fn a_printout_can_be_made_again() {
    for listing in [
        "10 LLIST\n20 LPRINT RND*1E30;\" \";RND",
        "10 LPRINT \"0000 7B 7A\"\n20 LPRINT \"10 CLS\"",
        "10 PRINT 1\n20 POKE PEEK 16396+256*PEEK 16397+33,38\n30 COPY",
        "10 FOR I=0 TO 255\n20 IF I<>118 THEN LPRINT CHR$ I;\n30 NEXT I",
    ] {
        let folder = Folder::new();
        folder.write("a.bas", listing);
        for seed in [1, 2] {
            folder.line(
                0,
                &format!("run a.bas --headless --seed {seed} --printer p"),
            );
        }
    }
}

#[test]
fn an_image_replaces_no_format_that_we_know() {
    let folder = Folder::new();
    folder.write("elf.hex", ELF);
    folder.line(0, "pack hello.bas -o a.p");
    let pack = "pack --machine elf elf.hex -o";
    let tail = [1, 0xF8].repeat(50);
    for start in [
        &b"\xD3\xFD\x01\xFF\x7F\xC3\xCB\x03"[..],
        b"EO81",
        b"ZXST",
        b"ZSF ZEsarUX",
        b"Compressed Square Wave",
        b"\xFF\x04\xFE\xFF\0\0\0\0\x28\x40\x29\x40",
        &[&[0xA6][..], &folder.read("a.p")].concat(),
    ] {
        assert_kept(&folder, pack, "a.bin", &[start, &tail].concat());
    }
    let with_a_tapes_pointers = "vvvABvvvvvvAC\n".to_owned() + &"v".repeat(2000);
    assert_kept(
        &folder,
        "pack hello.bas -o",
        "b.p",
        with_a_tapes_pointers.as_bytes(),
    );
    assert_kept(&folder, pack, "zx.rom", &tail);
    folder.write("a.bin", tail);
    folder.line(0, &format!("{pack} a.bin"));
}

#[test]
fn an_image_that_looks_like_text_is_packed_again_and_read_back() {
    for hex in ["7B 30 40 41", "7A 7B 30 20", "7A 30 21", "6C 64 22 30 02"] {
        let folder = Folder::new();
        folder.write("a.hex", hex);
        for _ in 0..2 {
            folder.line(0, "pack --machine elf a.hex -o a.bin");
        }
        folder.line(0, "pack --machine elf a.bin -o b.bin");
        assert_eq!(
            folder.read("b.bin"),
            hex::decode(hex.replace(' ', "")).unwrap()
        );
    }
}

#[test]
fn build_does_not_replace_a_script() {
    let folder = Folder::new();
    let binary = format!("out/hello{}", env::consts::EXE_SUFFIX);
    folder.write(&binary, "#!/bin/sh\n");
    assert_has(
        &expect(1, &mut folder.build(&["hello.bas"])),
        "not a binary",
    );
    assert_eq!(folder.text(&binary), "#!/bin/sh\n");
}

#[test]
fn pack_refuses_the_name_of_another_format() {
    let folder = Folder::new();
    folder.write("elf.hex", ELF);
    for (input, name) in [
        ("hello.bas", "a.zip"),
        ("--machine elf elf.hex", "a.WAV"),
        ("hello.bas", "a.p81"),
        ("hello.bas", "a.bas"),
        ("--machine elf elf.hex", "a.hex"),
        ("--machine elf elf.hex", "a.p"),
    ] {
        let message = folder.line(1, &format!("pack {input} -o {name}"));
        assert_has(&message, "that name is for");
        assert!(!folder.path(name).exists());
    }
    for name in ["a.P", "a.81", "a.v2"] {
        folder.line(0, &format!("pack hello.bas -o {name}"));
    }
}

#[test]
fn a_bad_output_is_found_before_the_run() {
    let folder = Folder::new();
    folder.write("endless.bas", "1 GOTO 1");
    for (option, cause) in [
        ("--printer nodir/p.txt", "its folder does not exist"),
        ("--screenshot .", "it is a folder"),
        ("--tape-dir hello.bas/t", "not a directory"),
    ] {
        let run = format!("run endless.bas --headless --record-hints h --dump d {option}");
        assert_has(&folder.line(1, &run), cause);
        assert_eq!(folder.0.path().read_dir().unwrap().count(), 2);
    }
}

#[test]
fn an_error_in_mid_run_loses_no_output() {
    let folder = Folder::new();
    folder.write("a.bas", "1 LPRINT \"ROW\"\n2 INPUT A");
    let run = "run a.bas --headless --input ) --printer p --dump d";
    assert_has(&folder.line(1, run), "refuses --input");
    assert_eq!(folder.text("p"), "ROW\n");
    assert_has(&folder.text("d"), "\"end\": \"input\"");
}

#[test]
fn no_message_commands_the_terminal() {
    let folder = Folder::new();
    let odd = "a\x1b]0;x\x07\r\u{9b}";
    let check = |args: &[&str]| {
        let output = recomp81(folder.0.path()).args(args).output().unwrap();
        let text = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        assert!(!text.is_empty(), "{args:?}");
        assert!(
            text.chars().all(|c| c == '\n' || !c.is_control()),
            "{text:?}"
        );
        text
    };
    assert_has(
        &check(&["list", odd]),
        r"a\u{1b}]0;x\u{7}\r\u{9b}: there is no",
    );
    check(&[odd]);
    for option in [
        "--ram",
        "--speed",
        "--press",
        "--rom",
        "--machine",
        "--program",
    ] {
        check(&["run", "hello.bas", "--headless", option, odd]);
    }
    check(&["run", "hello.bas", "--dump", &format!("{odd}/d")]);
    if cfg!(unix) {
        for listing in [&format!("1 PRINT {odd}"), "1 POKE 8192,3\n2 RAND USR 8192"] {
            folder.write(odd, listing);
            check(&["inspect", odd]);
            check(&["run", odd, "--headless", "--max-lines", "1"]);
            check(&["new", odd, &format!("{odd}-project")]);
        }
    }
}

#[cfg(unix)]
mod unix {
    use super::*;
    use std::fs;
    use std::os::unix::fs::{PermissionsExt, symlink};

    fn set_mode(folder: &Folder, name: &str, mode: u32) {
        fs::set_permissions(folder.path(name), PermissionsExt::from_mode(mode)).unwrap();
    }

    #[test]
    fn a_mode_is_kept_and_obeyed() {
        let folder = Folder::new();
        let run = "run hello.bas --headless --dump out/d.json";
        folder.write("out/d.json", "old\n");
        for mode in [0o600, 0o664] {
            set_mode(&folder, "out/d.json", mode);
            folder.line(0, run);
            let now = folder.path("out/d.json").metadata().unwrap().permissions();
            assert_eq!(now.mode() & 0o777, mode);
        }
        set_mode(&folder, "out", 0o555);
        assert_has(&folder.line(1, run), "its folder is read-only");
        set_mode(&folder, "out", 0o755);
        set_mode(&folder, "out/d.json", 0o444);
        assert_has(&folder.line(1, run), "it is read-only");
    }

    #[test]
    fn a_link_of_either_sort_is_the_same_file() {
        let folder = Folder::new();
        folder.line(0, "pack hello.bas -o a.p");
        fs::hard_link(folder.path("a.p"), folder.path("hard.p")).unwrap();
        symlink("a.p", folder.path("soft.p")).unwrap();
        for link in ["hard.p", "soft.p"] {
            let message = folder.line(1, &format!("pack a.p -o {link}"));
            assert_has(&message, "over an input");
        }
        symlink("d", folder.path("dangling")).unwrap();
        let run = "run a.p --headless --dump d --printer dangling";
        assert_has(&folder.line(1, run), "both name it");
    }

    #[test]
    fn streams_are_added_to() {
        let folder = Folder::new();
        folder.write("a.bas", "1 LPRINT \"ROW\"");
        let run = "\"$0\" run a.bas --headless --dump /dev/null --screenshot /dev/null --printer";
        let end = "[Report 0/1";
        for (rest, start) in [
            ("/dev/stdout >>log", format!("old\nROW\n{end}")),
            ("log >>log", format!("old\nROW\n{end}")),
            ("/dev/stdout | cat >log", format!("ROW\n{end}")),
            ("/dev/fd/3 3>>log", "old\nROW\n".into()),
            ("pipe & cat pipe >log; wait", "ROW\n".into()),
        ] {
            folder.write("log", "old\n");
            let script = format!("[ -p pipe ] || mkfifo pipe; {run} {rest}");
            expect(0, &mut folder.shell(&script));
            assert!(folder.text("log").starts_with(&start), "{rest}");
        }
    }

    #[test]
    #[cfg(target_os = "linux")]
    fn a_closed_or_full_stream_loses_no_file() {
        let folder = Folder::new();
        folder.write("high.hex", ":038000007B3001D1\n:00000001FF\n");
        let pack = "\"$0\" pack --machine elf high.hex -o e.bin";
        let warned = folder.shell(pack).output().unwrap().stderr;
        assert!(warned.starts_with(b"warning"));
        let image = folder.read("e.bin");
        for stderr in ["2>&-", "2>/dev/full"] {
            fs::remove_file(folder.path("e.bin")).unwrap();
            expect(0, &mut folder.shell(&format!("{pack} {stderr}")));
            assert_eq!(folder.read("e.bin"), image);
            expect(
                1,
                &mut folder.shell(&format!("\"$0\" list absent {stderr}")),
            );
        }
        for rest in [">/dev/full", "--trace >/dev/full", "--screenshot /dev/full"] {
            let run = format!("rm -f d; \"$0\" run hello.bas --headless --dump d {rest}");
            assert_has(&expect(1, &mut folder.shell(&run)), "No space left");
            assert_has(&folder.text("d"), "0/10");
        }
    }

    #[test]
    #[cfg(target_os = "linux")]
    fn a_play_that_cannot_start_writes_nothing() {
        let folder = Folder::new();
        folder.write("old.txt", "OLD\n");
        let mut run = folder.shell("\"$0\" run hello.bas --printer old.txt --record-hints h");
        run.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
        assert_has(&expect(1, &mut run), "cannot open a window");
        assert_eq!(folder.text("old.txt"), "OLD\n");
        assert!(!folder.path("h").exists());
    }
}
