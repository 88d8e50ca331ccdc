// The line to the box. A phone that wakes may hold a socket that is dead, so silence ends it too.

const PING_MS = 2000;
const SILENCE_MS = 5000;
const RETRY_MS = 500;
const TOKEN = `token ${location.pathname}`;

/** @type {WebSocket | undefined} */
let socket;
let heardAt = 0;
let token = recall(TOKEN);

export const ownToken = () => token;

/** Return what was stored under `key`. A browser may refuse all storage. @param {string} key */
export function recall(key) {
  try {
    return localStorage.getItem(key) ?? "";
  } catch {
    return "";
  }
}

/** @param {string} key @param {string} value */
export function remember(key, value) {
  try {
    localStorage.setItem(key, value);
  } catch {
    // It then lasts until the page is loaded again.
  }
}

/** Send it if the line is open. @param {object} message */
export function send(message) {
  if (socket?.readyState === WebSocket.OPEN) socket.send(JSON.stringify(message));
}

/**
 * Connect, and keep connecting.
 * @param {{open(): void, message(message: any): void, lost(): void}} on
 */
export function connect(on) {
  function open() {
    const old = socket;
    const fresh = (socket = new WebSocket(`ws://${location.host}${location.pathname}/socket`));
    old?.close();
    heardAt = Date.now();
    fresh.onopen = () => {
      send({ type: "hello", token, language: navigator.language, game: location.hash.slice(1, 99) });
      on.open();
    };
    fresh.onmessage = (event) => {
      if (socket !== fresh) return;
      heardAt = Date.now();
      const message = JSON.parse(event.data);
      if (message.type === "token") remember(TOKEN, (token = message.token));
      else on.message(message);
    };
    fresh.onclose = () => {
      if (socket !== fresh) return;
      on.lost();
      setTimeout(() => socket === fresh && open(), RETRY_MS);
    };
  }

  function check() {
    if (Date.now() - heardAt < SILENCE_MS) return send({ type: "ping" });
    on.lost();
    open();
  }

  open();
  setInterval(check, PING_MS);
  document.addEventListener("visibilitychange", check);
  addEventListener("pageshow", check);
  addEventListener("hashchange", open); // the gallery's code differs only there, so nothing is loaded
}
