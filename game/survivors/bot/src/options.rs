//! `cargo xtask balance --game survivors`.

use game_common::Localized;
use playtest::{
    BotName, Failure, Outcome, Playtest, Request, Stage, Target, names,
    output::{Groups, Output},
    report::Pages,
};
use sheetbake_types::{Row, Text, message};
use survivors_schema::{Content, Difficulty, Place, Weapon};

use crate::{
    bot::BotKind,
    json, report,
    simulation::{Batch, Ending},
    summary, text,
};

#[derive(Clone, clap::Args)]
pub struct Options {
    /// Play only this character, by id or name [default: each in turn]
    #[arg(long, value_name = "ID")]
    character: Option<String>,

    /// Play only this weapon, by id or name [default: each in turn]
    #[arg(long, value_name = "ID")]
    weapon: Option<String>,

    /// Play only this place, by id or name [default: each in turn]
    #[arg(long, value_name = "ID")]
    place: Option<String>,

    /// Go on after each win, and tell how far endless play got
    #[arg(long)]
    endless: bool,
}

impl Options {
    fn places(&self, content: &Content) -> Result<Vec<&'static Place>, Failure> {
        let kind = message!("place", "地點");
        match &self.place {
            Some(typed) => Ok(vec![names::find(content.places, |it| it.name, kind, typed)?]),
            None if content.places.is_empty() => Err(Failure::nothing_in(Place::TABLE)),
            None => Ok(Vec::from_iter(content.places)),
        }
    }

    /// Everyone's first, then everyone's second, so that even a few runs meet every character.
    fn weapons(&self, content: &Content) -> Result<Vec<&'static Weapon>, Failure> {
        let character = self.character.as_deref().map(|typed| {
            names::find(content.characters, |it| it.name, message!("character", "角色"), typed)
        });
        let weapon = self.weapon.as_deref().map(|typed| {
            names::find(content.weapons, |it| it.name, message!("weapon", "武器"), typed)
        });
        match (character.transpose()?, weapon.transpose()?) {
            (Some(character), Some(weapon)) if weapon.character != character.id => {
                let (weapon, owner, character) = (weapon.id, weapon.character, character.id);
                Err(Failure::Usage(message!(
                    "{weapon} is a weapon of {owner}, not of {character}",
                    "{weapon} 是 {owner} 的武器，{character} 不能使用"
                )))
            }
            (_, Some(weapon)) => Ok(vec![weapon]),
            (Some(character), None) => Ok(content.weapons_of(character.id)),
            (None, None) => {
                let mut weapons = Vec::from_iter(content.weapons);
                weapons.sort_by_key(|weapon| {
                    content.weapons_of(weapon.character).iter().position(|it| it.id == weapon.id)
                });
                Ok(weapons)
            }
        }
    }
}

impl Playtest for Options {
    type Content = Content;
    type BotKind = BotKind;
    type Ending = Ending;

    const ABOUT: &str = "淨化者 Purifier";
    const BOTS: &[(BotName, BotKind)] = &[
        (
            BotName {
                id: "expert",
                chinese: "高手",
                about: "dodges, collects, purifies and shops",
            },
            BotKind::Expert,
        ),
        (
            BotName { id: "still", chinese: "站著不動的", about: "stands still, but shops" },
            BotKind::Still,
        ),
    ];
    const DEFAULT_RUNS: u32 = 180;
    const TUNING_RUNS: u32 = 72;
    const TIER_TABLE: &str = Difficulty::TABLE;
    const STAGE_KEY: &str = "wave";

    fn tiers(content: &Content) -> Vec<(Text, Localized)> {
        content.ladder().iter().map(|it| (it.key(), it.name)).collect()
    }

    fn stages(content: &Content) -> Vec<Stage> {
        let last = content.waves.iter().map(|it| it.number).max().unwrap_or(0);
        let stage = |number: u32| Stage {
            id: number.into(),
            name: message!("Wave {number}", "第 {number} 波"),
        };
        (1..=last).map(stage).collect()
    }

    fn target(content: &Content, tier: Option<Text>) -> Option<Target> {
        let difficulty = content.difficulties.find(tier?.as_str())?;
        Target::new(difficulty.min_win_rate, difficulty.max_win_rate)
    }

    fn play(request: &Request<Self>, content: &Content) -> Result<Vec<Ending>, Failure> {
        let (options, today) = (&request.options, &request.content);
        let difficulty = request.tier.and_then(|(id, _)| today.difficulties.find(id.as_str()));
        let difficulty = difficulty.ok_or_else(|| Failure::nothing_in(Difficulty::TABLE))?;
        let (places, weapons) = (options.places(today)?, options.weapons(today)?);
        if weapons.is_empty() {
            return Err(Failure::nothing_in(Weapon::TABLE));
        }
        let &Request { bot, seed, runs, .. } = request;
        let batch =
            Batch { bot, difficulty, weapons, places, seed, runs, is_endless: options.endless };
        batch.endings(content, &request.workers).map_err(Failure::cannot_start)
    }

    fn outcome(_: &Content, &Ending { is_won, ref waves, .. }: &Ending) -> Outcome {
        let stages_cleared = waves.len() - usize::from(!is_won);
        Outcome { is_won, stages_cleared, lost_at: (!is_won).then_some(stages_cleared) }
    }

    fn groups(content: &Content, endings: &[Ending]) -> Groups {
        summary::groups(content, endings)
    }

    fn details(Request { content, style, .. }: &Request<Self>, endings: &[Ending]) -> Output {
        let lines = text::details(content, endings, *style);
        Output { lines, json: json::details(content, endings) }
    }

    fn report(request: &Request<Self>) -> Result<Pages, Failure> {
        let sections = |endings: &[Ending]| report::sections(&request.content, endings);
        request.page_of_win_rates("docs/survivors/balance.md", "Balance of Purifier", sections)
    }
}
