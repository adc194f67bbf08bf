//! The perks and wagers that change the rules of a stage. Those that only change the score are tested in `rush`.

use super::{
    test_round::{LEFT, RIGHT},
    test_stage::*,
};
use crate::{
    game::RivalNearExit,
    maze::{Cell, Tile},
    rush::Upgrade,
    setup::{Speed, Ticks},
};

fn in_corridor(names: &[&str], marks: &str, spark_columns: &[u32]) -> TestStage {
    TestStage::new(plan_with(names), &drawn_maze(&corridor(marks), spark_columns))
}

fn seconds(count: u32) -> Ticks {
    Ticks(count * Ticks::PER_SECOND)
}

#[test]
fn boots_make_mud_cost_the_player_1_and_leave_the_robots_cost_alone() {
    let finish = |names| in_corridor(names, "S~G~R", &[]).taps(&[RIGHT; 2]).result();
    assert_eq!([finish(&[]).time, finish(&["boots"]).time], [4, 2].map(|cost| Speed::PLAYER.time_for(cost)));
    assert_eq!(in_corridor(&["boots"], "S~G~R", &[]).result().time, seconds(4));
}

#[test]
fn bog_and_cold_snap_slow_only_the_robot_and_count_towards_the_lead() {
    for (name, marks, players_cost) in [("bog", "S~G~R", 4), ("cold-snap", "S=G=R", 2)] {
        let robots_time = seconds(amount_of(name) + 1);
        assert!(robots_time > in_corridor(&[], marks, &[]).result().time, "{name}");
        assert_eq!(in_corridor(&[name], marks, &[]).result().time, robots_time, "{name}");
        let won = in_corridor(&[name], marks, &[]).taps(&[RIGHT; 2]).result();
        assert_eq!(won.time, Speed::PLAYER.time_for(players_cost), "{name}");
        assert_eq!(won.lead, Some(robots_time - won.time), "{name}");
    }
}

#[test]
fn skates_let_the_player_stop_and_turn_on_ice() {
    let after_one_tap = |names| in_corridor(names, "S=== G    R", &[]).taps(&[RIGHT]).wait(1.0).player().cell();
    assert_eq!([after_one_tap(&[]), after_one_tap(&["skates"])], [Cell::new(4, 0), Cell::new(1, 0)]);
    let mut stage = in_corridor(&["skates"], "S=== G    R", &[]);
    assert_eq!(stage.taps(&[RIGHT, RIGHT, LEFT]).wait(1.0).player().cell(), Cell::new(1, 0));
}

#[test]
fn each_cell_of_mud_and_ice_counts_once_however_often_it_is_entered() {
    let haul = in_corridor(&[], "S~== G    R", &[]).taps(&[RIGHT, RIGHT, LEFT, RIGHT, RIGHT]).result().haul;
    assert_eq!((haul.mud, haul.ice), (1, 2));
}

#[test]
fn a_magnet_collects_the_sparks_within_its_reach() {
    let reach = amount_of("magnet");
    let collected = |names| in_corridor(names, "S     G     R", &[reach, reach + 1]).ticks(1).state().haul.sparks;
    assert_eq!([collected(&[]), collected(&["magnet"])], [0, 1]);
}

#[test]
fn a_shower_adds_spare_sparks_at_each_of_its_levels() {
    let maze = plan_with(&[]).generate_maze();
    let sparks = |names| TestStage::new(plan_with(names), &maze).state().haul.sparks_left;
    let second_level = Upgrade::named("shower").unwrap().amount(2);
    assert_eq!(
        [sparks(&[]), sparks(&["shower"]), sparks(&["shower"; 2])],
        [5, 5 + amount_of("shower"), 5 + second_level]
    );
}

#[test]
fn static_stops_the_robot_for_each_spark() {
    let result = in_corridor(&["static"], "S   G   R", &[1, 2]).taps(&[RIGHT; 2]).result();
    assert_eq!(result.time, seconds(4) + Ticks::from_millis(2 * 100 * amount_of("static")));
}

#[test]
fn a_battery_charges_the_gadget_with_two_sparks() {
    let is_charged = |names| in_corridor(names, "S   G   R", &[1, 2]).taps(&[RIGHT; 2]).wait(0.5).state().is_charged();
    assert_eq!([is_charged(&[]), is_charged(&["battery"])], [false, true]);
}

#[test]
fn a_kick_start_gives_charge_before_any_spark() {
    let charge = |names| in_corridor(names, "S   G   R", &[]).state().haul.charge;
    assert_eq!([charge(&[]), charge(&["kick-start"])], [0, amount_of("kick-start")]);
}

#[test]
fn overcharge_strengthens_the_gadget() {
    let marks = format!("SG{}R", " ".repeat(30));
    let mud = |names| in_corridor(names, &marks, &[]).use_charged_gadget().board().count(Tile::Mud) as u32;
    let usual = amount_of("mud-pie");
    assert_eq!([mud(&[]), mud(&["overcharge"])], [usual, usual * amount_of("overcharge") / 100]);
}

#[test]
fn a_lookout_lengthens_the_countdown() {
    let countdown = |names| in_corridor(names, "S G R", &[]).clock().total;
    assert_eq!(countdown(&["lookout"]), countdown(&[]) + seconds(amount_of("lookout")));
}

#[test]
fn rust_slows_the_robot_and_double_or_nothing_speeds_it_up() {
    for (name, percent) in
        [("rust", 100 - amount_of("rust")), ("double-or-nothing", 100 + amount_of("double-or-nothing"))]
    {
        assert_eq!(in_corridor(&[name], "S   G   R", &[]).result().time, Speed::STROLL.scaled(percent).time_for(4));
    }
}

#[test]
fn after_you_holds_the_player_while_the_robot_starts() {
    let mut stage = in_corridor(&["after-you"], "S        G        R", &[]);
    stage.taps(&[RIGHT]).ticks(seconds(amount_of("after-you")).0);
    assert_eq!((stage.player().moves(), stage.robot().moves()), (0, amount_of("after-you")));
    assert_eq!(stage.taps(&[RIGHT]).wait(0.2).player().moves(), 1);
}

#[test]
fn a_robot_that_is_stopped_near_the_exit_causes_no_warning() {
    let maze = drawn_maze(&corridor("S  G  R"), &[]);
    let mut stage = TestStage::new(plan_with(&["short-circuit"]), &maze);
    let warns = |stage: &mut TestStage| stage.world().run_system_cached(|near: RivalNearExit| near.exit().is_some());
    assert!(warns(&mut stage).unwrap());
    assert!(!warns(stage.use_charged_gadget()).unwrap());
}
