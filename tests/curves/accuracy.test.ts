import { BROKER_TRIALS, runTrial } from "../../src/curves/accuracy";

test("each inner point is predicted from the others, and holes are left out", () => {
  const trial = {
    title: "",
    axis: [0, 1, 3, 4],
    series: [
      [10, 25, 40, 50],
      [1, 2, NaN, 4],
    ],
  };
  // 20 for 25, and 41⅔ for 40.
  const errors = [5 / 25, 5 / 3 / 40];
  expect(runTrial(trial)).toEqual({
    points: 2,
    meanError: expect.closeTo((errors[0] + errors[1]) / 2, 12),
    worstError: errors[0],
  });
});

test("straight lines in time miss the inner 7.7 rows by 7.3%", () => {
  expect(runTrial(BROKER_TRIALS.timeS.byRtt)).toMatchObject({
    points: 12,
    meanError: expect.closeTo(0.073, 3),
  });
});
