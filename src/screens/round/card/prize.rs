//! The picture at the top of the result card: the prize that was won, or else the portrait of the winner.

use std::f32::consts::TAU;

use bevy_egui::egui::{Mesh, Pos2, Rect, Stroke, Vec2, vec2};

use crate::{
    game::LocalResult,
    matches::contests::Achievement,
    records::{Stars, standings::Persona},
    screens::round::model::Summary,
    view::{Face, Figure, Rgb},
    widgets::{Page, motion},
};

/// The seconds that each prize takes to land, which is also the delay from one prize to the next.
const LANDING_SECONDS: f32 = 0.25;

pub fn show(page: &Page, room: Rect, summary: &Summary, age: f32) {
    let side = (room.width() * 0.46).min(room.height() * 0.88);
    if let Some((_, stars)) = summary.level {
        confetti(page, room, 14 * stars.count(), age);
        return stars_in_an_arc(page, room, stars, age);
    }
    let medal = summary.medal.map(|medal| Figure::Medal(Some(medal)));
    let has_won = summary.verdict.outcome.local_result() == LocalResult::Won;
    if has_won || medal.is_some() || summary.moment.is_some() {
        rays(
            page,
            room.center(),
            room.height().min(room.width() * 0.55) * 0.56,
            medal.unwrap_or(Figure::Cup).colour(page.theme),
            age,
        );
        confetti(page, room, if has_won { 36 } else { 12 }, age);
    }
    let landed = |turn: f32| landing_scale(motion::progress(age, turn * LANDING_SECONDS, LANDING_SECONDS));
    match (summary.moment, medal) {
        (Some(moment), _) => {
            emblem(page, room.center(), side * landed(0.0), moment);
            let aside = vec2(0.78, 0.2) * side;
            medal.into_iter().for_each(|medal| page.figure(room.center() + aside, 0.55 * side * landed(2.0), medal));
        }
        (None, Some(medal)) => page.figure(room.center(), side * landed(0.0), medal),
        (None, None) if summary.verdict.outcome.local_result() == LocalResult::Lost => {
            page.portrait(room.center(), side, summary.rivals_figure, Face::Glad);
        }
        (None, None) => page.portrait(room.center(), side * landed(0.0), Figure::Player, Face::Glad),
    }
}

/// Draws several winners side by side, with the same rays and confetti as a prize.
pub fn winners(page: &Page, room: Rect, figures: &[Figure], age: f32) {
    rays(page, room.center(), room.height().min(room.width() * 0.55) * 0.56, page.theme.star, age);
    confetti(page, room, 36, age);
    let side = (room.width() / figures.len() as f32).min(room.width() * 0.46).min(room.height() * 0.88);
    let first = room.center() - vec2(side * (figures.len() as f32 - 1.0) / 2.0, 0.0);
    for (number, &figure) in figures.iter().enumerate() {
        page.portrait(
            first + vec2(side * number as f32, 0.0),
            side * landing_scale(motion::progress(age, 0.0, LANDING_SECONDS)),
            figure,
            Face::Glad,
        );
    }
}

/// Returns the scale of a prize that drops into its place, as `landed` goes from 0 to 1. The scale is 0 before the drop
/// begins, and then shrinks from 1.5 to 1.
fn landing_scale(landed: f32) -> f32 {
    if landed > 0.0 { 1.0 + 0.5 * (1.0 - landed).powi(2) } else { 0.0 }
}

/// Draws a level's three stars, with the largest in the middle. Each earned star drops into its place in turn.
fn stars_in_an_arc(page: &Page, room: Rect, stars: Stars, age: f32) {
    let largest = (room.width() * 0.36).min(room.height() * 0.85);
    for (number, (aside, size)) in [(-0.92, 0.72), (0.0, 1.0), (0.92, 0.72)].into_iter().enumerate() {
        let centre = room.center() + vec2(aside, 0.18 * aside.abs() - 0.04) * largest;
        let landed = motion::progress(age, number as f32 * LANDING_SECONDS, LANDING_SECONDS);
        let is_earned = number < stars.count() && landed > 0.0;
        page.figure(
            centre,
            largest * size * if is_earned { landing_scale(landed) } else { 0.92 },
            Figure::Star { is_earned },
        );
    }
}

/// Draws rays of light that grow and turn behind the prize.
fn rays(page: &Page, centre: Pos2, reach: f32, colour: Rgb, age: f32) {
    const RAYS: u32 = 12;
    let grown = motion::ease_out(motion::progress(age, 0.0, 1.2));
    let mut mesh = Mesh::default();
    mesh.colored_vertex(centre, page.theme.panel.mix(colour, 0.6).into());
    for ray in 0..RAYS {
        for edge in [0.0, 0.55] {
            let angle = (ray as f32 + edge + 1.5 * grown) / RAYS as f32 * TAU;
            mesh.colored_vertex(centre + Vec2::angled(angle) * vec2(1.7, 1.0) * reach * grown, page.theme.panel.into());
        }
        mesh.add_triangle(0, 2 * ray + 1, 2 * ray + 2);
    }
    page.painter().add(mesh);
}

/// Draws confetti that bursts from behind the prize, and stays where it lands.
fn confetti(page: &Page, room: Rect, pieces: usize, age: f32) {
    const GOLDEN_ANGLE: f32 = 2.399;
    let spread = motion::ease_out(motion::progress(age, 0.0, 1.0));
    for (piece, colour) in (0..pieces).map(|piece| piece as f32).zip(page.theme.confetti().into_iter().cycle()) {
        let reach = (0.5 + 0.5 * (piece * 0.755).fract()) * spread;
        let at = room.center() + Vec2::angled(piece * GOLDEN_ANGLE) * (room.size() / 2.0 + vec2(12.0, 0.0)) * reach;
        let along = Vec2::angled(piece * 1.7 + 6.0 * spread) * 4.0;
        page.painter().line_segment([at - along, at + along], Stroke::new(4.0, page.theme.panel.mix(colour, 0.75)));
    }
}

/// Draws the picture for a special moment: a cup, a new rival, or a streak's flame.
pub fn emblem(page: &Page, centre: Pos2, side: f32, moment: Achievement) {
    let introduce = |persona| page.rival(centre, side, persona, Face::Calm);
    match moment {
        Achievement::MatchWon | Achievement::GhostBeaten => page.figure(centre, side, Figure::Cup),
        Achievement::Placed(rank) | Achievement::Promoted(rank) => introduce(Persona::Rank(rank)),
        Achievement::WorldOpened(world) => introduce(Persona::World(world)),
        Achievement::WinsRunning(count) | Achievement::DaysRunning(count) => page.flame(centre, side, count),
    }
}
