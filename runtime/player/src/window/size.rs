//! How much of a window is drawn.

use std::num::NonZeroU32;
use winit::dpi::PhysicalSize;

/// More than an 8K display has. X11 allows windows whose pixels would take gigabytes.
const LONGEST_SIDE: u32 = 8192;

/// A width and a height.
pub type Sides = [NonZeroU32; 2];

/// What to draw of a window of this `size`, or nothing while it is minimised.
pub fn drawn_size(size: PhysicalSize<u32>) -> Option<Sides> {
    let sides = [size.width, size.height];
    let [width, height] = sides.map(|side| NonZeroU32::new(side.min(LONGEST_SIDE)));
    Some([width?, height?])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_empty_window_is_not_drawn_and_a_huge_one_is_drawn_in_part() {
        let drawn =
            |size: [u32; 2]| drawn_size(size.into()).map(|sides| sides.map(NonZeroU32::get));
        assert_eq!([[0, 0], [0, 9], [9, 0]].map(drawn), [None; 3]);
        assert_eq!(drawn([1, 32_767]), Some([1, LONGEST_SIDE]));
    }
}
