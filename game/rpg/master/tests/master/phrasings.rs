//! What players type, and what must come of it. Lines are separated by `|`.

use game_common::Lang;
use rpg_master::{Request, Stage};
use rpg_rules::{
    Adventure,
    Command::{self, *},
    Rest as Sleep,
};
use rpg_schema::Direction::{East, North, South, West};

use crate::support::{fight_at, hero_at, id, master_of, state, text};

/// Each line, whichever language is shown, leaves the adventure as the commands do.
fn assert_means(adventure: &Adventure, table: &[(&str, &[Command])]) {
    let mut wrong = Vec::new();
    let masters = Lang::ALL.map(|lang| master_of(adventure, lang));
    for (lines, commands) in table {
        let mut expected = adventure.clone();
        for &command in *commands {
            expected.apply(command).unwrap();
        }
        for (line, mut master) in lines.split('|').flat_map(|it| masters.clone().map(|to| (it, to)))
        {
            let replies = Vec::from_iter(line.split(" > ").map(|part| master.say(part)));
            let is_understood = replies.iter().all(|reply| reply.understood);
            if !is_understood || state(&master) != Some(expected.save()) {
                wrong.push(format!("{line}: {}", text(&replies[replies.len() - 1])));
            }
        }
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn in_the_village() {
    assert_means(
        &hero_at("square", "fighter", 1),
        &[
            ("n|N|north|go north|go up north|walk northwards|go nroth|1|１|ｎ", &[Go(North)]),
            ("往北走|北|我想往北邊走|向北|去渡口|第一個|go to the ferry|ferry", &[Go(North)]),
            ("go to the inn|enter the empty chair|去客棧|进客栈|往西", &[Go(West)]),
            ("go east|往東|往东走|head for the market|go to markte lane|雜貨街", &[Go(East)]),
            ("n > go back|n > 回去|n > go to the square", &[Go(North), Go(South)]),
            ("e > n > go to the square", &[Go(East), Go(North), Go(South), Go(West)]),
            (
                "talk to Maud|I'd like to have a word with the elder|go and talk to maud|maud",
                &[Talk(id("maud"))],
            ),
            (
                "交談 茉德|我想跟村長聊聊|和村长说话|找村長|speak with the edler|talk > maud",
                &[Talk(id("maud"))],
            ),
            (
                "take wool|pick up the ball of wool|pick the wool up|take all|get",
                &[Take(id("wool"))],
            ),
            ("拿 毛線球|把毛線撿起來|捡起毛线球", &[Take(id("wool"))]),
            ("drop rope|把繩索丟掉|throw away the rope", &[Drop(id("rope"))]),
            ("take off my armour|脫下皮甲|remove leather", &[Unequip(id("leather"))]),
            (
                "unequip sword > wield the sword|卸下長劍 > 装备长剑",
                &[Unequip(id("longsword")), Equip(id("longsword"))],
            ),
            ("search|搜索|我想調查一下附近", &[Search]),
            ("search > again|搜索 > 再來一次", &[Search, Search]),
            ("take a nap|short rest|休息一下|rest > 1", &[Rest(Sleep::Short)]),
            ("sleep|go to sleep|睡覺|我要睡觉|休息 > 長休", &[Rest(Sleep::Long)]),
            ("look|l|查看|look at the goose|look at maud|examine sword|i|背包|check my pack", &[]),
            ("status|狀態|quests|任务|map|看地圖|help|what should I do?|接下來怎麼辦|spells", &[]),
            (
                "don't go north|不要往北走|别拿毛线球|go down|attack the elder|buy cheese|rest|talk",
                &[],
            ),
        ],
    );
}

#[test]
fn in_a_shop() {
    let buy = |item| Buy { shop: id("potion_shop"), item: id(item) };
    let potion = buy("healing_potion");
    assert_means(
        &hero_at("apothecary", "fighter", 1),
        &[
            ("buy a healing potion|買治療藥水|buy heeling potion|buy > healing potion", &[potion]),
            (
                "買兩瓶治療藥水|买2瓶治疗药水|buy two healing potions|buy healing potion 2",
                &[potion; 2],
            ),
            ("買十二瓶治療藥水|buy 12 healing potions", &[potion; 12]),
            ("buy greater healing potion|我要買強效治療藥水", &[buy("greater_healing_potion")]),
            ("buy potion > superior|買藥水 > 特效", &[buy("superior_healing_potion")]),
            ("sell the rope|把繩索賣掉|卖绳索", &[Sell(id("rope"))]),
            (
                "haggle|殺價|可以便宜一點嗎 > 好|can I get a discount? > yes",
                &[Haggle(id("potion_shop"))],
            ),
            (
                "buy potion|買藥水|buy|賣|shop|buy longsword|buy dragon potion|I won't buy an antidote",
                &[],
            ),
        ],
    );
}

#[test]
fn in_a_fight() {
    assert_means(
        &fight_at("toll_bridge", "fighter"),
        &[
            ("attack bandit 2|hit the second bandit|攻擊第二個強盜|attack 2|2", &[Attack(Some(1))]),
            ("flee|run away!|快跑|逃跑|我要逃走", &[Flee]),
            (
                "don't attack|do not attack the bandit|不要攻擊|別打了|go north|rest|look at bandit",
                &[],
            ),
        ],
    );
    let fight = fight_at("goblin_hall", "wizard");
    let cast = |spell, target| [Cast { spell: id(spell), target }];
    assert_means(
        &fight,
        &[
            (
                "attack the king|atack goblin king|我要攻擊哥布林王|攻击哥布林王|king",
                &[Attack(Some(0))],
            ),
            ("kill shaman|hit the shaman with my staff|attack goblin > shaman", &[Attack(Some(1))]),
            (
                "cast magic missile at the shaman|attack the shaman with magic missile",
                &cast("magic_missile", Some(1)),
            ),
            (
                "用魔法飛彈攻擊哥布林王|對哥布林王施放魔法飛彈|cast missile king",
                &cast("magic_missile", Some(0)),
            ),
            ("cast sleep|sleep|睡眠術|施法 睡眠|use sleep", &cast("sleep", None)),
            ("attack goblin|我要攻擊哥布林|cast|cast sunburst", &[]),
        ],
    );
}

#[test]
fn a_bare_attack_goes_to_the_weakest_foe() {
    let fight = fight_at("goblin_hall", "fighter");
    let weakest = fight.foes().into_iter().min_by_key(|foe| foe.health).unwrap();
    assert_means(&fight, &[("attack|a|攻擊|hit it", &[Attack(Some(weakest.tag.index))])]);
}

#[test]
fn a_topic_can_be_raised_in_other_words() {
    let square = hero_at("square", "fighter", 1);
    let topics = square.topics(id("maud"));
    let line = topics.iter().find(|line| line.topic.unwrap().en.contains("missing")).unwrap();
    assert_means(&square, &[("ask maud who was missing|問村長少的那個人是誰", &[Ask(line.id)])]);
    let mut master = master_of(&square, Lang::En);
    master.say("talk to maud");
    assert_eq!(master.stage(), Stage::Talking);
    assert!(!master.say("goodbye").acted);
    assert_eq!(master.stage(), Stage::Exploring);
}

#[test]
fn requests_go_to_the_front_end() {
    let mut master = master_of(&hero_at("square", "fighter", 1), Lang::Zh);
    for (line, request) in [
        ("save", Some(Request::Save(None))),
        ("存檔 ３", Some(Request::Save(Some(3)))),
        ("load slot 10", Some(Request::Load(Some(10)))),
        ("saves", Some(Request::ListSaves)),
        ("我不玩了", Some(Request::Quit)),
        ("speak English please", Some(Request::Language(Lang::En))),
        ("save the princess", None),
        ("don't quit", None),
    ] {
        assert_eq!(master.say(line).request, request, "{line}");
    }
    assert_eq!(master.lang(), Lang::En);
}

#[test]
fn nonsense_gets_a_suggestion_that_works() {
    for (adventure, lang) in [hero_at("square", "thief", 1), fight_at("toll_bridge", "thief")]
        .iter()
        .flat_map(|adventure| Lang::ALL.map(|lang| (adventure, lang)))
    {
        for line in ["xyzzy", "", "hug the bandit", "今天天氣真好", "take the moon", "look at zeus"]
        {
            let mut master = master_of(adventure, lang);
            let reply = master.say(line);
            assert!(!reply.understood && !reply.acted, "{line}: {}", text(&reply));
            assert_eq!(state(&master), Some(adventure.save()));
            let told = text(&reply);
            let example = told.split(['"', '「', '」']).nth(1).unwrap();
            assert!(master.say(example).acted, "{example}");
        }
    }
}
