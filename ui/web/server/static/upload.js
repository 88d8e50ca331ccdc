// Sends a chosen file to the box, whose answer comes as the next page.

import { ownToken } from "./socket.js";

/** @param {HTMLInputElement} input */
export async function upload(input) {
  const [file, output] = [input.files?.[0], input.closest("div")?.querySelector("output")];
  if (!file || !output) return;
  const { limit, tooLarge = "", failed = "" } = input.dataset;
  if (file.size > Number(limit)) output.value = tooLarge;
  else {
    output.value = "…";
    const address = `${location.pathname}/list?${new URLSearchParams({ token: ownToken(), name: file.name })}`;
    const answer = await fetch(address, { method: "POST", body: file }).catch(() => null);
    output.value = answer?.ok ? "" : failed;
  }
  input.value = ""; // or the same file could not be chosen again
}
