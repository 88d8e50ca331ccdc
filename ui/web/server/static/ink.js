// The drawings that this page knows, and painting them.

/**
 * @typedef {[x: number, y: number, afterMs: number, pressure?: number | null]} Point
 * @typedef {{ink: string, width: number}} Brush
 * @typedef {{type?: "stroke", brush: Brush, points: Point[]}} Stroke
 * @typedef {{steps: (Stroke | {type: "clear"})[], live: Map<number, Stroke>, unsent: Stroke[]}} Drawing
 */

const SHAPE = 5 / 4;
const LONGEST_REPLAY_MS = 3000;
const REPLAY_POINTS_A_MS = 0.15;

/** @type {Map<string, Drawing>} */
const drawings = new Map();
const theme = getComputedStyle(document.documentElement);
/** @type {Record<string, string>} */
const colours = {};

/** @param {string} name */
export function drawing(name) {
  /** @type {Drawing} */
  const found = drawings.get(name) ?? { steps: [], live: new Map(), unsent: [] };
  drawings.set(name, found);
  return found;
}

/** @param {string} name @returns {HTMLCanvasElement[]} */
function canvasesOf(name) {
  return [...document.querySelectorAll("canvas")].filter((each) => each.dataset.drawing === name);
}

/** Paint every picture afresh, and forget the drawings that none shows. */
export function paintAll() {
  for (const [name, { unsent }] of drawings) {
    if (!canvasesOf(name).length && !unsent.length) drawings.delete(name);
  }
  for (const canvas of document.querySelectorAll("canvas")) paint(canvas);
}

/** @param {string} name */
export function repaint(name) {
  for (const canvas of canvasesOf(name)) paint(canvas);
}

/** Take the box's word for a drawing. @param {{drawing: string, kept: number, added: Drawing["steps"]}} message */
export function takeSteps({ drawing: name, kept, added }) {
  const { steps, live } = drawing(name);
  steps.length = Math.min(kept, steps.length);
  steps.push(...added);
  for (const number of live.keys()) if (number >= 0) live.delete(number);
  for (const canvas of canvasesOf(name)) (!kept && "replays" in canvas.dataset ? replay : paint)(canvas);
}

/**
 * Let a stroke grow from point `start` on. This phone's own has a negative number.
 * @param {{drawing: string, stroke: number, brush: Brush, start: number, points: Point[]}} ink
 */
export function takeInk({ drawing: name, stroke: number, brush, start, points }) {
  const { live } = drawing(name);
  const stroke = live.get(number) ?? { brush, points: [] };
  const from = Math.min(start, stroke.points.length);
  const isGrowth = from === stroke.points.length;
  stroke.points.splice(from, Infinity, ...points);
  live.set(number, stroke);
  if (!isGrowth) return repaint(name);
  for (const canvas of canvasesOf(name)) {
    trace(contextOf(canvas), canvas.width, brush, stroke.points.slice(Math.max(from - 1, 0)));
  }
}

/** Let the picture draw itself again. @param {HTMLCanvasElement} canvas */
export function replay(canvas) {
  if (matchMedia("(prefers-reduced-motion)").matches) return paint(canvas);
  const count = strokesOf(canvas).reduce((sum, stroke) => sum + stroke.points.length, 0);
  const pace = Math.max(REPLAY_POINTS_A_MS, count / LONGEST_REPLAY_MS);
  const began = performance.now();
  (function frame() {
    const points = (performance.now() - began) * pace;
    paint(canvas, points < count ? points : Infinity);
    if (points < count && canvas.isConnected) requestAnimationFrame(frame);
  })();
}

/** Return it as a PNG with two lines beneath. @param {HTMLCanvasElement} source @param {string} word @param {string} artist */
export function asPng(source, word, artist) {
  const canvas = Object.assign(document.createElement("canvas"), { width: 1000, height: 940 });
  const context = contextOf(canvas);
  context.fillStyle = theme.getPropertyValue("--paper");
  context.fillRect(0, 0, canvas.width, canvas.height);
  for (const { brush, points } of strokesOf(source)) trace(context, canvas.width, brush, points);
  context.fillRect(0, canvas.width / SHAPE, canvas.width, canvas.height);
  context.fillStyle = theme.getPropertyValue("--ink");
  context.font = `900 52px ${theme.fontFamily}`;
  context.fillText(word, 36, 864, 928);
  context.font = `500 34px ${theme.fontFamily}`;
  context.fillText(artist, 36, 914, 928);
  return canvas.toDataURL("image/png");
}

/** @param {HTMLCanvasElement} canvas @returns {Stroke[]} */
function strokesOf(canvas) {
  const { steps, live, unsent } = drawing(canvas.dataset.drawing ?? "");
  const first = steps.map((step) => step.type).lastIndexOf("clear") + 1;
  return [.../** @type {Stroke[]} */ (steps.slice(first)), ...unsent, ...live.values()];
}

/** @param {HTMLCanvasElement} canvas */
function paint(canvas, mostPoints = Infinity) {
  canvas.width = Math.round(canvas.clientWidth * Math.min(devicePixelRatio, 2));
  canvas.height = Math.round(canvas.width / SHAPE);
  for (const { brush, points } of strokesOf(canvas)) {
    trace(contextOf(canvas), canvas.width, brush, points.slice(0, Math.max(mostPoints, 0)));
    mostPoints -= points.length;
  }
}

/** @param {HTMLCanvasElement} canvas */
function contextOf(canvas) {
  return /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
}

/**
 * Draw a line through the points, rounded between each and the next.
 * @param {CanvasRenderingContext2D} context @param {number} width @param {Brush} brush @param {Point[]} points
 */
function trace(context, width, brush, points) {
  const places = points.map(([x, y]) => ({ x: x * width, y: (y * width) / SHAPE }));
  if (!places.length) return;
  context.strokeStyle = colours[brush.ink] ??= theme.getPropertyValue(`--ink-${brush.ink}`);
  context.lineWidth = Math.max(brush.width * width, 1);
  context.lineCap = context.lineJoin = "round";
  context.beginPath();
  context.moveTo(places[0].x - 0.01, places[0].y); // or a dot would have no length
  places.forEach(({ x, y }, index) => {
    const next = places[index + 1];
    if (!next || !index) return context.lineTo(x, y);
    const share = Math.min((0.02 * width) / Math.hypot(next.x - x, next.y - y), 0.5);
    context.quadraticCurveTo(x, y, x + (next.x - x) * share, y + (next.y - y) * share);
  });
  context.stroke();
}
