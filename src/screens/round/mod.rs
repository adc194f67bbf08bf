//! The screen of a round: its HUD and its result.

pub mod bar;
pub mod card;
mod card_timing;
mod catch;
pub mod countdown;
pub mod footer;
pub mod minimap;
pub mod model;
mod program;
mod readers;
mod requests;
pub mod resuming;
mod shortcuts;
pub mod target;
mod value_labels;

use std::time::Duration;

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::{EguiPrimaryContextPass, egui};
pub use card_timing::CardIsUp;
use countdown::Beat;
use minimap::MinimapModel;
use model::Hud;
pub use readers::{HudReader, SummaryReader};
pub use requests::Request;
use resuming::BeatsLeft;

use super::{Home, LevelEntered, RoundState, Screen, first_keys, loading};
use crate::{
    game::{Clock, Course, Key, LocalResult, Mover, Outcome, Phase, Round, SeatNumber, Trail, Values, Viewpoint},
    jobs::Step,
    matches::{
        self, CaughtUp, DrawnByProgram, FastForward, MatchStep, Overruled, ProgramFailed, RoundReady, Series,
        contests::Leaving,
    },
    maze::Cell,
    settings::Settings,
    setup::RobotKind,
    view::{Aids, Figure, Lens, Regions, Sight, Stage, ViewSystems, Zoom},
    widgets::{Page, Screens},
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((shortcuts::plugin, requests::plugin, card_timing::plugin));
    resuming::add_countdown(app, RoundState::Resuming, RoundState::Running);
    app.add_observer(open);
    app.add_observer(finish_catching_up);
    app.add_observer(leave_overruled_round);
    app.add_systems(OnEnter(Screen::Round), (reset_view, matches::open_round).chain());
    app.add_systems(OnExit(Screen::Round), matches::close_round);

    app.configure_sets(Update, MatchStep::Act.before(ViewSystems));
    let is_being_played = in_state(Screen::Round).and_then(not(in_state(RoundState::CatchingUp)));
    app.configure_sets(Update, MatchStep::Record.run_if(is_being_played));
    app.add_systems(
        Update,
        (reveal_route, reveal_learners_knowledge).run_if(resource_exists::<Outcome>).in_set(MatchStep::Record),
    );
    app.add_systems(EguiPrimaryContextPass, show.run_if(RoundState::is_in_view));
    app.add_systems(EguiPrimaryContextPass, show_catching_up.run_if(in_state(RoundState::CatchingUp)));
}

/// Opens the screen for a round that is ready. Setting a state that is already current exits and enters it, which
/// throws the old round away.
fn open(ready: On<RoundReady>, mut commands: Commands, series: Res<Series>) {
    if let Some(level) = series.rules().level() {
        commands.trigger(LevelEntered(level));
    }
    commands.set_state(Screen::Round);
    commands.set_state(if ready.must_catch_up { RoundState::CatchingUp } else { RoundState::Running });
}

fn reset_view(mut commands: Commands, series: Res<Series>) {
    let setup = &series.setup;
    commands.insert_resource(Aids { plans: setup.shows_plans(), fog: setup.shown.fog, ..default() });
    commands.insert_resource(Zoom::default());
}

/// Ends the catching up of a suspended round. A round that was in motion when it was suspended waits in the pause.
fn finish_catching_up(caught_up: On<CaughtUp>, mut commands: Commands) {
    commands.set_state(if caught_up.is_in_motion { RoundState::Paused } else { RoundState::Running });
}

/// Leaves a round that another copy of the game has decided. It goes to Records, where keys that were meant for the
/// race change nothing.
fn leave_overruled_round(_: On<Overruled>, mut commands: Commands, screen: Res<State<Screen>>) {
    if *screen == Screen::Round {
        commands.set_state(Screen::Records);
    }
}

/// Shows the loading screen while a suspended round is replayed up to the point where it was left.
fn show_catching_up(
    mut commands: Commands,
    mut screens: Screens,
    clock: Res<Clock>,
    home: Res<Home>,
    fast_forward: Option<Res<FastForward>>,
) {
    let Some(fast_forward) = fast_forward else { return screens.show("loading", loading::draw::show_blank) };
    let step = Step::Replaying(clock.total.0 as f32 / fast_forward.to.0 as f32);
    if screens.show("loading", |page| loading::draw::show(page, step, Duration::ZERO)) {
        commands.set_state(home.0);
    }
}

/// Turns on the best route once that gives nothing away. A player who is still running sees the route only if Oracle's
/// trail has shown it already. On a maze that will be run again, the route stays hidden until the player asks for it.
fn reveal_route(
    mut aids: ResMut<Aids>,
    round: Res<Round>,
    phase: Res<Phase>,
    series: Res<Series>,
    outcome: Res<Outcome>,
) {
    let shares_its_start = round.board.robot_start().is_none();
    let is_a_lost_level = series.rules().level().is_some() && outcome.local_result() != LocalResult::Won;
    let is_run_again = is_a_lost_level || series.keeps_its_maze();
    let is_given_away = round.setup.has_robot(RobotKind::Oracle) && shares_its_start && round.is_settled(*phase);
    let is_due = round.setup.terms().has_one_best_route && !is_run_again && (*phase == Phase::Over || is_given_away);
    let route = aids.route || is_due;
    let hides_rival_trail = is_a_lost_level && shares_its_start && !route;
    let wanted = Aids { route, hides_rival_trail, ..*aids };
    aids.set_if_neq(wanted);
}

/// Shows what the Learner knows once the result card is up, if the window follows one seat.
fn reveal_learners_knowledge(mut aids: ResMut<Aids>, round: Res<Round>, card: Res<CardIsUp>) {
    if !aids.lesson && card.0 && round.ready_lesson().is_some() && round.setup.seating().follows_one_seat {
        aids.lesson = true;
    }
}

/// The maze and everything in it, as far as the overlays on the maze need it.
#[derive(SystemParam)]
struct MazeState<'w, 's> {
    round: Res<'w, Round>,
    course: Res<'w, Course>,
    values: Res<'w, Values>,
    lens: Res<'w, Lens>,
    sight: Res<'w, Sight>,
    regions: Res<'w, Regions>,
    aids: Res<'w, Aids>,
    player: Single<'w, 's, (&'static Mover, &'static Trail), With<Viewpoint>>,
    movers: Query<'w, 's, (&'static Mover, &'static Figure)>,
    seats: Query<'w, 's, (&'static SeatNumber, &'static Mover)>,
    keys: Query<'w, 's, &'static Key>,
}

impl MazeState<'_, '_> {
    /// Collects what the minimap shows. Keys and rivals that are out of sight are left out.
    fn minimap_model(&self) -> MinimapModel<'_> {
        let course = &self.course;
        let (mover, trail) = *self.player;
        let player = mover.cell();
        let exit = course.goals().iter().min_by_key(|goal| goal.manhattan(player)).map(|&goal| (Figure::Exit, goal));
        let keys = self.keys.iter().map(|key| (Figure::Key, key.cell));
        let rivals = self
            .movers
            .iter()
            .map(|(mover, &figure)| (figure, mover.cell()))
            .filter(|&(figure, _)| figure != Figure::Player);
        let others = exit.into_iter().chain(keys.chain(rivals).filter(|&(_, cell)| self.sight.reaches(cell))).collect();
        let regions = Some(&*self.regions).filter(|_| self.sight.is_clear());
        MinimapModel { size: course.size(), player, trail, others, regions }
    }
}

/// The state that decides which overlays and panels are shown.
#[derive(SystemParam)]
struct OverlayState<'w> {
    card: Res<'w, CardIsUp>,
    resuming: Option<Res<'w, BeatsLeft>>,
    settings: Res<'w, Settings>,
    program_drawing: Option<Res<'w, DrawnByProgram>>,
    failed: Option<Res<'w, ProgramFailed>>,
}

/// Draws the overlays on the maze, and then either the result card or the bar and the footer.
fn show(
    mut screens: Screens,
    mut requests: MessageWriter<Request>,
    mut stage: ResMut<Stage>,
    hud_reader: HudReader,
    summary_reader: SummaryReader,
    maze_state: MazeState,
    overlays: OverlayState,
) {
    let MazeState { round, course, values, lens, aids, .. } = &maze_state;
    let player = maze_state.player.0;
    let (room, request) = screens.show("round", |page| {
        let racers: Vec<Cell> =
            maze_state.movers.iter().flat_map(|(mover, _)| [mover.cell(), mover.destination()]).collect();
        let is_free_and_seen = |cell| !racers.contains(&cell) && maze_state.sight.has_ever_seen(cell);
        let unreadable =
            aids.values && !value_labels::show(page, lens, course, values, player.position().keys, is_free_and_seen);
        if let Some(program_drawing) = overlays.program_drawing.as_ref().filter(|_| aids.plans) {
            let cells = lens.cells_in_view(course).filter(|&cell| maze_state.sight.has_ever_seen(cell));
            program::show_drawing(page, lens, *stage, program_drawing, cells, &racers);
        }
        if let Some(failure) = overlays.failed.as_ref().filter(|_| overlays.card.0) {
            let is_high = |(seat, robot): (&SeatNumber, &Mover)| {
                *seat != round.viewpoint() && robot.cell().y < course.size().height() / 2
            };
            program::show_failure(page, *stage, failure, maze_state.seats.iter().any(is_high));
        }
        minimap::show(page, lens, *stage, &maze_state.minimap_model());
        if let Some(summary) =
            overlays.card.0.then(|| summary_reader.summary(overlays.settings.runs_with_ghost)).flatten()
        {
            return card::show(page, &summary);
        }
        let mut hud = hud_reader.hud();
        let open = page.points(stage.open);
        let square = |mover: &Mover| page.cell_square(lens, mover.cell());
        let players_cell = square(player);
        hud.timing.beat = overlays.resuming.as_ref().map(|left| Beat::counting(left.0)).or(hud.timing.beat);
        if overlays.resuming.is_some() && hud.series.terms.leaving == Leaving::LosesTheRound {
            resuming::spotlight(page, open, players_cell);
        }
        let is_maze_hidden = hud.series.terms.hides_maze_until_go && hud.timing.phase == Phase::Countdown;
        if lens.scale > 0.0 && !is_maze_hidden {
            let cells: Vec<_> = maze_state.seats.iter().sort::<&SeatNumber>().map(|(_, mover)| square(mover)).collect();
            point_out_people(page, &hud, players_cell, &cells);
        }
        if hud.guidance.is_new_player && hud.player.moves == 0 && hud.leaderboard.is_none() && !is_maze_hidden {
            first_keys::show(page, open.center_top());
        }
        bar::show(page, &hud);
        let footer = footer::show(page, &hud, unreadable);
        if let (Phase::Caught, Some(lives)) = (hud.timing.phase, hud.objective.lives) {
            // With several players, a catch concerns everyone, so the panel is placed by the middle of the stage.
            let middle = egui::Rect::from_center_size(open.center(), players_cell.size());
            let cell = if hud.leaderboard.is_some() { middle } else { players_cell };
            catch::show(page, open, cell, lives);
        }
        footer
    });
    if screens.is_laid_out() {
        stage.set_if_neq(room);
    }
    requests.write_batch(request);
}

/// Draws a ring round each person who may not move yet. `cells` has the cell of each seat, in seat order.
fn point_out_people(page: &Page, hud: &Hud, players_cell: egui::Rect, cells: &[egui::Rect]) {
    let beat = hud.timing.beat.filter(|beat| !beat.is_go());
    let Some(leaderboard) = &hud.leaderboard else {
        return beat.into_iter().for_each(|beat| beat.show_ring(page, players_cell, page.theme.accent));
    };
    for (entrant, &cell) in leaderboard.entrants.iter().zip(cells).filter(|(entrant, _)| entrant.member.is_a_person()) {
        let colour = entrant.figure().colour(page.theme);
        match beat {
            Some(beat) => beat.show_ring(page, cell, colour),
            None if entrant.wait_left.is_some() => countdown::ring(page, cell, 1.0, colour),
            None => {}
        }
    }
}
