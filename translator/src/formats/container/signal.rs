//! The signal that SAVE makes. Bytes go high bit first, with no leader, framing or checksum.

/// The pulses of a 0 and of a 1.
pub const PULSES: [u8; 2] = [4, 9];
/// The two halves of a pulse. All lengths are in T-states of the ZX81's clock.
pub const HIGH: u16 = 530;
pub const LOW: u16 = 520;
/// The low half of a bit's last pulse runs on as the gap before the next bit.
pub const LAST_LOW: u16 = 4689;
