// Written by scripts/write-types. Change the Python, and run that again.

export type InvitationDrawn = {
  last: LastCheck | null;
  start: string;
  total: number;
};

export type KnowDrawn = {
  counts: Record<"begun" | "shaky" | "solid" | "unseen", number>;
  practise: string;
  ready: string | null;
  topics: TopicEntry[];
  weak: number;
};

export type LastCheck = {
  href: string;
  right: number;
  total: number;
};

export type LookingDrawn = {
  found: boolean;
};

export type ResultDrawn = {
  again: string;
  answers: ("missed" | "right" | null)[];
  earlier: RuleEntry[];
  know: string;
  missed: RuleEntry[];
  resume: string | null;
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

export type RuleEntry = {
  last: "helped" | "missed" | "right" | null;
  level: "begun" | "shaky" | "solid" | "unseen";
  practise: string | null;
  rule: Rule;
};

export type TopicEntry = {
  name: string;
  rules: RuleEntry[];
};
