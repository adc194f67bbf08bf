//! The placard over the robot's half: the countdown, the entrance of a world or a boss, and a stage's result.
//!
//! The player never needs to read that half, so the placard can be large without being in the way.

use super::model::StageHud;
use crate::{
    maze::TerrainKind,
    records::standings::Persona,
    rush::{RushRun, StageNumber},
    setup::{Ticks, WorldName},
    view::{Face, Figure},
    widgets::{Page, fonts::TextStyle, layout::Flex},
};

/// A boss's entrance stays until this long after Go, which is just before its first warning.
const ENTRANCE_LASTS: Ticks = Ticks::from_millis(900);

/// Adds the placard to the current container, if there is anything to show.
pub fn show(page: &mut Page, run: &RushRun, hud: &StageHud) {
    let stage = hud.plan.stage;
    let countdown = hud.beat.filter(|beat| !beat.is_go());
    let shows_the_boss = stage.is_boss() && hud.time < ENTRANCE_LASTS;
    let shows_the_world = hud.plan.enters_a_world() && hud.time == Ticks::ZERO && countdown.is_some();
    if hud.result.is_some() {
        result(page, run);
    } else if countdown.is_some() || shows_the_boss {
        let size = if page.is_narrow() || page.is_low() { 0.5 } else { 1.0 };
        page.panel(Flex::column(6.0).align_centre().max_width(380.0).padding(24.0 * size, 16.0 * size), |page| {
            if shows_the_boss || shows_the_world {
                page.outline(page.area(), 14.0, if shows_the_boss { page.theme.player } else { page.theme.robot });
                entrance(page, stage, size);
            }
            if let Some(beat) = countdown {
                let room = page.place(Flex::fixed(70.0 * size, 80.0 * size));
                beat.show(page, room, 72.0 * size);
            }
        });
    }
}

/// Adds the rival, with its trick if it is the boss, and otherwise with its world's name and rule.
fn entrance(page: &mut Page, stage: StageNumber, size: f32) {
    let words = page.words;
    let world = stage.world();
    let rival = || [("rival", words.of_world(world, "rival").into())];
    let (title, line) = match stage.is_boss() {
        true => (words.with("rush-boss", rival()), Some(words.with(&format!("rush-trick-{world}"), rival()))),
        false => (words.of_world(world, "name"), new_terrain(stage).map(|kind| words.rule_of(kind))),
    };
    if !page.is_low() {
        page.rival_icon(120.0 * size, Persona::World(world), if stage.is_boss() { Face::Glad } else { Face::Calm });
    }
    page.label(&title, TextStyle::bold(32.0 * size).centred(), page.theme.text);
    if let Some(line) = line.filter(|_| !page.is_narrow() && !page.is_low()) {
        page.label(&line, TextStyle::plain(17.0).centred(), page.theme.text);
    }
}

/// Adds the points of a stage that has just been won, or says that a heart is lost.
fn result(page: &mut Page, run: &RushRun) {
    let theme = page.theme;
    let Some(attempt) = run.attempts.last() else { return };
    let (text, fill, ink) = match attempt.result.is_won() {
        true => (format!("+{}", page.words.points(attempt.points)), theme.button, theme.on_button),
        false => (page.words.get("rush-too-late"), theme.panel, theme.player),
    };
    page.filled(Flex::row(12.0).padding(28.0, 12.0), 20.0, fill, |page| {
        if !attempt.result.is_won() {
            page.outline(page.area(), 20.0, ink);
            page.icon(44.0, Figure::Heart { is_whole: false });
        }
        page.container(Flex::column(0.0).align_centre(), |page| {
            page.label(&text, TextStyle::bold(if page.is_narrow() { 20.0 } else { 42.0 }).one_line(), ink);
            if attempt.result.is_won() && !page.is_narrow() {
                let facts = [("sparks", attempt.result.haul.sparks.into()), ("streak", attempt.streak.into())];
                page.label(&page.words.with("rush-points-for", facts), TextStyle::CHOICE, ink);
            }
        });
    });
}

/// Returns the terrain that is explained in `stage`, which is in the first two stages of its world.
pub fn new_terrain(stage: StageNumber) -> Option<TerrainKind> {
    let is_first = stage.is_first_of_its_world();
    let is_second = StageNumber(stage.0.saturating_sub(1)).is_first_of_its_world() && !is_first;
    match stage.world() {
        _ if stage.is_overtime() => None,
        WorldName::Marsh if is_second => Some(TerrainKind::Bridges),
        _ if !is_first => None,
        WorldName::Garden => None,
        WorldName::Marsh => Some(TerrainKind::Mud),
        WorldName::Glacier => Some(TerrainKind::Ice),
        WorldName::Foundry => Some(TerrainKind::Arrows),
        WorldName::Vault => Some(TerrainKind::Doors),
        WorldName::Core => Some(TerrainKind::Portals),
    }
}
