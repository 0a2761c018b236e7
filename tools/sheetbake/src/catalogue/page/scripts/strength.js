// A row's measured strength: a dot, on a bar as long as its interval.

/** The rows of one table share a scale, so that their bars can be compared. */
const scaleOf = lazy((table) => {
  const measures = table.rows.flatMap((row) => row.measure ?? []);
  if (measures.every((it) => it.measure === "win_rate")) return [0, 1];
  return measures.reduce(
    ([low, high], it) => [Math.min(low, it.low), Math.max(high, it.high)],
    [-0.01, 0.01],
  );
});

function strengthFigure({ measure }, share) {
  const figure = Math.abs(share * 100).toFixed(1);
  const sign = Number(figure) === 0 ? "" : share < 0 ? "−" : "+";
  return measure === "win_rate" ? `${figure}%` : sign + figure;
}

const intervalText = (it) =>
  say("interval", strengthFigure(it, it.low), strengthFigure(it, it.high), it.runs);

function drawStrength({ measure, table }) {
  if (!measure) return null;
  const [least, most] = scaleOf(table);
  const place = (share) => `${((share - least) / (most - least)) * 100}%`;
  const isChange = measure.measure === "win_rate_change";
  const verdict = isChange && measure.low > 0 ? ".helps" : isChange && measure.high < 0 ? ".harms" : "";
  const places = { "--low": place(measure.low), "--high": place(measure.high), "--at": place(measure.value) };
  return make(
    `span.strength${verdict}${table.section.isStale ? ".stale" : ""}`,
    { title: `${say(measure.measure)}\n${intervalText(measure)}` },
    make("b", null, strengthFigure(measure, measure.value)),
    make("span.track", places, isChange && make("i", { "--at": place(0) })),
  );
}

const staleNotice = (section) => section.isStale && make("p.notice.stale-notice", null, say("stale"));
