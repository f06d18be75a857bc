import { h } from "./dom.js";

/** @typedef {import("./link.js").SharedLink} Link */

const QUIET_ZONE = 4;

/** @param {Link} link */
export function qrCode({ qr }) {
  if (!qr.length) return null;
  const runs = qr.flatMap((row, y) =>
    [...row.matchAll(/1+/g)].map(
      (run) => `M${run.index} ${y}h${run[0].length}v1h-${run[0].length}z`,
    ),
  );
  const side = qr.length + 2 * QUIET_ZONE;
  const viewBox = `${-QUIET_ZONE} ${-QUIET_ZONE} ${side} ${side}`;
  const props = { viewBox, role: "img", "aria-label": "QR code", "shape-rendering": "crispEdges" };
  return h("svg.st-qr", props, h("path", { d: runs.join("") }));
}
