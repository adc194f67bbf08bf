//! The screen of a running round: its shortcuts, its HUD and its result.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::EguiPrimaryContextPass;

use super::{FlowStep, Pause, Request, Series};
use crate::{
    game::{Clock, Conduct, Course, Finished, Intent, Intents, Mover, Outcome, Phase, Player, Robot, Round, Values},
    input::Shortcut,
    ui::{
        Screens,
        hud::{self, Hud},
        result::{self, Summary},
        value_labels,
    },
    view::{Aids, Lens, Stage, Zoom},
};

pub(super) fn plugin(app: &mut App) {
    let running = in_state(Pause::Running);
    app.add_systems(Update, (steer_the_match, give_help).run_if(running.clone()).in_set(FlowStep::Ask));
    app.add_systems(Update, show_route.run_if(resource_added::<Outcome>).in_set(FlowStep::Record));
    app.add_systems(EguiPrimaryContextPass, show_round.run_if(running));
    // Keys pressed on another screen were meant for that screen.
    app.add_systems(Last, |mut shortcuts: ResMut<Messages<Shortcut>>| shortcuts.clear());
}

fn steer_the_match(
    mut shortcuts: MessageReader<Shortcut>,
    mut requests: MessageWriter<Request>,
    series: Res<Series>,
    phase: Res<Phase>,
) {
    requests.write_batch(shortcuts.read().filter_map(|shortcut| match shortcut {
        Shortcut::Confirm => Some(Request::GoOn),
        Shortcut::Restart => Some(Request::Restart),
        Shortcut::Back if series.winner().is_some() => Some(Request::QuitToMenu),
        Shortcut::Back => Some(Request::Pause),
        Shortcut::Away if *phase != Phase::Over => Some(Request::Pause),
        _ => None,
    }));
}

fn give_help(
    mut shortcuts: MessageReader<Shortcut>,
    mut aids: ResMut<Aids>,
    mut zoom: ResMut<Zoom>,
    clock: Res<Clock>,
    mut intents: Single<&mut Intents, With<Player>>,
) {
    for shortcut in shortcuts.read() {
        match shortcut {
            Shortcut::Hint => aids.hint = Some(clock.race),
            Shortcut::Values => aids.values ^= true,
            Shortcut::ZoomIn => zoom.0 += 1,
            Shortcut::ZoomOut => zoom.0 -= 1,
            _ => {}
        }
        if matches!(shortcut, Shortcut::Hint | Shortcut::Values) {
            intents.push(Intent::Assist);
        }
    }
}

/// The robot's trail has already given the route away, so a player who is still running sees it too.
fn show_route(mut aids: ResMut<Aids>) {
    aids.route = true;
}

type Racer = (&'static Mover, Option<&'static Finished>);

/// Reads the models of the HUD and the result out of the world.
#[derive(SystemParam)]
pub(super) struct Scoreboard<'w, 's> {
    series: Res<'w, Series>,
    round: Res<'w, Round>,
    values: Res<'w, Values>,
    clock: Res<'w, Clock>,
    conduct: Res<'w, Conduct>,
    outcome: Option<Res<'w, Outcome>>,
    player: Single<'w, 's, Racer, With<Player>>,
    robot: Single<'w, 's, Racer, With<Robot>>,
}

impl Scoreboard<'_, '_> {
    pub fn hud(&self) -> Hud {
        Hud {
            clock: *self.clock,
            round: self.series.round,
            best_of: self.series.setup.best_of,
            wins: self.series.score.wins(),
            player_moves: self.player.0.moves(),
            robot_to_go: self.robot_to_go(),
            robot_route: self.round.shortest(),
            robot_speed: self.series.setup.robot_speed,
            conduct: *self.conduct,
        }
    }

    fn summary(&self) -> Option<Summary> {
        let ((player, player_finish), (robot, robot_finish)) = (*self.player, *self.robot);
        Some(Summary {
            winner: self.outcome.as_ref()?.winner,
            match_winner: self.series.winner(),
            wins: self.series.score.wins(),
            player_time: player_finish.map(|finish| finish.0),
            robot_time: robot_finish.map_or(self.clock.race + robot.time_for(self.robot_to_go()), |finish| finish.0),
            player_moves: player.moves(),
            shortest: self.round.shortest(),
        })
    }

    fn robot_to_go(&self) -> u32 {
        self.values.distance(self.robot.0.cell()).unwrap_or_default()
    }
}

fn show_round(
    mut screens: Screens,
    mut requests: MessageWriter<Request>,
    mut stage: ResMut<Stage>,
    board: Scoreboard,
    (aids, lens, course): (Res<Aids>, Res<Lens>, Res<Course>),
) {
    let (room, request) = screens.show("round", |page| {
        let racers = [board.player.0.cell(), board.robot.0.cell()];
        let unreadable = aids.values && !value_labels::show(page, &lens, &course, &board.values, &racers);
        hud::show_bar(page, &board.hud());
        if let Some(summary) = board.summary() {
            let (room, action) = result::show(page, &summary);
            let request = action.map(|action| match action {
                result::Action::GoOn => Request::GoOn,
                result::Action::QuitToMenu => Request::QuitToMenu,
            });
            (room, request)
        } else {
            let (room, pause) = hud::show_footer(page, unreadable);
            (room, pause.then_some(Request::Pause))
        }
    });
    stage.set_if_neq(room);
    requests.write_batch(request);
}
