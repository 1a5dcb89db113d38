// One-hot encoding, in which an unseen value becomes a row of zeros.
type Label = string | number;

function fit(values: Label[]): Label[] {
  const categories: Label[] = [];
  for (const value of values) {
    if (!categories.includes(value)) categories.push(value);
  }
  return categories;
}

function run({ values, queries }: { values: Label[]; queries: Label[] }) {
  const categories = fit(values);
  const indicators = queries.map((query) => {
    const row = new Array<number>(categories.length).fill(0);
    const position = categories.indexOf(query);
    if (position >= 0) row[position] = 1;
    return row;
  });
  return { categories, indicators };
}

export default { name: "one-hot-index-of", version: "1", operations: { "encode.oneHot": { run } } };
