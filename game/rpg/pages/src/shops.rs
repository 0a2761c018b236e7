//! 商店價目表: what each shop asks and pays, and the coins.

use game_workbooks::pages::cells::{decimal, labelled, percent};
use rpg_schema::{Coin, Content, Item, Npc, Shop};

use super::{
    Subject,
    page::{
        Column::{Number, Text},
        Page,
    },
    wording::names,
};

pub const SUBJECT: Subject = Subject {
    title: ("商店價目表", "Shops"),
    english_file: "shops.md",
    workbook: "items.xlsx",
    write,
};

fn write(page: &mut Page, content: &Content) {
    page.say((
        "價格的單位是金幣，尚未計入魅力、特性與殺價。",
        "Prices are in gold, before charisma, traits and haggling.",
    ));
    for shop in content.shops {
        price_list(page, content, shop);
    }
    let mut coins = Vec::from_iter(content.coins);
    coins.sort_by_key(|coin| coin.value);
    let row = |coin: &Coin| [page.name_and_id(coin.name, coin.id), coin.value.to_string()];
    let rows = coins.into_iter().map(row).collect();
    page.section(page.pick(("錢幣", "Coins")));
    page.table([Text("錢幣", "Coin"), Number("價值", "Value")], rows);
}

fn price_list(page: &mut Page, content: &Content, shop: &Shop) {
    let keeper = |npc: &Npc| {
        format!("{} ({})", page.text(npc.name), names(page, content.places, &[npc.place]))
    };
    let keepers = content.npcs.iter().filter(|npc| npc.shop == Some(shop.id)).map(keeper);
    let facts = [
        labelled(page, ("店主", "Kept by"), page.list(keepers)),
        labelled(page, ("售價倍率", "Share of the list price"), percent(shop.multiplier as f32)),
    ];
    let row = |item: &Item| {
        [
            page.text(item.name),
            decimal(item.price),
            decimal(item.price * shop.multiplier),
            page.list(content.settings.first().map(|it| decimal(item.price * it.sell_share))),
        ]
    };
    let rows = shop.stock.iter().filter_map(|&id| content.items.get(id)).map(row).collect();
    let columns = [
        Text("物品", "Item"),
        Number("標價", "List price"),
        Number("售價", "Costs"),
        Number("收購價", "Sells for"),
    ];
    page.section(&page.name_and_id(shop.name, shop.id));
    page.block(page.list(facts.into_iter().flatten()));
    page.table(columns, rows);
}
