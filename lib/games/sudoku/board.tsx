export { Board } from "../number-grid/board";
