//! Sound cues, fog and reduced motion.

use bevy::prelude::*;

use super::rig::*;
use crate::{
    game::{Lives, Robot},
    maze::Cell,
    settings::Settings,
    setup::{MatchOptions, Mode, Speed},
    sound::Cue,
    view::Sight,
};

/// Every sound cue that has been played.
#[derive(Resource, Default)]
struct PlayedCues(Vec<Cue>);

fn rig_that_records_cues(setup: MatchOptions) -> Rig {
    let mut rig = Rig::new(setup, 60);
    rig.app.init_resource::<PlayedCues>();
    rig.app.add_systems(Last, |mut cues: MessageReader<Cue>, mut played_cues: ResMut<PlayedCues>| {
        played_cues.0.extend(cues.read())
    });
    rig
}

#[test]
fn each_event_of_a_round_plays_its_sound_cue() {
    use Cue::*;
    let mut rig = rig_that_records_cues(on_maze("S.G"));
    rig.wait_for_go().tap(&[UP]).wait(0.1).finish().frames(2);
    assert_eq!(rig.resource::<PlayedCues>().0, [Countdown, Countdown, Countdown, Go, Bump, Step, Step, Win]);

    let mut rig = rig_that_records_cues(on_maze("S.G"));
    rig.wait_for_outcome();
    assert!(rig.resource::<PlayedCues>().0.ends_with(&[RivalNear, RivalNear, Loss]));

    let mut rig = rig_that_records_cues(MatchOptions {
        mode: Mode::Chase,
        monsters: 1,
        seed: "chase".into(),
        ..on_maze("S..............G")
    });
    rig.wait(4.0).press(RIGHT).wait_until(|world| *world.resource::<Lives>() == Lives(2));
    assert!([Key, Catch].iter().all(|cue| rig.resource::<PlayedCues>().0.contains(cue)));
}

#[test]
fn fog_hides_what_is_round_a_corner_until_the_round_is_over() {
    let mut rig = Rig::racing(MatchOptions { fog: true, robot_speed: Speed::SPRINT, ..on_maze("S..\n##.\nG..") }, 60);
    assert_eq!([Cell::new(2, 0), Cell::new(1, 2)].map(|cell| rig.resource::<Sight>().reaches(cell)), [true, false]);
    assert_eq!(*rig.wait(1.0).get::<Visibility, Robot>(), Visibility::Hidden);
    assert!(rig.finish().resource::<Sight>().reaches(Cell::new(0, 0)));
}

#[test]
fn a_win_is_celebrated_unless_motion_is_reduced() {
    let confetti = |reduced_motion| {
        let mut rig = Rig::racing(on_maze("S.G"), 60);
        rig.app.world_mut().resource_mut::<Settings>().reduced_motion = reduced_motion;
        rig.finish().frames(2).shapes() - rig.wait(2.0).shapes()
    };
    assert_eq!([confetti(false) > 50, confetti(true) == 0], [true, true]);
}
