//! Every relative link and picture of the manual leads to a file, and to a heading if it names one.

use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};
use std::{
    fs,
    path::{Component, Path, PathBuf},
};

#[test]
fn every_link_leads_somewhere() {
    let root = xtask::cargo::root();
    let mut pages = vec![root.join("README.md"), root.join("CHANGELOG.md")];
    pages.extend(super::files_in(&root.join("docs"), "md"));
    assert!(pages.len() > 30, "the manual was not found");
    let broken: Vec<_> = pages.iter().flat_map(|page| broken_links(page)).collect();
    assert!(broken.is_empty(), "these lead nowhere:\n{}", broken.join("\n"));
}

#[test]
fn each_kind_of_broken_link_is_found() {
    let folder = tempfile::tempdir().unwrap();
    let page = folder.path().join("page.md");
    let good = "# The `run` loop, again\n\n# Twice\n\n# Twice\n\n\
                [a](#the-run-loop-again) [b](page.md#twice-1) [c](https://example.invalid) `[d](code.md)`\n\n";
    let bad =
        ["[e](gone.md)", "![f](gone.jpg)", "[g](page.md#gone)", "[h](Page.md)", "| i |\n|-|\n| [j](#k) |"];
    fs::write(&page, good.to_owned() + &bad.join("\n\n")).unwrap();
    let broken = broken_links(&page);
    assert_eq!(broken.len(), bad.len(), "{broken:#?}");
    assert!(broken[0].ends_with("page.md, line 9: gone.md"), "{broken:#?}");
}

fn broken_links(page: &Path) -> Vec<String> {
    let text = fs::read_to_string(page).unwrap();
    let mut broken = Vec::new();
    for (event, span) in Parser::new_ext(&text, Options::ENABLE_TABLES).into_offset_iter() {
        if let Event::Start(Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. }) = event
            && !dest_url.contains(':')
            && !leads_somewhere(page, &dest_url)
        {
            let line = text[..span.start].matches('\n').count() + 1;
            broken.push(format!("{}, line {line}: {dest_url}", page.display()));
        }
    }
    broken
}

fn leads_somewhere(page: &Path, link: &str) -> bool {
    let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
    let target = if file.is_empty() { Some(page.to_owned()) } else { follow(page, file) };
    target.is_some_and(|target| anchor.is_empty() || anchors(&target).iter().any(|known| known == anchor))
}

/// Each name must be in its folder's listing, so that wrong letter case fails on Windows and macOS too.
fn follow(page: &Path, file: &str) -> Option<PathBuf> {
    Path::new(file).components().try_fold(page.parent()?.to_owned(), |folder, step| match step {
        Component::CurDir => Some(folder),
        Component::ParentDir => Some(folder.parent()?.to_owned()),
        step => {
            let mut entries = fs::read_dir(folder).ok()?.flatten();
            Some(entries.find(|entry| entry.file_name() == step.as_os_str())?.path())
        }
    })
}

/// The names that GitHub gives to a page's headings.
fn anchors(page: &Path) -> Vec<String> {
    let text = fs::read_to_string(page).unwrap_or_default();
    let (mut anchors, mut heading) = (Vec::<String>::new(), String::new());
    for event in Parser::new(&text) {
        match event {
            Event::Start(Tag::Heading { .. }) => heading.clear(),
            Event::Text(words) | Event::Code(words) => heading += &words,
            Event::End(TagEnd::Heading(_)) => {
                let mut name = heading.to_lowercase().replace(' ', "-");
                name.retain(|letter| letter.is_alphanumeric() || "-_".contains(letter));
                let mut names =
                    [name.clone()].into_iter().chain((1..).map(|count| format!("{name}-{count}")));
                anchors.extend(names.find(|name| !anchors.contains(name)));
            }
            _ => {}
        }
    }
    anchors
}
