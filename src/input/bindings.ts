import { BINDABLES, type Bindable, type Bindings } from '../formats/stored/settings.ts';

/** What a key or button does. In a clash, the first use wins. */
export const boundTo = <T>(bindings: Bindings<T>, input: T): Bindable | undefined =>
  BINDABLES.find((name) => bindings[name].includes(input));

/** The keys or buttons that are bound to more than one thing. */
export function clashesIn<T>(bindings: Bindings<T>): Set<T> {
  return new Set(
    BINDABLES.flatMap((name) =>
      bindings[name].filter((input) => boundTo(bindings, input) !== name),
    ),
  );
}

/** Those of a control's keys or buttons that no other control takes first. */
export const workingInputs = <T>(bindings: Bindings<T>, name: Bindable): T[] =>
  bindings[name].filter((input) => boundTo(bindings, input) === name);

export function without<T>(bindings: Bindings<T>, input: T): Bindings<T> {
  const entries = BINDABLES.map((name) => [name, bindings[name].filter((each) => each !== input)]);
  return Object.fromEntries(entries) as Bindings<T>;
}

/** With `input` bound to `name`, and to nothing else. */
export function withBinding<T>(bindings: Bindings<T>, name: Bindable, input: T): Bindings<T> {
  const others = without(bindings, input);
  return { ...others, [name]: [...others[name], input] };
}
