// Package tests tells whole stories through the public library, one file a
// subject, with real worlds and stores and a fake provider (see harness_test.go).
// The command line's stories are scripts in cli/testdata.
package tests
