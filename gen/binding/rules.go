package binding

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"gojocl/gen/model"
)

// Rules is the table of what the headers cannot say.
type Rules []rule

type rule struct {
	name, part string
	words      words
}

// words maps each word of a line to the text after its "=", if any.
type words map[string]string

const whole = "-"

var vocabulary = strings.Fields(`
	skip core extension before after status debug mapped deviceOnly long takes constructor names
	in out always count bytes extent via value address keptBy frees opaque signed rare
	array callback once until java pass`)

// ParseRules reads the text of rules.txt.
func ParseRules(text string) (Rules, error) {
	var rules Rules
	for i, line := range strings.Split(strings.TrimPrefix(text, "\uFEFF"), "\n") {
		fields := strings.Fields(line)
		if len(fields) == 0 || strings.HasPrefix(fields[0], "#") {
			continue
		}
		if len(fields) < 3 {
			return nil, fmt.Errorf("gen/rules.txt:%d: a rule is a name, a parameter or -, and at least one word", i+1)
		}
		for _, pattern := range fields[:2] {
			if _, err := path.Match(pattern, ""); err != nil {
				return nil, fmt.Errorf("gen/rules.txt:%d: %s: %w", i+1, pattern, err)
			}
		}
		r := rule{name: fields[0], part: fields[1], words: words{}}
		for _, field := range fields[2:] {
			word, value, _ := strings.Cut(field, "=")
			if !slices.Contains(vocabulary, word) {
				return nil, fmt.Errorf("gen/rules.txt:%d: %q is none of %s", i+1, word, strings.Join(vocabulary, ", "))
			}
			r.words[word] = strings.ReplaceAll(value, ",", ", ")
		}
		rules = append(rules, r)
	}
	return rules, nil
}

func (rules Rules) about(name, part string) words {
	found := words{}
	for _, r := range rules {
		if matches(r.name, name) && matches(r.part, part) {
			for word, value := range r.words {
				found[word] = value
			}
		}
	}
	return found
}

func matches(pattern, name string) bool {
	ok, _ := path.Match(pattern, name) // ParseRules has refused malformed patterns
	return ok
}

func (w words) has(word string) bool {
	_, ok := w[word]
	return ok
}

func (w words) list(word string) []string {
	return strings.Fields(strings.ReplaceAll(w[word], ",", ""))
}

// Skips reports whether a declaration is left out on purpose.
func (rules Rules) Skips(name string) bool { return rules.about(name, whole).has("skip") }

// Place applies the rules that say in which class, group or extension a declaration belongs.
func (rules Rules) Place(api *model.API) {
	for _, f := range api.Functions {
		rules.place(&f.Member)
	}
	for _, c := range api.Constants {
		rules.place(&c.Member)
	}
	constants, groups := model.ByName(api.Constants), model.ByName(api.Groups)
	for _, r := range rules {
		for _, name := range slices.Backward(r.words.list("names")) {
			if constants[name] == nil {
				continue
			}
			if groups[r.name] == nil {
				member := model.Member{Name: r.name, Class: model.CoreClass, Since: 100}
				groups[r.name] = &model.Group{Member: member, Flags: constants[name].JavaType == "long"}
				api.Groups = append(api.Groups, groups[r.name])
			}
			group := groups[r.name]
			others := slices.DeleteFunc(group.Constants, func(other string) bool { return other == name })
			group.Constants = slices.Insert(others, 0, name)
		}
	}
	for _, g := range api.Groups {
		rules.place(&g.Member)
	}
}

func (rules Rules) place(m *model.Member) {
	w := rules.about(m.Name, whole)
	if w.has("core") {
		m.Class = model.CoreClass
	}
	if w.has("extension") {
		m.Extension = w["extension"]
	}
}
