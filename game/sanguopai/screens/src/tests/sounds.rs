use game_engine::assets;

use super::{
    animation::{run_animation, watching, watching_deal},
    *,
};

/// The sounds of a key, to the end of what it sets off. Each must be a file.
fn after(player: &mut Player, control: Control) -> Vec<&'static str> {
    player.press(control);
    let heard = run_animation(player, |_| {});
    for cue in &heard {
        assert!(assets::file(&format!("sounds/{cue}.ogg")).is_some(), "there is no sound {cue}");
    }
    heard
}

fn music(player: &mut Player) -> Option<&'static str> {
    player.wait(0.0).music
}

#[test]
fn a_won_run_is_heard_from_the_first_card_to_the_sting() {
    assert_eq!(music(&mut Player::open(*CONTENT, Lang::En)), Some("title"));
    let mut content = fixture(100, 1);
    content.enemies = content.enemies.iter().take(1).copied().collect();
    let mut player = watching_deal(&WINNING_DEAL, content, &[]);
    assert_eq!(music(&mut player), Some("battle"));
    assert_eq!(
        after(&mut player, Control::Confirm).join(" "),
        "click card_flip blade step_0 step_1 blade_heavy blow_huge coins stage_won"
    );
    assert_eq!(after(&mut player, Control::Confirm), ["click", "victory"]);
    assert_eq!(music(&mut player), None);
    after(&mut player, Control::Confirm);
    assert_eq!(music(&mut player), Some("market"));
    assert!(after(&mut player, Control::Confirm).contains(&"battle_start"));
}

#[test]
fn a_boss_has_its_own_entrance_and_music() {
    let mut content = fixture(100, 0);
    let boss =
        Enemy { boss_rule: Some(CONTENT.boss_rules.rows()[0].id), ..content.enemies.rows()[1] };
    content.enemies = [content.enemies.rows()[0], boss].into_iter().collect();
    let mut player = shopping(content, Lang::Zh, Setup::default());
    player.watch();
    assert!(after(&mut player, Control::Confirm).contains(&"boss_start"));
    assert_eq!(music(&mut player), Some("boss"));
}

#[test]
fn each_way_to_fail_has_its_sound() {
    for (ranks, cue) in
        [([10, 5, 10, 7, 2], "push"), ([10, 3, 10, 9, 2], "lose"), ([10, 9, 10, 7, 5], "bust")]
    {
        let mut player = watching_deal(&ranks, fixture(1000, 0), &[]);
        assert_eq!(after(&mut player, Control::Shortcut('H')), ["click", "card_deal"]);
        assert_eq!(after(&mut player, Control::Shortcut('P')), ["click", "card_flip", cue]);
    }
}

#[test]
fn the_controls_answer() {
    let mut player = watching(1000, 0, &[]);
    assert_eq!(after(&mut player, Control::Shortcut('D')), ["refuse"]);
    assert_eq!(after(&mut player, Control::Next), ["focus"]);
    assert_eq!(after(&mut player, Control::Shortcut('1')), ["card_lift"]);
    assert_eq!(after(&mut player, Control::Shortcut('D')), ["click", "card_discard"]);
    assert_eq!(after(&mut player, Control::Back), ["page"]);
}

#[test]
fn a_skipped_showdown_sounds_its_blow_and_not_all_its_notes() {
    let mut player = watching(10_000, 9, &[]);
    player.click(PLAY);
    assert_eq!(after(&mut player, Control::Confirm), ["click", "blow"]);
}
