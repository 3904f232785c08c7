// The way into classes, for students and for teachers.

import cap from "icon:graduate-cap";
import scroll from "icon:scroll-unfurled";
import teacher from "icon:teacher";
import { useContext, useEffect, useState } from "preact/hooks";
import type { ListedClass } from "../../generated/shared";
import { downloadFile } from "../../kit/files";
import { useAsk } from "../../kit/kernel";
import { useNotify } from "../../kit/notices";
import { go, notePlace } from "../../kit/route";
import { StorageBanner } from "../../kit/storage-banner";
import { counted } from "../../kit/words";
import { useProgress } from "../../learn/progress";
import { handIn, keptResults } from "../../learn/results";
import { classRoute } from "../invitation";
import { Serverless } from "../serverless";
import { AskFor } from "./ask-for";

export function Doors() {
  const ask = useAsk();
  const serverless = useContext(Serverless);
  async function open(title: string) {
    const stillHere = notePlace();
    const code = await ask("classroom.open", { title });
    if (code && stillHere()) go(`class/${code}`);
    return Boolean(code);
  }
  return (
    <>
      <YourClasses />
      <div class="app-sheet join class-doors">
        {serverless ? <HandIn /> : <ByCode />}
        <AskFor
          emblem={teacher}
          title="Teach a class"
          label="The class's name"
          button="Open a class"
          onSubmit={open}
        >
          {serverless
            ? "Gather the files that your students hand in, and see who has solved what."
            : "Show your students a code, and see who has solved what as they work."}
        </AskFor>
        {!serverless && <HandIn />}
      </div>
    </>
  );
}

function YourClasses() {
  const ask = useAsk();
  const [classes, setClasses] = useState<ListedClass[]>();
  useEffect(() => void ask("classroom.classes").then(setClasses), [ask]);
  if (!classes?.length) return null;
  return (
    <div class="app-sheet library class-list">
      <h1>Your classes</h1>
      <ul>
        {classes.map(({ code, title, role, opened }) => (
          <li key={code} class="panel">
            <a class="library-game" href={`#/class/${code}`}>
              <h2>{title}</h2>
              <span class="faded">
                {role === "teacher" ? "You teach it" : "You are in it"} · opened{" "}
                {new Date(opened * 1000).toLocaleDateString(undefined, { dateStyle: "medium" })}
              </span>
            </a>
          </li>
        ))}
      </ul>
    </div>
  );
}

function ByCode() {
  const notify = useNotify();
  async function join(typed: string) {
    const route = classRoute(typed);
    if (route) go(route);
    else notify("That is not a class's code or link. Check it with your teacher.", "error");
    return Boolean(route);
  }
  return (
    <AskFor emblem={cap} title="Join a class" label="Its code" button="Join" onSubmit={join} code>
      Your teacher has the code. You need no account.
    </AskFor>
  );
}

function HandIn() {
  const ask = useAsk();
  const [progress] = useProgress();
  const solved = Object.keys(progress.stars).length;
  async function save(name: string) {
    const file = await ask("classroom.results_file", handIn(name, progress));
    if (file) downloadFile(file, "application/json");
    return Boolean(file);
  }
  return (
    <>
      <StorageBanner />
      <AskFor
        emblem={scroll}
        title="Hand in your results"
        label="Your name"
        button="Download my results"
        initial={keptResults().name}
        onSubmit={save}
      >
        You have solved {counted(solved, "exercise")} in this browser. The file for your teacher
        also has your attempts, hints and wrong answers.
      </AskFor>
    </>
  );
}
