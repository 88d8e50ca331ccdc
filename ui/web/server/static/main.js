// Shows the page that the box sends, and tells the box what is pressed. The box decides all else.

import { asPng, paintAll, replay, takeInk, takeSteps } from "./ink.js";
import { chooseTool, lift, pageChanged, resend, taken } from "./pad.js";
import { connect, send } from "./socket.js";
import { upload } from "./upload.js";

const main = /** @type {HTMLElement} */ (document.querySelector("main"));
const offline = /** @type {HTMLElement} */ (document.getElementById("offline"));

/** @type {Map<string, Element>} */
let shown = new Map();
let moment = 0;
let typed = { drawing: "", text: "" }; // kept, since a dead line loses what is sent down it
let isBack = false;

const shownDrawing = () => main.querySelector("canvas")?.dataset.drawing ?? "";
const field = () => /** @type {HTMLInputElement | null} */ (main.querySelector("#text"));

/** @param {{language: string, moment: number, offline: string, blocks: [string, string][]}} page */
function show(page) {
  const earlier = shown;
  const hadFocus = document.activeElement instanceof HTMLInputElement;
  shown = new Map();
  for (const [key, html] of page.blocks) {
    const template = Object.assign(document.createElement("template"), { innerHTML: html });
    const fresh = /** @type {Element} */ (template.content.firstElementChild);
    const kept = earlier.get(key || html);
    kept?.querySelector("label[for]")?.replaceChildren(fresh.querySelector("label")?.textContent ?? "");
    shown.set(key || html, kept ?? fresh);
  }
  // What stays is not moved, since that would drop its focus or the finger on it.
  const wanted = [...shown.values()];
  for (const child of [...main.children]) if (!wanted.includes(child)) child.remove();
  const hasNewPicture = wanted.some((each) => !each.isConnected && each.querySelector("canvas"));
  wanted.forEach((each, index) => each === main.children[index] || main.insertBefore(each, main.children[index]));
  main.classList.toggle("staged", Boolean(main.querySelector(".stage")));
  if (hadFocus) field()?.focus();
  if (page.moment !== moment) scrollTo(0, 0);
  moment = page.moment;
  document.documentElement.lang = page.language;
  offline.textContent = page.offline;
  offline.hidden = true;
  pageChanged();
  if (hasNewPicture) paintAll();
  const input = field();
  if (isBack && input && typed.drawing && typed.drawing === shownDrawing()) {
    input.value = typed.text;
    press("typing");
  }
  isBack = false;
}

/** @param {string} name */
function press(name) {
  lift();
  typed = { drawing: name === "typing" ? shownDrawing() : "", text: field()?.value ?? "" };
  send({ type: "press", name, moment, text: typed.text.slice(0, 99) });
}

/** @param {HTMLElement} button */
function offerToSave(button) {
  const [canvas, dialog] = [main.querySelector("canvas"), main.querySelector("dialog")];
  const [image, link] = [dialog?.querySelector("img"), dialog?.querySelector("a")];
  if (!canvas || !image || !link) return;
  image.src = link.href = asPng(canvas, button.dataset.word ?? "", button.dataset.artist ?? "");
  dialog?.showModal();
}

main.addEventListener("click", ({ target }) => {
  const button = /** @type {Element} */ (target).closest("button");
  if (button?.dataset.press) press(button.dataset.press);
  else if (button && "save" in button.dataset) offerToSave(button);
  else if (button) chooseTool(button);
  else if (target instanceof HTMLCanvasElement && "replays" in target.dataset) replay(target);
});
main.addEventListener("input", ({ target }) => {
  if ("typing" in /** @type {HTMLElement} */ (target).dataset) press("typing");
});
main.addEventListener("change", ({ target }) => {
  if (target instanceof HTMLInputElement && target.type === "file") upload(target);
});
main.addEventListener("submit", (event) => {
  if (/** @type {HTMLFormElement} */ (event.target).method === "dialog") return;
  event.preventDefault();
  press("go");
});
addEventListener("resize", paintAll);

/** @type {Record<string, (message: any) => void>} */
const handlers = { page: show, steps: takeSteps, ink: takeInk, taken };
connect({
  open: () => {
    isBack = true;
    resend();
  },
  message: (message) => handlers[message.type]?.(message),
  lost: () => (offline.hidden = false),
});
