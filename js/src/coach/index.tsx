export { HintButton } from "./hint";
export { Review } from "./review";
