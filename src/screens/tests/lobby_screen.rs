//! Tests of a party's lobby, and of its handicaps in the pause.

use super::*;
use crate::{
    screens::lobby::{Action, Lobby, LobbyContext, SeatProfile, draw},
    settings::{SeatKey, SeatKeys},
    setup::{Badge, Controls, Driver, KeySet, Movement, Party, ProfileId, SeatOwner},
};

/// Everything that the lobby's screen is drawn from.
#[derive(Default)]
pub(super) struct LobbyState {
    lobby: Lobby,
    keys: SeatKeys,
    context: LobbyContext,
}

pub(super) fn lobby_with(seated: &[Controls]) -> ScreenHarness<LobbyState, Action> {
    let mut state = LobbyState::default();
    seated.iter().for_each(|&controls| state.lobby.handle_press(controls, Movement::default()));
    ScreenHarness::new(state, |page, state| {
        let action = draw::show(page, &mut state.lobby, &mut state.keys, &state.context);
        state.context.pressed = None;
        action
    })
}

const ARROWS: Controls = Controls::Keys(KeySet::Arrows);
const WASD: Controls = Controls::Keys(KeySet::Wasd);

#[test]
fn enter_starts_the_match_once_two_players_are_seated_and_escape_leaves() {
    assert_eq!(lobby_with(&[]).keys(&[ENTER, Key::Escape]).actions(), [Action::Leave]);
    assert_eq!(lobby_with(&[WASD]).keys(&[ENTER]).actions(), []);
    assert_eq!(lobby_with(&[WASD, ARROWS]).keys(&[ENTER]).actions(), [Action::Start]);
    assert_eq!(lobby_with(&[WASD, Controls::Pad(0)]).keys(&[ENTER]).actions(), [], "the gamepad is unplugged");
    assert_eq!(lobby_with(&[WASD, ARROWS]).shrink_window(), []);
    assert!(!lobby_with(&[WASD]).has_a_control_under_the_toast());
}

#[test]
fn the_mouse_alone_fills_the_seats_and_gives_a_robot_its_kind_and_speed() {
    let mut screen = lobby_with(&[]);
    screen.click(&["Add a robot", "Add a player", "Oracle 2", "Explorer", "Sprint", "Done", "Race", "Start ↵"]);
    let setup = screen.model().lobby.match_options();
    let members = setup.party.unwrap().members;
    assert_eq!((setup.mode, members[0].guest.controls), (Mode::Race, Some(ARROWS)));
    assert_eq!(members[1].driver, Driver::Robot(RobotKind::Explorer, Speed::SPRINT));
    assert_eq!(screen.actions(), [Action::Start]);
}

#[test]
fn the_keyboard_alone_gives_a_seat_a_name_a_badge_and_handicaps() {
    let mut screen = lobby_with(&[ARROWS, WASD]);
    screen.keys(&[Key::Tab, ENTER]).type_text("Small one").keys(&[DOWN, DOWN, RIGHT]);
    screen.keys(&[DOWN; 7]).keys(&[RIGHT, DOWN, LEFT]);
    screen.keys(&[DOWN, RIGHT, RIGHT, Key::Escape]);
    let members = &screen.model().lobby.party.members;
    assert_eq!((members[0].guest.name.as_str(), members[0].guest.head_start), ("Small one", Ticks::from_millis(2000)));
    assert_eq!([members[0].guest.badge, members[1].guest.badge], [Badge::Triangle, Badge::Circle]);
    let movement = Movement { auto_run: true, speed: Speed::nearest(9.5), ..Movement::default() };
    assert_eq!((&members[0].driver, screen.actions()), (&Driver::Person(movement), &[][..]));
}

#[test]
fn a_party_cannot_start_while_two_seats_share_a_key() {
    let mut screen = lobby_with(&[ARROWS, WASD]);
    screen.click(&["Player 1", "↑  Up"]).harness.state_mut().0.context.pressed =
        SeatKey::at(bevy::prelude::KeyCode::KeyW);
    screen.harness.run_steps(2);
    assert_eq!(screen.model().keys.of(KeySet::Arrows).to_string(), "W Left Down Right");
    assert_eq!(screen.click(&["Done", "Start ↵"]).actions(), []);
    assert_eq!(screen.click(&["Player 1", "Reset keys", "Done", "Start ↵"]).actions(), [Action::Start]);
}

#[test]
fn trying_out_the_arrows_changes_nothing_even_after_a_click() {
    let mut screen = lobby_with(&[ARROWS, WASD]);
    let chosen = screen.click(&["Race"]).model().lobby.match_options();
    screen.keys(&[UP, UP, RIGHT, DOWN, DOWN, DOWN, LEFT, ENTER]);
    assert_eq!((screen.model().lobby.match_options(), screen.actions()), (chosen, &[Action::Start][..]));
}

#[test]
fn handicaps_can_be_changed_by_keyboard_in_the_pause() {
    let party = Party::on_one_keyboard(2, 1, RobotKind::Oracle, Speed::JOG);
    let mut screen = ScreenHarness::new(party, |page, party| pause::handicaps::show(page, party).then_some(()));
    screen.keys(&[DOWN, RIGHT, DOWN, DOWN, DOWN, LEFT, Key::Escape]);
    let members = &screen.model().members;
    assert_eq!(members[0].guest.head_start, Ticks::from_millis(1000));
    assert_eq!(members[1].driver, Driver::Person(Movement { speed: Speed::nearest(9.5), ..Movement::default() }));
    assert_eq!(screen.shrink_window(), [()]);
}

#[test]
fn a_seat_can_be_given_any_profile_that_no_other_seat_has() {
    let other = |number| SeatOwner::OtherProfile(ProfileId::Further(number));
    let mut screen = lobby_with(&[ARROWS, WASD]);
    let profiles = &mut screen.harness.state_mut().0.lobby.profiles;
    profiles.push(SeatProfile { owner: SeatOwner::ProfileInUse, name: "Host".into() });
    profiles.extend((1..=9).map(|number| SeatProfile { owner: other(number), name: format!("Child {number}") }));
    let second_seat = |screen: &ScreenHarness<LobbyState, Action>| {
        let member = &screen.model().lobby.party.members[1];
        (member.owner, member.guest.name.clone())
    };
    assert!(screen.click(&["Player 2"]).harness.query_by_label("Host").is_none());
    assert_eq!(second_seat(screen.click(&["Child 2"])), (Some(other(2)), "Child 2".into()));
    assert_eq!(second_seat(screen.keys(&[RIGHT; 8])), (Some(other(9)), "Child 9".into()));
    assert_eq!(second_seat(screen.keys(&[LEFT; 9])), (None, String::new()));
}

#[test]
fn on_a_touch_screen_the_first_player_who_is_added_steers_by_swiping() {
    let mut lobby = lobby_with(&[]);
    lobby.look.borrow_mut().device = crate::input::Device::Touch;
    lobby.harness.run_steps(3);
    assert!(lobby.click(&["Add a player"]).texts().iter().any(|text| text.galley.text() == "Mouse or touch"));
}
