//! The bits of the system variables FLAGS and FLAGX.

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
