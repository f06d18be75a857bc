// The shapes that Python sends: snowtutor/tutor/tables/frames.py is the other side.

/**
 * The part of anywidget's module interface that we use.
 * @typedef {object} Model
 * @property {(trait: string) => any} get
 * @property {(event: string, listener: (...args: any[]) => void) => void} on
 * @property {(event: string, listener: (...args: any[]) => void) => void} off
 * @property {(message: object) => void} send
 *
 * @typedef {object} Host
 * @property {(ref: string) => Promise<Model>} getModel
 * @property {(ref: string) => Promise<{render: (to: {el: HTMLElement, signal: AbortSignal}) => Promise<void>}>} getWidget
 *
 * @typedef {{model: Model, el: HTMLElement, host: Host, signal: AbortSignal}} RenderProps
 */

/**
 * @typedef {"source" | "ruling" | "practice" | "own" | "mixed"} Basis
 * @typedef {{id: string, title: string, text: string, basis: Basis, reason: string}} Rule
 * @typedef {{id: string, text: string, kind: string, rule: string, seat: number | null, fresh: boolean}} LogLine
 * @typedef {{level: number, rule: string | null, window: number | null, move: string | null, label: string | null}} Hint
 *
 * @typedef {object} TaskFrame
 * @property {string} text
 * @property {string[]} focus the areas that stay bright; all of them if empty
 * @property {"playing" | "won" | "lost"} status
 * @property {string} say
 * @property {string[]} rules
 * @property {Hint | null} hint
 * @property {boolean} started
 * @property {string | null} [deadEnd] the move that put the goal out of reach
 * @property {boolean} [blamed] whether that move is known to be the one that lost the goal
 * @property {string[]} [choices] for a question
 * @property {string[]} [workings] the engine's account of a drill's answer
 * @property {{rule: string, text: string} | null} [tip] for a guided game
 *
 * @typedef {object} Result
 * @property {number[]} scores
 * @property {number[]} winners
 * @property {string} verdict
 * @property {boolean} together
 * @property {{label: string, points: number, rule: string}[][]} lines
 *
 * @typedef {object} Advice
 * @property {string} move
 * @property {string} label
 * @property {string[]} does what happened in every deal that the coach imagined
 * @property {boolean} unsure whether the rest depends on chance, hidden cards or a rival
 * @property {string[]} often what then happened in at least half of them
 * @property {string[]} scores the score lines that change
 * @property {string | null} then the move that it prepares
 *
 * @typedef {{place: number, turn: number, seat: number, played: string, instead: Advice}} TurningPoint
 * @typedef {{chart: [number, number[]][], progress: number | null, points: TurningPoint[] | null}} Review
 * @typedef {{advice: Advice | null, replayed: number | null, review: Review | null}} Coaching
 *
 * @typedef {{id: string, label: string, picked: boolean, right: boolean | null}} DrillPiece
 *
 * @typedef {object} Frame
 * @property {number} revision grows with every frame
 * @property {number} position changes when the position does
 * @property {string} ruleset
 * @property {boolean} ownPack whether its owner entered any of the components
 * @property {number | null} seat whose view this is
 * @property {number | null} toAct
 * @property {string[]} names
 * @property {any} view null while the device is being passed on
 * @property {string} prompt
 * @property {string | null} rule
 * @property {{move: string, label: string}[]} moves
 * @property {string | null} proposal
 * @property {string | null} undo
 * @property {boolean} waiting
 * @property {number | null} handover
 * @property {{place: number, seat: number, text: string, past: boolean}[]} windows oldest first; `past` if
 *   something has happened since
 * @property {LogLine[]} log newest first
 * @property {{reason: string, rule: string} | null} refusal
 * @property {string} notice
 * @property {Result | null} result
 * @property {{label: string, href: string} | null} onward
 * @property {TaskFrame | null} task
 * @property {Coaching} [coach] in free play
 * @property {{pieces: DrillPiece[], single: boolean}} [drill]
 * @property {boolean} [quiz] a drill waits for its answer, which the board must not print
 * @property {string[]} [marks] the pieces that a teacher has marked
 * @property {boolean} [marking] whether a tap marks
 * @property {boolean} [handsHidden]
 * @property {number} [pause] between bots' moves, in milliseconds
 * @property {boolean} [watching] it is someone else's board
 */

export {};
