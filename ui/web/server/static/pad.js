// Ink under the finger. It shows at once, and a stroke is kept until the box says that it has it.

import { drawing, repaint, takeInk } from "./ink.js";
import { recall, remember, send } from "./socket.js";

/**
 * @typedef {import("./ink.js").Stroke} Stroke
 * @typedef {{number: number, drawing: string, stroke: Stroke, beganAt: number}} Unsent
 */

const OWN = -1;
const MOST_POINTS = 4000; // a longer stroke goes on as another
const UNSENT = `unsent ${location.pathname}`;

/** @type {Unsent[]} */
let unsent = JSON.parse(recall(UNSENT) || "[]");
/** @type {{pointer: number, isPen: boolean, canvas: HTMLCanvasElement} & Unsent | undefined} */
let held;
let ink = "black";
let size = 1;
let lastNumber = Date.now() % 1e9;

function noteUnsent(/** @type {string} */ name) {
  drawing(name).unsent = unsent.filter((each) => each.drawing === name).map((each) => each.stroke);
  remember(UNSENT, JSON.stringify(unsent));
  repaint(name);
}

/** @param {Unsent} each */
function sendStroke({ number, drawing, stroke, beganAt }) {
  send({ type: "drawn", number, drawing, stroke, age_ms: Math.max(Date.now() - beganAt, 0) });
}

/** Send all that the box has not yet taken. */
export function resend() {
  for (const each of unsent) {
    noteUnsent(each.drawing);
    sendStroke(each);
  }
}

/** @param {{number: number}} message */
export function taken({ number }) {
  const found = unsent.find((each) => each.number === number);
  unsent = unsent.filter((each) => each !== found);
  if (found) noteUnsent(found.drawing);
}

/** Show the chosen tools on a new page, and keep a stroke whose pad has gone. */
export function pageChanged() {
  if (held && !held.canvas.isConnected) lift();
  const inks = [...document.querySelectorAll("button")].filter((each) => each.dataset.ink);
  if (!inks.some((each) => each.dataset.ink === ink)) ink = "black";
  for (const each of inks) each.setAttribute("aria-pressed", String(each.dataset.ink === ink));
  const width = document.querySelector("[data-width]");
  if (!width) size = 1;
  width?.setAttribute("data-size", String(size));
}

/** Take a press of an ink or of the width. @param {HTMLElement} button */
export function chooseTool(button) {
  ink = button.dataset.ink ?? ink;
  if ("width" in button.dataset) size = (size + 1) % 3;
  pageChanged();
}

/** Keep the stroke under the finger as far as it has come. */
export function lift() {
  if (!held) return;
  const { number, drawing: name, stroke, beganAt } = held;
  held = undefined;
  drawing(name).live.delete(OWN);
  unsent.push({ number, drawing: name, stroke, beganAt });
  sendStroke(unsent[unsent.length - 1]);
  noteUnsent(name);
}

/** @param {PointerEvent} event @param {HTMLCanvasElement} canvas */
function land(event, canvas) {
  const chosen = /** @type {HTMLElement | null} */ (document.querySelector(`[data-ink="${ink}"]`));
  const brush = { ink, width: Number(chosen?.dataset.widths?.split(" ")[size]) };
  held = {
    pointer: event.pointerId,
    isPen: event.pointerType === "pen",
    canvas,
    number: ++lastNumber,
    drawing: canvas.dataset.drawing ?? "",
    stroke: { type: "stroke", brush, points: [] },
    beganAt: Date.now(),
  };
  extend(event);
}

/** @param {PointerEvent} event */
function extend(event) {
  if (held?.pointer !== event.pointerId) return;
  const { canvas, number, drawing, stroke, beganAt } = held;
  const page = canvas.getBoundingClientRect();
  const share = (/** @type {number} */ value) => Math.round(value * 1e4) / 1e4;
  /** @type {import("./ink.js").Point} */
  const point = [
    share((event.clientX - page.left) / page.width),
    share((event.clientY - page.top) / page.height),
    Math.max(Date.now() - beganAt, 0),
  ];
  const growth = { drawing, brush: stroke.brush, start: stroke.points.length, points: [point] };
  send({ type: "ink", stroke: number, ...growth });
  takeInk({ stroke: OWN, ...growth });
  if (stroke.points.push(point) < MOST_POINTS) return;
  lift();
  land(event, canvas);
}

/** @param {Event} event */
function padOf({ target }) {
  return target instanceof HTMLCanvasElement && "pad" in target.dataset ? target : undefined;
}

addEventListener("pointerdown", (event) => {
  const canvas = padOf(event);
  if (!canvas || event.button) return;
  if (held && !held.isPen && event.pointerType === "pen") {
    // What came before the pen was its hand.
    const withdrawn = { drawing: held.drawing, brush: held.stroke.brush, start: 0, points: [] };
    send({ type: "ink", stroke: held.number, ...withdrawn });
    takeInk({ stroke: OWN, ...withdrawn });
    held = undefined;
  }
  if (!held) land(event, canvas);
});
addEventListener("pointermove", extend);
for (const type of /** @type {const} */ (["pointerup", "pointercancel"])) {
  addEventListener(type, (event) => held?.pointer === event.pointerId && lift());
}
addEventListener("pagehide", lift);
// Without this, iOS takes quick strokes of a pencil for handwriting or for the loupe.
for (const type of ["touchstart", "touchmove"]) {
  addEventListener(type, (event) => padOf(event) && event.preventDefault(), { passive: false });
}
