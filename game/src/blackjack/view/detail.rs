//! The page about one general or enemy, over whichever screen opened it.

use sanguopai_blackjack::Command;
use sanguopai_schema::{
    Localized,
    sanguopai::{General, Rarity, UiKey},
};

use super::{Scene, banner, layout::GAP};
use crate::{
    blackjack::{Action, Subject, Towards, session::Session, words::number},
    engine::{
        Color, Control, HotSpot, Rect, TextBox, Ui,
        palette::*,
        text::{self, LINE},
        widgets::{self, BUTTON_HEIGHT},
    },
};

const PAGE: Rect = Rect::new(80, 84, 480, 240);
const SIDE_WIDTH: i32 = 112;
const BANNER: (i32, i32) = (84, 108);
const BUTTON_WIDTH: i32 = 90;
const PRICED_BUTTON_WIDTH: i32 = 150;

/// What the page says, whoever it is about.
struct Biography {
    name: Localized,
    color: Color,
    rarity: Option<Rarity>,
    /// Short lines under the banner.
    facts: Vec<String>,
    /// The skill or temperament: its name and its figures.
    nature: (&'static str, String),
    history: Localized,
}

pub fn draw(ui: &mut Ui<Action>, scene: Scene, subject: Subject) {
    let Some(biography) = biography(scene, subject) else { return };
    ui.start_dialog();
    let mut room = widgets::board(ui, PAGE);
    let mut buttons = room.cut_bottom(BUTTON_HEIGHT);
    room.cut_bottom(2 * GAP);
    side(ui, room.cut_left(SIDE_WIDTH), &biography);
    scroll(ui, scene, room, &biography);
    let close = HotSpot::new(buttons.cut_right(BUTTON_WIDTH), Action::CloseDetail);
    match subject {
        Subject::Held(slot) => manage(ui, scene, buttons, slot),
        Subject::Offered(place) => hire(ui, scene, buttons, place),
        Subject::Enemy => {}
    }
    widgets::button(
        ui,
        close.on(Control::Confirm).on(Control::Back),
        scene.words.get(UiKey::Close),
    );
}

fn biography(scene: Scene, subject: Subject) -> Option<Biography> {
    let Scene { words, view, .. } = scene;
    Some(match subject {
        Subject::Offered(place) => of_general(scene, view.offers().nth(place)?.general),
        Subject::Held(slot) => {
            let mut biography = of_general(scene, view.generals().nth(slot)?);
            biography
                .facts
                .push(words.fill(UiKey::Position, &[&(slot + 1), &view.generals().len()]));
            biography.facts.extend(view.is_disabled(slot).then(|| words.get(UiKey::Silenced)));
            biography
        }
        Subject::Enemy => {
            let enemy = scene.opponent();
            Biography {
                name: enemy.name,
                color: banner::ENEMY_COLOR,
                rarity: None,
                facts: vec![words.fill(UiKey::Morale, &[&number(enemy.morale)]), scene.threshold()],
                nature: words.temperament(enemy),
                history: enemy.history,
            }
        }
    })
}

fn of_general(scene: Scene, general: &General) -> Biography {
    Biography {
        name: general.name,
        color: banner::faction_color(general.faction),
        rarity: Some(general.rarity),
        facts: vec![scene.words.kind(general)],
        nature: (scene.words.pick(general.skill_name), scene.words.skill(general)),
        history: general.history,
    }
}

fn side(ui: &mut Ui<Action>, mut room: Rect, biography: &Biography) {
    room.cut_right(2 * GAP);
    widgets::well(ui, room);
    let flag = room.cut_top(BANNER.1 + 4 * GAP).centered(BANNER.0, BANNER.1);
    banner::draw(ui, flag, biography.name, biography.color);
    if let Some(rarity) = biography.rarity {
        banner::gems(ui, room.cut_top(LINE).top(LINE / 2), rarity);
    }
    ui.text(TextBox::new(room.inset_by(2, 0), biography.facts.join("\n"), BAMBOO).centered());
}

fn scroll(ui: &mut Ui<Action>, scene: Scene, rect: Rect, biography: &Biography) {
    let words = scene.words;
    let mut room = widgets::slips(ui, rect).inset_by(4, 2);
    ui.text(
        TextBox::new(room.cut_top(2 * LINE + GAP), words.pick(biography.name), INK).enlarged(2),
    );
    let (nature, figures) = &biography.nature;
    ui.text(TextBox::new(room.cut_top(LINE + 2), *nature, SEAL));
    let height = text::height(figures, room.width).min(room.height / 2);
    ui.text(TextBox::new(room.cut_top(height + 2 * GAP), figures, INK));
    ui.fill(room.cut_top(2 * GAP).top(1), WOOD_LIGHT);
    ui.text(TextBox::new(room.cut_top(LINE + 2), words.get(UiKey::History), SEAL));
    ui.text(TextBox::new(room, words.pick(biography.history), WOOD));
}

fn manage(ui: &mut Ui<Action>, scene: Scene, mut row: Rect, slot: usize) {
    let Scene { words, view, .. } = scene;
    let nudges = [(Towards::Left, 'L', UiKey::MoveLeft), (Towards::Right, 'R', UiKey::MoveRight)];
    for (towards, key, label) in nudges {
        let rect = row.cut_left(BUTTON_WIDTH + GAP).left(BUTTON_WIDTH);
        let spot = HotSpot::new(rect, Action::Nudge(towards)).on_key(key);
        let refusal = scene.refusal(Session::nudge(slot, towards));
        widgets::button(ui, spot.refused(refusal), words.get(label));
    }
    let price = view.generals().nth(slot).map_or(0, |general| view.sale_price(general));
    let sell = scene.command(row.left(PRICED_BUTTON_WIDTH), Command::Sell(slot)).on_key('X');
    widgets::button(ui, sell, words.fill(UiKey::Sell, &[&words.money(price)]));
}

fn hire(ui: &mut Ui<Action>, scene: Scene, row: Rect, place: usize) {
    let price = scene.view.offers().nth(place).map_or(0, |offer| offer.price);
    let buy = scene.command(row.left(PRICED_BUTTON_WIDTH), Command::Buy(place)).on_key('B');
    widgets::button(ui, buy, scene.words.fill(UiKey::Buy, &[&scene.words.money(price)]));
}
