// Stands in for Pyxel's loader. It names its files and waits for a tap as that does, and runs
// no Python: the test makes the frames.
const PYODIDE_URL = "https://cdn.example/pyodide/v1.2.3/full/pyodide.js";
const PYXEL_WHEEL_PATH = "pyxel-9.9.9-wasm32.whl";
const PYXEL_LOGO_PATH = "images/logo.png";
window.pyxelContext = {};

async function launchPyxel() {
  document.querySelector("[name=viewport]").content += ", user-scalable=no";
  const style = `${document.querySelector("script[src]").src.slice(0, -8)}pyxel.css`;
  await fetch(style);
  await fetch(PYODIDE_URL.replace("pyodide.js", "pyodide.asm.wasm"));
  const canvas = document.createElement("canvas");
  canvas.id = "canvas";
  document.getElementById("pyxel-screen").append(canvas);
  await new Promise((resolve) => {
    pyxelContext.resolveInput = resolve;
  });
  pyxelContext.resolveInput = null;
  dicePage.start();
  if (!window.drawsNothing) canvas.getContext("2d").fillRect(0, 0, 50, 50);
}
