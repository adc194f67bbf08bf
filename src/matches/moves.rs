//! The actions that the player can take on a match, apart from moving. The round's screen offers only those that the
//! contest allows.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    Series, StartMatch,
    contests::{Next, Restart},
    rounds::{self, PendingRound},
    starting,
};
use crate::{
    game::{AtThisScreen, Clock, Conduct, Intents, LocalResult, Outcome, Round, Viewpoint},
    records::Contest,
    settings::Settings,
    setup::{Driver, Intent, MatchOptions, Mode, RobotKind, Rules, Speed, Ticks},
    storage::Profile,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(apply_match_move);
}

/// An action on the current match.
#[derive(Event, Clone, Copy)]
pub enum MatchAction {
    SetRivalSpeed(Speed),
    /// Runs this maze again, after a short countdown.
    Restart,
    /// Everyone who is still racing gives up. The loss is played like any other, so it is in the replay, and the player
    /// sees what it cost.
    Resign,
    /// Deletes the saved match.
    Discard,
    /// Continues to the next round or match. The save stays at the last result until the new round is on the screen.
    Proceed,
    /// Continues against an Oracle of this speed. If the contest fixes the speed, this starts a casual Duel instead.
    TrySpeed(Speed),
}

#[derive(SystemParam)]
struct CurrentRound<'w, 's> {
    round: Res<'w, Round>,
    clock: Res<'w, Clock>,
    people: Query<'w, 's, (&'static mut Intents, Has<Viewpoint>), With<AtThisScreen>>,
}

fn apply_match_move(
    asked: On<MatchAction>,
    mut commands: Commands,
    mut series: ResMut<Series>,
    mut current: CurrentRound,
    mut profile: ResMut<Profile>,
    mut settings: ResMut<Settings>,
) {
    match *asked {
        MatchAction::SetRivalSpeed(speed) => {
            series.setup.lineup.rival.speed = speed;
            for (mut intents, _) in current.people.iter_mut().filter(|&(_, is_the_viewpoint)| is_the_viewpoint) {
                intents.push(Intent::SetRobotSpeed(speed));
            }
        }
        MatchAction::Restart => run_again(&mut commands, &mut series, &current),
        MatchAction::Resign => current.people.iter_mut().for_each(|(mut intents, _)| intents.push(Intent::Resign)),
        MatchAction::Discard => profile.discard(series.id),
        MatchAction::Proceed => start_next_round(&mut commands, &mut series, &current.round, &settings),
        MatchAction::TrySpeed(speed) => try_speed(&mut commands, &mut series, &current.round, &mut settings, speed),
    }
}

fn run_again(commands: &mut Commands, series: &mut Series, current: &CurrentRound) {
    if series.terms().restart == Restart::AsRetry {
        commands.queue(keep_faster_run_as_companion);
    } else {
        series.is_practice |= current.clock.race > Ticks::ZERO;
    }
    series.run_again();
    let mut again = current.round.clone();
    again.setup.rules = Rules::NEWEST;
    if again.setup.seating().is_profiles_own {
        again.setup.seats[current.round.viewpoint().0].driver = Driver::Person(series.setup.lineup.movement);
    }
    if series.terms().allows_speed_change {
        again.setup.set_rival_speed(series.setup.lineup.rival.speed);
    }
    rounds::offer(commands, PendingRound::Fresh(Box::new(again)));
}

/// Makes the current run the companion if it was finished without help, and is faster than the present companion.
/// After a win, the author's ghost can become the companion too.
fn keep_faster_run_as_companion(world: &mut World) {
    let is_unaided = !world.resource::<Conduct>().assisted;
    let run = super::replay_so_far(world).and_then(|replay| replay.as_ghost()).filter(|_| is_unaided);
    let has_won = world.get_resource::<Outcome>().is_some_and(|outcome| outcome.local_result() == LocalResult::Won);
    let mut series = world.resource_mut::<Series>();
    let authors = series.authors_ghost().filter(|_| has_won);
    series.keep_faster_companion(run);
    series.keep_faster_companion(authors);
}

fn start_next_round(commands: &mut Commands, series: &mut Series, round: &Round, settings: &Settings) {
    match series.terms().next {
        Next::Match | Next::Level => {
            commands.trigger(StartMatch { contest: series.contest, options: settings.options.clone() })
        }
        Next::Round => {
            let earlier = series.keeps_its_maze().then(|| round.clone());
            series.advance();
            starting::prepare_round(commands, series.round_setup(), earlier);
        }
    }
}

fn try_speed(commands: &mut Commands, series: &mut Series, round: &Round, settings: &mut Settings, speed: Speed) {
    if !settings.options.for_children {
        settings.options.robot_speed = speed;
    }
    if series.terms().allows_speed_change {
        series.setup.lineup.rival.robot = RobotKind::Oracle;
        series.setup.lineup.rival.speed = speed;
        return start_next_round(commands, series, round, settings);
    }
    let movement = series.setup.lineup.movement;
    let options = MatchOptions { mode: Mode::Duel, robot_speed: speed, movement, ..MatchOptions::single_round() };
    commands.trigger(StartMatch { contest: Contest::Casual, options });
}
