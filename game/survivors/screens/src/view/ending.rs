//! Victory and defeat: how the run went, and what it earned.

use survivors_rules::{Phase, Run};
use survivors_schema::Measure;

use super::{
    achievements::{self, Prize},
    parts::{caption, field, figures, held, page_of, passage},
    slots,
};
use crate::{Session, view::prelude::*};

const BANNER_HEIGHT: i32 = 68;
const COLUMN_GAP: i32 = 4;
const WIDE_BUTTON: i32 = 110;
const PRIZE_HEIGHT: i32 = 28;
const TALLIES: [(UiKey, Measure); 11] = [
    (UiKey::TallyKills, Measure::Kills),
    (UiKey::TallyBosses, Measure::BossKills),
    (UiKey::TallyDamage, Measure::Damage),
    (UiKey::TallyLevel, Measure::Level),
    (UiKey::TallyCrystals, Measure::Crystals),
    (UiKey::TallyAltars, Measure::Altars),
    (UiKey::TallyChests, Measure::Chests),
    (UiKey::TallyQuests, Measure::Quests),
    (UiKey::TallyPurchases, Measure::Purchases),
    (UiKey::TallyHealthLost, Measure::HealthLost),
    (UiKey::TallyCharm, Measure::Charm),
];

pub fn draw(ui: &mut Ui<Action>, game: &Survivors, session: &Session) {
    let (words, run) = (game.words, &session.run);
    let is_won = run.phase() == Phase::Won;
    let heading = words.get(if is_won { UiKey::Victory } else { UiKey::Defeat });
    let mut page = Page::screen(ui, art::named("title")).headed(ui, heading);
    banner(ui, words, page.body.cut_top(BANNER_HEIGHT), run);
    page.body.cut_top(2 * GAP);
    let mut columns = page.body.grid(3, 1, COLUMN_GAP);
    let [first, mut second, third] =
        [(); 3].map(|()| field(ui, columns.next().unwrap_or(page.body)));
    tallies(ui, words, first, run);
    held::enchantments(ui, words, &mut second, run);
    held::in_full(ui, game, second, run);
    earned(ui, game, third, session);

    let title = HotSpot::new(page.place(WIDE_BUTTON), Action::Show(Screen::Title));
    controls::button(ui, words, title.on(Control::Back), UiKey::ToTitle, UiKey::ToTitleHelp);
    let again = HotSpot::new(page.place(WIDE_BUTTON), Action::Start).on_key('P');
    controls::button(ui, words, again, UiKey::Again, UiKey::AgainHelp);
    if !is_won {
        slots::load_button(ui, game, page.place(BUTTON_WIDTH));
    }
    let new_run = HotSpot::new(page.buttons.cut_right(WIDE_BUTTON), Action::Show(Screen::Places));
    if run.can_go_on() {
        controls::button(ui, words, new_run.on_key('N'), UiKey::NewRun, UiKey::NewRunHelp);
        let place = page.buttons.cut_right(WIDE_BUTTON + GAP).left(WIDE_BUTTON);
        let go_on = HotSpot::new(place, Action::GoOn).on(Control::Confirm);
        controls::button(ui, words, go_on, UiKey::Endless, UiKey::EndlessHelp);
    } else {
        controls::button(ui, words, new_run.on(Control::Confirm), UiKey::NewRun, UiKey::NewRunHelp);
    }
    let furthest = game.access().progress.furthest_wave(run.place().id, run.difficulty().id);
    if let Some(wave) = furthest.filter(|_| run.is_endless()) {
        let record = words.fill(UiKey::EndlessRecord, &[&wave]);
        ui.text(TextBox::new(page.buttons, record, GOLD).centered().abridged());
    }
}

/// The character on one side, and on the other whoever ended the run or was ended by it.
fn banner(ui: &mut Ui<Action>, words: Words, rect: Rect, run: &Run) {
    let (is_won, wave) = (run.phase() == Phase::Won, run.wave_number());
    let boss = run.wave().boss.and_then(|id| words.content.enemies.get(id));
    let foe = if is_won { boss } else { run.last_attacker() };
    let story = match foe {
        _ if is_won => words.fill(UiKey::VictoryStory, &[&words.pick(run.place().name)]),
        Some(foe) => words.fill(UiKey::DefeatBy, &[&wave, &words.pick(foe.name)]),
        None => words.fill(UiKey::DefeatStory, &[&wave]),
    };
    let (ground, tints) =
        if is_won { (JADE, [UNTINTED, MIST]) } else { (SEAL_DARK, [MIST, UNTINTED]) };
    widgets::raised_panel(ui, rect, ground);
    let mut room = rect.inset(2);
    let (left, right) = (room.cut_left(room.height), room.cut_right(room.height));
    ui.tinted_sprite(art::of(art::PORTRAIT, run.character().portrait), left, 1, tints[0]);
    if let Some(sprite) = foe.map(|foe| art::of(art::ENEMY, foe.picture).frame(0)) {
        ui.tinted_sprite(sprite, right, (right.height / sprite.height().max(1)).max(1), tints[1]);
    }
    let who = words.pair(words.pick(run.character().name), words.weapon_name(run));
    let facts = words.pair(words.setting(run), who);
    ui.text(TextBox::new(room.cut_bottom(2 * LINE), facts, BAMBOO).centered().abridged());
    ui.text(TextBox::new(room, story, PAPER).centered().enlarged(2).shadowed(INK));
}

fn tallies(ui: &mut Ui<Action>, words: Words, mut room: Rect, run: &Run) {
    caption(ui, &mut room, words.get(UiKey::Summary));
    let seconds = run.measure(Measure::Seconds);
    let time = format!("{}:{:02}", seconds / 60, seconds % 60);
    figures::row(ui, &mut room, &words.get(UiKey::TallyTime), time, PAPER);
    figures::row(ui, &mut room, &words.get(UiKey::Dps), words.dps(run.dps()), PAPER);
    for (label, measure) in TALLIES {
        figures::row(ui, &mut room, &words.get(label), words.number(run.measure(measure)), PAPER);
    }
}

fn earned(ui: &mut Ui<Action>, game: &Survivors, mut room: Rect, session: &Session) {
    let (words, Session { run, earned, .. }) = (game.words, session);
    caption(ui, &mut room, words.get(UiKey::Earned));
    let unlocked = earned.unlocks.iter().flat_map(|unlock| achievements::prizes(words, unlock));
    let mut prizes = Vec::from_iter(unlocked);
    prizes.extend(earned.difficulty.map(|row| Prize {
        icon: art::named("icons/elite"),
        kind: UiKey::NewDifficulty,
        name: words.pick(row.name),
        story: words.series(words.wording().difficulty(row)),
    }));
    prizes.extend(earned.gallery.then(|| Prize {
        icon: art::named("icons/horde"),
        kind: UiKey::NewPages,
        name: words.pick(run.place().name),
        story: words.get(UiKey::GalleryHelp),
    }));
    prizes.extend(earned.achievements.iter().map(|row| Prize {
        icon: art::icon(row.icon),
        kind: UiKey::NewAchievement,
        name: words.pick(row.name),
        story: words.wording().achievement(row),
    }));
    if prizes.is_empty() {
        return passage(ui, &mut room, &words.get(UiKey::NothingEarned), MIST);
    }
    let fitting = |room: Rect| (room.height / PRIZE_HEIGHT) as usize;
    let foot = room.cut_bottom(if prizes.len() > fitting(room) { BUTTON_HEIGHT } else { 0 });
    let arrows = foot.centered(PAGER_WIDTH, BUTTON_HEIGHT);
    for prize in page_of(ui, game, (List::Earned, &prizes), fitting(room), arrows) {
        let mut line = room.cut_top(PRIZE_HEIGHT);
        ui.note(line, words.labelled(prize.name, &prize.story));
        ui.sprite(prize.icon, line.cut_left(PRIZE_HEIGHT + 2 * GAP), 1);
        ui.text(TextBox::new(line.cut_top(LINE), words.get(prize.kind), JADE_LIGHT).abridged());
        ui.text(TextBox::new(line, prize.name, PAPER).abridged());
    }
}
