// Bars, and the sweep towards the next tick that moves them.

import { make } from "./dom.js";

const TICK_MS = 10000;

let tickAt = /** @type {number | null} */ (null);
let period = TICK_MS;
let frame = 0;

/**
 * @param {number} points
 * @returns {string}
 */
function poolText(points) {
  return points.toFixed(points < 99.995 ? 2 : 0);
}

/** Moves all that follows the clock. It asks for frames only while the clock runs. */
export function sweep() {
  const left = tickAt === null ? period : Math.min(period, Math.max(0, tickAt - performance.now()));
  const share = 1 - left / period;
  document.documentElement.style.setProperty("--sweep", String(share));
  for (const pool of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("[data-now]"))) {
    const now = Number(pool.dataset.now);
    pool.textContent = poolText(now + share * (Number(pool.dataset.next) - now));
  }
  for (const seconds of document.querySelectorAll(".seconds")) {
    seconds.textContent = String(Math.ceil(((1 - share) * TICK_MS) / 1000));
  }
  cancelAnimationFrame(frame);
  if (tickAt !== null) frame = requestAnimationFrame(sweep);
}

/** @param {SeatView | null} view null to stop */
export function setClock(view) {
  tickAt = view && view.to_tick !== null ? performance.now() + view.to_tick : null;
  period = TICK_MS / (view?.clock?.speed ?? 1);
}

/**
 * Reserved, free, about to go, and gone; with temporary health past the rest.
 * @param {Gauge} gauge
 * @returns {HTMLElement}
 */
export function bar(gauge) {
  const whole = Math.max(gauge.max, gauge.value + gauge.extra) || 1;
  return make(
    `span.bar.${gauge.kind}`,
    {
      role: "meter",
      "aria-label": gauge.name,
      "aria-valuemin": 0,
      "aria-valuemax": gauge.max,
      "aria-valuenow": gauge.value,
      "--now": gauge.value / whole,
      "--next": gauge.next / whole,
      "--worst": gauge.worst / whole,
      "--reserved": gauge.reserved / whole,
      "--extra": gauge.extra / whole,
    },
    ["extra", "going", "kept", "reserved"].map((piece) => make(`i.${piece}`, {})),
  );
}

/**
 * @param {Gauge} gauge
 * @returns {HTMLElement}
 */
export function figure(gauge) {
  if (gauge.kind === "endurance" || gauge.kind === "burst") {
    return make("b.figure", { "data-now": gauge.value, "data-next": gauge.next });
  }
  return make(
    "span.figure",
    {},
    gauge.change && make(gauge.worst < gauge.value ? "span.danger" : "span.good", {}, `${gauge.change} `),
    make("b", {}, gauge.value),
    make("span.dim", {}, `/${gauge.max}`),
    gauge.extra > 0 && make("span.accent", {}, ` +${gauge.extra}`),
  );
}

/**
 * @param {Gauge} gauge
 * @param {string} label
 * @returns {HTMLElement}
 */
export function meter(gauge, label = gauge.name) {
  return make("div.meter", {}, make("span.dim", {}, label), bar(gauge), figure(gauge));
}
