package binding

import (
	"fmt"
	"strings"

	"gojocl/gen/model"
)

// watch adds debug mode's view of the call: the handles it uses, and what it does to reference counts.
func (c *Call) watch() {
	var used []string
	for _, a := range c.Args {
		if a.Type.Form == model.Handle && a.Type.Stars == 0 {
			used = append(used, a.Name)
		} else if a.Type.Form == model.Handle && a.count != "" && !c.fills(a) {
			used = append(used, fmt.Sprintf("Debug.first(%s, %s)", a.Name, a.count))
		}
	}
	if len(used) > 0 {
		use := fmt.Sprintf("Debug.use(%q, %s);", c.Name, strings.Join(used, ", "))
		c.Debug = append([]string{use}, c.Debug...)
	}
	switch {
	case len(used) == 1 && strings.HasPrefix(c.Name, "clRetain"):
		c.OnSuccess = append(c.OnSuccess, "Debug.retained("+used[0]+");")
	case len(used) == 1 && strings.HasPrefix(c.Name, "clRelease"):
		// Before the call: once the driver has freed the object, another thread may be given its address.
		c.Debug = append(c.Debug, "Debug.released("+used[0]+");")
	case c.Result.Form == model.Handle:
		c.OnSuccess = append(c.OnSuccess, "Debug.created(result);")
	}
}
