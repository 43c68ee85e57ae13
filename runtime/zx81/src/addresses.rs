//! Places in the real ROM that programs can see in their registers, their stack or their variables.

/// Where a line is started. A program's display routine returns here if it has interrupted BASIC.
pub const LINE_START: u16 = 0x0673;
/// Where the ROM goes on when a line is done. ERR_SP points to this word.
pub const LINE_DONE: u16 = 0x0676;

/// USR leaves these two on the stack. The first takes BC as the result, and the second goes back to
/// the expression.
pub const STACK_BC: u16 = 0x1520;
pub const RE_ENTRY: u16 = 0x19A7;

/// What IX holds in the top margin, and in the bottom one.
pub const PICTURE: u16 = 0x0281;
pub const SYNC: u16 = 0x028F;
/// Where every frame's keyboard scan returns to.
pub const KEY_DEBOUNCE: u16 = 0x0241;

/// The codes of the keys after SHIFT: plain, shifted, and in the editor's other modes.
pub const KEY_TABLE: u16 = 0x007E;
/// The spellings of the keywords.
pub const KEYWORD_TABLE: std::ops::Range<u16> = 0x0111..0x01FC;
pub const FONT: u16 = 0x1E00;
