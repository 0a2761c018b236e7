//! A skill's value, held against what its effect makes of it.

use super::*;

/// Under this bust line, two dealt cards are likelier to bust than not.
const LOWEST_BUST_LINE: f64 = 12.0;
/// Up to this many units, a fraction of a point for each comes to next to nothing.
const FEW_UNITS: i64 = 25;

/// Whether a clause is there to help the player.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Intent {
    Gain,
    /// It stands beside other effects, and may be their price.
    Either,
    Handicap,
}

pub(super) fn doubt(clause: &Clause, judge: &Judge, intent: Intent) -> Option<Doubt> {
    use Effect::*;
    let (value, settings) = (clause.value?, &judge.limits.settings);
    let share = |too_large| match clause.per {
        Some(_) => repeated_share(value, too_large),
        None => nothing(value).or_else(|| share(value, too_large)),
    };
    let is_certain = clause.condition.is_empty() && clause.chance.is_none();
    match (clause.effect, clause.target) {
        (Multiply, _) if intent == Intent::Handicap && value > 1.0 && value < 100.0 => share(5.0),
        (Multiply, _) if intent == Intent::Either && value == 0.0 && !is_certain => None,
        (Multiply, _) => {
            multiplier(value, clause).or_else(|| loss(value).filter(|_| intent == Intent::Gain))
        }
        (Grow, _) => repeated_share(value, 2.0).or_else(|| no_damage(value <= -1.0)),
        (Gain, Some(Target::Money))
            if matches!(clause.per, Some(Stat::Money | Stat::BestDamage)) =>
        {
            share(1.0)
        }
        (Add, _) | (Strike, None) | (Gain, Some(Target::Money)) => fraction(value, clause, judge),
        (Strike, Some(Target::Morale)) => share(1.0),
        (Gain, Some(Target::Morale)) => share(1.01),
        (Strike, Some(Target::Base)) | (Change, Some(Target::Rarity)) => share(10.0),
        (Change, Some(Target::Price)) if value == -1.0 => doubt!(
            true,
            TakesAll,
            ("-1 is -100%, so every general is free", "-1 代表 -100%，所有武將都會免費"),
            ("for a tenth off, type -10%", "若要九折，請填 -10%"),
        ),
        (Strike, _) | (_, Some(Target::Spoils | Target::Price | Target::RerollPrice)) => share(5.0),
        (_, Some(Target::PromotionPrice | Target::GoodsPrice)) => share(5.0),
        (_, Some(Target::Hands)) => hands(value, settings),
        (_, Some(Target::Hits)) => all_of(value, settings.hits)
            .filter(|_| intent != Intent::Either || -value > settings.hits.into()),
        // A battle with no discards is a fair handicap. To take more than there are is not one.
        (_, Some(Target::Discards)) => {
            all_of(value, settings.discards).filter(|_| -value > settings.discards.into())
        }
        (_, Some(Target::Slots)) => all_of(value, settings.starting_slots),
        (_, Some(Target::Offers)) => all_of(value, settings.offers),
        (_, Some(Target::BustLine | Target::EnemyBustLine | Target::Threshold)) => {
            line(value, settings)
        }
        _ => None,
    }
}

fn multiplier(value: f64, clause: &Clause) -> Option<Doubt> {
    // A long shot may pay more.
    let too_large = clause.per.map_or(15.0, |_| 5.0) / clause.chance.unwrap_or(1.0).max(0.2);
    let same = doubt!(
        value == 1.0,
        NoEffect,
        ("×1 leaves the damage as it is", "×1 不會改變傷害"),
        ("for twice the damage type 2, and for a tenth more 1.1", "傷害加倍請填 2，多一成請填 1.1"),
    );
    same.or_else(|| no_damage(value == 0.0)).or_else(|| factor(value, too_large))
}

/// A factor under 1 in a row that should help the player has lost its 1.
fn loss(value: f64) -> Option<Doubt> {
    let (less, more, meant) =
        (typed(100.0 - value * 100.0), typed(value * 100.0), typed(1.0 + value));
    doubt!(
        value > 0.0 && value < 1.0,
        StrayFraction,
        (
            "×{value} takes {less}% off the player's own damage",
            "×{value} 會讓玩家自己的傷害減少 {less}%"
        ),
        ("for {more}% more, type {meant}", "若要多 {more}%，請填 {meant}"),
    )
}

fn no_damage(is_so: bool) -> Option<Doubt> {
    doubt!(
        is_so,
        TakesAll,
        (
            "this multiplies the damage by 0, whatever other skills add",
            "這一格會把傷害乘以 0，其他技能的加成也全部歸零"
        ),
        ("to halve the damage, multiply by 0.5", "若要傷害減半，請用「乘倍率」並填 0.5"),
    )
}

fn nothing(value: f64) -> Option<Doubt> {
    doubt!(
        value == 0.0,
        NoEffect,
        ("a share of 0 changes nothing", "比例是 0，不會改變任何東西"),
        ("type a share such as -20%", "請填 -20% 之類的比例"),
    )
}

/// Damage and money are whole, so a fraction of either is a factor or a share in the wrong row.
fn fraction(value: f64, clause: &Clause, judge: &Judge) -> Option<Doubt> {
    let is_lost = match clause.per {
        Some(stat) => value.abs() < 1.0 && judge.range(clause.trigger, stat).1 <= FEW_UNITS,
        None => true,
    };
    if !is_lost || value.fract() == 0.0 {
        return None;
    }
    let (percent, factor) =
        (typed(value * 100.0), typed(if value < 1.0 { 1.0 + value } else { value }));
    let help = match (clause.effect, clause.per) {
        (Effect::Add, Some(_)) if value > 0.0 => message!(
            "for {percent}% more damage each, use the effect grow",
            "若要每單位多 {percent}% 傷害，請改用效果「累加倍率」"
        ),
        (Effect::Add, None) if (-1.0..10.0).contains(&value) => message!(
            "for ×{factor}, use the effect multiply with {factor}",
            "若要 ×{factor}，請改用效果「乘倍率」並填 {factor}"
        ),
        (Effect::Strike, _) if value < 10.0 => message!(
            "for {percent}% of the damage or the morale, name it as the target",
            "若要傷害或氣勢的 {percent}%，請在「對象」填上它"
        ),
        (Effect::Gain, _) if value.abs() < 10.0 => message!(
            "for {percent}% of the enemy's morale, use the target spoils",
            "若要敵將氣勢的 {percent}%，請把對象改成「戰利品」"
        ),
        _ => message!("type a whole number", "請填整數"),
    };
    let message = message!(
        "this is {value} points and not a share, and fractions of a point are rounded away",
        "這一格是 {value} 點，不是比例，而不足一點的零頭會被捨去"
    );
    Some(Doubt::new(Slip::StrayFraction, message, help))
}

pub(super) fn hands(change: f64, settings: &Settings) -> Option<Doubt> {
    let (taken, hands) = (-change, settings.hands);
    let most = hands - 1;
    doubt!(
        taken >= hands.into(),
        TakesAll,
        (
            "this takes {taken} hands from a battle that has {hands}, so the game leaves just one",
            "每場戰鬥只有 {hands} 次出牌，這一格卻拿走 {taken} 次，遊戲只會留下 1 次"
        ),
        ("take {most} at most", "最多請拿走 {most} 次"),
    )
}

fn all_of(change: f64, usual: u8) -> Option<Doubt> {
    let taken = -change;
    doubt!(
        taken > 0.0 && taken >= usual.into(),
        TakesAll,
        (
            "this takes {taken} where the settings give {usual}, so none are left",
            "設定只給 {usual}，這一格卻拿走 {taken}，所以一個也不剩"
        ),
        (
            "the value is the change, and not the new number: -1 takes one",
            "數值是增減量，不是新的數目：少一個請填 -1"
        ),
    )
}

fn line(change: f64, settings: &Settings) -> Option<Doubt> {
    let line = f64::from(settings.bust_line);
    let help = || {
        message!(
            "the value is the change, and not the new total: 2 moves it up by two points",
            "數值是增減量，不是新的點數：提高兩點請填 2"
        )
    };
    let slip = match change {
        _ if line + change < LOWEST_BUST_LINE.min(line - 2.0) => Slip::TakesAll,
        _ if change >= line * 0.75 => Slip::Outlier,
        _ => return None,
    };
    let message = message!(
        "this moves the line by {change} points, in a game that is played to {line}",
        "這一格會讓界線移動 {change} 點，而整局只打到 {line} 點"
    );
    Some(Doubt::new(slip, message, help()))
}
