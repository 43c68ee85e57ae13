//! The state of the boards, apart from their RAM.

use crate::boards::{Board, Boards, CharacterBoard, Chroma, Zxpand};
use crate::stored::{self, Damaged};

/// A board that is not fitted stays as it was at switching on, and so has no effect.
#[derive(Clone, Copy, Default)]
pub(super) struct Expansion {
    pub chroma: Chroma,
    pub characters: CharacterBoard,
    pub zxpand: Zxpand,
}

impl Expansion {
    pub fn stored(self, fitted: Boards, ram: Vec<u8>) -> stored::Boards {
        let has = |board| fitted.has(board);
        stored::Boards {
            fitted: fitted.to_string(),
            ram: (!ram.is_empty()).then_some(stored::Bytes(ram)),
            chroma_mode: has(Board::Chroma).then(|| self.chroma.mode()),
            characters_written: has(Board::QuicksilvaCharacters)
                .then(|| self.characters.to_bytes()),
            zxpand_answer: has(Board::Zxpand).then(|| self.zxpand.answer()),
        }
    }

    pub fn restored(stored: &stored::Boards, fitted: Boards) -> Result<Self, Damaged> {
        Ok(Self {
            chroma: Chroma::new(section(stored.chroma_mode, fitted, Board::Chroma)?),
            characters: CharacterBoard::from_bytes(section(
                stored.characters_written,
                fitted,
                Board::QuicksilvaCharacters,
            )?),
            zxpand: Zxpand::new(section(stored.zxpand_answer, fitted, Board::Zxpand)?),
        })
    }
}

/// A `board` has a section just if it is fitted.
fn section<T: Default>(stored: Option<T>, fitted: Boards, board: Board) -> Result<T, Damaged> {
    stored::require(stored.is_some() == fitted.has(board), "list of boards")?;
    Ok(stored.unwrap_or_default())
}
