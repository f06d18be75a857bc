// ESLint settings that hold our JavaScript and CSS to what iOS 16.4 can do, by MDN's data.
// The language itself is held by `ecmaVersion`, and its library by `lib` in tsconfig.json.

import { createRequire } from "node:module";

import css from "@eslint/css";

const { api } = createRequire(import.meta.url)("@mdn/browser-compat-data");
const OLDEST = 16.4;
const message = `iOS ${OLDEST} lacks it, on an iPhone at least.`;

function works({ __compat: { support } }) {
  return [support.safari_ios].flat().some((since) => {
    if (
      !since?.version_added ||
      since.version_removed ||
      since.prefix ||
      since.alternative_name ||
      since.flags
    )
      return false;
    const iPadOnly = since.partial_implementation && /iPad|iPhone/.test(since.notes);
    return !iPadOnly && parseFloat(since.version_added.replace("≤", "")) <= OLDEST;
  });
}

/** Each member of each interface that works. One that does not is caught by its own name. */
const members = Object.entries(api)
  .filter(([, feature]) => works(feature))
  .flatMap(([owner, { __compat, ...own }]) =>
    Object.entries(own).map(([name, feature]) => ({ owner, name, works: works(feature) })),
  );
const lacking = members.filter((member) => !member.works);
const somewhere = new Set(members.filter((member) => member.works).map(({ name }) => name));

const missing = (owners) =>
  lacking.filter(({ owner }) => owners.includes(owner)).map(({ name }) => name);
const oneOf = (names) => `/^(${[...new Set(names)].join("|")})$/`;

// A linter knows no types, so a method goes by its name, unless another interface has one that works.
const methods = lacking.map(({ name }) => name).filter((name) => !somewhere.has(name));
const statics = lacking.filter(({ name }) => name.endsWith("_static"));
const globals = new Set([
  ...Object.keys(api).filter((name) => !works(api[name])),
  ...missing(["Window"]),
]);

/**
 * A use through `?.` is allowed, as is reading a property to see whether it is there.
 * @param {string[]} [guarded] methods that these files call only where they exist
 */
export const scripts = (guarded = []) => ({
  "no-restricted-globals": ["error", ...[...globals].map((name) => ({ name, message }))],
  "no-restricted-properties": [
    "error",
    ...statics.map(({ owner, name }) => ({
      object: owner,
      property: name.replace("_static", ""),
      message,
    })),
  ],
  "no-restricted-syntax": [
    "error",
    ...[
      `CallExpression[optional=false][callee.property.name=${oneOf(methods.filter((name) => !guarded.includes(name)))}]`,
      `MemberExpression[optional=false][object.object.name=/^(navigator|document)$/][object.property.name=${oneOf(missing(["Navigator", "Document"]))}]`,
    ].map((selector) => ({ selector, message })),
  ],
});

// All of Baseline 2022 is in iOS 16.4. So are these, which other browsers gained later.
const later = {
  allowAtRules: ["container"],
  allowFunctions: ["color-mix"],
  allowProperties: [
    "container",
    "container-type",
    "mask",
    "outline",
    "overscroll-behavior",
    "user-select",
    "zoom",
  ],
  allowSelectors: ["has"],
  allowUnits: ["cqw", "cqh"],
};

export const styles = {
  files: ["widgets/**/*.css", "snowtutor/**/*.css"],
  plugins: { css },
  language: "css/css",
  rules: {
    "css/use-baseline": [
      "error",
      {
        available: 2022,
        ...later,
        // Nothing is lost where these are ignored.
        allowProperties: [
          ...later.allowProperties,
          "accent-color",
          "print-color-adjust",
          "scrollbar-color",
          "scrollbar-width",
        ],
        allowPropertyValues: { "break-after": ["avoid"] },
      },
    ],
    "no-restricted-syntax": [
      "error",
      {
        selector:
          "Block:not(:has(> Declaration[property='-webkit-user-select'])) > Declaration[property='user-select']",
        message: "iOS knows only -webkit-user-select, so give both.",
      },
    ],
  },
};
