//! Tests of a room's lobby, its round and its standings.

use super::*;
use crate::{
    matches::rooms::ConnectionStatus,
    net::Lost,
    room::{
        Ending, Handicap, HostCommand, Reaction, RoomContest, RoomOptions, RoomSeat, ToServer, Visit,
        tests::visit_to_a_cup,
    },
    screens::room::{
        draw,
        model::{Action, OwnRace, RaceHud, RoomModel, RoomUi},
        race,
    },
};

const RUNNING: OwnRace = OwnRace::Running { still_for: Ticks::ZERO };

struct Shown {
    visit: Visit,
    status: ConnectionStatus,
    own: Option<OwnRace>,
    ui: RoomUi,
}

/// Shows the round of `visit` if that is running, and otherwise its lobby or its standings.
fn room_screen(visit: Visit, status: ConnectionStatus, own: Option<OwnRace>) -> ScreenHarness<Shown, Action> {
    let look = Look { reduced_motion: true, ..Look::default() };
    ScreenHarness::with_look(look, Shown { visit, status, own, ui: RoomUi::default() }, |page, shown| {
        let Shown { visit, status, own, ui } = shown;
        let links = ["192.168.1.20/KQ7MZD", "172.17.0.1/KQ7MZD"].map(|link| link.parse().unwrap()).into();
        let model = RoomModel { visit, state: visit.state.as_ref()?, status, links, is_served_here: true };
        let running = visit.round.as_ref().filter(|round| round.ended_at.is_none());
        match running.map(|round| RaceHud { places: Default::default(), round, time: Ticks(60), beat: None, own: *own })
        {
            None => draw::show(page, &model, ui),
            Some(hud) if ui.sheet.is_some() => race::show_menu(page, &model, &hud, ui),
            Some(hud) => race::show(page, &model, &hud, ui).1,
        }
    })
}

fn hosts_screen(names: &[&str], rounds: usize) -> ScreenHarness<Shown, Action> {
    room_screen(visit_to_a_cup(names, rounds, None), ConnectionStatus::Open, None)
}

fn guests_screen(rounds: usize, status: ConnectionStatus) -> ScreenHarness<Shown, Action> {
    let mut visit = visit_to_a_cup(&["Ada", "Bo"], rounds, None);
    visit.seat = Some(RoomSeat(3));
    room_screen(visit, status, None)
}

#[test]
fn every_page_of_a_room_fits_with_two_racers_and_with_a_class() {
    let class = ["Al"; 32];
    for names in [&class[..2], &class] {
        hosts_screen(names, 0).assert_fits();
        hosts_screen(names, 1).assert_fits().click(&["Lobby"]).assert_fits();
        hosts_screen(names, 2).assert_fits();
        for own in [None, Some(RUNNING), Some(OwnRace::Finished(Ticks(50)))] {
            room_screen(visit_to_a_cup(names, 0, Some(2.0)), ConnectionStatus::Open, own).assert_fits();
        }
    }
    hosts_screen(&["Ada"], 0).click(&["More options"]).assert_fits().click(&["Done ↵", "Ada"]).assert_fits();
    for rounds in [0, 1] {
        guests_screen(rounds, ConnectionStatus::Interrupted).assert_fits();
        guests_screen(rounds, ConnectionStatus::Ended(Lost::Broken)).assert_fits();
    }
    assert_eq!(hosts_screen(&class, 2).shrink_window(), []);
}

#[test]
fn the_host_runs_the_room_by_mouse() {
    let mut lobby = hosts_screen(&["Ada"], 0);
    lobby.click(&["Lock the room", "Knockout", "More options", "Made up", "Done ↵"]);
    lobby.click(&["Ada", "Remove from the room", "Remove from the room", "Start ↵"]);
    let options = lobby.model().visit.state.as_ref().unwrap().options;
    let commands = [
        HostCommand::Lock { locked: true },
        HostCommand::Choose { options: RoomOptions { contest: RoomContest::Knockout, ..options } },
        HostCommand::GenerateNames { generated: true },
        HostCommand::Remove { seat: RoomSeat(3) },
        HostCommand::Start,
    ];
    assert_eq!(lobby.actions(), commands.map(Action::from));

    let mut standings = hosts_screen(&["Ada"], 1);
    standings.click(&["Save as CSV", "Lobby", "End the match", "End the match"]);
    assert_eq!(standings.actions(), [Action::SaveResults, HostCommand::EndMatch.into()]);
}

#[test]
fn the_host_starts_gives_a_head_start_and_leaves_by_keyboard() {
    let mut lobby = hosts_screen(&["Ada"], 0);
    lobby.keys(&[ENTER, DOWN, DOWN, DOWN, ENTER]);
    lobby.keys(&[RIGHT, Key::Escape, Key::Escape, RIGHT, ENTER]);
    let handicap = Handicap { head_start: Ticks(120), ..Handicap::default() };
    let head_start = HostCommand::Handicap { seat: RoomSeat(3), handicap };
    assert_eq!(lobby.actions(), [HostCommand::Start.into(), head_start.into(), Action::Leave]);
}

#[test]
fn a_guest_gets_ready_and_reacts_but_is_offered_none_of_the_hosts_commands() {
    let mut lobby = guests_screen(0, ConnectionStatus::Open);
    lobby.keys(&[ENTER, LEFT, ENTER]).click(&["Watch"]);
    let said = [ToServer::Ready { ready: true }, ToServer::React { reaction: Reaction::Oops }].map(Action::Send);
    assert_eq!(lobby.actions(), [&said[..], &[Action::Watch(true)]].concat());
    for label in ["Start ↵", "Lock the room", "Knockout", "More options", "Bo"] {
        assert!(lobby.harness.query_by_role_and_label(Role::Button, label).is_none(), "{label}");
    }
}

#[test]
fn only_those_who_are_not_racing_see_who_is_ahead() {
    for (own, sees_the_places) in [(None, true), (Some(RUNNING), false), (Some(OwnRace::Stopped), true)] {
        let screen = room_screen(visit_to_a_cup(&["Ada"], 0, Some(2.0)), ConnectionStatus::Open, own);
        assert_eq!(screen.texts().iter().any(|text| text.galley.text() == "Ada"), sees_the_places);
    }
}

#[test]
fn during_a_race_no_key_but_escape_reaches_a_button() {
    let visit = visit_to_a_cup(&["Ada"], 0, Some(2.0));
    let mut race = room_screen(visit, ConnectionStatus::Open, Some(RUNNING));
    race.keys(&[DOWN, ENTER, Key::Space, Key::Escape]).assert_fits().keys(&[DOWN, DOWN, ENTER, DOWN, ENTER]);
    assert_eq!(race.actions(), [Action::GiveUp, HostCommand::EndRound.into()]);
}

#[test]
fn enter_starts_the_round_after_a_click_elsewhere_and_up_leaves_the_footer() {
    let mut lobby = hosts_screen(&["Ada"], 0);
    lobby.click(&["Lock the room"]).keys(&[ENTER, UP, LEFT]);
    let commands = [HostCommand::Lock { locked: true }, HostCommand::Start].map(Action::from);
    assert_eq!(lobby.actions(), [&commands[..], &[Action::Watch(false)]].concat());
}

#[test]
fn a_player_is_warned_of_standing_still_and_told_why_their_run_did_not_count() {
    let says =
        |screen: &ScreenHarness<_, _>, text| screen.texts().iter().any(|shown| shown.galley.text().contains(text));
    let thinking = Some(OwnRace::Running { still_for: Ticks::from_millis(23_000) });
    assert!(says(&room_screen(visit_to_a_cup(&["Ada"], 0, Some(2.0)), ConnectionStatus::Open, thinking), "within 7 s"));

    let mut visit = visit_to_a_cup(&["Ada"], 1, None);
    let own = &mut visit.results[0].racers[0];
    own.ending = Ending::Silent;
    own.finish = None;
    visit.seat = Some(own.member.seat);
    assert!(says(room_screen(visit, ConnectionStatus::Open, None).assert_fits(), "while your connection was lost"));
}
