//! The names under the racers' figures, for those who are not racing.

use bevy_egui::egui::{Color32, Rect, Vec2, vec2};

use super::{
    live_places,
    model::{RaceHud, RoomModel},
};
use crate::{
    view::{Lens, Stage},
    widgets::{Page, fonts::TextStyle},
};

const STYLE: TextStyle = TextStyle::bold(13.0).centred();
const HEIGHT: f32 = 17.0;
const WIDEST: f32 = 110.0;

/// Paints a tag for each racer who is on their way, unless it would cover that of a racer who is further ahead.
pub fn paint(page: &Page, model: &RoomModel, hud: &RaceHud, lens: &Lens, stage: Stage) {
    if hud.is_racing() {
        return;
    }
    let room = page.points(stage.maze).expand(14.0);
    let mut taken: Vec<Rect> = Vec::new();
    for place in live_places::of(model, hud).iter().filter(|place| place.finish.is_none()) {
        let (Some(member), Some(follower)) = (model.visit.member(place.seat), hud.round.follower(place.seat)) else {
            continue;
        };
        let mover = follower.lane().mover();
        let [from, to] = [mover.cell(), mover.destination()].map(|cell| page.cell_square(lens, cell).center_bottom());
        let name = page.words.member(member);
        let size = vec2((page.width_of(&name, STYLE) + 8.0).min(WIDEST), HEIGHT);
        let centre = from.lerp(to, mover.fraction()) + Vec2::Y * HEIGHT / 2.0;
        let tag = Rect::from_center_size(room.shrink2(size / 2.0).clamp(centre), size);
        if mover.moves() > 0 && !taken.iter().any(|other| other.intersects(tag)) {
            page.painter().rect_filled(tag, 5.0, Color32::from(page.theme.panel).gamma_multiply(0.85));
            page.text(tag.shrink2(vec2(3.0, 0.0)), &name, STYLE, page.theme.text);
            taken.push(tag);
        }
    }
}
