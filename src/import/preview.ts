import { InputError } from "../refusal";
import type { Site } from "../site/site";
import type { Facts } from "./common/facts";
import { fieldOf, hasGroups, type Fill, type TemplateInUse } from "./common/fill";
import { fillInAnyTemplate } from "./into-design";
import { Interview, OpenQuestion, type Answers, type Question } from "./common/interview";
import type { OnProgress } from "./common/lines";
import { shortList } from "./common/wording";
import { formatOf, type Kind, type Reading } from "./formats";
import type { SavedSite } from "./saved-site/workbook";
import { readFiles, type FilesRead, type OpenedFiles } from "./several-files";

/** As far as an import gets with the answers so far. It is plain data, fit to leave a worker. */
export interface Preview {
  /** On how to read the file. */
  readQuestions: Question[];
  facts?: Facts & { kind: Kind; title: string; file: string };
  /** On what to fill from it. In either list, only the last question can be open. */
  fillQuestions: Question[];
  fill?: Fill;
  /** Where the file is a site file or one of our workbooks. */
  saved?: SavedSite;
  warnings: string[];
  problem?: string;
}

/** What is being filled, and what the user has answered so far. */
export interface Destination {
  site: Site;
  template?: TemplateInUse;
  answers: Answers;
}

/** The names that may head a list's columns. */
export const groupNamesOf = ({ groups }: Site, template?: TemplateInUse) =>
  template && !hasGroups(template) ? [] : groups.map(({ name }) => name).filter(Boolean);

export function previewReading(reading: Reading, file: string, destination: Destination): Preview {
  const { site, template, answers } = destination;
  const format = formatOf(reading);
  const interview = new Interview(answers);
  const { result: fill, problem } = attempt(() =>
    fillInAnyTemplate(reading, { site, file, interview, template }),
  );
  // A list names its unused columns itself, since its new rows are not among the changes.
  const isChecked = template && reading.kind !== "locations" && !fill?.wantsDesign;
  const unused = fill && isChecked ? describeUnused(fill, template) : [];
  return {
    readQuestions: [],
    facts: { kind: reading.kind, title: format.title, file, ...format.describe(reading, site) },
    fillQuestions: interview.asked,
    fill,
    saved: reading.kind === "site" ? reading : undefined,
    warnings: [...unused, ...reading.warnings, ...(fill?.warnings ?? [])],
    problem,
  };
}

function describeUnused({ changes }: Fill, { title, inputs, columns }: TemplateInUse): string[] {
  const unused = changes.filter((change) =>
    change.row ? !columns[change.row.table].includes(change.name) : !inputs.includes(change.name),
  );
  if (unused.length === 0) return [];
  const labels = shortList([...new Set(unused.map((change) => fieldOf(change).label))]);
  return unused.length === changes.length
    ? [`This fills nothing in ${title}, which does not use: ${labels}.`]
    : [`${title} does not use: ${labels}.`];
}

/** Previews the same files for any destination. It reads again only if an answer calls for it. */
export function previewer(files: OpenedFiles, onProgress?: OnProgress) {
  let last:
    { interview: Interview; groups: string[]; result?: FilesRead; problem?: string } | undefined;

  return (destination: Destination): Preview => {
    const { site, template, answers } = destination;
    const groups = groupNamesOf(site, template);
    const isCurrent = ({ id }: Question) => last?.interview.answers[id] === answers[id];
    if (!last?.interview.asked.every(isCurrent) || last.groups.join("\n") !== groups.join("\n")) {
      const interview = new Interview(answers);
      last = {
        interview,
        groups,
        ...attempt(() => readFiles(files, interview, { groups, onProgress })),
      };
    }
    const { interview, result, problem } = last;
    const preview = result
      ? previewReading(result.reading, result.file, destination)
      : { fillQuestions: [], warnings: [], problem };
    return { ...preview, readQuestions: interview.asked };
  };
}

/** A question that is merely open is no problem. */
function attempt<T>(work: () => T): { result?: T; problem?: string } {
  try {
    return { result: work() };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { problem: error instanceof OpenQuestion ? error.fault : error.message };
  }
}
