//! The words of a skill that only some tables can use.

use super::{grammar, skill::named, *};

fn is<T: Row, Other: Row>() -> bool {
    T::TABLE == Other::TABLE
}

fn only_for_generals<T: Row>(choice: impl Choice) -> Option<Message> {
    let name = named(choice);
    (!is::<T, General>()).then(|| {
        message!(
            "{name} is only for generals, as nothing else stands in their row",
            "{name}只能用在武將身上，因為只有武將有左右位置"; name
        )
    })
}

fn only_for_inscriptions<T: Row>(choice: impl Choice) -> Option<Message> {
    let name = named(choice);
    (!is::<T, Inscription>()).then(|| {
        message!(
            "{name} is only for inscriptions, as nothing else is written on a card",
            "{name}只能用在銘文，因為只有銘文刻在牌上"; name
        )
    })
}

fn not_for_schemes<T: Row>(choice: impl Choice) -> Option<Message> {
    let name = named(choice);
    (is::<T, Scheme>() || is::<T, Achievement>()).then(|| {
        message!(
            "{name} needs a counter, and a row of this table keeps none",
            "{name}需要標記，而這張表的列不會保留標記"; name
        )
    })
}

pub(super) fn wrong_stat<T: Row>(stat: Stat) -> Option<Message> {
    let slot = only_for_generals::<T>(stat).filter(|_| grammar::stat_needs_a_slot(stat));
    slot.or_else(|| not_for_schemes::<T>(stat).filter(|_| stat == Stat::Counter))
}

#[expect(clippy::wildcard_enum_match_arm, reason = "the grammar tells of the others")]
pub(super) fn wrong_target<T: Row>(clause: &Clause) -> Option<Message> {
    match clause.target? {
        Target::ThisCard => only_for_inscriptions::<T>(Target::ThisCard),
        target => only_for_generals::<T>(target).filter(|_| grammar::target_needs_a_slot(target)),
    }
}

pub(super) fn wrong_effect<T: Row>(effect: Effect) -> Option<Message> {
    if effect.kind() == EffectKind::Counter {
        return not_for_schemes::<T>(effect);
    }
    let name = named(effect);
    (effect == Effect::Leave && !is::<T, General>() && !is::<T, Relic>()).then(
        || message!("{name} is only for generals and relics", "{name}只能用在武將與寶物"; name),
    )
}

pub(super) fn wrong_trigger<T: Row>(trigger: Trigger) -> Option<Message> {
    if is::<T, Scheme>() && trigger != Trigger::SchemeUsed {
        return Some(message!(
            "all of a scheme's effects happen when it is used: leave this blank",
            "錦囊的所有效果都在使用時發生，請留空",
        ));
    }
    let triggers = grammar::triggers_of_cards();
    if is::<T, Inscription>() && !triggers.contains(&trigger) {
        let fit = Message::series(triggers.into_iter().map(named));
        return Some(message!(
            "an inscription fires only while its card is on the table, on: {fit}",
            "銘文只在牌還在桌上時發動。可用的觸發時機：{fit}"; fit
        ));
    }
    only_for_inscriptions::<T>(trigger).filter(|_| trigger == Trigger::EnemyHolds)
}
