//! A room's options: as rows for its host to choose from, and in words for everyone else.

use super::model::{Action, RoomModel, RoomUi};
use crate::{
    maze::Size,
    room::{HostCommand, Role, RoomContest, RoomOptions},
    setup::{MatchOptions, Mode, RobotKind},
    widgets::{Page, fonts::TextStyle, layout::Flex, options::MazeChoice},
};

/// The seconds for which a choice is shown before the room has confirmed it.
const CHOICE_LASTS: f64 = 1.5;
const OFFERED_ROUNDS: [u32; 5] = [1, 3, 5, 7, 10];

/// Adds the content of the lobby's panel of options.
pub fn show(page: &mut Page, model: &RoomModel, ui: &mut RoomUi) -> Option<Action> {
    let choice = match model.is_host() && !model.state.in_match {
        true => edit(page, model, ui, |page, room, options, _| main_rows(page, room, options)),
        false => summary(page, model.state.options),
    };
    choice.or(role_row(page, model))
}

/// Adds the rows of the sheet *More options*.
pub fn show_more(page: &mut Page, model: &RoomModel, ui: &mut RoomUi) -> Option<Action> {
    let choice = edit(page, model, ui, |page, room, options, ui| {
        page.rival_row(&RobotKind::BUILT_IN, &mut options.robot);
        page.speed_slider_row("robot-speed", &mut options.robot_speed);
        if !room.from_file {
            let hint = page.terrain_row(&mut ui.terrain_cursor, options);
            page.generator_row(&mut options.generator);
            page.loops_row(&mut options.loops);
            page.label_in(Flex::item().min_height(38.0), &hint.unwrap_or_default(), TextStyle::SMALL, page.theme.dim);
        }
    });
    choice.or(names_row(page, model))
}

/// Lets `rows` edit the options, and returns the command for any change.
fn edit(
    page: &mut Page,
    model: &RoomModel,
    ui: &mut RoomUi,
    rows: impl FnOnce(&mut Page, &mut RoomOptions, &mut MatchOptions, &mut RoomUi),
) -> Option<Action> {
    let now = page.ui.input(|input| input.time);
    ui.chosen.take_if(|(_, at)| now - *at >= CHOICE_LASTS);
    let before = ui.chosen.map_or(model.state.options, |(chosen, _)| chosen);
    let mut room = before;
    let mut options = before.applied_to(MatchOptions::default());
    rows(page, &mut room, &mut options, ui);
    let after = RoomOptions {
        from_file: before.from_file,
        ..RoomOptions::new(room.contest, room.rounds, &options.as_played())
    };
    (after != before).then(|| {
        ui.chosen = Some((after, now));
        HostCommand::Choose { options: after }.into()
    })
}

fn main_rows(page: &mut Page, room: &mut RoomOptions, options: &mut MatchOptions) {
    let words = page.words;
    let contests = [RoomContest::Cup, RoomContest::Knockout].map(|contest| (contest, words.room_contest(contest)));
    page.choice_row("room-contest", &contests, &mut room.contest);
    let mut lengths = OFFERED_ROUNDS.to_vec();
    lengths.extend(Some(room.rounds).filter(|rounds| !OFFERED_ROUNDS.contains(rounds)));
    lengths.sort_unstable();
    let lengths: Vec<_> = lengths.into_iter().map(|rounds| (rounds, rounds.to_string())).collect();
    page.choice_row("room-rounds", &lengths, &mut room.rounds);
    let modes = Mode::ALL.into_iter().filter(|mode| mode.terms().has_robots).map(|mode| (mode, words.mode(mode)));
    page.choice_row("mode", &modes.collect::<Vec<_>>(), &mut options.mode);
    if !room.from_file {
        let own_size = Some(options.size).filter(|size| !Size::PRESETS.contains(size));
        let sizes = Size::PRESETS.into_iter().chain(own_size).map(MazeChoice::Generated);
        page.maze_row(&sizes.chain([MazeChoice::Puzzle]).collect::<Vec<_>>(), options);
    }
    page.speed_presets_row(options.mode, &mut options.robot_speed);
}

fn summary(page: &mut Page, options: RoomOptions) -> Option<Action> {
    page.label(&page.words.room_options(options), TextStyle::bold(18.0), page.theme.text);
    page.note(rule_of(options.contest), TextStyle::LABEL);
    None
}

/// Returns the id of the message that explains `contest`.
pub fn rule_of(contest: RoomContest) -> &'static str {
    match contest {
        RoomContest::Cup => "room-cup-rule",
        RoomContest::Knockout => "room-knockout-rule",
    }
}

/// Adds the choice between racing and watching, which is fixed during a match. The host then gets the choice of names in
/// its place.
fn role_row(page: &mut Page, model: &RoomModel) -> Option<Action> {
    if model.state.in_match {
        return model.is_host().then(|| names_row(page, model)).flatten();
    }
    let words = page.words;
    let mut watches = model.visit.own_member().is_some_and(|own| own.role == Role::Watcher);
    let roles = [(false, words.get("join-race")), (true, words.get("watch"))];
    page.choice_row("join-as", &roles, &mut watches).then_some(Action::Watch(watches))
}

pub fn names_row(page: &mut Page, model: &RoomModel) -> Option<Action> {
    let words = page.words;
    let mut generated = model.state.generated_names;
    let kinds = [(false, words.get("room-names-own")), (true, words.get("room-names-generated"))];
    page.choice_row("room-names", &kinds, &mut generated).then(|| HostCommand::GenerateNames { generated }.into())
}
