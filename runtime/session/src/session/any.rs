//! A session on either machine, for a host that cannot be generic.

use super::{Next, Session};
use crate::adapter::Adapter;
use crate::error::Error;
use crate::input::{Event, Spot};
use crate::view::View;
use std::time::Duration;

/// Declares the trait, and has each method call that of the same name on [`Session`].
macro_rules! forward {
    ($(fn $name:ident(&$($access:ident)+ $(, $argument:ident: $kind:ty)*) $(-> $result:ty)?;)*) => {
        pub trait AnySession {
            $(fn $name(&$($access)+ $(, $argument: $kind)*) $(-> $result)?;)*
        }

        impl<A: Adapter> AnySession for Session<A> {
            $(fn $name(&$($access)+ $(, $argument: $kind)*) $(-> $result)? {
                Session::$name(forward!(@self $($access)+) $(, $argument)*)
            })*
        }
    };
    (@self mut $this:ident) => { $this };
    (@self $this:ident) => { $this };
}

forward! {
    fn update(&mut self, wall: Duration) -> Result<Next, Error>;
    fn view(&self) -> &View;
    fn take_change(&mut self) -> bool;
    fn handle(&mut self, event: Event);
    fn press_pointer(&mut self, spot: Spot);
    fn release_pointer(&mut self);
    fn paste(&mut self, text: &str);
    fn notify(&mut self, text: String);
    fn keep(&mut self) -> Result<(), Error>;
    fn open_state(&mut self, name: &str, bytes: &[u8]);
    fn is_paused(&self) -> bool;
    fn is_muted(&self) -> bool;
}
