//! The seats of the lobby, as one line of the settings file.

use serde::{Deserialize, Serialize};
use toml_edit::Value;

use super::{names::HOLDS_EVERYTHING, v2, v3};
use crate::setup::{Driver, MOST_SEATS, Member, Movement, RobotKind, Speed, Ticks};

#[derive(Serialize, Deserialize)]
struct Seat {
    guest: v2::Guest,
    driver: Kind,
    /// The profile that sits in the seat. This was added in version 2 of the settings.
    profile: Option<v3::Owner>,
}

/// Who drives a seat. Speeds are in cells a second, and `hold_to_run` is in ticks.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Kind {
    Person { auto_run: bool, hold_to_run: u32, top_speed: f64 },
    Robot { kind: String, speed: f64 },
}

impl Seat {
    fn write(member: &Member) -> Option<Self> {
        let driver = match member.driver {
            Driver::Person(Movement { auto_run, hold_to_run, speed, .. }) => {
                Kind::Person { auto_run, hold_to_run: hold_to_run.0, top_speed: speed.into() }
            }
            Driver::Robot(kind, speed) => Kind::Robot { kind: v2::ROBOTS.write(kind)?, speed: speed.into() },
            Driver::Ghost(_) => return None,
        };
        Some(Self { guest: v2::Guest::write(&member.guest)?, driver, profile: member.owner.map(v3::Owner::write) })
    }

    fn read(self) -> Option<Member> {
        let driver = match self.driver {
            Kind::Person { auto_run, hold_to_run, top_speed } => {
                let speed = Speed::try_from(top_speed).ok().filter(|&speed| speed <= Speed::PLAYER)?;
                let hold_to_run =
                    Some(Ticks(hold_to_run)).filter(|hold| Movement::HOLD_TO_RUN_RANGE.contains(&hold.seconds()))?;
                Driver::Person(Movement { auto_run, hold_to_run, speed, ..Movement::default() })
            }
            Kind::Robot { kind, speed } => {
                let kind = v2::ROBOTS.read(&kind).ok().filter(|kind| RobotKind::BUILT_IN.contains(kind))?;
                Driver::Robot(kind, speed.try_into().ok()?)
            }
        };
        let member = Member { guest: self.guest.read().ok()?, driver, owner: self.profile.map(v3::Owner::read) };
        let is_a_person = member.is_a_person();
        (is_a_person == member.guest.controls.is_some() && (is_a_person || member.owner.is_none())).then_some(member)
    }
}

pub(super) fn write(members: &[Member]) -> Value {
    let seats: Vec<Seat> = members.iter().map(|member| Seat::write(member).expect(HOLDS_EVERYTHING)).collect();
    let text = toml::Value::try_from(seats).expect(HOLDS_EVERYTHING).to_string();
    text.parse().expect("it was just written as TOML")
}

/// Parses the seats. Returns `None` if they are malformed, or if the lobby could not have arranged them so.
pub(super) fn read(value: &Value) -> Option<Vec<Member>> {
    let seats: Vec<Seat> = value.clone().decorated("", "").to_string().parse::<toml::Value>().ok()?.try_into().ok()?;
    let members: Vec<Member> = seats.into_iter().map(Seat::read).collect::<Option<_>>()?;
    let clash = |one: &Member, other: &Member| {
        let share_controls = one.is_a_person() && one.guest.controls == other.guest.controls;
        let share_a_profile = one.owner.is_some() && one.owner == other.owner;
        one.guest.badge == other.guest.badge || share_controls || share_a_profile
    };
    let are_distinct =
        members.iter().enumerate().all(|(seat, one)| !members[..seat].iter().any(|other| clash(one, other)));
    let people_come_first = members.is_sorted_by_key(|member| !member.is_a_person());
    (members.len() <= MOST_SEATS && are_distinct && people_come_first).then_some(members)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::setup::{Controls, Party, ProfileId, SeatOwner};

    fn family() -> Vec<Member> {
        let mut members = Party::on_one_keyboard(3, 1, RobotKind::Learner, Speed::nearest(2.25)).members;
        members[0].guest.name = "\"Ann\" ''' \\ 迷\n# ]".into();
        members[1].guest.controls = Some(Controls::Pad(2));
        members[1].owner = Some(SeatOwner::OtherProfile(ProfileId::First));
        members[2].owner = Some(SeatOwner::OtherProfile(ProfileId::Further(1_800_000_000_000)));
        members[2].guest.controls = Some(Controls::Mouse);
        members[2].set_handicap(Ticks::from_millis(3000), Speed::nearest(4.5));
        members
    }

    #[test]
    fn seats_are_read_back_as_they_were_written() {
        assert_eq!(read(&write(&family())), Some(family()));
        assert_eq!(read(&write(&[])), Some(Vec::new()));
    }

    #[test]
    fn seats_that_no_lobby_could_have_are_refused() {
        let edits: [fn(&mut Vec<Member>); 6] = [
            |members| members[1].owner = members[0].owner,
            |members| members[3].owner = members[0].owner.take(),
            |members| members.reverse(),
            |members| members[1].guest.badge = members[0].guest.badge,
            |members| members[1].guest.controls = members[0].guest.controls,
            |members| members[0].guest.controls = None,
        ];
        for edit in edits {
            let mut members = family();
            edit(&mut members);
            assert_eq!(read(&write(&members)), None);
        }
    }
}
