//! A comparison for designers: what was edited, what it did, and how sure that is.

use std::cmp::Reverse;

use sanguopai_schema::{Content, HasSkill, describe::skill_text};
use sheetbake::Tables;
use sheetbake_types::{Message, message};

use super::{Against, edit_lines};
use crate::{
    output::Voice,
    sanguopai::comparison::{Comparison, Figures, Usage},
    statistics::{Direction, Estimate, Shift},
};

const MOST_EDITS: usize = 12;
const MOST_STAGES: usize = 6;
const MOST_GENERALS: usize = 12;
/// Beyond this share of wins, or of losses, the win rate has little room to move.
const LOPSIDED: f64 = 0.9;

pub fn comparison(
    against: &Against<'_>,
    commit: &str,
    comparison: &Comparison,
    tables: &Tables,
    voice: Voice,
) -> String {
    let mut page = Page { voice, today: &comparison.versions[1], lines: Vec::new() };
    page.heading(against, commit);
    page.edits(comparison, tables);
    page.say(message!("\nUsual runs", "\n一般開局"));
    page.figures(&comparison.usual);
    page.generals(&comparison.usual.generals);
    if let Some(given) = &comparison.given {
        given.generals.iter().for_each(|usage| page.gift(given, usage));
    }
    page.advice(comparison);
    page.lines.join("\n")
}

struct Page<'a> {
    voice: Voice,
    today: &'a Content,
    lines: Vec<String>,
}

impl Page<'_> {
    fn say(&mut self, message: Message) {
        self.lines.push(self.voice.say(message));
    }

    fn heading(&mut self, against: &Against<'_>, commit: &str) {
        let opening = against.heading.text_against(against.revision, commit, self.voice);
        let runs = against.heading.runs;
        self.say(message!(
            "{opening}, {runs} runs of each. Brackets hold 95% intervals.",
            "{opening}，各玩 {runs} 局。括號內是 95% 信賴區間。"
        ));
    }

    fn edits(&mut self, Comparison { edits, .. }: &Comparison, tables: &Tables) {
        let rows = edits.len();
        self.say(match rows {
            0 => message!(
                "\nNo rule was edited. Wording, pictures and the order of rows do not count.",
                "\n規則沒有任何修改。文字、圖片與列的順序不算在內。"
            ),
            _ => message!("\nEdited rows: {rows}", "\n修改了 {rows} 列"),
        });
        let shown = edits.iter().take(MOST_EDITS);
        self.lines.extend(shown.map(|edit| edit_lines::line(edit, tables, self.voice)));
        self.more(rows, MOST_EDITS);
    }

    fn more(&mut self, all: usize, shown: usize) {
        if let more @ 1.. = all.saturating_sub(shown) {
            self.say(message!(
                "  and {more} more, which --format json lists",
                "  另有 {more} 項，可用 --format json 全部列出"
            ));
        }
    }

    fn figures(&mut self, figures: &Figures) {
        let wins = self.shift(&figures.wins);
        self.say(message!("  Win rate: {wins}", "  勝率：{wins}"));
        let ([before, after], [sooner, further]) = (figures.stages_cleared, figures.further.counts);
        self.say(message!(
            "  Stages cleared: {before:.1} → {after:.1} on average. Runs that got further: {further}; that ended sooner: {sooner}",
            "  平均過關數：{before:.1} → {after:.1}。{further} 局走得更遠，{sooner} 局提早結束"
        ));
        self.say(verdict(figures));
        let has_moved = |losses: &Shift| losses.counts[0] != losses.counts[1];
        let mut moved = Vec::from_iter(figures.stages.iter().filter(|it| has_moved(&it.losses)));
        moved.sort_by_key(|it| Reverse(it.losses.counts[0].abs_diff(it.losses.counts[1])));
        moved.truncate(MOST_STAGES);
        moved.sort_by_key(|it| (it.stage.is_none(), it.stage));
        if !moved.is_empty() {
            self.say(message!(
                "  Where runs end, the largest changes:",
                "  敗在哪一關，變化最大的幾關："
            ));
        }
        for it in moved {
            let stage = it.stage.map_or("-".to_owned(), |stage| stage.to_string());
            let (name, lost) = (it.enemy.name.get(self.voice.lang()), self.shift(&it.losses));
            self.say(message!("  {stage:>4} {name}: {lost}", "  {stage:>4} {name}：{lost}"));
        }
    }

    fn generals(&mut self, generals: &[Usage]) {
        let mut generals = Vec::from_iter(generals);
        generals.sort_by_key(|it| Reverse(it.bought.counts[0].abs_diff(it.bought.counts[1])));
        for usage in generals.iter().take(MOST_GENERALS) {
            self.lines.push(format!("\n{} ({})", self.name(usage), usage.id));
            let [before, after] = usage.rows.map(|row| match row {
                Some(row) => skill_text(self.today, &row.skill(), self.voice.lang()),
                None => self.voice.say(absent()),
            });
            let skill = if before == after { after } else { format!("{before} → {after}") };
            let bought = self.shift(&usage.bought);
            self.say(message!("  Skill: {skill}", "  技能：{skill}"));
            self.say(message!("  Runs that buy: {bought}", "  招募率：{bought}"));
            self.firings(usage);
        }
        self.more(generals.len(), MOST_GENERALS);
    }

    fn gift(&mut self, figures: &Figures, usage: &Usage) {
        let name = self.name(usage);
        self.say(match usage.rows {
            [Some(_), Some(_)] => message!(
                "\nRuns that start with {name}, who is never sold",
                "\n開局就擁有{name}，且不賣出"
            ),
            _ => message!(
                "\nRuns that start with {name} in the one version that has this general",
                "\n開局就擁有{name}（只限有這名武將的版本）"
            ),
        });
        self.figures(figures);
        self.firings(usage);
        if let Some([before, after]) = figures.first_blow {
            let [less, more] = figures.stronger.counts;
            self.say(message!(
                "  Damage of the first winning hand: {before:.1} → {after:.1} on average. Runs with more: {more}; with less: {less}",
                "  第一手獲勝的平均傷害：{before:.1} → {after:.1}。{more} 局變高，{less} 局變低"
            ));
        }
    }

    fn firings(&mut self, usage: &Usage) {
        let [before, after] = [0, 1].map(|version| {
            let battles = usage.battles[version];
            self.voice.say(match usage.firings_per_battle(version) {
                Some(rate) => {
                    message!("{rate:.2} (battles: {battles})", "{rate:.2}（共 {battles} 場）")
                }
                None if usage.rows[version].is_none() => absent(),
                None if usage.is_always_on(version) => message!("always on", "常駐"),
                None => message!("never fought", "未曾上陣"),
            })
        });
        self.say(message!(
            "  Firings per battle held: {before} → {after}",
            "  每場上陣的發動次數：{before} → {after}"
        ));
    }

    fn advice(&mut self, Comparison { usual, given, .. }: &Comparison) {
        let wins = given.as_ref().unwrap_or(usual).wins;
        if wins.direction() == Direction::Same {
            return;
        }
        self.say(message!(
            "\n* The interval leaves out zero. About one line in twenty does so by luck; another --seed will tell.",
            "\n* 表示區間不含零。約每二十行會有一行純屬巧合，可換一個 --seed 確認。"
        ));
        if wins.direction() != Direction::Unclear {
            return;
        }
        let runs = 4 * wins.pairs.all;
        self.say(message!(
            "--runs {runs} would make the intervals about half as wide.",
            "改用 --runs {runs} 可讓區間縮小約一半。"
        ));
        if given.is_none() && !usual.generals.is_empty() {
            self.say(message!(
                "An edit to a general counts only in runs that hold them. --general ID gives them to every run.",
                "武將的修改只在招募到他的局裡起作用。加上 --general ID 可讓每一局都帶著他開局。"
            ));
        }
        if wins.shares().iter().all(|&share| share.max(1.0 - share) > LOPSIDED) {
            self.say(message!(
                "Nearly all these runs end alike. A --tier on which the bot wins about half shows more.",
                "這些局的勝負幾乎一面倒。用 --tier 選勝率接近一半的難度，較容易看出差別。"
            ));
        }
    }

    fn name(&self, usage: &Usage) -> &'static str {
        usage.rows[1].or(usage.rows[0]).map_or("", |row| row.name.get(self.voice.lang()))
    }

    fn shift(&self, shift: &Shift) -> String {
        let [before, after] = shift.shares().map(|share| format!("{:.1}%", share * 100.0));
        let Estimate { value, low, high } = shift.change;
        let [value, low, high] = [value, low, high].map(|share| format!("{:+.1}", share * 100.0));
        let mark = match shift.direction() {
            Direction::Same => {
                return self.voice.say(message!("{after}, unchanged", "{after}，不變"));
            }
            Direction::Unclear => "",
            Direction::Up | Direction::Down => " *",
        };
        self.voice.say(message!(
            "{before} → {after}, {value} points ({low} to {high}){mark}",
            "{before} → {after}，{value} 個百分點（{low}～{high}）{mark}"
        ))
    }
}

fn absent() -> Message {
    message!("(no such general)", "（沒有這名武將）")
}

fn verdict(Figures { wins, further, .. }: &Figures) -> Message {
    let [harder, easier] = [-wins.change.low, wins.change.high].map(|share| share * 100.0);
    match (wins.direction(), further.direction()) {
        (Direction::Same, _) => {
            message!(
                "  Exactly the same: every run ended as before.",
                "  完全相同：每一局的結果都和原來一樣。"
            )
        }
        (Direction::Up, _) => message!("  The game got easier.", "  遊戲變簡單了。"),
        (Direction::Down, _) => message!("  The game got harder.", "  遊戲變難了。"),
        (_, Direction::Up) => message!(
            "  Runs get further, though the win rate shows no clear change.",
            "  能走得更遠，但勝率看不出明確的變化。"
        ),
        (_, Direction::Down) => message!(
            "  Runs end sooner, though the win rate shows no clear change.",
            "  較早落敗，但勝率看不出明確的變化。"
        ),
        _ => message!(
            "  No clear change: the win rate may be up to {harder:.1} points lower or {easier:.1} higher.",
            "  看不出明確的變化：勝率最多可能低 {harder:.1} 或高 {easier:.1} 個百分點。"
        ),
    }
}
