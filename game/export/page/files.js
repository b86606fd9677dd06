// Files and text, to and from the player's own device.

/**
 * @param {string} name
 * @param {string} text
 */
function offerDownload(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  makeElement("a", "", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {(base64: string) => void} take It gets nothing of a file that cannot be ours. */
function askForFile(take) {
  const LARGEST = 20_000_000;
  const picker = makeElement("input", "", { type: "file" });
  picker.onchange = () => {
    const file = picker.files?.[0];
    if (!file) return;
    const reader = new FileReader();
    reader.onloadend = () => take(String(reader.result ?? "").split(";base64,")[1] ?? "");
    reader.readAsDataURL(file.size > LARGEST ? new Blob() : file);
  };
  picker.click();
}

/** @param {string} text */
async function copyText(text) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    // Over plain HTTP, and in many sites' frames, there is only the old way.
    /** @param {ClipboardEvent} event */
    const fill = (event) => {
      event.clipboardData?.setData("text/plain", text);
      event.preventDefault();
    };
    document.addEventListener("copy", fill);
    document.execCommand("copy");
    document.removeEventListener("copy", fill);
  }
}
