//! What every machine shares: the trait that a host drives it by, and what any processor needs to
//! keep translated code in step with memory.
//!
//! A translation has layers. Layer 0 is the code that the program is loaded with, and each later
//! one is code that was captured as it ran. Each entry is guarded by the bytes that it leads to.

mod audible;
mod control;
mod cursor;
mod dispatch;
mod events;
mod hints;
pub mod hooks;
mod labels;
mod machine;
mod map;
mod recorder;
mod script;
mod translation;

pub use audible::Audible;
pub use control::Control;
pub use cursor::{Cursor, Resumable};
pub use dispatch::{Dispatch, Exit, Flow, Function};
pub use events::{Event, Sink, Trace, TracePoint, Tracer, Writer};
pub use hints::{Capture, Hints};
pub use labels::{Label, LabelKind, Labels, Location, Locator, Place, PlaceError, Suggestions};
pub use machine::Machine;
pub use map::{CodeMap, Owner, Source};
pub use recorder::{Recorder, Shape};
pub use script::Script;
pub use translation::{LAYERS, Layer, Routine, high, low};

/// The size of the address space.
pub const ADDRESSES: usize = 0x1_0000;

/// The CRC of zip and PNG, which is the checksum in every stored format.
pub static CRC32: crc::Crc<u32> = crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC);

/// An array that is made on the heap, as it is too big for a thread's stack.
pub fn table<T: Clone, const N: usize>(value: T) -> Box<[T; N]> {
    vec![value; N]
        .try_into()
        .unwrap_or_else(|_| unreachable!("the vector has N elements"))
}

/// This crate's manifest and sources, which `recomp81 build` unpacks.
#[doc(hidden)]
pub const SOURCES: (&str, include_dir::Dir) = (
    include_str!("../Cargo.toml"),
    include_dir::include_dir!("$CARGO_MANIFEST_DIR/src"),
);
