package trace

import (
	"fmt"
	"io"
	"strconv"
	"strings"
	"time"

	"gojocl/bridge"
)

// Log writes a line for each call as it returns, or only for those that fail, until stop is called.
func Log(out io.Writer, failuresOnly bool) (stop func()) {
	return bridge.Intercept(func(call *bridge.Call, next func()) {
		start := time.Now()
		next()
		took := time.Since(start)
		if result := outputs(call); result.failed || !failuresOnly {
			// One write for each line keeps the lines of several threads apart.
			_, _ = io.WriteString(out, logLine(call, result, took))
		}
	}, allSlots()...)
}

func logLine(call *bridge.Call, result outcome, took time.Duration) string {
	line := fmt.Sprintf("gojocl [%d] %s(%s)", threadID(), call.Slot, spellFields(inputs(call)))
	if len(result.fields) > 0 {
		line += " -> " + spellFields(result.fields)
	}
	return fmt.Sprintf("%s (%.1f us)\n", line, microseconds(took))
}

func spellFields(fields []field) string {
	words := make([]string, len(fields))
	for i, f := range fields {
		words[i] = f.name + "=" + spell(f.value)
	}
	return strings.Join(words, ", ")
}

func spell(value any) string {
	switch value := value.(type) {
	case nil:
		return "null"
	case text:
		return strconv.Quote(string(value))
	case []any:
		words := make([]string, len(value))
		for i, element := range value {
			words[i] = spell(element)
		}
		return "[" + strings.Join(words, ", ") + "]"
	}
	return fmt.Sprint(value)
}
