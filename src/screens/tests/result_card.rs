//! Tests of the result card.

use super::*;
use crate::{
    game::LocalResult,
    matches::{
        Wins,
        contests::{Achievement, Standing},
    },
    records::standings::{Medal, Rank, RoundTargets},
    setup::Opponent,
    view::Faces,
};

pub(super) fn won_duel() -> model::Summary {
    model::Summary {
        title: "Duel".into(),
        verdict: finished_duel(Contest::Casual, Speed::JOG, 3.0).verdict,
        faces: Faces::default(),
        stakes: model::Stakes::Match(LocalResult::Won),
        best_of: BestOf::THREE,
        leaderboard: None,
        rival: Opponent::Robot(RobotKind::Oracle),
        rivals_figure: Figure::Robot,
        earlier_results: 0,
        rivals_time: Some(Ticks(3000)),
        spent: 50,
        has_terrain: false,
        objective: Default::default(),
        marks: RoundTargets { counts: true, has_medals: true, next_medal: None, best: None },
        medal: Some(Medal::Silver),
        level: None,
        standing: Some(Standing::Score(Wins { player: 2, robot: 1 }, BestOf::THREE)),
        moment: Some(Achievement::MatchWon),
        beatable_speed: Some(Speed::RUN),
        can_still_finish: false,
        is_trapped: false,
        attempts: None,
        shows_route: true,
        offers: model::Offers {
            main_label: Some("rematch"),
            leave: Some("menu"),
            retry: false,
            show_route: false,
            watch: true,
            race_ghost: true,
            copy: true,
            save_run: true,
            companion: None,
        },
    }
}

pub(super) fn result_card(summary: Option<model::Summary>) -> ScreenHarness<model::Summary, Request> {
    ScreenHarness::new(summary.unwrap_or_else(won_duel), |page, summary| card::show(page, summary).1)
}

#[test]
fn the_card_of_a_match_works_by_mouse_and_leaves_the_keys_to_the_round() {
    use Request::*;
    let mut card = result_card(None);
    card.click(&[
        "Rematch",
        "Replay",
        "Ghost",
        "Copy",
        "Save run",
        "Menu",
        "Fast enough to beat a robot at 3.0 cells/s. Race it",
    ]);
    assert_eq!(
        card.keys(&[ENTER]).shrink_window(),
        [Proceed, WatchReplay, RaceGhost, Copy, SaveRun, QuitToMenu, TrySpeed]
    );
}

#[test]
fn the_card_of_a_level_works_by_mouse() {
    use Request::*;
    let goals = [Goal::BeatTheRival(Ticks(4000)), Goal::FinishWithin(Ticks(2800)), Goal::WasteNoMove(48)];
    let mut summary = won_duel();
    summary.level = Some((
        LevelInPlay { level: crate::setup::StarredLevel::Campaign(&CampaignLevel::all()[0]), goals },
        Stars::new(2).unwrap(),
    ));
    summary.offers = model::Offers {
        main_label: Some("to-the-ending"),
        leave: Some("map"),
        retry: true,
        show_route: true,
        companion: Some(true),
        ..summary.offers
    };
    let mut card = result_card(Some(summary));
    card.click(&["The end", "Retry", "Replay", "Map", "Race with your best ghost: on", "Show the route"])
        .keys(&[ENTER]);
    assert_eq!(card.shrink_window(), [Proceed, Restart, WatchReplay, QuitToMenu, RaceGhost, Hint]);
}

#[test]
fn every_celebration_animates_and_then_stops_and_none_animates_with_reduced_motion() {
    use Achievement::*;
    let rating = Standing::Rating { before: Speed::JOG, after: Speed::RUN, placement: None };
    let moments = [
        MatchWon,
        GhostBeaten,
        Placed(Rank::Cog),
        Promoted(Rank::Zenith),
        WinsRunning(3),
        DaysRunning(1),
        WorldOpened(WorldName::Marsh),
    ];
    for (moment, reduced_motion) in moments.into_iter().flat_map(|moment| [(moment, false), (moment, true)]) {
        let summary = model::Summary { moment: Some(moment), standing: Some(rating), ..won_duel() };
        let mut screen =
            ScreenHarness::with_look(Look { reduced_motion, ..Look::default() }, summary, |page, summary| {
                card::show(page, summary);
                Some(page.is_moving())
            });
        screen.harness.run_steps(20);
        let moving = screen.actions();
        assert_eq!((moving.contains(&true), moving.last()), (!reduced_motion, Some(&false)), "{moment:?}");
    }
}
