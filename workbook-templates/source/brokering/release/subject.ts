import { sentence } from "../../../../src/workbook/formula";
import type { Subject } from "../../common/subject";
import { RELEASE_RULES } from "./rules";

export const RELEASE: Subject = {
  title: "Release",
  rules: RELEASE_RULES,
  risks: [
    {
      label: "The release is past its end of life",
      action: "Plan an upgrade.",
      weight: "major",
      when: "[isUnsupported]",
      text: sentence`Release ${"[releaseText]"} ${"[releaseFault]"} (second-hand).`,
    },
    {
      label: "The release is not listed",
      isForAuthor: true,
      action: "Check the number.",
      when: "[releaseText]<>[version]",
      text: sentence`This workbook does not list release ${"[releaseText]"}, and sizes it like the newest that it knows.`,
    },
  ],
  advice: [
    {
      label: "Licensing",
      when: '[licensingUpdate]<>""',
      text: sentence`Release ${"[releaseText]"} needs ${"[licensingUpdate]"} or later, since file-based licensing ended in April 2026 (second-hand).`,
    },
  ],
  summary: { assumptions: [sentence`The Citrix release is ${"[releaseText]"}.`] },
};
