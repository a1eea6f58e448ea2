import { useEffect, useRef } from "react";
import { api } from "../api/client";
import { FocusButton } from "../mix/FocusButton";
import { useCitizen, useRun } from "../run/context";
import { Choice } from "../ui/Fields";
import { capital } from "../ui/format";
import { useParam } from "../ui/hooks";
import { Icon } from "../ui/Icon";
import { Mood } from "../ui/Mood";
import { Await } from "../ui/States";
import { Decisions } from "./Decisions";
import { Interview } from "./Interview";
import { Memories } from "./Memories";
import { Profile } from "./Profile";

const tabs = [
  { value: "profile", label: "Profile", View: Profile },
  { value: "memories", label: "Memories", View: Memories },
  { value: "decisions", label: "Decisions", View: Decisions },
  { value: "interview", label: "Interview", View: Interview },
] as const;

export default function CitizenDrawer({ id }: { id: number }) {
  const [, open] = useCitizen();
  const drawer = useRef<HTMLElement>(null);
  useEffect(() => {
    const opener = document.activeElement;
    drawer.current?.focus();
    return () => {
      if (opener instanceof HTMLElement || opener instanceof SVGElement) opener.focus();
    };
  }, []);
  return (
    <aside
      ref={drawer}
      className="drawer"
      aria-label="Citizen"
      tabIndex={-1}
      onKeyDown={(event) => event.key === "Escape" && drawer.current?.contains(event.target as Node) && open(null)}
    >
      <button type="button" className="quiet corner" aria-label="Close the citizen" onClick={() => open(null)}>
        <Icon name="close" />
      </button>
      <Person key={id} id={id} />
    </aside>
  );
}

function Person({ id }: { id: number }) {
  const { path, tick } = useRun();
  const [chosen, setTab] = useParam("tab");
  const tab = tabs.find(({ value }) => value === chosen) ?? tabs[0];
  const query = api.useQuery("get", "/api/v1/runs/{run}/citizens/{id}", {
    params: { path: { ...path, id }, query: { tick } },
  });
  return (
    <Await query={query}>
      {(citizen) => (
        <>
          <header>
            <h2>{citizen.name}</h2>
            <p className="note">
              {[citizen.age, citizen.profession, citizen.zone].filter((part) => part !== "").join(" · ")}
            </p>
            <p className="row">
              {citizen.alive ? <Mood value={citizen.mood} word={capital(citizen.feeling)} /> : "Has died"}
              <span className={citizen.mind === "rules" ? "tag" : "tag model"}>
                {citizen.mind === "rules" ? "rule mind" : `${citizen.mind.replace("default", "model")} mind`}
              </span>
            </p>
            <FocusButton citizen={citizen} />
            <Choice look="tabs" label="About them" options={[...tabs]} value={tab.value} onChange={setTab} />
          </header>
          <div key={tab.value} className="drawer-body">
            <tab.View citizen={citizen} />
          </div>
        </>
      )}
    </Await>
  );
}
