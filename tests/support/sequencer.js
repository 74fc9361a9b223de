const { default: Sequencer } = require("@jest/test-sequencer");

const rank = ({ path, context }) =>
  [/[\\/]e2e[\\/]/.test(path), context.config.displayName.name === "system", true].indexOf(true);

/** Browser tests run together, so that they share a browser. Quick ones fill the cores at the end. */
module.exports = class extends Sequencer {
  sort(tests) {
    return super.sort(tests).sort((a, b) => rank(a) - rank(b));
  }
};
