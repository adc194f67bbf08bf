//! What the player can do to a match beyond moving. The round's screen offers only what the contest allows.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    Series, StartMatch,
    contests::{Next, Restart},
    rounds::{self, Upcoming},
    starting,
};
use crate::{
    game::{AtThisScreen, Clock, Conduct, Intents, Round, Viewpoint},
    records::Contest,
    settings::Settings,
    setup::{Driver, Intent, MatchSetup, Mode, RobotKind, Rules, Speed, Ticks},
    storage::Profile,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(make_move);
}

#[derive(Event, Clone, Copy)]
pub enum MatchMove {
    SetRivalSpeed(Speed),
    /// Runs this maze again, after a short countdown.
    Restart,
    /// Everyone who is still racing gives up. The loss is played like any other,
    /// so it is in the replay and the player sees what it cost.
    Resign,
    Discard,
    /// To the next round or match. The save stays at the last result until that is on the screen.
    GoOn,
    /// Go on against an Oracle of this speed.
    TrySpeed(Speed),
}

#[derive(SystemParam)]
struct CurrentRound<'w, 's> {
    round: Res<'w, Round>,
    clock: Res<'w, Clock>,
    people: Query<'w, 's, (&'static mut Intents, Has<Viewpoint>), With<AtThisScreen>>,
}

fn make_move(
    asked: On<MatchMove>,
    mut commands: Commands,
    mut series: ResMut<Series>,
    mut current: CurrentRound,
    mut profile: ResMut<Profile>,
    mut settings: ResMut<Settings>,
) {
    match *asked {
        MatchMove::SetRivalSpeed(speed) => {
            *series.setup.rival_speed_mut() = speed;
            for (mut intents, _) in current.people.iter_mut().filter(|&(_, is_the_viewpoint)| is_the_viewpoint) {
                intents.push(Intent::SetRobotSpeed(speed));
            }
        }
        MatchMove::Restart => run_again(&mut commands, &mut series, &current),
        MatchMove::Resign => current.people.iter_mut().for_each(|(mut intents, _)| intents.push(Intent::Resign)),
        MatchMove::Discard => profile.discard(series.id),
        MatchMove::GoOn => go_on(&mut commands, &mut series, &current.round, &settings),
        MatchMove::TrySpeed(speed) => try_speed(&mut commands, &mut series, &current.round, &mut settings, speed),
    }
}

fn run_again(commands: &mut Commands, series: &mut Series, current: &CurrentRound) {
    if series.terms().restart == Restart::AsRetry {
        commands.queue(keep_a_better_companion);
    } else {
        series.is_practice |= current.clock.race > Ticks::ZERO;
    }
    series.run_again();
    let mut again = current.round.clone();
    again.setup.rules = Rules::NEWEST;
    if !again.setup.is_a_party() {
        again.setup.seats[current.round.viewpoint().0].driver = Driver::Person(series.setup.movement);
    }
    if series.terms().allows_speed_change {
        again.setup.set_rival_speed(series.setup.rival_speed());
    }
    rounds::offer(commands, Upcoming::Fresh(Box::new(again)));
}

fn keep_a_better_companion(world: &mut World) {
    let is_unaided = !world.resource::<Conduct>().assisted;
    let run = super::replay_so_far(world).and_then(|replay| replay.as_ghost()).filter(|_| is_unaided);
    let companion = &mut world.resource_mut::<Series>().companion;
    *companion = companion.take().into_iter().chain(run).min_by_key(|run| run.finish);
}

fn go_on(commands: &mut Commands, series: &mut Series, round: &Round, settings: &Settings) {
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
        series.setup.robot = RobotKind::Oracle;
        series.setup.robot_speed = speed;
        return go_on(commands, series, round, settings);
    }
    let movement = series.setup.movement;
    let options = MatchSetup { mode: Mode::Duel, robot_speed: speed, movement, ..MatchSetup::single_round() };
    commands.trigger(StartMatch { contest: Contest::Casual, options });
}
