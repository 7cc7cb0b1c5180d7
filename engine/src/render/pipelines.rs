//! The GPU's compiled programs: one for each shader, blend and picture format, made when it is first needed.

use super::{gpu::Gpu, render_passes::DEPTH, user_shader};
use crate::{
    Blend, Error,
    draw::{Batch, Quad, Shading},
    shader::{Effect, Shaders},
};
use rustc_hash::FxHashMap;
use wgpu::{BindGroupLayout, BlendComponent, BlendFactor, BlendState, RenderPipeline, TextureFormat};

pub(super) struct Pipelines {
    gpu: Gpu,
    module: wgpu::ShaderModule,
    instanced_layout: wgpu::PipelineLayout,
    pulled_layout: wgpu::PipelineLayout,
    shaded_layout: wgpu::PipelineLayout,
    /// By the name that their two functions share.
    plain: FxHashMap<(&'static str, Output), RenderPipeline>,
    /// By shader, with its revision. `None` if this GPU refused it.
    shaded: FxHashMap<(u32, Output), (u32, Option<RenderPipeline>)>,
}

/// How the shader gets at the quads.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Feed {
    Instanced,
    Pulled,
    /// Pulled from last to first, against a depth buffer.
    Piled,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Output {
    format: TextureFormat,
    blend: BlendState,
    feed: Feed,
}

impl Pipelines {
    /// `quads` is the layout for pulling, on a GPU that can.
    pub fn new(
        gpu: &Gpu,
        uniforms: &BindGroupLayout,
        textures: &BindGroupLayout,
        quads: Option<&BindGroupLayout>,
    ) -> Self {
        let (uniforms, textures) = (Some(uniforms), Some(textures));
        let groups: [&[_]; 3] =
            [&[uniforms, textures], &[uniforms, textures, quads], &[uniforms, textures, textures]];
        let [instanced_layout, pulled_layout, shaded_layout] = groups.map(|bind_group_layouts| {
            gpu.device.create_pipeline_layout(&wgpu::PipelineLayoutDescriptor {
                bind_group_layouts,
                ..Default::default()
            })
        });
        let source = include_str!("quad.wgsl").to_owned() + quads.map_or("", |_| include_str!("pulled.wgsl"));
        let source = wgpu::ShaderSource::Wgsl(source.into());
        let module = gpu.device.create_shader_module(wgpu::ShaderModuleDescriptor { label: None, source });
        let (plain, shaded) = Default::default();
        Self { gpu: gpu.clone(), module, instanced_layout, pulled_layout, shaded_layout, plain, shaded }
    }

    pub fn get(
        &mut self,
        batch: &Batch,
        feed: Feed,
        format: TextureFormat,
        is_screen: bool,
        shaders: &Shaders,
    ) -> &RenderPipeline {
        let output = Output { format, blend: blend_state(batch.style.blend, is_screen), feed };
        if let Some(effect) = batch.style.effect {
            let key = (effect.shader, output);
            if self.shaded.get(&key).is_none_or(|&(revision, _)| revision != effect.revision) {
                self.shaded.insert(key, (effect.revision, self.compile_shaded(effect, output, shaders)));
            }
            if let Some((_, Some(pipeline))) = self.shaded.get(&key) {
                return pipeline;
            }
        }
        let name = match batch.shading() {
            Shading::Mixed => "mixed",
            Shading::Shapes => "shape",
            _ if batch.needs_clamping() => "image",
            _ => "framed",
        };
        self.plain.entry((name, output)).or_insert_with(|| {
            let (vertex, fragment, layout) = match feed {
                Feed::Instanced => ("", "", &self.instanced_layout),
                Feed::Pulled => ("pulled_", "", &self.pulled_layout),
                Feed::Piled => ("piled_", "piled_", &self.pulled_layout),
            };
            let (vertex, fragment) = (format!("{vertex}{name}_vertex"), format!("{fragment}{name}_fragment"));
            compile(&self.gpu, &self.module, (&vertex, &fragment), layout, output)
        })
    }

    /// A driver can refuse a valid shader, and that must not count as a failing GPU.
    fn compile_shaded(&self, effect: Effect, output: Output, shaders: &Shaders) -> Option<RenderPipeline> {
        let (device, program) = (&self.gpu.device, shaders.program(effect));
        let scopes = [wgpu::ErrorFilter::Validation, wgpu::ErrorFilter::Internal]
            .map(|kind| device.push_error_scope(kind));
        let source = wgpu::ShaderSource::Wgsl(program.source.as_str().into());
        let module = device.create_shader_module(wgpu::ShaderModuleDescriptor { label: None, source });
        let pipeline = compile(&self.gpu, &module, user_shader::ENTRY_POINTS, &self.shaded_layout, output);
        let errors = scopes.into_iter().rev().filter_map(|scope| pollster::block_on(scope.pop()));
        let Some(error) = errors.reduce(|first, _| first) else { return Some(pipeline) };
        let message = format!("this GPU cannot run the shader, so things are drawn without it: {error}");
        shaders.complain(Error::Parse { file: program.file.clone(), line: None, message });
        None
    }
}

/// All colours are premultiplied by their opacity.
fn blend_state(blend: Blend, is_screen: bool) -> BlendState {
    let over = |src_factor| BlendComponent { src_factor, ..BlendComponent::OVER };
    let kept = BlendComponent { dst_factor: BlendFactor::One, ..over(BlendFactor::Zero) };
    match blend {
        Blend::Normal | Blend::Add => BlendState::PREMULTIPLIED_ALPHA_BLENDING,
        Blend::Multiply => BlendState { color: over(BlendFactor::Dst), alpha: kept },
        Blend::Erase if is_screen => BlendState { color: over(BlendFactor::Zero), alpha: kept },
        Blend::Erase => BlendState { color: over(BlendFactor::Zero), alpha: over(BlendFactor::Zero) },
    }
}

fn compile(
    gpu: &Gpu,
    module: &wgpu::ShaderModule,
    (vertex, fragment): (&str, &str),
    layout: &wgpu::PipelineLayout,
    Output { format, blend, feed }: Output,
) -> RenderPipeline {
    let quads = wgpu::VertexBufferLayout {
        array_stride: size_of::<Quad>() as u64,
        step_mode: wgpu::VertexStepMode::Instance,
        attributes: &wgpu::vertex_attr_array![0 => Float32x4, 1 => Uint32x2, 2 => Unorm8x4, 3 => Uint32],
    };
    let (buffers, topology): (&[_], _) = match feed {
        Feed::Instanced => (&[Some(quads)], wgpu::PrimitiveTopology::TriangleStrip),
        Feed::Pulled | Feed::Piled => (&[], wgpu::PrimitiveTopology::TriangleList),
    };
    let blend = (feed != Feed::Piled).then_some(blend);
    let target = wgpu::ColorTargetState { format, blend, write_mask: wgpu::ColorWrites::ALL };
    gpu.device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
        label: None,
        layout: Some(layout),
        vertex: wgpu::VertexState {
            module,
            entry_point: Some(vertex),
            compilation_options: Default::default(),
            buffers,
        },
        fragment: Some(wgpu::FragmentState {
            module,
            entry_point: Some(fragment),
            compilation_options: Default::default(),
            targets: &[Some(target)],
        }),
        primitive: wgpu::PrimitiveState { topology, ..Default::default() },
        depth_stencil: (feed == Feed::Piled).then(|| wgpu::DepthStencilState {
            format: DEPTH,
            depth_write_enabled: Some(true),
            depth_compare: Some(wgpu::CompareFunction::Less),
            stencil: Default::default(),
            bias: Default::default(),
        }),
        multisample: Default::default(),
        multiview_mask: None,
        cache: None,
    })
}
