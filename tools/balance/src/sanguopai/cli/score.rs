//! `cargo xtask score`.

use sanguopai_blackjack::{
    Bonus, Card, Event, FinalHands, Outcome, RoundResult, Rules, Setup, Source,
};
use sanguopai_schema::sanguopai::{
    Content, General, HasSkill,
    describe::{format_number, format_signed, skill_text},
};
use serde_json::{Value, json};
use sheetbake_types::message;

use super::{Failure, Voice, cards, names};

/// Prints the damage of two final hands, as the first round of the first battle
///
/// Every card after the second is taken as a hit. A card may carry a suit: Kh, 10s, A♦. One that
/// does not takes ♠, ♥, ♦, ♣, ♠ … by its place in its hand, or the next suit if that card is taken.
/// Skills that would move or change a card are passed over, since the hands are final.
#[derive(clap::Args)]
pub struct Score {
    /// The player's cards, such as "K 6"
    #[arg(long)]
    hand: String,

    /// The enemy's cards, such as "10 9 5"
    #[arg(long)]
    enemy: String,

    /// The generals held, from left to right, by id or name, separated by commas
    #[arg(long)]
    generals: Vec<String>,

    /// Decides the skills that have a chance
    #[arg(long, default_value_t = 0)]
    seed: u64,
}

/// A round as it was scored.
struct Sheet<'a> {
    content: &'a Content,
    result: RoundResult,
    base: u64,
    /// The blow and the strikes.
    damage: u64,
    strikes: Vec<(Source, u64)>,
    /// The generals whose skills left no mark on the damage, and why.
    others: Vec<(&'static General, Part)>,
}

#[derive(Clone, Copy, serde::Serialize)]
#[serde(rename_all = "snake_case")]
enum Part {
    Fired,
    Missed,
    Idle,
}

impl Score {
    pub(crate) fn run(&self, content: &Content, voice: Voice) -> Result<String, Failure> {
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
        let setup = Setup { seed: self.seed, generals: ids, ..Setup::default() };
        let (run, events) = hands.play(&Rules::new(content)?, &setup)?;
        let unsettled =
            || Failure::Other(message!("the round was not settled", "這一回合沒有結算"));
        let result = run.view().result().ok_or_else(unsettled)?;
        let base = if result.outcome == Outcome::Bust { 0 } else { run.view().base() };
        let sheet = Sheet::new(content, result, base, &events, &generals);
        Ok(if voice.is_json { sheet.json().to_string() } else { sheet.text(voice) })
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

impl<'a> Sheet<'a> {
    fn new(
        content: &'a Content,
        result: RoundResult,
        base: u64,
        events: &[Event],
        generals: &[&'static General],
    ) -> Self {
        let mut sheet =
            Self { content, result, base, damage: 0, strikes: Vec::new(), others: Vec::new() };
        for event in events {
            if let Event::Damaged { by, amount, .. } = *event {
                sheet.damage = sheet.damage.saturating_add(amount);
                sheet.strikes.extend(by.map(|source| (source, amount)));
            }
        }
        let steps = sheet.result.breakdown.iter().flat_map(|breakdown| &breakdown.steps);
        let shown = Vec::from_iter(
            steps.map(|step| step.source).chain(sheet.strikes.iter().map(|it| it.0)),
        );
        for &general in generals.iter().filter(|it| !shown.contains(&Source::General(it.id))) {
            let part = events.iter().find_map(|event| match *event {
                Event::SkillFired { source, .. } if source == Source::General(general.id) => {
                    Some(Part::Fired)
                }
                Event::SkillMissed { source } if source == Source::General(general.id) => {
                    Some(Part::Missed)
                }
                _ => None,
            });
            sheet.others.push((general, part.unwrap_or(Part::Idle)));
        }
        sheet
    }

    fn json(&self) -> Value {
        let RoundResult { outcome, total, enemy_total, .. } = self.result;
        let steps = self.result.breakdown.iter().flat_map(|breakdown| &breakdown.steps);
        let steps =
            steps.map(|it| json!({ "source": it.source, "bonus": it.bonus, "damage": it.damage }));
        let strikes = self
            .strikes
            .iter()
            .map(|(source, damage)| json!({ "source": source, "damage": damage }));
        let others = self
            .others
            .iter()
            .map(|(general, part)| json!({ "general": general.id, "skill": part }));
        json!({
            "outcome": outcome, "base": self.base, "damage": self.damage,
            "hand": card_names(&self.result.hand), "total": total,
            "enemy": card_names(&self.result.enemy_hand), "enemy_total": enemy_total,
            "steps": Value::from_iter(steps), "strikes": Value::from_iter(strikes),
            "others": Value::from_iter(others),
        })
    }

    fn text(&self, voice: Voice) -> String {
        let RoundResult { total, enemy_total, .. } = self.result;
        let [hand, enemy] =
            [&self.result.hand, &self.result.enemy_hand].map(|it| card_names(it).join(" "));
        let outcome = voice.say(match self.result.outcome {
            Outcome::Win if self.result.is_enemy_bust => {
                message!("win: the enemy busts", "獲勝：敵將爆牌")
            }
            Outcome::Win => message!("win", "獲勝"),
            Outcome::Push => message!("push", "平局"),
            Outcome::Lose => message!("lose", "落敗"),
            Outcome::Bust => message!("bust", "爆牌"),
        });
        let mut lines = vec![
            voice.say(message!("Hand     {hand} = {total}", "手牌  {hand} = {total}")),
            voice
                .say(message!("Enemy    {enemy} = {enemy_total}", "敵將  {enemy} = {enemy_total}")),
            voice.say(message!("Outcome  {outcome}\n", "結果  {outcome}\n")),
        ];
        let name =
            |source: Source| source.name(self.content).map_or("", |name| name.get(voice.lang()));
        let line =
            |damage: u64, what: String| format!("{:>12}  {what}", format_number(damage as f64));
        if let Some(breakdown) = &self.result.breakdown {
            let sum = format!("{total} × {} + {total}", breakdown.precision);
            lines.push(line(breakdown.base, voice.say(message!("base: {sum}", "基礎傷害：{sum}"))));
            lines.extend(breakdown.steps.iter().map(|step| {
                let bonus = match step.bonus {
                    Bonus::Add(amount) => format_signed(amount),
                    Bonus::Multiply(factor) => format!("×{}", format_number(factor)),
                };
                line(step.damage, format!("{bonus} {}", name(step.source)))
            }));
        }
        for &(source, amount) in &self.strikes {
            let name = name(source);
            lines.push(line(amount, voice.say(message!("strike: {name}", "直接傷害：{name}"))));
        }
        lines.push(line(self.damage, voice.say(message!("damage in all\n", "總傷害\n"))));
        for &(general, part) in &self.others {
            let (name, skill) = (
                general.name.get(voice.lang()),
                skill_text(self.content, &general.skill(), voice.lang()),
            );
            lines.push(voice.say(match part {
                Part::Fired => message!(
                    "{name} fired, but added no damage: {skill}",
                    "{name}已發動，但沒有增加傷害：{skill}"
                ),
                Part::Missed => message!(
                    "{name} missed the chance (try another --seed): {skill}",
                    "{name}的機率未中（可換一個 --seed）：{skill}"
                ),
                Part::Idle => {
                    message!("{name} added no damage: {skill}", "{name}沒有增加傷害：{skill}")
                }
            }));
        }
        lines.join("\n")
    }
}

fn card_names(cards: &[Card]) -> Vec<String> {
    cards.iter().map(|card| format!("{card:?}")).collect()
}
