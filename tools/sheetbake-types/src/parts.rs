use std::{borrow::Borrow, cmp::Ordering};

/// A key of several columns, which compares with a tuple of borrowed parts.
///
/// [`Table::find_parts`](crate::Table::find_parts) has an example.
pub trait Parts<Borrowed> {
    /// Orders the two as the key itself is ordered.
    fn compare(&self, parts: &Borrowed) -> Ordering;
}

macro_rules! tuples {
    ([$($done:tt)*]) => {};
    ([$(($at:tt $own:ident $part:ident))*] $next:tt $($rest:tt)*) => {
        tuples!(@impl $(($at $own $part))* $next);
        tuples!([$(($at $own $part))* $next] $($rest)*);
    };
    (@impl $(($at:tt $own:ident $part:ident))*) => {
        impl<$($own: Borrow<$part>, $part: Ord + ?Sized),*> Parts<($(&$part,)*)> for ($($own,)*) {
            fn compare(&self, parts: &($(&$part,)*)) -> Ordering {
                Ordering::Equal$(.then_with(|| self.$at.borrow().cmp(parts.$at)))*
            }
        }
    };
}

// The standard library orders tuples of up to twelve.
tuples!([(0 A M)] (1 B N) (2 C O) (3 D P) (4 E Q) (5 F R) (6 G S) (7 H T) (8 I U) (9 J V) (10 K W) (11 L X));
