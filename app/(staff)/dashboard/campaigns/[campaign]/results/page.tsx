export { ResultsTab as default } from "./results";

export const metadata = { title: "Results" };
