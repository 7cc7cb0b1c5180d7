//! The parts of a draw list that go onto a page of the atlas instead of the screen.
//!
//! The GPU runs passes in the order in which they ended, and draws the screen last.

use super::DrawList;
use crate::{Color, atlas::PageId};
use std::{mem, ops::Range};

#[derive(Clone, PartialEq)]
pub(crate) struct Pass {
    pub page: PageId,
    pub start: Start,
    /// Within [`DrawList::pass_batches`].
    pub batches: Range<usize>,
}

/// What a pass draws over.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Start {
    Kept,
    Cleared(Color),
    /// Another page of the same size.
    CopyOf(PageId),
}

/// What is being drawn on: the screen, or a pass that has not ended.
#[derive(Clone, Copy)]
pub(super) struct Sheet {
    pub first_batch: usize,
    pub clear: Option<Color>,
    pub is_screen: bool,
}

impl Sheet {
    pub const SCREEN: Self = Self { first_batch: 0, clear: Some(Color::BLACK), is_screen: true };
}

impl DrawList {
    /// Whether running the passes a second time would change nothing. It would if one builds on its own past.
    pub fn passes_are_settled(&self) -> bool {
        self.passes.iter().enumerate().all(|(index, pass)| {
            let earlier = &self.passes[..index];
            let reads_page = |other: &Pass| {
                other.start == Start::CopyOf(pass.page)
                    || self.pass_batches[other.batches.clone()].iter().any(|batch| batch.reads(pass.page))
            };
            let is_first_on_page = earlier.iter().all(|other| other.page != pass.page);
            !is_first_on_page || (pass.start != Start::Kept && !earlier.iter().any(reads_page))
        })
    }

    /// Starts a new sheet, and returns the one to go back to.
    pub(super) fn begin_sheet(&mut self, clear: Option<Color>) -> Sheet {
        self.close_batch();
        mem::replace(&mut self.sheet, Sheet { first_batch: self.batches.len(), clear, is_screen: false })
    }

    /// Turns what is on the sheet into a pass, which leaves the sheet empty. With no page, it is dropped.
    pub(super) fn end_pass(&mut self, page: Option<PageId>) {
        self.close_batch();
        let (drawn, first) = (self.batches.drain(self.sheet.first_batch..), self.pass_batches.len());
        if let Some(page) = page {
            self.pass_batches.extend(drawn);
            let start = self.sheet.clear.map_or(Start::Kept, Start::Cleared);
            self.passes.push(Pass { page, start, batches: first..self.pass_batches.len() });
        }
    }

    /// Whether something that the GPU has yet to draw needs the page as it is now.
    pub(super) fn still_needs(&mut self, page: PageId) -> bool {
        self.close_batch();
        self.batches.iter().any(|batch| batch.reads(page))
    }

    pub(super) fn copy_page(&mut self, from: PageId, to: PageId) {
        self.passes.push(Pass { page: to, start: Start::CopyOf(from), batches: 0..0 });
    }

    /// Makes all that still needs one page use another.
    pub(super) fn redirect(&mut self, from: PageId, to: PageId) {
        self.batches.iter_mut().for_each(|batch| batch.redirect(from, to));
    }
}
