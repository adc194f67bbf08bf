//! Drawing and playback in the Lab.

use super::*;

/// The Lab's screen, with its edits applied.
pub(super) fn lab_screen(example: Example) -> Walk<Document, lab::Action> {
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
