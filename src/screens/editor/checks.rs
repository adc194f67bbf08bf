//! The list of the level's checks. Pressing one shows its place on the board.

use bevy_egui::egui::{Rect, Shape, Stroke};

use super::canvas::Canvas;
use crate::{
    editing::{Check, Finding, Review, Severity},
    setup::{BrokenLevel, Unplayable},
    view::Rgb,
    widgets::{Page, fonts::TextStyle, layout::Flex},
    words::Words,
};

/// With more checks, the note at the foot of the panel would make the page scroll.
const MOST_CHECKS_ABOVE_THE_NOTE: usize = 7;

pub fn show(page: &mut Page, review: &Review, canvas: &mut Canvas) {
    page.label(&page.words.get("checks"), TextStyle::bold(18.0), page.theme.text);
    page.container(Flex::column(3.0), |page| {
        for check in &review.checks {
            page.container(Flex::row(8.0).min_height(26.0).padding(6.0, 2.0), |page| {
                // Every check is a focus stop, so that the stops after them do not shift as places come and go.
                if page.pressable(&describe(check, page.words)) {
                    canvas.point_out(&check.cells);
                }
                line(page, check);
            });
        }
    });
    if review.level.ghost.is_none() && review.checks.len() <= MOST_CHECKS_ABOVE_THE_NOTE {
        page.label_in(Flex::item().at_bottom(), &page.words.get("beat-it-to-share"), TextStyle::TINY, page.theme.dim);
    }
}

/// Adds a check's sign and its sentence to the current row.
pub fn line(page: &mut Page, check: &Check) {
    let theme = page.theme;
    let severity = check.finding.severity();
    let (sign_colour, ink) = match severity {
        Severity::Good => (theme.route, theme.text),
        Severity::Warning => (theme.accent, theme.accent),
        Severity::Fault => (theme.player, theme.player),
    };
    let square = page.place(Flex::fixed(15.0, 15.0));
    sign(page, square, severity, sign_colour);
    page.label_in(Flex::item().share(1.0), &describe(check, page.words), TextStyle::SMALL, ink);
}

/// Paints a tick, a triangle or a cross.
fn sign(page: &Page, square: Rect, severity: Severity, colour: Rgb) {
    let through = |points: &[[f32; 2]]| points.iter().map(|&point| square.lerp_inside(point)).collect();
    let line = |points: &[[f32; 2]]| Shape::line(through(points), Stroke::new(2.5, colour));
    page.painter().extend(match severity {
        Severity::Good => vec![line(&[[0.0, 0.55], [0.35, 0.9], [1.0, 0.1]])],
        Severity::Warning => {
            vec![Shape::convex_polygon(through(&[[0.5, 0.0], [1.0, 0.9], [0.0, 0.9]]), colour, Stroke::NONE)]
        }
        Severity::Fault => vec![line(&[[0.1, 0.1], [0.9, 0.9]]), line(&[[0.9, 0.1], [0.1, 0.9]])],
    });
}

fn describe(check: &Check, words: &Words) -> String {
    match check.finding {
        Finding::TooLargeToCheck => words.get("check-too-large"),
        Finding::Broken(ref cause) => why_broken(cause, words),
        Finding::Route(cost) => words.with("check-route", [("cost", cost.into())]),
        Finding::NoTrap => words.get("check-no-trap"),
        Finding::Traps => words.with("check-traps", [("count", check.cells.len().into())]),
        Finding::TerrainMatters(None) => words.get("check-all-terrain-matters"),
        Finding::TerrainMatters(Some(kind)) => {
            words.with("check-terrain-matters", [("terrain", words.terrain(kind).into())])
        }
        Finding::IdleTerrain(kind) => words.with("check-idle-terrain", [("terrain", words.terrain(kind).into())]),
        Finding::FairDuel => words.get("check-fair-duel"),
        Finding::UnfairDuel { own, rivals } => {
            words.with("check-unfair-duel", [("own", own.into()), ("rivals", rivals.into())])
        }
        Finding::UnbeatableRival => words.get("check-unbeatable"),
        Finding::Beaten(time) => words.with("check-beaten", [("time", words.seconds(time).into())]),
        Finding::NotBeaten => words.get("check-not-beaten"),
    }
}

/// Says why the level cannot be played, in terms of the editor's tools where the usual sentence speaks of a file.
pub fn why_broken(cause: &BrokenLevel, words: &Words) -> String {
    match cause {
        BrokenLevel::Unplayable(Unplayable::NoRobotStart) => words.get("check-needs-a-rival"),
        _ => words.why_broken(cause),
    }
}
