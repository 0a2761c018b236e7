//! A skill in a word or a figure, for where there is no room for its sentence.

use sanguopai_rules::Bonus;
use sanguopai_schema::{Clause, Effect, EffectKind, Skill, Target};

use crate::{animation::Firing, view::prelude::*};

pub const HEIGHT: i32 = 14;
const PADDING: i32 = 3;

pub struct SkillSummary {
    /// A picture of the `ui` folder that stands before the text.
    icon: Option<&'static str>,
    pub text: String,
    pub color: Color,
}

fn signed(amount: f64, size: String) -> String {
    format!("{}{size}", if amount < 0.0 { '-' } else { '+' })
}

fn percent(words: Words, share: f64) -> String {
    format!("{}%", words.figure((share.abs() * 1000.0).round() / 10.0))
}

/// The clause that stands for a skill: the first that deals more damage, or else the first that
/// does more than keep count.
pub fn headline(skill: Skill) -> Clause {
    let gain = skill.clauses().find(|clause| clause.damage_gain().is_some());
    let deed = || skill.clauses().find(|clause| clause.effect.kind() != EffectKind::Counter);
    gain.or_else(deed).unwrap_or(skill.first)
}

impl SkillSummary {
    pub fn plain(text: String, color: Color) -> Self {
        Self { icon: None, text, color }
    }

    pub fn of_bonus(words: Words, bonus: Bonus) -> Self {
        match bonus {
            Bonus::Add(amount) => {
                let color = if amount < 0.0 { ASH } else { INDIGO };
                Self::plain(signed(amount, words.factor(amount.abs())), color)
            }
            Bonus::Multiply(factor) => {
                Self::plain(words.fill(UiKey::StepMultiply, &[&words.factor(factor)]), SEAL)
            }
        }
    }

    /// What a skill is worth as its row has it, for one of whatever it counts.
    pub fn of_skill(words: Words, skill: Skill) -> Self {
        let Clause { effect, target, value, .. } = headline(skill);
        let amount = value.unwrap_or_default() + f64::from(effect == Effect::Grow);
        Self::of_firing(words, Firing { effect, target, amount })
    }

    pub fn of_firing(words: Words, Firing { effect, target, amount }: Firing) -> Self {
        use Target::*;
        let word = |key| Self::plain(words.get(key), TEAL);
        let marked = |icon, text, color| Self { icon: Some(icon), text, color };
        let change = signed(amount, words.figure(amount.abs()));
        match (effect, target) {
            (Effect::Add, _) => Self::of_bonus(words, Bonus::Add(amount)),
            (Effect::Multiply | Effect::Grow, _) => Self::of_bonus(words, Bonus::Multiply(amount)),
            (Effect::Strike, None) => marked("pointer", words.figure(amount), PLUM),
            (Effect::Strike, Some(_)) => marked("pointer", percent(words, amount), PLUM),
            (Effect::Gain | Effect::Change, _) => match target {
                Some(Money) => marked("coin", change, BRONZE_DARK),
                Some(Spoils) => marked("coin", signed(amount, percent(words, amount)), BRONZE_DARK),
                Some(Hands) => marked("flag", change, JADE),
                Some(Discards) => marked("discard", change, JADE),
                Some(Hits) => marked("hit", change, JADE),
                Some(Morale) => word(UiKey::BriefRally),
                Some(Schemes | SchemeSlots) => word(UiKey::BriefScheme),
                Some(Relics) => word(UiKey::BriefRelic),
                Some(Training) => word(UiKey::BriefTrain),
                Some(Price | RerollPrice | PromotionPrice | GoodsPrice) => word(UiKey::BriefPrice),
                Some(Slots) => word(UiKey::BriefSlots),
                Some(Offers) => word(UiKey::BriefOffers),
                Some(Rarity) => word(UiKey::BriefRarity),
                None
                | Some(
                    Damage | Base | BustLine | EnemyBustLine | Threshold | Win | Push | Lose | Deck
                    | HoleCard | UpCard | EnemyHand | Hand | HighestCard | LowestCard | LastCard
                    | Discarded | ThisCard | Own | Left | Right | Leftmost | Rightmost,
                ) => word(UiKey::BriefRule),
            },
            (Effect::Turn, _) => word(UiKey::BriefTurn),
            (Effect::Peek, _) => word(UiKey::BriefPeek),
            (Effect::Reorder, _) => word(UiKey::BriefReorder),
            (Effect::Swap, _) => word(UiKey::BriefSwap),
            (Effect::Transform, _) => word(UiKey::BriefTransform),
            (Effect::MatchSuit, _) => word(UiKey::BriefSuit),
            (Effect::Remove, _) => word(UiKey::BriefRemove),
            (Effect::Draw, _) => word(UiKey::BriefDraw),
            (Effect::Halt, _) => word(UiKey::BriefHalt),
            (Effect::Copy, _) => word(UiKey::BriefCopy),
            (Effect::Disable, _) => word(UiKey::BriefDisable),
            (Effect::Repeat, _) => word(UiKey::BriefRepeat),
            (Effect::Count, _) => {
                Self::plain(format!("{} {change}", words.get(UiKey::BriefCounter)), TEAL)
            }
            (Effect::Reset, _) => word(UiKey::BriefReset),
            (Effect::Leave, _) => word(UiKey::Departs),
            (Effect::Destroy, _) => word(UiKey::BriefDestroy),
            (Effect::Promote, _) => word(UiKey::BriefPromote),
            (Effect::Remake | Effect::Dye | Effect::Duplicate, _) => word(UiKey::BriefEdit),
            (Effect::Burn, _) => word(UiKey::BriefBurn),
            (Effect::Inscribe, _) => word(UiKey::BriefInscribe),
        }
    }

    fn icon_width(&self) -> i32 {
        self.icon.map_or(0, |icon| widgets::ui_picture(icon).width() + 1)
    }

    pub fn width(&self) -> i32 {
        self.icon_width() + text::width(&self.text) + 2 * PADDING
    }

    /// As a small tablet that fills `rect`.
    pub fn draw<A>(&self, ui: &mut Ui<A>, rect: Rect) {
        widgets::raised_panel(ui, rect, self.color);
        let mut room = rect.inset_by(1, 0);
        if let Some(icon) = self.icon.filter(|_| self.width() <= rect.width + PADDING) {
            widgets::emblem(ui, icon, room.cut_left(self.icon_width()).shifted(1, 0));
        }
        let ink = if self.color == ASH { BAMBOO_DARK } else { PAPER };
        ui.text(TextBox::new(room, &self.text, ink).centered().abridged());
    }
}
