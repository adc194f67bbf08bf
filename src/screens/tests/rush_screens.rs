//! Tests of the start, the stage, the offer, the pause and the result of a run.

use super::{main_menu::main_menu, *};
use crate::{
    generate::Seed,
    matches::runs::StartRun,
    rush::{Feat, Haul, RunCode, RunSetup, RunStep, RushRun, StageResult, Upgrade},
    screens::rush::{
        RushRequest, bar, footer,
        model::{RunSummary, StageHud},
        offer, pause, result,
    },
    setup::Movement,
};

/// Returns a run that has won `stages` stages, and has taken the middle card of every offer but the last.
fn run_after(stages: u32) -> RushRun {
    let pool = Upgrade::all().collect();
    let setup =
        RunSetup { seed: Seed(7), speed: RunSetup::USUAL_SPEED, movement: Movement::default(), is_gentle: false, pool };
    let mut run = RushRun::new(setup);
    while run.stages_won() < stages {
        let win = StageResult { lead: Some(Ticks(300)), time: Ticks(900), haul: Haul { sparks: 3, ..Haul::default() } };
        run.advance(run.offer.get(1).map_or(RunStep::Played(win), |&upgrade| RunStep::Took(upgrade)));
    }
    run
}

fn offer_screen(run: RushRun) -> ScreenHarness<RushRun, Upgrade> {
    let mut selected = 0;
    ScreenHarness::new(run, move |page, run| {
        bar::show(page, run, None, false);
        offer::show(page, run, &mut selected, None)
    })
}

#[test]
fn an_offer_is_taken_by_keyboard_and_by_mouse_but_not_by_keys_left_over_from_the_race() {
    let mut screen = offer_screen(run_after(6));
    let [left, middle, right] = screen.model().offer[..] else { panic!("an offer has three cards") };
    screen.keys(&[RIGHT]);
    // The first of these presses moves the selection, and egui takes the others for repeats.
    for _ in 0..3 {
        screen.harness.key_down(LEFT);
    }
    screen.harness.key_up(LEFT);
    screen.harness.run_steps(2);
    screen.keys(&[Key::Space, ENTER, LEFT, LEFT, ENTER]).click(&[&Words::default().upgrade(right)]);
    assert_eq!(screen.actions(), [middle, left, right]);
}

#[test]
fn the_card_of_every_upgrade_fits() {
    let all: Vec<Upgrade> = Upgrade::all().collect();
    let mut screen = offer_screen(run_after(8));
    for three in all.chunks(3) {
        screen.harness.state_mut().0.offer = three.to_vec();
        screen.assert_fits();
    }
}

#[test]
fn ending_a_run_from_the_pause_takes_two_presses() {
    use RushRequest::*;
    let mut screen = ScreenHarness::new(run_after(23), |page, run| pause::show(page, run, false));
    screen.assert_fits().keys(&[ENTER, DOWN, ENTER, DOWN, ENTER, DOWN, UP, ENTER]);
    assert_eq!(screen.actions(), [Resume, OpenSettings], "moving away takes the first press back");
    assert_eq!(screen.keys(&[ENTER]).click(&["Continue later"]).actions()[2..], [GiveUp, Leave]);
}

#[test]
fn a_stage_fits_and_its_gadget_and_pause_work_by_mouse() {
    let run = run_after(7);
    let hud = StageHud {
        plan: run.plan(),
        haul: Haul::default(),
        result: None,
        time: Ticks(100),
        beat: None,
        news: None,
        last_delay: Ticks::ZERO,
        robot_needs: Ticks(1500),
    };
    let mut screen = ScreenHarness::new(run, move |page, run| {
        bar::show(page, run, Some(&hud), true);
        footer::show(page, run, &hud, None).1
    });
    screen.assert_fits().click(&["Mud pie", "Pause"]);
    assert_eq!(screen.actions(), [RushRequest::UseGadget, RushRequest::Pause]);
}

#[test]
fn the_result_fits_and_works_by_mouse() {
    use RushRequest::*;
    let summary = RunSummary {
        id: RoundId::random(),
        is_a_replay: false,
        is_the_daily: false,
        earlier_best: Some(1_000),
        new_feats: Feat::all().take(6).collect(),
        next_feat: None,
    };
    let mut screen = ScreenHarness::new(run_after(26), move |page, run| result::show(page, run, &summary));
    screen.assert_fits().click(&["New run", "Same mazes", "Replay", "Copy code", "Menu", "Try Brisk"]);
    assert_eq!(screen.actions(), [NewRun, SameMazes, Watch, CopyCode, Leave, TrySpeed]);
}

#[test]
fn the_menu_starts_a_run_from_a_speed_from_the_daily_or_from_a_code() {
    use menu::Action::{Refuse, SetRushSpeed};
    let code = RunCode { seed: Seed(99), speed: Speed::JOG };
    let mut menu = main_menu();
    menu.click(&["Rush"]).assert_fits().click(&["Hard", "Play ↵", "Daily Rush"]);
    menu.keys(&[UP, UP, UP]).type_text("RUSH-").keys(&[ENTER]).type_text(&code.to_string()[5..]).keys(&[ENTER]);
    let expected = [
        SetRushSpeed(Speed::JOG),
        menu::Action::StartRun(StartRun::Own { seed: None, speed: RunSetup::USUAL_SPEED }),
        menu::Action::StartRun(StartRun::Daily(Daily::today())),
        Refuse("rush-code-missing"),
        menu::Action::StartRun(StartRun::Own { seed: Some(code.seed), speed: code.speed }),
    ];
    assert_eq!(menu.actions(), expected);
    menu.click(&["Feats"]).assert_fits().keys(&[ENTER]).assert_fits();
}
