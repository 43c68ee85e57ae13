//! The front end that plays in a window.

mod gpu;
mod identity;
mod keys;
mod mouse;
mod overlay;
mod scale;
mod size;
mod surface;

use crate::error::Fault;
use crate::front_end::{Conclude, WallClock};
use crate::options::Options;
use crate::signals;
use keys::KeyTracker;
use mouse::Mouse;
use recomp81_files::console;
use recomp81_session::{Adapter, Command, Event, Key, Next, Session};
use size::{Sides, drawn_size};
use std::sync::Arc;
use std::time::Instant;
use std::{mem, process};
use surface::Surface;
use winit::application::ApplicationHandler;
use winit::dpi::LogicalSize;
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, ControlFlow, EventLoop};
use winit::window::{Fullscreen, Window, WindowId};

/// The scale at which a window opens on a display of ordinary density, if there is room.
const USUAL_SCALE: f64 = 3.0;
const FULL_SCREEN: Fullscreen = Fullscreen::Borderless(None);

/// Plays until the window is closed, the machine has finished or a signal comes.
pub fn play<A: Adapter>(
    session: &mut Session<A>,
    title: &str,
    options: &Options,
    conclude: Conclude<A>,
) -> Result<(), Fault> {
    let event_loop = EventLoop::new().map_err(no_window)?;
    let waker = event_loop.create_proxy();
    signals::when_caught(move || waker.send_event(()).unwrap_or_default())
        .map_err(Fault::Signals)?;
    session.hint("F1 shows the keys");
    let mut app = App {
        session,
        title,
        options,
        conclude,
        clock: WallClock::start(),
        keys: KeyTracker::default(),
        mouse: Mouse::default(),
        has_had_focus: false,
        open: None,
        outcome: Ok(()),
        stage: Stage::Opening,
    };
    let ended = event_loop.run_app(&mut app);
    app.outcome.and(match app.stage {
        Stage::Opening => ended.map_err(no_window),
        Stage::Playing | Stage::Leaving => ended.map_err(cannot_draw),
    })
}

fn no_window(error: impl ToString) -> Fault {
    // winit starts a system's error with the place in its own source.
    let message = error.to_string();
    let located = message.strip_prefix("os error at ");
    let cause = located.and_then(|rest| rest.split_once(": "));
    Fault::NoWindow(cause.map_or(&*message, |(_, cause)| cause).to_owned())
}

struct App<'a, A: Adapter> {
    session: &'a mut Session<A>,
    title: &'a str,
    options: &'a Options,
    conclude: Conclude<'a, A>,
    clock: WallClock,
    keys: KeyTracker,
    mouse: Mouse,
    /// A window that is never given the focus, as with no window manager, plays all the same.
    has_had_focus: bool,
    open: Option<OpenWindow>,
    outcome: Result<(), Fault>,
    stage: Stage,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    Opening,
    Playing,
    /// The player has asked the event loop to return.
    Leaving,
}

struct OpenWindow {
    surface: Surface,
    window: Arc<Window>,
    /// As the events have told. winit panics if it is asked the size of a destroyed X11 window.
    sides: Option<Sides>,
}

impl<A: Adapter> App<'_, A> {
    fn open_window(&self, event_loop: &ActiveEventLoop) -> Result<OpenWindow, Fault> {
        let picture_size = self.session.view().picture.size();
        let attributes = identity::attributes(self.title)
            .with_min_inner_size(LogicalSize::<u32>::from(picture_size))
            .with_fullscreen(self.options.fullscreen.then_some(FULL_SCREEN))
            .with_inner_size(first_size(event_loop, picture_size));
        let window = Arc::new(event_loop.create_window(attributes).map_err(no_window)?);
        let surface =
            Surface::new(&window, self.options.surface, picture_size).map_err(cannot_draw)?;
        Ok(OpenWindow {
            surface,
            sides: drawn_size(window.inner_size()),
            window,
        })
    }

    fn fail(&mut self, event_loop: &ActiveEventLoop, fault: Fault) {
        self.outcome = Err(fault);
        self.leave(event_loop);
    }

    fn leave(&mut self, event_loop: &ActiveEventLoop) {
        if self.stage == Stage::Playing {
            self.stage = Stage::Leaving;
        }
        event_loop.exit();
    }
}

fn cannot_draw(error: impl ToString) -> Fault {
    Fault::Draw(error.to_string())
}

/// A whole multiple of the picture in physical pixels, which leaves room on the monitor.
fn first_size(event_loop: &ActiveEventLoop, (width, height): (u32, u32)) -> LogicalSize<f64> {
    let monitor = event_loop.primary_monitor();
    let monitor = monitor.or_else(|| event_loop.available_monitors().next());
    let density = (monitor.as_ref()).map_or(1.0, |monitor| monitor.scale_factor());
    let scale = monitor.map_or(USUAL_SCALE, |monitor| {
        let size = monitor.size().cast::<f64>();
        let room = 0.9 * (size.width / f64::from(width)).min(size.height / f64::from(height));
        room.min(USUAL_SCALE * density)
    });
    // Wayland would take a physical size to be at a density of 1, and then enlarge it.
    let scale = scale.floor().max(1.0) / density;
    LogicalSize::new(f64::from(width) * scale, f64::from(height) * scale)
}

impl<A: Adapter> ApplicationHandler for App<'_, A> {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        if self.open.is_none() {
            match self.open_window(event_loop) {
                Ok(open) => (self.open, self.stage) = (Some(open), Stage::Playing),
                Err(fault) => self.fail(event_loop, fault),
            }
        }
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        let Some(OpenWindow {
            surface,
            window,
            sides,
        }) = &mut self.open
        else {
            return;
        };
        match event {
            WindowEvent::CloseRequested => self.leave(event_loop),
            WindowEvent::Destroyed => event_loop.exit(),
            WindowEvent::Resized(size) => {
                *sides = drawn_size(size);
                window.request_redraw();
            }
            WindowEvent::Occluded(false) => window.request_redraw(),
            WindowEvent::RedrawRequested if !event_loop.exiting() => {
                let picture = overlay::compose(self.session.view());
                if let Some(Err(error)) = sides.map(|sides| surface.draw(window, sides, &picture)) {
                    self.fail(event_loop, cannot_draw(error));
                }
            }
            _ => {
                if let WindowEvent::Focused(has_focus) = event {
                    self.has_had_focus |= has_focus;
                    // A trace is read in another window while the game runs.
                    if self.has_had_focus && !self.options.is_traced() {
                        self.session.set_focus(has_focus);
                    }
                }
                self.mouse.handle(&event, *sides, self.session);
                for event in self.keys.translate(&event) {
                    match event {
                        Event::Pressed(stroke)
                            if stroke.key == Key::Command(Command::FullScreen) =>
                        {
                            window.set_fullscreen(
                                window.fullscreen().is_none().then_some(FULL_SCREEN),
                            );
                        }
                        Event::Pressed(stroke) if stroke.key == Key::Command(Command::Paste) => {
                            match arboard::Clipboard::new()
                                .and_then(|mut clipboard| clipboard.get_text())
                            {
                                Ok(text) => self.session.paste(&text),
                                Err(_) => self.session.notify("There is no text to paste"),
                            }
                        }
                        event => self.session.handle(event),
                    }
                }
            }
        }
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        let Some(open) = &self.open else {
            return;
        };
        let (window, sides) = (Arc::clone(&open.window), open.sides);
        match self.session.update(self.clock.session_time(Instant::now())) {
            Err(error) => return self.fail(event_loop, error.into()),
            Ok(_) if signals::is_caught() => self.leave(event_loop),
            Ok(Next::At(time)) => {
                event_loop.set_control_flow(ControlFlow::WaitUntil(self.clock.instant(time)))
            }
            Ok(Next::AfterEvent) => event_loop.set_control_flow(ControlFlow::Wait),
            Ok(Next::Quit) => self.leave(event_loop),
        }
        if !event_loop.exiting() {
            self.mouse.show(&window, sides, self.session);
        }
        if self.session.take_change() {
            window.request_redraw();
        }
    }

    /// On macOS, Cmd+Q ends the process as soon as this returns, so nothing can be left for later.
    fn exiting(&mut self, _: &ActiveEventLoop) {
        if self.stage != Stage::Opening {
            let played = mem::replace(&mut self.outcome, Ok(()));
            self.outcome = (self.conclude)(self.session, played);
        }
        if self.stage == Stage::Playing
            && let Err(fault) = &self.outcome
        {
            console::tell(format!("error: {fault}"));
            process::exit(1);
        }
        // A surface must not outlive the connection to the display.
        self.open = None;
    }
}
