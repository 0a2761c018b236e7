//! The keys by which the game asks for the words on its screens.

use sheetbake_types::{Finding, Table, message};

use super::{
    TextRow,
    describe::{fill, placeholders},
};
use crate::Lang;

macro_rules! ui_keys {
    ($($key:ident $(($($placeholder:ident),*))?,)*) => {
        /// A row that the game needs in `texts`. Its id is the variant's name in snake case.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
        #[strum(serialize_all = "snake_case")]
        pub enum UiKey {
            $($key,)*
        }

        impl UiKey {
            const ALL: &[Self] = &[$(Self::$key),*];

            fn placeholders(self) -> &'static [&'static str] {
                match self {
                    $(Self::$key => &[$($(stringify!($placeholder)),*)?],)*
                }
            }
        }
    };
}

ui_keys! {
    // Shared by many screens
    GameTitle, WindowTitle(game, screen), WindowBattle(stage, round), WindowResult(stage, round),
    NoWindow, Money(amount), GeneralSummary(name, faction, rarity, skill), Morale(morale),
    Threshold(total), Market, Kind(faction, rarity), Close, Defeat, Victory, Halted, WrongPhase,
    NoHitsLeft, DeckEmpty, NoDiscardsLeft, NothingSelected, MustKeepACard, EmptyHand,
    NotEnoughMoney, NoFreeSlot, NoRoomForScheme, SchemeHasNoEffect, NothingToOffer, NoSuchPlace,
    NumberUnits, Back, BackHelp, PageNumber(page, pages), PageHelp, Locked,
    UnlockedBy(achievement, goal), Endless, BossRule(name), Labelled(label, text),
    ListSeparator(first, second), BondLine(count, name, skill), Unlocks(names),

    // Options
    Options, OptionsHelp, OptionMusic, OptionMusicHelp, OptionSounds, OptionSoundsHelp, OptionSpeed,
    OptionSpeedHelp, OptionReducedMotion, OptionReducedMotionHelp, OptionFourColours,
    OptionFourColoursHelp, OptionFullscreen, OptionFullscreenHelp, OptionOn, OptionOff, OptionInstant,
    OptionAtLimit,

    // The title and a new run
    Tagline, LanguageName, NewRun, Resume, Quit, Controls, Seed, ResumeHelp, NewRunHelp, Collection,
    CollectionHelp, PastRuns, PastRunsHelp, LanguageHelp, QuitHelp, Tier, SeedHelp, SeedTooLong,
    Erase, EraseHelp, RandomSeed, RandomSeedHelp, Start, StartHelp,

    // The panels round a run
    Stage(stage, stages), Spirit, SpiritHelp(count), Discards, DiscardsHelp, Hits, HitsHelp, Purse,
    PurseHelp, Menu, EmptySlot, EmptySlotHelp, NextEnemy, MoraleHelp, ThresholdHelp, MarketHint,
    Slots, SlotsUsed(held, slots), Silenced, MenuHelp, ChronicleHelp, EndlessStage(stage),
    EnemyHelp, PayLeft(amount), PayCapHelp, Bonds, BondsHelp, Relics, EmptyScheme, SchemeHelp,
    RelicHelp,

    // The battle
    MoraleLeft(left, morale), EnemyTotal, YourTotal, HiddenTotal(total), Deck(count), DeckOrderHelp,
    DeckReorderHelp, Hit, Discard, DiscardSome(count), Play, HintChoose, HintOver(limit),
    HintDoomed(limit), HintKept(total), OutcomeWin, OutcomePush, OutcomeLose, OutcomeBust,
    NextRound, Proceed, IfItWins, DamageDealt, FinishingBlow,
    BaseDamage(total, multiplier, cards, base), BaseHelp, Formula(base, added, multiplier),
    StepMultiply(amount), StepStrike(amount), MoreSteps(count), NoScore, Uncertain, OutcomeRouted,
    HitHelp, DiscardHelp, PlayHelp, CardHelp, ContinueHelp, YourTotalHelp(limit),
    EnemyTotalHelp(limit), DeckHelp, BreakdownHelp,
    Skip, SkipHelp, BaseAndBonus(base, bonus), Multiplier, Missed,

    // Skills in a word
    BriefTurn, BriefPeek, BriefReorder, BriefSwap, BriefTransform, BriefSuit, BriefRemove, BriefDraw,
    BriefHalt, BriefCopy, BriefDisable, BriefRule, BriefPrice, BriefSlots, BriefScheme, BriefRally,

    // The market
    Surrendered, SoldOut, Reroll(price), RerollHelp, BuySlot(price), BuySlotHelp, March, Scheme,
    Relic, BuyHelp(price), MarchHelp,

    // Lessons
    LessonGoal(limit, count), LessonOverHit(limit), LessonTrim(total), LessonDiscard, LessonPlay,
    LessonScore, LessonHire, LessonScout, LessonScheme, LessonBoss, GotIt, GotItHelp, SkipLessons,
    SkipLessonsHelp,

    // The end of a run
    DefeatStory(enemy, morale), VictoryStory(enemy), StagesCleared, BestBlow, TryAgain, ToTitle,
    ToTitleHelp, GoEndless, GoEndlessHelp, TryAgainHelp,

    // The collection and the history
    Schemes, Enemies, Achievements, ShelfHelp(found, count), Unknown, UnseenHelp, NoPastRuns,
    Ending, LastEnemy, Abandoned, ReplayHelp,

    // Notices and toasts
    Achieved(name), ToastHelp, SaveTrouble, SaveUnreadable(cause), SaveDamaged, SaveNewer,
    SaveMissingRow(table, key), SaveKept, SaveUnwritable(cause), SaveFolderInUse, NotSaved,

    // Dialogs
    NewRunWarning, Buy(price), History, Sell(price), MoveLeft, MoveRight, Position(position, count),
    Paused, RunFacts(tier, seed), AbandonQuestion, AbandonStory(stage, count), Abandon, Chronicle,
    ChronicleLegend, DeckTitle, UnseenCards, Breakdown, UseScheme, Purchase(price), Origin,
    SellHelp, MoveHelp, MaySurrender, HowToPlay, HowToPlayHelp, GuideBattle(limit), GuideTrick,
    GuideDamage, GuideMarket, GuideControls, RestartLessons, RestartLessonsHelp,

    // Live reload
    LiveReloaded, LiveFaults, LiveFaultsHelp, LiveFaultCount(count),
}

impl UiKey {
    fn id(self) -> &'static str {
        self.into()
    }

    /// The text, with `values` for its placeholders in the order in which the key declares them.
    /// A missing row shows as its id.
    pub fn text(self, texts: &Table<TextRow>, lang: Lang, values: &[&str]) -> String {
        debug_assert_eq!(values.len(), self.placeholders().len(), "values for {self:?}");
        let template = texts.find(self.id()).map_or(self.id(), |row| row.text.get(lang));
        let named = self.placeholders().iter().copied().zip(values.iter().copied());
        fill(template, &Vec::from_iter(named))
    }
}

/// Finds missing and unused rows, and placeholders that the game would not fill or that were lost.
pub(crate) fn check(texts: &Table<TextRow>) -> Vec<Finding> {
    let absent = UiKey::ALL.iter().filter(|key| texts.find(key.id()).is_none());
    let mut findings: Vec<Finding> = absent.map(|key| missing_row(key.id())).collect();
    for (position, row) in texts.iter().enumerate() {
        let Some(key) = UiKey::ALL.iter().find(|key| row.id.key() == key.id()) else {
            let id = row.id;
            let unused = message!("the game never shows {id}", "遊戲不會用到「{id}」");
            findings.push(Finding::in_cell::<TextRow>(position, "id", unused).into_warning());
            continue;
        };
        for (column, text) in [("text.zh", row.text.zh), ("text.en", row.text.en)] {
            findings.extend(placeholder_faults(position, column, &text, key.placeholders()));
        }
    }
    findings
}

fn missing_row(id: &str) -> Finding {
    Finding::in_table::<TextRow>(message!("there is no row for {id}", "缺少「{id}」這一列"))
        .with_help(message!("add a row with the id {id}", "請新增一列，代號填 {id}"))
}

fn placeholder_faults(
    row: usize,
    column: &'static str,
    text: &str,
    given: &[&str],
) -> Vec<Finding> {
    let used = placeholders(text);
    let listed = given.iter().map(|name| format!("{{{name}}}")).collect::<Vec<_>>().join(" ");
    let help = match given {
        [] => message!("this text takes no placeholders", "這段文字沒有可代入的名稱"),
        _ => message!("this text takes {listed}", "這段文字可代入 {listed}"),
    };
    let unknown = used.iter().filter(|name| !given.contains(name)).map(|name| {
        let fault = message!("the game cannot fill in {{{name}}}", "遊戲無法代入 {{{name}}}");
        Finding::in_cell::<TextRow>(row, column, fault)
    });
    let lost = given.iter().filter(|name| !used.contains(name)).map(|name| {
        let fault = message!("the text leaves out {{{name}}}", "文字少了 {{{name}}}");
        Finding::in_cell::<TextRow>(row, column, fault).into_warning()
    });
    unknown.chain(lost).map(|finding| finding.with_help(help.clone())).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn row(id: &str, zh: &str, en: &str) -> TextRow {
        serde_json::from_value(serde_json::json!({ "id": id, "text": { "zh": zh, "en": en } }))
            .unwrap()
    }

    /// A sound row for every key but `Money`, after the given rows.
    fn texts_with(first: &[TextRow]) -> Table<TextRow> {
        let others = UiKey::ALL.iter().filter(|&&key| key != UiKey::Money).map(|key| {
            let text: String =
                key.placeholders().iter().map(|name| format!("{{{name}}}")).collect();
            row(key.id(), &text, &text)
        });
        first.iter().copied().chain(others).collect()
    }

    #[test]
    fn a_sound_table_has_no_findings_and_fills_its_text() {
        let texts = texts_with(&[row("money", "{amount} 錢", "${amount}")]);
        assert_eq!(check(&texts), []);
        assert_eq!(UiKey::Money.text(&texts, Lang::Zh, &["50"]), "50 錢");
    }

    #[test]
    fn a_misspelt_id_is_both_missing_and_unused() {
        let findings = check(&texts_with(&[row("mony", "{amount}", "{amount}")]));
        let places = Vec::from_iter(findings.iter().map(|found| (found.cell, found.is_warning)));
        assert_eq!(places, [(None, false), (Some((0, "id")), true)]);
    }

    #[test]
    fn a_misspelt_placeholder_is_an_error_at_its_cell() {
        let findings = check(&texts_with(&[row("money", "{amount}", "{amuont}")]));
        assert_eq!((findings[0].cell, findings[0].is_warning), (Some((0, "text.en")), false));
        assert_eq!(findings[0].message.en(), "the game cannot fill in {amuont}");
        assert_eq!(findings[1].message.en(), "the text leaves out {amount}");
    }
}
