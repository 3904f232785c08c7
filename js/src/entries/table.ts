import { widget } from "../kit/kernel";

export default widget(() => null);
