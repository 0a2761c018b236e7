//! The sheets that hold every word of card text.

use game_common::Localized;
use sheetbake_types::row;

use super::Phrase;
use crate::{Condition, Stat, Target, Trigger};

record! {
    /// # 技能句型
    /// The templates from which card text is put together. Every template needs one row.
    /// zh: 用來組成卡牌效果文字的句型。每種句型都要有一列。
    pub struct PhraseRow {
        /// # 句型
        /// The template that the row words.
        /// zh: 這一列是哪一種句型。
        pub id: Phrase,
        /// # 文字
        /// The wording. Keep each name in curly brackets: the game fills it in. `{value|card|cards}` picks the singular or the plural.
        /// zh: 顯示的文字。大括號裡的名稱由遊戲代入，請保留。英文可用 {value|card|cards} 依數值選單複數。
        pub text: Localized,
    }
}
row!(PhraseRow in "phrases", choice key id: Phrase);

record! {
    /// # 時機用語
    /// How cards say when a skill fires. Every trigger needs one row.
    /// zh: 卡牌如何說明技能的發動時機。每種時機都要有一列。
    pub struct TriggerPhrase {
        /// # 觸發時機
        /// The trigger that the row words.
        /// zh: 這一列是哪一種時機。
        pub id: Trigger,
        /// # 文字
        /// The start of the card's text, such as "on a win". Passive skills leave it out.
        /// zh: 卡牌文字的開頭，例如「獲勝時」。常駐技能不顯示這一段。
        pub text: Localized,
    }
}
row!(TriggerPhrase in "trigger_phrases", choice key id: Trigger);

record! {
    /// # 對象用語
    /// How cards name what an effect acts on. Every target needs one row.
    /// zh: 卡牌如何稱呼效果的對象。每種對象都要有一列。
    pub struct TargetPhrase {
        /// # 對象
        /// The target that the row words.
        /// zh: 這一列是哪一種對象。
        pub id: Target,
        /// # 名稱
        /// What stands for `{target}` in a template.
        /// zh: 代入句型中 {target} 的文字。
        pub name: Localized,
        /// # 增減
        /// How to say that it goes up or down by `{value}`. Blank means the template `change`.
        /// zh: 它增減 {value} 時的說法。留空則使用「調整數值」句型。
        pub change: Option<Localized>,
    }
}
row!(TargetPhrase in "target_phrases", choice key id: Target);

record! {
    /// # 計數用語
    /// How cards speak of what conditions compare and `per` counts. Every stat needs one row.
    /// zh: 卡牌如何說明「條件」與「每單位」用到的數量。每種數量都要有一列。
    pub struct StatPhrase {
        /// # 數量
        /// The stat that the row words.
        /// zh: 這一列是哪一種數量。
        pub id: Stat,
        /// # 名稱
        /// Its name, for a comparison with another stat.
        /// zh: 與另一種數量比較時使用的名稱。
        pub name: Localized,
        /// # 每單位
        /// How to say "for each one".
        /// zh: 「每有一個」的說法。
        pub per: Localized,
        /// # 條件
        /// How to compare it with a number. `{comparison}` is a word such as "at least", and `{number}` is the number.
        /// zh: 與數字比較時的說法。{comparison} 是「至少」之類的詞，{number} 是數字。
        pub condition: Localized,
    }
}
row!(StatPhrase in "stat_phrases", choice key id: Stat);

record! {
    /// # 慣用說法
    /// A better way to say one particular condition, such as "you hold a pair". Add as many as you like.
    /// zh: 特定條件更順口的說法，例如「有對子」。可以自由增加。
    pub struct Idiom {
        /// # 條件
        /// The condition, written as in a skill. It also matches when it is part of a longer one.
        /// zh: 寫法與技能的條件相同。技能的條件只要包含它就會套用。
        pub condition: Condition,
        /// # 文字
        /// What cards say instead, after "if".
        /// zh: 卡牌上改用的文字，接在「若」之後。
        pub text: Localized,
    }
}
row!(Idiom in "idioms");
