//! A held general as it stands now: its rank, its counter and how far its figure has grown.

use sanguopai_rules::Source;
use sanguopai_schema::{Clause, EffectKind, General, HasSkill, Skill};

use crate::{
    animation::Firing,
    view::{
        prelude::*,
        skill_summary::{SkillSummary, headline},
    },
};

#[derive(Clone, Copy)]
pub struct Standing<'a> {
    scene: Scene<'a>,
    pub slot: usize,
    pub general: &'static General,
    /// At its rank.
    pub skill: Skill,
}

impl<'a> Standing<'a> {
    pub fn of(scene: Scene<'a>, slot: usize) -> Option<Self> {
        let (general, skill) = scene.view.generals().nth(slot).zip(scene.view.skill_of(slot))?;
        Some(Self { scene, slot, general, skill })
    }

    /// What it gives when it fires.
    pub fn figure(self) -> SkillSummary {
        self.figure_of(self.skill)
    }

    fn figure_of(self, skill: Skill) -> SkillSummary {
        let clause @ Clause { effect, target, .. } = headline(skill);
        let amount = self.scene.view.amount_now(self.slot, clause);
        SkillSummary::of_firing(self.scene.words, Firing { effect, target, amount })
    }

    /// Whether its figure is a part of the score, and so may be missing from one.
    pub fn scores(self) -> bool {
        headline(self.skill).effect.kind() == EffectKind::Bonus
    }

    fn source(self) -> Source {
        Source::General(self.general.id)
    }

    /// What its figure leaves out: its counter, or the skill to which a rank has added that figure.
    pub fn aside(self) -> Option<SkillSummary> {
        let (words, own) = (self.scene.words, self.general.skill());
        let counter = self.scene.view.counter_of(self.source());
        let counter = counter.map(|it| SkillSummary::plain(words.number(it), TEAL));
        let is_outshone = headline(own).damage_gain().is_none() && own != self.skill;
        counter.or_else(|| is_outshone.then(|| self.figure_of(own)))
    }

    /// A line for each thing that its skill's text does not say.
    pub fn facts(self) -> Vec<String> {
        let Scene { words, view, .. } = self.scene;
        let figure = self.figure().text;
        let has_grown = figure != SkillSummary::of_skill(words, self.skill).text;
        let facts = [
            view.rank(self.slot).map(|rank| words.fill(UiKey::RankNow, &[&words.pick(rank.name)])),
            has_grown.then(|| words.fill(UiKey::FigureNow, &[&figure])),
            self.scene.counts(self.source()),
            view.is_disabled(self.slot).then(|| words.get(UiKey::Silenced)),
        ];
        facts.into_iter().flatten().collect()
    }

    /// Its skill after the next promotion, once those are open.
    pub fn promoted(self) -> Option<Skill> {
        let view = self.scene.view;
        let rank = view.next_rank(self.slot).filter(|_| view.are_promotions_open())?;
        Some(self.general.skill().at_rank(Some(rank)))
    }

    /// The next rank, and under it the figure before and after.
    pub fn promotion(self) -> Option<String> {
        let (words, promoted) = (self.scene.words, self.promoted()?);
        let rank = words.pick(self.scene.view.next_rank(self.slot)?.name);
        let mut figures = [self.skill, promoted].map(|skill| self.figure_of(skill).text);
        if figures[0] == figures[1] {
            // It has yet to grow, and so only the step of its growth differs.
            figures = [self.skill, promoted].map(|skill| SkillSummary::of_skill(words, skill).text);
        }
        let [before, after] = figures;
        // A skill with no figure of its own is kept, and gains one.
        let after = if headline(self.skill).damage_gain().is_some() {
            after
        } else {
            format!("{before} {after}")
        };
        Some(format!(
            "{}\n{}",
            words.fill(UiKey::PromoteTo, &[&rank]),
            words.becomes(&before, &after)
        ))
    }
}
