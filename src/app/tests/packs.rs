//! Tests of packs and of friends' levels: adding them, playing them for stars, and keeping the progress.

use std::{fs, sync::Arc};

use bevy::prelude::*;
use tempfile::TempDir;

use super::rig::*;
use crate::{
    formats,
    game::Companion,
    matches::{MatchEvent, Series},
    records::{Replay, standings::PackProgress},
    screens::{
        Screen,
        links::OpenLink,
        menu,
        packs::{
            PackMap,
            draw::Action,
            question::{Answer, Question},
            receiving::ReceivePack,
        },
        round::Request,
    },
    setup::{Level, Pack, Run, Ticks},
    storage::{PackKind, Profile},
    words::Toasts,
};

const SHORT: &str =
    "[[levels]]\nname = 'Short'\nmap = '''\n+---+---+---+---+\n| S           G |\n+---+---+---+---+\n'''\n";
const BROKEN: &str = "[[levels]]\nname = 'Lone'\nmap = '''\n+---+---+---+\n| S   @   G |\n+---+---+---+\n'''\n";
const MUDDY: &str =
    "[[levels]]\nname = 'Muddy'\nmap = '''\n+---+---+---+---+\n| S   ~       G |\n+---+---+---+---+\n'''\n";

impl Rig {
    fn drop_pack(&mut self, home: &TempDir, levels: &[&str]) -> &mut Self {
        let path_buf = home.path().join("from a friend.toml");
        fs::write(&path_buf, format!("format = 'maze-race-pack'\nversion = 1\nname = '../Mine'\n{}", levels.concat()))
            .unwrap();
        self.app.world_mut().write_message(FileDragAndDrop::DroppedFile { window: Entity::PLACEHOLDER, path_buf });
        self.frames(3)
    }

    /// Returns the stars of each playable level of the chosen pack.
    fn stars_on_the_map(&self) -> Vec<usize> {
        let progress = PackProgress::of(&self.resource::<Profile>().records);
        self.resource::<PackMap>().chosen().pack.playable().map(|level| progress.on(level.id).stars.count()).collect()
    }

    pub fn toasts(&self) -> String {
        self.resource::<Toasts>().texts().concat()
    }
}

fn first_shipped_level() -> Arc<Level> {
    Arc::clone(&Pack::shipped()[0].playable().next().unwrap().level)
}

fn code_of(level: &Level) -> String {
    formats::level_code(&level.board, &level.header)
}

#[test]
fn a_dropped_pack_names_its_broken_level_and_the_rest_are_played_in_order_and_recorded_by_name() {
    let home = TempDir::new().unwrap();
    let mut rig = Rig::at_home(home.path(), 30);
    assert_eq!(rig.drop_pack(&home, &[SHORT, BROKEN, MUDDY]).screen(), Screen::Packs);
    assert!(rig.toasts().contains("“Lone” is broken"), "{}", rig.toasts());

    let MatchEvent::RoundFinished(round) = rig.act(Action::Play).win().events()[1].clone() else { panic!() };
    assert_eq!((round.level.as_deref(), round.pack.as_deref(), round.stars), (Some("Short"), Some("../Mine"), Some(3)));
    let replay = Replay::load(round.replay.unwrap().as_ref()).unwrap();
    assert_eq!(replay.verified_record().as_ref(), rig.resource::<Profile>().records.last());

    assert_eq!(rig.shortcut(KeyCode::Enter).win().shortcut(KeyCode::Enter).screen(), Screen::Packs);
    assert_eq!((rig.resource::<PackMap>().level_index, rig.stars_on_the_map()), (2, vec![3, 3]));
}

#[test]
fn progress_follows_a_levels_content_through_an_update_a_removal_and_a_restart() {
    let home = TempDir::new().unwrap();
    let mut rig = Rig::at_home(home.path(), 30);
    rig.drop_pack(&home, &[SHORT, MUDDY]).act(Action::Play).win().ask(Request::QuitToMenu);
    let renamed = SHORT.replace("name = 'Short'", "name = 'Brief'\nworld = 'vault'");
    let faster = SHORT.replace("name = 'Short'", "speed = 3");
    let edition = [MUDDY, &renamed, &faster];
    assert_eq!(rig.drop_pack(&home, &edition).stars_on_the_map(), [0, 3, 0]);
    assert_eq!(rig.resource::<PackMap>().packs.len(), 4);
    drop(rig);

    let mut rig = Rig::at_home(home.path(), 30);
    rig.act(menu::Action::OpenPacks).app.world_mut().resource_mut::<PackMap>().pack_index = 3;
    assert_eq!(rig.stars_on_the_map(), [0, 3, 0]);
    assert_eq!(rig.act(Action::Remove).flush_saves().resource::<PackMap>().packs.len(), 3);
    assert_eq!(home.path().join("packs").read_dir().unwrap().count(), 0);
    assert_eq!(rig.drop_pack(&home, &edition).stars_on_the_map(), [0, 3, 0]);
}

#[test]
fn another_friends_pack_of_the_same_name_replaces_nothing() {
    let home = TempDir::new().unwrap();
    let mut rig = Rig::at_home(home.path(), 30);
    assert_eq!(rig.drop_pack(&home, &[SHORT]).drop_pack(&home, &[MUDDY]).resource::<PackMap>().packs.len(), 5);
}

#[test]
fn an_edition_that_lacks_or_breaks_a_level_replaces_nothing_until_the_player_agrees() {
    let home = TempDir::new().unwrap();
    let sizes = |rig: &Rig| -> Vec<usize> {
        rig.resource::<Profile>().packs_of_kind(PackKind::Added).map(|added| added.pack.playable().count()).collect()
    };
    let damaged = MUDDY.replace('~', "@");
    let mut rig = Rig::at_home(home.path(), 30);
    assert_eq!(sizes(rig.drop_pack(&home, &[SHORT]).drop_pack(&home, &[SHORT, MUDDY])), [2]);
    assert_eq!(sizes(rig.drop_pack(&home, &[SHORT, &damaged])), [2]);
    assert_eq!(sizes(rig.act(Answer::Cancel).drop_pack(&home, &[MUDDY]).act(Answer::GoAhead)), [1]);
    assert_eq!(sizes(rig.drop_pack(&home, &[SHORT, &damaged]).act(Answer::Keep)), [1, 1]);
    assert!(!rig.app.world().contains_resource::<Question>());
}

#[test]
fn ones_own_pack_is_not_doubled_by_opening_it_and_is_deleted_only_after_a_question() {
    let home = TempDir::new().unwrap();
    let own_packs = |rig: &Rig| rig.resource::<Profile>().packs_of_kind(PackKind::Own).count();
    let opening = || ReceivePack(Pack::new("Mine", Pack::shipped()[0].entries[..1].to_vec()), PackKind::Own);
    let mut rig = Rig::at_home(home.path(), 30);
    assert_eq!(own_packs(rig.act(opening()).frames(3).act(opening()).frames(3)), 1);
    rig.act(menu::Action::OpenPacks).app.world_mut().resource_mut::<PackMap>().pack_index = 3;
    assert_eq!(own_packs(rig.act(Action::Remove).act(Answer::Cancel)), 1);
    assert_eq!(own_packs(rig.act(Action::Remove).act(Answer::GoAhead)), 0);
}

#[test]
fn a_link_starts_its_level_which_is_kept_and_whose_ghost_joins_after_the_first_win() {
    let home = TempDir::new().unwrap();
    let level = first_shipped_level();
    let mut rig = Rig::at_home(home.path(), 30);
    rig.act(OpenLink(format!("Try https://localhost/#{}!", code_of(&level)))).frames(2);
    let tag = rig.resource::<Series>().contest.custom_level().unwrap();
    assert_eq!(
        (tag.id, &tag.name, tag.authors_time),
        (level.id(), &level.name, Some(level.ghost.as_ref().unwrap().finish))
    );
    assert_eq!(rig.count::<Companion>(), 0);

    rig.wait_for_go().wait(12.0).win().ask(Request::Restart);
    assert_eq!((rig.count::<Companion>(), &rig.resource::<Series>().companion), (1, &level.ghost));
    assert_eq!(rig.ask(Request::QuitToMenu).stars_on_the_map(), [2]);
    drop(rig);
    assert_eq!(Rig::at_home(home.path(), 30).act(menu::Action::OpenPacks).resource::<PackMap>().packs.len(), 4);
}

#[test]
fn a_false_ghost_is_left_out_and_a_code_that_is_cut_off_is_refused() {
    let home = TempDir::new().unwrap();
    let level = first_shipped_level();
    let ghost = level.ghost.clone().unwrap();
    let too_good = level.with_ghost(Some(Run { finish: ghost.finish - Ticks(1), ..ghost }));
    let mut rig = Rig::at_home(home.path(), 30);
    assert_eq!(rig.act(OpenLink(code_of(&level)[..200].into())).frames(2).screen(), Screen::Menu);
    assert!(rig.toasts().contains("it has 200 of its"), "{}", rig.toasts());

    rig.act(OpenLink(code_of(&level)[..100].into())).frames(2);
    assert!(rig.toasts().contains("it has 100 of its") && !rig.toasts().contains("200"), "{}", rig.toasts());

    rig.act(OpenLink(code_of(&too_good))).frames(2);
    assert_eq!(rig.resource::<Series>().contest.custom_level().unwrap().authors_time, None);
    assert!(rig.toasts().starts_with("The author's run does not beat"), "{}", rig.toasts());
}

#[test]
fn a_level_of_a_pack_is_continued_after_a_restart_and_leads_to_the_next() {
    let home = TempDir::new().unwrap();
    Rig::at_home(home.path(), 30).act(menu::Action::OpenPacks).act(Action::Play).wait_for_go().wait(0.5);
    let mut rig = Rig::at_home(home.path(), 30);
    rig.act(menu::Action::Continue).frames(3).resume().finish().frames(2).shortcut(KeyCode::Enter);
    assert_eq!((rig.screen(), rig.resource::<PackMap>().level_index), (Screen::Round, 1));
}
