//! What the dungeon master understands.

use super::*;

record! {
    /// # 詞彙
    /// The words that players may type for one meaning. Every language is always understood.
    /// zh: 玩家可以用哪些詞表達同一個意思。每種語言隨時都聽得懂。
    #[cfg_attr(feature = "schemars", schemars(extend("x-languages" = "others")))]
    pub struct Vocabulary {
        /// # 意思
        /// Each needs one row.
        /// zh: 每種意思各需一列。
        pub id: Meaning,
        /// # 中文
        /// Words and phrases in Traditional Chinese. The longest that fits is taken.
        /// zh: 繁體中文的詞語，以頓號或逗號分隔。比對時以最長的為準。
        #[serde(default)]
        pub zh: List<Text>,
        /// # 英文
        /// The same in English. The first is the one that the master suggests.
        /// zh: 英文的詞語。地下城主建議指令時會用第一個。
        #[serde(default)]
        pub en: List<Text>,
        // By tag: the words of the other languages.
        #[serde(flatten)]
        pub others: sheetbake_types::Map<Text, List<Text>>,
    }
}
row!(Vocabulary in "vocabulary", choice key id: Meaning);

impl Vocabulary {
    /// The tag and the words of each language.
    pub fn cells(&self) -> impl Iterator<Item = (&'static str, List<Text>)> + use<> {
        let others = self.others.into_iter().map(|&(tag, words)| (tag.as_str(), words));
        [("zh", self.zh), ("en", self.en)].into_iter().chain(others)
    }
}

/// The word and the number of an entry of [`Meaning::Amounts`].
pub fn amount(entry: &str) -> Option<(&str, u32)> {
    let (word, number) = entry.split_once(['=', '＝'])?;
    Some((word.trim(), number.trim().parse().ok()?)).filter(|(word, _)| !word.is_empty())
}

choice! {
    /// # 意思
    /// What a typed word means.
    /// zh: 輸入的詞所代表的意思。
    pub enum Meaning {
        /// # 觀察
        /// Describes the place, or what is named.
        /// zh: 描述所在地點，或指名的事物。
        Look,
        /// # 前往
        /// Walks to a direction or a place.
        /// zh: 往某個方向或地點走。
        Go,
        /// # 返回
        /// Closes a menu, or walks back.
        /// zh: 關閉選單，或走回上一個地點。
        Back,
        /// # 告辭
        /// Ends a talk, or flees.
        /// zh: 結束交談，或逃離戰鬥。
        Leave,
        /// # 交談
        /// Talks to someone.
        /// zh: 與人交談。
        Talk,
        /// # 撿起
        /// Picks something up.
        /// zh: 撿起東西。
        Take,
        /// # 丟下
        /// Leaves something here.
        /// zh: 把東西留在原地。
        Drop,
        /// # 裝備
        /// Wears or wields something.
        /// zh: 穿戴或拿起裝備。
        Equip,
        /// # 卸下
        /// Takes equipment off.
        /// zh: 卸下裝備。
        Unequip,
        /// # 使用
        /// Uses an item.
        /// zh: 使用物品。
        Use,
        /// # 施法
        /// Casts a spell.
        /// zh: 施放法術。
        Cast,
        /// # 療傷
        /// Offers whatever heals.
        /// zh: 列出能治療的方法。
        Heal,
        /// # 攻擊
        /// Attacks a foe.
        /// zh: 攻擊敵人。
        Attack,
        /// # 逃跑
        /// Runs from a fight.
        /// zh: 逃離戰鬥。
        Flee,
        /// # 躲藏
        /// Hides in a fight.
        /// zh: 在戰鬥中躲起來。
        Hide,
        /// # 搜索
        /// Searches the place.
        /// zh: 搜索所在地點。
        Search,
        /// # 休息
        /// Offers the ways to rest.
        /// zh: 列出休息的方式。
        Rest,
        /// # 短休
        /// Takes a short rest.
        /// zh: 短休。
        ShortRest,
        /// # 長休
        /// Takes a long rest.
        /// zh: 長休。
        LongRest,
        /// # 住宿
        /// Takes a bed at an inn.
        /// zh: 在旅店住宿。
        Lodge,
        /// # 商店
        /// Opens a shop's menu.
        /// zh: 打開商店選單。
        Shop,
        /// # 購買
        /// Buys something.
        /// zh: 買東西。
        Buy,
        /// # 賣出
        /// Sells something.
        /// zh: 賣東西。
        Sell,
        /// # 殺價
        /// Haggles.
        /// zh: 討價還價。
        Haggle,
        /// # 背包
        /// Shows the pack.
        /// zh: 顯示背包。
        Inventory,
        /// # 狀態
        /// Shows the character sheet.
        /// zh: 顯示角色卡。
        Status,
        /// # 法術
        /// Lists the hero's spells.
        /// zh: 列出會的法術。
        Spells,
        /// # 任務
        /// Shows the journal.
        /// zh: 顯示任務日誌。
        Quests,
        /// # 地圖
        /// Shows the map.
        /// zh: 顯示地圖。
        Map,
        /// # 提示
        /// Says what to do next.
        /// zh: 提示下一步。
        Hint,
        /// # 說明
        /// Explains how to play.
        /// zh: 說明玩法。
        Help,
        /// # 再來
        /// Repeats the last command.
        /// zh: 重複上一個指令。
        Again,
        /// # 存檔
        /// Saves the game.
        /// zh: 儲存遊戲。
        Save,
        /// # 讀檔
        /// Loads a game.
        /// zh: 讀取存檔。
        Load,
        /// # 存檔列表
        /// Lists the saved games.
        /// zh: 列出存檔。
        Saves,
        /// # 新遊戲
        /// Starts a new hero.
        /// zh: 建立新角色。
        NewGame,
        /// # 結束遊戲
        /// Quits.
        /// zh: 結束遊戲。
        Quit,
        /// # 語言
        /// Switches to the next language.
        /// zh: 切換成下一種語言。
        Language,
        /// # 中文
        /// Switches to Chinese.
        /// zh: 切換成中文。
        Chinese,
        /// # 英文
        /// Switches to English.
        /// zh: 切換成英文。
        English,
        /// # 北
        /// A direction.
        /// zh: 方向。
        North,
        /// # 南
        /// A direction.
        /// zh: 方向。
        South,
        /// # 東
        /// A direction.
        /// zh: 方向。
        East,
        /// # 西
        /// A direction.
        /// zh: 方向。
        West,
        /// # 上
        /// A direction.
        /// zh: 方向。
        Up,
        /// # 下
        /// A direction.
        /// zh: 方向。
        Down,
        /// # 全部
        /// Means every one.
        /// zh: 表示全部。
        All,
        /// # 自己
        /// Means the hero.
        /// zh: 表示主角自己。
        Myself,
        /// # 隨便
        /// Accepts an offer, or lets the master choose while a hero is made.
        /// zh: 接受提議；建立角色時則交給地下城主決定。
        Any,
        /// # 自我介紹
        /// Stands before the hero's name, and is no part of it.
        /// zh: 放在英雄的名字前面，不算名字的一部分。
        Introduction,
        /// # 否定
        /// Stops its part of the line from being carried out.
        /// zh: 這一段話不執行。
        Not,
        /// # 贅詞
        /// Is skipped, unless it is the whole line and has another meaning.
        /// zh: 會被略過；若整句只有這個詞，則採用它的其他意思。
        Filler,
        /// # 數字
        /// One, two and so on, in order.
        /// zh: 依序是一、二、三等等。
        Numbers,
        /// # 其他數字
        /// Other words for one, two and so on, in order.
        /// zh: 一、二等數字的其他說法，依序排列。
        OtherNumbers,
        /// # 異體字
        /// Pairs of characters that count as the same, such as 藥药.
        /// zh: 視為相同的字，兩字一組，例如「藥药」。
        Spellings,
        /// # 交給
        /// Hands something to someone.
        /// zh: 把東西交給某人。
        Give,
        /// # 出示
        /// Hands something to someone who is named, or else looks at it.
        /// zh: 有指名對象就交給對方，否則只是查看。
        Show,
        /// # 想要
        /// Takes or buys what is named, unless there is another verb.
        /// zh: 句中沒有別的動詞時，撿起或買下指名的東西。
        Want,
        /// # 放
        /// Puts something on, down or away.
        /// zh: 穿上、放下或收起東西。
        Put,
        /// # 吃喝
        /// Eats or drinks.
        /// zh: 吃或喝。
        Consume,
        /// # 投擲
        /// Throws something at a foe, or away.
        /// zh: 把東西擲向敵人，或是丟掉。
        Throw,
        /// # 悔棋
        /// Is told that nothing can be taken back.
        /// zh: 回答做過的事不能收回。
        Undo,
        /// # 金錢
        /// Shows the purse.
        /// zh: 顯示錢包。
        Money,
        /// # 和
        /// Joins two things or two actions.
        /// zh: 連接兩樣東西或兩個動作。
        And,
        /// # 然後
        /// Begins the next action.
        /// zh: 開始下一個動作。
        Then,
        /// # 但是
        /// Begins another action, or an exception.
        /// zh: 開始另一個動作，或說出例外。
        But,
        /// # 除了
        /// Leaves out what follows it.
        /// zh: 排除後面的東西。
        Except,
        /// # 留下
        /// Leaves out what stands before it, or else what follows.
        /// zh: 排除前面的東西；前面沒有就排除後面的。
        Keep,
        /// # 改口
        /// Takes back what was said before it, or declines an offer.
        /// zh: 收回前面說的話，或拒絕提議。
        No,
        /// # 把
        /// Stands before a thing whose verb comes later.
        /// zh: 放在東西前面，動詞在後面。
        Lead,
        /// # 的
        /// Joins the parts of one name.
        /// zh: 連接同一個名稱的各部分。
        Of,
        /// # 穿戴上
        /// Makes putting into wearing.
        /// zh: 讓「放」變成穿戴。
        On,
        /// # 脫離
        /// Makes taking or putting into taking off.
        /// zh: 讓「拿」或「放」變成卸下。
        Off,
        /// # 它
        /// Means the thing last spoken of.
        /// zh: 表示剛才提到的東西。
        It,
        /// # 敵人
        /// Means any foe.
        /// zh: 表示任何敵人。
        Foe,
        /// # 另一個
        /// Means a foe other than the last.
        /// zh: 表示上一個以外的敵人。
        Other,
        /// # 較虛弱
        /// Picks the foe with the fewest hit points.
        /// zh: 選生命最少的敵人。
        Weaker,
        /// # 較健康
        /// Picks the foe with the most hit points.
        /// zh: 選生命最多的敵人。
        Healthier,
        /// # 較小
        /// Picks the lowest foe or the cheapest item.
        /// zh: 選等級最低的敵人，或最便宜的物品。
        Lesser,
        /// # 較大
        /// Picks the highest foe or the dearest item.
        /// zh: 選等級最高的敵人，或最貴的物品。
        Greater,
        /// # 數量
        /// Words with their numbers, such as dozen=12.
        /// zh: 詞語與它代表的數量，例如「半打=6」。
        Amounts,
        /// # 幾個
        /// An amount that the master must ask about.
        /// zh: 不確定的數量，地下城主會追問。
        Few,
        /// # 次數
        /// Follows the number of steps or repeats.
        /// zh: 接在步數或次數後面。
        Times,
        /// # 請
        /// Makes "could you" a request, and no question.
        /// zh: 讓「可以嗎」成為請求，而不是問題。
        Please,
        /// # 感想
        /// Marks a part of the line that asks for nothing.
        /// zh: 表示這一段只是感想，沒有要做什麼。
        Remark,
        /// # 因為
        /// Begins a reason, which is skipped.
        /// zh: 後面是理由，會被略過。
        Because,
        /// # 關於
        /// Begins what a talk is about.
        /// zh: 後面是交談的話題。
        About,
        /// # 疑問
        /// Makes the line a question, which changes nothing.
        /// zh: 整句成為問題，不會改變遊戲。
        Question,
        /// # 疑問語氣
        /// Counts as a question mark.
        /// zh: 視同問號。
        Tag,
        /// # 句首疑問
        /// Makes a question when it comes first.
        /// zh: 放在句首時成為問題。
        Opener,
        /// # 可否
        /// Asks whether something can be done.
        /// zh: 詢問能不能做某件事。
        May,
        /// # 假設
        /// Makes the line a thought, which changes nothing.
        /// zh: 整句只是想想，不會改變遊戲。
        Musing,
        /// # 或者
        /// Weighs two things, which changes nothing.
        /// zh: 在兩者之間猶豫，不會改變遊戲。
        Or,
        /// # 有沒有
        /// Makes a question, unless it follows a search or a talk.
        /// zh: 整句成為問題；接在搜索或交談後面則不算。
        Whether,
        /// # 價錢
        /// Asks what something costs.
        /// zh: 詢問價錢。
        Price,
        /// # 哪裡
        /// Asks the way.
        /// zh: 問路。
        Where,
        /// # 安危
        /// Asks whether something is safe.
        /// zh: 詢問是否安全。
        Danger,
        /// # 防禦
        /// Defends for a round.
        /// zh: 防禦一回合。
        Defend,
        /// # 談判
        /// Talks foes into giving up.
        /// zh: 說服敵人罷手。
        Parley,
        /// # 擺弄
        /// Handles scenery. Each row of scenery has its own verbs too.
        /// zh: 動手碰景物。每個景物另有自己的動詞。
        Try,
        /// # 穿著的
        /// Means what the hero has equipped.
        /// zh: 表示英雄正裝備著的東西。
        Worn,
        /// # 我方
        /// The hero, as the one who acts. These words keep any other meaning that they have.
        /// zh: 表示動作是英雄做的。這些詞若另有意思，仍然保留。
        Speaker,
        /// # 別人
        /// Before a verb, makes it someone else's deed. These words keep any other meaning.
        /// zh: 放在動詞前，表示是別人做的，不會改變遊戲。這些詞若另有意思，仍然保留。
        Someone,
        /// # 此處
        /// Before a word for selling, means the shop. These words keep any other meaning.
        /// zh: 放在「賣」前面時指這家店。這些詞若另有意思，仍然保留。
        Here,
        /// # 已完成
        /// After a verb, may tell of the past. These words keep any other meaning.
        /// zh: 接在動詞後，可能是在說過去的事。這些詞若另有意思，仍然保留。
        Done,
        /// # 能否做到
        /// Right after a verb, says whether it can be done. These words keep any other meaning.
        /// zh: 緊接在動詞後，表示做不做得到，不會改變遊戲。這些詞若另有意思，仍然保留。
        Able,
        /// # 推論
        /// Before "I" at the start of a line, makes it a musing. These words keep any other meaning.
        /// zh: 放在句首、「我」的前面時，整句只是推想，不會改變遊戲。這些詞若另有意思，仍然保留。
        Inferring,
        /// # 反對
        /// In a remark after an order, speaks against it. These words keep any other meaning.
        /// zh: 出現在指令後的感想裡，表示不贊成，地下城主會先確認。這些詞若另有意思，仍然保留。
        Objection,
        /// # 累贅
        /// In a remark, gives a reason to be rid of a thing. These words keep any other meaning.
        /// zh: 出現在感想裡，是賣掉或丟掉東西的理由。這些詞若另有意思，仍然保留。
        Burden,
    }
}

impl Meaning {
    /// Whether it tells what part a word plays in a sentence, beside whatever the word means.
    pub fn is_role(self) -> bool {
        use Meaning::*;
        matches!(self, Speaker | Someone | Here | Done | Able | Inferring | Objection | Burden)
    }
}
