//! The modules depend on each other only as the table in docs/architecture.md says.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::Path,
};

const ROOT: &str = env!("CARGO_MANIFEST_DIR");

/// Returns each module's row in the table. The top row is 0.
fn rows() -> BTreeMap<String, usize> {
    let page = fs::read_to_string(Path::new(ROOT).join("docs/architecture.md")).unwrap();
    let table = page.lines().skip_while(|line| !line.starts_with("| `")).take_while(|line| line.starts_with('|'));
    let mut rows = BTreeMap::new();
    for (row, line) in table.enumerate() {
        let names = line.split('|').nth(1).unwrap().split('`').skip(1).step_by(2);
        rows.extend(names.map(|name| (name.to_owned(), row)));
    }
    rows
}

/// Returns the module that each `crate::` path in `code` starts with, including paths within braces.
fn imports_in(code: &str) -> BTreeSet<String> {
    let first_name = |text: &str| text.trim_start().chars().take_while(|&c| c.is_alphanumeric() || c == '_').collect();
    let mut names = BTreeSet::new();
    for (place, prefix) in code.match_indices("crate::") {
        let path = &code[place + prefix.len()..];
        names.insert(first_name(path));
        let mut depth = 0;
        for (place, character) in path.char_indices() {
            depth += i32::from(character == '{') - i32::from(character == '}');
            match (depth, character) {
                (0, _) => break,
                (1, '{' | ',') => _ = names.insert(first_name(&path[place + 1..])),
                _ => {}
            }
        }
    }
    names.remove("");
    names
}

/// Returns all the code of a module, without comments. Tests are optional, because they may import from other modules
/// in the same row.
fn code_of(path: &Path, with_tests: bool) -> String {
    if path.file_stem().is_some_and(|name| name == "tests") && !with_tests {
        return String::new();
    }
    if path.is_dir() {
        return path.read_dir().unwrap().map(|entry| code_of(&entry.unwrap().path(), with_tests)).collect();
    }
    let text = String::from_utf8_lossy(&fs::read(path).unwrap()).into_owned();
    let lines = text.lines().take_while(|&line| with_tests || line != "mod tests {");
    lines.filter(|line| !line.trim_start().starts_with("//")).collect()
}

/// Returns the other modules that each module imports from.
fn imports(with_tests: bool) -> BTreeMap<String, BTreeSet<String>> {
    let mut imports = BTreeMap::new();
    for entry in Path::new(ROOT).join("src").read_dir().unwrap() {
        let path = entry.unwrap().path();
        let module = path.file_stem().unwrap().to_str().unwrap().to_owned();
        if module != "lib" && module != "main" {
            let mut others = imports_in(&code_of(&path, with_tests));
            others.remove(&module);
            imports.insert(module, others);
        }
    }
    imports
}

#[test]
fn imports_are_found_in_every_form() {
    let code = "use crate::{a::{X, y}, b,\n c::Z}; crate::d::f(); use crate::e;";
    assert_eq!(Vec::from_iter(imports_in(code)), ["a", "b", "c", "d", "e"]);
}

#[test]
fn no_module_imports_from_a_row_above_its_own() {
    let rows = rows();
    let imports = imports(true);
    assert!(rows.keys().eq(imports.keys()), "the table must name each module of src");
    for (module, others) in imports {
        for other in others {
            assert!(rows[&other] >= rows[&module], "{module} imports from {other}");
        }
    }
}

#[test]
fn no_modules_import_from_each_other_in_a_circle() {
    let mut left = imports(false);
    while let Some(free) = left.iter().find(|(_, others)| !others.iter().any(|other| left.contains_key(other))) {
        let module = free.0.clone();
        left.remove(&module);
    }
    assert_eq!(left, BTreeMap::new());
}
