//! `cargo xtask balance --game survivors`.

mod json;
mod text;

use serde_json::Value;
use sheetbake_types::{Message, Row, message};
use survivors_rules::SetupError;
use survivors_schema::{Content, Difficulty, Place, Weapon};

use super::{
    bot::BotKind,
    simulation::{Batch, Ending},
    summary,
};
use crate::{
    cli::{self, BotName, Failure, Playtest, Request, names},
    output::{Groups, Voice},
    workers::Workers,
};

#[derive(clap::Args)]
#[group(skip)]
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
}

impl Options {
    pub fn first_given(&self) -> Option<&'static str> {
        let options = [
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
        let difficulty = match &request.tier {
            Some(typed) => {
                let kind = message!("difficulty", "難度");
                names::find(content.difficulties, |it| it.name, kind, typed)?
            }
            None => {
                *content.ladder().first().ok_or_else(|| Failure::nothing_in(Difficulty::TABLE))?
            }
        };
        let (places, weapons) = (self.places(content)?, self.weapons(content)?);
        if weapons.is_empty() {
            return Err(Failure::nothing_in(Weapon::TABLE));
        }
        let heading = &request.heading(Some((difficulty.key(), difficulty.name)));
        let (seed, runs) = (heading.seed, heading.runs);
        let batch = &Batch { bot, difficulty, weapons, places, seed, runs };
        request.answer(batch, content, heading, voice)
    }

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

impl Playtest for Batch {
    type Content = Content;
    type Ending = Ending;
    type Error = SetupError;

    fn play(&self, content: &Content, workers: &Workers) -> Result<Vec<Ending>, SetupError> {
        self.endings(content, workers)
    }

    fn is_won(ending: &Ending) -> bool {
        ending.is_won
    }

    fn groups(content: &Content, endings: &[Ending]) -> Groups {
        summary::groups(content, endings)
    }

    fn lines(content: &Content, endings: &[Ending], voice: Voice) -> Vec<String> {
        text::details(content, endings, voice)
    }

    fn json(content: &Content, endings: &[Ending]) -> Value {
        json::details(content, endings)
    }

    fn mismatch(revision: &str, error: SetupError) -> Message {
        message!(
            "{revision} cannot play these runs ({error}); with --tier, --weapon and --place, choose what both versions have",
            "版本 {revision} 無法試玩這些組合（{error}）；請用 --tier、--weapon、--place 選兩個版本都有的項目"
        )
    }
}
