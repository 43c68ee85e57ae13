//! Types a winning game of Black Hole into a real window, and looks at what the window shows.
//! Also tries the player's keys, the mouse, a desktop, Wayland and the terminal.
//!
//! Needs Xvfb, xdotool, xprop, setxkbmap, Openbox, Weston, tmux, ImageMagick and a Vulkan driver:
//! `cargo build && cargo test --test window -- --ignored`

mod desktop;
mod mouse;
mod tools;
mod wayland;

use std::fs;
use tools::*;

const SOLUTION: &str = "52817359285";

#[test]
#[ignore = "needs Xvfb"]
fn a_game_is_won_on_pixels() {
    win_a_game("pixels");
}

#[test]
#[ignore = "needs Xvfb"]
fn a_game_is_won_on_software() {
    win_a_game("software");
}

#[test]
#[ignore = "needs Xvfb"]
fn the_players_keys_work_and_a_hidden_window_comes_back() {
    let [start, moved] = ["", "5"].map(|moves| headless(moves).0);
    let window = Window::open("software");
    window.resize(2 * WIDTH, 2 * HEIGHT);
    window.await_picture(&start, 2, "the board");
    window.xdotool(&["key", "5", "Return"]);
    window.await_picture(&moved, 2, "the move");
    window.xdotool(&["key", "F6", "F5"]);
    window.await_picture(&start, 2, "the restart");
    window.xdotool(&["key", "F9", "F1", "Escape"]);
    window.xdotool(&["windowunmap", "--sync", &window.id]);
    window.xdotool(&["windowmap", "--sync", &window.id]);
    window.xdotool(&["windowfocus", "--sync", &window.id]);
    window.await_picture(&moved, 2, "the saved state");
}

#[test]
#[ignore = "needs Xvfb"]
fn a_held_esc_only_closes_the_help_and_enter_undoes_a_break() {
    let [start, moved] = ["", "5"].map(|moves| headless(moves).0);
    let window = Window::open("software");
    window.await_picture(&start, 3, "the board");
    window.xdotool(&["key", "F1", "keydown", "Escape", "sleep", "2"]);
    window.xdotool(&["keyup", "Escape", "key", "5", "Return"]);
    window.await_picture(&moved, 3, "the move");

    window.xdotool(&["key", "F5"]);
    window.await_picture(&start, 3, "the restart");
    window.xdotool(&["key", "Escape"]);
    window.await_band(Band::Caption, true);
    window.xdotool(&["key", "Return"]);
    window.await_band(Band::Caption, false);
    window.xdotool(&["key", "5", "Return"]);
    window.await_picture(&moved, 3, "the move after the break");
}

#[test]
#[ignore = "needs the built game"]
fn a_game_tells_its_version_and_how_to_play() {
    let printed = |option| String::from_utf8(output(built("breakout").arg(option))).unwrap();
    let version = printed("--version");
    assert!(version.starts_with("Breakout (recomp81 "), "{version}");
    let help = printed("--help");
    let (start, _) = help.split_once("Usage:").unwrap();
    assert!(
        start.contains("LEFT: move") && start.contains("F1"),
        "{help}"
    );
}

#[test]
#[ignore = "needs Xvfb"]
fn pixels_survives_any_resizing() {
    survive_resizing("pixels");
}

#[test]
#[ignore = "needs Xvfb"]
fn software_survives_any_resizing() {
    survive_resizing("software");
}

#[test]
#[ignore = "needs Xvfb"]
fn a_dead_keys_result_is_typed() {
    // What stays on the input line is not compared, so a program shows what it was given.
    let folder = tempfile::tempdir().unwrap();
    let listing = folder.path().join("code.bas");
    fs::write(&listing, "10 INPUT A\n20 PRINT A\n30 INPUT A\n").unwrap();
    let run = || {
        let mut command = built("recomp81");
        command.arg("run").arg(&listing);
        command
    };
    let (answered, text) = screen_of(run().args(["--input", "CODE \"A\""]));
    assert!(text.starts_with("38"), "{text}");

    let window = Window::open_on(run(), "code", &["us", "-variant", "intl"], "1");
    window.resize(2 * WIDTH, 2 * HEIGHT);
    window.xdotool(&["type", "code "]);
    // Shift with the key that has X's code 48 is the dead diaeresis.
    window.xdotool(&[
        "key", "shift+48", "space", "a", "shift+48", "space", "Return",
    ]);
    window.await_picture(&answered, 2, "the answer");
}

#[test]
#[ignore = "needs Xvfb"]
fn ctrl_q_quits_in_a_layout_with_no_q() {
    for layout in ["ru", "gr", "il"] {
        let mut window = Window::open_on(game(), "Black Hole", &[layout], "1");
        // X's code for the key that is Q on a US keyboard.
        window.xdotool(&["key", "ctrl+24"]);
        assert!(window.game.ends_well(), "{layout}");
    }
}

#[test]
#[ignore = "needs tmux"]
fn the_kitty_protocols_ctrl_keys_work_in_a_cyrillic_layout() {
    for quit in ["\x1B[1081::113;5u", "\x1B[1089::99;5u"] {
        let terminal = Terminal::open(r#""$0" --terminal; echo "ended $?"; read end"#, &game());
        terminal.shows("ESCAPE BY MAKING");
        terminal.send("\x1B[1099::115;5u");
        terminal.shows("State saved");
        terminal.send(quit);
        terminal.shows("ended 0");
    }
}

#[test]
#[ignore = "needs tmux"]
fn a_state_outlives_an_edit_and_titles_keep_their_tapes_apart() {
    let script = r#"play() {
            mkdir -p game; echo "version = 1
                title = '$1'" >game/game.toml
            printf '10 INPUT A\n20 PRINT "%s";A\n30 SAVE "HI"\n' "$2" >game/game.bas
            "$0" run game --terminal
        }
        play Игра OLD; play Игра NEW; play Шашки OTHER
        echo "$(ls data/*/HI.p | wc -l) tapes"; read end"#;
    let terminal = Terminal::open(script, &built("recomp81"));
    let (save, load, restart, quit) = ("\x13", "\x0C", "\x12", "\x11");
    terminal.shows("Ctrl+Q quits");
    for (keys, text) in [
        (save, "State saved"),
        (quit, "Ctrl+Q quits"),
        (load, "earlier version"),
        ("1\r", "OLD1"),
        (restart, "Restarted"),
        ("2\r", "0/30"),
        ("", "NEW2"),
        (quit, "Ctrl+Q quits"),
        (load, "no state"),
        ("3\r", "0/30"),
        (quit, "2 tapes"),
    ] {
        terminal.send(keys);
        terminal.shows(text);
    }
}

#[test]
#[ignore = "needs tmux"]
fn a_tape_in_a_folder_that_titles_once_shared_is_found_and_never_replaced() {
    let script = r#"mkdir -p data/game; echo '10 PRINT "FROM BEFORE"' >old.bas
        "$0" pack old.bas -o data/game/HI.p; cp data/game/HI.p copy.p
        echo '10 SAVE "HI"' >Шашки.bas; echo '20 LOAD "HI"' >Игра.bas
        "$0" run Шашки.bas --terminal; "$0" run Игра.bas --terminal
        cmp copy.p data/game/HI.p && echo unchanged; read end"#;
    let terminal = Terminal::open(script, &built("recomp81"));
    terminal.shows("0/10");
    terminal.send("\x11");
    terminal.shows("0/20");
    terminal.send("RUN\r");
    terminal.shows("FROM BEFORE");
    terminal.send("\x11");
    terminal.shows("unchanged");
}

#[test]
#[ignore = "needs the built game"]
fn with_no_display_and_no_terminal_the_error_names_headless() {
    let mut game = game();
    let ended = game
        .env_remove("DISPLAY")
        .env_remove("WAYLAND_DISPLAY")
        .output()
        .unwrap();
    assert_eq!(ended.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&ended.stderr).contains("--headless"));
}

#[test]
#[ignore = "needs Xvfb"]
fn a_dense_display_gets_a_whole_scale() {
    // Twice the usual 3 would not fit on the screen.
    for density in ["1.5", "2"] {
        Window::open_at("software", density).await_picture(&headless("").0, 4, "the board");
    }
}

#[test]
#[ignore = "needs tmux"]
fn with_no_display_the_terminal_is_used_and_then_restored() {
    let script = r#"before=$(stty -g)
        env -u DISPLAY -u WAYLAND_DISPLAY sh -c 'echo $$ >pid; exec "$0"' "$0"
        [ "$before" = "$(stty -g)" ] && echo restored; read end"#;
    for ending in ["tmux -S socket send-keys C-q", "kill $(cat pid)"] {
        let terminal = Terminal::open(script, &game());
        terminal.shows("ESCAPE BY MAKING");
        output(terminal.tool("sh").args(["-c", ending]));
        terminal.shows("restored");
        let modes = terminal.tmux(&["display", "-p", "#{alternate_on} #{cursor_flag}"]);
        assert_eq!(modes, "0 1\n");
    }
}

fn win_a_game(surface: &str) {
    let (start, _) = headless("");
    let (end, text) = headless(SOLUTION);
    assert!(text.contains("YOU WIN"), "{text}");

    let window = Window::open(surface);
    window.resize(3 * WIDTH, 3 * HEIGHT);
    window.await_picture(&start, 3, "the board");

    // All at once, after a move that is refused and a slip that is rubbed out.
    window.xdotool(&["key", "5", "5", "Return", "7", "BackSpace"]);
    let moves: String = SOLUTION.chars().flat_map(|star| [star, '\r']).collect();
    window.xdotool(&["type", "--delay", "1", &moves]);
    window.await_picture(&end, 3, "the win");

    window.resize(40, 30);
    window.resize(2 * WIDTH + 101, 2 * HEIGHT + 51);
    window.await_picture(&end, 2, "the win again, centred");
}

fn survive_resizing(surface: &str) {
    let [start, moved] = ["", "5"].map(|moves| headless(moves).0);
    let window = Window::open(surface);
    window.await_picture(&start, 3, "the board");
    // As when a corner is dragged: the size changes again while a frame is being drawn.
    let step = |n| {
        format!(
            "windowsize {} {} {} sleep 0.004 ",
            window.id,
            400 + n * 7 % 500,
            300 + n * 5 % 400
        )
    };
    let steps = String::from_iter((0..300).map(step));
    window.xdotool(&Vec::from_iter(steps.split_whitespace()));
    for (width, height) in [
        (1, 1),
        (1, 999),
        (999, 1),
        (30_000, 9),
        (9, 30_000),
        (9000, 9000),
    ] {
        window.resize(width, height);
    }
    window.resize(2 * WIDTH, 2 * HEIGHT);
    window.xdotool(&["key", "5", "Return"]);
    window.await_picture(&moved, 2, "the move");
}
