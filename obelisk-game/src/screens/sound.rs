//! Sound effects and music. `cargo xtask sounds` makes the files, at the loudness that they are played at.

use creator_engine::prelude::*;

const MUSIC_FADE_SECONDS: f32 = 1.2;

/// Declares an enum with a file for each of its variants.
macro_rules! files {
    ($(#[$doc:meta])* $name:ident { $($variant:ident = $file:literal,)* }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(crate) enum $name { $($variant,)* }

        impl $name {
            const FILES: &[&str] = &[$(concat!("sounds/", $file, ".ogg"),)*];
        }
    };
}

files! {
    /// A short sound.
    Cue {
        Click = "click", Select = "select", Deselect = "deselect", Refuse = "refuse", Undo = "undo",
        Hint = "hint", Place = "place", Erase = "erase", Notice = "notice",
        Step = "step", Hoof = "hoof", Swing = "swing", Bow = "bow", Bolt = "bolt", Breath = "breath",
        Sweep = "sweep", Cast = "cast", Fireball = "fireball", Blast = "blast",
        Hit = "hit", Block = "block", Heal = "heal", Cage = "cage", Free = "free", Summon = "summon",
        Vanish = "vanish", Death = "death", Roar = "roar",
        Capture = "capture", Score = "score", RedTurn = "red_turn", BlueTurn = "blue_turn", End = "end",
    }
}

files! {
    /// A piece that loops.
    Music { Menu = "music_menu", Battle = "music_battle", Victory = "music_victory", Defeat = "music_defeat", }
}

/// Everything that the game can play.
pub(crate) struct Sounds {
    cues: Vec<Sound>,
    pieces: Vec<Sound>,
}

impl Sounds {
    pub fn load(ctx: &mut Context) -> Result<Self> {
        Ok(Self {
            cues: Cue::FILES.iter().map(|file| ctx.assets.sound(file)).collect::<Result<_, _>>()?,
            pieces: Music::FILES.iter().map(|file| ctx.assets.music(file)).collect::<Result<_, _>>()?,
        })
    }

    pub fn play(&self, ctx: &mut Context, cue: Cue) {
        ctx.audio.play(self.cues[cue as usize]);
    }

    /// Plays something that happens at a place in the world, from that side.
    pub fn play_at(&self, ctx: &mut Context, cue: Cue, place: Vec2) {
        let view = ctx.camera.viewport;
        let pan = ((ctx.camera.to_screen(place).x - view.center().x) / view.w.max(1.0)).clamp(-0.5, 0.5);
        // Noises that repeat vary a little. Whatever has a tune stays in the music's key.
        let repeats = matches!(cue, Cue::Step | Cue::Hoof | Cue::Swing | Cue::Bow | Cue::Hit | Cue::Death);
        let pitch = if repeats { Random::new(ctx.frame()).range(0.9..1.1) } else { 1.0 };
        ctx.audio.play(self.cues[cue as usize]).pan(pan).pitch(pitch);
    }

    /// Fades over to a piece, unless it is on already.
    pub fn music(&self, ctx: &mut Context, music: Music) {
        ctx.audio.play_music(self.pieces[music as usize], MUSIC_FADE_SECONDS);
    }
}
