//! Who played what, with which every result opens.

use game_common::Localized;
use serde_json::{Value, json};
use sheetbake_types::{Message, Text, message};

use super::{Voice, json::merged};

pub struct Heading {
    pub game: String,
    /// As `--bot` spells it, and in Chinese.
    pub bot: Message,
    /// The id and name of the difficulty, in a game that has any.
    pub tier: Option<(Text, Localized)>,
    pub seed: u64,
    pub runs: usize,
}

impl Heading {
    pub fn text(&self, voice: Voice) -> String {
        let (bot, seed) = (self.bot.text(voice.language), self.seed);
        voice.say(match self.tier.map(|(_, name)| name.get(voice.lang())) {
            Some(tier) => message!(
                "The {bot} bot on {tier}, seed {seed}",
                "{bot}機器人，難度「{tier}」，種子 {seed}"
            ),
            None => message!("The {bot} bot, seed {seed}", "{bot}機器人，種子 {seed}"),
        })
    }

    pub fn json(&self) -> Value {
        let Self { game, bot, tier, seed, runs } = self;
        let tier = tier.map(|(id, _)| id);
        json!({ "game": game, "bot": bot.en(), "tier": tier, "seed": seed, "runs": runs })
    }

    /// The first two lines of a comparison.
    pub fn text_against(&self, revision: &str, commit: &str, voice: Voice) -> String {
        let heading = self.text(voice);
        voice.say(message!(
            "{revision} ({commit:.7}) → your workbooks\n{heading}",
            "{revision}（{commit:.7}）→ 目前的活頁簿\n{heading}"
        ))
    }

    pub fn json_against(&self, revision: &str, commit: &str) -> Value {
        merged([json!({ "against": revision, "commit": commit }), self.json()])
    }
}
