//! What is recorded and shown of a round is what happened in it.

use bevy::prelude::*;
use tempfile::TempDir;

use super::rig::*;
use crate::{
    flow::{MatchEvent, Request, menu},
    game::{Mover, Robot},
    maze::Size,
    profile::{Profile, Record, standings},
    setup::{MatchSetup, Mode, ShareCode, Speed},
    ui,
};

impl Rig {
    pub fn records(&self) -> &[Record] {
        &self.resource::<Profile>().records
    }

    pub fn continue_match(&mut self) -> &mut Self {
        self.act(menu::act, ui::menu::Action::Continue).frames(2)
    }
}

fn duel() -> MatchSetup {
    MatchSetup { mode: Mode::Duel, size: Size::SMALL, robot_speed: Speed::FASTEST, ..MatchSetup::single_round() }
}

#[test]
fn a_speed_chosen_in_the_countdown_is_the_speed_of_the_round() {
    let mut rig = Rig::new(duel(), 30);
    rig.ask(Request::Pause).ask(Request::SetRobotSpeed(Speed::STROLL)).ask(Request::Resume).wait_for_go().finish();

    let Some(MatchEvent::RoundFinished(report)) = rig.events().get(1).cloned() else { panic!("not announced") };
    assert_eq!(report.robot_speed, Speed::STROLL);
    assert_eq!(report.code.unwrap().parse::<ShareCode>().unwrap().round.robot_speed, Speed::STROLL);
    assert_eq!(standings::bests(rig.records())[0].fastest_beaten, Some(Speed::STROLL));
    assert_eq!(Vec::from_iter(standings::wins(rig.records()).into_keys()), [(Mode::Duel, Speed::STROLL)]);
}

#[test]
fn a_speed_chosen_in_a_pause_survives_closing_the_window() {
    let home = TempDir::new().unwrap();
    let mut rig = Rig::at_home(home.path(), 30);
    rig.begin(duel()).ask(Request::Pause).ask(Request::SetRobotSpeed(Speed::STROLL)).close_window();

    let mut again = Rig::at_home(home.path(), 30);
    again.continue_match().ask(Request::Resume).wait_for_go();
    assert_eq!(again.get::<Mover, Robot>().speed, Speed::STROLL);
    assert_eq!(again.finish().records()[0].robot_speed, Speed::STROLL);
}
