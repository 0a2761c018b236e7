//! `cargo xtask balance --game survivors`.

mod against;
mod json;
mod text;

use sanguopai_schema::survivors::{Content, Difficulty, Weapon};
use sanguopai_survivors::SetupError;
use sheetbake_types::{Row, message};

use super::{
    bot::BotKind,
    simulation::{Batch, Ending},
    summary::Group,
};
use crate::{
    cli::{self, BotName, Failure, Request, Voice, names},
    statistics::Rate,
};

const USUAL_RUNS: usize = 180;

#[derive(clap::Args)]
#[group(skip)]
pub struct Options {
    /// The difficulty, by id or name [default: the easiest]
    #[arg(long, value_name = "ID")]
    difficulty: Option<String>,

    /// Play only this character, by id or name [default: each in turn]
    #[arg(long, value_name = "ID")]
    character: Option<String>,

    /// Play only this weapon, by id or name [default: each in turn]
    #[arg(long, value_name = "ID")]
    weapon: Option<String>,

    /// Play only this place, by id or name [default: each in turn]
    #[arg(long, value_name = "ID")]
    place: Option<String>,
}

impl Options {
    pub fn first_given(&self) -> Option<&'static str> {
        let options = [
            ("--difficulty", &self.difficulty),
            ("--character", &self.character),
            ("--weapon", &self.weapon),
            ("--place", &self.place),
        ];
        options.into_iter().find_map(|(name, value)| value.as_ref().map(|_| name))
    }

    pub fn run(&self, request: &Request, voice: Voice) -> Result<String, Failure> {
        let bot = match request.bot {
            BotName::Expert => BotKind::Expert,
            BotName::Still => BotKind::Still,
            _ => return Err(request.no_such_bot([BotName::Expert, BotName::Still])),
        };
        let (content, _) = &cli::load::<Content>()?;
        let batch = self.batch(content, bot, request)?;
        let workers = request.workers(batch.runs);
        if let Some(revision) = &request.against {
            return against::compare(revision, content, &batch, &workers, voice);
        }
        let endings = batch.endings(content, &workers);
        workers.progress.finish_and_clear();
        Ok(match voice.is_json {
            true => json::result(content, &batch, &endings?).to_string(),
            false => text::result(content, &batch, &endings?, voice),
        })
    }

    fn batch(&self, content: &Content, bot: BotKind, request: &Request) -> Result<Batch, Failure> {
        let difficulty = match &self.difficulty {
            Some(typed) => names::find(
                content.difficulties,
                |it| it.name,
                message!("difficulty", "難度"),
                typed,
            )?,
            None => {
                *content.ladder().first().ok_or_else(|| Failure::nothing_in(Difficulty::TABLE))?
            }
        };
        let places = match &self.place {
            Some(typed) => {
                vec![names::find(content.places, |it| it.name, message!("place", "地點"), typed)?]
            }
            None => Vec::from_iter(content.places),
        };
        let weapons = self.weapons(content)?;
        if places.is_empty() || weapons.is_empty() {
            return Err(Failure::nothing_in(if places.is_empty() {
                "places"
            } else {
                Weapon::TABLE
            }));
        }
        let (seed, runs) = (request.seed, request.runs_or(USUAL_RUNS));
        Ok(Batch { bot, difficulty, weapons, places, seed, runs })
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

impl From<SetupError> for Failure {
    fn from(error: SetupError) -> Self {
        Self::cannot_start(error)
    }
}

fn win_rate<'a>(endings: impl IntoIterator<Item = &'a Ending>) -> Rate {
    endings.into_iter().map(|ending| ending.is_won).collect()
}

fn group_rate(group: &Group, endings: &[Ending]) -> Rate {
    win_rate(group.runs.iter().map(|&run| &endings[run]))
}
