//! Tests of the campaign's map and ending.

use super::*;

pub(super) fn map_screen(
    records: Vec<Record>,
) -> ScreenHarness<(campaign::draw::Map, Settings), campaign::draw::Action> {
    let model = (campaign::draw::Map::at(&CampaignLevel::all()[0]), Settings::default());
    ScreenHarness::new(model, move |page, (map, settings)| {
        campaign::draw::show(page, map, settings, &Campaign::of(&records))
    })
}

#[test]
fn the_map_works_by_keyboard_and_by_mouse_and_plays_only_unlocked_levels() {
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
    assert_eq!(map_screen(vec![]).shrink_window(), []);
}

#[test]
fn every_world_has_all_its_messages_and_the_ending_is_left_by_a_key_or_a_click() {
    for world in WorldName::ALL {
        for part in ["name", "blurb", "rival", "greets", "ready", "steady", "wins", "loses", "admires", "consoles"] {
            assert!(!Words::default().of_world(world, part).is_empty());
        }
    }
    let mut screen = ScreenHarness::new((), |page, ()| ending::draw::show(page, &Campaign::of(&[])).then_some(()));
    assert_eq!(screen.keys(&[ENTER, Key::Escape]).click(&["To the map ↵"]).shrink_window().len(), 3);
}
