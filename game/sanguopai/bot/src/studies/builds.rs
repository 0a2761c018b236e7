//! Whether a faction can win alone, around each theme that its skills share.

use std::collections::BTreeMap;

use playtest::statistics::Rate;
use sanguopai_rules::{Setup, SetupError};
use sanguopai_schema::{Content, Enemy, Faction, General, HasSkill, Tier};
use sheetbake_types::Id;

use super::{Studies, Theme};
use crate::{
    bots::BotKind,
    simulation::{Batch, win_rate},
};

/// A theme needs this many of a faction's generals to be a build.
const SMALLEST_BUILD: usize = 4;

/// A faction's generals of one theme, the commonest first.
pub struct Plan {
    faction: Faction,
    theme: Theme,
    generals: Vec<&'static General>,
}

pub struct Build {
    pub faction: Faction,
    pub theme: Theme,
    pub generals: Vec<&'static General>,
    pub rate: Rate,
}

pub fn plans(content: &Content) -> Vec<Plan> {
    let mut groups = BTreeMap::<_, Vec<_>>::new();
    for general in content.generals {
        if let Some(theme) = Theme::of(&general.skill()) {
            groups.entry((general.faction, theme)).or_default().push(general);
        }
    }
    groups.retain(|_, generals| generals.len() >= SMALLEST_BUILD);
    groups.values_mut().for_each(|generals| generals.sort_by_key(|it| (it.rarity, it.id)));
    groups
        .into_iter()
        .map(|((faction, theme), generals)| Plan { faction, theme, generals })
        .collect()
}

impl Studies<'_> {
    /// The run starts with the theme's two commonest generals, never sells them, and is offered
    /// no other faction.
    pub(super) fn build(&self, plan: Plan, tier: &Tier, runs: usize) -> Result<Build, SetupError> {
        let Plan { faction, theme, generals } = plan;
        let ids = Vec::from_iter(generals[..2].iter().map(|general| general.id));
        let rate = self.faction(faction, &ids, tier, runs)?;
        Ok(Build { faction, theme, generals, rate })
    }

    /// The run starts with the `gifts`, and is offered no other faction.
    pub(super) fn faction(
        &self,
        faction: Faction,
        gifts: &[Id<General>],
        tier: &Tier,
        runs: usize,
    ) -> Result<Rate, SetupError> {
        let offered = |&it: &General| General { recruit_only: it.faction != faction, ..it };
        let content = &Content {
            generals: self.content.generals.iter().map(offered).collect(),
            enemies: self.content.enemies.iter().map(|&it| Enemy { recruit: None, ..it }).collect(),
            ..*self.content
        };
        let setup = &|run| Setup { generals: gifts.to_vec(), ..self.setup(tier, run) };
        let bot = &|| BotKind::Expert.build(self.ratings, gifts);
        Ok(win_rate(&Batch { content, runs, setup, bot }.endings(self.workers)?))
    }
}
