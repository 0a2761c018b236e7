//! Set positions of the real game. They name no row, so that editing the workbooks cannot break them.

use game_common::Lang;
use game_engine::{
    Game, Steering,
    motion::scatter,
    offscreen::{FRAMES_A_SECOND, Offscreen},
};
use game_host::{
    Host, Outcome,
    showcase::{Scene, SceneContext, Showcase},
};
use survivors_rules::{Input, Rules, Run, Setup, Vec2};
use survivors_schema::{EnemyKind, Pattern};

use super::Survivors;

const SEED: u64 = 21;
/// Long enough for the boss to come and attack.
const OPENING: usize = 6 * FRAMES_A_SECOND;
/// The angle that spreads a spiral of points evenly.
const GOLDEN_ANGLE: f32 = 2.4;

type Set = Offscreen<Host<Survivors>>;

impl Showcase for Survivors {
    const PICTURES: &[(&str, Lang, Scene<Self>)] = &[("survivors", Lang::En, boss_fight)];
    const BUSIEST: &[(&str, usize, Scene<Self>)] =
        &[("A wave with its most enemies on screen", 2, horde)];
}

fn boss_fight(context: &SceneContext<Survivors>) -> Outcome<Set> {
    let mut set = last_wave(context, 90)?;
    set.steer(Steering { movement: [0.3, 0.0], dash: false });
    set.wait(FRAMES_A_SECOND);
    // Just after the next hit.
    set.game().take_sound();
    for _ in 0..FRAMES_A_SECOND {
        set.wait(1);
        if set.game().take_sound().cues.contains(&"survivors_hit") {
            break;
        }
    }
    set.wait(4);
    Ok(set)
}

fn horde(context: &SceneContext<Survivors>) -> Outcome<Set> {
    last_wave(context, Rules::new(context.content)?.settings().most_enemies)
}

/// The first place's last wave, with every enchantment of a weapon and a crowd around the hero.
fn last_wave(context: &SceneContext<Survivors>, crowd: u32) -> Outcome<Set> {
    let content = context.content;
    let weapon = content.weapons.into_iter().find(|weapon| weapon.pattern == Pattern::Lightning);
    let weapon = weapon.or(content.weapons.rows().first()).ok_or("there is no weapon")?;
    let place = content.places.rows().first().ok_or("there is no place")?.id;
    let difficulty = content.ladder().first().ok_or("there is no difficulty")?.id;
    let mut setup = Setup::new(place, difficulty, weapon.character, weapon.id, SEED);
    setup.wave = content.waves_of(place).len() as u32;
    let enchantments = content.cards.into_iter().filter(|card| card.weapon == Some(weapon.id));
    setup.cards = enchantments.flat_map(|card| [card.id; 2]).collect();
    let mut run = Run::new(&Rules::new(content)?, &setup)?;
    for _ in 0..OPENING {
        run.step(Input::default());
    }

    let kinds =
        content.enemies.into_iter().filter(|it| it.place == place && it.kind == EnemyKind::Fodder);
    for (n, enemy) in (0..crowd).zip(Vec::from_iter(kinds).into_iter().cycle()) {
        let way = Vec2::from_angle(n as f32 * GOLDEN_ANGLE) * (0.55 + 0.45 * scatter(n, 0));
        run.place_enemy(enemy, run.player().at + way * Vec2::new(320.0, 190.0));
    }
    let mut set = context.open(SEED)?;
    set.game().show(run);
    Ok(set)
}
