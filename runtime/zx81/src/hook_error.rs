//! What a hook can ask for that cannot be done.

use recomp81_engine::hooks::Origin;

/// It stops the game, unless the hook deals with it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{origin}: {cause}")]
pub struct HookError {
    origin: Origin,
    cause: HookFault,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum HookFault {
    #[error("the program has yet to make {0}, or has cleared it")]
    Undefined(&'static str),
    #[error("{0} has no element with those subscripts")]
    BadSubscript(&'static str),
    #[error("the number is too big for a ZX81, or is not a number")]
    OutOfRange,
    #[error("{0:?} is not a ZX81 character")]
    Character(char),
    #[error("code {0} cannot be put on the screen")]
    Undisplayable(u8),
    #[error("the screen has rows 0 to 23, and columns 0 to 31")]
    OffScreen,
    #[error("there is not enough memory")]
    NoRoom,
    #[error("{0} would have to change its size, which it cannot during machine code or an INPUT")]
    CannotMove(&'static str),
    #[error(
        "a key is a letter, a digit, `.`, `newline`, `space`, `shift` or a pair such as `shift+P`"
    )]
    NoKey,
    #[error("{0}")]
    Own(&'static str),
}

impl HookFault {
    pub(crate) fn at(self, origin: Origin) -> HookError {
        let cause = self;
        HookError { origin, cause }
    }
}
