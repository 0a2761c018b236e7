//! The sheets that hold every word of generated text.

use game_common::Localized;
use sheetbake_types::row;

use super::Phrase;
use crate::{Action, Goal, Stat, Trigger};

record! {
    /// # 屬性
    /// The name and the bounds of each stat. Every stat needs one row.
    /// zh: 各屬性的名稱與上下限。每種屬性都要有一列。
    pub struct StatRow {
        /// # 屬性
        /// The stat that the row is about.
        /// zh: 這一列是哪一種屬性。
        pub id: Stat,
        #[usual]
        pub name: Localized,
        /// # 下限
        /// Changes cannot take it below this. Blank means as low as the game can play.
        /// zh: 屬性變化不會使它低於此值。留空表示遊戲能運作的最低值。
        #[column(range(min = 0, max = 100_000))]
        #[cfg_attr(feature = "schemars", schemars(extend("x-outliers" = false)))]
        pub least: Option<f32>,
        /// # 上限
        /// Changes cannot take it above this. Blank means as high as the game can play.
        /// zh: 屬性變化不會使它高於此值。留空表示遊戲能運作的最高值。
        #[column(range(min = 0, max = 100_000))]
        #[cfg_attr(feature = "schemars", schemars(extend("x-outliers" = false)))]
        pub most: Option<f32>,
    }
}
row!(StatRow in "stats", choice key id: Stat);

record! {
    /// # 說明句型
    /// How text words each template. Every one needs a row.
    /// zh: 說明文字如何表達各種句型。每一種都要有一列。
    pub struct PhraseRow {
        /// # 句型
        /// The template that the row words.
        /// zh: 這一列是哪一種句型。
        pub id: Phrase,
        /// # 文字
        /// The wording. Keep each name in curly brackets: the game fills it in.
        /// zh: 顯示的文字。大括號裡的名稱由遊戲代入，請保留。
        pub text: Localized,
    }
}
row!(PhraseRow in "phrases", choice key id: Phrase);

record! {
    /// # 時機用語
    /// How text words each trigger. Every one needs a row.
    /// zh: 說明文字如何表達各種時機。每一種都要有一列。
    pub struct TriggerPhrase {
        /// # 時機
        /// The trigger that the row words.
        /// zh: 這一列是哪一種時機。
        pub id: Trigger,
        /// # 文字
        /// Such as "On a kill". The timer takes {seconds}.
        /// zh: 例如「擊殺時」。「定時」須包含 {seconds}。
        pub text: Localized,
    }
}
row!(TriggerPhrase in "trigger_phrases", choice key id: Trigger);

record! {
    /// # 動作用語
    /// How text words each action. Every one needs a row.
    /// zh: 說明文字如何表達各種動作。每一種都要有一列。
    pub struct ActionPhrase {
        /// # 動作
        /// The action that the row words.
        /// zh: 這一列是哪一種動作。
        pub id: Action,
        /// # 文字
        /// Such as "heal {amount}". An action that makes several things takes {count} too.
        /// zh: 例如「回復 {amount} 點生命」。會產生多個東西的動作還須包含 {count}。
        pub text: Localized,
    }
}
row!(ActionPhrase in "action_phrases", choice key id: Action);

record! {
    /// # 目標用語
    /// How text words each goal. Every one needs a row.
    /// zh: 說明文字如何表達各種目標。每一種都要有一列。
    pub struct GoalPhrase {
        /// # 目標
        /// The goal that the row words.
        /// zh: 這一列是哪一種目標。
        pub id: Goal,
        /// # 文字
        /// Such as "Kill {count} demons". Only collecting and killing take {count}.
        /// zh: 例如「擊殺 {count} 個惡魔」。只有收集與擊殺使用 {count}。
        pub text: Localized,
    }
}
row!(GoalPhrase in "goal_phrases", choice key id: Goal);
