//! The standings between a room's rounds, and the podium after its match.

use bevy_egui::egui::{Id, vec2};

use super::{
    draw,
    model::{Action, RoomModel, RoomUi, Sheet},
    parts,
};
use crate::{
    matches::rooms::ConnectionStatus,
    room::{MatchPlace, RoomContest},
    view::{Face, Rgb},
    widgets::{Emphasis, Page, PodiumStep, fonts::TextStyle, layout::Flex, nav::NavKey},
    words::Words,
};

/// A table with more racers than this has several columns, if the window allows.
const MOST_IN_ONE_COLUMN: usize = 12;
/// The height that the table's rows can have together before the page must scroll.
const ROOM_FOR_ROWS: f32 = 480.0;
/// The seconds that the podium takes to rise.
const PODIUM_RISES_FOR: f32 = 1.3;

pub fn show(page: &mut Page, model: &RoomModel, ui: &mut RoomUi) -> Option<Action> {
    let words = page.words;
    let standings = model.visit.standings();
    let is_over = model.visit.is_match_over();
    let round = model.visit.results.last().map_or(0, |results| results.number.round);
    let title = match is_over {
        true => champions(&standings, words),
        false => {
            words.with("room-after-round", [("round", round.into()), ("rounds", model.state.options.rounds.into())])
        }
    };
    let remark = match is_over {
        true => words.get("room-final"),
        false => model.invitation(words).unwrap_or_else(|| words.room_options(model.state.options)),
    };
    let has_a_podium = is_over && standings.iter().any(|standing| standing.member.points > 0);
    let own_placing = standings.iter().find(|standing| model.is_own(&standing.member)).and_then(MatchPlace::last_round);
    parts::frame(page, model, &title, &remark, |page| {
        if let Some([_, explanation]) = own_placing.and_then(|placing| words.ending(placing.ending)) {
            page.label(&explanation, TextStyle::LABEL, page.theme.accent);
        }
        let ((), row) = parts::panels_and_footer(page, |page| {
            if has_a_podium {
                page.panel(Flex::column(0.0).share(280.0).padding(16.0, 24.0), |page| podium(page, &standings));
            }
            let width = page.window.width() * if has_a_podium && page.window.width() >= 940.0 { 0.62 } else { 0.92 };
            page.panel(Flex::column(4.0).share(580.0).padding(12.0, 10.0), |page| {
                table(page, model, &standings, width)
            });
        });
        page.within(row, |page| footer(page, model, ui))
    })
}

fn champions(standings: &[MatchPlace], words: &Words) -> String {
    let firsts = standings.iter().filter(|standing| standing.place == 1);
    let names: Vec<String> = firsts.map(|standing| words.member(&standing.member)).collect();
    let count = ("count", names.len().into());
    match names.len() {
        _ if standings.iter().all(|standing| standing.member.points == 0) => words.get("room-no-champion"),
        ..=2 => words.with("room-champions", [("names", words.list(&names).into()), count]),
        _ => words.with("room-many-champions", [count]),
    }
}

fn podium(page: &mut Page, standings: &[MatchPlace]) {
    let step = |standing: &MatchPlace| PodiumStep {
        figure: parts::figure_of(&standing.member),
        name: page.words.member(&standing.member),
        place: Some(standing.place),
    };
    let steps = standings.iter().filter(|standing| standing.member.points > 0).take(3).map(step).collect();
    let age = page.age(Id::new("room-podium"), PODIUM_RISES_FOR);
    page.container(Flex::column(0.0).grow().justify_centre(), |page| {
        page.container(Flex::column(0.0).height(300.0), |page| page.podium(steps, 140.0, age));
    });
}

/// How the rows of the table are drawn.
#[derive(Clone, Copy)]
struct RowStyle {
    height: f32,
    text_size: f32,
    /// The leader's points, or `None` in a Knockout, whose points say nothing that its order does not.
    most_points: Option<u32>,
}

impl RowStyle {
    /// Returns the width of the points and of the last round's gain together.
    fn points_width(self) -> f32 {
        self.text_size * 4.2
    }
}

/// Adds the table, in as many columns as suit a panel of about this `width`.
fn table(page: &mut Page, model: &RoomModel, standings: &[MatchPlace], width: f32) {
    let columns = standings.len().div_ceil(MOST_IN_ONE_COLUMN).min((width / 285.0) as usize).max(1);
    let rows = standings.len().div_ceil(columns).max(1);
    let height = (ROOM_FOR_ROWS / rows as f32 - 3.0).clamp(25.0, 54.0);
    let is_a_cup = model.visit.results.last().is_some_and(|results| results.contest == RoomContest::Cup);
    let style = RowStyle {
        height,
        text_size: (height * 0.5).min(width / columns as f32 / 23.0).clamp(14.0, 22.0).round(),
        most_points: standings.first().filter(|_| is_a_cup).map(|leader| leader.member.points),
    };
    page.container(Flex::tiles(10.0), |page| {
        for part in standings.chunks(rows) {
            page.container(Flex::column(3.0).share(1.0), |page| {
                page.container(Flex::row(8.0).justify_end().padding(10.0, 0.0), |page| {
                    page.note("room-last-round", TextStyle::TINY.right());
                    if is_a_cup {
                        let heading = page.words.get("room-points");
                        page.label_in(
                            Flex::item().width(style.points_width()),
                            &heading,
                            TextStyle::TINY.right(),
                            page.theme.dim,
                        );
                    }
                });
                part.iter().for_each(|standing| row(page, model, standing, style));
            });
        }
    });
}

fn row(page: &mut Page, model: &RoomModel, standing: &MatchPlace, style: RowStyle) {
    let theme = page.theme;
    let words = page.words;
    let member = &standing.member;
    let size = style.text_size;
    let fill = if model.is_own(member) { theme.selected } else { theme.raised };
    page.filled(Flex::row(size * 0.4).height(style.height).padding(10.0, 0.0), 8.0, fill, |page| {
        let place = standing.place.to_string();
        page.label_in(Flex::item().width(size * 1.4), &place, TextStyle::bold(size).right(), theme.dim);
        let face = if standing.place == 1 && member.points > 0 { Face::Glad } else { Face::Calm };
        page.icon_with_face((style.height * 0.85).min(size * 2.0), parts::figure_of(member), face);
        let name = parts::name_of(member, model, words);
        page.label_in(Flex::item().share(1.0), &name, TextStyle::bold(size).one_line(), theme.text);
        if let Some((remark, ink)) = remark(page, model, standing) {
            page.label_in(Flex::item().margin(4.0, 0.0), &remark, TextStyle::bold(size - 4.0).unbroken(), ink);
        }
        let placing = standing.last_round();
        if let Some([word, _]) = placing.and_then(|placing| words.ending(placing.ending)) {
            page.label(&word, TextStyle::plain(size - 4.0).unbroken(), theme.dim);
        }
        if let Some(finish) = placing.and_then(|placing| placing.finish) {
            page.label(&words.time(finish), TextStyle::plain(size - 2.0).unbroken(), theme.text);
        }
        if let Some(most_points) = style.most_points {
            points(page, standing, style, most_points);
        }
    });
}

/// Adds a racer's points and their last gain to their row, and paints a strip along its lower edge that is as long as
/// their share of the `most_points`.
fn points(page: &mut Page, standing: &MatchPlace, style: RowStyle, most_points: u32) {
    let theme = page.theme;
    let member = &standing.member;
    let track = page.area().shrink2(vec2(8.0, 0.0));
    let length = track.width() * member.points as f32 / most_points.max(1) as f32;
    let strip = track.with_min_y(track.bottom() - style.height / 14.0).with_max_x(track.left() + length);
    page.fill(strip, 2.0, parts::figure_of(member).colour(theme));
    page.container(Flex::row(0.0).width(style.points_width()), |page| {
        let gain = Some(standing.points_gained()).filter(|&gain| gain > 0).map(|gain| format!("+{gain}"));
        let small = TextStyle::plain(style.text_size - 4.0).right().one_line();
        page.label_in(Flex::item().share(1.0), &gain.unwrap_or_default(), small, theme.route);
        let large = TextStyle::bold(style.text_size).right().one_line();
        page.label_in(Flex::item().share(1.0), &member.points.to_string(), large, theme.text);
    });
}

/// Returns a word about a racer, with its colour, if there is anything to say.
fn remark(page: &Page, model: &RoomModel, standing: &MatchPlace) -> Option<(String, Rgb)> {
    let theme = page.theme;
    let seat = standing.member.seat;
    if let Some(reaction) = model.visit.reaction_of(seat) {
        return Some((page.words.reaction(reaction), theme.accent));
    }
    let (id, ink) = match model.visit.member(seat).filter(|_| !model.has_ended()) {
        _ if standing.member.out && model.state.in_match => ("room-is-out", theme.player),
        Some(present) if !present.connected => ("room-is-away", theme.dim),
        Some(present) if present.ready => ("room-is-ready", theme.route),
        _ => return None,
    };
    Some((page.words.get(id), ink))
}

fn footer(page: &mut Page, model: &RoomModel, ui: &mut RoomUi) -> Option<Action> {
    let words = page.words;
    let button = |page: &mut Page, label, emphasis| page.button(Flex::item().height(40.0), &words.get(label), emphasis);
    let leaves = button(page, "room-leave", Emphasis::Quiet) || page.nav.take(&[NavKey::Back]);
    let saves = button(page, "room-save-results", Emphasis::Quiet).then_some(Action::SaveResults);
    if let ConnectionStatus::Ended(lost) = model.status {
        let joins = draw::may_join_again(lost) && button(page, "room-join-again", Emphasis::Quiet);
        page.label_in(
            Flex::item().share(200.0),
            &words.get("room-rounds-kept"),
            TextStyle::SMALL.right(),
            page.theme.dim,
        );
        return leaves.then_some(Action::Leave).or(saves).or(joins.then_some(Action::JoinAgain));
    }
    if leaves {
        ui.sheet = Some(Sheet::Leaving);
    }
    ui.prefers_the_lobby |= button(page, "room-lobby", Emphasis::Quiet);
    let reaction = parts::reactions(page);
    saves.or(reaction).or(parts::status_and_main_button(page, model))
}
