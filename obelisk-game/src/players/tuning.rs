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

// docs/ai-strength.md explains each. The ones in play are in assets/weights.toml.
weights! {
    score {
        material = 3.2,
        swordsmen = 17.0,
        archers = 6.0,
        knights = 47.0,
        mages = 6.0,
        mana = 4.0,
        might = 10.0,
        might_in_time = 40.0,
        points = 3.0,
        obelisks = 22.0,
        race = 10.0,
        prospects = 60.0,
        control = 110.0,
        presence = 4.0,
        footholds = 2.0,
        openings = 10.0,
        distance = -0.65,
        under_fire = -0.3,
        in_peril = -0.28,
        pressure = 0.1,
        shooters_in_melee = -1.0,
        stronger_of_pair = 1.5,
        two_on_one = 2.0,
        trapped = -1.5,
        cover = 1.0,
    }
    policy {
        worth_swordsman = 1.7,
        worth_archer = 1.2,
        worth_knight = 2.7,
        worth_mage = 0.79,
        worth_dragon = 7.9,
        focus = 0.3,
        kill = 0.42,
        slay = 0.25,
        pin = 0.44,
        fear_swordsman = 0.12,
        fear_archer = 0.37,
        fear_knight = 0.13,
        fear_mage = 0.65,
        fear_death = 0.71,
        fear_neutral = 0.32,
        courage = 3.0,
        forest = 0.32,
        huddle = 0.046,
        pull_fighter = 1.5,
        pull_shooter = 0.3,
        capture = 4.6,
        hold = 1.8,
        want_free = 21.0,
        want_taken = 14.0,
        want_threatened = 2.7,
        want_hunt = 1.1,
        avoid_guards = 1.4,
        avoid_crowd = 0.01,
        avoid_enemies = 0.011,
        mana_price = 1.8,
        heal = 2.6,
        cage = 0.24,
        trap = 0.52,
        deny = 3.4,
    }
}

impl<'a> Tuning<'a> {
    /// Weights that are not Obelisk's count as the default ones.
    pub fn of(weights: &'a Weights) -> Self {
        let values = weights.values().get(TERMS..).and_then(|values| values.try_into().ok());
        values.map_or(Tuning::DEFAULT, Self)
    }
}
