//! The screens, driven by input and read from the frame. [`Player`] proofreads after every input.

mod animation;
mod battle;
mod counters;
mod deck;
mod gamepad;
mod growth;
mod layout;
mod lessons;
#[cfg(feature = "live-reload")]
mod live;
mod market;
mod menus;
mod old_ids;
mod roster;
mod routes;
mod saving;
mod skipping;
mod sounds;
mod whole_runs;

use game_common::{Lang, TextKey};
use game_engine::Control;
use game_host::{Request, screens::CommonKey, testing::SEED};
use game_tables::fixtures::{COMMON, SANGUOPAI as CONTENT};
use sanguopai_rules::{Card, Command, Run, Setup, Suit, View};
use sanguopai_schema::{
    Content, Effect, Enemy, General, RarityRow, Settings, Temperament, Tier, Trigger, UiKey,
};
use sheetbake_types::{Id, Text};

use super::{Action, DeckWork, Dialog, Paged, Sanguopai, Screen, Session, Subject, Towards};

type Player = game_host::testing::Player<Sanguopai>;

const PLAY: Action = Action::Rule(Command::Play);
/// The player's 20 beats the enemy's 17.
const WINNING_DEAL: [u8; 4] = [13, 12, 10, 7];

/// The frozen tables, cut down to numbers that are easy to follow:
/// two enemies of this morale, and `generals` copies of one who adds 50 on a win.
fn fixture(morale: u64, generals: usize) -> Content {
    let key = |kind: &str, number: usize| Text::new(format!("{kind}_{number}").leak());
    let enemy = |number: usize| Enemy {
        id: Id::new(key("enemy", number)),
        order: number as u32,
        morale,
        threshold: 17,
        temperament: Temperament::Steady,
        recruit: None,
        boss_rule: None,
        ..CONTENT.enemies.rows()[0]
    };
    let general = |number| General {
        id: Id::new(key("general", number)),
        trigger: Trigger::Score,
        effect: Effect::Add,
        value: Some(50.0),
        condition: None,
        target: None,
        per: None,
        chance: None,
        limit: None,
        recruit_only: false,
        locked: false,
        ..CONTENT.generals.rows()[0]
    };
    let rarity = |row: &RarityRow| RarityRow { weight: 1.0, price: 1500, ..*row };
    let settings = Settings {
        hands: 3,
        discards: 3,
        hits: 3,
        bust_line: 21,
        base_multiplier: 10,
        starting_slots: 5,
        offers: 3,
        slot_price: 500,
        starting_money: 0,
        scheme_slots: 2,
        scheme_offers: 2,
        relic_chance: 1.0,
        promotions_from: 99,
        ..CONTENT.settings.rows()[0]
    };
    Content {
        enemies: (0..2).map(enemy).collect(),
        generals: (0..generals).map(general).collect(),
        rarities: CONTENT.rarities.iter().map(rarity).collect(),
        settings: [settings].into_iter().collect(),
        tiers: CONTENT.tiers.iter().map(|row| Tier { morale_factor: 1.0, ..*row }).collect(),
        bonds: Default::default(),
        achievements: Default::default(),
        ..*CONTENT
    }
}

/// The fixture with every kind of goods in its first market. It offers the edit that burns a
/// rank, and the inscription that adds 40 on each card of a rank.
fn everything_open(generals: usize) -> Content {
    let content = fixture(100, generals);
    let settings = Settings {
        formation_offers: 2,
        edit_offers: 1,
        inscription_offers: 1,
        promotions_from: 0,
        ..content.settings.rows()[0]
    };
    Content {
        settings: [settings].into_iter().collect(),
        edits: content.edits.iter().take(1).copied().collect(),
        inscriptions: content.inscriptions.iter().take(1).copied().collect(),
        ..content
    }
}

/// The fixture with one general, who is changed by `edit`.
fn with_general(morale: u64, edit: impl Fn(General) -> General) -> Content {
    let content = fixture(morale, 1);
    Content { generals: content.generals.iter().copied().map(edit).collect(), ..content }
}

/// Cards of these ranks, in suits that keep them apart.
fn deck(ranks: &[u8]) -> Vec<Card> {
    let cards = ranks.iter().zip(Suit::ALL.into_iter().cycle());
    cards.map(|(&rank, suit)| Card::new(rank, suit).unwrap()).collect()
}

fn first_generals(content: &Content, count: usize) -> Vec<Id<General>> {
    content.generals.iter().take(count).map(|general| general.id).collect()
}

/// In a battle, with the lessons still to come.
fn in_first_battle(content: Content, lang: Lang, setup: &Setup) -> Player {
    let mut player = Player::open(content, lang);
    let (run, _) = Run::set_up(&player.game().rules, setup).unwrap();
    player.game_mut().show_run(run);
    player.move_pointer_away();
    player
}

/// In a battle, with the lessons skipped.
fn in_battle(content: Content, lang: Lang, setup: &Setup) -> Player {
    let mut player = in_first_battle(content, lang, setup);
    player.game_mut().carry_out(Action::SkipLessons);
    player.move_pointer_away();
    player
}

/// Dealt these ranks, and holding every general of the content.
fn dealt(ranks: &[u8], content: Content, lang: Lang) -> Player {
    let generals = first_generals(&content, usize::MAX);
    in_battle(content, lang, &Setup { deck: deck(ranks), generals, ..Setup::default() })
}

/// In the first market, after one winning hand.
fn shopping(content: Content, lang: Lang, setup: Setup) -> Player {
    let mut player = in_battle(content, lang, &Setup { deck: deck(&WINNING_DEAL), ..setup });
    player.click(PLAY);
    player.press(Control::Confirm);
    assert!(player.says(UiKey::Market));
    player
}

/// In the first market with money to spare, holding the first `held` generals.
fn rich_with(held: usize, content: Content) -> Player {
    let generals = first_generals(&content, held);
    shopping(content, Lang::En, Setup { money: Some(1_000_000), generals, ..Setup::default() })
}

fn held(player: &Player) -> Vec<Id<General>> {
    view(player).generals().map(|general| general.id).collect()
}

fn session(player: &Player) -> &Session {
    player.game().session.as_ref().unwrap()
}

fn view(player: &Player) -> View<'_> {
    session(player).run.view()
}
