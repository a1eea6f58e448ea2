package testenv

import (
	"errors"
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
)

// PostgresServer is a real server on loopback.
type PostgresServer struct {
	URL              string
	programs, folder string
	remove           func()
}

// command runs in the server's folder, and as nobody in place of root, whom PostgreSQL refuses.
func (s *PostgresServer) command(args ...string) *exec.Cmd {
	if os.Geteuid() == 0 {
		args = append([]string{"setpriv", "--reuid=" + strconv.Itoa(nobody), "--regid=" + strconv.Itoa(nobody), "--clear-groups"}, args...)
	}
	c := exec.Command(args[0], args[1:]...)
	c.Dir, c.Env = s.folder, []string{"PATH=" + s.programs + ":" + os.Getenv("PATH"), "PGDATA=data", "LC_ALL=C"}
	return c
}

const nobody = 65534

func (s *PostgresServer) run(program string, args ...string) error {
	if said, err := s.command(append([]string{filepath.Join(s.programs, program)}, args...)...).CombinedOutput(); err != nil {
		log, _ := os.ReadFile(filepath.Join(s.folder, "log")) // if it got that far
		return fmt.Errorf("%s: %w\n%s%s", program, err, said, log)
	}
	return nil
}

// FreePort finds a port on loopback that nothing has just now.
func FreePort() (int, error) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return 0, err
	}
	return listener.Addr().(*net.TCPAddr).Port, listener.Close()
}

func startPostgres(programs string) (s *PostgresServer, err error) {
	s = &PostgresServer{programs: programs}
	if s.folder, err = os.MkdirTemp("/tmp", "denizen-postgres-"); err != nil { // nobody may not reach TMPDIR
		return nil, err
	}
	if os.Geteuid() == 0 {
		err = os.Chown(s.folder, nobody, nobody)
	}
	// The watchdog's input closes when this process ends, however it does.
	watchdog := s.command("sh", "-c", `trap '' INT; read _; pg_ctl stop --mode=immediate; rm -rf "$0"`, s.folder)
	leash, errLeash := watchdog.StdinPipe()
	if err := errors.Join(err, errLeash, watchdog.Start(), os.WriteFile(filepath.Join(s.folder, "password"), []byte(PostgresPassword), 0o644)); err != nil {
		return nil, err
	}
	s.remove = func() { _, _ = leash.Close(), watchdog.Wait() }
	port, err := FreePort()
	if err != nil {
		return nil, err
	}
	s.URL = fmt.Sprintf("postgres://denizen:%s@127.0.0.1:%d/postgres?sslmode=disable", PostgresPassword, port)
	args := []string{"--no-sync", "--username=denizen", "--pwfile=password", "--auth=scram-sha-256", "--encoding=UTF8"}
	for _, setting := range []string{"port=" + strconv.Itoa(port), "listen_addresses=127.0.0.1", "unix_socket_directories=", "max_connections=200",
		"fsync=off", "shared_buffers=32MB", "scram_iterations=1"} { // without fsync it still outlives a crash of its own
		args = append(args, "--set", setting)
	}
	if err := s.run("initdb", args...); err != nil {
		return nil, err
	}
	return s, s.run("pg_ctl", "start", "--log=log")
}

// Restart stops the server in one of pg_ctl's modes, of which "immediate" is a crash, and starts it again.
func (s *PostgresServer) Restart(mode string) error {
	return s.run("pg_ctl", "restart", "--mode="+mode, "--log=log")
}
