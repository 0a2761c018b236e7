//! Effects whose columns do not add up to anything.

use super::*;

pub const VALUES: [Column; 3] = [
    column_of!(Card, first?.value),
    column_of!(Card, second?.value),
    column_of!(Card, third?.value),
];

pub fn check(content: &Content) -> Vec<Finding> {
    [
        each_row(content.characters, |row| held(&row.effect())),
        each_row(content.cards, |row| held(&row.effect()).and(does_something(&row.effect()))),
        each_row(content.relics, |row| held(&row.effect()).and(does_something(&row.effect()))),
        each_row(content.evolutions, |row| held(&row.effect()).and(does_something(&row.effect()))),
        each_row(content.weapons, |row| whole(&row.effect())),
        each_row(content.quests, |row| whole(&row.effect())),
        each_row(content.objects, |row| whole(&row.effect())),
        each_row(content.pickups, |row| whole(&row.effect())),
        each_row(content.gambles, |row| whole(&row.effect()).and(does_something(&row.effect()))),
    ]
    .concat()
}

fn does_something(effect: &Effect) -> Verdict {
    require!(
        effect.action.is_some() || effect.changes().next().is_some(),
        column_of!(Card, first?.stat),
        "this row does nothing: give it a change or an action",
        "這一列沒有效果：請填屬性變化或動作"
    )
}

/// The changes and the action have the numbers that they need.
fn whole(effect: &Effect) -> Verdict {
    for (change, column) in effect.changes.into_iter().zip(VALUES) {
        require!(
            change.is_none_or(|change| change.how != Operation::Percent || change.value > -1.0),
            column,
            "a loss must be less than 100%; write a tenth as -10%",
            "減少的比例必須小於 100%；減一成請填 -10%"
        )?;
    }
    require!(
        effect.duration.is_none() || effect.changes().next().is_some(),
        effect.duration,
        "only changes have a duration; an action's seconds go in its amount",
        "只有屬性變化才有持續秒數；動作的秒數請填在動作數值"
    )?;
    require!(
        effect.count.is_none() || effect.action.is_some_and(Action::makes_several),
        effect.count,
        "only shards, spirits, smite, blades and crescents have a count",
        "只有碎片、精靈、落雷、飛刃與劍氣才有動作個數"
    )?;
    let Some(action) = effect.action else {
        let fault =
            message!("an amount or a radius needs an action", "填了動作數值或範圍，就必須選擇動作");
        return require!(effect.amount.is_none() && effect.radius.is_none(), effect.action, fault);
    };
    needed(effect.amount.is_some_and(|amount| amount > 0.0), column_of!(effect.amount), action)?;
    needed(effect.radius.is_some() || !action.needs_radius(), column_of!(effect.radius), action)?;
    require!(
        !action.counts_points() || effect.amount.is_some_and(|amount| amount.fract() == 0.0),
        effect.amount,
        "this action needs a whole number",
        "這個動作的數值必須是整數"
    )
}

/// The trigger suits the rest.
fn held(effect: &Effect) -> Verdict {
    whole(effect)?;
    let Effect { trigger, duration, action, chance, interval, stacks, limit, .. } = *effect;
    if trigger.is_moment() {
        require!(
            action.is_some() || duration.is_some(),
            effect.duration,
            "the trigger sets nothing off: give the changes a duration, or add an action",
            "這個時機沒有東西可發動：請填持續秒數或動作"
        )?;
    } else {
        let timing = [duration, chance, interval];
        require!(
            action.is_none() && limit.is_none() && timing.iter().all(Option::is_none),
            effect.trigger,
            "an action, duration, chance, interval or limit needs a moment, such as kill",
            "動作、持續秒數、機率、間隔與次數都需要「擊殺時」之類的時機"
        )?;
    }
    needed(trigger != Trigger::Timer || interval.is_some(), column_of!(effect.interval), trigger)?;
    needed(
        trigger != Trigger::Death || limit.is_some() || interval.is_some() || chance.is_some(),
        column_of!(effect.limit),
        trigger,
    )?;
    require!(
        stacks.is_none() || duration.is_some(),
        effect.stacks,
        "only changes with a duration can stack",
        "有持續秒數的變化才能疊加"
    )
}
