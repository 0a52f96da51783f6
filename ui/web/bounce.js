// The second half of a double tap does nothing, whatever has slid under it meanwhile.

const BOUNCE_MS = 500;
const THUMB_PIXELS = 44;

let last = { x: 0, y: 0, at: -Infinity, repeater: /** @type {Element | null} */ (null) };

/** On a slow link the page changes long after the tap, so the wait starts again then. */
export function expectBounce() {
  last.at = performance.now();
}

/**
 * It goes by when the thumb came down, since a slow phone may get to the second tap much later.
 * @param {MouseEvent} event
 */
function filter(event) {
  if (event.detail === 0) return; // a key
  const repeater = event.target instanceof Element ? event.target.closest(".repeats, input") : null;
  const near = Math.hypot(event.clientX - last.x, event.clientY - last.y) < THUMB_PIXELS;
  if (near && event.timeStamp - last.at < BOUNCE_MS && !(repeater && last.repeater?.isConnected)) {
    event.preventDefault();
    event.stopPropagation();
    return;
  }
  last = { x: event.clientX, y: event.clientY, at: event.timeStamp, repeater };
}

document.addEventListener("click", filter, true);
