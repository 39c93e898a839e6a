// An ESLint rule that refuses what the oldest browsers lack, and esbuild cannot lower. A use behind ?. passes.
// eslint-plugin-compat misses static methods such as AbortSignal.timeout, and most methods of instances.

import { data, lacking, lackingAll } from "./support.js";

const { api, javascript, webassembly } = data;
const interfaces = { ...api, ...javascript.builtins, ...javascript.builtins.Intl, WebAssembly: webassembly.api };
const globalScope = { ...api.ServiceWorkerGlobalScope, ...api.Window, ...interfaces };
const instances = { document: api.Document, navigator: api.Navigator, crypto: api.Crypto, window: globalScope, self: globalScope };

/** Without types, a method is known only by its name. An experiment's name is more likely one of our own. */
function methodsNamed(name) {
  return Object.values(interfaces)
    .map((members) => members[name])
    .filter((method) => method?.__compat?.status.standard_track && !method.__compat.status.experimental);
}

export default {
  create(context) {
    function refuse(node, name, browsers) {
      if (browsers.length > 0) {
        context.report({ node, message: `${name} is missing from ${browsers.join(", ")}` });
      }
    }
    function checkPattern(node, pattern) {
      if (/\(\?<[=!]/.test(pattern)) {
        refuse(node, "A lookbehind", lacking(javascript.regular_expressions.lookbehind_assertion));
      }
    }
    return {
      Program(program) {
        const { through, variables } = context.sourceCode.getScope(program);
        for (const { identifier } of [...through, ...variables.flatMap(({ references }) => references)]) {
          refuse(identifier, identifier.name, lacking(globalScope[identifier.name]));
        }
      },
      "MemberExpression[computed=false]"(node) {
        const { object, property, parent } = node;
        if (parent.optional && (parent.callee ?? parent.object) === node) {
          return;
        }
        const owner = instances[object.name] ?? interfaces[object.name];
        const member = owner?.[`${property.name}_static`] ?? owner?.[property.name];
        if (member) {
          refuse(node, `${object.name}.${property.name}`, lacking(member));
        } else if (parent.callee === node) {
          refuse(node, `${property.name}()`, lackingAll(methodsNamed(property.name)));
        }
      },
      Literal: (node) => checkPattern(node, node.regex?.pattern ?? node.value),
      TemplateElement: (node) => checkPattern(node, node.value.raw),
      "Literal[regex.flags=/v/]": (node) => refuse(node, "The flag v", lacking(javascript.builtins.RegExp.unicodeSets)),
    };
  },
};
