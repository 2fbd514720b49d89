// Sends each tap without leaving the page, so that the cards stay under the thumb.
import { ask } from "./live.js";

const part = document.querySelector("#recording [data-live]");
const lost = document.getElementById("tap-lost");

function show(html, etag, tapped) {
  part.innerHTML = html;
  part.dataset.etag = etag.replace("W/", "");
  const prompt = document.getElementById("prompt");
  const same = [...part.querySelectorAll(".pad button, .undo-bar button")].find(
    (button) => button.name === tapped.name && (button.value === tapped.value || button.name === "keep"),
  );
  (same ?? prompt)?.focus({ preventScroll: true });
  if (!part.querySelector(".pad") && prompt?.getBoundingClientRect().top < 0) prompt.scrollIntoView();
  document.getElementById("spoken").textContent = prompt?.textContent ?? "";
}

async function send(form, tapped) {
  const body = new URLSearchParams(new FormData(form));
  if (tapped.name) body.append(tapped.name, tapped.value);
  const response = await ask(location.href, { method: "POST", headers: { "X-Live": "1" }, body });
  const etag = response.headers.get("ETag");
  // Any other answer is a whole page, such as one that says that the list is handed in.
  if (etag) show(await response.text(), etag, tapped);
  else location.reload();
}

part.addEventListener("submit", async (event) => {
  if (!event.target.matches("[data-taps]")) return;
  event.preventDefault();
  if (part.getAttribute("aria-busy") === "true") return;
  part.setAttribute("aria-busy", "true");
  lost.hidden = await send(event.target, event.submitter ?? {}).then(() => true, () => false);
  part.setAttribute("aria-busy", "false");
});
