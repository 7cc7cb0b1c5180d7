//! Every number of the game, in the shape of `assets/rules.toml`.

use super::{DeedKind, Hits, Invalid, Kind, MAX_MAP_SIZE, Mana};
use creator_ai::grid::Radius;
use serde::{Deserialize, Serialize};
use std::{ops::RangeInclusive, sync::LazyLock};

/// A table of the rules file. The range after each number is what a file may give it.
macro_rules! table {
    ($(#[$doc:meta])* $name:ident { $($(#[$field_doc:meta])* $field:ident: $type:ty $(= $range:expr)?,)* }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
        #[serde(deny_unknown_fields)]
        pub struct $name {
            $($(#[$field_doc])* pub $field: $type,)*
        }

        impl Numbers for $name {
            fn list<'a>(&'a mut self, path: String, _: Option<Range>, all: &mut Vec<Number<'a>>) {
                let prefix = if path.is_empty() { path } else { path + "." };
                $(self.$field.list(prefix.clone() + stringify!($field), None$(.or(Some($range)))?, all);)*
            }
        }
    };
}

const LARGE: i32 = 9999;
const FAR: i32 = Radius::MAX;

table! {
    /// All the numbers of a game. The default ones come from `assets/rules.toml`.
    ///
    /// ```
    /// use obelisk_game::rules::{Kind, Rules};
    ///
    /// let mut rules = Rules::default();
    /// rules.set("units.knight.speed", 5)?;
    /// assert_eq!(rules.stats(Kind::Knight).speed, 5);
    /// # Ok::<(), obelisk_game::rules::Invalid>(())
    /// ```
    Rules {
        /// How the game is won.
        victory: VictoryRules,
        /// What a forest does.
        forest: ForestRules,
        /// Each kind of unit.
        units: UnitRules,
        /// A mage's mana.
        mana: ManaRules,
        /// Each deed but the attack.
        deeds: DeedRules,
        /// What a generated map holds.
        generated: GeneratedRules,
    }
}

table! {
    /// How the game is won.
    VictoryRules {
        /// The points that win.
        points: i32 = 1..=LARGE,
        /// What each obelisk gives its owner at the start of a turn.
        points_per_obelisk: i32 = 1..=LARGE,
        /// The game ends after blue's turn in this round.
        last_round: i32 = 1..=LARGE,
    }
}

table! {
    /// What a forest does.
    ForestRules {
        /// The cost to enter.
        cost: i32 = 1..=FAR,
        /// Added to the defence of a unit in it.
        defence: i32 = 0..=LARGE,
    }
}

table! {
    /// Each kind's numbers.
    #[expect(missing_docs, reason = "one field for each kind")]
    UnitRules {
        swordsman: Stats,
        archer: Stats,
        knight: Stats,
        mage: Stats,
        dragon: Stats,
        demon: Stats,
    }
}

table! {
    /// The numbers of one kind of unit.
    Stats {
        /// Its hits when unhurt.
        hits: Hits = 1..=LARGE,
        /// The harm of its attack, before defence.
        damage: i32 = 0..=LARGE,
        /// Taken off the damage of attacks and sweeps on it.
        defence: i32 = 0..=LARGE,
        /// How far it attacks.
        range: i32 = 1..=FAR,
        /// How much it may spend on a move. Neutrals never move.
        speed: i32 = 0..=FAR,
        /// Its worth, which settles a game that is level on points.
        cost: i32 = 0..=LARGE,
    }
}

table! {
    /// A mage's mana.
    ManaRules {
        /// What it starts with, unless that is above `max`.
        start: Mana = 0..=LARGE,
        /// The most that it can hold.
        max: Mana = 0..=LARGE,
        /// What it gains when its side becomes active.
        per_turn: Mana = 0..=LARGE,
    }
}

table! {
    /// Each deed's numbers.
    #[expect(missing_docs, reason = "one field for each deed")]
    DeedRules {
        sweep: SweepRules,
        heal: HealRules,
        cage: CageRules,
        summon: SummonRules,
        fireball: FireballRules,
    }
}

table! {
    /// The knight's sweep.
    SweepRules {
        /// The harm to each hostile, before defence.
        damage: i32 = 0..=LARGE,
    }
}

table! {
    /// Healing.
    HealRules {
        /// Its price.
        mana: Mana = 0..=LARGE,
        /// How far it is cast.
        range: i32 = 1..=FAR,
        /// The most that it restores.
        hits: Hits = 1..=LARGE,
    }
}

table! {
    /// The cage.
    CageRules {
        /// Its price.
        mana: Mana = 0..=LARGE,
        /// How far it is cast.
        range: i32 = 1..=FAR,
    }
}

table! {
    /// Summoning.
    SummonRules {
        /// Its price.
        mana: Mana = 0..=LARGE,
        /// How far it is cast.
        range: i32 = 1..=FAR,
        /// How many ends of turns the demon lasts.
        life: i32 = 1..=99,
    }
}

table! {
    /// The fireball.
    FireballRules {
        /// Its price.
        mana: Mana = 0..=LARGE,
        /// How far it is cast.
        range: i32 = 1..=FAR,
        /// How far around its cell it burns.
        radius: i32 = 0..=FAR,
        /// The hits that everybody there loses.
        damage: i32 = 0..=LARGE,
    }
}

table! {
    /// The size of a generated map, and each side's army on it.
    #[expect(missing_docs, reason = "the names say it")]
    GeneratedRules {
        width: i32 = 13..=MAX_MAP_SIZE,
        height: i32 = 11..=MAX_MAP_SIZE,
        swordsmen: i32 = 0..=250,
        archers: i32 = 0..=250,
        knights: i32 = 0..=250,
        mages: i32 = 0..=250,
    }
}

impl Default for Rules {
    fn default() -> Self {
        static SHIPPED: LazyLock<Rules> = LazyLock::new(|| {
            toml::from_str(include_str!("../../assets/rules.toml")).expect("assets/rules.toml is valid")
        });
        *SHIPPED
    }
}

impl Rules {
    /// The numbers of a kind of unit.
    #[inline]
    pub fn stats(&self, kind: Kind) -> &Stats {
        let UnitRules { swordsman, archer, knight, mage, dragon, demon } = &self.units;
        [swordsman, archer, knight, mage, dragon, demon][kind as usize]
    }

    /// What a deed costs.
    pub fn price(&self, deed: DeedKind) -> Mana {
        match deed {
            DeedKind::Attack | DeedKind::Sweep => Mana(0),
            DeedKind::Heal => self.deeds.heal.mana,
            DeedKind::Cage => self.deeds.cage.mana,
            DeedKind::Summon => self.deeds.summon.mana,
            DeedKind::Fireball => self.deeds.fireball.mana,
        }
    }

    /// How far a unit of `kind` does a deed.
    pub fn range(&self, kind: Kind, deed: DeedKind) -> i32 {
        match deed {
            DeedKind::Attack => self.stats(kind).range,
            DeedKind::Sweep => 1,
            DeedKind::Heal => self.deeds.heal.range,
            DeedKind::Cage => self.deeds.cage.range,
            DeedKind::Summon => self.deeds.summon.range,
            DeedKind::Fireball => self.deeds.fireball.range,
        }
    }

    /// Every number with its path in the rules file, such as `units.knight.speed`.
    pub fn values(mut self) -> Vec<(String, i32)> {
        self.numbers().into_iter().map(|number| (number.path, *number.value)).collect()
    }

    /// Changes the number at `path`, in any letter case, if `value` is one that it may have.
    pub fn set(&mut self, path: &str, value: i64) -> Result<(), Invalid> {
        let number = self.numbers().into_iter().find(|number| number.path.eq_ignore_ascii_case(path));
        let number = number.ok_or_else(|| Invalid::UnknownNumber(path.into()))?;
        *number.value = Invalid::unless_within(&number.path, value, number.allowed)?;
        Ok(())
    }

    /// Finds the first number that is outside its limits.
    pub fn check(mut self) -> Result<(), Invalid> {
        self.numbers().into_iter().try_for_each(|number| {
            Invalid::unless_within(&number.path, (*number.value).into(), number.allowed).map(drop)
        })
    }

    fn numbers(&mut self) -> Vec<Number<'_>> {
        let mut all = Vec::new();
        self.list(String::new(), None, &mut all);
        all
    }
}

type Range = RangeInclusive<i32>;

struct Number<'a> {
    path: String,
    value: &'a mut i32,
    allowed: Range,
}

trait Numbers {
    fn list<'a>(&'a mut self, path: String, allowed: Option<Range>, all: &mut Vec<Number<'a>>);
}

impl Numbers for i32 {
    fn list<'a>(&'a mut self, path: String, allowed: Option<Range>, all: &mut Vec<Number<'a>>) {
        all.extend(allowed.map(|allowed| Number { path, value: self, allowed }));
    }
}

impl Numbers for Hits {
    fn list<'a>(&'a mut self, path: String, allowed: Option<Range>, all: &mut Vec<Number<'a>>) {
        self.0.list(path, allowed, all);
    }
}

impl Numbers for Mana {
    fn list<'a>(&'a mut self, path: String, allowed: Option<Range>, all: &mut Vec<Number<'a>>) {
        self.0.list(path, allowed, all);
    }
}
