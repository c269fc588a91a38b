package emit

import (
	"fmt"
	"slices"
	"strings"

	"gojocl/gen/binding"
)

// cBody is the statements of a forwarder.
func cBody(c *binding.Call) []string {
	failed := "return 0;"
	if c.Wire == "void" {
		failed = "return;"
	}
	refuse := func(condition, status string) string {
		switch {
		case c.Wire == "int":
			return fmt.Sprintf("if (%s) return %s;", condition, status)
		case c.Errcode() != nil:
			return fmt.Sprintf("if (%s) return refuse(errcode_ret, %s);", condition, status)
		}
		return fmt.Sprintf("if (%s) %s", condition, failed)
	}
	b := block{"Table *table = " + c.Table + ";", refuse("table == NULL", c.Invalid)}
	b.add("if (!available(env, table, SLOT_%s)) %s", c.Name, failed)
	if strings.HasPrefix(c.Name, "clEnqueue") {
		b.add("note_enqueue(env);")
	}
	args := []string{"table"}
	var closes []string
	for _, a := range c.Args {
		if line := refuse(a.Refuse, a.Refusal); a.Refuse != "" && !slices.Contains(b, line) {
			b = append(b, line)
		}
		args, closes = append(args, a.C), append(closes, a.Close...)
	}
	for i, a := range c.Args {
		if a.Via != "" {
			replaced := slices.Concat(args[:i+1], []string{a.Name + "_array", a.Name}, args[i+2:])
			b.when(a.Name+"_array != NULL", []string{fmt.Sprintf("return %s(env, %s);", a.Via, strings.Join(replaced, ", "))})
		}
		for _, line := range a.Open {
			b = append(b, strings.Replace(line, "return FAILED;", failed, 1))
		}
	}
	call := fmt.Sprintf("call_%s(%s)", c.Name, strings.Join(args, ", "))
	switch {
	case c.Wire == "void":
		return append(append(b, call+";"), closes...)
	case len(closes) == 0:
		b.add("return (%s)%s;", jniType(c.Wire), call)
		return b
	}
	b.add("%s result = (%[1]s)%s;", jniType(c.Wire), call)
	b.when(map[string]string{"int": "result == CL_SUCCESS", "long": "result != 0"}[c.Wire], closes)
	return append(b, "return result;")
}
