// The language that is being read.

let language;

function chooseLanguage() {
  const withTag = (tag) => DATA.languages.find((it) => it.tag === tag);
  const readers = navigator.languages.flatMap((tag) => {
    const { language: code, script } = new Intl.Locale(wellFormed(tag)).maximize();
    return [tag, `${code}-${script}`, code];
  });
  language = [address.get("lang"), ...readers].map(withTag).find(Boolean) ?? DATA.languages[0];
}

/** The tag under which a text has this language, or else a fallback, or else any. */
const pickedTag = (entries) =>
  language.chain.find((tag) => Object.hasOwn(entries, tag)) ?? Object.keys(entries)[0];

const pick = (entries) => (entries ? (entries[pickedTag(entries)] ?? "") : "");

/** Neither a designer's tag nor a system's, such as `en-US@posix`, need be well formed. */
function wellFormed(tag) {
  try {
    return new Intl.Locale(tag).toString();
  } catch {
    return "en";
  }
}

const locale = (tag = language.tag) => wellFormed(tag === "zh" ? "zh-Hant" : tag);

const languageName = ({ name, tag }) =>
  name ?? new Intl.DisplayNames(locale(tag), { type: "language" }).of(locale(tag));
