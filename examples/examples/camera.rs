//! A camera that follows, zooms, shakes and stays in bounds; a second one for a map; sorting by depth.

use creator_engine::prelude::*;

const WORLD: Rect = rect(0.0, 0.0, 3200.0, 1800.0);
const MAP: Rect = rect(968.0, 534.0, 288.0, 162.0);
const FEET: Vec2 = vec2(0.5, 0.95);

struct Orchard {
    grass: Sprite,
    tree: Sprite,
    trees: Vec<Vec2>,
    walk: Animation,
    robot: Vec2,
    faces_left: bool,
    following: bool,
}

impl Orchard {
    fn new(ctx: &mut Context) -> Result<Self> {
        ctx.camera.center = WORLD.center();
        Ok(Self {
            grass: ctx.assets.sprite("meadow/grass.png")?,
            tree: ctx.assets.sprite("meadow/tree.png")?,
            trees: (0..70).map(|_| ctx.random.point_in(WORLD.grown(-60.0))).collect(),
            walk: Animation::new(&ctx.assets.sprite("meadow/robot.png")?.sheet(128, 128)?.clip(0..8, 16.0)?),
            robot: WORLD.center(),
            faces_left: false,
            following: true,
        })
    }

    fn draw_world(&self, canvas: &mut Canvas) {
        canvas.backdrop(self.grass, Vec2::ZERO);
        // What stands lower on the screen is in front, in whatever order it is drawn.
        canvas.sorted(|canvas| {
            canvas
                .sprite(self.walk.sprite(), self.robot)
                .origin(FEET)
                .flip_x(self.faces_left)
                .depth(self.robot.y);
            for &at in &self.trees {
                canvas.sprite(self.tree, at).origin(FEET).depth(at.y);
            }
        });
    }
}

impl Game for Orchard {
    fn update(&mut self, ctx: &mut Context) -> Result<()> {
        let (dt, direction) = (ctx.dt(), ctx.input.direction());
        if direction == Vec2::ZERO {
            self.walk.restart();
        } else {
            self.robot = (self.robot + direction * 380.0 * dt).clamp(WORLD.min() + 120.0, WORLD.max() - 40.0);
            (self.faces_left, self.following) = (direction.x < 0.0, true);
            self.walk.update(dt);
        }

        let (camera, input) = (&mut ctx.camera, &ctx.input);
        if input.held(MouseButton::Left) {
            camera.drag(input.mouse_delta());
        }
        camera.zoom_at(input.mouse(), (camera.zoom * 1.15_f32.powf(input.wheel().y)).clamp(0.4, 3.0));
        self.following &= !input.held(MouseButton::Left) && input.wheel().y == 0.0;
        if self.following {
            camera.follow_loosely(self.robot, vec2(80.0, 50.0), 0.2, dt);
        }
        if input.pressed(Key::Space) {
            camera.shake(24.0, 0.6);
        }
        camera.keep_inside(WORLD);
        Ok(())
    }

    fn draw(&self, canvas: &mut Canvas) {
        self.draw_world(canvas);

        let in_view = canvas.camera().visible();
        let mut map = Camera::new(MAP);
        map.fit(WORLD);
        canvas.on_screen(|canvas| {
            canvas.rect(MAP.grown(5.0), Color::NIGHT).rounded(6.0);
            canvas.rect(rect(0.0, 0.0, 1280.0, 52.0), Color::NIGHT.alpha(0.8));
            canvas.text(
                "Arrows or WASD: walk    Wheel: zoom    Drag: look around    Space: shake",
                vec2(24.0, 14.0),
            );
        });
        canvas.with_camera(map, |canvas| {
            self.draw_world(canvas);
            canvas.rect(in_view, Color::WHITE).outline(2.0 / map.zoom);
        });
    }
}

fn main() -> Result<()> {
    run(Config::new("Camera"), Orchard::new)
}
