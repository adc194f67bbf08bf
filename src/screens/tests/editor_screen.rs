//! Tests of the editor's screen, by mouse, by keyboard and by gamepad.

use bevy_egui::egui::{MouseWheelUnit, TouchPhase, vec2};

use super::*;
use crate::{
    editing::{Change, Review, Work},
    input::Device,
    maze::{Board, Direction, Maze, Tile},
    screens::editor::{Action, EditorModel, EditorState, draw},
    setup::{LevelSetting, Pack},
    storage::{PackKind, Profile},
};

use Key::{Escape as ESCAPE, Space as SPACE, Tab as TAB};

struct Editor {
    document: Document,
    state: EditorState,
    profile: Profile,
}

type Screen = ScreenHarness<Editor, String>;

/// Runs the editor. Changes to the level and to packs are carried out, and the other actions are collected as text.
fn editor_with(work: Work, look: Look) -> Screen {
    let editor =
        Editor { document: Document::new(work), state: EditorState::default(), profile: Profile::open(None).0 };
    ScreenHarness::with_look(look, editor, |page, Editor { document, state, profile }| {
        let review = &Review::of(document.level());
        let own_packs = profile.packs_of_kind(PackKind::Own).cloned().collect();
        let model = EditorModel { review, has_a_file: true, has_unsaved_work: false, own_packs };
        let mut other = None;
        for action in draw::show(page, &model, state) {
            match action {
                Action::Document(workshop::DocumentAction::Change(change)) => document.apply(&change),
                Action::StorePack(key, pack) => profile.shelve(key, *pack),
                Action::Begin(work) => {
                    *document = Document::new(work);
                    state.begin_another_level(document.level());
                }
                action => other = Some(format!("{action:?}")),
            }
        }
        other
    })
}

fn small_board() -> Work {
    Board::from(Maze::open_floor(Size::new(5, 3).unwrap())).into()
}

fn beaten_level(index: usize) -> Work {
    Pack::shipped()[0].playable().nth(index).unwrap().level.as_ref().into()
}

impl Screen {
    fn board(&self) -> &Board {
        self.model().document.maze()
    }

    /// Returns the position of a place on the small board, whose cells are 64 points wide until it is zoomed.
    fn at(&self, x: f32, y: f32) -> Pos2 {
        self.harness.get_by_label("Maze").rect().center() + vec2(x - 2.5, y - 1.5) * 64.0
    }

    fn stroke(&mut self, [from, to]: [[f32; 2]; 2]) -> &mut Self {
        self.drag(self.at(from[0], from[1]), self.at(to[0], to[1]))
    }

    fn take_in_hand(&mut self, work: Work) -> &mut Self {
        let editor = &mut self.harness.state_mut().0;
        let sheet = editor.state.sheet;
        editor.document = Document::new(work);
        editor.state.begin_another_level(editor.document.level());
        editor.state.sheet = sheet;
        self.harness.run_steps(2);
        self
    }

    fn set_text(&mut self, key: &'static str, text: &str) -> &mut Self {
        self.harness.state_mut().0.document.apply(&Change::Set(LevelSetting::Text(key, text.into())));
        self.harness.run_steps(2);
        self
    }

    fn names_in_the_pack(&self) -> Vec<String> {
        let own = self.model().profile.packs_of_kind(PackKind::Own).next().unwrap();
        own.pack.entries.iter().map(|entry| entry.name().unwrap().text).collect()
    }

    fn terrain(&self) -> String {
        self.board().size().cells().map(|cell| self.board().tile(cell).mark()).collect()
    }
}

#[test]
fn the_mouse_draws_selects_copies_mirrors_and_undoes() {
    let mut screen = editor_with(small_board(), Look::default());
    screen.stroke([[0.0, 1.0], [2.0, 1.0]]).click(&["Mud"]).stroke([[0.5, 1.5], [1.5, 1.5]]);
    screen.click(&["Arrow"]).stroke([[1.5, 0.5]; 2]).click(&["Select", "Copy"]);
    screen.stroke([[0.5, 0.5], [1.5, 1.5]]).stroke([[0.5, 0.5], [3.5, 0.5]]).click(&["Mirror ↔"]);
    assert_eq!(screen.terrain(), [" > < ", "~~ ~~", "     "].concat());
    assert!(!screen.board().is_open(Cell::new(4, 0), Direction::South));
    assert_eq!(screen.click(&["Undo", "Undo", "Undo"]).terrain(), ["     ", "~~   ", "     "].concat());
    assert_eq!(screen.keys(&[ENTER]).actions(), ["TestRun"]);
}

#[test]
fn the_keyboard_and_a_gamepad_draw_with_a_cursor() {
    let mut screen = editor_with(small_board(), Look::default());
    screen.keys(&[DOWN, SPACE, RIGHT, RIGHT, SPACE, Key::I, SPACE, RIGHT, SPACE, Key::A, Key::A, DOWN, SPACE]);
    assert_eq!(screen.terrain(), ["     ", "  == ", "   v "].concat());
    assert_eq!([0, 1, 2].map(|x| screen.board().is_open(Cell::new(x, 0), Direction::South)), [false, false, true]);
    screen.keys(&[Key::V, SPACE, UP, SPACE, SPACE, LEFT, LEFT, LEFT, SPACE]);
    assert_eq!(screen.terrain(), ["     ", "= =  ", "v    "].concat());
    assert_eq!(screen.keys(&[ESCAPE, TAB, ESCAPE]).actions(), [""; 0]);
    assert_eq!(screen.keys(&[ESCAPE]).actions(), ["Leave"]);

    let mut screen = editor_with(small_board(), Look { device: Device::Gamepad, ..Look::default() });
    screen.keys(&[TAB, DOWN, DOWN, DOWN, ENTER, RIGHT, ENTER, ENTER]);
    assert_eq!((screen.terrain().trim_end(), screen.actions().len()), (" =", 0));
}

#[test]
fn every_key_and_each_side_is_set_on_the_screen() {
    let mut screen = editor_with(small_board(), Look::default());
    screen.keys(&[TAB, TAB, TAB]).type_text("Sid").keys(&[
        Key::S,
        DOWN,
        LEFT,
        DOWN,
        RIGHT,
        DOWN,
        RIGHT,
        DOWN,
        RIGHT,
        DOWN,
        SPACE,
        DOWN,
    ]);
    screen.type_text("Go").click(&["Mode ▶", "Monsters ▶", "Size", "Left +", "Top +", "Bottom −", "More"]);
    for text in ["名", "助", "Why", "7"] {
        screen.keys(&[DOWN]).type_text(text);
    }
    let expected = "name = \"Sid\"\nworld = \"core\"\nmode = \"chase\"\nrobot = \"explorer\"\nspeed = 2.1\nfog = true\nhelp = \"Go\"\n\
        monsters = 3\nchinese = { help = \"助\", name = \"名\" }\nidea = \"Why\"\nseed = \"7\"\n";
    assert_eq!(screen.model().document.level().header, formats::LevelHeader::parse(expected).unwrap());
    assert_eq!((screen.board().size().to_string(), screen.board().start()), ("6x3".into(), Cell::new(1, 1)));
    assert_eq!(screen.model().state.tool, crate::editing::Tool::Wall, "a letter that is typed chooses no tool");
}

#[test]
fn the_wheel_zooms_round_the_pointer_and_a_check_brings_its_place_into_view() {
    let mut board = Board::from(Maze::open_floor(Size::new(40, 30).unwrap()));
    board.lay(Cell::new(1, 28), Tile::Mud);
    let mut screen = editor_with(board.into(), Look::default());
    let room = screen.harness.get_by_label("Maze").rect();
    let ice_at = |screen: &mut Screen, position| {
        let cell = screen.drag(position, position).board().tiles().find(|&(_, tile)| tile == Tile::Ice).unwrap().0;
        screen.harness.state_mut().0.document.apply(&Change::Undo);
        cell
    };
    let pointer = room.lerp_inside([0.7, 0.3]);
    let before = ice_at(screen.click(&["Ice"]), pointer);
    let wheel = Event::MouseWheel {
        unit: MouseWheelUnit::Point,
        delta: vec2(0.0, 240.0),
        phase: TouchPhase::Move,
        modifiers: Modifiers::NONE,
    };
    screen.harness.event(wheel);
    screen.harness.run_steps(8);
    assert!(ice_at(&mut screen, pointer).manhattan(before) <= 1);
    assert!(ice_at(&mut screen, room.center()).x > 24);
    let middle = ice_at(screen.click(&["No effect on the route: Mud"]), room.center());
    assert!(middle.x < 8 && middle.y > 22, "{middle}");
}

#[test]
fn a_level_is_shared_only_once_it_is_beaten_and_a_pack_keeps_its_levels_in_the_chosen_order() {
    let mut screen = editor_with(small_board(), Look::default());
    assert!(screen.click(&["Share"]).harness.query_by_label("Copy the code").is_none());
    assert!(screen.click(&["Make a pack…"]).harness.query_by_label("Add it to the pack").is_none());
    for index in [0, 1] {
        screen.take_in_hand(beaten_level(index)).click(&["Add it to the pack"]);
    }
    screen.click(&["Update it", "Move earlier"]);
    assert_eq!(screen.names_in_the_pack(), ["Victory Lap", "Downtown"]);

    let copied = screen.click(&["Back", "Share", "Copy the code"]).actions().last().unwrap().clone();
    assert!(formats::read_level_code(&copied).unwrap().header.unwrap().has("ghost"));
}

#[test]
fn a_renamed_level_keeps_its_place_in_a_pack_and_a_namesake_replaces_nothing_at_one_press() {
    let mut screen = editor_with(beaten_level(0), Look::default());
    screen.click(&["Share", "Make a pack…", "Add it to the pack", "Edit"]).set_text("name", "Remix");
    assert_eq!(screen.click(&["Share", "Make a pack…", "Update it"]).names_in_the_pack(), ["Remix"]);

    let ids = |screen: &Screen| -> Vec<_> {
        let own = screen.model().profile.packs_of_kind(PackKind::Own);
        own.flat_map(|own| own.pack.playable().map(|level| level.id)).collect()
    };
    let [first, second, third] = [0, 1, 2].map(|index| Pack::shipped()[0].playable().nth(index).unwrap().id);
    screen.take_in_hand(beaten_level(1)).set_text("name", "Remix");
    assert_eq!(ids(screen.click(&["Replace that level"])), [first]);
    assert_eq!(ids(screen.click(&["Add it to the pack"])), [first, second]);
    screen.take_in_hand(beaten_level(2)).set_text("name", "Remix");
    assert_eq!(ids(screen.click(&["Replace that level", "Press again to replace"])), [third, second]);
}

#[test]
fn enter_in_a_text_field_returns_to_the_board_and_starts_no_test_run() {
    let mut screen = editor_with(small_board(), Look::default());
    assert_eq!(screen.keys(&[TAB, TAB, TAB]).type_text("Sid").keys(&[ENTER]).actions(), [""; 0]);
    assert_eq!(screen.keys(&[ENTER]).actions(), ["TestRun"]);
}

#[test]
fn a_campaign_level_begins_with_its_world_and_its_own_keys() {
    let mut screen = editor_with(small_board(), Look::default());
    screen.click(&["New", "Campaign level", "World ▶", "Level ▶", "Begin with this"]);
    let level = screen.model().document.level();
    assert_eq!((level.world, &level.board), (Some(WorldName::Marsh), &CampaignLevel::all()[9].level.board));
    assert_eq!(level.name.as_ref().unwrap().chinese, None, "a translation would outlive a new name");
}

#[test]
fn every_part_of_the_editor_fits() {
    let mut screen = editor_with(beaten_level(0), Look::default());
    // A text field scrolls a longer text, which the check would take for one that sticks out.
    for key in ["help", "chinese.help", "idea"] {
        screen.set_text(key, "Short");
    }
    for buttons in [
        &["Select"][..],
        &["Size", "Start"],
        &["More", "Arrow"],
        &["New"],
        &["Generated maze"],
        &["Campaign level"],
        &["Cancel", "Share"],
        &["Make a pack…"],
        &["Add it to the pack"],
    ] {
        screen.click(buttons).assert_fits();
    }
    screen.harness.state_mut().0.document.apply(&Change::Set(LevelSetting::Mode(Mode::Chase)));
    screen.click(&["Back"]).assert_fits().click(&["Share"]).assert_fits();
    assert_eq!(screen.keys(&[ESCAPE]).shrink_window(), [""; 0]);
}
