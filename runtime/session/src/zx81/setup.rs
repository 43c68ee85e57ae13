//! Chooses the hardware: the user's choice, or else the game's setting, or else what it seems to need.

use crate::game::{Game, Host};
use crate::message::Message;
use recomp81_basic::tape::Tape;
use recomp81_zx81::{Hz, Need, Ram, Setup, Start};

/// What the user has asked for in place of the game's settings.
#[derive(Clone, Copy, Default)]
pub struct Overrides {
    pub ram: Option<Ram>,
    pub low_ram: Option<bool>,
    pub hz: Option<Hz>,
    pub start: Option<Start>,
}

/// A setup with its hardware and its start chosen, and what the user should be told of the choice.
pub fn choose(game: Game<impl Host>, overrides: Overrides, tape: &Tape) -> (Setup, Vec<Message>) {
    let ram = overrides.ram.or(game.ram);
    let low_ram = overrides.low_ram.or(game.low_ram);
    let mut setup = Setup {
        ram: ram.unwrap_or(Ram::to_load(tape)),
        low_ram: low_ram.unwrap_or_default(),
        hz: overrides.hz.or(game.hz).unwrap_or_default(),
        start: overrides.start.or(game.start),
        ..Setup::default()
    };
    let is_open = |(need, _): &&(Need, &str)| match need {
        Need::Ram(_) => ram.is_none(),
        Need::LowRam => low_ram.is_none(),
        _ => true,
    };
    let mut messages = Vec::new();
    for &(need, evidence) in game.needs.iter().filter(is_open) {
        setup.fit(need);
        messages.push(Message::note(format!(
            "using {}: {evidence}",
            need.remedy()
        )));
    }
    let doubts = game.may_need.iter().filter(is_open);
    messages.extend(doubts.map(|(need, evidence)| Message::warning(need.warning(evidence))));
    (setup, messages)
}

#[cfg(test)]
mod tests {
    use super::*;
    use recomp81_basic::system::{D_FILE, E_LINE, PROGRAM, VERSN};

    const NEEDS: &[(Need, &str)] = &[
        (Need::Ram(Ram::K32), "it peeks"),
        (Need::LowRam, "it pokes"),
    ];
    const GAME: Game<()> = Game::new("Test", &[]);

    fn chosen(game: Game<()>, overrides: Overrides) -> (Ram, bool, String) {
        let mut bytes = vec![0; (PROGRAM - VERSN).into()];
        for pointer in [D_FILE, E_LINE] {
            bytes[(pointer - VERSN).into()..][..2].copy_from_slice(&PROGRAM.to_le_bytes());
        }
        let (setup, messages) = choose(game, overrides, &Tape::from_bytes(&bytes).unwrap());
        let messages = Vec::from_iter(messages.iter().map(Message::to_string));
        (setup.ram, setup.low_ram, messages.join("\n"))
    }

    #[test]
    fn a_sure_need_is_met() {
        let notes = "note: using --ram 32k: it peeks\nnote: using --low-ram: it pokes";
        assert_eq!(
            chosen(GAME.needs(NEEDS), Overrides::default()),
            (Ram::K32, true, notes.into())
        );
    }

    #[test]
    fn a_doubt_gets_only_a_warning() {
        let (ram, low_ram, messages) = chosen(GAME.may_need(NEEDS), Overrides::default());
        assert_eq!((ram, low_ram), (Ram::K16, false));
        assert!(messages.starts_with("warning: the program seems to need --ram 32k"));
    }

    #[test]
    fn overrides_come_before_settings_and_those_before_needs() {
        let game = GAME.needs(NEEDS).ram(Ram::K48).low_ram(true);
        let as_set = chosen(game, Overrides::default());
        assert_eq!(as_set, (Ram::K48, true, String::new()));
        let plain = Overrides {
            ram: Some(Ram::K16),
            low_ram: Some(false),
            ..Overrides::default()
        };
        assert_eq!(chosen(game, plain), (Ram::K16, false, String::new()));
    }
}
