//! The draw list: plain data that says what a frame shows. Everything in it is a quad.

use super::{
    Batch, Blend, Kind, Quad, View,
    batch::{LONG_RUN, Style},
    passes::{Pass, Sheet},
    sort::Sorter,
};
use crate::{
    Color, Rect,
    atlas::PageId,
    display::Resolution,
    shader::{Effect, Shaders, Values},
};
use std::{cell::RefCell, mem, rc::Rc};

/// Quads go to the GPU in chunks that are still in the processor's cache.
const CHUNK: usize = 8192;
/// The open batch is closed after this many quads, so that one odd quad slows only those near it.
const STRETCH: usize = 1024;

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
    pub(super) may_spill: bool,
    /// The length of `quads` at which the present stretch ends.
    stretch_end: usize,
    sink: Option<Rc<RefCell<dyn QuadSink>>>,
    /// Those of the screen, and after them those of any pass that has not ended.
    pub(super) batches: Vec<Batch>,
    pub(super) open: Batch,
    /// Half a pixel in the units of the view, worked out once for all its sprites.
    pub(super) half_pixel: f32,
    /// The pixels in a unit of the view, likewise.
    pub(super) scale: f32,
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
            may_spill: false,
            stretch_end: 0,
            sink: None,
            batches: Vec::new(),
            open: Batch::empty(style),
            half_pixel: 0.5,
            scale: 1.0,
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
        (self.may_spill, self.stretch_end) = (true, 0);
        (self.pixels, self.spilled, self.sink) = (pixels, 0, sink);
        self.open = Batch::empty(self.open.style);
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
        self.scale = view.pixels_per_unit();
        self.half_pixel = 0.5 / self.scale;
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

    /// Whether quads simply cover what is under them, with no other blend and no shader.
    #[inline]
    pub fn blends_plainly(&self) -> bool {
        self.mark == 0 && self.open.style.blend == Blend::Normal && self.open.style.effect.is_none()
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
            self.make_way(page, self.marked(quad).kind());
        }
    }

    /// Adds a quad if the open batch takes it as it is, and there is room.
    #[inline(always)]
    pub fn try_push(&mut self, page: PageId, quad: Quad) -> bool {
        let quad = self.marked(quad);
        let fits = self.takes(page, quad.kind()) && self.quads.len() != self.quads.capacity();
        if fits {
            self.quads.push(quad);
        }
        fits
    }

    /// A shape needs no image, so it joins a batch on any page.
    #[inline(always)]
    pub fn push_shape(&mut self, quad: Quad) {
        self.push(self.open.page, quad);
    }

    #[inline(always)]
    fn marked(&self, quad: Quad) -> Quad {
        Quad { angle_and_kind: quad.angle_and_kind | self.mark, ..quad }
    }

    #[inline(always)]
    fn takes(&self, page: PageId, kind: Kind) -> bool {
        page == self.open.page && self.open.kinds.has_all(kind) && self.quads.len() < self.stretch_end
    }

    #[cold]
    fn make_way(&mut self, page: PageId, kind: Kind) {
        self.open.quads.end = self.len() as u32;
        if self.quads.len() >= self.stretch_end {
            self.close_batch();
            self.spill();
            self.stretch_end = self.quads.len() + STRETCH;
        } else if (page != self.open.page && self.open.has_images()) || self.open.would_be_slowed_by(kind) {
            self.close_batch();
        }
        (self.open.page, self.open.kinds) = (page, self.open.kinds.and(kind));
        self.quads.reserve(1);
    }

    fn spill(&mut self) {
        if let Some(sink) = self.sink.as_ref().filter(|_| self.may_spill && self.quads.len() >= CHUNK) {
            sink.borrow_mut().write(&self.quads);
            self.spilled += self.quads.len();
            self.quads.clear();
        }
    }

    pub(super) fn close_batch(&mut self) {
        self.cull();
        let end = self.len() as u32;
        self.open.quads.end = end;
        if !self.open.quads.is_empty() && self.clip().size().min_element() > 0.0 {
            let quads = &self.quads[self.open.quads.start as usize - self.spilled..];
            // In a short run, the gain would not be worth a draw call or a slower shader for its neighbours.
            if quads.len() >= LONG_RUN {
                self.open.simplify(quads);
            }
            self.open.measure(quads);
            let previous = self.batches[self.sheet.first_batch..].last_mut();
            if !previous.is_some_and(|previous| previous.absorb(&self.open)) {
                self.batches.push(self.open.completed());
            }
        }
        (self.open.quads, self.open.kinds, self.open.solid_pixels) = (end..end, Kind::NONE, 0.0);
    }
}
