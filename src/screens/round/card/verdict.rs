//! The middle of the result card: who won, the time, a remark on the time, and the rival's last words.

use crate::{
    game::LocalResult,
    records::{STARS_A_LEVEL, standings::Best},
    screens::round::{
        model::{Stakes, Summary},
        target,
    },
    setup::{Opponent, RobotKind, Ticks},
    view::{Face, Figure},
    widgets::{Page, fonts::TextStyle, layout::Flex},
    words::{Line, Occasion, Words},
};

/// A margin of at most this much is called a photo finish.
const PHOTO_FINISH: Ticks = Ticks::from_millis(1000);

/// The remark below the time. Good news is highlighted.
#[derive(Debug, PartialEq, Eq)]
pub enum TimeRemark {
    Good(String),
    Plain(String),
}

pub fn show(page: &mut Page, summary: &Summary) {
    let theme = page.theme;
    let words = page.words;
    let rival = words.rival_as(summary.rival, theme.persona);
    let ink = match summary.local_result() {
        LocalResult::Won => theme.route,
        LocalResult::Drew => theme.accent,
        LocalResult::Lost => theme.text,
    };
    let headline = words.with(headline(summary), [("rival", rival.as_str().into())]);
    page.label(&headline, TextStyle::bold(30.0).centred().one_line(), ink);
    let finish = summary.verdict.finish();
    let (time, ink) = finish.map_or((summary.verdict.outcome.time, theme.dim), |time| (time, theme.text));
    if finish.is_some() || !summary.is_a_walkover() {
        let face = page.place(Flex::item().height(48.0));
        page.stopwatch(face, &words.time(time), TextStyle::bold(48.0), ink);
    }
    if let Some(news) = news(summary, &rival, words) {
        page.container(Flex::row(0.0).justify_centre(), |page| news_pill(page, &news));
    }
    page.container(Flex::row(4.0).justify_centre(), |page| rivals_comment(page, summary));
}

/// Returns the id of the message that says who won.
pub fn headline(summary: &Summary) -> &'static str {
    let messages = summary.objective.messages;
    match (summary.stakes, summary.local_result(), summary.rival) {
        _ if summary.verdict.outcome.was_given_up() => "you-gave-up",
        (Stakes::Match(_), LocalResult::Won, _) => "match-player",
        (Stakes::Match(_), LocalResult::Lost, _) if let Some(messages) = messages => messages.match_lost,
        (Stakes::Match(_), LocalResult::Lost, _) => "match-robot",
        (Stakes::Match(_), LocalResult::Drew, _) => "match-draw",
        (_, LocalResult::Drew, _) => "round-draw",
        (_, LocalResult::Won, _) if let Some(messages) = messages => messages.round_won,
        (_, LocalResult::Lost, _) if let Some(messages) = messages => messages.round_lost,
        (_, LocalResult::Won, Opponent::Ghost) => "ghost-beaten",
        (_, LocalResult::Lost, Opponent::Ghost) => "ghost-was-first",
        (Stakes::Round, LocalResult::Won, _) => "round-player",
        (Stakes::Round, LocalResult::Lost, _) => "round-robot",
        (Stakes::Race, LocalResult::Won, _) => "you-beat",
        (Stakes::Race, LocalResult::Lost, _) => "rival-was-first",
    }
}

/// Chooses the remark below the time. A new best time or pace comes before the other remarks on a finish.
pub fn news(summary: &Summary, rival: &str, words: &Words) -> Option<TimeRemark> {
    let conduct = summary.verdict.conduct;
    if summary.verdict.outcome.was_given_up() {
        return Some(TimeRemark::Plain(words.get("gave-up-at")));
    }
    let Some(time) = summary.verdict.finish() else {
        let is_the_rivals = summary.rivals_time == Some(summary.verdict.outcome.time);
        return is_the_rivals.then(|| TimeRemark::Plain(words.with("rival-time", [("rival", rival.into())])));
    };
    let best = summary.marks.best.filter(|&best| target::can_be_bettered(best, conduct));
    let is_close = |&rivals: &Ticks| rivals != time && rivals.max(time) - rivals.min(time) <= PHOTO_FINISH;
    let best_pace = || {
        let pace = ("pace", words.pace(summary.verdict.pace().unwrap_or_default()).into());
        TimeRemark::Good(if words.are_for_a_child {
            words.get("fastest-yet")
        } else {
            words.with("new-best-pace", [pace])
        })
    };
    Some(match (best, summary.rivals_time.filter(is_close)) {
        (Some(Best::OnThisMaze(best)), _) if time < best => {
            TimeRemark::Good(words.with("new-best", [("by", words.margin(best, time).into())]))
        }
        (Some(Best::AtBestPace(best)), _) if time < best => best_pace(),
        _ if conduct.assisted => {
            TimeRemark::Plain(words.get(if summary.level.is_some() { "helped" } else { "assisted-no-record" }))
        }
        (None, _) if summary.marks.counts && conduct.is_fair() => best_pace(),
        (_, Some(rivals)) => {
            TimeRemark::Plain(words.with("photo-finish", [("margin", words.margin(rivals, time).into())]))
        }
        // Under a headline that names the rival, the time needs a label, or it would pass for the rival's time.
        _ if summary.verdict.outcome.local_result() == LocalResult::Lost => TimeRemark::Plain(words.get("your-time")),
        (Some(Best::OnThisMaze(best)), _) => {
            TimeRemark::Plain(words.with("your-best", [("time", words.seconds(best).into())]))
        }
        (Some(Best::AtBestPace(best)), _) => {
            TimeRemark::Plain(words.with("off-best-pace", [("margin", words.margin(best, time).into())]))
        }
        (None, _) if summary.level.is_some() => TimeRemark::Good(words.get("first-time")),
        (None, _) => return None,
    })
}

/// Adds the remark on a rounded background.
fn news_pill(page: &mut Page, news: &TimeRemark) {
    let theme = page.theme;
    let (text, fill, ink) = match news {
        TimeRemark::Good(text) => (text, theme.button, theme.on_button),
        TimeRemark::Plain(text) => (text, theme.raised, theme.text),
    };
    page.filled(Flex::row(0.0).padding(18.0, 5.0), 14.0, fill, |page| {
        page.label(text, TextStyle::CHOICE.centred(), ink)
    });
}

/// Adds the rival's comment on the result. Ghosts and monsters say nothing, but in a level with monsters, the world's
/// rival speaks instead.
fn rivals_comment(page: &mut Page, summary: &Summary) {
    let (robot, face) = match summary.rival {
        Opponent::Robot(kind) => (kind, summary.faces.rival),
        Opponent::Monsters if summary.level.is_some() => (RobotKind::Oracle, Face::Calm),
        Opponent::Monsters | Opponent::Ghost => return,
    };
    let is_flawless = match summary.level {
        _ if summary.is_a_walkover() => false,
        Some((_, stars)) => stars.count() == STARS_A_LEVEL,
        None => {
            summary.spent <= summary.verdict.shortest && summary.moment.is_none() && summary.stakes == Stakes::Round
        }
    };
    let occasion = match summary.verdict.outcome.local_result() {
        LocalResult::Won if is_flawless => Occasion::Admires,
        LocalResult::Won => Occasion::Loses,
        LocalResult::Drew => Occasion::Draws,
        LocalResult::Lost if summary.rival == Opponent::Monsters || summary.verdict.outcome.was_given_up() => {
            Occasion::Consoles
        }
        LocalResult::Lost => Occasion::Wins,
    };
    let quote = page.words.says(robot, page.theme.persona, Line { occasion, turn: summary.earlier_results });
    page.icon_with_face(36.0, Figure::of_robot(robot), face);
    page.label(&quote, TextStyle::SMALL, page.theme.robot);
}
