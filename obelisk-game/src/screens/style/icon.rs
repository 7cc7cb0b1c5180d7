//! The small pictures on buttons and cards.

/// The frames of `icons.svg`, in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Icon {
    // The deeds.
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
    Mirror,
    Inspect,
    Fill,
    Fast,
    Help,
    // The emblems.
    Red,
    Blue,
    Neutral,
}
