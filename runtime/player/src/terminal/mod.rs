//! The front end that plays in a terminal.

mod draw;
mod events;
mod keys;
mod mode;

use crate::error::Fault;
use crate::front_end::{Conclude, WallClock};
use crate::signals;
use crossterm::{event, terminal};
use draw::Canvas;
use events::Events;
use keys::KeyTracker;
use recomp81_session::{Adapter, Event, Next, Session};
use std::io::{self, IsTerminal, Write};
use std::iter;
use std::time::{Duration, Instant};

/// What is assumed of a terminal that does not know its size.
const USUAL_SIZE: (u16, u16) = (80, 24);
/// The most events between two updates, so that a flood of them cannot stop the game.
const LONGEST_BURST: usize = 1024;

pub fn is_present() -> bool {
    io::stdin().is_terminal() && io::stdout().is_terminal()
}

/// Plays until the player quits, the machine has finished, a signal comes or the terminal goes.
pub fn play<A: Adapter>(session: &mut Session<A>, conclude: Conclude<A>) -> Result<(), Fault> {
    if !is_present() {
        let cause = "standard input or output is not a terminal";
        return Err(Fault::Terminal(io::Error::other(cause)));
    }
    let mode = mode::Guard::enter().map_err(Fault::Terminal)?;
    let events = events::read().map_err(Fault::Terminal)?;
    let played = play_to_end(session, &events);
    drop(mode);
    conclude(session, played)
}

fn play_to_end(session: &mut Session<impl Adapter>, events: &Events) -> Result<(), Fault> {
    session.hint("F1 or Ctrl+K shows the keys. Ctrl+Q quits.");
    let (mut keys, mut canvas) = (KeyTracker::default(), None);
    let clock = WallClock::start();
    while !signals::is_caught() {
        let now = Instant::now();
        keys.expire(now, |event| session.handle(event));
        let due = match session.update(clock.session_time(now))? {
            Next::At(time) => Some(clock.instant(time)),
            Next::AfterEvent => None,
            Next::Quit => return Ok(()),
        };
        let due = due.into_iter().chain(keys.next_expiry()).min();
        show(session, &mut canvas)
            .and_then(|()| listen(session, events, &mut keys, &mut canvas, due))
            .map_err(Fault::Terminal)?;
    }
    Ok(())
}

fn show(session: &mut Session<impl Adapter>, canvas: &mut Option<Canvas>) -> io::Result<()> {
    if !session.take_change() && canvas.is_some() {
        return Ok(());
    }
    let canvas = canvas.get_or_insert_with(|| {
        let size = terminal::size()
            .ok()
            .filter(|size| size.0 > 0 && size.1 > 0);
        Canvas::new(size.unwrap_or(USUAL_SIZE))
    });
    let mut stdout = io::stdout().lock();
    stdout.write_all(&canvas.changes(session.view())?)?;
    stdout.flush()
}

/// Sleeps until `due` or an event, and then takes all the events that have come.
fn listen(
    session: &mut Session<impl Adapter>,
    events: &Events,
    keys: &mut KeyTracker,
    canvas: &mut Option<Canvas>,
    due: Option<Instant>,
) -> io::Result<()> {
    let wait = due.map_or(Duration::MAX, |due| {
        due.saturating_duration_since(Instant::now())
    });
    let Ok(first) = events.recv_timeout(wait) else {
        return Ok(());
    };
    for event in iter::once(first)
        .chain(events.try_iter())
        .take(LONGEST_BURST)
    {
        match event? {
            event::Event::Key(key) => keys.read(key, Instant::now(), |event| session.handle(event)),
            event::Event::FocusLost => {
                keys.release_all(drop);
                session.handle(Event::FocusLost);
            }
            event::Event::Paste(text) => session.paste(&text),
            event::Event::Resize(..) => *canvas = None,
            _ => {}
        }
    }
    Ok(())
}
