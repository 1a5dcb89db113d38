/** The faults that any classifier with probabilities can have, and the changes that leave one right. */

import type { Classification } from "../../contract/classifiers/probability-fields.js";
import type { Fault } from "../../core/check.js";
import type { Label, Matrix } from "../../core/fields.js";
import { classesOf, classIndices } from "../../reference/math/labels.js";
import { argMax, sum } from "../../reference/math/vectors.js";
import { inFloat32 } from "./changes.js";

interface Labelled {
  readonly x: readonly (readonly unknown[])[];
  readonly y: readonly Label[];
  readonly queries: readonly unknown[];
}

/** The same answer with its classes, and so its probabilities, in the given order. */
export function reordered(answer: Required<Classification>, classes: readonly Label[]): Required<Classification> {
  const positions = classIndices(classes, answer.classes);
  const probabilities = answer.probabilities.map((row) => positions.map((k) => row[k]));
  return { predictions: answer.predictions, classes, probabilities };
}

/** Exponentiates the scores as they are, which is right until that underflows or overflows. */
export function byProducts(classes: readonly Label[], scores: Matrix): Required<Classification> {
  const joints = scores.map((row) => row.map(Math.exp));
  const probabilities = joints.map((row) => row.map((joint) => joint / sum(row)));
  return { predictions: joints.map((row) => classes[argMax(row)]), classes, probabilities };
}

export function withSingleProbabilities<Answer extends Required<Classification>>(answer: Answer): Answer {
  return { ...answer, probabilities: inFloat32(answer.probabilities) };
}

export function classifierFaults<Input extends Labelled>(
  run: (input: Input) => Required<Classification>,
): Fault<Input, Classification>[] {
  function fitKept(input: Input, isKept: (i: number) => boolean): Classification {
    const [x, y] = [input.x.filter((_, i) => isKept(i)), input.y.filter((_, i) => isKept(i))];
    // The reference would refuse what is left, where code with the fault predicts the one class that it has.
    if (new Set(y).size < 2 && y.length < input.y.length)
      return { predictions: input.queries.map(() => y[0] ?? input.y[0]) };
    return run({ ...input, x, y });
  }
  return [
    {
      name: "predicts-positions",
      mistake: "a class's position is returned in place of its label",
      cure: "Look the position up in the list of classes.",
      run(input) {
        const { predictions, classes } = run(input);
        return { predictions: classIndices(predictions, classes) };
      },
    },
    {
      name: "classes-as-object-keys",
      mistake: 'classes are keys of a plain object, which loses "constructor" and "__proto__"',
      cure: "Use a Map.",
      run: (input) => fitKept(input, (i) => !(input.y[i] in {})),
    },
    {
      name: "columns-in-another-order",
      mistake: "probabilities are in order of first appearance, while classes are sorted",
      cure: "Build both from one list of classes.",
      run: (input) => ({ ...reordered(run(input), [...new Set(input.y)]), classes: classesOf(input.y) }),
    },
    {
      name: "odd-row-dropped",
      mistake: "the last row is dropped when the number of rows is odd",
      cure: "Handle the row that is left after a loop that takes two at a time.",
      run: (input) => fitKept(input, (i) => i < (input.x.length & ~1)),
    },
    {
      name: "first-block-only",
      mistake: "only the first 256 rows are used",
      cure: "Accumulate over every block of rows.",
      run: (input) => fitKept(input, (i) => i < 256),
    },
    {
      name: "rows-left-over",
      mistake: "rows from the previous fit are still there",
      cure: "Reset the model at the start of each fit.",
      run(input, previous) {
        const isAlike =
          previous?.x[0].length === input.x[0].length && previous.y.every((name) => input.y.includes(name));
        return run(isAlike ? { ...input, x: [...previous.x, ...input.x], y: [...previous.y, ...input.y] } : input);
      },
    },
  ];
}
