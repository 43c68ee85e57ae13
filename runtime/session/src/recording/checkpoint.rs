//! What a machine was like at a moment, so that a replay can tell where it has gone another way.

/// More than any screen takes as text.
pub const MOST_ROWS: usize = 32;
pub const WIDEST_ROW: usize = 80;

/// A machine's RAM and screen at one moment.
pub struct Appearance {
    /// CRC-32s. The screen's covers what text cannot show, such as the kinds of grey.
    pub ram: u32,
    pub screen: u32,
    pub rows: Vec<String>,
}

/// An appearance as it is stored: only the rows that have changed since the checkpoint before.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Checkpoint {
    pub ram: u32,
    pub screen: u32,
    pub changed_rows: Vec<(usize, String)>,
}

/// The screen as a series of checkpoints has left it. No row ends in a space.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Rows([String; MOST_ROWS]);

impl Rows {
    /// The checkpoint that would take these rows to `appearance`.
    pub fn checkpoint(&self, appearance: &Appearance) -> Checkpoint {
        let changed = self.0.iter().enumerate().filter_map(|(number, old)| {
            let new = appearance.rows.get(number).map_or("", |row| row.trim_end());
            (new != old).then(|| (number, new.into()))
        });
        Checkpoint {
            ram: appearance.ram,
            screen: appearance.screen,
            changed_rows: changed.collect(),
        }
    }

    pub fn apply(&mut self, checkpoint: &Checkpoint) {
        for (number, row) in &checkpoint.changed_rows {
            self.0[*number].clone_from(row);
        }
    }

    pub fn all(&self) -> &[String] {
        &self.0
    }
}
