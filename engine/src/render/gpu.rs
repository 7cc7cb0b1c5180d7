//! Finding a GPU, and noticing when it is lost.

use crate::Error;
use std::{
    path::Path,
    sync::{Arc, OnceLock},
};
use wgpu::wgt::WgpuHasDisplayHandle;

/// Not an sRGB format: colours blend as in a paint program or a browser, and read back as they were given.
pub(super) const COLORS: wgpu::TextureFormat = wgpu::TextureFormat::Rgba8Unorm;

#[derive(Clone)]
pub(super) struct Gpu {
    pub adapter: wgpu::Adapter,
    pub device: wgpu::Device,
    pub queue: wgpu::Queue,
    /// Whether the processor stands in for a graphics card.
    pub is_software: bool,
    lost: Arc<OnceLock<()>>,
    first_error: Arc<OnceLock<String>>,
}

/// OpenGL needs the `display` that its window is on.
pub(super) fn instance(
    backends: wgpu::Backends,
    display: Option<Box<dyn WgpuHasDisplayHandle>>,
) -> wgpu::Instance {
    let plain = wgpu::InstanceDescriptor::new_without_display_handle();
    // No validation layers, which would slow a game's debug build. WGPU_ variables can still ask for them.
    let descriptor =
        wgpu::InstanceDescriptor { backends, display, flags: wgpu::InstanceFlags::empty(), ..plain };
    wgpu::Instance::new(descriptor.with_env())
}

/// Linux lists its cards in one of two places. Other systems are given the benefit of the doubt.
pub(super) fn machine_may_have_a_card() -> bool {
    !cfg!(target_os = "linux") || ["/dev/dri", "/dev/dxg"].iter().any(|device| Path::new(device).exists())
}

/// A software GPU allocates megabytes for each pass. glibc would hand them back to the system each time, which
/// makes 100,000 small sprites 30% slower, unless it has seen a block this large freed. The block is never touched.
fn keep_freed_memory() {
    drop(std::hint::black_box(Vec::<u8>::with_capacity(31 << 20)));
}

impl Gpu {
    pub fn new(instance: &wgpu::Instance, compatible_surface: Option<&wgpu::Surface>) -> Result<Self, Error> {
        let power_preference =
            wgpu::PowerPreference::from_env().unwrap_or(wgpu::PowerPreference::HighPerformance);
        let options =
            wgpu::RequestAdapterOptions { power_preference, compatible_surface, ..Default::default() };
        let adapter = pollster::block_on(instance.request_adapter(&options))
            .map_err(|_| Error::NoGpu("no graphics driver was found".into()))?;
        let offered = adapter.limits();
        let descriptor = wgpu::DeviceDescriptor {
            // The least that any GPU has, and then its own picture size and storage buffers, if it has any.
            required_limits: wgpu::Limits {
                max_storage_buffers_per_shader_stage: offered.max_storage_buffers_per_shader_stage.min(1),
                max_storage_buffer_binding_size: offered.max_storage_buffer_binding_size,
                ..wgpu::Limits::downlevel_webgl2_defaults().using_resolution(offered)
            },
            memory_hints: wgpu::MemoryHints::MemoryUsage,
            ..Default::default()
        };
        let (device, queue) = pollster::block_on(adapter.request_device(&descriptor))
            .map_err(|error| Error::NoGpu(error.to_string()))?;

        let is_software = adapter.get_info().device_type == wgpu::DeviceType::Cpu;
        if is_software {
            keep_freed_memory();
        }
        let gpu =
            Self { adapter, device, queue, is_software, lost: Arc::default(), first_error: Arc::default() };
        let (lost, first_error) = (gpu.lost.clone(), gpu.first_error.clone());
        gpu.device.set_device_lost_callback(move |_, _| _ = lost.set(()));
        // The default handler panics.
        gpu.device.on_uncaptured_error(Arc::new(move |error| _ = first_error.set(error.to_string())));
        Ok(gpu)
    }

    /// Whether the device is gone, and with it everything that was on it.
    pub fn is_lost(&self) -> bool {
        // Polling is what delivers the callback. It also hands back finished staging buffers.
        self.lost.get().is_none().then(|| self.device.poll(wgpu::PollType::Poll));
        self.lost.get().is_some()
    }

    /// How many bytes of a buffer a vertex shader can read at will. None on OpenGL, where a driver
    /// such as NVIDIA's offers storage buffers but a version of GLSL in which wgpu cannot use them.
    pub fn pullable_bytes(&self) -> u64 {
        let (limits, flags) = (self.device.limits(), self.adapter.get_downlevel_capabilities().flags);
        let is_opengl = self.adapter.get_info().backend == wgpu::Backend::Gl;
        let can = !is_opengl && flags.contains(wgpu::DownlevelFlags::VERTEX_STORAGE);
        if can && limits.max_storage_buffers_per_shader_stage > 0 {
            limits.max_storage_buffer_binding_size
        } else {
            0
        }
    }

    /// Before OpenGL 4.2, GLSL cannot number its inputs. If the driver has compute shaders all the same,
    /// as NVIDIA's does, wgpu 30 assumes that it can, and so every texture is the first.
    pub fn reads_one_texture(&self) -> bool {
        let (info, flags) = (self.adapter.get_info(), self.adapter.get_downlevel_capabilities().flags);
        info.backend == wgpu::Backend::Gl
            && flags.contains(wgpu::DownlevelFlags::COMPUTE_SHADERS)
            && ["3.", "4.0", "4.1"].iter().any(|old| info.driver_info.starts_with(old))
    }

    /// The first thing that went wrong on the device, if anything has.
    pub fn error(&self) -> Option<&str> {
        self.first_error.get().map(String::as_str)
    }

    /// Waits for one submission, or for all.
    pub fn wait(&self, submission_index: Option<wgpu::SubmissionIndex>) {
        // A failure here is a lost device, which the next frame deals with.
        let _ = self.device.poll(wgpu::PollType::Wait { submission_index, timeout: None });
    }

    pub fn buffer(&self, size: u64, usage: wgpu::BufferUsages) -> wgpu::Buffer {
        let usage = usage | wgpu::BufferUsages::COPY_DST;
        self.device.create_buffer(&wgpu::BufferDescriptor {
            label: None,
            size,
            usage,
            mapped_at_creation: false,
        })
    }

    pub fn texture(
        &self,
        [width, height]: [u32; 2],
        format: wgpu::TextureFormat,
        usage: wgpu::TextureUsages,
    ) -> Result<wgpu::Texture, Error> {
        self.check_size([width, height])?;
        Ok(self.device.create_texture(&wgpu::TextureDescriptor {
            label: None,
            size: wgpu::Extent3d { width, height, depth_or_array_layers: 1 },
            mip_level_count: 1,
            sample_count: 1,
            dimension: wgpu::TextureDimension::D2,
            format,
            usage,
            view_formats: &[],
        }))
    }

    pub fn check_size(&self, [width, height]: [u32; 2]) -> Result<(), Error> {
        let most = self.device.limits().max_texture_dimension_2d;
        if width.max(height) <= most {
            return Ok(());
        }
        Err(Error::Invalid(format!(
            "this GPU cannot hold a picture of {width}x{height}. Keep images and the window within {most}x{most}."
        )))
    }
}
