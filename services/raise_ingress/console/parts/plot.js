// Line plots, as SVG.

import { html } from "../core/view.js";

const [WIDTH, HEIGHT, LEFT, BOTTOM] = [420, 170, 52, 22];
const COLOURS = ["#4c6ef5", "#e8590c", "#2b8a3e", "#ae3ec9", "#0c8599", "#c2255c"];

/** `lines` maps each name to its [x, y] points. The y axis starts at zero. */
export function Plot({ name, lines, showX = String, showY = (value) => value.toFixed(2), top }) {
  const points = Object.values(lines).flat();
  if (!points.length) return null;
  const [first, last] = [Math.min, Math.max].map((end) => end(...points.map(([x]) => x)));
  top ??= Math.max(...points.map(([, y]) => y)) || 1;
  const across = (x) => LEFT + (last > first ? (x - first) / (last - first) : 0.5) * (WIDTH - LEFT - 10);
  const up = (y) => HEIGHT - BOTTOM - (y / top) * (HEIGHT - BOTTOM - 8);
  const drawn = Object.entries(lines)
    .map(([line, own], at) => ({ line, own, colour: COLOURS[at % COLOURS.length] }))
    .filter(({ own }) => own.length);
  const rule = (y) => html`
    <line class="rule" x1=${LEFT} x2=${WIDTH} y1=${up(y)} y2=${up(y)} />
    <text x=${LEFT - 6} y=${up(y) + 4} text-anchor="end">${showY(y)}</text>
  `;
  const end = (x, at) =>
    html`<text x=${across(x)} y=${HEIGHT - 4} text-anchor=${at ? "end" : "start"}>${showX(x)}</text>`;
  const curve = ({ line, own, colour }) => html`
    <polyline points=${own.map(([x, y]) => `${across(x)},${up(y)}`).join(" ")} stroke=${colour} />
    ${own.map(
      ([x, y]) => html`<circle cx=${across(x)} cy=${up(y)} r="2.5" fill=${colour}>
        <title>${line}, ${showX(x)}: ${showY(y)}</title>
      </circle>`,
    )}
  `;
  return html`<figure class="plot">
    <figcaption class="legend">
      <b>${name}</b>
      ${drawn.map(({ line, colour }) => html`<span><i class="swatch" style=${{ background: colour }} />${line}</span>`)}
    </figcaption>
    <svg viewBox="0 0 ${WIDTH} ${HEIGHT}" role="img" aria-label=${name}>
      ${[0, top / 2, top].map(rule)}${[...new Set([first, last])].map(end)}${drawn.map(curve)}
    </svg>
  </figure>`;
}
