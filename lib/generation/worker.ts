import { parentPort, workerData } from "node:worker_threads";
import { generateMany } from "./order";

const puzzles = [];
for await (const puzzle of generateMany(workerData)) puzzles.push(puzzle);
parentPort!.postMessage(puzzles);
