//! Checks that the packs which come with the game meet their design rules.
