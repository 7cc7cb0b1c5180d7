//! What has happened in one frame, or since the last fixed step.

use super::{Event, pressed_by, released_by};
use glam::Vec2;

/// A stopped clock runs no fixed step, and what waits for the next one must not pile up for ever.
const MOST_WAITING_EVENTS: usize = 1024;

#[derive(Default)]
pub(super) struct Changes {
    pub events: Vec<Event>,
    pub mouse_moved: Vec2,
    /// Only a grabbed mouse reports this.
    pub mouse_travelled: Option<Vec2>,
    pub wheel: Vec2,
}

impl Changes {
    pub fn clear(&mut self) {
        self.events.clear();
        (self.mouse_moved, self.mouse_travelled, self.wheel) = (Vec2::ZERO, None, Vec2::ZERO);
    }

    /// Adds what came later. Of too many events the oldest go, all but one press and one release of each button:
    /// in slow motion, a fast mouse must not crowd out a jump.
    pub fn add(&mut self, later: &Self) {
        self.events.extend_from_slice(&later.events);
        self.mouse_moved += later.mouse_moved;
        self.wheel += later.wheel;
        if let Some(travel) = later.mouse_travelled {
            *self.mouse_travelled.get_or_insert_default() += travel;
        }
        let (surplus, mut kept) = (self.events.len().saturating_sub(MOST_WAITING_EVENTS), Vec::new());
        let is_spare = |event: &mut Event| {
            let change = (pressed_by(event), released_by(event));
            let is_news = change != (None, None) && !kept.contains(&change);
            kept.extend(is_news.then_some(change));
            !is_news
        };
        self.events.extract_if(..surplus, is_spare).for_each(drop);
    }
}
