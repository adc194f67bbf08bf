//! The menu's picture: a race in a maze of the chosen kind, but never the maze to be raced.

use std::sync::Arc;

use bevy_egui::egui::Rect;

use crate::{
    generate::Seed,
    maze::{Cell, Maze, Size},
    search::ValueGrid,
    setup::{MatchSetup, RoundSetup, Speed},
    ui::{Page, sketch::Sketch},
    view::Figure,
};

#[derive(Default)]
pub struct Poster(Option<Scene>);

struct Scene {
    setup: RoundSetup,
    maze: Arc<Maze>,
    route: Vec<Cell>,
}

impl Poster {
    pub fn show(&mut self, page: &Page, room: Rect, chosen: &MatchSetup) {
        let size = if chosen.size.cell_count() <= Size::HUGE.cell_count() { chosen.size } else { Size::HUGE };
        let setup = MatchSetup { size, robot_speed: Speed::JOG, ..chosen.clone() }.round(Seed::from_text("poster"));
        self.0.take_if(|scene| scene.setup != setup);
        let Scene { maze, route, .. } = self.0.get_or_insert_with(|| {
            let maze = setup.build_maze();
            let route = ValueGrid::new(&maze).walk(&maze, maze.start()).collect();
            Scene { setup, maze, route }
        });

        let sketch = Sketch::fit(page, room, maze.size());
        sketch.floor(page);
        let runners = [(Figure::Robot, route.len() * 3 / 5), (Figure::Player, route.len() / 4)];
        for (figure, reached) in runners {
            sketch.path(page, &route[..=reached], 0.2, page.theme.floor.mix(figure.colour(page.theme), 0.42));
        }
        sketch.walls(page, maze);
        for &goal in maze.goals() {
            sketch.figure(page, goal, Figure::Exit);
        }
        for (figure, reached) in runners {
            sketch.figure(page, route[reached], figure);
        }
    }
}
