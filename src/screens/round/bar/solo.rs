//! The bar of one person against one rival, with the clock between them.

use super::parts::{self, STATUS};
use crate::{
    game::Phase,
    screens::round::model::Hud,
    setup::Opponent,
    widgets::{Page, fonts::TextStyle, layout::Flex},
};

/// The width of the clock.
const MIDDLE_WIDTH: f32 = 212.0;

pub fn show(page: &mut Page, hud: &Hud) {
    parts::player_side(page, hud, |page| {
        page.container(parts::line(), |page| name_and_wins(page, hud));
        page.container(parts::line(), |page| moves_and_target(page, hud));
    });
    // During the countdown, the time to beat replaces the match's caption.
    parts::middle(page, hud, MIDDLE_WIDTH, |page| {
        match hud.guidance.target.filter(|_| hud.timing.phase == Phase::Countdown) {
            Some(target) => target.show_with_its_meaning(page),
            None => page.label(&hud.series.caption, TextStyle::SMALL.one_line(), page.theme.dim),
        }
    });
    parts::rival_side(page, hud, |page| rivals_wins(page, hud), |page| rivals_progress(page, hud));
}

fn name_and_wins(page: &mut Page, hud: &Hud) {
    let theme = page.theme;
    let words = page.words;
    let marks = [
        (hud.player.conduct.assisted, "assisted"),
        (hud.player.conduct.practice && hud.rival.opponent() != Opponent::Ghost, "practice"),
    ];
    let marks: Vec<String> = marks.into_iter().filter(|&(applies, _)| applies).map(|(_, id)| words.get(id)).collect();
    page.label(&words.get("you"), TextStyle::HEADING.one_line(), theme.text);
    page.label_in(Flex::item().grow(), &marks.join(" · "), TextStyle::SMALL.one_line(), theme.accent);
    page.pips(hud.series.wins.player, hud.series.best_of, theme.player);
}

fn moves_and_target(page: &mut Page, hud: &Hud) {
    if hud.objective.lives.is_none() {
        let moves = page.words.with("moves", [("count", hud.player.moves.into())]);
        page.label_in(Flex::item().width(80.0), &moves, STATUS, page.theme.dim);
    }
    parts::show_lives_and_keys(page, hud);
    if let Some(target) = hud.guidance.target.filter(|_| hud.timing.phase != Phase::Countdown) {
        page.container(Flex::row(3.0).at_right(), |page| target.show_small(page));
    }
}

fn rivals_wins(page: &mut Page, hud: &Hud) {
    let is_an_exhibition = hud.rival.speed.is_exhibition() && hud.rival.opponent() != Opponent::Ghost;
    let mark = if is_an_exhibition { page.words.get("exhibition") } else { String::new() };
    page.label_in(Flex::item().grow(), &mark, TextStyle::SMALL.right().one_line(), page.theme.accent);
    page.pips(hud.series.wins.robot, hud.series.best_of, page.theme.robot);
}

/// Adds the rival's progress bar, which fills from the right, towards the clock.
fn rivals_progress(page: &mut Page, hud: &Hud) {
    let room = page.place(Flex::item().grow().height(8.0));
    let track = room.with_max_x(room.right().min(room.left() + 340.0));
    page.fill(track, 4.0, page.theme.background);
    let filled = track.with_min_x(track.right() - track.width() * hud.rival_bar_fill());
    page.fill(filled, 4.0, hud.rival.figure().colour(page.theme));
}
