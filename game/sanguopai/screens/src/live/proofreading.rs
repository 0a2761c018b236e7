//! Shows every row of the content where it has the least room, for the host to proofread.

use game_host::{
    Outcome,
    live::{Proofreader, Reload},
};
use sanguopai_rules::{Card, Command, Rules, Run, Setup, Suit};
use sanguopai_schema::{Content, Enemy, General, RarityRow, Scheme, Settings, Temperament, Tier};
use sheetbake_types::{Row, Table};

use crate::{
    Action, CollectionTab, Dialog, Paged, Sanguopai, Screen, Subject, Towards, words::RowWords,
};

type Reader = Proofreader<Sanguopai>;

/// A roster that still shows each general's card.
const ROSTER: usize = 5;
/// The player's 20 beats the enemy's 17.
const WINNING_DEAL: [u8; 4] = [13, 12, 10, 7];

pub fn all_screens(reader: &mut Reader) -> Outcome<()> {
    let words = reader.game().words;
    let content = words.content;
    reader.composed(content.generals, "effect", |row| words.skill(row));
    reader.composed(content.relics, "effect", |row| words.skill(row));
    reader.composed(content.bonds, "effect", |row| words.skill(row));
    reader.composed(content.boss_rules, "effect", |row| words.skill(row));
    reader.composed(content.tier_rules, "effect", |row| words.skill(row));
    reader.composed(content.schemes, "effect", |row| words.scheme(row));
    reader.composed(content.achievements, "condition", |row| words.achievement(row));
    reader.act(Action::SkipLessons);
    menus(reader, content);
    reader.game().unlock_everything();
    menus(reader, content);
    battles(reader, content)?;
    markets(reader, content)
}

fn menus(reader: &mut Reader, content: &Content) {
    for screen in [Screen::Title, Screen::History, Screen::NewRun] {
        reader.act(Action::Show(screen));
        reader.read();
    }
    for tier in content.tiers {
        reader.act(Action::ChooseTier(tier.id));
        reader.read();
    }
    reader.act(Action::Show(Screen::Collection));
    for (tab, _) in CollectionTab::ALL {
        reader.act(Action::ChooseTab(tab));
        reader.read_pages::<&str>(Action::TurnPage(Paged::CollectionTab(tab), Towards::Right), &[]);
    }
}

fn battles(reader: &mut Reader, content: &Content) -> Outcome<()> {
    let (words, rules) = (reader.game().words, Rules::new(content)?);
    for roster in content.generals.chunks(ROSTER) {
        let generals = roster.iter().map(|row| row.id).collect();
        reader.game().show_run(Run::set_up(&rules, &Setup { generals, ..Setup::default() })?.0);
        (0..roster.len()).for_each(|slot| reader.read_dialog(Action::inspect(Subject::Held(slot))));
    }
    let fullest = Setup {
        relics: content.relics.iter().map(|row| row.id).collect(),
        schemes: content.schemes.iter().take(3).map(|row| row.id).collect(),
        tier: content.ladder().last().map(|row| row.id),
        ..Setup::default()
    };
    let (mut campaign, lang) = (None, words.lang);
    let campaigns = Vec::from_iter(content.campaigns.iter().map(|row| row.name.get(lang)));
    for (stage, enemy) in content.chronicle().into_iter().enumerate() {
        reader
            .game()
            .show_run(Run::set_up(&rules, &Setup { enemy: Some(enemy.id), ..fullest.clone() })?.0);
        reader.read_in_full(words.boss_rule(enemy).map(|(_, rule)| rule).as_slice());
        reader.read_dialog(Action::inspect(Subject::Opponent(stage)));
        if campaign.replace(enemy.campaign) != Some(enemy.campaign) {
            reader.read_dialog(Action::Open(Dialog::Campaign(stage)));
            reader.act(Action::Open(Dialog::Chronicle));
            reader.read_in_full(&campaigns);
            reader.act(Action::Close);
        }
    }
    let generals = content.generals.iter().take(ROSTER).map(|row| row.id).collect();
    reader.game().show_run(Run::set_up(&rules, &Setup { generals, ..fullest })?.0);
    use Dialog::{Abandon, Bonds, Breakdown, Deck, HowToPlay, Pause};
    for dialog in [Bonds, Breakdown, Deck, Pause, HowToPlay, Abandon] {
        reader.read_dialog(Action::Open(dialog));
    }
    Ok(())
}

/// Puts every general, scheme and relic on sale, as many at a time as the settings offer.
fn markets(reader: &mut Reader, content: &Content) -> Outcome<()> {
    let (words, settings) = (reader.game().words, *Rules::new(content)?.settings());
    let offers = usize::from(settings.offers.max(1));
    let base = won_by_one_hand(content, settings);
    let deck = WINNING_DEAL.into_iter().zip(Suit::ALL);
    let deck = deck.filter_map(|(rank, suit)| Card::new(rank, suit)).collect();
    let setup = Setup { deck, ..Setup::default() };
    let Content { generals, schemes, relics, .. } = *content;
    for market in 0..generals.len().div_ceil(offers).max(schemes.len()).max(relics.len()) {
        let generals = generals.iter().skip(market * offers).take(offers);
        let on_sale = Box::leak(Box::new(Content {
            generals: generals.map(|&row| General { recruit_only: false, ..row }).collect(),
            schemes: Table::<Scheme>::from_iter(schemes.rows().get(market).copied()),
            relics: Table::from_iter(relics.rows().get(market).copied()),
            ..base
        }));
        let (mut run, _) = Run::set_up(&Rules::new(on_sale)?, &setup)?;
        for command in [Command::Play, Command::Continue] {
            run.apply(command).map_err(|refusal| format!("no market opens: {refusal:?}"))?;
        }
        reader.game().session = None;
        reader.game().swap(on_sale).map_err(|fault| format!("{fault:?}"))?;
        reader.game().show_run(run);
        reader.read_in_full(&Vec::from_iter(on_sale.generals.iter().map(|it| words.pick(it.name))));
        reader.read_dialog(Action::inspect(Subject::OfferedScheme(0)));
        reader.read_dialog(Action::inspect(Subject::OfferedRelic));
    }
    Ok(())
}

/// Content in which the winning deal opens a market that offers all that there is.
fn won_by_one_hand(content: &Content, settings: Settings) -> Content {
    fn edited<T: Row>(table: Table<T>, edit: impl Fn(T) -> T) -> Table<T> {
        table.iter().copied().map(edit).collect()
    }
    let weak = |row| Enemy {
        morale: 1,
        threshold: 17,
        temperament: Temperament::Steady,
        recruit: None,
        boss_rule: None,
        ..row
    };
    let plain = |row| Tier { morale_factor: 1.0, rules: Default::default(), ..row };
    Content {
        enemies: edited(content.enemies, weak),
        tiers: edited(content.tiers, plain),
        rarities: edited(content.rarities, |row| RarityRow { weight: 1.0, ..row }),
        settings: Table::from_iter([Settings { bust_line: 21, relic_chance: 1.0, ..settings }]),
        bonds: Table::default(),
        achievements: Table::default(),
        ..*content
    }
}
