//! The tab with the wins by mode and by the rival's speed, and with a chart of the player's pace over time.

use bevy_egui::egui::{Align, Rect, vec2};

use crate::{
    records::{
        Record,
        standings::{self, Medal, WinCount},
    },
    setup::Mode,
    view::Figure,
    widgets::{
        Page,
        by_rect::chart::{self, Chart},
        fonts::TextStyle,
        page::Cut,
    },
    words::SPEED_NAMES,
};

/// The width of the column with the names of the modes.
const LABEL_WIDTH: f32 = 90.0;

pub fn show(page: &Page, mut room: Rect, records: &[Record]) {
    let theme = page.theme;
    let words = page.words;
    let columns = |row: Rect| row.with_min_x(row.left() + LABEL_WIDTH).columns(SPEED_NAMES.len(), 6.0).zip(SPEED_NAMES);
    for (cell, (_, name)) in columns(room.cut_top(26.0)) {
        page.text_in(cell, Align::Center, &words.get(name), TextStyle::SMALL, theme.dim);
    }
    let wins = standings::wins(records);
    for mode in [Mode::Race, Mode::Duel, Mode::Chase] {
        let row = room.cut_top(50.0).cut_top(44.0);
        page.text_in(row, Align::Min, &words.mode(mode), TextStyle::bold(16.0), theme.text);
        for (cell, (speed, _)) in columns(row) {
            win_count_cell(page, cell, wins.get(&(mode, speed)));
        }
    }
    page.text_in(
        room.cut_top(30.0).cut_top(20.0),
        Align::Min,
        &words.get("wins-note"),
        TextStyle::plain(13.0),
        theme.dim,
    );
    pace_chart(page, room, records);
}

/// Draws one cell of the table: the rounds won out of the rounds played.
fn win_count_cell(page: &Page, cell: Rect, count: Option<&WinCount>) {
    let theme = page.theme;
    page.fill(cell, 8.0, theme.background);
    let Some(count) = count else {
        page.text_in(cell, Align::Center, "–", TextStyle::LABEL, theme.dim);
        return;
    };
    let mut inside = cell.shrink2(vec2(14.0, 7.0));
    page.progress_bar_in(inside.cut_bottom(5.0), count.won as f32 / count.played as f32, theme.route);
    let text = page.words.with("won-of", [("won", count.won.into()), ("played", count.played.into())]);
    page.text_in(inside.cut_top(20.0), Align::Center, &text, TextStyle::CHOICE, theme.text);
}

fn pace_chart(page: &Page, room: Rect, records: &[Record]) {
    // Chase is left out, because running for keys and from monsters is no measure of pace.
    let races = standings::paces(records).filter(|(record, _)| record.mode.terms().has_one_best_route);
    let (rounds, paces): (Vec<&Record>, Vec<f64>) = races.unzip();
    let shown = &rounds[rounds.len().saturating_sub(chart::MOST_POINTS)..];
    let chart = Chart {
        title: page.words.with("pace-chart", [("count", shown.len().into())]),
        speeds: &paces,
        colour: page.theme.player,
        reference_lines: &Medal::ALL.map(|medal| (medal.pace(), Figure::Medal(Some(medal)))),
        end_labels: [shown.first(), shown.last()]
            .map(|round| round.map(|round| round.about.local_time()).unwrap_or_default()),
    };
    chart.show(page, room);
}
