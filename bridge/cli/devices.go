package cli

import (
	"cmp"
	"fmt"
	"io"
	"strconv"
	"strings"

	"gojocl/bridge"
	"gojocl/bridge/doctor"
)

func listDevices(call invocation) int {
	listing, verdict := call.prober.List(call.settings)
	if listing == nil {
		summary := fmt.Sprintf("OpenCL is not loaded: the process %s at %s: %s\n"+
			"The doctor command finds the driver at fault.",
			verdict.Status, verdict.Call, verdict.Detail)
		listing = &doctor.Listing{
			Load: bridge.Report{Summary: summary, Candidates: []bridge.Candidate{}}, Platforms: []doctor.Platform{},
		}
	}
	if call.json {
		call.printJSON(struct {
			Format int `json:"format"`
			*doctor.Listing
		}{jsonFormat, listing})
	} else {
		printPlatforms(call.Out, listing.Platforms)
		printLoadProblems(call.Err, listing.Load)
	}
	if !listing.Load.Loaded {
		return failure
	}
	return success
}

func printLoadProblems(out io.Writer, report bridge.Report) {
	if !report.Loaded {
		fmt.Fprintln(out, report)
		return
	}
	for _, c := range report.Candidates {
		if c.Fix != "" {
			fmt.Fprintln(out, "Not loaded:", c)
		}
	}
}

func printPlatforms(out io.Writer, platforms []doctor.Platform) {
	for i, p := range platforms {
		if i > 0 {
			fmt.Fprintln(out)
		}
		fmt.Fprintf(out, "Platform %d: %s\n", i, p.Name)
		printRows(out, "  ", [][2]string{{"Vendor", p.Vendor}, {"Version", p.Version}, {"Driver", p.Driver}})
		if len(p.Devices) == 0 {
			fmt.Fprintln(out, strings.TrimSuffix("  No devices: "+p.Error, ": "))
		}
		for j, d := range p.Devices {
			fmt.Fprintf(out, "  Device %d: %s\n", j, d.Name)
			printRows(out, "    ", deviceRows(d))
		}
	}
}

func deviceRows(d doctor.Device) [][2]string {
	flags := func(names []string) string { return cmp.Or(strings.Join(names, " "), "none") }
	yesNo := map[bool]string{true: "yes", false: "no"}
	itemSizes := strings.ReplaceAll(strings.Trim(fmt.Sprint(d.MaxWorkItemSizes), "[]"), " ", " x ")
	return [][2]string{
		{"Type", flags(d.Type)},
		{"Vendor", d.Vendor},
		{"Version", d.Version},
		{"Driver version", d.DriverVersion},
		{"Language", d.OpenCLCVersion},
		{"Available", yesNo[d.Available]},
		{"Compute units", fmt.Sprintf("%d at %d MHz", d.ComputeUnits, d.ClockMHz)},
		{"Global memory", bytesText(d.GlobalMemoryBytes)},
		{"Largest buffer", bytesText(d.MaxAllocationBytes)},
		{"Local memory", bytesText(d.LocalMemoryBytes)},
		{"Work-group size", fmt.Sprintf("up to %d, within %s", d.MaxWorkGroupSize, itemSizes)},
		{"Images", yesNo[d.Images]},
		{"Single precision", flags(d.SinglePrecision)},
		{"Double precision", flags(d.DoublePrecision)},
		{"Queues", flags(d.QueueProperties)},
		{"Shared memory", flags(d.SVM)},
		{"Extensions", flags(d.Extensions)},
	}
}

// printRows aligns the values, and wraps them between words.
func printRows(out io.Writer, indent string, rows [][2]string) {
	const valueColumn, width = 22, 110
	for _, row := range rows {
		line := fmt.Sprintf("%-*s", valueColumn-1, indent+row[0])
		for i, word := range strings.Split(row[1], " ") {
			if i > 0 && len(line)+1+len(word) > width && row[0] != "Driver" {
				fmt.Fprintln(out, line)
				line = strings.Repeat(" ", valueColumn-1)
			}
			line += " " + word
		}
		fmt.Fprintln(out, strings.TrimRight(line, " "))
	}
}

func bytesText(count uint64) string {
	units := []string{"bytes", "KiB", "MiB", "GiB", "TiB"}
	value := float64(count)
	for len(units) > 1 && value >= 1024 {
		value, units = value/1024, units[1:]
	}
	return strings.TrimSuffix(strconv.FormatFloat(value, 'f', 1, 64), ".0") + " " + units[0]
}
