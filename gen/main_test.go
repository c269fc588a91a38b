package main

import (
	"bytes"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"gojocl/gen/emit"
)

// project is a scratch copy of the generator's inputs.
type project struct {
	t    *testing.T
	root string
}

func newProject(t *testing.T) project {
	t.Helper()
	t.Parallel()
	p := project{t, filepath.Join(t.TempDir(), "größe and spaces")}
	for _, dir := range []string{"headers", "gen"} {
		p.must(os.CopyFS(p.path(dir), os.DirFS(filepath.Join("..", dir))))
	}
	return p
}

func (p project) must(err error) {
	p.t.Helper()
	if err != nil {
		p.t.Fatal(err)
	}
}

func (p project) path(name string) string { return filepath.Join(p.root, name) }

func (p project) read(name string) string {
	p.t.Helper()
	data, err := os.ReadFile(p.path(name))
	p.must(err)
	return string(data)
}

func (p project) edit(name string, change func(string) string) {
	p.t.Helper()
	before := p.read(name)
	if change(before) == before {
		p.t.Fatalf("the edit leaves %s as it is", name)
	}
	p.must(os.WriteFile(p.path(name), []byte(change(before)), 0o600))
}

func (p project) append(name, text string) {
	p.edit(name, func(s string) string { return s + "\n" + text + "\n" })
}

func (p project) replace(name, old, with string) {
	p.edit(name, func(s string) string { return strings.ReplaceAll(s, old, with) })
}

// addToCore declares something in cl.h, which the other headers include again.
func (p project) addToCore(text string) {
	p.append("headers/CL/cl.h", "#ifndef ADDED_\n#define ADDED_\n"+text+"\n#endif")
}

func (p project) generate(source string) (string, error) {
	var log bytes.Buffer
	err := run(p.root, source, false, &log)
	return log.String(), err
}

func (p project) mustGenerate(source string) string {
	p.t.Helper()
	log, err := p.generate(source)
	p.must(err)
	return log
}

func (p project) java(class string) string {
	return strings.Join(strings.Fields(p.read("java/src/generated/java/org/jocl/"+class+".java")), " ")
}

func (p project) output() map[string]string {
	files := map[string]string{}
	for _, pattern := range append([]string{ledgerPath}, emit.Owned...) {
		names, err := fs.Glob(os.DirFS(p.root), pattern)
		p.must(err)
		for _, name := range names {
			files[name] = p.read(name)
		}
	}
	return files
}

func assertContains(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("%q is missing from:\n%.2000s", part, text)
		}
	}
}

func assertFails(t *testing.T, err error, parts ...string) {
	t.Helper()
	if err == nil {
		t.Fatal("it succeeded")
	}
	assertContains(t, err.Error(), parts...)
}

func TestRestoresTheCommittedFiles(t *testing.T) {
	p := newProject(t)
	p.mustGenerate("")
	if got, want := p.output(), (project{t, ".."}).output(); len(got) < 80 || !maps.Equal(got, want) {
		t.Errorf("%d files differ from the %d committed ones", len(got), len(want))
	}
}

func TestCheckFindsEditedAndStrayFiles(t *testing.T) {
	p := newProject(t)
	p.mustGenerate("")
	p.must(run(p.root, "", true, nil))
	p.append("jni/calls_gen.h", "// mine")
	p.must(os.WriteFile(p.path("java/src/generated/java/org/jocl/Stray.java"), nil, 0o600))
	assertFails(t, run(p.root, "", true, nil), "jni/calls_gen.h", "Stray.java", "./build.sh generate")
}

func TestInputsSavedOnWindowsGiveTheSameOutput(t *testing.T) {
	p := newProject(t)
	names, err := fs.Glob(os.DirFS(p.root), "headers/CL/*.h")
	p.must(err)
	for _, name := range append(names, "gen/rules.txt") {
		p.edit(name, func(s string) string {
			return "\uFEFF" + strings.ReplaceAll(strings.TrimRight(s, "\n"), "\n",
				"\r\n")
		})
	}
	p.mustGenerate("")
	if !maps.Equal(p.output(), project{t, ".."}.output()) {
		t.Error("the output differs")
	}
}

func TestAFailureNamesItsPlaceAndChangesNothing(t *testing.T) {
	for name, test := range map[string]struct {
		header string
		want   []string
	}{
		"syntax":          {"#define cl_acme_x 1\n\nextern cl_int clBroken(cl_mem a,, int b);", []string{"vendor/x.h:3:"}},
		"missing include": {"#include <acme_sdk.h>", []string{"vendor/x.h:1:", "acme_sdk.h"}},
		"empty":           {"/* Nothing. */", []string{"vendor/x.h:1: declares no"}},
		"UTF-16":          {"\xff\xfe#\x00d\x00", []string{"vendor/x.h:1:", "UTF-8"}},
		"no extension":    {"extern cl_int clFooACME(cl_mem a);", []string{"vendor/x.h:1: clFooACME", "#define cl_acme"}},
		"unmapped": {"#define cl_acme_x 1\nextern cl_int clFooACME(cl_mem a, void *blob);",
			[]string{"vendor/x.h:2: clFooACME"}},
	} {
		t.Run(name, func(t *testing.T) {
			p := newProject(t)
			p.mustGenerate("")
			before := p.output()
			p.must(os.WriteFile(p.path("x.h"), []byte(test.header), 0o600))
			_, err := p.generate(p.path("x.h"))
			assertFails(t, err, test.want...)
			if _, err := os.Stat(p.path("headers/vendor")); err == nil || !maps.Equal(before, p.output()) {
				t.Error("something was written")
			}
		})
	}
}

func TestAFolderWithoutHeadersIsRefused(t *testing.T) {
	p := newProject(t)
	_, err := p.generate(p.path("gen"))
	assertFails(t, err, "has no cl.h")
}

func TestAMistakeInTheRulesNamesItsLine(t *testing.T) {
	p := newProject(t)
	p.edit("gen/rules.txt", func(s string) string { return "\nclFoo ptr byte=size\n" + s })
	_, err := p.generate("")
	assertFails(t, err, "gen/rules.txt:2:", `"byte"`)
}
