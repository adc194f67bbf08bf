//! Tests of choosing, creating and deleting a profile.

use super::*;
use crate::{
    screens::profiles::{Action, ProfileList, draw},
    storage::{ProfileEntry, ProfileId},
};

const SECOND: ProfileId = ProfileId::Further(7);

pub(super) fn profiles() -> ScreenHarness<ProfileList, Action> {
    let listed = |(id, name): (_, &str)| ProfileEntry { id, name: name.into(), is_a_child: false };
    let profiles = [(ProfileId::First, "One"), (SECOND, "Two")].map(listed).into();
    ScreenHarness::new(ProfileList { profiles, ..ProfileList::default() }, draw::show)
}

#[test]
fn one_press_or_one_click_switches_to_the_other_profile() {
    assert_eq!(profiles().keys(&[ENTER]).actions(), [Action::Switch(SECOND)]);
    assert_eq!(profiles().click(&["Two"]).actions(), [Action::Switch(SECOND)]);
    assert_eq!(profiles().shrink_window(), []);
}

#[test]
fn a_new_profile_needs_a_unique_name_and_is_given_one_if_none_is_typed() {
    let create = |name: &str| [Action::Create { name: name.into(), is_a_child: false }];
    assert_eq!(profiles().click(&["New profile", "Save"]).actions(), create("Player 2"));
    let mut screen = profiles();
    assert_eq!(screen.keys(&[DOWN, ENTER]).type_text("Two").click(&["Save"]).actions(), []);
    let mut screen = profiles();
    assert_eq!(screen.keys(&[DOWN, ENTER]).type_text("Three").keys(&[ENTER]).actions(), create("Three"));
}

#[test]
fn deleting_asks_first_and_a_second_enter_keeps_the_profile() {
    let mut screen = profiles();
    screen.harness.get_all_by_label("Change…").last().unwrap().click();
    screen.harness.run_steps(2);
    assert_eq!(screen.click(&["Delete…"]).keys(&[ENTER]).actions(), []);
    assert_eq!(screen.click(&["Delete…", "Delete for good"]).actions(), [Action::Delete(SECOND)]);
}

#[test]
fn a_child_is_offered_no_change_to_another_profile_and_no_deletion() {
    let mut screen = profiles();
    let profile_list = &mut screen.harness.state_mut().0;
    profile_list.current = 1;
    profile_list.profiles[1].is_a_child = true;
    screen.harness.run_steps(2);
    assert_eq!(screen.harness.query_all_by_label("Change…").count(), 1);
    screen.click(&["Change…"]);
    assert!(screen.harness.query_by_label("Save").is_some() && screen.harness.query_by_label("Delete…").is_none());
}

#[test]
fn the_arrows_follow_the_rows_to_each_profiles_export_and_to_the_import() {
    assert_eq!(profiles().keys(&[RIGHT, RIGHT, ENTER]).actions(), [Action::Export(SECOND)]);
    assert_eq!(profiles().keys(&[RIGHT, UP, RIGHT, RIGHT, ENTER]).actions(), [Action::Export(ProfileId::First)]);
    assert_eq!(profiles().keys(&[DOWN, RIGHT, ENTER]).actions(), [Action::Import]);
    assert_eq!(profiles().keys(&[DOWN, RIGHT, UP, ENTER]).actions(), [Action::Switch(SECOND)]);
}
