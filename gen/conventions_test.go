package main

import "testing"

func TestANewVersionAndAVendorHeaderNeedNoRules(t *testing.T) {
	p := newProject(t)
	p.addToCore(p.read("gen/testdata/opencl_3_9.h"))
	assertContains(t, p.mustGenerate(p.path("gen/testdata/cl_acme.h")),
		"added    function clCreateWidget (OpenCL 3.9)", "added    type cl_widget_desc",
		"added    function clEnqueueLaunchRocketACME (cl_acme_rockets)")
	assertContains(t, p.java("CL"), "long CL_WIDGET_SHINY = 1L", "int CL_WIDGET_GEARS = 0x1F00",
		"stringFor_cl_widget_info(int",
		"cl_widget clCreateWidget(cl_context context, cl_widget_properties properties, long flags, "+
			"cl_widget_desc widget_desc, int num_devices, cl_device_id[] devices, int[] errcode_ret)",
		"clSetWidgetDestructorCallback(cl_widget widget, WidgetDestructorCallbackFunction pfn_notify, Object user_data)")
	assertContains(t, p.java("CLAcme"), "int CL_DEVICE_ROCKETS_ACME", "String name, long fuel")
	assertContains(t, p.mustGenerate(""), "0 changes to the API, 0 files updated")
}

func TestWhatIsNotSureIsRefusedWithTheRuleThatMapsIt(t *testing.T) {
	for name, test := range map[string]struct{ declaration, suggestion, rule, java string }{
		"bytes with no size": {"cl_int clNew(cl_mem m, const void *blob, size_t n)",
			"clNew blob bytes=PARAMETER", "clNew blob bytes=n", `"blob", blob, "n", n)`},
		"a list with no count": {"cl_int clNew(cl_mem m, const cl_uint *values, cl_uint n)",
			"clNew values count=PARAMETER", "clNew values count=n", `Check.count("clNew", "values", values, "n", n)`},
		"a list that may go either way": {"cl_int clNew(cl_mem m, cl_uint num_things, cl_mem *things)",
			"clNew things in (or out)", "clNew things in", "Lists.handles(frame, things, num_things)"},
		"a pointer beside a count that has no list": {"cl_int clNew(cl_mem m, cl_uint num_slots, cl_uint *table)",
			"clNew table count=", "clNew table out count=num_slots", "Outputs.numbers(frame, table__at, table_, num_slots)"},
		"a lone handle after a count": {"cl_int clNew(cl_mem m, cl_uint num_slots, cl_mem *target)",
			"clNew target count=", "clNew target out count=num_slots", "cl_mem[] target"},
		"memory that a command uses later": {"cl_int clEnqueueNew(cl_command_queue q, const void *data, size_t data_size)",
			"clEnqueueNew data address bytes=data_size", "clEnqueueNew data address bytes=data_size", "SharedMemory.address("},
		"a callback of unknown lifetime": {
			"cl_int clNew(cl_context context, void (*pfn_notify)(cl_int code, void *user_data), void *user_data)",
			"clNew pfn_notify once", "clNew pfn_notify once", "NewFunction pfn_notify"},
		"a pointer result": {"void *clNew(cl_mem m)", "clNew - mapped=", "clNew - opaque", "long clNew(cl_mem m)"},
		"a float":          {"cl_int clNew(cl_mem m, cl_float f)", "clNew - skip", "clNew - skip", "clFlush"},
		"a variadic":       {"cl_int clNew(cl_mem m, ...)", "clNew - skip", "clNew - skip", "clFlush"},
	} {
		t.Run(name, func(t *testing.T) {
			p := newProject(t)
			p.addToCore("extern " + test.declaration + ";")
			_, err := p.generate("")
			assertFails(t, err, "CL/cl.h:1939: cl", "Add to gen/rules.txt: "+test.suggestion)
			p.append("gen/rules.txt", test.rule)
			p.mustGenerate("")
			assertContains(t, p.java("CL"), test.java)
		})
	}
}
