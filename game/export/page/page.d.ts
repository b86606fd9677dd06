// What the export, Pyxel's loader and Safari add to a page.

interface Window {
  diceApp: object;
  dicePage: object;
  launchPyxel(app: object): Promise<void>;
  pyxelContext?: {
    resolveInput: (() => void) | null;
    pyodide: { _module?: { SDL2?: { audioContext?: AudioContext } } } | null;
  };
}
