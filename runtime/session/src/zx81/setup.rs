//! Chooses the hardware: the user's choice, or else the game's setting, or else what it seems to need.

use crate::game::{Game, Launcher};
use crate::message::Message;
use recomp81_basic::tape::Tape;
use recomp81_settings::Zx81Settings;
use recomp81_zx81::{Need, Setup};

/// A setup with its hardware and its start chosen, and what the user should be told of the choice.
pub fn choose(
    game: Game<impl Launcher>,
    overrides: Zx81Settings,
    tape: &Tape,
) -> (Setup, Vec<Message>) {
    let settings = overrides.or(game.settings);
    let setup = settings.setup(tape, game.needs.iter().map(|&(need, _)| need));
    let is_open = |&&(need, _): &&(Need, &str)| settings.leaves_open(need);
    let notes = (game.needs.iter().filter(is_open))
        .map(|(need, evidence)| Message::note(format!("using {}: {evidence}", need.remedy())));
    let warnings = (game.may_need.iter().filter(is_open))
        .map(|(need, evidence)| Message::warning(need.warning(evidence)));
    (setup, notes.chain(warnings).collect())
}

#[cfg(test)]
mod tests {
    use super::*;
    use recomp81_basic::system::{D_FILE, E_LINE, PROGRAM, VERSN};
    use recomp81_zx81::Ram;

    const NEEDS: &[(Need, &str)] = &[
        (Need::Ram(Ram::K32), "it peeks"),
        (Need::LowRam, "it pokes"),
    ];
    const GAME: Game<()> = Game::new("Test", &[]);

    fn chosen(game: Game<()>, overrides: Zx81Settings) -> (Ram, bool, String) {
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
            chosen(GAME.needs(NEEDS), Zx81Settings::NONE),
            (Ram::K32, true, notes.into())
        );
    }

    #[test]
    fn a_doubt_gets_only_a_warning() {
        let (ram, low_ram, messages) = chosen(GAME.may_need(NEEDS), Zx81Settings::NONE);
        assert_eq!((ram, low_ram), (Ram::K16, false));
        assert!(messages.starts_with("warning: the program seems to need --ram 32k"));
    }

    #[test]
    fn overrides_come_before_settings_and_those_before_needs() {
        let game = GAME
            .needs(NEEDS)
            .settings(Zx81Settings::NONE.ram(Ram::K48).low_ram(true));
        let as_set = chosen(game, Zx81Settings::NONE);
        assert_eq!(as_set, (Ram::K48, true, String::new()));
        let plain = Zx81Settings::NONE.ram(Ram::K16).low_ram(false);
        assert_eq!(chosen(game, plain), (Ram::K16, false, String::new()));
    }
}
