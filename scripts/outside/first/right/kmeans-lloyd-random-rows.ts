// k-means by Lloyd's algorithm, started from given centres or from random rows.
type Input = { x: number[][]; k: number; centers?: number[][]; maxIterations?: number };

const squared = (a: number[], b: number[]): number => a.reduce((s, v, j) => s + (v - b[j]) ** 2, 0);

function nearest(row: number[], centers: number[][]): number {
  let best = 0;
  for (let c = 1; c < centers.length; c++) {
    if (squared(row, centers[c]) < squared(row, centers[best])) best = c;
  }
  return best;
}

function randomRows(x: number[][], k: number): number[][] {
  const pool = [...x];
  return Array.from({ length: k }, () => pool.splice(Math.floor(Math.random() * pool.length), 1)[0]);
}

function run({ x, k, centers: start, maxIterations = 300 }: Input) {
  const centers = (start ?? randomRows(x, k)).map((center) => [...center]);
  let labels = x.map((row) => nearest(row, centers));
  for (let round = 0; round < maxIterations; round++) {
    for (let c = 0; c < k; c++) {
      const members = x.filter((_, i) => labels[i] === c);
      if (members.length === 0) continue;
      for (let j = 0; j < x[0].length; j++) {
        centers[c][j] = members.reduce((s, row) => s + row[j], 0) / members.length;
      }
    }
    const next = x.map((row) => nearest(row, centers));
    if (next.every((label, i) => label === labels[i])) break;
    labels = next;
  }
  const sse = x.reduce((s, row, i) => s + squared(row, centers[labels[i]]), 0);
  return { labels, centers, sse };
}

export default {
  name: "kmeans-lloyd-random-rows",
  version: "1",
  operations: { "kmeans.fit": { accepts: ["centers", "maxIterations"], run } },
};
