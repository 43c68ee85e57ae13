//! What a game needs to suit Windows, whichever system builds it.

/// Only the root of a crate can say this. The player then joins the terminal that started it, if any.
pub const NO_CONSOLE: &str = "#![windows_subsystem = \"windows\"]\n";

/// Whether Windows takes a file of this name for a device, as it does `COM1` and `nul.exe`.
pub fn is_device(name: &str) -> bool {
    let stem = name.split('.').next().unwrap_or_default();
    let stem = stem.trim_end_matches(' ').to_ascii_uppercase();
    let port = stem.strip_suffix(|digit| "0123456789¹²³".contains(digit));
    ["AUX", "CON", "CONIN$", "CONOUT$", "NUL", "PRN"].contains(&&*stem)
        || matches!(port, Some("COM" | "LPT"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_device_is_known_whatever_its_case_or_extension() {
        for name in ["COM1", "com9.exe", "Lpt²", "nul .v2.exe", "CONIN$", "aux"] {
            assert!(is_device(name), "{name}");
        }
        for name in ["com", "com10", "comet", "con1", "my.con", "nul-game", ""] {
            assert!(!is_device(name), "{name}");
        }
    }
}
