//! The screens, driven by input and read from the frame. [`Player`] proofreads after every input.

mod animation;
mod battle;
mod gamepad;
mod layout;
mod lessons;
#[cfg(feature = "live-reload")]
mod live;
mod market;
mod menus;
mod saving;
mod skipping;
mod sounds;
mod whole_runs;

use std::ops::{Deref, DerefMut};

use game_common::{Lang, TextKey};
use game_engine::{Control, testing};
use game_host::{
    Host, Request,
    screens::{CommonKey, Key},
    testing::{SEED, hosted},
};
use game_tables::fixtures::{COMMON, SANGUOPAI as CONTENT};
use sanguopai_rules::{Card, Command, Run, Setup, Suit, View};
use sanguopai_schema::{
    Content, Effect, Enemy, General, RarityRow, Settings, Temperament, Tier, Trigger, UiKey,
};
use sheetbake_types::{Id, Text};
use tempfile::TempDir;

use super::{Action, Dialog, Paged, Sanguopai, Screen, Session, Subject, Towards};

/// Plays in a data folder that goes when the test ends.
struct Player {
    player: testing::Player<Host<Sanguopai>>,
    folder: TempDir,
}

impl Deref for Player {
    type Target = testing::Player<Host<Sanguopai>>;

    fn deref(&self) -> &Self::Target {
        &self.player
    }
}

impl DerefMut for Player {
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut self.player
    }
}

impl Player {
    /// At the title, after `prepare` has changed the game.
    fn new(
        folder: TempDir,
        content: Content,
        lang: Lang,
        prepare: impl FnOnce(&mut Host<Sanguopai>),
    ) -> Self {
        let mut game = hosted(content, Some(lang), folder.path());
        prepare(&mut game);
        Self { player: testing::Player::new(game), folder }
    }

    /// Quits, and starts the game again with no flags.
    fn relaunched(self) -> Self {
        let (content, Self { player, folder }) = (*self.game().words.content, self);
        drop(player);
        Self { player: testing::Player::new(hosted(content, None, folder.path())), folder }
    }
}

const PLAY: Action = Action::Rule(Command::Play);
/// The player's 20 beats the enemy's 17.
const WINNING_DEAL: [u8; 4] = [13, 12, 10, 7];

/// The frozen tables, cut down to numbers that are easy to follow:
/// two enemies of this morale, and `generals` copies of one who adds 50 on a win.
fn fixture(morale: u64, generals: usize) -> Content {
    let key = |kind: &str, number: usize| Text::new(format!("{kind}_{number}").leak());
    let enemy = |number| Enemy {
        id: Id::new(key("enemy", number)),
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

/// Cards of these ranks, in suits that keep them apart.
fn deck(ranks: &[u8]) -> Vec<Card> {
    let cards = ranks.iter().zip(Suit::ALL.into_iter().cycle());
    cards.map(|(&rank, suit)| Card::new(rank, suit).unwrap()).collect()
}

fn first_generals(content: &Content, count: usize) -> Vec<Id<General>> {
    content.generals.iter().take(count).map(|general| general.id).collect()
}

fn at_title(content: Content, lang: Lang) -> Player {
    Player::new(TempDir::new().unwrap(), content, lang, |_| {})
}

/// In a battle, with the lessons skipped.
fn seated(content: Content, lang: Lang, setup: &Setup) -> Player {
    Player::new(TempDir::new().unwrap(), content, lang, |game| {
        game.carry_out(Action::SkipLessons);
        seat(game, setup);
    })
}

fn seat(game: &mut Sanguopai, setup: &Setup) {
    let (run, events) = Run::set_up(&game.rules, setup).unwrap();
    game.session = Some(Session::new(run, &events));
    game.screen = Screen::Run;
}

/// Opens a dialog, proofreads its tooltips, and closes it. Returns its words.
fn visit(player: &mut Player, dialog: Dialog) -> String {
    visit_by(player, Action::Open(dialog))
}

fn visit_by(player: &mut Player, action: Action) -> String {
    player.click(action);
    player.hover_everything();
    let words = player.words().join("\n");
    player.press(Control::Back);
    words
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

fn says(player: &Player, key: impl Key<Content>) -> bool {
    player.shows(&player.game().words.get(key))
}
