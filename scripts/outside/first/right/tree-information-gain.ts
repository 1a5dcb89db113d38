// A decision tree that asks the question with the most gain, about values that occur in the data.
type Label = string | number;
type Question = (row: number[]) => boolean;
interface Input {
  x: number[][];
  y: Label[];
  queries: number[][];
  maxDepth?: number;
  categorical?: number[];
  criterion?: string;
}

function run({ x, y, queries, maxDepth = Infinity, categorical = [], criterion = "gini" }: Input) {
  const count = (ids: number[]): Map<Label, number> => {
    const counts = new Map<Label, number>();
    for (const i of ids) counts.set(y[i], (counts.get(y[i]) ?? 0) + 1);
    return counts;
  };
  const impurity = (ids: number[]): number => {
    let total = 0;
    for (const n of count(ids).values()) {
      const p = n / ids.length;
      total += criterion === "entropy" ? -p * Math.log2(p) : p * (1 - p);
    }
    return total;
  };
  const build = (ids: number[], depth: number): ((row: number[]) => Label) => {
    const before = impurity(ids);
    let best: Question | undefined;
    let bestGain = -Infinity;
    if (before > 0 && depth < maxDepth) {
      for (let column = 0; column < x[0].length; column++) {
        for (const value of new Set(ids.map((i) => x[i][column]))) {
          const ask: Question = (row) => (categorical.includes(column) ? row[column] === value : row[column] >= value);
          const yes = ids.filter((i) => ask(x[i]));
          const no = ids.filter((i) => !ask(x[i]));
          if (yes.length === 0 || no.length === 0) continue;
          const share = yes.length / ids.length;
          const gain = before - share * impurity(yes) - (1 - share) * impurity(no);
          if (gain > bestGain) {
            bestGain = gain;
            best = ask;
          }
        }
      }
    }
    if (!best) {
      const [label] = [...count(ids)].reduce((a, b) => (b[1] > a[1] ? b : a));
      return () => label;
    }
    const question = best;
    const yesIds = ids.filter((i) => question(x[i]));
    const noIds = ids.filter((i) => !question(x[i]));
    const ifYes = build(yesIds, depth + 1);
    const ifNo = build(noIds, depth + 1);
    return (row) => (question(row) ? ifYes(row) : ifNo(row));
  };
  return { predictions: queries.map(build([...x.keys()], 0)) };
}

export default {
  name: "tree-information-gain",
  version: "1",
  operations: { "tree.classify": { accepts: ["maxDepth", "categorical", "criterion"], run } },
};
