//! The screens, driven by input and read from the frame. [`Player`] proofreads after every input.

mod battle;
mod every_row;
mod market;
mod whole_runs;

use sanguopai_blackjack::{Card, Command, Run, Setup, Suit, View};
use sanguopai_schema::{
    Lang,
    sanguopai::{
        Content, Effect, Enemy, General, RarityRow, Settings, Temperament, Trigger, UiKey,
    },
};
use sanguopai_tables::CONTENT;
use sheetbake_types::{Id, Text};

use super::{Action, Blackjack, Session};
use crate::engine::{Control, testing};

type Player = testing::Player<Blackjack>;

const PLAY: Action = Action::Rule(Command::Play);
/// The player's 20 beats the enemy's 17.
const WINNING_DEAL: [u8; 4] = [13, 12, 10, 7];

/// The workbooks' text with numbers of the tests' own, so that retuning breaks nothing:
/// two enemies of this morale, and `generals` copies of one who adds 50 on a win.
fn fixture(morale: u64, generals: usize) -> Content {
    let key = |kind: &str, number: usize| Text::new(format!("{kind}_{number}").leak());
    let enemy = |number| Enemy {
        id: Id::new(key("enemy", number)),
        morale,
        threshold: 17,
        temperament: Temperament::Steady,
        recruit: None,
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
        ..CONTENT.settings.rows()[0]
    };
    Content {
        enemies: (0..2).map(enemy).collect(),
        generals: (0..generals).map(general).collect(),
        rarities: CONTENT.rarities.iter().map(rarity).collect(),
        settings: [settings].into_iter().collect(),
        ..CONTENT
    }
}

/// Cards of these ranks, in suits that keep them apart.
fn deck(ranks: &[u8]) -> Vec<Card> {
    let cards = ranks.iter().zip(Suit::ALL.into_iter().cycle());
    cards.map(|(&rank, suit)| Card::new(rank, suit).unwrap()).collect()
}

fn first_generals(content: &Content, count: usize) -> Vec<Id<General>> {
    content.generals.iter().take(count).map(|general| general.id).collect()
}

fn seated(content: Content, lang: Lang, setup: &Setup) -> Player {
    let mut game = Blackjack::new(Box::leak(Box::new(content)), lang, setup.seed).unwrap();
    let (run, events) = Run::set_up(&game.rules, setup).unwrap();
    game.session = Some(Session::new(run, &events));
    game.is_on_title = false;
    Player::new(game)
}

/// In the first market, after one winning hand.
fn shopping(content: Content, lang: Lang, setup: Setup) -> Player {
    let mut player = seated(content, lang, &Setup { deck: deck(&WINNING_DEAL), ..setup });
    player.click(PLAY);
    player.press(Control::Confirm);
    assert!(says(&player, UiKey::Market));
    player
}

fn view(player: &Player) -> View<'_> {
    player.game().session.as_ref().unwrap().run.view()
}

fn says(player: &Player, key: UiKey) -> bool {
    player.shows(&player.game().words.get(key))
}
