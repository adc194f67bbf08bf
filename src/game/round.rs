//! Puts a round into the world, and takes it out again.

use std::sync::{Arc, OnceLock};

use bevy::prelude::*;

use super::{
    AtThisScreen, Clock, Conduct, InParty, Key, MainRival, Outcome, OwnControls, Phase, SeatNumber, Viewpoint, Waiting,
    drivers, objectives, round_log::Playback,
};
use crate::{
    generate::chase::Layout,
    maze::Board,
    search::{Belief, CostGrid, Memory},
    setup::{Racer, RobotKind, RoundSetup, Seat, Start},
};

/// A setup with the slow work done. Making one needs no world, so it can be done on any thread.
#[derive(Resource, Clone)]
pub struct Round {
    pub setup: RoundSetup,
    /// The seats that are played or watched at this screen, in order. There is at least one.
    local_seats: Vec<SeatNumber>,
    /// The least cost at which the viewpoint's seat can finish, by way of the keys if there are any.
    pub shortest: u32,
    pub is_practice: bool,
    pub board: Arc<Board>,
    pub layout: Layout,
    values: Arc<CostGrid>,
    keys: Vec<Key>,
    /// By seat: what an Explorer or a Learner believes at the start.
    beliefs: Arc<[Option<Belief>]>,
    /// By seat: what a Learner knows once its run is over. On a huge maze that takes seconds to find.
    lessons: Arc<[OnceLock<Memory>]>,
}

/// The steps of getting a round ready, in order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Preparation {
    #[default]
    Walls,
    /// Only for an objective that has a layout.
    Keys,
    Values,
}

impl Round {
    /// The setup must have passed [`RoundSetup::check`]. `report` is told as each step begins.
    pub fn prepare(setup: RoundSetup, report: impl Fn(Preparation)) -> Self {
        report(Preparation::Walls);
        let board = setup.build_board();
        if setup.terms().has_layout {
            report(Preparation::Keys);
        }
        let layout = setup.lay_out(&board);
        report(Preparation::Values);
        Self::assemble(setup, board, layout)
    }

    /// For a maze that was stored, and so depends on no generator.
    pub fn assemble(setup: RoundSetup, board: Arc<Board>, layout: Layout) -> Self {
        let values = CostGrid::new(&board);
        let keys: Vec<Key> = layout.keys.iter().map(|&cell| Key::new(&board, cell)).collect();
        let explores = |seat: &Seat| matches!(seat.racer(), Racer::Robot(RobotKind::Explorer | RobotKind::Learner));
        let beliefs = setup.seats.iter().map(|seat| explores(seat).then(|| seat.memory.belief(&board))).collect();
        let values = Arc::new(values);
        let lessons = setup.seats.iter().map(|_| OnceLock::new()).collect();
        let people = (0..setup.seats.len()).filter(|&seat| setup.seats[seat].racer() == Racer::Person);
        let people = people.map(SeatNumber).collect();
        let local_seats = Vec::new();
        Self { setup, local_seats, shortest: 0, is_practice: false, board, layout, values, keys, beliefs, lessons }
            .with_local_seats(people)
    }

    /// Says which seats are at this screen. Unless this is called, all the people's are. `seats` must not be empty.
    pub fn with_local_seats(mut self, mut seats: Vec<SeatNumber>) -> Self {
        seats.sort_unstable();
        self.local_seats = seats;
        let start = self.own_seat().start.cell_in(&self.board);
        self.shortest = objectives::shortest_tour(start, &self.keys, &self.values).unwrap_or_default();
        self
    }

    /// Returns the keys that must be collected before the exit opens.
    pub(super) fn keys(&self) -> &[Key] {
        &self.keys
    }

    /// Returns the seat from which the window shows the round.
    pub fn viewpoint(&self) -> SeatNumber {
        self.local_seats[0]
    }

    /// Returns the setup of the viewpoint's seat.
    pub fn own_seat(&self) -> &Seat {
        &self.setup.seats[self.viewpoint().0]
    }

    /// The cost of the best route from the robot's start.
    pub fn robot_route(&self) -> u32 {
        self.values.cost(Start::ROBOT.cell_in(&self.board)).unwrap_or_default()
    }

    /// The cost of the way that the robot will take, which for the Explorer means walking it.
    pub fn robots_walk(&self) -> u32 {
        match self.beliefs.iter().flatten().next() {
            Some(belief) => belief.clone().explore(&self.board, Start::ROBOT.cell_in(&self.board)).count() as u32 - 1,
            None => self.robot_route(),
        }
    }

    pub(super) fn first_belief(&self, seat: usize) -> Belief {
        let ready = self.beliefs.get(seat).cloned().flatten();
        ready.unwrap_or_else(|| self.setup.seats[seat].memory.belief(&self.board))
    }

    /// Of each Learner, with its seat. It waits for any that is not yet known.
    pub fn lessons(&self) -> impl Iterator<Item = (usize, &Memory)> {
        let seats = self.setup.seats.iter().zip(&*self.lessons).enumerate();
        seats.filter(|(_, (seat, _))| seat.racer() == Racer::Robot(RobotKind::Learner)).map(
            |(number, (seat, lesson))| {
                (number, lesson.get_or_init(|| seat.memory.after_a_run(&self.board, seat.start.cell_in(&self.board))))
            },
        )
    }

    /// The first of [`Round::lessons`], if that is known.
    pub fn ready_lesson(&self) -> Option<&Memory> {
        let seat = self.setup.seats.iter().position(|seat| seat.racer() == Racer::Robot(RobotKind::Learner))?;
        self.lessons[seat].get()
    }
}

/// The maze being raced, with its terrain. This is what blocks moves; wall entities only show it.
#[derive(Resource, Deref)]
pub struct Course(Arc<Board>);

/// The value grid of the [`Course`], one for each set of keys, filled before the round.
#[derive(Resource, Deref)]
pub struct Values(Arc<CostGrid>);

/// Despawned when the round ends. A round is not a Bevy state, since those change only once a frame.
#[derive(Component, Default)]
pub struct InRound;

/// Throws away any round in progress and starts the countdown of this one. Returns the entity of each seat.
pub fn start_round(world: &mut World, round: Round) -> Vec<Entity> {
    end_round(world);
    objectives::begin(world, &round);
    let is_local = |number| round.local_seats.contains(&SeatNumber(number));
    let main_rival = (0..round.setup.seats.len()).find(|&number| !is_local(number));
    let mut seats = Vec::new();
    for (number, seat) in round.setup.seats.iter().enumerate() {
        let mut entity = world.spawn(SeatNumber(number));
        drivers::install(&mut entity, number, &round);
        if let Some(guest) = &seat.guest {
            entity.insert((InParty(guest.clone()), Waiting(round.setup.wait_of(seat))));
        }
        if let Some(controls) = seat.guest.as_ref().and_then(|guest| guest.controls).filter(|_| is_local(number)) {
            entity.insert(OwnControls(controls));
        }
        if is_local(number) {
            entity.insert(AtThisScreen);
        }
        if SeatNumber(number) == round.viewpoint() {
            entity.insert(Viewpoint);
        }
        if Some(number) == main_rival {
            entity.insert(MainRival);
        }
        seats.push(entity.id());
    }

    world.insert_resource(Course(Arc::clone(&round.board)));
    world.insert_resource(Values(Arc::clone(&round.values)));
    world.insert_resource(Conduct { practice: round.is_practice, ..default() });
    world.insert_resource(round);
    world.init_resource::<Phase>();
    world.init_resource::<Clock>();
    seats
}

pub fn end_round(world: &mut World) {
    let entities: Vec<Entity> = world.query_filtered::<Entity, With<InRound>>().iter(world).collect();
    for entity in entities {
        world.despawn(entity);
    }
    world.remove_resource::<Course>();
    world.remove_resource::<Values>();
    world.remove_resource::<Round>();
    world.remove_resource::<Phase>();
    world.remove_resource::<Clock>();
    world.remove_resource::<Conduct>();
    world.remove_resource::<Outcome>();
    world.remove_resource::<Playback>();
    objectives::end(world);
}

#[cfg(test)]
mod tests {
    use std::cell::RefCell;

    use super::*;
    use crate::{
        generate::Seed,
        setup::{MatchSetup, Mode},
    };

    #[test]
    fn each_step_of_the_preparation_is_reported_in_order() {
        let steps = |mode| {
            let reported = RefCell::new(Vec::new());
            let setup = MatchSetup { mode, ..default() }.round(Seed::from_text("steps"));
            Round::prepare(setup, |step| reported.borrow_mut().push(step));
            reported.into_inner()
        };
        assert_eq!(steps(Mode::Race), [Preparation::Walls, Preparation::Values]);
        assert_eq!(steps(Mode::Chase), [Preparation::Walls, Preparation::Keys, Preparation::Values]);
    }
}
