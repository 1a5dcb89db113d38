/** Works a thing out once for each input object, so that a generator and the judge can share it. Inputs never change. */
export function remembered<Input extends object, Result>(compute: (input: Input) => Result): (input: Input) => Result {
  const results = new WeakMap<Input, Result>();
  return (input) => {
    if (!results.has(input)) results.set(input, compute(input));
    return results.get(input) as Result;
  };
}
