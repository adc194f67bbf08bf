//! Tests of the main menu and its options.

use std::sync::LazyLock;

use super::*;
use crate::rush::RunSetup;

static NO_STANDINGS: LazyLock<menu::Standings> = LazyLock::new(menu::Standings::default);

fn first_launch<'a>() -> menu::MenuModel<'a> {
    menu::MenuModel {
        name: String::new(),
        standings: &NO_STANDINGS,
        rush_speed: RunSetup::USUAL_SPEED,
        hat: None,
        daily_run: None,
        suspended: &[],
        has_unsaved_work: false,
    }
}

pub(super) fn main_menu() -> ScreenHarness<MatchOptions, menu::Action> {
    let mut state = menu::Menu::default();
    ScreenHarness::new(MatchOptions::default(), move |page, setup| {
        menu::draw::show(page, &mut state, setup, &first_launch())
    })
}

#[test]
fn enter_on_first_launch_plays_the_default_match() {
    let mut menu = main_menu();
    assert_eq!(menu.keys(&[ENTER]).actions(), [menu::Action::Play]);
    assert_eq!(*menu.model(), MatchOptions::default());
}

#[test]
fn the_keyboard_alone_sets_every_option() {
    let mut menu = main_menu();
    // The main options are the speed, the mode and the maze.
    menu.keys(&[RIGHT, RIGHT, DOWN, RIGHT, DOWN, LEFT, DOWN, ENTER]);
    // The rules are the rival, the length, For children, the exact speed and auto-run.
    menu.keys(&[DOWN, RIGHT, DOWN, RIGHT, DOWN, DOWN, RIGHT, DOWN, RIGHT]).keys(&[UP; 5]);
    // The mazes are the generator, the loops, the seed and the size. The Explorer has no terrain.
    menu.keys(&[RIGHT, DOWN, RIGHT, DOWN, RIGHT, RIGHT, DOWN]).type_text("my seed").keys(&[DOWN]).type_text("0");
    menu.keys(&[ENTER]);

    let setup = menu.model();
    assert_eq!((setup.mode, setup.robot_speed, setup.best_of), (Mode::Duel, Speed::nearest(3.1), BestOf::ALL[2]));
    assert_eq!((setup.generator, setup.loops.percent()), (Generator::Kruskal, 10));
    assert_eq!((setup.seed.as_str(), setup.size), ("my seed", Size::new(15, 90).unwrap()));
    assert!(setup.movement.auto_run && setup.robot == RobotKind::Explorer);
    assert_eq!(menu.actions(), [menu::Action::Play]);
}

#[test]
fn discarding_a_match_takes_two_presses_and_the_next_enter_continues() {
    let file = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/v1-played/replays/0e81972c16ff0f.replay");
    let progress = Progress {
        best_of: BestOf::THREE,
        results: vec![],
        show_plans: false,
        must_finish: false,
        fog: false,
        rival_speed: None,
        evens_out: false,
        showings: vec![],
        owners: vec![],
    };
    let save = Suspended { series: RoundId::random(), progress, replay: Replay::load(file.as_ref()).unwrap() };
    let mut state = menu::Menu::default();
    let saves = [save.clone(), save];
    let mut menu = ScreenHarness::new(MatchOptions::default(), move |page, setup| {
        menu::draw::show(page, &mut state, setup, &menu::MenuModel { suspended: &saves, ..first_launch() })
    });
    use menu::Action::{Continue, DiscardSuspended};
    assert_eq!(menu.keys(&[RIGHT, ENTER]).click(&["Discard"]).actions(), [Continue]);
    assert_eq!(menu.keys(&[ENTER, ENTER]).actions(), [Continue, DiscardSuspended, Continue]);
}

#[test]
fn a_press_and_release_in_one_frame_focuses_a_text_field() {
    let mut menu = main_menu();
    let seed =
        menu.click(&["More options", "Mazes"]).harness.get_all_by_role(Role::TextInput).next().unwrap().rect().center();
    let button = |pressed| Event::PointerButton {
        pos: seed,
        button: PointerButton::Primary,
        pressed,
        modifiers: Modifiers::NONE,
    };
    menu.harness.input_mut().events.extend([Event::PointerMoved(seed), button(true), button(false)]);
    menu.harness.run_steps(3);
    assert_eq!(menu.type_text("tap").model().seed, "tap");
}

#[test]
fn an_invalid_custom_size_does_not_start_a_match() {
    let mut menu = main_menu();
    menu.click(&["More options", "Mazes"]).keys(&[DOWN; 5]).type_text("000").keys(&[ENTER]);
    assert_eq!(menu.actions(), []);
}

#[test]
fn the_mouse_alone_works_the_menu() {
    let mut menu = main_menu();
    menu.click(&[
        "Sprint",
        "Large",
        "More options",
        "7",
        "Mazes",
        "Wilson",
        "Main options",
        "Sprint",
        "Large",
        "Play ↵",
        "Quit",
    ]);

    let setup = menu.model();
    assert_eq!((setup.robot_speed, setup.size, setup.best_of), (Speed::SPRINT, Size::LARGE, BestOf::ALL[3]));
    assert_eq!(setup.generator, Generator::Wilson);
    assert_eq!(menu.actions(), [menu::Action::Play, menu::Action::Quit]);
}

#[test]
fn a_code_that_is_copied_in_one_menu_sets_up_the_same_round_in_another() {
    let mut sender = main_menu();
    sender.click(&["Duel", "Blitz", "More options", "Explorer", "Mazes", "Prim", "Share code", "Copy"]);
    let [menu::Action::Copy(code)] = sender.actions() else { panic!("{:?}", sender.actions()) };
    let first_round = |setup: &MatchOptions| setup.setup().solo_round(setup.first_seed());

    let mut receiver = main_menu();
    receiver.click(&["More options", "Share code"]).keys(&[DOWN]).type_text(&code[..22].to_lowercase());
    assert_eq!(receiver.keys(&[ENTER]).actions(), [], "a code that is not whole starts nothing");
    receiver.type_text(&code[22..]);
    assert_eq!(first_round(receiver.model()), first_round(sender.model()));
}

#[test]
fn the_keyboard_reaches_every_card_and_link_of_the_menu() {
    use menu::Action::*;
    let mut menu = main_menu();
    menu.keys(&[DOWN, ENTER].repeat(3)).keys(&[RIGHT, RIGHT, ENTER, Key::Escape]).keys(&[DOWN, ENTER].repeat(6));
    assert_eq!(
        menu.actions(),
        [
            OpenCampaign,
            StartRun(crate::matches::runs::StartRun::Own { seed: None, speed: RunSetup::USUAL_SPEED }),
            Enter(Contest::Ladder),
            Enter(Contest::Daily(Daily::today())),
            OpenLobby,
            OpenEditor,
            OpenRecords,
            OpenSettings,
            Quit,
            OpenProfiles
        ]
    );
}

#[test]
fn for_children_overrides_some_options_and_can_be_switched_off_on_the_main_sheet() {
    let mut menu = main_menu();
    let own = menu.click(&["Chase", "Sprint", "Large"]).model().clone();
    let played = menu.click(&["More options"]).keys(&[DOWN, DOWN, DOWN, RIGHT]).model().as_played();
    assert_eq!((played.size, played.rival_speed(), played.movement.auto_run), (Size::SMALL, Speed::STROLL, true));
    assert_eq!(menu.click(&["Main options"]).assert_fits().click(&["Off"]).model().as_played(), own);
}

#[test]
fn a_puzzle_is_offered_while_the_mode_and_the_rival_can_play_terrain() {
    let mut menu = main_menu();
    assert!(menu.click(&["Puzzle"]).model().as_played().puzzles);
    assert!(!menu.click(&["Chase"]).model().as_played().puzzles && menu.harness.query_by_label("Puzzle").is_none());
    assert!(menu.click(&["Duel"]).model().as_played().puzzles);
    assert!(!menu.click(&["Small"]).model().puzzles);
    assert!(menu.click(&["Ranked", "Puzzle"]).model().ladder_puzzles && !menu.model().puzzles);
}

#[test]
fn terrain_is_chosen_by_keyboard_or_by_mouse_and_is_kept_while_the_rival_or_mode_cannot_use_it() {
    let mut menu = main_menu();
    let terrain = |menu: &mut ScreenHarness<MatchOptions, _>| menu.model().as_played().terrain.to_string();
    menu.click(&["More options", "Mazes"]);
    assert_eq!(terrain(menu.keys(&[DOWN, ENTER, RIGHT, RIGHT, Key::Space])), "mud,bridges");
    assert_eq!(terrain(menu.click(&["Doors", "Mud"])), "bridges,doors");
    assert_eq!(terrain(menu.click(&["Rules", "Explorer"])), "none");
    assert_eq!(terrain(menu.click(&["Oracle", "Main options", "Chase"])), "none");
    assert_eq!(terrain(menu.click(&["Duel"])), "bridges,doors");
    assert_eq!(menu.actions(), []);
}

#[test]
fn turning_on_fog_changes_the_rival_to_the_explorer() {
    let mut menu = main_menu();
    let setup = menu.click(&["More options"]).keys(&[DOWN; 6]).keys(&[RIGHT]).model();
    assert_eq!((setup.fog, setup.robot), (true, RobotKind::Explorer));
}

#[test]
fn a_custom_size_stays_among_the_choices_after_a_preset_is_picked() {
    let mut menu = main_menu();
    menu.click(&["More options", "Mazes"]).keys(&[DOWN; 5]).type_text("0").keys(&[Key::Escape]);
    assert_eq!(menu.click(&["Small"]).model().size, Size::SMALL);
    assert_eq!(menu.click(&["25 × 130"]).model().size, Size::new(25, 130).unwrap());
}

#[test]
fn play_with_an_invalid_share_code_opens_the_share_sheet_and_starts_nothing() {
    let mut menu = main_menu();
    menu.click(&["More options", "Share code"]).keys(&[DOWN]).type_text("0000");
    menu.click(&["Main options", "Play ↵", "Open a challenge…"]);
    assert_eq!(menu.actions(), [menu::Action::OpenChallenge]);
}

#[test]
fn the_picture_animates_after_a_change_of_mode_and_then_stops() {
    let mut state = menu::Menu::default();
    let mut menu = ScreenHarness::new(MatchOptions::default(), move |page, setup| {
        menu::draw::show(page, &mut state, setup, &first_launch());
        Some(page.is_moving())
    });
    for mode in ["Duel", "Chase"] {
        assert_eq!(menu.click(&[mode]).actions().last(), Some(&true), "{mode}");
        menu.harness.run_steps(16);
        assert_eq!(menu.actions().last(), Some(&false), "{mode}");
    }
}

#[test]
fn a_child_is_not_offered_a_program_as_a_rival() {
    let offers_a_program = |are_for_a_child| {
        let mut state = menu::Menu::default();
        let mut words = Words::default();
        words.are_for_a_child = are_for_a_child;
        let show = move |page: &mut Page, setup: &mut _| menu::draw::show(page, &mut state, setup, &first_launch());
        ScreenHarness::with_words_and_look(words, Look::default(), MatchOptions::default(), show)
            .click(&["More options"])
            .harness
            .query_by_label("Program")
            .is_some()
    };
    assert_eq!([false, true].map(offers_a_program), [true, false]);
}
