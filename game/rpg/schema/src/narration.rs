//! What the dungeon master says.

use super::*;

record! {
    /// # 旁白
    /// Something that the dungeon master says.
    /// zh: 地下城主說的一句話。
    #[cfg_attr(feature = "schemars", schemars(extend("x-fixed-keys" = true)))]
    pub struct Narration {
        /// # 代號
        /// The name by which the game asks for the words. Do not change it.
        /// zh: 遊戲用來取得這句話的名稱，請勿更改。
        pub id: Id<Narration>,
        /// # 文字
        /// Each line of the cell (Alt+Enter) is one way to say it. Keep each name in curly brackets: the game fills it in.
        /// zh: 儲存格裡每一行（Alt+Enter 換行）是一種說法。大括號裡的名稱由遊戲代入，請保留。
        pub text: Localized,
        /// # 備註
        /// When it is said. Players never see this.
        /// zh: 說明何時會說這句話。玩家看不到。
        pub note: Option<Text>,
    }
}
row!(Narration in "narration", key id: Text);

/// The ways in which one cell of narration says its piece.
pub fn variants(cell: &str) -> Vec<&str> {
    cell.lines().map(str::trim).filter(|line| !line.is_empty()).collect()
}

ui_keys! {
    // Parts of sentences
    List(first, second), Facts(first, second), Noted(name, note), Labelled(name, text),
    Bullet(name, text), Several(name, count), Coins(count, coin), Hours(count), Minutes(count),
    Turns(count), Steps(count), Time(day, time), TimeAtNight(day, time), You, Fist, FoeAlone(name),
    FoeOfSeveral(name, number), Health(now, most), Mana(now, most), Score(ability, score, modifier),
    RollFigures(sum, target), Natural, Rerolled(face), Unseen, Savage, Hidden,

    // Making a hero
    Welcome, ReadyNames, AskRace(name), AskJob, AskScores(dice), ScoreRolled(kept, score, dropped),
    AskBackground, Suggested, AbilityHelp(score, modifier, about), CreationHelp, FromLevel(level),
    WelcomeBack(name),

    // The question above the choices
    PromptName, PromptRace, PromptJob, PromptScore(score), PromptBackground, PromptMain,
    PromptFight, PromptFallen, PromptTopic(name), PromptShop(shop, purse), PromptBuy(purse),
    PromptSell(purse), PromptWhere, PromptWhom, PromptItem, PromptSpell, PromptRest, PromptTarget,
    PromptWhich,

    // Choices
    Back, Farewell, NextPage(page, pages), More, MoreHelp, Go(direction, place), TravelTo(place),
    TowardsQuest, Unexplored, Barred, Talk(name), HasBusiness, Ask(name, topic), Heard, Take(item),
    TakeAll, Drop(item), Equip(item), Unequip(item), Use(item), Examine(name), Buy(item, price),
    Sell(item, price), Unaffordable, Unfit, Worn, Owned(count), Haggle, HaggleHelp, Attack(foe),
    AttackAny, NeededToHit(target), AimedAt(action, foe), Cast(spell), Hide, HideHelp, Flee,
    FleeHelp, Search, SearchHelp, ShortRest, ShortRestHelp(time), LongRest, LongRestHelp(time),
    Lodge, LodgeHelp(price), RestRisk, Look, Sheet, Pack, SpellList, Journal, Map, Hint, Help, Save,
    Load, NewGame, Quit, OtherLanguage(language), OpenGame, OpenExits, OpenTravel, OpenPeople, OpenGround,
    OpenPack, OpenUsable, OpenSpells, OpenRest, OpenShop(shop), OpenBuy, OpenSell,

    // Figures
    FactDamage(dice), FactInflicts(status), FactHit(bonus), FactArmour(change), FactHeals(dice),
    FactMana(dice), FactGrants(status), FactCures(statuses), FactTeaches(spell), FactCasts(spell),
    FactRanged, FactTwoHanded, FactLight, FactWeight(pounds), FactJobs(jobs), FactCost(mana),
    FactUses(count), FactAllFoes, FactUndead, FactCheck(skill, difficulty), FactPrice(price),
    FactEveryAbility(bonus), FactJob(health, mana, prime), FactTrained(skills),
    MonsterFacts(level, ac, attacks),

    // The scene and the sheet
    PlaceTitle(place, time), PeopleHere(people), ItemsHere(items), ExitsHere(exits),
    Exit(direction, place), Dark, Standing(hero, foes), Heading(name, level, race, job, background),
    SumUp(name, level, facts), Prowess(ac, hit, damage), Blows(count), Experience(xp, next),
    ExperienceAtTop(xp), SheetSaves(saves), SheetSkills(skills),
    PurseAndWeight(purse, weight, most), NoSpells, MainQuest(name, about), SideQuest(name, about),
    SpecialQuest(name, about), QuestsDone(quests), MapLegend(place),

    // Exploring
    PassedThrough(direction, place), Unlocked, Overloaded, NightFell, DayBroke,
    Searched(skill, roll), SearchedBadly(skill, roll), Camped(skill, roll),
    CampedBadly(skill, roll), Tried(skill, roll), TriedBadly(skill, roll), Discovered(item),
    FoundNothing, PickedUp(item), Looted(item), Received(item), LeftBehind(item), Dropped(item),
    HandedOver(item), Equipped(item, figures), Unequipped(item), Used(item), GainedMoney(sum),
    Paid(sum), Bought(item, price), Sold(item, price), HaggledWell, HaggledBadly, Asked(topic),
    Said(name, text), QuestBegan(quest), StepBegan(step), QuestDone(quest), Won, RestedShort(time),
    RestedLong(time), RestedAtInn(time), RestInterrupted, Lit(time), GainedXp(xp),
    LevelledUp(level, health, mana), Learnt(spell, facts), Died(name, place, day),

    // Fighting
    FightBegan(foes), NightFight, DarkFight, Initiative(order), Sneaked(skill, roll),
    SneakedBadly(skill, roll), Hid(skill, roll), HidBadly(skill, roll), Ran(skill, roll),
    RanBadly(skill, roll), HeroHits(foe, weapon, roll), HeroMisses(foe, weapon, roll),
    ShotHits(foe, weapon, roll), ShotMisses(foe, weapon, roll), FoeHits(foe, attack, roll),
    FoeMisses(foe, attack, roll), FoeUnleashes(foe, attack), Overlooked, CastFree(spell),
    CastForMana(spell, mana), HeroSaves(kind, roll), HeroFailsSave(kind, roll),
    FoeSaves(foe, kind, roll), FoeFailsSave(foe, kind, roll), HeroHurt(amount, health),
    FoeHurt(foe, amount, health), FoeFinished(foe, amount), HeroSuffers(status, amount, health),
    FoeSuffers(foe, status, amount, health), HeroHealed(amount, health),
    FoeHealed(foe, amount, health), ManaRestored(amount, mana), HeroAffected(status, turns),
    FoeAffected(foe, status, turns), HeroFreed(status), FoeFreed(foe, status), HeroImmune(status),
    FoeImmune(foe, status), HeroLosesTurn(status), FoeLosesTurn(foe, status), HeroBlunders,
    FoeBlunders(foe), FoeHitsFriend(foe, victim), Slain(foe), UndeadSlain(foe), Victory, Fled,

    // What cannot be done
    RefusedDead, RefusedInFight, RefusedNoFoe, RefusedNoExit, RefusedNotHere, RefusedNotCarried,
    RefusedNotWorn, RefusedAlreadyWorn, RefusedNotWearable, RefusedNotUsable, RefusedJob,
    RefusedLevel(level), RefusedWeight, RefusedQuestItem, RefusedWorthless, RefusedNotSold,
    RefusedPrice(sum), RefusedTriedToday, RefusedNoTopic, RefusedUnknownSpell, RefusedAlreadyKnown,
    RefusedMana(missing), RefusedNoUses, RefusedNoEffect, RefusedHindered(status), NoShop,
    NothingToChoose, AlreadyHere, NoKnownWay, Forbearance,

    // When a line is not understood
    Silence, NotUnderstood, NoSuchThing, NoSuchPerson, NoSuchPlace, NoSuchFoe, NoSuchSpell,
    NoSuchChoice(count), TryThis(trouble, example), TryANumber(trouble),

    // Hints and help
    HintFight(foe), HintLosing, HintHurt, HintEquip(item), HintWay(place, steps, direction),
    HintHere, HintDanger, HintGiver(name), HintRoam, HelpIntro, HelpWorld, HelpFight, HelpTrade,
    HelpGame,

    // Doubts
    Unsure, UnsureOf(words), LeftUndone, NoUndo, PromptOffer, AndThen(first, second),
    NotWanted(name, item), LightsItself(item), NotThatOne, ModelUnnamed,

    // Answers and advice
    PriceAsked(item, price, purse), PricePaid(item, price), PriceNone(item), SoldAt(item, place),
    WayTo(place, steps, direction), IsAt(name, place), IsHere(name), IsCarried(item),
    PlaceSafe(place), PlaceWild(place), PlaceHeld(place, foes), AdviceWorn(item),
    AdviceNeeded(item), AdviceBetter(worn), AdviceNoBetter(worn), AdviceFreeSlot, AdviceUnfit,
    AdviceTake, AdviceDrop, AdviceFresh,

    // Scenery, defending and parleying
    SceneryHere(things), OpenScenery, PromptScenery, CouldTry(deed), NothingComes(name),
    RefusedDone, Defend, DefendHelp(armour, hit), Defended, Guarded, Parley, Parleyed(skill, roll),
    ParleyedBadly(skill, roll), Yielded, RefusedNoParley, RefusedParleyed,
}
