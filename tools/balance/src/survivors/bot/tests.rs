use std::{path::Path, sync::LazyLock};

use sheetbake::Report;
use sheetbake_types::Table;
use survivors_rules::{Rules, Run, Setup, Source, Vec2};
use survivors_schema::{Card, Change, Content, Operation, PickupKind, Stat};

use super::{Bot, BotKind, worth};

static CONTENT: LazyLock<Content> = LazyLock::new(|| {
    let (root, mut report) =
        (Path::new(env!("CARGO_MANIFEST_DIR")).join("../.."), Report::default());
    let loaded = game_workbooks::load(&root, &mut report);
    loaded.unwrap_or_else(|| panic!("{:#?}", report.diagnostics())).0
});

/// A first wave with nothing on the map.
fn empty_run() -> Run {
    let mut waves = CONTENT.waves.rows().to_vec();
    waves.iter_mut().for_each(|it| (it.altars, it.objects, it.obstacles) = (0, 0, 0));
    let content = Content { waves: Table::from_iter(waves), spawns: Table::default(), ..*CONTENT };
    let (place, weapon) = (content.places.rows()[0].id, content.weapons.rows()[0]);
    let setup = Setup::new(place, content.ladder()[0].id, weapon.character, weapon.id, 1);
    Run::new(&Rules::new(&content).unwrap(), &setup).unwrap()
}

#[test]
fn it_goes_for_treasure_on_the_screen_and_knows_of_none_beyond() {
    let treasure = CONTENT.pickups.into_iter().find(|it| it.kind == PickupKind::Treasure).unwrap();
    let heading = |offset: Option<Vec2>| {
        let mut run = empty_run();
        if let Some(offset) = offset {
            run.place_pickup(treasure, run.player().at + offset);
        }
        Bot::new(BotKind::Expert, 1).input(&run).direction
    };
    assert_ne!(heading(None), Vec2::NEG_Y);
    assert_eq!(heading(Some(Vec2::new(0.0, -170.0))), Vec2::NEG_Y);
    assert_eq!(heading(Some(Vec2::new(0.0, -190.0))), heading(None));
}

#[test]
fn it_leaves_a_ring_of_demons_by_the_gap() {
    let demon = CONTENT.enemies.into_iter().find(|it| it.damage > 0 && it.speed > 0.0).unwrap();
    for gap in [Vec2::NEG_X, Vec2::Y] {
        let mut run = empty_run();
        for degrees in (70..=290).step_by(20) {
            let side = Vec2::from_angle((degrees as f32).to_radians()).rotate(gap);
            run.place_enemy(demon, run.player().at + side * (demon.size + 25.0));
        }
        assert!(Bot::new(BotKind::Expert, 1).input(&run).direction.dot(gap) > 0.7);
    }
}

#[test]
fn a_new_card_is_judged_by_its_numbers() {
    let run = empty_run();
    let worth = |stat, value| {
        let first = Some(Change { stat, how: Operation::Percent, value });
        let card =
            Card { first, second: None, third: None, action: None, ..CONTENT.cards.rows()[0] };
        worth::of(&run, Source::Card(Box::leak(Box::new(card))))
    };
    assert!((worth(Stat::Attack, 0.5) - 1.5_f32.ln()).abs() < 1e-3);
    assert!(worth(Stat::Cooldown, -0.2) > 0.0 && worth(Stat::Cooldown, 0.2) < 0.0);
    assert!(worth(Stat::Health, -0.5) < -0.3);
}
