//! The bar above a run: the hearts and the stage, the score and the path, and the rival.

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
pub fn show(page: &mut Page, run: &RushRun, hud: Option<&StageHud>) {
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
            page.container(Flex::column(4.0).share(1.0), |page| hearts_and_stage(page, run, stage));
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
    });
}

fn hearts_and_stage(page: &mut Page, run: &RushRun, stage: StageNumber) {
    let side = (page.window.width() * 0.2 / run.all_hearts() as f32).min(26.0);
    page.container(Flex::row(0.0).height(28.0), |page| {
        for number in 0..run.all_hearts() {
            page.icon(side, Figure::Heart { is_whole: number < run.hearts() });
        }
    });
    page.label_in(Flex::item().height(29.0), &page.words.stage(stage), STATUS, page.theme.dim);
}

/// Adds the score, with the countdown to its left and the streak to its right.
fn score(page: &mut Page, run: &RushRun, hud: Option<&StageHud>) {
    let theme = page.theme;
    let beside = page.place(Flex::item().equal().height(40.0));
    if let Some(beat) = hud.and_then(|hud| hud.beat).filter(|_| !page.is_narrow()) {
        beat.show(page, beside, 38.0);
    }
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
    page.label_in(Flex::item().height(28.0), &name, TextStyle::HEADING.right().one_line(), theme.text);
    let speed = words.rush_speed(hud.map_or(run.plan(), |hud| hud.plan).robot_speed);
    let (status, style, ink) = match hud.filter(|hud| hud.result.is_none()) {
        Some(hud) => {
            let seconds = ("seconds", hud.robot_needs.0.div_ceil(Ticks::PER_SECOND).into());
            let status = words.with("rush-robot-needs", [seconds, ("speed", speed.into())]);
            let is_urgent = hud.robot_needs <= LITTLE_TIME;
            if is_urgent { (status, TextStyle::bold(15.0), theme.player) } else { (status, STATUS, theme.robot) }
        }
        None => (words.with("rush-rising", [("speed", speed.into())]), STATUS, theme.robot),
    };
    page.label_in(Flex::item().height(29.0), &status, style.right().one_line(), ink);
}
