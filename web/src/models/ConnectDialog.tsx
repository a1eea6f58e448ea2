import { useId, useState } from "react";
import { api, refresh, type Schema } from "../api/client";
import { Choice, SelectField, submit, TextField } from "../ui/Fields";
import { count, duration, sentence, words } from "../ui/format";
import { Icon } from "../ui/Icon";
import { Dialog } from "../ui/Layout";
import { Await, Empty, Failure, Loading, Notice } from "../ui/States";

interface Props {
  onConnect: (test: Schema["ModelTest"]) => void;
  onClose: () => void;
}

const places = [
  { value: "local", label: "On this computer", note: "Ollama, LM Studio and the like. Free and private." },
  { value: "provider", label: "From a provider", note: "With your own key, or at an address of your own." },
];

export function ConnectDialog({ onConnect, onClose }: Props) {
  const [place, setPlace] = useState("local");
  const providers = api.useQuery("get", "/api/v1/providers");
  const test = api.useMutation("post", "/api/v1/models/test", { onSuccess: () => refresh("/api/v1/providers") });
  const tryModel = (model: string) => test.mutate({ body: { model } });
  const result = test.data;
  return (
    <Dialog title="Connect a model" onClose={onClose}>
      <div className="stack">
        <Choice
          look="tiles"
          label="Where the model is"
          options={places}
          value={place}
          onChange={(next) => {
            setPlace(next);
            test.reset();
          }}
        />
        <fieldset disabled={test.isPending}>
          {place === "local" ? (
            <Local onPick={tryModel} />
          ) : (
            <Await query={providers}>{(data) => <Hosted providers={data.providers} onPick={tryModel} />}</Await>
          )}
        </fieldset>
        {test.isPending && (
          <Loading>Trying {test.variables.body.model} with two short calls. It may have to load first…</Loading>
        )}
        <Failure error={test.error} />
        {result && <Findings test={result} />}
        {result?.ok && (
          <button type="button" className="primary" onClick={() => onConnect(result)}>
            Use {result.model}
          </button>
        )}
      </div>
    </Dialog>
  );
}

function Local({ onPick }: { onPick: (model: string) => void }) {
  const discover = api.useMutation("post", "/api/v1/models/discover");
  const models = discover.data?.servers.flatMap((server) => server.models);
  return (
    <div className="stack">
      <Failure error={discover.error} />
      {models?.length === 0 && (
        <Empty title="No model was found">
          Start Ollama, fetch a model with <code>ollama pull llama3.2</code>, and look again.
        </Empty>
      )}
      {!!models?.length && (
        <ul className="ruled scroll">
          {models.map((model) => (
            <li key={model} className="row">
              <span className="mono grow">{model}</span>
              <button type="button" className="small" aria-label={`Test ${model}`} onClick={() => onPick(model)}>
                Test
              </button>
            </li>
          ))}
        </ul>
      )}
      <button
        type="button"
        className={models ? "" : "primary"}
        disabled={discover.isPending}
        onClick={() => discover.mutate({})}
      >
        <Icon name="search" />
        {discover.isPending ? "Looking…" : models ? "Look again" : "Look for a local server"}
      </button>
    </div>
  );
}

function Hosted({ providers, onPick }: { providers: Schema["Provider"][]; onPick: (model: string) => void }) {
  const [name, setName] = useState((providers.find((p) => p.key_set) ?? providers[0])?.name ?? "");
  const provider = providers.find((p) => p.name === name);
  return (
    <div className="stack">
      <SelectField
        label="Provider"
        options={providers.map((p) => ({ value: p.name, label: p.key_set ? `${p.name} (key found)` : p.name }))}
        value={name}
        onChange={setName}
      />
      {provider && <Credentials key={name} provider={provider} onPick={onPick} />}
    </div>
  );
}

function Credentials({ provider, onPick }: { provider: Schema["Provider"]; onPick: (model: string) => void }) {
  const suggestions = useId();
  const [key, setKey] = useState("");
  const [address, setAddress] = useState("");
  const [model, setModel] = useState("");
  const connect = api.useMutation("put", "/api/v1/providers/{provider}", { gcTime: 0 });
  const list = api.useMutation("post", "/api/v1/providers/{provider}/models");
  const params = { path: { provider: provider.name } };
  const prefix = `${provider.name}/`;
  const connected = (then: () => void) => {
    const body = { key: key.trim() || undefined, base_url: address.trim() || undefined };
    if (body.key || body.base_url) connect.mutate({ params, body }, { onSuccess: then });
    else then();
  };
  const named = model.trim().startsWith(prefix) ? model.trim() : prefix + model.trim();
  return (
    <form className="stack" onSubmit={submit(() => connected(() => onPick(named)))}>
      <div className="fields">
        <TextField
          label="Key"
          hint="Kept in memory until the server stops; never stored."
          type="password"
          autoComplete="off"
          placeholder={provider.key_set ? "Already set" : provider.needs_key ? "" : "None needed"}
          value={key}
          onChange={setKey}
        />
        <TextField
          label="Address"
          hint="Leave it empty for the usual one."
          type="url"
          placeholder={provider.base_url}
          value={address}
          onChange={setAddress}
        />
      </div>
      <TextField
        label="Model name"
        required
        list={suggestions}
        value={model}
        onChange={setModel}
        hint={
          list.data ? (
            `${count(list.data.models.length)} to choose from: start typing.`
          ) : (
            <button type="button" className="link" onClick={() => connected(() => list.mutate({ params }))}>
              Ask {provider.name} which it has
            </button>
          )
        }
      />
      <datalist id={suggestions}>
        {list.data?.models.map((name) => (
          <option key={name} value={name} />
        ))}
      </datalist>
      <Failure error={connect.error ?? list.error} />
      <button type="submit">Test with two short calls</button>
    </form>
  );
}

function Findings({ test }: { test: Schema["ModelTest"] }) {
  const faults = test.findings.filter((finding) => !finding.ok);
  return (
    <>
      {faults.map(({ name, detail, fix }) => (
        <Notice key={name} tone={test.ok ? "warning" : "error"}>
          <strong>{words(name)}.</strong> {sentence(detail)} {sentence(fix ?? "")}
        </Notice>
      ))}
      {test.suggested && (
        <Notice>
          <strong>It works.</strong> At its speed, {count(test.suggested.agents)} citizens would take roughly{" "}
          {duration(test.suggested.seconds_per_tick)} a tick.
        </Notice>
      )}
    </>
  );
}
