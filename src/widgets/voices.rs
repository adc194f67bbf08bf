//! The rivals' names, and what they say.

use super::Words;
use crate::{
    records::standings::Rank,
    setup::{Opponent, RobotKind},
    view::Persona,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Line {
    /// In the countdown. Odd and even rounds differ.
    Greets(usize),
    /// In mid-race, counted from 0.
    Chats(usize),
    Wins,
    Loses,
    /// Of a run with nothing to better.
    Admires,
    Draws,
    /// To a player who gave up, or whom the monsters caught.
    Consoles,
}

const CHATS: usize = 8;

impl Words {
    pub fn rival_as(&self, rival: Opponent, persona: Option<Persona>) -> String {
        match (rival, persona) {
            (Opponent::Robot(_), Some(persona)) => self.get(&format!("{persona}-rival")),
            _ => self.rival(rival),
        }
    }

    pub fn rank(&self, rank: Rank) -> String {
        self.get(&format!("{rank}-rival"))
    }

    /// With the rating at which the next begins.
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

    /// In quotation marks. What a robot has no words of its own for, it says as Oracle does.
    pub fn says(&self, robot: RobotKind, persona: Option<Persona>, line: Line) -> String {
        let line = match line {
            Line::Greets(round) => ["ready", "steady"][round % 2].into(),
            Line::Chats(turn) => format!("chats-{}", turn % CHATS + 1),
            Line::Wins => "wins".into(),
            Line::Loses => "loses".into(),
            Line::Admires => "admires".into(),
            Line::Draws => "draws".into(),
            Line::Consoles => "consoles".into(),
        };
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
    fn every_rival_has_a_name_and_a_last_word_of_its_own_and_something_for_every_turn() {
        use Line::*;
        let words = Words::default();
        let personas = WorldName::ALL.map(Persona::World).into_iter().chain(Rank::ALL.map(Persona::Rank));
        let mut rivals: Vec<_> = personas.map(|persona| (RobotKind::Oracle, Some(persona))).collect();
        rivals.extend(RobotKind::BUILT_IN.into_iter().chain([RobotKind::Program]).map(|robot| (robot, None)));
        let mut own = BTreeSet::new();
        for &(robot, persona) in &rivals {
            own.insert(words.rival_as(Opponent::Robot(robot), persona));
            own.extend([Greets(0), Wins, Loses].map(|line| words.says(robot, persona, line)));
            let others = (0..CHATS).map(Chats).chain([Greets(1), Admires, Draws, Consoles]);
            assert_eq!(others.map(|line| words.says(robot, persona, line)).collect::<BTreeSet<_>>().len(), CHATS + 4);
        }
        assert_eq!(own.len(), 4 * rivals.len());
    }
}
