//! Tests of the campaign: the map, playing a level, its stars and what follows.

use bevy::prelude::*;

use super::rig::*;
use crate::{
    game::{Clock, Companion, Conduct, Finished, LocalResult, Mover, Outcome, Phase, Robot},
    matches::{MatchEvent, Series},
    records::{
        Contest, Goal, Replay,
        standings::{Campaign, Persona},
    },
    screens::{
        Screen,
        campaign::draw::{Action, Map},
        menu,
        round::Request,
    },
    settings::Settings,
    setup::{CampaignLevel, Difficulty, Speed, Ticks, WorldName},
    storage::Profile,
    view::{Aids, Theme},
};

impl Rig {
    fn play_level(&mut self, index: usize) -> &mut Self {
        self.act(menu::Action::OpenCampaign).act(Action::Play(CampaignLevel::all()[index].name))
    }

    fn level_index(&self) -> usize {
        CampaignLevel::named(self.resource::<Series>().contest.level_name().unwrap()).unwrap().index()
    }

    fn campaign(&self) -> Campaign {
        Campaign::of(&self.resource::<Profile>().records)
    }

    pub fn win(&mut self) -> &mut Self {
        self.wait_for_go().finish().frames(2)
    }
}

#[test]
fn a_level_that_is_won_is_stored_with_its_stars_and_leads_to_the_next() {
    let home = tempfile::tempdir().unwrap();
    let mut rig = Rig::at_home(home.path(), 30);
    assert_eq!(rig.play_level(8).resource::<Theme>().persona, Some(Persona::World(WorldName::Marsh)));
    let MatchEvent::RoundFinished(round) = rig.win().events()[1].clone() else { panic!() };
    assert_eq!((round.level.as_deref(), round.stars, round.code), (Some("wet-feet"), Some(3), None));
    let replay = Replay::load(round.replay.unwrap().as_ref()).unwrap();
    assert_eq!((replay.rerun(), replay.record().unwrap().stars.unwrap().count()), (replay.verdict.clone(), 3));

    assert_eq!(rig.shortcut(KeyCode::Enter).level_index(), 9);
    assert_eq!(rig.ask(Request::QuitToMenu).screen(), Screen::Campaign);
    assert_eq!((rig.resource::<Map>().chosen.index(), rig.resource::<Theme>().persona), (9, None));
    drop(rig);
    assert_eq!(Rig::at_home(home.path(), 30).campaign().stars(), 3);
}

#[test]
fn a_retry_has_a_countdown_of_one_second_and_is_no_practice() {
    let home = tempfile::tempdir().unwrap();
    let mut rig = Rig::at_home(home.path(), 30);
    let is_nearly_go = |rig: &mut Rig| (Ticks(100)..=Ticks(120)).contains(&rig.resource::<Clock>().countdown);
    assert!(!is_nearly_go(rig.play_level(0)));
    assert!(is_nearly_go(rig.wait_for_go().wait(1.0).shortcut(KeyCode::KeyR)), "in mid-race");
    assert_eq!(rig.wait_for_outcome().local_result(), LocalResult::Lost);
    assert!(is_nearly_go(rig.frames(2).shortcut(KeyCode::Enter)), "Enter retries a level that was lost");
    assert_eq!((rig.win().campaign().stars(), *rig.resource::<Conduct>()), (3, Conduct::default()));
    assert!(is_nearly_go(rig.shortcut(KeyCode::KeyR)), "after a win");
    assert_eq!((rig.level_index(), rig.resource::<Profile>().records.len()), (0, 2));
}

#[test]
fn the_best_ghost_runs_along_and_decides_nothing() {
    let home = tempfile::tempdir().unwrap();
    let mut rig = Rig::at_home(home.path(), 30);
    assert_eq!(rig.play_level(16).count::<Companion>(), 0);
    let best = rig.win().resource::<Outcome>().time;
    for begin in [
        |rig: &mut Rig| _ = rig.shortcut(KeyCode::KeyR),
        |rig: &mut Rig| _ = rig.ask(Request::QuitToMenu).play_level(16),
    ] {
        begin(&mut rig);
        assert_eq!(rig.wait_for_go().wait(best.seconds() + 0.5).get::<Finished, Companion>().0, best);
        assert_eq!(*rig.resource::<Phase>(), Phase::Racing);
        assert_eq!(rig.finish().frames(2).resource::<Outcome>().local_result(), LocalResult::Won);
    }
    assert_eq!(rig.shortcut(KeyCode::KeyG).shortcut(KeyCode::KeyR).count::<Companion>(), 0);
}

#[test]
fn the_pace_scales_the_rivals_speed_and_stars_won_at_gentle_count() {
    let home = tempfile::tempdir().unwrap();
    let mut rig = Rig::at_home(home.path(), 30);
    for (difficulty, speed) in [(Difficulty::Fierce, 5.25), (Difficulty::Gentle, 1.75)] {
        rig.app.world_mut().resource_mut::<Settings>().difficulty = difficulty;
        assert_eq!(rig.play_level(47).get::<Mover, Robot>().speed, Speed::nearest(speed));
    }
    assert_eq!(rig.win().campaign().stars(), 3);
    let last = &CampaignLevel::all()[47];
    assert!(!rig.campaign().on(last).is_mastered);
    rig.app.world_mut().resource_mut::<Settings>().difficulty = Difficulty::Fierce;
    assert!(rig.play_level(47).win().campaign().on(last).is_mastered);
    assert_eq!(rig.shortcut(KeyCode::Enter).screen(), Screen::Ending);
}

#[test]
fn the_end_of_a_world_leads_on_only_once_the_next_is_open() {
    let home = tempfile::tempdir().unwrap();
    let mut rig = Rig::at_home(home.path(), 30);
    assert_eq!(rig.play_level(7).win().shortcut(KeyCode::Enter).screen(), Screen::Campaign);
    rig.play_level(0).win().shortcut(KeyCode::Enter).win();
    assert_eq!(rig.play_level(7).win().shortcut(KeyCode::Enter).level_index(), 8);
}

#[test]
fn a_level_is_continued_with_its_keys_and_its_contest() {
    let home = tempfile::tempdir().unwrap();
    let mut rig = Rig::at_home(home.path(), 30);
    rig.play_level(32).wait_for_go().shortcut(KeyCode::KeyR).wait_for_go().wait(7.0);
    let robot = rig.get::<Mover, Robot>().position();
    assert_eq!(robot.keys.keys().count(), 1);
    drop(rig);

    let mut rig = Rig::at_home(home.path(), 30);
    assert_eq!(rig.act(menu::Action::Continue).frames(3).get::<Mover, Robot>().position(), robot);
    assert_eq!(
        rig.resource::<Series>().contest,
        Contest::Campaign("under-the-mat".parse().unwrap(), Difficulty::Normal)
    );
    assert_eq!(rig.resume().ask(Request::Restart).win().campaign().stars(), 3);
}

#[test]
fn only_the_level_that_was_begun_last_waits_to_be_continued() {
    let home = tempfile::tempdir().unwrap();
    Rig::at_home(home.path(), 30).act(menu::Action::Play).wait_for_go();
    for index in [0, 1] {
        Rig::at_home(home.path(), 30).play_level(index).wait_for_go();
    }
    let rig = Rig::at_home(home.path(), 30);
    let waiting: Vec<_> =
        rig.resource::<Profile>().suspended.iter().map(|save| save.replay.about.contest.level_name()).collect();
    assert_eq!(waiting, [None, Some(CampaignLevel::all()[1].name)]);
}

#[test]
fn a_goal_is_dimmed_when_its_time_has_passed_and_never_for_a_wrong_turn() {
    let within_reach = |rig: &mut Rig| {
        let hud = rig.hud();
        hud.stars_within_reach(hud.level.unwrap().goals).count()
    };
    let mut rig = Rig::new(default(), 30);
    let [_, Goal::FinishWithin(target), _] = rig.play_level(0).wait_for_go().hud().level.unwrap().goals else {
        panic!()
    };
    rig.tap(&[UP, DOWN, LEFT, RIGHT].repeat(3)).wait(target.seconds() - 0.2);
    assert_eq!(within_reach(&mut rig), 3, "moves were wasted, and that must not show");
    assert_eq!(within_reach(rig.wait(0.4)), 1);
    rig.wait_for_outcome();
    assert_eq!(within_reach(&mut rig), 0);
    assert_eq!(within_reach(rig.shortcut(KeyCode::KeyR).wait_for_go().shortcut(KeyCode::KeyH)), 1);

    rig.play_level(5).wait_until(|world| world.get_resource() == Some(&Phase::Caught));
    assert_eq!(within_reach(&mut rig), 1);
}

#[test]
fn a_lost_level_hides_its_best_route_until_the_player_asks_for_it() {
    let mut rig = Rig::new(default(), 10);
    let shapes_at_go = rig.play_level(0).wait_for_go().shapes();
    rig.wait_for_outcome();
    assert!(rig.wait(2.0).summary().offers.show_route && !rig.resource::<Aids>().route);
    assert!(rig.shapes() < shapes_at_go + 5, "the rival's trail would be the answer too");
    assert!(rig.shortcut(KeyCode::KeyH).resource::<Aids>().route && rig.shapes() > shapes_at_go + 10);
    assert!(rig.shortcut(KeyCode::KeyR).win().resource::<Aids>().route);
}
