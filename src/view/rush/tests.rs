//! The figures and flashes of a stage follow the state of its rules.

use std::time::Duration;

use bevy::prelude::*;

use super::{changes::Flash, flare::LitMove};
use crate::{
    game::{self, BoardEdit, Clock, Course, Intents, Person, Phase, RushStage, Spark},
    generate::Seed,
    maze::{Cell, Direction, Tile},
    rush::{Gadget, RunSetup, RushRun},
    settings::Settings,
    setup::{Intent, Ticks},
    view::{
        Figure, Theme,
        art::Sign,
        motion::{self, Place},
        strokes::StrokeImages,
        visible::VisibleArea,
    },
};

/// A first stage with a charged Short circuit. It has the rules and Rush's view, and no window.
struct DrawnStage(App);

impl DrawnStage {
    fn new(settings: Settings) -> Self {
        let mut app = App::new();
        app.insert_resource(settings).init_resource::<Theme>().init_resource::<Time>();
        app.init_resource::<Assets<Image>>().init_resource::<StrokeImages>().init_resource::<VisibleArea>();
        app.add_plugins((game::plugin, motion::plugin, super::plugin));

        let speed = RunSetup::USUAL_SPEED;
        let setup = RunSetup { seed: Seed(1), speed, movement: default(), is_gentle: false, pool: Vec::new() };
        let mut plan = RushRun::new(setup).plan();
        plan.loadout.gadget = Some(Gadget::ShortCircuit);
        plan.loadout.gadget_amount = 1;
        plan.charge = plan.loadout.sparks_per_charge;
        game::start_stage(app.world_mut(), plan, &plan.generate_maze());
        app.insert_resource(Phase::Racing);
        Self(app)
    }

    fn rules(&mut self) -> Mut<'_, RushStage> {
        self.0.world_mut().resource_mut()
    }

    /// Draws a frame that lasts for `seconds`, and returns the world. The rules do not advance.
    fn draw(&mut self, seconds: f32) -> &mut World {
        let world = self.0.world_mut();
        world.resource_mut::<Time>().advance_by(Duration::from_secs_f32(seconds));
        world.run_schedule(Update);
        world
    }
}

fn places_of(world: &mut World, wanted: Figure) -> Vec<Vec2> {
    let mut figures = world.query::<(&Figure, &Place)>();
    figures.iter(world).filter(|&(&figure, _)| figure == wanted).map(|(_, place)| place.0).collect()
}

fn count<C: Component>(world: &mut World) -> usize {
    world.query::<&C>().iter(world).count()
}

#[test]
fn a_collected_spark_flies_for_a_moment_unless_motion_is_reduced() {
    for (reduced_motion, expected) in [(false, [5, 5, 4]), (true, [5, 4, 4])] {
        let mut stage = DrawnStage::new(Settings { reduced_motion, ..default() });
        let drawn = |world: &mut World| places_of(world, Figure::Spark { is_lit: true }).len();
        let world = stage.draw(0.0);
        let at_first = drawn(world);
        let spark = world.query_filtered::<Entity, With<Spark>>().iter(world).next().unwrap();
        world.despawn(spark);
        assert_eq!([at_first, drawn(stage.draw(0.1)), drawn(stage.draw(0.5))], expected);
    }
}

#[test]
fn a_warning_shows_what_will_appear_where_until_the_boss_strikes() {
    let mut stage = DrawnStage::new(default());
    let cell = Cell::new(2, 3);
    let edits = vec![BoardEdit::Lay(cell, Tile::Mud), BoardEdit::CloseWall(cell, Direction::East)];
    let signs = [Sign::ComingTile(Tile::Mud), Sign::ComingWall { is_upright: true }].map(Figure::Sign);
    stage.rules().announced = vec![edits.clone()];
    stage.draw(0.1);
    let world = stage.draw(0.1);
    assert_eq!(signs.map(|sign| places_of(world, sign)), [[Vec2::new(2.5, 3.5)], [Vec2::new(3.0, 3.5)]]);

    stage.rules().announced.clear();
    stage.rules().last_change = Some((Ticks::ZERO, edits));
    let world = stage.draw(0.1);
    assert_eq!(signs.map(|sign| places_of(world, sign).len()), [0, 0]);
    assert_eq!(count::<Flash>(world), 2);

    world.resource_mut::<Clock>().race = Ticks::from_millis(1000);
    assert_eq!(count::<Flash>(stage.draw(0.1)), 0);
}

#[test]
fn lit_moves_are_drawn_as_far_as_the_first_wall() {
    let mut stage = DrawnStage::new(default());
    let course = stage.draw(0.1).resource::<Course>();
    let start = course.start();
    let open = (start, course.exits(start).next().unwrap());
    let walled = (Cell::new(0, 0), Direction::North);
    stage.rules().lit_moves = vec![open, walled, open];
    assert_eq!(count::<LitMove>(stage.draw(0.1)), 1);
}

#[test]
fn a_robot_wears_a_sign_for_as_long_as_it_is_stalled() {
    let mut stage = DrawnStage::new(default());
    let sign = Figure::Sign(Sign::Stalled);
    let world = stage.draw(0.1);
    world.query_filtered::<&mut Intents, With<Person>>().single_mut(world).unwrap().push(Intent::UseGadget);
    game::run_tick(world);
    let world = stage.draw(0.1);
    assert_eq!(places_of(world, sign).len(), 1);

    (0..Ticks::PER_SECOND).for_each(|_| game::run_tick(world));
    assert!(places_of(stage.draw(0.1), sign).is_empty());
}
