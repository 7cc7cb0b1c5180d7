//! The draw list: plain data that says what a frame shows. Everything in it is a quad.

use super::{
    Batch, Blend, Quad, View,
    batch::Style,
    passes::{Pass, Sheet},
    sort::Sorter,
};
use crate::{
    Color, Rect,
    atlas::{FIRST_PAGE, PageId},
    display::Resolution,
    shader::{Effect, Shaders, Values},
};
use std::{cell::RefCell, mem, rc::Rc};

/// Quads go to the GPU in chunks that are still in the processor's cache.
const CHUNK: usize = 8192;

/// Where a long draw list sends its quads while it is being written.
pub(crate) trait QuadSink {
    fn write(&mut self, quads: &[Quad]);
}

pub(crate) struct DrawList {
    pub pixels: Resolution,
    /// What must be drawn apart from the screen, and before it.
    pub passes: Vec<Pass>,
    pub pass_batches: Vec<Batch>,
    pub shaders: Shaders,
    /// The parameters that each [`Effect`] points to.
    pub values: Vec<Values>,
    /// The quads that have not gone to the sink.
    pub(super) quads: Vec<Quad>,
    pub(super) spilled: usize,
    pub(super) spill_at: usize,
    sink: Option<Rc<RefCell<dyn QuadSink>>>,
    /// Those of the screen, and after them those of any pass that has not ended.
    pub(super) batches: Vec<Batch>,
    pub(super) open: Batch,
    /// Half a pixel in the units of the view, worked out once for all its sprites.
    pub(super) half_pixel: f32,
    pub(super) sheet: Sheet,
    /// [`Quad::ADD`] or nothing, for each quad that is pushed.
    pub(super) mark: u32,
    pub(super) sorter: Sorter,
}

impl DrawList {
    pub fn new(pixels: Resolution, shaders: Shaders) -> Self {
        let style = Style::plain(View::of_pixels(pixels), Rect::default());
        Self {
            pixels,
            passes: Vec::new(),
            pass_batches: Vec::new(),
            shaders,
            values: Vec::new(),
            quads: Vec::new(),
            spilled: 0,
            spill_at: usize::MAX,
            sink: None,
            batches: Vec::new(),
            open: Batch { quads: 0..0, page: FIRST_PAGE, style, kinds: 0 },
            half_pixel: 0.5,
            sheet: Sheet::SCREEN,
            mark: 0,
            sorter: Sorter::default(),
        }
    }

    pub fn begin(&mut self, pixels: Resolution, sink: Option<Rc<RefCell<dyn QuadSink>>>) {
        self.quads.clear();
        self.batches.clear();
        self.passes.clear();
        self.pass_batches.clear();
        self.values.clear();
        self.spill_at = if sink.is_some() { CHUNK } else { usize::MAX };
        (self.pixels, self.spilled, self.sink) = (pixels, 0, sink);
        (self.open.quads, self.open.page, self.open.kinds) = (0..0, FIRST_PAGE, 0);
    }

    /// Forgets what has been drawn so far on the screen, or in the pass that is open.
    pub fn clear(&mut self, background: Color) {
        self.close_batch();
        self.batches.truncate(self.sheet.first_batch);
        // The screen is solid, or else wholly transparent for the sake of a screenshot.
        let is_solid = self.sheet.is_screen && background.a > 0;
        self.sheet.clear = Some(if is_solid { Color { a: 255, ..background } } else { background });
    }

    pub fn finish(&mut self) {
        self.close_batch();
        self.sink = None;
    }

    pub fn background(&self) -> Color {
        self.sheet.clear.unwrap_or(Color::BLACK)
    }

    #[inline]
    pub fn len(&self) -> usize {
        self.spilled + self.quads.len()
    }

    pub fn unspilled(&self) -> &[Quad] {
        &self.quads
    }

    /// The batches of the screen.
    pub fn batches(&self) -> &[Batch] {
        &self.batches
    }

    /// The batches of the passes, and then those of the screen.
    pub fn all_batches(&self) -> impl Iterator<Item = &Batch> + Clone {
        self.pass_batches.iter().chain(&self.batches)
    }

    #[inline]
    pub fn view(&self) -> &View {
        &self.open.style.view
    }

    pub fn clip(&self) -> Rect {
        self.open.style.clip
    }

    pub fn set_view(&mut self, view: View, clip: Rect) {
        self.set_style(Style { view, clip, ..self.open.style });
        self.half_pixel = 0.5 / view.pixels_per_unit();
    }

    /// Returns the blend that was in force.
    #[inline]
    pub fn set_blend(&mut self, blend: Blend) -> Blend {
        let before = if self.mark == 0 { self.open.style.blend } else { Blend::Add };
        // Adding is normal blending with an opacity of 0, so it breaks no batch.
        let (mark, blend) = if blend == Blend::Add { (Quad::ADD, Blend::Normal) } else { (0, blend) };
        self.mark = mark;
        if blend != self.open.style.blend {
            self.set_style(Style { blend, ..self.open.style });
        }
        before
    }

    /// Returns the effect that was in force.
    pub fn set_effect(&mut self, effect: Option<Effect>) -> Option<Effect> {
        self.set_style(Style { effect, ..self.open.style }).effect
    }

    pub(super) fn set_style(&mut self, style: Style) -> Style {
        if style != self.open.style {
            self.close_batch();
        }
        mem::replace(&mut self.open.style, style)
    }

    #[inline]
    pub fn push(&mut self, page: PageId, quad: Quad) {
        while !self.try_push(page, quad) {
            self.make_way(page, quad.kind());
        }
    }

    /// Adds a quad if the open batch takes it as it is, and there is room.
    #[inline(always)]
    pub fn try_push(&mut self, page: PageId, quad: Quad) -> bool {
        let fits = page == self.open.page
            && quad.kind() & !self.open.kinds == 0
            && self.quads.len() < self.spill_at
            && self.quads.len() != self.quads.capacity();
        if fits {
            self.quads.push(Quad { angle_and_kind: quad.angle_and_kind | self.mark, ..quad });
        }
        fits
    }

    /// A shape needs no image, so it joins a batch on any page.
    #[inline]
    pub fn push_shape(&mut self, quad: Quad) {
        self.push(self.open.page, quad);
    }

    #[cold]
    fn make_way(&mut self, page: PageId, kind: u8) {
        self.open.quads.end = self.len() as u32;
        if (page != self.open.page && self.open.has_images()) || self.open.would_be_slowed_by(kind) {
            self.close_batch();
        }
        self.open.page = page;
        self.open.kinds |= kind;

        if let Some(sink) = self.sink.as_ref().filter(|_| self.quads.len() >= self.spill_at) {
            sink.borrow_mut().write(&self.quads);
            self.spilled += self.quads.len();
            self.quads.clear();
        }
        self.quads.reserve(1);
    }

    pub(super) fn close_batch(&mut self) {
        let end = self.len() as u32;
        self.open.quads.end = end;
        if !self.open.quads.is_empty() && self.clip().size().min_element() > 0.0 {
            let previous = self.batches[self.sheet.first_batch..].last_mut();
            if !previous.is_some_and(|previous| previous.absorb(&self.open)) {
                self.batches.push(self.open.completed());
            }
        }
        (self.open.quads, self.open.kinds) = (end..end, 0);
    }
}
