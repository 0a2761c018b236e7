use derive_more::{Add, AddAssign, Mul, Sum};

/// What a skill does for a run, in terms that add up over a roster.
#[derive(Clone, Copy, Debug, Default, PartialEq, Add, AddAssign, Mul, Sum)]
pub struct Merit {
    /// Damage added to a win.
    pub add: f64,
    /// The logarithm of the factor on a win's damage.
    pub power: f64,
    /// Damage in a battle that no factor multiplies.
    pub strike: f64,
    /// How far it lowers the logarithm of the chance of winning no hand at all.
    pub safety: f64,
    /// Money for each battle.
    pub money: f64,
    /// Money for each battle, as a share of the enemy's morale.
    pub spoils: f64,
    /// Better markets, as the `power` that they would buy over a whole run.
    pub trade: f64,
}
