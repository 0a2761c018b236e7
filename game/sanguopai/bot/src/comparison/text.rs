//! A comparison for designers.

use std::cmp::Reverse;

use playtest::{
    comparison::{more_line, shift_text},
    output::Style,
    statistics::Direction,
};
use sanguopai_schema::{Content, HasSkill, describe::skill_text};
use sheetbake_types::{Message, message};

use super::{Figures, Usage};

const MOST_GENERALS: usize = 12;

pub(super) fn lines(
    today: &Content,
    usual: &Figures,
    given: Option<&Figures>,
    style: Style,
) -> Vec<String> {
    let mut lines = vec![style.translate(message!("\nUsual runs", "\n一般開局"))];
    lines.extend(usual.pairs.output(style).lines);
    let mut generals = Vec::from_iter(&usual.generals);
    generals.sort_by_key(|it| Reverse(it.bought.size()));
    lines.extend(generals.iter().take(MOST_GENERALS).flat_map(|it| it.lines(today, style)));
    lines.extend(more_line(generals.len(), MOST_GENERALS, style));
    if let Some(given) = given {
        lines.extend(given.generals.iter().flat_map(|it| it.gift_lines(given, style)));
    }
    lines.extend(given.unwrap_or(usual).pairs.advice(style));
    if given.is_none()
        && !generals.is_empty()
        && usual.pairs.wins().direction() == Direction::Unclear
    {
        lines.push(style.translate(message!(
            "An edit to a general counts only in runs that hold them. --general ID gives them to every run.",
            "武將的修改只在招募到他的局裡起作用。加上 --general ID 可讓每一局都帶著他開局。"
        )));
    }
    lines
}

impl Usage {
    fn lines(&self, today: &Content, style: Style) -> [String; 4] {
        let [before, after] = self.rows.map(|row| match row {
            Some(row) => skill_text(today, &row.skill(), style.lang()),
            None => style.translate(absent()),
        });
        let skill = if before == after { after } else { format!("{before} → {after}") };
        let bought = shift_text(&self.bought, style);
        [
            format!("\n{} ({})", self.name(style), self.id),
            style.translate(message!("  Skill: {skill}", "  技能：{skill}")),
            style.translate(message!("  Runs that buy: {bought}", "  招募率：{bought}")),
            self.firings_line(style),
        ]
    }

    fn gift_lines(&self, figures: &Figures, style: Style) -> Vec<String> {
        let name = self.name(style);
        let mut lines = vec![style.translate(match self.rows {
            [Some(_), Some(_)] => message!(
                "\nRuns that start with {name}, who is never sold",
                "\n開局就擁有{name}，且不賣出"
            ),
            _ => message!(
                "\nRuns that start with {name} in the one version that has this general",
                "\n開局就擁有{name}（只限有這名武將的版本）"
            ),
        })];
        lines.extend(figures.pairs.output(style).lines);
        lines.push(self.firings_line(style));
        if let Some([before, after]) = figures.first_damage {
            let [less, more] = figures.stronger.counts;
            lines.push(style.translate(message!(
                "  Damage of the first winning hand: {before:.1} → {after:.1} on average. Runs with more: {more}; with less: {less}",
                "  第一手獲勝的平均傷害：{before:.1} → {after:.1}。{more} 局變高，{less} 局變低"
            )));
        }
        lines
    }

    fn firings_line(&self, style: Style) -> String {
        let [before, after] = [0, 1].map(|version| {
            style.translate(match self.battles[version] {
                _ if self.rows[version].is_none() => absent(),
                _ if self.is_always_on(version) => message!("always on", "常駐"),
                0 => message!("never fought", "未曾上陣"),
                battles => {
                    let rate = self.firings[version] as f64 / battles as f64;
                    message!("{rate:.2} (battles: {battles})", "{rate:.2}（共 {battles} 場）")
                }
            })
        });
        style.translate(message!(
            "  Firings per battle held: {before} → {after}",
            "  每場上陣的發動次數：{before} → {after}"
        ))
    }

    fn name(&self, style: Style) -> &'static str {
        self.rows[1].or(self.rows[0]).map_or("", |row| row.name.get(style.lang()))
    }
}

fn absent() -> Message {
    message!("(no such general)", "（沒有這名武將）")
}
