//! A replay earns stars only on a released level's own maze, against its own rival.

use serde_json::Value;

use super::*;
use crate::{
    game::Clock,
    setup::{CampaignLevel, Difficulty, LevelTag, MatchOptions, Origin, Pack},
};

/// Returns the replay file of a level that was left at Go.
fn replay_of(level: &CampaignLevel, difficulty: Difficulty) -> Vec<u8> {
    replay_in(Contest::Campaign(level.name, difficulty), &level.match_options(difficulty, Movement::default()))
}

fn replay_in(contest: Contest, options: &MatchOptions) -> Vec<u8> {
    let round = Round::prepare(options.round(options.first_seed()), drop);
    let about = About { contest, maze: Fingerprint::of(&round.board), ..new_round().about };
    let log = RoundLog { people: vec![Default::default()], length: Clock::COUNTDOWN };
    Replay { about, rival: options.rival(), round, log, verdict: None }.encode()
}

#[test]
fn a_replay_cannot_claim_another_level_of_a_pack_than_the_one_that_it_holds() {
    let level = &Pack::shipped()[0].playable().next().unwrap().level;
    let tag = LevelTag::of(level, Origin::Received);
    let bytes = replay_in(Contest::CustomLevel(tag), &level.match_options(Movement::default()));
    assert_eq!(ReplayFile::decode(&bytes).unwrap().replay.about.contest, Contest::CustomLevel(tag));
    let forged = forge(&bytes, |replay| replay["more_about"]["level"]["id"] = (tag.id.0 ^ 1).into());
    assert!(matches!(ReplayFile::decode(&forged), Err(ReplayError::Altered(FalseClaim::Contest))));
}

fn level(name: &str) -> &'static CampaignLevel {
    CampaignLevel::named(name.parse().unwrap()).unwrap()
}

#[test]
fn every_level_is_accepted_as_itself_at_every_pace() {
    for level in CampaignLevel::all() {
        for difficulty in [Difficulty::Gentle, Difficulty::Normal, Difficulty::Fierce] {
            let error = decode(&replay_of(level, difficulty)).err();
            assert!(error.is_none(), "{:?} at {difficulty:?}: {error:?}", level.name);
        }
    }
}

#[test]
fn a_replay_with_another_speed_name_pace_or_layout_is_not_that_level() {
    let name = "/about/contest/campaign/level";
    let cases = [
        ("wet-feet", vec![("/rival/speed", json!(0.5)), ("/seats/1/driver/robot/speed", json!(0.5))], "wet-feet"),
        ("wet-feet", vec![(name, json!("oxbow"))], "oxbow"),
        ("wet-feet", vec![(name, json!("no-such-level"))], "no-such-level"),
        ("wet-feet", vec![("/about/contest/campaign/difficulty", json!("fierce"))], "wet-feet"),
        ("wet-feet", vec![("/seats/0/driver/person/intents", json!([[400, "speed 0.5"]]))], "wet-feet"),
        ("lucky-clover", vec![("/rival/speed", json!(0.5))], "lucky-clover"),
        ("lucky-clover", vec![("/keys/0", json!([0, 0]))], "lucky-clover"),
    ];
    for (played, changes, named) in cases {
        let forged = forge(&replay_of(level(played), Difficulty::Normal), |replay| {
            changes.iter().for_each(|(field, value)| *replay.pointer_mut(field).unwrap() = value.clone())
        });
        let error = decode(&forged).err().map(|error| error.to_string()).unwrap_or_default();
        assert!(error.contains("it is not") && error.contains(named), "{changes:?} gave {error:?}");
    }
}

/// Players' replays are compared with these levels, so a released level is never changed or removed. Only its texts may
/// change.
#[test]
fn the_released_levels_have_not_changed() {
    let released = include_str!("../../../tests/fixtures/released-levels.txt");
    let describe = |level: &CampaignLevel| {
        let file: Value = serde_json::from_slice(&replay_of(level, Difficulty::Normal)).unwrap();
        let parts = ["mode", "rival", "seed", "maze", "terrain", "starts", "keys", "dens"];
        let definition = parts.map(|part| file["replay"][part].to_string()).join(" ");
        format!("{} {:08x}", level.name.as_str(), crc32fast::hash(definition.as_bytes()))
    };
    let today: Vec<String> = CampaignLevel::all().iter().map(describe).collect();
    assert_eq!(released.lines().count(), 48, "today's levels are:\n{}", today.join("\n"));
    for line in released.lines() {
        assert!(today.iter().any(|level| level == line), "{line} has changed, or is gone");
    }
}
