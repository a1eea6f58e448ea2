// Command openapi prints the API's OpenAPI document.
package main

import (
	"encoding/json"
	"log"
	"os"

	"github.com/denizen-sim/denizen/internal/server"
)

func main() {
	out := json.NewEncoder(os.Stdout)
	out.SetIndent("", "  ")
	if err := out.Encode(server.Document()); err != nil {
		log.Fatal(err)
	}
}
