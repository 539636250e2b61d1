export { TimeSlotsTab as default } from "./time-slots";

export const metadata = { title: "Time slots" };
