//! Gets a picture into the window, by the GPU or without it.

use super::scale::draw_scaled;
use crate::options::SurfaceKind;
use crate::picture::Picture;
use pixels::{Pixels, PixelsBuilder, SurfaceTexture, wgpu};
use std::error::Error;
use std::num::NonZeroU32;
use std::path::Path;
use std::sync::Arc;
use winit::dpi::PhysicalSize;
use winit::window::Window;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

pub enum Surface {
    Pixels(Box<Pixels<'static>>, PhysicalSize<u32>),
    Software(softbuffer::Surface<Arc<Window>, Arc<Window>>),
}

impl Surface {
    pub fn new(window: &Arc<Window>, kind: SurfaceKind, picture: (u32, u32)) -> Result<Self> {
        let pixels = match kind {
            SurfaceKind::Pixels => Some(open_pixels(window, picture)?),
            SurfaceKind::Auto if may_have_gpu() => open_pixels(window, picture)
                .ok()
                .filter(|pixels| pixels.adapter().get_info().device_type != wgpu::DeviceType::Cpu),
            SurfaceKind::Auto | SurfaceKind::Software => None,
        };
        if let Some(pixels) = pixels {
            // No window has this size when drawn, so the first drawing sets the true one.
            return Ok(Self::Pixels(Box::new(pixels), PhysicalSize::default()));
        }
        let context = softbuffer::Context::new(window.clone())?;
        Ok(Self::Software(softbuffer::Surface::new(
            &context,
            window.clone(),
        )?))
    }

    pub fn draw(&mut self, window: &Window, picture: &Picture) -> Result<()> {
        let size = window.inner_size();
        let [Some(width), Some(height)] = [size.width, size.height].map(NonZeroU32::new) else {
            return Ok(()); // Minimised.
        };
        match self {
            Self::Pixels(pixels, last_size) => {
                if std::mem::replace(last_size, size) != size {
                    pixels.resize_surface(size.width, size.height)?;
                }
                let colours = picture.colours();
                let [r, g, b] =
                    colours[usize::from(picture.background())].map(|part| f64::from(part) / 255.0);
                pixels.clear_color(wgpu::Color { r, g, b, a: 1.0 });
                for (pixel, &level) in pixels.frame_mut().chunks_mut(4).zip(picture.levels()) {
                    let [red, green, blue] = colours[usize::from(level)];
                    pixel.copy_from_slice(&[red, green, blue, u8::MAX]);
                }
                window.pre_present_notify();
                pixels.render()?;
            }
            Self::Software(surface) => {
                surface.resize(width, height)?;
                let mut buffer = surface.buffer_mut()?;
                draw_scaled(picture, &mut buffer, size.width as usize);
                window.pre_present_notify();
                buffer.present()?;
            }
        }
        Ok(())
    }
}

fn open_pixels(window: &Arc<Window>, (width, height): (u32, u32)) -> Result<Pixels<'static>> {
    let size = window.inner_size();
    let texture = SurfaceTexture::new(size.width.max(1), size.height.max(1), window.clone());
    let pixels = PixelsBuilder::new(width, height, texture)
        // The wall clock sets the pace, and waiting for a hidden window's turn could block.
        .enable_vsync(false)
        .build()?;
    Ok(pixels)
}

/// Linux shows whether there is a GPU. Asking the drivers would load a software one, which takes
/// several times the memory of the game.
fn may_have_gpu() -> bool {
    let devices = ["/dev/dri/renderD128", "/dev/nvidiactl", "/dev/dxg"];
    !cfg!(target_os = "linux") || devices.iter().any(|device| Path::new(device).exists())
}
