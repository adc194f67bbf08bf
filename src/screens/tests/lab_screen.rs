//! Tests of drawing and playback in the Lab.

use super::*;
use crate::{
    lab::Learning,
    q_learning::{Parameters, Reward},
};

/// Runs the Lab's screen. Edits and undos are applied to the document, and the other actions are collected.
pub(super) fn lab_screen(example: Example) -> ScreenHarness<Document, lab::Action> {
    let mut ui_state = lab::LabUiState::default();
    ScreenHarness::new(Document::new(example.maze().into()), move |page, document| {
        let playback = &Playback::finished(Arc::clone(document.maze()));
        let model = lab::draw::LabModel {
            playback,
            learning: None,
            file_name: None,
            has_unsaved_work: false,
            is_playing: false,
            pace: 4.0,
        };
        let mut other = None;
        for action in lab::draw::show(page, &model, &mut ui_state) {
            match action {
                lab::Action::Document(workshop::DocumentAction::Change(change)) => document.apply(&change),
                action => other = Some(action),
            }
        }
        other
    })
}

/// Returns a function for each pane, which maps a cell of the 7 by 5 maze to its centre on the screen.
fn cell_locators(lab: &ScreenHarness<Document, lab::Action>) -> Vec<impl Fn(f32, f32) -> Pos2 + use<>> {
    let place = |pane: Rect| move |x: f32, y: f32| pane.lerp_inside([(x + 0.5) / 7.0, (y + 0.5) / 5.0]);
    lab.harness.get_all_by_label("Maze").map(|pane| place(pane.rect())).collect()
}

#[test]
fn the_mouse_draws_erases_and_drags_in_either_pane_of_the_lab() {
    let picture = |lab: &mut ScreenHarness<Document, _>| {
        String::from_utf8(formats::write(lab.model().maze(), Format::Blocks)).unwrap()
    };
    let mut lab = lab_screen(Example::Textbook);
    let [left, right] = &cell_locators(&lab)[..] else { panic!("there are two panes") };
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
fn an_enlarged_pane_fills_the_window_until_escape() {
    let mut lab = lab_screen(Example::Textbook);
    let cell_width = |lab: &ScreenHarness<_, _>| {
        cell_locators(lab).iter().map(|at| at(1.0, 0.0).x - at(0.0, 0.0).x).collect::<Vec<_>>()
    };
    let before = cell_width(&lab);
    lab.harness.get_all_by_label("Enlarge").last().unwrap().click();
    lab.harness.run_steps(2);
    assert!(
        matches!(cell_width(&lab)[..], [alone] if alone > 1.2 * before[1]),
        "{:?} after {before:?}",
        cell_width(&lab)
    );
    assert_eq!((cell_width(lab.keys(&[Key::Escape])), lab.actions()), (before, &[][..]));
}

pub(super) fn learning_screen() -> ScreenHarness<Learning, lab::Action> {
    let mut ui_state = lab::LabUiState::default();
    let maze = Arc::new(Example::Dyna.maze());
    let playback = Playback::begun(Arc::clone(&maze));
    ScreenHarness::new(Learning::new(maze), move |page, learning| {
        let model = lab::draw::LabModel {
            playback: &playback,
            learning: Some(learning),
            file_name: None,
            has_unsaved_work: false,
            is_playing: false,
            pace: 4.0,
        };
        lab::draw::show(page, &model, &mut ui_state).pop()
    })
}

#[test]
fn an_agent_is_run_and_tuned_by_keyboard_and_by_mouse() {
    use lab::{Action::*, AgentCommand::*};
    let book = Parameters::BOOK;
    let mut screen = learning_screen();
    screen.keys(&[Key::Space, DOWN, ENTER, DOWN, DOWN, ENTER, DOWN, DOWN, DOWN, RIGHT, DOWN, RIGHT, DOWN, LEFT]);
    let sets =
        [book.with_reward(Reward::EachMove), Parameters { alpha: 0.15, ..book }, Parameters { gamma: 0.94, ..book }];
    let [first, second, third] = sets.map(|set| CommandAgent(Set(set)));
    assert_eq!(screen.actions(), [PlayOrPause, CommandAgent(Step), CommandAgent(Episodes(50)), first, second, third]);

    let mut screen = learning_screen();
    screen.click(&["Episode", "Start over", "Searches"]);
    assert_eq!(screen.actions(), [CommandAgent(Episodes(1)), CommandAgent(StartOver), Show(lab::Subject::Searches)]);
    let mut screen = learning_screen();
    screen.harness.state_mut().0.ask_for_episodes(500);
    screen.harness.state_mut().0.work(|| true);
    assert_eq!(screen.shrink_window(), []);
}
