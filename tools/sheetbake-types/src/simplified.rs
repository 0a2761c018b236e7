//! A message in Simplified Chinese: its own words are converted, and the user's stay as typed.

use std::sync::LazyLock;

use sheetbake_spelling::Simplifier;

use crate::{Language, Message};

/// Taiwan's words, each with the mainland's. A row is a 列 in Taiwan, where the mainland's 列 is a
/// column, so the words in which it means neither are listed too.
const WORDS: &str = "\
    列=行 欄=列 欄位=字段 一列=一行 這列=这行 該列=该行 每列=每行 各列=各行 標題列=标题行 資料列=数据行 \
    列出=列出 列表=列表 列在=列在 列入=列入 列為=列为 列舉=列举 下列=下列 排列=排列 並列=并列 系列=系列 \
    序列=序列 陣列=数组 列印=打印 活頁簿=工作簿 儲存格=单元格 試算表=电子表格 樞紐分析表=数据透视表 \
    下拉選單=下拉列表 選單=菜单 核取方塊=复选框 填滿=填充 框線=边框 數值格式=数字格式 巨集=宏 註解=注释 \
    檔案=文件 檔名=文件名 副檔名=扩展名 壓縮檔=压缩包 聲音檔=声音文件 另存新檔=另存为 文件=文档 \
    資料夾=文件夹 資料=数据 資訊=信息 訊息=消息 儲存=保存 儲存庫=仓库 後存檔=后保存 等待存檔=等待保存 \
    程式存檔=程序保存 程式=程序 程式碼=代码 程式庫=库 程式設計師=程序员 設計師=设计师 專案=项目 建置=构建 \
    執行=运行 開啟=打开 匯入=导入 匯出=导出 載入=加载 貼上=粘贴 搜尋=搜索 設定=设置 預設=默认 支援=支持 \
    相容=兼容 透過=通过 連結=链接 參照=引用 物件=对象 型別=类型 巢狀=嵌套 字元=字符 字串=字符串 \
    字型=字体 半形=半角 全形=全角 雜湊=哈希 調色盤=调色板 影格=帧 暫存=临时 複本=副本 清單=列表 \
    重定基底=变基 信賴區間=置信区间 機率=概率 瀏覽器=浏览器 視窗=窗口 螢幕=屏幕 滑鼠=鼠标 \
    列著=列着 所列=所列 被存檔=被保存 略過=跳过 「=“ 」=” 藥药=藥药";

static SIMPLIFIER: LazyLock<Simplifier> =
    LazyLock::new(|| Simplifier::new(WORDS.split(' ').filter_map(|it| it.split_once('='))));

/// `text` was formatted from `template`, with the `nested` messages among its values.
pub(crate) fn own_words(text: &str, template: &str, nested: &[(&str, Message)]) -> String {
    let (mut simplified, mut rest, mut is_code) = (String::new(), text, false);
    let pieces = pieces(template);
    for (position, (names, words)) in pieces.iter().enumerate() {
        // These go first, as one of them may hold the very words that follow it.
        for (_, message) in names.iter().filter_map(|name| nested.iter().find(|it| it.0 == *name)) {
            if let Some((before, later)) = rest.split_once(message.zh()) {
                simplified.extend([before, message.text(Language::SimplifiedChinese)]);
                rest = later;
            }
        }
        let split = match position + 1 == pieces.len() {
            true => rest.strip_suffix(words.as_str()).map(|filled| (filled, "")),
            false => rest.split_once(words.as_str()),
        };
        let Some((filled, after)) = split else { break };
        simplified += filled;
        convert(words, &mut is_code, &mut simplified);
        rest = after;
    }
    simplified + rest
}

/// Each run of placeholders, by their names, with the words that follow it.
fn pieces(template: &str) -> Vec<(Vec<&str>, String)> {
    let (mut pieces, mut names, mut words) = (Vec::new(), Vec::new(), String::new());
    let mut rest = template;
    while let Some(first) = rest.chars().next() {
        rest = &rest[first.len_utf8()..];
        match first {
            '{' | '}' if rest.starts_with(first) => rest = &rest[1..],
            '{' => {
                if !words.is_empty() {
                    pieces.push((std::mem::take(&mut names), std::mem::take(&mut words)));
                }
                let name;
                (name, rest) = rest.split_once('}').unwrap_or((rest, ""));
                names.push(name);
                continue;
            }
            _ => {}
        }
        words.push(first);
    }
    pieces.push((names, words));
    pieces
}

/// What stands in backticks is to be typed, and a page has one name in both scripts.
fn convert(words: &str, is_code: &mut bool, simplified: &mut String) {
    for part in words.split_inclusive(['`', ' ']) {
        match part.find(".md") {
            _ if *is_code => *simplified += part,
            Some(end) => simplified.extend([&part[..end], &SIMPLIFIER.convert(&part[end..])]),
            None => *simplified += &SIMPLIFIER.convert(part),
        }
        *is_code ^= part.ends_with('`');
    }
}

#[cfg(test)]
mod tests {
    use crate::{Language::SimplifiedChinese, Message, message};

    #[test]
    fn what_is_filled_in_stays_as_typed() {
        let (cell, file) = ("這一列的資料", "武將.xlsx");
        let fault =
            message!("{file}{cell}", "{file} 這一列的「{cell}」不是{{選項}}，這一欄列出了 {cell}");
        assert_eq!(
            fault.text(SimplifiedChinese),
            "武將.xlsx 这一行的“這一列的資料”不是{选项}，这一列列出了 這一列的資料"
        );
    }

    #[test]
    fn a_message_within_a_message_is_converted_by_its_own_words() {
        let sheet = "敵將";
        let cause = message!("no {sheet}", "沒有 {sheet} 這張資料表");
        let fault = message!("{sheet}{cause}", "無法讀取：{sheet}{cause}"; cause);
        assert_eq!(fault.text(SimplifiedChinese), "无法读取：敵將没有 敵將 这张数据表");
    }

    #[test]
    fn a_message_may_hold_the_words_that_follow_it() {
        let (help, example) = (message!("", "請選一個；或留空"), message!("", "例如這樣"));
        let both = message!("{help}{example}", "{help}；{example}"; help, example);
        assert_eq!(both.text(SimplifiedChinese), "请选一个；或留空；例如这样");
        let series = Message::series(["紅", "藍", "綠"].map(|it| Message::fixed("", it)));
        assert_eq!(series.text(SimplifiedChinese), "红、蓝、绿");
    }

    #[test]
    fn only_a_row_of_a_sheet_changes_its_name() {
        let fault = message!("", "這一列還列著清單所列的代號");
        assert_eq!(fault.text(SimplifiedChinese), "这一行还列着列表所列的代号");
    }

    #[test]
    fn commands_and_the_names_of_pages_stay() {
        let row = "張角";
        let help =
            message!("{row}", "請執行 `set 武將 {row} 數值=1`，詳見 docs/設計師指南.md。謝謝");
        assert_eq!(
            help.text(SimplifiedChinese),
            "请运行 `set 武將 張角 數值=1`，详见 docs/設計師指南.md。谢谢"
        );
    }
}
