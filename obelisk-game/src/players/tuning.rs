//! The names of the numbers that steer the computer players, and the values that tuning starts from.

use creator_ai::Weights;

macro_rules! weights {
    (score { $($term:ident = $weight:literal,)* } policy { $($name:ident = $value:literal,)* }) => {
        pub(super) const DEFAULTS: &[(&str, f32)] =
            &[$((stringify!($term), $weight),)* $((stringify!($name), $value),)*];

        const TERMS: usize = [$($weight),*].len();

        /// The policy's share of the weights.
        #[derive(Clone, Copy)]
        pub(super) struct Tuning<'a>(&'a [f32; DEFAULTS.len() - TERMS]);

        #[expect(non_camel_case_types)]
        enum Index {
            $($name,)*
        }

        impl Tuning<'_> {
            pub const DEFAULT: Tuning<'static> = Tuning(&[$($value),*]);

            $(pub fn $name(self) -> f32 {
                self.0[Index::$name as usize]
            })*
        }
    };
}

// A score is in the units of a unit's cost: an unhurt swordsman is about 10. docs/ai-strength.md explains each.
weights! {
    score {
        material = 0.6,
        swordsmen = 5.0,
        archers = 6.0,
        knights = 9.0,
        mages = 8.0,
        mana = 0.5,
        points = 3.0,
        obelisks = 12.0,
        race = 20.0,
        prospects = 40.0,
        control = 15.0,
        guards = -5.0,
        footholds = 2.0,
        distance = -0.15,
        under_fire = -0.3,
        in_peril = -0.1,
        pressure = 0.1,
        shooters_in_melee = -1.0,
        stronger_of_pair = 0.3,
        two_on_one = 0.5,
        trapped = -0.8,
        cover = 0.3,
    }
    policy {
        worth_swordsman = 1.0,
        worth_archer = 1.0,
        worth_knight = 1.0,
        worth_mage = 1.0,
        worth_dragon = 15.0,
        focus = 0.4,
        kill = 0.4,
        slay = 0.5,
        pin = 0.5,
        fear_swordsman = 0.15,
        fear_archer = 0.3,
        fear_knight = 0.15,
        fear_mage = 0.3,
        fear_death = 0.5,
        fear_neutral = 0.4,
        courage = 1.0,
        forest = 0.3,
        huddle = 0.05,
        pull_fighter = 0.6,
        pull_shooter = 0.5,
        capture = 8.0,
        hold = 4.0,
        want_free = 10.0,
        want_taken = 10.0,
        want_threatened = 8.0,
        want_hunt = 1.0,
        avoid_guards = 2.0,
        avoid_crowd = 0.06,
        avoid_enemies = 0.02,
        mana_price = 0.8,
        heal = 1.0,
        cage = 0.2,
        trap = 0.7,
        deny = 4.0,
    }
}

impl<'a> Tuning<'a> {
    /// Weights that are not Obelisk's count as the default ones.
    pub fn of(weights: &'a Weights) -> Self {
        let values = weights.values().get(TERMS..).and_then(|values| values.try_into().ok());
        values.map_or(Tuning::DEFAULT, Self)
    }
}
