//! Gets a picture into the window, by the GPU or without it.

use super::gpu::Gpu;
use super::scale::draw_scaled;
use super::size::Sides;
use crate::options::SurfaceKind;
use recomp81_session::Picture;
use std::error::Error;
use std::path::Path;
use std::sync::Arc;
use winit::window::Window;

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

    pub fn draw(&mut self, window: &Window, sides: Sides, picture: &Picture) -> Result<()> {
        match self {
            Self::Pixels(gpu) => gpu.draw(window, sides, picture)?,
            Self::Software(surface) => {
                let [width, height] = sides;
                surface.resize(width, height)?;
                let mut buffer = surface.buffer_mut()?;
                draw_scaled(picture, &mut buffer, width.get() as usize);
                window.pre_present_notify();
                buffer.present()?;
            }
        }
        Ok(())
    }
}

/// Linux shows whether there is a GPU. Asking the drivers would load a software one, which takes
/// several times the memory of the game.
fn may_have_gpu() -> bool {
    let devices = ["/dev/dri/renderD128", "/dev/nvidiactl", "/dev/dxg"];
    !cfg!(target_os = "linux") || devices.iter().any(|device| Path::new(device).exists())
}
