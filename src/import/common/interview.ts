import { InputError, quote, Refusal } from "../../refusal";
import { readField, type NumberField } from "../../site/field";
import { shortList } from "./wording";

export interface Choice {
  value: string;
  label: string;
  /** Other answers that mean this choice. */
  aliases?: string[];
}

/** Something that a file leaves open: a control in the pane, a flag on the command line. */
export interface Question {
  id: string;
  prompt: string;
  /** Without choices, the answer is a number. */
  choices?: Choice[];
  /** The user's answer, or what the file's own evidence says. An open question has none. */
  answer?: string;
  /** The choices of later questions depend on its answer. */
  resetsLaterAnswers?: boolean;
}

const RESETTING_QUESTIONS = [
  "encoding",
  "sheet",
  "use",
  "hostsAs",
  "cluster",
  "hostModel",
  "vms",
  "run",
];

/** By question id. */
export type Answers = Partial<Record<string, string>>;

export class OpenQuestion extends InputError {
  constructor(
    readonly question: Question,
    readonly fault?: string,
  ) {
    super(fault ? `${fault}. ${question.prompt}` : question.prompt);
  }
}

/** Answers questions from what the user gave, and throws at the first that is still open. */
export class Interview {
  readonly asked: Question[] = [];

  constructor(readonly answers: Answers = {}) {}

  choose<C extends Choice>(id: string, prompt: string, choices: C[], assumed?: string): C {
    const given = this.answers[id];
    const fitting =
      given === undefined
        ? choices.filter(({ value }) => value === assumed).slice(0, 1)
        : match(choices, given);
    const chosen = fitting.length === 1 ? fitting[0] : undefined;
    const question = {
      id,
      prompt,
      choices: choices.map(({ value, label }) => ({ value, label })),
      answer: chosen?.value,
      resetsLaterAnswers: RESETTING_QUESTIONS.includes(id),
    };
    this.asked.push(question);
    if (chosen) return chosen;
    const fault =
      fitting.length > 1
        ? `fits several choices: ${shortList(fitting.map(({ value }) => value))}`
        : "does not name one of the choices";
    throw new OpenQuestion(question, given && `${quote(given)} ${fault}`);
  }

  /** Asks nothing where there is one choice, but still checks an answer against it. */
  chooseIfSeveral<C extends Choice>(id: string, prompt: string, choices: C[], assumed?: string): C {
    const [only, rival] = choices;
    if (only && !rival && this.answers[id] === undefined) return only;
    return this.choose(id, prompt, choices, assumed);
  }

  number(id: string, prompt: string, field: NumberField, assumed?: number): number {
    const given = this.answers[id] || assumed;
    const value = given === undefined ? null : readField(field, given);
    const question = { id, prompt, answer: typeof value === "number" ? String(value) : undefined };
    this.asked.push(question);
    if (typeof value === "number") return value;
    throw new OpenQuestion(question, value instanceof Refusal ? value.reason : undefined);
  }
}

/** An answer is a choice's value, its label, an alias, or a part of its label. */
function match<C extends Choice>(choices: C[], given: string): C[] {
  const wanted = given.trim().toLowerCase();
  const isWanted = (text: string) => text.toLowerCase() === wanted;
  const exact =
    choices.find(({ value }) => value === given) ??
    choices.find(({ value }) => isWanted(value)) ??
    choices.find(({ label }) => isWanted(label));
  if (exact) return [exact];
  const aliased = choices.filter(({ aliases }) => aliases?.some(isWanted));
  const isPosition = [wanted, choices[0]?.value ?? ""].every((text) => /^\d+$/.test(text));
  if (aliased.length > 0 || isPosition || wanted === "") return aliased;
  // A part never cuts a number short: 192.0.2.1 is not 192.0.2.10.
  const part = new RegExp(
    wanted
      .replace(/[\\^$.*+?()[\]{}|]/g, "\\$&")
      .replace(/^\d/, "(?:^|\\D)$&")
      .replace(/\d$/, "$&(?!\\d)"),
  );
  return choices.filter(({ label }) => part.test(label.toLowerCase()));
}

export const NONE = "none";

/** The value to assume where there is nothing to choose between. */
export const onlyValue = (choices: readonly Choice[]) =>
  choices.length === 1 ? choices[0]?.value : undefined;

/** Choices that are picked by their position, from 1. */
export const numbered = <T>(items: readonly T[], labelOf: (item: T) => string) =>
  items.map((item, index) => ({ value: String(index + 1), label: labelOf(item), item }));
