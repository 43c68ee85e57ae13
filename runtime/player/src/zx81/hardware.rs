//! Chooses the hardware: the option, or else the game's setting, or else what it seems to need.

use crate::error::Fault;
use crate::{Game, Options};
use recomp81_basic::tape::Tape;
use recomp81_zx81::{Need, Ram, Setup};

/// A setup with its hardware chosen, and what the player should be told of the choice.
pub fn choose(game: Game, options: &Options, tape: &Tape) -> Result<(Setup, Vec<String>), Fault> {
    let (ram, low_ram) = (
        options.ram()?.or(game.ram),
        options.low_ram().or(game.low_ram),
    );
    let mut setup = Setup {
        ram: ram.unwrap_or(Ram::to_load(tape)),
        low_ram: low_ram.unwrap_or_default(),
        hz: options.hz.or(game.hz).unwrap_or_default(),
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
        messages.push(format!("note: using {}: {evidence}", need.remedy()));
    }
    let doubts = game.may_need.iter().filter(is_open);
    messages.extend(doubts.map(|(need, evidence)| format!("warning: {}", need.warning(evidence))));
    Ok((setup, messages))
}

#[cfg(test)]
mod tests {
    use super::*;
    use clap::{Args, Command, FromArgMatches};
    use recomp81_basic::system::{D_FILE, E_LINE, PROGRAM, VERSN};

    const NEEDS: &[(Need, &str)] = &[
        (Need::Ram(Ram::K32), "it peeks"),
        (Need::LowRam, "it pokes"),
    ];
    const GAME: Game = Game::new("Test", &[]);

    fn chosen(game: Game, arguments: &str) -> (Ram, bool, String) {
        let words = ["game"].into_iter().chain(arguments.split_whitespace());
        let matches = Options::augment_args(Command::new("game")).get_matches_from(words);
        let options = Options::from_arg_matches(&matches).unwrap();
        let mut bytes = vec![0; (PROGRAM - VERSN).into()];
        for pointer in [D_FILE, E_LINE] {
            bytes[(pointer - VERSN).into()..][..2].copy_from_slice(&PROGRAM.to_le_bytes());
        }
        let (setup, messages) = choose(game, &options, &Tape::from_bytes(&bytes).unwrap()).unwrap();
        (setup.ram, setup.low_ram, messages.join("\n"))
    }

    #[test]
    fn a_sure_need_is_met_in_play_and_headless() {
        let notes = "note: using --ram 32k: it peeks\nnote: using --low-ram: it pokes";
        for arguments in ["", "--headless"] {
            assert_eq!(
                chosen(GAME.needs(NEEDS), arguments),
                (Ram::K32, true, notes.into())
            );
        }
    }

    #[test]
    fn a_doubt_gets_only_a_warning() {
        let (ram, low_ram, messages) = chosen(GAME.may_need(NEEDS), "");
        assert_eq!((ram, low_ram), (Ram::K16, false));
        assert!(messages.starts_with("warning: the program seems to need --ram 32k"));
    }

    #[test]
    fn options_come_before_settings_and_those_before_needs() {
        let game = GAME.needs(NEEDS).ram(Ram::K48).low_ram(true);
        assert_eq!(chosen(game, ""), (Ram::K48, true, String::new()));
        let plain = chosen(game, "--ram 16k --low-ram --no-low-ram");
        assert_eq!(plain, (Ram::K16, false, String::new()));
    }
}
