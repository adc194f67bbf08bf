//! Walks the screens by keyboard alone and by mouse alone.

use std::{sync::Arc, time::Duration};

use bevy_egui::egui::{Event, Key, Modifiers, PointerButton, Pos2, Vec2, accesskit::Role, pos2};
use egui_kittest::{Harness, kittest::Queryable};

use super::{
    campaign, ending, files, lab, loading, menu, pause, records, replay,
    round::{Request, level_bar::LevelInPlay, level_card, minimap},
    settings,
};
use crate::{
    formats::{self, Format},
    generate::Generator,
    jobs::Step,
    lab::{Document, Example, Playback},
    matches::contests,
    maze::{Cell, Size, TerrainMix},
    records::{
        Contest, Goal, Progress, Record, Replay, RoundId, Stars, Suspended,
        standings::{Campaign, Daily, Ladder, finished_duel},
    },
    settings::{Binding, Keys, Language, Settings, ThemeName},
    setup::{BestOf, CampaignLevel, Difficulty, MatchSetup, Mode, RobotKind, Speed, Ticks, WorldName},
    view::{Figure, Lens, Theme},
    widgets::{Page, Words, fonts},
};

/// A screen with its model, and every action that it has given.
struct Walk<M, A> {
    harness: Harness<'static, (M, Vec<A>)>,
}

impl<M: 'static, A: 'static> Walk<M, A> {
    fn new(model: M, mut screen: impl FnMut(&mut Page, &mut M) -> Option<A> + 'static) -> Self {
        let theme = Theme::default();
        let words = Words::default();
        let keys = Keys::default();
        let show = move |ui: &mut _, (model, actions): &mut (M, Vec<A>)| {
            actions.extend(Page::show(ui, "test", &theme, &words, &keys, |page| screen(page, model)));
        };
        let mut harness =
            Harness::builder().with_size(Vec2::new(1280.0, 720.0)).build_ui_state(show, (model, Vec::new()));
        fonts::install(&harness.ctx, None);
        harness.run_steps(2);
        Self { harness }
    }

    fn keys(&mut self, keys: &[Key]) -> &mut Self {
        for &key in keys {
            self.harness.key_press(key);
            self.harness.run_steps(2);
        }
        self
    }

    fn type_text(&mut self, text: &str) -> &mut Self {
        self.harness.event(Event::Text(text.into()));
        self.harness.run_steps(2);
        self
    }

    fn click(&mut self, labels: &[&str]) -> &mut Self {
        for label in labels {
            self.harness.get_by_label(label).click();
            self.harness.run_steps(2);
        }
        self
    }

    fn drag(&mut self, from: Pos2, to: Pos2) -> &mut Self {
        let button = |pos, pressed| Event::PointerButton {
            pos,
            button: PointerButton::Primary,
            pressed,
            modifiers: Modifiers::NONE,
        };
        for event in [Event::PointerMoved(from), button(from, true), Event::PointerMoved(to), button(to, false)] {
            self.harness.event(event);
            self.harness.run_steps(2);
        }
        self
    }

    /// Shows the screen with next to no room, as happens for a frame while a window is resized.
    fn squeeze(&mut self) -> &[A] {
        for size in [[0.0, 0.0], [30.0, 700.0], [900.0, 140.0]] {
            self.harness.set_size(size.into()).run_steps(2);
        }
        self.actions()
    }

    fn model(&self) -> &M {
        &self.harness.state().0
    }

    fn actions(&self) -> &[A] {
        &self.harness.state().1
    }
}

fn main_menu() -> Walk<MatchSetup, menu::Action> {
    let mut state = menu::Menu::default();
    Walk::new(MatchSetup::default(), move |page, setup| {
        let model = menu::MenuModel {
            campaign: Campaign::of(&[]),
            ladder: Ladder::default(),
            daily: Daily::on(Daily::today(), &[]),
            suspended: &[],
        };
        menu::draw::show(page, &mut state, setup, &model)
    })
}

fn pause_screen() -> Walk<pause::draw::Pause, pause::draw::Action> {
    Walk::new(
        pause::draw::Pause {
            mode: Mode::Race,
            robot_speed: Speed::JOG,
            has_ghost: false,
            is_practice: false,
            is_undecided: true,
            terms: contests::rules(Contest::Casual).terms(),
            terrain: TerrainMix::ALL,
        },
        |page, model| pause::draw::show(page, model),
    )
}

use Key::{ArrowDown as DOWN, ArrowLeft as LEFT, ArrowRight as RIGHT, ArrowUp as UP, Enter as ENTER};

#[test]
fn enter_on_first_launch_plays_the_default_match() {
    let mut menu = main_menu();
    assert_eq!(menu.keys(&[ENTER]).actions(), [menu::Action::Play]);
    assert_eq!(*menu.model(), MatchSetup::default());
}

#[test]
fn the_keyboard_alone_sets_every_option() {
    let mut menu = main_menu();
    menu.keys(&[
        RIGHT, RIGHT, DOWN, RIGHT, DOWN, RIGHT, DOWN, LEFT, DOWN, RIGHT, DOWN, ENTER, RIGHT, DOWN, RIGHT, RIGHT, DOWN,
    ]);
    menu.type_text("my seed").keys(&[DOWN]).type_text("0").keys(&[DOWN, DOWN, DOWN, DOWN, RIGHT, ENTER]);

    let setup = menu.model();
    assert_eq!((setup.robot_speed, setup.best_of), (Speed::nearest(3.1), BestOf::ALL[2]));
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
        winners: vec![],
        show_plans: false,
        must_finish: false,
        fog: false,
        rival_speed: None,
    };
    let save = Suspended { series: RoundId::random(), progress, replay: Replay::load(file.as_ref()).unwrap() };
    let mut state = menu::Menu::default();
    let saves = [save.clone(), save];
    let mut menu = Walk::new(MatchSetup::default(), move |page, setup| {
        let model = menu::MenuModel {
            campaign: Campaign::of(&[]),
            ladder: Ladder::default(),
            daily: Daily::on(Daily::today(), &[]),
            suspended: &saves,
        };
        menu::draw::show(page, &mut state, setup, &model)
    });
    assert_eq!(menu.click(&["Discard"]).actions(), []);
    assert_eq!(menu.keys(&[ENTER, ENTER]).actions(), [menu::Action::DiscardSuspended, menu::Action::Continue]);
}

#[test]
fn a_click_within_one_frame_focuses_a_text_field() {
    let mut menu = main_menu();
    let seed = menu.click(&["More options"]).harness.get_all_by_role(Role::TextInput).next().unwrap().rect().center();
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
fn typing_adds_to_the_end_of_a_path_that_is_suggested() {
    let mut screen = Walk::new(files::draw::Picker { path: "maze.tx".into(), ..Default::default() }, files::draw::show);
    assert_eq!(screen.type_text("t").model().path, "maze.txt");
}

#[test]
fn a_size_that_is_typed_wrong_does_not_start_a_match() {
    let mut menu = main_menu();
    menu.click(&["More options"]).keys(&[DOWN, DOWN, DOWN]).type_text("000").keys(&[ENTER]);
    assert_eq!(menu.actions(), []);
}

#[test]
fn the_mouse_alone_works_the_menu() {
    let mut menu = main_menu();
    menu.click(&[
        "Sprint",
        "Large",
        "7",
        "More options",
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
fn the_pause_screen_works_by_keyboard_and_by_mouse() {
    use pause::draw::Action::*;
    let expected = [Resume, SetRobotSpeed(Speed::RUN), Restart, QuitToMenu];
    assert_eq!(pause_screen().keys(&[ENTER, DOWN, RIGHT, DOWN, DOWN, ENTER, RIGHT, ENTER]).actions(), expected);
    assert_eq!(pause_screen().click(&["Resume", "Run", "Restart round", "Quit to menu"]).actions(), expected);
    assert_eq!(pause_screen().keys(&[UP, Key::Escape]).actions(), [Resume]);
}

#[test]
fn escape_or_a_click_cancels_slow_work_and_enter_does_not() {
    let mut screen = Walk::new((), |page, ()| loading::draw::show(page, Step::Reading, Duration::ZERO).then_some(()));
    assert_eq!(screen.keys(&[ENTER]).actions().len(), 0);
    assert_eq!(screen.keys(&[Key::Escape]).click(&["Cancel"]).actions().len(), 2);
}

/// The Lab's screen, with its edits applied.
fn lab_screen(example: Example) -> Walk<Document, lab::Action> {
    let mut hand = lab::Hand::default();
    Walk::new(Document::new(example.maze().into()), move |page, document| {
        let playback = &Playback::finished(Arc::clone(document.maze()));
        let model = lab::draw::LabModel {
            playback,
            file_name: None,
            has_unsaved_work: false,
            is_playing: false,
            pace: 4.0,
            notice: None,
        };
        let mut other = None;
        for action in lab::draw::show(page, &model, &mut hand) {
            match action {
                lab::Action::Edit(edits) => document.edit(&edits),
                lab::Action::EndStroke => document.end_stroke(),
                lab::Action::Undo => document.undo(),
                action => other = Some(action),
            }
        }
        other
    })
}

#[test]
fn the_mouse_draws_erases_and_drags_in_either_pane_of_the_lab() {
    let left = |x: f32, y: f32| pos2(130.0 + 66.0 * x, 220.0 + 66.0 * y);
    let right = |x, y| left(x, y) + Vec2::new(616.0, 0.0);
    let picture =
        |lab: &mut Walk<Document, _>| String::from_utf8(formats::write(lab.model().maze(), Format::Blocks)).unwrap();
    let mut lab = lab_screen(Example::Textbook);
    lab.drag(left(0.0, 0.0), left(4.0, 0.0))
        .drag(right(3.0, 3.0), right(3.0, 2.0))
        .drag(left(1.0, 2.0), left(0.0, 4.0));
    assert_eq!(picture(lab.drag(right(5.0, 2.0), right(6.0, 1.0))), "#####..\n...#..G\n.......\n.......\nS......\n");
    assert_eq!(picture(lab.click(&["Undo", "Undo", "Undo"])), "#####..\n...#...\n.S.#.G.\n...#...\n.......\n");
}

#[test]
fn the_labs_playback_works_by_keyboard() {
    use lab::Action::*;
    let mut lab = lab_screen(Example::Textbook);
    lab.keys(&[Key::Space, RIGHT, ENTER, RIGHT, RIGHT, LEFT, DOWN, RIGHT, Key::Escape]);
    assert_eq!(lab.actions(), [PlayOrPause, Seek(28), Seek(28), SetPace(8.0), Leave]);
}

#[test]
fn a_code_that_is_copied_in_one_menu_sets_up_the_same_round_in_another() {
    let mut sender = main_menu();
    sender.click(&["Duel", "Blitz", "Explorer", "More options", "Prim", "Copy"]);
    let [menu::Action::Copy(code)] = sender.actions() else { panic!("{:?}", sender.actions()) };
    let first_round = |setup: &MatchSetup| setup.solo_round(setup.first_seed());

    let mut receiver = main_menu();
    receiver.click(&["More options"]).keys(&[DOWN, DOWN, DOWN, DOWN]).type_text(&code[..22].to_lowercase());
    assert_eq!(receiver.keys(&[ENTER]).actions(), [], "a code that is not whole starts nothing");
    receiver.type_text(&code[22..]);
    assert_eq!(first_round(receiver.model()), first_round(sender.model()));
}

#[test]
fn the_keyboard_reaches_every_card_and_link_of_the_menu() {
    use menu::Action::*;
    let mut menu = main_menu();
    menu.keys(&[DOWN, DOWN, DOWN, ENTER, DOWN, ENTER, DOWN, ENTER, DOWN, ENTER, DOWN, ENTER, DOWN, ENTER]);
    assert_eq!(
        menu.actions(),
        [Enter(Contest::Ladder), Enter(Contest::Daily(Daily::today())), OpenLab, OpenRecords, OpenSettings, Quit]
    );
}

#[test]
fn for_children_shows_its_state_and_is_undone_by_the_same_button() {
    let mut menu = main_menu();
    let own = menu.click(&["Chase", "Sprint", "Large"]).model().clone();
    let played = menu.click(&["For children"]).model().as_played();
    assert_eq!((played.size, played.rival_speed(), played.movement.auto_run), (Size::SMALL, Speed::STROLL, true));
    assert_eq!(menu.click(&["For children: on"]).model().as_played(), own);
    assert!(menu.keys(&[ENTER]).model().for_children && !menu.keys(&[ENTER]).model().for_children);
}

#[test]
fn terrain_is_mixed_by_keyboard_or_by_mouse_and_waits_while_the_rival_plays_plain_floor() {
    let mut menu = main_menu();
    let terrain = |menu: &mut Walk<MatchSetup, _>| menu.model().as_played().terrain.to_string();
    assert_eq!(terrain(menu.keys(&[RIGHT, DOWN, DOWN, DOWN, DOWN, ENTER, RIGHT, RIGHT, Key::Space])), "mud,bridges");
    assert_eq!(terrain(menu.click(&["Doors", "Mud"])), "bridges,doors");
    assert_eq!(terrain(menu.click(&["Explorer"])), "none");
    assert_eq!(terrain(menu.click(&["Oracle", "Chase"])), "none");
    assert_eq!(terrain(menu.click(&["Duel"])), "bridges,doors");
    assert_eq!(menu.actions(), []);
}

#[test]
fn the_mouse_paints_terrain_in_the_lab() {
    let at = |x: f32, y: f32| pos2(130.0 + 66.0 * x, 220.0 + 66.0 * y);
    let mut lab = lab_screen(Example::Textbook);
    lab.click(&["Mud"]).drag(at(0.0, 0.0), at(4.0, 0.0)).drag(at(2.0, 0.0), at(2.0, 0.0));
    lab.click(&["Arrows"]).drag(at(0.0, 4.0), at(0.0, 4.0)).drag(at(0.0, 4.0), at(0.0, 4.0));
    lab.click(&["Portals"]).drag(at(2.0, 2.0), at(2.0, 3.0)).drag(at(3.0, 2.0), at(3.0, 2.0));
    lab.drag(at(4.0, 2.0), at(4.0, 2.0)).drag(at(6.0, 4.0), at(6.0, 4.0)).drag(at(1.0, 2.0), at(2.0, 2.0));
    let picture = String::from_utf8(formats::draw(lab.model().maze(), &[], "", Format::Blocks)).unwrap();
    assert_eq!(picture, "~~.~~..\n...#...\n.S@#@G.\n...#...\nv.....%\n");
}

#[test]
fn fog_suggests_the_explorer() {
    let mut menu = main_menu();
    let setup = menu.click(&["More options"]).keys(&[DOWN; 8]).keys(&[RIGHT]).model();
    assert_eq!((setup.fog, setup.robot), (true, RobotKind::Explorer));
}

fn settings_screen() -> Walk<Settings, ()> {
    let mut editing = settings::draw::Editing::default();
    Walk::new(Settings::default(), move |page, model| {
        let pressed = page.ui.input(|input| input.key_pressed(Key::H)).then(|| "H".parse().unwrap());
        settings::draw::show(page, model, &mut editing, pressed).then_some(())
    })
}

#[test]
fn the_keyboard_changes_settings_and_rebinds_a_key_into_a_conflict() {
    let mut screen = settings_screen();
    let set = screen.keys(&[DOWN, RIGHT, DOWN, RIGHT, DOWN, LEFT, DOWN, DOWN, RIGHT, DOWN, LEFT, DOWN, RIGHT]).model();
    assert_eq!((set.theme, set.language, set.ui_scale), (ThemeName::Light, Language::English, 85));
    assert_eq!((set.reduced_motion, set.volume, set.muted), (true, 50, true));

    let keys = &screen.keys(&[UP; 7]).keys(&[RIGHT, DOWN, ENTER, Key::H, DOWN, ENTER, Key::Escape]).model().keys;
    assert_eq!((keys.conflict(Binding::Hint), keys.of(Binding::Left).to_string()), (Some(Binding::Up), "A".into()));
    assert_eq!(screen.keys(&[Key::Escape]).actions(), [()]);
}

#[test]
fn the_keyboard_pages_through_the_records_and_opens_a_replay() {
    let rounds: Vec<_> = (0..12).map(|_| finished_duel(Contest::Casual, Speed::JOG, 3.0)).collect();
    let mut browsing = records::draw::Browsing::default();
    let mut screen = Walk::new(rounds.clone(), move |page, rounds| records::draw::show(page, rounds, &mut browsing));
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
    };
    let mut screen = Walk::new(transport, |page, transport| replay::draw::show(page, transport).1);
    screen.keys(&[ENTER, DOWN, RIGHT, DOWN, RIGHT, DOWN, ENTER, Key::Escape]);
    assert_eq!(screen.actions(), [Pause, Seek(Ticks(660)), SetSpeed(2.0), RaceGhost, Leave]);
    screen.harness.state_mut().0.seeking = Some(Ticks(900));
    assert_eq!(screen.keys(&[Key::Escape]).actions().last(), Some(&StopSeeking));

    let mut screen =
        Walk::new(files::draw::Picker { recent: vec!["old.txt".into()], ..Default::default() }, files::draw::show);
    assert_eq!(screen.type_text("new.txt").keys(&[ENTER]).model().path, "new.txt");
    assert_eq!(screen.keys(&[DOWN, ENTER, DOWN, ENTER]).model().path, "old.txt");
    assert_eq!(screen.actions(), [files::draw::Action::Look, files::draw::Action::Browse, files::draw::Action::Look]);

    let mut screen = Walk::new((), |page, ()| lab::draw::ask_about_unsaved_work(page));
    assert_eq!(
        screen.keys(&[ENTER, RIGHT, ENTER, Key::Escape]).actions(),
        [lab::draw::Unsaved::Save, lab::draw::Unsaved::Discard, lab::draw::Unsaved::Cancel]
    );
}

#[test]
fn a_screen_with_no_room_neither_panics_nor_acts() {
    let mut lens = Lens::default();
    lens.scale = 30.0;
    let map = move |page: &mut Page, (): &mut ()| {
        let bearings = minimap::Bearings {
            size: Size::HUGE,
            player: Cell::new(0, 0),
            trail: &[],
            others: vec![(Figure::Exit, Cell::new(49, 49))],
        };
        minimap::show(page, &lens, page.stage(page.rect(), page.rect().shrink(60.0)), &bearings);
        None::<()>
    };
    assert_eq!(Walk::new((), map).squeeze(), []);
    assert_eq!(main_menu().squeeze(), []);
    assert_eq!(pause_screen().squeeze(), []);
    assert_eq!(lab_screen(Example::Walls).squeeze(), []);
    assert_eq!(settings_screen().squeeze(), []);
}

fn map_screen(records: Vec<Record>) -> Walk<(campaign::draw::Map, Settings), campaign::draw::Action> {
    let model = (campaign::draw::Map::at(&CampaignLevel::all()[0]), Settings::default());
    Walk::new(model, move |page, (map, settings)| campaign::draw::show(page, map, settings, &Campaign::of(&records)))
}

#[test]
fn the_map_works_by_keyboard_and_by_mouse_and_plays_only_what_is_open() {
    use campaign::draw::Action::*;
    let play = |index: usize| Play(CampaignLevel::all()[index].name);
    let mut in_the_marsh =
        finished_duel(Contest::Campaign(CampaignLevel::all()[8].name, Difficulty::Normal), Speed::JOG, 3.0);
    in_the_marsh.stars = Stars::new(1);

    let mut map = map_screen(vec![in_the_marsh.clone()]);
    map.keys(&[ENTER, RIGHT, DOWN, ENTER, UP, LEFT, LEFT, DOWN, RIGHT, ENTER, LEFT, LEFT, DOWN, ENTER]);
    map.keys(&[RIGHT, DOWN, DOWN, LEFT, DOWN, LEFT, Key::Escape]);
    assert_eq!(map.actions(), [play(0), play(5), play(9), Leave]);
    assert_eq!((map.model().1.difficulty, map.model().1.runs_with_ghost), (Difficulty::Gentle, false));

    let mut map = map_screen(vec![in_the_marsh]);
    map.click(&[
        "Snail Shell",
        "Snail Shell",
        "Marsh",
        "Footbridge",
        "Fierce",
        "Play ↵",
        "Vault",
        "Padlock",
        "Padlock",
        "Back",
    ]);
    assert_eq!((map.actions(), map.model().1.difficulty), (&[play(2), play(11), Leave][..], Difficulty::Fierce));
    assert_eq!(map_screen(vec![]).squeeze(), []);
}

#[test]
fn every_world_has_all_its_words_and_the_ending_is_left_by_a_key_or_a_click() {
    for world in WorldName::ALL {
        for part in ["name", "blurb", "rival", "greets", "ready", "steady", "wins", "loses", "admires", "consoles"] {
            assert!(!Words::default().of_world(world, part).is_empty());
        }
    }
    let mut screen = Walk::new((), |page, ()| ending::draw::show(page, &Campaign::of(&[])).then_some(()));
    assert_eq!(screen.keys(&[ENTER, Key::Escape]).click(&["To the map ↵"]).squeeze().len(), 3);
}

#[test]
fn the_card_of_a_level_works_by_mouse() {
    let level = &CampaignLevel::all()[0];
    let goals = [Goal::BeatTheRival(Ticks(4000)), Goal::FinishWithin(Ticks(2800)), Goal::WasteNoMove(48)];
    let result = level_card::LevelResult {
        played: LevelInPlay { level, goals },
        verdict: finished_duel(Contest::Casual, Speed::JOG, 3.0).verdict,
        stars: Stars::new(2).unwrap(),
        best: None,
        opened: None,
        onward: contests::Onward::Ending,
        can_still_finish: false,
    };
    let showing = level_card::Showing { age: 0.3, runs_with_ghost: true };
    let mut card = Walk::new(result, move |page, result| level_card::show(page, result, showing).1);
    card.click(&["The end", "Retry", "Replay", "Map", "Your best ghost runs with you"]).keys(&[ENTER]);
    assert_eq!(
        card.squeeze(),
        [Request::GoOn, Request::Restart, Request::WatchReplay, Request::QuitToMenu, Request::RaceGhost]
    );
}
