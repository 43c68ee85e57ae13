//! The kinds of control flow that processors share.

/// Where control goes after an instruction.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Control {
    Next,
    /// To itself, or on.
    Repeat,
    Jump,
    /// To its target, or on.
    Branch,
    Call,
    ConditionalCall,
    Return,
    ConditionalReturn,
    ComputedJump,
}

impl Control {
    pub const fn is_call(self) -> bool {
        matches!(self, Self::Call | Self::ConditionalCall)
    }
}
