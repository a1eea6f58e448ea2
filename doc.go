// Package denizen simulates people who think with language models.
//
// A [Workspace] is a store of runs and the models that they may call. It starts
// a [Run] from a [Spec]; the run can then be advanced, forked, replayed,
// steered, questioned and exported. The command line does nothing that this
// package cannot. To add rules of your own, write a [sim.System].
//
// # Where things are
//
// Each family of files begins with its name.
//
//   - workspace: [Open], the user's config, [Workspace.Backup] and other upkeep
//   - models: [Workspace.Connect], [Workspace.Check], rosters
//   - world: [Workspace.Describe], schemas, data files
//   - estimate: [Workspace.Estimate], by rehearsing a sample
//   - run: [Workspace.Start], [Run.Advance], [Run.Fork], [Run.Replay], [Run.Intervene], [Run.Export]
//   - view: what a stored tick shows, such as [Run.Map], [Run.Citizen] and [Run.Posts]
//   - experiment: [Workspace.StartExperiment], its [Comparison], and workers
//   - survey, validate, trace: [Run.Survey], [Workspace.Validate], [Run.Trace]
//   - report: [Workspace.Report]
package denizen
