//! Tests of several people on one screen, from their input devices to the stored results.

use bevy::prelude::{GamepadButton::*, KeyCode::*, *};
use proptest::prelude::*;
use tempfile::TempDir;

use super::rig::*;
use crate::{
    game::{Course, Mover, Phase, SeatNumber, Trail, Values},
    input::{MenuKey, Pads},
    matches::{Series, StartMatch},
    maze::{Size, strategies::seeded},
    records::{
        Contest, OwnResult,
        standings::{Campaign, Ladder, Medal},
    },
    screens::{
        Screen,
        lobby::{self, Lobby},
        menu,
        round::Request,
    },
    settings::Settings,
    setup::{Controls, KeySet, MatchOptions, Mode, Party, RobotKind, SeatOwner, Speed, Ticks},
    storage::{Folders, Profile, Store},
};

/// The keys for up, right, down and left, for each seat.
const KEYS: [[KeyCode; 4]; 4] =
    [[UP, RIGHT, DOWN, LEFT], [KeyW, KeyD, KeyS, KeyA], [KeyI, KeyL, KeyK, KeyJ], [Numpad8, Numpad6, Numpad5, Numpad4]];
const LETTERS: [char; 4] = ['U', 'R', 'D', 'L'];

/// A maze in which three moves in any direction from the start meet no wall.
const OPEN: &str = "........G\n.........\n.........\n....S....\n.........\n.........\n.........";

fn people(count: usize) -> Option<Party> {
    Some(Party::on_one_keyboard(count, 0, RobotKind::Oracle, Speed::JOG))
}

impl Rig {
    /// Starts a party's match, and waits for Go.
    fn start_party(&mut self, options: MatchOptions) -> &mut Self {
        self.act(StartMatch { contest: Contest::Party, options }).wait_for_go()
    }

    /// Returns each seat's completed moves, as in `"RRD"`.
    fn paths(&mut self) -> Vec<String> {
        let world = self.app.world_mut();
        let mut seats = world.query::<(&SeatNumber, &Trail)>();
        let path = |trail: &Trail| trail.iter().map(|&(_, direction)| LETTERS[direction as usize]).collect();
        seats.iter(world).sort::<&SeatNumber>().map(|(_, trail)| path(trail)).collect()
    }

    /// Taps the keys of `seat` along its shortest route.
    fn run_to_exit(&mut self, seat: usize) -> &mut Self {
        loop {
            let world = self.app.world_mut();
            let mut seats = world.query::<(&SeatNumber, &Mover)>();
            let at = seats.iter(world).find(|(number, _)| number.0 == seat).unwrap().1.position();
            let Some(way) = self.resource::<Values>().best_move(self.resource::<Course>(), at) else { return self };
            self.tap(&[KEYS[seat][way as usize]]).wait(0.1);
        }
    }

    fn wait_until_over(&mut self) -> &mut Self {
        self.wait_until(|world| *world.resource::<Phase>() == Phase::Over).wait(0.2)
    }

    /// Returns the controls of each seat in the lobby.
    fn seated(&self) -> Vec<Option<Controls>> {
        self.resource::<Lobby>().party.members.iter().map(|member| member.guest.controls).collect()
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 12, ..seeded() })]

    #[test]
    fn with_all_four_pressing_in_one_frame_each_press_reaches_its_own_seat(
        ways in prop::array::uniform12(0..4_usize),
        seats in Just([0, 1, 2, 3].repeat(3)).prop_shuffle(),
        frame_rate in prop::sample::select(&FRAME_RATES),
    ) {
        let home = TempDir::new().unwrap();
        let mut rig = Rig::at_home(home.path(), frame_rate);
        rig.start_party(MatchOptions { party: people(4), ..on_maze(&OPEN.replace("G\n", "G\n.........\n")) });
        let mut meant = vec![String::new(); 4];
        for (seat, way) in seats.into_iter().zip(ways) {
            rig.tap(&[KEYS[seat][way]]);
            meant[seat].push(LETTERS[way]);
        }
        prop_assert_eq!(rig.wait(1.0).paths(), meant);
    }
}

#[test]
fn one_seats_held_key_runs_on_whatever_the_others_press_or_let_go() {
    let home = TempDir::new().unwrap();
    let mut rig = Rig::at_home(home.path(), 60);
    rig.start_party(MatchOptions { party: people(3), ..on_maze(OPEN) }).press(KeyA).press(RIGHT).wait(0.05);
    assert_eq!(rig.release(RIGHT).tap(&[KeyK]).wait(1.0).paths(), ["R", "LLLL", "D"]);
}

#[test]
fn a_rebound_key_moves_its_seat_and_is_no_shortcut() {
    let home = TempDir::new().unwrap();
    let mut rig = Rig::at_home(home.path(), 60);
    rig.app.world_mut().resource_mut::<Settings>().seat_keys.0[1] = "M R H V".parse().unwrap();
    rig.start_party(MatchOptions { party: people(2), ..on_maze(OPEN) }).tap(&[KeyW, KeyM, KeyR, KeyH]);
    assert_eq!(rig.wait(1.0).paths(), ["", "ULD"]);
    assert!(!rig.resource::<Settings>().muted);
}

#[test]
fn two_gamepads_take_seats_and_one_that_is_unplugged_pauses_and_gets_its_seat_back() {
    let home = TempDir::new().unwrap();
    let mut rig = Rig::at_home(home.path(), 60);
    let [first, second] = [rig.pad_found_at_launch("Pad"), rig.plug_in("Pad")];
    rig.act(menu::Action::OpenLobby).frames(1);
    rig.tap_on(second, DPadUp).frames(1).tap(&[KeyJ]).frames(1).tap_on(first, DPadUp).tap_on(second, DPadUp).frames(1);
    assert_eq!(rig.seated(), [Controls::Pad(1), Controls::Keys(KeySet::Ijkl), Controls::Pad(0)].map(Some));

    rig.app.world_mut().resource_mut::<Lobby>().options = on_maze(OPEN);
    rig.act(lobby::Action::Start).wait_for_go().tap_on(first, DPadLeft).tap_on(second, DPadDown).tap(&[KeyL, UP]);
    assert_eq!(rig.wait(0.5).paths(), ["D", "R", "L"]);

    assert!(rig.unplug(second).frames(2).is_paused());
    // Through another port, it is a new gamepad to the system.
    let returned = rig.plug_in("Pad");
    rig.resume().tap_on(returned, DPadRight).tap_on(first, DPadUp);
    assert_eq!(rig.wait(0.5).paths(), ["DR", "R", "LU"]);
}

/// Returns a party of two in mid-race, whose gamepads were both there at the launch.
fn party_on_pads(models: [&str; 2]) -> (Rig, [Entity; 2]) {
    let mut rig = Rig::new(on_maze(OPEN), 60);
    let pads = models.map(|model| rig.pad_found_at_launch(model));
    let mut party = Party::default();
    for number in 0..2 {
        party.admit_person(Controls::Pad(number), default());
    }
    rig.start_party(MatchOptions { party: Some(party), ..on_maze(OPEN) });
    (rig, pads)
}

#[test]
fn gamepads_that_were_there_at_the_launch_are_plugged_in_and_keep_their_order_whichever_is_pressed_first() {
    let (mut rig, [first, second]) = party_on_pads(["Pad", "Pad"]);
    assert_eq!(rig.resource::<Pads>().plugged_in().collect::<Vec<_>>(), [Controls::Pad(0), Controls::Pad(1)]);
    assert_eq!(rig.tap_on(second, DPadDown).frames(1).tap_on(first, DPadUp).wait(0.5).paths(), ["U", "D"]);
}

#[test]
fn two_gamepads_of_different_models_find_their_seats_in_any_order() {
    let (mut rig, [first, second]) = party_on_pads(["Round", "Square"]);
    rig.unplug(first).unplug(second);
    let [second, first] = ["Square", "Round"].map(|model| rig.plug_in(model));
    assert_eq!(rig.resume().tap_on(first, DPadUp).tap_on(second, DPadDown).wait(0.5).paths(), ["U", "D"]);
}

#[test]
fn two_identical_gamepads_that_come_back_swapped_claim_their_seats_by_a_press() {
    let (mut rig, [one, other]) = party_on_pads(["Pad", "Pad"]);
    rig.unplug(one).unplug(other).plug_in_again(one, "Pad").plug_in_again(other, "Pad");
    // The second seat's gamepad came back first, and was given the entity that the first seat's had.
    let [first, second] = [other, one];
    assert!(rig.resource::<Pads>().is_missing(Controls::Pad(0)));
    rig.tap_on(first, South).frames(1).tap_on(second, South).frames(1);
    assert!(rig.resource::<Messages<MenuKey>>().is_empty(), "a claim does not resume the round");
    assert_eq!(rig.resume().tap_on(first, DPadUp).tap_on(second, DPadDown).wait(0.5).paths(), ["U", "D"]);
}

#[test]
fn a_partys_round_is_stored_and_replayed_and_earns_no_medal_star_or_rating() {
    let home = TempDir::new().unwrap();
    let mut rig = Rig::at_home(home.path(), 30);
    let party = Some(Party::on_one_keyboard(2, 2, RobotKind::Explorer, Speed::STROLL));
    rig.start_party(MatchOptions { party, mode: Mode::Duel, seed: "party".into(), ..default() })
        .run_to_exit(0)
        .run_to_exit(1);
    let replay = rig.wait_until_over().last_replay();
    assert_eq!(replay.rerun(), replay.verdict);

    let again = Rig::at_home(home.path(), 30);
    let records = &again.resource::<Profile>().records;
    assert_eq!(records, &[replay.record().unwrap()]);
    let places: Vec<_> = records[0].to_json(None).racers.iter().map(|racer| racer.place).collect();
    assert_eq!(places, [Some(1), Some(2), None, None]);
    assert_eq!((Medal::of(&records[0]), Campaign::of(records).stars()), (None, 0));
    assert_eq!(Ladder::of(records).rating(), Ladder::default().rating());
    assert_eq!(rig.act(menu::Action::Watch(records[0].about.id)).frames(2).screen(), Screen::Replay);
}

#[test]
fn a_party_continues_at_the_same_tick_with_its_score_its_handicaps_and_its_keys() {
    let home = TempDir::new().unwrap();
    let mut rig = Rig::at_home(home.path(), 30);
    let party = people(2).map(|party| Party { evens_out: true, ..party });
    rig.start_party(MatchOptions { party, size: Size::SMALL, seed: "party".into(), ..default() })
        .run_to_exit(1)
        .wait_until_over();
    let left_at = rig.shortcut(Enter).wait_for_go().press(RIGHT).press(DOWN).wait(0.77).close_window().snapshot();

    let mut again = Rig::at_home(home.path(), 60);
    assert_eq!(again.act(menu::Action::Continue).wait(1.0).snapshot(), left_at);
    let series = again.resource::<Series>();
    assert_eq!((series.round, series.score.wins_of(0), series.score.wins_of(1)), (2, 0, 1));
    again.resume().wait(0.5).run_to_exit(0).wait_until_over();
    assert_eq!(again.resource::<Series>().score.wins_of(0), 1);
    let replay = again.last_replay();
    assert_eq!(replay.rerun(), replay.verdict);
    assert!(replay.record().unwrap().guests[0].head_start.seconds() > 1.0);
}

#[test]
fn the_lobby_is_as_it_was_left_after_a_relaunch() {
    let home = TempDir::new().unwrap();
    let mut rig = Rig::at_home(home.path(), 30);
    rig.act(menu::Action::OpenLobby).frames(1).tap(&[KeyW]).frames(1).tap(&[KeyI]).frames(1);
    let mut lobby = rig.app.world_mut().resource_mut::<Lobby>();
    lobby.party.members[1].guest.name = "Small one".into();
    lobby.options.mode = Mode::Race;
    let left = lobby.match_options();
    rig.frames(1).close_window();

    let mut again = Rig::at_home(home.path(), 30);
    assert_eq!(again.act(menu::Action::OpenLobby).frames(1).resource::<Lobby>().match_options(), left);
}

#[test]
fn a_party_that_is_left_waits_under_continue_and_new_handicaps_reach_the_next_round() {
    let home = TempDir::new().unwrap();
    let mut rig = Rig::at_home(home.path(), 30);
    rig.start_party(MatchOptions { party: people(2), ..on_maze(OPEN) }).run_to_exit(1).wait_until_over();
    assert_eq!(rig.shortcut(Escape).ask(Request::Suspend).screen(), Screen::Menu);
    assert_eq!(rig.act(menu::Action::Continue).wait(1.0).resource::<Series>().score.wins_of(1), 1);

    let mut series = rig.app.world_mut().resource_mut::<Series>();
    series.setup.lineup.party.as_mut().unwrap().members[0].guest.head_start = Ticks::from_millis(2000);
    rig.shortcut(Enter).wait_for_go().tap(&[LEFT, KeyA]).wait(1.0);
    assert_eq!(rig.paths(), ["L", ""]);
}

#[test]
fn a_slow_child_is_waited_for_until_someone_presses_enter() {
    let home = TempDir::new().unwrap();
    let mut rig = Rig::at_home(home.path(), 10);
    rig.start_party(MatchOptions { party: people(3), ..on_maze(OPEN) })
        .run_to_exit(1)
        .wait(20.0)
        .run_to_exit(0)
        .wait(20.0);
    assert_eq!(*rig.resource::<Phase>(), Phase::Overtime);

    assert_eq!(*rig.shortcut(Enter).resource::<Phase>(), Phase::Over);
    let replay = rig.last_replay();
    let places: Vec<_> = replay.verified_record().unwrap().to_json(None).racers.iter().map(|seat| seat.place).collect();
    assert_eq!(places, [Some(2), Some(1), None]);
}

#[test]
fn each_profile_with_a_seat_gets_its_own_result_also_after_the_match_is_continued() {
    let home = TempDir::new().unwrap();
    let first = Folders::at(home.path().into());
    let [ann, absent] = ["Ann", "Absent"].map(|name| first.named_or_new(name).unwrap());
    let mut party = people(3).unwrap();
    party.members[1].owner = Some(SeatOwner::OtherProfile(ann.profile));
    let mut rig = Rig::at_home(home.path(), 10);
    rig.start_party(MatchOptions { party: Some(party), ..on_maze(OPEN) })
        .run_to_exit(1)
        .wait_until_over()
        .close_window();

    let mut again = Rig::at_home(home.path(), 10);
    again.continue_match().shortcut(Enter).wait_for_go().run_to_exit(2).wait_until_over();
    again.shortcut(Enter).wait_for_go().run_to_exit(0).wait_until_over().flush_saves();

    let results = |folders: &Folders| -> Vec<_> {
        let records = Store::open(folders.clone(), &mut Vec::new()).1.records;
        records.iter().map(|record| record.own_result().unwrap()).collect()
    };
    use OwnResult::{Lost, Won};
    assert_eq!([&first, &ann, &absent].map(results), [vec![Lost, Lost, Won], vec![Won, Lost, Lost], vec![]]);
    std::fs::remove_file(ann.database()).unwrap();
    assert_eq!(results(&ann), [Won, Lost, Lost], "her replays know her seat");
}
