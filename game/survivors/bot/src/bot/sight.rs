//! The part of the field that the screen shows, or points to with an arrow.

use survivors_rules::{Fixture, Foe, HostileShot, Loot, Run, Telegraph, Vec2};
use survivors_schema::{ObjectKind, PickupKind};

const HALF_SCREEN: Vec2 = Vec2::new(320.0, 180.0);

#[derive(Clone, Copy)]
pub struct Sight<'a> {
    run: &'a Run,
    centre: Vec2,
}

impl<'a> Sight<'a> {
    pub fn new(run: &'a Run) -> Self {
        Self { run, centre: run.player().at.min(run.map_size() - HALF_SCREEN).max(HALF_SCREEN) }
    }

    fn shows(self, at: Vec2) -> bool {
        (at - self.centre).abs().cmple(HALF_SCREEN).all()
    }

    pub fn foes(self) -> impl Iterator<Item = &'a Foe> {
        let has_arrow = |foe: &Foe| foe.row.kind.is_boss() || foe.is_quarry();
        self.run.foes().iter().filter(move |foe| self.shows(foe.at) || has_arrow(foe))
    }

    pub fn hostile_shots(self) -> impl Iterator<Item = &'a HostileShot> {
        self.run.hostile_shots().iter().filter(move |shot| self.shows(shot.at))
    }

    pub fn telegraphs(self) -> impl Iterator<Item = Telegraph> {
        self.run.telegraphs().filter(move |mark| self.shows(mark.at))
    }

    pub fn pickups(self) -> impl Iterator<Item = &'a Loot> {
        let (pickups, here) = (self.run.pickups().iter(), self.run.player().at);
        let tokens = pickups.clone().filter(|loot| loot.row.kind == PickupKind::Token);
        let token =
            tokens.min_by(|one, other| one.at.distance(here).total_cmp(&other.at.distance(here)));
        pickups.filter(move |loot| self.shows(loot.at)).chain(token)
    }

    pub fn objects(self) -> impl Iterator<Item = &'a Fixture> {
        let objects = self.run.objects().iter();
        objects.filter(move |it| it.row.kind == ObjectKind::Altar || self.shows(it.at))
    }
}
