//! Two to four racers on one screen.

use super::{
    Badge, Controls, Driver, Guest, KeySet, MOST_SEATS, MazeSource, Mode, Movement, Racer, RobotKind, RoundSetup,
    Rules, Seat, SeatOwner, SoloRound, Speed, Start, Ticks,
};
use crate::maze::Size;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Party {
    /// People come first.
    pub members: Vec<Member>,
    /// From the second round on, handicaps follow from the results.
    pub evens_out: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Member {
    pub guest: Guest,
    pub driver: Driver,
    /// `None` for a robot, and for a person who has no profile.
    pub owner: Option<SeatOwner>,
}

impl Party {
    /// After the first arrival, robots have this long to take their places. Under the first rules, so did people.
    pub const GRACE: Ticks = Ticks::from_millis(5000);
    /// A decided round ends when those who are still out have not moved for this long, since their seats may be empty.
    pub const LONGEST_STANDSTILL: Ticks = Ticks::from_millis(30_000);
    /// Nobody's camera can follow four racers, so a maze must fit the window.
    pub const SIZES: [Size; 3] = [Size::SMALL, Size::MEDIUM, Size::LARGE];
    pub const MOST_COLUMNS: u32 = 120;
    pub const MOST_ROWS: u32 = 60;

    /// The people have the sets of keys, in order.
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

    /// Returns the seat. In a full party, a robot gives up its own. The first person is taken for the profile in use.
    pub fn admit_person(&mut self, controls: Controls, movement: Movement) -> Option<usize> {
        let seat = self.people();
        if seat == MOST_SEATS || self.seat_of(controls).is_some() {
            return None;
        }
        self.members.truncate(MOST_SEATS - 1);
        let guest = self.newcomer(Some(controls));
        let owner = (seat == 0).then_some(SeatOwner::ProfileInUse);
        self.members.insert(seat, Member { guest, driver: Driver::Person(movement), owner });
        Some(seat)
    }

    pub fn admit_robot(&mut self, kind: RobotKind, speed: Speed) {
        if !self.is_full() {
            self.members.push(Member { guest: self.newcomer(None), driver: Driver::Robot(kind, speed), owner: None });
        }
    }

    /// Whoever has it gets the seat's old one, so no two look alike.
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

    /// `solo` with this party in its seats.
    pub fn seated_in(&self, solo: &SoloRound) -> RoundSetup {
        let seat = |(number, member): (usize, &Member)| Seat {
            driver: member.driver.clone(),
            start: self.start_of(number, solo),
            guest: Some(member.guest.clone()),
            memory: Default::default(),
        };
        let seats = self.members.iter().enumerate().map(seat).collect();
        RoundSetup { rules: Rules::NEWEST, maze: solo.maze.clone(), objective: solo.mode.objective(solo.rival), seats }
    }

    fn start_of(&self, seat: usize, solo: &SoloRound) -> Start {
        let people = self.people();
        let robots = self.members.len() - people;
        let marked = match &solo.maze {
            MazeSource::Given(board, _) => board.own_starts().people.iter().take_while(|cell| cell.is_some()).count(),
            MazeSource::Generated(..) => MOST_SEATS,
        };
        match seat {
            0 => Start::Main,
            _ if seat >= people => Start::Robot(seat - people),
            // So two people can play a Duel that was drawn for one against a robot.
            _ if solo.mode == Mode::Duel && seat > marked => Start::Robot(robots + seat - marked - 1),
            _ => Start::Further(seat - 1),
        }
    }

    /// Robots take the square first, which is blue as they are elsewhere.
    fn newcomer(&self, controls: Option<Controls>) -> Guest {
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

    /// A robot keeps its speed.
    pub fn set_handicap(&mut self, head_start: Ticks, top_speed: Speed) {
        self.guest.head_start = head_start;
        if let Driver::Person(movement) = &mut self.driver {
            movement.speed = top_speed;
        }
    }
}
