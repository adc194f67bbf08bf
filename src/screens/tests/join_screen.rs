//! Tests of the screen that finds a room.

use super::*;
use crate::{
    input::Device,
    matches::rooms::JoinRoom,
    net::{Lost, NearbyRoom},
    room::{Name, Refusal},
    screens::join::{Action, JoinForm, draw},
};

fn join_screen(device: Device) -> ScreenHarness<JoinForm, Action> {
    let room = |name, address: &str| NearbyRoom {
        name: Name::new(name),
        address: address.parse().unwrap(),
        opens_further_rooms: false,
    };
    let mut form = JoinForm::default();
    form.name = Some("Ada".into());
    form.nearby = Some(vec![room("Grace", "192.168.1.20"), room("", "10.0.0.7:9000")]);
    ScreenHarness::with_look(Look { device, ..Look::default() }, form, draw::show)
}

fn joining(address: &str, code: Option<&str>, watches: bool) -> Action {
    let code = code.map(|code| code.parse().unwrap());
    Action::Join(JoinRoom { address: address.parse().unwrap(), code, name: Name::new("Ada"), watches })
}

#[test]
fn a_room_nearby_is_joined_by_its_code_with_the_keyboard_the_mouse_or_a_gamepad() {
    let mut keyboard = join_screen(Device::Keyboard);
    keyboard.keys(&[ENTER]).type_text("kq7 mzd").keys(&[ENTER]);
    assert_eq!(keyboard.actions(), [joining("192.168.1.20", Some("KQ7MZD"), false)]);

    let mut mouse = join_screen(Device::Mouse);
    mouse.assert_fits().click(&["Watch", "Quick Owl’s room"]).assert_fits();
    mouse.click(&["K", "Q", "7", "X", "Erase", "M", "Z", "D", "Join ↵"]);
    assert_eq!(mouse.actions(), [joining("10.0.0.7:9000", Some("KQ7MZD"), true)]);

    let mut gamepad = join_screen(Device::Gamepad);
    gamepad.assert_fits().keys(&[UP, DOWN, ENTER]);
    gamepad.keys(&[DOWN, ENTER, RIGHT, ENTER, DOWN, ENTER, DOWN, ENTER, LEFT, ENTER, DOWN, ENTER, ENTER]);
    assert_eq!(gamepad.actions(), [joining("10.0.0.7:9000", Some("23BKJT"), false)]);
}

#[test]
fn a_typed_link_joins_at_once_and_an_address_asks_for_a_code_or_opens_a_room() {
    let mut screen = join_screen(Device::Keyboard);
    screen.type_text("Come and race: https://localhost/maze/KQ7MZD!").keys(&[ENTER]);
    assert_eq!(screen.actions(), [joining("https://localhost/maze", Some("KQ7MZD"), false)]);

    let mut screen = join_screen(Device::Keyboard);
    screen.type_text("https://localhost").keys(&[ENTER]).click(&["Open a new room there"]);
    assert_eq!(screen.actions(), [joining("https://localhost", None, false)]);
    screen.keys(&[Key::Escape, Key::Escape]);
    assert_eq!(screen.actions()[1], Action::Leave);
}

#[test]
fn a_mistake_is_named_and_can_be_corrected_where_it_was_made() {
    for (typed, cause) in [("KQ7 MZD", "only the code"), ("10.0.0.7/KQ0MZD", "never 0"), ("a b", "looks like")] {
        let mut screen = join_screen(Device::Keyboard);
        screen.type_text(typed).keys(&[ENTER]).assert_fits();
        assert!(screen.actions().is_empty() && screen.model().problem.as_ref().unwrap().contains(cause), "{typed}");
    }
    for (refusal, asks_for_the_code) in [(Refusal::WrongCode, true), (Refusal::Locked, false)] {
        let mut form = JoinForm::default();
        form.server = Some("10.0.0.7".parse().unwrap());
        form.explain(None, &Lost::Refused(refusal), &Words::default());
        assert_eq!(form.server.is_some(), asks_for_the_code);
    }
}

#[test]
fn a_guest_who_came_by_a_link_only_chooses_whether_to_race() {
    let invited = || {
        let mut form = JoinForm::default();
        form.invitation = Some("192.168.1.20/KQ7MZD".parse().unwrap());
        ScreenHarness::new(form, draw::show)
    };
    let to_the_room = |watches| joining("192.168.1.20", Some("KQ7MZD"), watches);
    assert_eq!(invited().assert_fits().type_text("Ada").keys(&[ENTER]).actions(), [to_the_room(false)]);
    assert_eq!(invited().type_text("Ada").click(&["Just watch"]).actions(), [to_the_room(true)]);
    assert_eq!(invited().keys(&[Key::Escape]).actions(), [Action::Leave]);

    let mut mistyped = invited();
    mistyped.harness.state_mut().0.explain(None, &Lost::Refused(Refusal::WrongCode), &Words::default());
    mistyped.harness.run_steps(2);
    let asked_again = mistyped.type_text("KQ7MZE").keys(&[ENTER]).actions();
    assert!(matches!(asked_again, [Action::Join(join)] if join.code == "KQ7MZE".parse().ok()));
}
