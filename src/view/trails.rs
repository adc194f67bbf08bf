//! The line behind each racer. It dims where the racer has walked back.

use bevy::{ecs::system::SystemParam, platform::collections::HashMap, prelude::*};

use super::{
    Aids, Figure, Layer, Rgb, Theme, ViewStep,
    motion::Place,
    strokes::{self, Strokes},
    visible::VisibleArea,
};
use crate::{
    game::{InRound, Mover, Phase, Robot, Round, SeatNumber, Trail},
    maze::{Cell, Direction},
    setup::{Mode, RobotKind, RoundSetup},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(begin_trail);
    // In a mode with no single best route a racer runs in circles, and a trail would soon cover everything.
    let has_trails = |round: Option<Res<Round>>| round.is_some_and(|round| round.setup.terms().has_one_best_route);
    let draw = (extend_trails, stretch_tips).chain().run_if(has_trails);
    app.add_systems(Update, draw.in_set(ViewStep::Draw));
}

/// The limit on one trail's sprites. More can be in view only from so far away that they run together.
const MOST_SPRITES: usize = 20_000;

/// The drawn state of one racer's trail.
#[derive(Component)]
struct DrawnTrail {
    moves_drawn: usize,
    /// The direction in which each passage was walked, or `None` once it has been walked back.
    headings: HashMap<Passage, Option<Direction>>,
    /// The sprite of each walked passage that is in view.
    sprites: HashMap<Passage, Entity>,
    /// The sprite of the part from the last cell to the figure.
    tip: Entity,
    /// Whether a person's whole trail is drawn brightly. Once the round is over, the detours are what they want to see.
    emphasised: bool,
    is_hidden: bool,
    lane: Lane,
}

/// The offset and width of a trail. Guests who share a start would draw over each other, so each has a narrower lane of
/// its own.
#[derive(Clone, Copy)]
struct Lane {
    shift: Vec3,
    /// The width as a share of a full stroke.
    width: f32,
}

impl Lane {
    const WHOLE: Self = Self { shift: Vec3::ZERO, width: 1.0 };

    fn of(seat: SeatNumber, setup: &RoundSetup) -> Self {
        if setup.seats[seat.0].guest.is_none() || setup.mode() == Mode::Duel {
            return Self::WHOLE;
        }
        let from_the_middle = seat.0 as f32 - (setup.seats.len() - 1) as f32 / 2.0;
        Self { shift: Vec3::new(0.12, 0.12, 0.05) * from_the_middle, width: 0.5 }
    }
}

/// The opening between two cells, whichever way it is crossed: a cell, and its east or south side.
type Passage = (Cell, Direction);

impl DrawnTrail {
    /// Returns the heading that a passage has after this move, which is `None` if the move walks it back.
    fn heading_after(&self, from: Cell, direction: Direction) -> Option<Direction> {
        let before = self.headings.get(&passage(from, direction)).copied().flatten();
        (before != Some(direction.opposite())).then_some(direction)
    }

    fn style(&self, figure: Figure, heading: Option<Direction>, theme: &Theme) -> (Rgb, Layer) {
        let (strength, layer) = match (figure, heading) {
            (Figure::Player | Figure::Guest(_) | Figure::Member { .. }, _) if self.emphasised => {
                (0.8, Layer::PlayerTrail)
            }
            (Figure::Player | Figure::Guest(_) | Figure::Member { .. }, Some(_)) => (0.5, Layer::PlayerTrail),
            (Figure::Player | Figure::Guest(_) | Figure::Member { .. }, None) => (0.17, Layer::DimTrail),
            // The Learner's maze is run again, and a trail with its dead ends dimmed would show the best route.
            (Figure::Learner | Figure::GuestRobot(RobotKind::Learner, _), _) => (0.25, Layer::RobotTrail),
            (_, Some(_)) => (0.38, Layer::RobotTrail),
            (_, None) => (0.14, Layer::RobotTrail),
        };
        (theme.floor.mix(figure.colour(theme), strength), layer)
    }
}

fn passage(from: Cell, direction: Direction) -> Passage {
    match direction {
        Direction::East | Direction::South => (from, direction),
        Direction::West | Direction::North => (from.towards(direction), direction.opposite()),
    }
}

fn begin_trail(added: On<Add, Trail>, mut commands: Commands) {
    let tip = commands.spawn((Sprite::sized(Vec2::ZERO), InRound)).id();
    let drawn = DrawnTrail {
        moves_drawn: 0,
        headings: default(),
        sprites: default(),
        tip,
        emphasised: false,
        is_hidden: false,
        lane: Lane::WHOLE,
    };
    commands.entity(added.entity).insert(drawn);
}

/// The resources that decide how the trails look.
#[derive(SystemParam)]
struct TrailLook<'w> {
    theme: Res<'w, Theme>,
    phase: Res<'w, Phase>,
    aids: Res<'w, Aids>,
}

/// Draws each racer's new moves, or its whole trail again if the view or the style has changed.
fn extend_trails(
    mut commands: Commands,
    strokes: Strokes,
    TrailLook { theme, phase, aids }: TrailLook,
    round: Res<Round>,
    visible: Res<VisibleArea>,
    mut racers: Query<(&SeatNumber, &Trail, &Figure, Has<Robot>, &mut DrawnTrail)>,
) {
    let is_in_view = |&(cell, side): &Passage| visible.contains(cell) || visible.contains(cell.towards(side));
    for (&seat, trail, &figure, is_a_robot, mut drawn) in &mut racers {
        drawn.lane = Lane::of(seat, &round.setup);
        let mut outdated = Vec::new();
        for &(from, direction) in &trail[drawn.moves_drawn..] {
            let heading = drawn.heading_after(from, direction);
            drawn.headings.insert(passage(from, direction), heading);
            outdated.push(passage(from, direction));
        }
        drawn.moves_drawn = trail.len();
        let emphasised = *phase == Phase::Over;
        let is_hidden = is_a_robot && aids.hides_rival_trail;
        if theme.is_changed() || visible.is_changed() || (drawn.emphasised, drawn.is_hidden) != (emphasised, is_hidden)
        {
            drawn.emphasised = emphasised;
            drawn.is_hidden = is_hidden;
            drawn.sprites.drain().for_each(|(_, sprite)| commands.entity(sprite).despawn());
            outdated = drawn.headings.keys().copied().collect();
        }
        for passage in outdated.into_iter().filter(|passage| !is_hidden && is_in_view(passage)) {
            if drawn.sprites.len() < MOST_SPRITES || drawn.sprites.contains_key(&passage) {
                let (colour, layer) = drawn.style(figure, drawn.headings[&passage], &theme);
                let sprite = *drawn.sprites.entry(passage).or_insert_with(|| commands.spawn_empty().id());
                let (stroke, mut transform, scope) = strokes.one_move(passage.0, passage.1, colour, layer);
                transform.translation += drawn.lane.shift;
                transform.scale = Vec3::new(
                    (1.0 + strokes::WIDTH * drawn.lane.width) / (1.0 + strokes::WIDTH),
                    drawn.lane.width,
                    1.0,
                );
                commands.entity(sprite).insert((stroke, transform, scope));
            }
        }
    }
}

/// Stretches the tip of each trail from the racer's last cell to its figure.
fn stretch_tips(
    strokes: Strokes,
    theme: Res<Theme>,
    racers: Query<(&Mover, &Place, &Figure, &DrawnTrail)>,
    mut tips: Query<(&mut Sprite, &mut Transform)>,
) {
    for (mover, place, &figure, drawn) in &racers {
        let Ok((mut sprite, mut transform)) = tips.get_mut(drawn.tip) else { continue };
        let heading = mover.step().and_then(|step| drawn.heading_after(mover.cell(), step));
        let (colour, layer) = drawn.style(figure, heading, &theme);
        let (size, placed) = strokes.tip(mover, place.0, drawn.lane.width, layer);
        sprite.color = colour.into();
        sprite.custom_size = Some(size);
        *transform = placed;
        transform.translation += drawn.lane.shift;
    }
}
