// Line drawings on a grid of 20.

import { html } from "../core/view.js";

const PATHS = {
  menu: "M3 5h14M3 10h14M3 15h14",
  back: "M12 4l-6 6 6 6",
  overview: "M3 3h6v8H3zM12 3h5v4h-5zM12 10h5v7h-5zM3 14h6v3H3z",
  handoffs: "M3 11l2-7h10l2 7v5H3zM3 11h4l1 2h4l1-2h4",
  drafts: "M3 17l1-4 9-10 4 4-10 9zM11 5l4 4",
  runs: "M5 17V3M5 4h11l-3 3.5 3 3.5H5",
  conversations: "M3 4h14v10H9l-4 3v-3H3zM7 8h6M7 11h3",
  records: "M3 4h14v12H3zM3 8h14M3 12h14M8 8v8",
  unanswered: "M10 2.5a7.5 7.5 0 1 0 .01 0zM8 8a2 2 0 1 1 3 1.7l-1 1.3M10 14v.01",
  review: "M3 3h14v14H3zM6.5 10l2.5 2.5 4.5-5",
  examples: "M5 3h10v14l-5-3.5L5 17z",
  documents: "M5 2.5h6l4 4v11H5zM11 2.5v4h4M8 11h4M8 14h4",
  catalog: "M10 13V3M6 7l4-4 4 4M3 13v4h14v-4",
  chat: "M6 4l10 6-10 6z",
  widget: "M7 6l-4 4 4 4M13 6l4 4-4 4",
  deliveries: "M17 3L3 9l5 3 3 5zM17 3l-9 9",
  models: "M10 3l7 4-7 4-7-4zM3 12l7 4 7-4",
  insights: "M3 15l5-6 3 3 6-7M13 5h4v4",
  settings: "M3 6h7M14 6h3M12 4v4M3 14h3M10 14h7M8 12v4",
};

export const Icon = ({ name }) =>
  html`<svg class="icon" viewBox="0 0 20 20" aria-hidden="true"><path d=${PATHS[name]} /></svg>`;
