//! Adding, replacing and removing the items of a Rust file, with their comments and in a tidy order.

use anyhow::{Result, anyhow, bail, ensure};
use std::{fmt, ops::Range};
use syn::{ImplItem, TraitItem, spanned::Spanned};

/// In a listing, it stands for the members of a block that are not shown.
const OTHERS: &str = "// ...";

/// A file, or an `impl`, `trait` or `mod` with its braces.
#[derive(Default)]
pub(super) struct Block {
    head: String,
    items: Vec<Item>,
    tail: String,
}

/// Whole lines: an item and the comments above it. One with no members is all `head`.
struct Item {
    /// Such as `fn main`, `impl Game for Ship` or `use std::fs`.
    name: String,
    after_blank_line: bool,
    has_members: bool,
    block: Block,
}

/// Where the parser found an item.
struct Found {
    name: String,
    range: Range<usize>,
    /// What lies between its braces.
    members: Option<(Range<usize>, Vec<Found>)>,
}

impl Block {
    pub fn parse(source: &str) -> Result<Self> {
        let file: syn::File = syn::parse_str(source).map_err(|error| {
            anyhow!("this is not whole Rust items: {error}, in its line {}", error.span().start().line)
        })?;
        let start = file.attrs.last().map_or(0, |last| line_end(source, last.span().byte_range().end));
        let found = file.items.iter().map(|item| find(source, item)).collect();
        Self::cut(source, 0..source.len(), start, found)
    }

    fn cut(source: &str, whole: Range<usize>, mut at: usize, found: Vec<Found>) -> Result<Self> {
        let head = without_others(&source[whole.start..at]).trim_start_matches('\n').to_owned();
        let mut items = Vec::new();
        for Found { name, range, members } in found {
            ensure!(range.start >= at, "`{name}` must begin a line of its own");
            let end = line_end(source, range.end);
            let (above, has_members) = (without_others(&source[at..range.start]), members.is_some());
            let block = match members {
                Some((inside, _)) if source[inside.clone()].is_empty() => {
                    let indent = above.rsplit('\n').next().unwrap_or_default();
                    let head =
                        format!("{}{}\n", above.trim_start_matches('\n'), &source[range.start..inside.start]);
                    Self { head, items: Vec::new(), tail: format!("{indent}}}\n") }
                }
                Some((inside, members)) => {
                    Self::cut(source, at..end, line_end(source, inside.start), members)?
                }
                None => {
                    let text = &source[range.start..end];
                    let is_whole = !text.lines().any(|line| line.trim() == OTHERS);
                    ensure!(is_whole, "`{name}` has a `{OTHERS}` in it. Show the whole item");
                    Self { head: above.trim_start_matches('\n').to_owned() + text, ..Self::default() }
                }
            };
            items.push(Item { name, after_blank_line: above.starts_with('\n'), has_members, block });
            at = end;
        }
        Ok(Self { head, items, tail: without_others(&source[at..whole.end]) })
    }

    /// Adds a listing's items, and its `#![...]` and `//!` lines.
    pub fn add(&mut self, listing: Self) -> Result<()> {
        self.head += &listing.head;
        self.add_members(listing)
    }

    fn add_members(&mut self, listing: Self) -> Result<()> {
        let mut previous: Option<String> = None;
        for mut new in listing.items {
            if let Some(old) = self.items.iter_mut().find(|old| old.name == new.name) {
                ensure!(
                    old.has_members && new.has_members,
                    "`{}` is there already. Use \"Replace in\"",
                    new.name
                );
                old.block.add_members(new.block)?;
                continue;
            }
            let follows = previous.replace(new.name.clone()).and_then(|name| self.position(&name));
            if new.is_declaration() {
                self.declare(new);
                continue;
            }
            let index = match follows {
                Some(index) if self.items[index].rank() == new.rank() => index + 1,
                _ => {
                    new.after_blank_line = true;
                    self.place_for(&new)
                }
            };
            self.insert(index, new);
        }
        Ok(())
    }

    pub fn replace(&mut self, listing: Self) -> Result<()> {
        for new in listing.items {
            let Some(index) = self.position(&new.name) else {
                bail!("there is no `{}` to replace. There are: {}", new.name, self.names());
            };
            let old = &mut self.items[index];
            if old.has_members && new.has_members {
                old.block.replace(new.block)?;
            } else {
                (old.block, old.has_members) = (new.block, new.has_members);
            }
        }
        Ok(())
    }

    pub fn replace_uses(&mut self, mut listing: Self) -> Result<()> {
        ensure!(listing.items.iter().all(|item| item.kind() == "use"), "only `use` lines may stand here");
        let Some(first) = self.items.iter().position(|item| item.kind() == "use") else {
            bail!("the file has no `use` lines. Use \"Add to\"");
        };
        if let Some(new) = listing.items.first_mut() {
            new.after_blank_line = self.items[first].after_blank_line;
        }
        self.items.retain(|item| item.kind() != "use");
        self.items.splice(first..first, listing.items);
        Ok(())
    }

    /// Removes an item, or the one member of that name. `fn Ship::fire` is a member of a block of `Ship`.
    pub fn remove(&mut self, name: &str) -> Result<()> {
        let name = name.trim_end_matches(';');
        if let Some(index) = self.position(name) {
            let removed = self.items.remove(index);
            if let Some(next) = self.items.get_mut(index) {
                next.after_blank_line |= removed.after_blank_line;
            }
            return Ok(());
        }
        let names = self.names();
        let (kind, path) = name.split_once(' ').unwrap_or_default();
        let (owner, member) = match path.split_once("::") {
            Some((owner, member)) if kind != "use" => (Some(owner), format!("{kind} {member}")),
            _ => (None, name.to_owned()),
        };
        let mut holders = self.items.iter_mut().filter(|item| {
            owner.is_none_or(|owner| item.subject() == owner) && item.block.position(&member).is_some()
        });
        match (holders.next(), holders.next()) {
            (Some(holder), None) => holder.block.remove(&member),
            (Some(one), Some(_)) => {
                bail!("there are several `{name}`. Write `{kind} {}::{path}`", one.subject())
            }
            _ => bail!("there is no `{name}` to remove. There are: {names}"),
        }
    }

    fn position(&self, name: &str) -> Option<usize> {
        self.items.iter().position(|item| item.name == name)
    }

    fn names(&self) -> String {
        self.items.iter().map(|item| format!("`{}`", item.name)).collect::<Vec<_>>().join(", ")
    }

    /// An `impl` goes with its type, and anything else after the last item of its rank.
    fn place_for(&self, new: &Item) -> usize {
        let with_type = |old: &Item| new.kind() == "impl" && old.subject() == new.subject();
        let last = self.items.iter().rposition(with_type);
        let last = last.or_else(|| self.items.iter().rposition(|old| old.rank() <= new.rank()));
        last.map_or(0, |index| index + 1)
    }

    fn insert(&mut self, index: usize, new: Item) {
        if let Some(next) = self.items.get_mut(index) {
            next.after_blank_line |= next.rank() != new.rank() || index == 0;
        }
        self.items.insert(index, new);
    }

    /// Puts a `use` or `mod` line into the group of its like, where rustfmt would sort it.
    fn declare(&mut self, mut new: Item) {
        let is_like = |old: &Item| old.rank() == new.rank();
        let same_root = self.items.iter().position(|old| is_like(old) && old.order()[0] == new.order()[0]);
        let Some(mut start) = same_root.or_else(|| self.items.iter().rposition(is_like)) else {
            new.after_blank_line = true;
            return self.insert(self.place_for(&new), new);
        };
        while start > 0 && !self.items[start].after_blank_line && is_like(&self.items[start - 1]) {
            start -= 1;
        }
        let group = self.items[start..].iter().enumerate();
        let before = group.take_while(|&(index, old)| {
            is_like(old) && (index == 0 || !old.after_blank_line) && old.order() < new.order()
        });
        let index = start + before.count();
        new.after_blank_line = index == start && std::mem::take(&mut self.items[start].after_blank_line);
        self.items.insert(index, new);
    }
}

impl Item {
    fn kind(&self) -> &str {
        self.name.split([' ', '<']).next().unwrap_or_default()
    }

    /// The type that it declares or implements.
    fn subject(&self) -> &str {
        self.name.rsplit(' ').next().and_then(|last| last.split('<').next()).unwrap_or_default()
    }

    fn is_declaration(&self) -> bool {
        self.rank() <= 1
    }

    /// The usual order of a file.
    fn rank(&self) -> u8 {
        match self.kind() {
            "mod" if self.has_members => 5,
            "mod" => 0,
            "use" => 1,
            "const" | "static" | "type" => 2,
            _ if self.name == "fn main" => 4,
            _ => 3,
        }
    }

    /// How rustfmt sorts paths.
    fn order(&self) -> Vec<(u8, &str)> {
        let rank = |segment: &str| match segment {
            "self" => 0,
            "super" => 1,
            "crate" => 2,
            "*" => 4,
            _ if segment.starts_with('{') => 5,
            _ => 3,
        };
        self.name[self.kind().len()..].trim().split("::").map(|segment| (rank(segment), segment)).collect()
    }
}

impl fmt::Display for Block {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let opens_braces = self.head.ends_with("{\n") && !self.tail.is_empty();
        if opens_braces && self.items.is_empty() && self.tail.trim() == "}" {
            return writeln!(formatter, "{}}}", self.head.trim_end());
        }
        formatter.write_str(&self.head)?;
        for (index, item) in self.items.iter().enumerate() {
            let is_apart =
                if index == 0 { !self.head.is_empty() && !opens_braces } else { item.after_blank_line };
            write!(formatter, "{}{}", if is_apart { "\n" } else { "" }, item.block)?;
        }
        formatter.write_str(&self.tail)
    }
}

fn line_end(source: &str, from: usize) -> usize {
    source[from..].find('\n').map_or(source.len(), |length| from + length + 1)
}

/// Drops each `// ...` line with the blank line above it.
fn without_others(text: &str) -> String {
    let mut lines: Vec<&str> = Vec::new();
    for line in text.split_inclusive('\n') {
        if line.trim() != OTHERS {
            lines.push(line);
        } else if lines.last() == Some(&"\n") {
            lines.pop();
        }
    }
    lines.concat()
}

fn find(source: &str, item: &syn::Item) -> Found {
    use syn::Item::*;
    let text = |range: Range<usize>| source[range].split_whitespace().collect::<Vec<_>>().join(" ");
    let inside =
        |brace: &syn::token::Brace| brace.span.open().byte_range().end..brace.span.close().byte_range().start;
    let member = |name: Option<String>, range: Range<usize>| Found {
        name: name.unwrap_or_else(|| text(range.clone())),
        range,
        members: None,
    };
    let (mut members, range) = (None, item.span().byte_range());
    let name = match item {
        Const(item) => format!("const {}", item.ident),
        Enum(item) => format!("enum {}", item.ident),
        Fn(item) => format!("fn {}", item.sig.ident),
        Static(item) => format!("static {}", item.ident),
        Struct(item) => format!("struct {}", item.ident),
        Type(item) => format!("type {}", item.ident),
        Use(item) => format!("use {}", text(item.tree.span().byte_range())),
        Macro(syn::ItemMacro { ident: Some(name), .. }) => format!("macro_rules! {name}"),
        Mod(item) => {
            let content = item.content.as_ref();
            members = content
                .map(|(brace, all)| (inside(brace), all.iter().map(|item| find(source, item)).collect()));
            format!("mod {}", item.ident)
        }
        Trait(item) => {
            let name = |member: &TraitItem| match member {
                TraitItem::Const(member) => Some(format!("const {}", member.ident)),
                TraitItem::Fn(member) => Some(format!("fn {}", member.sig.ident)),
                TraitItem::Type(member) => Some(format!("type {}", member.ident)),
                _ => None,
            };
            let all = item.items.iter().map(|one| member(name(one), one.span().byte_range()));
            members = Some((inside(&item.brace_token), all.collect()));
            format!("trait {}", item.ident)
        }
        Impl(item) => {
            let name = |member: &ImplItem| match member {
                ImplItem::Const(member) => Some(format!("const {}", member.ident)),
                ImplItem::Fn(member) => Some(format!("fn {}", member.sig.ident)),
                ImplItem::Type(member) => Some(format!("type {}", member.ident)),
                _ => None,
            };
            let all = item.items.iter().map(|one| member(name(one), one.span().byte_range()));
            members = Some((inside(&item.brace_token), all.collect()));
            text(item.impl_token.span.byte_range().start..item.self_ty.span().byte_range().end)
        }
        _ => text(range.clone()),
    };
    Found { name, range, members }
}
