package model

import (
	"bytes"
	"encoding/json"
	"fmt"
)

const ledgerFormat = 1

// entry is one line of the ledger, which records the API as it was last generated.
type entry struct {
	Format   int       `json:",omitempty"`
	Typedef  *Typedef  `json:",omitempty"`
	Constant *Constant `json:",omitempty"`
	Group    *Group    `json:",omitempty"`
	Function *Function `json:",omitempty"`
}

// Ledger is the API as JSON, one declaration per line so that changes show in a diff.
func (a *API) Ledger() ([]byte, error) {
	entries := []entry{{Format: ledgerFormat}}
	for _, t := range a.Typedefs {
		entries = append(entries, entry{Typedef: t})
	}
	for _, c := range a.Constants {
		entries = append(entries, entry{Constant: c})
	}
	for _, g := range a.Groups {
		entries = append(entries, entry{Group: g})
	}
	for _, f := range a.Functions {
		entries = append(entries, entry{Function: f})
	}
	var out bytes.Buffer
	encoder := json.NewEncoder(&out)
	for _, e := range entries {
		if err := encoder.Encode(e); err != nil {
			return nil, err
		}
	}
	return out.Bytes(), nil
}

// ReadLedger is the inverse of Ledger.
func ReadLedger(data []byte) (*API, error) {
	api := &API{}
	decoder := json.NewDecoder(bytes.NewReader(data))
	for line := 1; decoder.More(); line++ {
		var e entry
		switch err := decoder.Decode(&e); {
		case err != nil:
			return nil, fmt.Errorf("line %d: %w", line, err)
		case e.Typedef != nil:
			api.Typedefs = append(api.Typedefs, e.Typedef)
		case e.Constant != nil:
			api.Constants = append(api.Constants, e.Constant)
		case e.Group != nil:
			api.Groups = append(api.Groups, e.Group)
		case e.Function != nil:
			api.Functions = append(api.Functions, e.Function)
		case e.Format != ledgerFormat:
			return nil, fmt.Errorf("line %d: format %d, but this generator reads format %d", line, e.Format, ledgerFormat)
		}
	}
	return api, nil
}
