//! The names of a room's members, its options in words, and the reasons why it cannot be joined.

use super::Words;
use crate::{
    net::{LinkError, Lost, NearbyRoom},
    room::{Ending, Member, Reaction, Refusal, Role, RoomContest, RoomOptions, RoomSeat},
    setup::{Opponent, RobotKind},
};

impl Words {
    /// Returns the name to show for a member. One who has none gets a name that follows from their seat. One
    /// who has chosen such a name, or a robot's, gets their seat's number after it.
    pub fn member(&self, member: &Member) -> String {
        match member.role {
            Role::Robot { kind, .. } if member.seat == RoomSeat::ROBOT => self.rival(Opponent::Robot(kind)),
            _ if member.name.is_empty() => self.generated_name(member.seat),
            _ if self.is_reserved(member.name.as_str()) => format!("{} {}", member.name.as_str(), member.seat.0),
            _ => member.name.as_str().into(),
        }
    }

    fn is_reserved(&self, name: &str) -> bool {
        let after_a_trait = self.get("room-traits").split_whitespace().find_map(|word| name.strip_prefix(word));
        let is_an_animal = |rest: &str| self.get("room-animals").split_whitespace().any(|word| word == rest.trim());
        after_a_trait.is_some_and(is_an_animal)
            || RobotKind::BUILT_IN.iter().any(|&kind| self.rival(Opponent::Robot(kind)) == name)
    }

    /// Returns the title under which a room on the local network is listed. An unnamed host has the first free seat.
    pub fn nearby_room(&self, room: &NearbyRoom) -> String {
        let name = match room.name.as_str() {
            "" if room.opens_further_rooms => return self.get("join-unnamed"),
            "" => self.generated_name(RoomSeat(RoomSeat::ROBOT.0 + 1)),
            name => name.into(),
        };
        self.with("join-room-of", [("name", name.into())])
    }

    /// Returns the word for a racer's row of the standings, and the sentence that explains it to that racer. A racer who
    /// arrived as usual has neither.
    pub fn ending(&self, ending: Ending) -> Option<[String; 2]> {
        let id = match ending {
            Ending::Arrived => return None,
            Ending::ArrivedLate => "ending-late",
            Ending::GaveUp => "ending-gave-up",
            Ending::Silent => "ending-silent",
            Ending::StoodStill => "ending-stood-still",
            Ending::OutOfTime => "ending-out-of-time",
        };
        Some([self.get(id), self.get(&format!("{id}-note"))])
    }

    /// The two lists have lengths with no common factor, so that a name repeats only after their product.
    fn generated_name(&self, seat: RoomSeat) -> String {
        let pick = |list: &str| {
            let list = self.get(list);
            let words: Vec<&str> = list.split_whitespace().collect();
            words[usize::from(seat.0) % words.len()].to_owned()
        };
        self.with("room-name", [("trait", pick("room-traits").into()), ("animal", pick("room-animals").into())])
    }

    pub fn room_contest(&self, contest: RoomContest) -> String {
        self.get(match contest {
            RoomContest::Cup => "room-cup",
            RoomContest::Knockout => "room-knockout",
        })
    }

    /// Lists a room's options in one line.
    pub fn room_options(&self, options: RoomOptions) -> String {
        let rounds = self.with("room-rounds-count", [("count", options.rounds.into())]);
        let mut parts = vec![self.room_contest(options.contest), rounds, self.mode(options.mode)];
        if options.from_file {
            parts.push(self.get("room-servers-maze"));
        } else if options.puzzles {
            parts.push(self.get("puzzle"));
        } else {
            parts.push(format!("{} × {}", options.size.width(), options.size.height()));
            parts.extend(options.terrain.kinds().map(|kind| self.terrain(kind)));
        }
        parts.push(format!("{} {}", self.rival(Opponent::Robot(options.robot)), self.speed(options.robot_speed)));
        parts.join(" · ")
    }

    pub fn reaction(&self, reaction: Reaction) -> String {
        self.get(match reaction {
            Reaction::GoodLuck => "reaction-good-luck",
            Reaction::WellDone => "reaction-well-done",
            Reaction::Wow => "reaction-wow",
            Reaction::Oops => "reaction-oops",
        })
    }

    /// Formats a place, such as `2nd of 12`.
    pub fn place_among(&self, place: usize, racers: usize) -> String {
        let is_a_teen = (11..=13).contains(&(place % 100));
        let ending = if is_a_teen { 0 } else { place % 10 };
        self.with("room-place-among", [("place", place.into()), ("ending", ending.into()), ("racers", racers.into())])
    }

    pub fn wrong_link(&self, error: LinkError) -> String {
        self.get(match error {
            LinkError::Syntax => "link-syntax",
            LinkError::Scheme => "link-scheme",
            LinkError::Code => "link-code",
        })
    }

    /// Says why a room cannot be joined or has ended, and what to do about it.
    pub fn why_lost(&self, lost: &Lost) -> String {
        let (id, detail) = match lost {
            Lost::Refused(cause) => return self.get(refusal_message(*cause)),
            Lost::NotARoom => return self.get("lost-not-a-room"),
            Lost::NeedsItsOwnPage => return self.get("lost-needs-its-own-page"),
            Lost::Broken => return self.get("lost-broken"),
            Lost::Unreadable => return self.get("lost-unreadable"),
            Lost::NoHost(detail) => ("lost-no-host", detail),
            Lost::Insecure(detail) => ("lost-insecure", detail),
            Lost::Absurd(message) => ("lost-absurd", &message.0),
        };
        self.with(id, [("detail", detail.as_str().into())])
    }
}

fn refusal_message(cause: Refusal) -> &'static str {
    match cause {
        Refusal::WrongCode => "refused-wrong-code",
        Refusal::TooManyWrongCodes => "refused-many-wrong-codes",
        Refusal::Locked => "refused-locked",
        Refusal::Full => "refused-full",
        Refusal::Busy => "refused-busy",
        Refusal::NoNewRooms => "refused-no-new-rooms",
        Refusal::Removed => "refused-removed",
        Refusal::Replaced => "refused-replaced",
        Refusal::TooFrequent => "refused-too-frequent",
        Refusal::Closed => "refused-closed",
        Refusal::OtherVersion | Refusal::Malformed | Refusal::Unknown => "refused-other-version",
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn every_seat_of_a_full_room_gets_another_generated_name() {
        for words in [Words::default(), Words::chinese()] {
            let names: BTreeSet<String> = (2..=130).map(|seat| words.generated_name(RoomSeat(seat))).collect();
            assert_eq!(names.len(), 129);
        }
    }

    #[test]
    fn a_chosen_name_cannot_pass_for_a_generated_one_or_for_the_robot() {
        let mut member = crate::room::tests::visit_to_a_cup(&[], 0, None).own_member().unwrap().clone();
        let shown = ["Quick Owl", "Oracle", "Quick Ada", ""].map(|name| {
            member.name = crate::room::Name::new(name);
            Words::default().member(&member)
        });
        assert_eq!(shown, ["Quick Owl 2", "Oracle 2", "Quick Ada", "Quick Owl"]);
    }

    #[test]
    fn a_place_has_its_english_ending() {
        let places = [1, 2, 3, 4, 11, 12, 13, 21, 32].map(|place| Words::default().place_among(place, 33));
        assert_eq!(places.join(" ").replace(" of 33", ""), "1st 2nd 3rd 4th 11th 12th 13th 21st 32nd");
    }
}
