//! `--audio`.

use crate::{Folder, assert_has};
use std::io::Cursor;
use waveadapter::{SampleFormat, WavReader};

const TONE: &str =
    "10 POKE 32767,0\n20 POKE 32766,127\n30 POKE 32767,8\n40 POKE 32766,15\n50 PAUSE 50\n";
const BEEP: &str = "7B F8 2A FF 01 3A 03 7A F8 2A FF 01 3A 0A 30 00\n";

/// The length in tenths of a second, and whether there is any sound.
fn measure(bytes: &[u8]) -> (usize, bool) {
    let reader = WavReader::new(Cursor::new(bytes)).unwrap();
    let form = (
        reader.channels(),
        reader.sample_rate(),
        reader.sample_format(),
    );
    assert_eq!(form, (1, 48_000, Some(SampleFormat::I16)));
    let samples = &bytes[bytes.len() - 2 * reader.frames()..];
    (
        reader.frames() / 4800,
        samples.iter().any(|&byte| byte != 0),
    )
}

#[test]
fn the_file_holds_the_whole_run_on_either_machine() {
    let folder = Folder::new();
    folder.write("tone.bas", TONE);
    folder.write("beep.hex", BEEP);
    for (line, expected) in [
        ("tone.bas --board qs-sound", (10, true)),
        ("tone.bas --board none", (10, false)),
        ("beep.hex --machine elf --max-seconds 2", (20, true)),
    ] {
        folder.line(0, &format!("run {line} --headless --audio out.wav"));
        assert_eq!(measure(&folder.read("out.wav")), expected, "{line}");
    }
}

#[test]
fn it_replaces_only_its_own_kind_and_a_run_that_cannot_start_writes_none() {
    let folder = Folder::new();
    folder.line(0, "pack hello.bas -o tape.wav");
    let tape = folder.read("tape.wav");
    let run = |status, rest| folder.line(status, &format!("run hello.bas --headless {rest}"));
    assert_has(&run(1, "--audio tape.wav"), "not a WAV file that --audio");
    assert_has(&run(1, "--audio hello.bas"), "an input");
    assert_has(&run(1, "--audio a.wav --dump a.wav"), "both name it");
    assert_has(&run(1, "--audio absent/a.wav"), "folder does not exist");
    run(2, "--audio a.wav --ram 3k");
    assert_eq!(folder.read("tape.wav"), tape);
    assert_eq!(folder.path(".").read_dir().unwrap().count(), 2);

    run(0, "--audio a.wav");
    assert_has(&folder.line(1, "pack hello.bas -o a.wav"), "not a WAV");
}

#[test]
#[cfg(unix)]
fn a_pipe_gets_the_same_file() {
    let folder = Folder::new();
    folder.write("beep.hex", BEEP);
    let run = "\"$0\" run beep.hex --machine elf --headless --max-seconds 1 --audio";
    let script = format!("{run} a.wav && {run} /dev/fd/3 3>&1 >/dev/null | cat >b.wav");
    crate::expect(0, &mut folder.shell(&script));
    assert!(folder.read("a.wav") == folder.read("b.wav"));
}
