//! Plays waves of the frozen tables with no window.

mod drawing;
mod hud;
mod options;
mod pace;
mod staging;

use game_common::Lang;
use game_engine::{Game, Rect, Sprite, Steering};
use game_tables::fixtures::SURVIVORS;
use survivors_rules::{Run, Setup, Vec2};
use survivors_schema::{Content, Enemy, EnemyKind, Weapon};

use crate::{
    Session,
    tests::{Player, run},
};

fn session(player: &mut Player) -> &mut Session {
    player.game_mut().session.as_mut().unwrap()
}

fn setup(weapon: &Weapon) -> Setup {
    let (place, difficulty) = (SURVIVORS.places.rows()[0].id, SURVIVORS.ladder()[0].id);
    Setup::new(place, difficulty, weapon.character, weapon.id, 7)
}

fn play(setup: &Setup, lang: Lang) -> Player {
    play_on(*SURVIVORS, setup, lang)
}

fn play_on(content: Content, setup: &Setup, lang: Lang) -> Player {
    let mut player = Player::open(content, lang);
    let run = Run::new(&player.game().rules, setup).unwrap();
    player.game_mut().show(run);
    player
}

/// The first wave, with a character who can dash.
fn first_wave() -> Player {
    let dashes = |weapon: &&Weapon| SURVIVORS.characters.get(weapon.character).unwrap().dashes > 0;
    play(&setup(SURVIVORS.weapons.into_iter().find(dashes).unwrap()), Lang::En)
}

/// One that outlives a few seconds of any weapon.
fn boss() -> &'static Enemy {
    SURVIVORS.enemies.into_iter().find(|enemy| enemy.kind == EnemyKind::Boss).unwrap()
}

fn put_beside_hero(player: &mut Player, enemy: &'static Enemy, offset: Vec2) {
    let run = &mut session(player).run;
    run.place_enemy(enemy, run.player().at + offset);
}

/// Where any frame of a picture is on screen, each with its place in the order of drawing.
fn showings(player: &Player, name: &str) -> Vec<(usize, Rect)> {
    let strip = Sprite::named(name);
    let frames = Vec::from_iter((0..strip.frames()).map(|n| strip.frame(n)));
    let pictures = player.pictures().into_iter().enumerate();
    pictures
        .filter(|(_, (sprite, _))| frames.contains(sprite))
        .map(|(at, (_, rect))| (at, rect))
        .collect()
}

fn hud_count(player: &Player, name: &str) -> u32 {
    showings(player, &format!("survivors/hud/{name}")).len() as u32
}
