//! Skills whose columns do not fit together.

use super::{
    grammar::{self, Per, Value},
    *,
};

const DECK_SIZE: f64 = 52.0;
const KING: f64 = 13.0;
const MOST_TIMES: f64 = 5.0;

/// The faults of the skills of one table.
pub(super) fn check<T: HasSkill>(table: Table<T>, reach: &Reach) -> Vec<Finding> {
    table.iter().enumerate().flat_map(|(position, row)| check_row(position, row, reach)).collect()
}

fn check_row<T: HasSkill>(position: usize, row: &T, reach: &Reach) -> Vec<Finding> {
    let clauses = Vec::from_iter(row.skill().clauses());
    let mut findings = Vec::from_iter(
        (0..clauses.len()).flat_map(|at| check_clause::<T>(position, &clauses[..=at], reach)),
    );
    let limit = row.has_span_without_limit().then(span_without_limit);
    findings.extend(limit.map(|it| column_of!(Clause, limit).finding::<T>(position, it)));
    findings
}

/// A skill's column for the clause at this place: `value` for the first, then `also.1.value`.
pub(super) fn in_clause(place: usize, column: Column) -> Column {
    if place == 0 { column } else { column.in_item(column_of!(General, also), place) }
}

/// The faults of the last of these clauses.
fn check_clause<T: Row>(position: usize, clauses: &[Clause], reach: &Reach) -> Vec<Finding> {
    let Some((clause, before)) = clauses.split_last() else { return Vec::new() };
    let at = |column, text| in_clause(before.len(), column).finding::<T>(position, text);
    // What else is right depends on the target.
    if let Some(message) = wrong_target(clause).or_else(|| holders::wrong_target::<T>(clause)) {
        return vec![at(column_of!(clause.target), message)];
    }
    // A scheme has no trigger to choose, so the effect is what does not fit.
    let trigger = if T::TABLE == Scheme::TABLE && clause.trigger == Trigger::SchemeUsed {
        column_of!(clause.effect)
    } else {
        column_of!(clause.trigger)
    };
    let limit = clause.limit.filter(|_| before.is_empty());
    let errors = [
        (trigger, holders::wrong_trigger::<T>(clause.trigger).or_else(|| wrong_trigger(clause))),
        (
            column_of!(clause.condition),
            wrong_condition::<T>(clause.trigger, clause.condition, reach),
        ),
        (column_of!(clause.condition), nothing_before(clause, before)),
        (column_of!(clause.effect), holders::wrong_effect::<T>(clause.effect)),
        (column_of!(clause.value), wrong_value(clause)),
        (column_of!(clause.per), wrong_per(clause)),
        (column_of!(clause.per), nothing_to_count::<T>(clause, reach)),
        (column_of!(clause.chance), clause.chance.and_then(|_| not_for_passive(clause))),
        (column_of!(clause.limit), limit.and_then(|_| not_for_passive(clause))),
    ];
    let found = |(column, message): (_, Option<_>)| Some(at(column, message?));
    let idle = found((trigger, bonus_without_a_win(clause))).map(|it| it.into_slip(Slip::NoEffect));
    errors.into_iter().filter_map(found).chain(idle).collect()
}

fn nothing_before(clause: &Clause, before: &[Clause]) -> Option<Message> {
    let follows = before.last().is_some_and(|it| it.trigger == clause.trigger);
    let fired = named(Stat::Fired);
    (!follows && clause.stats().any(|stat| stat == Stat::Fired)).then(|| {
        message!(
            "{fired} asks about the effect just before this one, which must have the same trigger",
            "{fired}指的是緊接在前的那項效果，兩者的觸發時機必須相同"; fired
        )
    })
}

pub(super) fn wrong_condition<T: Row>(
    trigger: Trigger,
    condition: Condition,
    reach: &Reach,
) -> Option<Message> {
    let unknown = |stat| unknown_stat(stat, trigger).or_else(|| holders::wrong_stat::<T>(stat));
    condition.stats().find_map(unknown).or_else(|| reach.never_met(trigger, condition))
}

fn nothing_to_count<T: Row>(clause: &Clause, reach: &Reach) -> Option<Message> {
    let (stat, trigger) = (clause.per?, clause.trigger);
    let is_known = unknown_stat(stat, trigger).is_none();
    holders::wrong_stat::<T>(stat)
        .or_else(|| reach.never_counts(trigger, stat).filter(|_| is_known))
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

fn wrong_target(clause: &Clause) -> Option<Message> {
    let targets = grammar::targets(clause.effect);
    if targets.contains(&clause.target) {
        return None;
    }
    let blank = || message!("a blank cell", "留空");
    let effect = named(clause.effect);
    let found = clause.target.map_or_else(blank, named);
    let fit = Message::series(targets.iter().map(|target| target.map_or_else(blank, named)));
    Some(message!(
        "{found} is not a target for the effect {effect}, which takes: {fit}",
        "效果{effect}的對象不能是{found}，可以是：{fit}"; effect, found, fit
    ))
}

fn wrong_trigger(clause: &Clause) -> Option<Message> {
    let triggers = grammar::triggers(clause.effect, clause.target);
    if triggers.contains(&clause.trigger) {
        return None;
    }
    let what = Message::series([named(clause.effect)].into_iter().chain(clause.target.map(named)));
    let found = named(clause.trigger);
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

fn wrong_value(clause: &Clause) -> Option<Message> {
    let kind = grammar::value(clause.effect, clause.target);
    if clause.value.map_or(kind == Value::Unused, |value| fits(value, kind)) {
        return None;
    }
    let (english, chinese) = kind.in_words();
    let wanted = Message::fixed(english, chinese);
    let effect = named(clause.effect);
    let found = clause.value.map(|value| message!("{value}", " {value}"));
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
        Value::Times => is_whole && (1.0..=MOST_TIMES).contains(&value),
    }
}

fn wrong_per(clause: &Clause) -> Option<Message> {
    let effect = named(clause.effect);
    match clause.per {
        None if grammar::per(clause.effect) == Per::Required => Some(message!(
            "the effect {effect} needs something to count. For a fixed factor, use multiply",
            "效果{effect}必須填「每單位」。固定的倍率請改用「乘倍率」"; effect
        )),
        None => None,
        Some(_) if grammar::per(clause.effect) == Per::Unused => Some(message!(
            "the effect {effect} cannot be counted per anything: leave this blank",
            "效果{effect}不能按單位計算，請留空"; effect
        )),
        Some(stat) => unknown_stat(stat, clause.trigger),
    }
}

fn not_for_passive(clause: &Clause) -> Option<Message> {
    (clause.trigger == Trigger::Passive).then(|| {
        message!(
            "a passive skill always holds: leave this blank, or choose another trigger",
            "常駐技能一直有效：請留空，或改用別的觸發時機",
        )
    })
}

fn bonus_without_a_win(clause: &Clause) -> Option<Message> {
    let is_bonus = clause.effect.kind() == EffectKind::Bonus;
    (is_bonus && matches!(clause.trigger, Trigger::Push | Trigger::Loss)).then(|| {
        message!(
            "a bonus lasts one round, and this round is not scored unless another skill turns it. Use strike, or score with a per such as battle_losses",
            "加成只保留一回合，除非別的技能扭轉勝負，否則這回合不會結算。可改用「直接傷害」，或用「獲勝時」搭配每單位「本場落敗」",
        )
    })
}
