//! What the band is directed to play as the game goes on.

use std::time::Duration;

use bevy::prelude::*;

use super::rig::*;
use crate::{
    game::Phase,
    matches::runs::{LiveRun, RunPhase},
    records::Contest,
    rush::RunSetup,
    screens::{round::Request, rush::RushRequest},
    settings::Settings,
    setup::{Difficulty, MatchOptions, Mode, Speed},
    sound::music::{Arrangement, Conductor, Directions, TempoFactor, Title},
};

impl Rig {
    /// Returns the directions, and takes the sting and the ducking from them as the band would.
    fn directions(&self) -> Directions {
        self.resource::<Conductor>().0.change(Directions::take)
    }
}

#[test]
fn a_level_has_the_theme_of_its_world_and_a_sting_and_the_menu_has_its_own_theme() {
    let home = tempfile::tempdir().unwrap();
    let mut rig = Rig::at_home(home.path(), 30);
    assert_eq!(rig.directions().arrangement, Arrangement::as_written(Title::Menu));
    rig.enter(Contest::Campaign("first-steps".parse().unwrap(), Difficulty::Normal)).wait_for_go().frames(1);
    let at_go = rig.directions();
    assert_eq!((at_go.arrangement.theme, at_go.sting), (Title::Garden, None));
    assert!(at_go.duck_for > Duration::ZERO);
    assert_eq!(rig.finish().frames(1).directions().sting, Some(Title::Win));
    assert_eq!(rig.ask(Request::QuitToMenu).frames(2).directions().arrangement.theme, Title::Menu);
}

#[test]
fn the_tempo_follows_the_robot_and_the_pulse_enters_near_its_exit_wherever_the_player_goes() {
    let arrangements_while_tapping = |keys: &[KeyCode]| {
        let options = MatchOptions { mode: Mode::Duel, robot_speed: Speed::RUN, seed: "music".into(), ..default() };
        let mut rig = Rig::racing(options, 10);
        let mut heard = Vec::new();
        for &key in keys.iter().cycle() {
            if *rig.resource::<Phase>() != Phase::Racing {
                break;
            }
            let Arrangement { tempo, layers, .. } = rig.tap(&[key]).frames(1).directions().arrangement;
            heard.push((tempo, layers.pulse));
        }
        heard
    };
    let heard = arrangements_while_tapping(&[UP, RIGHT, DOWN]);
    assert_eq!(heard, arrangements_while_tapping(&[LEFT]));
    assert!(heard.iter().all(|&(tempo, _)| tempo == TempoFactor::for_speed(3.0)));
    // The robot needs 50 moves at 3 a second, and the pulse has the last 8 s of that.
    let percent_with_pulse = 100 * heard.iter().filter(|&&(_, pulse)| pulse).count() / heard.len();
    assert!((45..=50).contains(&percent_with_pulse) && !heard[0].1, "{percent_with_pulse}%");
}

#[test]
fn the_music_stops_in_the_pause_without_the_focus_and_when_it_is_off_or_muted() {
    let mut rig = Rig::racing(default(), 30);
    assert!(rig.directions().is_playing);
    assert!(!rig.ask(Request::Pause).frames(2).directions().is_playing);
    assert!(rig.ask(Request::QuitToMenu).frames(2).directions().is_playing);
    assert!(!rig.focus(true).focus(false).frames(1).directions().is_playing);
    assert!(rig.focus(true).frames(1).directions().is_playing);
    for silenced in [Settings { music_volume: 0, ..default() }, Settings { muted: true, ..default() }] {
        rig.app.insert_resource(silenced);
        assert!(!rig.frames(1).directions().is_playing);
    }
}

#[test]
fn in_rush_a_layer_enters_with_the_streak_and_only_a_boss_gets_stings() {
    let home = tempfile::tempdir().unwrap();
    let mut rig = Rig::in_a_run(home.path(), RunSetup::USUAL_SPEED);
    let mut heard = Vec::new();
    for _ in 0..5 {
        let Directions { arrangement, sting, .. } = rig.wait_for_stage().directions();
        heard.push((arrangement.theme, arrangement.layers.sparkle, sting, rig.win_stage().directions().sting));
        if let Some(&upgrade) = rig.resource::<LiveRun>().run.offer.get(1) {
            rig.wait_for_phase(RunPhase::Offering).app.world_mut().write_message(RushRequest::Take(upgrade));
        }
    }
    let (plain, sparkling) = ((Title::Garden, false, None, None), (Title::Garden, true, None, None));
    let boss = (Title::Garden, true, Some(Title::Boss), Some(Title::Win));
    assert_eq!(heard, [plain, plain, sparkling, boss, (Title::Marsh, true, None, None)]);
}
