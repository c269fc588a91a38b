package doctor

import (
	"fmt"
	"slices"

	"gojocl/bridge"
)

// suspect is one driver, tried alone.
type suspect struct {
	bridge.Candidate
	// guessed is set for a well-known name, whose absence is normal.
	guessed bool
	listing *Listing
}

func (s *suspect) works() bool { return s.listing != nil && s.listing.Load.Loaded }

// isolate finds the driver, or the pair of drivers, that took the whole load down, and tests the others.
func (e *examination) isolate(whole Verdict) Diagnosis {
	suspects := e.suspects()
	var tasks []func() []Finding
	for _, s := range suspects {
		tasks = append(tasks, func() []Finding { return e.listAlone(s) })
	}
	culprits := inParallel(tasks)
	working := distinctWorking(suspects)

	tasks = nil
	if len(culprits) == 0 {
		tasks = append(tasks, func() []Finding { return e.blamePairs(working, whole) })
	}
	for _, s := range working {
		tasks = append(tasks, func() []Finding { return e.testDevices(e.only(s), s.listing) })
	}
	return Diagnosis{reportOf(suspects, whole), append(culprits, inParallel(tasks)...)}
}

func (e *examination) suspects() (suspects []*suspect) {
	named, guessed := bridge.Suspects(e.settings)
	for i, candidate := range slices.Concat(named, guessed) {
		if !slices.ContainsFunc(suspects, func(s *suspect) bool { return s.Library == candidate.Library }) {
			suspects = append(suspects, &suspect{Candidate: candidate, guessed: i >= len(named)})
		}
	}
	return suspects
}

func (e *examination) only(suspects ...*suspect) bridge.Settings {
	settings := e.settings
	settings.Libraries = bridge.PathList{Origin: suspects[0].Origin}
	for _, s := range suspects {
		settings.Libraries.Paths = append(settings.Libraries.Paths, s.Library)
	}
	return settings
}

func (e *examination) listAlone(s *suspect) []Finding {
	t := e.probe(job{Settings: e.only(s)})
	if s.listing = t.listing; s.listing != nil {
		return nil
	}
	s.Outcome, s.Detail = bridge.Unusable, fmt.Sprintf("%s at %s", t.verdict.Status, t.verdict.Call)
	return []Finding{{Driver: s.Library, Verdict: t.verdict}}
}

// distinctWorking keeps one of the names that lead to the same driver file.
func distinctWorking(suspects []*suspect) (working []*suspect) {
	for _, s := range suspects {
		sameFile := func(other *suspect) bool { return other.listing.Platforms[0].Driver == s.listing.Platforms[0].Driver }
		if s.works() && !slices.ContainsFunc(working, sameFile) {
			working = append(working, s)
		}
	}
	return working
}

// blamePairs tries both orders of each pair, since a loader may use either, and reports one.
func (e *examination) blamePairs(working []*suspect, whole Verdict) []Finding {
	e.progress("Each loads alone. Loading them in pairs")
	var tasks []func() []Finding
	for i, first := range working {
		for _, second := range working[i+1:] {
			tasks = append(tasks, func() []Finding {
				found := inParallel([]func() []Finding{e.tryPair(first, second), e.tryPair(second, first)})
				return found[:min(1, len(found))]
			})
		}
	}
	if found := inParallel(tasks); len(found) > 0 {
		return found
	}
	return []Finding{{Driver: "all drivers together", Verdict: whole}}
}

func (e *examination) tryPair(first, second *suspect) func() []Finding {
	return func() []Finding {
		t := e.probe(job{Settings: e.only(first, second)})
		if t.listing != nil {
			return nil
		}
		fix := "each works alone, so pick one with " + librarySetting(first.Library) + " or " + librarySetting(second.Library)
		return []Finding{{Driver: second.Library, ConflictsWith: first.Library, Verdict: t.verdict, Fix: fix}}
	}
}

func reportOf(suspects []*suspect, whole Verdict) bridge.Report {
	report := bridge.Report{Candidates: []bridge.Candidate{}, Summary: fmt.Sprintf(
		"OpenCL is not loaded: the process %s at %s. Each driver was then tried alone.", whole.Status, whole.Call)}
	for _, s := range suspects {
		c := s.Candidate
		if s.listing != nil {
			// Preloaded libraries come first.
			tried := s.listing.Load.Candidates
			c = tried[len(tried)-1]
		}
		if !s.guessed || c.Outcome != bridge.Absent {
			report.Candidates = append(report.Candidates, c)
		}
	}
	return report
}
