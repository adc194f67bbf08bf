//! Tests of the map of the packs.

use super::*;
use crate::{
    records::standings::PackProgress,
    screens::packs::{
        PackMap, draw,
        draw::Action,
        question::{self, Answer, Question},
    },
    setup::Pack,
    storage::{PackKey, PackKind, Profile, ShelvedPack},
};

/// Shows the map with a fourth pack, which has 13 levels.
fn packs_screen() -> ScreenHarness<PackMap, Action> {
    let (mut profile, _) = Profile::open(None);
    let entries = Pack::shipped().iter().flat_map(|pack| pack.entries.clone()).take(13);
    profile.shelve(PackKey::random(PackKind::Added), Pack::new("A friend's", entries.collect()));
    ScreenHarness::new(PackMap::of(&profile), |page, map| draw::show(page, map, &mut true, &PackProgress::default()))
}

#[test]
fn the_keys_choose_a_pack_and_a_level_on_any_page_and_removing_takes_two_presses() {
    let chosen = |screen: &ScreenHarness<PackMap, _>| (screen.model().pack_index, screen.model().level_index);
    let mut screen = packs_screen();
    assert_eq!(chosen(screen.keys(&[RIGHT, DOWN, ENTER])), (0, 5));
    assert_eq!(chosen(screen.keys(&[LEFT, LEFT, DOWN, DOWN, DOWN, RIGHT, DOWN, DOWN, DOWN])), (3, 12));
    assert_eq!(screen.click(&["Remove this pack"]).actions(), [Action::Play]);
    assert_eq!(screen.keys(&[ENTER, Key::Escape]).actions(), [Action::Play, Action::Remove, Action::Leave]);
}

#[test]
fn every_pack_fits() {
    let mut screen = packs_screen();
    for pack in ["Keys and Portals", "The Long Haul", "A friend's"] {
        screen.click(&[pack]).assert_fits();
    }
}

#[test]
fn the_question_fits_and_neither_enter_nor_escape_deletes() {
    let own = ShelvedPack { key: PackKey::random(PackKind::Own), pack: Arc::clone(&Pack::shipped()[0]) };
    let mut screen = ScreenHarness::new(Question::DeleteOwn(own), |page, asked| question::ask(page, asked));
    screen.assert_fits().keys(&[ENTER, Key::Escape, RIGHT, ENTER]);
    assert_eq!(screen.actions(), [Answer::Keep, Answer::Cancel, Answer::GoAhead]);
}
