//! What a machine with a speaker is to its host.

/// A machine gives its sound as the steps of one level, and its host makes samples of those.
///
/// Listening changes nothing in a run, and a machine that has no listener keeps nothing for one.
pub trait Audible {
    /// Starts to keep the sound, which the host must then take from time to time.
    fn listen(&mut self);

    /// Hands over each time and new level since the last call, in order and up to the present. A level
    /// may come twice. A restore drops what has not been taken.
    fn take_sound(&mut self, hear: impl FnMut(u64, i16));

    /// Whether its level would go on changing while the program waits.
    fn is_sounding(&self) -> bool;
}
