//! The Ladder's panel: the player's rank among all the ranks, and a chart of the rating's history.

use bevy_egui::egui::{Align, Rect, vec2};

use super::model::{Action, main_button};
use crate::{
    records::{
        Contest,
        standings::{Ladder, Persona, Rank},
    },
    view::Face,
    widgets::{Page, by_rect::chart::Chart, fonts::TextStyle, page::Cut},
};

pub fn show(page: &mut Page, mut room: Rect, ladder: &Ladder) -> Option<Action> {
    let theme = page.theme;
    let words = page.words;
    let footer = room.cut_bottom(50.0);
    if let Some(best) = ladder.best {
        let best = words.with("best-rating", [("rating", best.to_string().into())]);
        page.text_in(room.with_max_y(room.top() + 38.0), Align::Max, &best, TextStyle::LABEL, theme.dim);
    }
    page.heading_in(&mut room, &words.get("ladder"));
    page.paragraph(
        room.cut_bottom(72.0).shrink2(vec2(0.0, 10.0)),
        &words.get("ladder-rules"),
        TextStyle::SMALL,
        theme.dim,
    );
    rating_card(page, room.cut_top(122.0).cut_top(112.0), ladder);
    rank_row(page, room.cut_top(104.0).cut_top(94.0), Rank::of(ladder.rating()));

    let ratings = [Ladder::default().rating()].into_iter().chain(ladder.history.iter().copied());
    let chart = Chart {
        title: words.with("rating-chart", [("count", ladder.history.len().into())]),
        speeds: &ratings.map(|rating| rating.cells_per_second()).collect::<Vec<_>>(),
        colour: theme.robot,
        reference_lines: &[],
        end_labels: Default::default(),
    };
    chart.show(page, room);
    main_button(page, footer, "play").then_some(Action::Enter(Contest::Ladder))
}

/// Draws the player's rank and rating, with the progress through placement or towards the next rank.
fn rating_card(page: &Page, card: Rect, ladder: &Ladder) {
    let theme = page.theme;
    let words = page.words;
    let rating = ladder.rating();
    let rank = Rank::of(rating);
    page.fill(card, 10.0, theme.background);
    let mut inside = card.shrink2(vec2(16.0, 14.0));
    page.rival(inside.cut_left(108.0).cut_left(92.0).center(), 92.0, Persona::Rank(rank), Face::Calm);

    let top = inside.cut_top(40.0);
    page.text_in(top, Align::Min, &words.rank(rank), TextStyle::HEADLINE, theme.text);
    let figure = page.text_in(top, Align::Max, &rating.to_string(), TextStyle::CLOCK, theme.text);
    page.text_in(top.with_max_x(figure.left() - 10.0), Align::Max, &words.get("rating"), TextStyle::SMALL, theme.dim);
    let (share, caption) = match ladder.placement_round() {
        Some(round) => (
            (round - 1) as f32 / Ladder::PLACEMENT_ROUNDS as f32,
            words.with("placement", [("round", round.into()), ("rounds", Ladder::PLACEMENT_ROUNDS.into())]),
        ),
        None => (Rank::share_to_next(rating), words.rank_and_next(rank)),
    };
    page.progress_bar_in(
        inside.cut_top(20.0).shrink2(vec2(0.0, 6.0)),
        share,
        theme.with(Some(Persona::Rank(rank))).robot,
    );
    page.text_in(inside, Align::Min, &caption, TextStyle::SMALL, theme.dim);
}

/// Draws every rank's robot and lowest rating, and outlines the player's `own` rank.
fn rank_row(page: &Page, row: Rect, own: Rank) {
    let theme = page.theme;
    for (slot, rank) in row.columns(Rank::ALL.len(), 6.0).zip(Rank::ALL) {
        page.fill(slot, 10.0, theme.background);
        if rank == own {
            page.outline(slot.shrink(1.0), 10.0, theme.with(Some(Persona::Rank(rank))).robot);
        }
        let mut inside = slot.shrink2(vec2(2.0, 6.0));
        let face = if rank < own { Face::Worried } else { Face::Calm };
        page.rival(inside.cut_top(48.0).center(), 46.0, Persona::Rank(rank), face);
        page.text_in(inside.cut_top(19.0), Align::Center, &page.words.rank(rank), TextStyle::CHOICE, theme.text);
        page.text_in(inside, Align::Center, &format!("{}+", rank.least_rating()), TextStyle::plain(12.0), theme.dim);
    }
}
