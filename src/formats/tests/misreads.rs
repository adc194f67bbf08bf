//! Text whose ends, outline or terrain could be misread in silence, and refusals whose advice must be able to help.

use super::*;

fn notes(text: &str) -> String {
    let file = read_bytes(text.as_bytes(), &Hints::default()).unwrap();
    file.findings.iter().map(|finding| format!("{finding}\n")).collect()
}

fn moves(text: &str) -> Option<usize> {
    let maze = maze(text);
    astar(&maze, maze.start(), maze.goals()).map(|route| route.moves() as usize)
}

#[test]
fn with_one_end_marked_the_only_free_gap_is_the_other_end() {
    assert_eq!(ends("#######\n#  S   \n# ### #\n#     #\n#######"), "3,1 to 6,1");
    assert_eq!(ends("#######\n#  G   \n# ### #\n#     #\n#######"), "6,1 to 3,1");
    assert_eq!(ends("+-+-+-+\n     S|\n+ + + +\n|     |\n+-+-+-+"), "2,0 to 0,0");
    assert_eq!(ends("# #####\n#     #\n# ### #\n#    S#\n##### #"), "5,3 to 1,0", "S is at the second gap");
    assert_eq!(ends("# #####\n#S    #\n# ### #\n#     #\n#######"), "1,1 to 5,3", "the only gap is the way in");
}

#[test]
fn an_assumed_end_avoids_the_marked_end_and_a_route_of_no_moves_is_noted() {
    assert_eq!(ends("#####\n#  S#\n#####"), "3,1 to 1,1");
    assert_eq!(ends("#####\n#G  #\n#####"), "3,1 to 1,1");
    for text in ["###\n#S#\n###", "+---+---+\n| SG    |\n+---+---+"] {
        assert!(notes(text).contains("is also a goal, so the route has no moves"), "{text}");
    }
    assert_eq!(notes(WALLS), "");
}

const L_SHAPE: &str = "\
#######
#
# #####
# #   #
# # # ##### #
#   #       #
#############
";

#[test]
fn the_spaces_round_an_l_shape_are_no_floor() {
    assert_eq!((ends(L_SHAPE), moves(L_SHAPE)), ("6,1 to 11,4".into(), Some(24)));
    assert!(notes(L_SHAPE).contains("outside the maze's outer wall"));
    let with_marks_in_front = L_SHAPE.replace("\n#\n", "\n#      S\n").replace("# #   #\n", "# #   #    G\n");
    assert_eq!(moves(&with_marks_in_front), Some(26));

    let drawn = "┌───┬───╴\n│   │\n│   ╵   ╷\n│       │\n│   ╶───┴───╴   ╷\n│               │\n└───────────────┘";
    assert_eq!((ends(drawn), moves(drawn)), ("1,0 to 3,2".into(), Some(6)));
}

#[test]
fn space_round_a_maze_stays_floor_if_it_is_dotted_or_has_a_start_on_it() {
    let dotted: String = L_SHAPE.lines().map(|line| format!("{line:13}\n").replace(' ', ".")).collect();
    let with_a_far_start = L_SHAPE.replacen("#######\n", "#######     S\n", 1);
    for text in [dotted, with_a_far_start] {
        assert!(!maze(&text).is_block(Cell::new(9, 1)), "{text}");
    }
}

#[test]
fn a_straight_corridor_from_gap_to_gap_is_floor() {
    let through_the_middle =
        "##### #####\n#         #\n# ### ### #\n#   # #   #\n# # # # # #\n# # # # # #\n##### #####";
    let along_the_side = "####### #\n#       #\n# ##### #\n#     # #\n# # ### #\n# # #   #\n####### #";
    assert_eq!([moves(through_the_middle), moves(along_the_side)], [Some(6), Some(6)]);
}

#[test]
fn two_mazes_side_by_side_are_refused() {
    let one = "# #####\n#   # #\n### # #\n#     #\n##### #";
    for gutter in [" ", "    "] {
        let two: String = one.lines().map(|row| format!("{row}{gutter}{row}\n")).collect();
        assert!(error(&two).contains("several mazes"), "{two}");
    }
}

const BARE_MAP: &str = "\
+---+---+---+---+
| S   ~   A   G |
+   +---+---+   +
| a             |
+---+---+---+---+
";

#[test]
fn a_map_without_its_header_says_how_to_keep_its_terrain() {
    let note = notes(BARE_MAP);
    assert!(note.starts_with("3 terrain marks are ignored; to keep them, put the lines"), "{note}");
    assert_eq!(ends(BARE_MAP), "0,0 to 3,0");
    for line in ["format = \"maze-race-level\"", "version = 1", "map = '''"] {
        assert!(note.contains(line), "{line}");
    }
    assert_eq!(notes(&WALLS.replace('S', "A").replace('G', "B")), "");
}

#[test]
fn a_map_key_with_terrain_is_a_level_and_with_none_is_source_code() {
    assert!(error(&format!("map = '''\n{BARE_MAP}'''")).contains("a level must say format"));
    assert_eq!(maze(&format!("map = '''\n{WALLS}'''")), maze(WALLS));
}

#[test]
fn the_wall_flag_is_advised_only_where_it_can_name_the_walls() {
    let side_bits = "9 5 1 3\n10 13 2 10\n12 7 12 6\n";
    let as_json = "{\"cells\": [[9,5,1,3],[10,13,2,10],[12,7,12,6]]}";
    for (text, cause) in [
        (side_bits, "a number for each cell's walls"),
        (&side_bits.replace(' ', ","), "a number for each cell's walls"),
        (as_json, "a number for each cell's walls"),
        ("1001 1010 1100\n0011 1010 0110\n1011 1110 0111\n", "write 1 for each wall"),
        (r#"{"format":"maze-race-replay","version":1,"replay":[[0,1,0],[0,0,0]]}"#, "`maze-race replay FILE`"),
    ] {
        assert!(error(text).contains(cause) && !error(text).contains("--wall"), "{text}: {}", error(text));
    }
    let fives = "5 5 5 5\n5 7 7 5\n5 5 5 5\n";
    assert!(error(fives).contains("--wall"));
    assert!(read_bytes(fives.as_bytes(), &Hints { walls: "5".into(), ..Hints::default() }).is_ok());
}

#[test]
fn signed_coordinates_numbered_pac_men_and_arrows_in_a_gap_are_refused() {
    let signed: String = NUMERIC.lines().map(|line| format!("+{line}\n")).collect();
    assert!(read(signed.as_bytes()).is_err());
    for (text, cause) in [
        ("%%%%%%%\n%1 . 2%\n% %%% %\n%3 . 4%\n%%%%%%%\n", "found '"),
        ("%%%%%%%\n%1 .  %\n% %%% %\n%  . 2%\n%%%%%%%\n", "found '1'"),
        ("%%%%%%%\n%P .  %\n% %%% %\n%  . 3%\n%%%%%%%\n", "found '3'"),
        ("+ v +---+\n|       |\n+---+ v +\n", "line 1, column 3: found 'v'"),
        ("+---+---+\n>       >\n+---+---+\n", "line 2, column 1: found '>'"),
    ] {
        assert!(error(text).contains(cause), "{text}: {}", error(text));
    }
}
