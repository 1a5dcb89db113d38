// MAE, MSE, RMSE and R squared from the residuals.
type Input = { actual: number[]; predicted: number[] };

function dot(a: number[], b: number[]): number {
  return a.reduce((total, v, i) => total + v * b[i], 0);
}

const mean = (values: number[]): number => values.reduce((a, b) => a + b, 0) / values.length;

const subtract = (a: number[], b: number[]): number[] => a.map((v, i) => v - b[i]);

function r2Score(yTrue: number[], yPred: number[]): number {
  const yBar = mean(yTrue);
  const errors = subtract(yTrue, yPred);
  const deviations = yTrue.map((v) => v - yBar);
  return 1 - dot(errors, errors) / dot(deviations, deviations);
}

function run({ actual, predicted }: Input) {
  const residuals = subtract(actual, predicted);
  const mse = mean(residuals.map((r) => r * r));
  return {
    meanAbsoluteError: mean(residuals.map(Math.abs)),
    meanSquaredError: mse,
    rootMeanSquaredError: Math.sqrt(mse),
    r2: r2Score(actual, predicted),
  };
}

export default { name: "regression-scores-residuals", version: "1", operations: { "metrics.regression": { run } } };
