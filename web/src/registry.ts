import { type ComponentType, lazy } from "react";
import type { IconName } from "./ui/Icon";

/** A view of a run, at /runs/RUN/ID. It reads the run, world and tick from `useRun()`. */
interface Panel {
  id: string;
  label: string;
  icon: IconName;
  /** The system that a run's world must have for the panel to be offered, or "zones". */
  needs?: string;
  View: ComponentType;
}

/** A view of no one run, at its path and all below it. */
interface Page {
  path: string;
  label: string;
  View: ComponentType;
}

export const panels: Panel[] = [
  { id: "globe", label: "Globe", icon: "globe", needs: "streets", View: lazy(() => import("./globe/GlobePanel")) },
  { id: "map", label: "Map", icon: "map", needs: "zones", View: lazy(() => import("./map/MapPanel")) },
  { id: "feed", label: "Feed", icon: "feed", needs: "feed", View: lazy(() => import("./social/FeedPanel")) },
  {
    id: "network",
    label: "Network",
    icon: "network",
    needs: "feed",
    View: lazy(() => import("./social/NetworkPanel")),
  },
  {
    id: "chronicle",
    label: "Chronicle",
    icon: "book",
    needs: "stage",
    View: lazy(() => import("./social/ChroniclePanel")),
  },
  { id: "pulse", label: "Pulse", icon: "pulse", View: lazy(() => import("./pulse/PulsePanel")) },
  { id: "people", label: "People", icon: "people", View: lazy(() => import("./people/PeoplePanel")) },
  { id: "scenarios", label: "Scenarios", icon: "bolt", View: lazy(() => import("./scenarios/ScenariosPanel")) },
  { id: "compare", label: "Compare", icon: "fork", View: lazy(() => import("./compare/ComparePanel")) },
  { id: "survey", label: "Survey", icon: "check", View: lazy(() => import("./survey/SurveyPanel")) },
  { id: "trace", label: "Trace", icon: "search", View: lazy(() => import("./trace/TracePanel")) },
  { id: "slips", label: "Slips", icon: "warning", needs: "era", View: lazy(() => import("./era/EraPanel")) },
  { id: "efficiency", label: "Efficiency", icon: "gauge", View: lazy(() => import("./efficiency/EfficiencyPanel")) },
  { id: "data", label: "Data", icon: "download", View: lazy(() => import("./data/DataPanel")) },
];

export const pages: Page[] = [
  { path: "/", label: "Runs", View: lazy(() => import("./start/StartPage")) },
  { path: "/lab", label: "Lab", View: lazy(() => import("./lab/LabPage")) },
  { path: "/validate", label: "Validate", View: lazy(() => import("./survey/ValidatePage")) },
  { path: "/storage", label: "Storage", View: lazy(() => import("./storage/StoragePage")) },
  // The masthead lists pages in this order.
];
