import { useState } from "react";
import { Route, Switch } from "wouter";
import { api, queries } from "./api/client";
import { useSession } from "./api/session";
import { Frame, Missing } from "./Frame";
import { pages } from "./registry";
import { RunPage } from "./run/RunPage";
import { submit, TextField } from "./ui/Fields";
import { Card } from "./ui/Layout";
import { Await, Failure } from "./ui/States";

export function App() {
  const session = useSession();
  if (session.error?.code === "token_needed") return <SignIn />;
  return (
    <Await query={session}>
      {() => (
        <Switch>
          <Route path="/runs/:run/:panel?">{({ run, panel }) => <RunPage key={run} name={run} panel={panel} />}</Route>
          {pages.map(({ path, label, View }) => (
            <Route key={path} path={path === "/" ? path : `${path}/*?`}>
              <Frame title={label}>
                <View />
              </Frame>
            </Route>
          ))}
          <Route>
            <Frame title="Not found">
              <Missing title="There is no such page" />
            </Frame>
          </Route>
        </Switch>
      )}
    </Await>
  );
}

function SignIn() {
  const [token, setToken] = useState("");
  const signIn = api.useMutation("post", "/api/v1/session", { onSuccess: () => queries.resetQueries() });
  return (
    <main className="sheet gate">
      <title>Sign in · Denizen</title>
      <Card title="Denizen needs a token" note="The server printed it on starting. Ask whoever runs it.">
        <form className="stack" onSubmit={submit(() => signIn.mutate({ body: { token: token.trim() } }))}>
          <TextField label="Token" type="password" required value={token} onChange={setToken} />
          <Failure error={signIn.error} />
          <button type="submit" className="primary">
            Sign in
          </button>
        </form>
      </Card>
    </main>
  );
}
