// MAE, MSE, RMSE and R squared, from sums over the residuals.
function run({ actual, predicted }: { actual: number[]; predicted: number[] }) {
  const n = actual.length;
  const mean = actual.reduce((a, b) => a + b, 0) / n;
  let absolute = 0;
  let sse = 0;
  let sst = 0;
  for (let i = 0; i < n; i++) {
    const residual = actual[i] - predicted[i];
    absolute += Math.abs(residual);
    sse += residual * residual;
    sst += (actual[i] - mean) ** 2;
  }
  return {
    meanAbsoluteError: absolute / n,
    meanSquaredError: sse / n,
    rootMeanSquaredError: Math.sqrt(sse / n),
    r2: sst === 0 ? 0 : 1 - sse / sst,
  };
}

export default { name: "metrics-regression-sums", version: "1", operations: { "metrics.regression": { run } } };
