// Written by scripts/write-types. Change the Python, and run that again.

export type AnswerGroup = {
  answer: string;
  count: number;
  right?: boolean;
};

export type Assigned = {
  address: string;
  steps: number;
  title: string;
};

export type ClaimRow = {
  name: string;
  number: number;
};

export type ClassroomDrawn = {
  answer: string | null;
  answers: AnswerGroup[] | null;
  assignments: WorkDrawn[];
  closed: boolean;
  me: string;
  mode: "ask" | "follow" | "free";
  right: boolean | null;
  stage: StageDrawn;
  table: RoomName | null;
};

export type DeckDrawn = {
  names: string[];
  title: string;
};

export type DeskDrawn = {
  assignments: Assigned[];
  claims: ClaimRow[];
  code: string;
  games: Syllabus[];
  hardest: HardRuleDrawn[];
  learners: LearnerRow[];
  link: SharedLink;
  mode: "ask" | "follow" | "free";
  rulesets: TableChoice[];
  tables: TableRow[];
  unseated: string[];
};

export type Doubt = {
  about: "known" | "taken";
  known: string;
  name: string;
};

export type Explorable = {
  href: string;
  title: string;
};

export type HardRuleDrawn = {
  href: string;
  learners: number;
  line: string;
  place: string;
  times: number;
  title: string;
};

export type JoinDrawn = {
  code: string;
  doubt: Doubt | null;
  rooms: RoomEntry[];
};

export type LearnerRow = {
  done: number[];
  id: number;
  name: string;
  place: string;
  stuck: boolean;
};

export type LecternPicture = {
  address: string;
  answers: AnswerGroup[];
  code: string;
  connected: number;
  cue: number;
  learners: number;
  mode: "ask" | "follow" | "free";
  name: string;
  revealed: boolean;
  right: string | null;
};

export type Link = {
  href: string;
  label: string;
};

export type Network = {
  adapter: string;
  site: string;
};

export type NetworkDrawn = {
  networks: Network[];
  site: string;
};

export type RemovedDrawn = {
  name: string;
};

export type ReturnDrawn = {
  ended: string | null;
  name: string;
  number: number;
};

export type RoomEntry = {
  code: string;
  href: string;
  kind: string;
  name: string;
};

export type RoomName = {
  code: string;
  name: string;
};

export type SharedLink = {
  choice: boolean;
  local: boolean;
  qr: string[];
  site: string;
  url: string;
};

export type SharedTableDrawn = {
  code: string;
  gone: string;
  host: boolean;
  inClass: boolean;
  link: SharedLink | null;
  mustAct: boolean;
  onward: Link;
  over: boolean;
  seat: number | null;
  seats: (string | null)[];
  sitters: (number | null)[];
};

export type ShowDrawn = {
  asksForHand: boolean;
  caption: string;
  choices: string[];
  count: string;
  decks: DeckDrawn[];
  dice: boolean;
  ending: string;
  exit: string;
  forward: string;
  hand: number | string;
  heading: string;
  lectern: LecternPicture | null;
  names: string[];
  notes: string;
  offLine: boolean;
  onward: string;
  pause: number;
  right: string | null;
  roll: number | null;
  tool: string;
  whatIf: boolean;
};

export type StageDrawn = {
  choices: string[] | null;
  picks: boolean | null;
  right: string | null;
  text: string | null;
};

export type Syllabus = {
  editor: string | null;
  items: SyllabusItem[];
  name: string;
  puzzles: string | null;
};

export type SyllabusItem = {
  address: string;
  own?: boolean;
  present: string;
  print?: string;
  shelf: string;
  steps: number;
  title: string;
};

export type TableChoice = {
  houseRules: string[];
  id: string;
  pack: string | null;
  players: number[];
  title: string;
};

export type TableRow = {
  code: string;
  empty: number;
  name: string;
  over: boolean;
  people: string[];
};

export type TeachDrawn = {
  classes: RoomName[] | null;
  explorables: Explorable[];
  faults: string[];
  games: Syllabus[];
  problem: string | null;
};

export type WorkDrawn = {
  address: string;
  done: number;
  finished: string[];
  next: string;
  steps: number;
  title: string;
};
