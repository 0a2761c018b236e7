//! Enemies and attacks that lack what their behaviour needs.

use sheetbake_types::{Finding, Id, message};

use super::{Verdict, each_row, needed, require};
use crate::{Attack, AttackPattern, Behaviour, Content, Enemy, EnemyKind};

pub fn check(content: &Content) -> Vec<Finding> {
    let enemies = each_row(content.enemies, |row| enemy(content, row));
    [enemies, each_row(content.attacks, |row| attack(content, row))].concat()
}

/// The cell names no obstacle.
pub fn demon(content: &Content, id: Option<Id<Enemy>>, column: &'static str) -> Verdict {
    let enemy = id.and_then(|id| content.enemies.get(id));
    require(
        enemy.is_none_or(|enemy| enemy.kind != EnemyKind::Obstacle),
        column,
        message!("this is an obstacle, and a demon is needed here", "這是障礙物，這一格必須填惡魔"),
    )
}

fn enemy(content: &Content, row: &Enemy) -> Verdict {
    use Behaviour::*;
    let behaviour = row.behaviour;
    needed(row.rhythm.is_some() || !matches!(behaviour, Weave | Hop | Blink), "rhythm", behaviour)?;
    needed(
        row.distance.is_some() || !matches!(behaviour, KeepAway | Blink),
        "distance",
        behaviour,
    )?;
    require(
        row.kind != EnemyKind::Obstacle || row.attacks.is_empty(),
        "attacks",
        message!("an obstacle cannot attack", "障礙物不能使用招式"),
    )?;
    require(
        row.splits_into.is_some() == (row.splits > 0),
        "splits",
        message!(
            "give both what it splits into and how many, or neither",
            "分裂為與分裂數必須一起填寫"
        ),
    )?;
    demon(content, row.splits_into, "splits_into")?;
    let child = |parent: &&Enemy| content.enemies.get(parent.splits_into?);
    let mut heirs = std::iter::successors(child(&row), child).take(content.enemies.len());
    require(
        !heirs.any(|heir| heir.id == row.id),
        "splits_into",
        message!(
            "its splitting leads back to itself, so it would never die out",
            "分裂最後又回到它自己，會永遠殺不完"
        ),
    )
}

fn attack(content: &Content, row: &Attack) -> Verdict {
    use AttackPattern::*;
    let pattern = row.pattern;
    let harms = pattern.shoots() || matches!(pattern, Blasts | Explode);
    needed(row.speed >= 1.0 || !(pattern.shoots() || pattern == Charge), "speed", pattern)?;
    needed(row.size > 0.0 || !harms, "size", pattern)?;
    needed(row.damage > 0 || row.charm > 0 || !harms, "damage", pattern)?;
    needed(row.picture.is_some() || !pattern.shoots(), "picture", pattern)?;
    needed(row.summons.is_some() || pattern != Summon, "summons", pattern)?;
    demon(content, row.summons, "summons")?;
    require(
        row.volleys == 1 || !matches!(pattern, Charge | Explode),
        "volleys",
        message!("a charge or an explosion has only one volley", "衝撞與自爆只能有一輪"),
    )?;
    require(
        row.health_to < row.health_from,
        "health_to",
        message!(
            "this must be below health_from, or the attack is never used",
            "生命下界必須低於生命上界，否則永遠不會使出"
        ),
    )
}
