//! Tracing and watching, as a host asks any machine for them.

/// What a host wants to hear of a run.
pub struct Interest {
    /// Whether to hear of each line, instruction and ROM routine.
    pub trace: bool,
    /// The addresses whose writers to hear of.
    pub watches: Vec<u16>,
    /// Takes each line of news.
    pub sink: Box<dyn FnMut(&str)>,
}

impl Interest {
    pub fn tell_of_write(&mut self, address: u16, old: u8, new: u8, writer: &str) {
        (self.sink)(&format!(
            "{address} (${address:04X}): {old} -> {new} by {writer}"
        ));
    }
}
