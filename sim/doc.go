// Package sim is Denizen's kernel: all that a system needs, and no I/O.
//
// A [System] declares its state and actions on a [Schema] and returns [Hooks].
// It keeps the handles that it was given and never any state, so one value
// serves any number of runs.
//
//   - State is tables of typed columns ([Table], [Column], [Text], [Labels],
//     [Lists]) and append-only logs. A [View] reads it and a [Tx] writes it.
//     The kernel hashes, stores and exports it.
//   - An [Action] is the only way in: minds and the operator propose, a system
//     checks and applies.
//   - A [Setting] is state too. A [Lever] is a setting that a [Scenario] can move.
//   - A [Job] reaches a model through its [Thinker], on frozen state.
//   - [View.Rand] gives keyed draws, and [Ratio], [Level] and [Cents] keep
//     arithmetic in integers, so that a run is the same on every processor.
//
// [Compile], [Rules] and [State] are the side that the engine drives.
package sim
