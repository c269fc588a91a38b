package emit

import "strings"

const lineWidth = 120

// wrap breaks long lines of Java or C after a comma, or a comment's after a word.
func wrap(text string) string {
	var out strings.Builder
	for line := range strings.Lines(text) {
		line = strings.TrimRight(line, " \n")
		body := strings.TrimLeft(line, " ")
		indent := line[:len(line)-len(body)]
		continuation, comment := indent+"        ", strings.HasPrefix(body, "* ")
		if comment {
			continuation = indent + "*     "
		}
		for len(line) > lineWidth && !strings.HasPrefix(body, "#") {
			cut := lastBreak(line, len(continuation), comment)
			if cut < 0 {
				break
			}
			out.WriteString(line[:cut] + "\n")
			line = continuation + line[cut+1:]
		}
		out.WriteString(line + "\n")
	}
	return out.String()
}

// lastBreak is the last space that fits on the line and lies outside string literals, or -1.
func lastBreak(line string, from int, comment bool) int {
	last, quoted := -1, false
	for i := 0; i <= lineWidth; i++ {
		switch c := line[i]; {
		case c == '\\':
			i++
		case c == '"':
			quoted = !quoted
		case c == ' ' && !quoted && i > from && (comment || line[i-1] == ','):
			last = i
		}
	}
	return last
}
