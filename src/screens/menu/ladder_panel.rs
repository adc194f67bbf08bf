//! The Ladder's panel: the player's rank among all the ranks, and a chart of the rating's history.

use super::model::{Action, main_button};
use crate::{
    records::{
        Contest,
        standings::{Ladder, Persona, Rank},
    },
    view::Face,
    widgets::{Page, chart::Chart, fonts::TextStyle, layout::Flex},
};

pub fn show(page: &mut Page, ladder: &Ladder, uses_puzzles: &mut bool) -> Option<Action> {
    let theme = page.theme;
    let words = page.words;
    rating_card(page, ladder);
    page.container(Flex::tiles(6.0), |page| rank_tiles(page, Rank::of(ladder.rating())));

    let ratings = [Ladder::default().rating()].into_iter().chain(ladder.history.iter().copied());
    let chart = Chart {
        title: words.with("rating-chart", [("count", ladder.history.len().into())]),
        speeds: &ratings.map(|rating| rating.cells_per_second()).collect::<Vec<_>>(),
        colour: theme.robot,
        reference_lines: &[],
        end_labels: Default::default(),
    };
    chart.show(page);
    page.note("ladder-rules", TextStyle::SMALL);
    page.choice_row("maze", &[(false, words.get("plain-maze")), (true, words.get("puzzle"))], uses_puzzles);
    page.footer(|page| main_button(page, "play")).then_some(Action::Enter(Contest::Ladder))
}

/// Adds the player's rank and rating, with the progress through placement or towards the next rank.
fn rating_card(page: &mut Page, ladder: &Ladder) {
    let theme = page.theme;
    let words = page.words;
    let rating = ladder.rating();
    let rank = Rank::of(rating);
    let (share, caption) = match ladder.placement_round() {
        Some(round) => (
            (round - 1) as f32 / Ladder::PLACEMENT_ROUNDS as f32,
            words.with("placement", [("round", round.into()), ("rounds", Ladder::PLACEMENT_ROUNDS.into())]),
        ),
        None => (Rank::share_to_next(rating), words.rank_and_next(rank)),
    };
    page.inset(Flex::row(16.0).padding(16.0, 10.0), |page| {
        page.rival_icon(92.0, Persona::Rank(rank), Face::Calm);
        page.container(Flex::column(7.0).share(1.0), |page| {
            page.container(Flex::row(10.0).wrap(), |page| {
                page.label_in(Flex::item().grow(), &words.rank(rank), TextStyle::HEADLINE, theme.text);
                page.note("rating", TextStyle::SMALL);
                page.label(&rating.to_string(), TextStyle::CLOCK, theme.text);
            });
            page.progress_bar(8.0, share, theme.with(Some(Persona::Rank(rank))).robot);
            page.container(Flex::row(10.0).wrap(), |page| {
                page.label_in(Flex::item().grow(), &caption, TextStyle::SMALL, theme.dim);
                if let Some(best) = ladder.best {
                    let best = words.with("best-rating", [("rating", best.to_string().into())]);
                    page.label(&best, TextStyle::SMALL, theme.dim);
                }
            });
        });
    });
}

/// Adds every rank's robot and lowest rating, and outlines the player's `own` rank.
fn rank_tiles(page: &mut Page, own: Rank) {
    let theme = page.theme;
    for rank in Rank::ALL {
        page.inset(Flex::column(1.0).equal().align_centre().padding(2.0, 7.0), |page| {
            if rank == own {
                page.outline(page.area().shrink(1.0), 10.0, theme.with(Some(Persona::Rank(rank))).robot);
            }
            page.rival_icon(46.0, Persona::Rank(rank), if rank < own { Face::Worried } else { Face::Calm });
            page.label(&page.words.rank(rank), TextStyle::CHOICE.unbroken(), theme.text);
            page.label(&format!("{}+", rank.least_rating()), TextStyle::TINY, theme.dim);
        });
    }
}
