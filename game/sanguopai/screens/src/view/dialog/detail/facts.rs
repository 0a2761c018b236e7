//! What the page says, whatever it is about.

use game_common::Localized;
use sanguopai_rules::{Opponent, Source, Training};
use sanguopai_schema::{Enemy, General};

use crate::view::{prelude::*, run::standing::Standing};

pub struct Details {
    pub pictured: Pictured,
    /// Short lines under the picture.
    pub facts: Vec<String>,
    /// Skills and rules: the name and the figures of each.
    pub skill_lines: Vec<(String, String)>,
    pub history: (UiKey, Localized),
    /// Whether the run has added to what the row says, so that the history may have to give way.
    pub has_grown: bool,
}

pub fn of(words: Words, run: Option<Scene>, subject: Subject) -> Option<Details> {
    let content = words.content;
    let pictured = match subject {
        Subject::General(id) => Pictured::General(content.generals.get(id)?),
        Subject::Enemy(id) => Pictured::Enemy(content.enemies.get(id)?, content),
        Subject::Scheme(id) => Pictured::Scheme(content.schemes.get(id)?),
        Subject::Relic(id) => Pictured::Relic(content.relics.get(id)?),
        Subject::Formation(id) => {
            Pictured::Formation(Training { formation: content.formations.get(id)?, level: 1 })
        }
        Subject::Edit(id) => Pictured::Edit(content.edits.get(id)?),
        Subject::Inscription(id) => Pictured::Inscription(content.inscriptions.get(id)?),
        Subject::Lord(id) => Pictured::Lord(content.lords.get(id)?, content),
        Subject::Held(slot) => return held(run?, slot),
        Subject::Opponent(stage) => return Some(met(run?, run?.view.opponent_at(stage))),
        Subject::Route { stage, place } => {
            return Some(met(run?, *run?.view.routes_at(stage)?.get(place)?));
        }
        Subject::HeldScheme(place) => Pictured::Scheme(run?.view.schemes().nth(place)?),
        Subject::Trained(id) => {
            Pictured::Formation(run?.view.trained_formations().find(|it| it.formation.id == id)?)
        }
        Subject::Offered(_)
        | Subject::OfferedScheme(_)
        | Subject::OfferedRelic
        | Subject::OfferedTraining(_)
        | Subject::OfferedWork(_) => run?.ware(subject)?.pictured,
    };
    let (help, history) = match pictured {
        Pictured::General(row) => return Some(general(words, row, words.skill(row))),
        Pictured::Enemy(row, _) => return Some(enemy(words, row)),
        Pictured::Lord(row, _) => (None, (UiKey::History, row.history)),
        Pictured::Scheme(row) => (Some(UiKey::SchemeHelp), (UiKey::Origin, row.history)),
        Pictured::Relic(row) => (Some(UiKey::RelicHelp), (UiKey::Origin, row.history)),
        Pictured::Formation(it) => {
            (Some(UiKey::FormationHelp), (UiKey::Origin, it.formation.history))
        }
        Pictured::Edit(row) => (Some(UiKey::EditHelp), (UiKey::Origin, row.history)),
        Pictured::Inscription(row) => (Some(UiKey::InscriptionHelp), (UiKey::Origin, row.history)),
        Pictured::Reward(_) => return None,
    };
    let heading = match pictured {
        Pictured::Formation(it) => words.fill(UiKey::Level, &[&it.level]),
        _ => words.sort(pictured),
    };
    let counts = match subject {
        Subject::Relic(id) => run.and_then(|scene| scene.counts(Source::Relic(id))),
        Subject::Trained(id) => run.and_then(|scene| scene.counts(Source::Formation(id))),
        _ => None,
    };
    let facts = Vec::from_iter(help.map(|key| words.get(key)).into_iter().chain(counts));
    let skill_lines = vec![(heading, words.effect(pictured))];
    Some(Details { pictured, facts, skill_lines, history, has_grown: false })
}

fn general(words: Words, row: &'static General, skill: String) -> Details {
    Details {
        pictured: Pictured::General(row),
        facts: Vec::new(),
        skill_lines: vec![(words.pick(row.skill_name).into(), skill)],
        history: (UiKey::History, row.history),
        has_grown: false,
    }
}

fn held(scene: Scene, slot: usize) -> Option<Details> {
    let (Scene { words, view, .. }, standing) = (scene, Standing::of(scene, slot)?);
    let mut facts = vec![words.fill(UiKey::Position, &[&(slot + 1), &view.generals().len()])];
    facts.extend(standing.facts());
    facts.extend(standing.promotion().filter(|_| scene.is_market()));
    let details = general(words, standing.general, words.skill_text(standing.skill));
    Some(Details { facts, has_grown: view.rank(slot).is_some(), ..details })
}

/// As its row has it.
fn enemy(words: Words, row: &'static Enemy) -> Details {
    let mut facts = vec![
        words.fill(UiKey::Morale, &[&words.number(row.morale)]),
        words.fill(UiKey::ThresholdNow, &[&row.threshold]),
    ];
    facts.extend(row.recruit.map(|_| words.get(UiKey::MaySurrender)));
    let (temperament, habit) = words.temperament(row);
    let rule = row.boss_rule.and_then(|id| words.content.boss_rules.get(id));
    Details {
        pictured: Pictured::Enemy(row, words.content),
        facts,
        skill_lines: [(temperament.into(), habit)]
            .into_iter()
            .chain(rule.map(|it| words.boss_rule(it)))
            .collect(),
        history: (UiKey::History, row.history),
        has_grown: false,
    }
}

fn met(scene: Scene, opponent: Opponent) -> Details {
    let mut details = enemy(scene.words, opponent.enemy);
    details.facts.splice(..2, [scene.morale_of(opponent), scene.stands_on(opponent)]);
    let of_row = details.skill_lines.len();
    details.skill_lines.truncate(1);
    details.skill_lines.extend(scene.rules_of(opponent));
    details.skill_lines.extend(opponent.reward.map(|reward| scene.words.prize(reward)));
    Details { has_grown: details.skill_lines.len() > of_row, ..details }
}
