import { END_OF_LIFE_AS_OF } from "../../../../src/values/end-of-life";
import { sentence, text } from "../../../../src/workbook/formula";
import type { Subject } from "../../common/subject";
import { dateInWords, RELEASE_RULES } from "./rules";

const ended = `IF([releaseEnd]="",${text(`had reached its end of life by ${dateInWords(END_OF_LIFE_AS_OF)}`)},"reached its end of life on "&[releaseEnd])`;

export const RELEASE: Subject = {
  title: "Release",
  rules: RELEASE_RULES,
  risks: [
    {
      label: "The release is past its end of life",
      when: '[releaseIsPast]="yes"',
      text: sentence`Release ${"[releaseText]"} ${ended} (second-hand). Plan an upgrade.`,
    },
    {
      label: "The release is not listed",
      when: "[releaseText]<>[version]",
      text: sentence`This workbook does not list release ${"[releaseText]"}, and sizes it like the newest that it knows. Check the number.`,
    },
  ],
  summary: { assumptions: [sentence`The Citrix release is ${"[releaseText]"}.`] },
};
