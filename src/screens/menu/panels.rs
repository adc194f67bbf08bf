//! The panels of the campaign, the Ladder, the Daily and a match that can be continued.

use bevy_egui::egui::{Align, Pos2, Rect, Shape, Stroke, remap, vec2};

use super::model::{Action, main_button};
use crate::{
    game::Clock,
    matches::{
        Score,
        contests::{self, Leaving},
    },
    records::{
        Contest, Suspended,
        standings::{Campaign, Daily, Ladder},
    },
    setup::WorldName,
    view::{Face, Persona},
    widgets::{Page, controls::Emphasis, fonts::Style, page::Cut, sketch::Sketch, time_or_dash},
};

/// The chart shows this many of the latest rounds.
const CHART_ROUNDS: usize = 200;

pub fn campaign(page: &mut Page, mut room: Rect, campaign: &Campaign) -> Option<Action> {
    let theme = page.theme;
    let words = page.words;
    let footer = room.cut_bottom(50.0);
    page.star_count(room.with_max_y(room.top() + 40.0), &words.stars_of_all(campaign.stars()), Style::HEADING);
    heading(page, &mut room, &words.get("campaign"));
    page.text(
        room.cut_bottom(54.0).cut_top(40.0),
        Align::Center,
        &words.get("campaign-pitch"),
        Style::LABEL,
        theme.dim,
    );
    for (slot, world) in room.cut_bottom(84.0).columns(WorldName::ALL.len(), 6.0).zip(WorldName::ALL) {
        let (face, name) = slot.split_top_bottom_at_y(slot.top() + 60.0);
        page.rival(face.center(), 54.0, Persona::World(world), Face::Calm);
        page.text(name, Align::Center, &words.of_world(world, "name"), Style::SMALL, theme.text);
    }
    let next = campaign.suggestion();
    let caption = words.with("up-next", [("level", words.level(next).into())]);
    page.text(room.cut_bottom(50.0).cut_top(36.0), Align::Center, &caption, Style::bold(16.0), theme.text);
    page.themed(&theme.in_world(next.world), |page| {
        Sketch::fit(page, room.shrink(6.0), next.level.board.size()).preview(page, &next.level)
    });
    main_button(page, footer, "open-the-map").then_some(Action::OpenCampaign)
}

pub fn ladder(page: &mut Page, mut room: Rect, ladder: &Ladder) -> Option<Action> {
    let theme = page.theme;
    let words = page.words;
    let footer = room.cut_bottom(50.0);
    let best = ladder.best.map_or("–".into(), |best| best.to_string());
    heading(page, &mut room, &words.get("ladder"));
    tiles(
        page,
        &mut room,
        [
            (ladder.rating().to_string(), "rating"),
            (best, "best-rating"),
            (ladder.history.len().to_string(), "rounds-played"),
        ],
    );
    page.paragraph(room.cut_bottom(86.0).shrink2(vec2(0.0, 12.0)), &words.get("ladder-rules"), Style::SMALL, theme.dim);
    chart(page, room, ladder);
    main_button(page, footer, "play").then_some(Action::Enter(Contest::Ladder))
}

fn chart(page: &Page, room: Rect, ladder: &Ladder) {
    let theme = page.theme;
    page.fill(room, 10.0, theme.background);
    let ratings: Vec<f32> = [Ladder::default().rating()]
        .iter()
        .chain(&ladder.history)
        .map(|rating| rating.cells_per_second() as f32)
        .collect();
    let ratings = &ratings[ratings.len().saturating_sub(CHART_ROUNDS)..];
    let mut plot = room.shrink(20.0);
    let axis = plot.cut_left(24.0);
    let top = ratings.iter().copied().fold(4.0, f32::max).ceil();
    let height = |rating| remap(rating, 0.0..=top, plot.bottom()..=plot.top());
    for rating in 0..=top as u32 {
        let y = height(rating as f32);
        page.painter().hline(plot.x_range(), y, Stroke::new(1.0, theme.raised));
        page.text(
            Rect::from_x_y_ranges(axis.x_range(), y - 8.0..=y + 8.0),
            Align::Min,
            &rating.to_string(),
            Style::plain(12.0),
            theme.dim,
        );
    }
    let step = plot.width() / (ratings.len() - 1).max(10) as f32;
    let points: Vec<Pos2> = ratings
        .iter()
        .enumerate()
        .map(|(round, &rating)| Pos2::new(plot.left() + step * round as f32, height(rating)))
        .collect();
    page.painter().circle_filled(points[points.len() - 1], 5.0, theme.robot);
    page.painter().add(Shape::line(points, Stroke::new(2.5, theme.robot)));
}

pub fn daily(page: &mut Page, mut room: Rect, daily: &Daily) -> Option<Action> {
    let theme = page.theme;
    let words = page.words;
    let mut footer = room.cut_bottom(50.0);
    let verdict = daily.first_attempt.as_ref().map(|attempt| &attempt.verdict);
    let score = verdict.and_then(|verdict| verdict.finish().filter(|_| verdict.conduct.is_fair()));
    let result = verdict.map_or("–".into(), |verdict| words.result(verdict.outcome.winner));
    heading(page, &mut room, &format!("{} · {}", words.get("daily"), daily.date));
    tiles(
        page,
        &mut room,
        [(time_or_dash(score), "todays-score"), (result, "against-oracle"), (daily.streak.to_string(), "days-running")],
    );
    page.paragraph(room.cut_bottom(86.0).shrink2(vec2(0.0, 12.0)), &words.get("daily-rules"), Style::SMALL, theme.dim);
    page.fill(room, 10.0, theme.background);

    let line = contests::daily::line_to_share(daily, words);
    let (text, style) = line.as_ref().map_or(("?", Style::bold(110.0)), |line| (line, Style::LABEL));
    page.text(room.shrink(20.0), Align::Center, text, style, if line.is_some() { theme.text } else { theme.selected });
    let copy = line.filter(|_| page.button(footer.cut_left(180.0), &words.get("copy-result"), Emphasis::Normal));
    let play = main_button(page, footer, if verdict.is_some() { "practise" } else { "play" });
    copy.map(Action::Copy).or(play.then_some(Action::Enter(Contest::Daily(daily.date))))
}

/// Shows the newest of `saves`. `is_asking` is set while Discard waits for its second press.
pub fn suspended(page: &mut Page, mut room: Rect, saves: &[Suspended], is_asking: &mut bool) -> Option<Action> {
    let (suspended, older) = saves.split_last()?;
    let theme = page.theme;
    let words = page.words;
    let replay = &suspended.replay;
    let setup = &replay.round.setup;
    let rules = contests::rules(replay.about.contest);
    let may_discard = rules.terms().leaving == Leaving::DiscardsTheMatch;
    let mut footer = room.cut_bottom(50.0);
    heading(page, &mut room, &format!("{} · {}", words.get("continue"), rules.name(setup.mode(), words)));
    match rules.level() {
        Some(level) => {
            let picture = room.cut_top(room.height() - 50.0).shrink(16.0);
            page.themed(&theme.in_world(level.world), |page| {
                Sketch::fit(page, picture, level.level.board.size()).preview(page, &level.level)
            });
        }
        None => state_of_the_match(page, &mut room, suspended, may_discard),
    }
    if !older.is_empty() {
        page.paragraph(room, &words.with("more-waiting", [("count", older.len().into())]), Style::LABEL, theme.accent);
    }

    *is_asking &= page.nav.focus() == page.nav.upcoming();
    let label = words.get(if *is_asking { "really-discard" } else { "discard" });
    if may_discard && page.button(footer.cut_left(220.0), &label, Emphasis::Normal) {
        *is_asking ^= true;
        if !*is_asking {
            // Another match may take its place, and the next Enter must not go on to that.
            page.nav.move_to(0);
            return Some(Action::DiscardSuspended);
        }
    }
    main_button(page, footer, "continue").then_some(Action::Continue)
}

fn state_of_the_match(page: &Page, room: &mut Rect, suspended: &Suspended, may_discard: bool) {
    let theme = page.theme;
    let words = page.words;
    let replay = &suspended.replay;
    let setup = &replay.round.setup;
    let round = format!("{} / {}", suspended.progress.winners.len() + 1, suspended.progress.best_of);
    let clock = replay.log.length - Clock::COUNTDOWN;
    let rival = match setup.ghosts().next() {
        Some(ghost) => (ghost.finish.to_string(), "rival-ghost"),
        None => (suspended.rival_speed().to_string(), "cells-a-second"),
    };
    tiles(page, room, [(round, "round"), (clock.to_string(), "on-the-clock"), rival]);

    let mut score = Score::from(suspended.progress.winners.clone());
    replay.verdict.iter().for_each(|verdict| score.add(verdict.outcome.winner));
    let score = words.with("score", [("player", score.wins().player.into()), ("robot", score.wins().robot.into())]);
    let facts = format!("{score} · {}", replay.about.local_time());
    page.text(room.cut_top(36.0), Align::Min, &facts, Style::bold(16.0), theme.text);
    let promise =
        words.get(if may_discard || replay.round.is_practice { "continue-casual" } else { "continue-strict" });
    room.cut_top(page.paragraph(*room, &promise, Style::LABEL, theme.dim).height() + 12.0);
}

fn heading(page: &Page, room: &mut Rect, text: &str) {
    page.text(room.cut_top(52.0).cut_top(40.0), Align::Min, text, Style::HEADLINE, page.theme.text);
}

fn tiles(page: &Page, room: &mut Rect, tiles: [(String, &str); 3]) {
    for (rect, (figure, caption)) in room.cut_top(102.0).cut_top(90.0).columns(tiles.len(), 12.0).zip(tiles) {
        page.tile(rect, &figure, &page.words.get(caption), page.theme.text);
    }
}
