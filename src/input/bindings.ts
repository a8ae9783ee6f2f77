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
