//! Draws the campaign map: the worlds on the left, and the chosen world's rival and levels on the right.

use bevy::prelude::{Event, Resource};
use bevy_egui::egui::vec2;

use super::levels;
use crate::{
    game::Round,
    records::{
        Goal, STARS_A_LEVEL, Stars,
        standings::{Campaign, STARS_TO_OPEN_A_WORLD},
    },
    settings::Settings,
    setup::{CampaignLevel, Difficulty, LevelName, Movement, WorldName},
    view::{Figure, Theme},
    widgets::{
        Emphasis, Page,
        fonts::TextStyle,
        layout::Flex,
        nav::{NavKey, Stop},
    },
};

/// The focus stop of the grid of levels. The worlds have the stops before it.
const LEVELS_STOP: Stop = WorldName::ALL.len();

#[derive(Event, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Play(LevelName),
    OpenPacks,
    Leave,
}

/// The state of the campaign map.
#[derive(Resource)]
pub struct Map {
    pub chosen: &'static CampaignLevel,
    /// A cache of the star goals, with the level and the difficulty that they were computed for.
    goals: Option<((LevelName, Difficulty), [Goal; STARS_A_LEVEL])>,
}

impl Map {
    pub fn at(chosen: &'static CampaignLevel) -> Self {
        Self { chosen, goals: None }
    }

    /// Returns the chosen level's star goals. Computing them prepares a whole round, so the result is cached.
    fn goals(&mut self, difficulty: Difficulty) -> [Goal; STARS_A_LEVEL] {
        let wanted = (self.chosen.name, difficulty);
        self.goals.take_if(|(known, _)| *known != wanted);
        let work_out = || {
            let options = self.chosen.match_options(difficulty, Movement::default());
            (wanted, Goal::all_of(&Round::prepare(options.round(options.first_seed()), drop)))
        };
        self.goals.get_or_insert_with(work_out).1
    }
}

pub fn show(page: &mut Page, map: &mut Map, settings: &mut Settings, campaign: &Campaign) -> Option<Action> {
    let theme = page.theme;
    let words = page.words;
    if page.nav.is_first_frame() {
        page.nav.move_to(LEVELS_STOP);
    }
    let (play, leave, opens_packs) = page.centred(vec2(1168.0, 680.0), Flex::column(8.0), |page| {
        let mut leaves_from_the_top = false;
        page.container(Flex::row(10.0).min_height(62.0), |page| {
            // On a phone, the button at the bottom is a long way down.
            leaves_from_the_top =
                page.is_a_phone() && page.key_button(Flex::fixed(44.0, 44.0), "◀", "", Emphasis::Normal);
            page.label(&words.get("campaign"), TextStyle::bold(38.0).one_line(), theme.text);
            page.star_count(&words.stars_of_all(campaign.stars()), TextStyle::bold(22.0));
        });
        let play = page.container(Flex::tiles(20.0).grow(), |page| {
            page.container(Flex::column(10.0).share(180.0), |page| world_cards(page, map, campaign));
            page.panel(Flex::column(12.0).share(520.0).padding(20.0, 20.0), |page| {
                let colours = theme_of(theme, map.chosen.world, campaign);
                page.themed(&colours, |page| world_panel(page, map, settings, campaign))
            })
        });
        let (leave, opens_packs) = page.container(Flex::row(10.0), |page| {
            let leave = page.button(Flex::fixed(110.0, 32.0), &words.get("back"), Emphasis::Quiet);
            let hint = match settings.difficulty {
                Difficulty::Gentle => words.get("pace-gentle-note"),
                Difficulty::Normal => page.about_keys(words.get("campaign-keys")),
                Difficulty::Fierce => words.get("pace-fierce-note"),
            };
            page.label_in(Flex::item().grow(), &hint, TextStyle::SMALL.centred(), theme.dim);
            (leave, page.button(Flex::fixed(110.0, 32.0), &words.get("packs"), Emphasis::Normal))
        });
        (play, leave || leaves_from_the_top, opens_packs)
    });
    let leave = leave || page.nav.take(&[NavKey::Back]);
    let play = play || page.nav.take(&[NavKey::Accept]);
    (play && campaign.is_open(map.chosen.world))
        .then_some(Action::Play(map.chosen.name))
        .or(opens_packs.then_some(Action::OpenPacks))
        .or(leave.then_some(Action::Leave))
}

/// Returns the colours of a world. The rival of a locked world is drawn as a shadow.
fn theme_of(theme: &Theme, world: WorldName, campaign: &Campaign) -> Theme {
    let mut its_own = theme.in_world(world);
    if !campaign.is_open(world) {
        its_own.robot = theme.selected;
    }
    its_own
}

/// Formats the message `id`, which says how many stars in the previous world unlock `world`.
fn unlock_message(page: &Page, id: &str, world: WorldName) -> String {
    let before = page.words.of_world(world.previous().unwrap_or(world), "name");
    page.words.with(id, [("count", STARS_TO_OPEN_A_WORLD.into()), ("world", before.into())])
}

/// Adds a card for each world. Choosing a world chooses its first level with the fewest stars.
fn world_cards(page: &mut Page, map: &mut Map, campaign: &Campaign) {
    for world in WorldName::ALL {
        page.container(Flex::row(10.0).grow().padding(14.0, 6.0), |page| {
            let name = page.words.of_world(world, "name");
            if page.choice_card(&name, map.chosen.world == world) && map.chosen.world != world {
                let levels = CampaignLevel::of(world);
                map.chosen = levels.iter().min_by_key(|level| campaign.on(level).stars).unwrap_or(&levels[0]);
            }
            page.themed(&theme_of(page.theme, world, campaign), |page| page.icon(50.0, Figure::Robot));
            page.container(Flex::column(4.0).share(1.0), |page| describe_world(page, world, campaign));
        });
    }
    if page.nav.focus() < LEVELS_STOP && page.nav.take(&[NavKey::Right, NavKey::Tab]) {
        page.nav.move_to(LEVELS_STOP);
    }
    if page.nav.focus() < LEVELS_STOP {
        page.nav.take(&[NavKey::Left]);
    }
}

/// Adds a world's name, with its stars and its blurb if it is open, and otherwise with the way to open it.
fn describe_world(page: &mut Page, world: WorldName, campaign: &Campaign) {
    let words = page.words;
    let is_open = campaign.is_open(world);
    page.container(Flex::row(4.0), |page| {
        let ink = if is_open { page.theme.text } else { page.theme.dim };
        page.label(&words.of_world(world, "name"), TextStyle::HEADING.one_line(), ink);
        if is_open {
            page.star_count(&campaign.stars_in(world).to_string(), TextStyle::bold(16.0));
        }
    });
    let blurb = if is_open { words.of_world(world, "blurb") } else { unlock_message(page, "opens-at", world) };
    page.label(&blurb, TextStyle::SMALL, page.theme.dim);
}

/// Adds the chosen world's rival, levels and options. Returns whether the player asked to play the chosen level.
fn world_panel(page: &mut Page, map: &mut Map, settings: &mut Settings, campaign: &Campaign) -> bool {
    let theme = page.theme;
    let words = page.words;
    let world = map.chosen.world;
    let is_open = campaign.is_open(world);
    let greeting = if is_open { words.quote(world, "greets") } else { unlock_message(page, "opens-at-long", world) };
    page.container(Flex::row(14.0), |page| {
        page.icon(62.0, Figure::Robot);
        page.container(Flex::column(6.0).share(1.0), |page| {
            page.label(&words.of_world(world, "rival"), TextStyle::bold(22.0), theme.text);
            page.label(&greeting, TextStyle::LABEL, theme.dim);
        });
    });

    let was_clicked_again = levels::show(page, &mut map.chosen, campaign);
    page.container(Flex::column(6.0).min_height(46.0).justify_centre(), |page| {
        if is_open {
            let help = page.help_for(map.chosen).unwrap_or_default();
            page.label(&help, TextStyle::plain(15.0).centred(), theme.accent);
            page.goal_row(map.goals(settings.difficulty), campaign.on(map.chosen).stars, Stars::ALL, world);
        }
    });
    page.container(Flex::row(16.0).wrap(), |page| options_and_play(page, settings, is_open)) || was_clicked_again
}

/// Adds the choice of pace, the ghost's switch and, in an open world, the Play button. Returns whether that was pressed.
fn options_and_play(page: &mut Page, settings: &mut Settings, is_open: bool) -> bool {
    let words = page.words;
    let control = Flex::item().grow().height(36.0);
    page.container(Flex::row(14.0).share(260.0), |page| {
        page.note("pace", TextStyle::LABEL.unbroken());
        let paces = [Difficulty::Gentle, Difficulty::Normal, Difficulty::Fierce];
        page.choices(control.clone(), &paces.map(|pace| (pace, words.difficulty(pace))), &mut settings.difficulty);
    });
    page.container(Flex::row(10.0).share(150.0), |page| {
        page.note("ghost", TextStyle::LABEL.unbroken());
        page.switch(control, &mut settings.runs_with_ghost);
    });
    page.container(Flex::column(0.0).share(135.0).height(46.0), |page| {
        is_open && page.button(Flex::item().height(46.0), &format!("{} ↵", words.get("play")), Emphasis::Primary)
    })
}
