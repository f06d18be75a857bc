// How others get in: a code to type, and a QR code to scan.

import { h } from "../shared/dom.js";
import { qrCode } from "../shared/qr.js";

/**
 * @param {string} code
 * @param {import("../shared/qr.js").Link} link
 */
export function invitation(code, link) {
  const how = link.local
    ? "Only this computer can join. To let phones in, start Snowtutor with “--lan”."
    : `Scan this, or open ${link.site.replace(/^https?:\/\/|\/$/g, "")} and tap “Join with a code”.`;
  return h(
    "section.st-panel.st-card.rm-invitation",
    h("p.rm-code", { "data-code": code }, `${code.slice(0, 3)} ${code.slice(3)}`),
    h("a", { href: link.url, "aria-label": "The link to join" }, qrCode(link)),
    h("p.st-quiet", how),
  );
}
