// Reads a JSON list of LaTeX formulas. Prints, for each, what MathJax shows or why it cannot.
const { mathjax } = require("mathjax-full/js/mathjax.js");
const { TeX } = require("mathjax-full/js/input/tex.js");
const { CHTML } = require("mathjax-full/js/output/chtml.js");
const { liteAdaptor } = require("mathjax-full/js/adaptors/liteAdaptor.js");
const { RegisterHTMLHandler } = require("mathjax-full/js/handlers/html.js");
require("mathjax-full/js/input/tex/AllPackages.js");

RegisterHTMLHandler(liteAdaptor());
const formatError = (_, error) => {
  throw error;
};
const input = new TeX({ packages: ["base", "ams", "boldsymbol", "unicode", ...process.argv.slice(2)], formatError });
const page = mathjax.document("", { InputJax: input, OutputJax: new CHTML() });

function characters(node) {
  return node.isToken ? node.getText() : node.childNodes.map((child) => (child ? characters(child) : "")).join("");
}

let parsed;
input.postFilters.add(({ data }) => {
  parsed = data.root;
});

function typeset(latex) {
  try {
    page.convert(latex, { display: false });
    return { shown: characters(parsed) };
  } catch (error) {
    return { error: error.message };
  }
}

console.log(JSON.stringify(JSON.parse(require("fs").readFileSync(0, "utf8")).map(typeset)));
