use std::ops::{AddAssign, Mul};

/// What a skill does for a run, in terms that add up over a roster.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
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

impl AddAssign for Merit {
    fn add_assign(&mut self, other: Self) {
        self.add += other.add;
        self.power += other.power;
        self.strike += other.strike;
        self.safety += other.safety;
        self.money += other.money;
        self.spoils += other.spoils;
        self.trade += other.trade;
    }
}

impl Mul<f64> for Merit {
    type Output = Self;

    fn mul(self, factor: f64) -> Self {
        Self {
            add: self.add * factor,
            power: self.power * factor,
            strike: self.strike * factor,
            safety: self.safety * factor,
            money: self.money * factor,
            spoils: self.spoils * factor,
            trade: self.trade * factor,
        }
    }
}
