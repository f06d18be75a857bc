// How others get in: a code to type, and a QR code to scan.

import { h } from "../shared/dom.js";
import { qrCode } from "../shared/qr.js";

/** An address as one would type it. @param {string} site */
export const spoken = (site) => site.replace(/^https?:\/\/|\/$/g, "");

/** @param {string} code */
export const spaced = (code) => `${code.slice(0, 3)} ${code.slice(3)}`;

/** @param {import("../shared/qr.js").Link} link */
export const otherNetwork = ({ choice }) =>
  choice &&
  h(
    "a.st-button",
    { href: `#/network${location.hash.slice(1)}` },
    "Phones cannot connect? Change network",
  );

/**
 * @param {string} code
 * @param {import("../shared/qr.js").Link} link
 */
export function invitation(code, link) {
  const how = link.local
    ? "Only this computer can join. To let phones in, start Snowtutor with “--lan”."
    : `Scan this, or open ${spoken(link.site)} and tap “Join with a code”.`;
  return h(
    "section.st-panel.st-card.rm-invitation",
    h("p.rm-code", { "data-code": code }, spaced(code)),
    h("a", { href: link.url, "aria-label": "The link to join" }, qrCode(link)),
    h("p.st-quiet", how),
    otherNetwork(link),
  );
}
