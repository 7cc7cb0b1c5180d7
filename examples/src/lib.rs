//! The examples are in `examples/`, one file each.

pub mod desert;

/// Compiles the listings of these pages of the manual, as documentation tests.
macro_rules! manual {
    ($($name:ident = $page:literal,)*) => {
        $(#[cfg(doctest)] #[doc = include_str!(concat!("../../docs/", $page))] mod $name {})*
    };
}

manual! {
    readme = "../README.md",
    animation = "animation.md",
    ai = "ai.md",
    arena = "arena.md",
    assets = "assets.md",
    board_games = "board-games.md",
    camera = "camera.md",
    choosing_an_ai = "choosing-an-ai.md",
    cheat_sheet = "cheat-sheet.md",
    collision = "collision.md",
    console = "console.md",
    drawing = "drawing.md",
    effects = "effects.md",
    grid = "grid.md",
    helmsman = "helmsman.md",
    input = "input.md",
    loading = "loading.md",
    scenes = "scenes.md",
    shaders = "shaders.md",
    sound = "sound.md",
    storage = "storage.md",
    testing = "testing.md",
    text = "text.md",
    tile_maps = "tile-maps.md",
    text_input = "text-input.md",
    widgets = "widgets.md",
    window = "window.md",
}
