// Styles use only what the browsers in package.json have.
import stylelint from "stylelint";

// Grids have long had `gap`, so the tables of properties let it pass in a flex box too.
const GAP = "scorekeeper/gap-only-in-grids";
const gapOnlyInGrids = stylelint.createPlugin(GAP, () => (root, result) => {
  root.walkDecls(/^(grid-)?(row-|column-)?gap$/, (node) => {
    if (node.parent.some(({ prop, value }) => prop === "display" && value.endsWith("grid"))) return;
    const message = "A flex box needs margins in place of `gap`. In a grid, put `display: grid` into this rule.";
    stylelint.utils.report({ ruleName: GAP, result, node, message });
  });
});

// A browser that lacks one of these leaves it out, and the page works all the same.
const COMFORTS = [
  "properties.-webkit-tap-highlight-color",
  "properties.accent-color",
  "properties.overscroll-behavior-y",
  "properties.scroll-margin-top",
  "properties.text-size-adjust",
  "properties.text-underline-offset",
  // Each of these takes its whole rule with it, so it shares none with another selector.
  "selectors.file-selector-button",
  "selectors.focus-visible",
];

export default {
  plugins: ["stylelint-browser-compat", gapOnlyInGrids],
  rules: {
    "plugin/browser-compat": [true, { allow: { features: COMFORTS, partialImplementation: true } }],
    [GAP]: true,
    "selector-not-notation": "simple",
  },
};
