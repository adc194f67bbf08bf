//! The line behind each racer. It dims where the racer has walked back.

use bevy::{platform::collections::HashMap, prelude::*};

use super::{
    Figure, Layer, Rgb, Theme, ViewStep, grid,
    motion::Place,
    strokes::{self, Strokes},
};
use crate::{
    game::{InRound, Lives, Mover, Phase, Trail},
    maze::{Cell, Direction},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(begin_trail);
    // In Chase one runs in circles, and a trail would soon cover everything.
    let draw = (extend_trails, stretch_tips).chain().run_if(not(resource_exists::<Lives>));
    app.add_systems(Update, draw.in_set(ViewStep::Draw));
}

#[derive(Component)]
struct DrawnTrail {
    moves_drawn: usize,
    treads: HashMap<Passage, Tread>,
    /// The part from the last cell to the figure.
    tip: Entity,
    /// Once the round is over, detours are what the player wants to see.
    emphasised: bool,
}

/// The two cells that a move joins, in reading order.
type Passage = [Cell; 2];

struct Tread {
    sprite: Entity,
    /// The way it was walked; `None` once it has been walked back.
    heading: Option<Direction>,
}

impl DrawnTrail {
    /// The heading that a move leaves its tread with.
    fn heading_after(&self, from: Cell, direction: Direction) -> Option<Direction> {
        let before = self.treads.get(&passage(from, direction)).and_then(|tread| tread.heading);
        (before != Some(direction.opposite())).then_some(direction)
    }

    fn style(&self, figure: Figure, heading: Option<Direction>, theme: &Theme) -> (Rgb, Layer) {
        let (strength, layer) = match (figure, heading) {
            (Figure::Player, _) if self.emphasised => (0.8, Layer::PlayerTrail),
            (Figure::Player, Some(_)) => (0.5, Layer::PlayerTrail),
            (Figure::Player, None) => (0.17, Layer::DimTrail),
            (_, Some(_)) => (0.38, Layer::RobotTrail),
            (_, None) => (0.14, Layer::RobotTrail),
        };
        (theme.floor.mix(figure.colour(theme), strength), layer)
    }
}

fn passage(from: Cell, direction: Direction) -> Passage {
    let to = from.towards(direction);
    [from.min(to), from.max(to)]
}

fn begin_trail(added: On<Add, Trail>, mut commands: Commands) {
    let tip = commands.spawn((Sprite::sized(Vec2::ZERO), InRound)).id();
    commands.entity(added.entity).insert(DrawnTrail { moves_drawn: 0, treads: default(), tip, emphasised: false });
}

fn extend_trails(
    mut commands: Commands,
    (strokes, theme, phase): (Res<Strokes>, Res<Theme>, Res<Phase>),
    mut racers: Query<(&Trail, &Figure, &mut DrawnTrail)>,
) {
    for (trail, &figure, mut drawn) in &mut racers {
        if theme.is_changed() || drawn.emphasised != (*phase == Phase::Over) {
            drawn.emphasised = *phase == Phase::Over;
            drawn.moves_drawn = 0;
            drawn.treads.values_mut().for_each(|tread| tread.heading = None);
        }
        for &(from, direction) in &trail[drawn.moves_drawn..] {
            let heading = drawn.heading_after(from, direction);
            let (colour, layer) = drawn.style(figure, heading, &theme);
            let new_tread = || Tread { sprite: commands.spawn_empty().id(), heading };
            let tread = drawn.treads.entry(passage(from, direction)).or_insert_with(new_tread);
            tread.heading = heading;
            commands.entity(tread.sprite).insert(strokes.one_move(from, direction, colour, layer));
        }
        drawn.moves_drawn = trail.len();
    }
}

fn stretch_tips(
    theme: Res<Theme>,
    racers: Query<(&Mover, &Place, &Figure, &DrawnTrail)>,
    mut tips: Query<(&mut Sprite, &mut Transform)>,
) {
    for (mover, place, &figure, drawn) in &racers {
        let Ok((mut sprite, mut transform)) = tips.get_mut(drawn.tip) else { continue };
        let Some(step) = mover.step() else {
            sprite.custom_size = Some(Vec2::ZERO);
            continue;
        };
        let (from, along) = (grid::centre(mover.cell()), grid::unit(step));
        let reach = along * (place.0 - from).dot(along).max(0.0);
        let (colour, layer) = drawn.style(figure, drawn.heading_after(mover.cell(), step), &theme);
        sprite.color = colour.into();
        sprite.custom_size = Some(reach.abs() + along.perp().abs() * strokes::WIDTH);
        *transform = layer.at(from + reach / 2.0);
    }
}
