//! What the player asks of the ship.

use creator_engine::prelude::*;

pub const HELP: &str = "Arrows or WASD  fly      Space  fire      X  bomb      Shift  slow      Esc  pause";

pub struct Controls {
    pub steer: Vec2,
    pub fire: bool,
    pub slow: bool,
    pub bomb: bool,
    pub pause: bool,
}

pub fn set_up(ctx: &mut Context) {
    ctx.input.bind("fire", Key::Space).bind("fire", Key::Z).bind("fire", Pad::South);
    ctx.input.bind("slow", Key::LeftShift).bind("slow", Key::RightShift).bind("slow", Pad::West);
    ctx.input.bind("bomb", Key::X).bind("bomb", Pad::East);
    ctx.input.bind("pause", Key::Escape).bind("pause", Key::P).bind("pause", Pad::Start);
}

pub fn read(ctx: &Context) -> Controls {
    let input = &ctx.input;
    Controls {
        steer: input.direction(),
        fire: input.held("fire"),
        slow: input.held("slow"),
        bomb: input.pressed("bomb"),
        pause: input.pressed("pause"),
    }
}
