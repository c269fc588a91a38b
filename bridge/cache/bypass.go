package cache

import (
	"os"
	"regexp"
	"strings"
	"sync"
)

// These are compiled on first use, so that start-up does not pay for them.
var (
	lineSplice = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(\\|\?\?/)[ \t]*(\r\n?|\n)`) })
	readsFile  = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`(#|%:|\?\?=)(\s|/\*(?s:.*?)\*/)*(include|import|embed)|__has_(include|embed)`)
	})
	optionNeedsSource = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`(^|[\s"])(--?(pre-)?include|-imacros|@|-cl-kernel-arg-info)`)
	})
)

// needsSource is true where the result depends on files that the key does not cover,
// or on argument names, which OpenCL gives only for programs made from source.
func needsSource(source, options string) bool {
	if strings.Contains(source, `\`) || strings.Contains(source, "??/") {
		source = lineSplice().ReplaceAllString(source, "")
	}
	mayReadFile := strings.Contains(source, "include") || strings.Contains(source, "import") ||
		strings.Contains(source, "embed")
	return mayReadFile && readsFile().MatchString(source) || optionNeedsSource().MatchString(options)
}

// cachesBetterItself names the drivers on which we would lose. docs/program-cache.md has the measurements.
func cachesBetterItself(platform string) bool {
	// PoCL compiles extra code when it is asked for binaries. It reads any value that does not start with 1 as off.
	value, set := os.LookupEnv("POCL_KERNEL_CACHE")
	return platform == "Portable Computing Language" && (!set || strings.HasPrefix(value, "1"))
}
