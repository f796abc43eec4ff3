// Names, numbers and times, as they are shown.

export const label = (name) => name.replaceAll("_", " ");
export const title = (name) => label(name).replace(/^./, (first) => first.toUpperCase());
export const number = (value) => Number(value).toLocaleString("en");
export const count = (value, noun) => `${number(value)} ${noun}${value === 1 ? "" : "s"}`;
export const percent = (share, digits = 0) => (Number.isFinite(share) ? `${(100 * share).toFixed(digits)}%` : "–");
export const fullTime = (time) => new Date(time).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
export const day = (date) => new Date(date).toLocaleDateString([], { month: "short", day: "numeric", timeZone: "UTC" });
export const place = ({ document, headings, page }) =>
  [document, ...headings].join(" › ") + (page ? `, page ${page}` : "");

/** Without the date, if that is today. */
export function shortTime(time) {
  const moment = new Date(time);
  const isToday = moment.toDateString() === new Date().toDateString();
  return isToday ? moment.toLocaleTimeString([], { timeStyle: "short" }) : fullTime(time);
}

export function ago(time) {
  const minutes = Math.floor((Date.now() - Date.parse(time)) / 60_000);
  if (minutes < 1) return "now";
  if (minutes < 60) return `${minutes} min`;
  return minutes < 24 * 60 ? `${Math.floor(minutes / 60)} h` : `${Math.floor(minutes / (24 * 60))} d`;
}
