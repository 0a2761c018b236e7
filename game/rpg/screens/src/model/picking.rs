//! Asking the model which legal command the player means.

use rpg_master::{Line, MAX_INPUT, Master};
use rpg_schema::UiKey;
use serde_json::{Value, json};

use super::{Failure, Question};
use crate::Words;

const FIELD: &str = "command";
const NONE: &str = "none";
const MOST_TOKENS: u32 = 80;

/// The commands that the rules allow now.
pub struct Menu(Vec<Line>);

impl Menu {
    /// `None` while there is no hero to command.
    pub fn of(master: &Master) -> Option<Self> {
        Some(Self(master.legal_lines())).filter(|menu| !menu.0.is_empty())
    }

    pub fn question(&self, words: Words, situation: &str, typed: &str) -> Question {
        let listed = self.0.iter().map(|line| format!("- {} ({})", line.command, line.label));
        let listed = Vec::from_iter(listed).join("\n");
        let typed = String::from_iter(typed.chars().take(MAX_INPUT));
        let answers = Vec::from_iter(self.0.iter().map(|it| it.command.as_str()).chain([NONE]));
        let (example, refusal) = (json!({ FIELD: "…" }), json!({ FIELD: NONE }));
        Question {
            instructions: words.fill(UiKey::ModelPickInstructions, &[&example, &refusal]),
            matter: words.fill(UiKey::ModelPickMatter, &[&situation, &listed, &typed]),
            schema: Some(json!({
                "type": "object",
                "properties": { FIELD: { "type": "string", "enum": answers } },
                "required": [FIELD],
                "additionalProperties": false,
            })),
            max_tokens: MOST_TOKENS,
            temperature: 0.0,
        }
    }

    /// `None` if the model says that no command fits.
    ///
    /// A server that ignores the schema may wrap the JSON in prose, or give the command alone.
    pub fn accept(&self, answer: &str) -> Result<Option<Line>, Failure> {
        let object = answer.find('{').and_then(|start| {
            serde_json::Deserializer::from_str(&answer[start..]).into_iter::<Value>().next()?.ok()
        });
        let named = object.as_ref().and_then(|it| it[FIELD].as_str()).unwrap_or(answer);
        let named = named.trim().trim_matches(['"', '`', '.']);
        match self.0.iter().find(|line| line.command.eq_ignore_ascii_case(named)) {
            Some(line) => Ok(Some(line.clone())),
            None if named.eq_ignore_ascii_case(NONE) => Ok(None),
            None => Err(Failure::IllegalCommand),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_listed_command_is_taken_however_it_is_wrapped() {
        let menu =
            Menu(vec![Line { command: "go north".into(), label: "往北".into(), deed: None }]);
        let picked = |answer| menu.accept(answer).map(|line| line.map(|it| it.label));
        for answer in [
            r#"{"command":"go north"}"#,
            "So:\n```json\n{\"command\": \"go north\"}\n```",
            "Go north.",
        ] {
            assert_eq!(picked(answer), Ok(Some("往北".into())), "{answer}");
        }
        assert_eq!(picked(r#"{"command":"none"}"#), Ok(None));
        for answer in [r#"{"command":"go south"}"#, r#"{"command":1}"#, "{", "", "do not go north"]
        {
            assert_eq!(picked(answer), Err(Failure::IllegalCommand), "{answer}");
        }
    }
}
