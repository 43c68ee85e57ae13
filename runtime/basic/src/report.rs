//! The reasons for which a program stops.

/// A report code other than 0. Its value is what ERR_NR holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    NextWithoutFor,
    UndefinedVariable,
    BadSubscript,
    OutOfMemory,
    ScreenFull,
    Overflow,
    ReturnWithoutGosub,
    InputAsCommand,
    Stop,
    InvalidArgument,
    OutOfRange,
    Nonsense,
    Break,
    NoName = 14,
}

/// What the report that goes with this value of ERR_NR means, in plain words.
pub const fn meaning(err_nr: u8) -> &'static str {
    match err_nr.wrapping_add(1) {
        0 => "the program finished",
        1 => "NEXT without FOR",
        2 => "a variable was used before it was set",
        3 => "a subscript is out of range",
        4 => "out of memory",
        5 => "the screen is full",
        6 => "a number is too big, or was divided by zero",
        7 => "RETURN without GOSUB",
        8 => "INPUT is not allowed as a command",
        9 => "the program reached STOP",
        10 => "a function was given an invalid argument",
        11 => "a whole number is out of range",
        12 => "the text is not valid BASIC",
        13 => "the program was interrupted",
        15 => "SAVE needs a name",
        _ => "a report of the program's own",
    }
}
