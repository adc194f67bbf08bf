//! The files of `src/formats` never import from each other in a circle, and its folders keep their order.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::Path,
};

/// The path of a module or an item from the crate's root, such as `["formats", "read", "grid"]`.
type ItemPath = Vec<String>;

/// Returns the code of each module at or below `path`, without comments and tests.
fn modules_in(path: &Path, parent: &[String]) -> BTreeMap<ItemPath, String> {
    let name = path.file_stem().unwrap().to_str().unwrap();
    if name == "tests" {
        return BTreeMap::new();
    }
    let mut module = parent.to_vec();
    if name != "mod" {
        module.push(name.into());
    }
    if path.is_dir() {
        return path.read_dir().unwrap().flat_map(|entry| modules_in(&entry.unwrap().path(), &module)).collect();
    }
    let text = fs::read_to_string(path).unwrap();
    let lines = text.lines().take_while(|&line| line != "mod tests {");
    let code: Vec<&str> = lines.filter(|line| !line.trim_start().starts_with("//")).collect();
    BTreeMap::from([(module, code.join("\n").replace("pub(in crate::formats)", "pub"))])
}

/// Expands the path or the `use` tree at the start of `code`, which is relative to `prefix`, and adds its paths to
/// `paths`. Returns the code that follows it.
fn expand<'a>(code: &'a str, mut prefix: ItemPath, paths: &mut Vec<ItemPath>) -> &'a str {
    if let Some(mut rest) = code.strip_prefix('{') {
        while !rest.trim_start().starts_with('}') {
            rest = expand(rest.trim_start(), prefix.clone(), paths);
            // This skips a `*` or an `as NAME`.
            rest = rest.trim_start_matches(|character| character != ',' && character != '}').trim_start_matches(',');
        }
        return &rest.trim_start()[1..];
    }
    let rest = code.trim_start_matches(|character: char| character.is_alphanumeric() || character == '_');
    match &code[..code.len() - rest.len()] {
        "crate" => prefix.clear(),
        "super" => _ = prefix.pop(),
        "self" | "" => {}
        name => prefix.push(name.into()),
    }
    if let Some(rest) = rest.strip_prefix("::") {
        return expand(rest, prefix, paths);
    }
    paths.push(prefix);
    rest
}

/// Returns each path that begins with `crate::` or `super::` in the `code` of `module`.
fn paths_in(mut code: &str, module: &[String]) -> Vec<ItemPath> {
    let mut paths = Vec::new();
    while let Some(start) = ["crate::", "super::"].iter().filter_map(|root| code.find(root)).min() {
        code = expand(&code[start..], module.to_vec(), &mut paths);
    }
    paths
}

/// Returns the other modules that each module depends on. Every module depends on its children, so a child that takes
/// an item from its parent closes a circle, even if the parent only re-exports that item.
fn dependencies(modules: &BTreeMap<ItemPath, String>) -> BTreeMap<&ItemPath, BTreeSet<&ItemPath>> {
    let module_of = |path: &ItemPath| modules.keys().filter(|module| path.starts_with(module)).max();
    let mut dependencies = BTreeMap::new();
    for (module, code) in modules {
        let mut others: BTreeSet<&ItemPath> = paths_in(code, module).iter().filter_map(module_of).collect();
        others.extend(modules.keys().filter(|other| other.starts_with(module)));
        others.remove(module);
        dependencies.insert(module, others);
    }
    dependencies
}

/// Returns the modules that are part of a circle, or that depend on one.
fn modules_with_circles(modules: &BTreeMap<ItemPath, String>) -> Vec<String> {
    let mut left = dependencies(modules);
    while let Some((&free, _)) = left.iter().find(|(_, others)| !others.iter().any(|other| left.contains_key(other))) {
        left.remove(free);
    }
    left.keys().map(|module| module.join("::")).collect()
}

fn modules_of_formats() -> BTreeMap<ItemPath, String> {
    modules_in(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src/formats"), &[])
}

#[test]
fn a_circle_is_found_between_siblings_and_through_a_parent() {
    let has_a_circle = |code_of_a: &str, code_of_b: &str| {
        let modules = [("f", ""), ("f::a", code_of_a), ("f::b", code_of_b)];
        let modules = modules.map(|(path, code)| (path.split("::").map(String::from).collect(), code.to_owned()));
        !modules_with_circles(&modules.into()).is_empty()
    };
    assert!(!has_a_circle("use super::b::{self, B};", "use crate::maze::Cell;"));
    assert!(has_a_circle("use super::b::B;", "use crate::{maze::{Cell as C, Size}, f::{\n a::*,\n}};"));
    assert!(has_a_circle("use super::b;", "fn f() { super::a::f() }"));
    assert!(has_a_circle("use super::ReExported;", ""));
}

#[test]
fn no_files_of_formats_import_from_each_other_in_a_circle() {
    assert_eq!(modules_with_circles(&modules_of_formats()), Vec::<String>::new());
}

#[test]
fn each_part_of_formats_imports_only_from_the_parts_below_it() {
    let modules = modules_of_formats();
    for (module, others) in dependencies(&modules) {
        let Some(part) = module.get(1) else { continue };
        let parts_below: &[&str] = match part.as_str() {
            "open" => &["detect", "read", "base"],
            "detect" => &["read", "base"],
            "read" | "write" | "load" => &["base"],
            "base" => &[],
            _ => panic!("this test must say what {part} may import from"),
        };
        for other in others {
            let is_allowed = other.get(1).is_some_and(|other| other == part || parts_below.contains(&other.as_str()));
            assert!(is_allowed, "{} imports from {}", module.join("::"), other.join("::"));
        }
    }
}
