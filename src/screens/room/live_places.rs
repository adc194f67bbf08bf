//! The list beside the maze that ranks the racers while they race. Only watchers and those who are done see it.

use bevy_egui::egui::{Id, Rect, vec2};

use super::{
    model::{RaceHud, RoomModel, RoomUi},
    parts,
};
use crate::{
    room::{LivePlace, Member},
    view::{Face, Rgb},
    widgets::{Page, fonts::TextStyle, layout::Flex},
};

/// With more racers than this, the list has two columns.
const MOST_IN_ONE_COLUMN: usize = 14;
const TALLEST_ROW: f32 = 62.0;
/// The list leaves out the last racers if its rows would be lower than this.
const LOWEST_ROW: f32 = 22.0;
const GAP: f32 = 4.0;
/// The seconds that a row takes to move to its new place.
const MOVES_FOR: f32 = 0.2;
/// The seconds between two changes of the order. Racers who are neck and neck would otherwise swap all the time.
const ORDER_LASTS: f64 = 0.7;

/// Ranks the racers who are still in the room.
pub fn of<'a>(model: &RoomModel, hud: &'a RaceHud) -> &'a [LivePlace] {
    hud.places.get_or_init(|| hud.round.live_places(|seat| model.visit.member(seat).is_some()))
}

/// Returns how many racers this round knocks out.
pub fn dropouts(model: &RoomModel, hud: &RaceHud) -> usize {
    let options = model.state.options;
    let racers = hud.round.racers.iter().filter(|racer| model.visit.member(racer.seat).is_some()).count();
    options.contest.dropouts(racers, options.rounds.saturating_sub(hud.round.number.round).saturating_add(1))
}

/// Adds the list. Its rows are painted and not laid out, because their order changes from frame to frame.
pub fn show(page: &mut Page, model: &RoomModel, hud: &RaceHud, ui: &mut RoomUi) {
    let now = page.ui.input(|input| input.time);
    let latest = of(model, hud);
    ui.live_order.take_if(|(_, since)| now - *since >= ORDER_LASTS);
    let (order, _) = ui.live_order.get_or_insert_with(|| (latest.to_vec(), now));
    let updated =
        |old: &LivePlace| Some(LivePlace { place: old.place, ..*latest.iter().find(|new| new.seat == old.seat)? });
    let places: Vec<LivePlace> = order.iter().filter_map(updated).collect();
    let last_safe_place = places.len().saturating_sub(dropouts(model, hud));
    let columns = if places.len() > MOST_IN_ONE_COLUMN && !page.is_narrow() { 2 } else { 1 };
    let flex = match page.is_narrow() {
        true => Flex::item().height(page.window.height() * 0.3).margin(8.0, 0.0),
        false => Flex::item()
            .width((if columns == 1 { 300.0_f32 } else { 460.0 }).min(page.window.width() * 0.46))
            .margin(12.0, 12.0),
    };
    let panel = page.place(flex);
    page.fill(panel, 14.0, page.theme.panel);
    let inside = panel.shrink(8.0);
    let rows = places.len().div_ceil(columns).min((inside.height() / (LOWEST_ROW + GAP)) as usize).max(1);
    let pitch = vec2((inside.width() + GAP) / columns as f32, ((inside.height() + GAP) / rows as f32).min(TALLEST_ROW));
    for (index, place) in places.iter().enumerate().take(rows * columns) {
        let Some(member) = model.visit.member(place.seat) else { continue };
        let seconds = if page.look.reduced_motion { 0.0 } else { MOVES_FOR };
        let glide = |axis: &str, to: usize| {
            page.ui.ctx().animate_value_with_time(Id::new((axis, hud.round.number, place.seat)), to as f32, seconds)
        };
        let corner = inside.min + pitch * vec2(glide("column", index / rows), glide("row", index % rows));
        let rect = Rect::from_min_size(corner, pitch - vec2(GAP, GAP));
        paint_row(page, rect, model, member, place, place.place > last_safe_place);
    }
}

fn paint_row(page: &Page, rect: Rect, model: &RoomModel, member: &Member, place: &LivePlace, is_in_danger: bool) {
    let theme = page.theme;
    let figure = parts::figure_of(member);
    let size = (rect.height() * 0.36).clamp(13.0, 19.0).round();
    page.fill(rect, 8.0, if is_in_danger { theme.raised.mix(theme.player, 0.22) } else { theme.raised });
    let (number, rest) = rect.split_left_right_at_x(rect.left() + size * 1.8);
    page.text(number, &place.place.to_string(), TextStyle::bold(size).centred(), theme.dim);
    let side = (rect.height() - 4.0).min(46.0);
    let face = if place.finish.is_some() { Face::Glad } else { Face::Calm };
    page.portrait(rest.left_center() + vec2(side / 2.0, 0.0), side, figure, face);

    let body = rest
        .with_min_x(rest.left() + side + 6.0)
        .with_max_x(rest.right() - 8.0)
        .shrink2(vec2(0.0, rect.height() * 0.1));
    let (line, below) = body.split_top_bottom_at_fraction(0.72);
    let (status, ink) = status(page, model, member, place, is_in_danger);
    let taken = page.text(line, &status, TextStyle::bold(size - 2.0).right(), ink);
    let name = parts::name_of(member, model, page.words);
    page.text(line.with_max_x(taken.left() - 4.0), &name, TextStyle::bold(size), theme.text);
    let track = Rect::from_center_size(below.center(), vec2(below.width(), (below.height() * 0.6).max(3.0)));
    page.fill(track, 3.0, theme.background);
    page.fill(track.with_max_x(track.left() + track.width() * place.progress), 3.0, figure.colour(theme));
}

/// Returns the text at the right of a racer's row, with its colour.
fn status(page: &Page, model: &RoomModel, member: &Member, place: &LivePlace, is_in_danger: bool) -> (String, Rgb) {
    let theme = page.theme;
    let words = page.words;
    match (model.visit.reaction_of(member.seat), place.finish) {
        (Some(reaction), _) => (words.reaction(reaction), theme.route),
        (_, Some(time)) => (words.time(time), theme.accent),
        _ if place.has_given_up => (words.get("gave-up"), theme.dim),
        _ if !member.connected => (words.get("room-is-away"), theme.dim),
        _ if is_in_danger => (words.get("room-in-danger"), theme.text),
        _ => (String::new(), theme.text),
    }
}
