//! What the game gives the page: `Player` and `Shown` in page/types.d.ts. Times are in milliseconds.

use super::host;
use super::speaker::PageSpeaker;
use super::storage::PageStorage;
use crate::dropped::Uses;
use crate::keys::KeyTracker;
use recomp81_session::{Adapter, AnySession, Next, Picture, Session, Spot};
use std::rc::Rc;
use std::time::Duration;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct Player {
    session: Box<dyn AnySession>,
    keys: KeyTracker,
    speaker: PageSpeaker,
    uses: Uses,
}

#[wasm_bindgen(getter_with_clone)]
pub struct Shown {
    pub width: u32,
    /// Red, green, blue and alpha.
    pub pixels: Vec<u8>,
    /// A colour in CSS.
    pub surround: String,
    /// The same screen, for a screen reader.
    pub text: String,
    pub notice: Option<String>,
    pub caption: Option<String>,
}

impl Player {
    pub fn new(adapter: impl Adapter + 'static, program: &[u8], uses: Uses) -> Self {
        let mut session = Session::new(adapter, Rc::new(PageStorage), program, 1.0);
        let speaker = PageSpeaker::default();
        session.connect_speaker(speaker.clone());
        Self {
            session: Box::new(session),
            keys: KeyTracker::default(),
            speaker,
            uses,
        }
    }
}

#[wasm_bindgen]
impl Player {
    /// Does what is due at `now`, and says when to call again. Otherwise it waits for a key.
    pub fn update(&mut self, now: f64) -> Option<f64> {
        match self.session.update(Duration::from_secs_f64(now / 1000.0)) {
            Ok(Next::At(time)) => return Some(1000.0 * time.as_secs_f64()),
            Ok(Next::AfterEvent | Next::Quit) => {}
            Err(error) => host::fail(&error.to_string()),
        }
        None
    }

    /// None unless it has changed.
    #[wasm_bindgen(js_name = takeView)]
    pub fn take_view(&mut self) -> Option<Shown> {
        let view = self.session.take_change().then(|| self.session.view())?;
        let colours = view.picture.colours();
        let [red, green, blue] = colours[usize::from(Picture::BACKGROUND)];
        let pixels = view.picture.levels().iter().flat_map(|&level| {
            let [red, green, blue] = colours[usize::from(level)];
            [red, green, blue, u8::MAX]
        });
        let rows = view
            .cells
            .iter()
            .map(|row| row.iter().map(|cell| cell.character));
        Some(Shown {
            width: view.picture.size().0,
            pixels: pixels.collect(),
            surround: format!("rgb({red} {green} {blue})"),
            text: rows.flat_map(|row| row.chain(['\n'])).collect(),
            notice: view.notice.clone(),
            caption: view.caption.clone(),
        })
    }

    /// Says whether the key means anything to the player.
    pub fn press(&mut self, code: &str, name: &str, shifted: bool) -> bool {
        let event = self.keys.press(code, name, shifted);
        event.map(|event| self.session.handle(event)).is_some()
    }

    pub fn release(&mut self, code: &str) {
        if let Some(event) = self.keys.release(code) {
            self.session.handle(event);
        }
    }

    /// Holds any key that the picture has at this pixel.
    #[wasm_bindgen(js_name = pressPointer)]
    pub fn press_pointer(&mut self, x: u32, y: u32) {
        self.session.press_pointer(Spot::Picture { x, y });
    }

    #[wasm_bindgen(js_name = releasePointer)]
    pub fn release_pointer(&mut self) {
        self.session.release_pointer();
    }

    /// Lets go of every key, and writes what the game keeps, as the page may not come back.
    pub fn leave(&mut self) {
        self.session.handle(self.keys.release_all());
        if let Err(error) = self.session.keep() {
            self.notify(&error.to_string());
        }
    }

    pub fn paste(&mut self, text: &str) {
        self.session.paste(text);
    }

    pub fn notify(&mut self, text: &str) {
        self.session.notify(text.into());
    }

    #[wasm_bindgen(getter)]
    pub fn paused(&self) -> bool {
        self.session.is_paused()
    }

    #[wasm_bindgen(getter)]
    pub fn muted(&self) -> bool {
        self.session.is_muted()
    }

    #[wasm_bindgen(js_name = openState)]
    pub fn open_state(&mut self, name: &str, bytes: &[u8]) {
        self.session.open_state(name, bytes);
    }

    /// Says what kind of file this is, or throws the reason to refuse it.
    pub fn classify(&self, name: &str, bytes: &[u8]) -> Result<String, String> {
        self.uses.classify(name, bytes).map(String::from)
    }

    /// The next `count` samples, for a device that takes `rate` in a second.
    pub fn samples(&self, count: usize, rate: u32) -> Vec<f32> {
        self.speaker.take(count, rate)
    }
}
