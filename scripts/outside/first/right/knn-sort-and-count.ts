// k-nearest neighbours: sort every row by distance, and count the labels of the first k.
type Label = string | number;
type Input = { x: number[][]; y: Label[]; k: number; queries: number[][] };

function distance(a: number[], b: number[]): number {
  let sum = 0;
  for (let j = 0; j < a.length; j++) sum += (a[j] - b[j]) ** 2;
  return Math.sqrt(sum);
}

function run({ x, y, k, queries }: Input) {
  const predictions: Label[] = [];
  for (const query of queries) {
    const neighbours = x.map((row, i) => ({ d: distance(row, query), label: y[i] }));
    neighbours.sort((a, b) => a.d - b.d);
    const votes = new Map<Label, number>();
    for (const { label } of neighbours.slice(0, k)) votes.set(label, (votes.get(label) ?? 0) + 1);
    let winner = neighbours[0].label;
    let most = 0;
    for (const [label, count] of votes) {
      if (count > most) {
        most = count;
        winner = label;
      }
    }
    predictions.push(winner);
  }
  return { predictions };
}

export default { name: "knn-sort-and-count", version: "1", operations: { "knn.classify": { run } } };
