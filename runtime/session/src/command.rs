//! The keys that belong to the player, and never reach the machine.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Help,
    Pause,
    Rewind,
    Turbo,
    Restart,
    SaveState,
    LoadState,
    Mute,
    FullScreen,
    Screenshot,
    Paste,
    Quit,
}

/// Each command's function key, the letter that gives it with Ctrl, and its line in the help.
const BINDINGS: [(Command, Option<u8>, char, &str); 12] = [
    (Command::Help, Some(1), 'K', "help"),
    (Command::Pause, Some(2), 'P', "pause"),
    (Command::Rewind, Some(3), 'B', "hold to rewind"),
    (Command::Turbo, Some(4), 'T', "hold for turbo"),
    (Command::Restart, Some(5), 'R', "restart"),
    (Command::SaveState, Some(6), 'S', "save state"),
    (Command::LoadState, Some(9), 'L', "load state"),
    (Command::Mute, Some(7), 'U', "mute"),
    (Command::FullScreen, Some(11), 'F', "full screen"),
    (Command::Screenshot, Some(12), 'G', "screenshot"),
    (Command::Paste, None, 'V', "paste"),
    (Command::Quit, None, 'Q', "quit"),
];

impl Command {
    pub fn on_function_key(number: u8) -> Option<Self> {
        let binding = BINDINGS.iter().find(|(_, key, ..)| *key == Some(number));
        binding.map(|&(command, ..)| command)
    }

    pub fn with_control(letter: char) -> Option<Self> {
        let letter = letter.to_ascii_uppercase();
        let binding = BINDINGS.iter().find(|(_, _, key, _)| *key == letter);
        binding.map(|&(command, ..)| command)
    }

    /// The letter that a key stands for with Ctrl: its own if it is Latin, and else the one that a US
    /// keyboard has at its `position`. A Greek keyboard has a semicolon in the place of Q.
    pub fn control_letter(typed: char, position: Option<char>) -> char {
        // Dvorak has an apostrophe in the place of Q, and a Q of its own.
        let is_own = typed.is_ascii_alphabetic() || typed == '\'';
        position.filter(|_| !is_own).unwrap_or(typed)
    }

    /// Whether it lasts for as long as its key is down.
    pub fn is_held(self) -> bool {
        matches!(self, Self::Rewind | Self::Turbo)
    }

    pub(crate) fn descriptions() -> Vec<String> {
        Vec::from_iter(BINDINGS.iter().map(|(_, function_key, letter, job)| {
            let key = function_key.map_or(String::new(), |number| format!("F{number}"));
            format!("{key:3} Ctrl+{letter}  {job}")
        }))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_key_has_two_commands() {
        for (command, function_key, letter, _) in BINDINGS {
            assert_eq!(Command::with_control(letter), Some(command));
            assert!(function_key.is_none_or(|key| Command::on_function_key(key) == Some(command)));
        }
    }
}
