//! Gets a picture into the window, by the GPU or without it.

use super::gpu::Gpu;
use super::scale::draw_scaled;
use crate::options::SurfaceKind;
use recomp81_session::Picture;
use std::error::Error;
use std::num::NonZeroU32;
use std::path::Path;
use std::sync::Arc;
use winit::window::Window;

/// More than an 8K display has. X11 allows windows whose pixels would take gigabytes.
const LONGEST_SIDE: u32 = 8192;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

pub enum Surface {
    Pixels(Box<Gpu>),
    Software(softbuffer::Surface<Arc<Window>, Arc<Window>>),
}

impl Surface {
    pub fn new(window: &Arc<Window>, kind: SurfaceKind, picture: (u32, u32)) -> Result<Self> {
        let gpu = match kind {
            SurfaceKind::Pixels => Some(Gpu::open(window, picture)?),
            SurfaceKind::Auto if may_have_gpu() => {
                Gpu::open(window, picture).ok().filter(Gpu::is_hardware)
            }
            SurfaceKind::Auto | SurfaceKind::Software => None,
        };
        if let Some(gpu) = gpu {
            return Ok(Self::Pixels(Box::new(gpu)));
        }
        let context = softbuffer::Context::new(window.clone())?;
        Ok(Self::Software(softbuffer::Surface::new(
            &context,
            window.clone(),
        )?))
    }

    pub fn draw(&mut self, window: &Window, picture: &Picture) -> Result<()> {
        match self {
            Self::Pixels(gpu) => gpu.draw(window, picture)?,
            Self::Software(surface) => {
                if let Some([width, height]) = drawn_size(window) {
                    surface.resize(width, height)?;
                    let mut buffer = surface.buffer_mut()?;
                    draw_scaled(picture, &mut buffer, width.get() as usize);
                    window.pre_present_notify();
                    buffer.present()?;
                }
            }
        }
        Ok(())
    }
}

/// The width and the height to draw, or nothing while the window is minimised.
pub fn drawn_size(window: &Window) -> Option<[NonZeroU32; 2]> {
    drawn_sides(window.inner_size().into())
}

fn drawn_sides(sides: [u32; 2]) -> Option<[NonZeroU32; 2]> {
    let [width, height] = sides.map(|side| NonZeroU32::new(side.min(LONGEST_SIDE)));
    Some([width?, height?])
}

/// Linux shows whether there is a GPU. Asking the drivers would load a software one, which takes
/// several times the memory of the game.
fn may_have_gpu() -> bool {
    let devices = ["/dev/dri/renderD128", "/dev/nvidiactl", "/dev/dxg"];
    !cfg!(target_os = "linux") || devices.iter().any(|device| Path::new(device).exists())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_empty_window_is_not_drawn_and_a_huge_one_is_drawn_in_part() {
        let drawn = |sides| drawn_sides(sides).map(|sides| sides.map(NonZeroU32::get));
        assert_eq!([[0, 0], [0, 9], [9, 0]].map(drawn), [None; 3]);
        assert_eq!(drawn([1, 32_767]), Some([1, LONGEST_SIDE]));
    }
}
