//! Prepares a round, spawns it in the world, and removes it again.

use std::sync::{Arc, OnceLock};

use bevy::prelude::*;

use super::{
    AtThisScreen, Clock, Conduct, Followed, Key, MainRival, Outcome, OwnControls, Phase, SeatNumber, Viewpoint,
    Waiting, drivers, objectives, round_log::Playback,
};
use crate::{
    generate::chase::Layout,
    maze::{Board, Cell, Direction},
    search::{Belief, CostGrid, Memory},
    setup::{Racer, RobotKind, RoundSetup, Seat, Start, Ticks},
};

/// A round's setup together with everything that is slow to compute from it. Building one needs no `World`, so it can
/// be done on any thread.
#[derive(Resource, Clone)]
pub struct Round {
    pub setup: RoundSetup,
    /// The seats that are played or watched at this screen, in order. There is at least one.
    local_seats: Vec<SeatNumber>,
    /// The least cost at which the viewpoint's seat can finish, by way of the keys if there are any.
    pub shortest: u32,
    pub is_practice: bool,
    pub board: Arc<Board>,
    /// The cells of the keys and of the monsters' dens. It is empty in a race.
    pub layout: Layout,
    values: Arc<CostGrid>,
    keys: Vec<Key>,
    /// For each seat, the map with which an Explorer or a Learner starts.
    initial_beliefs: Arc<[Option<Belief>]>,
    /// For each seat, what a Learner will know once its run is over. This is computed on first use, which takes seconds
    /// on a huge maze.
    lessons: Arc<[OnceLock<Memory>]>,
}

/// The steps of preparing a round, in order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Preparation {
    /// Building the maze.
    #[default]
    Walls,
    /// Placing the keys and the dens. This step is skipped unless the objective has a layout.
    Keys,
    /// Computing the cost from every cell to the exit.
    Values,
}

impl Round {
    /// Builds the maze and everything that follows from it. The setup must have passed [`RoundSetup::check`]. `report`
    /// is called as each step begins.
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

    /// Builds a round from an existing board and layout, so that a stored maze does not depend on any generator.
    pub fn assemble(setup: RoundSetup, board: Arc<Board>, layout: Layout) -> Self {
        let values = CostGrid::new(&board);
        let keys: Vec<Key> = layout.keys.iter().map(|&cell| Key::new(&board, cell)).collect();
        let explores = |seat: &Seat| matches!(seat.racer(), Racer::Robot(RobotKind::Explorer | RobotKind::Learner));
        let initial_beliefs =
            setup.seats.iter().map(|seat| explores(seat).then(|| seat.memory.belief(&board))).collect();
        let values = Arc::new(values);
        let lessons = setup.seats.iter().map(|_| OnceLock::new()).collect();
        let people = (0..setup.seats.len()).filter(|&seat| setup.seats[seat].racer() == Racer::Person);
        let people = people.map(SeatNumber).collect();
        let local_seats = Vec::new();
        Self {
            setup,
            local_seats,
            shortest: 0,
            is_practice: false,
            board,
            layout,
            values,
            keys,
            initial_beliefs,
            lessons,
        }
        .with_local_seats(people)
    }

    /// Sets which seats are at this screen. By default, all the people's seats are. `seats` must not be empty.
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

    /// Returns the least cost from each cell of the board to the exit.
    pub fn values(&self) -> &CostGrid {
        &self.values
    }

    /// Whether `seat` is played or watched at this screen.
    pub fn is_local(&self, seat: usize) -> bool {
        self.local_seats.contains(&SeatNumber(seat))
    }

    /// Returns the seat from which the window shows the round.
    pub fn viewpoint(&self) -> SeatNumber {
        self.local_seats[0]
    }

    /// Returns the setup of the viewpoint's seat.
    pub fn own_seat(&self) -> &Seat {
        &self.setup.seats[self.viewpoint().0]
    }

    /// Returns the cost of the best route from the robot's start.
    pub fn robot_route(&self) -> u32 {
        self.values.cost(Start::ROBOT.cell_in(&self.board)).unwrap_or_default()
    }

    /// Returns the cost of the route that the robot will really take. For an Explorer or a Learner, this simulates its
    /// whole run.
    pub fn robot_walk_cost(&self) -> u32 {
        match self.initial_beliefs.iter().flatten().next() {
            Some(belief) => belief.clone().explore(&self.board, Start::ROBOT.cell_in(&self.board)).count() as u32 - 1,
            None => self.robot_route(),
        }
    }

    /// Returns the direction of each move that the robot will make, up to `most` of them.
    pub fn robot_steps(&self, most: usize) -> Vec<Direction> {
        let start = Start::ROBOT.cell_in(&self.board);
        let Some(belief) = self.initial_beliefs.iter().flatten().next() else {
            return self.values.walk(&self.board, start).map(|made| made.direction).take(most).collect();
        };
        let cells: Vec<Cell> = belief.clone().explore(&self.board, start).take(most + 1).collect();
        let step = |pair: &[Cell]| Direction::ALL.into_iter().find(|&way| pair[0].towards(way) == pair[1]);
        cells.windows(2).filter_map(step).collect()
    }

    /// Returns the map with which the Explorer or the Learner in `seat` starts.
    pub(super) fn initial_belief(&self, seat: usize) -> Belief {
        let ready = self.initial_beliefs.get(seat).cloned().flatten();
        ready.unwrap_or_else(|| self.setup.seats[seat].memory.belief(&self.board))
    }

    /// Returns the seat of each Learner, and what it will know after its run. Blocks until all of that has been
    /// computed.
    pub fn lessons(&self) -> impl Iterator<Item = (usize, &Memory)> {
        let seats = self.setup.seats.iter().zip(&*self.lessons).enumerate();
        seats.filter(|(_, (seat, _))| seat.racer() == Racer::Robot(RobotKind::Learner)).map(
            |(number, (seat, lesson))| {
                (number, lesson.get_or_init(|| seat.memory.after_a_run(&self.board, seat.start.cell_in(&self.board))))
            },
        )
    }

    /// Returns the first of [`Round::lessons`] without blocking, or `None` if it has not been computed yet.
    pub fn ready_lesson(&self) -> Option<&Memory> {
        let seat = self.setup.seats.iter().position(|seat| seat.racer() == Racer::Robot(RobotKind::Learner))?;
        self.lessons[seat].get()
    }
}

/// The maze of the current round, with its terrain. This resource blocks moves; wall entities only show it. It is
/// added when a round starts, and changed when the board changes during the round.
#[derive(Resource, Deref)]
pub struct Course(pub(super) Arc<Board>);

/// The least cost from each cell of the [`Course`] to the exit, for each set of keys. It is computed before the round,
/// and again whenever the board changes.
#[derive(Resource, Deref)]
pub struct Values(pub(super) Arc<CostGrid>);

/// Marks an entity that is despawned when the round ends. A round is not a Bevy state, because states change only once
/// a frame.
#[derive(Component, Default)]
pub struct InRound;

/// Ends any round in progress, and starts the countdown of `round`. Returns the entity of each seat.
pub fn start_round(world: &mut World, round: Round) -> Vec<Entity> {
    end_round(world);
    objectives::begin(world, &round);
    let main_rival = (0..round.setup.seats.len()).find(|&number| !round.is_local(number));
    let mut seats = Vec::new();
    for (number, seat) in round.setup.seats.iter().enumerate() {
        let mut entity = world.spawn(SeatNumber(number));
        drivers::install(&mut entity, number, &round);
        let wait = round.setup.wait_of(seat);
        if wait > Ticks::ZERO {
            entity.insert(Waiting(wait));
        }
        if let Some(controls) = seat.guest.as_ref().and_then(|guest| guest.controls).filter(|_| round.is_local(number))
        {
            entity.insert(OwnControls(controls));
        }
        if round.is_local(number) {
            entity.insert(AtThisScreen);
        }
        if SeatNumber(number) == round.viewpoint() {
            entity.insert(Viewpoint);
            if round.setup.seating().follows_one_seat {
                entity.insert(Followed);
            }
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

/// Removes the entities and resources of the current round, if there is one.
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
    world.remove_resource::<super::RushStage>();
    objectives::end(world);
}

#[cfg(test)]
mod tests {
    use std::cell::RefCell;

    use super::*;
    use crate::{
        generate::Seed,
        setup::{MatchOptions, Mode},
    };

    #[test]
    fn each_step_of_the_preparation_is_reported_in_order() {
        let steps = |mode| {
            let reported = RefCell::new(Vec::new());
            let setup = MatchOptions { mode, ..default() }.round(Seed::from_text("steps"));
            Round::prepare(setup, |step| reported.borrow_mut().push(step));
            reported.into_inner()
        };
        assert_eq!(steps(Mode::Race), [Preparation::Walls, Preparation::Values]);
        assert_eq!(steps(Mode::Chase), [Preparation::Walls, Preparation::Keys, Preparation::Values]);
    }
}
