package emit

import (
	_ "embed"
	"errors"
	"fmt"
	"slices"
	"strings"

	"gojocl/gen/binding"
	"gojocl/gen/model"
)

const computeDir = "java/src/generated/java/io/gojocl/compute/"

//go:embed queries.txt
var queryTable string

// answerTypes has the Java type of each kind of answer. The Java class Answers has a reader for each.
var answerTypes = map[string]string{
	"bool": "boolean", "int": "int", "long": "long", "longs": "long[]", "text": "String",
	"flags": "long",                   // 0 from a driver that does not know the query
	"words": "java.util.List<String>", // separated by spaces
	"names": "java.util.List<String>", // separated by semicolons
}

// queryOwners has each class's handle type, and whether its objects can be closed.
var queryOwners = map[string]queryOwner{
	"Platform": {Handle: "cl_platform_id"},
	"Device":   {Handle: "cl_device_id"},
	"Program":  {Handle: "cl_program", Closeable: true},
	"Kernel":   {Handle: "cl_kernel", Closeable: true},
	"Event":    {Handle: "cl_event", Closeable: true},
}

type queryOwner struct {
	Name, Handle string
	Closeable    bool
	Queries      []query
}

type query struct {
	Method, Reader, Type, Constant, Comment, Function string
	// PerDevice is set when the function also takes a device.
	PerDevice bool
}

// parseQueries reads the table. The headers say which function answers each constant.
func parseQueries(table string, api *binding.API) (owners []*queryOwner, err error) {
	for line := range strings.Lines(table) {
		words := strings.Fields(line)
		if len(words) == 0 || strings.HasPrefix(words[0], "#") {
			continue
		}
		q, problem := parseQuery(words, api)
		if problem != nil {
			err = errors.Join(err, fmt.Errorf("gen/emit/queries.txt: %q: %w", strings.Join(words, " "), problem))
			continue
		}
		i := slices.IndexFunc(owners, func(o *queryOwner) bool { return o.Name == words[0] })
		if i < 0 {
			i, owners = len(owners), append(owners, new(queryOwners[words[0]]))
			owners[i].Name = words[0]
		}
		owners[i].Queries = append(owners[i].Queries, q)
	}
	return owners, err
}

func parseQuery(words []string, api *binding.API) (query, error) {
	if len(words) < 5 {
		return query{}, errors.New("needs a class, a method, a kind, a constant and a comment")
	}
	owner, kind, constant := queryOwners[words[0]], words[2], words[3]
	if owner.Handle == "" || answerTypes[kind] == "" {
		return query{}, errors.New("has a class or a kind that queries.go does not list")
	}
	for _, call := range api.Calls {
		name := slices.IndexFunc(call.Params, func(p model.Param) bool { return p.Name == "param_name" })
		if name < 0 || call.Class != "CL" || call.Params[0].Type.Name != owner.Handle {
			continue
		}
		if slices.ContainsFunc(api.Groups, func(g *model.Group) bool {
			return g.Name == call.Params[name].Type.Name && slices.Contains(g.Constants, constant)
		}) {
			return query{
				Method: words[1], Reader: "as" + strings.ToUpper(kind[:1]) + kind[1:], Type: answerTypes[kind],
				Constant: constant, Comment: strings.Join(words[4:], " "), Function: call.Name, PerDevice: name == 2,
			}, nil
		}
	}
	return query{}, fmt.Errorf("no function answers %s for a %s", constant, owner.Handle)
}
