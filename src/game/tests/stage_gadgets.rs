//! What each gadget does, and when it keeps its charge.

use super::{
    test_round::{DOWN, LEFT, RIGHT, UP},
    test_stage::*,
};
use crate::{
    game::{Spark, StageNews},
    maze::{Cell, Tile},
    rush::StagePlan,
    setup::{Intent, Ticks},
};

/// The robot's route costs 5, and it has a way round two of its walls that costs 2 more.
const BYPASS: &str = "
+---+---+---+---+---+---+---+---+---+---+---+
| S                   G                   R |
+---+---+---+---+---+---+---+   +---+   +---+
|   |   |   |   |   |   |   |           |   |
+---+---+---+---+---+---+---+---+---+---+---+";

/// Two walls stand between the player and the straight way to the exit.
const COMB: &str = "
+---+---+---+---+---+---+---+---+---+
| S |   |         G               R |
+   +   +   +---+---+---+---+---+---+
|           |   |   |   |   |   |   |
+---+---+---+---+---+---+---+---+---+";

/// Starts a stage on `map` in which the player holds the gadget with this `name`, whose amount is set to `amount`.
fn holding(name: &str, amount: u32, map: &str, spark_columns: &[u32]) -> TestStage {
    let mut plan = plan_with(&[name]);
    plan.loadout.gadget_amount = amount;
    TestStage::new(plan, &drawn_maze(map, spark_columns))
}

#[track_caller]
fn assert_is_spent(stage: &mut TestStage) {
    let uses = stage.state().haul.gadget_uses;
    stage.use_charged_gadget();
    assert_eq!(stage.news(), stage.state().plan.loadout.gadget.map(StageNews::Used));
    assert_eq!((stage.state().haul.charge, stage.state().haul.gadget_uses), (0, uses + 1));
}

#[track_caller]
fn assert_is_kept(stage: &mut TestStage) {
    let board = stage.board().clone();
    let uses = stage.state().haul.gadget_uses;
    stage.use_charged_gadget();
    assert_eq!(stage.news(), stage.state().plan.loadout.gadget.map(StageNews::HadNoEffect));
    assert!(stage.state().is_charged());
    assert_eq!((stage.board(), stage.state().haul.gadget_uses), (&board, uses));
}

#[test]
fn three_sparks_charge_the_gadget_and_a_fourth_adds_no_charge() {
    let mut stage = TestStage::new(plan_with(&[]), &drawn_maze(&corridor("S     G     R"), &[1, 2, 3, 4]));
    stage.taps(&[RIGHT; 2]).wait(0.3).intend(Intent::UseGadget).ticks(1);
    assert_eq!((stage.news(), stage.state().haul.charge), (Some(StageNews::NotCharged), 2));
    assert!(stage.board().is_plain());
    assert!(stage.taps(&[RIGHT]).wait(0.2).state().is_charged());
    let haul = stage.taps(&[RIGHT]).wait(0.2).state().haul;
    assert_eq!((haul.sparks, haul.sparks_left, haul.charge), (4, 0, 3));
}

#[test]
fn the_first_stage_has_no_gadget() {
    let mut stage = TestStage::new(plan_at(0, 1, &[]), &drawn_maze(BYPASS, &[]));
    assert_eq!(stage.use_charged_gadget().news(), None);
    assert!(stage.board().is_plain());
}

#[test]
fn two_presses_in_one_tick_use_the_gadget_once() {
    assert_is_spent(holding("short-circuit", 1, BYPASS, &[]).intend(Intent::UseGadget));
}

#[test]
fn a_mud_pie_delays_the_robot_by_two_for_each_cell() {
    let mut stage = holding("mud-pie", 3, &corridor("S    G    R"), &[]);
    assert_is_spent(&mut stage);
    assert_eq!(stage.board().count(Tile::Mud), 3);
    assert_eq!(stage.result().time, Ticks::from_millis(11_000));
}

#[test]
fn a_mud_pie_lands_where_the_robot_cannot_walk_round_it() {
    let map = "
+---+---+---+---+---+---+
| S   G                 |
+---+---+---+---+   +   +
|   |   |   |   |     R |
+---+---+---+---+---+---+";
    let mut stage = holding("mud-pie", 1, map, &[]);
    assert_is_spent(&mut stage);
    assert_eq!(stage.board().tiles().collect::<Vec<_>>(), [(Cell::new(4, 0), Tile::Mud)]);
}

#[test]
fn a_mud_pie_is_kept_if_no_floor_is_left_ahead_of_the_robot() {
    assert_is_kept(holding("mud-pie", 3, &corridor("S  G= R"), &[]).wait(0.5));
}

#[test]
fn the_robot_takes_the_new_best_route_round_a_barricade() {
    let mut stage = holding("barricade", 2, BYPASS, &[]);
    assert_is_spent(&mut stage);
    assert_eq!(stage.result().time, Ticks::from_millis(7000));
    assert_eq!(stage.robots_path(), "LDLLULL");
}

#[test]
fn a_barricade_behind_a_fork_makes_the_robot_turn_back() {
    let mut stage = holding("barricade", 10, BYPASS, &[]);
    assert_is_spent(stage.wait(1.5));
    stage.result();
    assert_eq!(stage.robots_path(), "LLRDLLULL");
}

#[test]
fn a_barricade_is_kept_if_there_is_no_other_way_or_only_a_longer_one_than_it_allows() {
    assert_is_kept(&mut holding("barricade", 10, &corridor("S    G    R"), &[]));
    assert_is_kept(&mut holding("barricade", 1, BYPASS, &[]));
    assert_is_kept(holding("barricade", 10, BYPASS, &[]).wait(2.5));
}

#[test]
fn a_hammer_opens_as_many_walls_in_a_line_as_its_amount() {
    for walls in [1, 2] {
        let mut stage = holding("hammer", walls, COMB, &[]);
        assert_is_spent(stage.taps(&[RIGHT]).wait(0.2));
        assert_eq!(stage.taps(&[RIGHT; 2]).wait(0.5).player().cell(), Cell::new(walls, 0));
    }
}

#[test]
fn a_hammer_strikes_at_the_end_of_a_slide() {
    let map = COMB.replace("| S |   |    ", "| S   =   = |");
    let mut stage = holding("hammer", 1, &map, &[]);
    assert_is_spent(stage.taps(&[RIGHT]).ticks(2));
    assert!(stage.board().is_open(Cell::new(2, 0), RIGHT));
}

#[test]
fn a_hammer_is_kept_unless_it_is_aimed_at_an_inner_wall() {
    let mut stage = holding("hammer", 1, COMB, &[]);
    assert_is_kept(&mut stage);
    assert_is_kept(stage.taps(&[UP]));
    assert_is_kept(stage.taps(&[LEFT]));
    assert_is_kept(stage.taps(&[DOWN, RIGHT]).wait(0.3));
    assert_is_kept(stage.taps(&[RIGHT]).wait(0.2));
    assert_eq!(stage.player().cell(), Cell::new(2, 1));
}

#[test]
fn a_flare_shows_the_next_moves_and_is_kept_while_they_are_all_shown() {
    let mut stage = holding("flare", 3, COMB, &[]);
    assert_is_spent(&mut stage);
    assert_eq!(stage.state().lit_moves, [(Cell::new(0, 0), DOWN), (Cell::new(0, 1), RIGHT), (Cell::new(1, 1), RIGHT)]);
    assert_is_kept(&mut stage);
    assert_is_spent(stage.taps(&[DOWN]).wait(0.2));
    assert_eq!(stage.state().lit_moves.last(), Some(&(Cell::new(2, 1), UP)));
}

#[test]
fn a_flare_leads_a_player_with_boots_through_the_mud() {
    let maze = drawn_maze(
        "
+---+---+---+---+---+---+---+
| S   ~   ~       G       R |
+   +---+---+   +---+---+---+
|               |   |   |   |
+---+---+---+---+---+---+---+",
        &[],
    );
    let first_move = |plan: StagePlan| TestStage::new(plan, &maze).use_charged_gadget().state().lit_moves[0].1;
    assert_eq!(first_move(plan_with(&["flare"])), DOWN);
    assert_eq!(first_move(plan_with(&["flare", "boots"])), RIGHT);
}

#[test]
fn a_short_circuit_stops_the_robot_even_in_the_middle_of_a_move() {
    let mut stage = holding("short-circuit", 3, BYPASS, &[]);
    assert_is_spent(stage.wait(0.5));
    assert_eq!(stage.wait(3.0).robots_path(), "");
    assert_eq!(stage.result().time, Ticks::from_millis(8000));
}

#[test]
fn a_net_fetches_the_nearest_sparks_and_is_kept_when_none_is_left() {
    let mut stage = holding("net", 2, BYPASS, &[4, 2, 3]);
    assert_is_spent(&mut stage);
    let world = stage.world();
    assert_eq!(world.query::<&Spark>().single(world).unwrap().0, Cell::new(4, 0));
    assert_is_spent(&mut stage);
    assert_eq!((stage.state().haul.sparks, stage.state().haul.sparks_left), (3, 0));
    assert_is_kept(&mut stage);
}

#[test]
fn a_spark_that_is_netted_in_the_tick_in_which_the_player_reaches_it_counts_once() {
    let mut stage = holding("net", 2, BYPASS, &[1]);
    assert_is_spent(stage.taps(&[RIGHT]).ticks(11));
    assert_eq!((stage.player().cell(), stage.state().haul.sparks), (Cell::new(1, 0), 1));
}
