//! The tab with the wins by mode and by the rival's speed, and with a chart of the player's pace over time.

use crate::{
    records::{
        Record,
        standings::{self, Medal, WinCount},
    },
    setup::Mode,
    view::Figure,
    widgets::{
        Page,
        chart::{self, Chart},
        fonts::TextStyle,
        layout::Flex,
    },
    words::SPEED_NAMES,
};

pub fn show(page: &mut Page, records: &[Record]) {
    let wins = standings::wins(records);
    let line = Flex::row(6.0);
    let mode_name = Flex::item().width(if page.is_narrow() { 52.0 } else { 84.0 });
    page.container(Flex::column(6.0), |page| {
        page.container(line.clone(), |page| {
            page.place(mode_name.clone());
            for (_, name) in SPEED_NAMES {
                let style = TextStyle::SMALL.centred().one_line();
                page.label_in(Flex::item().share(1.0), &page.words.get(name), style, page.theme.dim);
            }
        });
        for mode in Mode::ALL {
            page.container(line.clone(), |page| {
                page.label_in(mode_name.clone(), &page.words.mode(mode), TextStyle::bold(16.0), page.theme.text);
                for (speed, _) in SPEED_NAMES {
                    win_count_cell(page, wins.get(&(mode, speed)));
                }
            });
        }
        page.note("wins-note", TextStyle::plain(13.0));
    });
    pace_chart(page, records);
}

/// Adds one cell of the table: the rounds won out of the rounds played.
fn win_count_cell(page: &mut Page, count: Option<&WinCount>) {
    let theme = page.theme;
    let cell = Flex::column(6.0).share(1.0).height(44.0).justify_centre();
    page.inset(cell.padding(if page.is_narrow() { 2.0 } else { 14.0 }, 0.0), |page| {
        let Some(count) = count else { return page.label("–", TextStyle::LABEL.centred(), theme.dim) };
        let text = page.words.with("won-of", [("won", count.won.into()), ("played", count.played.into())]);
        page.label(&text, TextStyle::CHOICE.centred().one_line(), theme.text);
        page.progress_bar(5.0, count.won as f32 / count.played as f32, theme.route);
    });
}

fn pace_chart(page: &mut Page, records: &[Record]) {
    // Running for keys and from monsters is no measure of pace, so such rounds are left out.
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
    chart.show(page);
}
