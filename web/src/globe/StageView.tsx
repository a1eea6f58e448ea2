import { type KeyboardEvent, type PointerEvent, type ReactNode, useEffect, useRef, useState } from "react";
import type { Schema } from "../api/client";
import { Notice } from "../ui/States";
import type { CameraName } from "./cameras";
import type { Life } from "./crowd";
import type { Spot } from "./ground";
import { type Anchor, Stage } from "./stage";

/** A label over the scene. Where two would overlap, the earlier is shown. */
export interface Pin {
  key: string;
  at: Anchor;
  look: string;
  label: ReactNode;
  onClick?: () => void;
}

interface Props {
  camera: CameraName;
  subject: Anchor;
  /** The camera is placed anew whenever this changes. */
  shot: string;
  bubble: Schema["Bubble"];
  town?: Schema["Townscape"];
  life?: Life;
  tileset?: string;
  pins: Pin[];
  onPick: (picked: { person?: number; spot?: Spot }) => void;
}

const steps: Record<string, Parameters<Stage["walk"]>[0]> = {
  ArrowUp: { forward: 6 },
  ArrowDown: { forward: -6 },
  ArrowLeft: { right: -0.15 },
  ArrowRight: { right: 0.15 },
};

const overlap = (a: DOMRect, b: DOMRect) =>
  a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;

function layOut(stage: Stage, layer: HTMLElement, pins: Pin[]) {
  const taken: DOMRect[] = [];
  const sized = [...layer.querySelectorAll<HTMLElement>(".pin")].map(
    (element) => [element, element.offsetWidth, element.offsetHeight] as const,
  );
  sized.forEach(([element, width, height], i) => {
    const pin = pins[i];
    const at = pin && stage.project(pin.at);
    const [above, below] = at
      ? [-height - 10, 10].map((dy) => new DOMRect(at.x - width / 2, at.y + dy, width, height))
      : [];
    const box = [above, below].find((box) => box && !taken.some((other) => overlap(box, other)));
    element.style.visibility = box ? "visible" : "hidden";
    if (!box) return;
    taken.push(box);
    element.toggleAttribute("data-below", box === below);
    element.style.translate = `${Math.round(box.x)}px ${Math.round(box.y)}px`;
  });
}

export function StageView({ camera, subject, shot, bubble, town, life, tileset, pins, onPick }: Props) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const layer = useRef<HTMLDivElement>(null);
  const credits = useRef<HTMLDivElement>(null);
  const latest = useRef({ pins, subject, shot });
  const dragged = useRef({ x: 0, y: 0, far: 0 });
  const [stage, setStage] = useState<Stage>();
  const [drawn, setDrawn] = useState("");
  const [fault, setFault] = useState("");

  useEffect(() => {
    latest.current = { pins, subject, shot };
    if (stage && layer.current) layOut(stage, layer.current, pins);
  });
  useEffect(() => {
    if (!canvas.current || !credits.current) return;
    const onFault = (error: unknown) => setFault(`The globe needs WebGL, and could not be drawn (${error}).`);
    try {
      const onDrawn = (whole: boolean) => {
        if (layer.current) layOut(made, layer.current, latest.current.pins);
        if (whole) setDrawn(latest.current.shot);
      };
      const made: Stage = new Stage(canvas.current, credits.current, onDrawn, onFault);
      setStage(made);
      return () => made.destroy();
    } catch (error) {
      onFault(error);
    }
  }, []);
  useEffect(() => town && stage?.setTown(town), [stage, town]);
  useEffect(() => life && stage?.setLife(life), [stage, life]);
  useEffect(() => stage?.setSky(bubble.utc, !bubble.weather.endsWith("dry")), [stage, bubble.utc, bubble.weather]);
  useEffect(() => {
    if (shot) stage?.look(camera, latest.current.subject);
  }, [stage, camera, shot]);
  useEffect(() => {
    if (!stage || !tileset) return;
    let wanted = true;
    import("./google")
      .then(({ photorealisticTiles }) => photorealisticTiles(tileset))
      .then((tiles) => (wanted ? stage.setTiles(tiles) : tiles.destroy()))
      .catch(() => setFault("Google's tiles could not be had; check that the key allows the Map Tiles API."));
    return () => {
      wanted = false;
      setFault("");
      stage.setTiles(undefined);
    };
  }, [stage, tileset]);

  const drag = ({ buttons, clientX: x, clientY: y }: PointerEvent) => {
    const from = dragged.current;
    if (!buttons) return;
    dragged.current = { x, y, far: from.far + Math.hypot(x - from.x, y - from.y) };
    stage?.walk({ right: (from.x - x) / 600, up: (y - from.y) / 600 });
  };
  const press = (event: KeyboardEvent) => {
    const step = steps[event.key];
    if (!step || camera !== "street") return;
    event.preventDefault();
    stage?.walk(step);
  };
  return (
    <>
      <canvas
        ref={canvas}
        tabIndex={0}
        aria-label={`The ${camera} camera`}
        aria-busy={drawn !== shot}
        onPointerDown={({ clientX: x, clientY: y }) => {
          dragged.current = { x, y, far: 0 };
        }}
        onPointerMove={drag}
        onPointerUp={({ nativeEvent: { offsetX, offsetY } }) =>
          stage && dragged.current.far < 5 && onPick(stage.pick(offsetX, offsetY))
        }
        onWheel={({ deltaY }) => stage?.walk({ forward: -deltaY / 20 })}
        onKeyDown={press}
      />
      <div className="pins" ref={layer}>
        {pins.map(({ key, look, label, onClick }) =>
          onClick ? (
            <button key={key} type="button" className={`pin ${look}`} onClick={onClick}>
              {label}
            </button>
          ) : (
            <span key={key} className={`pin ${look}`}>
              {label}
            </span>
          ),
        )}
      </div>
      <div className="credits">
        {camera !== "planet" && town?.credit && (
          <a href="https://www.openstreetmap.org/copyright" target="_blank" rel="noreferrer">
            {town.credit}
          </a>
        )}
        {camera !== "planet" && town?.generated && <span>{town.credit ? "Partly generated" : "A generated town"}</span>}
        {camera !== "planet" && tileset && <strong>Google Maps</strong>}
        <div ref={credits} />
      </div>
      {fault && <Notice tone="error">{fault}</Notice>}
    </>
  );
}
