//! What LOAD found among the player's tapes each time, which a recording carries so that a replay
//! needs no folder. It has none of the game's own parts, so that a replay tests them as they are now.

use crate::recording::{Flaw, Header, Settings};
use recomp81_basic::tape::Tape;
use recomp81_zx81::{Deck, SavedGame};
use std::cell::RefCell;
use std::collections::VecDeque;
use std::mem;
use std::rc::Rc;

const LOAD: &str = "load";
const NOTHING: &str = "nothing";
const LAST_SAVED: &str = "last-saved";

/// Each machine owns its deck, so the run keeps a clone of this.
#[derive(Clone, Default)]
pub struct Reel(Rc<RefCell<State>>);

#[derive(Default)]
struct State {
    /// What the coming LOADs find, while a replay lasts.
    replayed: Option<VecDeque<Found>>,
    /// Whether a replay's SAVE reaches the deck.
    saves_in_replay: bool,
    last_saved: Option<Vec<u8>>,
    /// The lines for the latest LOADs, if they are wanted.
    recorded: Option<Header>,
}

enum Found {
    Nothing,
    /// Not a copy, so that a changed program loads what it has itself saved.
    LastSaved,
    Image(Rc<[u8]>),
}

impl Reel {
    pub fn start_recording(&self) {
        self.0.borrow_mut().recorded = Some(Header::default());
    }

    pub fn start_replay(&self, header: &mut Settings, saves: bool) -> Result<(), Flaw> {
        let recording = header.recording();
        let loads = header.take_all(LOAD, |name| match name {
            NOTHING => Ok(Found::Nothing),
            LAST_SAVED => Ok(Found::LastSaved),
            _ => recording.data(name).map(Found::Image),
        })?;
        let state = &mut *self.0.borrow_mut();
        (state.replayed, state.saves_in_replay) = (Some(loads.into()), saves);
        Ok(())
    }

    pub fn end_replay(&self) {
        self.0.borrow_mut().replayed = None;
    }

    /// Moves the lines for the latest LOADs to `header`, if there is room for their bytes.
    pub fn move_lines(&self, header: &mut Header, has_room: impl FnOnce(usize) -> bool) {
        let state = &mut *self.0.borrow_mut();
        if let Some(lines) = state.recorded.as_mut().map(mem::take)
            && let growth @ 1.. = header.growth_with(&lines)
            && has_room(growth)
        {
            header.append(lines);
        }
    }

    pub fn around<D: Deck>(&self, deck: D) -> impl Deck + use<D> {
        let reel = self.clone();
        Through { reel, deck }
    }
}

struct Through<D> {
    reel: Reel,
    deck: D,
}

impl<D: Deck> Deck for Through<D> {
    fn save(&mut self, name: &str, image: &[u8]) {
        self.keep(image, |deck| deck.save(name, image));
    }

    fn load(&mut self, name: &str, room: usize) -> Option<Tape> {
        self.find_tape(room, |deck| deck.load(name, room))
    }

    fn load_saved(&mut self, wanted: SavedGame, room: usize) -> Option<Tape> {
        self.find_tape(room, |deck| deck.load_saved(wanted, room))
    }

    fn last_file(&self) -> Option<String> {
        self.deck.last_file()
    }

    fn set_last_file(&mut self, file: Option<String>) {
        self.deck.set_last_file(file);
    }

    fn refuse_part(&mut self, name: &str, size: usize, room: usize) {
        self.deck.refuse_part(name, size, room);
    }

    fn save_data(&mut self, name: &str, bytes: &[u8]) {
        self.keep(bytes, |deck| deck.save_data(name, bytes));
    }

    fn load_data(&mut self, name: &str, room: usize) -> Option<Vec<u8>> {
        let read = |bytes: &[u8]| (bytes.len() <= room).then(|| bytes.to_vec());
        self.find(|deck| deck.load_data(name, room), read, Vec::as_slice)
    }
}

impl<D> Through<D> {
    fn keep(&mut self, bytes: &[u8], save: impl FnOnce(&mut D)) {
        let state = &mut *self.reel.0.borrow_mut();
        if state.replayed.is_none() || state.saves_in_replay {
            save(&mut self.deck);
        }
        state.last_saved = Some(bytes.to_vec());
    }

    fn find_tape(
        &mut self,
        room: usize,
        search: impl FnOnce(&mut D) -> Option<Tape>,
    ) -> Option<Tape> {
        let fits = |tape: &Tape| tape.bytes().len() <= room;
        self.find(
            search,
            |image| Tape::from_bytes(image).ok().filter(fits),
            Tape::bytes,
        )
    }

    /// What the recording has for this LOAD, or else what `search` finds.
    fn find<File>(
        &mut self,
        search: impl FnOnce(&mut D) -> Option<File>,
        read: impl FnOnce(&[u8]) -> Option<File>,
        bytes: impl FnOnce(&File) -> &[u8],
    ) -> Option<File> {
        let state = &mut *self.reel.0.borrow_mut();
        let file = match state.replayed.as_mut().map(VecDeque::pop_front) {
            None => search(&mut self.deck),
            Some(None | Some(Found::Nothing)) => None,
            Some(Some(Found::LastSaved)) => state.last_saved.as_deref().and_then(read),
            Some(Some(Found::Image(image))) => read(&image),
        };
        if let Some(header) = &mut state.recorded {
            let found = match file.as_ref().map(bytes) {
                None => NOTHING.into(),
                image if image == state.last_saved.as_deref() => LAST_SAVED.into(),
                Some(image) => header.attach(image),
            };
            header.set(LOAD, Some(found));
        }
        file
    }
}
