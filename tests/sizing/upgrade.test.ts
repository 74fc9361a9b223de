import { compareWithSaved, describeChange } from "../../sizing/upgrade";

const compare = (columns, totals, locations = []) => {
  const saved = new Map(
    Object.entries<unknown[]>(columns).map(([name, values]) => [name, values.map((v) => [v])]),
  );
  const { changes, savedCount } = compareWithSaved(saved, { totals, locations } as any);
  return { changes: changes.map(describeChange), savedCount };
};

test("lists the totals and then the locations that change, and nothing else", () => {
  expect(
    compare(
      {
        totalHosts: [146],
        totalVdas: [876],
        all_name: ["Leeds", "", "Porto"],
        all_load: [0.5, "", 0.749],
        all_verdict: ["Fits", "", "Fits"],
      },
      { hosts: 1500, vdas: 876 },
      [
        { name: "porto", load: 0.8, verdict: "Tight" },
        { name: "Leeds", load: 0.5 + 1e-12, verdict: "Fits" },
      ],
    ),
  ).toEqual({
    changes: ["Hosts: 146 → 1,500", "porto, Load: 74.9% → 80.0%", "porto, Verdict: Fits → Tight"],
    savedCount: 6,
  });
});

test("a repeated name is compared row by row, and a location that was left out has no result", () => {
  const locations = [10, 20, 39].map((hosts, row) => ({ name: row < 2 ? "A" : "Oslo", hosts }));
  expect(compare({ all_name: ["A", "A"], all_hosts: [10, 20] }, {}, locations).changes).toEqual([
    "Oslo, Hosts: none → 39",
  ]);
});

test("a figure that is now withheld is a change, but one that either side lacks is not", () => {
  const saved = { totalHosts: [146], totalControllers: [9] };
  expect(compare(saved, { hosts: null, vdas: 876 }).changes).toEqual(["Hosts: 146 → none"]);
});

test("errors and blanks are not counted as saved results", () => {
  const saved = { totalHosts: ["#NAME?"], spannedVerdict: ["#NAME?"], totalVdas: [""] };
  expect(compare(saved, { hosts: 3, spannedVerdict: "Fits", vdas: null }).savedCount).toBe(0);
});
