//! Puts every ware on sale, and every rank and route on offer.

use game_host::{Outcome, live::Reload};
use sanguopai_rules::{Card, Command, Rules, Run, Setup, Suit};
use sanguopai_schema::{Content, Enemy, General, RarityRow, Settings, Temperament, Tier};
use sheetbake_types::{Row, Table};

use super::{ROSTER, Reader};
use crate::{Action, DeckWork, Dialog, Subject};

/// The player's 20 beats the enemy's 17.
const WINNING_DEAL: [u8; 4] = [13, 12, 10, 7];

/// Every general, scheme and relic, as many at a time as a run's first market offers.
pub fn first(reader: &mut Reader, content: &Content) -> Outcome<()> {
    let (words, settings) = (reader.game().words, *Rules::new(content)?.settings());
    let offers = usize::from(settings.offers.max(1));
    let base = won_by_one_hand(content, settings);
    let Content { generals, schemes, relics, .. } = *content;
    for market in 0..generals.len().div_ceil(offers).max(schemes.len()).max(relics.len()) {
        let generals = generals.iter().skip(market * offers).take(offers);
        let on_sale = Content {
            generals: generals.map(|&row| General { recruit_only: false, ..row }).collect(),
            schemes: only(schemes, market),
            relics: only(relics, market),
            ..base
        };
        open(reader, on_sale, Setup::default())?;
        reader.read_in_full(&Vec::from_iter(on_sale.generals.iter().map(|it| words.pick(it.name))));
        reader.read_dialog(Action::inspect(Subject::OfferedScheme(0)));
        reader.read_dialog(Action::inspect(Subject::OfferedRelic));
    }
    Ok(())
}

/// Every formation, edit, inscription, rank and fork, in markets where all of them are open.
pub fn fullest(reader: &mut Reader, content: &Content) -> Outcome<()> {
    let settings = Settings {
        promotions_from: 0,
        formations_from: 0,
        edits_from: 0,
        inscriptions_from: 0,
        ..*Rules::new(content)?.settings()
    };
    let (base, stages) = (won_by_one_hand(content, settings), content.stages());
    let Content { formations, edits, inscriptions, ranks, .. } = *content;
    let forks = Vec::from_iter(
        stages.iter().skip(1).filter(|pool| pool.iter().any(|it| it.reward.is_some())),
    );
    let counts = [formations.len(), edits.len(), inscriptions.len(), ranks.len(), forks.len()];
    for market in 0..counts.into_iter().max().unwrap_or(0) {
        let next = forks.get(market).copied().or(stages.last()).into_iter().flatten();
        let next = next.map(|&&row| Enemy { order: u32::MAX, ..row });
        let first = base.chronicle().first().map(|&&row| row);
        let next = next.filter(|row| first.is_none_or(|first| first.id != row.id));
        let on_sale = Content {
            formations: only(formations, market),
            edits: only(edits, market),
            inscriptions: only(inscriptions, market),
            enemies: first.into_iter().chain(next).collect(),
            ..base
        };
        let run = open(reader, on_sale, Setup::default())?;
        let held = Vec::from_iter(content.generals.iter().take(ROSTER).map(|row| row.id));
        let ranks = vec![market.min(ranks.len()) as u32; held.len()];
        // Whoever is held may turn the winning deal, and the market is then read without them.
        if open(reader, on_sale, Setup { generals: held, ranks, ..Setup::default() }).is_ok() {
            reader.read_dialog(Action::inspect(Subject::Held(0)));
        } else {
            reader.game().show_run(run);
        }
        reader.read();
        reader.read_dialog(Action::Open(Dialog::Route));
        reader.read_dialog(Action::inspect(Subject::OfferedTraining(0)));
        for work in [DeckWork::Edit(0), DeckWork::Inscription(0)] {
            reader.read_dialog(Action::inspect(Subject::OfferedWork(work)));
            reader.read_dialog(Action::Open(Dialog::CardPicker(work)));
        }
    }
    Ok(())
}

fn only<T: Row>(table: Table<T>, position: usize) -> Table<T> {
    table.rows().get(position).copied().into_iter().collect()
}

/// Shows the market after the first stage of `content`.
fn open(reader: &mut Reader, content: Content, setup: Setup) -> Outcome<Run> {
    let content = Box::leak(Box::new(content));
    let deck = WINNING_DEAL.into_iter().zip(Suit::ALL);
    let deck = deck.filter_map(|(rank, suit)| Card::new(rank, suit)).collect();
    let (mut run, _) = Run::set_up(&Rules::new(content)?, &Setup { deck, ..setup })?;
    for command in [Command::Play, Command::Continue] {
        run.apply(command).map_err(|refusal| format!("no market opens: {refusal:?}"))?;
    }
    reader.game().session = None;
    reader.game().swap(content).map_err(|fault| format!("{fault:?}"))?;
    reader.game().show_run(run.clone());
    Ok(run)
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
        rule_pool: Default::default(),
        reward: None,
        ..row
    };
    let plain = |row| Tier { morale_factor: 1.0, rules: Default::default(), ..row };
    Content {
        enemies: edited(content.enemies, weak),
        tiers: edited(content.tiers, plain),
        rarities: edited(content.rarities, |row| RarityRow { weight: 1.0, ..row }),
        settings: Table::from_iter([Settings { bust_line: 21, relic_chance: 1.0, ..settings }]),
        bonds: Table::default(),
        lords: Table::default(),
        achievements: Table::default(),
        ..*content
    }
}
