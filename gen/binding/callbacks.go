package binding

import (
	"fmt"
	"slices"
	"strings"

	"gojocl/gen/model"
)

// Interface is the Java type of one kind of callback.
type Interface struct {
	Name string
	// Owner is the first function that takes it.
	Owner *model.Function
	// Params are the C parameters, without the closing user_data.
	Params []model.Param
	// Declared are the Java parameters, and Values their expressions on `long[] words`.
	Declared, Values []string
}

func (c *Call) callback(a *Arg) error {
	name, once := a.rules["callback"], a.rules.has("once")
	if name == "" {
		name = strings.TrimPrefix(strings.TrimPrefix(c.Name, "cl"), "Set") + "Function"
	}
	once = once || strings.Contains(c.Name, "DestructorCallback") || strings.Contains(c.Name, "ReleaseCallback")
	params := a.Type.Params
	if a.index+1 == len(c.Args) || c.Args[a.index+1].Name != "user_data" ||
		len(params) == 0 || params[len(params)-1].Type.Declare("") != "void *" {
		return unsupported(&c.Member, "the callback "+a.Name+" has no user_data to carry its Java object")
	}
	if !once && !a.rules.has("until") {
		return unmapped(&c.Member, a.Name, "nothing says how often "+a.Name+" is called",
			"once (or until=context, if it may be called for as long as that context lives)")
	}
	if err := c.declare(name, params[:len(params)-1]); err != nil {
		return err
	}
	a.is(name, "called by the driver, perhaps on a thread of its own; may be null where OpenCL allows it")
	a.Frame = a.Name + " != null"
	a.before("long user_data_id = %s == null ? 0 : Callback.register(frame, Adapters.of%s(%[1]s, user_data), %[3]t);",
		a.Name, name, once)
	a.C = "user_data ? (void *)on_" + name + " : NULL"
	if once {
		a.onSuccess("Callback.accepted(frame);")
	} else {
		a.onSuccess("Contexts.keep(%s, Callback.accepted(frame));", a.rules["until"])
	}
	return nil
}

func (c *Call) userData(a *Arg) {
	a.is("Object", "handed to the callback")
	a.Wires, a.C = []Wire{{"long", a.Name, "user_data_id"}}, c.cast(a, a.Name)
}

// declare adds an interface, unless another function has done so.
func (c *Call) declare(name string, params []model.Param) error {
	face := &Interface{Name: name, Owner: c.Function, Params: params}
	for i, p := range params {
		java, value := callbackArgument(params, i)
		if java == "" {
			return unsupported(&c.Member, "the callback's `"+p.Type.Declare(p.Name)+"` has no Java form")
		}
		if p.Name == "" {
			p.Name = fmt.Sprint("argument", i)
		}
		face.Declared, face.Values = append(face.Declared, java+" "+javaName(p.Name)), append(face.Values, value)
	}
	for _, known := range c.api.Interfaces {
		if known.Name == name && !slices.Equal(known.Values, face.Values) {
			return unsupported(&c.Member, "its callback differs from the "+name+" of "+known.Owner.Name)
		} else if known.Name == name {
			return nil
		}
	}
	c.api.Interfaces = append(c.api.Interfaces, face)
	return nil
}

func callbackArgument(params []model.Param, i int) (java, value string) {
	t, word := params[i].Type, fmt.Sprintf("words[%d]", i)
	switch {
	case t.Stars == 0 && t.Form == model.Handle:
		return t.Name, fmt.Sprintf("Handles.orNull(new %s(), %s)", t.Name, word)
	case t.Stars == 0 && t.IsNumber():
		return javaNumber(t), map[string]string{"long": word, "int": "(int) " + word,
			"boolean": word + " != 0"}[javaNumber(t)]
	case t.Stars == 1 && t.Name == "char" && i > 0 && strings.HasSuffix(params[i-1].Name, "_len"):
		return "String", fmt.Sprintf("Text.at(%s, words[%d])", word, i-1)
	case t.Stars == 1 && t.Name == "char" && t.Const:
		return "String", "Text.at(" + word + ")"
	case t.Stars == 1 && t.Form == model.Void && i+1 < len(params) && params[i+1].Type.Declare("") == "size_t":
		return "Pointer", fmt.Sprintf("Bytes.copyOf(%s, words[%d])", word, i+1)
	case t.Stars == 2 && t.Form == model.Void && i > 0 && isCount(params[i-1]):
		return "Pointer[]", fmt.Sprintf("SharedMemory.pointersAt(%s, (int) words[%d])", word, i-1)
	}
	return "", ""
}
