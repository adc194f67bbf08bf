//! A round that a test plays by pushing intents.

use std::sync::Arc;

use bevy::prelude::*;

use crate::{
    formats,
    game::{self, Course, Intents, Mover, Outcome, Phase, Round, Trail, Values, Verdict, Viewpoint},
    maze::{Cell, Direction},
    setup::{Intent, MatchOptions, RoundSetup, SeatPerformance, Speed, Ticks},
};

pub const UP: Direction = Direction::North;
pub const DOWN: Direction = Direction::South;
pub const LEFT: Direction = Direction::West;
pub const RIGHT: Direction = Direction::East;

/// Returns the setup of a match against the slowest robot, on the maze that `text` draws.
pub fn on_maze(text: &str) -> MatchOptions {
    let maze = formats::read_board(text.as_bytes()).unwrap();
    MatchOptions { given_maze: Some(Arc::new(maze)), robot_speed: Speed::SLOWEST, ..default() }
}

pub struct TestRound {
    app: App,
    seats: Vec<Entity>,
}

impl TestRound {
    /// Starts a round, and plays it until just after Go.
    pub fn new(setup: RoundSetup) -> Self {
        setup.check().unwrap();
        let mut app = App::new();
        let seats = game::start_round(app.add_plugins(game::plugin).world_mut(), Round::prepare(setup, drop));
        let mut round = Self { app, seats };
        round.wait_for_phase(Phase::Racing);
        round
    }

    /// Starts the first round of a match, and plays it until just after Go.
    pub fn solo(options: MatchOptions) -> Self {
        Self::new(options.round(options.first_seed()))
    }

    pub fn world(&mut self) -> &mut World {
        self.app.world_mut()
    }

    pub fn resource<R: Resource>(&self) -> &R {
        self.app.world().resource()
    }

    pub fn mover(&self, seat: usize) -> &Mover {
        self.app.world().get(self.seats[seat]).unwrap()
    }

    pub fn is_waiting(&self, seat: usize) -> bool {
        self.app.world().get::<game::Waiting>(self.seats[seat]).is_some()
    }

    pub fn verdict(&self) -> Verdict {
        Verdict::of(self.app.world()).unwrap()
    }

    pub fn showings(&mut self) -> Vec<SeatPerformance> {
        self.world().run_system_cached(|showings: game::SeatPerformances| showings.all()).unwrap()
    }

    /// Gives `seat` an intent for the next tick.
    pub fn intend(&mut self, seat: usize, intent: Intent) -> &mut Self {
        self.app.world_mut().get_mut::<Intents>(self.seats[seat]).unwrap().push(intent);
        self
    }

    pub fn tap(&mut self, seat: usize, direction: Direction) -> &mut Self {
        self.intend(seat, Intent::Press(direction)).intend(seat, Intent::Release(direction))
    }

    /// Presses a key for the first seat. `release`, `taps`, `cell` and `path` also apply to that seat.
    pub fn press(&mut self, direction: Direction) -> &mut Self {
        self.intend(0, Intent::Press(direction))
    }

    pub fn release(&mut self, direction: Direction) -> &mut Self {
        self.intend(0, Intent::Release(direction))
    }

    pub fn taps(&mut self, directions: &[Direction]) -> &mut Self {
        directions.iter().fold(self, |round, &direction| round.tap(0, direction))
    }

    pub fn cell(&self) -> Cell {
        self.mover(0).cell()
    }

    /// Returns the completed moves as letters, such as `"RRD"`.
    pub fn path(&mut self) -> String {
        self.get::<Trail, Viewpoint>().iter().map(|&(_, direction)| ['U', 'R', 'D', 'L'][direction as usize]).collect()
    }

    /// Returns the component `C` of the only entity that also has `Of`.
    pub fn get<C: Component, Of: Component>(&mut self) -> &C {
        let world = self.app.world_mut();
        world.query_filtered::<&C, With<Of>>().single(world).unwrap()
    }

    pub fn count<C: Component>(&mut self) -> usize {
        let world = self.app.world_mut();
        world.query::<&C>().iter(world).count()
    }

    /// Moves `seat` to the exit by tapping along the best route.
    pub fn finish(&mut self, seat: usize) -> &mut Self {
        while let Some(way) =
            self.resource::<Values>().best_move(self.resource::<Course>(), self.mover(seat).position())
        {
            self.tap(seat, way).wait(0.1);
        }
        self
    }

    pub fn is_decided(&self) -> bool {
        self.app.world().contains_resource::<Outcome>()
    }

    /// Plays the best route until the round is decided. Every `ticks` ticks, it presses a key if the player stands
    /// still.
    pub fn take_the_best_route(&mut self, ticks: u32) -> &mut Self {
        while !self.is_decided() {
            let player = self.mover(0);
            let way = self.resource::<Values>().best_move(self.resource::<Course>(), player.position());
            if let (Some(way), None) = (way, player.step()) {
                self.tap(0, way);
            }
            self.ticks(ticks);
        }
        self
    }

    /// Makes each of the rival's moves as soon as the rival begins it, until the round is decided.
    pub fn copy_the_rivals_moves(&mut self) -> &mut Self {
        while !self.is_decided() {
            let made = self.mover(0).moves() as usize;
            let under_way = self.mover(1).step();
            let next = self.get::<Trail, game::Robot>().iter().map(|&(_, way)| way).chain(under_way).nth(made);
            if let (Some(way), None) = (next, self.mover(0).step()) {
                self.tap(0, way);
            }
            self.ticks(2);
        }
        self
    }

    pub fn wait(&mut self, seconds: f64) -> &mut Self {
        self.ticks(Ticks::from_seconds(seconds).0)
    }

    pub fn ticks(&mut self, count: u32) -> &mut Self {
        for _ in 0..count {
            game::run_tick(self.app.world_mut());
        }
        self
    }

    pub fn wait_until(&mut self, is_done: impl Fn(&World) -> bool) -> &mut Self {
        for _ in 0..200_000 {
            if is_done(self.app.world()) {
                return self;
            }
            game::run_tick(self.app.world_mut());
        }
        panic!("it never happened");
    }

    pub fn wait_for_phase(&mut self, phase: Phase) -> &mut Self {
        self.wait_until(|world| *world.resource::<Phase>() == phase)
    }

    pub fn wait_for_outcome(&mut self) -> Outcome {
        self.wait_until(World::contains_resource::<Outcome>).resource::<Outcome>().clone()
    }
}

/// A maze of 12 by 4 cells with no inner walls.
pub const FIELD: &str = "
    +-+-+-+-+-+-+-+-+-+-+-+-+
    |S                      |
    + + + + + + + + + + + + +
    |                       |
    + + + + + + + + + + + + +
    |                       |
    + + + + + + + + + + + + +
    |                      G|
    +-+-+-+-+-+-+-+-+-+-+-+-+";

impl Outcome {
    /// Returns the moves of each seat.
    pub fn moves(&self) -> Vec<u32> {
        self.seats.iter().map(|seat| seat.moves).collect()
    }
}
