/**
 * Transfer learning: a network that was trained on another problem is frozen, and a linear SVM takes the place of its
 * last layer. See spec/svm.md.
 */
import type { Matrix, Vector } from "../../core/fields.js";
import { fitSvm, predictSvm, type SvmModel } from "../linear/svm.js";
import { hiddenFeatures, type Network } from "./networks.js";

export interface TransferModel {
  /** The network as it was given. Its last layer is not used. */
  readonly layers: Network;
  readonly svm: SvmModel;
}

export function fitTransferSvm(layers: Network, x: Matrix, y: Vector, c: number): TransferModel {
  return { layers, svm: fitSvm(hiddenFeatures(layers, x), y, c) };
}

export function predictTransferSvm({ layers, svm }: TransferModel, queries: Matrix): (-1 | 1)[] {
  return predictSvm(svm, hiddenFeatures(layers, queries));
}
