//! The rules of `docs/architecture.md`: modules depend one way, and each large library stays in its place.

use super::files_in;
use proc_macro2::{Delimiter, TokenStream, TokenTree};
use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::Path,
};
use xtask::cargo::root;

/// Such as `["crate", "draw", "Canvas"]`.
type Names = Vec<String>;

#[test]
fn modules_depend_one_way() {
    for (package, parent) in [
        ("engine", None),
        ("console", None),
        ("ai", None),
        ("obelisk-game", None),
        ("obelisk-game", Some("screens")),
    ] {
        assert_eq!(loops(&root().join(package).join("src"), parent), [""; 0], "in {package}");
    }
}

#[test]
fn a_loop_is_found_through_groups_reexports_and_super() {
    let source = tempfile::tempdir().unwrap();
    let files = [
        ("lib.rs", "mod a; mod b; mod c; mod d; pub use b::{Bee, Wasp};"),
        ("a.rs", "use crate::{Wasp, d::{self, Dog}};"),
        ("b.rs", "fn f() { super::c::g() }"),
        ("c.rs", "use crate::a;"),
        ("d.rs", "/// Unlike [`crate::a`].\nstruct Dog;"),
    ];
    files.iter().for_each(|(name, text)| fs::write(source.path().join(name), text).unwrap());
    assert_eq!(loops(source.path(), None), ["a uses b", "b uses c", "c uses a"]);
}

#[test]
fn each_large_library_stays_in_its_module() {
    let places = [
        ("engine", "winit", "window"),
        ("engine", "wgpu", "render"),
        ("engine", "glyphon", "text"),
        ("engine", "kira", "audio"),
        ("ai", "rhai", "helmsman"),
    ];
    for (package, library, module) in places {
        let uses = uses(&root().join(package).join("src"));
        let users: BTreeSet<_> =
            uses.iter().filter(|(_, path)| path[0] == library).map(|(user, _)| user[1].as_str()).collect();
        assert_eq!(users, [module].into(), "{library}");
    }
}

/// `cargo install` and a game begun with `cargo new` ignore our lock file, so only the manifest protects them.
#[test]
fn a_library_whose_internals_we_use_is_held_to_one_version() -> anyhow::Result<()> {
    let workspace = xtask::outside::metadata(&root().join("Cargo.toml"))?;
    let list = |value: &serde_json::Value| value.as_array().cloned().unwrap_or_default();
    let mut libraries: Vec<_> =
        list(&workspace["packages"]).iter().flat_map(|it| list(&it["dependencies"])).collect();
    libraries.retain(|library| list(&library["features"]).contains(&"internals".into()));
    assert!(!libraries.is_empty());
    for library in libraries {
        assert!(library["req"].as_str().is_some_and(|version| version.starts_with('=')), "{library}");
    }
    Ok(())
}

#[test]
fn obelisks_rules_use_no_engine_clock_file_or_chance() {
    let forbidden = ["creator_engine", "creator_console", "fs", "time", "thread", "env", "rand", "Dice"];
    let uses = uses(&root().join("obelisk-game/src"));
    let of_rules: Vec<_> =
        uses.iter().filter(|(user, _)| user.get(1).is_some_and(|name| name == "rules")).collect();
    assert!(!of_rules.is_empty());
    for (user, path) in of_rules {
        assert!(!path.iter().any(|name| forbidden.contains(&name.as_str())), "{user:?} uses {path:?}");
    }
}

/// The dependencies that are part of a loop, among the modules of a crate or those inside one of them.
fn loops(source: &Path, parent: Option<&str>) -> Vec<String> {
    let parent: Names = ["crate"].into_iter().chain(parent).map(String::from).collect();
    let uses = uses(source);
    let below = |path: &Names| path.strip_prefix(&parent[..])?.first().cloned();
    let modules: BTreeSet<_> = uses.iter().filter_map(|(user, _)| below(user)).collect();
    // What the parent passes on under its own name belongs to the module that it came from.
    let passed_on = uses.iter().filter(|(user, path)| *user == parent && modules.contains(&path[0]));
    let mut owners: BTreeMap<_, _> =
        passed_on.filter_map(|(_, path)| Some((path.last()?, &path[0]))).collect();
    owners.extend(modules.iter().map(|module| (module, module)));

    let edge = |(user, path): &(Names, Names)| Some((below(user)?, owners.get(&below(path)?)?.to_string()));
    let mut edges: BTreeSet<_> = uses.iter().filter_map(edge).filter(|(from, to)| from != to).collect();
    // Edges that nothing leads to, or that lead no further, are peeled off until only loops are left.
    loop {
        let before = edges.clone();
        edges.retain(|(from, to)| {
            before.iter().any(|edge| edge.1 == *from) && before.iter().any(|edge| edge.0 == *to)
        });
        if edges == before {
            return edges.iter().map(|(from, to)| format!("{from} uses {to}")).collect();
        }
    }
}

/// Each path in a crate's code, with the module that it stands in. `super` is spelt out.
fn uses(source: &Path) -> Vec<(Names, Names)> {
    let mut uses = Vec::new();
    for file in files_in(source, "rs") {
        let inner = file.strip_prefix(source).unwrap().with_extension("");
        let steps =
            inner.iter().map(|step| step.to_str().unwrap()).filter(|step| !["mod", "lib"].contains(step));
        let module: Names = ["crate"].into_iter().chain(steps).map(String::from).collect();
        let mut paths = Vec::new();
        collect_paths(fs::read_to_string(&file).unwrap().parse().unwrap(), &[], &mut paths);
        for mut path in paths {
            let ups = path.iter().take_while(|name| *name == "super").count();
            if ups > 0 {
                path.splice(..ups, module[..module.len().saturating_sub(ups).max(1)].to_vec());
            }
            uses.push((module.clone(), path));
        }
    }
    uses
}

/// Finds `a::b`, and both paths of `a::{b, c}`.
fn collect_paths(code: TokenStream, prefix: &[String], paths: &mut Vec<Names>) {
    let (mut path, mut colons) = (Names::new(), 0);
    for token in code {
        match (&token, colons) {
            (TokenTree::Punct(mark), _) if mark.as_char() == ':' => {
                colons += 1;
                continue;
            }
            (TokenTree::Ident(name), 2) => path.push(name.to_string()),
            (TokenTree::Group(group), 2) if group.delimiter() == Delimiter::Brace => {
                collect_paths(group.stream(), &path, paths);
            }
            _ => {
                paths.extend(Some(std::mem::take(&mut path)).filter(|path| path.len() > 1));
                match token {
                    TokenTree::Ident(name) => path = [prefix, &[name.to_string()]].concat(),
                    TokenTree::Group(group) => collect_paths(group.stream(), &[], paths),
                    _ => {}
                }
            }
        }
        colons = 0;
    }
    paths.extend(Some(path).filter(|path| path.len() > 1));
}
