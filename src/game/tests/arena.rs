//! A round that a test plays by pushing intents.

use std::sync::Arc;

use bevy::prelude::*;

use crate::{
    formats,
    game::{self, Course, Intents, Mover, Outcome, Phase, Round, Values, Verdict},
    maze::Direction,
    setup::{Intent, MatchSetup, RoundSetup, Speed, Ticks},
};

/// A match on a drawn maze against the slowest robot.
pub fn on_maze(text: &str) -> MatchSetup {
    let maze = formats::read(text.as_bytes()).unwrap().maze;
    MatchSetup { given_maze: Some(Arc::new(maze)), robot_speed: Speed::SLOWEST, ..default() }
}

pub struct Arena {
    app: App,
    seats: Vec<Entity>,
}

impl Arena {
    /// Just after Go.
    pub fn new(setup: RoundSetup) -> Self {
        setup.check().unwrap();
        let mut app = App::new();
        let seats = game::start_round(app.add_plugins(game::plugin).world_mut(), Round::prepare(setup, drop));
        let mut arena = Self { app, seats };
        arena.wait_for_phase(Phase::Racing);
        arena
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

    pub fn verdict(&self) -> Verdict {
        Verdict::of(self.app.world()).unwrap()
    }

    pub fn intend(&mut self, seat: usize, intent: Intent) -> &mut Self {
        self.app.world_mut().get_mut::<Intents>(self.seats[seat]).unwrap().push(intent);
        self
    }

    pub fn tap(&mut self, seat: usize, direction: Direction) -> &mut Self {
        self.intend(seat, Intent::Press(direction)).intend(seat, Intent::Release(direction))
    }

    /// Taps along the shortest route to the exit.
    pub fn finish(&mut self, seat: usize) -> &mut Self {
        while let Some(way) = self.resource::<Values>().best_move(self.resource::<Course>(), self.mover(seat).cell()) {
            self.tap(seat, way).wait(0.1);
        }
        self
    }

    pub fn wait(&mut self, seconds: f64) -> &mut Self {
        for _ in 0..Ticks::from_seconds(seconds).0 {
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
        *self.wait_until(World::contains_resource::<Outcome>).resource()
    }
}
