//! The bar and the footer of a room's round, and its menu.

use bevy_egui::egui::{Color32, vec2};

use super::{
    live_places,
    model::{Action, OwnRace, RaceHud, RoomModel, RoomUi, Sheet},
    options, parts, sheets,
};
use crate::{
    input::Shortcut,
    matches::rooms::ConnectionStatus,
    room::{HostCommand, LONGEST_STANDSTILL, Role},
    setup::{Mode, Ticks},
    view::Stage,
    widgets::{Emphasis, Page, fonts::TextStyle, layout::Flex, nav::NavKey},
    words::Words,
};

/// The time that is left of the round's limit is shown once it is this short.
const LITTLE_TIME: Ticks = Ticks::from_millis(30_000);
/// A player who stands still is warned this long before the round stops waiting for them.
const STANDSTILL_WARNING: Ticks = Ticks::from_millis(10_000);

/// Returns the room for the maze, and the action of the control that was used.
pub fn show(page: &mut Page, model: &RoomModel, hud: &RaceHud, ui: &mut RoomUi) -> (Stage, Option<Action>) {
    let mut opens_the_menu = page.nav.take(&[NavKey::Back]);
    if hud.is_racing() {
        page.nav.ignore_keys();
    }
    bar(page, model, hud);
    let middle = if page.is_narrow() { Flex::column(0.0) } else { Flex::tiles(0.0) };
    let (open, maze) = page.container(middle.grow(), |page| {
        let maze = page.place(Flex::picture(120.0));
        // Without a connection the places would be out of date, and would not even show the player's own finish.
        if !hud.is_racing() && *model.status != ConnectionStatus::Interrupted {
            live_places::show(page, model, hud, ui);
        }
        (page.area(), maze)
    });
    let action = page.container(Flex::row(10.0).wrap().min_height(52.0).padding(18.0, 0.0), |page| {
        let reaction = (!hud.is_racing()).then(|| parts::reactions(page)).flatten();
        let (text, stands_out) = line(model, hud, page.words);
        let style = if stands_out { TextStyle::bold(17.0) } else { TextStyle::plain(15.0) };
        let ink = if stands_out { page.theme.accent } else { page.theme.dim };
        page.label_in(Flex::item().share(240.0).height(44.0), &text, style.centred().one_line(), ink);
        let size = Flex::item().height(40.0).at_right();
        opens_the_menu |= page.shortcut_button(size, &page.words.get("room-menu"), Shortcut::Back, Emphasis::Small);
        reaction
    });
    if opens_the_menu {
        ui.sheet = Some(Sheet::RaceMenu);
    }
    (page.stage(open, maze.shrink2(vec2(18.0, 14.0)).with_min_y(maze.top() + 24.0)), action)
}

fn bar(page: &mut Page, model: &RoomModel, hud: &RaceHud) {
    let theme = page.theme;
    let words = page.words;
    let options = model.state.options;
    let contest = ("contest", words.room_contest(options.contest).into());
    let title = words
        .with("room-round", [contest, ("round", hud.round.number.round.into()), ("rounds", options.rounds.into())]);
    let is_narrow = page.is_narrow();
    page.container(Flex::row(10.0).height(80.0).padding(if is_narrow { 8.0 } else { 26.0 }, 0.0), |page| {
        page.container(Flex::column(2.0).share(1.0), |page| {
            page.label_in(Flex::item().min_height(30.0), &title, TextStyle::HEADING.one_line(), theme.text);
            page.label_in(
                Flex::item().min_height(30.0),
                &stakes(model, hud, words),
                TextStyle::plain(15.0).one_line(),
                theme.dim,
            );
        });
        let clock = page.place(Flex::fixed(if is_narrow { 110.0 } else { 200.0 }, 60.0));
        let size = if is_narrow { 26.0 } else { 42.0 };
        match hud.beat {
            Some(beat) => beat.show(page, clock, size),
            None => page.stopwatch(clock, &words.time(hud.time), TextStyle::bold(size), theme.text),
        }
        page.container(Flex::row(10.0).share(1.0).justify_end(), |page| own_figure_or_code(page, model, hud));
    });
}

/// Says how the player takes part, and what the round decides.
fn stakes(model: &RoomModel, hud: &RaceHud, words: &Words) -> String {
    let own = model.visit.seat.and_then(|seat| hud.round.racer(seat)).filter(|_| hud.own.is_some());
    let handicap = own.map(|own| words.handicap(own.handicap.head_start, own.handicap.top_speed));
    let dropouts = live_places::dropouts(model, hud);
    let parts = [
        Some(if own.is_some() { words.mode(hud.round.mode) } else { words.get("room-is-watching") }),
        handicap.filter(|handicap| !handicap.is_empty()),
        (dropouts > 0).then(|| words.with("room-dropouts", [("count", dropouts.into())])),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

/// Shows a racer which figure is theirs. A watcher's screen, which may be a projector, invites latecomers instead.
fn own_figure_or_code(page: &mut Page, model: &RoomModel, hud: &RaceHud) {
    let words = page.words;
    let text = Flex::item().share(1.0).height(60.0);
    if let Some(own) = model.visit.own_member().filter(|_| hud.own.is_some()) {
        page.label_in(text, &words.member(own), TextStyle::HEADING.right().one_line(), page.theme.text);
        page.icon(if page.is_narrow() { 30.0 } else { 52.0 }, parts::figure_of(own));
    } else if let Some(invitation) = model.invitation(words) {
        page.label_in(text, &invitation, TextStyle::HEADING.right().one_line(), page.theme.accent);
    }
}

/// Chooses the line under the maze, and says whether it stands out.
fn line(model: &RoomModel, hud: &RaceHud, words: &Words) -> (String, bool) {
    let in_seconds = |id, time: Ticks| words.with(id, [("seconds", time.0.div_ceil(Ticks::PER_SECOND).into())]);
    let time_left = hud.round.limit - hud.time;
    let own_member = model.visit.own_member().filter(|own| own.role != Role::Watcher);
    if hud.round.ended_at.is_some() {
        return (words.get("room-round-over"), true);
    }
    if let Some(trouble) = parts::trouble(model, words) {
        return (trouble, true);
    }
    match (hud.own, own_member) {
        (Some(OwnRace::Waiting(left)), _) => (in_seconds("room-wait", left), true),
        (Some(OwnRace::Trapped), _) => (words.get("room-trapped"), true),
        (Some(OwnRace::Finished(_)), Some(own)) if let Some(time) = hud.round.late_finish(own.seat) => {
            (words.with("room-you-were-late", [("time", words.time(time).into())]), true)
        }
        (Some(OwnRace::Finished(time)), _) => {
            (words.with("room-you-finished", [("time", words.time(time).into())]), true)
        }
        _ if time_left <= LITTLE_TIME => (in_seconds("room-time-left", time_left), true),
        (Some(OwnRace::Running { still_for }), _) if still_for >= LONGEST_STANDSTILL => {
            (words.get("room-not-awaited"), true)
        }
        (Some(OwnRace::Running { still_for }), _) if still_for + STANDSTILL_WARNING >= LONGEST_STANDSTILL => {
            (in_seconds("room-move-soon", LONGEST_STANDSTILL - still_for), true)
        }
        (Some(OwnRace::Stopped), _) => (words.get("room-you-stopped"), false),
        (Some(OwnRace::Running { .. }), _) if hud.round.mode == Mode::Duel => (words.get("room-goal-duel"), false),
        (Some(OwnRace::Running { .. }), _) => {
            (arrivals(model, hud, words).unwrap_or(words.get("room-goal-race")), false)
        }
        (None, Some(own)) if model.is_too_late(own) => (words.get("room-you-came-late"), false),
        (None, Some(own)) if !own.out && hud.round.number.round >= model.state.options.rounds => {
            (words.get("room-you-watch-the-last-round"), false)
        }
        (None, Some(own)) => (words.get(if own.out { "room-you-are-out" } else { "room-you-watch" }), false),
        (None, None) => (arrivals(model, hud, words).unwrap_or_default(), false),
    }
}

/// Counts those who have finished, once anyone has.
fn arrivals(model: &RoomModel, hud: &RaceHud, words: &Words) -> Option<String> {
    let places = live_places::of(model, hud);
    let arrived = places.iter().filter(|place| place.finish.is_some()).count();
    (arrived > 0).then(|| words.with("room-arrivals", [("arrived", arrived.into()), ("racers", places.len().into())]))
}

/// Adds the bar, and below it the menu or the question that was asked from it. The round goes on behind them.
pub fn show_menu(page: &mut Page, model: &RoomModel, hud: &RaceHud, ui: &mut RoomUi) -> Option<Action> {
    page.painter().rect_filled(page.window, 0.0, Color32::from(page.theme.background).gamma_multiply(0.7));
    page.nav.begin_part(if ui.sheet == Some(Sheet::RaceMenu) { "menu" } else { "question" });
    bar(page, model, hud);
    if let Some(sheet) = ui.sheet.filter(|&sheet| sheet != Sheet::RaceMenu) {
        return sheets::show(page, model, ui, sheet);
    }
    let words = page.words;
    let has_begun = hud.time > Ticks::ZERO;
    page.dialog(vec2(440.0, 240.0), &words.get("room-menu"), |page| {
        page.outline(page.area(), 14.0, page.theme.dim);
        page.note("room-menu-note", TextStyle::LABEL);
        let button = |page: &mut Page, label, emphasis| page.button(Flex::item(), &words.get(label), emphasis);
        if button(page, "back", Emphasis::Primary) || page.nav.take(&[NavKey::Back]) {
            ui.sheet = None;
        }
        if button(page, "room-leave", Emphasis::Normal) {
            ui.sheet = Some(Sheet::Leaving);
        }
        let gives_up = has_begun && hud.is_racing() && button(page, "give-up", Emphasis::Normal);
        let ends_the_round = has_begun && model.is_host() && button(page, "room-end-round", Emphasis::Normal);
        if ends_the_round {
            ui.sheet = None;
        }
        let names = model.is_host().then(|| options::names_row(page, model)).flatten();
        names.or(gives_up.then_some(Action::GiveUp)).or(ends_the_round.then(|| HostCommand::EndRound.into()))
    })
}
