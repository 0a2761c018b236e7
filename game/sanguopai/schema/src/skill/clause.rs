use super::{Condition, Effect, Stat, Target, Trigger};

/// One effect of a skill, with all that decides when it fires.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Clause {
    pub trigger: Trigger,
    /// Empty when there is no condition.
    pub condition: Condition,
    pub effect: Effect,
    pub target: Option<Target>,
    pub value: Option<f64>,
    pub per: Option<Stat>,
    /// From 0 to 1. `None` is certain.
    pub chance: Option<f64>,
    /// The clauses on a skill's own trigger share it, and count as one firing.
    pub limit: Option<Limit>,
}

impl Clause {
    /// One that always fires, and has no target.
    pub fn plain(trigger: Trigger, effect: Effect, value: Option<f64>) -> Self {
        let (condition, target, per, chance, limit) = Default::default();
        Self { trigger, condition, effect, target, value, per, chance, limit }
    }

    /// Every stat that its condition compares or its `per` counts.
    pub fn stats(&self) -> impl Iterator<Item = Stat> + use<> {
        self.condition.stats().chain(self.per)
    }

    /// The part of its value that is more damage: 50 of +50, and 0.2 of ×1.2. A drawback has none,
    /// and nor has a share of the morale, which a few ranks would turn into a sure win.
    pub fn damage_gain(&self) -> Option<f64> {
        let gain = match (self.effect, self.target) {
            (Effect::Multiply, _) => self.value? - 1.0,
            (Effect::Strike, Some(Target::Morale)) => return None,
            (Effect::Add | Effect::Grow | Effect::Strike, _) => self.value?,
            _ => return None,
        };
        (gain > 0.0).then_some(gain)
    }

    /// Rounded, so that the card shows exactly what is dealt.
    pub(super) fn at_strength(self, strength: f64) -> Self {
        let Some(gain) = self.damage_gain().filter(|_| strength != 1.0) else { return self };
        let gain = gain * strength;
        let scale = match gain {
            10.0.. => 1.0,
            0.1.. => 100.0,
            0.01.. => 1_000.0,
            _ => 1_000_000.0,
        };
        let value = if self.effect == Effect::Multiply { 1.0 + gain } else { gain };
        Self { value: Some((value * scale).round() / scale), ..self }
    }
}

/// How often a skill may fire.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limit {
    pub times: u32,
    pub span: Span,
}

choice! {
    /// The time over which a limit is counted.
    pub enum Span {
        /// # 每回合
        /// Starts again with each round.
        /// zh: 每回合重新計算。
        Round,
        /// # 每場戰鬥
        /// Starts again with each battle. The market after a battle counts as part of it.
        /// zh: 每場戰鬥重新計算。戰後的市集算在同一場。
        Battle,
        /// # 整局
        /// Counts from the general's recruitment and never starts again.
        /// zh: 從招募起算，不會重新計算。
        Run,
    }
}
