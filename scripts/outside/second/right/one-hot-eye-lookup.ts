// A one-hot encoder that looks up rows of an identity matrix.
type Label = string | number;
const zeros = (n: number): number[] => new Array<number>(n).fill(0);
const arange = (n: number): number[] => Array.from({ length: n }, (_, i) => i);

const eye = (n: number): number[][] => arange(n).map((i) => arange(n).map((j) => (i === j ? 1 : 0)));

class OneHotEncoder {
  categories: Label[] = [];

  fit(values: Label[]): this {
    this.categories = [...new Set(values)];
    return this;
  }

  transform(values: Label[]): number[][] {
    const identity = eye(this.categories.length);
    return values.map((value) => {
      const index = this.categories.indexOf(value);
      return index >= 0 ? [...identity[index]] : zeros(identity.length);
    });
  }
}

function run({ values, queries }: { values: Label[]; queries: Label[] }) {
  const encoder = new OneHotEncoder().fit(values);
  return { categories: encoder.categories, indicators: encoder.transform(queries) };
}

export default { name: "one-hot-eye-lookup", version: "1", operations: { "encode.oneHot": { run } } };
