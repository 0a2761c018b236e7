//! The figures along the screen's edges.

use game_engine::motion::numerals;
use survivors_rules::QuestProgress;
use survivors_schema::{EnemyKind, UiKey};

use super::{vitals::ICON, *};
use crate::{arena::COUNTDOWN, words::RowWords};

const PLATE: Color = INK.with_opacity(150);
const PAUSE: Rect = Rect::new(CANVAS.width - 24, 6, 20, 21);
const BOSS_BAR: Rect = Rect::new(200, 20, 240, 22);
const QUEST_WIDTH: i32 = 150;
const MOST_QUESTS: usize = 8;

impl Scene<'_> {
    /// Returns what it covers along the lower edge, from the bottom up.
    pub(super) fn hud<A: Copy + PartialEq>(&self, ui: &mut Ui<A>, pause: Option<A>) -> Vec<Rect> {
        ui.start_layer();
        for height in [22, 30, 36, 42] {
            ui.fill(CANVAS.top(height), INK.with_opacity(40));
        }
        ui.fill(CANVAS.top(3), INK);
        widgets::gauge(ui, CANVAS.top(3), self.run.player().experience.into(), JADE_LIGHT);
        self.vitals(ui, Rect::new(5, 6, 190, 3 * LINE));
        let mut covered = self.boosts(ui, Rect::new(4, CANVAS.height - 33, 190, 29));
        self.wave_clock(ui);
        self.counts(ui);
        let mut column = Rect::new(0, 0, CANVAS.width - 4, CANVAS.height - 3);
        for quest in self.run.quests().take(MOST_QUESTS) {
            covered.push(self.quest(ui, column.cut_bottom(LINE + 3).top(LINE + 2), quest));
        }
        if let Some(pause) = pause {
            let spot = HotSpot::new(PAUSE, pause).on(Control::Back);
            let spot = spot.with_tooltip(self.words.get(UiKey::HudPauseHelp));
            let face = widgets::blank_button(ui, ButtonStyle::Wood, spot);
            face.centered(8, 8).grid(2, 1, 2).for_each(|bar| ui.fill(bar, PAPER));
        }
        covered
    }

    /// The wave's number, over its time or its boss's health.
    fn wave_clock<A>(&self, ui: &mut Ui<A>) {
        let (run, words) = (self.run, self.words);
        let wave = match run.is_endless() {
            true => words.fill(UiKey::HudEndless, &[&run.wave_number()]),
            false => words.fill(UiKey::HudWave, &[&run.wave_number(), &run.wave_count()]),
        };
        ui.text(caption(Rect { y: 5, ..BOSS_BAR.top(LINE) }, wave, PAPER).centered());
        let mut room = BOSS_BAR;
        if let Some(left) = run.seconds_left() {
            let ink = if left <= COUNTDOWN { FLAME } else { WHITE };
            let center = Point::new(room.center().x, room.y + 7);
            numerals::draw(ui, &left.ceil().to_string(), center, 1, ink);
            room = room.shifted(0, 17).inset_by(50, 0);
        }
        let Some(boss) = run.bosses().max_by_key(|foe| foe.row.kind == EnemyKind::Boss) else {
            return;
        };
        let bar = room.cut_top(8);
        ui.fill_rounded(bar, INK);
        ui.fill(bar.inset(1), ASH);
        widgets::gauge(ui, bar.inset(1), (boss.health / boss.max_health).into(), DANGER);
        ui.sprite(self.art.hud("skull"), bar.left(0).shifted(-7, 0), 1);
        ui.text(caption(room, words.pick(boss.row.name), FLAME).centered());
    }

    fn counts<A>(&self, ui: &mut Ui<A>) {
        let (run, words) = (self.run, self.words);
        let altars = run.altars().count();
        let pure = run.altars().filter(|altar| altar.is_used).count();
        let mut area = Rect::new(BOSS_BAR.right() + 4, 5, PAUSE.x - BOSS_BAR.right() - 8, 2 * LINE);
        let [mut upper, mut lower] = [area.cut_top(LINE), area.shifted(0, 1)];
        self.count(ui, &mut upper, "crystal", words.number(run.player().crystals.into()), PAPER);
        if altars > 0 {
            let ink = if pure == altars { GOLD } else { PAPER };
            self.count(ui, &mut upper, "altar", format!("{pure}/{altars}"), ink);
        }
        let level = words.fill(UiKey::HudLevel, &[&run.player().level]);
        self.count(ui, &mut lower, "level", level, PAPER);
    }

    /// An icon and a figure, taken from the right end of `row`.
    fn count<A>(
        &self,
        ui: &mut Ui<A>,
        row: &mut Rect,
        icon: &'static str,
        figure: String,
        ink: Color,
    ) {
        let room = row.cut_right(text::width(&figure).max(18));
        ui.text(caption(room, figure, ink));
        ui.sprite(self.art.hud(icon), row.cut_right(ICON + 2).left(ICON), 1);
        row.cut_right(8);
    }

    fn quest<A>(&self, ui: &mut Ui<A>, mut row: Rect, progress: QuestProgress) -> Rect {
        let (quest, (state, ink)) = (progress.quest, self.words.quest_state(progress));
        let line = format!("{}  {state}", self.words.pick(quest.name));
        let plate = row.cut_right(text::width(line.trim_end()).min(QUEST_WIDTH) + ICON + 9);
        ui.fill_rounded(plate, PLATE);
        let mut room = plate.inset_by(3, 1);
        ui.sprite(self.art.hud("token"), room.cut_left(ICON + 3).left(ICON), 1);
        ui.text(caption(room, line.trim_end(), ink));
        plate
    }
}
