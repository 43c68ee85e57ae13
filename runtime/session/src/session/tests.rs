use super::driver::FRAME;
use super::*;
use crate::adapter::Activity;
use crate::help::Section;
use crate::input::Event;
use crate::picture::Picture;
use crate::recording::Mark;
use crate::run::Results;
use crate::sound::SharedListener;
use crate::storage::memory::MemoryStorage;
use crate::view::Cell;
use recomp81_engine::hooks::Kept;

const START: Duration = Duration::from_secs(7);
const LENGTH: Duration = Duration::from_secs(100);

/// Runs for [`LENGTH`], and then waits.
#[derive(Default)]
struct Timer(Duration, Vec<Key>);

impl Adapter for Timer {
    type State = Duration;

    fn now(&self) -> Duration {
        self.0
    }

    fn handle(&mut self, event: Event) {
        if let Event::Pressed(stroke) = event {
            self.1.push(stroke.key);
        }
    }

    fn advance(&mut self, time: Duration) -> Result<Activity, Error> {
        self.0 = time;
        Ok(if time < LENGTH {
            Activity::Running
        } else {
            Activity::Waiting
        })
    }

    fn picture(&self) -> Picture {
        Picture::blank((8, 1), &[])
    }

    fn cells(&self) -> Vec<Vec<Cell>> {
        Vec::new()
    }

    fn caption(&self) -> Option<String> {
        None
    }

    fn help(&self) -> [Section; 2] {
        ["Game", "Timer"].map(|heading| Section {
            heading: heading.into(),
            lines: Vec::new(),
        })
    }

    fn listen(&mut self, _: SharedListener) {
        unreachable!("it has no speaker")
    }

    fn is_sounding(&self) -> bool {
        false
    }

    fn state(&self) -> Duration {
        self.0
    }

    fn mark(&mut self) -> Mark {
        Mark::default()
    }

    fn restore(&mut self, state: &Duration, _: Option<Mark>) -> Result<(), String> {
        self.0 = *state;
        Ok(())
    }

    fn restart(&mut self) -> Result<(), Error> {
        self.0 = Duration::ZERO;
        Ok(())
    }

    fn keeps(&self) -> bool {
        false
    }

    fn suspend_hooks(_: &mut Duration) {}

    fn kept(&self) -> Kept {
        Kept::default()
    }

    fn recall(&mut self, kept: Kept) {
        unreachable!("it has kept nothing, and not {kept:?}")
    }

    fn take_notice(&mut self) -> Option<String> {
        None
    }

    fn results(&self) -> &dyn Results {
        unreachable!("only a host asks")
    }
}

fn start(speed: f64) -> (Session<Timer>, Duration) {
    (
        Session::new(
            Timer::default(),
            Rc::new(MemoryStorage::default()),
            &[],
            speed,
        ),
        START,
    )
}

/// Plays for `seconds` of the wall clock, and returns the machine's to the nearest second.
fn play(session: &mut Session<Timer>, wall: &mut Duration, seconds: u32) -> f64 {
    for _ in 0..seconds * 50 {
        session.update(*wall).unwrap();
        *wall += FRAME;
    }
    session.adapter.0.as_secs_f64().round()
}

fn press(session: &mut Session<Timer>, command: Command) {
    session.handle(Event::Pressed(Key::Command(command).into()));
}

#[test]
fn the_pace_does_not_depend_on_the_refresh_rate() {
    for rate in [30, 60, 144, 1000] {
        let (mut session, start) = start(1.0);
        let mut refreshes = (0..).map(|count| Duration::from_secs(count) / rate);
        let asleep = |&time: &Duration| session.update(start + time).unwrap() == Next::AfterEvent;
        let taken = refreshes.find(asleep).unwrap();
        assert!(taken.abs_diff(LENGTH) <= 2 * FRAME, "{rate} Hz: {taken:?}");
    }
}

#[test]
fn a_hold_up_is_not_caught_up() {
    let (mut session, start) = start(1.0);
    session.update(start).unwrap();
    let later = start + Duration::from_secs(5);
    assert_eq!(session.update(later).unwrap(), Next::At(later + FRAME));
    assert_eq!(session.adapter.0, 2 * FRAME);
}

#[test]
fn time_passes_while_the_machine_waits_and_nothing_is_redrawn() {
    let (mut session, start) = start(1.0);
    let mut wall = start;
    while let Next::At(next) = session.update(wall).unwrap() {
        assert_eq!(session.take_change(), wall == start);
        wall = next;
    }
    session.update(start + 6 * LENGTH).unwrap();
    assert_eq!(session.adapter.0, 6 * LENGTH);
}

#[test]
fn speed_and_turbo_multiply_until_focus_is_lost() {
    let (mut session, mut wall) = start(0.5);
    assert_eq!(play(&mut session, &mut wall, 4), 2.0);
    press(&mut session, Command::Turbo);
    assert_eq!(play(&mut session, &mut wall, 2), 10.0);
    session.handle(Event::FocusLost);
    assert_eq!(play(&mut session, &mut wall, 2), 11.0);
}

#[test]
fn a_pause_and_the_help_stop_the_clock_and_sleep() {
    for command in [Command::Pause, Command::Help] {
        let (mut session, mut wall) = start(1.0);
        play(&mut session, &mut wall, 1);
        press(&mut session, command);
        assert_eq!(play(&mut session, &mut wall, 5), 1.0);
        assert_eq!(session.update(wall).unwrap(), Next::AfterEvent);
        press(&mut session, command);
        assert_eq!(play(&mut session, &mut wall, 1), 2.0);
    }
}

#[test]
fn the_game_waits_for_the_focus_or_a_key_and_a_pause_outlasts_that() {
    let (mut session, mut wall) = start(1.0);
    session.set_focus(false);
    assert_eq!(play(&mut session, &mut wall, 5), 0.0);
    let notice = session.view().notice.clone().unwrap();
    assert!(notice.starts_with("Paused"), "{notice}");
    session.set_focus(true);
    assert_eq!(play(&mut session, &mut wall, 1), 1.0);

    session.set_focus(false);
    session.handle(Event::Pressed(Key::Left.into()));
    assert_eq!(play(&mut session, &mut wall, 1), 2.0);
    assert_eq!(session.adapter.1, [Key::Left]);

    press(&mut session, Command::Pause);
    session.set_focus(false);
    session.set_focus(true);
    assert_eq!(play(&mut session, &mut wall, 5), 2.0);
}

#[test]
fn every_pasted_character_arrives_and_no_command_does() {
    let (mut session, _) = start(1.0);
    press(&mut session, Command::Pause);
    session.paste("1100\r\n");
    let digits = ['1', '1', '0', '0'].map(Key::Character);
    assert_eq!(session.adapter.1, [&digits[..], &[Key::Enter]].concat());
}

#[test]
fn a_minute_can_be_rewound_and_played_again() {
    let (mut session, mut wall) = start(1.0);
    play(&mut session, &mut wall, 90);
    press(&mut session, Command::Rewind);
    let reached = play(&mut session, &mut wall, 60);
    assert!(reached <= 30.0, "{reached}");
    session.handle(Event::Released(Key::Command(Command::Rewind).into()));
    assert!((play(&mut session, &mut wall, 5) - reached - 5.0).abs() <= 1.0);
}

#[test]
fn an_earlier_version_is_called_so_until_a_restart_and_again_after_rewinding_that() {
    let (storage, mut wall) = (MemoryStorage::default(), START);
    let [mut old, mut new] = [b"old", b"new"]
        .map(|program| Session::new(Timer::default(), Rc::new(storage.clone()), program, 1.0));
    let loads_earlier = |session: &mut Session<Timer>| {
        press(session, Command::LoadState);
        let notice = session.presenter.take_notice().unwrap();
        assert!(notice.starts_with("State loaded"), "{notice}");
        notice.contains("earlier version")
    };
    play(&mut old, &mut wall, 20);
    press(&mut old, Command::SaveState);
    assert!(loads_earlier(&mut new));
    assert_eq!(play(&mut new, &mut wall, 10), 30.0);
    press(&mut new, Command::SaveState);
    assert!(loads_earlier(&mut new));

    press(&mut new, Command::Restart);
    assert_eq!(play(&mut new, &mut wall, 1), 1.0);
    press(&mut new, Command::SaveState);
    assert!(!loads_earlier(&mut new));

    press(&mut new, Command::Rewind);
    assert!(play(&mut new, &mut wall, 2) > 20.0);
    press(&mut new, Command::SaveState);
    assert!(loads_earlier(&mut new));
    assert!(!loads_earlier(&mut old));
    assert_eq!(old.adapter.0.as_secs_f64().round(), 20.0);
}

#[test]
fn a_screenshot_never_replaces_another() {
    let (mut session, _) = start(1.0);
    for name in ["screenshot-1.png", "screenshot-2.png"] {
        press(&mut session, Command::Screenshot);
        assert_eq!(
            session.presenter.take_notice().unwrap(),
            format!("Saved {name}")
        );
        assert_eq!(session.storage.read(name.as_ref(), 4).unwrap(), b"\x89PNG");
    }
}
