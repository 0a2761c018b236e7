//! The counters of skills that are not a general's.

use sanguopai_schema::{BossRule, Lord, LordRule, Relic, Span, Target};

use super::*;

#[test]
fn the_counter_of_a_boss_rule_is_shown_as_it_moves() {
    let (condition, target, per, chance, limit, also) = Default::default();
    let (trigger, effect, value, counter) = (Trigger::Hit, Effect::Count, Some(-1.0), Some(7));
    let rule = BossRule {
        trigger,
        effect,
        value,
        counter,
        condition,
        target,
        per,
        chance,
        limit,
        also,
        ..CONTENT.boss_rules.rows()[0]
    };
    let base = fixture(1000, 0);
    let content = Content {
        enemies: base
            .enemies
            .iter()
            .map(|&row| Enemy { boss_rule: Some(rule.id), ..row })
            .collect(),
        boss_rules: [rule].into_iter().collect(),
        ..base
    };
    for lang in Lang::ALL {
        let mut player = dealt(&WINNING_DEAL, content, lang);
        for count in [7, 6] {
            let line = player.game().words.fill(UiKey::CounterNow, &[&count]);
            assert!(player.shows_in_full(&format!("{}\n{line}", rule.name.get(lang))));
            player.key('H');
        }
    }
}

#[test]
fn a_lord_shows_the_counter_and_the_uses_left_of_its_rules() {
    let (condition, target, per, chance, limit, also) = Default::default();
    let (trigger, effect, value, counter) = (Trigger::Hit, Effect::Count, Some(1.0), Some(76));
    let counting = LordRule {
        trigger,
        effect,
        value,
        counter,
        condition,
        target,
        per,
        chance,
        limit,
        also,
        ..CONTENT.lord_rules.rows()[0]
    };
    let limited = LordRule {
        effect: Effect::Gain,
        target: Some(Target::Money),
        counter: None,
        limit: Some(78),
        limit_per: Some(Span::Run),
        ..counting
    };
    for (rule, key) in [(counting, UiKey::CounterNow), (limited, UiKey::UsesLeft)] {
        let lord = Lord { rules: [rule.id].into_iter().collect(), ..*CONTENT.lords_in_order()[0] };
        let (lords, lord_rules) = ([lord].into_iter().collect(), [rule].into_iter().collect());
        let content = Content { lords, lord_rules, ..fixture(1000, 0) };
        let mut player =
            in_battle(content, Lang::En, &Setup { lord: Some(lord.id), ..Setup::default() });
        assert_eq!(player.times_shown("77"), 0);
        player.key('H');
        assert_eq!(player.times_shown("77"), 1);
        let line = player.game().words.fill(key, &[&77]);
        assert!(player.visit(Action::Open(Dialog::Army)).contains(&line));
    }
}

#[test]
fn the_page_of_a_relic_shows_the_uses_that_it_has_left() {
    let (condition, per, chance, counter, also) = Default::default();
    let (trigger, effect, target, value) =
        (Trigger::Hit, Effect::Gain, Some(Target::Money), Some(1.0));
    let (limit, limit_per) = (Some(2), Some(Span::Run));
    let relic = Relic {
        trigger,
        effect,
        target,
        value,
        limit,
        limit_per,
        condition,
        per,
        chance,
        counter,
        also,
        ..CONTENT.relics.rows()[0]
    };
    let content = Content { relics: [relic].into_iter().collect(), ..fixture(1000, 0) };
    let mut player =
        in_battle(content, Lang::En, &Setup { relics: vec![relic.id], ..Setup::default() });
    for left in [2, 1, 0, 0] {
        let line = player.game().words.fill(UiKey::UsesLeft, &[&left]);
        assert!(player.visit(Action::inspect(Subject::Relic(relic.id))).contains(&line));
        player.key('H');
    }
}
