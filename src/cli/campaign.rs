//! `maze-race campaign` lists the levels, with a profile's stars and best times.

use serde::Serialize;

use super::{Answer, Failure, args, output, records};
use crate::{
    records::{STARS_A_LEVEL, standings::Campaign},
    search::CostGrid,
    setup::{CampaignLevel, Ticks},
};

/// The output of `campaign --json`.
#[derive(Serialize)]
struct Listing {
    levels: Vec<LevelJson>,
}

/// One level in the listing. Scripts rely on these fields, so add new ones but never change one.
#[derive(Serialize)]
struct LevelJson {
    name: &'static str,
    world: String,
    cost: Option<u32>,
    stars: usize,
    best_seconds: Option<f64>,
    open: bool,
}

pub fn list(args: &args::ListOptions) -> Result<Answer, Failure> {
    let campaign = Campaign::of(&records::read_profile(args.profile.as_deref())?.1.records);
    let entry = |level: &'static CampaignLevel| LevelJson {
        name: level.name.as_str(),
        world: level.world.to_string(),
        cost: CostGrid::new(&level.level.board).cost(level.level.board.start()),
        stars: campaign.on(level).stars.count(),
        best_seconds: campaign.on(level).best.map(|(time, _)| time.seconds()),
        open: campaign.is_open(level.world),
    };
    let levels: Vec<_> = CampaignLevel::all().iter().map(entry).collect();
    output::print(|out| match args.json {
        true => writeln!(out, "{}", serde_json::to_string(&Listing { levels })?),
        false => levels.iter().try_for_each(|level| writeln!(out, "{}", describe(level))),
    })?;
    Ok(Answer::Yes)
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
