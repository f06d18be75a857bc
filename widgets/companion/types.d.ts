// Written by scripts/write-types. Change the Python, and run that again.

export type AimLesson = {
  stage: "aim";
  text: string;
  rules: RuleId[];
  set_up: boolean;
};

export type BareTable = {
  form: StartForm;
  stamp: number;
  table: null;
  tools: Tool[];
  undo: string | null;
};

export type Bookmark = {
  stage: "aim" | "done" | "play" | "setup";
  step: number;
  scene: string;
  told: string[];
  fresh: string[];
  ticked: string[];
};

export type Carried = {
  checklist: Ticked;
  draw: string;
  fits: boolean;
  left: number;
  options: Record<string, boolean>;
  players: number;
  ruleset: string;
};

export type CountDrawn = {
  icon: string;
  label: string;
  most: number;
  values: number[];
};

export type Finish = {
  name: string;
  total: number;
  won: boolean;
};

export type GameDrawn = {
  day: string;
  id: number;
  outcome: Outcome;
  together: boolean;
  variant: string;
};

export type HistoryDrawn = {
  games: GameDrawn[];
  pad: string | null;
  players: Standing[];
  removed: GameDrawn[];
};

export type HubDrawn = {
  room: RoomLink | null;
  shelves: TileGroup[];
};

export type InstructionDrawn = {
  caveat: string;
  count: CountDrawn | null;
  looks: string;
  rule: Rule;
  text: string;
  zones: ZoneDrawn[];
};

export type LineDrawn = {
  label: string;
  points: number;
};

export type Onward = {
  label: string;
  command: string;
};

export type OptionDrawn = {
  chosen: boolean | string;
  description: string;
  name: string;
  players: number[];
  title: string;
  values: (boolean | string)[];
};

export type Outcome = {
  version: 1 | 2;
  ruleset: string;
  players: Finish[];
  verdict: string;
  stamp: number;
  withdrawn: boolean;
  corrected_at: number;
  removed: boolean;
  removed_at: number;
};

export type Pad = {
  step: number;
  finished: boolean;
  entered: Record<string, number>;
  day: string;
};

export type PadDrawn = {
  result: ScoresDrawn;
  steps: PadSectionDrawn[];
};

export type PadLine = {
  column: string;
  hint: string | null;
  icon: string;
  kind: "number" | "yes-no";
  label: string;
  least: number;
  most: number;
  overruled: number | null;
  value: number;
};

export type PadSectionDrawn = {
  ask: string;
  rules: RuleId[];
  sheets: PadSheet[];
  title: string;
};

export type PadSheet = {
  lines: PadLine[];
  name: string;
  seat: number;
  shared: boolean;
};

export type PartingLesson = {
  stage: "done";
  rules: RuleId[];
};

export type PhoneDrawn = {
  carried: Carried | null;
  home: string;
  kept: "corrected" | "following" | null;
  refusal: RefusalDrawn | null;
  room: RoomDrawn | null;
  step: number | null;
  tool: string;
};

export type PieceDrawn = {
  icon: string;
  name: string;
  amount: number;
  new: boolean;
};

export type PlayLesson = {
  stage: "play";
  ask: string;
  rules: RuleId[];
  known: RuleId[];
  choices: ResponseDrawn[];
  tool: string;
  ready: boolean;
};

export type PlayerDrawn = {
  lines: LineDrawn[];
  name: string;
  total: number;
};

export type RefusalDrawn = {
  rule: Rule;
  text: string;
};

export type ResponseDrawn = {
  icon: string;
  label: string;
};

export type RoomDrawn = {
  code: string;
  link: SharedLink;
  ownGame: boolean;
  phones: number;
  playing: boolean;
};

export type RoomLink = {
  code: string;
  href: string;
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

export type Said = {
  text: string;
  rule: RuleId;
  tone: "" | "bad" | "good";
};

export type ScoresDrawn = {
  players: PlayerDrawn[];
  rule: Rule;
  rules: Rule[];
  together: boolean;
  verdict: string;
  winners: string[];
};

export type SetupLesson = {
  stage: "setup";
  instruction: InstructionDrawn;
  steps: number;
};

export type SharedLink = {
  choice: boolean;
  local: boolean;
  qr: string[];
  site: string;
  url: string;
};

export type Standing = {
  name: string;
  games: number;
  wins: number;
  best: number;
  average: number;
};

export type StartForm = {
  names: string[];
  options: OptionDrawn[];
  players: number[];
  rulesets: [string, string][];
  seatWord: string;
  usual: string[];
};

export type Status = {
  onward: Onward[];
  phase: string;
  rounds: number | null;
  reminder: Said | null;
};

export type Table = {
  ruleset: string;
  names: string[];
  options: Record<string, boolean | string>;
  seed: number;
  play: unknown;
  round: number;
  seat: number;
  over: boolean;
  news: Said[];
  teaching: Bookmark;
  pad: Pad;
};

export type TableDrawn = {
  answers: unknown;
  lesson: AimLesson | SetupLesson | PlayLesson | PartingLesson;
  options: OptionDrawn[];
  pad: PadDrawn | null;
  rules: Record<string, Rule>;
  stamp: number;
  status: Status;
  table: Table;
  tools: Tool[];
  undo: string | null;
};

export type Ticked = {
  steps: string[];
  counts: Record<string, number[]>;
};

export type Tile = {
  blurb: string;
  href: string;
  icon: string;
  title: string;
};

export type TileGroup = {
  name: string;
  tools: Tile[];
};

export type Tool = {
  id: string;
  tab: string;
  title: string;
  blurb: string;
  icon: string;
};

export type ZoneDrawn = {
  title: string;
  width: number;
  pieces: PieceDrawn[];
};
