//! A profile for each person.

use std::{collections::BTreeSet, fs, path::Path, sync::Barrier, thread};

use tempfile::TempDir;

use super::{files::drop_file, rig::*};
use crate::{
    matches::Series,
    screens::{
        Screen, menu,
        profiles::{Action, ProfileList},
        round::Request,
    },
    settings::{Settings, ThemeName},
    setup::{RobotKind, Speed, Ticks},
    storage::{Folders, Profile, ProfileId},
    words::Words,
};

impl Rig {
    /// Opens the screen of profiles, and performs an action there.
    fn in_profiles(&mut self, action: Action) -> &mut Self {
        self.act(menu::Action::OpenProfiles).frames(1).act(action).frames(3)
    }

    fn create(&mut self, name: &str, is_a_child: bool) -> ProfileId {
        self.in_profiles(Action::Create { name: name.into(), is_a_child });
        self.resource::<Profile>().folders().unwrap().profile
    }

    fn win_a_round(&mut self) -> &mut Self {
        self.begin(on_maze("S...G")).wait_for_go().finish().ask(Request::QuitToMenu)
    }

    fn rounds_played(&self) -> usize {
        self.resource::<Profile>().records.len()
    }
}

fn names_in(folder: &Path) -> Vec<String> {
    fs::read_dir(folder).unwrap().map(|file| file.unwrap().file_name().into_string().unwrap()).collect()
}

#[test]
fn what_the_first_release_stored_is_the_first_profile_and_others_leave_it_whole() {
    let home = TempDir::new().unwrap();
    let fixtures = Path::new(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/v1"));
    for file in ["records.sqlite", "settings.toml"] {
        fs::copy(fixtures.join(file), home.path().join(file)).unwrap();
    }
    let mut rig = Rig::at_home(home.path(), 30);
    let records = rig.resource::<Profile>().records.clone();
    let settings = rig.resource::<Settings>().clone();
    assert!(!records.is_empty());

    rig.create("Second", true);
    assert_eq!((rig.rounds_played(), rig.resource::<Profile>().suspended.len()), (0, 0));
    rig.win_a_round().in_profiles(Action::Switch(ProfileId::First));
    assert_eq!((rig.screen(), &rig.resource::<Profile>().records), (Screen::Menu, &records));
    assert_eq!(*rig.resource::<Settings>(), settings);
}

#[test]
fn the_game_opens_with_the_profile_that_was_chosen_last() {
    let home = TempDir::new().unwrap();
    let mut rig = Rig::at_home(home.path(), 30);
    rig.win_a_round().create("Second", false);
    rig.win_a_round().win_a_round().close_window();

    let mut again = Rig::at_home(home.path(), 30);
    assert_eq!((again.resource::<Settings>().name.as_str(), again.rounds_played()), ("Second", 2));
    assert_eq!(again.in_profiles(Action::Switch(ProfileId::First)).rounds_played(), 1);
}

#[test]
fn a_profiles_name_can_be_any_text_and_is_never_used_as_a_path() {
    let folder = TempDir::new().unwrap();
    let home = folder.path().join("home");
    let long = "n".repeat(5000);
    let names = ["../../out", "/", "CON", "a\0b", "two\nlines \"quoted\" \'\'\'", "小明 🐢", "12", "true", &long];
    let mut rig = Rig::at_home(&home, 30);
    names.iter().for_each(|name| _ = rig.create(name, false));
    rig.close_window();

    let listed: Vec<String> = Folders::at(home.clone()).roster().into_iter().map(|listed| listed.name).collect();
    assert_eq!(listed[1..], names);
    assert_eq!(names_in(folder.path()), ["home"]);
    let is_the_games_own =
        |name: &String| ["last-chosen", ".lock"].contains(&name.as_str()) || name.parse::<u64>().is_ok();
    assert!(names_in(&home.join("profiles")).iter().all(is_the_games_own));
}

#[test]
fn a_profile_is_made_once_by_copies_that_start_together_and_the_first_is_never_made_again() {
    let home = TempDir::new().unwrap();
    let folders = Folders::at(home.path().into());
    assert_eq!(folders.named_or_new("player 1").unwrap().profile, ProfileId::First);

    let start = Barrier::new(8);
    let open = |name| {
        start.wait();
        folders.named_or_new(name).unwrap().profile
    };
    let opened: BTreeSet<ProfileId> = thread::scope(|scope| {
        let copies: Vec<_> = ["Ann", "ANN"].repeat(4).into_iter().map(|name| scope.spawn(move || open(name))).collect();
        copies.into_iter().map(|copy| copy.join().unwrap()).collect()
    });
    assert_eq!((opened.len(), folders.roster().len()), (1, 2));
}

#[test]
fn deleting_the_profile_in_use_goes_back_to_the_first_and_touches_no_other() {
    let home = TempDir::new().unwrap();
    let mut rig = Rig::at_home(home.path(), 30);
    let kept = rig.win_a_round().create("Kept", false);
    let doomed = rig.win_a_round().win_a_round().create("Doomed", false);
    rig.win_a_round().in_profiles(Action::Delete(doomed)).flush_saves();

    let left: Vec<_> = rig.resource::<ProfileList>().profiles.iter().map(|listed| listed.id).collect();
    assert_eq!((left, rig.rounds_played()), (vec![ProfileId::First, kept], 1));
    assert_eq!(rig.in_profiles(Action::Delete(ProfileId::First)).rounds_played(), 1);
    assert_eq!(rig.in_profiles(Action::Switch(kept)).rounds_played(), 2);
}

#[test]
fn a_childs_profile_has_a_slow_rival_auto_run_bright_colours_and_whole_seconds() {
    let home = TempDir::new().unwrap();
    let mut rig = Rig::at_home(home.path(), 30);
    rig.create("Small", true);
    let settings = rig.resource::<Settings>();
    let played = settings.options.as_played();
    assert_eq!(
        (played.robot_speed, played.movement.auto_run, settings.theme),
        (Speed::STROLL, true, ThemeName::Bright)
    );
    assert_eq!(rig.resource::<Words>().time(Ticks(150)), "0:01");
    assert_eq!(rig.in_profiles(Action::Switch(ProfileId::First)).resource::<Words>().time(Ticks(150)), "0:01.25");
}

#[test]
fn a_childs_profile_does_not_run_the_program_that_it_had_chosen() {
    let home = TempDir::new().unwrap();
    fs::write(home.path().join("settings.toml"), "child = true\nrobot = \"program\"\nprogram = \"sh\"\n").unwrap();
    let mut rig = Rig::at_home(home.path(), 30);
    assert_eq!(rig.act(menu::Action::Play).resource::<Series>().setup.lineup.rival.robot, RobotKind::Oracle);
}

#[test]
fn a_profile_is_exported_with_its_latest_round_and_imported_by_dropping_its_file() {
    let [old_home, new_home] = [(); 2].map(|()| TempDir::new().unwrap());
    let mut rig = Rig::at_home(old_home.path(), 30);
    let id = rig.create("../Ada?", false);
    rig.win_a_round().in_profiles(Action::Export(id));
    let outbox = rig.resource::<Profile>().outbox();
    let name = names_in(&outbox).remove(0);
    assert!(name.starts_with("maze-race-Ada-"), "{name}");
    let file = outbox.join(name);

    let mut rig = Rig::at_home(new_home.path(), 30);
    assert_eq!(drop_file(&mut rig, &file).frames(2).screen(), Screen::Profiles);
    let imported = rig.resource::<ProfileList>().profiles[1].clone();
    assert_eq!((imported.name.as_str(), rig.rounds_played()), ("../Ada?", 0));
    assert_eq!(rig.act(Action::Switch(imported.id)).frames(3).rounds_played(), 1);
}
