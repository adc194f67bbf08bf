//! `maze-race campaign` lists the levels of the campaign or of a pack, with a profile's stars and best times.

use std::path::Path;

use serde::Serialize;

use super::{Answer, Failure, args, output, records, source::Source};
use crate::{
    formats::Hints,
    game,
    records::{
        Record, STARS_A_LEVEL,
        standings::{Campaign, LevelStanding, PackProgress},
    },
    search::CostGrid,
    setup::{CampaignLevel, Level, Pack, PackEntry, Ticks, WorldName},
};

/// The output of `campaign --json`. Only a pack has a name, and broken levels.
#[derive(Serialize)]
struct Listing {
    levels: Vec<LevelJson>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pack: Option<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    broken: Vec<BrokenJson>,
}

#[derive(Serialize)]
struct BrokenJson {
    /// The level's place in its pack, counted from 1.
    number: usize,
    name: String,
    cause: String,
}

/// One level in the listing. Scripts rely on these fields, so add new ones but never change one.
#[derive(Serialize)]
struct LevelJson {
    name: String,
    world: String,
    cost: Option<u32>,
    stars: usize,
    best_seconds: Option<f64>,
    open: bool,
    /// The time of the author's run, which has been verified.
    #[serde(skip_serializing_if = "Option::is_none")]
    authors_seconds: Option<f64>,
}

impl LevelJson {
    fn new(name: String, world: WorldName, level: &Level, standing: LevelStanding) -> Self {
        Self {
            name,
            world: world.to_string(),
            cost: CostGrid::new(&level.board).cost(level.board.start()),
            stars: standing.stars.count(),
            best_seconds: standing.best.map(|(time, _)| time.seconds()),
            open: true,
            authors_seconds: level.ghost.as_ref().map(|ghost| ghost.finish.seconds()),
        }
    }
}

pub fn list(args: &args::Campaign) -> Result<Answer, Failure> {
    let records = records::read_profile(args.options.profile.as_deref())?.1.records;
    let listing = match &args.pack {
        Some(path) => list_pack(path, &records)?,
        None => list_campaign(&records),
    };
    output::print(|out| match args.options.json {
        true => writeln!(out, "{}", serde_json::to_string(&listing)?),
        false => listing.levels.iter().try_for_each(|level| writeln!(out, "{}", describe(level))),
    })?;
    Ok(Answer::Yes)
}

fn list_campaign(records: &[Record]) -> Listing {
    let campaign = Campaign::of(records);
    let entry = |level: &CampaignLevel| LevelJson {
        open: campaign.is_open(level.world),
        ..LevelJson::new(level.name.as_str().into(), level.world, &level.level, campaign.on(level))
    };
    Listing { levels: CampaignLevel::all().iter().map(entry).collect(), pack: None, broken: Vec::new() }
}

/// Lists the levels that can be played, and prints a note for each that is broken or has a false ghost.
fn list_pack(path: &Path, records: &[Record]) -> Result<Listing, Failure> {
    let mut pack = Pack::from(Source::load(path, Hints::default())?.read_pack()?);
    let false_ghosts = pack.remove_false_ghosts(|level| game::verify_authors_run(level, |_| true));
    let progress = PackProgress::of(records);
    let mut listing = Listing { levels: Vec::new(), pack: Some(pack.name().text), broken: Vec::new() };
    for (index, entry) in pack.entries.iter().enumerate() {
        let number = index + 1;
        let name = name_of(entry, number);
        let note = |text: &str| output::remark("note", format_args!("level {number}, {name:?}: {text}"));
        match &entry.level {
            Ok(playable) => {
                let level = &playable.level;
                if false_ghosts.contains(&index) {
                    note("the author's run does not beat it, so its ghost is left out");
                }
                Level::unknown_keys(&level.header).for_each(|key| note(&format!("the key {key:?} is ignored")));
                listing.levels.push(LevelJson::new(
                    name,
                    level.world.unwrap_or_default(),
                    level,
                    progress.on(playable.id),
                ));
            }
            Err(cause) => {
                note(&format!("it is broken, and left out: {cause}"));
                listing.broken.push(BrokenJson { number, name, cause: cause.to_string() });
            }
        }
    }
    if listing.levels.is_empty() {
        Err(Failure::in_file(path, "no level of the pack can be played"))
    } else {
        Ok(listing)
    }
}

fn name_of(entry: &PackEntry, number: usize) -> String {
    entry.name().map_or_else(|| format!("Level {number}"), |name| name.text)
}

/// Formats a level as one line of the text listing.
fn describe(level: &LevelJson) -> String {
    let stars = "*".repeat(level.stars);
    // The time is rounded down, as it is in the game.
    let remark = match level.best_seconds {
        Some(seconds) => format!("  {:.2} s", Ticks::from_seconds(seconds).hundredths() as f64 / 100.0),
        None if level.open => String::new(),
        None => "  not open yet".into(),
    };
    format!("{:8} {:18} {stars:.<STARS_A_LEVEL$}{remark}", level.world, level.name)
}
