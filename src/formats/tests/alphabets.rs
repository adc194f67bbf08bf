//! Generated mazes in any alphabet and layout must come back with the same walls, or not at all.

use super::*;
use crate::generate::{Dice, Generator};

/// Each alphabet is a wall and then a floor. Where both could be a wall, they are in the order in which people use
/// them.
const ALPHABETS: [&str; 24] = [
    "# ", "#.", "#o", "#0", "#_", "#-", "█ ", "█░", "% ", "X ", "X.", "XO", "xo", "@ ", "@.", "* ", "*.", "*0", "+.",
    "0 ", "1 ", "1.", "10", "01",
];
/// These alphabets are not in the table of characters, and must be refused unless the user names the wall.
const UNKNOWN: [&str; 3] = ["&.", "Z ", "87"];

/// Writes a maze in `alphabet`, with a random layout, indentation, title and notes.
fn written(raster: Raster, alphabet: &str, dice: &mut Dice) -> String {
    let mut pick = |options: &[&'static str]| options[dice.below(options.len())];
    let [wall, floor] = alphabet.chars().collect::<Vec<_>>()[..] else { unreachable!() };
    let layout = pick(&["packed", "packed", "spaced", "doubled", "commas", "strings", "lists"]);
    let row = |y| {
        let cells = (0..raster.width()).map(|x| if raster.is_wall(Cell::new(x, y)) { wall } else { floor });
        let cells: Vec<String> = cells.map(String::from).collect();
        match layout {
            "spaced" => cells.join(" "),
            "doubled" if !floor.is_ascii_alphanumeric() && "#█ ".contains(wall) => {
                cells.iter().map(|cell| cell.repeat(2)).collect()
            }
            "commas" => cells.join(","),
            "strings" => format!("\"{}\",", cells.concat()),
            "lists" => format!("{cells:?},"),
            _ => cells.concat(),
        }
    };
    let indent = pick(&["", "", "    ", "\t"]);
    let rows: String = (0..raster.height()).map(|y| format!("{indent}{}\n", row(y))).collect();
    let rows = if matches!(layout, "strings" | "lists") { format!("maze = [\n{rows}]\n") } else { rows };
    let title = pick(&["", "", "Level 12\n", "My maze\n=======\n\n", "11 11\n", "7\n9\n", "// by the club\n"]);
    format!("{title}{rows}{}", pick(&["", "", "\n0,0\n", "1 1\n9 7\n", "Good luck!"]))
}

#[test]
fn a_maze_in_any_alphabet_comes_back_with_its_own_walls_or_is_refused() {
    let mut read_count = 0;
    let mut misread = Vec::new();
    for seed in 0..2000 {
        let mut dice = Dice::new(Seed(seed));
        let mut recipe =
            Recipe::new(Size::new(3 + dice.below(9) as u32, 3 + dice.below(6) as u32).unwrap(), Seed(seed));
        recipe.generator = Generator::ALL[dice.below(5)];
        let generated = recipe.generate();
        let raster = Raster::of(&generated);
        let alphabet = *ALPHABETS.iter().chain(&UNKNOWN).nth(dice.below(ALPHABETS.len() + UNKNOWN.len())).unwrap();
        let text = written(raster, alphabet, &mut dice);
        let named = Hints { walls: alphabet.chars().take(1).collect(), ..Hints::default() };
        for hints in [Hints::default(), named] {
            let Ok(BoardFile { board, .. }) = read_bytes(text.as_bytes(), &hints) else { continue };
            let size = Size::new(raster.width(), raster.height()).unwrap();
            let is_the_same =
                board.size() == size && size.cells().all(|block| board.is_block(block) == raster.is_wall(block));
            misread
                .extend((!is_the_same).then(|| format!("seed {seed}, {hints:?}: {} for {size}\n{text}", board.size())));
            read_count += 1;
        }
    }
    assert!(misread.is_empty(), "{} were misread:\n{}", misread.len(), misread[..misread.len().min(9)].join("\n"));
    assert!(read_count > 3400, "only {read_count} of 4000 were read");
}
