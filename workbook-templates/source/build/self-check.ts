/** A workbook with which one person in real Excel can see in a minute whether the add-in works. */

import { NAMESPACE } from "../../../functions/catalogue";
import { gap, heading, line, paragraph } from "../../../src/workbook/blocks";
import type { Blueprint, Line, LineCell } from "../../../src/workbook/blueprint";
import { firstOf, onlyIf, sentence, text, type Formula } from "../../../src/workbook/formula";
import { STYLES, tintWords } from "../../../src/workbook/theme";
import { titledSheet } from "../common/titled-sheet";
import { stampWithoutInputs } from "../sheets/stamp";

export const SELF_CHECK = "self-check";
const WIDTHS = [62, 22, 22, 16];
const ctx = (call: string): Formula => `${NAMESPACE}.${call}`;
const errorOf = (call: string): Formula =>
  `CHOOSE(ERROR.TYPE(${ctx(call)}),"","","VALUE","","NAME","","N/A")`;

type Test = [what: string, formula: Formula, expected: number | string];

// Expected values are as the sources print them.
const PUBLISHED: Test[] = [
  [
    "7.7 at 90 ms and 48 concurrent takes 44 min 55 s",
    ctx('BROKER_TIME_TO_LAUNCH(10000,90,48,"7.7")'),
    2695,
  ],
  ["7.11 at 250 ms takes 26 min 27 s", ctx("BROKER_TIME_TO_LAUNCH(10000,250)"), 1587],
  ["10,000 launches in 790 s", ctx("BROKER_LAUNCH_RATE(90)"), 10_000 / 790],
  ["The wait on 7.11 at 90 ms", ctx("BROKER_RESPONSE_TIME(90)"), 3.7],
  ["Errors on 7.7 at 250 ms and 48 concurrent", ctx('BROKER_ERROR_RATE(250,48,"7.7")'), 0.428],
  ["The RTT at which 10,000 users take 790 s", ctx("ZONE_MAX_RTT(10000,790/60)"), 90],
  ["Local Host Cache on the fastest CPU", ctx('LHC_THROUGHPUT(20,"high")'), 104.8795065],
  ["Its wait on the slowest, congested", ctx("LHC_RESPONSE_TIME(100)"), 3.610460116],
  ["Enumerations on 8 vCPUs", ctx("XML_MAX_CONCURRENCY(8)"), 655],
  ["Users lost to agentless antivirus", ctx("VSIMAX_AV_PENALTY(105)"), 4],
  ["The write cache with buffering off", ctx("PVS_WC_IOPS(27000)"), 1000],
  ["Users on 48 cores of Xeon Gold 6442Y", ctx('HOST_DENSITY(48,"session hosts","6442Y")'), 150],
  ["The basis of a published point", ctx('BASIS("BROKER_LAUNCH_RATE",90)'), "measured"],
  [
    "Half the published wait is twice as fast",
    ctx('CALIBRATE("BROKER_RESPONSE_TIME",{"rtt_ms","observed";90,1.85})'),
    2,
  ],
];

const COMBINED: Test[] = [
  [
    "A call inside another",
    ctx(`BROKER_TIME_TO_LAUNCH(10000,${ctx("ZONE_MAX_RTT(10000,15)")})`),
    900,
  ],
  ["A call inside a native function", `ROUND(${ctx("BROKER_LAUNCH_RATE(250)")},1)`, 6.3],
  [
    "A row with a column makes a grid",
    `SUM(${ctx("BROKER_TIME_TO_LAUNCH({10000,20000},{90;250})")})`,
    3 * (790 + 1587),
  ],
  ["A table has a row per measurement", `ROWS(${ctx('MEASUREMENTS("lhc")')})`, 31],
  [
    "An explanation holds its basis",
    `VLOOKUP("Basis",${ctx('EXPLAIN("LHC_THROUGHPUT",15)')},2,FALSE)`,
    "interpolated",
  ],
  ["The spill below reaches its last cell", "N(INDEX([spilled],1,2))", 1587],
  [
    // Builds as old as LTSC 2021 were reported to turn such a spill into one #VALUE!.
    "The mixed spill below keeps its number beside its #N/A",
    'IF(ISNA(INDEX([mixedSpill],1,2)),INDEX([mixedSpill],1,1),"no #N/A")',
    790,
  ],
];

const ARGUMENTS: Test[] = [
  [
    "A blank cell in an optional argument counts as left out",
    ctx("BROKER_TIME_TO_LAUNCH(10000,90,[blankCell])"),
    790,
  ],
  ["A blank cell for the RTT is refused", errorOf("BROKER_LAUNCH_RATE([blankCell])"), "VALUE"],
  ['An empty text, "", counts as left out', ctx('BROKER_TIME_TO_LAUNCH(10000,90,"")'), 790],
  ["A skipped argument counts as left out", ctx('BROKER_TIME_TO_LAUNCH(10000,90,,"7.7")'), 2669],
  ['The text "12" counts as a number', ctx('BROKER_TIME_TO_LAUNCH(10000,90,"12","7.7")'), 2430],
  ["Text with a unit is converted", ctx('BROKER_TIME_TO_LAUNCH(10000,"0.09 s")'), 790],
  ["TRUE arrives as TRUE, not as 1", ctx("PVS_WC_IOPS(27000,TRUE)"), 20_520],
  ["An error in an argument passes through", errorOf("BROKER_LAUNCH_RATE(NA())"), "N/A"],
  ["Beyond the measurements there is no data", errorOf("BROKER_LAUNCH_RATE(251)"), "N/A"],
];

const BY_EYE = [
  "Before you set Run, the stored call below showed 2695. Does it still, in an Excel without the add-in?",
  "Did the calls calculate without your entering any of them again? Try each way of installing.",
  "Does the formula bar show CTX.BROKER_TIME_TO_LAUNCH, and not _xldudf_?",
  "Hover over the flag of the error below. Does its message mention a separate site?",
  "Does the pane open, and draw its charts, under its content security policy?",
  "Does a hand-over copy from the pane open, and recalculate when you change its users?",
];

const isRunning = '[runChecks]="yes"';
const result = { ...STYLES.result, align: "right", indent: 1 } as const;
const status = {
  style: { ...result, bold: true },
  tints: tintWords({ good: ["PASS"], bad: ["FAIL"] }),
};
const label = (value: string): LineCell => ({ value, style: STYLES.label });
const answerCell = (name?: string): LineCell => ({
  name,
  style: { ...STYLES.input, align: "right", indent: 1 },
  validation: { rule: { kind: "list", choices: ["yes", "no"] }, message: "Enter yes or no." },
});

const header = (...labels: string[]) =>
  line(
    labels.map((value, index) => ({
      value,
      style: { ...STYLES.resultHeader, align: index ? "right" : "left", indent: 1 },
    })),
  );

function testLine([what, formula, expected]: Test): Line {
  const agrees =
    typeof expected === "number" ? "ROUND(N([.got])-[.expected],6)=0" : "[.got]=[.expected]";
  return line([
    label(what),
    { id: "expected", value: expected, style: result },
    { id: "got", formula: onlyIf(isRunning, formula), style: result },
    {
      ...status,
      name: "testStatus",
      formula: firstOf(
        [`NOT(${isRunning})`, '"not run"'],
        ["ISERROR([.got])", '"FAIL"'],
        [agrees, '"PASS"'],
        '"FAIL"',
      ),
    },
  ]);
}

const spillLine = (what: string, name: string, twoRtts: Formula) =>
  line([
    label(what),
    {
      formula: ctx(`BROKER_TIME_TO_LAUNCH(IF(${isRunning},10000,0),${twoRtts})`),
      spill: { rows: 1, columns: 2 },
      name,
      style: result,
    },
    { name, style: result },
  ]);

const group = (title: string, tests: Test[]) => [
  header(title, "Expected", "Got", "Result"),
  ...tests.map(testLine),
  gap(),
];

/**
 * Excel does not recalculate add-in calls on opening, so a stored PASS would prove nothing: every
 * test waits for the Run cell.
 */
export function selfCheckBlueprint(): Blueprint {
  const failures = 'COUNTIF([testStatus],"FAIL")';
  const sheet = titledSheet(
    {
      name: "Self-check",
      lead: "Load the add-in, set Run to yes, and wait until no cell says #BUSY!. Then answer the questions at the end.",
    },
    WIDTHS,
    [
      line([label("Run"), { ...answerCell("runChecks"), value: "no" }]),
      line([
        label("All tests"),
        {
          ...status,
          name: "allTests",
          formula: firstOf(
            [`NOT(${isRunning})`, '"not run"'],
            [`${failures}=0`, '"PASS"'],
            '"FAIL"',
          ),
        },
        {
          formula: onlyIf(
            isRunning,
            sentence`${'COUNTIF([testStatus],"PASS")'} pass, ${failures} fail`,
          ),
          style: result,
        },
      ]),
      gap(),
      ...group("Each function binds and gives its published value", PUBLISHED),
      ...group("Calls nest and spill", COMBINED),
      ...group("Arguments arrive as expected", ARGUMENTS),

      header("What only you can see", "Your answer", "", "Result"),
      ...BY_EYE.map((question) =>
        line([
          label(question),
          { ...answerCell(), id: "answer" },
          { style: result },
          {
            ...status,
            formula: firstOf(
              ['[.answer]="yes"', '"PASS"'],
              ['[.answer]="no"', '"FAIL"'],
              text("not answered"),
            ),
          },
        ]),
      ),
      line([
        label(
          "Your Excel: platform, version, licence (such as LTSC 2021) and how the add-in was installed",
        ),
        { span: 3, style: STYLES.input },
      ]),

      heading("Specimens"),
      line([
        label("A stored call"),
        { formula: ctx('BROKER_TIME_TO_LAUNCH(10000,90,48,"7.7")'), style: result },
      ]),
      line([
        label("An error with a message"),
        { formula: onlyIf(isRunning, ctx("BROKER_LAUNCH_RATE(251)")), style: result },
      ]),
      line([label("A blank cell: leave it so"), { name: "blankCell", style: result }]),
      spillLine("A spill over two cells", "spilled", "{90,250}"),
      spillLine(
        "A mixed spill: a number and an error",
        "mixedSpill",
        `{90,250}+{0,1}*(${isRunning})`,
      ),
      paragraph(
        "How a file stores a function without a namespace is not tested here, because CTX Sizer always has one.",
        WIDTHS.length,
      ),
      ...stampWithoutInputs(SELF_CHECK),
    ],
  );
  return {
    title: "CTX Sizer self-check",
    model: {},
    sheets: [{ ...sheet, onePage: true }],
  };
}
