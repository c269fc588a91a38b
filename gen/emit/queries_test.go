package emit

import (
	"strings"
	"testing"

	"gojocl/gen/binding"
	"gojocl/gen/model"
)

func TestAQueryThatTheHeadersDoNotBackIsRefused(t *testing.T) {
	for _, test := range []struct{ line, want string }{
		{"Device name text", "needs a class, a method"},
		{"Gadget name text CL_DEVICE_NAME The name", "a class or a kind"},
		{"Device name blob CL_DEVICE_NAME The name", "a class or a kind"},
		{"Device name text CL_NO_SUCH The name", "no function answers CL_NO_SUCH for a cl_device_id"},
	} {
		_, err := parseQueries("# a comment\r\n\r\n"+test.line+"\r\n", &binding.API{API: &model.API{}})
		if err == nil || !strings.Contains(err.Error(), test.want) || !strings.Contains(err.Error(), test.line) {
			t.Errorf("%q gave %v, not %q", test.line, err, test.want)
		}
	}
}
