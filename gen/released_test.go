package main

import (
	"strings"
	"testing"
)

func TestReleasedMembersStayWhenTheHeadersRenameThem(t *testing.T) {
	p := newProject(t)
	p.replace("headers/CL/cl_ext.h", "clSetPerfHintQCOM", "clSetSpeedQCOM")
	p.replace("headers/CL/cl_ext.h", "CL_PERF_HINT_HIGH_QCOM", "CL_FAST_QCOM")
	p.replace("headers/CL/cl_ext.h", "cl_device_pci_bus_info_khr", "cl_pci_khr")
	assertContains(t, p.mustGenerate(""), "removed  function clSetPerfHintQCOM (kept", "added    function clSetSpeedQCOM")
	assertContains(t, p.java("CLQcom"), "clSetPerfHintQCOM(", "clSetSpeedQCOM(", "CL_PERF_HINT_HIGH_QCOM =",
		"CL_FAST_QCOM =")
	assertContains(t, p.java("Names"), `return "CL_PERF_HINT_HIGH_QCOM"`)
	assertContains(t, p.java("cl_device_pci_bus_info_khr"), "public int pci_bus")
	assertContains(t, p.mustGenerate(""), "0 changes to the API, 0 files updated")
}

func TestAConstantThatMovesKeepsItsClassAndType(t *testing.T) {
	p := newProject(t)
	p.replace("headers/CL/cl_ext.h", "#define CL_PERF_HINT_LOW_QCOM", "#define CL_UNRELATED_QCOM")
	p.addToCore("/* cl_mem_flags - bitfield */\n#define CL_PERF_HINT_LOW_QCOM 0x40C5")
	p.mustGenerate("")
	assertContains(t, p.java("CLQcom"), "int CL_PERF_HINT_LOW_QCOM = 0x40C5;")
	if strings.Contains(p.java("CL"), "CL_PERF_HINT_LOW_QCOM") {
		t.Error("with the name in two classes, a program that imports both no longer compiles")
	}
}

func TestBetaMembersFollowTheirHeaders(t *testing.T) {
	p := newProject(t)
	p.replace("headers/CL/cl_ext.h", "clFinalizeCommandBufferKHR", "clSealCommandBufferKHR")
	assertContains(t, p.mustGenerate(""), "removed  function clFinalizeCommandBufferKHR (beta)")
	assertContains(t, p.java("CLKhr"), "<b>Beta:</b>", "clSealCommandBufferKHR(")
	if strings.Contains(p.java("CLKhr"), "clFinalizeCommandBufferKHR") {
		t.Error("the dropped function is still bound")
	}
}

func TestAChangedSignatureIsKeptOnlyIfItIsCalledTheSameWay(t *testing.T) {
	const released = "cl_perf_hint_qcom perf_hint"
	p := newProject(t)
	p.replace("headers/CL/cl_ext.h", released, "cl_bool fast")
	assertContains(t, p.mustGenerate(""), "changed  function clSetPerfHintQCOM")
	assertContains(t, p.java("CLQcom"), "clSetPerfHintQCOM(cl_context context, int perf_hint)")
	p.replace("headers/CL/cl_ext.h", "cl_bool fast", "cl_ulong fast")
	_, err := p.generate("")
	assertFails(t, err, "CL/cl_ext.h:", "clSetPerfHintQCOM", "was released as", "gen/released.jsonl")
}
