//! Turns a draw list into GPU commands. It holds everything that is lost with the device.

use super::{
    gpu::Gpu,
    pipelines::{Feed, Pipelines},
    pulling::{Puller, QUADS_A_CALL},
    render_passes::{DepthBuffers, RenderPasses},
    stream::{MOST_QUADS, QuadStream},
    textures::Textures,
    uniforms::Uniforms,
};
use crate::{
    Color, Error, Filter,
    draw::{Batch, DrawList, QuadSink, Shading, Start},
};
use std::{cell::RefCell, ops::Range, rc::Rc};

pub(super) struct Painter {
    pub gpu: Gpu,
    pub textures: Textures,
    pipelines: Pipelines,
    puller: Option<Puller>,
    depth: DepthBuffers,
    /// Indexed by [`Lane`].
    buffers: [Buffers; 2],
    /// Until the player has been told of it.
    reads_one_texture: bool,
}

/// Which list is meant. A drawing between frames has buffers of its own, so that the frame's stay good.
#[derive(Clone, Copy)]
pub(super) enum Lane {
    Frame,
    Between,
}

/// The GPU's copy of a list.
struct Buffers {
    stream: Rc<RefCell<QuadStream>>,
    uniforms: Uniforms,
}

/// One stretch of drawing on one picture.
struct Stroke<'a> {
    target: &'a wgpu::Texture,
    is_screen: bool,
    clear: Option<Color>,
    batches: &'a [Batch],
    /// The place of the first of them in [`DrawList::all_batches`].
    first: usize,
}

impl Painter {
    pub fn new(gpu: Gpu) -> Self {
        let (textures, layout) = (Textures::new(&gpu), Uniforms::layout(&gpu));
        let puller = Puller::new(&gpu);
        let pipelines =
            Pipelines::new(&gpu, &layout, &textures.layout, puller.as_ref().map(|puller| &puller.layout));
        let buffers = std::array::from_fn(|_| Buffers {
            stream: Rc::new(RefCell::new(QuadStream::new(&gpu))),
            uniforms: Uniforms::new(&gpu, &layout),
        });
        let reads_one_texture = gpu.reads_one_texture();
        Self { gpu, textures, pipelines, puller, depth: DepthBuffers::default(), buffers, reads_one_texture }
    }

    /// Makes way for a new list. Returns where it may spill.
    pub fn begin_list(&mut self, lane: Lane) -> Rc<RefCell<dyn QuadSink>> {
        let stream = self.stream(lane);
        stream.borrow_mut().begin_frame();
        stream
    }

    pub fn upload_list(&mut self, list: &DrawList, lane: Lane) {
        let buffers = &mut self.buffers[lane as usize];
        buffers.stream.borrow_mut().write(list.unspilled());
        buffers.uniforms.update(&self.gpu, list);
        self.check_second_images(list);
    }

    /// Runs the passes of the list that was uploaded last.
    pub fn paint_passes(&mut self, list: &DrawList, lane: Lane) {
        let mut encoder = self.stream(lane).borrow_mut().take_encoder();
        for pass in &list.passes {
            let Some(target) = &self.textures.texture(pass.page).cloned() else { continue };
            let clear = match pass.start {
                Start::Kept => None,
                Start::Cleared(color) => Some(color),
                Start::CopyOf(page) => {
                    if let Some(source) = self.textures.texture(page) {
                        encoder.copy_texture_to_texture(
                            source.as_image_copy(),
                            target.as_image_copy(),
                            target.size(),
                        );
                    }
                    continue;
                }
            };
            let (batches, first) = (&list.pass_batches[pass.batches.clone()], pass.batches.start);
            let stroke = Stroke { target, is_screen: false, clear, batches, first };
            self.record(&mut encoder, list, lane, stroke);
        }
        self.stream(lane).borrow_mut().submit(encoder);
    }

    /// Draws the screen of the frame that was uploaded last onto `target`, which has the list's size.
    pub fn paint(
        &mut self,
        list: &DrawList,
        target: &wgpu::Texture,
        background: Color,
    ) -> wgpu::SubmissionIndex {
        let mut encoder = self.stream(Lane::Frame).borrow_mut().take_encoder();
        let (batches, first) = (list.batches(), list.pass_batches.len());
        let stroke = Stroke { target, is_screen: true, clear: Some(background), batches, first };
        self.record(&mut encoder, list, Lane::Frame, stroke);
        self.stream(Lane::Frame).borrow_mut().submit(encoder)
    }

    fn check_second_images(&mut self, list: &DrawList) {
        let needs_two = |batch: &Batch| {
            batch.style.effect.filter(|effect| effect.has_image && effect.image_page != batch.page)
        };
        if self.reads_one_texture
            && let Some(effect) = list.all_batches().find_map(needs_two)
        {
            self.reads_one_texture = false;
            let message =
                "this OpenGL driver cannot give the shader its second image. Install a Vulkan driver.".into();
            list.shaders.complain(Error::Parse {
                file: list.shaders.program(effect).file.clone(),
                line: None,
                message,
            });
        }
    }

    fn stream(&self, lane: Lane) -> Rc<RefCell<QuadStream>> {
        self.buffers[lane as usize].stream.clone()
    }

    fn record(&mut self, encoder: &mut wgpu::CommandEncoder, list: &DrawList, lane: Lane, stroke: Stroke) {
        let Self { gpu, textures, pipelines, puller, depth, buffers, .. } = self;
        let Buffers { stream, uniforms } = &buffers[lane as usize];
        let buffer = &stream.borrow().buffer;
        let pulled = puller.as_mut().map(|puller| puller.prepare(gpu, lane as usize, buffer));
        let mut passes = RenderPasses::new(gpu, encoder, stroke.target, stroke.clear, depth);
        for (index, batch) in (stroke.first..).zip(stroke.batches) {
            let filter = if batch.shading() == Shading::Nearest { Filter::Nearest } else { Filter::Smooth };
            let Some(page) = textures.binding(batch.page, filter) else { continue };
            // A game's shader takes the binding that pulling needs.
            let pulled =
                pulled.as_ref().filter(|pulled| batch.style.effect.is_none() && pulled.reaches(&batch.quads));
            let feed = match pulled {
                None => Feed::Instanced,
                Some(_) if batch.is_deep_pile() => Feed::Piled,
                Some(_) => Feed::Pulled,
            };
            let pipeline =
                pipelines.get(batch, feed, stroke.target.format(), stroke.is_screen, &list.shaders);
            for quads in calls(&batch.quads, feed == Feed::Piled) {
                let pass = passes.next_for(quads.len(), feed == Feed::Piled);
                pass.set_pipeline(pipeline);
                uniforms.bind(pass, index);
                pass.set_bind_group(1, page, &[]);
                if let Some(effect) = batch.style.effect {
                    let Some(image) = textures.binding(effect.image_page, Filter::Smooth) else { continue };
                    pass.set_bind_group(2, image, &[]);
                }
                let clip = batch.style.clip;
                pass.set_scissor_rect(clip.x as u32, clip.y as u32, clip.w as u32, clip.h as u32);
                if let Some(pulled) = pulled {
                    pulled.draw(pass, quads, feed == Feed::Piled);
                } else {
                    pass.set_vertex_buffer(0, buffer.slice(..));
                    pass.draw(0..4, quads);
                }
            }
        }
        passes.finish();
    }
}

/// A batch's quads in runs that one draw call takes, in the order of drawing.
fn calls(quads: &Range<u32>, backwards: bool) -> impl Iterator<Item = Range<u32>> {
    let (start, end) = (quads.start.min(MOST_QUADS), quads.end.min(MOST_QUADS));
    (0..end - start).step_by(QUADS_A_CALL as usize).map(move |done| {
        let count = QUADS_A_CALL.min(end - start - done);
        let first = if backwards { end - done - count } else { start + done };
        first..first + count
    })
}
