// Written by scripts/write-types. Change the Python, and run that again.

export type EditorDrawn = {
  canKeep: boolean;
  canUndo: boolean;
  classes: RoomName[];
  doubted: string | null;
  fields: (NumberDrawn | PickDrawn | RowDrawn)[];
  finding: FindingDrawn | null;
  goal: string;
  heading: string;
  link: SharedLink | null;
  menu: [string, string][];
  names: string[];
  news: string;
  open: string | null;
  play: string;
  present: string;
  problem: string;
  rivals: boolean;
  seat: number;
  words: Record<string, [string, number]>;
};

export type FindingDrawn = {
  first_moves: [string, number][];
  say: string;
  solvable: boolean | null;
  warning: string;
};

export type NumberDrawn = {
  kind: "number";
  label: string;
  value: number;
  least: number;
  most: number;
};

export type PickDrawn = {
  kind: "pick";
  label: string;
  value: string;
  options: [string, string][];
};

export type RoomName = {
  code: string;
  name: string;
};

export type RowDrawn = {
  kind: "row";
  label: string;
  names: string[];
  options: [string, string][];
};

export type SharedLink = {
  choice: boolean;
  local: boolean;
  qr: string[];
  site: string;
  url: string;
};
