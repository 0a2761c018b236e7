// A cell as text, and as elements. `catalogue/cell.rs` lists its forms.

/** The plain values in a cell, in every language. */
function leavesOf(cell) {
  if (cell === null || cell === undefined) return [];
  if (typeof cell !== "object") return [cell];
  if (Array.isArray(cell)) return cell.flatMap(leavesOf);
  if (cell.languages) return Object.values(cell.languages).flatMap(leavesOf);
  if (cell.parts) return [cell.kind, ...cell.parts.flat()].flatMap(leavesOf).filter((it) => !it.label);
  return [cell];
}

const numberOf = (leaf) => (typeof leaf === "number" ? leaf : leaf?.percent);

/** Twelve digits hide the rounding of the product. */
const inPercent = (share) => Number((share * 100).toPrecision(12));

function textOf(cell, section) {
  if (cell === null) return "";
  if (typeof cell === "boolean") return say(cell ? "yes" : "no");
  if (typeof cell !== "object") return String(cell);
  if (cell.languages) return textOf(pick(cell.languages), section);
  if (cell.to) return nameOf(linkedRow(section, cell.to));
  if (cell.words || cell.label) return pick(cell.words ?? cell.label).replaceAll("_", " ");
  if (cell.percent !== undefined) return `${inPercent(cell.percent)}%`;
  return (
    cell.written ??
    cell.file ??
    leavesOf(cell)
      .map((it) => textOf(it, section))
      .join(", ")
  );
}

function drawCell(cell, section, column) {
  const draw = (inner) => drawCell(inner, section, column);
  if (cell === null) return null;
  if (typeof cell === "boolean") return make(cell ? "span.on" : "span.off", null, textOf(cell));
  if (typeof cell === "number") {
    const isAmount =
      Math.abs(cell) >= 1e4 && Number.isInteger(cell) && column.kind !== "key" && !/id$/i.test(column.name);
    return isAmount ? cell.toLocaleString("en") : String(cell);
  }
  if (Array.isArray(cell)) {
    const isPlain = cell.every(
      (it) => it?.to === undefined && !it?.words && !it?.parts && !it?.file && !Array.isArray(it),
    );
    return isPlain
      ? make("span", null, joined(cell.map(draw), ", "))
      : make("span.items", null, cell.map(draw));
  }
  if (cell.languages) return draw(pick(cell.languages));
  if (cell.to) return rowLink(linkedRow(section, cell.to));
  if (cell.words) return make("span.tag", { "--hue": hueOf(cell.choice) }, textOf(cell));
  if (cell.written !== undefined) return make("code", null, cell.written);
  if (cell.file !== undefined) return make("span.file", null, picture(cell.picture), cell.file);
  if (cell.parts) {
    const part = ([label, value]) =>
      make("span.part", null, make("span.quiet", null, label?.to ? draw(label) : textOf(label)), draw(value));
    return make("span.parts", null, draw(cell.kind), cell.parts.map(part));
  }
  return make("bdi", null, textOf(cell));
}

/** Neighbouring rows are a golden angle apart. */
const rowLink = (row) =>
  make(
    "a.tag",
    { href: address.ofRow(row), "--hue": (hueOf(row.table.name) + row.position * 137.5) % 360 },
    nameOf(row),
  );

const hueOf = (text) => [...text].reduce((hue, letter) => (hue * 31 + letter.codePointAt(0)) % 360, 7);

/** Pixel art is enlarged without blur, and a large picture is made smaller with it. */
function picture(number) {
  const onload = ({ target }) => {
    target.classList.toggle("pixels", target.naturalWidth <= 96);
    target.classList.toggle("scene", target.naturalWidth > 1.4 * target.naturalHeight);
  };
  return make("img", { loading: "lazy", alt: "", onload, src: DATA.pictures[number] });
}

/** A row's first picture in a frame, if its table has any. */
function emblem(row) {
  if (!hasPictures(row.table)) return null;
  const [first] = picturesOf(row);
  return make("span.emblem", null, first !== undefined && picture(first));
}

const drawNote = (row, column) => make("p.note", null, make("small", null, labelOf(column)), column.of(row));

/** Card text, with its figures picked out. */
function cardText(row) {
  if (!row.card) return null;
  const parts = pick(row.card).split(/([+\-−×]?\$?\d+(?:[.,d]\d+)*%?)/);
  return make(
    "p.card-text",
    null,
    parts.map((part, at) => (at % 2 ? make("b", null, part) : part)),
  );
}
