//! Pictures of mazes that are no rectangle, and of several mazes.

use super::*;
use crate::{maze::Direction, search::astar};

/// Draws the cells that pass `is_inside` as a maze, with a wall all round it but for the `gaps`.
fn draw_shape(style: Style, size: Size, is_inside: impl Fn(Cell) -> bool, gaps: [(Cell, Direction); 2]) -> RgbImage {
    let [width, height] = [size.width(), size.height()].map(|cells| style.place(2 * cells + 1) + style.margin);
    let mut picture = RgbImage::from_pixel(width, height, style.paper);
    for cell in size.cells().filter(|&cell| is_inside(cell)) {
        let middle = Cell::new(2 * cell.x + 1, 2 * cell.y + 1);
        for (index, side) in Direction::ALL.into_iter().enumerate() {
            let is_outer = size.neighbour(cell, side).is_none_or(|next| !is_inside(next));
            // Corridors run across the maze, and the column at x = 3 joins them. Row 4 is divided into single cells.
            let is_inner = side == Direction::South && cell.x != 3 || side == Direction::East && cell.y == 4;
            if (is_outer || is_inner) && !gaps.contains(&(cell, side)) {
                let wall = middle.towards(side);
                let along = Direction::ALL[(index + 1) % 4];
                for block in [wall, wall.towards(along), wall.towards(along.opposite())] {
                    style.fill(&mut picture, block, style.ink);
                }
            }
        }
    }
    picture
}

#[test]
fn the_paper_round_an_l_a_u_or_a_cross_is_no_floor() {
    let size = Size::new(8, 7).unwrap();
    let l_shape: fn(Cell) -> bool = |cell| cell.x < 5 || cell.y > 2;
    let u_shape: fn(Cell) -> bool = |cell| !(4..7).contains(&cell.x) || cell.y > 2;
    let cross: fn(Cell) -> bool = |cell| (3..5).contains(&cell.x) || (2..5).contains(&cell.y);
    for (is_inside, entrance, exit, moves) in [
        (l_shape, Cell::new(4, 1), Cell::new(6, 3), 6),
        (u_shape, Cell::new(3, 1), Cell::new(5, 3), 4),
        (cross, Cell::new(4, 0), Cell::new(6, 2), 6),
    ] {
        let picture = draw_shape(PLAIN, size, is_inside, [(entrance, Direction::East), (exit, Direction::North)]);
        let file = read(&picture).unwrap();
        let board = &file.board;
        assert_eq!((board.size(), board.start(), board.goals()), (size, entrance, &[exit][..]));
        assert_eq!(astar(board, entrance, &[exit]).unwrap().moves(), moves);
        assert!(notes(&file).contains("outside the maze's outer wall"));
    }
}

#[test]
fn several_mazes_on_a_sheet_are_refused_whatever_lies_between_them() {
    for wall in [2, 14] {
        let one = Style { wall, margin: 0, ..PLAIN }.draw(&maze(6, 5));
        for gutter in [9, 14, 21, 28 + wall] {
            for (columns, rows) in [(2, 1), (1, 2), (2, 2)] {
                let [across, down] = [one.width() + gutter, one.height() + gutter];
                let mut sheet = RgbImage::from_pixel(columns * across - gutter, rows * down - gutter, WHITE);
                for place in Size::new(columns, rows).unwrap().cells() {
                    imageops::overlay(&mut sheet, &one, (place.x * across).into(), (place.y * down).into());
                }
                let error = read(&sheet).expect_err(&format!("{wall}, {gutter}, {columns}x{rows}")).to_string();
                assert!(error.contains("several mazes") || error.contains("crop it to one maze"), "{error}");
            }
        }
    }
}
