//! The scrolling list, and the choice that drops one down.

use super::{
    Ui, Widget,
    router::{Id, Role, Signal},
    tree::{Cover, Kind, ListView, Placement},
};
use crate::input::Key;
use std::fmt::Display;

/// Up comes first and Down last, so that at either end the list can leave that key to move the focus.
const LIST_KEYS: &[Key] = &[Key::Up, Key::PageUp, Key::PageDown, Key::Home, Key::End, Key::Down];
const ROWS_PER_NOTCH: f64 = 3.0;
const MOST_ROWS: usize = 1000;
const POPUP_ROWS: usize = 8;
/// A choice is as wide as the widest of its first so many options.
const MEASURED_OPTIONS: usize = 64;

/// What the player did to a list's rows.
#[derive(Default)]
struct Picks {
    /// By a whole click.
    clicked: bool,
    /// By a double click, Enter or Space.
    confirmed: bool,
}

impl Ui {
    /// A list that is `rows` high and scrolls, in which the player selects an item. Ask it
    /// [`changed`](Widget::changed), or [`clicked`](Widget::clicked) for a double click or Enter.
    ///
    /// What follows a tab in an item is a detail, such as a date, which stands small at the right.
    #[track_caller]
    pub fn list(&mut self, selected: &mut Option<usize>, items: &[impl Display], rows: usize) -> Widget<'_> {
        self.list_with(selected, items.len(), rows, |index| &items[index])
    }

    /// Like [`list`](Self::list), for `count` items. `item` is asked only for those in view, so a
    /// million cost no more than ten. A selection beyond the count becomes `None`.
    #[track_caller]
    pub fn list_with<T: Display>(
        &mut self,
        selected: &mut Option<usize>,
        count: usize,
        rows: usize,
        item: impl FnMut(usize) -> T,
    ) -> Widget<'_> {
        let id = self.next_id();
        let before = selected.filter(|&index| index < count);
        let (list, picks) = self.run_list(id, before, count, rows);
        *selected = list.selected;
        Widget { clicked: picks.confirmed, ..self.add_list(id, list, item) }
            .reporting_change(list.selected != before)
    }

    /// One of several options, by its index. A click, Enter or Space drops their list down, and Left
    /// and Right step through them.
    #[track_caller]
    pub fn choice(
        &mut self,
        label: impl Display,
        chosen: &mut usize,
        options: &[impl Display],
    ) -> Widget<'_> {
        let (id, before, count) = (self.next_id(), *chosen, options.len());
        let popup = id.with("popup");
        let mut is_open = self.router.target(popup).is_some()
            && !self
                .router
                .signals(popup.with(Self::BARRIER))
                .any(|signal| matches!(signal, Signal::Activate));
        for signal in self.router.signals(id).filter(|_| count > 0) {
            match signal {
                Signal::Activate => is_open = true,
                Signal::Key(press) if press.key == Key::Left => {
                    *chosen = ((*chosen).min(count) + count - 1) % count
                }
                Signal::Key(_) => *chosen = chosen.saturating_add(1) % count,
                _ => {}
            }
        }
        let mut dropped = None;
        if is_open && count > 0 {
            let marked = self.memory.get(&popup).and_then(|memory| memory.selected).unwrap_or(*chosen);
            let (list, picks) =
                self.run_list(popup, Some(marked.min(count - 1)), count, count.min(POPUP_ROWS));
            match list.selected.filter(|_| picks.clicked || picks.confirmed) {
                Some(picked) => *chosen = picked,
                None => dropped = Some(list),
            }
        }

        let widths = options.iter().take(MEASURED_OPTIONS).map(|option| {
            let text = self.tree.store(option);
            self.typesetter.measure(self.tree.text(&text), &self.theme.text_style()).x
        });
        let kind = Kind::Choice(widths.fold(0.0, f32::max));
        let index = self.add(id, kind, Role::Control(&[Key::Left, Key::Right]), label).index;
        if let Some(option) = options.get(*chosen) {
            self.tree.nodes[index].caption = self.tree.store(option);
        }
        if let Some(list) = dropped {
            self.add_list(popup, list, |index| &options[index]).with(|node| {
                (node.cover, node.layer, node.in_menu) = (Some(Cover::Popup), node.layer + 1, true);
                node.options.placement = Placement::Under(index);
            });
        }
        Widget { ui: self, index, clicked: false, response: Default::default() }
            .reporting_change(*chosen != before)
    }

    fn run_list(&mut self, id: Id, selected: Option<usize>, count: usize, rows: usize) -> (ListView, Picks) {
        let (memory, rows) = (self.memory.entry(id).or_default(), rows.clamp(1, MOST_ROWS));
        let mut list = ListView { count, rows, scroll: memory.scroll, selected, first_text: 0 };
        let (last, hidden) = (count.saturating_sub(1), count.saturating_sub(rows) as f64);
        let (mut picks, mut reveals, mut by_mouse) = (Picks::default(), selected != memory.selected, false);
        for signal in self.router.signals(id) {
            let Some(area) = self.router.target(id).map(|target| target.area) else { break };
            let bar = list.scrollbar(area, &self.theme);
            let item_at = |at| list.item_at(list.inner(area, &self.theme), at);
            let was_on_bar = memory.grip.is_some();
            if let Some(share) = bar.and_then(|bar| bar.follow(signal, &mut memory.grip)) {
                list.scroll = f64::from(share) * hidden;
                continue;
            }
            match signal {
                Signal::Wheel(notches) => {
                    list.scroll = (list.scroll - f64::from(*notches) * ROWS_PER_NOTCH).clamp(0.0, hidden);
                }
                Signal::Press { at, clicks, .. } => {
                    let item = item_at(*at);
                    picks.confirmed |= *clicks == 2 && item.is_some() && item == list.selected;
                    list.selected = item.or(list.selected);
                }
                Signal::Release(at) => {
                    picks.clicked |=
                        !was_on_bar && item_at(*at).is_some_and(|item| Some(item) == list.selected);
                    by_mouse = true;
                }
                Signal::Activate => picks.confirmed |= !by_mouse && list.selected.is_some(),
                Signal::Key(press) if count > 0 => {
                    list.selected = Some(match (press.key, list.selected) {
                        (Key::End, _) => last,
                        (Key::Home, _) | (_, None) => 0,
                        (Key::Up, Some(item)) => item.saturating_sub(1),
                        (Key::PageUp, Some(item)) => item.saturating_sub(rows),
                        (Key::PageDown, Some(item)) => item.saturating_add(rows).min(last),
                        (_, Some(item)) => (item + 1).min(last),
                    });
                    reveals = true;
                }
                _ => {}
            }
        }
        if let Some(item) = list.selected.filter(|_| reveals) {
            list.scroll = list.scroll.clamp(item as f64 + 1.0 - rows as f64, item as f64);
        }
        list.scroll = list.scroll.clamp(0.0, hidden);
        (memory.scroll, memory.selected) = (list.scroll, list.selected);
        (list, picks)
    }

    fn add_list<T: Display>(
        &mut self,
        id: Id,
        list: ListView,
        mut item: impl FnMut(usize) -> T,
    ) -> Widget<'_> {
        let first_text = self.tree.rows.len();
        for index in list.visible_items() {
            let text = self.tree.store(item(index));
            self.tree.rows.push(text);
        }
        let at_top = list.selected.is_none_or(|item| item == 0);
        let at_bottom = list.selected.map_or(0, |item| item + 1) >= list.count;
        let keys = &LIST_KEYS[usize::from(at_top)..LIST_KEYS.len() - usize::from(at_bottom)];
        self.add(id, Kind::List(ListView { first_text, ..list }), Role::List(keys), "")
    }
}
