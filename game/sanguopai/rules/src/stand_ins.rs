//! A run cannot do without its tier and its enemy, so others take the place of retired ones.

use game_common::{Loss, replace_retired};
use sanguopai_schema::{Content, Enemy, Tier};
use sheetbake_types::Row;

use crate::{Phase, RunState};

impl RunState {
    /// The tables whose retired rows are left for [`replace_retired`](Self::replace_retired).
    pub const NEEDED_TABLES: &[&str] = &[Tier::TABLE, Enemy::TABLE];

    /// The tier becomes the next easier one. A battle goes on against the next enemy, and one that
    /// is won leads to that enemy.
    pub fn replace_retired(&mut self, content: &Content) -> Vec<Loss> {
        let changes = content.id_changes;
        let is_beaten = self.phase == Phase::Market || self.battle.morale == 0;
        let tier = replace_retired(
            &mut self.tier,
            (changes, content.tiers),
            |it| it.name,
            |gone| gone.row_before(&content.ladder(), |it| it.order),
        );
        let enemy = replace_retired(
            &mut self.enemy,
            (changes, content.enemies),
            |it| it.name,
            |gone| match is_beaten {
                true => {
                    let of_stage =
                        content.enemies.into_iter().find(|it| Some(it.order) == gone.order);
                    of_stage.or_else(|| gone.row_before(&content.chronicle(), |it| it.order))
                }
                false => gone.row_after(&content.chronicle(), |it| it.order),
            },
        );
        // Nobody is seen to take a beaten enemy's place.
        let enemy = enemy.map(|it| Loss { stand_in: it.stand_in.filter(|_| !is_beaten), ..it });
        tier.into_iter().chain(enemy).collect()
    }
}
