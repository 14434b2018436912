// Loads the program, and does for it the few things that need the page.
"use strict";

const cover = document.getElementById("cover");
const bar = document.getElementById("bar");

function vivariumStarted() {
  cover.hidden = true;
}

function vivariumStopped(why) {
  document.getElementById("message").textContent = why;
  bar.hidden = true;
  cover.hidden = false;
}

// Go can catch what a call throws, but not what reading a property does.
function vivariumStore(name) {
  return window[name];
}

function vivariumDownload(name, bytes) {
  const anchor = document.createElement("a");
  anchor.href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  anchor.download = name;
  anchor.click();
  setTimeout(() => URL.revokeObjectURL(anchor.href), 60000);
}

// The program is stored packed, so that it is small on any host.
async function load() {
  const response = await fetch(bar.dataset.program);
  if (!response.ok) {
    throw new Error(`${response.url} answers ${response.status}`);
  }
  const counter = new TransformStream({
    transform(chunk, controller) {
      bar.value += chunk.length;
      controller.enqueue(chunk);
    },
  });
  const program = response.body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"));
  const go = new Go();
  const { instance } = await WebAssembly.instantiateStreaming(
    new Response(program, { headers: { "Content-Type": "application/wasm" } }), go.importObject);
  await go.run(instance);
  if (cover.hidden) {
    throw new Error("the program stopped. Reload the page to go on from the last autosave");
  }
}

// A new link in the same tab does not load the page by itself.
addEventListener("hashchange", () => location.reload());
addEventListener("pageshow", (event) => event.persisted && location.reload());

if (location.protocol === "file:") {
  vivariumStopped("This folder must be served by a web server, not opened as a file.");
} else {
  load().catch((error) => vivariumStopped(`Vivarium cannot run: ${error.message}.`));
}
