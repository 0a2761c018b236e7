//! Conditions that no moment of a game meets, and counts that never leave 0.

use sheetbake_types::Notation;

use super::{
    bounds::{Moment, allies_of},
    *,
};
use crate::check::skill::named;

/// This many times what the settings give takes nearly every skill of a kind at once.
const FAR_FETCHED: i64 = 4;

/// A faction, and how many of its generals the player is sure to hold.
type Held = Option<(Faction, u32)>;

pub(super) struct Judge {
    pub reach: Reach,
    pub limits: Limits,
}

fn comparison(stat: Stat, comparator: Comparator, number: i64) -> Comparison {
    Comparison { stat, comparator, number, other: None }
}

/// As a designer types it in each language.
fn written(comparisons: &[Comparison]) -> Message {
    let chinese = comparisons.iter().map(|it| {
        let right = it.other.map_or(it.number.to_string(), |stat| stat.label().into());
        format!("{} {} {right}", it.stat.label(), it.comparator.sign())
    });
    let english = Condition::all_of(comparisons.iter().copied()).write();
    Message::new(english, Vec::from_iter(chinese).join("; "))
}

impl Judge {
    /// The least and the most that a stat can be.
    pub fn range(&self, trigger: Trigger, stat: Stat) -> (i64, i64) {
        let moment = Moment { limits: &self.limits, trigger, comparisons: &[] };
        let (least, most) = moment.bounds(&self.reach).map_or((0, i64::MAX), |bounds| bounds[stat]);
        // The bounds leave the hand's own stats to the search.
        let counts_cards = stat.range() == Stat::Cards.range() && stat.scope() == Scope::Round;
        (least, if counts_cards { most.min(self.limits.cards) } else { most })
    }

    fn can_hold(&self, trigger: Trigger, held: Held, comparisons: &[Comparison]) -> bool {
        let held = held.map(|it| comparison(allies_of(it.0), Comparator::AtLeast, it.1.into()));
        let comparisons = &[comparisons, held.as_slice()].concat();
        let moment = Moment { limits: &self.limits, trigger, comparisons };
        moment.bounds(&self.reach).is_some_and(|bounds| hands::any_meets(&moment, &bounds))
    }

    pub fn condition(&self, trigger: Trigger, condition: Condition, held: Held) -> Option<Doubt> {
        let together = self.comparisons(trigger, &condition.all, held);
        // Each side of an "or" has to hold with all the rest.
        let mut sides = condition.any.iter().flat_map(|any| any.of.iter());
        together.or_else(|| {
            sides.find_map(|&side| {
                let (all, text) = ([&condition.all[..], &[side]].concat(), written(&[side]));
                doubt!(
                    !self.can_hold(trigger, held, &all) && self.can_hold(trigger, held, &condition.all),
                    NeverHolds,
                    ("\"{text}\" never holds here, so it adds nothing to its \"or\"", "「{text}」在這裡永遠不會成立，寫在「或」裡沒有作用"; text),
                    ("check the number and the sign", "請檢查數字與比較符號"),
                )
            })
        })
    }

    fn comparisons(&self, trigger: Trigger, all: &[Comparison], held: Held) -> Option<Doubt> {
        if all.is_empty() {
            return None;
        }
        let can_hold = |comparisons: &[Comparison]| self.can_hold(trigger, held, comparisons);
        let first_time = [all, &[comparison(Stat::TimesFired, Comparator::Equal, 0)]].concat();
        if can_hold(&first_time) {
            let doubt = |it| self.always_holds(trigger, it).or_else(|| self.far_fetched(it));
            return all.iter().find_map(doubt);
        }
        if all.iter().any(|it| [Some(it.stat), it.other].contains(&Some(Stat::TimesFired)))
            && can_hold(all)
        {
            return Some(never_starts());
        }
        // What cannot hold even with no condition is the fault of another cell.
        if !can_hold(&[]) {
            return None;
        }
        let mut core = all.to_vec();
        for at in (0..core.len()).rev() {
            let without = [&core[..at], &core[at + 1..]].concat();
            if !can_hold(&without) {
                core = without;
            }
        }
        Some(self.never_holds(trigger, held, &core))
    }

    /// `core` is the fewest comparisons that cannot hold together.
    fn never_holds(&self, trigger: Trigger, held: Held, core: &[Comparison]) -> Doubt {
        let (text, cards) = (written(core), self.limits.cards);
        let &[only @ Comparison { other: None, .. }] = core else {
            return Doubt::new(
                Slip::NeverHolds,
                message!(
                    "no hand or moment meets \"{text}\", so the row never acts",
                    "沒有任何手牌或局面符合「{text}」，這一列永遠不會有作用"; text
                ),
                message!(
                    "all the comparisons must hold at once: check their signs, or take one out",
                    "所有比較必須同時成立：請檢查比較符號，或拿掉其中一個"
                ),
            );
        };
        let message = match only.stat.scope() == Scope::Round {
            true => message!(
                "no hand meets \"{text}\", so the row never acts. Even with every skill that adds hits, a hand has {cards} cards at most",
                "沒有任何手牌符合「{text}」，這一列永遠不會有作用。就算擁有所有增加要牌的技能，手牌最多也只有 {cards} 張"; text
            ),
            false => message!(
                "\"{text}\" never holds while this row is in force, so the row never acts",
                "這一列生效時，「{text}」永遠不會成立，所以它不會有作用"; text
            ),
        };
        let shorter = Comparison { number: only.number / 10, ..only };
        let help = match (only.stat, held) {
            _ if shorter.number > 0 && self.can_hold(trigger, held, &[shorter]) => {
                let meant = written(&[shorter]);
                message!("did you mean \"{meant}\"?", "是不是要寫「{meant}」？"; meant)
            }
            (Stat::UpCard, _) => message!("here an ace is 11", "這裡的 A 算 11"),
            (stat, Some(_)) if stat.scope() == Scope::Run => message!(
                "check the number and the sign; a general is among the allies that it counts",
                "請檢查數字與比較符號；武將人數包含自己"
            ),
            _ => message!("check the number and the sign", "請檢查數字與比較符號"),
        };
        Doubt::new(Slip::NeverHolds, message, help)
    }

    /// A ceiling far above anything that the stat reaches.
    fn always_holds(&self, trigger: Trigger, it: &Comparison) -> Option<Doubt> {
        let is_ceiling = matches!(it.comparator, Comparator::Less | Comparator::AtMost);
        if !is_ceiling || it.other.is_some() {
            return None;
        }
        let (most, text) = (self.range(trigger, it.stat).1, written(&[*it]));
        doubt!(
            it.number > most.saturating_add(most / 10).saturating_add(1),
            NoEffect,
            (
                "\"{text}\" always holds, as that is never above {most} here",
                "「{text}」永遠成立，因為它在這個時機不會超過 {most}"; text
            ),
            ("lower the number, or take the comparison out", "請改小這個數字，或拿掉這個比較"),
        )
    }

    /// A floor that could be reached in theory, and has probably gained a digit.
    #[expect(clippy::wildcard_enum_match_arm, reason = "the settings bound few stats")]
    fn far_fetched(&self, it: &Comparison) -> Option<Doubt> {
        use Comparator::*;
        let usual = i64::from(match it.stat {
            Stat::Total | Stat::EnemyTotal | Stat::Over | Stat::Margin => {
                self.limits.settings.bust_line
            }
            Stat::Round | Stat::HandsLeft => self.limits.settings.hands,
            _ => return None,
        });
        let is_floor = it.other.is_none() && matches!(it.comparator, AtLeast | Greater | Equal);
        let [text, meant] =
            [*it, Comparison { number: it.number / 10, ..*it }].map(|it| written(&[it]));
        doubt!(
            is_floor && it.number >= FAR_FETCHED * usual,
            Outlier,
            (
                "\"{text}\" asks for far more than the {usual} of the settings, so it hardly ever holds",
                "「{text}」遠超過設定的 {usual}，幾乎不可能成立"; text
            ),
            ("did you mean \"{meant}\"?", "是不是要寫「{meant}」？"; meant),
        )
    }

    pub fn per(&self, clause: &Clause, held: Held) -> Option<Doubt> {
        let stat = clause.per?;
        if stat == Stat::TimesFired {
            return Some(never_starts());
        }
        let all = Some(&clause.condition.all[..]).filter(|all| !all.is_empty())?;
        let counts = [all, &[comparison(stat, Comparator::AtLeast, 1)]].concat();
        let can_hold = |comparisons| self.can_hold(clause.trigger, held, comparisons);
        let stat = named(stat);
        doubt!(
            !can_hold(&counts) && can_hold(all),
            NeverHolds,
            (
                "whenever the condition holds, {stat} is 0, so the skill never fires",
                "條件成立時，{stat}一定是 0，技能永遠不會發動"; stat
            ),
            ("count something else, or change the condition", "請改用別的單位，或修改條件"),
        )
    }
}

fn never_starts() -> Doubt {
    Doubt::new(
        Slip::NeverStarts,
        message!(
            "this counts the row's own firings, which start at 0, so it never fires a first time",
            "這裡算的是這一列自己的發動次數，而次數從 0 開始，所以永遠不會有第一次"
        ),
        message!(
            "count something that grows by itself, such as career_wins",
            "請改用會自行增加的數字，例如「累計獲勝」"
        ),
    )
}
