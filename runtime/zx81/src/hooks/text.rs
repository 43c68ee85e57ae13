//! A hook's text as the ZX81's character codes.

use crate::hook_error::HookFault;
use recomp81_basic::{code, notation};

/// The codes of text in the notation of listings, in either case.
pub fn codes(text: &str) -> Result<Vec<u8>, HookFault> {
    notation::characters(&text.to_ascii_uppercase())
        .map_err(|unknown| HookFault::Character(unknown.text.chars().last().unwrap_or(' ')))
}

/// The same for the screen, on which a keyword or a NEWLINE would crash the machine.
pub fn displayable_codes(text: &str) -> Result<Vec<u8>, HookFault> {
    let codes = codes(text)?;
    match codes.iter().find(|&&code| !code::is_displayable(code)) {
        Some(&code) => Err(HookFault::Undisplayable(code)),
        None => Ok(codes),
    }
}
