//! Esc does no harm.

use super::*;

const FRAME: Duration = Duration::from_millis(20);
const ASKS: [&str; 4] = ["LET B=7", "PRINT \"SUM?\"", "INPUT A", "PRINT A+B"];

/// A recorded play, on a clock that the test turns.
pub struct Play {
    pub session: Session<Zx81Adapter>,
    wall: Duration,
    tape: Vec<u8>,
}

impl Play {
    pub fn new(statements: &[&str]) -> Self {
        let (tape, storage) = (tape(statements), Rc::new(MemoryStorage::default()));
        let game = Game::<()>::new("test", &tape);
        let config = Config {
            records: true,
            ..Config::default()
        };
        let run = Zx81Run::load(game, config, Zx81Config::default()).unwrap();
        let session = Session::new(Zx81Adapter::new(run, game), storage, &tape, 1.0);
        let wall = Duration::ZERO;
        let mut play = Self {
            session,
            wall,
            tape,
        };
        play.wait(50);
        play
    }

    pub fn wait(&mut self, frames: u32) {
        for _ in 0..frames {
            self.session.update(self.wall).unwrap();
            self.wall += FRAME;
        }
    }

    fn send(&mut self, event: Event, frames: u32) {
        self.session.handle(event);
        self.wait(frames);
    }

    /// Taps each key, a fifth of a second apart.
    fn tap(&mut self, text: &str) {
        taps(text).into_iter().for_each(|event| self.send(event, 5));
    }

    pub fn press(&mut self, command: Command) {
        self.send(Event::Pressed(Key::Command(command).into()), 5);
    }

    pub fn text(&self) -> String {
        self.session.adapter().run.transcript(false)
    }

    fn offers_to_carry_on(&self) -> bool {
        let caption = self.session.view().caption.as_ref();
        caption.is_some_and(|caption| caption.contains("Enter carries on"))
    }

    fn assert_replays(&self) {
        let run = &self.session.adapter().run;
        let config = Config {
            replay: Some(Rc::new(Recording::read(&run.recording().unwrap()).unwrap())),
            ..Config::default()
        };
        let game = Game::<()>::new("test", &self.tape);
        let mut replay = Zx81Run::load(game, config, Zx81Config::default()).unwrap();
        replay.finish(|| false).unwrap();
        assert_eq!(replay.machine().ram(), run.machine().ram());
    }
}

#[test]
fn enter_goes_back_to_an_input_and_what_was_typed_there() {
    let mut play = Play::new(&ASKS);
    play.tap("12");
    let before = play.session.view().picture.clone();
    play.tap("\x1b\x1b");
    assert!(play.text().contains("[Report D/3") && play.offers_to_carry_on());
    play.wait(500);
    // The second Enter would give the answer 12.
    play.tap("\n\n");
    assert!(play.session.view().picture == before && play.session.view().caption.is_none());
    play.tap("3\n");
    play.wait(100);
    assert!(play.text().starts_with("SUM?\n130\n[Report 0/4"));
    play.assert_replays();
}

#[test]
fn a_program_that_carries_on_ends_as_if_it_had_never_stopped() {
    for middle in ["LET A=SIN I", "PAUSE 20", "FAST"] {
        let program = ["FOR I=1 TO 12", "PRINT I*I", middle, "PAUSE 5", "NEXT I"];
        let [mut plain, mut stopped] = [(); 2].map(|()| Play::new(&program));
        for _ in 0..2 {
            stopped.tap("\x1b\x1b");
            stopped.wait(100);
            assert!(stopped.offers_to_carry_on(), "{middle}");
            stopped.tap("\n");
        }
        for play in [&mut plain, &mut stopped] {
            play.wait(1000);
        }
        assert!(plain.text().contains("[Report 0/5"), "{middle}");
        assert_eq!(stopped.text(), plain.text());
        stopped.assert_replays();
    }
}

#[test]
fn what_is_typed_before_the_break_is_noticed_does_no_harm() {
    // A number is ignored, and MM is refused.
    for typed in ["4\n", "mm\n\x1b", " ", "let b=0\n"] {
        let mut play = Play::new(&ASKS);
        play.tap(&format!("\x1b{typed}"));
        play.wait(100);
        assert!(play.offers_to_carry_on(), "{typed}");
        play.tap("\n3\n");
        play.wait(100);
        assert!(play.text().starts_with("SUM?\n10\n"), "{typed}");
        play.assert_replays();
    }
}

#[test]
fn a_new_line_or_a_run_after_a_break_is_not_undone() {
    for (typed, shown) in [("9 STOP\n", "9>STOP"), ("GOTO 4\n", "[Report 2/4")] {
        let mut play = Play::new(&ASKS);
        play.tap("\x1b");
        play.session.paste(typed);
        play.wait(100);
        assert!(!play.offers_to_carry_on());
        play.tap("\n");
        assert!(play.text().contains(shown), "{}", play.text());
    }
}

#[test]
fn a_break_that_was_ignored_is_not_offered_at_a_later_report() {
    // ld bc,0; dec bc; ld a,b; or c; jr nz,-5; ret
    let think = r"REM \01\00\00\0B\78\B1\20\FB\C9";
    let mut play = Play::new(&[think, "RAND USR 16514+USR 16514", "LOAD \"NONE\""]);
    play.tap("\x1b");
    play.wait(300);
    assert!(play.text().contains("[Report D/3"), "{}", play.text());
    assert!(!play.offers_to_carry_on());
}

#[test]
fn the_esc_that_leaves_the_help_or_a_pause_does_no_more() {
    let escape = Key::Escape.into();
    let double_tap = Vec::from_iter(taps("\x1b\x1b").into_iter().map(|event| (event, 8)));
    let held = [(Event::Pressed(escape), 50)].into_iter();
    let held = Vec::from_iter(held.chain([(Event::Repeated(escape), 2); 50]));
    // Such a terminal's first repeat looks like another press.
    let mut in_a_terminal = vec![(Event::Pressed(escape), 5), (Event::Released(escape), 28)];
    in_a_terminal.extend([(Event::Pressed(escape), 2), (Event::Typed(Key::Escape), 2)]);
    in_a_terminal.extend([(Event::Repeated(escape), 2); 50]);
    for events in [double_tap, held, in_a_terminal] {
        for command in [Command::Help, Command::Pause] {
            for statement in ["INPUT A", "GOTO 1"] {
                let mut play = Play::new(&[statement]);
                play.press(command);
                for &(event, frames) in &events {
                    play.send(event, frames);
                }
                play.send(Event::Released(escape), 50);
                assert!(play.session.view().help.is_none() && !play.session.is_paused());
                assert!(!play.text().contains("Report"), "{events:?}");
                play.tap("\x1b");
                assert!(play.offers_to_carry_on());
            }
        }
    }
}

#[test]
fn a_state_that_is_saved_after_a_break_goes_on_with_the_game() {
    for (command, answer, sum) in [("", "1\n", "8"), ("LET B=2\n", "PRINT B*50\n", "100")] {
        let mut play = Play::new(&ASKS);
        play.send(Event::Pressed(Key::Escape.into()), 50);
        play.send(Event::Released(Key::Escape.into()), 50);
        play.tap(command);
        play.wait(50);
        for command in [Command::SaveState, Command::Restart, Command::LoadState] {
            play.press(command);
        }
        play.tap(answer);
        play.wait(100);
        assert!(play.text().lines().any(|row| row == sum), "{}", play.text());
    }
}

#[test]
fn a_number_deletes_no_line_after_a_break_until_a_command_is_given() {
    let mut play = Play::new(&ASKS);
    play.tap("\x1b4\n");
    play.wait(100);
    assert!(play.text().starts_with("SUM?"), "{}", play.text());
    for (typed, has_line) in [("list\n", true), ("4\n", false)] {
        play.tap(typed);
        play.wait(200);
        assert_eq!(play.text().contains("A+B"), has_line, "{}", play.text());
    }
}
