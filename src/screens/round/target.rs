//! The time to beat, which is shown before a race and beside its clock.

use crate::{
    game::Conduct,
    records::standings::{Best, Medal, RoundTargets},
    setup::Ticks,
    view::Figure,
    widgets::{Page, fonts::TextStyle, layout::Flex},
};

/// A time to beat, and what beating it achieves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    Medal(Medal, Ticks),
    Best(Best),
    Ghost(Ticks),
    /// The robot's time, for a player who has nothing of their own to beat yet.
    Robot(Ticks),
}

impl Target {
    /// Chooses the medal or the best time to aim for. Only a time that can still be reached is a target, so as the race
    /// clock passes one medal's time, the medal below takes its place. A medal comes first until every medal has been
    /// won, and after that the best time does.
    pub fn of(marks: RoundTargets, shortest: u32, conduct: Conduct, now: Ticks) -> Option<Self> {
        let medals = Medal::ALL.into_iter().rev().filter(|_| marks.has_medals && conduct.is_fair());
        let mut medals = medals.map(|medal| (medal, Self::Medal(medal, medal.time(shortest))));
        let best = marks.best.filter(|&best| can_be_bettered(best, conduct)).map(Self::Best);
        let is_open = |target: &Self| target.time() >= now;
        let medal =
            medals.find(|(medal, target)| marks.next_medal.is_none_or(|next| *medal <= next) && is_open(target));
        let medal = medal.map(|(_, target)| target);
        let best = best.filter(is_open);
        if marks.next_medal.is_some() { medal.or(best) } else { best.or(medal) }
    }

    fn time(self) -> Ticks {
        match self {
            Self::Medal(_, time) | Self::Ghost(time) | Self::Robot(time) => time,
            Self::Best(best) => best.time(),
        }
    }

    fn figure(self) -> Figure {
        match self {
            Self::Medal(medal, _) => Figure::Medal(Some(medal)),
            Self::Best(_) | Self::Robot(_) => Figure::Stopwatch,
            Self::Ghost(_) => Figure::Ghost,
        }
    }

    /// Adds the time and what it would earn.
    pub fn show_with_its_meaning(self, page: &mut Page) {
        let words = page.words;
        let meaning = match self {
            Self::Medal(medal, _) => words.with("target-medal", [("medal", words.medal(medal).into())]),
            Self::Best(Best::OnThisMaze(_)) => words.get("target-best"),
            Self::Best(Best::AtBestPace(_)) => words.get("target-pace"),
            Self::Ghost(_) | Self::Robot(_) => words.get("target-rival"),
        };
        let text = format!("{} · {meaning}", words.time(self.time()));
        page.container(Flex::row(3.0), |page| {
            page.icon(22.0, self.figure());
            page.label(&text, TextStyle::CHOICE.one_line(), page.theme.text);
        });
    }

    /// Adds the time after its icon.
    pub fn show_small(self, page: &mut Page) {
        page.icon(20.0, self.figure());
        page.label(&page.words.time(self.time()), TextStyle::plain(15.0).one_line(), page.theme.dim);
    }
}

/// Whether a round with this `conduct` can beat `best`. Practice can beat the best time on its own maze, but sets no
/// best pace.
pub fn can_be_bettered(best: Best, conduct: Conduct) -> bool {
    match best {
        Best::OnThisMaze(_) => !conduct.assisted,
        Best::AtBestPace(_) => conduct.is_fair(),
    }
}
