// The page's own words: English, Traditional Chinese, Simplified Chinese.

const WORDS = {
  catalogue: ["Catalogue", "圖鑑", "图鉴"],
  tables: ["Tables", "資料表", "数据表"],
  skip: ["Skip to the rows", "跳到內容", "跳到内容"],
  language: ["Language", "語言", "语言"],
  searchAll: ["Search everything", "搜尋全部", "搜索全部"],
  searchTable: ["Search this table", "搜尋這張表", "搜索这张表"],
  results: ["Results for “{0}”", "「{0}」的搜尋結果", "“{0}”的搜索结果"],
  nothing: ["Nothing matches.", "沒有符合的資料。", "没有符合的数据。"],
  empty: ["This table has no rows.", "這張表沒有資料。", "这张表没有数据。"],
  gone: ["“{0}” is not in this catalogue.", "圖鑑裡沒有「{0}」。", "图鉴里没有“{0}”。"],
  row: ["1 row", "1 列", "1 行"],
  rows: ["{0} rows", "{0} 列", "{0} 行"],
  someRows: ["{0} of {1} rows", "{1} 列中的 {0} 列", "{1} 行中的 {0} 行"],
  size: ["Tables: {0} · Rows: {1}", "{0} 張表，共 {1} 列", "{0} 张表，共 {1} 行"],
  all: ["Show all {0}", "顯示全部 {0} 筆", "显示全部 {0} 条"],
  inTable: ["Show in the table", "在表中顯示", "在表中显示"],
  filter: ["Filter", "篩選", "筛选"],
  clear: ["Clear all", "全部清除", "全部清除"],
  remove: ["Remove this filter", "移除這個篩選", "移除这个筛选"],
  choose: ["Choose…", "請選擇…", "请选择…"],
  least: ["From", "最小", "最小"],
  most: ["To", "最大", "最大"],
  sort: ["Sort by", "排序", "排序"],
  sheetOrder: ["Sheet order", "工作表順序", "工作表顺序"],
  reverse: ["Reverse the order", "反向排序", "反向排序"],
  cards: ["Cards", "卡片", "卡片"],
  grid: ["Table", "表格", "表格"],
  previous: ["Previous", "上一頁", "上一页"],
  next: ["Next", "下一頁", "下一页"],
  page: ["Page", "頁碼", "页码"],
  close: ["Close", "關閉", "关闭"],
  yes: ["yes", "是", "是"],
  no: ["no", "否", "否"],
  blank: ["blank", "空白", "空白"],
  blanks: ["Blank: {0}", "空白：{0}", "空白：{0}"],
  card: ["Card text", "卡牌文字", "卡牌文字"],
  cells: ["Cells", "儲存格", "单元格"],
  refersTo: ["Refers to", "引用了", "引用了"],
  referredBy: ["Referred to by", "被這些資料引用", "被这些数据引用"],
  strength: ["Measured strength", "實測強度", "实测强度"],
  win_rate: ["Win rate", "勝率", "胜率"],
  win_rate_change: ["Change in win rate, in points", "勝率變化（百分點）", "胜率变化（百分点）"],
  interval: ["{0} to {1}, over {2} runs", "區間 {0} 至 {1}，共 {2} 局", "区间 {0} 至 {1}，共 {2} 局"],
  stale: [
    "Strength is out of date: the content has changed since it was measured.",
    "強度已過期：測量之後，內容又改過了。",
    "强度已过期：测量之后，内容又改过了。",
  ],
  changes: ["Patch notes", "更新說明", "更新说明"],
  since: ["Changes since {0}", "自 {0} 以來的變動", "自 {0} 以来的变动"],
  unchanged: ["Nothing has changed.", "沒有任何變動。", "没有任何变动。"],
  added: ["New", "新增", "新增"],
  changed: ["Changed", "調整", "调整"],
  removed: ["Removed", "移除", "移除"],
  keys: [
    "/ searches · ↑ ↓ step through rows · Esc closes",
    "/ 搜尋 · ↑ ↓ 逐列移動 · Esc 關閉",
    "/ 搜索 · ↑ ↓ 逐行移动 · Esc 关闭",
  ],
};

function say(word, ...values) {
  const tag = language.chain.find((it) => it === "en" || it.startsWith("zh"));
  const text = WORDS[word][tag === "en" ? 0 : tag === "zh-Hans" ? 2 : 1];
  return text.replace(/\{(\d)\}/g, (_, at) => values[at].toLocaleString("en"));
}

const sayRows = (count) => say(count === 1 ? "row" : "rows", count);
