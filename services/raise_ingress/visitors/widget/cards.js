// What stands beside a reply: its cards and its sources.

const LEADS = ["estimate", "price"];
const AMOUNTS = [...LEADS, "low", "high"];
const SHORT = 24; // characters of a value that fits beside its name

function cardsOf(cards, labels) {
  const name = cards.map((each) => each.title).join(", ");
  return element(
    "div",
    { class: "cards", role: "group", tabindex: 0, "aria-label": name },
    cards.map((each) => cardOf(each, labels)),
  );
}

function cardOf({ title, data }, labels) {
  const { photo, link: address, description, currency = "", unit = "", per, ...facts } = data;
  const show = (value) => valueOf(value, labels);
  for (const name of AMOUNTS)
    if (typeof facts[name] === "number") facts[name] = currency + facts[name].toLocaleString(labels.locale);
  if (facts.area) facts.area = `${show(facts.area)} ${unit}`;
  const lead = LEADS.find((name) => facts[name]);
  const others = Object.entries(facts).filter(([name, value]) => name !== lead && value !== null && value !== "");
  const isTable = ([, value]) => Array.isArray(value) && value[0]?.constructor === Object;
  const hide = (event) => event.target.remove();
  return element(
    "div",
    { class: "card" },
    isWeb(photo) &&
      element("img", { referrerpolicy: "no-referrer", loading: "lazy", alt: "", onerror: hide, src: photo }),
    element("p", { class: "name" }, link(address, title)),
    lead &&
      element(
        "p",
        { class: "lead" },
        show(facts[lead]),
        per && element("small", {}, ` ${per === "month" ? labels.month : `/ ${per}`}`),
      ),
    factsOf(others.filter((each) => !isTable(each)).sort(), show),
    description && element("p", { class: "dim" }, show(description)),
    others
      .filter(isTable)
      .map(([name, rows]) => element("details", {}, element("summary", {}, nameOf(name)), tableOf(name, rows, show))),
  );
}

function factsOf(facts, show) {
  const fact = ([name, value]) =>
    element(
      "div",
      { class: show(value).length > SHORT && "long" },
      element("dt", {}, nameOf(name)),
      element("dd", {}, show(value)),
    );
  return facts.length > 0 && element("dl", {}, facts.map(fact));
}

function tableOf(name, rows, show) {
  const columns = [...new Set(rows.flatMap(Object.keys))].sort();
  const head = element(
    "tr",
    {},
    columns.map((each) => element(each.trim() ? "th" : "td", {}, nameOf(each))),
  );
  const body = rows.map((row) =>
    element(
      "tr",
      {},
      columns.map((each) => element("td", {}, show(row[each]))),
    ),
  );
  return element(
    "div",
    { class: "table", role: "group", tabindex: 0, "aria-label": nameOf(name) },
    element("table", {}, head, body),
  );
}

function nameOf(field) {
  return field.replaceAll("_", " ");
}

function valueOf(value, labels) {
  if (typeof value === "number") return value.toLocaleString(labels.locale, { useGrouping: Math.abs(value) >= 10_000 }); // not a year
  if (typeof value === "boolean") return value ? labels.confirm : labels.reject;
  if (!value || typeof value !== "object") return value ?? "";
  const parts = Object.values(value).map((each) => valueOf(each, labels));
  return parts.join(parts.some((each) => each.length > SHORT) ? "\n" : ", ");
}

function sourcesOf(sources, labels) {
  const distinct = new Map(sources.map((each) => [sourceName(each, labels), each.name]));
  const items = [...distinct].map(([name, address]) => element("li", {}, link(address, name)));
  return element("details", { class: "sources" }, element("summary", {}, labels.sources), element("ul", {}, items));
}

function sourceName({ type, name, headings, page, about }, labels) {
  if (type !== "document") return about.length ? `${labels[type]}: ${about.join(", ")}` : labels[type];
  const place = [name.replace(/^https?:\/\//, ""), ...headings].join(" › ");
  return page ? `${place}, ${labels.page.replace("{page}", page)}` : place;
}
