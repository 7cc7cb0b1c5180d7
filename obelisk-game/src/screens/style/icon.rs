//! The small pictures on buttons and cards.

/// The frames of `icons.svg`, in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(dead_code, reason = "every frame needs a name, to keep the order")]
pub(crate) enum Icon {
    // The deeds, in the order of `DeedKind`.
    Attack,
    Sweep,
    Heal,
    Cage,
    Summon,
    Fireball,
    // A unit's numbers.
    Hits,
    Damage,
    Defence,
    Range,
    Speed,
    Mana,
    Life,
    Skull,
    Obelisk,
    // Commands.
    Undo,
    Redo,
    Next,
    EndTurn,
    Threat,
    Hint,
    Auto,
    Menu,
    Log,
    Play,
    Pause,
    StepBack,
    StepForward,
    ToStart,
    ToEnd,
    Tick,
    Cross,
    Lock,
    Star,
    Warning,
    Eraser,
    Mirror,
    Save,
    Inspect,
    Fill,
    Brush,
    Fast,
    Help,
    // The emblems, in the order of `Side`.
    Red,
    Blue,
    Neutral,
}
