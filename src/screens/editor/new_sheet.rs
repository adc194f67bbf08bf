//! The sheet on which a level is begun: from an empty board, a generated maze, a campaign level, a file or a code.

use std::sync::Arc;

use bevy_egui::egui::vec2;

use super::model::{Action, Sheet};
use crate::{
    editing::Work,
    formats::LevelHeader,
    generate::{Recipe, Seed, puzzle},
    maze::{Board, Maze, Size},
    screens::workshop::DocumentAction,
    setup::{CampaignLevel, LevelSetting, Mode, Phrase, Speed, WorldName},
    widgets::{Emphasis, Page, fonts::TextStyle, layout::Flex, nav::NavKey},
    words::Words,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Beginning {
    Empty,
    Maze,
    Puzzle,
    Campaign,
}

/// The choices on the sheet.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Choices {
    beginning: Beginning,
    size: Size,
    seed: Seed,
    /// The index of the campaign's level.
    level: usize,
}

/// The choices on the sheet, and the level that they give.
pub struct NewLevel {
    choices: Choices,
    work: Work,
}

impl Default for NewLevel {
    fn default() -> Self {
        let choices = Choices { beginning: Beginning::Empty, size: Size::SMALL, seed: Seed(rand::random()), level: 0 };
        Self { work: choices.work(), choices }
    }
}

/// Returns the level with which the editor first opens.
pub fn blank_level() -> Work {
    as_a_level(Maze::open_floor(Size::SMALL).into())
}

/// Gives a board the keys that the editor shows, so that the level plays the same wherever it is opened.
fn as_a_level(board: Board) -> Work {
    let mut header = LevelHeader::default();
    for setting in
        [LevelSetting::World(WorldName::default()), LevelSetting::Mode(Mode::Race), LevelSetting::Speed(Speed::JOG)]
    {
        setting.apply_to(&mut header);
    }
    Work { header: Some(header), ..board.into() }
}

impl Choices {
    fn work(self) -> Work {
        match self.beginning {
            Beginning::Empty => as_a_level(Maze::open_floor(self.size).into()),
            Beginning::Maze => as_a_level(Recipe::new(self.size, self.seed).generate().into()),
            Beginning::Puzzle => as_a_level(puzzle::for_round(self.seed, None)),
            Beginning::Campaign => Work::from(&CampaignLevel::all()[self.level].as_a_level_of_its_own()),
        }
    }
}

pub fn show(page: &mut Page, new_level: &mut NewLevel, sheet: &mut Sheet) -> Option<Action> {
    page.dialog(vec2(820.0, 660.0), &page.words.get("new-level-title"), |page| {
        let before = new_level.choices;
        choose(page, &mut new_level.choices);
        if new_level.choices != before {
            new_level.work = new_level.choices.work();
        }
        let world = new_level.work.header.as_ref().and_then(|header| WorldName::named(&header.text("world")?));
        let board = Arc::clone(&new_level.work.board);
        page.themed(&page.theme.in_world(world.unwrap_or_default()), |page| page.level_preview(&board, false));

        let begin = Action::Begin(in_one_language(new_level.work.clone(), page.words));
        let buttons = [
            ("begin-with-this", Emphasis::Primary, Some(&begin)),
            ("open-a-file", Emphasis::Normal, Some(&Action::Document(DocumentAction::Open))),
            ("paste-a-level-code", Emphasis::Normal, Some(&Action::PasteCode)),
            ("cancel", Emphasis::Normal, None),
        ];
        match page.buttons(Flex::item().at_bottom(), &buttons) {
            Some(None) => *sheet = Sheet::Board,
            Some(action) => return action.cloned(),
            None => {}
        }
        page.nav.take(&[NavKey::Accept]).then_some(begin)
    })
}

/// Leaves a level's texts only in the player's language, since a translation would outlive a change to its original.
fn in_one_language(mut work: Work, words: &Words) -> Work {
    let Some(header) = &mut work.header else { return work };
    for key in ["name", "help"] {
        if let Some(phrase) = Phrase::of(header, key) {
            header.set(key, words.phrase(&phrase));
        }
    }
    header.remove("chinese");
    work
}

fn choose(page: &mut Page, choices: &mut Choices) {
    let words = page.words;
    let beginnings = [
        (Beginning::Empty, "begin-empty"),
        (Beginning::Maze, "begin-with-a-maze"),
        (Beginning::Puzzle, "puzzle"),
        (Beginning::Campaign, "begin-with-a-level"),
    ];
    page.choices(Flex::item(), &beginnings.map(|(each, id)| (each, words.get(id))), &mut choices.beginning);
    page.container(Flex::row(10.0).wrap().min_height(36.0), |page| {
        if matches!(choices.beginning, Beginning::Empty | Beginning::Maze) {
            let sizes = [Size::SMALL, Size::MEDIUM, Size::LARGE]
                .map(|size| (size, format!("{} × {}", size.width(), size.height())));
            page.choices(Flex::item().share(260.0), &sizes, &mut choices.size);
        }
        let is_generated = matches!(choices.beginning, Beginning::Maze | Beginning::Puzzle);
        if is_generated
            && page.button(Flex::item().share(140.0).height(34.0), &words.get("another-one"), Emphasis::Normal)
        {
            choices.seed = choices.seed.next();
        }
        if choices.beginning == Beginning::Campaign {
            page.container(Flex::row(0.0).share(240.0), |page| choose_world(page, &mut choices.level));
            page.container(Flex::row(0.0).share(240.0), |page| choose_level(page, &mut choices.level));
        }
    });
    page.note("new-level-note", TextStyle::SMALL);
}

fn choose_world(page: &mut Page, index: &mut usize) {
    let worlds = WorldName::ALL.map(|world| (world, page.words.of_world(world, "name")));
    if let Some(world) = page.cycler(&page.words.get("key-world"), &worlds, CampaignLevel::all()[*index].world) {
        *index = CampaignLevel::of(world)[0].index();
    }
}

fn choose_level(page: &mut Page, index: &mut usize) {
    let levels = CampaignLevel::of(CampaignLevel::all()[*index].world);
    let levels: Vec<_> = levels.iter().map(|level| (level.index(), page.words.level(level))).collect();
    *index = page.cycler(&page.words.get("tab-level"), &levels, *index).unwrap_or(*index);
}
