package bridge

import (
	"fmt"
	"os"
	"slices"
	"strings"

	"gojocl/bridge/cl"
)

// Drivers is the result of a load that found at least one platform.
type Drivers struct {
	Platforms []*Platform
	Router    Router
}

// Load opens drivers as the settings say. The Drivers are nil if it fails, and it may then be tried again.
// If opening is not nil, it is told of each library before any of its code runs.
func Load(settings Settings, opening func(library string)) (*Drivers, Report) {
	l := &loading{opening: opening}
	summary := l.run(settings)
	report := Report{Loaded: summary == "", Summary: summary, Candidates: l.candidates}
	if !report.Loaded {
		return nil, report
	}
	report.Summary = "OpenCL is loaded, with " + platformNames(l.platforms) + "."
	for _, p := range l.platforms {
		p.bindCore()
	}
	return &Drivers{Platforms: l.platforms, Router: newRouter(l.platforms)}, report
}

type loading struct {
	opening    func(library string)
	platforms  []*Platform
	candidates []Candidate
}

// run returns why the load failed, or "".
func (l *loading) run(settings Settings) string {
	for _, path := range settings.Preload.Paths {
		_, problem := l.open(path, true)
		l.record(source{library: path, origin: settings.Preload.Origin}, "preloaded", problem)
	}
	if l.anyFailed() {
		return "OpenCL is not loaded: a library in " + settings.Preload.Origin + " cannot be opened."
	}
	if chosen := settings.Libraries; len(chosen.Paths) > 0 {
		for _, path := range chosen.Paths {
			l.try(source{library: path, origin: chosen.Origin}, false)
		}
		if l.anyFailed() {
			return "OpenCL is not loaded: a library chosen by " + chosen.Origin +
				" cannot be used, and no other is tried in its place."
		}
		return ""
	}
	if l.discover(settings); len(l.platforms) == 0 {
		return "OpenCL is not loaded: no platform was found. " + installAdvice
	}
	return ""
}

func (l *loading) anyFailed() bool {
	return slices.ContainsFunc(l.candidates, func(c Candidate) bool { return c.Outcome != Loaded })
}

func (l *loading) discover(settings Settings) {
	l.tryAlternatives(systemLoaders, "the system's loader names", false)
	for _, registered := range registrations() {
		l.try(registered, false)
	}
	hasGPU := func(p *Platform) bool { return p.hasDevice(cl.DEVICE_TYPE_GPU) }
	if settings.looksForUnregistered() && !slices.ContainsFunc(l.platforms, hasGPU) {
		for _, known := range wellKnownDrivers {
			l.tryAlternatives(known.installed(), known.origin(), true)
		}
	}
}

func (s Settings) looksForUnregistered() bool {
	return !s.RegisteredOnly && os.Getenv(vendorsVariable) == ""
}

// tryAlternatives stops at the first name that loads. Absent ones are no fault, so they share a line and have no fix.
func (l *loading) tryAlternatives(libraries []string, origin string, needsDevice bool) {
	var missing []string
	before := len(l.candidates)
	for _, library := range libraries {
		switch l.try(source{library: library, origin: origin}, needsDevice) {
		case Loaded:
			return
		case NoPlatforms, NoDevices:
			// The other names are most likely links to the same file.
			return
		case Absent:
			l.candidates = l.candidates[:len(l.candidates)-1]
			missing = append(missing, library)
		}
	}
	if len(l.candidates) == before {
		l.record(source{library: strings.Join(missing, ", "), origin: origin}, "", &problem{Absent, "not found", ""})
	}
}

func (l *loading) try(s source, needsDevice bool) Outcome {
	if s.problem != nil {
		return l.record(s, "", s.problem)
	}
	detail, problem := l.merge(s.library, needsDevice)
	return l.record(s, detail, problem)
}

func (l *loading) record(s source, success string, p *problem) Outcome {
	c := Candidate{Library: s.library, Origin: s.origin, Outcome: Loaded, Detail: success}
	if p != nil {
		c.Outcome, c.Detail, c.Fix = p.outcome, p.detail, p.fix
	}
	l.candidates = append(l.candidates, c)
	return c.Outcome
}

func (l *loading) open(path string, globalSymbols bool) (*library, *problem) {
	if strings.ContainsRune(path, 0) {
		return nil, unusable("the name has a NUL character")
	}
	if l.opening != nil {
		l.opening(path)
	}
	return openLibrary(path, globalSymbols)
}

// merge adds the platforms of a library that are not there yet, and describes them all.
func (l *loading) merge(path string, needsDevice bool) (string, *problem) {
	lib, failed := l.open(path, false)
	if failed != nil {
		return "", failed
	}
	ids, failed := lib.platformIDs()
	if failed != nil {
		return "", failed
	}
	var offered []*Platform
	for _, id := range ids {
		p := l.find(lib, id)
		if p == nil {
			if p = newPlatform(lib, id); needsDevice && !p.hasDevice(cl.DEVICE_TYPE_ALL) {
				continue
			}
			if failed := l.conflict(p); failed != nil {
				return "", failed
			}
			l.platforms = append(l.platforms, p)
		}
		offered = append(offered, p)
	}
	if len(offered) == 0 {
		return "", &problem{NoDevices, "is installed, but has no devices", ""}
	}
	if first := offered[0].library; first != lib {
		return fmt.Sprintf("%s, already loaded through %s", platformNames(offered), first.path), nil
	}
	return platformNames(offered), nil
}

func (l *loading) find(lib *library, id uintptr) *Platform {
	for _, p := range l.platforms {
		// The handles of implementations need not be addresses, so two of them may use the same number.
		if p.ID == id && (p.library.handle == lib.handle || p.library.kind != implementation || lib.kind != implementation) {
			return p
		}
	}
	return nil
}

// conflict refuses a platform whose handles could not be told from those of an earlier one.
func (l *loading) conflict(added *Platform) *problem {
	opaque := func(p *Platform) bool { return p.dispatch == nil && !sameMapping(p.ID, p.ID) }
	for _, p := range l.platforms {
		if p.library != added.library && (p.dispatch == nil && added.dispatch == nil || opaque(p) || opaque(added)) {
			return &problem{Unusable, "cannot be used together with " + p.library.path +
				": without cl_khr_icd, their handles cannot be told apart",
				"name only one of the two in gojocl.library"}
		}
	}
	return nil
}

func platformNames(platforms []*Platform) string {
	names := make([]string, len(platforms))
	for i, p := range platforms {
		names[i] = `"` + p.Name + `"`
	}
	if len(names) == 1 {
		return "platform " + names[0]
	}
	return "platforms " + strings.Join(names, ", ")
}

// Suspects lists the drivers that a load might open, without touching any: what to try one by one when it crashes.
func Suspects(settings Settings) (registered, unregistered []Candidate) {
	if chosen := settings.Libraries; len(chosen.Paths) > 0 {
		for _, path := range chosen.Paths {
			registered = append(registered, Candidate{Library: path, Origin: chosen.Origin})
		}
		return registered, nil
	}
	for _, s := range registrations() {
		if s.problem == nil {
			registered = append(registered, Candidate{Library: s.library, Origin: s.origin})
		}
	}
	if settings.looksForUnregistered() {
		for _, known := range wellKnownDrivers {
			for _, library := range known.installed() {
				unregistered = append(unregistered, Candidate{Library: library, Origin: known.origin()})
			}
		}
	}
	return registered, unregistered
}
