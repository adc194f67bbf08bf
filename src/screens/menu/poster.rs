//! The menu's picture: a scene in a maze of the chosen kind, but never a generated maze to be raced.

use std::sync::Arc;

use bevy_egui::egui::{Align, Rect};

use crate::{
    game::Monster,
    generate::{Seed, chase},
    lab::Example,
    maze::{Board, Cell, Move, Size},
    search::{CostGrid, ValueGrid},
    setup::{MatchSetup, Mode, SoloRound, Speed, Start},
    view::Figure,
    widgets::{
        Page,
        fonts::Style,
        sketch::{self, Sketch},
    },
};

#[derive(Default)]
pub struct Poster {
    scene: Option<(SoloRound, Scene)>,
    lab: Option<(Board, ValueGrid)>,
}

struct Scene {
    maze: Arc<Board>,
    /// Each figure stands on the last cell of its trail.
    figures: Vec<(Figure, Vec<Cell>)>,
}

impl Poster {
    pub fn show(&mut self, page: &Page, room: Rect, chosen: &MatchSetup) {
        let size = if chosen.size.cell_count() <= Size::HUGE.cell_count()
            && chosen.size.width().min(chosen.size.height()) >= 5
        {
            chosen.size
        } else {
            Size::MEDIUM
        };
        let setup = MatchSetup { size, robot_speed: Speed::JOG, monster_speed: Speed::JOG, ..chosen.clone() }
            .solo_round(Seed::from_text("poster"));
        self.scene.take_if(|(shown, _)| *shown != setup);
        let (_, Scene { maze, figures }) =
            self.scene.get_or_insert_with(|| (setup.clone(), Scene::of(&setup, chosen.given_maze.is_some())));

        let sketch = Sketch::fit(page, room, maze.size());
        sketch.floor(page, maze);
        sketch.terrain(page, maze);
        for (figure, trail) in figures.iter() {
            sketch.path(page, trail, 0.2, page.theme.floor.mix(figure.colour(page.theme), 0.42));
        }
        sketch.walls(page, maze);
        for (figure, trail) in figures.iter() {
            sketch.figure(page, trail[trail.len() - 1], *figure);
        }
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
            page.text(sketch.cell(cell), Align::Center, &value, Style::SMALL, page.theme.text);
        }
        sketch.ends(page, maze);
    }
}

impl Scene {
    /// The player's own maze `is_given`, and its route is not given away.
    fn of(setup: &SoloRound, is_given: bool) -> Self {
        let maze = setup.seated().build_board();
        let mut figures: Vec<_> =
            sketch::goals_to_show(&maze).into_iter().map(|goal| (Figure::Exit, vec![goal])).collect();
        if is_given {
            figures.push((Figure::Player, vec![maze.start()]));
        } else if setup.mode == Mode::Chase {
            if let Some(layout) = chase::lay_out(&maze, setup.rival.monsters, setup.maze.seed()) {
                figures.extend(layout.keys.iter().map(|&key| (Figure::Key, vec![key])));
                figures.extend(
                    Monster::ALL
                        .into_iter()
                        .zip(layout.dens)
                        .map(|(monster, den)| (Figure::Monster(monster), vec![den])),
                );
            }
            figures.push((Figure::Player, vec![maze.start()]));
        } else {
            let values = CostGrid::new(&maze);
            for (figure, start, fifths) in [
                (Figure::of_robot(setup.rival.robot), Start::Robot.cell_in(&maze), 3),
                (Figure::Player, maze.start(), 1),
            ] {
                let moves = values.walk(&maze, start).count() * fifths / 5;
                figures.push((figure, Move::cells_passed(start, values.walk(&maze, start).take(moves))));
            }
        }
        Self { maze, figures }
    }
}
