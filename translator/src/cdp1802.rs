//! RCA 1802 machine code to Rust.

mod discovery;
mod instruction;

use crate::code::{self, Analysis, Options};
use crate::rust;
use quote::quote;
use recomp81_cdp1802::Decoded;
use recomp81_elf::Machine as _;
use recomp81_elf::{Elf, FRAME, Setup};

/// Long enough for a program to start up and settle.
const TRIAL_FRAMES: u64 = 300;

/// Finds the code in a program that is loaded at address 0 and starts there.
pub fn analyse(image: &[u8], options: &Options) -> Analysis<Decoded> {
    analyse_as_told(image, &with_trial(image, options))
}

fn analyse_as_told(image: &[u8], options: &Options) -> Analysis<Decoded> {
    let image = (0..=u16::MAX).zip(image.iter().copied()).collect();
    code::analyse(&image, &[0].into(), options, discovery::discover)
}

/// Adds the hints from a short run. Addresses that a program works out, as a CHIP-8 interpreter
/// does, are too common on this processor to leave to the user.
fn with_trial(image: &[u8], options: &Options) -> Options {
    let mut options = options.clone();
    if let Ok(mut elf) = Elf::load(
        image,
        Setup {
            record_hints: true,
            ..Setup::default()
        },
        None,
    ) {
        elf.run_until(TRIAL_FRAMES * FRAME);
        options.hints.merge(elf.hints());
    }
    options
}

/// The items of a module that defines `TRANSLATION` for `image`.
pub fn translate(image: &[u8], options: &Options) -> String {
    let options = &with_trial(image, options);
    let heading = rust::comments([
        "`cpu.at(a)` is true if the block at a is the next to run and still matches memory. So a function",
        "can be entered at any of its blocks, and a branch forwards passes over those in between. Any",
        "instruction can be interrupted, and one that changes the program counter leaves the function.",
    ]);
    let preamble = [
        quote!(#heading use recomp81_elf::prelude::*;),
        quote!(
            pub static TRANSLATION: Translation = Translation::new(LAYERS);
        ),
    ];
    rust::module(
        preamble
            .into_iter()
            .chain(code::items(&analyse_as_told(image, options), options)),
    )
}
