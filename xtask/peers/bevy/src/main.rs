//! The scenes `bunnies`, `particles`, `textures` and `text` in Bevy.

#[allow(dead_code)]
#[path = "../../../../examples/examples/bench_scenes/scene.rs"]
mod scene;

use bevy::{
    app::ScheduleRunnerPlugin,
    asset::RenderAssetUsages,
    camera::{RenderTarget, visibility::NoFrustumCulling},
    core_pipeline::tonemapping::Tonemapping,
    prelude::*,
    render::{
        Render, RenderApp, RenderPlugin, RenderSystems,
        render_resource::{Extent3d, PipelineCache, PollType, TextureDimension, TextureFormat},
        renderer::RenderDevice,
    },
    sprite::Anchor,
    window::{ExitCondition, PresentMode},
    winit::{WinitPlugin, WinitSettings},
};
use scene::{Body, CHANGING_LABELS, HEIGHT, LABEL_SIZE, Scene, Stopwatch, WIDTH, is_on, label, setting};

#[derive(Component)]
struct Mover(Body);

#[derive(Component)]
struct Changing(usize);

fn main() {
    let offscreen = is_on("OFFSCREEN");
    let resolution = (WIDTH as u32, HEIGHT as u32).into();
    let window = Window { resolution, present_mode: PresentMode::AutoNoVsync, ..default() };
    let mut plugins = DefaultPlugins
        .set(WindowPlugin {
            primary_window: (!offscreen).then_some(window),
            exit_condition: ExitCondition::DontExit,
            ..default()
        })
        .set(RenderPlugin { synchronous_pipeline_compilation: true, ..default() })
        .set(ImagePlugin::default_nearest());
    if offscreen {
        plugins = plugins.disable::<WinitPlugin>().add(ScheduleRunnerPlugin::default());
    }
    let mut app = App::new();
    app.add_plugins(plugins)
        .insert_resource(WinitSettings::continuous())
        .insert_resource(ClearColor(Color::BLACK))
        .add_systems(Startup, setup)
        .add_systems(Update, (step, relabel));
    app.sub_app_mut(RenderApp).add_systems(Render, wait_for_gpu.in_set(RenderSystems::Cleanup));
    app.run();
}

fn setup(mut commands: Commands, mut images: ResMut<Assets<Image>>, mut fonts: ResMut<Assets<Font>>) {
    let (scene, format) = (Scene::chosen().unwrap(), TextureFormat::Rgba8UnormSrgb);
    let mut camera = commands.spawn((Camera2d, Msaa::Off, Tonemapping::None));
    if is_on("OFFSCREEN") {
        let target = Image::new_target_texture(WIDTH as u32, HEIGHT as u32, format, None);
        camera.insert(RenderTarget::from(images.add(target)));
    }

    let size = Extent3d { width: scene.side(), height: scene.side(), depth_or_array_layers: 1 };
    let image = |bytes| Image::new(size, TextureDimension::D2, bytes, format, RenderAssetUsages::all());
    let sprites: Vec<_> =
        scene.images().into_iter().map(|bytes| Sprite::from_image(images.add(image(bytes)))).collect();
    let load_font = || fonts.add(Font::from_bytes(std::fs::read(setting("FONT", "")).unwrap()));
    let font = (scene == Scene::Text).then(load_font);
    for (index, body) in Body::scatter(scene::count().unwrap()).into_iter().enumerate() {
        // Bevy is faster when it may choose the order, so only `textures` prescribes one.
        let z = if scene == Scene::Textures { index as f32 * 0.01 } else { 0.0 };
        let mut entity = commands.spawn((Mover(body), Transform::from_xyz(0.0, 0.0, z), NoFrustumCulling));
        if let Some(font) = &font {
            let font =
                TextFont { font: font.clone().into(), font_size: FontSize::Px(LABEL_SIZE), ..default() };
            entity.insert((Text2d::new(label(index, 0)), font, Anchor::TOP_LEFT));
            if index < CHANGING_LABELS {
                entity.insert(Changing(index));
            }
            continue;
        }
        let mut sprite = sprites[index % sprites.len()].clone();
        if scene == Scene::Particles {
            sprite.color = Color::srgb_u8(body.color[0], body.color[1], body.color[2]).to_linear().into();
        }
        entity.insert(sprite);
    }
}

fn step(mut movers: Query<(&mut Mover, &mut Transform)>, mut scene: Local<Option<Scene>>) {
    let scene = *scene.get_or_insert_with(|| Scene::chosen().unwrap());
    movers.par_iter_mut().for_each(|(mut mover, mut transform)| {
        let body = &mut mover.0;
        body.step();
        let (x, y) = if scene == Scene::Text { (body.x.floor(), body.y.floor()) } else { (body.x, body.y) };
        (transform.translation.x, transform.translation.y) = (x - WIDTH / 2.0, HEIGHT / 2.0 - y);
        if scene == Scene::Particles {
            transform.rotation = Quat::from_rotation_z(-body.angle);
        }
    });
}

fn relabel(mut labels: Query<(&Changing, &mut Text2d)>, mut frame: Local<usize>) {
    *frame += 1;
    for (index, mut text) in &mut labels {
        text.0 = label(index.0, *frame);
    }
}

/// It runs in the render world, so the main world still overlaps with it as it does by default.
fn wait_for_gpu(device: Res<RenderDevice>, pipelines: Res<PipelineCache>, mut stopwatch: Local<Stopwatch>) {
    device.poll(PollType::wait_indefinitely()).unwrap();
    let is_ready = || pipelines.waiting_pipelines().count() == 0 && pipelines.pipelines().count() > 0;
    if (stopwatch.frame > 0 || is_ready()) && stopwatch.tick() {
        std::process::exit(0);
    }
}
