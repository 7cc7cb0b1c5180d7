//! Near matches for misspelt names.

/// The candidate that `name` is most likely a misspelling of, if any is close. Letter case does not count.
///
/// ```
/// assert_eq!(creator_engine::nearest_name("Heor", ["hero", "tree"]), Some("hero"));
/// assert_eq!(creator_engine::nearest_name("dragon", ["hero", "tree"]), None);
/// ```
pub fn nearest_name<S: AsRef<str>>(name: &str, candidates: impl IntoIterator<Item = S>) -> Option<S> {
    let name = name.to_lowercase();
    let length = name.chars().count();
    let most_edits = (length / 3).clamp(1, 4);
    candidates
        .into_iter()
        // The distance is quadratic, so a name of a hopeless length is not compared at all.
        .filter(|candidate| candidate.as_ref().chars().count().abs_diff(length) <= most_edits)
        .map(|candidate| (strsim::osa_distance(&name, &candidate.as_ref().to_lowercase()), candidate))
        .filter(|(edits, _)| *edits <= most_edits)
        .min_by_key(|(edits, _)| *edits)
        .map(|(_, candidate)| candidate)
}

/// A sentence to append to a message, such as `` Did you mean `hero`?``, or nothing without a near match.
pub fn did_you_mean<S: AsRef<str>>(name: &str, candidates: impl IntoIterator<Item = S>) -> String {
    nearest_name(name, candidates)
        .map_or_else(String::new, |near| format!(" Did you mean `{}`?", near.as_ref()))
}
