//! The bar above a run: the hearts and the stage, the score and the path, and the rival.

use bevy_egui::egui::{Rect, vec2};

use super::{model::StageHud, path};
use crate::{
    records::standings::Persona,
    rush::{RushRun, StageNumber},
    setup::Ticks,
    view::{Face, Figure},
    widgets::{Page, fonts::TextStyle, layout::Flex},
};

/// The robot's time is highlighted once it needs no more than this.
const LITTLE_TIME: Ticks = Ticks::from_millis(4000);
const STATUS: TextStyle = TextStyle::plain(15.0).one_line();

/// Adds the bar, without a background. `hud` is `None` between stages.
pub fn show(page: &mut Page, run: &RushRun, hud: Option<&StageHud>, is_the_daily: bool) {
    let stage = hud.map_or(run.stage, |hud| hud.plan.stage);
    let is_won = hud.and_then(|hud| hud.result).map(|result| result.is_won());
    let [own_face, rivals_face] = match is_won {
        Some(true) => [Face::Glad, Face::Worried],
        Some(false) => [Face::Worried, Face::Glad],
        None => [Face::Calm; 2],
    };
    let is_narrow = page.is_narrow();
    page.container(Flex::row(10.0).height(92.0).padding(if is_narrow { 8.0 } else { 26.0 }, 0.0), |page| {
        page.container(Flex::row(12.0).share(1.0), |page| {
            if !is_narrow {
                page.icon_with_face(52.0, Figure::Player, own_face);
            }
            page.container(Flex::column(4.0).share(1.0), |page| hearts_and_stage(page, run, stage, is_the_daily));
        });
        page.container(Flex::column(0.0).width((page.window.width() * 0.42).min(470.0)), |page| {
            page.container(Flex::row(12.0).height(50.0), |page| score(page, run, hud));
            path::show(page, 26.0, run, stage);
        });
        page.container(Flex::row(12.0).share(1.0), |page| {
            page.container(Flex::column(4.0).share(1.0), |page| rival(page, run, stage, hud));
            if !is_narrow {
                page.rival_icon(52.0, Persona::World(stage.world()), rivals_face);
            }
        });
        if let Some(hud) = hud.filter(|hud| hud.result.is_none()) {
            fuse(page, hud);
        }
    });
}

/// Paints the strip along the bottom of the bar, which shrinks towards the flag as the robot's time runs out.
fn fuse(page: &Page, hud: &StageHud) {
    let bar = page.area();
    let share = hud.robot_needs.0 as f32 / (hud.robot_needs + hud.time).0.max(1) as f32;
    let strip = Rect::from_center_size(bar.center_bottom(), vec2(share * bar.width(), 8.0));
    page.sharp_fill(strip, if hud.robot_needs <= LITTLE_TIME { page.theme.player } else { page.theme.accent });
}

fn hearts_and_stage(page: &mut Page, run: &RushRun, stage: StageNumber, is_the_daily: bool) {
    let side = (page.window.width() * 0.2 / run.all_hearts() as f32).min(26.0);
    page.container(Flex::row(0.0).height(28.0), |page| {
        for number in 0..run.all_hearts() {
            page.icon(side, Figure::Heart { is_whole: number < run.hearts() });
        }
    });
    let place = page.words.stage(stage);
    let place =
        if is_the_daily && !page.is_narrow() { format!("{} · {place}", page.words.get("daily")) } else { place };
    page.label_in(Flex::item().height(29.0), &place, STATUS, page.theme.dim);
}

/// Adds the score, centred, with the streak to its right.
fn score(page: &mut Page, run: &RushRun, hud: Option<&StageHud>) {
    let theme = page.theme;
    page.place(Flex::item().equal());
    let score = match hud {
        Some(hud) if hud.result.is_none() => run.score_with(hud.haul),
        _ => run.score,
    };
    page.label(&page.words.points(score), TextStyle::bold(40.0).centred().one_line(), theme.text);
    page.container(Flex::row(0.0).equal(), |page| {
        let (fill, ink) = if run.streak > 1 { (theme.button, theme.on_button) } else { (theme.raised, theme.dim) };
        page.filled(Flex::row(0.0).padding(12.0, 3.0), 14.0, fill, |page| {
            page.label(&format!("×{}", run.streak), TextStyle::bold(18.0).unbroken(), ink);
        });
    });
}

/// Adds the rival's name and speed. During a stage, it also says how long the rival still needs, which is what the
/// player can spend on sparks.
fn rival(page: &mut Page, run: &RushRun, stage: StageNumber, hud: Option<&StageHud>) {
    let theme = page.theme;
    let words = page.words;
    let name = words.of_world(stage.world(), "rival");
    let name = if stage.is_boss() { words.with("rush-boss", [("rival", name.into())]) } else { name };
    let speed = words.rush_speed(hud.map_or(run.plan(), |hud| hud.plan).robot_speed);
    let (headline, ink, status) = match hud.filter(|hud| hud.result.is_none()) {
        Some(hud) => {
            let seconds = hud.robot_needs.0.div_ceil(Ticks::PER_SECOND);
            let ink = if hud.robot_needs <= LITTLE_TIME { theme.player } else { theme.accent };
            let status = if page.is_narrow() { name } else { format!("{name} · {speed}") };
            (words.with("rush-robot-needs", [("seconds", seconds.into())]), ink, status)
        }
        None => (name, theme.text, words.with("rush-rising", [("speed", speed.into())])),
    };
    page.label_in(Flex::item().height(30.0), &headline, TextStyle::bold(24.0).right().one_line(), ink);
    page.label_in(Flex::item().height(29.0), &status, STATUS.right(), theme.robot);
}
