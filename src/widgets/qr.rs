//! A QR code.

use bevy_egui::egui::{Rect, Vec2, emath::GuiRounding, vec2};
use qrcode::{Color, EcLevel, QrCode};

use super::Page;
use crate::view::Rgb;

/// The light border that a scanner needs, in modules.
const QUIET_ZONE: usize = 3;

/// The dark and light squares of a QR code, row by row.
pub struct QrPicture {
    width: usize,
    modules: Vec<Color>,
}

impl QrPicture {
    /// Returns `None` if `text` is too long for a QR code.
    pub fn of(text: &str) -> Option<Self> {
        let code = QrCode::with_error_correction_level(text, EcLevel::L).ok()?;
        Some(Self { width: code.width(), modules: code.into_colors() })
    }
}

impl Page<'_> {
    /// Paints a QR code in the middle of `room`. It is black on white in every theme, as scanners expect.
    pub fn qr_code(&self, room: Rect, picture: &QrPicture) {
        let pixels_per_point = self.ui.pixels_per_point();
        let across = (picture.width + 2 * QUIET_ZONE) as f32;
        let module = (room.size().min_elem() * pixels_per_point / across).floor().max(1.0) / pixels_per_point;
        let square = Rect::from_center_size(room.center(), Vec2::splat(module * across));
        self.fill(square, module, Rgb([255; 3]));
        let corner = square.min.round_to_pixels(pixels_per_point) + Vec2::splat(module * QUIET_ZONE as f32);
        for (index, _) in picture.modules.iter().enumerate().filter(|&(_, &colour)| colour == Color::Dark) {
            let offset = vec2((index % picture.width) as f32, (index / picture.width) as f32) * module;
            self.sharp_fill(Rect::from_min_size(corner + offset, Vec2::splat(module)), Rgb([0; 3]));
        }
    }
}
