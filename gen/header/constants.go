package header

import (
	"math"
	"math/big"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"modernc.org/cc/v4"

	"gojocl/gen/model"
)

// Macros that steer the C compiler, and the lower-case ones that announce an extension.
var notAConstant = regexp.MustCompile(
	`^(_|cl_|CL_(API_|EXT_(PRE|SUF)FIX|CALLBACK$|HAS_|VERSION_\d|TARGET_OPENCL_VERSION$))`)

var typeInHeading = regexp.MustCompile(`^(?:Additional )?(cl_\w+)(?:$| )`)

func (r *reader) readConstants() {
	r.api.Version = int(r.integer("CL_TARGET_OPENCL_VERSION"))
	var macros []*cc.Macro
	for name, macro := range r.ast.Macros {
		if !macro.IsFnLike && len(macro.ReplacementList()) > 0 && !notAConstant.MatchString(name) {
			macros = append(macros, macro)
		}
	}
	slices.SortFunc(macros, func(a, b *cc.Macro) int { return r.compare(a.Position(), b.Position()) })
	groups := map[string]*model.Group{}
	for _, macro := range macros {
		m, at, ok := r.member(macro.Name.SrcStr(), macro.Position())
		if !ok {
			continue
		}
		group := groupName(at.heading)
		flags := strings.Contains(at.heading, "bitfield") || r.aliases(group, "cl_bitfield")
		constant := &model.Constant{Member: m}
		if !evaluate(constant, macro, flags, group == "cl_bool") {
			r.fail(m, "is not a number or a string."+skipAdvice(m))
		}
		r.api.Constants = append(r.api.Constants, constant)
		if group == "" || constant.JavaType != "int" && constant.JavaType != "long" {
			continue
		}
		if groups[group] == nil {
			// A group belongs with its type, whichever extension first adds a value to it.
			if nodes := r.ast.Scope.Nodes[group]; len(nodes) > 0 {
				m, _, _ = r.member(group, nodes[0].Position())
			}
			groups[group] = &model.Group{Member: m, Flags: flags}
			groups[group].Name = group
			r.api.Groups = append(r.api.Groups, groups[group])
		}
		groups[group].Constants = append(groups[group].Constants, constant.Name)
	}
}

func groupName(heading string) string {
	switch m := typeInHeading.FindStringSubmatch(heading); {
	case strings.Contains(strings.ToLower(heading), "error"):
		return "errorCode"
	case heading == "command execution status":
		return "command_execution_status"
	case m == nil || m[1] == "cl_uint" || m[1] == "cl_version":
		return ""
	default:
		return m[1]
	}
}

func (r *reader) integer(name string) int64 {
	if macro := r.ast.Macros[name]; macro != nil {
		number, _ := integerOf(macro.Value())
		return number
	}
	return 0
}

func integerOf(value cc.Value) (int64, bool) {
	switch v := value.(type) {
	case cc.Int64Value:
		return int64(v), true
	case cc.UInt64Value:
		return int64(v), true
	}
	return 0, false
}

func evaluate(c *model.Constant, macro *cc.Macro, flags, boolean bool) bool {
	if number, ok := integerOf(macro.Value()); ok {
		c.JavaType, c.Value = "int", strconv.FormatInt(number, 10)
		if boolean {
			c.JavaType = "boolean"
		} else if flags || macro.Type().Size() == 8 {
			c.JavaType = "long"
		}
		return true
	}
	var number float64
	switch v := macro.Value().(type) {
	case cc.StringValue:
		c.JavaType, c.Value = "String", strings.TrimSuffix(string(v), "\x00")
		return true
	case cc.Float64Value:
		number = float64(v)
	case *cc.LongDoubleValue:
		number, _ = (*big.Float)(v).Float64()
	default:
		// These expand to compiler built-ins.
		special, ok := map[string]float64{
			"CL_HUGE_VAL": math.Inf(1), "CL_HUGE_VALF": math.Inf(1), "CL_INFINITY": math.Inf(1), "CL_NAN": math.NaN(),
		}[c.Name]
		if !ok {
			return false
		}
		number = special
	}
	c.JavaType, c.Value = "float", strconv.FormatFloat(number, 'g', -1, 32)
	if macro.Type().Kind() == cc.Double || c.Name == "CL_HUGE_VAL" {
		c.JavaType, c.Value = "double", strconv.FormatFloat(number, 'g', -1, 64)
	}
	return true
}
