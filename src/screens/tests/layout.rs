//! Tests that every screen fits windows of several sizes in both languages, and scrolls when it is too tall.

use std::sync::LazyLock;

use bevy_egui::egui::{FontData, MouseWheelUnit, Shape, TouchPhase, epaint::TextShape, vec2};
use egui_kittest::kittest::NodeT;

use super::{
    campaign_screens::map_screen,
    lab_screen::{lab_screen, learning_screen},
    lobby_screen::lobby_with,
    main_menu::main_menu,
    other_screens::{pause_screen, settings_screen},
    profiles_screen::profiles,
    result_card::{result_card, won_duel},
    *,
};
use crate::{
    input::Device,
    screens::round::model::{Entrant, Leaderboard},
    setup::{Controls, KeySet, Party},
    view::Face,
    widgets::{fonts::TextStyle, layout::Flex, touch::FINGER},
};

/// The sizes in points of a wide window, of a window of 800 by 600 pixels, of a smaller window, and of a phone.
const WINDOWS: [Vec2; 4] = [vec2(1280.0, 720.0), vec2(960.0, 720.0), vec2(738.0, 553.0), vec2(390.0, 844.0)];
/// The sizes of a phone that is held upright, and on its side.
const PHONES: [Vec2; 2] = [vec2(390.0, 844.0), vec2(844.0, 390.0)];
/// The harness leaves this margin at each side of the page.
const MARGIN: f32 = 8.0;

static CHINESE_FONT: LazyLock<FontData> =
    LazyLock::new(|| bevy::tasks::block_on(fonts::find_chinese()).expect("a Chinese font; scripts/test installs one"));

impl<M: 'static, A: 'static> ScreenHarness<M, A> {
    fn resize(&mut self, window: Vec2) -> &mut Self {
        self.harness.set_size(window + Vec2::splat(2.0 * MARGIN)).run_steps(3);
        self
    }

    /// Returns every text that is on the page, apart from the toast.
    pub(super) fn texts(&self) -> Vec<&TextShape> {
        let shapes = self.harness.output().shapes.iter();
        let texts = shapes.filter_map(|clipped| if let Shape::Text(text) = &clipped.shape { Some(text) } else { None });
        texts.filter(|text| !text.galley.text().is_empty() && !text.galley.text().starts_with(TOAST)).collect()
    }

    /// Describes each text that is too small or cut short, and each text or control that sticks out of the page's sides
    /// or overlaps another.
    fn layout_faults(&self) -> Vec<String> {
        let mut faults = Vec::new();
        for text in self.texts() {
            let is_too_small = text.galley.job.sections.iter().any(|section| section.format.font_id.size < 12.0);
            if is_too_small || text.galley.elided {
                faults.push(format!("{:?} is too small or cut short", text.galley.text()));
            }
        }
        if self.look.borrow().device == Device::Touch {
            // A text field's node is only the inside of the field.
            let targets =
                [Role::Button, Role::Slider].into_iter().flat_map(|role| self.harness.query_all_by_role(role));
            let too_small = targets.filter(|node| node.rect().size().min_elem() < FINGER - 0.1);
            faults
                .extend(too_small.map(|node| format!("{:?} is too small for a finger", node.accesskit_node().label())));
        }
        let ink = |text: &TextShape| (format!("{:?}", text.galley.text()), text.visual_bounding_rect().shrink(1.5));
        let texts: Vec<_> = self.texts().into_iter().map(ink).collect();
        let controls = [Role::Button, Role::Slider, Role::TextInput]
            .into_iter()
            .flat_map(|role| self.harness.query_all_by_role(role))
            .map(|node| (format!("the control at {}", node.rect()), node.rect().shrink(0.5)));
        let page = self.harness.ctx.viewport_rect().x_range().shrink(MARGIN - 1.0);
        for things in [texts, controls.collect()] {
            for (index, (name, rect)) in things.iter().enumerate() {
                if !page.contains(rect.left()) || !page.contains(rect.right()) {
                    faults.push(format!("{name} sticks out"));
                }
                let overlapped = things[..index].iter().filter(|(_, other)| other.intersects(*rect));
                faults.extend(overlapped.map(|(other, _)| format!("{name} overlaps {other}")));
            }
        }
        faults
    }

    /// Fails if the screen has a layout fault in any window or on a phone, in English or in Chinese. The screen is left as it was.
    #[track_caller]
    pub(super) fn assert_fits(&mut self) -> &mut Self {
        let mut faults = Vec::new();
        fonts::install(&self.harness.ctx, Some(CHINESE_FONT.clone()));
        for words in [Words::chinese(), Words::default()] {
            self.words.borrow_mut().take_language_of(words);
            let device = std::mem::replace(&mut self.look.borrow_mut().device, Device::Touch);
            for phone in PHONES {
                faults.extend(
                    self.resize(phone).layout_faults().iter().map(|fault| format!("by touch in {phone}, {fault}")),
                );
            }
            self.look.borrow_mut().device = device;
            for window in WINDOWS.into_iter().rev() {
                faults.extend(self.resize(window).layout_faults().iter().map(|fault| format!("in {window}, {fault}")));
            }
        }
        assert!(faults.is_empty(), "{}", faults.join("\n"));
        self
    }

    fn is_in_view(&self, label: &str) -> bool {
        self.harness.ctx.viewport_rect().contains_rect(self.harness.get_by_label(label).rect())
    }
}

#[test]
fn the_check_of_the_layout_finds_each_kind_of_fault() {
    let faults_of = |screen: fn(&mut Page)| {
        let mut screen = ScreenHarness::new((), move |page, ()| {
            screen(page);
            None::<()>
        });
        screen.resize(vec2(390.0, 844.0)).layout_faults().join("; ")
    };
    let too_long = |page: &mut Page| page.label(&"long ".repeat(40), TextStyle::LABEL.one_line(), page.theme.text);
    assert!(faults_of(too_long).contains("cut short"));
    let too_wide = |page: &mut Page| _ = page.slider(Flex::item().width(500.0), 0.0, 0.0..=1.0, 1.0);
    assert!(faults_of(too_wide).contains("sticks out"));
    let on_one_spot = |page: &mut Page| {
        for text in ["One", "Two"] {
            page.text(page.window, text, TextStyle::LABEL, page.theme.text);
        }
    };
    assert!(faults_of(on_one_spot).contains("overlaps"));
    assert_eq!(faults_of(|page| page.label(&"long ".repeat(40), TextStyle::plain(6.0), page.theme.text)), "");
}

#[test]
fn every_panel_of_the_menu_fits() {
    let mut menu = main_menu();
    menu.assert_fits();
    for button in ["More options", "Mazes", "Share code", "Campaign", "Ranked", "Daily", "Friends", "Workshop"] {
        menu.click(&[button]).assert_fits();
    }
}

#[test]
fn the_settings_the_profiles_and_the_file_picker_fit() {
    settings_screen().assert_fits().click(&["Keys"]).assert_fits();
    profiles().assert_fits().click(&["New profile"]).assert_fits();
    let opening = files::draw::Picker { recent: vec!["old.txt".into()], ..Default::default() };
    let saving = files::draw::Picker { format: Some(Format::Walls), ..Default::default() };
    for picker in [opening, saving] {
        ScreenHarness::new(picker, files::draw::show).assert_fits();
    }
}

#[test]
fn the_campaign_and_the_records_fit() {
    map_screen(vec![]).assert_fits();
    ScreenHarness::new((), |page, ()| ending::draw::show(page, &Campaign::of(&[])).then_some(())).assert_fits();
    let rounds: Vec<_> = (0..12).map(|_| finished_duel(Contest::Casual, Speed::JOG, 3.0)).collect();
    let mut ui_state = records::draw::RecordsUiState::default();
    let mut screen = ScreenHarness::new(rounds, move |page, rounds| records::draw::show(page, rounds, &mut ui_state));
    screen.assert_fits().keys(&[RIGHT]).assert_fits().keys(&[RIGHT]).assert_fits();
}

#[test]
fn the_lobby_and_the_lab_fit() {
    lobby_with(&[Controls::Keys(KeySet::Wasd)]).assert_fits().click(&["Player 1"]).assert_fits();
    lab_screen(Example::Textbook).assert_fits();
    learning_screen().assert_fits();
}

#[test]
fn the_pause_and_the_result_cards_fit() {
    pause_screen().assert_fits();
    result_card(None).assert_fits();
    result_card(Some(model::Summary { attempts: Some((20..29).collect()), ..won_duel() })).assert_fits();
    let entrant = |member| Entrant {
        member,
        name: "Player 1".into(),
        face: Face::Calm,
        wins: 1,
        finish: Some(Ticks(3000)),
        wait_left: None,
    };
    let members = Party::on_one_keyboard(3, 1, RobotKind::Oracle, Speed::JOG).members;
    let board =
        Leaderboard { entrants: members.into_iter().map(entrant).collect(), time_left: None, next_members: None };
    result_card(Some(model::Summary { leaderboard: Some(board), ..won_duel() })).assert_fits();
}

#[test]
fn a_screen_that_is_too_tall_scrolls_to_the_focus_and_with_the_wheel() {
    let mut screen = settings_screen();
    screen.resize(vec2(900.0, 300.0));
    assert!(screen.is_in_view("General") && !screen.is_in_view("Back"));
    screen.keys(&[UP]).harness.run_steps(3);
    assert!(!screen.is_in_view("General") && screen.is_in_view("Back"));

    screen.keys(&[Key::PageUp; 2]).harness.run_steps(3);
    assert!(screen.is_in_view("General"));
    screen.keys(&[Key::PageDown; 2]).harness.run_steps(3);
    assert!(screen.is_in_view("Back"));

    screen.harness.event(Event::PointerMoved(Pos2::new(20.0, 100.0)));
    screen.harness.event(Event::MouseWheel {
        unit: MouseWheelUnit::Point,
        delta: vec2(0.0, 900.0),
        phase: TouchPhase::Move,
        modifiers: Modifiers::NONE,
    });
    screen.harness.run_steps(8);
    assert!(screen.is_in_view("General"), "the focus does not pull the page back");
    assert_eq!(screen.keys(&[ENTER]).actions(), [()]);
}

#[test]
fn in_a_small_window_the_next_thing_to_see_is_in_view() {
    let small = vec2(576.0, 432.0);
    let mut menu = main_menu();
    menu.resize(small).click(&["Quick match"]).harness.run_steps(3);
    assert!(menu.is_in_view("Duel"), "a click on an entry leads to its panel");
    let mut lobby = lobby_with(&[Controls::Keys(KeySet::Wasd)]);
    lobby.resize(small).keys(&[UP]).harness.run_steps(3);
    assert!(lobby.is_in_view("Player 1"), "the keys that join leave the seats in view");
    assert!(result_card(None).resize(small).is_in_view("Rematch"));
}

#[test]
fn the_frame_in_which_a_screen_changes_already_has_the_new_layout() {
    let mut menu = main_menu();
    menu.resize(WINDOWS[0]);
    let picture = |menu: &ScreenHarness<_, _>| -> Vec<_> {
        menu.texts().iter().map(|text| (text.galley.text().to_owned(), text.pos)).collect()
    };
    for _ in 0..4 {
        menu.harness.input_mut().events.push(Event::Key {
            key: DOWN,
            physical_key: None,
            pressed: true,
            repeat: false,
            modifiers: Modifiers::NONE,
        });
        let before = picture(&menu);
        menu.harness.run_steps(2);
        let at_once = picture(&menu);
        menu.harness.run_steps(5);
        assert_ne!(at_once, before);
        assert_eq!(at_once, picture(&menu));
    }
}
