//! Comparing the output that a chapter shows with what was printed.
//!
//! A line `...` stands for any lines, and `...` within a line for any text. Blank lines and the spaces at a
//! line's end do not count.

const GAP: &str = "...";

/// Whether a chapter shows what was printed.
pub fn output_matches(shown: &str, printed: &str) -> bool {
    all_match(&lines(shown), &lines(printed))
}

/// What a chapter should show instead. Lines with a `...` that still match are kept, and so is a single gap.
pub fn updated_output(shown: &str, printed: &str) -> String {
    let (shown, mut new) = (lines(shown), printed.trim_matches('\n').lines().map(str::trim_end).collect());
    if let [start, end] = *shown.split(|line| line.trim() == GAP).collect::<Vec<_>>() {
        let printed = lines(printed);
        if start.len() + end.len() < printed.len() {
            new = [&printed[..start.len()], &[GAP], &printed[printed.len() - end.len()..]].concat();
        }
    }
    let pattern_for = |line| shown.iter().find(|old| old.trim() != GAP && line_matches(old, line)).copied();
    new.into_iter().flat_map(|line| [pattern_for(line).unwrap_or(line), "\n"]).collect()
}

fn lines(text: &str) -> Vec<&str> {
    text.lines().map(str::trim_end).filter(|line| !line.is_empty()).collect()
}

fn line_matches(shown: &str, printed: &str) -> bool {
    let Some((start, rest)) = shown.split_once(GAP) else { return shown == printed };
    let Some(printed) = printed.strip_prefix(start) else { return false };
    (0..=printed.len()).any(|skip| printed.get(skip..).is_some_and(|end| line_matches(rest, end)))
}

fn all_match(shown: &[&str], printed: &[&str]) -> bool {
    match (shown, printed) {
        ([gap, rest @ ..], _) if gap.trim() == GAP => {
            (0..=printed.len()).any(|skip| all_match(rest, &printed[skip..]))
        }
        ([one, rest @ ..], [other, others @ ..]) => line_matches(one, other) && all_match(rest, others),
        _ => shown.is_empty() && printed.is_empty(),
    }
}
