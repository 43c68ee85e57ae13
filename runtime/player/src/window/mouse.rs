//! Reads winit's mouse events.

use super::size::Sides;
use super::{overlay, scale};
use recomp81_session::{Adapter, Session, Spot, View};
use winit::dpi::PhysicalPosition;
use winit::event::{MouseButton, WindowEvent};
use winit::window::{CursorIcon, Window};

#[derive(Default)]
pub struct Mouse {
    /// None while it is outside the window.
    position: Option<PhysicalPosition<f64>>,
    icon: CursorIcon,
}

impl Mouse {
    pub fn handle(
        &mut self,
        event: &WindowEvent,
        sides: Option<Sides>,
        session: &mut Session<impl Adapter>,
    ) {
        match *event {
            WindowEvent::CursorMoved { position, .. } => self.position = Some(position),
            WindowEvent::CursorLeft { .. } => self.position = None,
            WindowEvent::Focused(false) => session.release_pointer(),
            WindowEvent::MouseInput { state, button, .. } => match (button, state.is_pressed()) {
                (MouseButton::Left, true) => {
                    if let Some(spot) = self.spot(sides, session.view()) {
                        session.press_pointer(spot);
                    }
                }
                (MouseButton::Left, false) => session.release_pointer(),
                (MouseButton::Right, true) => session.toggle_keyboard(),
                _ => {}
            },
            _ => {}
        }
    }

    /// Makes the pointer a hand while it is over a key.
    pub fn show(&mut self, window: &Window, sides: Option<Sides>, session: &Session<impl Adapter>) {
        let icon = match self.spot(sides, session.view()) {
            Some(spot) if session.has_button(spot) => CursorIcon::Pointer,
            _ => CursorIcon::Default,
        };
        if icon != self.icon {
            self.icon = icon;
            window.set_cursor(icon);
        }
    }

    fn spot(&self, sides: Option<Sides>, view: &View) -> Option<Spot> {
        let surface = sides?.map(|side| side.get() as usize);
        let (x, y) = scale::pixel_at(view.picture.size(), surface, self.position?.into())?;
        overlay::spot(view, x, y)
    }
}
