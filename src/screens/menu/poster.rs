//! The menu's pictures. A match is illustrated by a maze of the chosen kind, but never by a generated maze that will be
//! raced.

use bevy_egui::egui::Rect;

use super::scene::Scene;
use crate::{
    game::Monster,
    generate::{Seed, chase},
    lab::Example,
    maze::{Board, Move, Size},
    rush::{StageMaze, StageNumber},
    search::{CostGrid, ValueGrid},
    setup::{MatchOptions, Mode, Party, RobotKind, SoloRound, Speed, Start},
    view::Figure,
    widgets::{Page, fonts::TextStyle, sketch::Sketch},
};

/// The most moves that the player and the rival, in that order, make during the animation.
const MOST_MOVES: [usize; 2] = [16, 24];

/// A cache of the pictures for a quick match, a party and the Lab.
#[derive(Default)]
pub struct Poster {
    /// The picture of a quick match, with the round that it was built from.
    scene: Option<(SoloRound, Scene)>,
    party: Option<Scene>,
    lab: Option<(Board, ValueGrid)>,
}

impl Poster {
    /// Draws the picture of a match with the `chosen` options. A very large or very narrow maze is shown as a medium
    /// one.
    pub fn show(&mut self, page: &Page, room: Rect, chosen: &MatchOptions) {
        let size = if chosen.size.cell_count() <= Size::HUGE.cell_count()
            && chosen.size.width().min(chosen.size.height()) >= 5
        {
            chosen.size
        } else {
            Size::MEDIUM
        };
        let setup = MatchOptions { size, robot_speed: Speed::JOG, monster_speed: Speed::JOG, ..chosen.clone() }
            .setup()
            .solo_round(Seed::from_text("poster"));
        self.scene.take_if(|(shown, _)| *shown != setup);
        let (_, scene) =
            self.scene.get_or_insert_with(|| (setup.clone(), match_scene(&setup, chosen.given_maze.is_some())));
        scene.show(page, room);
    }

    pub fn show_party(&mut self, page: &Page, room: Rect) {
        self.party.get_or_insert_with(party_scene).show(page, room);
    }

    pub fn show_lab(&mut self, page: &Page, room: Rect) {
        let (maze, values) = self.lab.get_or_insert_with(|| {
            let maze = Example::Trap.maze();
            let values = ValueGrid::new(&maze);
            (maze, values)
        });
        let sketch = Sketch::fit(page, room, maze.size());
        let farthest = values.farthest() as f32;
        sketch.tint(page, "poster", |cell| Some(page.theme.heat(values.distance(cell)? as f32 / farthest)));
        sketch.walls(page, maze);
        for cell in maze.size().cells().filter(|&cell| cell != maze.start() && !maze.is_goal(cell)) {
            let value = values.value(cell).map(|value| value.to_string()).unwrap_or_default();
            page.number_in_cell(sketch.cell(cell), &value, TextStyle::SMALL);
        }
        sketch.starts_and_goals(page, maze);
    }
}

/// Builds the scene of a round. If the maze `is_given` by the player, nobody runs in it, so that its route is not given
/// away.
fn match_scene(setup: &SoloRound, is_given: bool) -> Scene {
    let maze = setup.seated().build_board();
    let mut scene = Scene::new(maze.clone());
    if is_given {
        scene.add(Figure::Player, vec![maze.start()]);
        return scene;
    }
    let values = CostGrid::new(&maze);
    let way_from = |start, most: usize| {
        let moves = most.min(values.walk(&maze, start).count() * 3 / 5);
        Move::cells_passed(start, values.walk(&maze, start).take(moves))
    };
    let [own_moves, rivals_moves] = MOST_MOVES;
    if setup.mode.terms().has_robots {
        scene.tint_parts(&setup.seated().seats);
        scene.add(Figure::of_robot(setup.rival.robot), way_from(Start::ROBOT.cell_in(&maze), rivals_moves));
        scene.add(Figure::Player, way_from(maze.start(), own_moves.min(values.walk(&maze, maze.start()).count() / 3)));
    } else if let Some(layout) = chase::lay_out(&maze, setup.rival.monsters, setup.maze.seed()) {
        for key in layout.keys {
            scene.add(Figure::Key, vec![key]);
        }
        for (monster, den) in Monster::ALL.into_iter().zip(layout.dens) {
            scene.add(Figure::Monster(monster), way_from(den, own_moves));
        }
        scene.add(Figure::Player, way_from(maze.start(), own_moves));
    }
    scene
}

fn party_scene() -> Scene {
    let party = Some(Party::on_one_keyboard(3, 1, RobotKind::Oracle, Speed::JOG));
    let size = Size::new(17, 11).expect("neither side is 0");
    let setup =
        MatchOptions { party, size, mode: Mode::Duel, ..MatchOptions::default() }.round(Seed::from_text("poster"));
    let maze = setup.build_board();
    let values = CostGrid::new(&maze);
    let mut scene = Scene::new(maze.clone());
    scene.tint_parts(&setup.seats);
    for (seat, moves) in setup.seats.iter().zip([14, 18, 11, 16]) {
        let start = seat.start.cell_in(&maze);
        scene.add(Figure::of_seat(seat), Move::cells_passed(start, values.walk(&maze, start).take(moves)));
    }
    scene
}

/// Builds the scene of a stage of Rush, with its sparks.
pub(super) fn rush_scene() -> Scene {
    let StageMaze { board, sparks, .. } = StageMaze::generate(Seed::from_text("poster"), StageNumber(7), 0);
    let values = CostGrid::new(&board);
    let mut scene = Scene::new(board.clone());
    for spark in sparks {
        scene.add(Figure::Spark { is_lit: true }, vec![spark]);
    }
    for (figure, start, moves) in [(Figure::Robot, Start::ROBOT.cell_in(&board), 8), (Figure::Player, board.start(), 6)]
    {
        scene.add(figure, Move::cells_passed(start, values.walk(&board, start).take(moves)));
    }
    scene
}
