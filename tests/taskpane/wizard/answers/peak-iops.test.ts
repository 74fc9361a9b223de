import { totalFigures } from "../../../../sizing/report/locations";
import { sizeSite } from "../../../../sizing/size-site";
import { storageChart } from "../../../../taskpane/wizard/answers/step-charts";
import { summariseStep } from "../../../../taskpane/wizard/answers/step-summary";
import { siteOf } from "../../../support/sites";

// 100 users make 2,000 IOPS. RAID 10 makes those 3,600, and the peak 5,040.
const site = siteOf([{ users: 100, rttMs: 1 }], { arrayIops: 4000 });
const result = sizeSite("site-sizing", site);

test("the chart's bar is above the line of an array that is too slow only at the peak", () => {
  expect(result.locations[0].arrayVerdict).toBe("Over capacity");
  const { series, summary } = storageChart({ site, result });
  expect(series.map(({ name, points }) => [name, Math.round(points[0].y)])).toEqual([
    ["Front end", 2000],
    ["Back end at the peak", 5040],
    ["The array", 4000],
  ]);
  expect(summary).toBe("L1 needs most: 5,040 back-end IOPS at the peak.");
});

test("the totals give the IOPS that the array is judged by", () => {
  expect(summariseStep(result, "storage").figures).toBe("5,040 back-end IOPS at the peak");
  expect(totalFigures(result).at(-1)).toEqual({
    label: "Back-end IOPS at the peak",
    value: "5,040",
  });
});
