//! Keeps text from users from being taken for a formula in a CSV file.

/// A spreadsheet may take a cell that begins with one of these for a formula.
const FORMULA_STARTS: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];

/// Puts an apostrophe before anything in `text` that could begin a formula. That includes what follows a semicolon,
/// which is the separator in many countries.
pub(crate) fn as_spreadsheet_text(text: &str) -> String {
    let guard = |part: &str| {
        let could_be_a_formula = part.trim_start_matches([' ', '"']).starts_with(FORMULA_STARTS);
        format!("{}{part}", if could_be_a_formula { "'" } else { "" })
    };
    text.split(';').map(guard).collect::<Vec<_>>().join(";")
}
