// The controls that filter a table, and the chips that tell which filters are on.

/** More choices than this go in a dropdown. */
const MOST_BUTTONS = 12;
/** With more than this, searching is the better way. */
const MOST_CHOICES = 300;

function choicesOf(table, column) {
  const choices = new Map();
  for (const row of table.rows) {
    for (const [value, cell] of new Map(facetsOf(column.of(row), table.section, column))) {
      (choices.get(value) ?? choices.set(value, { value, cell, count: 0 }).get(value)).count += 1;
    }
  }
  const place = ({ cell }) => (cell === null ? Infinity : (cell.to?.[1] ?? 0));
  return [...choices.values()].sort((a, b) => place(a) - place(b));
}

const choiceText = (table, { cell }) => (cell === null ? say("blank") : textOf(cell, table.section));

function toggled(column, value) {
  const chosen = address.parts.getAll(`is.${column.name}`);
  const others = chosen.filter((it) => it !== value);
  return address.with({
    [`is.${column.name}`]: chosen.includes(value) ? others : [...chosen, value],
    page: null,
  });
}

/** Each control is `{ element, update }`, where `update` makes it show what the address has. */
function choiceControl(table, column) {
  const choices = choicesOf(table, column);
  const repeats = column.kind === "choice" || choices.length * 2 <= table.rows.length;
  if (choices.length < 2 || choices.length > MOST_CHOICES || !repeats) return null;
  if (choices.length > MOST_BUTTONS) {
    const option = (it) => make("option", { value: it.value }, `${choiceText(table, it)} (${it.count})`);
    const onchange = ({ target }) => target.value && address.go(toggled(column, target.value));
    const first = make("option", { value: "" }, say("choose"));
    const element = make("select", { onchange, "aria-label": labelOf(column) }, first, choices.map(option));
    return { element, update: () => (element.value = "") };
  }
  const button = (it) =>
    make(
      "button.chip",
      { value: it.value, onclick: () => address.go(toggled(column, it.value)) },
      make("bdi", null, choiceText(table, it)),
      make("small", null, String(it.count)),
    );
  const buttons = choices.map(button);
  const isChosen = (it) => address.parts.getAll(`is.${column.name}`).includes(it.value);
  return {
    element: buttons,
    update: () => buttons.forEach((it) => it.setAttribute("aria-pressed", isChosen(it))),
  };
}

function rangeControl(table, column) {
  const isPercent = isInPercent(table, column);
  const numbers = table.rows
    .flatMap((row) => numbersOf(column.of(row)))
    .map((it) => (isPercent ? inPercent(it) : it));
  if (!numbers.length) return null;
  const field = (end, word) => {
    const name = `${end}.${column.name}`;
    return make("input", {
      name,
      type: "number",
      step: "any",
      placeholder: Number(numbers.reduce((a, b) => Math[end](a, b)).toFixed(isPercent ? 1 : 3)),
      "aria-label": `${labelOf(column)}: ${say(word)}`,
      oninput: ({ target }) => address.go(address.with({ [name]: target.value, page: null }), name),
    });
  };
  const fields = [field("min", "least"), field("max", "most")];
  return {
    element: make("span.range", null, joined(fields, "–"), isPercent && "%"),
    update: () => fields.forEach((it) => showValue(it, address.get(it.name))),
  };
}

function filterPanel(table) {
  const groups = columnsOf(table).flatMap((column) => {
    if (column.kind === "key" || column.kind === "name") return [];
    const controls = [
      column.kind !== "number" && choiceControl(table, column),
      ["number", "nested"].includes(column.kind) && rangeControl(table, column),
    ].filter(Boolean);
    return controls.length ? [{ column, controls }] : [];
  });
  const fieldset = ({ column, controls }) =>
    make(
      "fieldset",
      { name: column.name },
      make("legend", null, labelOf(column)),
      controls.map((it) => it.element),
    );
  return {
    element: groups.map(fieldset),
    update: () => groups.forEach(({ controls }) => controls.forEach((it) => it.update())),
  };
}

function filterChips(table) {
  const chip = (column, text, href) =>
    make(
      "a.chip.chosen",
      { href, title: say("remove"), "data-focus": "chip" },
      make("small", null, labelOf(column)),
      make("bdi", null, text),
      make("small", { "aria-hidden": "true" }, "✕"),
    );
  const chips = filtersOf(table).flatMap((filter) => {
    const { column, choices, min, max } = filter;
    const known = choices.length ? choicesOf(table, column) : [];
    const own = choices.map((value) =>
      chip(
        column,
        choiceText(table, known.find((it) => it.value === value) ?? { cell: value }),
        toggled(column, value),
      ),
    );
    if (!hasRange(filter)) return own;
    const range = Number.isNaN(min) ? `≤ ${max}` : Number.isNaN(max) ? `≥ ${min}` : `${min} – ${max}`;
    const without = address.with({ [`min.${column.name}`]: null, [`max.${column.name}`]: null, page: null });
    return [...own, chip(column, range + (isInPercent(table, column) ? "%" : ""), without)];
  });
  const kept = Object.fromEntries(["sort", "order", "as"].map((it) => [it, address.get(it)]));
  return [
    chips,
    chips.length > 1 && make("a", { href: address.ofTable(table, kept), "data-focus": "chip" }, say("clear")),
  ];
}
