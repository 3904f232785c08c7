import { LoneBoard } from "../kit/board";
import { widget } from "../kit/widget";

export default widget(() => <LoneBoard />);
