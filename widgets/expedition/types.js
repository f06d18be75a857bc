// The view that snowtutor/games/expedition/view.py sends.

/**
 * @typedef {import("../shared/types.js").Basis} Basis
 * @typedef {{id: string, name: string}} Named
 * @typedef {{name: string, text: string}} Told
 * @typedef {{icon: string, amount: number, who: string}} Effect
 * @typedef {{effects: Effect[], text: string}} Outcome
 *
 * @typedef {Named & {kind: string, basis: Basis, text: string, ap: number | null, tools: number,
 *   single_use: boolean, passive: boolean, trap: string, effects: Effect[], dispose: string,
 *   owner: string}} Card
 * @typedef {Named & {basis: Basis, text: string, level: number, experience: number,
 *   next_level: number | null, most_spirit: number, positive: Told, negative: Told,
 *   specializations: (Named & Told)[], skills: Named[]}} Companion
 * @typedef {Companion & {spirit: number, frost: number, cold: string}} Member
 *   a rival's has only its name, Spirit and Frost
 * @typedef {Named & {text: string, basis: Basis, turns: number, flags: number, needed: number,
 *   home: boolean, reward: number}} Goal
 */

/**
 * @typedef {{name: string, terrain: string, type: string | null, flag?: true, visited?: true,
 *   used?: true, trap?: {name: string, kind: string, owner: number}}} Cell
 * @typedef {{at: string, path: string[], lead: string, members: Member[], dead: Named[],
 *   supplies: number, tools: number, luck: number, gold: number, found: number, fate: string,
 *   hand: Card[] | null, hand_size: number, deck: number, discard: number}} Squad
 * @typedef {{ap: number, spirit: number, frost: number, supplies: number, kills: string[],
 *   ends: boolean, wins: boolean, warning: string, route?: string[], unknown?: number}} Forecast
 * @typedef {{open: boolean, allowed: boolean, why_not: string, rule: string, tools: number,
 *   supplies: number, spirit: number, frost: number, discarded: string[], injuries: Named[],
 *   after: Record<string, {spirit: number, frost: number}>, warning: string}} Camp
 * @typedef {Named & {needs: {icon: string, text: string, met: boolean}[], open: boolean,
 *   least: number | null, odds: string, success: Outcome, failure: Outcome | null}} Choice
 * @typedef {{choice: string, die: number, least: number, passed: boolean}} Check
 * @typedef {Named & {type: string, text: string, basis: Basis, cell: string, choices: Choice[],
 *   check: Check | null}} Scene
 * @typedef {Named & {text: string, give: string, get: string}} Trade
 *
 * @typedef {object} Mission
 * @property {number} width
 * @property {number} height
 * @property {string} home
 * @property {Cell[]} cells
 * @property {Record<string, {name: string, ap: number, frost: number}>} terrains
 * @property {Record<string, {name: string, camp_tools: number}>} types
 * @property {Told & {kind: string, stage: number, basis: Basis}} weather
 * @property {number} round
 * @property {number} active
 * @property {"preparation" | "camp" | "activation" | "end" | "over"} phase
 * @property {number} die
 * @property {number} ap
 * @property {{scout: number, sort: number}} costs
 * @property {(Told & {rule: string})[]} influences
 * @property {Squad[]} squads
 * @property {Record<string, Forecast>} reach
 * @property {Forecast | null} stay
 * @property {Camp | null} camp
 * @property {Scene | null} event
 * @property {Trade[]} trades
 * @property {Card | null} aiming
 */

/**
 * @typedef {{now: number, least: number, most: number}} Limit
 *
 * @typedef {object} Lobby
 * @property {string[]} squad
 * @property {Companion[]} companions
 * @property {(Card & {owned: number, packed: number})[]} cards
 * @property {Record<string, {amount: number, weight: number, most: number}>} resources
 * @property {Record<"squad" | "deck" | "single_use" | "load", Limit>} limits
 * @property {Goal[]} missions
 * @property {string} why_not
 *
 * @typedef {Omit<Companion, "skills"> & {skills: Card[], learnable: Card[]}} Veteran one of the crew
 *
 * @typedef {object} City
 * @property {Veteran[]} roster
 * @property {(Card & {price: number})[]} shop
 * @property {(Companion & {price: number})[]} recruits
 * @property {{price: number, subjects: (Named & Told)[]}} school
 * @property {{companion: string, old: string} | null} learning
 * @property {number} collection
 *
 * @typedef {{mission: string, fate: string, gold: number, reputation: number, dead: string[],
 *   promoted: string[]}} Report
 * @typedef {{gold: number, reputation: number, missions: number, wins: number,
 *   report: Report | null}} Campaign
 * @typedef {{seat: number, goal: Goal, campaign: Campaign | null, lobby: Lobby | null,
 *   mission: Mission | null, city: City | null}} View
 *
 * @typedef {Mission & {seat: number, me: Squad, goal: Goal}} Trip a mission, from one seat
 */

export {};
