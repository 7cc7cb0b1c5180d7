//! Words for the mistakes that people make as they type.

/// A sentence to append that offers the candidate nearest to `name`, or nothing if none is near.
pub(crate) fn did_you_mean<'a>(name: &str, candidates: impl IntoIterator<Item = &'a str>) -> String {
    // The distance is quadratic, and no name is this long.
    let name: String = name.to_lowercase().chars().take(100).collect();
    let edits = |candidate: &&str| strsim::osa_distance(&name, &candidate.to_lowercase());
    let nearest = candidates.into_iter().min_by_key(edits);
    let is_near = |nearest: &&str| edits(nearest) <= (name.chars().count() / 3).clamp(1, 4);
    nearest.filter(is_near).map_or_else(String::new, |nearest| format!(" Did you mean `{nearest}`?"))
}

/// A sentence to append if `text` has a character that a word processor puts in place of a plain one.
pub(crate) fn look_alike(text: &str) -> &'static str {
    let hint = |letter: char| match letter {
        '“' | '”' | '„' | '«' | '»' | '‘' | '’' => {
            Some(" It has a curly quote: type a plain `\"`.")
        }
        '−' | '–' | '—' => Some(" It has a long dash: type a plain `-`."),
        _ if letter.is_whitespace() && !letter.is_ascii() || letter == '\u{200b}' => {
            Some(" It has an unusual space, such as a no-break one: type a plain space.")
        }
        _ => None,
    };
    text.chars().find_map(hint).unwrap_or_default()
}

/// The number, from 1, and the text of the line in which the byte at `offset` is.
pub(crate) fn line_at(text: &str, offset: usize) -> (usize, &str) {
    let breaks = text.bytes().take(offset).filter(|&byte| byte == b'\n').count();
    (breaks + 1, text.lines().nth(breaks).unwrap_or_default())
}
