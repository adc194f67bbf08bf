//! The rivals' names, and what they say.

use super::Words;
use crate::{
    records::standings::{Persona, Rank},
    setup::{Opponent, RobotKind},
};

/// The moment at which a rival says something.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Occasion {
    /// The countdown is running.
    Greets,
    /// The race is under way.
    Chats,
    Wins,
    Loses,
    /// The player's run could not be improved on.
    Admires,
    Draws,
    /// The player gave up, or was caught by the monsters.
    Consoles,
}

/// One of the things that a rival can say.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Line {
    pub occasion: Occasion,
    /// A counter that selects the line. An occasion's lines are used in rotation, so consecutive numbers never give the
    /// same one.
    pub turn: usize,
}

impl Occasion {
    /// Returns the suffixes of the ids of this occasion's messages. A rival may have its own version of the first one
    /// or two.
    fn lines(self) -> &'static [&'static str] {
        match self {
            Self::Greets => &["ready", "steady", "greets-1", "greets-2", "greets-3"],
            Self::Chats => &["chats-1", "chats-2", "chats-3", "chats-4", "chats-5", "chats-6", "chats-7", "chats-8"],
            Self::Wins => &["wins", "wins-1", "wins-2", "wins-3", "wins-4"],
            Self::Loses => &["loses", "loses-1", "loses-2", "loses-3", "loses-4"],
            Self::Admires => &["admires", "admires-1", "admires-2"],
            Self::Draws => &["draws", "draws-1"],
            Self::Consoles => &["consoles", "consoles-1", "consoles-2"],
        }
    }
}

impl Words {
    /// Returns the rival's name, which is the persona's if the rival is a robot that has one.
    pub fn rival_as(&self, rival: Opponent, persona: Option<Persona>) -> String {
        match (rival, persona) {
            (Opponent::Robot(_), Some(persona)) => self.get(&format!("{persona}-rival")),
            _ => self.rival(rival),
        }
    }

    pub fn rank(&self, rank: Rank) -> String {
        self.get(&format!("{rank}-rival"))
    }

    /// Describes a rank, together with the next rank and the rating at which that begins.
    pub fn rank_and_next(&self, rank: Rank) -> String {
        let own = ("rank", self.rank(rank).into());
        match rank.next() {
            Some(next) => self.with(
                "rank-next",
                [own, ("next", self.rank(next).into()), ("rating", next.least_rating().to_string().into())],
            ),
            None => self.with("rank-top", [own]),
        }
    }

    /// Returns a robot's line in quotation marks. A robot that has no version of its own uses Oracle's.
    pub fn says(&self, robot: RobotKind, persona: Option<Persona>, line: Line) -> String {
        let lines = line.occasion.lines();
        let line = lines[line.turn % lines.len()];
        let own = match (persona, robot) {
            (Some(persona), _) => format!("{persona}-{line}"),
            (None, RobotKind::Explorer) => format!("explorer-{line}"),
            (None, RobotKind::Learner) => format!("learner-{line}"),
            (None, RobotKind::Program) => format!("program-{line}"),
            (None, RobotKind::Oracle) => format!("oracle-{line}"),
        };
        format!("“{}”", self.get(&if self.has(&own) { own } else { format!("oracle-{line}") }))
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::setup::WorldName;

    #[test]
    fn every_rival_has_a_unique_name_and_unique_main_lines_and_no_duplicate_lines() {
        use Occasion::*;
        let words = Words::default();
        let personas = WorldName::ALL.map(Persona::World).into_iter().chain(Rank::ALL.map(Persona::Rank));
        let mut rivals: Vec<_> = personas.map(|persona| (RobotKind::Oracle, Some(persona))).collect();
        rivals.extend(RobotKind::ALL.map(|robot| (robot, None)));
        let mut own = BTreeSet::new();
        for &(robot, persona) in &rivals {
            let says = |occasion, turn| words.says(robot, persona, Line { occasion, turn });
            own.insert(words.rival_as(Opponent::Robot(robot), persona));
            own.extend([Greets, Wins, Loses].map(|occasion| says(occasion, 0)));
            let mut all = Vec::new();
            for occasion in [Greets, Chats, Wins, Loses, Admires, Draws, Consoles] {
                all.extend((0..occasion.lines().len()).map(|turn| says(occasion, turn)));
            }
            assert_eq!(all.iter().collect::<BTreeSet<_>>().len(), all.len(), "{robot:?} {persona:?}");
        }
        assert_eq!(own.len(), 4 * rivals.len());
    }
}
