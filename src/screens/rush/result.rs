//! The card at the end of a run: its score, its path, its upgrades and what it has unlocked.
//!
//! The buttons have keys of their own and take no focus, because the arrow keys may still be held.

use bevy_egui::egui::vec2;

use super::{RushRequest, model::RunSummary, path};
use crate::{
    input::Shortcut,
    records::standings::Persona,
    rush::{Feat, RunCode, RushRun, UpgradeKind},
    screens::round::card::falling_confetti,
    view::{Face, Figure},
    widgets::{Emphasis, Page, fonts::TextStyle, layout::Flex},
};

/// The most new feats that are described. The menu lists them all.
const MOST_FEATS_SHOWN: usize = 4;

pub fn show(page: &mut Page, run: &RushRun, summary: &RunSummary) -> Option<RushRequest> {
    let words = page.words;
    page.nav.ignore_keys();
    page.fill(page.window, 0.0, page.theme.background);
    let is_the_best = !summary.is_a_replay && run.score > summary.earlier_best.unwrap_or(0);
    if is_the_best && summary.earlier_best.is_some() {
        falling_confetti(page);
    }
    page.sheet(vec2(920.0, 0.0), |page| {
        page.container(Flex::row(20.0).wrap(), |page| score(page, run, summary, is_the_best));
        page.inset(Flex::column(0.0).padding(14.0, 8.0), |page| path::show(page, 44.0, run, run.stage));
        page.container(Flex::row(8.0).wrap().min_height(36.0), |page| upgrades(page, run));
        feats(page, summary);
        let code = RunCode { seed: run.setup.seed, speed: run.setup.speed }.to_string();
        let other_speed = page.container(Flex::row(10.0).wrap(), |page| {
            let line = words.with("rush-code-line", [("code", code.into())]);
            page.label_in(Flex::item().share(300.0), &line, TextStyle::SMALL, page.theme.dim);
            let speed = run.better_speed().filter(|_| !summary.is_a_replay)?;
            let label = words.with("rush-try-speed", [("speed", words.starting_speed(speed).into())]);
            let size = Flex::item().min_width(170.0).height(36.0);
            page.shortcut_button(size, &label, Shortcut::TrySpeed, Emphasis::Normal).then_some(RushRequest::TrySpeed)
        });
        page.footer(|page| buttons(page, summary)).or(other_speed)
    })
}

fn score(page: &mut Page, run: &RushRun, summary: &RunSummary, is_the_best: bool) {
    let theme = page.theme;
    let words = page.words;
    let world = run.stage.world();
    page.rival_icon(96.0, Persona::World(world), Face::Glad);
    page.container(Flex::column(4.0).share(200.0), |page| {
        let title = if summary.is_the_daily { "rush-daily-over" } else { "rush-over" };
        page.label(&words.get(title), TextStyle::HEADLINE, theme.text);
        let sparks: u32 = run.attempts.iter().map(|attempt| attempt.result.haul.sparks).sum();
        page.label(&words.stage(run.stage), TextStyle::LABEL, theme.text);
        let facts = [("sparks", sparks.into()), ("speed", words.rush_speed(run.plan().robot_speed).into())];
        page.label(&words.with("rush-facts", facts), TextStyle::SMALL, theme.dim);
    });
    page.container(Flex::column(2.0).align_centre(), |page| {
        page.label(&words.points(run.score), TextStyle::bold(56.0).unbroken(), theme.text);
        if is_the_best {
            page.filled(Flex::row(0.0).padding(14.0, 4.0), 13.0, theme.button, |page| {
                let from = [("speed", words.starting_speed(run.setup.speed).into())];
                page.label(&words.with("rush-new-best", from), TextStyle::CHOICE.unbroken(), theme.on_button);
            });
        } else if let Some(best) = summary.earlier_best {
            page.label(&words.with("rush-best", [("score", words.points(best).into())]), TextStyle::SMALL, theme.dim);
        }
    });
}

/// Adds each upgrade that was taken, with the level that it reached.
fn upgrades(page: &mut Page, run: &RushRun) {
    let mut shown = Vec::new();
    for &(upgrade, _) in &run.taken {
        if !shown.contains(&upgrade) {
            shown.push(upgrade);
            let level = if upgrade.kind() == UpgradeKind::Perk { run.level_of(upgrade) } else { 1 };
            page.inset(Flex::row(6.0).padding(8.0, 3.0), |page| {
                page.icon(28.0, Figure::Upgrade(upgrade));
                page.label(&page.words.upgrade_at(upgrade, level), TextStyle::SMALL.unbroken(), page.theme.text);
            });
        }
    }
    if shown.is_empty() {
        page.note("rush-no-upgrades", TextStyle::SMALL);
    }
}

/// Adds the feats that the run was the first to achieve, or else one to try next.
fn feats(page: &mut Page, summary: &RunSummary) {
    let (title, feats): (_, &[Feat]) = match summary.new_feats.as_slice() {
        [] => ("rush-try-next", summary.next_feat.as_slice()),
        new if new.len() > MOST_FEATS_SHOWN => ("rush-many-new-feats", new),
        new => ("rush-new-feats", new),
    };
    if feats.is_empty() {
        return;
    }
    let title = page.words.with(title, [("count", feats.len().into())]);
    page.label(&title, TextStyle::bold(16.0), page.theme.accent);
    page.container(Flex::grid(if page.is_narrow() { 1 } else { 2 }, 8.0), |page| {
        for &feat in feats.iter().take(MOST_FEATS_SHOWN) {
            page.feat(feat, !summary.new_feats.is_empty());
        }
    });
}

fn buttons(page: &mut Page, summary: &RunSummary) -> Option<RushRequest> {
    let words = page.words;
    let others = [
        (!summary.is_a_replay, "rush-same-mazes", Shortcut::Restart, RushRequest::SameMazes),
        (true, "replay", Shortcut::Replay, RushRequest::Watch),
        (true, "rush-copy", Shortcut::Copy, RushRequest::CopyCode),
        (true, "menu", Shortcut::Back, RushRequest::Leave),
    ];
    let mut pressed = None;
    page.container(Flex::tiles(8.0).share(330.0), |page| {
        for (_, label, shortcut, request) in others.into_iter().filter(|&(is_offered, ..)| is_offered) {
            pressed = page.narrow_button(&words.get(label), shortcut).then_some(request).or(pressed);
        }
    });
    let (label, request) = match summary.is_a_replay {
        true => ("rush-play-these", RushRequest::SameMazes),
        false => ("rush-new-run", RushRequest::NewRun),
    };
    let size = Flex::item().share(170.0).height(46.0);
    page.shortcut_button(size, &words.get(label), Shortcut::Confirm, Emphasis::Primary).then_some(request).or(pressed)
}
