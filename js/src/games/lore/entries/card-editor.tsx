import { WIDE, widget } from "../../../kit/widget";
import { useChanges } from "../editor/changes";
import { Editor } from "../editor/editor";

export default widget(
  () => (
    <Editor {...useChanges()} whereKept="They last as long as the kernel: download them to keep." />
  ),
  WIDE,
);
