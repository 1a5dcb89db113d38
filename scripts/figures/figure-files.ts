/** The book's figures, each drawn from the reference's own results. */
import { digitConfusion, margin, neighbourRegions } from "./classification.js";
import { dendrogram, lloydSteps, segmentedImage } from "./clustering.js";
import { descentPath, fittedLine, polynomialFits, trainingAndValidation } from "./regression.js";

const FIGURES = {
  "lloyd-steps": lloydSteps,
  dendrogram,
  "segmented-image": segmentedImage,
  "fitted-line": fittedLine,
  "polynomial-fits": polynomialFits,
  "training-and-validation": trainingAndValidation,
  "descent-path": descentPath,
  margin,
  "neighbour-regions": neighbourRegions,
  "digit-confusion": digitConfusion,
};

export function figureFiles(): Map<string, string> {
  return new Map(Object.entries(FIGURES).map(([name, draw]) => [`spec/figures/${name}.svg`, draw()]));
}
