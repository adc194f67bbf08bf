//! The run's path through the six worlds: a dot for each stage, and a diamond for each boss.

use bevy_egui::egui::{Pos2, Shape, Stroke, vec2};

use crate::{
    rush::{RushRun, StageNumber},
    widgets::{Page, layout::Flex},
};

/// The room between two worlds, as a share of the distance between two stages.
const WORLD_GAP: f32 = 0.5;

/// Adds the path to the current column. `current` gets a ring. Stages that are won are filled, and a stage has a
/// cross below it for each loss. In overtime, the path begins again.
pub fn show(page: &mut Page, height: f32, run: &RushRun, current: StageNumber) {
    let room = page.place(Flex::item().height(height));
    let lap = StageNumber::LAST_OF_THE_WORLDS.0;
    let first = (current.0 - 1) / lap * lap + 1;
    let pitch = room.width() / (lap as f32 + 5.0 * WORLD_GAP);
    let radius = (0.26 * pitch).min(0.26 * height);
    let mut centre = room.left_center() + vec2(pitch / 2.0, -0.1 * height);
    for stage in (first..first + lap).map(StageNumber) {
        let colour = page.theme.in_world(stage.world()).robot;
        let (fill, edge) = match stage < run.stage {
            true => (colour, colour),
            false => (page.theme.panel, colour.mix(page.theme.panel, 0.45)),
        };
        if stage.is_boss() {
            let corners = [vec2(0.0, -1.5), vec2(1.5, 0.0), vec2(0.0, 1.5), vec2(-1.5, 0.0)];
            let corners = corners.map(|corner| centre + corner * radius).to_vec();
            page.painter().add(Shape::convex_polygon(corners, fill, Stroke::new(1.5, edge)));
        } else {
            page.painter().circle(centre, radius, fill, Stroke::new(1.5, edge));
        }
        if stage == current {
            page.painter().circle_stroke(centre, 2.1 * radius, Stroke::new(2.0, page.theme.text));
        }
        let losses = run.attempts.iter().filter(|attempt| attempt.stage == stage && !attempt.result.is_won()).count();
        for loss in 0..losses {
            let sideways = loss as f32 - (losses - 1) as f32 / 2.0;
            cross(page, centre + vec2(1.6 * sideways, 3.1) * radius, 0.6 * radius);
        }
        centre.x += pitch * if stage.is_boss() { 1.0 + WORLD_GAP } else { 1.0 };
    }
}

fn cross(page: &Page, centre: Pos2, reach: f32) {
    for diagonal in [vec2(reach, reach), vec2(reach, -reach)] {
        page.painter().line_segment([centre - diagonal, centre + diagonal], Stroke::new(1.5, page.theme.player));
    }
}
