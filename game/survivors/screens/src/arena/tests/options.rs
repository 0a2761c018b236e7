use game_common::Image;

use super::*;

fn digits_shown(damage_numbers: bool) -> usize {
    let mut player = first_wave();
    player.game_mut().preferences.damage_numbers = damage_numbers;
    put_beside_hero(&mut player, boss(), Vec2::new(70.0, 0.0));
    let heard = player.run(0.6);
    assert!(heard.contains(&"survivors_hit") || heard.contains(&"survivors_critical"));
    let sheet = Sprite::named("survivors/fx/digits");
    let digits = Vec::from_iter((0..10).map(|digit| sheet.cell(11, 1, digit)));
    player.pictures().iter().filter(|(sprite, _)| digits.contains(sprite)).count()
}

#[test]
fn damage_numbers_can_be_turned_off() {
    assert!(digits_shown(true) > 0);
    assert_eq!(digits_shown(false), 0);
}

/// The screen's bottom left corner, before and just after a wound.
fn corner_around_a_wound(reduced_motion: bool) -> [Vec<[u8; 4]>; 2] {
    let corner = |image: Image| {
        let rows = image.pixels.chunks(image.width as usize).rev().take(40);
        rows.flat_map(|row| &row[..40]).copied().collect()
    };
    let mut player = first_wave();
    player.game_mut().preferences.reduced_motion = reduced_motion;
    let before = corner(player.screenshot());
    let (preferences, Session { arena, run, .. }) =
        (player.game().preferences, session(&mut player));
    arena.add_visuals(survivors_rules::Event::Hurt { points: 1 }, run, &preferences);
    [before, corner(player.screenshot())]
}

#[test]
fn reduced_motion_neither_shakes_nor_reddens_the_screen() {
    let [before, after] = corner_around_a_wound(false);
    assert!(before != after);
    let [before, after] = corner_around_a_wound(true);
    assert!(before == after);
}
