import { BINDABLES, type Bindable, type Bindings } from '../formats/stored/settings.ts';

/** What a key or button does. */
export const boundTo = <T>(bindings: Bindings<T>, input: T): Bindable | undefined =>
  BINDABLES.find((name) => bindings[name].includes(input));

export function without<T>(bindings: Bindings<T>, input: T): Bindings<T> {
  const entries = BINDABLES.map((name) => [name, bindings[name].filter((each) => each !== input)]);
  return Object.fromEntries(entries) as Bindings<T>;
}

/** With `input` bound to `name`, and to nothing else. */
export function withBinding<T>(bindings: Bindings<T>, name: Bindable, input: T): Bindings<T> {
  const others = without(bindings, input);
  return { ...others, [name]: [...others[name], input] };
}
