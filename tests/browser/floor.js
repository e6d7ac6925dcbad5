/** Fails if the page uses what, by MDN's data, the oldest Safari that it promises does not have. */

import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";

const FLOOR = 15.4;
const WEB = process.argv[2] ?? "src/whist/web";
const { api, css, javascript } = createRequire(import.meta.url)("@mdn/browser-compat-data");

/** The page works without these, which are polish. */
const OPTIONAL = [
  "accent-color",
  "cursor",
  "forced-color-adjust",
  "overscroll-behavior",
  "resize",
  "scrollbar-color",
  "text-wrap",
  "user-select",
];

function isMissing(feature) {
  const support = feature?.__compat?.support.safari_ios;
  const isReached = (version) => Number.parseFloat(String(version).replace("≤", "")) <= FLOOR;
  const has = (span) => !span.flags && isReached(span.version_added) && !isReached(span.version_removed);
  return support !== undefined && ![support].flat().some(has);
}

/** Whether `name` is known to some of `owners`, and Safari lacks it in them all. */
function isMissingFrom(owners, name) {
  const known = owners.filter((owner) => Object.hasOwn(owner, name));
  return known.length > 0 && known.every((owner) => isMissing(owner[name]));
}

const globals = { ...api, ...javascript.builtins };
const types = [css.types, ...Object.values(css.types)];

/** For each kind of file, patterns and whether what they match is missing. */
const CHECKS = {
  css: [
    [/^\s*([a-z-]+):\s/gm, (name) => isMissing(css.properties[name])],
    [/^\s*([a-z-]+): ([a-z-]+)[ ;]/gm, (name, value) => isMissing(css.properties[name]?.[value])],
    [/@([a-z-]+)/g, (name) => isMissing(css["at-rules"][name])],
    [/:([a-z-]+)/g, (name) => isMissing(css.selectors[name])],
    [/(?<![:\w-])([a-z-]+)\(/g, (name) => isMissingFrom(types, name)],
    [/\d(cq)[a-z]+/g, () => isMissing(css.types.length.container_query_length_units)],
    [/\d(r?lh)\b/g, (name) => isMissing(css.types.length[name])],
    [/@media[^{]*([<>])/g, () => isMissing(css["at-rules"].media.range_syntax)],
    [/^\s*(&)/gm, () => isMissing(css.selectors.nesting)],
  ],
  js: [
    [/new ([A-Z]\w+)/g, (name) => isMissing(api[name])],
    [
      /\b([A-Z]\w+)\.(\w+)/g,
      (owner, name) => isMissing(globals[owner]?.[`${name}_static`] ?? globals[owner]?.[name]),
    ],
    [/(?<!\b[A-Z]\w+)\.([a-z]+[A-Z]\w+)\(/g, (name) => isMissingFrom(Object.values(globals), name)],
    [/(\(\?<[=!])/g, () => isMissing(javascript.regular_expressions.lookbehind_assertion)],
  ],
};

for (const name of readdirSync(WEB, { recursive: true })) {
  const checks = CHECKS[name.split(".").at(-1)];
  if (!checks) continue;
  const text = readFileSync(`${WEB}/${name}`, "utf8").replace(/\/\*.*?\*\//gs, "");
  for (const [pattern, isLacking] of checks) {
    for (const [used, ...parts] of text.matchAll(pattern)) {
      if (OPTIONAL.includes(parts[0]) || !isLacking(...parts)) continue;
      console.error(`${WEB}/${name}: Safari ${FLOOR} lacks "${used.trim()}"`);
      process.exitCode = 1;
    }
  }
}
