// Written by scripts/write-types. Change the Python, and run that again.

export type AidDrawn = {
  rulesets: RulesetLink[];
  sections: AidSection[];
  title: string;
};

export type AidSection = {
  heading: string;
  rules: PlayedRule[];
};

export type CardDrawn = {
  back: string;
  faults: Record<string, string>;
  fields: FieldDrawn[];
  stored: boolean;
};

export type CardList = {
  cards: [string, string][];
  title: string;
};

export type CardsDrawn = {
  encoding: Encodings | null;
  faults: string[];
  lists: CardList[];
  name: string | null;
  notes: string[];
  own: number;
  play: string;
  rows: number;
  undo: LastChange | null;
};

export type ChecklistDrawn = {
  counts: number[];
  first: string;
  onward: string;
  options: SwitchDrawn[];
  players: number;
  rulesets: RulesetLink[];
  seatWord: string;
  steps: ChecklistStep[];
  undo: LastChange | null;
};

export type ChecklistStep = {
  caveat: string;
  count: CountDrawn | null;
  done: boolean;
  looks: string;
  rule: Rule;
  text: string;
  zones: ZoneDrawn[];
};

export type CountDrawn = {
  icon: string;
  label: string;
  most: number;
  values: number[];
};

export type Encodings = {
  all: [string, string][];
  chosen: string;
};

export type FieldDrawn = {
  column: string;
  hint: string;
  kind: "menu" | "number" | "text" | "yes-no";
  label: string;
  longest: number;
  menu: [string, string][];
  value: string;
};

export type FoundRule = {
  id: RuleId;
  title: string;
  text: string;
  basis: "practice" | "ruling" | "source";
  reason: string;
  option: string;
  otherwise: string;
  house: boolean;
  lesson: LessonLink | null;
  moment: string;
  exceptions: PlayedRule[];
};

export type GroupLine = {
  column: string;
  label: string;
  value: number;
};

export type HouseQuestion = {
  about: string;
  chosen: boolean | string;
  name: string;
  rule: Rule;
  title: string;
  values: ([boolean | string, string])[];
};

export type HouseRulesDrawn = {
  questions: HouseQuestion[];
  undo: LastChange | null;
};

export type LastChange = {
  id: number;
  label: string;
};

export type LessonLink = {
  href: string;
  title: string;
};

export type LineDrawn = {
  label: string;
  points: number;
};

export type LookupDrawn = {
  all: string;
  answers: FoundRule[];
  houseRules: string;
  longest: number;
  question: string;
  scene: string;
  silence: string;
  starters: string[];
  trying: string;
};

export type PieceDrawn = {
  icon: string;
  name: string;
  amount: number;
  new: boolean;
};

export type PlayedRule = {
  id: RuleId;
  title: string;
  text: string;
  basis: "practice" | "ruling" | "source";
  reason: string;
  option: string;
  otherwise: string;
  house: boolean;
};

export type PlayerDrawn = {
  lines: LineDrawn[];
  name: string;
  total: number;
};

export type Rule = {
  id: RuleId;
  title: string;
  text: string;
  basis: "practice" | "ruling" | "source";
  reason: string;
  option: string;
  otherwise: string;
};

export type RulesetLink = {
  here: boolean;
  href: string;
  title: string;
};

export type ScoresDrawn = {
  players: PlayerDrawn[];
  rule: Rule;
  rules: Rule[];
  together: boolean;
  verdict: string;
  winners: string[];
};

export type SheetDrawn = {
  columns: string[];
  encoding: Encodings | null;
  faults: string[];
  group: GroupLine[];
  groupTitle: string;
  history: string;
  kept: boolean;
  notes: string[];
  scores: ScoresDrawn | null;
  sheet: string;
  undo: LastChange | null;
};

export type SwitchDrawn = {
  name: string;
  on: boolean;
  title: string;
};

export type ZoneDrawn = {
  title: string;
  width: number;
  pieces: PieceDrawn[];
};
