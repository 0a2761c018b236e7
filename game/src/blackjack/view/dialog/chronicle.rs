//! The stages by campaign, and a campaign's introduction.

use std::ops::Range;

use sanguopai_schema::sanguopai::UiKey;

use crate::{
    blackjack::{
        Action, Dialog, Paged, Subject,
        view::{
            Scene,
            parts::{
                GAP, art, controls, page,
                picture::{self, Likeness},
            },
        },
    },
    engine::{HotSpot, Rect, TextBox, Ui, palette::*, text, widgets},
};

const ROWS: usize = 7;
const ROW_HEIGHT: i32 = 36;
const NAME_WIDTH: i32 = 110;
const WIDEST_STAGE: i32 = 108;
/// How many endless stages are shown, from the current one on.
const ENDLESS_AHEAD: usize = 5;

/// The stages of each campaign.
fn campaigns(scene: Scene) -> Vec<Range<usize>> {
    let stages = Vec::from_iter(0..scene.view.stage_count());
    let campaign = |&stage: &usize| scene.view.opponent_at(stage).enemy.campaign;
    let runs = stages.chunk_by(|one, next| campaign(one) == campaign(next));
    runs.map(|run| run[0]..run[0] + run.len()).collect()
}

pub fn draw(ui: &mut Ui<Action>, scene: Scene) {
    let Scene { words, view, .. } = scene;
    let mut rows = campaigns(scene);
    let endless_from = scene.stage().max(view.stage_count());
    rows.extend(view.is_endless().then_some(endless_from..endless_from + ENDLESS_AHEAD));
    let mut page = page::Page::dialog(ui, 628, 348)
        .headed(ui, words.get(UiKey::Chronicle))
        .closable(ui, words);
    let pager = controls::Pager { list: Paged::Chronicle, items: rows.len(), per_page: ROWS };
    let shown = pager.draw(
        ui,
        scene.context,
        page.buttons.cut_right(controls::PAGER_WIDTH + GAP).left(controls::PAGER_WIDTH),
    );
    ui.text(TextBox::new(page.buttons, words.get(UiKey::ChronicleLegend), BAMBOO).middle());
    for (row, stages) in page.body.grid(1, shown.len(), GAP).zip(&rows[shown]) {
        let mut row = row.centered(row.width, ROW_HEIGHT);
        let plate = row.cut_left(NAME_WIDTH + GAP).left(NAME_WIDTH);
        widgets::slab(ui, plate, if stages.contains(&scene.stage()) { SEAL } else { WOOD_LIGHT });
        ui.text(
            TextBox::new(plate.inset(2), scene.campaign(stages.start), PAPER).centered().abridged(),
        );
        if stages.start < view.stage_count() {
            let spot = HotSpot::new(plate, Action::Open(Dialog::Campaign(stages.start)));
            controls::choice(ui, spot, history(scene, stages.start).into());
        }
        stage_row(ui, scene, row, stages.clone());
    }
}

fn history(scene: Scene, stage: usize) -> &'static str {
    let campaign = scene.words.content.campaigns.get(scene.view.opponent_at(stage).enemy.campaign);
    campaign.map_or("", |row| scene.words.pick(row.history))
}

fn stage_row(ui: &mut Ui<Action>, scene: Scene, row: Rect, stages: Range<usize>) {
    let words = scene.words;
    let width = row.grid(stages.len(), 1, GAP).next().map_or(0, |cell| cell.width);
    let places = row.spread(stages.len(), width.clamp(picture::TILE + 2, WIDEST_STAGE), GAP);
    for (rect, stage) in places.zip(stages) {
        let opponent = scene.view.opponent_at(stage);
        let name = words.pick(opponent.enemy.name);
        let has_two_lines = text::width(name) < rect.width - picture::TILE - 2 * GAP;
        let caption = if has_two_lines {
            format!("{name}\n{}", words.number(opponent.morale))
        } else {
            name.into()
        };
        picture::tag(ui, rect, Likeness::Enemy(opponent.enemy), picture::TILE, &caption);
        if opponent.boss_rule.is_some() {
            let flag = Rect::new(rect.x, rect.y - 4, art::PENNANT.width(), art::PENNANT.height());
            ui.outline(rect, FLAME);
            ui.stamp(art::PENNANT, flag.shifted(1, 1), 1, INK);
            ui.stamp(art::PENNANT, flag, 1, FLAME);
        }
        if stage < scene.stage() {
            ui.fill(rect, SHADOW);
            ui.fill(rect, SHADOW);
        } else if stage == scene.stage() {
            ui.outline(rect, GOLD);
            ui.outline(rect.inset(-1), GOLD);
        }
        let spot = HotSpot::new(rect, Action::inspect(Subject::Opponent(stage)));
        controls::choice(ui, spot, words.briefing(opponent));
    }
}

pub fn introduce(ui: &mut Ui<Action>, scene: Scene, stage: usize) {
    let words = scene.words;
    let stages = campaigns(scene).into_iter().find(|it| it.contains(&stage)).unwrap_or_default();
    let mut page =
        page::Page::dialog(ui, 540, 270).headed(ui, scene.campaign(stage)).closable(ui, words);
    stage_row(ui, scene, page.body.cut_bottom(ROW_HEIGHT), stages.clone());
    page.body.cut_bottom(2 * GAP);
    let mut room = widgets::slips(ui, page.body).inset(GAP);
    page::paragraph(ui, &mut room, history(scene, stage), INK);
    room.cut_top(2 * GAP);
    let bosses = stages.filter_map(|stage| {
        let opponent = scene.view.opponent_at(stage);
        let boss = words.fill(UiKey::BossRule, &[&words.pick(opponent.enemy.name)]);
        Some(format!("{boss}\n{}", words.skill(opponent.boss_rule?)))
    });
    ui.text(TextBox::new(room, Vec::from_iter(bosses).join("\n"), SEAL).abridged());
}
