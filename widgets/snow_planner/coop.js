// The Co-op board, and the three tests of victory.

import { h } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { capital, costs, cube, gains, spoken, symbol } from "./art.js";
import { isQuiz, myDecision, part, projectBack } from "./cards.js";
import { windowSpace } from "./hotel.js";

/**
 * @import {PieceProps, Pieces} from "../shared/pieces.js"
 * @import {PyramidSpace, View} from "./types.js"
 */

/** @type {Record<string, string>} */
const TESTS = { projects: "Projects", windows: "Windows", average: "Average" };

/**
 * What fails for the Project in hand. With none, what fails for every colour, and which would fit.
 * @param {View} view
 * @param {NonNullable<PyramidSpace["fails"]>} fails
 */
function verdict(view, fails) {
  const colour = view.pending?.kind === "site" && view.cards[view.building[0]].colour;
  if (colour) return { failed: fails[colour], fitting: [] };
  const colours = Object.keys(fails);
  const fitting = colours.filter((one) => !fails[one].includes("colour"));
  const failed = fails[colours[0]].filter((condition) =>
    colours.every((one) => fails[one].includes(condition)),
  );
  return { failed, fitting: fitting.length < colours.length ? fitting : [] };
}

/**
 * @param {View} view
 * @param {Pieces} ui
 * @param {PyramidSpace} space
 */
function pyramidSpace(view, ui, { id, cost, reward, over, project, fails }) {
  const title = id.toUpperCase();
  if (project) {
    const { owner, colour, window } = project;
    /** @type {PieceProps} */
    const props = {
      key: `built ${id}`,
      "data-edit": `brick ${id}`,
      name: `Co-op space ${title}: ${view.hotels[owner].name}'s ${colour} Project, ${window ?? "no"} Window`,
      rule: "new-challenge.coop-window",
      class: `sp-${colour}`,
    };
    const face = [
      h("span.sp-brick-head", h("b", title), cube(view, owner)),
      projectBack(colour, window),
    ];
    return myDecision(view) === "site"
      ? ui.piece("button.sp-brick.sp-built", { ...props, move: `site ${id}` }, face)
      : windowSpace(view, ui, id, "button.sp-brick.sp-built", props, face);
  }
  const { failed, fitting } =
    fails && !isQuiz(ui) ? verdict(view, fails) : { failed: [], fitting: [] };
  const needs = [
    over !== null && `more than ${over} points`,
    fitting.length > 0 && `a Project that is ${fitting.join(" or ")}`,
  ].filter(Boolean);
  /** @type {PieceProps} */
  const props = {
    key: id,
    move: `site ${id}`,
    name: `Co-op space ${title}${failed.length ? `. Fails: ${failed.join(", ")}` : ""}`,
    about: `Pay ${spoken(cost)}, and everyone gains ${spoken(reward)}.${needs.length ? ` It needs ${needs.join(" and ")}.` : ""}`,
    rule: failed.length ? `new-challenge.pyramid-${failed[0]}` : "new-challenge.coop-project",
    basis: ui.packBasis,
    "data-edit": `brick ${id}`,
    "data-fails": failed.join(" "),
  };
  return ui.piece(
    "button.sp-brick",
    props,
    h(
      "span.sp-brick-head",
      h("b", title),
      over !== null && h("span.sp-amount", `>${over}`, symbol("point")),
    ),
    h("span.sp-row", costs(cost)),
    h("span.sp-row", h("small", "All"), gains(reward)),
    fitting.length > 0 &&
      h(
        "span.sp-row",
        h("small", "Fits"),
        fitting.map((colour) => symbol(`${colour}-house`)),
      ),
    h(
      "span.sp-fails",
      failed.map((condition) => h("span.sp-fail", h("i.sp-cross"), capital(condition))),
    ),
  );
}

/**
 * @param {View} view
 * @param {Pieces} ui
 */
export function pyramid(view, ui) {
  const spaces = view.pyramid;
  if (!spaces) return null;
  const rows = [...new Set(spaces.map(({ row }) => row))].reverse().map((row) =>
    h(
      "div.sp-course",
      { style: `--bricks: ${spaces.filter((space) => space.row === row).length}` },
      spaces.filter((space) => space.row === row).map((space) => pyramidSpace(view, ui, space)),
    ),
  );
  const builder = view.hotels[view.pending?.seat ?? view.seat].name;
  const ours =
    view.pyramid_basis === "practice" ? "shape, points, costs and rewards" : "costs and rewards";
  const foot = h(
    "p.sp-foot",
    !isQuiz(ui) && `A cross is what stops ${builder} now. `,
    `The ${ours} are ${ui.frame.ownPack ? "ours unless you entered them" : "our own"}.`,
  );
  return part(ui, "pyramid", "Co-op board", h("div.sp-pyramid", rows), foot);
}

/**
 * @param {View} view
 * @param {Pieces} ui
 */
export function victory(view, ui) {
  if (!view.tests || ui.frame.quiz) return null;
  const quiz = isQuiz(ui);
  const scores = view.hotels.map(({ name, score }) => `${name} ${score}`).join(", ");
  const tests = view.tests.map(({ id, passed, have, target, text }) => {
    const average = id === "average";
    const figure = average
      ? `${quiz ? "?" : have}, need >${target}`
      : target
        ? `${have} of ${target}`
        : "None due yet";
    /** @type {PieceProps} */
    const props = {
      key: id,
      name: `${TESTS[id]}: ${figure}${quiz ? "" : passed ? ". Passed for now" : ". Not passed yet"}`,
      about: [!quiz && text, average && `If the game ended now: ${scores}.`]
        .filter(Boolean)
        .join(" "),
      rule: `new-challenge.victory-${id}`,
      "data-test": id,
      class: { passed: passed && !quiz, idle: !target, open: quiz },
    };
    return ui.piece(
      "button.sp-test",
      props,
      icon(quiz ? "ask" : passed ? "check" : "close"),
      h("span", h("b", TESTS[id]), h("span", figure)),
    );
  });
  return h(
    "div.sp-victory",
    { "data-area": "victory", role: "group", "aria-label": "The three tests of victory" },
    tests,
  );
}
