// The laptop's camera as a scanner. Browsers on Windows read no codes, so the server looks at the pictures.
import { ask } from "./live.js";

const BETWEEN_PICTURES_MS = 200;
const LONGEST_SIDE = 1920;

const video = Object.assign(document.createElement("video"), { muted: true, playsInline: true, className: "camera" });
const canvas = document.createElement("canvas");
const part = (name) => document.querySelector(`[data-camera${name}]`);

async function codeInSight() {
  const scale = Math.min(1, LONGEST_SIDE / Math.max(video.videoWidth, video.videoHeight));
  Object.assign(canvas, { width: video.videoWidth * scale, height: video.videoHeight * scale });
  canvas.getContext("2d").drawImage(video, 0, 0, canvas.width, canvas.height);
  const body = await new Promise((done) => canvas.toBlob(done, "image/jpeg", 0.85));
  const headers = { "X-CSRFToken": document.querySelector("[name=csrfmiddlewaretoken]").value };
  return (await (await ask(location.pathname, { method: "POST", headers, body })).json()).code;
}

async function look(stream, scanned) {
  // A list that has just been typed may still be in sight.
  let last = "";
  while (video.srcObject === stream) {
    await new Promise((done) => setTimeout(done, BETWEEN_PICTURES_MS));
    if (!video.isConnected || !video.videoWidth || document.hidden) continue;
    const code = await codeInSight().catch(() => last);
    if (code && code !== last && video.isConnected) scanned(code);
    last = code;
  }
}

async function toggle(scanned) {
  const running = video.srcObject;
  running?.getTracks().forEach((track) => track.stop());
  const wanted = { video: { width: { ideal: LONGEST_SIDE }, facingMode: "environment" } };
  video.srcObject = running ? null : await navigator.mediaDevices.getUserMedia(wanted).catch(() => null);
  if (video.srcObject) look(video.srcObject, scanned);
  offerCamera(scanned);
  if (part("-refused")) part("-refused").hidden = Boolean(running || video.srcObject);
  document.getElementById("table")?.focus();
}

// For each new page. Browsers give the camera only to this computer's own address, and to https.
export function offerCamera(scanned) {
  if (!part("") || !navigator.mediaDevices) return;
  part("").hidden = false;
  part("").onclick = () => toggle(scanned);
  part("").setAttribute("aria-pressed", Boolean(video.srcObject));
  part("-view").hidden = !video.srcObject;
  if (!video.srcObject) return video.remove();
  part("-view").prepend(video);
  video.play().catch(() => {});
}
