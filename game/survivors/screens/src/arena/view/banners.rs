//! Headlines, bulletins and the first wave's hint.

use game_engine::{Device, motion::Effects};
use survivors_rules::Source;
use survivors_schema::{
    UiKey,
    describe::Wording,
    pictures::{CHARACTER, ICON, OBJECT, PICKUP},
};

use super::*;
use crate::{
    arena::news::{Bulletin, Headline},
    words::RowWords,
};

const HEADLINE: Rect = Rect::new(0, 78, CANVAS.width, 46);
/// Bulletins pile up from here, above the achievements' toasts.
const BULLETINS_FOOT: i32 = 298;
const BULLETIN_WIDTH: i32 = 280;
const ICON_SIDE: i32 = 24;
/// Clear of the pointers at the bottom edge.
const HINT_TOP: i32 = 292;
const HINT_SECONDS: f32 = 9.0;

/// Fades in and out at the ends of something that is shown for this long.
fn opacity_at(progress: f32, seconds: f32) -> f32 {
    span(progress * seconds, 0.0, 0.15).min(span((1.0 - progress) * seconds, 0.0, 0.3))
}

impl Scene<'_> {
    pub(super) fn headline<A>(&self, ui: &mut Ui<A>, headline: Headline, progress: f32) {
        let (words, wave) = (self.words, self.run.wave());
        let (title, line, ink) = match headline {
            Headline::WaveStart => {
                let goal = match wave.boss.and_then(|boss| words.content.enemies.get(boss)) {
                    Some(boss) => words.fill(UiKey::ArenaSlay, &[&words.pick(boss.name)]),
                    None => words.fill(UiKey::ArenaSurvive, &[&wave.seconds.unwrap_or(0.0).ceil()]),
                };
                let number = words.fill(UiKey::ArenaWaveStart, &[&self.run.wave_number()]);
                let title = wave.title.map(|title| words.pair(&number, words.pick(title)));
                (title.unwrap_or(number), goal, GOLD)
            }
            Headline::MiniBoss(enemy) => {
                (words.pick(enemy.name).into(), words.get(UiKey::ArenaMiniBossEnters), FLAME)
            }
            Headline::WaveEnd { .. } if self.run.phase() == Phase::Won => {
                (words.get(UiKey::ArenaVictory), words.pick(self.run.place().name).into(), GOLD)
            }
            Headline::WaveEnd { pay } => {
                let pay = (pay > 0).then(|| words.fill(UiKey::ArenaCrystals, &[&pay]));
                (words.get(UiKey::ArenaCleared), pay.unwrap_or_default(), JADE_LIGHT)
            }
            Headline::Fallen => (words.get(UiKey::ArenaFallen), String::new(), FLAME),
        };
        let opacity = opacity_at(progress, headline.seconds());
        let width = (2 * text::width(&title)).max(text::width(&line)).min(CANVAS.width - 120);
        let mut room =
            HEADLINE.centered(width, HEADLINE.height - if line.is_empty() { LINE } else { 0 });
        ui.start_layer();
        for margin in [12, 28, 44, 60] {
            ui.fill(room.inset_by(-margin, 0), faded(INK, 0.22 * opacity));
        }
        for y in [room.y, room.bottom() - 1] {
            ui.fill(Rect { y, ..room.inset_by(-28, 0).top(1) }, faded(ink, 0.7 * opacity));
        }
        ui.text(caption(room.cut_top(31), title, faded(ink, opacity)).centered().enlarged(2));
        if !line.is_empty() {
            ui.text(caption(room.top(LINE), line, faded(PAPER, opacity)).centered());
        }
    }

    pub(super) fn bulletins<A>(&self, ui: &mut Ui<A>, bulletins: &Effects<Bulletin>) {
        let (words, wording) = (self.words, Wording::new(self.words.content, self.words.lang));
        let crystals = |count: u32| words.fill(UiKey::ArenaCrystals, &[&count]);
        let mut column = CANVAS.top(BULLETINS_FOOT);
        for (&bulletin, progress) in bulletins.iter() {
            let (icon, title, detail, ink) = match bulletin {
                Bulletin::Prize(prize) => {
                    let is_evolution = matches!(prize, Source::Evolution(_));
                    let key = if is_evolution { UiKey::EvolvesInto } else { UiKey::ArenaPrize };
                    let title = words.fill(key, &[&words.pick(prize.name())]);
                    (self.icon(prize), title, wording.effect(&prize).join("\n"), GOLD)
                }
                Bulletin::Gamble(gamble) => {
                    let (key, ink) = match gamble.good {
                        true => (UiKey::ArenaGoodLuck, JADE_LIGHT),
                        false => (UiKey::ArenaBadLuck, FLAME),
                    };
                    let title = words.fill(key, &[&words.pick(gamble.name)]);
                    let icon = self.icon(Source::Gamble(gamble));
                    (icon, title, wording.effect(gamble).join("\n"), ink)
                }
                Bulletin::AllPurified { crystals: count } => {
                    let icon = self.art.named(ICON, "altar").strip;
                    (icon, words.get(UiKey::ArenaAllPurified), crystals(count), GOLD)
                }
                Bulletin::Charm => {
                    let icon = self.art.named(ICON, "charm").strip;
                    (
                        icon,
                        words.get(UiKey::ArenaCharmWarning),
                        words.get(UiKey::ArenaCharmLesson),
                        CHARM,
                    )
                }
                Bulletin::Quest { quest, pay } => {
                    let detail = pay.map_or_else(|| words.get(UiKey::HudQuestFailed), crystals);
                    let ink = if pay.is_some() { JADE_LIGHT } else { MIST };
                    (self.icon(Source::Quest(quest)), words.pick(quest.name).into(), detail, ink)
                }
            };
            let size = measured(&format!("{title}\n{detail}"), BULLETIN_WIDTH);
            let (height, opacity) =
                (size.height.max(ICON_SIDE) + 6, opacity_at(progress, bulletin.seconds()));
            let card = column.cut_bottom(height + 2).centered(size.width + ICON_SIDE + 14, height);
            ui.start_layer();
            ui.fill_rounded(card, faded(INK, 0.7 * opacity));
            ui.outline(card, faded(ink, 0.8 * opacity));
            let mut room = card.inset_by(4, 3);
            let place = room.cut_left(ICON_SIDE).centered(ICON_SIDE, ICON_SIDE);
            ui.stretch(icon, place, faded(UNTINTED, opacity));
            room.cut_left(4);
            ui.text(caption(room.cut_top(LINE), title, faded(ink, opacity)));
            ui.text(caption(room, detail, faded(PAPER, opacity)));
        }
    }

    /// The small picture that stands for a row.
    pub(super) fn icon(&self, source: Source) -> Sprite {
        let figure = match source {
            Source::Character(row) => self.art.of(CHARACTER, row.picture),
            Source::Weapon(row) => self.art.of(ICON, row.icon),
            Source::Evolution(row) => self.art.of(ICON, row.icon),
            Source::Card(row) => self.art.of(ICON, row.icon),
            Source::Relic(row) => self.art.of(ICON, row.icon),
            Source::Quest(row) => self.art.of(ICON, row.icon),
            Source::Object(row) => self.art.of(OBJECT, row.picture),
            Source::Pickup(row) => self.art.of(PICKUP, row.picture),
            Source::Gamble(row) => self.art.named(ICON, if row.good { "luck" } else { "handicap" }),
        };
        figure.strip.frame(0)
    }

    /// Names the controls of the device in use, at the start of a run.
    pub(super) fn hint<A>(&self, ui: &mut Ui<A>) {
        let opacity = span(HINT_SECONDS - self.run.seconds(), 0.0, 0.6);
        if self.run.wave_number() > 1 || opacity == 0.0 {
            return;
        }
        let keys = match ui.device() {
            Device::Keyboard => [UiKey::ArenaMoveKeys, UiKey::ArenaDashKeys],
            Device::Gamepad => [UiKey::ArenaMovePad, UiKey::ArenaDashPad],
        };
        let count = if self.run.player().max_dashes > 0 { 2 } else { 1 };
        let controls =
            Vec::from_iter(keys[..count].iter().map(|&key| self.words.get(key))).join("      ");
        let advice = self.words.get(UiKey::ArenaFirstHint);
        let width = text::width(&controls).max(text::width(&advice)).min(CANVAS.width - 40);
        let mut room = Rect::new(0, HINT_TOP, CANVAS.width, 2 * LINE).centered(width, 2 * LINE);
        ui.start_layer();
        ui.fill_rounded(room.inset_by(-8, -3), faded(INK, 0.7 * opacity));
        ui.text(caption(room.cut_top(LINE), controls, faded(GOLD, opacity)).centered());
        ui.text(caption(room, advice, faded(PAPER, opacity)).centered());
    }
}
