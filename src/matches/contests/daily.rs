//! The Daily: one Duel for each date, of which the first attempt counts.

use jiff::civil::Date;

use super::{Achievement, ContestRules, ContestTerms, Leaving, Next, Restart, Standing};
use crate::{
    matches::Series,
    records::{Contest, Record, standings},
    setup::{MatchOptions, Mode},
    words::Words,
};

pub struct Daily(pub Date);

impl ContestRules for Daily {
    fn terms(&self) -> ContestTerms {
        ContestTerms {
            allows_help: false,
            allows_help_afterwards: true,
            restart: Restart::Never,
            allows_speed_change: false,
            leaving: Leaving::LosesTheRound,
            hides_maze_until_go: true,
            next: Next::Match,
            continue_label: "practise",
            quit_label: "quit-to-menu",
        }
    }

    fn new_match(&self, options: &MatchOptions, records: &[Record]) -> Series {
        let is_first_attempt = standings::Daily::on(self.0, records).first_attempt.is_none();
        let mut series = Series::new(Contest::Daily(self.0), &MatchOptions::daily(self.0, options.movement));
        series.must_finish = is_first_attempt;
        series.is_practice = !is_first_attempt;
        series
    }

    fn name(&self, _: Mode, words: &Words) -> String {
        words.get("daily")
    }

    fn caption(&self, _: &Series, words: &Words) -> String {
        format!("{} · {}", words.get("daily"), self.0)
    }

    fn standing(&self, _: &Series, _: &Record, records: &[Record]) -> Option<Standing> {
        Some(Standing::Streak(standings::Daily::on(self.0, records).streak))
    }

    fn moment(&self, _: &Series, round: &Record, records: &[Record]) -> Option<Achievement> {
        let before = standings::Daily::on(self.0, standings::before(round.about.id, records));
        let now = standings::Daily::on(self.0, records);
        (now.streak > before.streak).then_some(Achievement::DaysRunning(now.streak))
    }

    fn text_to_share(&self, _: &Record, records: &[Record], words: &Words) -> Option<String> {
        line_to_share(&standings::Daily::on(self.0, records), words)
    }
}

/// Returns the text with which the player shares their Daily, or `None` until it has been played.
pub fn line_to_share(daily: &standings::Daily, words: &Words) -> Option<String> {
    let result = daily.first_attempt.as_ref()?.own_result()?;
    let values = [
        ("date", daily.date.to_string().into()),
        ("time", daily.score().map_or_else(|| words.get("no-score"), |time| time.to_string()).into()),
        ("result", words.result(result).into()),
        ("streak", daily.streak.into()),
    ];
    Some(words.with("daily-line", values))
}
