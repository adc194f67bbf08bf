//! Refuses the messages that no real host would send, before they can cost much time or memory.

use std::sync::Arc;

use crate::{
    formats::{self, Hints},
    maze::Board,
    room::{
        MOST_RACERS, MOST_ROUNDS, Member, Placing, RoomContest, RoomSettings, RoundNumber, ToClient,
        host::{LONGEST_LIMIT, MOST_WATCHERS},
        protocol::{MOST_INTENTS_IN_A_ROUND, Report, RoundStart},
    },
    setup::{MatchOptions, Ticks},
};

/// No round lasts longer than this, counted from the start of its countdown.
pub(super) const LONGEST_ROUND: Ticks = Ticks(LONGEST_LIMIT.0 + 10 * Ticks::PER_SECOND);
/// The most racers in a round, including the room's robot.
const MOST_IN_A_ROUND: usize = MOST_RACERS + 1;

/// The host has sent a message that cannot be true. The text is a technical detail, which is in English only.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the host has sent something that cannot be played: {0}")]
pub struct BadMessage(pub String);

/// Checks the lists and the numbers in `message`. A round's maze is checked by [`read_board`].
pub(super) fn check(message: &ToClient) -> Result<(), BadMessage> {
    let fault = match message {
        ToClient::Room(state) => fault_in_members(state.members.iter(), MOST_IN_A_ROUND + MOST_WATCHERS),
        ToClient::Round(start) => fault_in_round(start),
        ToClient::Results(results) => fault_in_number(results.number)
            .or(fault_in_places(&results.racers))
            .or(fault_in_members(results.racers.iter().map(|racer| &racer.member), MOST_IN_A_ROUND))
            .or(results.champions.as_ref().and_then(|champions| fault_in_members(champions.iter(), MOST_IN_A_ROUND))),
        _ => None,
    };
    fault.map_or(Ok(()), |fault| Err(BadMessage(fault.into())))
}

fn fault_in_members<'a>(mut members: impl ExactSizeIterator<Item = &'a Member>, most: usize) -> Option<&'static str> {
    if members.len() > most {
        Some("it lists too many members")
    } else if !members.all(|member| member.role.is_valid() && member.handicap.is_valid()) {
        Some("a member's timing or handicap is out of range")
    } else {
        None
    }
}

fn fault_in_number(number: RoundNumber) -> Option<&'static str> {
    (!(1..=MOST_ROUNDS).contains(&number.round)).then_some("the round's number is out of range")
}

fn fault_in_places(racers: &[Placing]) -> Option<&'static str> {
    let mut places = racers.iter().filter_map(|racer| racer.place);
    places.any(|place| !(1..=racers.len()).contains(&place)).then_some("a place is out of range")
}

fn fault_in_round(start: &RoundStart) -> Option<&'static str> {
    let is_a_possible_log = |own: &Report| {
        let is_in_order = own.intents.is_sorted_by_key(|intent| intent.0);
        let is_within = own.intents.last().is_none_or(|last| last.0 < own.until) && own.until <= LONGEST_ROUND;
        is_in_order && is_within && own.intents.len() <= MOST_INTENTS_IN_A_ROUND
    };
    if start.limit > LONGEST_LIMIT || start.now > LONGEST_ROUND {
        Some("the round is too long")
    } else if !start.own.as_ref().is_none_or(is_a_possible_log) {
        Some("the racer's own intents are out of order, or too many")
    } else {
        fault_in_number(start.number).or(fault_in_members(start.racers.iter(), MOST_IN_A_ROUND))
    }
}

/// Reads the maze of a round. Only a level is accepted, so that a host cannot reach the readers of other formats.
pub(super) fn read_board(start: &RoundStart) -> Result<Arc<Board>, BadMessage> {
    if !start.level.starts_with("format = \"maze-race-level\"\n") {
        return Err(BadMessage("its maze is not a level".into()));
    }
    let file = formats::read_bytes(start.level.as_bytes(), &Hints::default());
    let board = Arc::new(file.map_err(|cause| BadMessage(cause.to_string()))?.board);
    let options = MatchOptions { mode: start.mode, given_maze: Some(Arc::clone(&board)), ..MatchOptions::default() };
    let settings = RoomSettings { options, contest: RoomContest::Cup, rounds: 1, start_at: None };
    settings.check().map_err(|cause| BadMessage(cause.to_string()))?;
    Ok(board)
}
