package header

import (
	"regexp"
	"slices"
	"strings"
)

// place is what only the comments and #if lines around a declaration say about it.
type place struct {
	extension string
	// heading is the comment above a run of constants.
	heading string
	since   int
	beta    bool
}

var (
	bannerName      = regexp.MustCompile(`^[\s/*]+(cl_\w+)(?:\s+extension\b.*|\s+\(\w+\))?[\s*]*$`)
	extensionDefine = regexp.MustCompile(`^\s*#\s*define\s+(cl_\w+)\s+1\b`)
	commentLine     = regexp.MustCompile(`^\s*(?:/\*\s*([^*].*?)\s*\*/|//\s*(.*?))\s*$`)
	notAHeading     = regexp.MustCompile(`(?i)^0x|reserved`)
	directive       = regexp.MustCompile(`^\s*#\s*(if|ifdef|ifndef|endif)\b\s*(.*)`)
	versionGuard    = regexp.MustCompile(`^(?:defined\s*\(?\s*)?CL_VERSION_(\d)_(\d)`)
	versionSuffix   = regexp.MustCompile(`_SUFFIX__VERSION_(\d)_(\d)(_DEPRECATED)?`)
)

// outline has the place of each line of one header.
type outline struct {
	lines  []string
	places []place
}

func newOutline(text string) outline {
	o := outline{lines: strings.Split(text, "\n")}
	here := place{since: 100}
	var enclosing []place
	for i, line := range o.lines {
		if m := extensionDefine.FindStringSubmatch(line); m != nil {
			// Where one banner heads several extensions, the first one declares the functions.
			if i == 0 || !extensionDefine.MatchString(o.lines[i-1]) {
				here.extension, here.heading = m[1], ""
			}
		} else if m := bannerName.FindStringSubmatch(line); m != nil && i > 0 && strings.Contains(o.lines[i-1], "*****") {
			here.extension, here.heading = m[1], ""
		} else if m := commentLine.FindStringSubmatch(line); m != nil && !notAHeading.MatchString(m[1]+m[2]) {
			here.heading = m[1] + m[2]
		} else if m := directive.FindStringSubmatch(line); m != nil && m[1] != "endif" {
			enclosing = append(enclosing, here)
			if v := versionGuard.FindStringSubmatch(m[2]); v != nil && m[1] != "ifndef" {
				here.since = version(v)
			}
			here.beta = here.beta || strings.Contains(m[2], "CL_ENABLE_BETA_EXTENSIONS")
		} else if m != nil && len(enclosing) > 0 {
			outer := enclosing[len(enclosing)-1]
			here.since, here.beta, enclosing = outer.since, outer.beta, enclosing[:len(enclosing)-1]
		} else if strings.HasPrefix(line, "typedef") && strings.Contains(line, "(") || strings.HasPrefix(line, "extern") {
			here.heading = ""
		}
		o.places = append(o.places, here)
	}
	// Older headers announce their extension only after its first declarations.
	if first := slices.IndexFunc(o.places, func(p place) bool { return p.extension != "" }); first >= 0 {
		for i := range first {
			o.places[i].extension = o.places[first].extension
		}
	}
	return o
}

// suffix reads the version macro that ends the prototype starting at line. A deprecated one names no first version.
func (o outline) suffix(line int) (since int, deprecated bool) {
	for _, text := range o.lines[line-1:] {
		if m := versionSuffix.FindStringSubmatch(text); m != nil {
			if m[3] != "" {
				return 0, true
			}
			return version(m), false
		}
		if strings.Contains(text, ";") {
			break
		}
	}
	return 0, false
}

func version(match []string) int {
	return 100*int(match[1][0]-'0') + 10*int(match[2][0]-'0')
}
