//! The page about one general, enemy, scheme or relic.

use game_common::Localized;

use crate::{Towards, session::Session, view::prelude::*};

const WIDTH: i32 = 480;
/// What the board and its buttons add to the height.
const PAGE_TRIM: i32 = 43;
/// What the scroll's rollers and the name add.
const SCROLL_TRIM: i32 = 62;
const STORY_WIDTH: i32 = WIDTH - SIDE_WIDTH - 56;
const SIDE_WIDTH: i32 = 132;
const MOVE_BUTTON_WIDTH: i32 = 70;
const PRICED_BUTTON_WIDTH: i32 = 130;

/// What the page says, whatever it is about.
struct Details {
    pictured: Pictured,
    /// Short lines under the picture.
    facts: Vec<String>,
    /// Skills and rules: the name and the figures of each.
    skill_lines: Vec<(String, String)>,
    history: (UiKey, Localized),
}

impl Details {
    /// What the taller of the two columns needs.
    fn height(&self, words: Words) -> i32 {
        let facts = self.facts.iter().map(|fact| text::height(fact, SIDE_WIDTH - 4 * GAP));
        let facts = facts.reduce(|above, fact| above + fact).map_or(0, |all| all + 4 * GAP);
        let section = |story: &str| LINE + text::height(story, STORY_WIDTH) + 2 * GAP;
        let skill_lines: i32 = self.skill_lines.iter().map(|(_, figures)| section(figures)).sum();
        let story = SCROLL_TRIM + skill_lines + section(words.pick(self.history.1));
        story.max(SIDE_WIDTH - 2 * GAP + BANNER + facts)
    }
}

pub fn draw(ui: &mut Ui<Action>, context: Context, run: Option<Scene>, subject: Subject) {
    let words = context.words;
    let details = details(words, run, subject);
    let height = details.as_ref().map_or(0, |it| it.height(words));
    let mut page = Page::dialog(ui, WIDTH, (height + PAGE_TRIM).min(CANVAS.height));
    if let Some(details) = details {
        side(ui, words, page.body.cut_left(SIDE_WIDTH), &details);
        scroll(ui, words, page.body, &details);
    }
    match (subject, run) {
        (Subject::HeldScheme(place), Some(scene)) => return use_or_close(ui, scene, page, place),
        (Subject::Held(slot), Some(scene)) => manage(ui, scene, &mut page, slot),
        (_, Some(scene)) => buy(ui, scene, &mut page, subject),
        (_, None) => {}
    }
    page.closable(ui, words);
}

fn details(words: Words, run: Option<Scene>, subject: Subject) -> Option<Details> {
    let content = words.content;
    let pictured = match subject {
        Subject::General(id) => Pictured::General(content.generals.get(id)?),
        Subject::Enemy(id) => Pictured::Enemy(content.enemies.get(id)?, content),
        Subject::Scheme(id) => Pictured::Scheme(content.schemes.get(id)?),
        Subject::Relic(id) => Pictured::Relic(content.relics.get(id)?),
        Subject::Held(slot) => Pictured::General(run?.view.generals().nth(slot)?),
        Subject::Opponent(stage) => Pictured::Enemy(run?.view.opponent_at(stage).enemy, content),
        Subject::HeldScheme(place) => Pictured::Scheme(run?.view.schemes().nth(place)?),
        Subject::Offered(_) | Subject::OfferedScheme(_) | Subject::OfferedRelic => {
            run?.wares().into_iter().find(|ware| ware.subject == subject)?.pictured
        }
    };
    let (mut facts, skill_lines, history) = match pictured {
        Pictured::General(row) => {
            let skill = (words.pick(row.skill_name).into(), words.skill(row));
            (Vec::new(), vec![skill], (UiKey::History, row.history))
        }
        Pictured::Enemy(row, _) => {
            let (morale, threshold) = match (subject, run) {
                (Subject::Opponent(stage), Some(scene)) => {
                    (scene.view.opponent_at(stage).morale, scene.threshold(stage))
                }
                _ => (row.morale, words.fill(UiKey::Threshold, &[&row.threshold])),
            };
            let mut facts = vec![words.fill(UiKey::Morale, &[&words.number(morale)]), threshold];
            facts.extend(row.recruit.map(|_| words.get(UiKey::MaySurrender)));
            let (temperament, habit) = words.temperament(row);
            let skill_lines = [(temperament.into(), habit)].into_iter().chain(words.boss_rule(row));
            (facts, skill_lines.collect(), (UiKey::History, row.history))
        }
        Pictured::Scheme(row) => {
            let effect = (words.get(UiKey::Scheme), words.scheme(row));
            (vec![words.get(UiKey::SchemeHelp)], vec![effect], (UiKey::Origin, row.history))
        }
        Pictured::Relic(row) => {
            let effect = (words.get(UiKey::Relic), words.skill(row));
            (vec![words.get(UiKey::RelicHelp)], vec![effect], (UiKey::Origin, row.history))
        }
    };
    if let (Subject::Held(slot), Some(Scene { view, .. })) = (subject, run) {
        facts.push(words.fill(UiKey::Position, &[&(slot + 1), &view.generals().len()]));
        facts.extend(view.is_disabled(slot).then(|| words.get(UiKey::Silenced)));
    }
    Some(Details { pictured, facts, skill_lines, history })
}

fn side(ui: &mut Ui<Action>, words: Words, mut room: Rect, details: &Details) {
    let pictured = details.pictured;
    room.cut_right(2 * GAP);
    let card = room.cut_top(room.width + BANNER);
    let mut window = card.inset(EDGE);
    let strip = window.cut_bottom(BANNER);
    picture::window(ui, window, pictured);
    let kind = match pictured {
        Pictured::General(general) => {
            picture::badges(ui, window, general);
            words.kind(general)
        }
        Pictured::Enemy(enemy, _) => words.campaign(enemy).into(),
        Pictured::Scheme(_) => words.get(UiKey::Scheme),
        Pictured::Relic(_) => words.get(UiKey::Relic),
    };
    picture::banner(ui, strip, pictured, &kind);
    picture::frame(ui, card, pictured);
    room.cut_top(GAP);
    if !details.facts.is_empty() {
        widgets::sunken_panel(ui, room);
        ui.text(TextBox::new(room.inset(GAP), details.facts.join("\n"), BAMBOO).centered());
    }
}

fn scroll(ui: &mut Ui<Action>, words: Words, rect: Rect, details: &Details) {
    let mut room = widgets::scroll(ui, rect).inset_by(GAP, 1);
    let name = words.pick(details.pictured.name());
    ui.text(TextBox::new(room.cut_top(2 * LINE + GAP), name, INK).enlarged(2));
    for (name, figures) in &details.skill_lines {
        page::paragraph(ui, &mut room, name, SEAL);
        page::paragraph(ui, &mut room, figures, INK);
        room.cut_top(2 * GAP);
    }
    ui.fill(room.cut_top(GAP).top(1).shifted(0, -2), BAMBOO_DARK);
    page::paragraph(ui, &mut room, &words.get(details.history.0), SEAL);
    page::paragraph(ui, &mut room, words.pick(details.history.1), WOOD);
}

fn buy(ui: &mut Ui<Action>, scene: Scene, page: &mut Page, subject: Subject) {
    let Some(ware) = scene.wares().into_iter().find(|ware| ware.subject == subject) else { return };
    let (words, price) = (scene.words, scene.words.money(ware.price));
    let label = if matches!(subject, Subject::Offered(_)) { UiKey::Buy } else { UiKey::Purchase };
    let buy = scene.command(page.place(PRICED_BUTTON_WIDTH), ware.command).on_key('B');
    let buy = buy.with_tooltip(words.fill(UiKey::BuyHelp, &[&price]));
    widgets::button_in(ui, ButtonStyle::Jade, buy, words.fill(label, &[&price]));
}

fn manage(ui: &mut Ui<Action>, scene: Scene, page: &mut Page, slot: usize) {
    let Scene { words, view, .. } = scene;
    let moves = [(Towards::Left, 'L', UiKey::MoveLeft), (Towards::Right, 'R', UiKey::MoveRight)];
    for (towards, key, label) in moves {
        let spot =
            HotSpot::new(page.place(MOVE_BUTTON_WIDTH), Action::MoveGeneral(towards)).on_key(key);
        let refusal = scene.refusal(Session::move_general(slot, towards));
        controls::button(ui, words, spot.refused(refusal), label, UiKey::MoveHelp);
    }
    let price = view.generals().nth(slot).map_or(0, |general| view.sale_price(general));
    let sell = scene.command(page.place(PRICED_BUTTON_WIDTH), Command::Sell(slot)).on_key('X');
    let sell = sell.with_tooltip(words.get(UiKey::SellHelp));
    widgets::button(ui, sell, words.fill(UiKey::Sell, &[&words.money(price)]));
}

/// Using the scheme is the default whenever it can be used.
fn use_or_close(ui: &mut Ui<Action>, scene: Scene, mut page: Page, place: usize) {
    let words = scene.words;
    let spot = scene.command(page.place(PRICED_BUTTON_WIDTH), Command::UseScheme(place));
    if spot.refusal.is_some() {
        controls::button(ui, words, spot, UiKey::UseScheme, UiKey::SchemeHelp);
        page.closable(ui, words);
    } else {
        controls::button(ui, words, spot.on(Control::Confirm), UiKey::UseScheme, UiKey::SchemeHelp);
        let close = HotSpot::new(page.buttons.cut_right(BUTTON_WIDTH), Action::Close);
        controls::button(ui, words, close.on(Control::Back), CommonKey::Close, CommonKey::BackHelp);
    }
}
