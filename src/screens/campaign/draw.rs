//! Draws the campaign map: the worlds on the left, and the chosen world's rival and levels on the right.

use bevy::prelude::{Event, Resource};
use bevy_egui::egui::{Align, Rect, vec2};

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
        Page,
        controls::Emphasis,
        fonts::TextStyle,
        nav::{NavKey, Stop},
        page::Cut,
    },
};

/// The focus stop of the grid of levels. The worlds have the stops before it.
const LEVELS_STOP: Stop = WorldName::ALL.len();

#[derive(Event, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Play(LevelName),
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
    let mut room = Rect::from_center_size(page.rect().center(), vec2((page.rect().width() - 48.0).min(1168.0), 680.0));
    let mut header = room.cut_top(70.0).cut_top(56.0);
    let footer = room.cut_bottom(40.0).cut_bottom(32.0);
    page.text_in(header, Align::Min, &words.get("campaign"), TextStyle::bold(38.0), theme.text);
    page.star_count_in(header.cut_right(200.0), &words.stars_of_all(campaign.stars()), TextStyle::bold(22.0));

    world_cards(page, room.cut_left(room.width() * 0.25), map, campaign);
    room.cut_left(20.0);
    page.fill(room, 14.0, theme.panel);
    let world = map.chosen.world;
    let play = page.themed(&theme_of(theme, world, campaign), |page| {
        world_panel(page, room.shrink(20.0), map, settings, campaign)
    });

    let hint = ["pace-gentle-note", "campaign-keys", "pace-fierce-note"][settings.difficulty as usize];
    page.text_in(footer.shrink2(vec2(120.0, 0.0)), Align::Center, &words.get(hint), TextStyle::SMALL, theme.dim);
    let leave = page.button_in(footer.with_max_x(footer.left() + 110.0), &words.get("back"), Emphasis::Quiet)
        || page.nav.take(&[NavKey::Back]);
    let play = play || page.nav.take(&[NavKey::Accept]);
    (play && campaign.is_open(world)).then_some(Action::Play(map.chosen.name)).or(leave.then_some(Action::Leave))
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

/// Draws a card for each world. Choosing a world chooses its first level with the fewest stars.
fn world_cards(page: &mut Page, mut column: Rect, map: &mut Map, campaign: &Campaign) {
    let theme = page.theme;
    let words = page.words;
    let pitch = (column.height() + 10.0) / WorldName::ALL.len() as f32;
    column.max.y += 10.0;
    for world in WorldName::ALL {
        let rect = column.cut_top(pitch).cut_top(pitch - 10.0);
        let name = words.of_world(world, "name");
        if page.blank_card_in(rect, &name, map.chosen.world == world) && map.chosen.world != world {
            let levels = CampaignLevel::of(world);
            map.chosen = levels.iter().min_by_key(|level| campaign.on(level).stars).unwrap_or(&levels[0]);
        }
        let mut inside = rect.shrink2(vec2(14.0, (rect.height() - 50.0) / 2.0));
        let face = inside.cut_left(60.0).cut_left(50.0).center();
        page.themed(&theme_of(theme, world, campaign), |page| page.figure(face, 50.0, Figure::Robot));
        let mut top = inside.cut_top(28.0);
        if campaign.is_open(world) {
            page.star_count_in(top.cut_right(48.0), &campaign.stars_in(world).to_string(), TextStyle::bold(16.0));
            page.text_in(top, Align::Min, &name, TextStyle::HEADING, theme.text);
            page.text_in(inside, Align::Min, &words.of_world(world, "blurb"), TextStyle::SMALL, theme.dim);
        } else {
            page.text_in(top, Align::Min, &name, TextStyle::HEADING, theme.dim);
            page.text_in(inside, Align::Min, &unlock_message(page, "opens-at", world), TextStyle::SMALL, theme.dim);
        }
    }
    if page.nav.focus() < LEVELS_STOP && page.nav.take(&[NavKey::Right, NavKey::Tab]) {
        page.nav.move_to(LEVELS_STOP);
    }
    if page.nav.focus() < LEVELS_STOP {
        page.nav.take(&[NavKey::Left]);
    }
}

/// Draws the chosen world's rival, levels and options. Returns whether the player asked to play the chosen level.
fn world_panel(page: &mut Page, mut room: Rect, map: &mut Map, settings: &mut Settings, campaign: &Campaign) -> bool {
    let theme = page.theme;
    let words = page.words;
    let world = map.chosen.world;
    let is_open = campaign.is_open(world);
    let mut header = room.cut_top(74.0).cut_top(62.0);
    page.figure(header.cut_left(76.0).cut_left(62.0).center(), 62.0, Figure::Robot);
    page.text_in(header.cut_top(34.0), Align::Min, &words.of_world(world, "rival"), TextStyle::bold(22.0), theme.text);
    let greeting = if is_open { words.quote(world, "greets") } else { unlock_message(page, "opens-at-long", world) };
    page.text_in(header, Align::Min, &greeting, TextStyle::LABEL, theme.dim);

    let mut footer = room.cut_bottom(46.0);
    let mut about = room.cut_bottom(70.0).shrink2(vec2(0.0, 11.0));
    let was_clicked_again = levels::show(page, room, &mut map.chosen, campaign);
    if is_open {
        let help = map.chosen.level.help.as_ref().map(|help| words.phrase(help)).unwrap_or_default();
        page.text_in(about.cut_top(24.0), Align::Center, &help, TextStyle::plain(15.0), theme.accent);
        page.goal_row_in(about, map.goals(settings.difficulty), campaign.on(map.chosen).stars, Stars::ALL, world);
    }

    let play = footer.cut_right((footer.width() * 0.24).min(220.0));
    let mut options = footer.with_max_x(footer.right() - 20.0).shrink2(vec2(0.0, 5.0));
    let mut ghost = options.cut_right(options.width() * 0.38);
    page.text_in(options.cut_left(52.0), Align::Min, &words.get("pace"), TextStyle::LABEL, theme.dim);
    let paces = [Difficulty::Gentle, Difficulty::Normal, Difficulty::Fierce];
    page.choices_in(options, &paces.map(|pace| (pace, words.difficulty(pace))), &mut settings.difficulty);
    page.text_in(
        ghost.cut_left(76.0).shrink2(vec2(10.0, 0.0)),
        Align::Max,
        &words.get("ghost"),
        TextStyle::LABEL,
        theme.dim,
    );
    page.switch_in(ghost, &mut settings.runs_with_ghost);
    is_open && page.button_in(play, &format!("{} ↵", words.get("play")), Emphasis::Primary) || was_clicked_again
}
