// A question with no position. One with a position is drawn by its game's `table` bundle.

import { widget } from "../kit/widget";
import { LoneExercise } from "../learn/exercise";

export default widget(() => <LoneExercise />);
