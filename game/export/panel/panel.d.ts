// The top scene in words, as game/shell/panel.py gives it.

interface PanelData {
  number: number;
  kind: "table" | "dialog" | "menu" | "title" | "desktop";
  heading: string;
  sentence: string;
  text: string[];
  standings: Standing[];
  controls: Control[];
  face?: string;
  colours?: number[];
  news: { id: number | string; text: string }[];
}

interface Standing {
  name: string;
  score: number | string;
  to_move: boolean;
  seat: number;
}

interface Control {
  key: string;
  role: "button" | "toggle" | "die" | "tag" | "field" | "item";
  label: string;
  enabled: boolean;
  on?: boolean | null;
  face?: number | null;
  value?: string | null;
  group?: string;
  default?: boolean;
  caption?: string;
  picture?: string;
  figure?: string;
}

/** For each language, by its code: the translation of each sentence of this page. */
declare const CATALOGUES: Record<string, Record<string, string>>;

type AskingForMotion = { requestPermission?(): Promise<string> };
