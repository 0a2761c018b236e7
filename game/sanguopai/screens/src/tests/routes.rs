//! Enemies: the choice between two, their rules, and where they stand.

use sanguopai_schema::{Bond, BossRule, Target};

use super::*;
use crate::words::RowWords;

/// The second stage has two enemies, each with a reward.
fn forked() -> Content {
    let content = fixture(100, 9);
    let (first, second) = (content.enemies.rows()[0], content.enemies.rows()[1]);
    let rivals = CONTENT.enemies.iter().skip(1).zip(CONTENT.rewards);
    let rivals = rivals.map(|(row, reward)| Enemy {
        id: row.id,
        name: row.name,
        reward: Some(reward.id),
        ..second
    });
    Content { enemies: [first].into_iter().chain(rivals).collect(), ..content }
}

fn with_next(content: Content, edit: impl Fn(Enemy) -> Enemy) -> Content {
    let [first, second] = [0, 1].map(|at| content.enemies.rows()[at]);
    Content { enemies: [first, edit(second)].into_iter().collect(), ..content }
}

#[test]
fn marching_at_a_fork_asks_which_way_and_shows_both_rewards() {
    for (place, lang) in Lang::ALL.into_iter().enumerate().take(2) {
        let mut player = shopping(forked(), lang, Setup::default());
        let routes = view(&player).routes().unwrap();
        player.hover_everything();
        player.press(Control::Confirm);
        player.hover_everything();
        assert!(
            routes
                .iter()
                .all(|it| player.shows_in_full(&player.game().words.skill(it.reward.unwrap())))
        );
        player.watch();
        player.wait(0.0);
        player.tab_to(Action::March(place));
        assert!(player.wait(0.0).cues.contains(&"route"));
        assert_eq!((view(&player).stage(), view(&player).opponent()), (1, routes[place]));
    }
}

#[test]
fn the_map_shows_a_fork_ahead_and_afterwards_whom_else_the_stage_might_have_held() {
    let mut player = shopping(forked(), Lang::En, Setup::default());
    let [passed, met] = view(&player).routes().unwrap().map(|it| it.enemy);
    player.key('M');
    assert!(
        player
            .visit(Action::inspect(Subject::Route { stage: 1, place: 1 }))
            .contains(met.name.en.as_str())
    );
    player.press(Control::Back);
    player.keys("E2M");
    player.hover(Action::inspect(Subject::Opponent(1)));
    assert!(player.shows(&player.game().words.fill(UiKey::OtherHolders, &[&passed.name.en])));
}

#[test]
fn both_rules_of_a_boss_are_shown_before_and_in_its_battle() {
    let [own, drawn] = [0, 1].map(|at| &CONTENT.boss_rules.rows()[at]);
    let boss =
        |row| Enemy { boss_rule: Some(own.id), rule_pool: [drawn.id].into_iter().collect(), ..row };
    for lang in Lang::ALL {
        let mut player = shopping(with_next(fixture(100, 9), boss), lang, Setup::default());
        for _ in ["market", "battle"] {
            assert!(
                [own, drawn].iter().all(|&it| player.shows_in_full(&player.game().words.skill(it)))
            );
            player.press(Control::Confirm);
        }
    }
}

#[test]
fn where_an_enemy_stands_counts_its_temperament_its_rules_and_the_bonds() {
    let (trigger, effect, target) = (Trigger::Passive, Effect::Change, Some(Target::Threshold));
    let (condition, per, chance, limit) = (None, None, None, None);
    let base = fixture(100, 9);
    let faction = base.generals.rows()[0].faction;
    let bond = Bond {
        faction,
        members: 1,
        trigger,
        effect,
        target,
        value: Some(-1.0),
        condition,
        per,
        chance,
        limit,
        ..CONTENT.bonds.rows()[0]
    };
    let rule = BossRule {
        trigger,
        effect,
        target,
        value: Some(2.0),
        condition,
        per,
        chance,
        limit,
        ..CONTENT.boss_rules.rows()[0]
    };
    let base = Content {
        bonds: [bond].into_iter().collect(),
        boss_rules: [rule].into_iter().collect(),
        ..base
    };
    for (temperament, boss_rule, key, totals) in [
        (Temperament::Steady, None, UiKey::Threshold, &[16][..]),
        (Temperament::Steady, Some(rule.id), UiKey::Threshold, &[18]),
        (Temperament::Cautious, None, UiKey::ThresholdRange, &[13, 16]),
        (Temperament::Reckless, None, UiKey::ThresholdRange, &[16, 18]),
        (Temperament::Erratic, None, UiKey::ThresholdRange, &[13, 19]),
        (Temperament::Cunning, None, UiKey::ThresholdAtMost, &[18]),
    ] {
        let mut player =
            rich_with(1, with_next(base, |row| Enemy { temperament, boss_rule, ..row }));
        let totals = Vec::from_iter(totals.iter().map(|it| it as &dyn ToString));
        let expected = player.game().words.fill(key, &totals);
        for phase in ["market", "battle"] {
            assert_eq!(player.times_shown(&expected), 1, "{temperament:?} in the {phase}");
            player.press(Control::Confirm);
        }
    }
}
