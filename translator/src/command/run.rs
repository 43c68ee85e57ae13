//! `recomp81 run`: a program in the interpreter.

use crate::bundled;
use crate::input::{Input, open};
use recomp81::{Error, Needs};
use recomp81_files::console;
use recomp81_player::{Options, signals};

pub fn run(input: &Input, mut options: Options) -> Result<(), Error> {
    let bundled = bundled::find(input.file())?;
    let program = open(input.machine(), bundled.as_deref().unwrap_or(input.file()))?;
    options.protect(program.files());
    if let Some(hooks) = program.hooks() {
        options.lacks_hooks = true;
        console::tell(if bundled.is_none() {
            let hooks = console::escape(hooks.display());
            format!(
                "warning: playing without the hooks in {hooks}, as `run` has no compiler. `recomp81 build` compiles them in."
            )
        } else {
            // That is all that the bundled games' hooks do.
            let name = program.name().display();
            format!(
                "note: `run` does not keep your best result. For that, play the binary that `recomp81 build {name} --out-dir .` makes."
            )
        });
    }
    if let Some(rom) = program.rom_data().filter(|rom| rom.bytes().is_none()) {
        console::tell(format!("note: {}", rom.notice()));
    }
    let needs = Needs::of(&program);
    let played = program.with_game(&needs, |game| recomp81_player::run(game, &options));
    played.map_err(|cause| Error::new(input.file(), cause))?;
    signals::obey();
    Ok(())
}
