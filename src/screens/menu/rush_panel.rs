//! The start of Rush: the starting speed with its best runs, the Daily Rush, a friend's code, and the feats.

use super::{
    model::{Action, MenuModel, main_button},
    poster,
    scene::Scene,
};
use crate::{
    matches::runs::StartRun,
    records::standings::RushStanding,
    rush::{Feat, Hat, RunCode, RunCodeError, RunSetup, RushRun},
    setup::Speed,
    view::Figure,
    widgets::{Emphasis, Page, fonts::TextStyle, layout::Flex},
};

const BEST_RUNS_SHOWN: usize = 5;
const FEATS_TO_A_PAGE: usize = 12;

/// The state of the panel.
#[derive(Default)]
pub(super) struct RushPanelState {
    /// The page of feats that is shown instead of the best runs, counted from 0.
    feats_page: Option<usize>,
    pub typed_code: String,
    /// The picture that stands in for an empty table.
    poster: Option<Scene>,
}

pub(super) fn show(page: &mut Page, state: &mut RushPanelState, model: &MenuModel) -> Option<Action> {
    let words = page.words;
    let first_stop = page.nav.next_stop();
    page.container(Flex::row(10.0), |page| {
        page.heading(&words.get("rush"));
        let counts = [("done", model.standings.rush.feats.len().into()), ("all", Feat::all().count().into())];
        page.star_count(&words.with("rush-feat-count", counts), TextStyle::bold(16.0));
    });
    let from_sheet = match state.feats_page {
        Some(index) => feats(page, model, index),
        None => speed_and_runs(page, state, model),
    };
    let from_footer = page.footer(|page| {
        let pages = Feat::all().count().div_ceil(FEATS_TO_A_PAGE);
        let (label, next_page) = match state.feats_page {
            None => ("rush-feats", Some(0)),
            Some(index) if index + 1 < pages => ("rush-more-feats", Some(index + 1)),
            Some(_) => ("rush-best-runs", None),
        };
        if page.button(Flex::item().min_width(100.0).height(36.0), &words.get(label), Emphasis::Minor) {
            // The feats have one control before this button, which thus keeps the focus from page to page.
            page.nav.move_to(first_stop + usize::from(next_page.is_some()));
            state.feats_page = next_page;
        }
        start_buttons(page, state, model)
    });
    from_sheet.or(from_footer)
}

fn speed_and_runs(page: &mut Page, state: &mut RushPanelState, model: &MenuModel) -> Option<Action> {
    let words = page.words;
    match &model.standings.rush.unfinished {
        Some((_, run)) => saved_run(page, run),
        None => page.note("rush-pitch", TextStyle::LABEL),
    }
    let speeds = RunSetup::SPEEDS.map(|speed| (speed, words.starting_speed(speed)));
    let mut speed = model.rush_speed;
    let mut action = page.choice_row("rush-start-at", &speeds, &mut speed).then_some(Action::SetRushSpeed(speed));
    page.inset(Flex::column(2.0).grow().padding(10.0, 10.0), |page| {
        let title = words.with("rush-best-from", [("speed", words.rush_speed(speed).into())]);
        page.label_in(Flex::item().margin(8.0, 4.0), &title, TextStyle::CHOICE, page.theme.text);
        action = best_runs(page, &model.standings.rush, speed).or(action.take());
        if model.standings.rush.best_at(speed).next().is_none() {
            let picture = page.place(Flex::picture(110.0).margin(8.0, 4.0));
            state.poster.get_or_insert_with(poster::rush_scene).show(page, picture);
            page.note("rush-no-runs", TextStyle::SMALL.centred());
        }
    });
    page.option_row("rush-code", |page| {
        page.text_field(Flex::item().grow(), &mut state.typed_code, &words.get("rush-code-help"));
        page.place(Flex::item().width(8.0));
        let pastes = page.button(Flex::item().min_width(70.0).height(34.0), &words.get("paste"), Emphasis::Minor);
        action.or(pastes.then_some(Action::PasteRunCode))
    })
}

/// Adds the hearts, the stage and the score of the run that Continue goes on with.
fn saved_run(page: &mut Page, run: &RushRun) {
    let facts = [("stage", page.words.stage(run.stage).into()), ("score", page.words.points(run.score).into())];
    page.container(Flex::row(2.0).wrap(), |page| {
        (0..run.all_hearts()).for_each(|number| page.icon(26.0, Figure::Heart { is_whole: number < run.hearts() }));
        let line = page.words.with("rush-saved-run", facts);
        page.label_in(Flex::item().share(200.0).margin(8.0, 0.0), &line, TextStyle::LABEL, page.theme.text);
    });
}

/// Adds the table of the best runs from `speed`. Pressing a row shows its replay.
fn best_runs(page: &mut Page, standing: &RushStanding, speed: Speed) -> Option<Action> {
    let theme = page.theme;
    let words = page.words;
    let mut action = None;
    for (place, (record, run)) in standing.best_at(speed).take(BEST_RUNS_SHOWN).enumerate() {
        page.container(Flex::row(10.0).min_height(38.0).padding(10.0, 0.0), |page| {
            let score = words.points(run.score);
            action = page.pressable(&score).then_some(Action::WatchRun(record.id)).or(action.take());
            page.label(&(place + 1).to_string(), TextStyle::LABEL, theme.dim);
            page.label_in(Flex::item().width(92.0), &score, TextStyle::HEADING.right().one_line(), theme.text);
            page.label_in(Flex::item().share(1.0), &words.stage(run.stage), TextStyle::SMALL.one_line(), theme.dim);
            let perks_shown = if page.is_narrow() { 0 } else { 4 };
            run.perks().take(perks_shown).for_each(|(perk, _)| page.icon(22.0, Figure::Upgrade(perk)));
            page.label("▶", TextStyle::CHOICE, theme.accent);
        });
    }
    action
}

/// Adds the choice of hat, and the page of feats with this `index`.
fn feats(page: &mut Page, model: &MenuModel, index: usize) -> Option<Action> {
    let hats = [None].into_iter().chain(model.standings.rush.hats().map(Some));
    let hats: Vec<_> = hats.map(|hat| (hat, page.words.hat(hat))).collect();
    let mut hat = model.hat;
    let wearer = |page: &mut Page, &(hat, _): &(Option<Hat>, String), _| {
        page.themed(&page.theme.wearing(hat), |page| page.icon(32.0, Figure::Player));
    };
    let is_picked = page.option_row("rush-hat", |page| {
        page.custom_choices(Flex::item().min_width(56.0 * hats.len() as f32), &hats, &mut hat, wearer)
    });
    page.container(Flex::grid(if page.is_narrow() { 1 } else { 2 }, 6.0), |page| {
        for feat in Feat::all().skip(index * FEATS_TO_A_PAGE).take(FEATS_TO_A_PAGE) {
            page.feat(feat, model.standings.rush.feats.contains(&feat));
        }
    });
    is_picked.then_some(Action::WearHat(hat))
}

/// Adds the buttons that start a run. The main button continues an unfinished run, unless a code has been entered.
fn start_buttons(page: &mut Page, state: &RushPanelState, model: &MenuModel) -> Option<Action> {
    let words = page.words;
    let button =
        |page: &mut Page, label: &str| page.button(Flex::item().min_width(100.0).height(36.0), label, Emphasis::Minor);
    let new_run = Action::StartRun(StartRun::Own { seed: None, speed: model.rush_speed });
    let mut action = None;
    if !words.are_for_a_child {
        let score =
            model.standings.rush.daily(model.standings.daily.date).map(|run| ("score", words.points(run.score).into()));
        let label = score.map_or_else(|| words.get("rush-daily"), |score| words.with("rush-daily-done", [score]));
        action = button(page, &label).then_some(Action::StartRun(StartRun::Daily(model.standings.daily.date)));
    }
    let code = Some(state.typed_code.trim()).filter(|typed| !typed.is_empty()).map(RunCode::find_in);
    let (label, main) = match (code, &model.standings.rush.unfinished) {
        (Some(Ok(RunCode { seed, speed })), _) => {
            ("rush-play-code", Action::StartRun(StartRun::Own { seed: Some(seed), speed }))
        }
        (Some(Err(error)), _) => ("play", Action::Refuse(message_of(error))),
        (None, Some((record, _))) => {
            action = action.or(button(page, &words.get("rush-new-run")).then_some(new_run));
            ("continue", Action::ContinueRun(record.id))
        }
        (None, None) => ("play", new_run),
    };
    action.or(main_button(page, label).then_some(main))
}

fn message_of(error: RunCodeError) -> &'static str {
    match error {
        RunCodeError::Missing => "rush-code-missing",
        RunCodeError::Typo => "code-typo",
        RunCodeError::Newer => "code-newer",
    }
}
