//! Draws with `pixels`, in a window whose size can change at any moment.

use super::size::Sides;
use pixels::{Pixels, PixelsBuilder, SurfaceTexture, wgpu};
use recomp81_session::Picture;
use std::error::Error;
use std::sync::Arc;
use winit::window::Window;

const BYTES_IN_A_PIXEL: usize = 4;

pub struct Gpu {
    pixels: Pixels<'static>,
    /// The size for which the surface is configured, unless it must be configured again.
    configured: Option<[u32; 2]>,
}

impl Gpu {
    pub fn open(window: &Arc<Window>, (width, height): (u32, u32)) -> Result<Self, pixels::Error> {
        // Every device can do this size, and the first drawing sets the true one.
        let texture = SurfaceTexture::new(width, height, window.clone());
        let pixels = PixelsBuilder::new(width, height, texture)
            // The wall clock sets the pace, and waiting for a hidden window's turn could block.
            .enable_vsync(false)
            .clear_color(wgpu::Color::BLACK)
            .build()?;
        // A driver may refuse a size that the window no longer has, or that it has no memory for.
        // wgpu would panic. With this it gives no frame, until another size is configured.
        pixels.device().on_uncaptured_error(Arc::new(drop));
        Ok(Self {
            pixels,
            configured: None,
        })
    }

    pub fn is_hardware(&self) -> bool {
        self.pixels.adapter().get_info().device_type != wgpu::DeviceType::Cpu
    }

    pub fn draw(
        &mut self,
        window: &Window,
        sides: Sides,
        picture: &Picture,
    ) -> Result<(), Box<dyn Error>> {
        self.fill(picture);
        let longest_side = self.pixels.device().limits().max_texture_dimension_2d;
        let size = sides.map(|side| side.get().min(longest_side));
        if self.configured.replace(size) != Some(size) {
            self.pixels.resize_surface(size[0], size[1])?;
        }
        let rendered = self.pixels.render_with(|encoder, target, context| {
            context.scaling_renderer.render(encoder, target);
            // Wayland holds back the next drawing until this frame is shown, so there must be one.
            window.pre_present_notify();
            Ok(())
        });
        match rendered {
            // The window has been resized, and the event that says so will have it drawn again.
            Err(pixels::Error::Surface(_)) => self.configured = None,
            rendered => rendered?,
        }
        Ok(())
    }

    fn fill(&mut self, picture: &Picture) {
        let colours = picture.colours();
        let frame = self.pixels.frame_mut().chunks_mut(BYTES_IN_A_PIXEL);
        for (pixel, &level) in frame.zip(picture.levels()) {
            let [red, green, blue] = colours[usize::from(level)];
            pixel.copy_from_slice(&[red, green, blue, u8::MAX]);
        }
    }
}
