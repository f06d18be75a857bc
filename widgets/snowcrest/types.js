// The view that snowtutor/games/snowcrest/view.py sends.

/**
 * @typedef {{n: number, what: string}} Amount
 * @typedef {{verb: string, n: number, what: string, per: string}} Effect
 * @typedef {{price: Amount | null, effects: Effect[], text: string, side: string}} Action
 * @typedef {{name: string, text: string, note: string, basis: import("../shared/types.js").Basis}} Label
 * @typedef {Label & {group: string, cost: number, corner: Amount | null, actions: Action[], anti_curse: boolean}} Card
 * @typedef {Amount & {text: string}} Need
 * @typedef {Label & {deck: string, curse: Need[], lesser_curse: Need[], reward: Action}} Spirit
 * @typedef {Label & {id: string, scrolls: number, goal: (Amount & {have: number[]})[]}} Achievement
 * @typedef {{piece: string, card: string | null, down: boolean, completes_line: boolean, in_line: boolean}} Space
 * @typedef {{piece: string, kind: string, used: boolean, pays: string}} Building
 *
 * @typedef {object} Player
 * @property {Space[]} village
 * @property {boolean} must_rest
 * @property {Record<string, number>} rest_gives
 * @property {string[] | null} hand
 * @property {number} hand_size
 * @property {number} deck
 * @property {string[]} discards
 * @property {Record<string, number>} tokens
 * @property {Building[]} buildings
 * @property {number} omen
 * @property {number} black_omens
 * @property {number} scrolls
 * @property {string[]} achievements
 *
 * @typedef {object} View
 * @property {number} seat
 * @property {boolean} basic
 * @property {number} active
 * @property {boolean} last_round
 * @property {number} pool
 * @property {(string | null)[]} display
 * @property {{juniper: number, full: number}} forest
 * @property {number} guardians
 * @property {Spirit | null} spirit
 * @property {Achievement[]} achievements
 * @property {Record<string, number>} supply
 * @property {Record<string, string>} building_pays
 * @property {number[]} building_points
 * @property {{best: number, worst: number}} omen_track
 * @property {{bids: {seat: number, bid: number}[], prize: number} | null} meditation
 * @property {string | null} acting
 * @property {string | null} held
 * @property {{kind: string, seat: number, part?: number, lesser?: boolean, least?: number, most?: number | null} | null} pending
 * @property {Player[]} players
 * @property {Record<string, Card>} cards
 */

export {};
