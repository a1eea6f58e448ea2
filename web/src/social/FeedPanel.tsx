import { Link, useSearchParams } from "wouter";
import { Choice } from "../ui/Fields";
import { useParam } from "../ui/hooks";
import { Card, Sheet } from "../ui/Layout";
import { Composer } from "./Composer";
import { Conduct } from "./Conduct";
import { Group, Groups } from "./Groups";
import { useFeedAddress } from "./Post";
import { Posts } from "./Posts";
import { Profile } from "./Profile";
import { Search } from "./Search";
import { Thread } from "./Thread";

const tabs = [
  { value: "posts", label: "Posts", View: Latest },
  { value: "search", label: "Search", View: Search },
  { value: "conduct", label: "Conduct", View: Conduct },
] as const;

const details = { post: Thread, profile: Profile, group: Group };

export default function FeedPanel() {
  const [params] = useSearchParams();
  const [chosen, choose] = useParam("view", { replace: false });
  const address = useFeedAddress();
  for (const [key, Detail] of Object.entries(details)) {
    const id = params.get(key) ?? "";
    if (!/^\d{1,9}$/.test(id)) continue;
    return (
      <Sheet key={key + id} title="Feed" note={<Link href={address()}>← All posts</Link>}>
        <Detail id={Number(id)} />
      </Sheet>
    );
  }
  const tab = tabs.find(({ value }) => value === chosen) ?? tabs[0];
  return (
    <Sheet title="Feed" note="All that people post, with what is private to groups and what was taken down.">
      <Choice look="tabs" label="Part of the feed" options={[...tabs]} value={tab.value} onChange={choose} />
      <tab.View />
    </Sheet>
  );
}

const orders = [
  { value: "threads", label: "Threads" },
  { value: "all", label: "Everything" },
];

function Latest() {
  const [show, setShow] = useParam("show");
  const threads = show !== "all";
  return (
    <div className="split">
      <Card
        title="Latest"
        actions={<Choice label="Show" options={orders} value={threads ? "threads" : "all"} onChange={setShow} />}
      >
        <Posts threads={threads} />
      </Card>
      <div className="stack">
        <Composer />
        <Groups />
      </div>
    </div>
  );
}
