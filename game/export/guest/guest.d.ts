// What the big screen tells one guest, as game/accessories/party/phones.py gives it.

interface You {
  number: number;
  language?: string;
  who: string;
  status: string;
  turn: boolean;
  controls: Control[];
  reactions: Control[];
}

interface GuestView {
  you?: You;
  panel?: PanelData;
  shake?: string;
}

interface LobbyMessage {
  type: string;
  refusal?: string;
  here?: boolean;
  view?: GuestView;
}
