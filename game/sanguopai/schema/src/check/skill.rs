//! Skills whose columns do not fit together.

use super::{
    grammar::{self, Per, Value},
    *,
};

const DECK_SIZE: f64 = 52.0;
const KING: f64 = 13.0;

/// The faults of the skills of one table.
pub(super) fn check<T: HasSkill>(table: Table<T>, reach: &Reach) -> Vec<Finding> {
    table.iter().enumerate().flat_map(|(position, row)| check_row(position, row, reach)).collect()
}

fn check_row<T: HasSkill>(position: usize, row: &T, reach: &Reach) -> Vec<Finding> {
    let (skill, at) = (&row.skill(), |column: Column, text| column.finding::<T>(position, text));
    // What else is right depends on the target.
    if let Some(message) = wrong_target(skill).or_else(|| no_neighbour::<T>(skill)) {
        return vec![at(column_of!(skill.target), message)];
    }
    // A scheme has no trigger to choose, so the effect is what does not fit.
    let trigger = if T::TABLE == Scheme::TABLE {
        column_of!(skill.effect)
    } else {
        column_of!(skill.trigger)
    };
    let errors = [
        (trigger, wrong_trigger(skill)),
        (column_of!(skill.condition), wrong_condition::<T>(skill.trigger, skill.condition, reach)),
        (column_of!(skill.value), wrong_value(skill)),
        (column_of!(skill.per), wrong_per(skill)),
        (column_of!(skill.per), nothing_to_count::<T>(skill, reach)),
        (column_of!(skill.chance), skill.chance.and_then(|_| not_for_passive(skill))),
        (column_of!(skill.limit), skill.limit.and_then(|_| not_for_passive(skill))),
        (column_of!(skill.limit), row.has_span_without_limit().then(span_without_limit)),
    ];
    let found = |(column, message): (_, Option<_>)| Some(at(column, message?));
    let idle = found((trigger, bonus_without_a_win(skill))).map(|it| it.into_slip(Slip::NoEffect));
    errors.into_iter().filter_map(found).chain(idle).collect()
}

pub(super) fn wrong_condition<T: Row>(
    trigger: Trigger,
    condition: Condition,
    reach: &Reach,
) -> Option<Message> {
    let unknown = |stat| unknown_stat(stat, trigger).or_else(|| needs_a_slot::<T>(stat));
    condition.stats().find_map(unknown).or_else(|| reach.never_met(trigger, condition))
}

fn nothing_to_count<T: Row>(skill: &Skill, reach: &Reach) -> Option<Message> {
    let (stat, trigger) = (skill.per?, skill.trigger);
    let is_known = unknown_stat(stat, trigger).is_none();
    needs_a_slot::<T>(stat).or_else(|| reach.never_counts(trigger, stat).filter(|_| is_known))
}

fn only_for_generals<T: Row>(choice: impl Choice) -> Option<Message> {
    let name = named(choice);
    (T::TABLE != General::TABLE).then(|| {
        message!(
            "{name} is only for generals, as nothing else stands in their row",
            "{name}只能用在武將身上，因為只有武將有左右位置"; name
        )
    })
}

fn needs_a_slot<T: Row>(stat: Stat) -> Option<Message> {
    only_for_generals::<T>(stat).filter(|_| grammar::stat_needs_a_slot(stat))
}

fn no_neighbour<T: Row>(skill: &Skill) -> Option<Message> {
    only_for_generals::<T>(skill.target.filter(|&it| grammar::target_needs_a_slot(it))?)
}

fn span_without_limit() -> Message {
    message!(
        "limit_per is filled in, but there is no limit to count",
        "填了「上限週期」，卻沒有填「次數上限」",
    )
}

/// A choice as each language names it: `add (加傷害)` and `「加傷害」`.
pub(super) fn named(choice: impl Choice) -> Message {
    let (key, label) = (choice.key(), choice.label());
    message!("{key} ({label})", "「{label}」")
}

fn wrong_target(skill: &Skill) -> Option<Message> {
    let targets = grammar::targets(skill.effect);
    if targets.contains(&skill.target) {
        return None;
    }
    let blank = || message!("a blank cell", "留空");
    let effect = named(skill.effect);
    let found = skill.target.map_or_else(blank, named);
    let fit = Message::series(targets.iter().map(|target| target.map_or_else(blank, named)));
    Some(message!(
        "{found} is not a target for the effect {effect}, which takes: {fit}",
        "效果{effect}的對象不能是{found}，可以是：{fit}"; effect, found, fit
    ))
}

fn wrong_trigger(skill: &Skill) -> Option<Message> {
    let triggers = grammar::triggers(skill.effect, skill.target);
    if triggers.contains(&skill.trigger) {
        return None;
    }
    let what = Message::series([named(skill.effect)].into_iter().chain(skill.target.map(named)));
    let found = named(skill.trigger);
    let fit = Message::series(triggers.into_iter().map(named));
    Some(message!(
        "{what} does nothing on the trigger {found}. It works on: {fit}",
        "{what}在{found}不會有作用。可用的觸發時機：{fit}"; what, found, fit
    ))
}

fn unknown_stat(stat: Stat, trigger: Trigger) -> Option<Message> {
    let triggers = grammar::triggers_that_know(stat);
    if triggers.contains(&trigger) {
        return None;
    }
    let (stat, found) = (named(stat), named(trigger));
    let fit = Message::series(triggers.into_iter().map(named));
    Some(message!(
        "{stat} is not known on the trigger {found}. It is known on: {fit}",
        "{found}無法得知{stat}。可用的觸發時機：{fit}"; found, stat, fit
    ))
}

fn wrong_value(skill: &Skill) -> Option<Message> {
    let kind = grammar::value(skill.effect, skill.target);
    if skill.value.map_or(kind == Value::Unused, |value| fits(value, kind)) {
        return None;
    }
    let (english, chinese) = kind.in_words();
    let wanted = Message::fixed(english, chinese);
    let effect = named(skill.effect);
    let found = skill.value.map(|value| message!("{value}", " {value}"));
    let found = found.unwrap_or_else(|| message!("blank", "空白"));
    Some(message!(
        "the value is {found}, but for the effect {effect} it must be {wanted}",
        "數值是{found}，但效果{effect}的數值必須是：{wanted}"; found, effect, wanted
    ))
}

fn fits(value: f64, kind: Value) -> bool {
    let is_whole = value.fract() == 0.0;
    match kind {
        Value::Unused => false,
        Value::Amount => value != 0.0,
        Value::Whole => is_whole && value != 0.0,
        Value::Positive => value > 0.0,
        Value::Factor => value >= 0.0,
        Value::Share => value >= -1.0,
        Value::Cards => is_whole && (1.0..=DECK_SIZE).contains(&value),
        Value::Rank => is_whole && (1.0..=KING).contains(&value),
    }
}

fn wrong_per(skill: &Skill) -> Option<Message> {
    let effect = named(skill.effect);
    match skill.per {
        None if grammar::per(skill.effect) == Per::Required => Some(message!(
            "the effect {effect} needs something to count. For a fixed factor, use multiply",
            "效果{effect}必須填「每單位」。固定的倍率請改用「乘倍率」"; effect
        )),
        None => None,
        Some(_) if grammar::per(skill.effect) == Per::Unused => Some(message!(
            "the effect {effect} cannot be counted per anything: leave this blank",
            "效果{effect}不能按單位計算，請留空"; effect
        )),
        Some(stat) => unknown_stat(stat, skill.trigger),
    }
}

fn not_for_passive(skill: &Skill) -> Option<Message> {
    (skill.trigger == Trigger::Passive).then(|| {
        message!(
            "a passive skill always holds: leave this blank, or choose another trigger",
            "常駐技能一直有效：請留空，或改用別的觸發時機",
        )
    })
}

fn bonus_without_a_win(skill: &Skill) -> Option<Message> {
    let is_bonus = skill.effect.kind() == EffectKind::Bonus;
    (is_bonus && matches!(skill.trigger, Trigger::Push | Trigger::Loss)).then(|| {
        message!(
            "a bonus lasts one round, and this round is not scored unless another skill turns it. Use strike, or score with a per such as battle_losses",
            "加成只保留一回合，除非別的技能扭轉勝負，否則這回合不會結算。可改用「直接傷害」，或用「獲勝時」搭配每單位「本場落敗」",
        )
    })
}
