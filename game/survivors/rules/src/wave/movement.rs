//! How enemies walk, and make room for each other.

use std::f32::consts::{PI, TAU};

use glam::Vec2;
use survivors_schema::{Behaviour, EnemyKind, ObjectKind, Settings};

use super::count_down;
use crate::{
    Event, Foe, Run, STEP,
    field::{Act, Body, Field, Owner},
    geometry::{is_within, on_map},
};

/// A circling enemy's pace inward, against its pace around.
const SPIRAL: f32 = 0.7;
/// Over these pixels around the distance that it keeps, an enemy turns from closing in to backing off.
const EASING: f32 = 24.0;

impl Run {
    pub(super) fn move_foes(&mut self) {
        let settings = self.rules.settings();
        let knock_share = (2.0 * STEP / settings.knock_back_seconds).min(1.0);
        for index in 0..self.field.foes.len() {
            let foe = &mut self.field.foes[index];
            foe.before = foe.at;
            foe.since_hit += STEP;
            for timer in [&mut foe.taunt_left, &mut foe.frost.left, &mut foe.fear_left] {
                count_down(timer);
            }
            if foe.is_obstacle() {
                continue;
            }
            let knock = foe.knock * knock_share;
            foe.at += knock;
            // Left to fade, it would become a denormal number, which is slow.
            foe.knock = if knock.length_squared() > 1e-4 { foe.knock - knock } else { Vec2::ZERO };
            if foe.is_stunned() {
                count_down(&mut foe.stun_left);
                continue;
            }
            count_down(&mut foe.act_left);
            if matches!(foe.act, Act::Walking) {
                let has_beaten = walk(foe, self.player.at, settings);
                if has_beaten && foe.row.behaviour == Behaviour::Blink && !foe.is_fleeing() {
                    self.start_blink(index);
                } else if !foe.row.attacks.is_empty() && foe.act_left == 0.0 && !foe.is_fleeing() {
                    self.choose_attack(index);
                }
            } else {
                self.continue_act(index);
            }
        }
    }

    pub(super) fn rebuild_grid(&mut self) {
        let Field { grid, foes, fixtures, size, .. } = &mut self.field;
        let foes = foes.iter().zip(0..).map(|(foe, index)| {
            let owner = match foe.row.kind {
                EnemyKind::Fodder | EnemyKind::Elite => Owner::Demon,
                EnemyKind::MiniBoss | EnemyKind::Boss => Owner::Boss,
                EnemyKind::Obstacle => Owner::Obstacle,
            };
            Body { at: foe.at, radius: foe.radius, id: foe.id, index, owner }
        });
        let chests = fixtures.iter().zip(0..).filter(|(it, _)| it.row.kind == ObjectKind::Chest);
        let chests = chests.map(|(chest, index)| Body {
            at: chest.at,
            radius: chest.row.size,
            id: chest.id,
            index,
            owner: Owner::Chest,
        });
        grid.rebuild(*size, foes.chain(chests));
    }

    pub(super) fn push_crowd_apart(&mut self) {
        let Field { grid, foes, size, .. } = &mut self.field;
        grid.push_apart(self.rules.settings().crowd_push);
        for body in grid.bodies().iter().filter(|body| body.is_demon()) {
            foes[body.index as usize].at = on_map(body.at, body.radius, *size);
        }
    }

    /// It stops short of the player, and does not blink at all when it is nearly there.
    fn start_blink(&mut self, index: usize) {
        let (settings, foe) = (self.rules.settings(), &mut self.field.foes[index]);
        let room = foe.at.distance(self.player.at) - 2.0 * (foe.radius + settings.player_size);
        let distance = foe.row.distance.unwrap_or_default().min(room);
        if distance > foe.radius {
            let (to, seconds) = (foe.at + foe.facing * distance, settings.blink_warning);
            let rest = foe.act_left;
            (foe.act, foe.act_left) = (Act::Blinking { to, seconds, rest }, seconds);
        }
    }

    pub(super) fn end_blink(&mut self, index: usize, to: Vec2, rest: f32) {
        let foe = &mut self.field.foes[index];
        self.events.push(Event::Blinked { from: foe.at, to });
        (foe.at, foe.before, foe.act, foe.act_left) = (to, to, Act::Walking, rest);
    }
}

/// Takes one step, and says whether the foe's rhythm came round.
fn walk(foe: &mut Foe, player: Vec2, settings: &Settings) -> bool {
    let offset = player - foe.at;
    let distance = offset.length();
    let toward = if distance > 1e-3 { offset / distance } else { foe.facing };
    let across = toward.perp() * foe.side;
    foe.beat += foe.row.rhythm.map_or(0.0, |rhythm| STEP / rhythm);
    let has_beaten = foe.beat >= 1.0;
    foe.beat -= f32::from(has_beaten);
    let closing = |kept: f32| ((distance - kept) / EASING).clamp(-1.0, 1.0);
    (foe.facing, foe.lift) = (if foe.is_fleeing() { -toward } else { toward }, 0.0);
    let stride = match foe.row.behaviour {
        _ if foe.is_fleeing() => -toward,
        // Pressing on to the player's very centre would only make it shake.
        _ if foe.row.distance.is_none() && is_within(foe.at, player, foe.radius / 2.0) => {
            Vec2::ZERO
        }
        Behaviour::Chase | Behaviour::Blink => toward,
        Behaviour::Weave => toward + across * libm::sinf(foe.beat * TAU),
        Behaviour::Circle => {
            (across + toward * SPIRAL * foe.row.distance.map_or(1.0, closing)).normalize_or_zero()
        }
        Behaviour::KeepAway => toward * foe.row.distance.map_or(1.0, closing),
        Behaviour::Hop if foe.beat < settings.hop_share => {
            foe.lift = libm::sinf(foe.beat / settings.hop_share * PI);
            toward / settings.hop_share
        }
        Behaviour::Hop => Vec2::ZERO,
    };
    foe.at += stride * (foe.speed * (1.0 - foe.frost.now()) * STEP);
    has_beaten
}
