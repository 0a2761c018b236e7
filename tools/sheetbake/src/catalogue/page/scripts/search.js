// The view of a search across all tables.

/** The rest of a table's matches are left to its own view. */
const MOST_MATCHES = 6;

function searchView() {
  const [heading, results] = [make("h1"), make("div.results")];
  return {
    title: say("searchAll"),
    element: [make("div.heading", null, heading), results],
    update() {
      const words = searchWords(address.get("find"));
      const groups = TABLES.map((table) => bestFirst(rowsWith(table, words), words)).filter(
        (it) => it.length,
      );
      groups.sort((a, b) => b[0].score - a[0].score);
      const count = groups.reduce((sum, it) => sum + it.length, 0);
      fill(
        heading,
        say("results", address.get("find")),
        make("span.count", { role: "status" }, sayRows(count)),
      );
      fill(
        results,
        groups.length
          ? make(
              "div.sheet",
              null,
              groups.map((it) => matchGroup(it, words)),
            )
          : nothing("nothing"),
      );
    },
  };
}

const namesOf = lazy((row) => [row.key, ...Object.values(row.name)].map(folded));

/** A row that is called just so comes first, and then those whose names hold the words. */
function bestFirst(rows, words) {
  const phrase = words.join(" ");
  const score = (row) =>
    row.table.hasKey ? namesOf(row).includes(phrase) + namesOf(row).some((it) => it.includes(phrase)) : 0;
  return rows.map((row) => ({ row, score: score(row) })).sort((a, b) => b.score - a.score);
}

function matchGroup(matches, words) {
  const { table } = matches[0].row;
  const href = address.ofTable(table, { q: address.get("find") });
  const entry = ({ row, score }) =>
    make(
      "li",
      null,
      rowOpener(row, emblem(row), rowName(row)),
      (!score && excerpt(row, words)) || cardText(row),
    );
  return make(
    "section",
    null,
    make(
      "h2",
      null,
      titleOf(table),
      make("small", null, titleOf(table.section)),
      make("a.more", { href }, matches.length > MOST_MATCHES ? say("all", matches.length) : say("inTable")),
    ),
    make("ul.entries", null, matches.slice(0, MOST_MATCHES).map(entry)),
  );
}

/** The cell in which the first word was found, in this language if it is there. */
function excerpt(row, [word = ""]) {
  const { table } = row;
  for (const read of [textOf, searchText]) {
    for (const column of columnsOf(table)) {
      const heading = table.isSettings && read === searchText ? settingHeading(column) : "";
      const lines = (heading + read(column.of(row), table.section)).split("\n");
      const line = lines.find((it) => folded(it).includes(word));
      if (line) return make("p", null, make("span.quiet", null, labelOf(column), " "), marked(line, word));
    }
  }
  return null;
}

function marked(line, word) {
  const at = folded(line).indexOf(word);
  // Folding may change a text's length, and then its places are not known.
  if (folded(line).length !== line.length) return make("bdi", null, line);
  const [start, end] = [Math.max(0, at - 40), at + word.length];
  const rest = line.length > end + 100 ? `${line.slice(end, end + 100)}…` : line.slice(end);
  return make(
    "bdi",
    null,
    start > 0 && "…",
    line.slice(start, at),
    make("mark", null, line.slice(at, end)),
    rest,
  );
}
