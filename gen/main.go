// Command gen writes everything that the OpenCL headers determine. Run it from the project's root:
//
//	go run ./gen [-check] [HEADERS_DIR | vendor.h]
//
// Its inputs are headers/, gen/rules.txt, the stand-ins in gen/standins, and gen/released.jsonl, which records the API
// as it was last generated so that released members outlive the headers that declared them. A folder replaces
// headers/CL, and a single header is added to headers/vendor. Nothing is written unless everything maps.
package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"time"

	"gojocl/gen/binding"
	"gojocl/gen/emit"
	"gojocl/gen/header"
	"gojocl/gen/model"
)

const ledgerPath = "gen/released.jsonl"

func main() {
	check := flag.Bool("check", false, "write nothing, and fail if a generated file is stale")
	flag.Parse()
	if flag.NArg() > 1 {
		fmt.Fprintln(os.Stderr, "usage: generate [-check] [HEADERS_DIR | vendor.h]")
		os.Exit(2)
	}
	if err := run(".", flag.Arg(0), *check, os.Stdout); err != nil {
		fmt.Fprintf(os.Stderr, "%v\nNothing was changed.\n", err)
		os.Exit(1)
	}
}

func run(root, source string, check bool, log io.Writer) error {
	start := time.Now()
	headers, imported, err := loadHeaders(root, source)
	if err != nil {
		return err
	}
	files, changes, err := generate(root, headers)
	if err != nil {
		return err
	}
	maps.Copy(files, imported)
	edits, err := compare(root, files, append([]string{"headers/CL/*.h"}, emit.Owned...))
	if err != nil {
		return err
	}
	if check {
		if len(edits) > 0 {
			return fmt.Errorf("stale: %s\nRun ./build.sh generate", strings.Join(edits, ", "))
		}
		return nil
	}
	if err := apply(root, files, edits); err != nil {
		return err
	}
	changes = append(changes, fmt.Sprintf("%d changes to the API, %d files updated, in %.1f s",
		len(changes), len(edits), time.Since(start).Seconds()))
	_, err = fmt.Fprintln(log, strings.Join(changes, "\n"))
	return err
}

func generate(root string, headers header.Files) (files map[string][]byte, changes []string, err error) {
	table, err := os.ReadFile(filepath.Join(root, "gen/rules.txt"))
	if err != nil {
		return nil, nil, err
	}
	rules, err := binding.ParseRules(string(table))
	if err != nil {
		return nil, nil, err
	}
	ledger, err := os.ReadFile(filepath.Join(root, ledgerPath))
	if err != nil && !errors.Is(err, os.ErrNotExist) {
		return nil, nil, err
	}
	released, err := model.ReadLedger(ledger)
	if err != nil {
		return nil, nil, fmt.Errorf("%s: %w", ledgerPath, err)
	}
	api, err := header.Parse(headers, rules.Skips)
	if err != nil {
		return nil, nil, err
	}
	rules.Place(api)
	if changes, err = api.Keep(released); err != nil {
		return nil, nil, err
	}
	bound, err := binding.Bind(api, rules)
	if err != nil {
		return nil, nil, err
	}
	if files, err = emit.Files(bound); err != nil {
		return nil, nil, err
	}
	files[ledgerPath], err = api.Ledger()
	return files, changes, err
}
