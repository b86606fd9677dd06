// What the export, Pyxel's loader and Safari add to a page.

interface Window {
  diceApp: { base85: string; bytes?: Uint8Array };
  dicePage: Record<string, unknown>;
  launchPyxel(app: object): Promise<void>;
  pyxelContext?: {
    resolveInput: (() => void) | null;
    pyodide: {
      _module?: { SDL2?: { audioContext?: AudioContext }; MainLoop?: { scheduler?: () => void } };
    } | null;
  };
}

type InstallPrompt = Event & { prompt(): Promise<unknown> };
