//! The result card of a round with a leaderboard: who won the round, the standings, and a podium after the last round.

use super::prize;
use crate::{
    game::LocalResult,
    screens::round::model::{Entrant, Leaderboard, Stakes, Summary},
    view::{Face, Figure},
    widgets::{Page, PodiumStep, fonts::TextStyle, layout::Flex},
    words::Words,
};

pub fn show(page: &mut Page, summary: &Summary, leaderboard: &Leaderboard, age: f32) {
    let is_a_team = summary.objective.lives.is_some();
    if !is_a_team && summary.stakes != Stakes::Round {
        let step = |entrant: &Entrant| PodiumStep {
            figure: entrant.figure(),
            name: entrant.name.clone(),
            // A single race has no wins to count, so the entrants are ranked by their places in it.
            place: match summary.stakes {
                Stakes::Race => leaderboard.place_of(entrant),
                _ => Some(leaderboard.rank_of(entrant)),
            },
        };
        page.podium(leaderboard.entrants.iter().map(step).collect(), 110.0, age);
    } else {
        let has_won = |entrant: &&Entrant| is_a_team || leaderboard.place_of(entrant) == Some(1);
        let winners = match summary.verdict.outcome.local_result() {
            LocalResult::Lost if is_a_team => vec![Figure::of_opponent(summary.rival)],
            _ => leaderboard.entrants.iter().filter(has_won).map(Entrant::figure).collect(),
        };
        let picture = page.place(Flex::picture(64.0));
        prize::winners(page, picture, &winners, age);
    }
    let ink = if summary.local_result() == LocalResult::Lost { page.theme.text } else { page.theme.route };
    let headline = headline(summary, leaderboard, page.words);
    page.label_in(Flex::item().height(50.0), &headline, TextStyle::bold(28.0).centred().one_line(), ink);

    let mut entrants: Vec<&Entrant> = leaderboard.entrants.iter().collect();
    entrants.sort_by_key(|entrant| leaderboard.place_of(entrant).unwrap_or(usize::MAX));
    for entrant in entrants {
        let place = leaderboard.place_of(entrant).filter(|_| !is_a_team);
        page.inset(Flex::row(6.0).min_height(48.0).padding(10.0, 4.0), |page| {
            result_row(page, entrant, place, summary)
        });
    }
}

pub fn headline(summary: &Summary, leaderboard: &Leaderboard, words: &Words) -> String {
    let is_the_match = matches!(summary.stakes, Stakes::Match(_));
    if let Some(messages) = summary.objective.messages {
        return words.get(match summary.local_result() {
            LocalResult::Lost if is_the_match => messages.match_lost,
            LocalResult::Lost => messages.round_lost,
            _ => messages.team_won,
        });
    }
    let winners = leaderboard.names_of(|entrant| match is_the_match {
        true => leaderboard.rank_of(entrant) == 1,
        false => leaderboard.place_of(entrant) == Some(1),
    });
    let id = if summary.stakes == Stakes::Round { "party-round" } else { "party-match" };
    words.with(id, [("names", words.list(&winners).into()), ("count", winners.len().into())])
}

/// Returns the line that announces the next round's handicaps, if they change, so that a longer wait comes as no
/// surprise.
pub fn next_handicaps(leaderboard: &Leaderboard, words: &Words) -> Option<String> {
    let of_seat = |(entrant, member): (&Entrant, _)| {
        Some(words.handicaps(member)).filter(|own| !own.is_empty()).map(|own| format!("{} ({own})", entrant.name))
    };
    let each: Vec<String> =
        leaderboard.entrants.iter().zip(leaderboard.next_members.as_ref()?).filter_map(of_seat).collect();
    let list = if each.is_empty() { words.get("no-handicaps") } else { each.join(", ") };
    Some(words.with("next-handicaps", [("list", list.into())]))
}

/// Adds an entrant's place, portrait, name, time and wins.
fn result_row(page: &mut Page, entrant: &Entrant, place: Option<usize>, summary: &Summary) {
    let theme = page.theme;
    let words = page.words;
    let place = place.map_or("–".into(), |place| place.to_string());
    page.label_in(Flex::item().min_width(18.0), &place, TextStyle::HEADING.centred(), theme.dim);
    page.icon_with_face(38.0, entrant.figure(), if entrant.face == Face::Glad { Face::Glad } else { Face::Calm });
    page.container(Flex::column(2.0).share(1.0), |page| {
        page.label(&entrant.name, TextStyle::bold(16.0).one_line(), theme.text);
        let handicaps = words.handicaps(&entrant.member);
        if !handicaps.is_empty() {
            page.label(&handicaps, TextStyle::TINY, theme.accent);
        }
    });
    match entrant.finish {
        Some(finish) => page.label(&words.time(finish), TextStyle::bold(16.0), theme.text),
        None => page.note("not-home", TextStyle::SMALL),
    }
    page.pips(entrant.wins, summary.best_of, entrant.figure().colour(theme));
}
