// Finds the CSS that the oldest browsers lack, and that esbuild cannot lower.
// It passes inside @supports, or after a fallback for the same property.

import postcss from "postcss";
import { data, lacking, lackingAll, named } from "./support.js";

const { properties, selectors, types, "at-rules": atRules } = data.css;

// The page is whole without these. Each use of a container's units still needs its fallback.
const extras = /^(-webkit-|cursor|contain: style|container-type|overscroll-behavior|forced-color|text-wrap|word-break: auto-phrase)/;

// esbuild adds the prefixes that these need.
const prefixed = /^(appearance|backdrop-filter|box-decoration-break|hyphens|mask|print-color-adjust|text-size-adjust|user-select)/;

const units = [
  [/\d(cq(?:[whib]|min|max))\b/g, types.length.container_query_length_units],
  [/\d([dsl]v(?:[whib]|min|max))\b/g, types.length.viewport_percentage_units_dynamic],
];

const captures = (text, pattern) => [...text.matchAll(pattern)].map((match) => match[1]);

function* inDeclaration({ prop, value }) {
  if (prefixed.test(prop)) {
    return;
  }
  yield [prop, lacking(properties[prop])];
  for (const keyword of value.split(/[\s,]+/)) {
    yield [`${prop}: ${keyword}`, lacking(properties[prop]?.[keyword])];
  }
  for (const name of captures(value, /([\w-]+)\(/g)) {
    yield [`${name}()`, lackingAll(named(types, name))];
  }
  for (const [pattern, feature] of units) {
    yield* captures(value, pattern).map((unit) => [unit, lacking(feature)]);
  }
}

function* inRule({ selector }) {
  yield* captures(selector, /:([a-z][\w-]*)/g).map((name) => [`:${name}`, lacking(selectors[name])]);
}

function* inAtRule({ name, params }) {
  yield [`@${name}`, lacking(atRules[name])];
  if (name === "media") {
    yield* captures(params, /\(([\w-]+)/g).map((feature) => [feature, lacking(atRules.media[feature])]);
  }
}

const guarded = (node) => node !== undefined && (node.name === "supports" || guarded(node.parent));

const hasFallback = (node) => node.type === "decl" && node.prev()?.prop === node.prop;

/** Returns a line for each fault in a style sheet, which begins with its line number. */
export function styleFaults(sheet) {
  const faults = [];
  postcss.parse(sheet).walk((node) => {
    const features = { decl: inDeclaration, rule: inRule, atrule: inAtRule }[node.type]?.(node) ?? [];
    for (const [name, browsers] of guarded(node) || hasFallback(node) ? [] : features) {
      if (browsers.length > 0 && !extras.test(name)) {
        faults.push(`${node.source.start.line}: ${name} is missing from ${browsers.join(", ")}`);
      }
    }
  });
  return faults;
}
