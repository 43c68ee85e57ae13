//! How the desktop knows the window: its title, its icon and its application's name.

use recomp81_zx81::glyph;
use winit::window::{Icon, Window, WindowAttributes};

/// The ZX81's codes for an inverse 8 and 1.
const LEGEND: [u8; 2] = [164, 157];
/// The icon is this many dots square, and a dot is `DOT` pixels.
const DOTS: usize = 16;
const DOT: usize = 4;
const INK: [u8; 4] = [16, 16, 16, 255];
const PAPER: [u8; 4] = [255; 4];
const STRIPE: [u8; 4] = [224, 40, 32, 255];

pub fn attributes(title: &str) -> WindowAttributes {
    let attributes = Window::default_attributes()
        .with_title(title.replace(char::is_control, " "))
        .with_window_icon(icon());
    // Wayland's app id, which is also X11's WM_CLASS.
    #[cfg(all(unix, not(target_os = "macos")))]
    let attributes = {
        use winit::platform::wayland::WindowAttributesExtWayland;
        let id = app_id(&std::env::current_exe().unwrap_or_default());
        attributes.with_name(&id, &id)
    };
    attributes
}

/// The binary's name, by which a desktop looks for its `.desktop` file.
#[cfg(all(unix, not(target_os = "macos")))]
fn app_id(binary: &std::path::Path) -> String {
    let name = binary.file_name().unwrap_or("recomp81".as_ref());
    let is_allowed = |c: char| c.is_ascii_alphanumeric() || "-_.".contains(c);
    name.to_string_lossy().replace(|c| !is_allowed(c), "_")
}

/// "81" in our own font, over a red stripe.
fn icon() -> Option<Icon> {
    const SIDE: usize = DOTS * DOT;
    let colour = |x: usize, y: usize| match y {
        2..=9 if glyph(LEGEND[x / 8])[y - 2] << (x % 8) & 0x80 == 0 => PAPER,
        11..=12 if (1..DOTS - 1).contains(&x) => STRIPE,
        _ => INK,
    };
    let pixels = (0..SIDE * SIDE).flat_map(|pixel| colour(pixel % SIDE / DOT, pixel / SIDE / DOT));
    Icon::from_rgba(pixels.collect(), SIDE as u32, SIDE as u32).ok()
}
