import "./page.css";
import { useContext, useEffect, useState } from "preact/hooks";
import { useModel, useSnapshot } from "../../kit/kernel";
import { Opening } from "../../kit/opening";
import { ask } from "../../kit/requests";
import { goInstead, notePlace } from "../../kit/route";
import { Page } from "../page";
import { Serverless } from "../serverless";
import { Doors } from "./doors";
import { JoinClass, OwnResults } from "./student";
import { Teacher } from "./teacher";

interface ClassProps {
  code: string;
  /** From the link that lets another device teach the class. */
  teachersKey?: string;
}

export function ClassPage(props: ClassProps) {
  return <Page title="Class">{props.code ? <Class {...props} /> : <Doors />}</Page>;
}

function Class(props: ClassProps) {
  const { view, refusal } = useClass(props);
  const serverless = useContext(Serverless);
  // With no server, a grid is in this tab's memory alone, so after a reload there is none.
  useEffect(() => void (serverless && refusal && goInstead("class")), [refusal]);

  if (refusal || view?.gone) {
    return (
      <div class="app-sheet app-dead-end">
        <h1>Cannot open this class</h1>
        <p role="alert">{refusal ?? "It has been deleted."}</p>
        <a class="button primary" href="#/class">
          Back to your classes
        </a>
      </div>
    );
  }
  if (!view) return <Opening what="the class" />;
  const Screen = { teacher: Teacher, student: OwnResults, stranger: JoinClass }[view.role];
  return (
    <>
      {view.trouble && (
        <p class="app-trouble" role="alert">
          {view.trouble}
        </p>
      )}
      <Screen view={view} />
    </>
  );
}

function useClass({ code, teachersKey }: ClassProps) {
  const model = useModel();
  const [key] = useState(() => Math.random().toString(36).slice(2));
  const [refusal, setRefusal] = useState<string | null>(null);
  const shown = useSnapshot("classroom.current");

  useEffect(() => {
    setRefusal(null);
    const stillHere = notePlace();
    ask(model, "classroom.enter", { code, key, teachers_key: teachersKey }).then(
      // The key leaves the address bar, which may be on a projector.
      () => teachersKey && stillHere() && goInstead(`class/${code}`),
      (error: Error) => setRefusal(error.message),
    );
  }, [model, code, key, teachersKey]);
  useEffect(() => () => void ask(model, "classroom.exit", { key }).catch(() => {}), [model, key]);
  return { view: shown?.key === key ? shown : null, refusal };
}
