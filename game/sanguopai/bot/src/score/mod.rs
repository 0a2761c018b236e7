//! `cargo xtask score`.

mod cards;
mod sheet;

use clap::{Args, FromArgMatches};
use game_common::format_number;
use playtest::{
    Failure, GameCommand, names,
    output::{Output, Style},
};
use sanguopai_rules::{FinalHands, Outcome, Rules, Setup, View};
use sanguopai_schema::{Content, Enemy, General, HasSkill, describe::skill_text};
use serde_json::json;
use sheetbake_spelling::to_half_width;
use sheetbake_types::message;

use self::sheet::Sheet;
use crate::simulation::stage_holders;

pub const COMMAND: GameCommand = GameCommand {
    name: "score",
    add_options: Score::augment_args,
    run: |root, matches, style| {
        Score::from_arg_matches(matches)?.run(&playtest::load(root)?.0, style)
    },
};

/// Prints the damage of two final hands in sanguopai, as the first round of a battle
///
/// Every card after the second is taken as a hit. A card may carry a suit: Kh, 10s, A♦. One that
/// does not takes ♠, ♥, ♦, ♣, ♠ … by its place in its hand, or the next suit if that card is taken.
/// Skills that would move or change a card are passed over, since the hands are final.
#[derive(clap::Args)]
pub struct Score {
    /// The player's cards, such as "K 6"
    #[arg(long, value_name = "CARDS")]
    hand: String,

    /// The enemy's cards, such as "10 9 5"
    #[arg(long, value_name = "CARDS")]
    enemy: String,

    /// The generals held, from left to right, by id or name, separated by commas
    #[arg(long, value_name = "IDS")]
    generals: Vec<String>,

    /// The battle, whose enemy's morale and boss rule count: its number from 1, or its enemy's id or name [default: the first]
    #[arg(long, value_name = "STAGE")]
    stage: Option<String>,

    /// Decides the skills that have a chance
    #[arg(long, value_name = "S", default_value_t = 0)]
    seed: u64,
}

impl Score {
    pub(crate) fn run(&self, content: &Content, style: Style) -> Result<String, Failure> {
        let [hand, enemy] = cards::deal([&self.hand, &self.enemy]).map_err(Failure::Usage)?;
        let too_few = || {
            message!(
                "--hand and --enemy each need at least two cards",
                "--hand 和 --enemy 都至少要有兩張牌"
            )
        };
        let hands = FinalHands::new(hand, enemy).ok_or_else(|| Failure::Usage(too_few()))?;
        let generals = self.find_generals(content)?;
        let ids = generals.iter().map(|general| general.id).collect();
        let enemy = self.stage.as_deref().map(|it| find_stage(content, it)).transpose()?;
        let setup = Setup {
            seed: self.seed,
            generals: ids,
            enemy: enemy.map(|it| it.id),
            ..Setup::default()
        };
        let played = Rules::new(content).and_then(|rules| hands.play(&rules, &setup));
        let (run, events) = played.map_err(Failure::cannot_start)?;
        let unsettled =
            || Failure::Other(message!("the round was not settled", "這一回合沒有結算"));
        let result = run.view().result().ok_or_else(unsettled)?;
        let base = if result.outcome == Outcome::Bust { 0 } else { run.view().base() };
        let sheet = Sheet::new(content, result, base, &events, &generals);
        let sheet = Output { lines: vec![sheet.text(style)], json: sheet.json() };
        let stage = enemy.map(|enemy| stage(content, enemy, run.view(), style));
        Ok(Output::joined(stage.into_iter().chain([sheet])).printed(style))
    }

    fn find_generals(&self, content: &Content) -> Result<Vec<&'static General>, Failure> {
        let mut generals: Vec<&General> = Vec::new();
        let typed = self.generals.iter().flat_map(|list| list.split([',', '，', '、']));
        for name in typed.map(str::trim).filter(|name| !name.is_empty()) {
            let general =
                names::find(content.generals, |it| it.name, message!("general", "武將"), name)?;
            if generals.iter().any(|held| held.id == general.id) {
                return Err(Failure::Usage(message!(
                    "\"{name}\" is named twice, and a general can be held only once",
                    "「{name}」出現了兩次，但同一位武將只能持有一位"
                )));
            }
            generals.push(general);
        }
        Ok(generals)
    }
}

fn find_stage(content: &Content, typed: &str) -> Result<&'static Enemy, Failure> {
    let Ok(number) = String::from_iter(typed.trim().chars().map(to_half_width)).parse::<usize>()
    else {
        return names::find(content.enemies, |it| it.name, message!("enemy", "敵將"), typed);
    };
    let chronicle = stage_holders(content);
    let count = chronicle.len();
    number.checked_sub(1).and_then(|at| chronicle.get(at).copied()).ok_or_else(|| {
        Failure::Usage(message!(
            "there is no stage {number}; they run from 1 to {count}",
            "沒有第 {number} 關，關卡是 1 到 {count}"
        ))
    })
}

/// Who is fought, with the morale that the damage is to be held against.
fn stage(content: &Content, enemy: &Enemy, view: View, style: Style) -> Output {
    let at = view.stage();
    let (number, name, morale) =
        (at + 1, enemy.name.get(style.lang()), view.opponent_at(at).morale);
    let shown = format_number(morale as f64);
    let mut lines = vec![style.translate(message!(
        "Stage    {number}, {name}, with a morale of {shown}",
        "關卡  第 {number} 關，{name}，氣勢 {shown}"
    ))];
    for rule in view.opponent().boss_rules() {
        let (name, text) =
            (rule.name.get(style.lang()), skill_text(content, &rule.skill(), style.lang()));
        lines.push(style.translate(message!("Rule     {name}: {text}", "規則  {name}：{text}")));
    }
    Output {
        lines,
        json: json!({ "stage": { "number": number, "enemy": enemy.id, "morale": morale } }),
    }
}
