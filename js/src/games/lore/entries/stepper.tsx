import { widget } from "../../../kit/kernel";
import { Stepper } from "../learn/stepper";

export default widget(() => <Stepper />);
