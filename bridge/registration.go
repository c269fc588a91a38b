package bridge

import (
	"cmp"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

// source is a library to try, and who named it. With a problem, it is a registration that could not be read.
type source struct {
	library, origin string
	problem         *problem
}

// wellKnown is a vendor's driver, and the names and patterns under which it may be installed.
type wellKnown struct {
	vendor string
	places []string
}

const (
	vendorsVariable   = "OCL_ICD_VENDORS"
	filenamesVariable = "OCL_ICD_FILENAMES"
	// maxRegistrationBytes is room for the longest path.
	maxRegistrationBytes = 8192
)

// vendorsFolder is where .icd files lie. ocl-icd lets a variable move it.
func vendorsFolder() string { return cmp.Or(os.Getenv("OPENCL_VENDOR_PATH"), "/etc/OpenCL/vendors") }

// registrations lists what either of the two common loaders would open.
func registrations() (found []source) {
	for _, library := range splitList(os.Getenv(filenamesVariable)) {
		found = append(found, source{library: library, origin: filenamesVariable})
	}
	vendors := os.Getenv(vendorsVariable)
	info, err := os.Stat(vendors)
	switch {
	case vendors == "":
		return append(found, systemRegistrations()...)
	case err == nil && info.IsDir():
		return append(found, registrationsIn(vendors)...)
	case !strings.HasSuffix(vendors, ".icd"):
		return append(found, source{library: vendors, origin: vendorsVariable})
	case err != nil && filepath.Base(vendors) == vendors:
		return append(found, readRegistration(filepath.Join(vendorsFolder(), vendors)))
	default:
		return append(found, readRegistration(vendors))
	}
}

func registrationsIn(folder string) (found []source) {
	entries, err := os.ReadDir(folder)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return []source{unreadable(folder, err.Error())}
	}
	for _, entry := range entries {
		if strings.HasSuffix(entry.Name(), ".icd") {
			found = append(found, readRegistration(filepath.Join(folder, entry.Name())))
		}
	}
	return found
}

func readRegistration(path string) source {
	file, err := os.Open(path)
	if err != nil {
		return unreadable(path, err.Error())
	}
	defer func() { _ = file.Close() }()
	content, err := io.ReadAll(io.LimitReader(file, maxRegistrationBytes))
	if err != nil {
		return unreadable(path, err.Error())
	}
	library, _, _ := strings.Cut(strings.TrimSpace(strings.TrimPrefix(string(content), "\uFEFF")), "\n")
	if library = strings.TrimSpace(library); library == "" || strings.ContainsRune(library, 0) {
		return unreadable(path, "does not name a library in UTF-8")
	}
	return source{library: library, origin: path}
}

func unreadable(path, detail string) source {
	return source{path, "the registrations", &problem{Unusable, detail,
		"an .icd file must be readable, and hold the name of the driver's library on one line"}}
}

// installed expands the patterns among a driver's places.
func (w wellKnown) installed() (libraries []string) {
	for _, place := range w.places {
		if filepath.IsAbs(place) {
			matches, _ := filepath.Glob(place)
			libraries = append(libraries, matches...)
		} else {
			libraries = append(libraries, place)
		}
	}
	return libraries
}

func (w wellKnown) origin() string { return "the well-known " + w.vendor + " names" }
