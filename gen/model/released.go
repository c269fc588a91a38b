package model

import (
	"errors"
	"fmt"
	"slices"
	"strings"
)

const firstFinalRevision = 1 << 22 // 1.0.0

// Keep folds the released API into a, so that programs written against it still compile and link.
// It returns one line for each declaration that was added, removed or changed.
func (a *API) Keep(released *API) ([]string, error) {
	k := keeper{betaExtensions: map[string]bool{}}
	for _, f := range released.Functions {
		k.betaExtensions[f.Extension] = k.betaExtensions[f.Extension] || f.Beta
	}
	a.Typedefs = keep(&k, "type", a.Typedefs, released.Typedefs, describeTypedef, keepTypedef)
	a.Constants = keep(&k, "constant", a.Constants, released.Constants, describeConstant, keepConstant)
	a.Functions = keep(&k, "function", a.Functions, released.Functions, describeFunction, keepFunction)
	a.Groups = keep(&k, "group", a.Groups, released.Groups, func(*Group) string { return "" }, keepGroup)
	constants := ByName(a.Constants)
	for _, g := range a.Groups {
		g.Constants = slices.DeleteFunc(g.Constants, func(name string) bool { return constants[name] == nil })
	}
	return k.changes, errors.Join(k.errors...)
}

type keeper struct {
	betaExtensions map[string]bool
	changes        []string
	errors         []error
}

func (k *keeper) note(format string, args ...any) {
	k.changes = append(k.changes, fmt.Sprintf(format, args...))
}

// keep merges one list. reconcile makes a declaration compatible with its released form, or says why it cannot.
func keep[T Declaration](k *keeper, noun string, current, released []T, describe func(T) string,
	reconcile func(now, was T) error) []T {
	before, after := ByName(released), ByName(current)
	for _, item := range current {
		now := item.Info()
		// Older headers do not mark their beta extensions.
		now.Beta = now.Beta || k.betaExtensions[now.Extension] && now.Revision < firstFinalRevision
		was, known := before[now.Name]
		if !known {
			k.note("added    %s %s (%s)", noun, now.Name, now.Origin())
			continue
		}
		declared := describe(item)
		if !was.Info().Beta {
			now.Class, now.Beta = was.Info().Class, false
			if err := reconcile(item, was); err != nil {
				k.errors = append(k.errors, fmt.Errorf("%s: %s: %w", now.Position, now.Name, err))
			}
		}
		if declared != describe(was) && (!was.Info().Retired || !now.Retired) {
			k.note("changed  %s %s: %s, was %s", noun, now.Name, declared, describe(was))
		}
	}
	for _, item := range released {
		was := item.Info()
		switch _, declared := after[was.Name]; {
		case declared:
		case was.Beta:
			k.note("removed  %s %s (beta)", noun, was.Name)
		default:
			if !was.Retired {
				k.note("removed  %s %s (kept, since it was released)", noun, was.Name)
			}
			was.Retired, was.Position = true, "gen/released.jsonl"
			current = append(current, item)
		}
	}
	return current
}

func describeConstant(c *Constant) string { return c.Value }

func describeTypedef(t *Typedef) string {
	if t.Form != Struct {
		return string(t.Form)
	}
	return "{" + DeclareAll(t.Fields) + "}"
}

func describeFunction(f *Function) string { return signature(f, func(t Type) Type { return t }) }

// signature spells a function's types, without the parameters' names.
func signature(f *Function, view func(Type) Type) string {
	types := make([]string, len(f.Params))
	for i, p := range f.Params {
		if p.Type.Form == Callback {
			types[i] = "callback"
		} else {
			types[i] = view(p.Type).Declare("")
		}
	}
	return view(f.Result).Declare("") + " (" + strings.Join(types, ", ") + ")"
}

func keepConstant(now, was *Constant) error {
	if now.JavaType != was.JavaType {
		// Callers have the type compiled in.
		now.JavaType, now.Retired = was.JavaType, now.Value != was.Value
		now.Value = was.Value
	}
	return nil
}

func keepGroup(now, was *Group) error {
	now.Flags = was.Flags
	// Released names come first, so that a value that gains a second name keeps its first.
	added := slices.DeleteFunc(now.Constants, func(name string) bool { return slices.Contains(was.Constants, name) })
	now.Constants = slices.Concat(was.Constants, added)
	return nil
}

func keepTypedef(now, was *Typedef) error {
	if describeTypedef(now) == describeTypedef(was) {
		return nil
	}
	sameLayout := func(a, b Param) bool { return a.Offset == b.Offset && a.Type.Width() == b.Type.Width() }
	if now.Form != was.Form || len(now.Fields) < len(was.Fields) ||
		!slices.EqualFunc(now.Fields[:len(was.Fields)], was.Fields, sameLayout) {
		return incompatible(describeTypedef(now), describeTypedef(was))
	}
	copy(now.Fields, was.Fields)
	now.Retired = true
	return nil
}

func keepFunction(now, was *Function) error {
	if describeFunction(now) != describeFunction(was) {
		if signature(now, Type.Erased) != signature(was, Type.Erased) {
			return incompatible(describeFunction(now), describeFunction(was))
		}
		now.Retired = true
	}
	// The released parameter names stay too: the rules and conventions go by them.
	now.Result, now.Params = was.Result, was.Params
	// So does the extension, which older headers do not always show.
	now.Extension = was.Extension
	return nil
}

func incompatible(now, was string) error {
	return fmt.Errorf("is now %s, but was released as %s, and no binding can serve both.\n"+
		"    To break programs that use it, delete its line from gen/released.jsonl", now, was)
}
