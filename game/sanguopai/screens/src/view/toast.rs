//! Announces an achievement.

use game_host::screens::toast::Toast;
use sanguopai_schema::Achievement;

use crate::view::prelude::*;

/// For the screens that show no enemy.
const CORNER: Rect = Rect::new(510, 8, 122, 110);
const BELOW_ROSTER: i32 = 72;

/// Covers the enemy's portrait, the one place that no choice depends on.
pub fn draw(ui: &mut Ui<Action>, scene: Scene, achievement: &Achievement) {
    let words = scene.words;
    let portrait = ui.place_of(Action::inspect(Subject::Opponent(scene.stage())));
    // Where the road forks, the generals may reach the corner, and no one portrait stands under it.
    let otherwise = if scene.is_market() { CORNER.shifted(0, BELOW_ROSTER) } else { CORNER };
    let toast = Toast {
        heading: words.fill(CommonKey::Achieved, &[&words.pick(achievement.name)]),
        explanation: words.achievement(achievement),
        gist: words.reward(achievement),
        help: words.get(UiKey::AchievedHelp),
    };
    toast.draw(ui, portrait.unwrap_or(otherwise), Action::DismissToast);
}
