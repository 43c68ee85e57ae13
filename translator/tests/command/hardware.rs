//! The hardware that a run gets with no option.

use crate::Folder;

/// The screen and the ending of a headless run.
fn run(listing: &str, options: &str) -> String {
    let folder = Folder::new();
    folder.write("a.bas", listing);
    folder.line(0, format!("run a.bas --headless {options}").trim())
}

#[track_caller]
fn assert_shows(output: &str, rows: &[&str]) {
    for row in rows {
        assert!(
            output.lines().any(|line| line.trim_end().starts_with(row)),
            "{row}: {output}"
        );
    }
}

#[test]
fn a_sure_need_is_met_headless_unless_an_option_decides() {
    let (low, high) = ("10 POKE 9000,42\n20 PRINT PEEK 9000\n", "10 DIM A(5000)\n");
    assert_shows(&run(low, ""), &["42"]);
    assert!(!run(low, "--no-low-ram").contains("42"));
    assert_shows(&run(high, ""), &["[Report 0/10"]);
    assert_shows(&run(high, "--ram 16k"), &["[Report 4/10"]);
}

const START: &str = "10 PRINT \"SCORE\"\n20 PRINT \"LIVES\"\n25 LET D=PEEK 16396+256*PEEK 16397\n";
const END: &str = "40 INPUT N\n50 DIM A(N)\n60 PRINT \"OK\"\n";

#[test]
fn a_poke_beside_the_text_is_not_taken_to_need_1k() {
    let output = run(&format!("{START}30 POKE D+10,128\n{END}"), "--input 500");
    assert_shows(&output, &["SCORE    █", "LIVES", "OK", "[Report 0/60"]);
}

#[test]
fn a_collapsed_display_file_leaves_the_program_all_of_16k() {
    let search = "30 FOR I=1 TO 12\n31 IF PEEK (D+I)>55 AND PEEK (D+I)<60 AND I>6 THEN POKE D+I,43\n32 NEXT I\n";
    let output = run(&format!("{START}{search}{END}"), "--input 2000");
    assert_shows(&output, &["LIFEF", "OK", "[Report 0/60"]);
}
