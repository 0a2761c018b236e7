//! The page about one general, enemy, scheme or relic.

use game_common::Localized;
use game_engine::{
    CANVAS, Control, HotSpot, Rect, TextBox, Ui,
    palette::*,
    text::{self, LINE},
    widgets::{self, Finish},
};
use game_host::screens::{CommonKey, GAP, controls, page};
use sanguopai_rules::Command;
use sanguopai_schema::UiKey;

use crate::{
    Action, Subject, Towards,
    session::Session,
    view::{
        Context, Scene,
        parts::picture::{self, BANNER, EDGE, Likeness},
    },
    words::{RowWords, Words},
};

const WIDTH: i32 = 480;
/// What the board and its buttons add to the height.
const PAGE_TRIM: i32 = 43;
/// What the scroll's rollers and the name add.
const SCROLL_TRIM: i32 = 62;
const STORY_WIDTH: i32 = WIDTH - SIDE_WIDTH - 56;
const SIDE_WIDTH: i32 = 132;
const NUDGE_WIDTH: i32 = 70;
const PRICED_BUTTON_WIDTH: i32 = 130;

/// What the page says, whatever it is about.
struct Biography {
    likeness: Likeness,
    /// Short lines under the picture.
    facts: Vec<String>,
    /// Skills and rules: the name and the figures of each.
    natures: Vec<(String, String)>,
    history: (UiKey, Localized),
}

impl Biography {
    /// What the taller of the two columns needs.
    fn height(&self, words: Words) -> i32 {
        let facts = self.facts.iter().map(|fact| text::height(fact, SIDE_WIDTH - 4 * GAP));
        let facts = facts.reduce(|above, fact| above + fact).map_or(0, |all| all + 4 * GAP);
        let section = |story: &str| LINE + text::height(story, STORY_WIDTH) + 2 * GAP;
        let natures: i32 = self.natures.iter().map(|(_, figures)| section(figures)).sum();
        let story = SCROLL_TRIM + natures + section(words.pick(self.history.1));
        story.max(SIDE_WIDTH - 2 * GAP + BANNER + facts)
    }
}

pub fn draw(ui: &mut Ui<Action>, context: Context, run: Option<Scene>, subject: Subject) {
    let words = context.words;
    let biography = biography(words, run, subject);
    let height = biography.as_ref().map_or(0, |it| it.height(words));
    let mut page = page::Page::dialog(ui, WIDTH, (height + PAGE_TRIM).min(CANVAS.height));
    if let Some(biography) = biography {
        side(ui, words, page.body.cut_left(SIDE_WIDTH), &biography);
        scroll(ui, words, page.body, &biography);
    }
    match (subject, run) {
        (Subject::HeldScheme(place), Some(scene)) => return use_or_close(ui, scene, page, place),
        (Subject::Held(slot), Some(scene)) => manage(ui, scene, &mut page, slot),
        (_, Some(scene)) => {
            if let Some(ware) = scene.wares().into_iter().find(|ware| ware.subject == subject) {
                let price = words.money(ware.price);
                let label = if matches!(subject, Subject::Offered(_)) {
                    UiKey::Buy
                } else {
                    UiKey::Purchase
                };
                let buy = scene.command(page.place(PRICED_BUTTON_WIDTH), ware.command).on_key('B');
                let buy = buy.with_tooltip(words.fill(UiKey::BuyHelp, &[&price]));
                widgets::button_in(ui, Finish::Jade, buy, words.fill(label, &[&price]));
            }
        }
        (_, None) => {}
    }
    page.closable(ui, words);
}

fn biography(words: Words, run: Option<Scene>, subject: Subject) -> Option<Biography> {
    let content = words.content;
    let likeness = match subject {
        Subject::General(id) => Likeness::General(content.generals.get(id)?),
        Subject::Enemy(id) => Likeness::Enemy(content.enemies.get(id)?, content),
        Subject::Scheme(id) => Likeness::Scheme(content.schemes.get(id)?),
        Subject::Relic(id) => Likeness::Relic(content.relics.get(id)?),
        Subject::Held(slot) => Likeness::General(run?.view.generals().nth(slot)?),
        Subject::Opponent(stage) => Likeness::Enemy(run?.view.opponent_at(stage).enemy, content),
        Subject::HeldScheme(place) => Likeness::Scheme(run?.view.schemes().nth(place)?),
        Subject::Offered(_) | Subject::OfferedScheme(_) | Subject::OfferedRelic => {
            run?.wares().into_iter().find(|ware| ware.subject == subject)?.likeness
        }
    };
    let (mut facts, natures, history) = match likeness {
        Likeness::General(row) => {
            let skill = (words.pick(row.skill_name).into(), words.skill(row));
            (Vec::new(), vec![skill], (UiKey::History, row.history))
        }
        Likeness::Enemy(row, _) => {
            let (morale, threshold) = match (subject, run) {
                (Subject::Opponent(stage), Some(scene)) => {
                    (scene.view.opponent_at(stage).morale, scene.threshold(stage))
                }
                _ => (row.morale, words.fill(UiKey::Threshold, &[&row.threshold])),
            };
            let mut facts = vec![words.fill(UiKey::Morale, &[&words.number(morale)]), threshold];
            facts.extend(row.recruit.map(|_| words.get(UiKey::MaySurrender)));
            let (temperament, habit) = words.temperament(row);
            let natures = [(temperament.into(), habit)].into_iter().chain(words.boss_rule(row));
            (facts, natures.collect(), (UiKey::History, row.history))
        }
        Likeness::Scheme(row) => {
            let effect = (words.get(UiKey::Scheme), words.scheme(row));
            (vec![words.get(UiKey::SchemeHelp)], vec![effect], (UiKey::Origin, row.history))
        }
        Likeness::Relic(row) => {
            let effect = (words.get(UiKey::Relic), words.skill(row));
            (vec![words.get(UiKey::RelicHelp)], vec![effect], (UiKey::Origin, row.history))
        }
    };
    if let (Subject::Held(slot), Some(Scene { view, .. })) = (subject, run) {
        facts.push(words.fill(UiKey::Position, &[&(slot + 1), &view.generals().len()]));
        facts.extend(view.is_disabled(slot).then(|| words.get(UiKey::Silenced)));
    }
    Some(Biography { likeness, facts, natures, history })
}

fn side(ui: &mut Ui<Action>, words: Words, mut room: Rect, biography: &Biography) {
    let likeness = biography.likeness;
    room.cut_right(2 * GAP);
    let card = room.cut_top(room.width + BANNER);
    let mut window = card.inset(EDGE);
    let strip = window.cut_bottom(BANNER);
    picture::window(ui, window, likeness);
    let kind = match likeness {
        Likeness::General(general) => {
            picture::badges(ui, window, general);
            words.kind(general)
        }
        Likeness::Enemy(enemy, _) => words.campaign(enemy).into(),
        Likeness::Scheme(_) => words.get(UiKey::Scheme),
        Likeness::Relic(_) => words.get(UiKey::Relic),
    };
    picture::banner(ui, strip, likeness, &kind);
    picture::frame(ui, card, likeness);
    room.cut_top(GAP);
    if !biography.facts.is_empty() {
        widgets::well(ui, room);
        ui.text(TextBox::new(room.inset(GAP), biography.facts.join("\n"), BAMBOO).centered());
    }
}

fn scroll(ui: &mut Ui<Action>, words: Words, rect: Rect, biography: &Biography) {
    let mut room = widgets::scroll(ui, rect).inset_by(GAP, 1);
    let name = words.pick(biography.likeness.name());
    ui.text(TextBox::new(room.cut_top(2 * LINE + GAP), name, INK).enlarged(2));
    for (nature, figures) in &biography.natures {
        page::paragraph(ui, &mut room, nature, SEAL);
        page::paragraph(ui, &mut room, figures, INK);
        room.cut_top(2 * GAP);
    }
    ui.fill(room.cut_top(GAP).top(1).shifted(0, -2), BAMBOO_DARK);
    page::paragraph(ui, &mut room, &words.get(biography.history.0), SEAL);
    page::paragraph(ui, &mut room, words.pick(biography.history.1), WOOD);
}

fn manage(ui: &mut Ui<Action>, scene: Scene, page: &mut page::Page, slot: usize) {
    let Scene { words, view, .. } = scene;
    let nudges = [(Towards::Left, 'L', UiKey::MoveLeft), (Towards::Right, 'R', UiKey::MoveRight)];
    for (towards, key, label) in nudges {
        let spot = HotSpot::new(page.place(NUDGE_WIDTH), Action::Nudge(towards)).on_key(key);
        let refusal = scene.refusal(Session::nudge(slot, towards));
        controls::button(ui, words, spot.refused(refusal), label, UiKey::MoveHelp);
    }
    let price = view.generals().nth(slot).map_or(0, |general| view.sale_price(general));
    let sell = scene.command(page.place(PRICED_BUTTON_WIDTH), Command::Sell(slot)).on_key('X');
    let sell = sell.with_tooltip(words.get(UiKey::SellHelp));
    widgets::button(ui, sell, words.fill(UiKey::Sell, &[&words.money(price)]));
}

/// Using the scheme is the default whenever it can be used.
fn use_or_close(ui: &mut Ui<Action>, scene: Scene, mut page: page::Page, place: usize) {
    let words = scene.words;
    let spot = scene.command(page.place(PRICED_BUTTON_WIDTH), Command::UseScheme(place));
    if spot.refusal.is_some() {
        controls::button(ui, words, spot, UiKey::UseScheme, UiKey::SchemeHelp);
        page.closable(ui, words);
    } else {
        controls::button(ui, words, spot.on(Control::Confirm), UiKey::UseScheme, UiKey::SchemeHelp);
        let close = HotSpot::new(page.buttons.cut_right(page::BUTTON_WIDTH), Action::Close);
        controls::button(ui, words, close.on(Control::Back), CommonKey::Close, CommonKey::BackHelp);
    }
}
