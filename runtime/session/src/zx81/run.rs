//! A ZX81 under scripted answers, keys and limits.

mod loader;

use super::config::Zx81Config;
use super::script::Typist;
use super::time::{NEVER, t_states};
use super::{colours, dump, rom_use, screen};
use crate::config::Config;
use crate::error::Error;
use crate::game::{Game, Launcher};
use crate::message::Message;
use crate::picture::Picture;
use crate::recording::{Header, Mark, Progress, Recorded, Replay, Verdict};
use crate::run::{Results, Run, to_json};
use crate::sound::SharedListener;
use loader::Loader;
use recomp81_engine::hooks::Kept;
use recomp81_engine::{Hints, Machine};
use recomp81_zx81::{CLOCK_HZ, Input, Keys, RestoreError, Screen, Snapshot, Status, Wanted, Zx81};

/// Bounds the memory of a program that prints for ever.
const MOST_PRINTED_ROWS: usize = 2_000_000;

pub struct Zx81Run {
    zx: Recorded<Zx81>,
    /// The header of the recording, if one is being made.
    header: Header,
    replay: Option<Replay<Zx81>>,
    status: Status,
    typist: Typist,
    time_limit: u64,
    loader: Loader,
    /// The hints and the printout from before the last restart.
    earlier_hints: Hints,
    earlier_paper: String,
    has_used_rom_data: bool,
}

impl Zx81Run {
    pub fn load(game: Game<impl Launcher>, config: Config, own: Zx81Config) -> Result<Self, Error> {
        let time_limit = config.time_limit.map_or(NEVER, t_states);
        let (records, recording) = (config.records, config.replay.clone());
        let mut loader = Loader::new(game, config, own)?;
        let replay = recording.map(|recording| Replay::new(recording, game.program));
        let (replay, header) = (replay.transpose()?, loader.header());
        let mut zx = Recorded::new(loader.load()?, records);
        let typist = Typist::start(loader.typing(), &mut zx);
        Ok(Self {
            zx,
            header,
            replay,
            status: Status::Running,
            typist,
            time_limit,
            loader,
            earlier_hints: Hints::default(),
            earlier_paper: String::new(),
            has_used_rom_data: false,
        })
    }

    pub fn machine(&self) -> &Zx81 {
        &self.zx
    }

    pub fn status(&self) -> Status {
        self.status
    }

    pub(super) fn restart(&mut self) -> Result<(), Error> {
        self.load_afresh()?;
        self.end_replay();
        Ok(())
    }

    fn load_afresh(&mut self) -> Result<(), Error> {
        let fresh = self.loader.load()?;
        (self.earlier_hints, self.earlier_paper) = (self.hints(), self.paper());
        self.zx.restart(fresh);
        self.typist = Typist::start(self.loader.typing(), &mut self.zx);
        self.status = Status::Running;
        Ok(())
    }

    pub(super) fn mark(&mut self) -> Mark {
        self.zx.mark()
    }

    /// Goes to the moment of `snapshot`, with no key down.
    pub(super) fn restore(
        &mut self,
        snapshot: &Snapshot,
        mark: Option<Mark>,
    ) -> Result<(), RestoreError> {
        self.zx.go_to(snapshot, mark)?;
        self.end_replay();
        self.release_keys();
        self.status = self.zx.run_until(self.zx.now());
        Ok(())
    }

    pub(super) fn release_keys(&mut self) {
        self.typist.release_keys(&mut self.zx);
    }

    pub(super) fn keeps(&self) -> bool {
        self.loader.has_hooks() && self.replay.is_none()
    }

    pub(super) fn keeps_real_pace(&self) -> bool {
        self.loader.keeps_real_pace()
    }

    pub(super) fn recall(&mut self, kept: Kept) {
        self.zx.recall(kept);
    }

    pub(super) fn is_replaying(&self) -> bool {
        self.replay.as_ref().is_some_and(Replay::is_playing)
    }

    fn end_replay(&mut self) {
        self.replay.iter_mut().for_each(Replay::abandon);
        self.loader.reel().end_replay();
    }

    /// Goes on with the replay, until `time`, a limit or a jump.
    pub fn replay_until(&mut self, time: u64) -> Result<Progress, Error> {
        let progress = match &mut self.replay {
            Some(replay) => replay.run(&mut self.zx, time, self.time_limit)?,
            None => Progress::Ended,
        };
        match progress {
            Progress::Restart => self.load_afresh()?,
            Progress::Ended => self.end_replay(),
            Progress::Ran | Progress::Jumped => {}
        }
        self.status = self.zx.run_until(self.zx.now());
        self.after_running().map(|()| progress)
    }

    /// Lets time pass at an INPUT or a report.
    pub(super) fn idle_until(&mut self, time: u64) {
        self.zx.idle_until(time);
    }

    /// Gives the machine `input` now. A line may be refused, with the offset of its fault.
    pub(super) fn send(&mut self, input: Input) -> Result<(), usize> {
        let sent = self.zx.send(self.zx.now(), input);
        sent.map_err(|refusal| refusal.offset)
    }

    /// Runs to `time`, a report, an INPUT with no answer left, or a limit. `live_keys` are down as
    /// well as the script's.
    pub(super) fn run_until(&mut self, time: u64, live_keys: Keys) -> Result<(), Error> {
        let time = time.min(self.time_limit);
        self.typist.press_keys(&mut self.zx, time, live_keys);
        let answered;
        (self.status, answered) = self.typist.run(&mut self.zx, time);
        self.after_running().and(answered)
    }

    /// How far a headless run goes at once. Each slice has a fixed cost, but one that takes the host
    /// long would hold up a signal, or overrun the paper.
    fn slice(&self) -> u64 {
        let is_heavy = self.loader.is_slow_to_run()
            || self.zx.has_own_display()
            || !self.zx.printed().is_empty();
        CLOCK_HZ * if is_heavy { 1 } else { 16 }
    }

    /// Sees to the tapes, the ROM and the paper that the program has used.
    fn after_running(&mut self) -> Result<(), Error> {
        if !self.has_used_rom_data && self.zx.has_used_rom_data() {
            self.has_used_rom_data = true;
            self.loader.conditions().write_rom_data(&mut self.header);
        }
        let has_room = |bytes| self.zx.make_room(bytes);
        self.loader.reel().move_lines(&mut self.header, has_room);
        if self.zx.printed().len() > MOST_PRINTED_ROWS {
            return Err(Error::OutOfPaper(MOST_PRINTED_ROWS));
        }
        Ok(())
    }

    pub(super) fn has_time_limit(&self) -> bool {
        self.time_limit != NEVER
    }

    pub(super) fn cannot_go_on(&self) -> bool {
        match (
            self.status,
            self.replay.as_ref().filter(|own| own.is_playing()),
        ) {
            (Status::LineLimit, _) => true,
            (_, Some(replay)) => self.zx.now() >= replay.time_after(self.time_limit),
            (Status::Running, None) => self.zx.now() >= self.time_limit,
            (Status::Stuck(_), None) => true,
            (Status::Input(_) | Status::Report(_), None) => false,
        }
    }

    pub(super) fn missing_rom_read(&self) -> Option<String> {
        if let Some(page) = self.zx.missing_character_ram() {
            return Some(rom_use::of_echoed_characters(page));
        }
        let read = self.zx.missing_rom_read()?;
        Some(format!("{read}. {}", self.loader.rom_advice()?))
    }

    /// Why the program cannot go on, and what to do about that.
    pub(super) fn obstacle(&self) -> Option<String> {
        let Status::Stuck(obstacle) = self.status else {
            return None;
        };
        let advice = self.loader.rom_advice();
        Some(rom_use::of_obstacle(obstacle, advice.as_deref()))
    }

    /// What has come of the last SAVE or LOAD, once.
    pub(super) fn take_tape_notice(&mut self) -> Option<String> {
        self.loader.tape_log().take_notice()
    }

    /// The display file, with the report or the cursor of an INPUT.
    pub(super) fn screen(&self) -> Screen {
        let mut rows = self.zx.screen();
        match self.status {
            Status::Report(report) if report.is_showing() => {
                screen::show_message(&mut rows, &report.to_string());
            }
            Status::Input(wanted) => screen::show_prompt(&mut rows, wanted),
            _ => {}
        }
        rows
    }
}

impl Run for Zx81Run {
    fn opening_messages(&self) -> &[Message] {
        self.loader.messages()
    }

    fn listen(&mut self, listener: SharedListener) {
        self.zx.listen(listener);
    }

    fn finish(&mut self, is_interrupted: impl Fn() -> bool) -> Result<(), Error> {
        if self.replay.is_some() {
            while self.replay_until(self.zx.now() + CLOCK_HZ)? != Progress::Ended
                && !self.cannot_go_on()
                && !is_interrupted()
            {}
            return Ok(());
        }
        // All at once, so that a slice that overruns makes no key late.
        self.typist
            .press_keys(&mut self.zx, self.time_limit, Keys::NONE);
        loop {
            self.run_until(self.zx.now() + self.slice(), Keys::NONE)?;
            if self.status != Status::Running || self.cannot_go_on() || is_interrupted() {
                return Ok(());
            }
        }
    }

    fn closing_messages(&self) -> Vec<Message> {
        let causes = self.loader.tape_log().load_warnings().into_iter();
        causes
            .chain(self.missing_rom_read())
            .map(Message::warning)
            .collect()
    }

    fn transcript(&self, styled: bool) -> String {
        let ending = match &self.status {
            Status::Report(report) => format!("Report {report}: {}", report.meaning()),
            Status::Input(Wanted::Number) => "Waiting for a number (--input)".into(),
            Status::Input(Wanted::Text) => "Waiting for text (--input)".into(),
            Status::LineLimit => "Stopped by --max-lines".into(),
            Status::Stuck(_) => "Cannot go on".into(),
            Status::Running if self.cannot_go_on() => "Stopped by --max-seconds".into(),
            Status::Running if self.replay.is_some() && !self.is_replaying() => {
                "Stopped where the recording ends".into()
            }
            Status::Running => "Stopped by a signal".into(),
        };
        let rows = match self.zx.lacks_picture() {
            true => Screen::default(),
            false => self.zx.screen(),
        };
        format!("{}[{ending}]\n", screen::text(&rows, styled))
    }
}

impl Results for Zx81Run {
    fn hints(&self) -> Hints {
        let mut hints = self.earlier_hints.clone();
        hints.merge(self.zx.hints());
        hints
    }

    fn paper(&self) -> String {
        let rows = self.zx.printed().iter().map(Vec::as_slice);
        self.earlier_paper.clone() + &screen::plain_text(rows.chain(self.zx.unfinished_row()))
    }

    fn dump(&self) -> String {
        to_json(&dump::dump(&self.zx, self.status))
    }

    fn picture(&self) -> Picture {
        colours::picture(&screen::frame(&self.zx, &self.screen()))
    }

    fn failures(&self) -> Vec<Error> {
        let stuck = self.obstacle().map(Error::Stuck);
        let unsaved = self.loader.tape_log().failed_save().map(Error::Tape);
        let of_plays = (self.loader.config()).failures_of(&self.zx, self.replay.as_ref());
        stuck.into_iter().chain(unsaved).chain(of_plays).collect()
    }

    fn recording(&self) -> Option<String> {
        self.zx.recording(&self.header)
    }

    fn verdict(&self) -> Option<Verdict> {
        self.replay.as_ref().map(Replay::verdict)
    }

    fn accepted(&self) -> Option<String> {
        self.replay.as_ref()?.accepted()
    }
}
