//! The table of what each character can stand for in a maze.

use std::sync::LazyLock;

/// A character of a maze as one ASCII byte. A character that is not ASCII is replaced by its ASCII stand-in.
pub(super) type Symbol = u8;

/// The symbol for a whole word, or for a character that is not printable ASCII and has no stand-in.
pub(super) const UNKNOWN_SYMBOL: Symbol = 1;
/// The symbol for an integer of more than one character.
pub(super) const LONG_NUMBER: Symbol = 2;

/// Something that a character can stand for. Many characters have several roles, and the rest of the file decides.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    /// The character is a wall wherever it occurs.
    SureWall,
    /// The character is the wall, unless one that is higher in the table is about as common.
    Wall,
    Floor,
    /// The character draws a route, if its cells are connected.
    Route,
    Start,
    Goal,
    /// The character marks a robot's own start.
    Robot,
    /// The character marks the start if it occurs once, no other start is marked, and a goal is.
    FallbackStart,
    /// The character marks the goal if it occurs once, no other goal is marked, and a start is.
    FallbackGoal,
}

/// Each entry has an ASCII character, the other characters that it stands in for, and its roles. The likelier a
/// character is to be the wall, the higher it is.
const TABLE: [(char, &str, &[Role]); 37] = {
    use Role::*;
    [
        ('#', "█▓▒■◼⬛🧱＃", &[SureWall]),
        ('%', "", &[SureWall]),
        ('X', "", &[Wall, Route, FallbackGoal]),
        ('x', "", &[Wall, Route, FallbackGoal]),
        ('@', "", &[Wall, Route, FallbackStart]),
        ('W', "", &[Wall]),
        ('w', "", &[Wall]),
        ('H', "", &[Wall]),
        ('=', "", &[Wall]),
        ('*', "", &[Wall, Route, FallbackGoal]),
        ('+', "", &[Wall, Route]),
        ('1', "", &[Wall, Floor]),
        ('O', "", &[Wall, Floor, Route, FallbackStart]),
        ('o', "", &[Wall, Floor, Route]),
        ('0', "", &[Wall, Floor]),
        (' ', "", &[Floor]),
        ('.', "·•░□◻⬜", &[Floor]),
        ('_', "", &[Floor]),
        ('-', "", &[Floor]),
        ('~', "", &[Route]),
        ('^', "↑", &[Route]),
        ('v', "↓", &[Route]),
        ('<', "←", &[Route]),
        ('>', "→", &[Route]),
        ('S', "🟩🟢", &[Start]),
        ('A', "", &[Start]),
        ('G', "🟥🔴🏁", &[Goal]),
        ('E', "", &[Goal]),
        ('B', "", &[Goal]),
        ('R', "", &[Robot]),
        ('P', "", &[FallbackStart]),
        ('2', "", &[FallbackStart]),
        ('3', "", &[FallbackGoal]),
        ('F', "", &[FallbackGoal]),
        ('T', "", &[FallbackGoal]),
        ('D', "", &[FallbackGoal]),
        ('$', "", &[FallbackGoal]),
    ]
};

/// For each symbol, this has a bit for each of its roles. A letter that has no entry of its own has the roles of its
/// capital.
static ROLES: LazyLock<[u16; 128]> = LazyLock::new(|| {
    std::array::from_fn(|symbol| {
        let line_of = |symbol: Symbol| TABLE.iter().find(|line| line.0 == symbol.into());
        let line = line_of(symbol as Symbol).or(line_of((symbol as Symbol).to_ascii_uppercase()));
        line.map_or(0, |(.., roles)| roles.iter().map(|&role| 1 << role as u16).sum())
    })
});

impl Role {
    /// Whether `symbol` can have this role.
    #[inline]
    pub fn suits(self, symbol: Symbol) -> bool {
        ROLES[usize::from(symbol)] >> self as u16 & 1 == 1
    }
}

#[inline]
pub(super) fn symbol_of(character: char) -> Symbol {
    match character {
        ' '..='~' => character as Symbol,
        _ if character.is_whitespace() => b' ',
        _ => TABLE.iter().find(|line| line.1.contains(character)).map_or(UNKNOWN_SYMBOL, |line| line.0 as Symbol),
    }
}

/// Whether `symbol` has any role.
pub(super) fn is_known(symbol: Symbol) -> bool {
    ROLES[usize::from(symbol)] != 0
}

/// Whether `symbol` marks a start, a goal or a robot's start however often it occurs.
#[inline]
pub(super) fn is_mark(symbol: Symbol) -> bool {
    [Role::Start, Role::Goal, Role::Robot].iter().any(|role| role.suits(symbol))
}

pub(super) fn is_fallback_mark(symbol: Symbol) -> bool {
    Role::FallbackStart.suits(symbol) || Role::FallbackGoal.suits(symbol)
}

/// Returns the symbols that can be a wall, the likeliest first.
pub(super) fn walls() -> impl Iterator<Item = Symbol> {
    TABLE.iter().map(|line| line.0 as Symbol).filter(|&symbol| Role::SureWall.suits(symbol) || Role::Wall.suits(symbol))
}

/// Whether `symbols` has a word of prose: three or more letters, not all capitals, with an a or an e among them. "Bees"
/// is all marks, and is still a word. A symbol that passes `is_wall_or_floor` breaks a word.
pub(super) fn has_a_word(symbols: &[Symbol], is_wall_or_floor: impl Fn(Symbol) -> bool) -> bool {
    let is_a_word = |letters: &[Symbol]| {
        // A mark beside a run of one letter is a piece of a row.
        let is_varied = letters.chunk_by(|one, other| one == other).nth(2).is_some() || letters.len() == symbols.len();
        letters.len() > 2
            && is_varied
            && letters.iter().any(u8::is_ascii_lowercase)
            && letters.iter().any(|letter| b"aeAE".contains(letter))
    };
    symbols.split(|&symbol| !symbol.is_ascii_alphabetic() || is_wall_or_floor(symbol)).any(is_a_word)
}
