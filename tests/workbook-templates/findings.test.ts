import { sized } from "../support/sites";

const at = (users, rttMs = 1) => ({ users, rttMs });
const desktops = (release) => ({ workload: "desktops", release });

// The words, a site where they apply, and the nearest where they do not.
test.each([
  [/most ever measured/, [[at(20_881)]], [[at(20_880), at(5000, 250)]]],
  [/as slow as on 7.7/, [[at(47)], desktops("7.15")], [[at(48)], desktops("7.15")]],
  [/as slow as on 7.7/, [[at(47)], desktops("7.11")], [[at(47)], desktops("7.9")]],
  [/advises against a large zone/, [[at(1), at(1, 160)]], [[at(1), at(1, 159)]]],
  // The 7.7 wait passes 10 s at 140.4 ms.
  [
    /wait over 10 s/,
    [[at(1), at(1, 141)], { release: "7.7" }],
    [[at(1), at(1, 140.4)], { release: "7.7" }],
  ],
  [/no zones/, [[at(1)], { release: "7.6 CU3" }], [[at(1)], { release: "7.7" }]],
  [/capacity is estimated/, [[at(1, 89)]], [[at(1, 90)]]],
  [/2013 blade/, [[at(1)]], [[at(1)], { vsimax: 106 }]],
  [
    /has 1 of the example's locations/,
    [[{ name: "Madrid", ...at(1800, 45) }]],
    [[{ name: "Madrid", ...at(1900, 45) }]],
  ],
  [/5,000 VDAs per zone/, [[at(5001)], desktops("7.13")], [[at(5000)], desktops("7.13")]],
  [/10,000 VDAs per zone/, [[at(10_001)], desktops("7.14")], [[at(10_000)], desktops("7.14")]],
  [
    /40,000 VDAs per site/,
    [[at(40_000), at(1)], desktops("7.15")],
    [[at(40_000), at(1, 300)], desktops("7.15")],
  ],
  [/beside its database/, [[at(0), at(1)]], [[at(1), at(0)]]],
  [/scenario “Peak × 2” fails/, [[at(6338)]], [[at(6337)]]],
  [/7.13 or 7.6 CU3 broker/, [[at(1)], { release: "7.12" }], [[at(1)], { release: "7.13" }]],
  [/7.13 or 7.6 CU3 broker/, [[at(1)], { release: "7.6" }], [[at(1)], { release: "7.6 CU3" }]],
  [/SerializeMultiSessionAudits/, [[at(1)], { release: "7.14" }], [[at(1)], { release: "7.15" }]],
  [/SerializeMultiSessionAudits/, [[at(1)], { release: "7.12" }], [[at(1)], { release: "7.11" }]],
  [/4 to 8 vCPUs/, [[at(1)], { controllerVcpus: 3 }], [[at(1)], { controllerVcpus: 4 }]],
  [/fastest at 20 concurrent/, [[at(10_140)]], [[at(10_139)]]],
] as any[])("%s is said only where it applies", (words, applies, doesNot) => {
  const said = ([locations, inputs]) => {
    const { risks, advice } = sized(locations, inputs);
    return [...risks, ...advice].join("\n");
  };
  expect(said(applies)).toMatch(words);
  expect(said(doesNot)).not.toMatch(words);
});
