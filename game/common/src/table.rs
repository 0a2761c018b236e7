//! Tables in the generated pages.

/// Adds a table to a page, with each column's header beside the cell that a row gives it. The
/// cells may use what the leading `let`s work out.
///
/// ```text
/// table!(page, content.coins, |coin| {
///     let name = page.text(coin.name);
///     Text("錢幣", "Coin") => name,
///     Number("價值", "Value") => coin.value.to_string(),
/// });
/// ```
#[macro_export]
macro_rules! table {
    ($page:ident, $rows:expr, |$row:pat_param| {
        $(let $name:pat = $value:expr;)*
        $($header:expr => $cell:expr,)+
    }) => {
        let rows = Vec::from_iter($rows.into_iter().map(|$row| {
            $(let $name = $value;)*
            [$($cell),+]
        }));
        $page.table([$($header),+], rows);
    };
}
