// Written by scripts/write-types. Change the Python, and run that again.

export type BackupDrawn = {
  questions: ImportQuestion[];
  report: string[];
};

export type BookEntry = {
  done: number;
  grade?: number;
  guided: boolean;
  href: string;
  playing?: boolean;
  quick: boolean;
  retry?: string | null;
  section: string;
  steps: number;
  summary: string;
  tags?: string[];
  title: string;
};

export type BotEntry = {
  id: string;
  label: string;
};

export type Box = {
  blurb: string;
  companion: string | null;
  cover: string;
  done: number;
  href: string;
  learn: string | null;
  lookup: string;
  name: string;
  play: string;
  quick: "done" | "open" | null;
  resume: string | null;
  steps: number;
};

export type Dot = {
  done: boolean;
  here: boolean;
  href: string;
  title: string;
};

export type DrillEntry = {
  href: string;
  title: string;
};

export type GameRow = {
  about: string;
  endedAt: number | null;
  headline: string;
  id: number;
  replay: string;
  review: string | null;
  scores: string[];
  won: boolean;
};

export type GamesDrawn = {
  games: GameRow[];
  limit: number;
  play: string;
  record: RecordRow[];
};

export type HomeDrawn = {
  games: Box[];
  rooms: RoomEntry[];
};

export type ImportQuestion = {
  erases: boolean;
  here: string;
  id: number;
  there: string;
  what: string;
};

export type LearnerEntry = {
  name: string;
  number: number;
};

export type LearnersDrawn = {
  current: number;
  learners: LearnerEntry[];
  name: string;
};

export type MapDrawn = {
  blurb: string;
  companion: string | null;
  cover: string;
  done: number;
  games: string | null;
  href: string;
  learn: string | null;
  lessons: BookEntry[];
  lookup: string;
  name: string;
  play: string;
  practice: PracticeOffers;
  puzzles: BookEntry[];
  quick: "done" | "open" | null;
  resume: string | null;
  rules: string;
  steps: number;
};

export type OptionForm = {
  default: boolean | string | number;
  description: string;
  name: string;
  players: number[];
  title: string;
  values: (boolean | string | number)[];
};

export type PracticeOffers = {
  drills: DrillEntry[];
  editor: string | null;
  know: string | null;
  mined: string | null;
  ready: string | null;
};

export type PresetEntry = {
  blurb: string;
  id: string;
  resume: string | null;
  title: string;
};

export type ProblemDrawn = {
  onward?: WayUp;
  problem: string;
};

export type RecordRow = {
  lost: number;
  name: string;
  shared: number;
  won: number;
};

export type RoomEntry = {
  code: string;
  href: string;
  kind: string;
  name: string;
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

export type RulesDrawn = {
  rules: Rule[];
};

export type RulesetForm = {
  hidesHands: boolean;
  id: string;
  names: string[];
  options: OptionForm[];
  players: number[];
  seatWord: string;
  title: string;
  together: boolean;
};

export type SetupDrawn = {
  bots: BotEntry[];
  games: string | null;
  pack: string | null;
  presets: PresetEntry[];
  resume: string | null;
  rulesets: RulesetForm[];
};

export type ShellDrawn = {
  address: string | null;
  asked: string;
  count: number;
  data: unknown;
  heading: string;
  kind: string;
  up: WayUp | null;
  who: Who | null;
};

export type ShellPages = {
  game: MapDrawn;
  home: HomeDrawn;
  problem: ProblemDrawn;
  rules: RulesDrawn;
  setup: SetupDrawn;
  start: StartDrawn;
  step: StepDrawn;
};

export type StartDrawn = {
  about: string;
  answers: Record<string, string>;
  question: string;
};

export type StepDrawn = {
  links?: Record<string, string>;
  prose: string;
  steps: Dot[];
  title: string;
};

export type WayUp = {
  href: string;
  label: string;
};

export type Who = {
  name: string;
  shared: boolean;
};
