// The first view: every table of every game, those with pictures first.

const MOST_SAMPLES = 6;

function homeView() {
  return { title: "", element: make("div.results", null, DATA.sections.map(sectionTiles)), update() {} };
}

function sectionTiles(section) {
  const rows = section.tables.reduce((sum, table) => sum + table.rows.length, 0);
  const tables = [...section.tables].sort((a, b) => hasPictures(b) - hasPictures(a));
  return make(
    "section.game",
    null,
    make(
      "h1",
      null,
      titleOf(section) || say("catalogue"),
      make("span.count", null, say("size", section.tables.length, rows)),
    ),
    make("div.tiles", null, tables.map(tile)),
  );
}

function tile(table) {
  const pictures = hasPictures(table)
    ? [...new Set(table.rows.flatMap((row) => picturesOf(row).slice(0, 1)))]
    : [];
  const step = Math.max(1, Math.floor(pictures.length / MOST_SAMPLES));
  const samples = pictures.filter((_, at) => at % step === 0).slice(0, MOST_SAMPLES);
  return make(
    "a.tile",
    { href: address.ofTable(table) },
    samples.length > 0 &&
      make(
        "span.samples",
        null,
        samples.map((it) => make("span.emblem", null, picture(it))),
      ),
    make(
      "span.title",
      null,
      make("bdi.name", null, titleOf(table)),
      make("span.count", null, rowCount(table)),
    ),
    table.help && make("span.blurb", null, pick(table.help)),
  );
}

const rowCount = (table) => (table.isSettings ? table.columns : table.rows).length.toLocaleString("en");
