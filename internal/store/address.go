package store

import (
	"errors"
	"fmt"
	"net/url"
	"regexp"
	"strings"
)

// IsPostgres tells a PostgreSQL URL from a path.
func IsPostgres(address string) bool {
	return strings.HasPrefix(address, "postgres://") || strings.HasPrefix(address, "postgresql://")
}

const urlForm = "postgres://USER:PASSWORD@HOST:PORT/DATABASE"

var (
	otherScheme = regexp.MustCompile(`^([\w+.-]+)://`)
	meantAsURL  = regexp.MustCompile(`(?i)://|^\s*postgres(ql)?[:/].*[:@]|password\s*=`)
)

// CheckAddress refuses what is neither a path nor a PostgreSQL URL. Its errors
// never repeat the address, which may have a password.
func CheckAddress(address string) error {
	if !IsPostgres(address) {
		if scheme := otherScheme.FindStringSubmatch(address); scheme != nil {
			return fmt.Errorf("the store must be a file or %s; %s:// is not supported", urlForm, scheme[1])
		} else if meantAsURL.MatchString(address) {
			return errors.New("the store must be a file or " + urlForm)
		}
		return nil
	}
	// Part of a password with a bare / or @ would be read as the host or the database, and so be shown.
	_, rest, _ := strings.Cut(address, "://")
	before, after, hasUser := strings.Cut(rest, "@")
	if _, err := url.Parse(address); err != nil || strings.Contains(after, "@") || hasUser && strings.ContainsAny(before, "/?#") {
		return errors.New("the store's URL must be " + urlForm + ", with any @ / ? # % or space in a name or password percent-encoded, as in %40")
	}
	return nil
}

// Label names a store without its secrets.
func Label(address string) string {
	if !IsPostgres(address) {
		return address
	}
	u, err := url.Parse(address)
	if err != nil {
		return "PostgreSQL"
	}
	return "postgres://" + u.Host + u.Path
}
