use std::{
    num::NonZeroUsize,
    path::{Path, PathBuf},
    sync::LazyLock,
};

use balance::{sanguopai::bots::Ratings, workers::Workers};
use sanguopai_schema::{
    Content, Effect, Enemy, General, Rarity, Settings, Temperament, Tier, Trigger,
};
use sheetbake::Report;
use sheetbake_types::{Id, List, Table, Text};

pub static CONTENT: LazyLock<Content> = LazyLock::new(|| {
    let mut report = Report::default();
    let loaded = game_workbooks::load(&root(), &mut report);
    loaded.unwrap_or_else(|| panic!("{:#?}", report.diagnostics())).0
});

pub static RATINGS: LazyLock<Ratings> = LazyLock::new(|| Ratings::new(&CONTENT));

pub fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

pub fn workers(threads: usize) -> Workers {
    Workers::quiet(NonZeroUsize::new(threads).unwrap())
}

/// The original's basic rules against plain enemies of these morales, with nothing to buy.
pub fn plain_game(morales: &[u64]) -> Content {
    let enemy = |(order, &morale)| Enemy {
        id: Id::new(Text::new(format!("enemy_{order}").leak())),
        order,
        morale,
        threshold: 17,
        temperament: Temperament::Steady,
        boss_rule: None,
        recruit: None,
        ..CONTENT.enemies.rows()[0]
    };
    let settings = Settings {
        hands: 3,
        discards: 3,
        hits: 3,
        bust_line: 21,
        base_multiplier: 10,
        starting_slots: 5,
        offers: 4,
        ..CONTENT.settings.rows()[0]
    };
    let tier = CONTENT.tiers.rows()[0];
    let tier = Tier {
        morale_factor: 1.0,
        payout_cap: None,
        price_base: None,
        rules: List::new(&[]),
        ..tier
    };
    Content {
        enemies: (0..).zip(morales).map(enemy).collect(),
        settings: Table::from_iter([settings]),
        tiers: Table::from_iter([tier]),
        generals: Table::default(),
        bonds: Table::default(),
        schemes: Table::default(),
        relics: Table::default(),
        achievements: Table::default(),
        ..*CONTENT
    }
}

/// A common general whom no workbook has, who multiplies a win's damage.
pub fn multiplier(id: &str, factor: f64) -> General {
    General {
        id: Id::new(Text::new(id.to_owned().leak())),
        rarity: Rarity::Common,
        trigger: Trigger::Score,
        condition: None,
        effect: Effect::Multiply,
        target: None,
        value: Some(factor),
        per: None,
        chance: None,
        limit: None,
        limit_per: None,
        recruit_only: false,
        ..CONTENT.generals.rows()[0]
    }
}
