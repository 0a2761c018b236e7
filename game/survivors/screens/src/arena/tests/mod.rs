//! Plays waves of the frozen tables with no window and no menus around them.

mod drawing;
mod hud;
mod options;
mod pace;

use game_common::Lang;
use game_engine::{
    DeviceSettings, Flow, Game, Rect, SoundRequest, Sprite, Steering, Ui, testing::Player,
};
use game_host::preferences::Preferences;
use game_tables::fixtures::{COMMON, SURVIVORS};
use survivors_rules::{Rules, Run, Setup, Vec2};
use survivors_schema::{Enemy, EnemyKind, Weapon};

use super::Arena;
use crate::words::Words;

struct Wave {
    run: Run,
    arena: Arena,
    words: Words,
    preferences: Preferences,
}

impl Game for Wave {
    type Action = ();

    fn draw(&self, ui: &mut Ui<()>) {
        self.arena.draw(ui, &self.run, self.words, &self.preferences, Some(()));
    }

    fn act(&mut self, (): ()) -> Flow {
        Flow::DialogOpened
    }

    fn advance(&mut self, seconds: f32) {
        self.arena.advance(&mut self.run, seconds, &self.preferences);
    }

    fn is_moving(&self) -> bool {
        true
    }

    fn is_real_time(&self) -> bool {
        true
    }

    fn steer(&mut self, steering: Steering) {
        self.arena.steer(steering);
    }

    fn take_sound(&mut self) -> SoundRequest {
        self.arena.take_sound()
    }

    fn device_settings(&self) -> DeviceSettings {
        DeviceSettings { music_volume: 1.0, sound_volume: 1.0, is_fullscreen: false }
    }

    fn toggle_fullscreen(&mut self) {}

    fn window_title(&self) -> String {
        String::new()
    }
}

fn setup(weapon: &Weapon) -> Setup {
    let (place, difficulty) = (SURVIVORS.places.rows()[0].id, SURVIVORS.ladder()[0].id);
    Setup::new(place, difficulty, weapon.character, weapon.id, 7)
}

fn play(setup: &Setup, lang: Lang) -> Player<Wave> {
    let run = Run::new(&Rules::new(&SURVIVORS).unwrap(), setup).unwrap();
    let words = Words { content: &SURVIVORS, common: &COMMON, lang };
    Player::new(Wave { arena: Arena::new(&run), run, words, preferences: Preferences::default() })
}

/// The first wave, with a character who can dash.
fn first_wave() -> Player<Wave> {
    let dashes = |weapon: &&Weapon| SURVIVORS.characters.get(weapon.character).unwrap().dashes > 0;
    play(&setup(SURVIVORS.weapons.into_iter().find(dashes).unwrap()), Lang::En)
}

/// One that outlives a few seconds of any weapon.
fn boss() -> &'static Enemy {
    SURVIVORS.enemies.into_iter().find(|enemy| enemy.kind == EnemyKind::Boss).unwrap()
}

fn put_beside_hero(player: &mut Player<Wave>, enemy: &'static Enemy, offset: Vec2) {
    let run = &mut player.game_mut().run;
    run.place_enemy(enemy, run.player().at + offset);
}

/// Where any frame of a picture is on screen, each with its place in the order of drawing.
fn showings(player: &Player<Wave>, name: &str) -> Vec<(usize, Rect)> {
    let strip = Sprite::named(name);
    let frames = Vec::from_iter((0..strip.frames()).map(|n| strip.frame(n)));
    let pictures = player.pictures().into_iter().enumerate();
    pictures
        .filter(|(_, (sprite, _))| frames.contains(sprite))
        .map(|(at, (_, rect))| (at, rect))
        .collect()
}

fn hud_count(player: &Player<Wave>, name: &str) -> u32 {
    showings(player, &format!("survivors/hud/{name}")).len() as u32
}
