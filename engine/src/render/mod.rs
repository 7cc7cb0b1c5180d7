//! The renderer: the only part of the engine that uses wgpu.

mod backups;
mod gpu;
mod on_demand;
mod painter;
mod picture;
mod pipelines;
mod pulling;
mod readback;
mod render_passes;
mod stream;
mod surface;
mod textures;
mod uniforms;
mod user_shader;

pub(crate) use on_demand::OnDemand;
pub(crate) use user_shader::check_shader;

use crate::{
    Color, Error, Image,
    atlas::{Atlas, PageId},
    display::{Resolution, fault::GpuFault},
    draw::{DrawList, QuadSink},
};
use backups::Backups;
use gpu::Gpu;
use painter::{Lane, Painter};
use picture::Picture;
use std::{cell::RefCell, mem, rc::Rc, sync::Arc};
use surface::Surface;
use textures::unpremultiplied;

/// A GPU that fails this many frames in a row, although it was set up afresh for each, is given up on.
const MOST_FAILED_FRAMES: u32 = 10;

pub(crate) struct Renderer {
    surface: Option<Surface>,
    offscreen: Option<wgpu::Texture>,
    painter: Painter,
    instance: wgpu::Instance,
    wait_for_gpu: bool,
    in_flight: Option<wgpu::SubmissionIndex>,
    failed_frames: u32,
    /// False if it serves only render targets and screenshots.
    paints_every_frame: bool,
    backups: Backups,
    /// The frame's list that is on the GPU.
    uploaded: Option<Picture>,
    /// Whether an image or a target has changed since that list was uploaded.
    is_stale: bool,
    /// Whether the window already shows that list.
    shown: bool,
    /// The pixels of images that were sent, until someone takes the count.
    pub sent_pixels: u64,
}

impl Renderer {
    pub fn for_window(
        window: Arc<dyn wgpu::DisplayAndWindowHandle>,
        display: impl wgpu::wgt::WgpuHasDisplayHandle + Clone,
        wait_for_gpu: bool,
    ) -> Result<Self, Error> {
        let on = |backends| {
            let instance = gpu::instance(backends, Some(Box::new(display.clone())));
            let surface = Surface::new(&instance, window.clone())?;
            Self::new(instance, Some(surface), wait_for_gpu)
        };
        // Starting OpenGL takes time and memory, so it is left out unless it may have a card that the others lack.
        let is_best = |renderer: &Self| !(renderer.painter.gpu.is_software && gpu::machine_may_have_a_card());
        on(wgpu::Backends::PRIMARY).ok().filter(is_best).map_or_else(|| on(wgpu::Backends::all()), Ok)
    }

    pub fn offscreen(wait_for_gpu: bool) -> Result<Self, Error> {
        // OpenGL comes last: with NVIDIA's driver, tests that start it on many threads at once hang.
        let on = |backends| Self::new(gpu::instance(backends, None), None, wait_for_gpu);
        on(wgpu::Backends::PRIMARY).or_else(|_| on(wgpu::Backends::SECONDARY))
    }

    fn new(instance: wgpu::Instance, surface: Option<Surface>, wait_for_gpu: bool) -> Result<Self, Error> {
        let painter = Painter::new(Gpu::new(&instance, surface.as_ref().and_then(Surface::inner))?);
        Ok(Self {
            surface,
            offscreen: None,
            painter,
            instance,
            wait_for_gpu,
            in_flight: None,
            failed_frames: 0,
            paints_every_frame: true,
            backups: Backups::default(),
            uploaded: None,
            is_stale: false,
            shown: false,
            sent_pixels: 0,
        })
    }

    pub fn gpu_name(&self) -> String {
        self.painter.gpu.adapter.get_info().name
    }

    /// Refuses a picture that this GPU cannot hold.
    pub fn check_size(&self, width: u32, height: u32) -> Result<(), Error> {
        self.painter.gpu.check_size([width, height])
    }

    /// Makes the next frame reach the window even if it looks like the last.
    pub fn invalidate(&mut self) {
        self.shown = false;
    }

    pub fn inject(&mut self, fault: GpuFault) {
        self.invalidate();
        match (fault, &mut self.surface) {
            (GpuFault::DeviceLost, _) => {
                // While work is under way, the loss would go unnoticed for a while, unlike a real one.
                self.painter.gpu.wait(None);
                self.painter.gpu.device.destroy();
            }
            (fault, Some(surface)) => surface.injected = Some(fault),
            (_, None) => {}
        }
    }

    /// Starts a frame, on a new device if the old one has failed. Returns where a long draw list may spill.
    pub fn begin_frame(&mut self) -> Result<Rc<RefCell<dyn QuadSink>>, Error> {
        if !self.recover()? {
            self.failed_frames = 0;
        }
        Ok(self.painter.begin_list(Lane::Frame))
    }

    /// Sends the finished list to the GPU and runs its passes, unless that would change nothing.
    pub fn upload(&mut self, list: &DrawList, atlas: &mut Atlas) -> Result<(), Error> {
        self.upload_images(atlas)?;
        self.backups.next_frame(&self.painter, atlas);
        let differs = self.uploaded.get_or_insert_default().replace(list);
        if mem::take(&mut self.is_stale) || differs || !list.passes_are_settled() {
            self.shown = false;
            self.send(list, Lane::Frame, atlas);
        }
        Ok(())
    }

    /// Runs the passes of a list that belongs to no frame.
    pub fn draw_between_frames(&mut self, list: &DrawList, atlas: &mut Atlas) -> Result<(), Error> {
        self.recover()?;
        self.upload_images(atlas)?;
        self.painter.begin_list(Lane::Between);
        self.send(list, Lane::Between, atlas);
        self.is_stale = true;
        Ok(())
    }

    /// The pixels of a render target's page.
    pub fn read_page(&mut self, page: PageId, atlas: &mut Atlas) -> Result<Image, Error> {
        self.recover()?;
        self.upload_images(atlas)?;
        let texture =
            self.painter.textures.texture(page).ok_or_else(|| Error::NoGpu("the target is gone".into()))?;
        readback::read(&self.painter.gpu, texture).map(unpremultiplied)
    }

    /// Draws the uploaded list in the window, or offscreen if there is none.
    pub fn present(&mut self, list: &DrawList, vsync: bool) -> Result<(), Error> {
        let submission = match &mut self.surface {
            // A still picture costs the GPU nothing.
            Some(_) if self.shown && vsync => return Ok(()),
            Some(surface) => {
                let Some(frame) = surface.acquire(&self.instance, &self.painter.gpu, list.pixels, vsync)?
                else {
                    return Ok(());
                };
                let submission =
                    self.painter.paint(list, &frame.texture, Color { a: 255, ..list.background() });
                self.painter.gpu.queue.present(frame);
                self.shown = true;
                submission
            }
            None if !self.paints_every_frame => self.painter.gpu.queue.submit([]),
            None => {
                let target = self.offscreen_target(list.pixels)?;
                self.painter.paint(list, &target, list.background())
            }
        };
        // A window limits how far the CPU can run ahead. Offscreen, one frame in flight does.
        let previous = self.in_flight.replace(submission.clone());
        if self.wait_for_gpu {
            self.painter.gpu.wait(Some(submission));
        } else if self.surface.is_none() && previous.is_some() {
            self.painter.gpu.wait(previous);
        }
        Ok(())
    }

    /// The pixels of the last frame's list.
    pub fn capture(&mut self, list: &DrawList, atlas: &mut Atlas) -> Result<Image, Error> {
        if self.uploaded.is_none() {
            self.upload(list, atlas)?;
        }
        let target = self.offscreen_target(list.pixels)?;
        self.painter.paint(list, &target, list.background());
        readback::read(&self.painter.gpu, &target).map(unpremultiplied)
    }

    fn upload_images(&mut self, atlas: &mut Atlas) -> Result<(), Error> {
        let sent = self.painter.textures.update(&self.painter.gpu, atlas)?;
        self.backups.restore(&self.painter, atlas);
        self.sent_pixels += sent.unwrap_or(0);
        self.is_stale |= sent.is_some();
        Ok(())
    }

    fn send(&mut self, list: &DrawList, lane: Lane, atlas: &Atlas) {
        self.painter.upload_list(list, lane);
        if !list.passes.is_empty() {
            self.painter.paint_passes(list, lane);
            self.backups.note_changes(list, atlas);
        }
    }

    /// Starts over if the device has failed. Returns whether it had.
    fn recover(&mut self) -> Result<bool, Error> {
        let gpu = &self.painter.gpu;
        if !gpu.is_lost() && gpu.error().is_none() {
            return Ok(false);
        }
        let cause = gpu.error().unwrap_or("the device was lost").to_owned();
        self.failed_frames += 1;
        if self.failed_frames > MOST_FAILED_FRAMES {
            return Err(Error::NoGpu(cause));
        }
        log::info!("setting the GPU up again: {cause}");
        self.start_over()?;
        Ok(true)
    }

    fn offscreen_target(&mut self, size: Resolution) -> Result<wgpu::Texture, Error> {
        let size = [size.width, size.height];
        let usage = wgpu::TextureUsages::RENDER_ATTACHMENT | wgpu::TextureUsages::COPY_SRC;
        let target = match self.offscreen.take() {
            Some(target) if [target.width(), target.height()] == size => target,
            _ => self.painter.gpu.texture(size, gpu::COLORS, usage)?,
        };
        Ok(self.offscreen.insert(target).clone())
    }

    /// The atlas still has every image, and the new painter's empty textures make it hand them over again.
    fn start_over(&mut self) -> Result<(), Error> {
        if let Some(surface) = &mut self.surface {
            surface.recreate(&self.instance)?;
        }
        self.painter =
            Painter::new(Gpu::new(&self.instance, self.surface.as_ref().and_then(Surface::inner))?);
        (self.offscreen, self.in_flight, self.uploaded, self.shown) = (None, None, None, false);
        self.backups.device_was_lost();
        Ok(())
    }
}
