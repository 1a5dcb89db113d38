/** The oracle against other exact or high-precision arithmetic. */
import { markdownTable } from "../generation/spec-blocks.js";
import { noisyRows } from "./noise.js";
import { againstGoal, built, duration, freshDraw, leastSeconds, pythonPeer, ratio } from "./timing.js";

export async function exact(): Promise<string[]> {
  const { oracle } = await built<typeof import("../../src/targets.js")>("targets");
  const draw = freshDraw();
  const [rows, points] = [noisyRows(draw, 10_000, 20), noisyRows(draw, 2000, 8)];
  const regression = { x: rows, y: noisyRows(draw, 1, rows.length)[0], queries: [rows[0]] };
  const step = { x: points, k: 8, centers: points.slice(0, 8), maxIterations: 1 };
  const fit = await leastSeconds(oracle.operations["leastSquares.fit"].run, () => regression, 2);
  const round = await leastSeconds(oracle.operations["kmeans.fit"].run, () => step, 2);
  const { mpmath, flint } = pythonPeer<{ mpmath: number; flint: number }>("least_squares", JSON.stringify(regression));
  const row = (job: string, seconds: number, peer: string, peerSeconds: number, goal: number): string[] => [
    job,
    duration(seconds),
    `${peer}: ${duration(peerSeconds)}`,
    againstGoal(ratio(peerSeconds / seconds), peerSeconds / seconds >= goal),
    `${goal}x`,
  ];
  return markdownTable(
    ["Job", "Oracle", "Peer", "Faster by", "Goal"],
    [
      row("Least squares, 10,000 × 20", fit, "mpmath at 50 digits", mpmath, 10),
      row("The same", fit, "python-flint's rational matrices", flint, 2),
      row(
        "One Lloyd step, 2,000 × 8, k = 8",
        round,
        "mpmath at 50 digits",
        pythonPeer("lloyd_step", JSON.stringify(step)),
        10,
      ),
    ],
  );
}
