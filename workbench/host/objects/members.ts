import { invalidArgument } from "../errors";

/** An object whose properties can only be set. */
export function setters<T extends Record<string, (value: never) => unknown>>(handlers: T): object {
  const entries = Object.entries(handlers).map(([name, set]) => [name, { set }] as const);
  return Object.defineProperties({}, Object.fromEntries(entries));
}

/** Gives plain data the methods of an API object. Its other properties are still set on the data. */
export function withMembers<Data extends object, Members extends object>(
  data: Data,
  members: Members,
) {
  return new Proxy(data, {
    has: (_, key) => key in members || key in data,
    get: (_, key): unknown => Reflect.get(key in members ? members : data, key),
    set: (_, key, value) => Reflect.set(key in members ? members : data, key, value),
  }) as Data & Members;
}

export function parseColour(given: string) {
  if (!/^#[\dA-F]{6}$/i.test(given)) throw invalidArgument(`${given} is not a colour.`);
  return { rgb: given };
}
