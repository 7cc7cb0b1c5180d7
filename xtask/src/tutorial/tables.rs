//! Changing a TOML file as a reader would, so that its comments stay.

use anyhow::{Result, bail};
use toml_edit::{DocumentMut, Item, Table};

/// Keys under a `[header]` that the file has join that table. Any other table is new.
pub(super) fn add(file: &str, listing: &str) -> Result<String> {
    let mut file: DocumentMut = file.parse()?;
    add_keys(&mut file, listing.parse::<DocumentMut>()?.as_table())?;
    Ok(file.to_string())
}

/// Swaps each value for the one of the same table and key.
pub(super) fn replace(file: &str, listing: &str) -> Result<String> {
    let mut file: DocumentMut = file.parse()?;
    replace_keys(&mut file, listing.parse::<DocumentMut>()?.as_table())?;
    Ok(file.to_string())
}

fn add_keys(old: &mut Table, new: &Table) -> Result<()> {
    for (key, item) in new.iter().filter_map(|(name, _)| new.get_key_value(name)) {
        if let Item::Table(inner) = item
            && !old.contains_key(key)
        {
            // A copy of the table would keep the place that it has in the listing.
            let mut empty = Table::new();
            empty.set_implicit(inner.is_implicit());
            empty.set_dotted(inner.is_dotted());
            let comments = inner.decor().prefix().and_then(|prefix| prefix.as_str()).unwrap_or_default();
            empty.decor_mut().set_prefix(format!("\n{}", comments.trim_start()));
            old.insert_formatted(key, empty.into());
        }
        match (old.get_mut(key), item) {
            (Some(Item::Table(old)), Item::Table(new)) => add_keys(old, new)?,
            (Some(_), _) => bail!("`{}` is there already. Use \"Replace in\"", key.get()),
            (None, _) => _ = old.insert_formatted(key, item.clone()),
        }
    }
    Ok(())
}

fn replace_keys(old: &mut Table, new: &Table) -> Result<()> {
    for (name, item) in new {
        match (old.get_mut(name), item) {
            (Some(Item::Table(old)), Item::Table(new)) => replace_keys(old, new)?,
            (Some(old), _) => *old = item.clone(),
            (None, _) => bail!("there is no `{name}` to replace. Show its table's header"),
        }
    }
    Ok(())
}

/// The `key = value` lines of the table at `path`, sorted.
pub(super) fn settings(file: &str, path: &[&str]) -> Result<Vec<String>> {
    let file: DocumentMut = file.parse()?;
    let table = path.iter().try_fold(file.as_item(), |item, name| item.get(name)).and_then(Item::as_table);
    let values = table.into_iter().flatten().filter_map(|(key, item)| Some((key, item.as_value()?)));
    let mut lines: Vec<_> =
        values.map(|(key, value)| format!("{key} = {}", value.to_string().trim())).collect();
    lines.sort_unstable();
    Ok(lines)
}
