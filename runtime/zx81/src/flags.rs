//! The bits and special values of the system variables.

/// In FLAGS: a keyword gets no space before it.
pub(crate) const NO_LEADING_SPACE: u8 = 0x01;
/// In FLAGS: output goes to the printer.
pub(crate) const TO_PRINTER: u8 = 0x02;
/// In FLAGS for the last value, and in FLAGX for the answer that an INPUT wants.
pub(crate) const IS_NUMERIC: u8 = 0x40;
/// In FLAGS: text is being run, and not only checked.
pub(crate) const IS_RUNNING: u8 = 0x80;
/// FLAGS whenever PEEK looks.
pub(crate) const FLAGS_WHILE_RUNNING: u8 = IS_RUNNING | IS_NUMERIC;

/// In FLAGX: DEST is a whole string.
pub(crate) const IS_WHOLE: u8 = 0x01;
/// In FLAGX: DEST is the name, in the text, of a variable yet to be made.
pub(crate) const IS_NEW: u8 = 0x02;
/// In FLAGX: the editor is taking the answer to an INPUT.
pub(crate) const IS_INPUT: u8 = 0x20;

/// In CDFLAG: the NMIs draw the picture.
pub(crate) const DISPLAY_IS_ON: u8 = 0x80;
/// In CDFLAG: the program has asked for SLOW.
pub(crate) const SLOW_IS_WANTED: u8 = 0x40;
/// In CDFLAG: the last scan found a key that had not been down.
pub(crate) const KEY_IS_NEW: u8 = 0x01;
/// In PR_CC: the printer's buffer is empty.
pub(crate) const BUFFER_IS_EMPTY: u8 = 0x80;
/// Set in FRAMES unless a PAUSE is counting it down to an end.
pub(crate) const ENDLESS: u16 = 0x8000;
/// PPC while a command runs.
pub(crate) const IN_COMMAND: u16 = 0xFFFE;
