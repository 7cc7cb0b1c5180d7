//! An isometric map, built in code. Select soldiers with a box, and send them along paths in real time.

use creator_ai::grid::{Cell, Neighbours, Paths};
use creator_engine::{collision::Solid, prelude::*};

const SIDE: i32 = 40;
/// World units a second on a road. Grass takes twice as long.
const SPEED: f32 = 300.0;
/// The point of each picture in `things.png` that stands on the ground.
const FOOT: Vec2 = vec2(0.5, 104.0 / 128.0);
const INK: Color = Color::hex(0x16283a);

pub(crate) struct Soldier {
    pub(crate) at: Vec2,
    pub(crate) goal: IVec2,
    /// The cells still to walk to, with the next one last.
    path: Vec<IVec2>,
    selected: bool,
    faces_left: bool,
}

impl Soldier {
    fn picture_area(&self) -> Rect {
        Rect::centered(self.at - vec2(0.0, 20.0), vec2(30.0, 50.0))
    }

    fn walk(&mut self, map: &TileMap, dt: f32) {
        let mut stride = SPEED * dt / cost(map, map.layout().cell_at(self.at)).unwrap_or(2) as f32;
        while let Some(next) = self.path.last().map(|&cell| map.center(cell)) {
            if next.x != self.at.x {
                self.faces_left = next.x < self.at.x;
            }
            // The ground is seen at a slant, so a step up the screen is twice as long as it looks.
            let distance = ((next - self.at) * vec2(1.0, 2.0)).length();
            if distance > stride {
                self.at = self.at.lerp(next, stride / distance);
                break;
            }
            (self.at, stride) = (next, stride - distance);
            self.path.pop();
        }
    }
}

/// What it costs to walk into a cell, if that can be done.
fn cost(map: &TileMap, cell: IVec2) -> Option<u32> {
    let is_road = map.kinds_at(cell).any(|kind| kind.class == "road");
    (map.solid_at(cell) == Solid::No).then_some(if is_road { 1 } else { 2 })
}

fn build_map(ctx: &mut Context) -> Result<TileMap> {
    let ground = ctx.assets.sprite("isometric/ground.png")?.sheet(96, 64)?;
    let things = ctx.assets.sprite("isometric/things.png")?.sheet(96, 128)?;
    let mut map = TileMap::new(Layout::isometric(96.0, 48.0));
    // A ground tile's slab hangs below its cell.
    let mut add_ground = |kind: TileKind| map.add_tile(kind.offset(vec2(0.0, 16.0)));
    let grass = [0, 1].map(|frame| add_ground(TileKind::new(ground.frame(frame))));
    let road = add_ground(TileKind::new(ground.frame(2)).class("road"));
    let water = add_ground(TileKind::animated([3, 4].map(|frame| (ground.frame(frame), 0.6))).solid(true));
    let [fir, oak, rock, house] =
        [0, 1, 2, 3].map(|frame| map.add_tile(TileKind::new(things.frame(frame)).solid(true)));

    let is_road = |cell: IVec2| cell.y == 20 || cell.y == 8 || (cell.x == 15 && cell.y > 8) || cell.x == 32;
    let is_river = |cell: IVec2| (cell.x as f32 - 23.0 - 2.5 * (cell.y as f32 / 4.0).sin()).abs() < 1.6;
    map.add_layer("ground").fill(IVec2::splat(SIDE), |cell| match cell {
        _ if is_road(cell) => road,
        _ if is_river(cell) => water,
        _ => grass[(cell.element_sum() % 2) as usize],
    });
    let mut random = Random::new(3);
    map.add_layer("things").fill(IVec2::splat(SIDE), |cell| {
        let woods = (cell.x as f32 / 3.0).sin() * (cell.y as f32 / 4.0).cos();
        match cell {
            _ if is_road(cell) || is_river(cell) || (cell - ivec2(16, 21)).length_squared() < 12 => None,
            _ if is_road(cell + IVec2::X) && random.chance(0.2) => Some(house),
            _ if random.chance(woods - 0.3) => Some(if random.chance(0.7) { fir } else { oak }),
            _ => random.chance(0.025).then_some(rock),
        }
    });
    Ok(map)
}

pub(crate) struct Field {
    pub(crate) map: TileMap,
    pub(crate) soldiers: Vec<Soldier>,
    soldier: Sprite,
    /// Where the selection box was started, in the world.
    anchor: Option<Vec2>,
    mouse: Vec2,
}

impl Field {
    pub(crate) fn new(ctx: &mut Context) -> Result<Self> {
        let map = build_map(ctx)?;
        let soldiers = (0..12).map(|index| ivec2(14 + index % 4, 20 + index / 4)).map(|goal| Soldier {
            at: map.center(goal),
            goal,
            path: Vec::new(),
            selected: false,
            faces_left: false,
        });
        let soldiers = soldiers.collect();
        ctx.camera.center = map.center(ivec2(19, 19));
        let soldier = ctx.assets.sprite("isometric/things.png")?.sheet(96, 128)?.frame(4);
        Ok(Self { map, soldiers, soldier, anchor: None, mouse: Vec2::ZERO })
    }

    fn select(&mut self, ctx: &Context) {
        if ctx.input.pressed(MouseButton::Left) {
            self.anchor = Some(self.mouse);
        }
        if let Some(anchor) = self.anchor.take_if(|_| !ctx.input.held(MouseButton::Left)) {
            let area = Rect::between(anchor, self.mouse);
            for soldier in &mut self.soldiers {
                let stays = soldier.selected && ctx.input.modifiers().shift;
                soldier.selected = stays || soldier.picture_area().collides(area);
            }
        }
    }

    /// Gives each selected soldier a free cell of its own near `target`, and a path to it.
    fn send(&mut self, target: IVec2) {
        let (to_cell, from_cell) = (|at: IVec2| Cell::new(at.x, at.y), |cell: &Cell| ivec2(cell.x, cell.y));
        let map = &self.map;
        let paths = Paths::new(SIDE, SIDE, Neighbours::Eight, |cell| cost(map, from_cell(&cell)));
        let mut places: Vec<_> =
            paths.reach(to_cell(target), 12).iter().map(|(cell, _)| from_cell(cell)).collect();
        let is_taken = |place| self.soldiers.iter().any(|other| !other.selected && other.goal == place);
        places.retain(|&place| cost(map, place).is_some() && !is_taken(place));
        places.sort_by_key(|place| place.distance_squared(target));
        for (soldier, place) in self.soldiers.iter_mut().filter(|soldier| soldier.selected).zip(places) {
            // It finishes the step that it is taking.
            let from = soldier.path.last().copied().unwrap_or(soldier.goal);
            if let Some(path) = paths.shortest(to_cell(from), to_cell(place)) {
                (soldier.goal, soldier.path) = (place, path.cells.iter().rev().map(from_cell).collect());
            }
        }
    }

    fn outline(&self, canvas: &mut Canvas, cell: IVec2, scale: f32, color: Color) {
        let corners = [vec2(0.0, -24.0), vec2(48.0, 0.0), vec2(0.0, 24.0), vec2(-48.0, 0.0)];
        canvas.polygon(&corners.map(|corner| corner * scale), color).at(self.map.center(cell)).outline(2.0);
    }
}

impl Game for Field {
    fn update(&mut self, ctx: &mut Context) -> Result<()> {
        ctx.camera.drag(-ctx.input.direction() * 700.0 * ctx.dt());
        let zoom = ctx.camera.zoom * 1.15_f32.powf(ctx.input.wheel().y);
        ctx.camera.zoom_at(ctx.input.mouse(), zoom.clamp(0.4, 2.0));
        ctx.camera.keep_inside(self.map.bounds().grown(100.0));
        self.mouse = ctx.mouse_world();

        self.select(ctx);
        if let Some(target) = self.map.cell_at(self.mouse).filter(|_| ctx.input.pressed(MouseButton::Right)) {
            self.send(target);
        }
        self.soldiers.iter_mut().for_each(|soldier| soldier.walk(&self.map, ctx.dt()));
        Ok(())
    }

    fn draw(&self, canvas: &mut Canvas) {
        let [ground, things] = self.map.layers() else { return };
        canvas.map_layer(&self.map, ground);
        if let Some(cell) = self.map.cell_at(self.mouse) {
            self.outline(
                canvas,
                cell,
                1.0,
                if cost(&self.map, cell).is_some() { Color::WHITE } else { Color::CORAL },
            );
        }
        for soldier in self.soldiers.iter().filter(|soldier| soldier.selected) {
            let mut from = soldier.at;
            for to in soldier.path.iter().rev().map(|&cell| self.map.center(cell)) {
                canvas.line(std::mem::replace(&mut from, to), to, Color::WHITE.alpha(0.35)).width(2.0);
            }
            self.outline(canvas, soldier.goal, 0.5, Color::WHITE);
        }

        canvas.sorted(|canvas| {
            canvas.map_layer(&self.map, things).by_depth();
            for soldier in &self.soldiers {
                let sway = if soldier.path.is_empty() { 0.0 } else { 0.12 * (canvas.time() * 16.0).sin() };
                let picture = canvas.sprite(self.soldier, soldier.at).origin(FOOT);
                picture.flip_x(soldier.faces_left).rotation(sway).depth(soldier.at.y);
            }
        });
        for soldier in self.soldiers.iter().filter(|soldier| soldier.selected) {
            let arrow = [vec2(-6.0, -60.0), vec2(6.0, -60.0), vec2(0.0, -50.0)];
            canvas.polygon(&arrow, Color::GOLD).at(soldier.at);
        }
        if let Some(area) = self.anchor.map(|anchor| Rect::between(anchor, self.mouse)) {
            canvas.rect(area, Color::WHITE.alpha(0.15));
            canvas.rect(area, Color::WHITE).outline(2.0);
        }

        canvas.on_screen(|canvas| {
            let keys = "Drag: select (Shift adds)    Right click: go there    Arrows: scroll    Wheel: zoom";
            canvas.rect(rect(0.0, 680.0, 1280.0, 40.0), INK.alpha(0.85));
            canvas.text(keys, vec2(640.0, 700.0)).size(18.0).centered();
        });
    }
}

fn main() -> Result<()> {
    run(Config::new("Isometric").background(INK), Field::new)
}
