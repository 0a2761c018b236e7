use super::*;

/// The part of the story in which a row is in play.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Gate {
    /// Must have begun.
    pub from: Option<Id<Quest>>,
    /// Must be done.
    pub after: Option<Id<Quest>>,
    /// Must not be done.
    pub until: Option<Id<Quest>>,
}

/// Declares a row with the columns of a [`Gate`] between its own.
macro_rules! record_with_gate {
    ($(#[$attribute:meta])* pub struct $name:ident { $($before:tt)* } gate { $($after:tt)* }) => {
        record! {
            $(#[$attribute])*
            pub struct $name {
                $($before)*
                /// # 任務開始後
                /// Only once this quest has begun.
                /// zh: 這個任務開始後才出現。
                pub from: Option<Id<Quest>>,
                /// # 任務完成後
                /// Only once this quest is done.
                /// zh: 這個任務完成後才出現。
                pub after: Option<Id<Quest>>,
                /// # 直到任務完成
                /// Gone once this quest is done.
                /// zh: 這個任務完成後就消失。
                pub until: Option<Id<Quest>>,
                $($after)*
            }
        }

        impl $name {
            pub fn gate(&self) -> Gate {
                Gate { from: self.from, after: self.after, until: self.until }
            }
        }
    };
}

impl Lock {
    pub fn gate(&self) -> Gate {
        Gate { from: self.from, after: self.after, until: None }
    }
}
