//! Shows every row of the content where it has the least room, for the host to proofread.

mod markets;

use game_host::{Outcome, live::Proofreader};
use sanguopai_rules::{Rules, Run, Setup};
use sanguopai_schema::{
    Content,
    describe::{edit_text, inscription_text},
};

use crate::{
    Action, CollectionTab, Dialog, Paged, Sanguopai, Screen, Subject, Towards, words::RowWords,
};

type Reader = Proofreader<Sanguopai>;

/// A roster that still shows each general's card.
const ROSTER: usize = 5;

pub fn all_screens(reader: &mut Reader) -> Outcome<()> {
    let words = reader.game().words;
    let content = words.content;
    reader.composed(content.generals, "effect", |row| words.skill(row));
    reader.composed(content.relics, "effect", |row| words.skill(row));
    reader.composed(content.bonds, "effect", |row| words.skill(row));
    reader.composed(content.boss_rules, "effect", |row| words.skill(row));
    reader.composed(content.tier_rules, "effect", |row| words.skill(row));
    reader.composed(content.lord_rules, "effect", |row| words.skill(row));
    reader.composed(content.rewards, "effect", |row| words.skill(row));
    reader.composed(content.formations, "effect", |row| words.skill(row));
    reader
        .composed(content.inscriptions, "effect", |row| inscription_text(content, row, words.lang));
    reader.composed(content.edits, "action", |row| edit_text(content, row, words.lang));
    reader.composed(content.schemes, "effect", |row| words.scheme(row));
    reader.composed(content.achievements, "condition", |row| words.achievement(row));
    reader.act(Action::SkipLessons);
    menus(reader, content);
    reader.game().unlock_everything();
    menus(reader, content);
    battles(reader, content)?;
    armies(reader, content)?;
    markets::first(reader, content)?;
    markets::fullest(reader, content)
}

fn menus(reader: &mut Reader, content: &Content) {
    for screen in [Screen::Title, Screen::History, Screen::NewRun] {
        reader.act(Action::Show(screen));
        reader.read();
    }
    for lord in content.lords {
        reader.act(Action::ChooseLord(lord.id));
        reader.read();
        reader.read_dialog(Action::inspect(Subject::Lord(lord.id)));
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
    for enemy in content.chronicle() {
        let setup = Setup { enemy: Some(enemy.id), ..fullest.clone() };
        let (run, _) = Run::set_up(&rules, &setup)?;
        let stage = run.view().stage();
        // No run holds every relic, which would leave a boss's rules too little room.
        let (usual, _) = Run::set_up(&rules, &Setup { relics: Vec::new(), ..setup })?;
        let bent = Vec::from_iter(usual.view().boss_rules().map(|rule| words.skill(rule)));
        reader.game().show_run(usual);
        reader.read_in_full(&bent);
        reader.game().show_run(run);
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

/// Each lord on the hardest tier, with every formation trained and every inscription on a card.
fn armies(reader: &mut Reader, content: &Content) -> Outcome<()> {
    let rules = Rules::new(content)?;
    for lord in content.lords.iter().map(|row| Some(row.id)).chain([None]) {
        let bare =
            Setup { lord, tier: content.ladder().last().map(|row| row.id), ..Setup::default() };
        let cards = Run::set_up(&rules, &bare)?.0.view().deck();
        let setup = Setup {
            formations: content.formations.iter().map(|row| (row.id, 1)).collect(),
            inscribed: cards
                .into_iter()
                .zip(content.inscriptions.iter().map(|row| row.id))
                .collect(),
            ..bare
        };
        reader.game().show_run(Run::set_up(&rules, &setup)?.0);
        reader.read();
        reader.read_dialog(Action::Open(Dialog::Deck));
        reader.act(Action::Open(Dialog::Army));
        reader.read_pages::<&str>(Action::TurnPage(Paged::Formations, Towards::Right), &[]);
    }
    Ok(())
}
