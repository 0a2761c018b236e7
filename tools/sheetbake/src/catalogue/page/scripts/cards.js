// Rows as cards, each with the little that tells it from the others.

const MOST_TAGS = 2;
const MOST_FIGURES = 3;

/** The columns that cards show. Those that most rows fill tell the most. */
const cardColumns = lazy((table) => {
  const isUsual = (column) =>
    2 * table.rows.filter((row) => column.of(row) !== null).length > table.rows.length;
  const ofKind = (kind) => table.columns.filter((it) => it.kind === kind && isUsual(it));
  const sample = (column) => table.rows.map(column.of).find((it) => it !== null);
  const length = (column) =>
    table.rows.slice(0, 20).reduce((sum, row) => sum + searchText(column.of(row), table.section).length, 0);
  // A link within the table, such as a place's exit, says nothing without its label.
  const isTag = (cell) => (cell.to ? linkedRow(table.section, cell.to).table !== table : cell.words);
  return {
    tags: ofKind("choice")
      .filter((it) => isTag(sample(it)))
      .slice(0, MOST_TAGS),
    figures: ofKind("number").slice(0, MOST_FIGURES),
    text: ofKind("text")
      .filter((it) => !sample(it).file)
      .sort((a, b) => length(b) - length(a))[0],
    notes: table.columns.filter((it) => it.kind === "note"),
  };
});

const drawCards = (table, rows) => make("div.cards", null, rows.map(drawCard));

function drawCard(row) {
  const { table } = row;
  const { tags, figures, text, notes } = cardColumns(table);
  const draw = (column) => drawCell(column.of(row), table.section, column);
  const isFilled = (column) => column && column.of(row) !== null;
  const sort = sortColumn(table);
  const isUnseen =
    sort && !sort.word && !["name", "key", "note"].includes(sort.kind) && ![text, ...tags].includes(sort);
  const shown = [...new Set([isUnseen && sort, ...figures])].filter(isFilled);
  const figure = (column) => make("span.part", null, make("span.quiet", null, labelOf(column)), draw(column));
  const strength =
    row.measure && make("span.part.measured", null, make("span.quiet", null, say("win_rate")), drawStrength(row));
  return make(
    "article.card",
    null,
    make(
      "header",
      null,
      emblem(row),
      make("div", null, rowOpener(row, rowName(row)), make("span.items", null, tags.map(draw))),
    ),
    cardText(row) ?? (isFilled(text) && make("p.blurb", null, draw(text))),
    notes.filter(isFilled).map((column) => drawNote(row, column)),
    (shown.length > 0 || strength) && make("footer", null, shown.map(figure), strength),
  );
}
