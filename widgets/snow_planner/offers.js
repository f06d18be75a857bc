// Choices that are laid out only for a moment: drafts, Bonus tiles, colours, VIPs and Sled loads.

import { h } from "../shared/dom.js";
import { amounts, areaSymbol, capital, cube, gains, symbol } from "./art.js";
import { aboutCard, myDecision, part, projectBack } from "./cards.js";

/**
 * @import {Child} from "../shared/dom.js"
 * @import {PieceProps, Pieces} from "../shared/pieces.js"
 * @import {View} from "./types.js"
 */

/**
 * @param {View} view
 * @param {Pieces} ui
 * @returns {[title: string, pieces: Child[]] | null}
 */
function onOffer(view, ui) {
  /** @type {(id: string, move: string, rule: RuleId, picture: Child) => Child} */
  const offer = (id, move, rule, picture) => {
    const card = view.cards[id];
    const props = {
      ...aboutCard(card, rule),
      key: id,
      move,
      class: [
        card.colour && `sp-${card.colour}`,
        { busy: ((card.needs ?? card.reward)?.length ?? 0) > 1 && !card.colour },
      ],
    };
    return ui.piece(
      "button.sp-card.sp-offer",
      props,
      h("span.sp-picture", picture),
      h("b.sp-name", card.name),
      h("small", card.text),
    );
  };
  const kind = myDecision(view);
  if (view.talent_offer.length && kind !== "draft-events") {
    const talent = (/** @type {string} */ id) => [
      areaSymbol(view.cards[id].when ?? "pip"),
      h("i.sp-arrow"),
      gains(view.cards[id].reward),
    ];
    return [
      "Talents",
      view.talent_offer.map((id) =>
        offer(id, `talent ${id}`, "new-season.talent-draft", talent(id)),
      ),
    ];
  }
  if (view.pending?.kind === "draft-milestone") {
    return [
      "Milestones",
      view.milestone_offer.map((id) =>
        offer(id, `milestone ${id}`, "new-season.milestone-draft", amounts(view.cards[id].needs)),
      ),
    ];
  }
  if (kind === "tile")
    return [
      "Bonus tiles",
      view.tile_offer.map((id) => offer(id, `keep ${id}`, "new-season.bonus-tile", symbol("tile"))),
    ];
  if (kind === "vip") {
    const vips = Object.entries(view.vips);
    return [
      "VIPs",
      vips.map(([colour, id]) =>
        offer(id, `vip ${colour}`, "snow-planner.vip", [symbol(`${colour}-guest`), symbol("vip")]),
      ),
    ];
  }
  if (kind === "window-colour") {
    const panes = Object.entries(view.window_supply).map(([colour, left]) => {
      /** @type {PieceProps} */
      const props = {
        move: `colour ${colour}`,
        name: `${capital(colour)} Window`,
        rule: "snow-planner.window",
        class: `sp-${colour}`,
      };
      return ui.piece(
        "button.sp-card.sp-offer",
        props,
        h("span.sp-picture", symbol(`${colour}-window`)),
        h("b.sp-name", capital(colour)),
        h("small", `${left} left`),
      );
    });
    return ["Window supply", panes];
  }
  return null;
}

/** @param {Pieces} ui */
function snowmanUses(ui) {
  /** @type {(move: string, name: string, rule: RuleId, picture: Child) => Child} */
  const use = (move, name, rule, picture) =>
    ui.piece(
      "button.sp-card.sp-offer",
      { move, name, rule },
      h("span.sp-picture", picture),
      h("b.sp-name", name),
    );
  return [
    use("snowman", "Take 1 point, and pass it on", "new-season.snowman-cleaning", [
      symbol("snowman"),
      h("i.sp-arrow"),
      gains([["point", 1]]),
    ]),
    use("done", "Keep it", "new-season.snowman-keep", symbol("snowman")),
  ];
}

/**
 * @param {View} view
 * @param {Pieces} ui
 */
function sledLoads(view, ui) {
  const resources = Object.keys(view.hotels[view.seat].stock);
  return view.hotels.map(
    ({ name, word, stock }, seat) =>
      seat !== view.seat &&
      resources.map((kind) => {
        /** @type {PieceProps} */
        const props = {
          move: `sled ${kind} ${word}`,
          name: `${capital(kind)} for ${name}, who has ${stock[kind]}`,
          rule: "new-challenge.dog-sled",
        };
        return ui.piece(
          "button.sp-chip.sp-load",
          props,
          h("span.sp-trade", symbol(kind), h("i.sp-arrow"), cube(view, seat)),
          `${name} has ${stock[kind]}`,
        );
      }),
  );
}

/**
 * @param {Child[]} pieces
 * @param {boolean} [wordy] then a wide screen gives each a row
 */
const laidOut = (pieces, wordy) =>
  h(
    "div.sp-cards",
    { class: { paired: [2, 4].includes(pieces.length), "in-rows": wordy } },
    pieces,
  );

/**
 * @param {View} view
 * @param {Pieces} ui
 */
export function offers(view, ui) {
  // The Sled and the Snowman are the publisher's, so they have no Practice label.
  /** @type {(title: string, pieces: Child) => Child} */
  const published = (title, pieces) =>
    h("section.st-panel.sp-part", { "data-area": "choice" }, h("h3", title), pieces);
  if (ui.held("sled"))
    return published("Dog Sled: send one", h("div.sp-cards", sledLoads(view, ui)));
  if (myDecision(view) === "snowman") return published("The Snowman", laidOut(snowmanUses(ui)));
  const offered = onOffer(view, ui);
  const wordy = !["vip", "window-colour"].includes(myDecision(view));
  return offered && part(ui, "choice", offered[0], laidOut(offered[1], wordy));
}

/**
 * The Project that waits to be put somewhere.
 * @param {View} view
 * @param {Pieces} ui
 */
export function inHand(view, ui) {
  if (myDecision(view) !== "site") return null;
  const card = view.cards[view.building[0]];
  return h(
    "div.sp-in-hand.st-pinned",
    { "data-subject": true },
    ui.piece(
      "button.sp-built",
      { ...aboutCard(card, "new-challenge.coop-project"), class: `sp-${card.colour}` },
      projectBack(card.colour ?? ""),
      h("small", card.name),
    ),
    !ui.frame.drill &&
      ui.piece(
        "button.st-button",
        { move: "site hotel", name: "Your Hotel", rule: "new-challenge.coop-project" },
        symbol("hotel"),
        "Keep it by your Hotel",
      ),
  );
}
