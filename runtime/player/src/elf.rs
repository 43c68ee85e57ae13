//! Turns the options into an Elf II's run.

use crate::backend::{Backend, Game};
use crate::error::Fault;
use crate::host::{self, unloadable};
use crate::options::Options;
use crate::zx81;
use recomp81_session::elf::{ElfAdapter, ElfConfig, ElfRun};
use recomp81_settings::ElfSettings;

pub const BACKEND: Backend = Backend {
    name: "elf",
    lacks: zx81::OWN_OPTIONS,
    help: |game| ElfAdapter::game_help(game),
    run,
};

#[inline(never)]
fn run(game: Game, options: &Options) -> Result<(), Fault> {
    host::run(game, options, load, ElfAdapter::new)
}

fn load(game: Game, options: &Options) -> Result<ElfRun, Fault> {
    if let Some((name, _)) = BACKEND.lacks.iter().find(|(_, is_given)| is_given(options)) {
        return Err(Fault::Usage(format!(
            "'--{name}' is for the ZX81, and this program is for the Elf II"
        )));
    }
    let own = ElfConfig {
        overrides: ElfSettings {
            ram: options.ram()?,
        },
        presses: options.presses()?,
    };
    let config = options.config(&game.elf_labels())?;
    ElfRun::load(game, config, own).map_err(|error| unloadable(game, error))
}

#[cfg(test)]
mod tests {
    use super::*;
    use clap::{Args, Command, FromArgMatches};

    #[test]
    fn the_other_machines_options_are_usage_errors() {
        for line in [
            "--ram 16k",
            "--press newline@1",
            "--seed 1",
            "--max-lines 1",
            "--low-ram",
            "--no-low-ram",
        ] {
            let command = Options::augment_args(Command::new("test").no_binary_name(true));
            let options = Options::from_arg_matches(&command.get_matches_from(line.split(' ')));
            let option = line.split(' ').next().unwrap();
            let refusal = load(Game::elf("test", &[]), &options.unwrap());
            assert!(matches!(refusal, Err(Fault::Usage(text)) if text.contains(option)));
        }
    }
}
