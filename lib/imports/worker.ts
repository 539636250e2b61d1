import { parentPort, workerData } from "node:worker_threads";
import { asFailure } from "@/lib/runtime/failure";
import { readFile } from "./read";

// As JSON, so that the serving thread passes a long list on without building it.
parentPort!.postMessage(
  await readFile(workerData).then(
    (reading) => ({ json: JSON.stringify(reading) }),
    (error) => (asFailure(error) ? { refusal: error.message } : Promise.reject(error)),
  ),
);
