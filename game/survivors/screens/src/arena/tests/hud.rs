use game_engine::{CANVAS, Device};
use survivors_schema::pictures::CHARACTER;

use super::*;

#[test]
fn the_hud_follows_health_time_and_the_wave() {
    let mut player = first_wave();
    let hero = run(&player).player().clone();
    assert_eq!(hud_count(&player, "heart"), hero.max_health);
    assert_eq!(hud_count(&player, "dash"), hero.max_dashes);
    assert!(player.shows("Wave 1/") && player.shows("Level 1"));

    put_beside_hero(&mut player, boss(), Vec2::new(10.0, 0.0));
    assert!((0..100).any(|_| player.run(0.1).contains(&"survivors_hurt")));
    let hero = run(&player).player().clone();
    assert!(hero.health < hero.max_health);
    assert_eq!(hud_count(&player, "heart_empty"), hero.max_health - hero.health);
    assert!(player.shows(&format!("×{}", hero.charm)) && player.shows(boss().name.get(Lang::En)));
}

#[test]
fn a_pointer_leads_to_an_altar_and_goes_when_it_is_seen() {
    let mut player = first_wave();
    let altar = run(&player).altars().next().unwrap().at;
    let way = |player: &Player| altar - run(player).player().at;
    // The first is the HUD's own count.
    let badges = showings(&player, "survivors/hud/altar");
    assert_eq!(badges.len(), 1 + run(&player).altars().count());
    let (tip, middle) = (badges[1].1.center(), CANVAS.center());
    let shown = Vec2::new((tip.x - middle.x) as f32, (tip.y - middle.y) as f32);
    assert!(shown.angle_to(way(&player)).abs() < 0.05);

    for _ in 0..200 {
        let movement = way(&player).normalize().into();
        player.steer(Steering { movement, dash: true });
        player.run(0.1);
        if way(&player).length() < 120.0 {
            break;
        }
    }
    assert_eq!(hud_count(&player, "altar") as usize, badges.len() - 1);
}

#[test]
fn the_hero_is_drawn_over_a_demon_in_front() {
    let mut player = first_wave();
    put_beside_hero(&mut player, boss(), Vec2::new(0.0, 12.0));
    let order = |name: String| showings(&player, &name)[0].0;
    let hero = order(CHARACTER.name(run(&player).character().picture));
    assert!(hero > order(survivors_schema::pictures::ENEMY.name(boss().picture)));
}

#[test]
fn the_hint_names_the_device_in_use_and_only_in_the_first_wave() {
    let mut player = first_wave();
    assert!(player.shows("WASD") && player.shows("Space"));
    player.use_device(Device::Gamepad);
    assert!(player.shows("d-pad") && !player.shows("WASD"));
    let later = Setup { wave: 2, ..setup(&SURVIVORS.weapons.rows()[0]) };
    assert!(!play(&later, Lang::En).shows("WASD"));
}

#[test]
fn no_explosion_hides_a_boss_and_none_of_the_players_hides_a_demon() {
    for (enemy, hostile) in [(boss(), true), (boss(), false), (&SURVIVORS.enemies.rows()[0], false)]
    {
        let mut player = first_wave();
        put_beside_hero(&mut player, enemy, Vec2::X * 90.0);
        let (preferences, Session { arena, run, .. }) =
            (player.game().preferences, session(&mut player));
        let at = run.player().at + Vec2::X * 90.0;
        arena.add_visuals(
            survivors_rules::Event::Blast { at, radius: 60.0, hostile },
            run,
            &preferences,
        );
        let order = |name: &str| showings(&player, name)[0].0;
        assert!(
            order(&survivors_schema::pictures::ENEMY.name(enemy.picture))
                > order("survivors/shots/blast")
        );
    }
}

#[test]
fn charm_is_explained_as_the_first_shot_of_it_is_fired() {
    let charms = |id| SURVIVORS.attacks.get(id).is_some_and(|attack| attack.charm > 0);
    let casts =
        |enemy: &&Enemy| enemy.kind.is_boss() && enemy.attacks.first().copied().is_some_and(charms);
    let mut player = first_wave();
    put_beside_hero(
        &mut player,
        SURVIVORS.enemies.into_iter().find(casts).unwrap(),
        Vec2::X * 200.0,
    );
    while run(&player).hostile_shots().is_empty() {
        assert!(
            !player.says(survivors_schema::UiKey::ArenaCharmLesson) && run(&player).seconds() < 9.0
        );
        player.run(0.1);
    }
    assert!(
        player.says(survivors_schema::UiKey::ArenaCharmLesson) && run(&player).player().charm == 0
    );
}
