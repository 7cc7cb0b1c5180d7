//! Changing a TOML file line by line, so that its comments stay.

use anyhow::{Context, Result, ensure};

/// The lines under one `[header]`. The first table of a file has no header.
struct Table<'a> {
    header: &'a str,
    /// With the header and the comments above it.
    lines: Vec<&'a str>,
}

fn tables(text: &str) -> Vec<Table<'_>> {
    let mut tables = Vec::new();
    let mut current = Table { header: "", lines: Vec::new() };
    for line in text.lines() {
        if line.starts_with('[') {
            let comments = current.lines.iter().rev().take_while(|line| line.starts_with('#')).count();
            let lines = current.lines.split_off(current.lines.len() - comments);
            tables.push(std::mem::replace(&mut current, Table { header: line, lines }));
        }
        current.lines.push(line);
    }
    tables.push(current);
    for table in &mut tables {
        while table.lines.pop_if(|line| line.is_empty()).is_some() {}
    }
    tables.retain(|table| !table.lines.is_empty());
    tables
}

fn join(tables: &[Table]) -> String {
    tables.iter().map(|table| table.lines.join("\n") + "\n").collect::<Vec<_>>().join("\n")
}

fn key(line: &str) -> Option<&str> {
    line.split_once(" = ").map(|(key, _)| key).filter(|key| !key.starts_with(['#', ' ']))
}

/// Lines under a `[header]` that the file has join that table. Anything else goes to the end.
pub(super) fn add(file: &str, listing: &str) -> Result<String> {
    let mut all = tables(file);
    for new in tables(listing) {
        let old = match new.header {
            "" => all.last_mut(),
            header => all.iter_mut().find(|old| old.header == header && !header.starts_with("[[")),
        };
        let Some(old) = old else {
            all.push(new);
            continue;
        };
        for line in new.lines.into_iter().filter(|line| !line.starts_with('[')) {
            let is_new = key(line).is_none() || old.lines.iter().all(|old| key(old) != key(line));
            ensure!(is_new, "`{}` is there already. Use \"Replace in\"", key(line).unwrap_or_default());
            old.lines.push(line);
        }
    }
    Ok(join(&all))
}

/// Swaps each `key = value` line for the one of the same table and key.
pub(super) fn replace(file: &str, listing: &str) -> Result<String> {
    let mut all = tables(file);
    for new in tables(listing) {
        let old = all.iter_mut().find(|old| old.header == new.header);
        let old =
            old.with_context(|| format!("there is no table `{}`. Show the keys' header", new.header))?;
        for line in new.lines.into_iter().filter(|line| !line.is_empty() && *line != new.header) {
            let name = key(line).with_context(|| format!("`{line}` is not a whole `key = value`"))?;
            let place = old.lines.iter_mut().find(|old| key(old) == Some(name));
            *place.with_context(|| format!("there is no `{name}` to replace"))? = line;
        }
    }
    Ok(join(&all))
}

/// The `key = value` lines of a table, sorted.
pub(super) fn settings<'a>(file: &'a str, header: &str) -> Vec<&'a str> {
    let table = tables(file).into_iter().filter(|table| table.header == header);
    let mut lines: Vec<_> = table.flat_map(|table| table.lines).filter(|line| key(line).is_some()).collect();
    lines.sort_unstable();
    lines
}
