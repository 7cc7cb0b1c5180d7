//! Gives every widget its area, after `update` and before anything is drawn.
//!
//! Widths come first, up the tree and then down it, since a label's height depends on where it wraps.

use super::{
    Ui, metrics,
    router::{Role, Signal, Target},
    scrollbar::Scrollbar,
    tree::{Cover, Frame, Kind, Node, Placement, ROOT},
};
use crate::{Rect, input::Key, rect};
use glam::{Vec2, vec2};

const EVERYWHERE: Rect = rect(-1e9, -1e9, 2e9, 2e9);

impl Ui {
    pub(super) fn lay_out(&mut self) {
        let count = self.tree.nodes.len();
        self.tree.nodes[ROOT].end = count;
        loop {
            (0..count).rev().for_each(|index| self.ask_width(index));
            (0..count).for_each(|index| self.share_width(index));
            (0..count).rev().for_each(|index| self.ask_height(index));
            (0..count).for_each(|index| self.place(index));
            if !self.make_room_for_scrollbars() {
                break;
            }
        }
        if self.scroll_groups() {
            (0..count).for_each(|index| self.place(index));
        }
        let tree = &mut self.tree;
        tree.order.clear();
        tree.order.extend(0..count);
        tree.order.sort_unstable_by_key(|&index| (tree.nodes[index].layer, index));
    }

    /// Tells the router what the player is about to see.
    pub(super) fn publish_targets(&mut self) {
        self.router.targets.clone_from(&self.loose_fields);
        for node in self.tree.order.iter().map(|&index| &self.tree.nodes[index]) {
            if let Some(cover) = node.cover {
                let barrier = Target::new(node.id.with(Ui::BARRIER), Role::Barrier, EVERYWHERE);
                let shortcut = (cover == Cover::Popup).then_some(Key::Escape);
                self.router.targets.push(Target { shortcut, ..barrier });
            }
            let role = match node.kind {
                Kind::Group(frame) if frame.overflows(node.area) => Role::Scroller,
                _ => node.role,
            };
            if !matches!(role, Role::Passive) || !node.tooltip.is_empty() {
                self.router.targets.push(Target {
                    visible: node.area.intersection(node.clip),
                    disabled: node.options.disabled,
                    in_menu: node.in_menu,
                    shortcut: node.options.shortcut,
                    ..Target::new(node.id, role, node.area)
                });
            }
        }
    }

    fn ask_width(&mut self, index: usize) {
        let (tree, node) = (&self.tree, &self.tree.nodes[index]);
        let mut natural = metrics::natural_size(tree, node, &self.typesetter);
        if let Kind::Group(frame) = node.kind {
            let widths = tree.flow(index).map(|child| child.natural.x);
            let content =
                if frame.is_row { end_to_end(widths, frame.gap) } else { widths.fold(0.0, f32::max) };
            natural.x = (content + 2.0 * frame.padding + frame.gutter).max(frame.least_width);
        }
        natural.x = node.options.width.unwrap_or(natural.x);
        self.tree.nodes[index].natural = natural;
    }

    fn share_width(&mut self, index: usize) {
        let node = &self.tree.nodes[index];
        let width = match node.options.placement {
            Placement::Flow => node.area.w,
            Placement::At(area) => area.w,
            Placement::Anchored(_) => node.natural.x.min(self.within_margins(node).w),
            Placement::Under(choice) => self.choice_box(choice).w,
        };
        self.tree.nodes[index].area.w = width;
        let node = &self.tree.nodes[index];
        let Kind::Group(frame) = node.kind else { return };
        let inner = (width - 2.0 * frame.padding - frame.gutter).max(0.0);
        let children = self.tree.flow(index);
        let spare = inner - end_to_end(children.clone().map(|child| child.natural.x), frame.gap);
        let keenest = children.clone().map(stretchiness).max().unwrap_or(0).max(1);
        let takers = children.clone().filter(|child| stretchiness(child) == keenest);
        let (sharers, theirs) =
            (takers.clone().count() as f32, takers.clone().map(|child| child.natural.x).sum::<f32>());
        let widest = takers.map(|child| child.natural.x).fold(0.0, f32::max);
        let yielding: f32 =
            children.filter(|child| child.options.width.is_none()).map(|child| child.natural.x).sum();
        self.for_each_in_flow(index, |child| {
            let natural = child.natural.x;
            child.area.w = match frame.is_row {
                false if child.options.width.is_some() || is_picture(child) => natural.min(inner),
                false => inner,
                true if spare < 0.0 && child.options.width.is_none() => {
                    natural * (1.0 + spare / yielding).max(0.0)
                }
                true if spare < 0.0 || stretchiness(child) != keenest => natural,
                // Equal widths look tidier, where there is room for them.
                true if widest * sharers <= theirs + spare => (theirs + spare) / sharers,
                true => natural + spare / sharers,
            };
        });
    }

    fn ask_height(&mut self, index: usize) {
        let (tree, node) = (&self.tree, &self.tree.nodes[index]);
        let height = match node.kind {
            Kind::Group(frame) => {
                let heights = tree.flow(index).map(|child| child.natural.y);
                let content =
                    if frame.is_row { heights.fold(0.0, f32::max) } else { end_to_end(heights, frame.gap) };
                content + 2.0 * frame.padding
            }
            Kind::Label | Kind::Heading => {
                let style = metrics::wrapped_style(tree, node, &self.typesetter);
                let air = if matches!(node.kind, Kind::Heading) { 0.3 * style.size } else { 0.0 };
                self.typesetter.measure(tree.text(&node.text), &style).y + air
            }
            _ => node.natural.y,
        };
        let node = &mut self.tree.nodes[index];
        node.natural.y = node.options.height.unwrap_or(height);
        if let Kind::Group(frame) = &mut node.kind {
            frame.content_height = height;
        }
    }

    fn place(&mut self, index: usize) {
        let node = &self.tree.nodes[index];
        let room = self.within_margins(node);
        let size = vec2(node.area.w, node.natural.y.min(room.h));
        let (area, clip) = match node.options.placement {
            Placement::Flow => (node.area, node.clip),
            Placement::At(area) => (area, EVERYWHERE),
            Placement::Anchored(anchor) => {
                (Rect::new(room.min() + (room.size() - size) * anchor.fraction(), size), EVERYWHERE)
            }
            Placement::Under(choice) => {
                let beside = self.choice_box(choice);
                (hang(size, beside, self.tree.theme(node).em(0.2), self.screen), EVERYWHERE)
            }
        };
        let remembered = self.memory.get(&node.id).map_or(0.0, |memory| memory.scroll as f32);
        let node = &mut self.tree.nodes[index];
        (node.area, node.clip) = (area, clip);
        let Kind::Group(frame) = &mut node.kind else { return };
        let hidden = frame.content_height - area.h;
        frame.scroll = remembered.min(hidden).max(0.0);
        let (frame, align) = (*frame, node.options.align.unwrap_or_default().fraction());
        let clip = if frame.overflows(area) { clip.intersection(viewport(area, &frame)) } else { clip };
        let inner = rect(
            area.x + frame.padding,
            area.y + frame.padding - frame.scroll,
            area.w - 2.0 * frame.padding - frame.gutter,
            area.h.max(frame.content_height) - 2.0 * frame.padding,
        );
        let children = self.tree.flow(index);
        let growers = children.clone().filter(|child| grows_down(child)).count();
        let spare_width = inner.w - end_to_end(children.map(|child| child.area.w), frame.gap);
        let mut next = inner.min() + vec2(if frame.is_row { spare_width.max(0.0) * align } else { 0.0 }, 0.0);
        self.for_each_in_flow(index, |child| {
            let height = match child.kind {
                Kind::Group(_) | Kind::Separator if frame.is_row => child.options.height.unwrap_or(inner.h),
                _ if !frame.is_row && grows_down(child) => {
                    child.natural.y + (-hidden).max(0.0) / growers as f32
                }
                _ => child.natural.y,
            };
            let size = vec2(child.area.w, height);
            let (along, across) = if frame.is_row {
                (vec2(1.0, 0.0), vec2(0.0, 0.5))
            } else {
                (vec2(0.0, 1.0), vec2(align, 0.0))
            };
            (child.area, child.clip) = (Rect::new(next + (inner.size() - size) * across, size), clip);
            next += (size + frame.gap) * along;
        });
    }

    /// Follows the wheel, the scroll bars and the focus. Returns whether any group moved.
    fn scroll_groups(&mut self) -> bool {
        let reached = self.router.focus.filter(|_| self.router.focus_just_moved);
        let reached = self.tree.nodes.iter().position(|node| Some(node.id) == reached);
        let mut moved = false;
        for (index, node) in self.tree.nodes.iter().enumerate() {
            let (Kind::Group(frame), theme) = (node.kind, self.tree.theme(node)) else { continue };
            let Some(bar) = frame.scrollbar(node.area, theme) else { continue };
            let (memory, hidden) =
                (self.memory.entry(node.id).or_default(), frame.content_height - node.area.h);
            let mut scroll = frame.scroll;
            for signal in self.router.signals(node.id) {
                if let Signal::Wheel(notches) = signal {
                    scroll -= notches * theme.em(3.0);
                }
                scroll = bar.follow(signal, &mut memory.grip).map_or(scroll, |share| share * hidden);
            }
            if let Some(reached) = reached.filter(|reached| (index..node.end).contains(reached)) {
                let (area, inner) = (self.tree.nodes[reached].area, node.area.grown(-frame.padding));
                scroll += (area.bottom() - inner.bottom()).max(0.0).min(area.y - inner.y);
            }
            memory.scroll = scroll.clamp(0.0, hidden).into();
            moved |= scroll != frame.scroll;
        }
        moved
    }

    fn for_each_in_flow(&mut self, group: usize, mut change: impl FnMut(&mut Node)) {
        let mut child = group;
        while let Some(next) = self.tree.next_in_flow(group, child) {
            change(&mut self.tree.nodes[next]);
            child = next;
        }
    }

    /// Gives a gutter to each group that scrolls and whose padding is too thin for the bar. Returns
    /// whether any is new, which changes the widths.
    fn make_room_for_scrollbars(&mut self) -> bool {
        let mut changed = false;
        for index in 0..self.tree.nodes.len() {
            let bar = Scrollbar::width(self.tree.theme(&self.tree.nodes[index]));
            if let Node { kind: Kind::Group(frame), area, .. } = &mut self.tree.nodes[index]
                && frame.overflows(*area)
                && bar - frame.padding > frame.gutter
            {
                (frame.gutter, changed) = (bar - frame.padding, true);
            }
        }
        changed
    }

    fn within_margins(&self, node: &Node) -> Rect {
        self.screen.grown(-self.tree.theme(node).em(0.8))
    }

    fn choice_box(&self, index: usize) -> Rect {
        let choice = &self.tree.nodes[index];
        metrics::choice_box(choice, self.tree.theme(choice))
    }
}

/// A box of this size centred under `beside`, or over it if there is no room, and on the screen.
pub(super) fn hang(size: Vec2, beside: Rect, gap: f32, screen: Rect) -> Rect {
    let fits_under = beside.bottom() + gap + size.y <= screen.bottom();
    let y = if fits_under { beside.bottom() + gap } else { beside.y - gap - size.y };
    let corner = vec2(beside.center().x - size.x / 2.0, y);
    Rect::new(corner.min(screen.max() - size).max(screen.min()), size)
}

/// Where a scrolling group shows what it holds.
fn viewport(area: Rect, frame: &Frame) -> Rect {
    let margin = frame.padding / 2.0;
    Rect { y: area.y + margin, h: area.h - 2.0 * margin, ..EVERYWHERE }
}

fn end_to_end(lengths: impl Iterator<Item = f32>, gap: f32) -> f32 {
    (lengths.map(|length| length + gap).sum::<f32>() - gap).max(0.0)
}

fn is_picture(node: &Node) -> bool {
    node.options.icon.is_some() && node.text.is_empty()
}

/// Whether it takes a share of a column's spare height.
fn grows_down(node: &Node) -> bool {
    let is_text_area = matches!(node.role, Role::Text(role) if role.multiline);
    node.options.height.is_none() && (is_text_area || matches!(node.kind, Kind::Spacer))
}

/// A row's spare width goes to those of its children for which this is highest, and never to 0.
fn stretchiness(node: &Node) -> u8 {
    match node.kind {
        _ if node.options.width.is_some() || is_picture(node) => 0,
        Kind::Spacer => 3,
        Kind::Group(_)
        | Kind::Field(_)
        | Kind::List(_)
        | Kind::Slider(_)
        | Kind::Progress(_)
        | Kind::Choice(_) => 2,
        Kind::Button => 1,
        _ => 0,
    }
}
