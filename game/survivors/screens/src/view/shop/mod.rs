//! The shop between waves.

mod sheet;
mod wares;

use survivors_rules::{Command, Run, Shop};
use survivors_schema::Enemy;

use self::wares::Wares;
use crate::view::{parts::passage, prelude::*};

const HEAD: Rect = Rect::new(4, 2, 478, 28);
const CARDS: Rect = Rect::new(4, 33, 478, 143);
const RELICS: Rect = Rect::new(4, 180, 478, 74);
const QUESTS: Rect = Rect::new(4, 258, 478, 74);
const FOOT: Rect = Rect::new(4, 336, 478, BUTTON_HEIGHT);
const SHEET: Rect = Rect::new(485, 2, 153, 356);
const WIDE_BUTTON: i32 = 124;
const PRICE_WIDTH: i32 = 36;
/// Fewer offers than these leave gaps instead of growing.
const USUAL_CARDS: usize = 5;
const USUAL_PLAQUES: usize = 3;

pub fn draw(ui: &mut Ui<Action>, game: &Survivors, run: &Run) {
    let (words, Some(shop)) = (game.words, run.shop()) else { return };
    ui.sprite(art::named("shop"), CANVAS, 1);
    let mut wares = Wares { words, run, is_locking: game.is_locking, highlighted: None };
    let row = |area: Rect, count: usize, usual| area.grid(count.max(usual), 1, GAP).enumerate();
    for ((at, rect), offer) in row(CARDS, shop.cards.len(), USUAL_CARDS).zip(&shop.cards) {
        wares.card(ui, rect, at, offer);
    }
    for ((at, rect), offer) in row(RELICS, shop.relics.len(), USUAL_PLAQUES).zip(&shop.relics) {
        wares.relic(ui, rect, (at, shop.cards.len() + at), offer);
    }
    for ((at, rect), offer) in row(QUESTS, shop.quests.len(), USUAL_PLAQUES).zip(&shop.quests) {
        wares.quest(ui, rect, at, offer);
    }
    if shop.quests.is_empty() {
        boss_ahead(ui, words, run);
    }
    head(ui, &wares, &shop);
    foot(ui, &wares);
    sheet::draw(ui, words, SHEET, run, wares.highlighted);
}

/// The default answer stays in the shop.
pub fn leave(ui: &mut Ui<Action>, words: Words, run: &Run) {
    let heading = words.fill(UiKey::NextWave, &[&run.wave_number().saturating_add(1)]);
    let agree = (Action::Shop(Command::NextWave), UiKey::Start, UiKey::NextWaveHelp);
    let room = super::pause::question(ui, words, heading, agree);
    let room = super::parts::field(ui, room);
    let story = words.fill(UiKey::LeaveShopStory, &[&words.number(run.player().crystals.into())]);
    ui.text(TextBox::new(room, story, PAPER).centered());
}

fn head(ui: &mut Ui<Action>, wares: &Wares, shop: &Shop) {
    let (&Wares { words, run, .. }, mut room) = (wares, HEAD);
    widgets::plaque(ui, room.cut_left(BUTTON_WIDTH - GAP), words.get(UiKey::Shop));

    let place = room.cut_right(WIDE_BUTTON).centered(WIDE_BUTTON, BUTTON_HEIGHT + 2);
    let refusal = wares.refusal(Command::Reroll, shop.reroll_price);
    let spot = HotSpot::new(place, Action::Shop(Command::Reroll)).on_key('R').refused(refusal);
    let spot = spot.with_tooltip(words.get(UiKey::RerollHelp));
    let mut face = widgets::blank_button(ui, ButtonStyle::Jade, spot);
    widgets::key_cap(ui, &mut face, Control::Shortcut('R'));
    let price = words.number(shop.reroll_price.into());
    art::counter(ui, face.cut_right(PRICE_WIDTH), "crystal", price, PAPER);
    ui.text(TextBox::new(face, words.get(UiKey::Reroll), PAPER).centered().shadowed(SHADOW));

    room.cut_right(GAP);
    let purse = room.cut_right(BUTTON_WIDTH);
    widgets::sunken_panel(ui, purse);
    let mut inside = purse.inset_by(GAP, 1);
    ui.sprite(art::mark("crystal"), inside.cut_left(2 * art::MARK), 2);
    let crystals = words.number(run.player().crystals.into());
    ui.text(TextBox::new(inside, crystals, GOLD).centered().enlarged(2));
    ui.note(purse, words.get(UiKey::CrystalsHelp));

    let ask = HotSpot::new(room.inset_by(GAP, 0), Action::Open(Dialog::LeaveShop));
    controls::choice(ui, ask.on(Control::Confirm), words.get(UiKey::NextWaveHelp));
    let (news, ink) = match run.is_endless() {
        _ if wares.is_locking => (words.get(UiKey::LockPrompt), GOLD),
        true => (words.fill(UiKey::EndlessCleared, &[&run.wave_number()]), PAPER),
        false => (words.fill(UiKey::WaveCleared, &[&run.wave_number(), &run.wave_count()]), PAPER),
    };
    let mut room = room.inset_by(GAP, 0);
    widgets::sunken_panel(ui, room);
    if let Some(title) = run.next_wave_row().and_then(|wave| wave.title) {
        let ahead = words.fill(UiKey::WaveAhead, &[&words.pick(title)]);
        ui.text(TextBox::new(room.cut_bottom(LINE + 1), ahead, BAMBOO).centered().abridged());
    }
    ui.text(TextBox::new(room, news, ink).centered().abridged());
}

fn next_boss(run: &Run) -> Option<&'static Enemy> {
    run.rules().content().enemies.get(run.next_wave_row()?.boss?)
}

/// It takes the place of the quests, which the last shop does not offer.
fn boss_ahead(ui: &mut Ui<Action>, words: Words, run: &Run) {
    let Some(boss) = next_boss(run) else { return };
    widgets::raised_panel(ui, QUESTS, SEAL_DARK);
    let mut room = QUESTS.inset(GAP);
    ui.fill(room, VEIL);
    ui.sprite(art::of(art::ENEMY, boss.picture).frame(0), room.cut_left(room.height + 2 * GAP), 1);
    let warning = words.fill(UiKey::BossAhead, &[&words.pick(boss.name)]);
    ui.text(
        TextBox::new(room.cut_top(2 * LINE + GAP), warning, FLAME).middle().enlarged(2).abridged(),
    );
    passage(ui, &mut room, words.pick(boss.lore), BAMBOO);
}

fn foot(ui: &mut Ui<Action>, &Wares { words, run, is_locking, .. }: &Wares) {
    let mut room = FOOT;
    let mut place = || room.cut_left(BUTTON_WIDTH).left(BUTTON_WIDTH - GAP);
    let menu = HotSpot::new(place(), Action::Open(Dialog::Pause)).on(Control::Back);
    controls::button(ui, words, menu, UiKey::Menu, UiKey::MenuHelp);
    let save = HotSpot::new(place(), Action::Open(Dialog::Save)).on_key('V');
    controls::button(ui, words, save, UiKey::Save, UiKey::SaveHelp);
    let lock = HotSpot::new(place(), Action::ToggleLocking).on_key('H');
    controls::tab(
        ui,
        lock.with_tooltip(words.get(UiKey::LockHelp)),
        is_locking,
        words.get(UiKey::Lock),
    );

    let number = run.wave_number().saturating_add(1);
    let warning =
        next_boss(run).map(|boss| words.fill(UiKey::BossAhead, &[&words.pick(boss.name)]));
    let help = with_line(words.get(UiKey::NextWaveHelp), warning);
    let spot = HotSpot::new(room.cut_right(WIDE_BUTTON), Action::Shop(Command::NextWave));
    let label = words.fill(UiKey::NextWave, &[&number]);
    // It is not the default choice, since the keys that confirm also dash.
    widgets::button_in(ui, ButtonStyle::Red, spot.on_key('N').with_tooltip(help), label);
}
