//! Tests of the pause, the settings, the records, the replay and the dialogs.

use super::{lab_screen::lab_screen, main_menu::main_menu, result_card::result_card, *};
use crate::widgets::{Emphasis, layout::Flex};

pub(super) fn pause_screen() -> ScreenHarness<pause::draw::PauseModel, pause::draw::Action> {
    ScreenHarness::new(
        pause::draw::PauseModel {
            unplugged: Vec::new(),
            mode: Mode::Race,
            robot_speed: Speed::JOG,
            has_ghost: false,
            is_practice: false,
            is_undecided: true,
            has_handicaps: false,
            terms: contests::rules(Contest::Casual).terms(),
            terrain: TerrainMix::ALL,
        },
        |page, model| pause::draw::show(page, model),
    )
}

#[test]
fn typing_appends_to_a_suggested_path() {
    let mut screen =
        ScreenHarness::new(files::draw::Picker { path: "maze.tx".into(), ..Default::default() }, files::draw::show);
    assert_eq!(screen.type_text("t").model().path, "maze.txt");
}

#[test]
fn the_pause_screen_works_by_keyboard_and_by_mouse() {
    use pause::draw::Action::*;
    let expected = [Resume, SetRobotSpeed(Speed::RUN), Restart, OpenSettings, QuitToMenu];
    assert_eq!(
        pause_screen().keys(&[ENTER, DOWN, RIGHT, DOWN, DOWN, ENTER, RIGHT, ENTER, RIGHT, ENTER]).actions(),
        expected
    );
    assert_eq!(
        pause_screen().click(&["Resume", "Run", "Restart round", "Settings", "Quit to menu"]).actions(),
        expected
    );
    assert_eq!(pause_screen().keys(&[UP, Key::Escape]).actions(), [Resume]);
}

#[test]
fn escape_or_a_click_cancels_loading_and_enter_does_not() {
    let mut screen =
        ScreenHarness::new((), |page, ()| loading::draw::show(page, Step::Reading, Duration::ZERO).then_some(()));
    assert_eq!(screen.keys(&[ENTER]).actions().len(), 0);
    assert_eq!(screen.keys(&[Key::Escape]).click(&["Cancel"]).actions().len(), 2);
}

pub(super) fn settings_screen() -> ScreenHarness<Settings, ()> {
    let mut ui_state = settings::draw::SettingsUiState::default();
    ScreenHarness::new(Settings::default(), move |page, model| {
        let pressed = page.ui.input(|input| input.key_pressed(Key::H)).then(|| "H".parse().unwrap());
        settings::draw::show(page, model, &mut ui_state, pressed).then_some(())
    })
}

#[test]
fn the_keyboard_changes_settings_and_can_bind_a_key_that_is_already_in_use() {
    let mut screen = settings_screen();
    let set = screen
        .keys(&[DOWN, RIGHT, DOWN, RIGHT, DOWN, LEFT, DOWN, DOWN, RIGHT, DOWN, LEFT])
        .keys(&[DOWN, LEFT, LEFT, DOWN, RIGHT])
        .model();
    assert_eq!((set.theme, set.language, set.ui_scale), (ThemeName::Light, Language::English, 85));
    assert_eq!((set.reduced_motion, set.volume, set.music_volume, set.muted), (true, 50, 30, true));

    let keys = &screen.keys(&[UP; 8]).keys(&[RIGHT, DOWN, ENTER, Key::H, DOWN, ENTER, Key::Escape]).model().keys;
    assert_eq!((keys.conflict(Binding::Hint), keys.of(Binding::Left).to_string()), (Some(Binding::Up), "A".into()));
    assert_eq!(screen.keys(&[Key::Escape]).actions(), [()]);
}

#[test]
fn the_keyboard_pages_through_the_records_and_opens_a_replay() {
    let rounds: Vec<_> = (0..12).map(|_| finished_duel(Contest::Casual, Speed::JOG, 3.0)).collect();
    let mut ui_state = records::draw::RecordsUiState::default();
    let mut screen =
        ScreenHarness::new(rounds.clone(), move |page, rounds| records::draw::show(page, rounds, &mut ui_state));
    screen.keys(&[RIGHT, RIGHT, LEFT, LEFT, DOWN, ENTER, UP, UP, UP, UP, ENTER, DOWN, DOWN, ENTER, Key::Escape]);
    assert_eq!(
        screen.actions(),
        [
            records::draw::Action::Watch(rounds[11].about.id),
            records::draw::Action::Watch(rounds[1].about.id),
            records::draw::Action::Leave
        ]
    );
}

#[test]
fn the_keyboard_works_a_replay_the_file_picker_and_the_question_about_unsaved_work() {
    use replay::draw::Action::*;
    let transport = replay::draw::ReplayModel {
        position: Ticks(600),
        seeking: None,
        length: Ticks(1200),
        is_playing: true,
        speed: 1.0,
        can_race_ghost: true,
        has_a_finish: true,
    };
    let mut screen = ScreenHarness::new(transport, |page, transport| replay::draw::show(page, transport).1);
    screen.keys(&[ENTER, DOWN, RIGHT, DOWN, RIGHT, DOWN, ENTER, DOWN, ENTER, Key::Escape]);
    assert_eq!(screen.actions(), [Pause, Seek(Ticks(660)), SetSpeed(2.0), RaceGhost, SaveRun, Leave]);
    screen.harness.state_mut().0.seeking = Some(Ticks(900));
    assert_eq!(screen.keys(&[Key::Escape]).actions().last(), Some(&StopSeeking));

    let mut screen = ScreenHarness::new(
        files::draw::Picker { recent: vec!["old.txt".into()], ..Default::default() },
        files::draw::show,
    );
    assert_eq!(screen.type_text("new.txt").keys(&[ENTER]).model().path, "new.txt");
    assert_eq!(screen.keys(&[DOWN, ENTER, DOWN, ENTER]).model().path, "old.txt");
    assert_eq!(screen.actions(), [files::draw::Action::Look, files::draw::Action::Browse, files::draw::Action::Look]);

    let mut screen = ScreenHarness::new((), |page, ()| workshop::ask_about_unsaved_work(page));
    assert_eq!(
        screen.keys(&[ENTER, RIGHT, ENTER, Key::Escape]).actions(),
        [workshop::Unsaved::Save, workshop::Unsaved::Discard, workshop::Unsaved::Cancel]
    );
}

#[test]
fn a_screen_with_no_room_neither_panics_nor_acts() {
    let mut lens = Lens::default();
    lens.scale = 30.0;
    let map = move |page: &mut Page, (): &mut ()| {
        let minimap_model = minimap::MinimapModel {
            size: Size::HUGE,
            player: Cell::new(0, 0),
            trail: &[],
            regions: None,
            others: vec![(Figure::Exit, Cell::new(49, 49))],
        };
        minimap::show(page, &lens, page.stage(page.window, page.window.shrink(60.0)), &minimap_model);
        None::<()>
    };
    assert_eq!(ScreenHarness::new((), map).shrink_window(), []);
    assert_eq!(main_menu().shrink_window(), []);
    assert_eq!(pause_screen().shrink_window(), []);
    assert_eq!(lab_screen(Example::Walls).shrink_window(), []);
    assert_eq!(settings_screen().shrink_window(), []);
}

#[test]
fn a_toast_covers_no_control() {
    assert!(!main_menu().has_a_control_under_the_toast());
    assert!(!result_card(None).has_a_control_under_the_toast());
    assert!(!settings_screen().has_a_control_under_the_toast());
    assert!(!lab_screen(Example::Walls).has_a_control_under_the_toast());
    let foot = |page: &mut Page, (): &mut ()| {
        page.button(Flex::item().height(60.0).at_bottom(), "Wide", Emphasis::Normal).then_some(())
    };
    assert!(!ScreenHarness::new((), foot).has_a_control_under_the_toast());
}
