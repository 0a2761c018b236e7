//! What a skill keeps count of, whoever holds it.

use sanguopai_schema::{Effect, Span, Stat};

use super::View;
use crate::{Source, skills::Holder};

impl View<'_> {
    /// The counter of a skill that keeps one.
    pub fn counter_of(self, source: Source) -> Option<u64> {
        let skill = source.skill(self.rules().content())?;
        let holder =
            self.holder_of(source).filter(|_| skill.has(Effect::Count) || skill.counter > 0)?;
        Some(self.stat(Stat::Counter, holder).unsigned_abs())
    }

    /// How often a skill that is limited for the whole run can still fire.
    pub fn uses_left(self, source: Source) -> Option<u32> {
        let limit = source.skill(self.rules().content())?.first.limit;
        let limit = limit.filter(|it| it.span == Span::Run)?;
        Some(limit.times.saturating_sub(self.holder_of(source)?.usage(&self.run.state).run))
    }

    /// `None` for a general or a relic that the player does not hold.
    fn holder_of(self, source: Source) -> Option<Holder> {
        match source {
            Source::General(id) => self.generals().position(|it| it.id == id).map(Holder::Ally),
            Source::Relic(id) => self.relics().position(|it| it.id == id).map(Holder::Relic),
            Source::Bond(_)
            | Source::Scheme(_)
            | Source::TierRule(_)
            | Source::BossRule(_)
            | Source::LordRule(_)
            | Source::Reward(_)
            | Source::Formation(_)
            | Source::Inscription(_) => Some(Holder::Rule(source)),
        }
    }
}
