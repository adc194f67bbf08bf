//! The screen of a running round: its shortcuts, its HUD and its result.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::EguiPrimaryContextPass;

use super::{FlowStep, Pause, Request, scoreboard::Scoreboard};
use crate::{
    game::{Clock, Course, Intents, Key, Mover, Outcome, Phase, Round, Trail, Values, Viewpoint},
    input::Shortcut,
    matches::Series,
    maze::Cell,
    setup::{Intent, Mode, Racer, RobotKind},
    ui::{
        hud,
        minimap::{self, Bearings},
        result, value_labels,
    },
    view::{Aids, Figure, Lens, Sight, Stage, Zoom},
    widgets::Screens,
};

pub(super) fn plugin(app: &mut App) {
    let running = in_state(Pause::Running);
    app.add_systems(Update, (steer_the_match, give_help).run_if(running.clone()).in_set(FlowStep::Ask));
    app.add_systems(Update, show_route.run_if(resource_exists::<Outcome>).in_set(FlowStep::Record));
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
        Shortcut::Restart if series.winner().is_some() => Some(Request::WatchReplay),
        Shortcut::Restart => Some(Request::Restart),
        Shortcut::TrySpeed => Some(Request::TrySpeed),
        Shortcut::Ghost => Some(Request::RaceGhost),
        Shortcut::Copy => Some(Request::Copy),
        Shortcut::Back if series.winner().is_some() && !(series.must_finish && phase.is_running()) => {
            Some(Request::QuitToMenu)
        }
        Shortcut::Back => Some(Request::Pause),
        Shortcut::Away if *phase != Phase::Over => Some(Request::Pause),
        _ => None,
    }));
}

fn give_help(
    mut shortcuts: MessageReader<Shortcut>,
    mut aids: ResMut<Aids>,
    mut zoom: ResMut<Zoom>,
    (clock, series, phase): (Res<Clock>, Res<Series>, Res<Phase>),
    mut intents: Single<&mut Intents, With<Viewpoint>>,
) {
    let may_help = series.terms().allows_help || *phase == Phase::Over;
    for shortcut in shortcuts.read() {
        match shortcut {
            Shortcut::Hint if may_help && *phase == Phase::Overtime => aids.route = true,
            Shortcut::Hint if may_help => aids.hint = Some(clock.race),
            Shortcut::Values if may_help => aids.values ^= true,
            Shortcut::Plans if series.setup.has_plans() => aids.plans ^= true,
            Shortcut::ZoomIn => zoom.0 += 1,
            Shortcut::ZoomOut => zoom.0 -= 1,
            _ => continue,
        }
        let shows_the_way = matches!(shortcut, Shortcut::Hint | Shortcut::Values);
        if shows_the_way || aids.plans && series.setup.mode == Mode::Chase {
            intents.push(Intent::Assist);
        }
    }
}

/// A player who is still running sees the route only if Oracle's trail has given it away already.
fn show_route(mut aids: ResMut<Aids>, round: Res<Round>, phase: Res<Phase>) {
    let has_an_oracle = round.setup.seats.iter().any(|seat| seat.racer() == Racer::Robot(RobotKind::Oracle));
    let is_given_away = has_an_oracle && round.maze.robot_start().is_none();
    if !aids.route && round.setup.mode() != Mode::Chase && (*phase == Phase::Over || is_given_away) {
        aids.route = true;
    }
}

#[derive(SystemParam)]
struct Surroundings<'w, 's> {
    player: Single<'w, 's, (&'static Mover, &'static Trail), With<Viewpoint>>,
    movers: Query<'w, 's, (&'static Mover, &'static Figure)>,
    keys: Query<'w, 's, &'static Key>,
    sight: Res<'w, Sight>,
}

impl Surroundings<'_, '_> {
    fn bearings(&self, course: &Course) -> Bearings<'_> {
        let (player, trail) = (self.player.0.cell(), self.player.1);
        let exit = course.goals().iter().min_by_key(|goal| goal.manhattan(player)).map(|&goal| (Figure::Exit, goal));
        let keys = self.keys.iter().map(|key| (Figure::Key, key.cell));
        let rivals = self
            .movers
            .iter()
            .map(|(mover, &figure)| (figure, mover.cell()))
            .filter(|&(figure, _)| figure != Figure::Player);
        let others = exit.into_iter().chain(keys.chain(rivals).filter(|&(_, cell)| self.sight.reaches(cell))).collect();
        Bearings { size: course.size(), player, trail, others }
    }
}

fn show_round(
    mut screens: Screens,
    mut requests: MessageWriter<Request>,
    mut stage: ResMut<Stage>,
    board: Scoreboard,
    (aids, lens, course, values): (Res<Aids>, Res<Lens>, Res<Course>, Res<Values>),
    surroundings: Surroundings,
) {
    let (room, request) = screens.show("round", |page| {
        let racers: Vec<Cell> =
            surroundings.movers.iter().flat_map(|(mover, _)| [mover.cell(), mover.destination()]).collect();
        let unreadable = aids.values && !value_labels::show(page, &lens, &course, &values, &racers);
        minimap::show(page, &lens, *stage, &surroundings.bearings(&course));
        hud::show_bar(page, &board.hud());
        if let Some(summary) = board.summary() {
            let (room, action) = result::show(page, &summary);
            let request = action.map(|action| match action {
                result::Action::GoOn => Request::GoOn,
                result::Action::QuitToMenu => Request::QuitToMenu,
                result::Action::TrySpeed => Request::TrySpeed,
                result::Action::WatchReplay => Request::WatchReplay,
                result::Action::RaceGhost => Request::RaceGhost,
                result::Action::Copy => Request::Copy,
            });
            (room, request)
        } else {
            let (room, pause) = hud::show_footer(page, &board.hud(), unreadable);
            (room, pause.then_some(Request::Pause))
        }
    });
    stage.set_if_neq(room);
    requests.write_batch(request);
}
