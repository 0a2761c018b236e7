//! A scored round, step by step.

use game_common::format_number;
use playtest::output::Style;
use sanguopai_rules::{Bonus, Card, Event, Outcome, RoundResult, Source};
use sanguopai_schema::{
    Content, General, HasSkill,
    describe::{format_signed, skill_text},
};
use serde_json::{Value, json};
use sheetbake_types::message;

pub struct Sheet<'a> {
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

impl<'a> Sheet<'a> {
    #[expect(clippy::wildcard_enum_match_arm, reason = "few events are told")]
    pub fn new(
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
        let strikers = sheet.strikes.iter().map(|it| it.0);
        let shown = Vec::from_iter(steps.map(|step| step.source).chain(strikers));
        for &general in generals.iter().filter(|it| !shown.contains(&Source::General(it.id))) {
            let own = Source::General(general.id);
            let part = events.iter().find_map(|event| match *event {
                Event::SkillFired { source, .. } if source == own => Some(Part::Fired),
                Event::SkillMissed { source } if source == own => Some(Part::Missed),
                _ => None,
            });
            sheet.others.push((general, part.unwrap_or(Part::Idle)));
        }
        sheet
    }

    pub fn json(&self) -> Value {
        let RoundResult { outcome, total, enemy_total, .. } = self.result;
        let steps = self.result.breakdown.iter().flat_map(|breakdown| &breakdown.steps);
        let steps =
            steps.map(|it| json!({ "source": it.source, "bonus": it.bonus, "damage": it.damage }));
        let strikes = self.strikes.iter().map(|(by, sum)| json!({ "source": by, "damage": sum }));
        let others =
            self.others.iter().map(|(it, part)| json!({ "general": it.id, "skill": part }));
        json!({
            "outcome": outcome, "base": self.base, "damage": self.damage,
            "hand": card_names(&self.result.hand), "total": total,
            "enemy": card_names(&self.result.enemy_hand), "enemy_total": enemy_total,
            "steps": Value::from_iter(steps), "strikes": Value::from_iter(strikes),
            "others": Value::from_iter(others),
        })
    }

    pub fn text(&self, style: Style) -> String {
        let RoundResult { total, enemy_total, .. } = self.result;
        let [hand, enemy] =
            [&self.result.hand, &self.result.enemy_hand].map(|it| card_names(it).join(" "));
        let outcome = style.translate(match self.result.outcome {
            Outcome::Win if self.result.is_enemy_bust => {
                message!("win: the enemy busts", "獲勝：敵將爆牌")
            }
            Outcome::Win => message!("win", "獲勝"),
            Outcome::Push => message!("push", "平局"),
            Outcome::Lose => message!("lose", "落敗"),
            Outcome::Bust => message!("bust", "爆牌"),
        });
        let mut lines = vec![
            style.translate(message!("Hand     {hand} = {total}", "手牌  {hand} = {total}")),
            style.translate(message!(
                "Enemy    {enemy} = {enemy_total}",
                "敵將  {enemy} = {enemy_total}"
            )),
            style.translate(message!("Outcome  {outcome}\n", "結果  {outcome}\n")),
        ];
        let name =
            |source: Source| source.name(self.content).map_or("", |name| name.get(style.lang()));
        let line =
            |damage: u64, what: String| format!("{:>12}  {what}", format_number(damage as f64));
        if let Some(breakdown) = &self.result.breakdown {
            let sum = format!("{total} × {} + {total}", breakdown.precision);
            let what = style.translate(message!("base: {sum}", "基礎傷害：{sum}"));
            lines.push(line(breakdown.base, what));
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
            let what = style.translate(message!("strike: {name}", "直接傷害：{name}"));
            lines.push(line(amount, what));
        }
        lines.push(line(self.damage, style.translate(message!("damage in all\n", "總傷害\n"))));
        for &(general, part) in &self.others {
            let name = general.name.get(style.lang());
            let skill = skill_text(self.content, &general.skill(), style.lang());
            lines.push(style.translate(match part {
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
