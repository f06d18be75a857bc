// What a seat sees: the views in snowtutor/games/snow_planner are the other side.

/**
 * @typedef {[kind: string, amount: number, per?: string, every?: number]} Item
 *
 * @typedef {object} Card
 * @property {string} name
 * @property {string} kind
 * @property {import("../shared/types.js").Basis} basis
 * @property {string} text
 * @property {string} [colour]
 * @property {Item[]} [needs]
 * @property {Item[]} [cost]
 * @property {Item[]} [reward]
 * @property {Item[]} [back]
 * @property {Item[][]} [days]
 * @property {string} [when]
 * @property {number} [penalty]
 *
 * @typedef {{seat: number, die: string, face: number}} PlacedDie
 * @typedef {{id: string, modifier: number, open: boolean, dice: PlacedDie[]}} Space
 * @typedef {{id: string, name: string, text: string, spaces: Space[]}} Area
 * @typedef {{card: string, day: number, last_day: number, served: boolean}} Stay
 * @typedef {{value: number, reach: string[], can_pay: string[], refresh: boolean, with_snowman?: Reach}} Reach
 * @typedef {{card: string, ranks: (number | "blocked" | null)[], progress: number[]}} Milestone
 * @typedef {{id: string, passed: boolean, have: number, target: number, text: string}} Test
 *
 * @typedef {object} PyramidSpace
 * @property {string} id
 * @property {number} row
 * @property {Item[]} cost
 * @property {Item[]} reward
 * @property {number | null} over
 * @property {{owner: number, colour: string, window: string | null} | null} project
 * @property {Record<string, string[]>} [fails]
 *
 * @typedef {object} Hotel
 * @property {string} name
 * @property {number} opening
 * @property {number} points
 * @property {number} score
 * @property {number} promotion
 * @property {Record<string, number>} stock
 * @property {{id: string, face: number, space: string | null}[]} dice
 * @property {Record<string, Stay | null>} rooms
 * @property {string[]} checked_out
 * @property {string[]} vips
 * @property {Record<string, string>} windows
 * @property {number} hand
 * @property {string[]} lasting
 * @property {string | null} talent
 * @property {{space: string, name: string, colour: string}[]} projects
 * @property {Record<string, number>} houses
 * @property {Record<string, number>} tracks
 * @property {Record<string, number>} multipliers
 * @property {number} tiles
 * @property {number} triggers
 * @property {number} [cubes]
 * @property {number} [sleds]
 * @property {number} [sleds_up]
 *
 * @typedef {object} View
 * @property {number} seat
 * @property {number} round
 * @property {number} rounds
 * @property {string} phase
 * @property {string | null} round_card
 * @property {number[]} order
 * @property {{kind: string, seat: number, value?: number, colour?: string} | null} pending
 * @property {Record<string, Card>} cards
 * @property {Area[]} areas
 * @property {string[]} station
 * @property {number} leaving
 * @property {{card: string, owner: number | null}[]} goals
 * @property {number} goals_left
 * @property {Hotel[]} hotels
 * @property {string[]} hand
 * @property {Record<string, number>} decks
 * @property {Record<string, number>} window_supply
 * @property {Record<string, Item[]>} grid
 * @property {{at: number, reward: Item[]}[]} promotion_marks
 * @property {number} third_worker_at
 * @property {Record<string, string>} vips
 * @property {Record<string, string | null>} projects
 * @property {string[]} building
 * @property {Record<string, Record<string, Reach>>} reach
 * @property {number[]} track_values
 * @property {Item[][]} purple_rewards
 * @property {number} score_token
 * @property {number[]} rank_points
 * @property {Milestone[]} milestones
 * @property {string[]} milestone_offer
 * @property {string[]} talent_offer
 * @property {string[]} tiles
 * @property {string[]} tile_offer
 * @property {number | null} snowman
 * @property {{key: string, card: string, cubes: number[]}[]} [shared] this and the rest are co-op
 * @property {number} [card_tokens]
 * @property {PyramidSpace[]} [pyramid]
 * @property {import("../shared/types.js").Basis} [pyramid_basis]
 * @property {Test[]} [tests]
 * @property {number} [inspector_loss]
 * @property {number} [block_round]
 */

export {};
