//! Values that are allowed, but are probably not meant.

mod bounds;
mod conditions;
mod hands;
mod limits;
mod stages;
mod values;

use game_common::checks::slips::*;

use self::{conditions::Judge, limits::Limits, values::Intent};
use super::*;

/// Every slip that takes knowing the game. The tables may lack rows and hold dangling references.
pub fn slips(content: &Content) -> Vec<Finding> {
    let Some(settings) = content.settings.first() else { return Vec::new() };
    let judge = &Judge { reach: Reach::of(content), limits: Limits::of(content, settings) };
    [
        skills(content.generals, judge, |row| Some((row.faction, 1))),
        skills(content.bonds, judge, |row| Some((row.faction, row.members))),
        skills(content.schemes, judge, |_| None),
        skills(content.relics, judge, |_| None),
        skills(content.boss_rules, judge, |_| None),
        skills(content.tier_rules, judge, |_| None),
        skills(content.formations, judge, |_| None),
        skills(content.inscriptions, judge, |_| None),
        skills(content.lord_rules, judge, |_| None),
        skills(content.rewards, judge, |_| None),
        each_cell(content.achievements, |row| {
            let doubt = row.condition.and_then(|it| judge.condition(row.trigger, it, None));
            [(column_of!(row.condition), doubt.or_else(|| stages::stale_count(content, row)))]
        }),
        each_cell(content.generals, |row| [(column_of!(row.recruit_only), stray(content, row))]),
        each_cell(content.bonds, |row| [(column_of!(row.members), too_few(content, row))]),
        each_cell(content.schemes, |row| {
            [(column_of!(row.price_share), share(row.price_share, 5.0))]
        }),
        each_cell(content.relics, |row| {
            [(column_of!(row.price_share), share(row.price_share, 10.0))]
        }),
        each_cell(content.formations, |row| {
            [
                (column_of!(row.price_share), share(row.price_share, 10.0)),
                (column_of!(row.price_growth), factor(row.price_growth, 20.0)),
                (column_of!(row.level_growth), share(row.level_growth, 10.0)),
            ]
        }),
        each_cell(content.edits, |row| {
            [(column_of!(row.price_share), share(row.price_share, 10.0))]
        }),
        each_cell(content.inscriptions, |row| {
            [(column_of!(row.price_share), share(row.price_share, 10.0))]
        }),
        each_cell(content.ranks, |row| rank(content, row)),
        each_cell(content.tiers, |row| tier(content, settings, row)),
        each_cell(content.settings, |row| {
            [
                (column_of!(row.slot_price_growth), factor(row.slot_price_growth, 20.0)),
                (column_of!(row.reroll_growth), factor(row.reroll_growth, 20.0)),
                (column_of!(row.endless_growth), factor(row.endless_growth, 20.0)),
                (column_of!(row.reroll_share), share(row.reroll_share, 10.0)),
                (column_of!(row.sale_share), share(row.sale_share, f64::INFINITY)),
                (column_of!(row.promotion_refund), share(row.promotion_refund, f64::INFINITY)),
                (column_of!(row.recruit_chance), share(row.recruit_chance, f64::INFINITY)),
                (column_of!(row.relic_chance), share(row.relic_chance, f64::INFINITY)),
            ]
        }),
        stages::morale_out_of_order(content),
    ]
    .concat()
}

/// `held` gives the generals that the player is sure to hold while a row is in force.
fn skills<T: HasSkill>(
    table: Table<T>,
    judge: &Judge,
    held: fn(&T) -> Option<(Faction, u32)>,
) -> Vec<Finding> {
    each_cell(table, |row| {
        let (held, skill) = (held(row), row.skill());
        let intent = match T::TABLE {
            BossRule::TABLE | TierRule::TABLE if skill.also.is_empty() => Intent::Handicap,
            // A lord's other rules, or the deck, may be what it pays for.
            LordRule::TABLE => Intent::Either,
            _ if skill.also.is_empty() => Intent::Gain,
            _ => Intent::Either,
        };
        skill.clauses().enumerate().flat_map(move |(place, clause)| {
            // Another effect can be the first to fire.
            let can_start = skill.clauses().any(|it| {
                it.trigger == skill.first.trigger && it.stats().all(|it| it != Stat::TimesFired)
            });
            let is_sound = |doubt: &Doubt| can_start && doubt.slip() == Slip::NeverStarts;
            let condition = judge.condition(clause.trigger, clause.condition, held);
            let per = condition.is_none().then(|| judge.per(&clause, held)).flatten();
            let [condition, per] = [condition, per].map(|doubt| doubt.filter(|it| !is_sound(it)));
            let idle = || idle_counter(&skill);
            let reads_counter = clause.condition.stats().any(|stat| stat == Stat::Counter);
            let cells = [
                (
                    column_of!(clause.condition),
                    condition.or_else(|| idle().filter(|_| reads_counter)),
                ),
                (column_of!(clause.value), values::doubt(&clause, judge, intent)),
                (
                    column_of!(clause.per),
                    per.or_else(|| idle().filter(|_| clause.per == Some(Stat::Counter))),
                ),
                (column_of!(clause.chance), chance(clause.chance)),
            ];
            cells.map(|(column, doubt)| (skill::in_clause(place, column), doubt))
        })
    })
}

fn idle_counter(skill: &Skill) -> Option<Doubt> {
    let rises = skill.clauses().any(|it| it.effect == Effect::Count && it.value > Some(0.0));
    doubt!(
        skill.counter == 0 && !rises,
        NeverStarts,
        (
            "the counter starts at 0 and nothing adds to it, so it stays 0",
            "標記從 0 開始，又沒有效果會增加它，所以永遠是 0"
        ),
        ("fill in counter, or add an effect count", "請填「起始標記」，或追加一項「增減標記」"),
    )
}

/// Each rank should cost more than the last, and give no less.
fn rank(content: &Content, row: &Rank) -> [(Column, Option<Doubt>); 3] {
    let last = content.ranks_in_order().into_iter().take_while(|it| it.id != row.id).last();
    let falls = |of: fn(&Rank) -> f64| {
        let (last, own) = (last?, of(row));
        let (before, id, name) = (of(last), last.id, last.name.zh);
        doubt!(
            own < before,
            OutOfOrder,
            (
                "{own} is below the {before} of {id}, a lower rank",
                "{own} 低於前一級{name}的 {before}"
            ),
            ("make it {before} or more, or change the order", "請填 {before} 以上，或調整順序"),
        )
    };
    [
        (column_of!(row.price), falls(|it| it.price as f64)),
        (column_of!(row.strength), factor(row.strength, 50.0).or_else(|| falls(|it| it.strength))),
        (
            column_of!(row.multiplier),
            factor(row.multiplier, 15.0).or_else(|| falls(|it| it.multiplier)),
        ),
    ]
}

fn stray(content: &Content, general: &General) -> Option<Doubt> {
    let is_recruit = || content.enemies.iter().any(|enemy| enemy.recruit == Some(general.id));
    let help = message!(
        "name the general in an enemy's recruit, or clear this cell",
        "請把這名武將填進某名敵將的「可收降為」，或清空這一格"
    );
    unused(!general.recruit_only || is_recruit(), help)
}

fn too_few(content: &Content, bond: &Bond) -> Option<Doubt> {
    let kin = content.generals.iter().filter(|general| general.faction == bond.faction).count();
    doubt!(
        bond.members as usize > kin,
        NeverHolds,
        (
            "the faction has only {kin} generals, so the bond is never in force",
            "這個陣營只有 {kin} 名武將，羈絆永遠不會生效"
        ),
        ("ask for {kin} or fewer", "請填 {kin} 以下"),
    )
}

fn tier(content: &Content, settings: &Settings, row: &Tier) -> [(Column, Option<Doubt>); 3] {
    let unpaid = doubt!(
        row.payout_cap == Some(0.0),
        TakesAll,
        ("with a cap of 0, no battle pays anything", "上限是 0，任何戰鬥都拿不到金錢"),
        ("leave it blank for no limit", "不設上限請留空"),
    );
    let rules = row.rules.iter().filter_map(|&id| content.tier_rules.get(id));
    let clauses = rules.flat_map(|rule| rule.skill().clauses());
    let of_hands = clauses.filter(|rule| rule.target == Some(Target::Hands));
    let changes = Vec::from_iter(of_hands.filter_map(|rule| rule.value));
    let hands = f64::from(settings.hands);
    // A rule that takes them all by itself is told at its own row.
    let is_joint = changes.iter().all(|change| hands + change > 0.0);
    let handless = values::hands(changes.iter().sum(), settings).filter(|_| is_joint);
    [
        (column_of!(row.morale_factor), factor(row.morale_factor, 20.0)),
        (column_of!(row.payout_cap), unpaid),
        (column_of!(row.rules), handless),
    ]
}
