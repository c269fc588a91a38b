package header

import (
	"slices"
	"strings"

	"modernc.org/cc/v4"

	"gojocl/gen/model"
)

func (r *reader) readDeclarations() {
	var declarators []*cc.Declarator
	for _, nodes := range r.ast.Scope.Nodes {
		for _, node := range nodes {
			if d, ok := node.(*cc.Declarator); ok {
				declarators = append(declarators, d)
				break
			}
		}
	}
	slices.SortFunc(declarators, func(a, b *cc.Declarator) int { return r.compare(a.Position(), b.Position()) })
	slots := map[string]int{}
	if table := r.typedef("cl_icd_dispatch"); table != nil {
		eachField(table, 0, func(f *cc.Field, offset int) { slots[f.Name()] = offset/8 + 1 })
	}
	for _, d := range declarators {
		if d.IsTypename() {
			r.readTypedef(d)
		} else if function, ok := d.Type().Undecay().(*cc.FunctionType); ok && !d.IsStatic() {
			r.readFunction(d, function, slots[d.Name()]-1)
		}
	}
}

func (r *reader) typedef(name string) cc.Type {
	for _, node := range r.ast.Scope.Nodes[name] {
		if d, ok := node.(*cc.Declarator); ok && d.IsTypename() {
			return d.Type()
		}
	}
	return nil
}

func (r *reader) readFunction(d *cc.Declarator, t *cc.FunctionType, slot int) {
	m, _, ok := r.member(d.Name(), d.Position())
	if !ok {
		return
	}
	if t.IsVariadic() {
		r.fail(m, "takes a variable number of arguments, which cannot be checked."+skipAdvice(m))
	}
	f := &model.Function{Member: m, Result: r.convert(t.Result()), Params: r.params(t), Dispatch: slot}
	since, deprecated := r.outlines[fileOf(d.Position())].suffix(d.Position().Line)
	if f.Deprecated = deprecated; f.Extension == "" {
		f.Since = max(f.Since, since)
	}
	r.api.Functions = append(r.api.Functions, f)
}

func (r *reader) readTypedef(d *cc.Declarator) {
	form := r.form(d.Name(), d.Type())
	if form != model.Handle && form != model.Properties && form != model.Struct {
		return
	}
	m, _, ok := r.member(d.Name(), d.Position())
	if !ok {
		return
	}
	m.Class = ""
	typedef := &model.Typedef{Member: m, Form: form, Bytes: int(d.Type().Size())}
	if form == model.Struct {
		eachField(d.Type(), 0, func(f *cc.Field, offset int) {
			// The other members of an anonymous union are second names for its first.
			if last := len(typedef.Fields) - 1; last < 0 || typedef.Fields[last].Offset != offset || f.IsBitfield() {
				typedef.Fields = append(typedef.Fields, model.Param{Name: f.Name(), Type: r.fieldType(f), Offset: offset})
			}
		})
	}
	r.api.Typedefs = append(r.api.Typedefs, typedef)
}

// eachField visits the named fields of a struct, looking inside anonymous members.
func eachField(t cc.Type, base int, visit func(f *cc.Field, offset int)) {
	fields, ok := t.(interface {
		NumFields() int
		FieldByIndex(int) *cc.Field
	})
	for i := 0; ok && i < fields.NumFields(); i++ {
		if f := fields.FieldByIndex(i); f.Name() == "" {
			eachField(f.Type(), base+int(f.Offset()), visit)
		} else {
			visit(f, base+int(f.Offset()))
		}
	}
}

func (r *reader) params(t *cc.FunctionType) []model.Param {
	var params []model.Param
	for _, p := range t.Parameters() {
		if p.Type().Kind() != cc.Void {
			params = append(params, model.Param{Name: p.Name(), Type: r.convert(p.Type())})
		}
	}
	return params
}

func (r *reader) fieldType(f *cc.Field) model.Type {
	if f.IsBitfield() {
		return model.Type{Name: "bit field", Form: model.Unsupported}
	}
	array, ok := f.Type().Undecay().(*cc.ArrayType)
	if !ok {
		return r.convert(f.Type())
	}
	t := r.convert(array.Elem())
	t.Length = int(array.Len())
	return t
}

func (r *reader) convert(t cc.Type) model.Type {
	pointer, isPointer := t.Decay().(*cc.PointerType)
	if isPointer {
		if function, ok := pointer.Elem().(*cc.FunctionType); ok && function.Result().Kind() == cc.Void {
			return model.Type{Form: model.Callback, Params: r.params(function)}
		}
	}
	if isPointer && t.Typedef() == nil {
		target := r.convert(pointer.Elem())
		target.Stars++
		return target
	}
	name := t.Kind().String()
	if t.Typedef() != nil {
		name = t.Typedef().Name()
	}
	converted := model.Type{Name: name, Form: r.form(name, t), Const: t.Attributes().IsConst()}
	if !t.IsIncomplete() && t.Kind() != cc.Void {
		converted.Bytes = int(t.Size())
	}
	return converted
}

func (r *reader) form(name string, t cc.Type) model.Form {
	switch kind := t.Kind(); {
	case kind == cc.Void:
		return model.Void
	case name == "cl_bool":
		return model.Bool
	case kind == cc.Char || kind == cc.UChar || kind == cc.SChar:
		return model.Char
	case r.aliases(name, "cl_bitfield"):
		return model.Flags
	case cc.IsIntegerType(t) && t.Size() == 8 && strings.Contains(name, "_propert") && name != "cl_properties":
		return model.Properties
	case cc.IsIntegerType(t) && t.Size() >= 4:
		return model.Integer
	case kind == cc.Struct && !t.IsIncomplete():
		return model.Struct
	case kind == cc.Ptr:
		if target, ok := t.(*cc.PointerType).Elem().(*cc.StructType); ok {
			if tag := target.Tag(); strings.HasPrefix(tag.SrcStr(), "_cl_") {
				return model.Handle
			}
		}
		return model.Foreign
	}
	return model.Unsupported
}

// aliases reports whether a typedef leads to base. The front end keeps only a type's last name, so this follows
// the declarations' own text.
func (r *reader) aliases(name, base string) bool {
	if r.aliasOf == nil {
		r.aliasOf = map[string]string{}
		for unit := r.ast.TranslationUnit; unit != nil; unit = unit.TranslationUnit {
			if d := unit.ExternalDeclaration.Declaration; d != nil {
				if words := cc.NodeTokens(d); len(words) == 4 && words[0].SrcStr() == "typedef" {
					r.aliasOf[words[2].SrcStr()] = words[1].SrcStr()
				}
			}
		}
	}
	for name != base && r.aliasOf[name] != "" && r.aliasOf[name] != name {
		name = r.aliasOf[name]
	}
	return name == base
}
