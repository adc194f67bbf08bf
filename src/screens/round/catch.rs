//! The panel that announces a catch in Chase. It appears beside the player, where they are already looking.

use bevy_egui::egui::{Color32, Id, Pos2, Rect, Stroke, StrokeKind, Vec2, vec2};

use crate::{
    game::Lives,
    view::Figure,
    widgets::{Page, fonts::TextStyle, layout::Flex, motion},
};

/// The duration of the animation in seconds, which is as long as everyone stands still after a catch.
const CATCH_SECONDS: f32 = 0.9;
const PANEL_SIZE: Vec2 = vec2(250.0, 140.0);

/// Tints the edge of the stage, and shows the panel, in which the heart of the lost life falls away. `cell` is the
/// player's cell.
pub fn show(page: &mut Page, stage: Rect, cell: Rect, lives: Lives) {
    let at = position_beside(cell, stage, PANEL_SIZE);
    let theme = page.theme;
    let age = page.age(Id::new(("caught", lives.0)), CATCH_SECONDS);
    let flush = Color32::from(theme.player).gamma_multiply(0.16 * (1.0 - 0.5 * age / CATCH_SECONDS));
    for width in [6.0, 14.0, 24.0, 36.0] {
        page.painter().rect_stroke(stage, 0.0, Stroke::new(width, flush), StrokeKind::Inside);
    }
    let shudder = 9.0 * (age * 55.0).sin() * (1.0 - motion::progress(age, 0.0, 0.4));
    let panel = Rect::from_center_size(at + vec2(shudder, 0.0), PANEL_SIZE);
    let column = Flex::column(6.0).over(panel).justify_centre().align_centre();
    let lost_heart = page.filled(column, 18.0, theme.panel, |page| {
        page.outline(page.area(), 18.0, theme.player);
        page.label(&page.words.get("caught"), TextStyle::bold(42.0).one_line(), theme.player);
        page.hearts(45.0, lives)
    });
    let fallen = motion::progress(age, 0.2, 0.5);
    if let Some(heart) = lost_heart.filter(|_| fallen < 1.0) {
        let place = heart.center() + vec2(0.0, 70.0 * fallen * fallen);
        page.figure(place, 45.0 - 22.0 * fallen, Figure::Heart { is_whole: true });
    }
}

/// Returns the centre for a panel above or below `cell`, towards the middle of the stage. The position does not depend
/// on the walls, so it hints at no route.
fn position_beside(cell: Rect, stage: Rect, size: Vec2) -> Pos2 {
    let away = (cell.height() + size.y) / 2.0 + 14.0;
    let wanted =
        cell.center() + vec2(0.0, if cell.center().y > stage.center().y + cell.height() { -away } else { away });
    let inside = stage.shrink2(size / 2.0);
    wanted.min(inside.max).max(inside.min)
}
