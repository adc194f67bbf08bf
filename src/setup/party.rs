//! A party: two to four racers on one screen.

use super::{
    Badge, Controls, Driver, Guest, KeySet, MOST_SEATS, MazeSource, Mode, Movement, Racer, RobotKind, RoundSetup,
    Rules, Seat, SeatOwner, SoloRound, Speed, Start, Ticks,
};
use crate::maze::Size;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Party {
    /// The members in seat order. People come before robots.
    pub members: Vec<Member>,
    /// Whether handicaps are set automatically from the results, from the second round on.
    pub evens_out: bool,
}

/// A person or a robot in a party.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Member {
    pub guest: Guest,
    pub driver: Driver,
    /// The profile that gets this member's results. It is `None` for a robot, and for a person who has no profile.
    pub owner: Option<SeatOwner>,
}

impl Party {
    /// The maze sizes that a party can choose. One camera cannot follow four racers, so the maze must fit the window.
    pub const SIZES: [Size; 3] = [Size::SMALL, Size::MEDIUM, Size::LARGE];
    pub const MOST_COLUMNS: u32 = 120;
    pub const MOST_ROWS: u32 = 60;

    /// Returns a party whose people use the sets of keys in [`KeySet::ALL`], in that order.
    pub fn on_one_keyboard(people: usize, robots: usize, robot: RobotKind, speed: Speed) -> Self {
        let mut party = Self::default();
        for keys in KeySet::ALL.into_iter().take(people) {
            party.admit_person(Controls::Keys(keys), Movement::default());
        }
        for _ in 0..robots {
            party.admit_robot(robot, speed);
        }
        party
    }

    /// Returns the party that is seated in `round`, if there is one. A round does not know its seats' owners.
    pub fn of(round: &RoundSetup) -> Option<Self> {
        let member =
            |seat: &Seat| Some(Member { guest: seat.guest.clone()?, driver: seat.driver.clone(), owner: None });
        Some(Self { members: round.seats.iter().map(member).collect::<Option<_>>()?, evens_out: false })
    }

    /// Returns the number of people.
    pub fn people(&self) -> usize {
        self.members.iter().filter(|member| member.is_a_person()).count()
    }

    pub fn is_full(&self) -> bool {
        self.members.len() == MOST_SEATS
    }

    pub fn seat_of(&self, controls: Controls) -> Option<usize> {
        self.members.iter().position(|member| member.guest.controls == Some(controls))
    }

    pub fn seat_owned_by(&self, owner: SeatOwner) -> Option<usize> {
        self.members.iter().position(|member| member.owner == Some(owner))
    }

    /// Adds a person and returns their seat, or `None` if people fill every seat or `controls` are taken. In a full
    /// party, the last robot is removed. The first person is assumed to be the profile in use.
    pub fn admit_person(&mut self, controls: Controls, movement: Movement) -> Option<usize> {
        let seat = self.people();
        if seat == MOST_SEATS || self.seat_of(controls).is_some() {
            return None;
        }
        self.members.truncate(MOST_SEATS - 1);
        let guest = self.new_guest(Some(controls));
        let owner = (seat == 0).then_some(SeatOwner::ProfileInUse);
        self.members.insert(seat, Member { guest, driver: Driver::Person(movement), owner });
        Some(seat)
    }

    /// Adds a robot, unless the party is full.
    pub fn admit_robot(&mut self, kind: RobotKind, speed: Speed) {
        if !self.is_full() {
            self.members.push(Member { guest: self.new_guest(None), driver: Driver::Robot(kind, speed), owner: None });
        }
    }

    /// Gives `badge` to `seat`. If another member has that badge, the two swap, so that no two look alike.
    pub fn give_badge(&mut self, seat: usize, badge: Badge) {
        let old = self.members[seat].guest.badge;
        if let Some(wearer) = self.members.iter_mut().find(|member| member.guest.badge == badge) {
            wearer.guest.badge = old;
        }
        self.members[seat].guest.badge = badge;
    }

    /// Returns the party without its robots and handicaps, if the people play together in this mode.
    pub fn as_played(&self, mode: Mode) -> Self {
        let mut party = self.clone();
        if mode.terms().is_cooperative {
            party.evens_out = false;
            party.members.retain(Member::is_a_person);
            for member in &mut party.members {
                member.set_handicap(Ticks::ZERO, Speed::PLAYER);
            }
        }
        party
    }

    /// Returns the round `solo` with this party in its seats.
    pub fn seated_in(&self, solo: &SoloRound) -> RoundSetup {
        let seat = |(number, member): (usize, &Member)| Seat {
            guest: Some(member.guest.clone()),
            ..Seat::new(member.driver.clone(), self.start_of(number, solo))
        };
        let seats = self.members.iter().enumerate().map(seat).collect();
        RoundSetup { rules: Rules::NEWEST, maze: solo.maze.clone(), objective: solo.mode.objective(solo.rival), seats }
    }

    /// Chooses the start mark for `seat`.
    fn start_of(&self, seat: usize, solo: &SoloRound) -> Start {
        let people = self.people();
        let robots = self.members.len() - people;
        let marked = match &solo.maze {
            MazeSource::Given(board, _) => board.own_starts().people.iter().take_while(|cell| cell.is_some()).count(),
            MazeSource::Generated(..) | MazeSource::Puzzle(_) => MOST_SEATS,
        };
        match seat {
            0 => Start::Main,
            _ if seat >= people => Start::Robot(seat - people),
            // A person without a start mark uses a robot's, so that two people can play a Duel that was drawn for one
            // person and a robot.
            _ if solo.mode == Mode::Duel && seat > marked => Start::Robot(robots + seat - marked - 1),
            _ => Start::Further(seat - 1),
        }
    }

    /// Returns an unnamed guest with the first free badge. Robots try the square first, because it is blue, as robots
    /// are elsewhere.
    fn new_guest(&self, controls: Option<Controls>) -> Guest {
        let mut badges = Badge::ALL;
        if controls.is_none() {
            badges.rotate_left(Badge::Square as usize);
        }
        let is_free = |&badge: &Badge| self.members.iter().all(|member| member.guest.badge != badge);
        let badge = badges.into_iter().find(is_free).expect("there are more badges than seats");
        Guest { name: String::new(), badge, controls, head_start: Ticks::ZERO }
    }
}

impl Member {
    pub fn is_a_person(&self) -> bool {
        self.racer() == Racer::Person
    }

    pub fn racer(&self) -> Racer {
        self.driver.racer()
    }

    /// Sets the head start, and a person's top speed. A robot keeps its speed.
    pub fn set_handicap(&mut self, head_start: Ticks, top_speed: Speed) {
        self.guest.head_start = head_start;
        if let Driver::Person(movement) = &mut self.driver {
            movement.speed = top_speed;
        }
    }
}
