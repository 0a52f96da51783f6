// The map as an element. It pans and zooms by itself, and tells its scene only of a plain tap.

import { Camera } from "./camera.js";
import { make } from "./dom.js";
import { Painting } from "./painting.js";

const SLIP_PIXELS = 10; // a thumb that travels further is dragging
const ZOOM_STEP = 1.4;

/** In the element's font size, so that they suit a phone and a television alike. */
const EMS = { ruler: 0.95, leastCell: 1, thumbCell: 1.65, mostCell: 3 };

/**
 * @param {Point[]} fingers
 * @returns {Point & {spread: number}} their middle, and how far apart they are
 */
function grip([one, other = one]) {
  return { x: (one.x + other.x) / 2, y: (one.y + other.y) / 2, spread: Math.hypot(one.x - other.x, one.y - other.y) };
}

class Board extends HTMLElement {
  constructor() {
    super();
    this.camera = new Camera();
    this.canvas = document.createElement("canvas");
    this.shown = /** @type {Scene | null} */ (null);
    this.fingers = /** @type {Map<number, Point>} */ (new Map());
    this.dragged = false;
    /** Once its user has touched it, it keeps their zoom, and follows only what matters most. */
    this.handled = false;
    this.followed = "";
    this.frame = 0;
    this.sizes = new ResizeObserver(() => this.paint());
    this.scheme = matchMedia("(prefers-color-scheme: dark)");
    this.addEventListener("pointerdown", (event) => this.press(event));
    this.addEventListener("pointermove", (event) => this.drag(event));
    this.addEventListener("lostpointercapture", (event) => this.fingers.delete(event.pointerId));
    this.addEventListener("click", (event) => this.tap(event));
  }

  connectedCallback() {
    this.canvas.style.cssText = "position: absolute; width: 100%; height: 100%";
    (this.shadowRoot ?? this.attachShadow({ mode: "open" })).append(this.canvas);
    this.sizes.observe(this);
    this.scheme.onchange = () => this.repaint();
  }

  disconnectedCallback() {
    this.sizes.disconnect();
    this.scheme.onchange = null;
  }

  get scene() {
    return this.shown;
  }

  set scene(scene) {
    this.shown = scene;
    this.repaint();
  }

  /** @returns {number} */
  em() {
    return parseFloat(getComputedStyle(this).fontSize);
  }

  /** @returns {Point} the camera's top left corner, on the screen */
  origin() {
    const { x, y } = this.getBoundingClientRect();
    const ruler = EMS.ruler * this.em();
    return { x: x + ruler, y: y + ruler };
  }

  /**
   * @param {MouseEvent} event
   * @returns {Point}
   */
  pointOf({ clientX, clientY }) {
    const { x, y } = this.origin();
    return { x: clientX - x, y: clientY - y };
  }

  /** @param {PointerEvent} event */
  press(event) {
    if (event.isPrimary) this.fingers.clear();
    this.setPointerCapture(event.pointerId);
    this.fingers.set(event.pointerId, this.pointOf(event));
    this.dragged = this.fingers.size > 1;
    this.handled = true;
  }

  /** @param {PointerEvent} event */
  drag(event) {
    const [from, to] = [this.fingers.get(event.pointerId), this.pointOf(event)];
    if (!from || (!this.dragged && Math.hypot(to.x - from.x, to.y - from.y) < SLIP_PIXELS)) return;
    this.dragged = true;
    const before = grip([...this.fingers.values()]);
    const after = grip([...this.fingers.set(event.pointerId, to).values()]);
    if (before.spread > 0 && after.spread > 0) this.camera.zoom(after.spread / before.spread, before);
    this.camera.pan(after.x - before.x, after.y - before.y);
    this.repaint();
  }

  /** @param {MouseEvent} event */
  tap(event) {
    const space = this.camera.spaceUnder(this.pointOf(event));
    if (space && !this.dragged) this.shown?.onTap?.(space);
  }

  /** @param {number} factor */
  zoom(factor) {
    const { camera } = this;
    const kept = [this.shown?.cursor, ...(this.shown?.focus ?? [])].find((space) => space && camera.shows(space));
    this.handled = true;
    camera.zoom(factor, kept ? camera.pointOf(kept) : { x: camera.width / 2, y: camera.height / 2 });
    this.repaint();
  }

  repaint() {
    if (this.isConnected) this.frame ||= requestAnimationFrame(() => this.paint());
  }

  /**
   * It holds still under a finger.
   * @param {Scene} scene
   * @param {number} em
   */
  aimCamera({ map, focus }, em) {
    const { camera } = this;
    const [width, height] = [this.clientWidth - EMS.ruler * em, this.clientHeight - EMS.ruler * em];
    const resized = width !== camera.width || height !== camera.height;
    Object.assign(camera, { width, height, columns: map.width, rows: map.rows.length });
    if (resized && !this.handled) {
      camera.cell = Math.min(EMS.mostCell * em, Math.max(EMS.thumbCell * em, camera.wholeCell()));
      camera.x = camera.y = Infinity;
    }
    const wanted = focus.filter(Boolean).slice(0, this.handled ? 1 : undefined);
    const changed = String(focus) !== this.followed || (resized && !this.handled);
    if (changed && this.fingers.size === 0) {
      camera.follow(wanted, this.handled ? camera.cell : EMS.leastCell * em);
      this.followed = String(focus);
    }
    camera.pan(0, 0);
  }

  paint() {
    const { canvas, shown } = this;
    const pen = canvas.getContext("2d");
    const em = this.em();
    this.frame = 0;
    if (!shown || !pen || !(this.clientHeight > em)) return;
    this.aimCamera(shown, em);
    canvas.width = this.clientWidth * devicePixelRatio;
    canvas.height = this.clientHeight * devicePixelRatio;
    pen.scale(devicePixelRatio, devicePixelRatio);
    pen.translate(EMS.ruler * em, EMS.ruler * em);
    new Painting(pen, this.camera, getComputedStyle(this)).all(shown, EMS.ruler * em);
  }
}

customElements.define("map-board", Board);

/**
 * @param {Scene} scene
 * @param {boolean} [repeats] whether a second tap soon after the first counts
 * @returns {HTMLElement}
 */
export function board(scene, repeats = true) {
  const { name, width, rows } = scene.map;
  const attributes = { role: "img", "aria-label": `The map: ${name}`, "data-key": `${name} ${width} ${rows.length}` };
  return Object.assign(make(`map-board.${repeats ? "repeats" : ""}`, attributes), { scene });
}

/** @returns {Child[]} for the board on the same page or in the same dialog */
export function zoomButtons() {
  const step = (/** @type {string} */ label, /** @type {string} */ sign, /** @type {number} */ factor) => {
    const onclick = (/** @type {Event} */ { target }) => {
      const zoomed = target instanceof Element && target.closest("main, .dialog")?.querySelector("map-board");
      if (zoomed instanceof Board) zoomed.zoom(factor);
    };
    return make("button.round.repeats.zoom", { type: "button", "aria-label": label, onclick }, sign);
  };
  return [step("Zoom out", "−", 1 / ZOOM_STEP), step("Zoom in", "+", ZOOM_STEP)];
}
