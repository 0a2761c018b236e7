//! Every frame that these draw is proofread, and a missing picture fails it.

use game_engine::sound_named;
use survivors_schema::pictures::{ENEMY, OBJECT, PICKUP, SHOT};

use super::*;

#[test]
fn every_weapon_is_seen_and_heard() {
    for weapon in SURVIVORS.weapons {
        let mut player = play(&setup(weapon), Lang::En);
        put_beside_hero(&mut player, boss(), Vec2::new(weapon.range.min(100.0), 0.0));
        let (mut is_seen, mut is_heard) = (false, false);
        for _ in 0..60 {
            is_heard |= player.run(0.05).contains(&sound_named(weapon.sound));
            is_seen |= !showings(&player, &SHOT.name(weapon.picture)).is_empty();
            if is_seen && is_heard {
                break;
            }
        }
        assert!(is_seen && is_heard, "{}: seen {is_seen}, heard {is_heard}", weapon.id);
    }
}

#[test]
fn every_enemy_is_drawn_through_its_first_attack() {
    for (enemy, lang) in SURVIVORS.enemies.into_iter().zip(Lang::ALL.into_iter().cycle()) {
        let mut player =
            play(&Setup { place: enemy.place, ..setup(&SURVIVORS.weapons.rows()[0]) }, lang);
        let before = showings(&player, &ENEMY.name(enemy.picture)).len();
        put_beside_hero(&mut player, enemy, Vec2::new(200.0, 0.0));
        assert_eq!(showings(&player, &ENEMY.name(enemy.picture)).len(), before + 1, "{}", enemy.id);
        (0..12).for_each(|_| drop(player.run(0.3)));
    }
}

#[test]
fn every_object_is_labelled_and_every_pickup_drawn() {
    for lang in Lang::ALL {
        for object in SURVIVORS.objects {
            let mut player = play(&setup(&SURVIVORS.weapons.rows()[0]), lang);
            let run = &mut session(&mut player).run;
            run.place_object(object, run.player().at + Vec2::X * (object.size + 30.0));
            player.wait(0.0);
            assert!(player.shows_in_full(object.name.get(lang)), "{}", object.id);
            assert!(!showings(&player, &OBJECT.name(object.picture)).is_empty(), "{}", object.id);
        }
    }
    let mut player = first_wave();
    for pickup in SURVIVORS.pickups {
        let run = &mut session(&mut player).run;
        run.place_pickup(pickup, run.player().at + Vec2::X * 100.0);
        assert!(!showings(&player, &PICKUP.name(pickup.picture)).is_empty(), "{}", pickup.id);
    }
}
