//! The window's surface, and every way in which asking it for a frame can go wrong.

use super::gpu::Gpu;
use crate::{
    Error,
    display::{Resolution, fault::GpuFault},
};
use std::sync::Arc;
use wgpu::{CurrentSurfaceTexture, PresentMode, TextureFormat};

pub(super) struct Surface {
    window: Arc<dyn wgpu::DisplayAndWindowHandle>,
    /// `None` only while it is being replaced: a window cannot have two.
    surface: Option<wgpu::Surface<'static>>,
    /// The size and vsync that it is set up for.
    configured: Option<(Resolution, bool)>,
    pub injected: Option<GpuFault>,
}

impl Surface {
    pub fn new(
        instance: &wgpu::Instance,
        window: Arc<dyn wgpu::DisplayAndWindowHandle>,
    ) -> Result<Self, Error> {
        let mut surface = Self { window, surface: None, configured: None, injected: None };
        surface.recreate(instance)?;
        Ok(surface)
    }

    pub fn recreate(&mut self, instance: &wgpu::Instance) -> Result<(), Error> {
        (self.surface, self.configured) = (None, None);
        let surface = instance.create_surface(self.window.clone());
        self.surface =
            Some(surface.map_err(|_| Error::NoGpu("no graphics driver can draw in this window".into()))?);
        Ok(())
    }

    pub fn inner(&self) -> Option<&wgpu::Surface<'static>> {
        self.surface.as_ref()
    }

    /// The texture to draw this frame on, or `None` if the frame must be skipped.
    pub fn acquire(
        &mut self,
        instance: &wgpu::Instance,
        gpu: &Gpu,
        size: Resolution,
        vsync: bool,
    ) -> Result<Option<wgpu::SurfaceTexture>, Error> {
        let Some(surface) = &self.surface else { return Ok(None) };
        if self.configured != Some((size, vsync)) {
            configure(surface, gpu, size, vsync)?;
            // Asking a surface that failed to configure would panic.
            if gpu.error().is_some() || gpu.is_lost() {
                return Ok(None);
            }
            self.configured = Some((size, vsync));
        }
        match self.ask() {
            CurrentSurfaceTexture::Success(texture) => return Ok(Some(texture)),
            CurrentSurfaceTexture::Suboptimal(texture) => {
                // Not now, since `configure` panics while a frame is held.
                self.configured = None;
                return Ok(Some(texture));
            }
            CurrentSurfaceTexture::Timeout | CurrentSurfaceTexture::Occluded => {}
            CurrentSurfaceTexture::Outdated | CurrentSurfaceTexture::Validation => self.configured = None,
            CurrentSurfaceTexture::Lost => self.recreate(instance)?,
        }
        Ok(None)
    }

    fn ask(&mut self) -> CurrentSurfaceTexture {
        let real =
            || self.surface.as_ref().map_or(CurrentSurfaceTexture::Lost, wgpu::Surface::get_current_texture);
        match self.injected.take() {
            None | Some(GpuFault::DeviceLost) => real(),
            Some(GpuFault::Suboptimal) => match real() {
                CurrentSurfaceTexture::Success(texture) => CurrentSurfaceTexture::Suboptimal(texture),
                other => other,
            },
            Some(GpuFault::Timeout) => CurrentSurfaceTexture::Timeout,
            Some(GpuFault::Occluded) => CurrentSurfaceTexture::Occluded,
            Some(GpuFault::Outdated) => CurrentSurfaceTexture::Outdated,
            Some(GpuFault::SurfaceLost) => CurrentSurfaceTexture::Lost,
            Some(GpuFault::Validation) => CurrentSurfaceTexture::Validation,
        }
    }
}

fn configure(surface: &wgpu::Surface, gpu: &Gpu, size: Resolution, vsync: bool) -> Result<(), Error> {
    gpu.check_size([size.width, size.height])?;
    let default = surface.get_default_config(&gpu.adapter, size.width, size.height);
    let default =
        default.ok_or_else(|| Error::NoGpu("the graphics driver cannot draw in this window".into()))?;
    let offered = surface.get_capabilities(&gpu.adapter).formats;
    let plain = [TextureFormat::Bgra8Unorm, TextureFormat::Rgba8Unorm]
        .into_iter()
        .find(|format| offered.contains(format));
    let present_mode = if vsync { PresentMode::Fifo } else { PresentMode::AutoNoVsync };
    let format = plain.unwrap_or(default.format);
    surface.configure(&gpu.device, &wgpu::SurfaceConfiguration { format, present_mode, ..default });
    Ok(())
}
