// Each game's rule-ids.d.ts adds its own, so tsc refuses an id that no game has.
interface RuleIds {}
type RuleId = keyof RuleIds;
