// The view of the patch notes.

/** A longer list waits for a click, as a new table may have thousands of rows. */
const MOST_CHANGES = 100;

const linesOf = (change) => change.lines[language.tag] ?? [];

const changesIn = (section) => section.changes.filter((it) => it.kind !== "changed" || linesOf(it).length);

function changesView() {
  const results = make("div.results");
  return {
    title: say("changes"),
    element: [
      make(
        "div.heading",
        null,
        make("h1", null, say("changes")),
        make("p.quiet", null, say("since", DATA.since)),
      ),
      results,
    ],
    update() {
      const groups = DATA.sections.flatMap((section) =>
        section.tables.flatMap((table, at) => {
          const changes = changesIn(section).filter((it) => it.table === at);
          return changes.length ? [changeGroup(table, changes)] : [];
        }),
      );
      fill(results, groups.length ? make("div.sheet", null, groups) : nothing("unchanged"));
    },
  };
}

function changeGroup(table, changes) {
  const entry = (change) => {
    const row = table.rows[change.row];
    const name = row ? rowOpener(row, emblem(row), rowName(row)) : make("s.name", null, pick(change.name));
    return make(
      "li",
      null,
      name,
      make("div", null, changeLines(change)),
      make(`span.tag.${change.kind}`, null, say(change.kind)),
    );
  };
  const list = make("ul.entries", null, changes.slice(0, MOST_CHANGES).map(entry));
  const onclick = ({ target }) => {
    fill(list, changes.map(entry));
    target.remove();
  };
  return make(
    "section",
    null,
    make("h2", null, titleOf(table), make("small", null, titleOf(table.section))),
    list,
    changes.length > MOST_CHANGES && make("button.button", { onclick }, say("all", changes.length)),
  );
}

function changeLines(change) {
  const piece = (it) =>
    typeof it === "string" ? it : [make("del", null, it.old || "—"), " → ", make("ins", null, it.new || "—")];
  const line = ({ label, pieces }) =>
    make(
      "p.change",
      null,
      label && make("span.quiet", null, label.replaceAll("_", " "), " "),
      pieces.map(piece),
    );
  return linesOf(change).map(line);
}
