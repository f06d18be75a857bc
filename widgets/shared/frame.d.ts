// Written by scripts/write-types. Change the Python, and run that again.

export type Advice = {
  move: string;
  label: string;
  does: string[];
  often: string[];
  unsure: boolean;
  scores: string[];
  then: string | null;
};

export type Coaching = {
  advice: Comparison | null;
  replayed: number | null;
  review: ReviewFrame | null;
  thinking: boolean;
};

export type Comparison = {
  move: string;
  label: string;
  options: Option[];
  basis: string;
  can_judge: boolean;
};

export type DrillFrame = {
  pieces: DrillPiece[];
  single: boolean;
};

export type DrillPiece = {
  id: string;
  label: string;
  picked: boolean;
  right: boolean | null;
};

export type Frame = {
  coach?: Coaching;
  drill?: DrillFrame;
  handover: number | null;
  handsHidden?: boolean;
  houseRules: Record<string, Rule>;
  kept?: string;
  log: LogLine[];
  losses: Remark[];
  marking?: boolean;
  marks?: string[];
  moves: Offer[];
  names: string[];
  noUndo: string;
  notice: string;
  onward: Link | null;
  ownPack: boolean;
  part?: string[];
  pause?: number;
  paused?: boolean;
  playback?: PlaybackFrame;
  position: number;
  prompt: string;
  proposal: string | null;
  quiz?: boolean;
  refusal: Refused | null;
  result: ResultFrame | null;
  revision: number;
  rule: RuleId | null;
  ruleset: string;
  seat: number | null;
  standing?: ResultFrame;
  task: TaskFrame | null;
  toAct: number | null;
  undo: string | null;
  view: Record<string, unknown> | null;
  waiting: boolean;
  watching?: boolean;
  windows: Moment[];
  you: number | null;
};

export type HabitFrame = {
  advice: string;
  lesson: Link | null;
  text: string;
  won: boolean;
};

export type Hint = {
  label: string | null;
  level: number;
  move: string | null;
  rule: RuleId | null;
  window: number | null;
};

export type Link = {
  href: string;
  label: string;
};

export type LogLine = {
  fresh: boolean;
  id: string;
  kind: string;
  piece: string;
  rule: RuleId;
  seat: number | null;
  text: string;
};

export type Moment = {
  move: string | null;
  past: boolean;
  place: number | null;
  seat: number;
  text: string;
};

export type Offer = {
  label: string;
  move: string;
};

export type Option = {
  advice: Advice;
  own: boolean;
  standing: "behind" | "best" | "close" | "far";
  gap: number | null;
  ends: "" | "lost" | "won";
};

export type PlaybackFrame = {
  at: number;
  last: number;
  review: string;
};

export type Points = {
  label: string;
  points: number;
  rule: RuleId;
  working: string;
};

export type Refused = {
  reason: string;
  rule: RuleId;
};

export type Remark = {
  rule: RuleId;
  text: string;
};

export type ResultFrame = {
  lines: Points[][];
  scores: number[];
  together: boolean;
  verdict: string;
  winners: number[];
};

export type ReviewFrame = {
  chart: [number, number[]][];
  habits: HabitFrame[];
  playback: string | null;
  points: TurningPoint[] | null;
  progress: number | null;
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

export type ScriptFrame = {
  explain: boolean;
};

export type TaskFrame = {
  blamed?: boolean;
  choices?: string[];
  deadEnd?: string | null;
  focus: string[];
  hint: Hint | null;
  rules: RuleId[];
  say: string;
  script?: ScriptFrame;
  started: boolean;
  status: "lost" | "playing" | "won";
  text: string;
  tip?: Remark | null;
  workings?: string[];
};

export type TurningPoint = {
  place: number;
  turn: number;
  seat: number;
  played: string;
  instead: Comparison;
};
